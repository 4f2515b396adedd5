//! macOS and Windows: the default device, through rodio's playback.

use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::{Duration, Instant};
use std::{array, thread};

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use crate::native::sound::Problem;
use crate::native::sound::mixer::{BLOCK_LEN, BLOCK_TIME, Block, MONO, SAMPLE_RATE, SILENCE};
use crate::native::sound::playback::Device;
use crate::native::sound::queue::NOT_ANSWERING;

const NO_DEVICE: Problem = "No sound device could be opened.";

/// More than the 50 ms or so that rodio's callback takes at once.
const QUEUED_BLOCKS: usize = 9;
/// An unplugged device just stops taking samples; giving up lets the next sound find another.
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

/// The platform's own output, open for as long as this lives.
struct Stream {
    queue: SyncSender<Block>,
    _sink: MixerDeviceSink,
}

pub fn open() -> Result<Box<dyn Device>, Problem> {
    // Left to itself, rodio prints on a stream error and on closing.
    let mut sink = DeviceSinkBuilder::from_default_device()
        .and_then(|builder| {
            builder.with_error_callback(|_: rodio::cpal::Error| {}).open_sink_or_fallback()
        })
        .map_err(|_| NO_DEVICE)?;
    sink.log_on_drop(false);
    let (queue, blocks) = mpsc::sync_channel(QUEUED_BLOCKS);
    sink.mixer().add(Feed { blocks, current: SILENCE.into_iter() });
    Ok(Box::new(Stream { queue, _sink: sink }))
}

impl Device for Stream {
    fn write(&mut self, block: &Block) -> Result<(), Problem> {
        let started = Instant::now();
        loop {
            match self.queue.try_send(*block) {
                Ok(()) => return Ok(()),
                Err(TrySendError::Full(_)) if started.elapsed() < WRITE_TIMEOUT => {
                    thread::sleep(BLOCK_TIME);
                }
                Err(_) => return Err(NOT_ANSWERING),
            }
        }
    }
}

/// Read in the system's audio callback, which must not wait: a late block becomes silence.
struct Feed {
    blocks: Receiver<Block>,
    current: array::IntoIter<Sample, BLOCK_LEN>,
}

impl Iterator for Feed {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.current.as_slice().is_empty() {
            self.current = self.blocks.try_recv().unwrap_or(SILENCE).into_iter();
        }
        self.current.next()
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        MONO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
