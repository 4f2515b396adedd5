//! Prose in the map pane: briefings and endings on a map of the journey, and away scenes.

use ratatui_core::layout::{Margin, Rect, Size};

use crate::content::Sprite;
use crate::model::Kind;
use crate::rules::{ClassicView, Situation, Stage, View};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Canvas, Point, Surface, art, centred, wrap};
use crate::words::{Message, galaxy, report};

const WIDEST_PROSE: u16 = 76;
/// What stands for each chapter on the journey, in turn.
const LANDMARKS: [&str; 6] = ["ocean", "station", "volcanic", "gas_giant", "portal", "sun"];

/// Splits a pane into a picture and, below it, `rows` rows of text.
fn split(inside: Rect, width: u16, rows: u16) -> (Rect, Rect) {
    let spare = inside.height.saturating_sub(rows);
    let picture = Rect { height: if spare > 8 { spare * 3 / 4 } else { spare }, ..inside };
    let gap = u16::from(spare > 8);
    let below =
        Rect { y: picture.bottom() + gap, height: inside.height - picture.height - gap, ..inside };
    (picture, centred(below, width, below.height))
}

fn prose_width(inside: Rect) -> u16 {
    inside.inner(Margin::new(1 + inside.width / 30, 0)).width.min(WIDEST_PROSE)
}

pub fn draw(surface: &mut Surface, panel: Rect, classic: ClassicView) {
    let view = *classic;
    let inside = surface.panel(panel, &report::chapter_title(view), colours::VIOLET);
    let (headline, text, colour) = match view.stage() {
        Stage::ChapterWon => (report::cause(view).into(), report::epilogue(view), colours::GREEN),
        Stage::ChapterLost => (report::cause(view).into(), report::epilogue(view), colours::RED),
        _ => {
            let goals: Vec<String> =
                classic.objectives().map(|it| galaxy::objective(classic, it)).collect();
            (goals.join("\n"), view.rules.briefing.as_str(), colours::GOLD)
        }
    };
    let width = prose_width(inside);
    let rows = (wrap(text, width).len() + wrap(&headline, width).len() + 1).min(1000) as u16;
    let (picture, words) = split(inside, width, rows);
    draw_journey(surface, picture, view);
    let rest = surface.prose(words, text, colours::TEXT);
    let gap = u16::from(usize::from(rest.height) > wrap(&headline, width).len());
    surface.prose(
        Rect { y: rest.y + gap, height: rest.height - gap, ..rest },
        &headline,
        bold(colour),
    );
}

fn draw_journey(surface: &mut Surface, area: Rect, view: View) {
    let mut canvas = Canvas::new(
        area,
        surface.theme,
        area.height >= 9 && usize::from(area.width) >= 8 * view.content.chapters.len(),
    );
    canvas.starfield(99 + view.chapter() as u32, colours::VIOLET);
    let size = canvas.size();
    let count = view.content.chapters.len();
    let now = view.chapter();
    let room = (size.x / count as f32).min(size.y * 0.45).min(if count > 1 { 16.0 } else { 32.0 });
    let swing = if canvas.has_pixels && count > 1 { (size.y - room) / 5.0 } else { 0.0 };
    let stop = |chapter: usize| Point {
        x: size.x * (chapter as f32 + 0.5) / count as f32,
        y: size.y / 2.0 + if chapter.is_multiple_of(2) { swing } else { -swing },
    };
    for leg in 1..count {
        let is_flown = leg <= now;
        let (letter, colour) =
            if is_flown { ('─', colours::CYAN) } else { ('·', colours::FAINT) };
        let lift = |point: Point| Point { y: point.y - 0.5, ..point };
        canvas.line(lift(stop(leg - 1)), lift(stop(leg)), letter, colour, 0.6);
    }
    let room = Point { x: room, y: room };
    for chapter in 0..count {
        let at = stop(chapter);
        let is_reached = chapter <= now;
        if chapter == now {
            canvas.glow(at, room.x, colours::CYAN, 0.4);
            canvas.sprite(at, &art::named(view.rules, "ship"), room, 1.0);
        } else if canvas.has_pixels {
            let landmark = art::space(LANDMARKS[chapter % LANDMARKS.len()]);
            canvas.sprite(at, &landmark, room, if is_reached { 1.0 } else { 0.4 });
        } else {
            canvas.label(
                at,
                &format!("({})", chapter + 1),
                if is_reached { colours::CYAN } else { colours::DIM },
            );
        }
        if canvas.has_pixels && count > 1 {
            let colour = if chapter == now { colours::WHITE } else { colours::DIM };
            canvas.label(
                Point { y: at.y + room.y / 2.0 + 2.0, ..at },
                &(chapter + 1).to_string(),
                colour,
            );
        }
    }
    canvas.paint_on(surface);
}

pub fn draw_homecoming(surface: &mut Surface, panel: Rect, view: View, news: Vec<&Message>) {
    let inside = surface.panel(panel, "Back aboard", colours::VIOLET);
    let width = prose_width(inside);
    let rows: usize = news.iter().map(|message| wrap(&message.text, width).len()).sum();
    let (picture, words) = split(inside, width, rows.min(1000) as u16);
    draw_portrait(surface, picture, &art::named(view.rules, "ship"));
    news.into_iter()
        .fold(words, |rows, it| surface.prose(rows, &it.text, colours::of_tone(it.tone)));
}

/// One sprite among the stars, as large as fits.
pub fn draw_portrait(surface: &mut Surface, area: Rect, sprite: &Sprite) {
    let mut canvas = Canvas::new(area, surface.theme, area.height >= 5);
    canvas.starfield(sprite.colour.0.into(), sprite.colour);
    let middle = canvas.middle_of(area);
    let size = canvas.size();
    canvas.glow(middle, size.y.min(48.0) * 0.7, sprite.colour, 0.3);
    canvas.sprite(middle, sprite, Point { y: size.y.min(48.0), ..size }, 1.0);
    canvas.paint_on(surface);
}

/// The most room that a scene's text leaves for its choices.
pub fn room_for_choices(panel: Rect, situation: &Situation) -> Size {
    let inside = panel.inner(Margin::new(1, 1));
    let width = prose_width(inside);
    let text = wrap(situation.text, width).len().min(1000) as u16;
    Size::new((width + 4).min(inside.width), inside.height.saturating_sub(text + 1))
}

/// Draws the scene, and gives the rows left for its choices, one to each.
pub fn draw_encounter(
    surface: &mut Surface,
    panel: Rect,
    view: View,
    situation: &Situation,
) -> Rect {
    draw_scene(surface, panel, view, situation, situation.offers.len() as u16)
}

/// The same, for choices that take `choices` rows in all.
pub fn draw_scene(
    surface: &mut Surface,
    panel: Rect,
    view: View,
    situation: &Situation,
    choices: u16,
) -> Rect {
    let inside = surface.panel(panel, situation.title, colours::VIOLET);
    surface.footnote(panel, situation.biome);
    let width = prose_width(inside);
    let rows = wrap(situation.text, width).len().min(1000) as u16 + 1 + choices;
    let (picture, words) = split(inside, width, rows);
    let planet = Kind::Planet { class: situation.planet, spent: false };
    let creature = situation.creature.and_then(|id| art::creature(view.rules, id));
    draw_portrait(surface, picture, &creature.unwrap_or_else(|| art::of_kind(view.rules, planet)));
    let kept = if rows <= inside.height { choices } else { choices.min(words.height / 2) };
    let room = Rect { height: words.height.saturating_sub(kept + 1), ..words };
    let y = surface.prose(room, situation.text, colours::TEXT).y + 1;
    centred(Rect { y, height: words.bottom().saturating_sub(y), ..inside }, width + 4, u16::MAX)
}
