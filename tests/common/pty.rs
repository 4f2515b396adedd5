//! A real pseudo-terminal, with an emulator that reads what the game draws on it.

// Tests, benchmarks and the screenshot each use a part of this.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Option<File>,
    pub child: Child,
    pub terminal: vt100::Parser,
    pub output: Vec<u8>,
    /// A benchmark switches the emulator off, so as not to time it.
    pub emulates: bool,
}

impl Pty {
    pub fn spawn(mut command: Command, columns: u16, rows: u16) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let slave = File::options()
            .read(true)
            .write(true)
            .custom_flags(OpenptFlags::NOCTTY.bits() as i32)
            .open(OsStr::from_bytes(name.as_bytes()))
            .unwrap();
        tcsetwinsize(
            &master,
            Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        let take_terminal = || {
            rustix::process::setsid()?;
            Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
        };
        #[allow(unsafe_code)]
        // SAFETY: between fork and exec it makes two system calls, and allocates nothing.
        let child = unsafe { command.pre_exec(take_terminal) }.spawn().unwrap();
        Self {
            master: Some(master.into()),
            child,
            terminal: vt100::Parser::new(rows, columns, 0),
            output: Vec::new(),
            emulates: true,
        }
    }

    fn master(&self) -> &File {
        self.master.as_ref().unwrap()
    }

    /// Keeps reading meanwhile, so that neither side can block the other.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        for chunk in keys.as_ref().chunks(512) {
            while self.read(Duration::ZERO) > 0 {}
            self.master().write_all(chunk).unwrap();
        }
        self
    }

    /// Takes what arrives within `wait`, and tells how many bytes that was.
    pub fn read(&mut self, wait: Duration) -> usize {
        let mut bytes = [0; 1 << 14];
        let Some(mut master) = self.master.as_ref() else { return 0 };
        let ready = poll(
            &mut [PollFd::new(&master, PollFlags::IN)],
            Some(&Timespec::try_from(wait).unwrap()),
        );
        let count = if ready == Ok(1) { master.read(&mut bytes).unwrap_or(0) } else { 0 };
        if self.emulates {
            self.terminal.process(&bytes[..count]);
        }
        self.output.extend(&bytes[..count]);
        count
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !is_so(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "never {what}:\n{}",
                self.terminal.screen().contents()
            );
            if self.read(Duration::from_millis(10)) == 0 {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |pty| pty.terminal.screen().contents().contains(words))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(rows.max(2), columns.max(2));
        tcsetwinsize(
            self.master(),
            Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        rustix::process::kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// As when its window is closed.
    pub fn close(&mut self) {
        self.master = None;
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("exited", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(Duration::ZERO) > 0 {}
        self.child.wait().unwrap()
    }

    /// Whether it is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let modes = tcgetattr(self.master()).unwrap().local_modes;
        let screen = self.terminal.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `program` as it would run in a true-colour terminal, keeping its files in `home`.
pub fn in_terminal(program: impl AsRef<OsStr>, home: &std::path::Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("GALACTIC_CONQUEST_HOME", home);
    command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]);
    command
}
