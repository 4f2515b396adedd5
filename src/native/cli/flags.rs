//! The command line, as clap reads it. The doc comments are its help.

use crate::today::{BOARDS, Day};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, value_parser};

use super::{check, edit, pack, replay, scores, simulate, solve, sprites};
use crate::model::Difficulty;
use crate::profile::{Characters, Colours, Position};
use crate::record::name_from;

/// Hunt an invading fleet through a 6x6 galaxy, against energy and time
#[derive(Debug, Parser)]
#[command(name = "galactic-conquest", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "GALACTIC_CONQUEST_HOME replaces the folders for saves, scores and options."
)]
pub struct CommandLine {
    #[command(subcommand)]
    pub tool: Option<Tool>,
    #[command(flatten)]
    pub play: PlayFlags,
}

// Only the flags of the one that is named are built, which shortens every start.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Tool {
    /// Watch or verify a recorded game
    Replay(replay::Flags),
    /// Show the hall of fame
    Scores(scores::Flags),
    /// Let a bot play many games, and print how they ended
    Simulate(simulate::Flags),
    /// Search for a win on one seed, knowing the dice
    Solve(solve::Flags),
    /// Validate scenario, campaign, site and record files
    Check(check::Flags),
    /// Print a campaign, with every file that it needs, as one file to share
    Pack(pack::Flags),
    /// Show the sprites of a scenario or campaign
    Sprites(sprites::Flags),
    /// Make or change a site, a battle, a galaxy or a campaign
    Edit(edit::Flags),
    /// Write your saves, scores, options and own files to one file, for a browser or another machine
    Export {
        /// A new file; by default galactic-conquest-DATE.json
        file: Option<PathBuf>,
    },
    /// Add what an exported file holds to what is here. Nothing is overwritten
    Import {
        /// A file from export, or from the page
        file: PathBuf,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man {
        /// Write it to this folder instead, with the page of each command
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
}

const NEW_GAME: [&str; 15] = [
    "today",
    "challenge",
    "seed",
    "daily",
    "difficulty",
    "captain",
    "ship",
    "scenario",
    "campaign",
    "chapter",
    "site",
    "level",
    "run",
    "class",
    "rank",
];

const OF_ANOTHER_GAME: [&str; 7] =
    ["seed", "daily", "difficulty", "mission", "level", "class", "rank"];

#[derive(Debug, Args)]
pub struct PlayFlags {
    /// Play the five daily puzzles: today's (by the UTC date), or those of a date such as 2026-12-30
    #[arg(long, value_name = "DATE", num_args = 0..=1, conflicts_with_all = OF_ANOTHER_GAME)]
    pub today: Option<Option<Day>>,
    /// Play only this one of them, from 1 to 5
    #[arg(long, value_name = "N", requires = "today", value_parser = value_parser!(u8).range(1..=BOARDS as i64))]
    pub board: Option<u8>,
    /// Take up a friend's challenge: its code, or a link or a message that holds one
    #[arg(long, value_name = "CODE", conflicts_with_all = OF_ANOTHER_GAME, conflicts_with = "today")]
    pub challenge: Option<String>,
    /// The galaxy: a number, or any text
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Play today's galaxy, the same for everyone (by the UTC date)
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// easy, normal, hard or brutal, or 1-4
    #[arg(long)]
    pub difficulty: Option<Difficulty>,
    /// The captain's name
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub captain: Option<String>,
    /// The ship's name
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub ship: Option<String>,
    /// Play a scenario in place of the classic game
    #[arg(long, value_name = "NAME|FILE", group = "mission")]
    pub scenario: Option<PathBuf>,
    /// Play a campaign, such as conquest
    #[arg(long, value_name = "NAME|FILE", group = "mission")]
    pub campaign: Option<PathBuf>,
    /// Begin the campaign at this chapter, from 1. Past the first, the game is unranked
    #[arg(long, value_name = "N", requires = "campaign", conflicts_with_all = ["scenario", "site", "run"])]
    pub chapter: Option<NonZeroUsize>,
    #[command(flatten)]
    pub run: RunFlags,
    /// Play one site by itself: a derelict such as late_courier, or one from a .lvl or Sokoban file
    #[arg(long, value_name = "FILE", group = "mission")]
    pub site: Option<PathBuf>,
    /// Which level of the site file, from 1
    #[arg(long, value_name = "N", requires = "site", conflicts_with_all = ["scenario", "campaign"])]
    pub level: Option<usize>,
    /// Go on with the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = NEW_GAME, conflicts_with = "load")]
    pub resume: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME)]
    pub load: Option<PathBuf>,
    /// Write the game to a new file, order by order
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play line by line, for screen readers, dumb terminals and pipes
    #[arg(long)]
    pub plain: bool,
    /// Answer each line of input with one line of JSON
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    #[command(flatten)]
    pub looks: LookFlags,
}

#[derive(Clone, Debug, Default, Args)]
#[group(skip)]
pub struct RunFlags {
    /// Play the Long Run: three galaxies of battles and a flagship, on one life
    #[arg(long, group = "mission", conflicts_with_all = ["scenario", "campaign"])]
    pub run: bool,
    /// The ship's class in a run: gunship, tug, minelayer or rammer
    #[arg(long, value_name = "NAME")]
    pub class: Option<String>,
    /// How many hardships a run has, from 0 to 10
    #[arg(long, value_name = "N")]
    pub rank: Option<usize>,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct LookFlags {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Which characters the terminal has, where that is guessed wrongly
    #[arg(long, value_name = "SET", ignore_case = true, conflicts_with = "ascii")]
    pub characters: Option<Characters>,
    /// How many colours the terminal has, where that is guessed wrongly
    #[arg(long, alias = "colors", value_name = "DEPTH", ignore_case = true)]
    pub colours: Option<Colours>,
    /// Play no sound
    #[arg(long)]
    pub no_audio: bool,
    /// Show each turn's result at once
    #[arg(long)]
    pub no_animation: bool,
}

impl LookFlags {
    pub fn characters(self) -> Option<Characters> {
        self.characters.or(self.ascii.then_some(Characters::Ascii))
    }
}

/// An empty name stays empty here, and takes the default later.
fn name(typed: &str) -> Result<String, String> {
    name_from(typed).map(Option::unwrap_or_default)
}

impl clap::ValueEnum for Colours {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        spellings(*self)
    }
}

impl clap::ValueEnum for Characters {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        spellings(*self)
    }
}

fn spellings(position: impl Position) -> Option<PossibleValue> {
    let (name, others) = position.names().split_first()?;
    Some(PossibleValue::new(name).aliases(others))
}
