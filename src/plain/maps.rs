//! Maps as lines of text. Each grid comes with a list, for those who hear it rather than see it.

use std::io::{self, Write};

use crate::model::{Coord, Coords, EnemyId, Kind};
use crate::rules::{ClassicView, Survey};
use crate::site::{Piece, Tile, Walk};
use crate::words::galaxy;
use crate::words::site::{neighbours, things};

/// The first letter of its id that no earlier type has taken.
fn enemy_letter(view: ClassicView, enemy: EnemyId) -> u8 {
    let mut taken = vec![b'O', b'P'];
    for kind in view.rules.enemies.iter().take(usize::from(enemy.0) + 1) {
        let mut letters =
            kind.id.bytes().filter(u8::is_ascii_alphabetic).map(|it| it.to_ascii_uppercase());
        taken.push(letters.find(|letter| !taken.contains(letter)).unwrap_or(b'E'));
    }
    taken.pop().unwrap_or(b'E')
}

fn letter(view: ClassicView, kind: Kind) -> u8 {
    match kind {
        Kind::Enemy(enemy) => enemy_letter(view, enemy),
        Kind::Star => b'*',
        Kind::Sun { spent: false } => b'O',
        Kind::Sun { .. } => b'o',
        Kind::Wormhole => b'&',
        Kind::Station => b'#',
        Kind::Planet { spent: false, .. } => b'P',
        Kind::Planet { .. } => b'p',
        Kind::Wreck(_) => b'%',
        Kind::Portal => b'^',
        Kind::Pickup(_) => b'!',
    }
}

/// Everything but the stars, with its sector.
fn landmarks(view: ClassicView, survey: Survey) -> Vec<String> {
    let things = survey.things().filter(|&(_, kind)| kind != Kind::Star);
    things.map(|(at, kind)| format!("{} {at}", galaxy::thing_name(view, kind))).collect()
}

pub fn quadrant(
    out: &mut impl Write,
    view: ClassicView,
    survey: Survey,
    has_grid: bool,
) -> io::Result<()> {
    if has_grid {
        return quadrant_grid(out, view, survey);
    }
    let us = survey.is_here.then(|| format!("us {}", view.ship.place.sector));
    let things =
        survey.things().map(|(at, kind)| format!("{} {at}", galaxy::thing_name(view, kind)));
    let marks = survey.marks().map(|at| format!("about to be struck {at}"));
    let told: Vec<String> = us.into_iter().chain(things).chain(marks).collect();
    writeln!(
        out,
        "Sectors: {}.",
        if told.is_empty() { "all empty".into() } else { told.join("; ") }
    )
}

fn quadrant_grid(out: &mut impl Write, view: ClassicView, survey: Survey) -> io::Result<()> {
    const ROW: &[u8; 16] = b"X 0 . . . . . .\n";
    let mut rows = [*ROW; 6];
    let mut put =
        |at: Coord, letter: u8| rows[usize::from(at.x())][4 + 2 * usize::from(at.y())] = letter;
    let marks = survey.marks();
    marks.for_each(|at| put(at, b'x'));
    survey.things().for_each(|(at, kind)| put(at, letter(view, kind)));
    if survey.is_here {
        put(view.ship.place.sector, b'@');
    }
    out.write_all(b"  Y 0 1 2 3 4 5\n")?;
    for (digit, mut row) in (b'0'..).zip(rows) {
        row[2] = digit;
        out.write_all(&row)?;
    }
    let mut key =
        if survey.is_here { format!("@ us {}", view.ship.place.sector) } else { String::new() };
    for (at, kind) in survey.things().filter(|&(_, kind)| kind != Kind::Star) {
        let letter = char::from(letter(view, kind));
        let name = galaxy::thing_name(view, kind);
        key += &format!("; {letter} {name} {at}");
    }
    let marked = if marks.is_empty() { "" } else { "; x about to be struck" };
    let has_stars = survey.things().any(|(_, kind)| kind == Kind::Star);
    key.extend([if has_stars { "; * star" } else { "" }, marked]);
    writeln!(out, "{}", key.trim_start_matches("; "))
}

fn chart_grid(out: &mut impl Write, view: ClassicView) -> io::Result<()> {
    writeln!(out, "Chart: enemies, stations, planets, suns. We are in [ ].")?;
    writeln!(out, "  Y   0     1     2     3     4     5")?;
    for at in Coord::all() {
        let counts = view.survey(at).map_or(" ?? ".into(), |survey| {
            let layout = survey.layout();
            let counts = [layout.stations, layout.planets, layout.suns].map(Coords::size);
            let digit = |count: i32| if count == 0 { ".".into() } else { count.min(9).to_string() };
            [survey.enemy_count()].into_iter().chain(counts).map(digit).collect::<String>()
        });
        let (open, close) = if at == view.ship.place.quadrant { ('[', ']') } else { (' ', ' ') };
        if at.y() == 0 {
            write!(out, "X {} ", at.x())?;
        }
        write!(out, "{open}{counts}{close}{}", if at.y() == 5 { "\n" } else { "" })?;
    }
    Ok(())
}

/// The whole chart, and what is in the quadrants around `centre`; with no grid, in all of them.
pub fn chart(
    out: &mut impl Write,
    view: ClassicView,
    centre: Coord,
    has_grid: bool,
) -> io::Result<()> {
    if has_grid {
        chart_grid(out, view)?;
    } else {
        let uncharted = Coord::all().filter(|&at| view.survey(at).is_none());
        let uncharted: Vec<String> = uncharted.map(|at| at.to_string()).collect();
        let uncharted = if uncharted.is_empty() { "none".into() } else { uncharted.join("; ") };
        writeln!(out, "We are in quadrant {}. Uncharted: {uncharted}.", view.ship.place.quadrant)?;
    }
    let scanned = centre.within(view.ship.specs.scan_range);
    for survey in view.chart().filter(|it| !has_grid || scanned.has(it.at) || it.enemy_count() > 0)
    {
        let things = landmarks(view, survey);
        if !things.is_empty() {
            writeln!(out, "Quadrant {}: {}.", survey.at, things.join("; "))?;
        }
    }
    Ok(())
}

fn site_grid(out: &mut impl Write, walk: &Walk) -> io::Result<()> {
    let site = walk.site();
    let mut seen = Vec::<Piece>::new();
    for row in 0..site.height {
        let tiles = (0..site.width).map(|column| Tile::new(column, row));
        for piece in tiles.clone().flat_map(|tile| walk.pieces_at(tile)) {
            if !seen.contains(&piece) {
                seen.push(piece);
            }
        }
        writeln!(out, "{}", tiles.map(|tile| walk.letter_at(tile)).collect::<String>().trim_end())?;
    }
    let key = seen.iter().map(|piece| format!("{} {}", piece.letter(), piece.name()));
    writeln!(out, "{}", key.collect::<Vec<_>>().join("; "))
}

pub fn site(out: &mut impl Write, walk: &Walk, has_grid: bool) -> io::Result<()> {
    if has_grid {
        site_grid(out, walk)?;
    }
    if !has_grid || walk.moves() == 0 {
        things(walk).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out, "{}", neighbours(walk))?;
    if let Some(situation) = crate::words::boarding::situation(walk) {
        writeln!(out, "{situation}")?;
    }
    let Tile { column, row } = walk.player();
    let moves = walk.moves();
    let covered = walk.covered();
    let targets = walk.site().targets().len();
    let breath = walk.breath().map(|(left, most)| format!(", breath {left} of {most}"));
    let breath = breath.unwrap_or_default();
    writeln!(
        out,
        "At column {column}, row {row}. Moves {moves}, targets {covered} of {targets}{breath}."
    )
}
