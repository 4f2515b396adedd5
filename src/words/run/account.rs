//! The account of a finished run or battle.

use super::{stop_name, ware_name};
use crate::content::run::Stat;
use crate::model::{Outcome, Seed, Verdict};
use crate::rules::View;
use crate::rules::run::{Progress, Stop};
use crate::text::counted;
use crate::words::battle;

pub struct Account {
    /// Who sailed, and how far.
    pub headline: String,
    /// The last battle, and what did the harm.
    pub ending: String,
    pub figures: Vec<(&'static str, String)>,
    /// For each galaxy, its name and its stops.
    pub route: Vec<(String, String)>,
    pub build: String,
    pub best_round: Option<String>,
    /// One line to paste to a friend, who can then play the same run.
    pub share: String,
}

impl Account {
    /// Of a run, or of a lone battle, which has no route.
    pub fn of(view: View, seed: &Seed) -> Self {
        view.run().map_or_else(
            || Self::of_battle(view, seed),
            |progress| Self::of_run(view, progress, seed),
        )
    }

    fn of_battle(view: View, seed: &Seed) -> Self {
        let mut figures = Vec::new();
        let mut build = Vec::new();
        if let Some(fight) = view.last_fight() {
            let battle = fight.battle;
            let toll = &battle.board.toll;
            let is_met =
                |extra| battle.verdict == Some(Verdict::Won) && fight.meets(extra, &battle.board);
            let extra = battle.extra.map(|it| {
                format!("{}: {}", battle::extra(it), if is_met(it) { "met" } else { "missed" })
            });
            figures.extend([
                ("Rounds", format!("{} of {}", battle.round, battle.rounds)),
                ("Kills", format!("{}, {} indirect", toll.kills(), toll.indirect_kills())),
                (
                    "Wards",
                    format!(
                        "{} damage, {} of {} lost",
                        toll.ward_damage, toll.wards_lost, battle.wards
                    ),
                ),
                ("Hull lost", toll.hull_lost.to_string()),
            ]);
            figures.extend(extra.map(|extra| ("Extra", extra)));
            build.extend(fight.slots().map(|slot| fight.weapon(slot).name.as_str()));
        }
        figures.push(("Score", view.score().to_string()));
        Self {
            headline: format!(
                "{}, {}",
                crate::words::report::chapter_title(view),
                view.content.difficulty
            ),
            ending: ending(view),
            figures,
            route: Vec::new(),
            build: build.join(", "),
            best_round: None,
            share: crate::words::Debrief::of(view, seed).share,
        }
    }

    fn of_run(view: View, progress: Progress, seed: &Seed) -> Self {
        let stat = |stat| view.stat(stat);
        let indirect =
            stat(Stat::CollisionKills) + stat(Stat::FriendlyKills) + stat(Stat::TerrainKills);
        let build: Vec<&str> = progress.loadout().map(|ware| ware_name(progress, ware)).collect();
        Self {
            headline: format!(
                "{}, rank {}, {}: {}",
                progress.class().name,
                progress.run.rank,
                view.content.difficulty,
                result(view, progress)
            ),
            ending: ending(view),
            figures: vec![
                (
                    "Battles won",
                    format!("{}, {} flawless", stat(Stat::Battles), stat(Stat::Flawless)),
                ),
                ("Kills", format!("{}, {indirect} indirect", stat(Stat::Kills))),
                (
                    "Wards",
                    format!("{} saved, {} lost", stat(Stat::WardsSaved), stat(Stat::WardsLost)),
                ),
                ("Hull lost", stat(Stat::HullLost).to_string()),
                ("Score", view.score().to_string()),
            ],
            route: (1..)
                .zip(&progress.run.galaxies)
                .map(|(leg, &theatre)| {
                    (progress.tables.theatres[theatre].name.clone(), stops(progress, leg))
                })
                .collect(),
            build: build.join(", "),
            best_round: progress.run.chronicle.best_round.map(|best| {
                format!(
                    "{} in one round, {} indirect",
                    counted(best.kills, "kill"),
                    best.indirect_kills
                )
            }),
            share: share(view, progress, seed),
        }
    }
}

fn result(view: View, progress: Progress) -> String {
    let flagship = &progress.tables[progress.flagship().unit].name;
    match view.outcome() {
        Some(Outcome::Won) => format!("the {flagship} destroyed"),
        _ => format!(
            "ended in galaxy {} of {}",
            progress.run.galaxies.len().max(1),
            progress.rules.legs.len()
        ),
    }
}

fn ending(view: View) -> String {
    let Some(fight) = view.last_fight().filter(|_| view.outcome().is_some_and(Outcome::is_loss))
    else {
        return String::new();
    };
    let battle = fight.battle;
    let enemies = fight.sectors_of(&battle.board, crate::content::battle::Role::Enemy);
    let names = enemies
        .filter_map(|at| battle.board.at(at))
        .map(|unit| fight.tables[unit.kind].name.to_lowercase());
    let names: Vec<String> = names.collect();
    let standing = if names.is_empty() {
        String::new()
    } else {
        format!(" Still standing: {}.", names.join(", "))
    };
    let toll = &battle.board.toll;
    format!(
        "The last battle (\"{}\") began with {} hull, and in {} cost {} hull and {}.{standing}",
        battle::goal(fight),
        battle.kit.hull,
        counted(battle.round, "round"),
        toll.hull_lost,
        counted(toll.wards_lost, "ward")
    )
}

fn stops(progress: Progress, leg: usize) -> String {
    let entries = progress
        .run
        .chronicle
        .route
        .iter()
        .filter(|entry| entry.leg == leg && entry.stop != Stop::Empty);
    let names = entries.map(|entry| match entry.verdict {
        None | Some(Verdict::Won) => stop_name(entry.stop).to_owned(),
        Some(_) => format!("{} (lost)", stop_name(entry.stop)),
    });
    names.collect::<Vec<_>>().join(", ")
}

fn share(view: View, progress: Progress, seed: &Seed) -> String {
    let command = crate::words::Debrief::of(view, seed).share;
    let hints = if view.hints() > 0 {
        format!(", {}", counted(view.hints(), "hint"))
    } else {
        String::new()
    };
    format!(
        "{}, score {}{hints}. {command}",
        crate::text::capitalised(&result(view, progress)),
        view.score()
    )
}
