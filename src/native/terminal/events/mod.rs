//! The threads that wake the game: keys, signals and a terminal that closes. They feed one channel,
//! so an idle game does nothing at all.

#[cfg(any(test, not(unix)))]
mod console;
#[cfg(unix)]
mod decoder;
#[cfg(windows)]
mod interrupts;
#[cfg(unix)]
mod sequences;

use std::sync::mpsc::{Receiver, SendError, SyncSender, sync_channel};
use std::{io, thread};

use crate::screens::input::{Input, Key};

const REPAINT: Key = Key::Control('l');

/// What the main loop waits for.
pub enum LoopEvent {
    Input(Input),
    /// The size has changed, or the screen may have been written over.
    Repaint,
    Suspend,
    Leave,
}

/// Asks the game to leave, and ends it if it is too busy to. Every order is saved already.
fn leave() -> LoopEvent {
    thread::spawn(|| {
        thread::sleep(std::time::Duration::from_millis(1500));
        if super::give_back() {
            std::process::exit(0);
        }
    });
    LoopEvent::Leave
}

pub fn catch_signals() -> io::Result<(SyncSender<LoopEvent>, Receiver<LoopEvent>)> {
    // Bounded, so that a flood of input waits in the terminal and not in memory.
    let (sender, events) = sync_channel(256);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
        let caught = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH];
        let mut signals = signal_hook::iterator::Signals::new(caught)?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                sender.send(match signal {
                    SIGTSTP => LoopEvent::Suspend,
                    SIGCONT | SIGWINCH => LoopEvent::Repaint,
                    _ => leave(),
                })
            })
        });
    }
    #[cfg(windows)]
    interrupts::catch(sender.clone())?;
    Ok((sender, events))
}

pub fn watch_terminal(sender: SyncSender<LoopEvent>) {
    thread::spawn(move || read_until_closed(&sender).and_then(|()| sender.send(leave())));
}

/// A send fails only once the main loop has ended.
type Sent = Result<(), SendError<LoopEvent>>;

#[cfg(unix)]
fn read_until_closed(sender: &SyncSender<LoopEvent>) -> Sent {
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{Errno, read};

    let stdin = io::stdin();
    let mut decoder = decoder::Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let wait = decoder.deadline().map(|due| due.saturating_duration_since(Instant::now()));
        let wait = wait.and_then(|wait| Timespec::try_from(wait).ok());
        let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], wait.as_ref());
        let inputs = match ready {
            Ok(0) => decoder.time_out(Instant::now()),
            _ => match ready.and_then(|_| read(&stdin, &mut bytes)) {
                Err(Errno::INTR | Errno::AGAIN) => continue,
                Ok(0) | Err(_) => return Ok(()),
                Ok(count) => decoder.feed(&bytes[..count], Instant::now()),
            },
        };
        send(inputs, sender)?;
    }
}

#[cfg(not(unix))]
fn read_until_closed(sender: &SyncSender<LoopEvent>) -> Sent {
    use crossterm::event::{poll, read};

    const LONGEST_BURST: usize = 1 << 17;
    /// A paste may reach the console in several writes, but no two fingers are this close.
    const SAME_INSTANT: std::time::Duration = std::time::Duration::from_millis(2);
    let mut console = console::Console::default();
    while let Ok(first) = read() {
        let waiting = std::iter::from_fn(|| poll(SAME_INSTANT).ok()?.then(read)?.ok());
        let burst = std::iter::once(first).chain(waiting).take(LONGEST_BURST).collect();
        send(console.inputs_of(burst), sender)?;
    }
    Ok(())
}

/// Passes inputs on, but for the keys that a terminal would act on itself.
fn send(inputs: Vec<Input>, sender: &SyncSender<LoopEvent>) -> Sent {
    let event = |input: Input| match input {
        Input::Key(Key::Control('c')) => Some(leave()),
        Input::Key(Key::Control('z')) => stop_job(),
        Input::Key(REPAINT) => Some(LoopEvent::Repaint),
        _ => Some(LoopEvent::Input(input)),
    };
    inputs.into_iter().filter_map(event).try_for_each(|event| sender.send(event))
}

/// As the terminal would for Ctrl-Z: the whole job stops, a wrapper script too.
fn stop_job() -> Option<LoopEvent> {
    #[cfg(unix)]
    if rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).is_ok() {
        return None;
    }
    Some(LoopEvent::Suspend)
}
