//! No input makes the game panic, so this test starts itself on a pseudo-terminal and panics there.

#[path = "../../../tests/common/pty.rs"]
mod pty;

use crate::native::terminal::Terminal;

const MARK: &str = "GALACTIC_CONQUEST_TEST_PANICS";

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os(MARK).is_some() {
        let mut terminal = Terminal::take_over().unwrap();
        terminal.capture_mouse(true).unwrap();
        panic!("on purpose");
    }
    let mut command = pty::in_terminal(std::env::current_exe().unwrap(), "unused".as_ref());
    command.env(MARK, "1").args(["a_panic_restores_the_terminal", "--nocapture"]);
    let mut pty = pty::Pty::spawn(command, 120, 60);
    assert!(!pty.exit().success() && pty.is_restored());
    assert!(pty.shows("on purpose").output.windows(8).any(|bytes| bytes == b"\x1b[?1049h"));
}
