//! `simulate`: many games played by a bot.

mod battles;
mod galaxies;
mod report;
mod totals;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use rayon::prelude::*;
use report::Report;
use totals::Totals;

use super::progress::progress_bar;
use super::{Failure, mission};
use crate::bot::{Bot, Officer, Route, Tool, Yardstick, solver};
use crate::content::Content;
use crate::model::{Difficulty, Seed};
use crate::native::Disk;
use crate::rules::Game;

const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 256;
/// Games that a thread plays between two words with the others.
const BATCH: u64 = 32;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// How many games to play, one for each seed
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count_up_to(MOST_GAMES))]
    #[arg(allow_negative_numbers = true)]
    games: u64,
    /// The first seed, a number or any text; the others count on from it
    #[arg(long, value_name = "FIRST", default_value = "1", allow_negative_numbers = true)]
    seed: String,
    /// easy, normal, hard or brutal, or 1-4
    #[arg(long, value_name = "D", default_value_t)]
    difficulty: Difficulty,
    /// Who plays
    #[arg(long, value_enum, default_value_t = Player::Officer, ignore_case = true)]
    bot: Player,
    /// Play a scenario in place of the classic game
    #[arg(long, value_name = "NAME|FILE")]
    scenario: Option<PathBuf>,
    /// Play a campaign, each game until its first lost chapter
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "scenario")]
    campaign: Option<PathBuf>,
    #[command(flatten)]
    run: super::flags::RunFlags,
    /// Take tools away from the officer, to see what they are worth
    #[arg(long, value_name = "TOOL", value_enum, value_delimiter = ',', ignore_case = true)]
    without: Vec<Tool>,
    /// Which fights of a run to take, to compare routes
    #[arg(long, value_name = "R", value_enum, ignore_case = true)]
    route: Option<Route>,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count_up_to(MOST_THREADS))]
    #[arg(allow_negative_numbers = true)]
    threads: Option<u64>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Player {
    /// The first officer, who gives the hints
    Officer,
    /// Jumps to the nearest enemy and fires
    Rookie,
    /// Gives any order that is allowed
    Random,
    /// In battles: stands and shoots
    Turret,
    /// In battles: goes to the safest sector, then shoots
    Dodger,
    /// In battles: the best single order by the forecast. In a run: prizes at random
    Casual,
    /// Searches for a win, knowing the galaxy and the dice
    Solver,
}

fn count_up_to(most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let count = text.trim().parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("give a whole number from 1 to {most}"))
    }
}

impl clap::ValueEnum for Tool {
    fn value_variants<'a>() -> &'a [Self] {
        use Tool::*;
        &[Nukes, Shields, Suns, Salvage, Probes, Landing, Wormholes]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Nukes => "nukes".into(),
            Self::Shields => "shields".into(),
            Self::Suns => "suns".into(),
            Self::Salvage => "salvage".into(),
            Self::Probes => "probes".into(),
            Self::Landing => {
                PossibleValue::new("landing").help("The choice of where to land among enemies")
            }
            Self::Wormholes => "wormholes".into(),
        })
    }
}

impl clap::ValueEnum for Route {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Officer, Self::Avoid, Self::Fight]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Officer => PossibleValue::new("officer").help("Those that are worth their risk"),
            Self::Avoid => PossibleValue::new("avoid").help("None that can be avoided"),
            Self::Fight => PossibleValue::new("fight").help("All that can be reached"),
        })
    }
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    if flags.bot != Player::Officer && !flags.without.is_empty() {
        return Err(Failure::Usage(
            "--without takes tools from the officer, and no other bot".into(),
        ));
    }
    let request = mission::request(flags.scenario.as_deref(), flags.campaign.as_deref())?;
    let request = mission::with_run(request, &flags.run);
    let content = Arc::new(request.load(flags.difficulty, &Disk)?);
    let is_yardstick = matches!(flags.bot, Player::Turret | Player::Dodger | Player::Casual);
    if is_yardstick && content.chapters.iter().all(|it| it.battle.is_none() && it.run.is_none()) {
        return Err(Failure::Usage(
            "that bot plays battles: add --scenario skirmish, or --run".into(),
        ));
    }
    let has_route = (is_yardstick || flags.bot == Player::Officer)
        && content.chapters.iter().any(|it| it.run.is_some());
    if flags.route.is_some() && !has_route {
        return Err(Failure::Usage(
            "--route is for a run that the officer, casual, dodger or turret plays: add --run"
                .into(),
        ));
    }
    let threads = rayon::ThreadPoolBuilder::new().num_threads(flags.threads.unwrap_or(0) as usize);
    let threads = threads
        .build()
        .map_err(|error| Failure::Because(format!("cannot start threads: {error}")))?;
    let first_seed = Seed::from(flags.seed.as_str()).number();

    let started = Instant::now();
    let totals = threads.install(|| flags.play_all(&content, first_seed));
    let seconds = started.elapsed().as_secs_f64();

    let report = Report { flags: &flags, content: &content, first_seed, totals, seconds };
    let mut out = io::stdout().lock();
    if flags.json { writeln!(out, "{}", report.json()) } else { report.write(&mut out) }?;
    Ok(out.flush()?)
}

impl Flags {
    fn play_all(&self, content: &Arc<Content>, first_seed: u64) -> Totals {
        let bar = progress_bar(self.games, "{pos}/{len} games, {eta} left");
        let nothing = || Totals::new(content.chapters.len());
        let batches = (0..self.games.div_ceil(BATCH)).into_par_iter();
        let totals = batches.fold(nothing, |mut totals, batch| {
            let indices = batch * BATCH..((batch + 1) * BATCH).min(self.games);
            for index in indices.clone() {
                let seed = first_seed.wrapping_add(index);
                let mut game = Game::new(Arc::clone(content), seed);
                let orders = self.play(&mut game, seed);
                totals.count(index, game.view(), orders);
            }
            bar.inc(indices.end - indices.start);
            totals
        });
        totals.reduce(nothing, Totals::merged)
    }

    /// Tells how many orders were given.
    fn play(&self, game: &mut Game, seed: u64) -> u64 {
        let bot = match self.bot {
            Player::Officer => Bot::Officer(Officer::without(&self.without)),
            Player::Turret => Bot::yardstick(Yardstick::Turret, seed),
            Player::Dodger => Bot::yardstick(Yardstick::Dodger, seed),
            Player::Casual => Bot::yardstick(Yardstick::Casual, seed),
            Player::Rookie => Bot::Rookie,
            Player::Random => Bot::random(seed),
            Player::Solver => {
                // The win only counts if the orders bring it about in a game of their own.
                let orders = solver::solve(game, &|_| true).unwrap_or_default();
                let is_accepted = |order: &_| game.give(order, &mut Vec::new()).is_ok();
                return orders.into_iter().take_while(is_accepted).count() as u64;
            }
        };
        bot.by(self.route.unwrap_or_default()).play(game)
    }
}
