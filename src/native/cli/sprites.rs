//! `sprites`: a look at a file's own sprites, or at any by its id.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::sprite_preview::sprite_preview;
use super::{Failure, mission};
use crate::content::{Problem, Scenario, sheets};
use crate::model::Difficulty;
use crate::native::Disk;
use crate::native::terminal::detect_theme;
use crate::text::{excerpt, normal_id};

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// A scenario or campaign: a file, a folder or a built-in name
    #[arg(value_name = "NAME|FILE")]
    file: PathBuf,
    /// The sprites to show, built-in ones too; without any, all that it uses or draws
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let content = mission::of_any_kind(&flags.file)?.load(Difficulty::default(), &Disk)?;
    let mut known: Vec<(&str, &Scenario)> = Vec::new();
    for rules in &content.chapters {
        let drawn = rules.sprites.iter().map(|(id, _)| id);
        let units = rules.arsenal.iter().flat_map(|it| &it.units).map(|unit| &unit.sprite);
        let used = rules.enemies.iter().map(|enemy| &enemy.sprite).chain(units);
        for id in drawn.chain(used) {
            if known.iter().all(|(other, _)| other != id) {
                known.push((id, rules));
            }
        }
    }
    let mut shown = if flags.ids.is_empty() { known.clone() } else { Vec::new() };
    let built_in = sheets::ids(&[sheets::SPACE, sheets::BATTLE, sheets::CREATURES]);
    known.extend(built_in.into_iter().map(|id| (id, &content.chapters[0])));
    for id in flags.ids.iter().map(|id| normal_id(id)) {
        let unknown = || {
            let ids: Vec<&str> = known.iter().map(|&(id, _)| id).collect();
            Problem::new(format!("no sprite is called \"{}\"", excerpt(&id)))
                .suggest_among(&id, &ids)
        };
        shown.push(*known.iter().find(|(other, _)| *other == id).ok_or_else(unknown)?);
    }
    let has_colour = io::stdout().is_terminal() && detect_theme().has_pixels();
    for (id, rules) in shown {
        writeln!(io::stdout(), "{}", sprite_preview(rules, id, has_colour))?;
    }
    Ok(())
}
