//! The threads that wake the game: keys, signals and a terminal that closes. They feed one channel,
//! so an idle game does nothing at all.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::input::{Input, Key};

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
        if super::terminal::give_back() {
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
    Ok((sender, events))
}

pub fn watch_terminal(sender: SyncSender<LoopEvent>) {
    #[cfg(unix)]
    {
        let sender = sender.clone();
        thread::spawn(move || hangs_up().then(|| sender.send(leave())));
    }
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            wakes_of(event).into_iter().try_for_each(|event| sender.send(event))?;
        }
        sender.send(LoopEvent::Leave)
    });
}

/// Waits for the terminal to close, which crossterm never reports and SIGHUP may not.
#[cfg(unix)]
fn hangs_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

fn wakes_of(event: Event) -> Vec<LoopEvent> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key_wakes(key),
        Event::Mouse(mouse) => mouse_input(mouse).map(LoopEvent::Input).into_iter().collect(),
        Event::Paste(text) => vec![LoopEvent::Input(Input::Paste(text))],
        // Elsewhere SIGWINCH says so.
        Event::Resize(..) if cfg!(not(unix)) => vec![LoopEvent::Repaint],
        _ => Vec::new(),
    }
}

fn key_wakes(event: KeyEvent) -> Vec<LoopEvent> {
    let control = KeyModifiers::CONTROL;
    let alt = KeyModifiers::ALT;
    // Both together are AltGr, which types a character.
    let held = event.modifiers & (control | alt);
    let key = match event.code {
        KeyCode::Char(letter) if held == control => match letter {
            'c' => return vec![leave()],
            'l' => return vec![LoopEvent::Repaint],
            'z' => return stop_job(),
            'j' | 'm' => Key::Enter,
            'h' => Key::Backspace,
            _ => Key::Control(letter),
        },
        // Esc with a key close behind it arrives as Alt and that key.
        KeyCode::Char(letter) if held == alt => {
            return [Key::Escape, Key::Char(letter)]
                .map(|key| LoopEvent::Input(Input::Key(key)))
                .into();
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return Vec::new(),
    };
    vec![LoopEvent::Input(Input::Key(key))]
}

/// As the terminal would for Ctrl-Z: the whole job stops, a wrapper script too.
fn stop_job() -> Vec<LoopEvent> {
    #[cfg(unix)]
    if rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).is_ok() {
        return Vec::new();
    }
    vec![LoopEvent::Suspend]
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Down(MouseButton::Right) => Input::Key(Key::Escape),
        MouseEventKind::Moved => Input::Hover(at),
        MouseEventKind::ScrollUp => Input::Scroll(-1),
        MouseEventKind::ScrollDown => Input::Scroll(1),
        _ => return None,
    })
}
