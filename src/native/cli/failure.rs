//! Why a command could not do its work, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::content::Problem;
use crate::text::clean_lines;

/// Why the program stops short, which decides its message and exit status.
#[derive(Debug)]
pub enum Failure {
    /// The flags make no sense together.
    Usage(String),
    Because(String),
    /// The command has printed its findings itself.
    Reported,
    /// Whoever read the output has gone, as `head` does. That is no fault.
    ReaderLeft,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(message) => (message, 2),
            Self::Because(message) => (message, 1),
            Self::Reported => return ExitCode::FAILURE,
            Self::ReaderLeft => return ExitCode::SUCCESS,
        };
        // Not `eprintln!`, which panics on a closed terminal.
        let _ = writeln!(io::stderr(), "galactic-conquest: {}", clean_lines(&message));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderLeft,
            _ => Self::Because(format!("input or output failed: {error}")),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Because(problem.to_string())
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Because(Problem::summary(&problems))
    }
}
