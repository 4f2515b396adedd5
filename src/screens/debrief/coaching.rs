//! The debrief's coaching: what happened beside the galaxy revealed, and a campaign's chapters.

use ratatui_core::layout::{Margin, Rect};

use crate::screens::bridge::panes::{draw_revealed, draw_route};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, shortened, wrap};
use crate::session::{Hindsight, Remark, Review};
use crate::text::counted;
use crate::words::Debrief;

/// The officer's findings, as further paragraphs.
fn findings(review: &Review, hindsight: &Hindsight) -> Vec<Remark> {
    let is_lost = review.end.view().outcome().is_some_and(|outcome| outcome.is_loss());
    let turning = match &hindsight.turning_point {
        Some(point) if point.given == review.last_start.1 => {
            Some("The first officer wins from the start, but from no later turn of yours.".into())
        }
        Some(point) => {
            Some(format!("Turn {} is the last from which the first officer wins.", point.turn))
        }
        None => is_lost.then(|| "The first officer wins from no turn of this game.".into()),
    };
    let par = "The first officer's result in this galaxy, seeing only what a captain sees.";
    let turning = turning.map(|text| Remark { topic: "Turning point", text });
    turning.into_iter().chain([Remark { topic: "Par", text: par.into() }]).collect()
}

pub fn draw_coaching(
    surface: &mut Surface,
    area: Rect,
    review: &Review,
    hindsight: Option<&Hindsight>,
    place: Option<usize>,
) {
    let Some((end, revealed)) = review.end.view().classic().zip(review.revealed.view().classic())
    else {
        return;
    };
    let chart_width = match area.width {
        _ if surface.is_narrow() => 0,
        ..100 => 34,
        width => (width * 3 / 5 - 4) / 6 * 6 + 4,
    };
    let panel = Rect { width: area.width - chart_width, ..area };
    let inside = surface.panel(panel, "What happened", colours::BORDER).inner(Margin::new(1, 0));
    let Debrief { score, rank, .. } = Debrief::of(end);
    let place = place.map_or("not ranked".into(), |it| format!("number {it} in the hall"));
    let mut remarks = vec![Remark { topic: "Score", text: format!("{score}. {rank}, {place}.") }];
    remarks.extend(review.coaching());
    remarks.extend(hindsight.into_iter().flat_map(|it| findings(review, it)));
    let paragraphs: Vec<String> =
        remarks.iter().map(|remark| format!("{}: {}", remark.topic, remark.text)).collect();
    let rows: usize = paragraphs.iter().map(|text| wrap(text, inside.width).len()).sum();
    let gap = u16::from(rows + paragraphs.len() <= inside.height.into());
    let mut room = inside;
    for (remark, text) in remarks.iter().zip(&paragraphs) {
        // Half a paragraph would mislead, so one that does not fit is left out.
        if wrap(text, room.width).len() > room.height.into() {
            continue;
        }
        let rest = surface.prose(room, text, colours::TEXT);
        surface.text(room, &format!("{}:", remark.topic), bold(colours::GOLD));
        room = Rect { y: rest.y + gap, height: rest.height.saturating_sub(gap), ..rest };
    }
    let chart = Rect { x: panel.right(), width: chart_width, ..area };
    if !chart.is_empty() {
        draw_revealed(surface, chart, revealed, end.charted());
    }
}

/// The galaxy revealed, over the route.
pub fn draw_charts(surface: &mut Surface, area: Rect, review: &Review) {
    let Some((end, revealed)) = review.end.view().classic().zip(review.revealed.view().classic())
    else {
        return;
    };
    let upper = Rect { height: area.height.saturating_sub(9).max(9), ..area };
    draw_revealed(surface, upper, revealed, end.charted());
    let lower =
        Rect { y: upper.bottom(), height: area.height.saturating_sub(upper.height), ..area };
    if lower.height >= 9 {
        draw_route(surface, lower, end, &review.route());
    }
}

pub fn draw_chapters(surface: &mut Surface, area: Rect, review: &Review) {
    const COLUMNS: &str = "Result  Tries Turns Kills Fire taken Days left";
    let shown = if surface.is_narrow() { "Result  Tries Turns".len() } else { COLUMNS.len() };
    let inside = surface.panel(area, "The campaign", colours::BORDER).inner(Margin::new(1, 0));
    let chapters = &review.end.content().chapters;
    let has_two_rows = 2 * chapters.len() < inside.height.into();
    let mut rows = inside.rows();
    if let Some(row) = rows.next() {
        surface.text_right(row, &COLUMNS[..shown], colours::DIM);
    }
    // Of a campaign too long for the screen, the latest chapters that were played are shown.
    let skipped = (review.chapters.len() + 1).saturating_sub(inside.height.into());
    for (index, chapter) in chapters.iter().enumerate().skip(skipped) {
        let Some(row) = rows.next() else { return };
        let account = review.chapters.get(index).filter(|it| it.tries > 0);
        let (figures, colour) = match account {
            None => (format!("{:<1$}", "not played", COLUMNS.len()), colours::DIM),
            Some(it) => {
                let (result, colour) = match review.end.view().outcome() {
                    _ if it.is_won => ("won", colours::GREEN),
                    Some(outcome) if outcome.is_loss() => ("lost", colours::RED),
                    _ => ("left", colours::BLUE),
                };
                let figures = format!(
                    "{result:<7}{:>6}{:>6}{:>6}{:>11}{:>10}",
                    it.tries,
                    it.turns,
                    it.kills,
                    it.damage.0,
                    it.days_left.map(|days| days.to_string()).unwrap_or_default()
                );
                (figures, colour)
            }
        };
        surface.text_right(row, &figures[..shown], colour);
        let name = format!("{} {}", index + 1, chapter.name);
        let room = row.width.saturating_sub(shown as u16 + 1);
        surface.text(row, &shortened(&name, room), bold(colour));
        let below = has_two_rows.then(|| rows.next()).flatten();
        if let Some((row, it)) = below.zip(account).filter(|(_, it)| !it.refits.is_empty()) {
            let bought =
                format!("  Bought {}: {}", counted(it.refits.len(), "refit"), it.refits.join(", "));
            surface.text(row, &shortened(&bought, row.width), colours::DIM);
        }
    }
}
