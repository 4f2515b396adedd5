//! The full-screen face.

use crate::record::Voyage;
use crate::session::{Session, Wishes};
use crate::store::{Home, Keeping, Options};

pub enum Start {
    New(Wishes),
    Resume(Box<Session>),
    Replay(Box<Voyage>),
}

pub struct Launch {
    pub start: Start,
    pub home: Home,
    pub keeping: Keeping,
    pub options: Options,
    pub theme: Theme,
    pub notices: Vec<String>,
}

pub struct Theme {
    pub is_ascii: bool,
}

impl Theme {
    pub fn detect(is_ascii: bool) -> Self {
        Self { is_ascii }
    }
}

pub fn run(_: Launch) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
