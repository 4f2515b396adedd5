//! The one table of commands, which the parser, the menu, the prompts and the help all read.

use super::Draft;
use crate::model::{Energy, Order, Place, System};
use crate::site::Direction;

/// Something that is typed after a command's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Quadrant,
    Sector,
    Energy,
    Level,
    Turns,
    Choice,
    Item,
}

/// How one command is typed and shown, and which order it gives.
#[derive(Debug)]
pub struct Form {
    pub verb: Verb,
    /// The shortest way to type it comes first, then its name.
    pub words: &'static [&'static str],
    pub label: &'static str,
    pub system: Option<System>,
    pub arguments: &'static [Argument],
    /// How many of the arguments must be given.
    pub needed: usize,
    pub example: &'static str,
    /// `None` while numbers are missing, and for the commands that take words.
    pub(super) order: fn(&Draft) -> Option<Order>,
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        self.verb == other.verb
    }
}

impl Eq for Form {}

const fn bare(verb: Verb, words: &'static [&'static str], label: &'static str) -> Form {
    Form {
        verb,
        words,
        label,
        system: None,
        arguments: &[],
        needed: 0,
        example: words[0],
        order: |_| None,
    }
}

impl Form {
    const fn using(self, system: System) -> Self {
        Self { system: Some(system), ..self }
    }

    const fn giving(self, order: fn(&Draft) -> Option<Order>) -> Self {
        Self { order, ..self }
    }

    const fn taking(
        self,
        arguments: &'static [Argument],
        needed: usize,
        example: &'static str,
    ) -> Self {
        Self { arguments, needed, example, ..self }
    }

    pub fn key(&self) -> &'static str {
        self.words[0]
    }

    pub fn named(word: &str) -> Option<&'static Self> {
        FORMS.iter().find(|form| form.words.contains(&word))
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        FORMS.iter()
    }

    pub fn every_word() -> impl Iterator<Item = &'static str> {
        FORMS.iter().flat_map(|form| form.words).copied()
    }
}

/// Makes [`Verb`] and its table from one list, so that neither can lack a row of the other.
macro_rules! commands {
    ($($verb:ident => form($words:expr, $label:expr) $(.$step:ident($($with:expr),*))*,)*) => {
        /// A command by name, without its arguments.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($verb),* }

        static FORMS: &[Form] = {
            use Order::*;
            &[$(bare(Verb::$verb, $words, $label) $(.$step($($with),*))*),*]
        };
    };
}

commands! {
    Jump => form(&["j", "jump", "hypernav", "warp", "nav"], "HyperNav")
        .using(System::Hypernav)
        .taking(&[Argument::Quadrant, Argument::Sector], 2, "j 2 3 0 5")
        .giving(|typed| {
            Some(Jump(Place { quadrant: typed.coord(0)?, sector: typed.coord(1)? }))
        }),
    Thrust => form(&["t", "thrust", "thruster", "move", "impulse"], "Thruster")
        .using(System::Thrusters)
        .taking(&[Argument::Sector], 1, "t 1 4")
        .giving(|typed| Some(Thrust(typed.coord(0)?))),
    Fire => form(&["f", "fire", "phasers", "phaser"], "Fire")
        .using(System::Weapons)
        .taking(&[Argument::Sector, Argument::Energy], 1, "f 2 3 120")
        .giving(|typed| Some(Fire(typed.coord(0)?, typed.number(2).map(Energy)))),
    Nuke => form(&["x", "nuke"], "Nuke").using(System::Nuke).giving(|_| Some(Nuke)),
    Shields => form(&["s", "shields", "shield"], "Shields")
        .using(System::Shields)
        .taking(&[Argument::Level], 1, "s 300")
        .giving(|typed| Some(Shields(Energy(typed.number(0)?)))),
    ShortScan => form(&["r", "srs"], "Sensor").using(System::Srs).giving(|_| Some(ShortScan)),
    LongScan => form(&["l", "lrs", "scan", "chart"], "Long scan")
        .using(System::Lrs)
        .giving(|_| Some(LongScan)),
    Probe => form(&["a", "probe"], "Probe")
        .using(System::Probe)
        .taking(&[Argument::Quadrant], 1, "a 4 1")
        .giving(|typed| Some(Probe(typed.coord(0)?))),
    Planet => form(&["p", "planet", "salvage"], "Planet")
        .using(System::Transporter)
        .taking(&[Argument::Sector], 0, "p 2 2")
        .giving(|typed| (typed.numbers.len() != 1)
            .then(|| Salvage { planet: typed.coord(0), crew: false })),
    Damage => form(&["d", "damage"], "Damage").giving(|_| Some(DamageReport)),
    Wait => form(&["w", "wait"], "Wait")
        .taking(&[Argument::Turns], 0, "w 3")
        .giving(|typed| Some(Wait(typed.number(0).unwrap_or(1)))),
    Options => form(&["o", "options"], "Options"),
    Help => form(&["h", "help"], "Help"),
    Quit => form(&["q", "quit"], "Quit").giving(|_| Some(Quit)),
    Hint => form(&["hint"], "Hint").giving(|_| Some(Hint)),
    Answer => form(&["answer", "giveup"], "Answer").giving(|_| Some(Answer)),
    Mission => form(&["mission", "status"], "Mission").giving(|_| Some(Mission)),
    Shop => form(&["shop"], "Shop").giving(|_| Some(Shop)),
    Cargo => form(&["cargo", "inventory"], "Cargo").giving(|_| Some(Cargo)),
    Buy => form(&["buy"], "Buy").taking(&[Argument::Item], 1, "buy probe"),
    Sell => form(&["sell"], "Sell").taking(&[Argument::Item], 1, "sell glow_ore"),
    Make => form(&["make", "use"], "Make").taking(&[Argument::Item], 1, "make glow_ore"),
    Next => form(&["next"], "Next").giving(|_| Some(Next)),
    Retry => form(&["retry"], "Retry").giving(|_| Some(Retry)),
    Choose => form(&["choose"], "Choose")
        .taking(&[Argument::Choice], 1, "choose 1")
        .giving(|typed| Some(Choose(typed.number(0)?))),
    Up => form(&["up"], "Up").giving(|_| Some(Step(Direction::Up))),
    Down => form(&["down"], "Down").giving(|_| Some(Step(Direction::Down))),
    Left => form(&["left"], "Left").giving(|_| Some(Step(Direction::Left))),
    Right => form(&["right"], "Right").giving(|_| Some(Step(Direction::Right))),
    Undo => form(&["undo", "u"], "Undo").giving(|_| Some(Undo)),
    Stun => form(&["stun"], "Stun").giving(|_| Some(Stun)),
    Restart => form(&["restart"], "Restart").giving(|_| Some(Restart)),
    End => form(&["end", "e"], "End round").giving(|_| Some(End)),
    Mend => form(&["mend", "repair"], "Mend").giving(|_| Some(Mend)),
    Go => form(&["go", "g"], "Go")
        .taking(&[Argument::Quadrant], 1, "go 2 1")
        .giving(|typed| Some(Go(typed.coord(0)?))),
    Redo => form(&["redo"], "Redo"),
    Look => form(&["look"], "Look"),
    Lurd => form(&["lurd"], "LURD"),
    Levels => form(&["levels", "level"], "Levels"),
    Leave => form(&["leave"], "Leave").giving(|_| Some(Leave)),
}

impl Verb {
    pub fn form(self) -> &'static Form {
        &FORMS[self as usize]
    }
}

impl Argument {
    /// How many numbers it is typed as.
    pub fn width(self) -> usize {
        if matches!(self, Self::Quadrant | Self::Sector) { 2 } else { 1 }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Quadrant => "a quadrant X Y",
            Self::Sector => "a sector X Y",
            Self::Energy => "the energy to fire",
            Self::Level => "a shield level",
            Self::Turns => "a number of turns",
            Self::Choice => "the number of a choice",
            Self::Item => "the name of an item",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Line, parse};

    #[test]
    fn every_example_is_an_order_that_agrees_with_the_rules_and_reads_back() {
        for form in FORMS {
            match parse(form.example).unwrap() {
                Line::Order(order) => {
                    assert_eq!(order.system(), form.system);
                    assert!(form.system.is_none_or(|system| system.name() == form.label));
                    assert_eq!(parse(&order.to_string()), Ok(Line::Order(order)));
                }
                Line::Aid(_) => {}
                _ => assert!(matches!(form.verb, Verb::Options | Verb::Help)),
            }
        }
    }
}
