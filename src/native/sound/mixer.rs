//! Sums the sounds into blocks of mono samples. Its only clock is the blocks it has made.

use std::io::Cursor;
use std::num::NonZero;
use std::time::Duration;

use rodio::mixer::MixerSource;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::Sound;

impl Sound {
    /// Decodes as it plays, so no sound is ever copied into memory.
    pub fn decode(self) -> Option<Decoder<Cursor<&'static [u8]>>> {
        Decoder::new_wav(Cursor::new(self.wav())).ok()
    }
}

pub const MONO: ChannelCount = NonZero::<u16>::MIN;
pub const SAMPLE_RATE: SampleRate = match NonZero::new(48_000) {
    Some(rate) => rate,
    None => NonZero::<u32>::MIN,
};
pub const BLOCK_TIME: Duration = Duration::from_millis(10);
pub const BLOCK_LEN: usize = SAMPLE_RATE.get() as usize * BLOCK_TIME.as_millis() as usize / 1000;
pub const SILENCE: Block = [0.0; BLOCK_LEN];

/// More sounds than this, playing or waiting, are dropped.
pub const MAX_VOICES: usize = 64;
/// A waiting sound holds the device open, so it may not wait for ever.
const MAX_DELAY: Duration = Duration::from_secs(60);

/// The samples that are mixed and sent at one time.
pub type Block = [f32; BLOCK_LEN];

/// Sums the sounds that are playing into blocks.
pub struct Mixer {
    input: rodio::mixer::Mixer,
    sum: MixerSource,
    /// For each voice, the time until it ends.
    time_left: Vec<Duration>,
    /// The next block of what was hushed, faded out because a sudden stop clicks.
    fade: Option<Block>,
}

impl Mixer {
    pub fn new() -> Self {
        let (input, sum) = rodio::mixer::mixer(MONO, SAMPLE_RATE);
        Self { input, sum, time_left: Vec::new(), fade: None }
    }

    pub fn add(&mut self, sound: Sound, delay: Duration) {
        if self.time_left.len() < MAX_VOICES
            && let Some(source) = sound.decode()
        {
            let delay = delay.min(MAX_DELAY);
            self.time_left.push(delay + source.total_duration().unwrap_or_default());
            self.input.add(source.delay(delay));
        }
    }

    pub fn hush(&mut self) {
        let mut fade = self.next_block();
        for (index, sample) in fade.iter_mut().enumerate() {
            *sample *= 1.0 - index as f32 / BLOCK_LEN as f32;
        }
        *self = Self { fade: Some(fade), ..Self::new() };
    }

    pub fn is_idle(&self) -> bool {
        self.time_left.is_empty()
    }

    pub fn next_block(&mut self) -> Block {
        self.time_left.retain_mut(|left| {
            *left = left.saturating_sub(BLOCK_TIME);
            !left.is_zero()
        });
        let fade = self.fade.take().unwrap_or(SILENCE);
        fade.map(|faded| (faded + self.sum.next().unwrap_or(0.0)).clamp(-1.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixer_of(cues: &[(Sound, u64)]) -> Mixer {
        let mut mixer = Mixer::new();
        cues.iter().for_each(|&(sound, millis)| mixer.add(sound, Duration::from_millis(millis)));
        mixer
    }

    fn play_out(mut mixer: Mixer) -> Vec<f32> {
        std::iter::from_fn(|| (!mixer.is_idle()).then(|| mixer.next_block())).flatten().collect()
    }

    #[test]
    fn loud_sum_is_clamped() {
        let samples = play_out(mixer_of(&[(Sound::Hit, 0); 12]));
        assert_eq!(samples.iter().copied().reduce(f32::max), Some(1.0));
        assert_eq!(samples.iter().copied().reduce(f32::min), Some(-1.0));
    }

    #[test]
    fn delay_puts_silence_before_the_same_sound() {
        let delayed = play_out(mixer_of(&[(Sound::Fire, 100)]));
        let (silence, sound) = delayed.split_at(10 * BLOCK_LEN);
        assert!(silence.iter().all(|sample| sample.abs() < 1e-4));
        assert!(sound == play_out(mixer_of(&[(Sound::Fire, 0)])));
    }

    #[test]
    fn hush_fades_what_plays_and_drops_what_waits() {
        let mut mixer = mixer_of(&[(Sound::Victory, 0), (Sound::Fire, 50)]);
        mixer.next_block();
        mixer.hush();
        let fade = mixer.next_block();
        assert!(fade != SILENCE && fade[BLOCK_LEN - 1].abs() < 0.002);
        assert!(mixer.is_idle());
        assert!((0..20).all(|_| mixer.next_block() == SILENCE));
    }

    #[test]
    fn voices_and_their_delays_are_bounded() {
        let mixer = mixer_of(&[(Sound::Fire, u64::MAX); 200]);
        assert_eq!(mixer.time_left.len(), MAX_VOICES);
        assert!(mixer.time_left.iter().all(|&left| left < MAX_DELAY * 2));
    }
}
