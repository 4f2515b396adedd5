//! `scores`: the hall of fame.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use unicode_width::UnicodeWidthStr;

use clap::builder::PossibleValue;

use super::Failure;
use crate::native::machine::find_home;
use crate::profile::{Hall, Home, Score, Sorting};
use crate::text::{clean_line, is_unsafe};

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// How each table is ordered
    #[arg(long, value_enum, default_value_t)]
    sort: Sorting,
    /// Print one JSON list, table after table
    #[arg(long)]
    json: bool,
}

impl clap::ValueEnum for Sorting {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Merit, Self::Score]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Merit => ("merit", "Wins by fewest turns, then losses by most kills"),
            Self::Score => ("score", "By score alone"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let home = find_home();
    let hall = Hall::load(&home);
    if let Some(notice) = &hall.notice {
        writeln!(io::stderr(), "{}", clean_line(notice))?;
    }
    let tables = hall.tables(flags.sort);
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.json {
        let json = serde_json::to_string(&tables.concat()).map_err(io::Error::from)?;
        writeln!(out, "{}", escaped(&json))?;
    } else if tables.is_empty() && hall.notice.is_none() {
        writeln!(out, "The hall of fame is empty. Finish a game at a terminal to enter it.")?;
    } else {
        tables.iter().try_for_each(|table| print_table(&mut out, table, &home))?;
    }
    Ok(out.flush()?)
}

fn print_table(out: &mut impl Write, table: &[&Score], home: &Home) -> io::Result<()> {
    let Some(best) = table.first() else { return Ok(()) };
    let seed_width = table.iter().map(|score| score.shown_seed().width()).fold(7, usize::max);
    writeln!(out, "{}\n{}", best.table_name(), Score::columns(seed_width))?;
    for (place, score) in (1..).zip(table) {
        writeln!(out, "{}", score.row(place, seed_width))?;
        if score.has_replay(home) {
            writeln!(out, "     replay: {}", clean_line(&score.replay.display().to_string()))?;
        }
    }
    for note in BTreeSet::from_iter(table.iter().filter_map(|score| score.note())) {
        writeln!(out, "{note}")?;
    }
    writeln!(out)
}

/// The same JSON without the characters that it allows raw, but that a terminal would act on.
fn escaped(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_unsafe(letter) {
            let mut units = [0; 2];
            safe.extend(
                letter.encode_utf16(&mut units).iter().map(|unit| format!("\\u{unit:04x}")),
            );
        } else {
            safe.push(letter);
        }
    }
    safe
}
