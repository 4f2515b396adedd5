//! A run's question: a picture if there is room, its words, and its answers with their stakes.

use ratatui_core::layout::{Margin, Rect};

use super::Target;
use crate::model::Ware;
use crate::rules::View;
use crate::rules::run::{Pick, Question, RunView};
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, art, centred, shortened, wrap};
use crate::words::run::{ChoiceWords, QuestionWords};

const WIDEST: u16 = 76;
const INDENT: u16 = 4;

/// Gives where each answer is.
pub fn draw(
    surface: &mut Surface,
    panel: Rect,
    view: View,
    run: RunView,
    selected: Option<usize>,
) -> Vec<(Rect, Target)> {
    let Some(question) = run.state.question() else { return Vec::new() };
    let words = QuestionWords::of(run, question);
    let inside = surface.panel(panel, &words.title, colours::VIOLET).inner(Margin::new(1, 0));
    let width = inside.width.min(WIDEST);
    let choices = run.choices();
    let answers: Vec<ChoiceWords> =
        choices.iter().map(|choice| ChoiceWords::of(run, choice.pick)).collect();
    let rows_of = |text: &str, width: u16| {
        if text.is_empty() { 0 } else { wrap(text, width).len().min(99) as u16 }
    };
    let text_rows = rows_of(&words.text, width) + u16::from(!words.text.is_empty());
    let detail_rows = |answer: &ChoiceWords| rows_of(&answer.detail, width.saturating_sub(INDENT));
    let labels = answers.len() as u16;
    let full = text_rows + labels + answers.iter().map(detail_rows).sum::<u16>();
    // Where they do not all fit, the foot of the screen explains the one that is selected.
    let shows_details = full <= inside.height;
    let gap = u16::from(full + labels <= inside.height);
    let needed = if shows_details { full + gap * labels } else { text_rows + labels };
    let spare = inside.height.saturating_sub(needed);
    let picture = Rect { height: if spare >= 5 { spare.min(26) } else { spare / 2 }, ..inside };
    if spare >= 5 {
        draw_portrait(
            surface,
            picture,
            &art::portrait(view.rules, subject(run, question), picture),
        );
    }
    let mut rest = centred(
        Rect { y: picture.bottom(), height: inside.height - picture.height, ..inside },
        width,
        u16::MAX,
    );
    let mut take = |rows: u16| {
        let taken = Rect { height: rows.min(rest.height), ..rest };
        rest = Rect { y: taken.bottom(), height: rest.height - taken.height, ..rest };
        taken
    };
    surface.prose(
        take(text_rows.min(inside.height.saturating_sub(labels))),
        &words.text,
        colours::VIOLET,
    );
    let mut places = Vec::new();
    for (index, (choice, answer)) in choices.iter().zip(&answers).enumerate() {
        let place = take(1 + if shows_details { detail_rows(answer) } else { 0 });
        take(gap);
        let is_selected = selected == Some(index);
        if is_selected {
            surface.fill(place, colours::SELECTED);
        }
        let is_open = choice.obstacle.is_none();
        let room = surface.text(
            place,
            &format!("{}{} ", if is_selected { '►' } else { ' ' }, index + 1),
            bold(colours::GOLD),
        );
        let room = surface.text_right(
            room,
            &format!(" {} ", answer.note),
            if is_open { colours::GOLD } else { colours::DIM },
        );
        let mut room = surface.text(room, " ", colours::TEXT);
        room = surface.text(
            room,
            &shortened(&answer.label, room.width),
            if is_open { bold(colours::WHITE) } else { colours::DIM.into() },
        );
        if let Pick::Take(Ware::Weapon(weapon))
        | Pick::Buy(Ware::Weapon(weapon), _)
        | Pick::GiveUp(Ware::Weapon(weapon)) = choice.pick
        {
            let emblem = art::named(view.rules, &run.tables[weapon].sprite);
            surface.text(room, &format!(" {}", surface.theme.figure(&emblem)), emblem.colour);
        }
        let below = Rect::new(
            place.x + INDENT,
            place.y + 1,
            width.saturating_sub(INDENT),
            place.height.saturating_sub(1),
        );
        surface.prose(below, &answer.detail, if is_open { colours::TEXT } else { colours::DIM });
        places.push((place, Target::Choice(index)));
    }
    places
}

/// The sprite that goes with a question.
fn subject<'a>(run: RunView<'a>, question: &Question) -> &'a str {
    match *question {
        Question::Galaxy(_) => &run.tables[run.flagship().unit].sprite,
        Question::Prize(_) | Question::Spoils(_) | Question::Replace(_) | Question::Refits => {
            &run.class().sprite
        }
        Question::Shop(_) => "station",
        Question::Landing(landing) => &run.rules.landings[landing].sprite,
    }
}
