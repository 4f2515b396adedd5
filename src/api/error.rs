//! Errors that a program can match on.

use std::fmt;

use crate::content::Problem;
use crate::model::Refusal;

/// Why an order was refused, or a file could not be loaded. It reads as a sentence.
///
/// ```
/// use galactic_conquest::{Difficulty, ErrorKind, Game, Mission, Order};
///
/// let mut game = Game::new(&Mission::classic(Difficulty::Easy)?, 42);
/// let error = game.give(&Order::nuke()).unwrap_err();
/// assert_eq!((error.kind(), error.code()), (ErrorKind::Refused, "nothing_to_nuke"));
/// # Ok::<(), galactic_conquest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    code: &'static str,
    sentence: String,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is no order.
    Unreadable,
    /// The order cannot be carried out now.
    Refused,
    /// A scenario, campaign or record cannot be loaded.
    File,
}

impl Error {
    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The `code` of the JSON protocol, which never changes; `file` for a file.
    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(super) fn of_file(problems: &[Problem]) -> Self {
        Self { kind: ErrorKind::File, code: "file", sentence: Problem::summary(problems) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.sentence)
    }
}

impl std::error::Error for Error {}

pub(super) fn refused(refusal: Refusal) -> Error {
    let is_unreadable = matches!(refusal, Refusal::Unreadable(_) | Refusal::BadCommand);
    let kind = if is_unreadable { ErrorKind::Unreadable } else { ErrorKind::Refused };
    Error { kind, code: refusal.code(), sentence: refusal.to_string() }
}
