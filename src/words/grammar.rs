//! The one table of commands, which the parser, the menu, the prompts and the help all read.

use crate::model::System;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Jump,
    Thrust,
    Fire,
    Nuke,
    Shields,
    ShortScan,
    LongScan,
    Probe,
    Planet,
    Damage,
    Wait,
    Options,
    Help,
    Quit,
    Hint,
    Mission,
    Shop,
    Cargo,
    Buy,
    Sell,
    Make,
    Next,
    Retry,
    Choose,
    Up,
    Down,
    Left,
    Right,
    Undo,
    Restart,
    Leave,
}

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

#[derive(Debug, PartialEq, Eq)]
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
}

const fn bare(verb: Verb, words: &'static [&'static str], label: &'static str) -> Form {
    Form { verb, words, label, system: None, arguments: &[], needed: 0, example: words[0] }
}

impl Form {
    const fn using(self, system: System) -> Self {
        Self { system: Some(system), ..self }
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

    pub fn every_word() -> impl Iterator<Item = &'static str> {
        FORMS.iter().flat_map(|form| form.words).copied()
    }
}

/// In the order of [`Verb`].
static FORMS: [Form; 31] =
    {
        use Argument::*;
        [
            bare(Verb::Jump, &["j", "jump", "hypernav"], "HyperNav")
                .using(System::Hypernav)
                .taking(&[Quadrant, Sector], 2, "j 2 3 0 5"),
            bare(Verb::Thrust, &["t", "thrust", "thruster", "move"], "Thruster")
                .using(System::Thrusters)
                .taking(&[Sector], 1, "t 1 4"),
            bare(Verb::Fire, &["f", "fire"], "Fire").using(System::Weapons).taking(
                &[Sector, Energy],
                1,
                "f 2 3 120",
            ),
            bare(Verb::Nuke, &["x", "nuke"], "Nuke").using(System::Nuke),
            bare(Verb::Shields, &["s", "shields", "shield"], "Shields")
                .using(System::Shields)
                .taking(&[Level], 1, "s 300"),
            bare(Verb::ShortScan, &["r", "srs"], "Sensor").using(System::Srs),
            bare(Verb::LongScan, &["l", "lrs", "scan", "chart"], "Long scan").using(System::Lrs),
            bare(Verb::Probe, &["a", "probe"], "Probe").using(System::Probe).taking(
                &[Quadrant],
                1,
                "a 4 1",
            ),
            bare(Verb::Planet, &["p", "planet", "salvage"], "Planet")
                .using(System::Transporter)
                .taking(&[Sector], 0, "p 2 2"),
            bare(Verb::Damage, &["d", "damage"], "Damage"),
            bare(Verb::Wait, &["w", "wait"], "Wait").taking(&[Turns], 0, "w 3"),
            bare(Verb::Options, &["o", "options"], "Options"),
            bare(Verb::Help, &["h", "help"], "Help"),
            bare(Verb::Quit, &["q", "quit"], "Quit"),
            bare(Verb::Hint, &["hint"], "Hint"),
            bare(Verb::Mission, &["mission", "status"], "Mission"),
            bare(Verb::Shop, &["shop"], "Shop"),
            bare(Verb::Cargo, &["cargo", "inventory"], "Cargo"),
            bare(Verb::Buy, &["buy"], "Buy").taking(&[Item], 1, "buy probe"),
            bare(Verb::Sell, &["sell"], "Sell").taking(&[Item], 1, "sell glow_ore"),
            bare(Verb::Make, &["make", "use"], "Make").taking(&[Item], 1, "make glow_ore"),
            bare(Verb::Next, &["next"], "Next"),
            bare(Verb::Retry, &["retry"], "Retry"),
            bare(Verb::Choose, &["choose"], "Choose").taking(&[Choice], 1, "choose 1"),
            bare(Verb::Up, &["up"], "Up"),
            bare(Verb::Down, &["down"], "Down"),
            bare(Verb::Left, &["left"], "Left"),
            bare(Verb::Right, &["right"], "Right"),
            bare(Verb::Undo, &["undo"], "Undo"),
            bare(Verb::Restart, &["restart"], "Restart"),
            bare(Verb::Leave, &["leave"], "Leave"),
        ]
    };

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
    fn the_table_is_in_verb_order_and_agrees_with_the_rules() {
        for form in &FORMS {
            assert_eq!(form.verb.form(), form);
            match parse(form.example).unwrap() {
                Line::Order(command) => assert_eq!(command.system(), form.system),
                _ => assert!(matches!(form.verb, Verb::Options | Verb::Help)),
            }
        }
    }
}
