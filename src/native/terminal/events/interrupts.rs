//! What Windows has for signals: Ctrl-Break, a Ctrl-C that is not read as a key, and a window that closes.
//! Uncaught, each ends the game with the terminal not given back and the save not forced.

use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use super::{LoopEvent, leave};

/// Longer than [`leave`] takes, and shorter than the five seconds that Windows allows.
const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

/// Windows hands a handler nothing of ours.
static MAIN_LOOP: OnceLock<SyncSender<LoopEvent>> = OnceLock::new();

// SAFETY: this is the function's documented signature, and a function pointer never dangles.
#[allow(unsafe_code)]
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

pub fn catch(sender: SyncSender<LoopEvent>) -> io::Result<()> {
    MAIN_LOOP.get_or_init(|| sender);
    match SetConsoleCtrlHandler(on_interrupt, true.into()) {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Runs on a thread of its own. Windows ends the process as soon as it returns "not handled".
extern "system" fn on_interrupt(_kind: u32) -> i32 {
    if let Some(main_loop) = MAIN_LOOP.get() {
        let _ = main_loop.send(leave());
        thread::sleep(TIME_TO_LEAVE);
    }
    false.into()
}
