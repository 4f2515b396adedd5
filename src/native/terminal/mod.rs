//! Taking the terminal over, and giving it back whatever happens. Its keys come in through
//! [`events`].

mod detect;
pub mod events;
mod locale;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};
pub use detect::detect_theme;
use ratatui_core::layout::Size;

/// Shared with the panic hook, so that the terminal is given back once.
static IS_HELD: AtomicBool = AtomicBool::new(false);

/// The terminal while the game holds it.
pub struct Terminal {
    has_mouse: bool,
}

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        let report = std::panic::take_hook();
        let owner = std::thread::current().id();
        std::panic::set_hook(Box::new(move |panic| {
            // The game outlives the threads that help it.
            if std::thread::current().id() == owner {
                give_back();
            }
            report(panic);
        }));
        let mut terminal = Self { has_mouse: false };
        terminal.reclaim().map(|()| terminal)
    }

    /// Sets the terminal up, unless it is so already.
    pub fn reclaim(&mut self) -> io::Result<()> {
        if IS_HELD.swap(true, Ordering::SeqCst) {
            return Ok(());
        }
        self.has_mouse = false;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        // Old Windows consoles lack it, and pasting still works there as typing.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn size(&self) -> Size {
        // A larger screen is used in part, which bounds the memory for it.
        let (width, height) = terminal::size().unwrap_or((80, 24));
        Size::new(width.min(1000), height.min(300))
    }

    pub fn capture_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (self.has_mouse, is_wanted && IS_HELD.load(Ordering::SeqCst)) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture)?,
            (true, false) => execute!(io::stdout(), DisableMouseCapture)?,
            _ => return Ok(()),
        }
        self.has_mouse = !self.has_mouse;
        Ok(())
    }

    pub fn write(&mut self, frame: &str) -> io::Result<()> {
        if frame.is_empty() || !IS_HELD.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        out.flush()
    }

    /// Gives the terminal back and stops the process, until a shell continues it.
    pub fn suspend(&mut self) {
        #[cfg(unix)]
        {
            give_back();
            stop_process();
        }
    }
}

/// By SIGTSTP, which the system drops where no shell could continue the game. SIGSTOP would
/// freeze it there for good.
#[cfg(unix)]
#[allow(unsafe_code)]
fn stop_process() {
    // SAFETY: all zeroes is a valid `sigaction`, and the handler that is put back is the one that
    // the system has just handed over.
    unsafe {
        let mut default: libc::sigaction = std::mem::zeroed();
        default.sa_sigaction = libc::SIG_DFL;
        let mut ours: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(libc::SIGTSTP, &default, &mut ours) == 0 {
            libc::raise(libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Tells whether it was held. Errors are ignored: a terminal that has closed needs no mending.
pub fn give_back() -> bool {
    let was_held = IS_HELD.swap(false, Ordering::SeqCst);
    if was_held {
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        let plain = style::SetAttribute(style::Attribute::Reset);
        // A terminal with no alternate screen would keep the last frame under what follows.
        let _ = execute!(out, plain, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
        let _ = execute!(out, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
    was_held
}

/// Its columns and rows, if it says.
pub fn window() -> Option<Size> {
    terminal::window_size().ok().map(|size| Size::new(size.columns, size.rows))
}

pub fn is_gone() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}
