//! `pack`: a campaign or a scenario, and all that it is made of, as one file.

use std::io::{self, Write};
use std::path::PathBuf;

use toml_edit::visit_mut::{VisitMut, visit_value_mut};
use toml_edit::{DocumentMut, Value};

use super::{Failure, mission};
use crate::content::LARGEST_TOML;
use crate::model::Difficulty;
use crate::native::Disk;
use crate::native::machine::find_home;
use crate::profile::{Options, puzzle_message};
use crate::text::is_unsafe;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// A campaign or scenario file, or its folder
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Print a set battle as a message with a code, which a friend pastes on the title screen
    #[arg(long)]
    code: bool,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let content = mission::of_any_kind(&flags.file)?.load(Difficulty::default(), &Disk)?;
    if flags.code {
        let home = find_home();
        let message = puzzle_message(&content, &Options::load(&home).0.captain, &*home.host);
        return Ok(writeln!(io::stdout(), "{}", message.map_err(Failure::Because)?)?);
    }
    let own = content.files.iter().filter(|file| !file.is_built_in());
    let (main, parts): (Vec<_>, Vec<_>) = own.partition(|file| file.name == content.main);
    let Some(main) = main.first() else {
        return Err(Failure::Because(format!("{} is built in already", content.short_name())));
    };
    let tables = parts.iter().map(|file| {
        format!("\n[[file]]\nname = {}\ntext = {}\n", quoted(&file.name), quoted(&file.text))
    });
    let packed = format!("{}\n{}", printable(&main.text).trim_end(), tables.collect::<String>());
    if packed.len() as u64 > LARGEST_TOML {
        let limit = LARGEST_TOML >> 20;
        return Err(Failure::Because(format!("it comes to over {limit} MB; share its folder")));
    }
    Ok(io::stdout().write_all(packed.as_bytes())?)
}

fn steers_a_terminal(letter: char) -> bool {
    is_unsafe(letter) && !matches!(letter, '\n' | '\t')
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match steers_a_terminal(letter) {
        true => format!("\\u{:04X}", u32::from(letter)),
        false => letter.into(),
    };
    text.chars().map(escape).collect()
}

/// A TOML string that is safe to print.
fn quoted(text: &str) -> String {
    match text.contains(steers_a_terminal) {
        // TOML might choose single quotes, which know no escapes. A JSON string is a TOML one too.
        true => escaped(&serde_json::Value::from(text).to_string()),
        false => Value::from(text).to_string(),
    }
}

/// A TOML file that means the same, and is safe to print.
fn printable(text: &str) -> String {
    struct Requoting;
    impl VisitMut for Requoting {
        fn visit_value_mut(&mut self, value: &mut Value) {
            let text = value.as_str().filter(|text| text.contains(steers_a_terminal));
            if let Some(mut safe) = text.and_then(|text| quoted(text).parse::<Value>().ok()) {
                *safe.decor_mut() = value.decor().clone();
                *value = safe;
            }
            visit_value_mut(self, value);
        }
    }
    let file = text.parse::<DocumentMut>().ok().filter(|_| text.contains(steers_a_terminal));
    file.map_or(text.into(), |mut file| {
        Requoting.visit_document_mut(&mut file);
        escaped(&file.to_string())
    })
}
