//! `check`: validating files with the game's own loaders.

use super::Failure;

#[derive(Debug, clap::Args)]
pub struct Flags {}

pub fn run(_flags: Flags) -> Result<(), Failure> {
    Err(Failure::Because("not written".into()))
}
