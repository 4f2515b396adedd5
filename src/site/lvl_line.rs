//! One line of a `.lvl` file, however a spreadsheet or an editor spelled it.

use super::{Colour, Direction, Duty, Gait, Liquid, Loot, Piece};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const LONGEST_WORD: usize = 40;

/// What the first field of an entry names.
#[derive(Clone, Copy)]
pub(super) enum Type {
    Piece(Piece),
    /// A gate in a file that has a switch, and the red door in any other.
    Door,
    /// The next corner of the latest sentry's path.
    Patrol,
}

/// A number as it was written, kept so that a problem can quote it.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub written: &'a str,
    /// `None` for a fraction. Saturates, so that a huge number is just past the limit.
    pub whole: Option<i64>,
}

/// What one line of the file turns out to be.
pub(super) enum Line<'a> {
    /// Blank, a comment, a header row or a `sep=` hint.
    Nothing,
    Size([Number<'a>; 2]),
    Entry(Type, [Number<'a>; 2]),
    /// Two numbers after something that is no type.
    UnknownType(&'a str),
    /// A type without two numbers after it.
    Incomplete,
    Text,
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a str) -> Self {
        let content = line.trim_matches(is_padding);
        if content.is_empty() || is_remark(content) {
            return Self::Nothing;
        }
        let data = line.split('#').next().unwrap_or(line);
        let data = data.split_once("//").map_or(data, |(data, _)| data).trim();
        // A leading semicolon is an empty first column only where semicolons separate the rest.
        if data.starts_with(';') {
            return match Self::from_fields(data.split(';')) {
                line @ (Self::Entry(..) | Self::Size(_) | Self::UnknownType(_)) => line,
                _ => Self::Nothing,
            };
        }
        let data = without_outer_quotes(data);
        let mut best = Self::Text;
        for separator in SEPARATORS.into_iter().filter(|&separator| data.contains(separator)) {
            best = best.or_better(Self::from_fields(split_outside_quotes(data, separator)));
        }
        match best {
            Self::Entry(..) => best,
            // An extra column must not slide into the place of an empty cell.
            Self::Incomplete if content.contains(",,") || content.contains(";;") => best,
            _ => best.or_better(Self::from_words(data)),
        }
    }

    fn or_better(self, other: Self) -> Self {
        let rank = |line: &Self| match line {
            Self::Text => 0,
            Self::Nothing => 1,
            Self::Incomplete => 2,
            Self::UnknownType(_) => 3,
            Self::Size(_) => 4,
            Self::Entry(..) => 5,
        };
        if rank(&other) > rank(&self) { other } else { self }
    }

    fn from_fields(fields: impl Iterator<Item = &'a str>) -> Self {
        let mut fields = fields.map(unquote).skip_while(|field| field.is_empty());
        let [first, second, third, fourth] = [(); 4].map(|()| fields.next().unwrap_or_default());
        if let Some(size) = pair(first, second) {
            return Self::Size(size);
        }
        // A data frame saves a row number in front.
        let (name, place) = match Number::parse(first) {
            Some(_) => (second, pair(third, fourth)),
            None => (first, pair(second, third)),
        };
        match (Type::named(name), place) {
            (Some(kind), Some(place)) => Self::Entry(kind, place),
            (None, Some(_)) => Self::UnknownType(name),
            _ if is_header(first, second) => Self::Nothing,
            (Some(kind), None) => kind.without_place(),
            (None, None) => Self::Text,
        }
    }

    /// Reads fields set apart by spaces or by mixed separators.
    fn from_words(data: &'a str) -> Self {
        let data = data.trim_matches(is_padding);
        let Some(digit) = data.find(|letter: char| letter.is_ascii_digit()) else {
            return Self::Text;
        };
        let name = data[..digit].trim_end_matches(['-', '+', '−']);
        let mut words = data[name.len()..].split(is_padding).filter(|word| !word.is_empty());
        let [x, y] = [(); 2].map(|()| words.next().unwrap_or_default());
        let stands_apart = name.ends_with(is_padding) || name.ends_with(':');
        let name = name.trim_end_matches(is_padding).trim_end_matches(':');
        let crossed = || x.split_once(['x', 'X', '×']).and_then(|(x, y)| pair(x, y));
        match (Type::named(name), pair(x, y)) {
            (_, size) if name.is_empty() => size.or_else(crossed).map_or(Self::Text, Self::Size),
            _ if !stands_apart => Self::Text,
            (Some(kind), Some(place)) => Self::Entry(kind, place),
            (Some(kind), None) => kind.without_place(),
            (None, Some(_)) if !data.contains(SEPARATORS) => Self::UnknownType(name),
            (None, _) => Self::Text,
        }
    }
}

/// A spreadsheet quotes a whole line that it took for one cell.
fn without_outer_quotes(data: &str) -> &str {
    let inner =
        data.strip_prefix('"').and_then(|rest| rest.trim_end_matches(SEPARATORS).strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(data)
}

fn split_outside_quotes(data: &str, separator: char) -> impl Iterator<Item = &str> {
    let are_paired = data.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    data.split(move |letter| {
        is_quoted ^= are_paired && letter == '"';
        letter == separator && !is_quoted
    })
}

fn is_padding(letter: char) -> bool {
    is_blank(letter) || SEPARATORS.contains(&letter) || QUOTES.contains(&letter)
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

fn unquote(field: &str) -> &str {
    field.trim_matches(|letter| is_blank(letter) || letter == '=' || QUOTES.contains(&letter))
}

fn is_remark(content: &str) -> bool {
    content.starts_with('#')
        || content.starts_with("//")
        || content.starts_with("```")
        || content.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
}

fn is_header(first: &str, second: &str) -> bool {
    let among =
        |field: &str, names: &[&str]| names.iter().any(|name| field.eq_ignore_ascii_case(name));
    among(second, &["x", "column", "col", "height", "h"])
        || (among(first, &["type", "width", "column1"]) && !second.is_empty())
}

fn pair<'a>(first: &'a str, second: &'a str) -> Option<[Number<'a>; 2]> {
    Some([Number::parse(first)?, Number::parse(second)?])
}

impl<'a> Number<'a> {
    fn parse(written: &'a str) -> Option<Self> {
        if let Ok(whole) = written.parse() {
            return Some(Self { written, whole: Some(whole) });
        }
        let numeric = |letter: char| letter.is_ascii_digit() || "+-−.,eE".contains(letter);
        if written.is_empty() || !written.chars().all(numeric) {
            return None;
        }
        let value: f64 = written.replace(',', ".").replace('−', "-").parse().ok()?;
        Some(Self { written, whole: (value.floor() == value).then_some(value as i64) })
    }
}

impl Type {
    pub fn names() -> Vec<&'static str> {
        Piece::PLACEABLE.iter().map(|piece| piece.sprite()).chain(["patrol"]).collect()
    }

    /// Stored files may be titled "Ice" or "Lava 2", so terrain and walkers need both numbers to
    /// be told from prose.
    fn without_place(self) -> Line<'static> {
        let is_prose = |piece| {
            Piece::PLACEABLE.iter().skip_while(|&&it| it != Piece::Ice).any(|&it| it == piece)
        };
        match self {
            Self::Piece(piece) if is_prose(piece) => Line::Text,
            Self::Piece(_) | Self::Door | Self::Patrol => Line::Incomplete,
        }
    }

    /// Letter case and the kind of word break, if any, do not matter.
    fn named(name: &str) -> Option<Self> {
        if name.is_empty() || name.len() > LONGEST_WORD {
            return None;
        }
        let mut name = name.to_ascii_lowercase();
        name.retain(|letter| !is_blank(letter) && !matches!(letter, '_' | '-'));
        let piece = match name.as_str() {
            "patrol" | "path" | "waypoint" | "route" => return Some(Self::Patrol),
            "floor" | "ground" => Piece::Floor,
            "wall" | "brick" => Piece::Wall,
            "wallmetal" | "metalwall" | "metal" => Piece::MetalWall,
            "wallrock" | "rockwall" => Piece::RockWall,
            "stone" | "box" | "crate" | "boulder" => Piece::Stone,
            "target" | "goal" => Piece::Target,
            "player" | "captain" | "start" | "pusher" => Piece::Player,
            "sentry" | "guard" | "drone" => Piece::Sentry,
            "exit" => Piece::Exit,
            "door" => return Some(Self::Door),
            "doorred" | "reddoor" => Piece::Door(Colour::Red),
            "doorgreen" | "greendoor" => Piece::Door(Colour::Green),
            "doorblue" | "bluedoor" => Piece::Door(Colour::Blue),
            "keyred" | "redkey" | "key" => Piece::Key(Colour::Red),
            "keygreen" | "greenkey" => Piece::Key(Colour::Green),
            "keyblue" | "bluekey" => Piece::Key(Colour::Blue),
            "energy" | "battery" => Piece::Pickup(Loot::Energy),
            "hull" | "repair" => Piece::Pickup(Loot::Hull),
            "credits" | "credit" | "coin" => Piece::Pickup(Loot::Credits),
            "pillar" => Piece::Pillar,
            "crystal" => Piece::Crystal,
            "moss" | "grass" => Piece::Moss,
            "rubble" | "debris" => Piece::Rubble,
            "ice" | "iceblock" => Piece::Ice,
            "charge" | "tnt" => Piece::Charge,
            "wallcracked" | "crackedwall" | "cracked" => Piece::CrackedWall,
            "switch" => Piece::Switch,
            "gate" => Piece::Gate,
            "floorice" | "icefloor" => Piece::IceFloor,
            "currentup" => Piece::Current(Direction::Up),
            "currentdown" => Piece::Current(Direction::Down),
            "currentleft" => Piece::Current(Direction::Left),
            "currentright" => Piece::Current(Direction::Right),
            "water" => Piece::Liquid(Liquid::Water),
            "lava" => Piece::Liquid(Liquid::Lava),
            "groundlow" | "lowground" => Piece::LowGround,
            "skeleton" => Piece::Walker(Gait::Skeleton),
            "rogue" => Piece::Walker(Gait::Rogue),
            "mage" => Piece::Walker(Gait::Mage),
            "hatch" => Piece::Hatch,
            "panelloose" | "loosepanel" => Piece::Panel,
            "cell" => Piece::Cell,
            "patch" => Piece::Patch,
            "recorder" => Piece::Recorder,
            "warden" => Piece::Guard(Duty::Warden),
            "hound" => Piece::Guard(Duty::Hound),
            "turret" => Piece::Guard(Duty::Turret),
            _ => return None,
        };
        Some(Self::Piece(piece))
    }
}
