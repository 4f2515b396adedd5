//! `edit`: the editor, on a file or on its list.

use std::path::PathBuf;

use super::flags::LookFlags;
use super::{Failure, has_full_screen, play};
use crate::edit::Genre;
use crate::native::full_screen;
use crate::native::machine::find_home;
use crate::profile::Saving;
use crate::screens::{Start, open_file};

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// A site, scenario or campaign. A new .toml file is a galaxy, and any other a site
    file: Option<PathBuf>,
    /// Make a new file a battle
    #[arg(long, requires = "file")]
    battle: bool,
    /// Make a new file a campaign
    #[arg(long, requires = "file", conflicts_with = "battle")]
    campaign: bool,
    #[command(flatten)]
    looks: LookFlags,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let home = find_home();
    let open = |path: &PathBuf| {
        let genre = match path.extension() {
            _ if flags.battle => Genre::Battle,
            _ if flags.campaign => Genre::Campaign,
            Some(extension) if extension.eq_ignore_ascii_case("toml") => Genre::Galaxy,
            _ => Genre::Site,
        };
        open_file(path, genre, &home, home.host.now()).map(Box::new)
    };
    let start = Start::Edit(flags.file.as_ref().map(open).transpose()?);
    if !has_full_screen() {
        return Err(Failure::Because("the editor needs a terminal with a full screen".into()));
    }
    let (options, notices) = play::options(&home, flags.looks);
    let saving = Saving::autosaved(&home);
    Ok(full_screen::run(start, saving, options, notices)?)
}
