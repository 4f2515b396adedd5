//! `replay`: watching a record on the bridge, reading it as text, or verifying it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde_json::json;

use super::flags::LookFlags;
use super::{Failure, has_full_screen, play};
use crate::json::view_json;
use crate::native::machine::find_home;
use crate::native::{Disk, full_screen};
use crate::profile::{Saving, open_record};
use crate::record::{Opened, Voyage};
use crate::screens::Start;
use crate::text::{clean_line, counted};
use crate::words::{Debrief, narrate, report};

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// A save, a replay, or a file written by --record
    file: PathBuf,
    /// Check every order against its digest, without a screen
    #[arg(long)]
    verify: bool,
    /// Print the last view as JSON
    #[arg(long)]
    json: bool,
    /// Print the game as text
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    #[command(flatten)]
    looks: LookFlags,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let Opened { voyage, notice } = open_record(&Disk, &flags.file)?;
    if has_full_screen() && !(flags.verify || flags.json || flags.plain) {
        let home = find_home();
        let (options, mut notices) = play::options(&home, flags.looks);
        notices.extend(notice);
        let saving = Saving::autosaved(&home);
        let start = Start::Replay(Box::new(voyage));
        return Ok(full_screen::run(start, saving, options, notices)?);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.json {
        let reply = json!({"view": view_json(&voyage), "messages": notice.as_slice()});
        writeln!(out, "{reply}")?;
        return Ok(out.flush()?);
    }
    if !flags.verify {
        tell(&mut out, &voyage)?;
    }
    notice.iter().try_for_each(|notice| writeln!(out, "{notice}"))?;
    let name = clean_line(&flags.file.display().to_string());
    let view = voyage.view();
    let orders = counted(voyage.orders().len(), "order");
    let result = Debrief::result(view);
    writeln!(out, "{name}: {orders} verified; {result}, score {}.", view.score())?;
    Ok(out.flush()?)
}

fn tell(out: &mut impl Write, voyage: &Voyage) -> io::Result<()> {
    let mut game = voyage.first_state();
    writeln!(out, "{}", report::status(game.view()))?;
    for order in voyage.orders() {
        let mut events = Vec::new();
        if game.give(order, &mut events).is_ok() {
            writeln!(out, "> {order}")?;
            narrate(game.view(), &events)
                .iter()
                .try_for_each(|told| writeln!(out, "{}", told.text))?;
        }
    }
    writeln!(out, "{}", report::status(game.view()))
}
