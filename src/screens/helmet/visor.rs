//! What the helmet writes over the view: the small map, the compass, what is held, and the news.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::tags::is_worth_naming;
use crate::content::Rgb;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, art, width_of, wrap};
use crate::site::{Act, Direction, Gear, Loot, Piece, Tile, Walk};
use crate::text::counted;
use crate::words::{Message, Tone};

const MOST_NEWS: usize = 6;
/// In fewer rows the map would hide too much of the picture, and stands beside it.
const FEWEST_ROWS_FOR_INSET: u16 = 28;
const MOST_MAP_ROWS: u16 = 11;
const SIDE_MAP_WIDTH: u16 = 22;
/// News is cleared from the view once so many moves have been made since.
const NEWS_MOVES: u32 = 4;
/// How far ahead a thing is named.
const NAMING_REACH: usize = 5;

/// Tells new news from old.
#[derive(Default)]
pub struct Ticker {
    latest: Vec<Message>,
    at_move: u32,
}

impl Ticker {
    pub fn fresh(&mut self, news: &[&Message], moves: u32) -> &[Message] {
        if !news.iter().copied().eq(&self.latest) {
            *self = Self { latest: news.iter().copied().cloned().collect(), at_move: moves };
        }
        let is_fresh = moves.checked_sub(self.at_move).is_some_and(|since| since < NEWS_MOVES);
        if is_fresh { &self.latest } else { &[] }
    }
}

/// The picture's place, and the map's if it has one of its own.
pub fn share_out(surface: &Surface, area: Rect) -> (Rect, Option<Rect>) {
    if surface.is_narrow() {
        let picture = Rect { height: area.height - area.height / 3, ..area };
        (picture, Some(Rect { y: picture.bottom(), height: area.height / 3, ..area }))
    } else if area.height < FEWEST_ROWS_FOR_INSET {
        let picture = Rect { width: area.width.saturating_sub(SIDE_MAP_WIDTH), ..area };
        (picture, Some(Rect { x: picture.right(), width: area.width - picture.width, ..area }))
    } else {
        (area, None)
    }
}

pub fn draw(
    surface: &mut Surface,
    area: Rect,
    map: Option<Rect>,
    walk: &Walk,
    facing: Direction,
    news: &[Message],
) {
    let panel = map.unwrap_or_else(|| inset(area, walk));
    draw_map(surface, panel, walk, facing);
    let covered = if map.is_some() { 0 } else { panel.width };
    let mut rows = Rect { width: area.width - covered, ..area }.rows();
    if let Some(row) = rows.next() {
        draw_readings(surface, row, walk);
    }
    for (row, (line, colour)) in rows.zip(bearings(walk, facing, surface.is_touch)) {
        surface.text(row, &format!(" {line} "), on_plate(colour));
    }
    draw_news(surface, area, news);
}

fn on_plate(style: impl Into<Style>) -> Style {
    style.into().bg(colours::SPACE.into())
}

fn draw_readings(surface: &mut Surface, mut row: Rect, walk: &Walk) {
    let mut reading = |label: &str, value: String, colour: Rgb| {
        row = surface.text(row, label, on_plate(colours::DIM));
        row = surface.text(row, &format!("{value} "), on_plate(bold(colour)));
    };
    if let Some(Gear { suit, cells }) = walk.gear() {
        let pips = |count: u16| match count {
            1..=8 => "■".repeat(count.into()),
            _ => count.to_string(),
        };
        reading(" Suit ", pips(suit), if suit <= 2 { colours::RED } else { colours::GREEN });
        reading(" Cells ", pips(cells), colours::CYAN);
    }
    if let Some((left, most)) = walk.breath().filter(|(left, most)| left < most) {
        reading(" Air ", format!("{left}/{most}"), colours::ORANGE);
    }
    for (rank, key) in walk.keys().into_iter().enumerate() {
        let colour = art::ground(Piece::Key(key).sprite()).colour;
        reading(if rank == 0 { " Keys " } else { "" }, key.name()[..1].to_uppercase(), colour);
    }
    let targets = walk.site().targets().len();
    if targets > 0 {
        reading(" Targets ", format!("{}/{targets}", walk.covered()), colours::GOLD);
    }
    let finds: u32 = Loot::ALL.iter().map(|&loot| walk.haul(loot)).sum();
    if finds > 0 {
        reading(" Finds ", finds.to_string(), colours::GOLD);
    }
    reading(" Moves ", walk.moves().to_string(), colours::WHITE);
}

/// The name of what is straight ahead, and warnings of what the picture leaves out.
fn bearings(walk: &Walk, facing: Direction, is_touch: bool) -> Vec<(String, Rgb)> {
    let player = walk.player();
    let mut lines = Vec::from_iter(ahead(walk, facing).map(|name| (name, colours::TEXT)));
    if walk.threats().contains(&player) {
        lines.push(("This tile is about to be struck".into(), colours::RED));
    } else if walk.threats().contains(&player.towards(facing)) {
        lines.push(("The red tile ahead is about to be struck".into(), colours::ORANGE));
    }
    if walk.check(Act::Stun).is_ok() {
        let key = if is_touch { "" } else { ": f" };
        lines.push((format!("In reach of the stunner{key}"), colours::CYAN));
    }
    let guards = walk.guards().into_iter().filter(|it| it.stunned == 0 && walk.sees(it.tile));
    let guards = guards.map(|guard| (guard.tile, Piece::Guard(guard.duty)));
    let sentries = walk.sentries().into_iter().map(|sentry| (sentry.tile, Piece::Sentry));
    let walkers = walk.walkers().iter().filter(|walker| walk.sees(walker.tile));
    let walkers = walkers.map(|walker| (walker.tile, Piece::Walker(walker.gait)));
    for (tile, piece) in guards.chain(sentries).chain(walkers) {
        let along = |way: Direction| match way {
            Direction::Up => i32::from(player.row) - i32::from(tile.row),
            Direction::Down => i32::from(tile.row) - i32::from(player.row),
            Direction::Left => i32::from(player.column) - i32::from(tile.column),
            Direction::Right => i32::from(tile.column) - i32::from(player.column),
        };
        let forward = along(facing);
        let right = along(facing.to_the_right());
        let side = match right {
            _ if forward >= right.abs() || forward.abs() + right.abs() > 4 => continue,
            _ if -forward >= right.abs() => "▼ Behind",
            ..0 => "◄ Left",
            0.. => "► Right",
        };
        lines.push((format!("{side}: {}", piece.name()), colours::ORANGE));
    }
    lines.truncate(5);
    lines
}

fn ahead(walk: &Walk, facing: Direction) -> Option<String> {
    let line = std::iter::successors(Some(walk.player()), |tile| Some(tile.towards(facing)));
    for (steps, tile) in line.enumerate().skip(1).take(NAMING_REACH) {
        match *walk.pieces_at(tile).last()? {
            piece if piece.is_wall() => return None,
            piece if !is_worth_naming(piece) => {}
            piece => return Some(format!("▲ {}, {}", piece.name(), counted(steps, "step"))),
        }
    }
    None
}

fn draw_news(surface: &mut Surface, area: Rect, news: &[Message]) {
    let told = news.iter().filter(|message| message.tone != Tone::Echo);
    let lines: Vec<(String, Tone)> = told
        .flat_map(|message| {
            let lines = wrap(&message.text, area.width.saturating_sub(4));
            lines.into_iter().map(|line| (format!(" {line} "), message.tone))
        })
        .collect();
    for (row, (line, tone)) in area.rows().rev().zip(lines.iter().rev().take(MOST_NEWS)) {
        let row = Rect { x: row.x + row.width.saturating_sub(width_of(line)) / 2, ..row };
        surface.text(row, line, on_plate(colours::of_tone(*tone)));
    }
}

/// The map's place in a corner of the picture.
fn inset(area: Rect, walk: &Walk) -> Rect {
    let site = walk.site();
    let rows = (area.height / 4).max(5).min(site.height);
    let columns = (area.width / 12).max(8).min(site.width);
    let width = (2 * columns + 2).max(18).min(area.width);
    Rect::new(area.right() - width, area.y, width, rows + 2).intersection(area)
}

/// The tiles around the captain, with the top of the map upwards. Rows to spare name what is on it.
fn draw_map(surface: &mut Surface, panel: Rect, walk: &Walk, facing: Direction) {
    let site = walk.site();
    let (compass, arrow) = match facing {
        Direction::Up => ("Facing north", "▲▲"),
        Direction::Down => ("Facing south", "▼▼"),
        Direction::Left => ("Facing west", "◄◄"),
        Direction::Right => ("Facing east", "►►"),
    };
    let inside = surface.panel(panel, compass, colours::BORDER);
    let rows = inside.height.min(site.height).min(MOST_MAP_ROWS);
    let columns = (inside.width / 2).min(site.width);
    let mut named: Vec<(u16, Piece)> = Vec::new();
    let player = walk.player();
    let threats = walk.threats();
    let left = player.column.saturating_sub(columns / 2).min(site.width - columns);
    let top = player.row.saturating_sub(rows / 2).min(site.height - rows);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let tile = Tile::new(left + x, top + y);
        let cells = Rect::new(inside.x + 2 * x, inside.y + y, 2, 1).intersection(inside);
        let Some(&piece) = walk.pieces_at(tile).last() else { continue };
        let sprite = art::ground(piece.sprite());
        let distance = tile.row.abs_diff(player.row) + tile.column.abs_diff(player.column);
        named.extend(is_worth_naming(piece).then_some((distance, piece)));
        if tile == player {
            surface.text(cells, arrow, bold(colours::WHITE));
        } else if piece.is_wall() && super::develop::is_rich(surface.theme) {
            surface.fill(cells, colours::mix(colours::SPACE, sprite.colour, 0.45));
        } else if piece == Piece::Floor && threats.contains(&tile) {
            surface.text(cells, "!!", colours::RED);
        } else {
            surface.text(cells, surface.theme.figure(&sprite), sprite.colour);
        }
    }
    named.sort_by_key(|&(distance, _)| distance);
    let is_first = |&(index, &(_, piece)): &(usize, &(u16, Piece))| {
        named[..index].iter().all(|it| it.1 != piece)
    };
    let kinds = named.iter().enumerate().filter(is_first).map(|(_, &(_, piece))| piece);
    for (row, piece) in inside.rows().skip(usize::from(rows) + 1).zip(kinds) {
        let sprite = art::ground(piece.sprite());
        let room =
            surface.text(row, &format!(" {} ", surface.theme.figure(&sprite)), sprite.colour);
        surface.text(room, &piece.name(), colours::DIM);
    }
}
