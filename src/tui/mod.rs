//! The full-screen face.
//!
//! Screens draw on a [`paint::Surface`] in true colour and Unicode. The [`Presenter`] sends only
//! the cells that changed, reduced to what the terminal can show.

mod app;
mod bridge;
mod debrief;
mod editor;
mod held_enter;
mod helmet;
mod input;
mod job;
mod paint;
mod playback;
mod screens;
mod sprite_preview;
mod tactical;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use app::App;
pub use editor::open_file;
pub use sprite_preview::sprite_preview;
use terminal::Terminal;
use terminal::events::{self, LoopEvent};
use terminal::presenter::Presenter;
pub use terminal::theme::Theme;

use crate::record::Voyage;
use crate::session::Session;
use crate::store::{GameSetup, Home, Options, Storage, Switch};

/// What the first screen is about.
pub enum Start {
    New(GameSetup),
    Resume(Box<Session>),
    Replay(Box<Voyage>),
    /// The editor on a file, or else its list.
    Edit(Option<Box<editor::Editor>>),
}

/// All that the command line hands to the full-screen face.
pub struct Launch {
    pub start: Start,
    pub home: Home,
    pub storage: Storage,
    pub options: Options,
    pub theme: Theme,
    /// What was wrong with the files read so far.
    pub notices: Vec<String>,
}

pub fn run(launch: Launch) -> io::Result<()> {
    // Signals are caught first, so that none can find the terminal changed and nobody to mend it.
    let (sender, events) = events::catch_signals()?;
    let mut terminal = Terminal::take_over()?;
    events::watch_terminal(sender);
    let mut presenter = Presenter::new(launch.theme);
    let mut app = App::new(launch);
    let ran = drive(&mut app, &mut terminal, &mut presenter, &events);
    drop(terminal);
    if let Some(farewell) = app.farewell() {
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    // A terminal that has closed is a game that was left.
    ran.or_else(|error| if terminal::is_gone() { Ok(()) } else { Err(error) })
}

fn drive(
    app: &mut App,
    terminal: &mut Terminal,
    presenter: &mut Presenter,
    events: &Receiver<LoopEvent>,
) -> io::Result<()> {
    /// Input that has piled up is taken before drawing, but not for longer than this.
    const LONGEST_BATCH: Duration = Duration::from_millis(50);
    app.resize(terminal.size());
    while app.is_running() {
        terminal.capture_mouse(app.context.options.is_on(Switch::Mouse))?;
        terminal.write(presenter.changes(app.draw()))?;
        let first = match app.wake_at() {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        let began = Instant::now();
        let waiting = std::iter::from_fn(|| events.try_recv().ok());
        for event in first.ok().into_iter().chain(waiting) {
            app.context.now = Instant::now();
            match event {
                LoopEvent::Input(input) => app.handle(input),
                LoopEvent::Leave => return Ok(()),
                LoopEvent::Suspend | LoopEvent::Repaint => {
                    if matches!(event, LoopEvent::Suspend) {
                        terminal.suspend();
                    }
                    terminal.reclaim()?;
                    presenter.forget();
                    app.resize(terminal.size());
                }
            }
            if !app.is_running() || app.context.now > began + LONGEST_BATCH {
                break;
            }
        }
        app.tick(Instant::now());
    }
    Ok(())
}
