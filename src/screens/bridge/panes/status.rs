//! The ship's status: gauges, counts, place and condition.

use ratatui_core::layout::Rect;

use crate::content::{Objective, Rgb};
use crate::model::Realm;
use crate::rules::{ClassicView, View};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, shortened, wrap};
use crate::site::{Loot, Walk};
use crate::words::Pace;
use crate::words::galaxy::{self, Condition};

/// From this width the gauges and the counts stand side by side.
const TWO_COLUMNS: u16 = 66;
const GAUGES: u16 = 4;
const MOST_NOTE_ROWS: usize = 5;

pub fn colour_of(condition: Condition) -> Rgb {
    match condition {
        Condition::Green => colours::GREEN,
        Condition::Yellow => colours::GOLD,
        Condition::Red => colours::RED,
        Condition::Docked => colours::CYAN,
    }
}

/// `is_strip` where it lies under the map, without a border.
pub fn height(view: View, width: u16, is_strip: bool) -> u16 {
    let facts = facts(view, is_strip).len();
    let figures = if is_strip { strip_rows(view, facts) } else { figure_rows(view, width, facts) };
    figures + notes(view, width, is_strip).len() as u16 + if is_strip { 1 } else { 2 }
}

fn figure_rows(view: View, width: u16, facts: usize) -> u16 {
    let pairs = facts.div_ceil(2) as u16;
    match view.classic().is_some() {
        false => pairs,
        true if width >= TWO_COLUMNS => GAUGES.max(pairs),
        true => GAUGES + pairs,
    }
}

fn strip_rows(view: View, facts: usize) -> u16 {
    facts.div_ceil(3) as u16 + if view.classic().is_some() { GAUGES / 2 } else { 0 }
}

fn facts(view: View, is_strip: bool) -> Vec<(&'static str, String)> {
    let facts = view.walk().map(site_facts).or_else(|| view.classic().map(galaxy_facts));
    let mut facts = facts.unwrap_or_default();
    // The map shows where the ship is, so a strip gives that no row of its own.
    if is_strip && facts.len() > 6 {
        facts.retain(|(label, _)| !["Quadrant", "Mirror", "Sector"].contains(label));
    }
    facts
}

fn galaxy_facts(view: ClassicView) -> Vec<(&'static str, String)> {
    let ship = view.ship;
    let place = view.ship.place;
    let mut facts = vec![
        ("Enemies", view.enemies_left().to_string()),
        ("Score", view.score().to_string()),
        ("Probes", ship.probes.to_string()),
        ("Next nuke", ship.nuke_cost().to_string()),
        (
            if ship.realm == Realm::Mirror { "Mirror" } else { "Quadrant" },
            place.quadrant.to_string(),
        ),
        ("Sector", place.sector.to_string()),
    ];
    if galaxy::has_economy(view) {
        facts.extend([
            ("Credits", ship.credits.to_string()),
            ("Crew XP", ship.experience.to_string()),
        ]);
    }
    facts
}

fn site_facts(walk: &Walk) -> Vec<(&'static str, String)> {
    let keys: String = walk.keys().iter().map(|key| key.name()[..1].to_uppercase()).collect();
    let mut facts = vec![
        ("Moves", walk.moves().to_string()),
        ("Pushes", walk.pushes().to_string()),
        ("Targets", format!("{}/{}", walk.covered(), walk.site().targets().len())),
        ("Keys", if keys.is_empty() { "none".into() } else { keys }),
        ("Finds", Loot::ALL.map(|loot| walk.haul(loot)).iter().sum::<u32>().to_string()),
    ];
    if let Some(gear) = walk.gear() {
        if walk.site().targets().is_empty() {
            facts.retain(|(label, _)| !["Pushes", "Targets"].contains(label));
        }
        facts.extend([("Suit", gear.suit.to_string()), ("Cells", gear.cells.to_string())]);
    }
    facts.extend(walk.breath().map(|(left, most)| ("Breath", format!("{left}/{most}"))));
    facts
}

fn pace_note(pace: Pace, width: u16) -> (String, Rgb) {
    let colour = match pace.slack().0 {
        ..0 => colours::RED,
        0..6 => colours::GOLD,
        _ => colours::DIM,
    };
    (pace.within(width.saturating_sub(4).into()), colour)
}

/// The rows under the figures. A strip has no border for the outages to stand on.
fn notes(view: View, width: u16, is_strip: bool) -> Vec<(String, Rgb)> {
    let outages = view.classic().filter(|_| is_strip).and_then(outages);
    let notes = aims(view, width).into_iter().chain(outages.map(|it| (it, colours::RED)));
    let room = width.saturating_sub(if is_strip { 2 } else { 4 });
    let rows = |(note, colour): (String, Rgb)| {
        Vec::from_iter(wrap(&note, room).into_iter().map(|row| (row.to_owned(), colour)))
    };
    notes.flat_map(rows).take(MOST_NOTE_ROWS).collect()
}

/// The pace of the classic mission, or else the objectives.
fn aims(view: View, width: u16) -> Vec<(String, Rgb)> {
    let has_finds = view.walk().is_some_and(|walk| Loot::ALL.iter().any(|&it| walk.haul(it) > 0));
    if has_finds && view.content.site.is_none() {
        return vec![("Finds count once we leave".into(), colours::DIM)];
    }
    let Some(view) = view.classic() else { return Vec::new() };
    if let Some(pace) = Pace::of(view) {
        return vec![pace_note(pace, width)];
    }
    let goals = view
        .objectives()
        .filter(|it| it.objective != Objective::DestroyAll && view.walk().is_none());
    let note =
        |status: crate::rules::ObjectiveStatus| match (status.objective, view.siege_countdown()) {
            (Objective::Defend { quadrant, .. }, Some(days)) if status.left > 0 => (
                format!("Station {quadrant} falls in {days} days"),
                if days < 6 { colours::RED } else { colours::ORANGE },
            ),
            (Objective::Escort { .. }, _) if let Some(convoy) = view.convoy() => {
                (format!("Lead convoy {} into {}", convoy.at, convoy.next()), colours::GOLD)
            }
            _ => (
                galaxy::objective(view, status),
                if status.left == 0 { colours::GREEN } else { colours::GOLD },
            ),
        };
    goals.map(note).take(3).collect()
}

pub fn draw(surface: &mut Surface, panel: Rect, view: View) {
    let inside = surface.section(panel, "Status");
    let is_strip = surface.is_narrow();
    let mut counts = inside;
    if let Some(view) = view.classic() {
        let condition = Condition::of(view);
        let border = Rect::new(inside.x, panel.y, inside.width, 1);
        surface.text_right(
            border,
            &format!(" Condition {} ", condition.name()),
            bold(colour_of(condition)),
        );
        let abreast = if is_strip { 2 } else { 1 };
        let mut gauges = Rect { height: (GAUGES / abreast).min(inside.height), ..inside };
        if panel.width >= TWO_COLUMNS && !is_strip {
            gauges.width = inside.width - 33;
            counts = Rect { x: inside.right() - 30, width: 30, ..inside };
        } else {
            counts = Rect { y: gauges.bottom(), height: inside.height - gauges.height, ..inside };
        }
        draw_gauges(surface, places(gauges, abreast), view);
        if let Some(words) = outages(view).filter(|_| !is_strip) {
            let words = format!(" {} ", shortened(&words, border.width.saturating_sub(2)));
            surface.text(Rect { y: panel.bottom() - 1, ..border }, &words, bold(colours::RED));
        }
    }
    let facts = facts(view, is_strip);
    for (place, (label, value)) in places(counts, if is_strip { 3 } else { 2 }).zip(&facts) {
        let room = surface.text_right(place, value, bold(colours::WHITE));
        surface.text(room, label, colours::DIM);
    }
    let first = if is_strip {
        strip_rows(view, facts.len())
    } else {
        figure_rows(view, panel.width, facts.len())
    };
    let notes = notes(view, panel.width, is_strip);
    for (row, (note, colour)) in inside.rows().skip(first.into()).zip(notes) {
        surface.text(row, &note, colour);
    }
}

/// The rows of `area`, each cut into so many places, in reading order.
fn places(area: Rect, abreast: u16) -> impl Iterator<Item = Rect> {
    let width = (area.width - 2 * (abreast - 1)) / abreast;
    let x = move |index: u16| area.x + index * (area.width - width) / (abreast - 1).max(1);
    area.rows().flat_map(move |row| (0..abreast).map(move |at| Rect { x: x(at), width, ..row }))
}

/// Each system that is offline, with the turns that it needs.
fn outages(view: ClassicView) -> Option<String> {
    let outages: Vec<String> =
        view.offline().map(|(system, turns)| format!("{} {turns}", system.name())).collect();
    (!outages.is_empty()).then(|| format!("OFFLINE: {}", outages.join(", ")))
}

fn draw_gauges(surface: &mut Surface, places: impl Iterator<Item = Rect>, view: ClassicView) {
    let ship = view.ship;
    let specs = &view.ship.specs;
    let gauges = [
        ("Energy", ship.energy.0, specs.energy.0, colours::GOLD, true),
        ("Shields", ship.shields.0, specs.max_shields.0, colours::BLUE, false),
        ("Hull", ship.hull.0, specs.hull.0, colours::GREEN, true),
        ("Days", view.days().0, view.rules.galaxy.days.0, colours::VIOLET, true),
    ];
    for (row, (label, value, most, colour, warns_when_low)) in places.zip(gauges) {
        let is_low = warns_when_low && value * 4 < most;
        let colour = if is_low { colours::RED } else { colour };
        let room = surface.text(row, &format!("{label:<8}"), colours::DIM);
        let room = surface.text(
            room,
            &format!("{value:>4}{}", if is_low { '!' } else { ' ' }),
            bold(colour),
        );
        surface.gauge(room, value, most, colour);
    }
}
