//! `solve`: a win on one seed, by a search that knows the dice; the ways to win a set battle; or the
//! way through a site.

use super::flags::RunFlags;
use crate::bot::puzzle::{Effort, study};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::progress::progress_bar;
use super::{Failure, mission};
use crate::bot::solver;
use crate::model::{Difficulty, Seed};
use crate::native::Disk;
use crate::native::machine::find_home;
use crate::profile::Saving;
use crate::record::{Header, Voyage};
use crate::session::Saves;
use crate::site::{Search, Walk};
use crate::text::clean_line;
use crate::words::Debrief;

const LONGEST_SEARCH: Duration = Duration::from_secs(120);

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// The galaxy: a number, or any text. A site or a set battle needs none
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// easy, normal, hard or brutal, or 1-4
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// Solve a scenario in place of the classic game
    #[arg(long, value_name = "NAME|FILE")]
    scenario: Option<PathBuf>,
    /// Solve a campaign
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "scenario")]
    campaign: Option<PathBuf>,
    #[command(flatten)]
    run: RunFlags,
    /// Solve a site, and print its moves as one line of LURD
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "campaign", "record", "run", "class", "rank"])]
    site: Option<PathBuf>,
    /// Which level of the site's file, counted from 1
    #[arg(long, value_name = "N", requires = "site")]
    level: Option<usize>,
    /// Write the win to a new file, for replay; without this its orders are printed
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    if let Some(path) = &flags.site {
        let request = mission::site(path, flags.level);
        return request
            .load(flags.difficulty, &Disk)?
            .site
            .map(Walk::new)
            .map_or(Ok(()), solve_site);
    }
    let mut saving = Saving { record: flags.record.clone(), ..Saving::unsaved(&find_home()) };
    saving.check()?;
    let request = mission::request(flags.scenario.as_deref(), flags.campaign.as_deref())?;
    let request = mission::with_run(request, &flags.run);
    let header = Header {
        captain: "Hindsight".into(),
        is_branch: true,
        ..Header::new(Seed::from(flags.seed.as_deref().unwrap_or_default()))
    };
    let start = Voyage::begin(header, Arc::new(request.load(flags.difficulty, &Disk)?));
    let view = start.view();
    if flags.seed.is_none() && view.content.has_seed() {
        return Err(Failure::Usage("this game depends on its seed: give one with --seed".into()));
    }
    let (orders, verdict) = match view
        .battle()
        .filter(|_| view.is_set_battle() && !view.is_campaign())
    {
        Some(battle) => {
            let findings = with_progress(|goes_on| study(battle, Effort::THOROUGH, goes_on));
            let verdict = format!("{}: {findings}", view.content.name);
            (findings.win.ok_or_else(|| Failure::Because(verdict.clone()))?, verdict)
        }
        None => {
            let galaxy = format!("seed {} on {}", start.header.seed, flags.difficulty);
            let orders = with_progress(|goes_on| solver::solve(start.game(), goes_on))
                .ok_or_else(|| Failure::Because(format!("the search found no win for {galaxy}")))?;
            let result = Debrief::result(start.with_orders(&orders).view());
            (orders, format!("A win for {galaxy}: {result}."))
        }
    };
    let mut voyage = start.with_orders(&orders);
    saving.keep(&mut voyage);
    if let Some(trouble) = voyage.take_trouble() {
        return Err(Failure::Because(trouble));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{verdict}")?;
    match flags.record {
        Some(path) => {
            let path = clean_line(&path.display().to_string());
            writeln!(out, "Watch it: galactic-conquest replay \"{path}\"")?;
        }
        None => orders.iter().try_for_each(|order| writeln!(out, "{order}"))?,
    }
    Ok(out.flush()?)
}

fn with_progress<T>(search: impl FnOnce(&dyn Fn(f32) -> bool) -> T) -> T {
    let began = Instant::now();
    let bar = progress_bar(100, "Searching: {percent}%");
    search(&|spent| {
        let taken = began.elapsed();
        let share = spent.max(taken.div_duration_f32(LONGEST_SEARCH));
        // The search counts its effort anew for each chapter, and the bar must not go back.
        bar.set_position(bar.position().max((share * 100.0) as u64));
        taken < LONGEST_SEARCH
    })
}

fn solve_site(mut walk: Walk) -> Result<(), Failure> {
    let path = match walk.way_through(|_| true) {
        Search::Path(path) => path,
        Search::Hopeless => return Err(Failure::Because("the site has no solution".into())),
        Search::TooHard => {
            return Err(Failure::Because(
                "the search gave up; the site may still have a solution".into(),
            ));
        }
    };
    for act in path {
        walk.step(act).map_err(|blocked| Failure::Because(blocked.to_string()))?;
    }
    Ok(writeln!(io::stdout(), "{}", walk.lurd())?)
}
