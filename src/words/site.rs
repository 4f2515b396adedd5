//! A site in words, and what can be asked on one besides orders.

use super::Verb;
use crate::content::{Content, Mode};
use crate::model::Refusal;
use crate::site::{Act, Direction, Gait, Liquid, Piece, Tile, Walk, read_lurd};
use crate::text::{capitalised, counted, excerpt};

/// Of any kind of piece, only so many of the nearest are told.
const MOST_TOLD: usize = 12;

/// A line that helps with a site. What it does to the game, it does through ordinary orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aid {
    Redo,
    Look,
    ShowMoves,
    MakeMoves(Vec<Act>),
    Levels,
    /// Counted from 1.
    Level(usize),
}

impl Aid {
    /// `None` for the verb of an order.
    pub(super) fn read(verb: Verb, rest: &str) -> Option<Result<Self, Refusal>> {
        let too_much =
            || format!("\"{}\" is more than {} takes.", excerpt(rest), verb.form().label);
        let aid = match (verb, rest.is_empty()) {
            (Verb::Redo, true) => Ok(Self::Redo),
            (Verb::Look, true) => Ok(Self::Look),
            (Verb::Redo | Verb::Look, false) => Err(too_much()),
            (Verb::Lurd, true) => Ok(Self::ShowMoves),
            (Verb::Lurd, false) => read_lurd(rest).map(Self::MakeMoves),
            (Verb::Levels, true) => Ok(Self::Levels),
            (Verb::Levels, false) => rest
                .parse()
                .map(Self::Level)
                .map_err(|_| format!("\"{}\" is no level's number. Try: level 2", excerpt(rest))),
            _ => return None,
        };
        Some(aid.map_err(Refusal::Unreadable))
    }

    /// What Enter would do.
    pub fn preview(&self) -> String {
        match self {
            Self::Redo => "Make the move that was undone.".into(),
            Self::Look => "Say where everything on the site is.".into(),
            Self::ShowMoves => {
                "Show the moves so far. Add some, as in lurd rrUl, to make them.".into()
            }
            Self::MakeMoves(acts) => format!("Make {}.", counted(acts.len(), "move")),
            Self::Levels => "Choose among the levels of this file.".into(),
            Self::Level(number) => format!("Go to level {number}."),
        }
    }
}

/// Such as "33 moves, 8 pushes".
pub fn effort(moves: u32, pushes: u32) -> String {
    format!("{}, {pushes} {}", counted(moves, "move"), if pushes == 1 { "push" } else { "pushes" })
}

/// Such as "Level 44 of 155", for a lone site from a file that has several.
pub fn level_of(content: &Content) -> Option<String> {
    let Mode::Site(level) = content.mode else { return None };
    (content.level_count > 1).then(|| format!("Level {level} of {}", content.level_count))
}

/// A sentence on each kind of terrain in sight, each after a space.
pub fn terrain_rules(walk: &Walk) -> String {
    let rule = |piece: Piece| {
        Some(match piece {
            Piece::IceFloor => "You slide across ice.",
            Piece::Ice | Piece::PlacedIce => "A block of ice slides until it is stopped.",
            Piece::Current(_) => "Currents carry you and blocks.",
            Piece::Liquid(Liquid::Water) => "You can swim, but not push from water.",
            Piece::Liquid(Liquid::Lava) => "A block pushed into lava bridges it.",
            Piece::LowGround => "Low ground floods.",
            Piece::Charge => "A charge breaks a cracked wall.",
            Piece::Gate | Piece::OpenGate => "Gates are open while every switch holds a block.",
            Piece::Walker(Gait::Skeleton) => "Keep clear of skeletons, which walk up and down.",
            Piece::Walker(Gait::Rogue) => "Keep clear of rogues, who walk left and right.",
            Piece::Walker(Gait::Mage) => "Keep clear of mages, who come straight for you.",
            _ => return None,
        })
    };
    let mut told = String::new();
    for rule in walk.site().tiles().flat_map(|tile| walk.pieces_at(tile)).filter_map(rule) {
        if !told.contains(rule) {
            told.extend([" ", rule]);
        }
    }
    told
}

/// A warning, once the targets can no longer all be covered.
pub fn stuck(walk: &Walk) -> Option<String> {
    let stone =
        nearest_first(walk, walk.stuck_stones()).into_iter().find(|&tile| walk.has_seen(tile))?;
    Some(format!("The stone {} is stuck for good. Undo, or restart.", bearing(walk, stone)))
}

/// What is on each of the four tiles beside the player.
pub fn neighbours(walk: &Walk) -> String {
    let told = Direction::ALL.map(|way| {
        let tile = walk.player().towards(way);
        let top = walk.pieces_at(tile).pop().filter(|_| walk.has_seen(tile));
        format!("{}: {}.", capitalised(way.name()), top.map_or("nothing".into(), Piece::name))
    });
    told.join(" ")
}

/// A line for each kind of thing, saying where each is from the player.
pub fn things(walk: &Walk) -> Vec<String> {
    let mut kinds: Vec<(String, Vec<Tile>)> = Vec::new();
    let mut note = |name: String, tile| match kinds.iter_mut().find(|(known, _)| *known == name) {
        Some((_, tiles)) => tiles.push(tile),
        None => kinds.push((name, vec![tile])),
    };
    for tile in walk.site().tiles().filter(|&tile| walk.has_seen(tile)) {
        let pieces = walk.pieces_at(tile);
        let is_covered =
            pieces.iter().any(|it| matches!(it, Piece::PlacedStone | Piece::PlacedIce));
        let matters = |piece: &Piece| match piece {
            Piece::Floor | Piece::Moss | Piece::Rubble | Piece::Player => false,
            Piece::Target => !is_covered,
            _ => !piece.blocks(),
        };
        pieces.iter().copied().filter(matters).for_each(|piece| note(piece.name(), tile));
        if let Some(liquid) = walk.rising_at(tile) {
            note(format!("{} next move", Piece::Liquid(liquid).name()), tile);
        }
    }
    for sentry in walk.sentries().into_iter().filter(|sentry| walk.has_seen(sentry.tile)) {
        note("sentry next move".into(), sentry.next);
    }
    let line = |(name, tiles): (String, Vec<Tile>)| {
        let tiles = nearest_first(walk, tiles);
        let mut places: Vec<String> =
            tiles.iter().take(MOST_TOLD).map(|&tile| bearing(walk, tile)).collect();
        places
            .extend((tiles.len() > MOST_TOLD).then(|| format!("{} more", tiles.len() - MOST_TOLD)));
        format!("{}: {}.", capitalised(&name), places.join("; "))
    };
    kinds.into_iter().map(line).collect()
}

/// A line for each row, saying which of its columns are not walled up.
pub fn floor_plan(walk: &Walk) -> Vec<String> {
    let site = walk.site();
    let is_open = |tile: Tile| {
        let pieces = walk.pieces_at(tile);
        walk.has_seen(tile) && !pieces.is_empty() && !pieces.iter().any(|piece| piece.blocks())
    };
    let line = |row: u16| {
        let columns: Vec<u16> =
            (0..site.width).filter(|&column| is_open(Tile { column, row })).collect();
        let span = |run: &[u16]| match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].to_string(),
        };
        let spans: Vec<String> = columns.chunk_by(|a, b| a + 1 == *b).map(span).collect();
        (!spans.is_empty()).then(|| format!("Row {row} is open at columns {}.", spans.join(", ")))
    };
    (0..site.height).filter_map(line).collect()
}

fn nearest_first(walk: &Walk, mut tiles: Vec<Tile>) -> Vec<Tile> {
    let player = walk.player();
    tiles.sort_by_key(|tile| tile.row.abs_diff(player.row) + tile.column.abs_diff(player.column));
    tiles
}

/// Such as "2 right 1 up".
fn bearing(walk: &Walk, tile: Tile) -> String {
    let player = walk.player();
    let leg = |from: u16, to: u16, [less, more]: [Direction; 2]| {
        let way = if to < from { less } else { more };
        (from != to).then(|| format!("{} {}", from.abs_diff(to), way.name()))
    };
    let across = leg(player.column, tile.column, [Direction::Left, Direction::Right]);
    let along = leg(player.row, tile.row, [Direction::Up, Direction::Down]);
    let legs: Vec<String> = across.into_iter().chain(along).collect();
    if legs.is_empty() { "here".into() } else { legs.join(" ") }
}
