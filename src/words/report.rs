//! The reports that every kind of game gives, each in its own way.

use super::Tone::{Advice, Alert, Good, Plain, Voice};
use super::{Message, galaxy, rounds};
use crate::model::Outcome;
use crate::rules::{Play, Stage, View};

pub(super) const ENDED: &str = "The simulation is ended.";
pub(super) const EMPTY_HOLD: &str = "The hold is empty.";

pub fn status(view: View) -> String {
    match view.play() {
        Play::Classic(classic) => galaxy::status(classic),
        Play::Battle(battle) => rounds::battle_status(battle),
        Play::Run(run) => rounds::run_status(run),
        Play::Site(_) => format!("Site: {}.", view.content.name),
    }
}

pub fn damage(view: View) -> Vec<Message> {
    match view.play() {
        Play::Classic(classic) => galaxy::damage(classic),
        Play::Battle(battle) => rounds::damage(battle.tables, &battle.state.kit_now()),
        Play::Run(run) => rounds::damage(run.tables, &run.kit_now()),
        Play::Site(_) => vec![Plain.says("There is no ship here to report on.")],
    }
}

pub fn mission(view: View) -> Vec<Message> {
    match view.play() {
        Play::Classic(classic) => galaxy::mission(classic),
        Play::Battle(_) | Play::Run(_) => rounds::mission(view),
        Play::Site(_) => vec![site_briefing(view)],
    }
}

pub fn cargo(view: View) -> Vec<Message> {
    match view.play() {
        Play::Classic(classic) => galaxy::cargo(classic),
        Play::Battle(battle) => rounds::weapons(battle),
        Play::Run(run) => rounds::loadout(run),
        Play::Site(_) => vec![Plain.says(EMPTY_HOLD)],
    }
}

/// Why the game or the chapter ended.
pub fn cause(view: View) -> &'static str {
    match view.play() {
        Play::Classic(classic) => galaxy::cause(classic),
        Play::Battle(_) | Play::Run(_) => rounds::cause(view),
        Play::Site(walk) if walk.is_finished() => "The site is finished.",
        Play::Site(_) => ENDED,
    }
}

/// As in "Chapter 2 of 6: Market Day", or a scenario's name.
pub fn chapter_title(view: View) -> String {
    let chapters = view.content.chapters.len();
    let name = &view.rules.name;
    let part = match () {
        _ if view.content.main == crate::content::ACADEMY => "Lesson",
        _ if view.is_puzzle() => "Puzzle",
        _ => "Chapter",
    };
    match view.is_campaign() {
        true => format!("{part} {} of {chapters}: {name}", view.chapter() + 1),
        false => view.content.name.clone(),
    }
}

pub fn briefing(view: View) -> Vec<Message> {
    if view.content.site.is_some() {
        return mission(view);
    }
    let title = (!view.content.is_classic()).then(|| Plain.says(chapter_title(view)));
    let story = view.rules.briefing.lines().filter(|line| !line.is_empty());
    let goals = mission(view).into_iter().filter(|_| !view.content.is_classic());
    title.into_iter().chain(story.map(|line| Voice.says(line))).chain(goals).collect()
}

/// The scenario's own last words.
pub fn epilogue<'a>(view: View<'a>) -> &'a str {
    match view.outcome() {
        _ if view.content.site.is_some() => "",
        Some(Outcome::Quit) => "",
        Some(outcome) if outcome.is_loss() => &view.rules.defeat,
        _ => view.run().map_or(&view.rules.victory, |run| &run.flagship().ending),
    }
}

pub fn ending(view: View) -> Vec<Message> {
    let tone = if view.outcome().is_some_and(Outcome::is_loss) { Alert } else { Good };
    let story = epilogue(view).lines().filter(|line| !line.is_empty()).map(|line| Voice.says(line));
    let again = rounds::second_try(view).filter(|_| view.stage() == Stage::ChapterWon);
    [tone.says(cause(view))].into_iter().chain(story).chain(again).chain(way_on(view)).collect()
}

/// What to type between chapters.
pub fn way_on(view: View) -> Option<Message> {
    match view.stage() {
        Stage::ChapterWon => Some(Advice.says("Enter next to go on.")),
        Stage::ChapterLost if view.is_puzzle() => Some(Advice.says("Enter retry to try again.")),
        Stage::ChapterLost => Some(Advice.says("Enter retry to begin the chapter again.")),
        _ => None,
    }
}

pub fn site_goal(view: View) -> &'static str {
    match view.walk().map(|walk| (walk.site().targets().len(), walk.has_exit())) {
        None => "",
        Some((0, _)) => "Reach the exit.",
        Some((_, true)) => "Push a stone onto every target, then reach the exit.",
        Some((_, false)) => "Push a stone onto every target.",
    }
}

pub fn site_briefing(view: View) -> Message {
    let goal = site_goal(view);
    let rules = view.walk().map(super::site::terrain_rules).unwrap_or_default();
    match view.walk().map_or("", |walk| &walk.site().title) {
        "" => Advice.says(format!("{goal}{rules}")),
        title => Advice.says(format!("{title}. {goal}{rules}")),
    }
}
