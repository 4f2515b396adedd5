//! Reading a typed line. Letter case, spaces, commas and brackets do not matter.

use super::site::Aid;
use super::{Argument, Form, Idiom, Verb};
use crate::model::{Coord, Days, Energy, GodTool, Hull, Order, Place, Refusal, System};
use crate::rules::{ClassicView, Price, View};
use crate::text::{clean_line, excerpt, near_miss, normal_id};

pub const LONGEST_LINE: usize = 1000;

/// What a typed line turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Blank,
    Order(Order),
    /// An order that still lacks an argument.
    Unfinished(Draft),
    Quote(Order),
    Help(String),
    Options(String),
    Aid(Aid),
    Idiom(Idiom),
}

/// A command and the numbers typed for it so far. Coordinates among them are in range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub form: &'static Form,
    pub numbers: Vec<i32>,
}

impl Line {
    /// On a run's chart a jump needs no sector, so `j QX QY` is a whole order there. An idiom
    /// becomes what it means, unless it is refused.
    pub fn completed(self, view: View) -> Self {
        match &self {
            Self::Idiom(idiom) => idiom.meaning(view).unwrap_or(self),
            Self::Unfinished(draft) if draft.form.verb == Verb::Jump && view.run().is_some() => {
                draft.coord(0).map_or(self, |to| Self::Order(Order::Go(to)))
            }
            _ => self,
        }
    }
}

/// As it would be typed.
impl std::fmt::Display for Draft {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.form.key())?;
        self.numbers.iter().try_for_each(|number| write!(out, " {number}"))
    }
}

impl Draft {
    /// The argument that the next number belongs to.
    pub fn awaited(&self) -> Option<Argument> {
        self.argument_at(self.numbers.len())
    }

    fn argument_at(&self, index: usize) -> Option<Argument> {
        let arguments = self.form.arguments.iter();
        arguments.flat_map(|&argument| std::iter::repeat_n(argument, argument.width())).nth(index)
    }

    /// The first, second, ... pair of numbers.
    pub fn coord(&self, pair: usize) -> Option<Coord> {
        let &[x, y] = self.numbers.get(2 * pair..2 * pair + 2)? else { return None };
        Coord::new(x.try_into().ok()?, y.try_into().ok()?)
    }

    /// The refusal for where nobody can be asked for the rest.
    pub fn refusal(&self) -> Refusal {
        let needed = self.form.arguments[..self.form.needed.max(1)].iter();
        let needs: Vec<&str> = needed.map(|argument| argument.description()).collect();
        let Form { label, example, .. } = self.form;
        Refusal::Unreadable(format!("{label} needs {}, as in: {example}", needs.join(" and ")))
    }

    /// Why no way of finishing this order would be accepted, if that is so.
    pub fn obstacle(&self, view: View) -> Option<Refusal> {
        match (view.classic(), self.form.verb) {
            (Some(classic), _) => self.obstacle_in_galaxy(classic),
            (None, Verb::Thrust | Verb::Fire) if view.battle().is_some() => None,
            (None, _) => {
                let open = view.run().and_then(|run| run.destinations().first());
                self.obstacle_from(open.unwrap_or(Coord::ORIGIN), |order| view.price(order))
            }
        }
    }

    pub fn obstacle_in_galaxy(&self, view: ClassicView) -> Option<Refusal> {
        self.obstacle_from(view.ship.place.sector, |order| view.price(order))
    }

    /// Tries the order with `at` for the place that is still missing.
    fn obstacle_from(
        &self,
        at: Coord,
        price: impl Fn(&Order) -> Result<Price, Refusal>,
    ) -> Option<Refusal> {
        let origin = Coord::ORIGIN;
        let item = String::new();
        let trial = match self.form.verb {
            Verb::Jump => {
                let quadrant = self.coord(0).unwrap_or(origin);
                Order::Jump(Place { quadrant, sector: at })
            }
            Verb::Thrust => Order::Thrust(at),
            Verb::Fire => Order::Fire(at, None),
            Verb::Shields => Order::Shields(Energy(0)),
            Verb::Probe => Order::Probe(origin),
            Verb::Planet => Order::Salvage { planet: None, crew: false },
            Verb::Go => Order::Go(at),
            Verb::Choose => Order::Choose(0),
            Verb::Buy | Verb::Sell => Order::Shop,
            Verb::Make => Order::Make(item),
            _ => self.order()?,
        };
        let has_quadrant = self.coord(0).is_some();
        price(&trial).err().filter(|refusal| match refusal {
            Refusal::OwnQuadrant(_) => has_quadrant,
            Refusal::TooCostly { .. } => has_quadrant || self.form.verb != Verb::Jump,
            Refusal::NoEnemyAt { nearest, .. } => nearest.is_none(),
            Refusal::OwnSector | Refusal::Taken { .. } => false,
            Refusal::NoSuchChoice { .. } | Refusal::NotHeld { .. } => false,
            _ => true,
        })
    }

    pub(super) fn number(&self, index: usize) -> Option<i32> {
        self.numbers.get(index).copied()
    }

    fn order(&self) -> Option<Order> {
        (self.form.order)(self)
    }
}

fn unreadable<T>(why: String) -> Result<T, Refusal> {
    Err(Refusal::Unreadable(why))
}

pub fn parse(typed: &str) -> Result<Line, Refusal> {
    if typed.len() > LONGEST_LINE && typed.chars().count() > LONGEST_LINE {
        return unreadable("That line is too long: the limit is 1,000 characters.".into());
    }
    let line = clean_line(typed).to_lowercase();
    // Brackets mean something among moves.
    let (word, rest) = first_word(line.trim());
    if let Some(aid) = Form::named(word).and_then(|form| Aid::read(form.verb, rest)) {
        return aid.map(Line::Aid);
    }
    let line = line.replace([',', '(', ')', '[', ']', '{', '}', '\u{FEFF}'], " ");
    let Some(asked) = line.trim().strip_prefix('?') else { return parse_order(line.trim()) };
    match parse_order(asked.trim())? {
        Line::Blank => Ok(Line::Help(String::new())),
        Line::Order(Order::God(_) | Order::UnlockTools) => Err(Refusal::BadCommand),
        Line::Order(order) => Ok(Line::Quote(order)),
        Line::Unfinished(draft) => Err(draft.refusal()),
        Line::Idiom(_) => unreadable("That word names no one order. Try: ? j 2 3 0 5".into()),
        _ => unreadable("That is no order, and costs nothing. Try: ? j 2 3 0 5".into()),
    }
}

/// The command and numbers of a line as far as they go, for prompts that follow the typing.
pub fn draft(typed: &str) -> Option<Draft> {
    let line = typed.to_lowercase().replace([',', '(', ')', '[', ']', '{', '}', '?'], " ");
    let (word, rest) = first_word(line.trim());
    read_numbers(Form::named(word)?, &rest.replacen("crew", " ", 1)).ok()
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) =
        line.split_at(line.find(|letter: char| !letter.is_alphabetic()).unwrap_or(line.len()));
    (word, rest.trim())
}

fn parse_order(line: &str) -> Result<Line, Refusal> {
    let (word, rest) = first_word(line);
    if let Some(idiom) = Idiom::read(word, rest) {
        return Ok(Line::Idiom(idiom));
    }
    let Some(form) = Form::named(word) else {
        return match word {
            "" if rest.is_empty() => Ok(Line::Blank),
            "whatcanido" if rest.is_empty() => Ok(Line::Order(Order::UnlockTools)),
            "share" => unreadable("There is a card to share once the game is over.".into()),
            "god" => {
                god_tool(rest).map(|tool| Line::Order(Order::God(tool))).ok_or(Refusal::BadCommand)
            }
            _ => match near_miss(word, Form::every_word().filter(|known| known.len() > 2)) {
                Some(near) => {
                    unreadable(format!("Bad command. Did you mean {near}? Enter h for the list."))
                }
                None => Err(Refusal::BadCommand),
            },
        };
    };
    if let Some(shot) = shot(word, rest) {
        return shot.map(Line::Order);
    }
    let item = normal_id(rest);
    let order = match form.verb {
        Verb::Help => return Ok(Line::Help(rest.into())),
        Verb::Options => return Ok(Line::Options(rest.into())),
        Verb::Buy | Verb::Sell | Verb::Make if item.is_empty() => {
            return Ok(Line::Unfinished(Draft { form, numbers: Vec::new() }));
        }
        Verb::Buy => Order::Buy(item),
        Verb::Sell => Order::Sell(item),
        Verb::Make => Order::Make(item),
        _ => {
            let crew = form.verb == Verb::Planet && rest.contains("crew");
            let draft = read_numbers(form, &rest.replacen("crew", " ", crew.into()))?;
            match draft.order() {
                Some(Order::Salvage { planet, .. }) => Order::Salvage { planet, crew },
                Some(order) => order,
                None => return Ok(Line::Unfinished(draft)),
            }
        }
    };
    Ok(Line::Order(order))
}

/// `use WEAPON X Y`. Without the sector, `use` is another word for `make`.
fn shot(word: &str, rest: &str) -> Option<Result<Order, Refusal>> {
    let words: Vec<&str> = rest.split_whitespace().filter(|_| word == "use").collect();
    let [weapon @ .., x, y] = words.as_slice() else { return None };
    let is_shot = !weapon.is_empty() && whole_number(x).and(whole_number(y)).is_some();
    let sector = is_shot.then(|| read_numbers(Verb::Thrust.form(), &format!("{x} {y}")))?;
    sector
        .map(|sector| Some(Order::Use(normal_id(&weapon.join(" ")), sector.coord(0)?)))
        .transpose()
}

/// Too many digits count as the largest number, which the rules then refuse with the real limit.
fn whole_number(word: &str) -> Option<i32> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number
        .then(|| word.parse().unwrap_or(if word.starts_with('-') { i32::MIN } else { i32::MAX }))
}

fn read_numbers(form: &'static Form, text: &str) -> Result<Draft, Refusal> {
    let Form { label, example, .. } = form;
    let mut draft = Draft { form, numbers: Vec::new() };
    for word in text.split_whitespace() {
        let shown = excerpt(word);
        let Some(argument) = draft.awaited() else {
            return unreadable(format!("\"{shown}\" is more than {label} takes. Try: {example}"));
        };
        let Some(number) = whole_number(word) else {
            let wanted = argument.description();
            return unreadable(format!(
                "\"{shown}\" is no whole number. {label} needs {wanted}, as in: {example}"
            ));
        };
        if argument.width() == 2 && !(0..=5).contains(&number) {
            return unreadable(format!(
                "{shown} is out of range: X (the row) and Y (the column) run from 0 to 5."
            ));
        }
        draft.numbers.push(number);
    }
    Ok(draft)
}

fn god_tool(text: &str) -> Option<GodTool> {
    let coord = |x: &str, y: &str| Coord::new(x.parse().ok()?, y.parse().ok()?);
    Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["energy", amount] => GodTool::Energy(Energy(whole_number(amount)?)),
        ["hull", amount] => GodTool::Hull(Hull(whole_number(amount)?)),
        ["days", amount] => GodTool::Days(Days(whole_number(amount)?)),
        ["probes", amount] => GodTool::Probes(whole_number(amount)?),
        ["reveal"] => GodTool::Reveal,
        ["goto", qx, qy, sx, sy] => {
            GodTool::Goto(Place { quadrant: coord(qx, qy)?, sector: coord(sx, sy)? })
        }
        ["spawn", kind, x, y] => GodTool::Spawn(kind.into(), coord(x, y)?),
        ["smite"] => GodTool::Smite,
        ["break", system, turns] => GodTool::Break(
            System::ALL.into_iter().find(|known| known.id() == system)?,
            whole_number(turns)?,
        ),
        ["repair"] => GodTool::Repair,
        _ => return None,
    })
}
