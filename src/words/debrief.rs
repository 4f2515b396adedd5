//! The account of a finished game.

use crate::content::Mode;
use crate::model::{Difficulty, Outcome, Points, Seed};
use crate::rules::{ClassicView, View};
use crate::text::{capitalised, counted};

/// The verdict on a finished classic game.
pub struct Debrief {
    /// A rank that the first officer's hints have helped to is only an acting one.
    pub rank: String,
    /// The score line by line, without its total.
    pub lines: Vec<(String, Points)>,
    pub score: Points,
    pub accuracy: String,
}

impl Debrief {
    pub fn of(view: ClassicView) -> Self {
        let tally = view.tally();
        let table = &view.rules.score;
        let kills = tally.kills.iter().zip(&view.rules.enemies).filter(|(count, _)| **count > 0);
        let kills = kills.map(|(&count, enemy)| (count, enemy.name.to_lowercase(), enemy.points));
        let deeds = [
            (tally.moves, "move".to_owned(), table.per_move),
            (tally.turns, "turn".to_owned(), table.per_turn),
            (tally.turns_docked, "docked turn".to_owned(), table.per_turn_docked),
        ];
        let mut lines: Vec<(String, Points)> = (kills.chain(deeds))
            .map(|(count, noun, each)| {
                (format!("{} x {each}", counted(count, &noun)), count.saturating_mul(each))
            })
            .collect();
        if view.earlier_score() > 0 {
            lines.push(("Earlier chapters".into(), view.earlier_score()));
        }
        let accuracy = match (tally.hits * 100).checked_div(tally.shots) {
            Some(share) => {
                format!("{share}%, {} of {}", tally.hits, counted(tally.shots, "shot"))
            }
            None => "no shots fired".into(),
        };
        let score = view.score();
        let is_acting = view.hints() > 0 && view.outcome() == Some(Outcome::Won);
        let rank = format!("{}{}", if is_acting { "Acting " } else { "" }, rank(view));
        Self { rank, lines, score, accuracy }
    }

    /// How a game came out, as in "won in 31 turns".
    pub fn result(view: View) -> String {
        let turns = counted(view.turn(), "turn");
        match view.outcome() {
            Some(Outcome::Won) => format!("won in {turns}"),
            Some(outcome) => format!("{outcome} after {turns}, {}", counted(view.kills(), "kill")),
            None => format!("unfinished after {turns}"),
        }
    }

    pub fn headline(view: View) -> String {
        capitalised(&Self::result(view)) + &with_hints(view)
    }
}

/// What a headline ends in, so that it cannot be read without them.
pub fn with_hints(view: View) -> String {
    match view.hints() {
        0 => String::new(),
        hints => format!(", with {}", counted(hints, "hint")),
    }
}

/// A win ranks by difficulty, one higher with a quarter of the days in hand; a loss by its kills.
fn rank(view: ClassicView) -> &'static str {
    const VICTORS: [&str; 5] =
        ["Commander", "Commodore", "Rear Admiral", "Admiral", "Grand Admiral"];
    let kills = view.kills();
    let left = view.enemies_left();
    match view.outcome() {
        Some(Outcome::Won) => {
            let was_swift = view.days() * 4 >= view.rules.galaxy.days;
            VICTORS[view.content.difficulty as usize + usize::from(was_swift)]
        }
        Some(Outcome::Quit) | None => "Unrated",
        _ if kills >= 3 * left => "Lieutenant",
        _ if kills >= left => "Ensign",
        _ => "Cadet",
    }
}

/// The command that plays the same game.
pub fn share(view: View, seed: &Seed) -> String {
    let content = view.content;
    let name = shell_word(view.content.short_name());
    let mission = match content.mode {
        Mode::Site(level) => return format!("galactic-conquest --site {name} --level {level}"),
        _ if content.is_classic() => String::new(),
        Mode::Scenario if view.run().is_some() => run_flags(view, &name),
        Mode::Scenario => format!(" --scenario {name}"),
        Mode::Campaign => format!(" --campaign {name}"),
    };
    let difficulty: Difficulty = content.difficulty;
    // A seed that a shell would mangle is shared as its number.
    let seed = Some(seed.to_string())
        .filter(|words| *words == shell_word(words) && !words.starts_with('-'))
        .unwrap_or_else(|| seed.number().to_string());
    format!("galactic-conquest --seed {seed} --difficulty {difficulty}{mission}")
}

fn run_flags(view: View, name: &str) -> String {
    let mission = if name == "long_run" { " --run".into() } else { format!(" --scenario {name}") };
    let class = view.run().map_or("", |run| &run.class().id);
    let rank = view.content.commission.rank;
    let rank = if rank > 0 { format!(" --rank {rank}") } else { String::new() };
    format!("{mission} --class {}{rank}", shell_word(class))
}

fn shell_word(text: &str) -> String {
    match text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./".contains(letter)) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', "'\\''")),
    }
}
