//! Work that runs beside a screen, so that no key waits for it. Dropping a job stops it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Host, Time};

/// No job runs for longer.
const LONGEST_JOB: Duration = Duration::from_secs(60);
/// A job that ends sooner is not worth a figure.
const SHOWS_PROGRESS_AFTER: Duration = Duration::from_secs(1);
/// Most jobs end at once, so they are looked at soon, and then less and less often.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Starts jobs, and knows how many still run.
pub struct Jobs {
    host: Arc<dyn Host>,
    /// Each job holds a copy.
    running: Arc<()>,
}

impl Jobs {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self { host, running: Arc::default() }
    }

    /// For work that is soon done. A browser does it whole, after the next frame.
    pub fn start<T: Send + 'static>(
        &self,
        now: Time,
        work: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, deliver) = self.begin(now);
        let meter = job.meter.clone();
        self.host.work(Box::new(move || deliver(work(&meter))));
        job
    }

    /// For work that may be long. It must ask [`Meter::goes_on`] every few milliseconds, and return
    /// once it says no. A browser does it in a copy of the program, so only its result comes back.
    pub fn search<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        now: Time,
        work: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, deliver) = self.begin(now);
        let meter = job.meter.clone();
        self.host.search(Errand {
            meter: meter.clone(),
            find: Box::new(move || serde_json::to_string(&work(&meter)).unwrap_or_default()),
            deliver: Box::new(|found| _ = serde_json::from_str(found).map(deliver)),
        });
        job
    }

    /// A job, and what ends it.
    fn begin<T: Send + 'static>(&self, now: Time) -> (Job<T>, impl FnOnce(T) + Send + use<T>) {
        let meter = Arc::new(Meter {
            host: Arc::clone(&self.host),
            began: self.host.now(),
            percent: AtomicU32::new(0),
            is_cancelled: AtomicBool::new(false),
        });
        let (sender, result) = channel();
        let running = self.running.clone();
        let deliver = move |found: T| {
            let _running = running;
            let _ = sender.send(found);
        };
        (Job { meter, result, began: now, looked_at: now }, deliver)
    }

    #[cfg(test)]
    pub fn are_running(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }
}

/// A search in two halves, between which its result is text. Dropped, it reads as one that failed.
pub struct Errand {
    #[cfg_attr(feature = "native", expect(dead_code, reason = "a thread shares the job's meter"))]
    pub meter: Arc<Meter>,
    pub find: Box<dyn FnOnce() -> String + Send>,
    pub deliver: Box<dyn FnOnce(&str) + Send>,
}

/// What a job and its screen tell each other.
pub struct Meter {
    host: Arc<dyn Host>,
    began: Time,
    percent: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Meter {
    /// Reports how much of the work's allowance is used, from 0 to 1, and tells whether to go on.
    pub fn goes_on(&self, share: f32) -> bool {
        let of_time = self.host.now().since(self.began).div_duration_f32(LONGEST_JOB);
        let percent = (share.max(of_time) * 100.0).min(99.0) as u32;
        if self.percent.fetch_max(percent, Ordering::Relaxed) < percent {
            self.host.note_progress(percent);
        }
        of_time < 1.0 && !self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Work under way. Its screen wakes at [`Job::wake_at`], and then calls [`Job::poll`].
pub struct Job<T> {
    meter: Arc<Meter>,
    result: Receiver<T>,
    began: Time,
    looked_at: Time,
}

impl<T> Job<T> {
    pub fn wake_at(&self) -> Time {
        self.looked_at + self.looked_at.since(self.began).clamp(SHORTEST_WAIT, LONGEST_WAIT)
    }

    /// Ready with `None` if the work panicked.
    pub fn poll(&mut self, now: Time) -> Poll<Option<T>> {
        self.looked_at = now;
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// How far it has come; `None` in its first second.
    pub fn percent(&self) -> Option<u32> {
        let is_slow = self.looked_at.since(self.began) >= SHOWS_PROGRESS_AFTER;
        is_slow.then(|| self.meter.percent.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.meter.is_cancelled.store(true, Ordering::Relaxed);
    }
}
