//! The galaxy chart.

use ratatui_core::layout::Rect;

use super::legend::{self, LegendEntry};
use super::motion::{Beat, Effect};
use crate::content::{Objective, Rgb};
use crate::model::{Coord, Coords, EnemyId, Kind, Realm};
use crate::rules::{ClassicView, Survey};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Canvas, Grid, Point, Surface, art, centred, width_of};

/// A mark on the chart.
#[derive(Clone, Copy, PartialEq)]
struct Sign<'a> {
    unicode: char,
    ascii: char,
    colour: Rgb,
    meaning: &'a str,
    /// Enemies are shown with their number.
    is_enemy: bool,
}

impl<'a> Sign<'a> {
    const fn new(unicode: char, ascii: char, colour: Rgb, meaning: &'a str) -> Self {
        Self { unicode, ascii, colour, meaning, is_enemy: false }
    }

    /// A type's letter is the first of its name that no earlier type has taken.
    fn of_enemy(view: ClassicView<'a>, id: EnemyId) -> Self {
        let mut taken: Vec<char> = Vec::new();
        for enemy in &view.rules.enemies[..=usize::from(id.0)] {
            let letters = enemy.name.chars().filter(char::is_ascii_alphabetic);
            let mut letters = letters.map(|letter| letter.to_ascii_uppercase());
            taken.push(letters.find(|letter| !taken.contains(letter)).unwrap_or(ENEMY.ascii));
        }
        let letter = taken[usize::from(id.0)];
        let enemy = &view.rules[id];
        let is_heavy = enemy.hull >= view.rules.specs.max_shot.as_damage();
        let colour = if is_heavy { colours::ORANGE } else { colours::RED };
        Self { unicode: letter, ascii: letter, colour, meaning: &enemy.name, is_enemy: true }
    }
}

/// The side of a small sprite, in pixels.
const ICON: usize = 8;

const SHIP: Sign = Sign::new('►', '>', colours::CYAN, "you");
const ENEMY: Sign = Sign { is_enemy: true, ..Sign::new('▼', 'E', colours::RED, "enemy") };
const GOAL: Sign = Sign::new('◆', '!', colours::GOLD, "target");
const PICKUP: Sign = Sign::new('■', '=', colours::BLUE, "cargo");
const STATION: Sign = Sign::new('⊕', '+', colours::GREEN, "station");
const PORTAL: Sign = Sign::new('◊', '0', colours::GREEN, "portal");
const SUN: Sign = Sign::new('☼', '*', colours::GOLD, "sun");
const PLANET: Sign = Sign::new('●', 'o', colours::BLUE, "planet");
const DERELICT: Sign = Sign::new('¤', '&', colours::ORANGE, "derelict");
const WORMHOLE: Sign = Sign::new('@', '@', colours::VIOLET, "wormhole");

fn letter(surface: &Surface, sign: Sign) -> char {
    if surface.theme.is_ascii { sign.ascii } else { sign.unicode }
}

/// What a quadrant holds, the most pressing first.
fn signs<'a>(view: ClassicView<'a>, at: Coord) -> Vec<(Sign<'a>, i32)> {
    let survey = view.survey(at);
    let is_goal = view.objectives().any(|progress| match progress.objective {
        Objective::Reach { realm, quadrant, .. } => {
            progress.left > 0 && (realm, quadrant) == (view.ship.realm, at)
        }
        Objective::Defend { quadrant, .. } => (Realm::Home, quadrant) == (view.ship.realm, at),
        Objective::Destroy(id) => survey.is_some_and(|it| it.foes().any(|foe| foe.id == id)),
        Objective::Escort { .. } => {
            view.ship.realm == Realm::Home && view.convoy().is_some_and(|it| it.next() == at)
        }
        Objective::DestroyAll | Objective::Collect { .. } | Objective::Survive(_) => false,
    });
    let is_sought = |kind: Kind| matches!(kind, Kind::Pickup(item) if view.is_sought(item));
    let sought =
        survey.iter().flat_map(|it| it.things()).filter(|&(_, kind)| is_sought(kind)).count()
            as i32;
    let layout = survey.map(Survey::layout).unwrap_or_default();
    let first =
        [(SHIP, (at == view.ship.place.quadrant).into()), (GOAL, sought + i32::from(is_goal))];
    let mut types: Vec<EnemyId> = survey.iter().flat_map(|it| it.foes()).map(|it| it.id).collect();
    types.sort_by_key(|&id| (-view.rules[id].hull.0, id.0));
    let enemies = types.chunk_by(PartialEq::eq);
    let enemies = enemies.map(|same| (Sign::of_enemy(view, same[0]), same.len() as i32));
    let is_derelict = |&(_, kind): &(Coord, Kind)| matches!(kind, Kind::Planet { class, .. } if view.rules[class].sprite == "derelict");
    let derelicts = survey.iter().flat_map(|it| it.things()).filter(is_derelict).count() as i32;
    let rest = [
        (ENEMY, survey.map_or(0, Survey::unseen_count)),
        (STATION, layout.stations.size()),
        (PICKUP, layout.pickups.size() - sought),
        (PORTAL, layout.portals.size()),
        (SUN, layout.suns.size()),
        (DERELICT, derelicts),
        (PLANET, layout.planets.size() - derelicts),
        (WORMHOLE, layout.wormholes.size()),
    ];
    first.into_iter().chain(enemies).chain(rest).filter(|&(_, count)| count > 0).collect()
}

fn backdrop(surface: &Surface, grid: Grid, view: ClassicView) -> Canvas {
    let mut canvas = Canvas::new(grid.area, surface.theme, grid.cell.height >= 4);
    for at in Coord::all() {
        let shade = if (at.x() + at.y()) % 2 == 0 { 0.04 } else { 0.0 };
        let (colour, share) = match view.survey(at) {
            None => (colours::DIM, shade),
            Some(survey) if survey.enemy_count() > 0 => (colours::RED, 0.16 + shade),
            Some(survey) if !survey.layout().stations.is_empty() => (colours::GREEN, 0.12 + shade),
            Some(_) => (colours::BLUE, 0.09 + shade),
        };
        canvas.tint(grid.cell_at(at), colour, share);
    }
    canvas
}

pub fn draw(
    surface: &mut Surface,
    panel: Rect,
    view: ClassicView,
    cursor: Option<Coord>,
    beat: Option<Beat>,
) -> Grid {
    let grid = Grid::inside(panel);
    let here = view.ship.place.quadrant;
    let title = if view.ship.realm == Realm::Mirror { "Mirror galaxy" } else { "Galaxy chart" };
    grid.frame(surface, panel, title, colours::BORDER, cursor.or(Some(here)));
    let mut canvas = backdrop(surface, grid, view);
    canvas.tint(grid.cell_at(here), colours::CYAN, 0.12);
    let has_icons = canvas.has_pixels && usize::from(grid.cell.width) >= ICON + 2;
    for survey in view.chart().filter(|_| has_icons) {
        draw_icons(&mut canvas, grid.cell_at(survey.at), view, survey);
    }
    if let Some(Beat { effect: Effect::Sweep { from, around }, progress, .. }) = beat {
        draw_sweep(&mut canvas, grid, view, from, around, progress);
    }
    canvas.paint_on(surface);
    let mut seen: Vec<Sign> = Vec::new();
    for at in Coord::all() {
        let cell = grid.cell_at(at);
        let signs = signs(view, at);
        draw_cell(surface, cell, &signs, view.charted().has(at), has_icons);
        seen.extend(signs.iter().map(|&(sign, _)| sign));
    }
    grid.bracket(surface, here, colours::CYAN);
    if let Some(at) = cursor {
        grid.bracket(surface, at, colours::WHITE);
    }
    draw_legend(surface, panel, grid, &seen);
    grid
}

/// The galaxy of a finished game, with what was never `charted` picked out.
pub fn draw_revealed(surface: &mut Surface, panel: Rect, revealed: ClassicView, charted: Coords) {
    let grid = Grid::inside(panel);
    grid.frame(surface, panel, "The whole galaxy", colours::BORDER, None);
    let mut canvas = backdrop(surface, grid, revealed);
    for at in !charted {
        canvas.tint(grid.cell_at(at), colours::SPACE, 0.75);
    }
    let has_icons = canvas.has_pixels && usize::from(grid.cell.width) >= ICON + 2;
    for survey in revealed.chart().filter(|_| has_icons) {
        draw_icons(&mut canvas, grid.cell_at(survey.at), revealed, survey);
    }
    canvas.paint_on(surface);
    let mut seen: Vec<Sign> = Vec::new();
    let mut has_missed = false;
    for at in Coord::all() {
        let mut signs = signs(revealed, at);
        signs.retain(|(sign, _)| ![PLANET, WORMHOLE].contains(sign));
        draw_cell(surface, grid.cell_at(at), &signs, true, has_icons);
        if !charted.has(at) && !signs.is_empty() {
            grid.bracket(surface, at, colours::GOLD);
            has_missed = true;
        }
        seen.extend(signs.iter().map(|&(sign, _)| sign));
    }
    let is_tight = grid.below.is_empty();
    if !is_tight {
        draw_legend(surface, panel, grid, &seen);
    }
    if has_missed {
        surface.footnote(
            panel,
            if is_tight && panel.width < 44 { "┏┓ missed" } else { "┏┓ never charted" },
        );
    }
}

/// A scan spreading around a quadrant, after a probe's flight if that is another one.
fn draw_sweep(
    canvas: &mut Canvas,
    grid: Grid,
    view: ClassicView,
    from: Coord,
    around: Coord,
    progress: f32,
) {
    let [from, around] = [from, around].map(|at| canvas.middle_of(grid.cell_at(at)));
    let flight = if from == around { 0.0 } else { 0.45 };
    if progress < flight {
        canvas.line(from, from.toward(around, progress / flight), '.', colours::CYAN, 0.8);
    } else {
        let spread = (progress - flight) / (1.0 - flight);
        let reach = f32::from(grid.cell.width) * (view.ship.specs.scan_range as f32 + 0.7);
        canvas.glow(around, reach * spread + 1.0, colours::CYAN, 0.5 * (1.0 - spread));
        canvas.ring(around, reach * spread, '.', colours::CYAN, 1.2 - spread);
    }
}

fn draw_cell(
    surface: &mut Surface,
    cell: Rect,
    signs: &[(Sign, i32)],
    is_charted: bool,
    has_icons: bool,
) {
    let row = match has_icons && is_charted {
        true => Rect { y: cell.bottom() - 1, height: 1, ..cell },
        false => centred(cell, cell.width, 1),
    };
    match (signs.is_empty(), is_charted) {
        (true, false) => surface.text_centred(row, "?", colours::FAINT),
        (true, true) if !has_icons => surface.text_centred(row, "·", colours::DIM),
        // An icon fills a low cell, so the signs stand beside it.
        _ if has_icons && is_charted && cell.height == 4 => {
            let column = Rect::new(cell.right() - 3, cell.y + 1, 4, 3);
            let named = signs.iter().filter(|&&(sign, _)| sign != SHIP);
            named.zip(column.rows()).for_each(|(&sign, row)| draw_signs(surface, row, &[sign]));
        }
        _ => draw_signs(surface, row, signs),
    }
}

fn draw_legend(surface: &mut Surface, panel: Rect, grid: Grid, seen: &[Sign]) {
    let mut signs = vec![SHIP, GOAL];
    for &sign in seen.iter().filter(|sign| sign.is_enemy) {
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs.extend([STATION, PICKUP, PORTAL, SUN, DERELICT, PLANET, WORMHOLE]);
    let entries: Vec<LegendEntry> = (signs.into_iter().filter(|sign| seen.contains(sign)))
        .map(|it| LegendEntry::new(letter(surface, it), it.colour, it.meaning.to_lowercase()))
        .collect();
    // With no rows to spare, the legend goes on the border.
    let is_tight = grid.area.y == panel.y + 1;
    let indent = if is_tight { 17 } else { 0 };
    let width = panel.width.saturating_sub(4 + indent);
    let border = Rect::new(panel.x + 2 + indent, panel.bottom() - 1, width, 1);
    legend::draw(surface, if grid.below.is_empty() { border } else { grid.below }, &entries);
}

fn draw_signs(surface: &mut Surface, row: Rect, signs: &[(Sign, i32)]) {
    let room = usize::from(row.width.saturating_sub(2).max(3));
    let length = |signs: &[(Sign, i32)], gap: usize| -> usize {
        signs.iter().map(|(sign, _)| 1 + usize::from(sign.is_enemy) + gap).sum()
    };
    // Where the types do not fit, a count of them all misleads less than the first few would.
    let mut signs = signs.to_vec();
    let past_enemies = signs.iter().rposition(|(sign, _)| sign.is_enemy).map_or(0, |last| last + 1);
    if length(&signs[..past_enemies], 0) > usize::from(row.width) {
        let enemies = signs.extract_if(.., |(sign, _)| sign.is_enemy).map(|(_, count)| count).sum();
        signs.insert(
            signs.iter().take_while(|it| [SHIP, GOAL].contains(&it.0)).count(),
            (ENEMY, enemies),
        );
    }
    while length(&signs, 0) > room && signs.last().is_some_and(|(sign, _)| !sign.is_enemy) {
        signs.pop();
    }
    let gap = if length(&signs, 1) <= room + 1 && row.width >= 10 { " " } else { "" };
    let word = |&(sign, count): &(Sign, i32)| match sign.is_enemy {
        true => format!("{}{count}{gap}", letter(surface, sign)),
        false => format!("{}{gap}", letter(surface, sign)),
    };
    let words: Vec<String> = signs.iter().map(word).collect();
    let width = width_of(words.concat().trim_end());
    let mut room = centred(row, width, 1);
    for (word, (sign, _)) in words.iter().zip(&signs) {
        room = surface.text(room, word, bold(sign.colour));
    }
}

/// Pictures of what matters most in a quadrant, as many as fit side by side.
fn draw_icons(canvas: &mut Canvas, cell: Rect, view: ClassicView, survey: Survey) {
    let weight = |kind: Kind| match kind {
        Kind::Enemy(enemy) => Some((0, -view.rules[enemy].hull.0)),
        Kind::Station => Some((1, 0)),
        Kind::Pickup(_) => Some((2, 0)),
        Kind::Portal => Some((3, 0)),
        Kind::Sun { spent: false } => Some((4, 0)),
        Kind::Planet { spent: false, .. } => Some((5, 0)),
        Kind::Wormhole => Some((6, 0)),
        _ => None,
    };
    let mut kinds: Vec<Kind> =
        survey.things().map(|(_, kind)| kind).filter(|&kind| weight(kind).is_some()).collect();
    kinds.sort_by_key(|&kind| weight(kind));
    kinds.dedup_by_key(|kind| std::mem::discriminant(kind));
    let ship = survey.is_here.then(|| (art::named(view.rules, "ship"), 1.0));
    let brightness =
        |kind: Kind| if matches!(kind, Kind::Planet { .. } | Kind::Wormhole) { 0.6 } else { 1.0 };
    let things = kinds.into_iter().map(|kind| (art::of_kind(view.rules, kind), brightness(kind)));
    let icons: Vec<_> = ship
        .into_iter()
        .chain(things)
        .take(if cell.height == 4 { 1 } else { usize::from(cell.width) / ICON })
        .collect();
    let room = if cell.height == 4 {
        Rect { width: cell.width - 2, ..cell }
    } else {
        Rect { height: cell.height - 1, ..cell }
    };
    let middle = canvas.middle_of(room);
    let side = ICON as f32;
    let first = 0.5 - icons.len() as f32 / 2.0;
    for (index, (sprite, brightness)) in icons.iter().enumerate() {
        let x = middle.x + (first + index as f32) * side;
        canvas.sprite(Point { x, ..middle }, sprite, Point { x: side, y: side }, *brightness);
    }
}

/// The quadrants of a voyage, joined in order, each with the number of its last visit.
pub fn draw_route(surface: &mut Surface, panel: Rect, view: ClassicView, route: &[Coord]) {
    let grid = Grid::inside(panel);
    grid.frame(surface, panel, "Route, stop by stop", colours::BORDER, None);
    let mut canvas = backdrop(surface, grid, view);
    canvas.has_pixels = surface.theme.has_pixels() && grid.cell.height > 1;
    let age =
        |leg: usize| colours::mix(colours::BLUE, colours::GOLD, leg as f32 / route.len() as f32);
    for (leg, ends) in route.windows(2).enumerate().filter(|_| grid.cell.height > 1) {
        let [from, to] = [ends[0], ends[1]].map(|at| canvas.middle_of(grid.cell_at(at)));
        canvas.line(
            Point { y: from.y - 1.0, ..from },
            Point { y: to.y - 1.0, ..to },
            '.',
            age(leg),
            0.5,
        );
    }
    canvas.paint_on(surface);
    for at in Coord::all() {
        let row = centred(grid.cell_at(at), grid.cell.width, 1);
        let enemies = view.survey(at).map_or(0, Survey::enemy_count);
        match route.iter().rposition(|&stop| stop == at) {
            Some(stop) => {
                let place = centred(row, width_of(&(stop + 1).to_string()) + 2, 1);
                surface.fill(
                    place,
                    if stop + 1 == route.len() { colours::SELECTED } else { colours::BAR },
                );
                surface.text_centred(
                    place,
                    &(stop + 1).to_string(),
                    bold(colours::mix(age(stop), colours::WHITE, 0.4)),
                );
            }
            None if enemies > 0 => draw_signs(surface, row, &[(ENEMY, enemies)]),
            None if view.survey(at).is_some_and(|it| !it.layout().stations.is_empty()) => {
                draw_signs(surface, row, &[(STATION, 1)]);
            }
            None => {}
        }
    }
}
