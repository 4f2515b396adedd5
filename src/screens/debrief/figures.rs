//! The debrief's figures: the score line by line, the route, and energy and hull over time.

use ratatui_core::layout::{Margin, Rect};

use crate::content::Rgb;
use crate::model::Outcome;
use crate::rules::ClassicView;
use crate::screens::bridge::panes::{draw_portrait, draw_route};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, art};
use crate::session::{Review, Waypoint};
use crate::words::Debrief;

/// What the debrief's score, route and graphs are drawn from.
pub struct Figures<'a> {
    pub view: ClassicView<'a>,
    pub review: &'a Review,
    /// In the hall of fame, from 1.
    pub place: Option<usize>,
}

impl Figures<'_> {
    fn draw_account(&self, surface: &mut Surface, panel: Rect) {
        let inside = surface.panel(panel, "Score", colours::BORDER).inner(Margin::new(1, 0));
        let Debrief { lines, score, rank, accuracy, .. } = &Debrief::of(self.view);
        let standing = match self.place {
            Some(place) if self.view.outcome() == Some(Outcome::Won) => {
                format!("number {place} by turns")
            }
            Some(place) => format!("number {place}"),
            None => "not ranked".into(),
        };
        let view = self.view;
        let facts = [
            ("Rank", rank.to_string()),
            ("Hall of fame", standing),
            ("Accuracy", accuracy.clone()),
            ("Hints", view.hints().to_string()),
        ];
        let mut rows = inside.rows();
        // With too few rows, the earliest lines give way.
        let skipped = (lines.len() + facts.len() + 1).saturating_sub(inside.height.into());
        for ((reason, points), row) in lines.iter().skip(skipped).zip(&mut rows) {
            let room = surface.text_right(row, &points.to_string(), colours::TEXT);
            surface.text(room, reason, colours::DIM);
        }
        if let Some(row) = rows.next() {
            let room = surface.text_right(row, &score.to_string(), bold(colours::GOLD));
            surface.text(room, "Score", bold(colours::GOLD));
        }
        let spare = inside.height.saturating_sub((lines.len() + facts.len()) as u16 + 2);
        if spare >= 5 {
            let portrait = match view.outcome() {
                Some(Outcome::Won) if spare >= 6 => art::title("hero"),
                Some(Outcome::Destroyed) => art::space("wreck"),
                _ => art::named(view.rules, "ship"),
            };
            draw_portrait(
                surface,
                Rect { y: inside.bottom() - spare, height: spare, ..inside },
                &portrait,
            );
        }
        let rows =
            rows.skip(usize::from(usize::from(inside.height) > lines.len() + facts.len() + 1));
        for ((label, value), row) in facts.iter().zip(rows) {
            let room = surface.text_right(row, value, bold(colours::WHITE));
            surface.text(room, label, colours::DIM);
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let view = self.view;
        let graph_rows = (area.height / 5).max(4);
        let route_rows = (area.height - graph_rows - 3) / 6 * 6 + 3;
        let upper = Rect { height: route_rows.max((area.height - graph_rows).min(13)), ..area };
        let width = if surface.is_narrow() { area.width } else { (area.width * 2 / 5).max(38) };
        let account = Rect { width, ..upper };
        self.draw_account(surface, account);
        let beside = Rect { x: account.right(), width: area.width - account.width, ..upper };
        if !beside.is_empty() {
            draw_route(surface, beside, view, &self.review.route());
        }
        let lower = Rect {
            y: upper.bottom(),
            height: area.height - upper.height,
            width: area.width / 2,
            ..area
        };
        let trail = &self.review.trail;
        let specs = &view.ship.specs;
        draw_graph(
            surface,
            lower,
            ("Energy and shields", colours::GOLD, specs.energy.0),
            trail,
            |it| it.energy.0,
        );
        let lower = Rect { x: lower.right(), width: area.width - lower.width, ..lower };
        draw_graph(surface, lower, ("Hull", colours::GREEN, specs.hull.0), trail, |it| it.hull.0);
    }
}

/// Bars from the first turn to the last; where several turns share a column it shows their lowest.
fn draw_graph(
    surface: &mut Surface,
    panel: Rect,
    (name, colour, most): (&str, Rgb, i32),
    trail: &[Waypoint],
    value: fn(&Waypoint) -> i32,
) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const MARKS: [char; 9] = [' ', '_', '_', '.', '.', 'o', 'o', '#', '#'];
    let title = if surface.is_narrow() { name.into() } else { format!("{name} over time") };
    let inside = surface.panel(panel, &title, colours::BORDER);
    let lowest = trail.iter().map(value).min().unwrap_or(0);
    surface.footnote(panel, &format!("lowest {lowest} of {most}"));
    let width = usize::from(inside.width);
    let blocks = if surface.theme.is_ascii { MARKS } else { EIGHTHS };
    for (column, x) in (inside.left()..inside.right()).enumerate() {
        let from = column * trail.len() / width;
        let to = (column + 1) * trail.len() / width;
        let level = trail[from..to.max(from + 1)].iter().map(value).min().unwrap_or(0);
        let eighths = i64::from(level) * 8 * i64::from(inside.height) / i64::from(most.max(1));
        for (above, y) in (0..).zip((inside.top()..inside.bottom()).rev()) {
            let depth = (eighths - 8 * above - 1).max(0) / 8;
            let shade = colours::mix(colours::SPACE, colour, (0.85 - 0.25 * depth as f32).max(0.3));
            surface.put(
                x.into(),
                y.into(),
                blocks[(eighths - 8 * above).clamp(0, 8) as usize],
                shade,
            );
        }
    }
}
