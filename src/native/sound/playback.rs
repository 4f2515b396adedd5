//! The audio thread: asleep with the device closed, or feeding it until the sounds run out.

use std::time::{Duration, Instant};

use super::Problem;
use super::mixer::{BLOCK_TIME, Block, Mixer, SILENCE};
use super::queue::SoundQueue;

/// Sound servers swallow the first moments of a new stream.
const LEAD_IN_BLOCKS: usize = 2;
/// An open stream costs CPU even when silent, but reopening it for every sound would lag.
const LINGER: Duration = Duration::from_millis(600);

/// An open sound device, which closes when dropped.
pub trait Device {
    /// Waits until the device has room, and so sets the pace of the mixer.
    fn write(&mut self, block: &Block) -> Result<(), Problem>;
}

/// Opens the output, or says why it cannot.
pub type OpenDevice = fn() -> Result<Box<dyn Device>, Problem>;

pub fn serve(queue: &SoundQueue, open_device: OpenDevice) {
    while queue.wait_for_work() {
        if let Err(problem) = open_device().and_then(|mut device| feed(queue, device.as_mut())) {
            queue.give_up(problem);
        }
    }
}

fn feed(queue: &SoundQueue, device: &mut dyn Device) -> Result<(), Problem> {
    for _ in 0..LEAD_IN_BLOCKS {
        device.write(&SILENCE)?;
    }
    let mut mixer = Mixer::new();
    let mut silent_for = Duration::ZERO;
    while silent_for < LINGER
        && let Some(orders) = queue.take_orders(Instant::now())
    {
        if orders.hush {
            mixer.hush();
        }
        for cue in orders.cues {
            mixer.add(cue.sound, cue.delay);
        }
        silent_for = if mixer.is_idle() { silent_for + BLOCK_TIME } else { Duration::ZERO };
        let gain = queue.gain();
        device.write(&mixer.next_block().map(|sample| sample * gain))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Sound;
    use crate::native::sound::queue::Cue;

    impl<F: FnMut(&Block) -> Result<(), Problem>> Device for F {
        fn write(&mut self, block: &Block) -> Result<(), Problem> {
            self(block)
        }
    }

    /// Whether each block written was audible, with a hush after `hush_after` of them.
    fn audible_blocks(sound: Sound, hush_after: Option<usize>) -> Vec<bool> {
        let queue = SoundQueue::default();
        // Dated ahead, so that a stalled test cannot make it stale.
        let asked = Instant::now() + Duration::from_secs(3600);
        queue.cue(Cue { sound, delay: Duration::ZERO, asked });
        let mut audible = Vec::new();
        let mut device = |block: &Block| {
            audible.push(*block != SILENCE);
            if hush_after == Some(audible.len()) {
                queue.hush();
            }
            Ok(())
        };
        feed(&queue, &mut device).unwrap();
        audible
    }

    #[test]
    fn sound_comes_between_a_lead_in_and_a_linger() {
        let expected = [vec![false; 2], vec![true; 22], vec![false; 60]].concat();
        assert_eq!(audible_blocks(Sound::Fire, None), expected);
    }

    #[test]
    fn hush_silences_the_device_within_a_block() {
        let audible = audible_blocks(Sound::Victory, Some(10));
        assert_eq!(audible.iter().rposition(|&audible| audible), Some(10));
    }

    #[test]
    fn the_volume_scales_what_the_device_gets() {
        let peak_at = |volume| {
            let queue = SoundQueue::default();
            let asked = Instant::now() + Duration::from_secs(3600);
            queue.set_volume(volume);
            queue.cue(Cue { sound: Sound::Fire, delay: Duration::ZERO, asked });
            let mut peak = 0.0;
            let mut device = |block: &Block| {
                peak = block.iter().copied().fold(peak, f32::max);
                Ok(())
            };
            feed(&queue, &mut device).unwrap();
            peak
        };
        assert!(peak_at(100) > 0.1);
        assert_eq!([peak_at(50), peak_at(0)], [peak_at(100) / 4.0, 0.0]);
    }

    #[test]
    fn failed_write_ends_the_feed() {
        assert_eq!(
            feed(&SoundQueue::default(), &mut |_: &Block| Err("Unplugged.")),
            Err("Unplugged.")
        );
    }
}
