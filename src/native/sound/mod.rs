//! The sound device. The game leaves requests in a queue, and an audio thread mixes them for the device.
//!
//! Only that thread calls the device, and nothing waits for it, so a missing or frozen sound
//! system costs the game its sound and nothing more.

mod mixer;
mod playback;
mod queue;

#[cfg_attr(target_os = "linux", path = "device/alsa.rs")]
#[cfg_attr(any(target_os = "macos", target_os = "windows"), path = "device/native.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos", target_os = "windows")),
    path = "device/unsupported.rs"
)]
mod device;

#[cfg(all(test, target_os = "linux"))]
mod alsa_tests;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use playback::OpenDevice;
use queue::{Cue, SoundQueue};

use crate::audio::{Sound, Speaker};

/// Why there is no sound, as a sentence for the player.
type Problem = &'static str;

/// Plays sounds without ever making its caller wait.
pub struct DeviceSpeaker {
    queue: Arc<SoundQueue>,
    open_device: OpenDevice,
    has_thread: bool,
}

impl DeviceSpeaker {
    /// Starts and loads nothing until the first sound or test.
    pub fn new() -> Self {
        Self::with_device(device::open)
    }

    fn with_device(open_device: OpenDevice) -> Self {
        Self { queue: Arc::default(), open_device, has_thread: false }
    }

    /// The thread is never joined: a frozen sound server could hold it for ever.
    fn start_thread(&mut self) {
        if self.has_thread {
            return;
        }
        let queue = Arc::clone(&self.queue);
        let open_device = self.open_device;
        self.has_thread = thread::Builder::new()
            .name("audio".into())
            .spawn(move || playback::serve(&queue, open_device))
            .inspect_err(|_| self.queue.give_up("The sound thread could not be started."))
            .is_ok();
    }
}

impl Speaker for DeviceSpeaker {
    fn play(&mut self, sound: Sound, delay: Duration) {
        self.queue.cue(Cue { sound, delay, asked: Instant::now() });
        self.start_thread();
    }

    fn set_volume(&self, volume: u8) {
        self.queue.set_volume(volume);
    }

    fn hush(&mut self) {
        self.queue.hush();
    }

    fn test_device(&mut self) {
        self.queue.ask_for_device();
        self.start_thread();
    }

    fn problem(&self) -> Option<String> {
        self.queue.problem(Instant::now()).map(String::from)
    }
}

impl Drop for DeviceSpeaker {
    fn drop(&mut self) {
        self.queue.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_thread_starts_until_the_device_is_needed() {
        let mut speaker = DeviceSpeaker::new();
        speaker.hush();
        assert_eq!(speaker.problem(), None);
        assert!(!speaker.has_thread);
    }

    #[test]
    fn testing_the_device_finds_its_problem() {
        let mut speaker = DeviceSpeaker::with_device(|| Err("Unplugged."));
        speaker.test_device();
        speaker.queue.wait_until_idle();
        assert_eq!(speaker.problem().as_deref(), Some("Unplugged."));
    }

    #[test]
    fn frozen_device_is_reported_and_blocks_neither_orders_nor_exit() {
        let mut speaker = DeviceSpeaker::with_device(|| {
            loop {
                thread::park();
            }
        });
        speaker.test_device();
        let much_later = Instant::now() + Duration::from_secs(3600);
        while speaker.queue.problem(much_later).is_none() {
            thread::yield_now();
        }
        for _ in 0..1000 {
            speaker.play(Sound::Fire, Duration::ZERO);
        }
        speaker.hush();
        assert_eq!(speaker.queue.problem(much_later), Some(queue::NOT_ANSWERING));
    }
}
