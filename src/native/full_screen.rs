//! The screens on a terminal: events in, frames out, and asleep in between.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use data_encoding::BASE64;

use super::machine::Machine;
use super::sound::DeviceSpeaker;
use super::terminal::events::{self, LoopEvent};
use super::terminal::{self, Terminal, detect_theme};
use crate::host::Host;
use crate::profile::{Options, Saving, Switch};
use crate::screens::{App, Launch, Presenter, Start};

pub fn run(start: Start, saving: Saving, options: Options, notices: Vec<String>) -> io::Result<()> {
    let launch = Launch { start, saving, options, theme: detect_theme(), notices, is_touch: false };
    // Signals are caught first, so that none can find the terminal changed and nobody to mend it.
    let (sender, events) = events::catch_signals()?;
    let mut terminal = Terminal::take_over()?;
    events::watch_terminal(sender);
    let mut presenter = Presenter::new(launch.theme);
    let mut app = App::new(launch, Box::new(DeviceSpeaker::new()), Machine.now());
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
        if let Some(text) = app.take_shared() {
            // OSC 52, which puts it on the clipboard of a terminal that allows that.
            terminal.write(&format!("\x1b]52;c;{}\x07", BASE64.encode(text.as_bytes())))?;
        }
        let first = match app.wake_at() {
            Some(due) => events.recv_timeout(due.since(Machine.now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        let began = Machine.now();
        let waiting = std::iter::from_fn(|| events.try_recv().ok());
        for event in first.ok().into_iter().chain(waiting) {
            app.context.now = Machine.now();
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
        app.tick(Machine.now());
    }
    Ok(())
}
