//! A small synthesiser. Times are in seconds and pitches in hertz.

use std::f64::consts::{PI, TAU};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Ample for effects with no highs, and half of the rate the game plays at.
pub const SAMPLE_RATE: u32 = 24_000;
const RATE: f64 = SAMPLE_RATE as f64;

/// Level of each effect's loudest tenth of a second: about -18 dBFS.
const LOUDNESS: f64 = 0.125;
/// Leaves room for effects to overlap.
const PEAK: f64 = 0.6;
const HIGHEST: f64 = 4_000.0;

#[derive(Clone, Copy)]
pub enum Timbre {
    /// Strengths of the harmonics, from the fundamental up.
    Harmonics(&'static [f64]),
    /// A band of noise around the pitch.
    Noise,
}

/// One note, struck and fading unless told otherwise.
#[derive(Clone, Copy)]
pub struct Voice {
    timbre: Timbre,
    pitch: f64,
    final_pitch: f64,
    length: f64,
    attack: f64,
    decay: f64,
    vibrato_rate: f64,
    vibrato_depth: f64,
    gain: f64,
}

impl Timbre {
    pub fn note(self, pitch: f64, length: f64) -> Voice {
        Voice {
            timbre: self,
            pitch,
            final_pitch: pitch,
            length,
            attack: 0.008,
            decay: 3.0,
            vibrato_rate: 0.0,
            vibrato_depth: 0.0,
            gain: 1.0,
        }
    }
}

impl Voice {
    pub fn glide_to(self, final_pitch: f64) -> Self {
        Self { final_pitch, ..self }
    }

    /// Rises over `attack` and holds, where a struck note would fade.
    pub fn swell(self, attack: f64) -> Self {
        Self { attack, decay: 0.5, ..self }
    }

    pub fn vibrato(self, vibrato_rate: f64, vibrato_depth: f64) -> Self {
        Self { vibrato_rate, vibrato_depth, ..self }
    }

    pub fn gain(self, gain: f64) -> Self {
        Self { gain, ..self }
    }

    fn pitch_at(&self, time: f64) -> f64 {
        let glide = (self.final_pitch / self.pitch).powf(time / self.length);
        self.pitch * glide * (1.0 + self.vibrato_depth * (TAU * self.vibrato_rate * time).sin())
    }

    fn level_at(&self, time: f64) -> f64 {
        let progress = time / self.length;
        let release = ease((1.0 - progress) / 0.35);
        self.gain * ease(time / self.attack) * (-self.decay * progress).exp() * release
    }

    fn samples(self) -> impl Iterator<Item = f64> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.pitch as u64);
        let mut filter = Filter::default();
        let mut phase = 0.0;
        (0..sample_count(self.length)).map(move |index| {
            let time = index as f64 / RATE;
            let pitch = self.pitch_at(time);
            phase += TAU * pitch / RATE;
            let wave = match self.timbre {
                Timbre::Harmonics(strengths) => (1..)
                    .zip(strengths)
                    .map(|(harmonic, strength)| strength * (phase * f64::from(harmonic)).sin())
                    .sum(),
                Timbre::Noise => {
                    let white = f64::from(dice.next_u32().cast_signed()) / f64::from(i32::MAX);
                    // A low band is narrow and passes less of the noise, so it is made up for.
                    filter.step(white, pitch).band * (RATE / pitch).sqrt() * 0.6
                }
            };
            wave * self.level_at(time)
        })
    }
}

/// Voices laid over each other.
#[derive(Default)]
pub struct Track(Vec<f64>);

impl Track {
    pub fn of(voice: Voice) -> Self {
        Self::default().at(0.0, voice)
    }

    pub fn at(mut self, start: f64, voice: Voice) -> Self {
        let start = sample_count(start);
        self.0.resize(self.0.len().max(start + sample_count(voice.length)), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(voice.samples()) {
            *sum += sample;
        }
        self
    }

    /// The voices in turn, one every `step`.
    pub fn run(step: f64, voices: impl IntoIterator<Item = Voice>) -> Self {
        (0..)
            .zip(voices)
            .fold(Self::default(), |track, (beat, voice)| track.at(f64::from(beat) * step, voice))
    }

    /// Takes off the highs and brings the track to the common loudness.
    pub fn master(self) -> Vec<i16> {
        let softened = low_pass(&low_pass(&self.0, HIGHEST), HIGHEST);
        let peak = softened.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = (LOUDNESS / loudness(&softened)).min(PEAK / peak) * f64::from(i16::MAX);
        softened.iter().map(|sample| (sample * gain).round() as i16).collect()
    }
}

/// A two-pole state-variable filter, which stays stable while its pitch is swept.
#[derive(Default)]
struct Filter {
    band_state: f64,
    low_state: f64,
}

struct Bands {
    low: f64,
    band: f64,
    high: f64,
}

impl Filter {
    fn step(&mut self, input: f64, pitch: f64) -> Bands {
        const DAMPING: f64 = 1.4;
        let slope = (PI * pitch / RATE).tan();
        let high = (input - (DAMPING + slope) * self.band_state - self.low_state)
            / (1.0 + slope * (DAMPING + slope));
        let band = slope * high + self.band_state;
        let low = slope * band + self.low_state;
        self.band_state = band + slope * high;
        self.low_state = low + slope * band;
        Bands { low, band, high }
    }
}

fn low_pass(samples: &[f64], pitch: f64) -> Vec<f64> {
    let mut filter = Filter::default();
    samples.iter().map(|&sample| filter.step(sample, pitch).low).collect()
}

/// The loudest tenth of a second, discounting the bass that ears and small speakers miss.
fn loudness(samples: &[f64]) -> f64 {
    let mut filter = Filter::default();
    let power: Vec<f64> =
        samples.iter().map(|&sample| filter.step(sample, 120.0).high.powi(2)).collect();
    let window = sample_count(0.1);
    let loudest = power.windows(window).step_by(60).map(|part| part.iter().sum());
    (loudest.fold(0.0, f64::max) / window as f64).sqrt()
}

/// From 0 to 1 without a corner, since a corner is heard as a click.
fn ease(progress: f64) -> f64 {
    0.5 - 0.5 * (PI * progress.clamp(0.0, 1.0)).cos()
}

fn sample_count(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}
