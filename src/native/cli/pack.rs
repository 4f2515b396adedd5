//! `pack`: a campaign or a scenario, and all that it is made of, as one file.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Failure, mission};
use crate::content::LARGEST_TOML;
use crate::model::Difficulty;
use crate::native::Disk;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// A campaign or scenario file, or its folder
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let content = mission::of_any_kind(&flags.file)?.load(Difficulty::default(), &Disk)?;
    let own = content.files.iter().filter(|file| !file.is_built_in());
    let (main, parts): (Vec<_>, Vec<_>) = own.partition(|file| file.name == content.main);
    let Some(main) = main.first() else {
        return Err(Failure::Because(format!("{} is built in already", content.short_name())));
    };
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let tables = parts.iter().map(|file| {
        format!("\n[[file]]\nname = {}\ntext = {}\n", quoted(&file.name), quoted(&file.text))
    });
    let packed = format!("{}\n{}", main.text.trim_end(), tables.collect::<String>());
    if packed.len() as u64 > LARGEST_TOML {
        let limit = LARGEST_TOML >> 20;
        return Err(Failure::Because(format!("it comes to over {limit} MB; share its folder")));
    }
    Ok(io::stdout().write_all(packed.as_bytes())?)
}
