//! Orders, as the rules take them. `Display` gives the form that is typed and recorded.

use std::fmt;

use super::{Coord, Count, Days, Energy, Hull, Place, System, Turns};
use crate::site::{Act, Direction};

/// An order that the rules can price and carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Jump(Place),
    Thrust(Coord),
    /// With no energy given, the shot is sized to kill.
    Fire(Coord, Option<Energy>),
    Nuke,
    Shields(Energy),
    ShortScan,
    LongScan,
    Probe(Coord),
    /// With `crew`, the classic roll is taken even where the captain could beam down.
    Salvage {
        planet: Option<Coord>,
        crew: bool,
    },
    DamageReport,
    Wait(Turns),
    Quit,
    /// Counts a hint as used. The advice itself comes from a bot.
    Hint,
    /// Gives up on a puzzle, which begins again so that its answer can be played.
    Answer,
    Mission,
    Next,
    Retry,
    Shop,
    Cargo,
    Buy(String),
    Sell(String),
    Make(String),
    /// Counted from 1.
    Choose(Count),
    Step(Direction),
    Undo,
    Restart,
    Stun,
    Leave,
    /// Fires a weapon, by its id, in a battle.
    Use(String, Coord),
    /// Ends a round of a battle.
    End,
    /// Mends what is knocked out: for the manoeuvre in a battle, and for a day on a run's chart.
    Mend,
    /// Jumps over the chart of a run.
    Go(Coord),
    UnlockTools,
    God(GodTool),
}

/// A development tool, which makes the game unranked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GodTool {
    Energy(Energy),
    Hull(Hull),
    Days(Days),
    Probes(Count),
    Reveal,
    Goto(Place),
    Spawn(String, Coord),
    Smite,
    Break(System, Turns),
    Repair,
}

impl Order {
    pub fn is_move_or_shot(&self) -> bool {
        matches!(self, Self::Thrust(_) | Self::Fire(..) | Self::Use(..))
    }

    /// The system that must work for it.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn system(&self) -> Option<System> {
        Some(match self {
            Self::Jump(_) => System::Hypernav,
            Self::Thrust(_) => System::Thrusters,
            Self::Fire(..) => System::Weapons,
            Self::Nuke => System::Nuke,
            Self::Shields(_) => System::Shields,
            Self::ShortScan => System::Srs,
            Self::LongScan => System::Lrs,
            Self::Probe(_) => System::Probe,
            Self::Salvage { .. } => System::Transporter,
            Self::DamageReport
            | Self::Wait(_)
            | Self::Quit
            | Self::Hint
            | Self::Answer
            | Self::Mission
            | Self::Next
            | Self::Retry
            | Self::Shop
            | Self::Cargo
            | Self::Buy(_)
            | Self::Sell(_)
            | Self::Make(_)
            | Self::Choose(_)
            | Self::Step(_)
            | Self::Undo
            | Self::Restart
            | Self::Stun
            | Self::Leave
            | Self::Use(..)
            | Self::End
            | Self::Mend
            | Self::Go(_)
            | Self::UnlockTools
            | Self::God(_) => return None,
        })
    }
}

impl From<Act> for Order {
    fn from(act: Act) -> Self {
        match act {
            Act::Step(direction) => Self::Step(direction),
            Act::Wait => Self::Wait(1),
            Act::Stun => Self::Stun,
        }
    }
}

/// A coordinate as it is typed.
struct Typed(Coord);

impl fmt::Display for Typed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.0.x(), self.0.y())
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jump(to) => write!(out, "j {} {}", Typed(to.quadrant), Typed(to.sector)),
            Self::Thrust(to) => write!(out, "t {}", Typed(*to)),
            Self::Fire(at, None) => write!(out, "f {}", Typed(*at)),
            Self::Fire(at, Some(energy)) => write!(out, "f {} {energy}", Typed(*at)),
            Self::Nuke => out.write_str("x"),
            Self::Shields(level) => write!(out, "s {level}"),
            Self::ShortScan => out.write_str("r"),
            Self::LongScan => out.write_str("l"),
            Self::Probe(quadrant) => write!(out, "a {}", Typed(*quadrant)),
            Self::Salvage { planet, crew } => {
                out.write_str(if *crew { "p crew" } else { "p" })?;
                planet.map_or(Ok(()), |at| write!(out, " {}", Typed(at)))
            }
            Self::DamageReport => out.write_str("d"),
            Self::Wait(1) => out.write_str("w"),
            Self::Wait(turns) => write!(out, "w {turns}"),
            Self::Quit => out.write_str("q"),
            Self::Hint => out.write_str("hint"),
            Self::Answer => out.write_str("answer"),
            Self::Mission => out.write_str("mission"),
            Self::Next => out.write_str("next"),
            Self::Retry => out.write_str("retry"),
            Self::Shop => out.write_str("shop"),
            Self::Cargo => out.write_str("cargo"),
            Self::Buy(item) => write!(out, "buy {item}"),
            Self::Sell(item) => write!(out, "sell {item}"),
            Self::Make(item) => write!(out, "make {item}"),
            Self::Choose(number) => write!(out, "choose {number}"),
            Self::Step(direction) => out.write_str(direction.name()),
            Self::Undo => out.write_str("undo"),
            Self::Stun => out.write_str("stun"),
            Self::Restart => out.write_str("restart"),
            Self::Leave => out.write_str("leave"),
            Self::Use(weapon, at) => write!(out, "use {weapon} {}", Typed(*at)),
            Self::Mend => out.write_str("mend"),
            Self::End => out.write_str("end"),
            Self::Go(to) => write!(out, "go {}", Typed(*to)),
            Self::UnlockTools => out.write_str("whatcanido"),
            Self::God(tool) => write!(out, "god {tool}"),
        }
    }
}

impl fmt::Display for GodTool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Energy(amount) => write!(out, "energy {amount}"),
            Self::Hull(amount) => write!(out, "hull {amount}"),
            Self::Days(days) => write!(out, "days {days}"),
            Self::Probes(count) => write!(out, "probes {count}"),
            Self::Reveal => out.write_str("reveal"),
            Self::Goto(to) => write!(out, "goto {} {}", Typed(to.quadrant), Typed(to.sector)),
            Self::Spawn(kind, at) => write!(out, "spawn {kind} {}", Typed(*at)),
            Self::Smite => out.write_str("smite"),
            Self::Break(system, turns) => write!(out, "break {} {turns}", system.id()),
            Self::Repair => out.write_str("repair"),
        }
    }
}
