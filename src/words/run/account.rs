//! The account of a finished run or battle.

use super::{stop_name, ware_name};
use crate::content::run::Stat;
use crate::model::{Outcome, Verdict};
use crate::rules::View;
use crate::rules::run::{RunView, Stop};
use crate::text::counted;
use crate::words::battle;
use crate::words::debrief::with_hints;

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
}

impl Account {
    /// Of a run, or of a lone battle, which has no route.
    pub fn of(view: View) -> Self {
        let account =
            view.run().map_or_else(|| Self::of_battle(view), |run| Self::of_run(view, run));
        Self { headline: account.headline + &with_hints(view), ..account }
    }

    fn of_battle(view: View) -> Self {
        let mut figures = Vec::new();
        let mut build = Vec::new();
        if let Some(battle) = view.last_battle() {
            let state = battle.state;
            let toll = &state.board.toll;
            let is_met =
                |extra| state.verdict == Some(Verdict::Won) && battle.meets(extra, &state.board);
            let extra = state.extra.map(|it| {
                format!("{}: {}", battle::extra(it), if is_met(it) { "met" } else { "missed" })
            });
            figures.extend([
                ("Rounds", format!("{} of {}", state.round, state.rounds)),
                ("Kills", format!("{}, {} indirect", toll.kills(), toll.indirect_kills())),
                (
                    "Wards",
                    format!(
                        "{} damage, {} of {} lost",
                        toll.ward_damage, toll.wards_lost, state.wards
                    ),
                ),
                ("Hull lost", toll.hull_lost.to_string()),
            ]);
            figures.extend(extra.map(|extra| ("Extra", extra)));
            build.extend(battle.slots().map(|slot| battle.weapon(slot).name.as_str()));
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
        }
    }

    fn of_run(view: View, run: RunView) -> Self {
        let stat = |stat| view.stat(stat);
        let indirect =
            stat(Stat::CollisionKills) + stat(Stat::FriendlyKills) + stat(Stat::TerrainKills);
        let build: Vec<&str> = run.loadout().map(|ware| ware_name(run, ware)).collect();
        Self {
            headline: format!(
                "{}, rank {}, {}: {}",
                run.class().name,
                run.state.rank,
                view.content.difficulty,
                result(view, run)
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
                    format!(
                        "{} of {} lost, {} damage",
                        stat(Stat::WardsLost),
                        stat(Stat::WardsSaved) + stat(Stat::WardsLost),
                        stat(Stat::WardDamage)
                    ),
                ),
                ("Hull lost", stat(Stat::HullLost).to_string()),
                ("Score", view.score().to_string()),
            ],
            route: (1..)
                .zip(&run.state.galaxies)
                .map(|(leg, &theatre)| (run.tables.theatres[theatre].name.clone(), stops(run, leg)))
                .collect(),
            build: build.join(", "),
            best_round: run.state.chronicle.best_round.map(|best| {
                format!(
                    "{} in one round, {} indirect",
                    counted(best.kills, "kill"),
                    best.indirect_kills
                )
            }),
        }
    }
}

fn result(view: View, run: RunView) -> String {
    let flagship = &run.tables[run.flagship().unit].name;
    match view.outcome() {
        Some(Outcome::Won) => format!("the {flagship} destroyed"),
        _ => format!(
            "ended in galaxy {} of {}",
            run.state.galaxies.len().max(1),
            run.rules.legs.len()
        ),
    }
}

fn ending(view: View) -> String {
    let Some(battle) = view.last_battle().filter(|_| view.outcome().is_some_and(Outcome::is_loss))
    else {
        return String::new();
    };
    let state = battle.state;
    let enemies = battle.sectors_of(&state.board, crate::content::battle::Role::Enemy);
    let names = enemies
        .filter_map(|at| state.board.at(at))
        .map(|unit| battle.tables[unit.kind].name.to_lowercase());
    let names: Vec<String> = names.collect();
    let standing = if names.is_empty() {
        String::new()
    } else {
        format!(" Still standing: {}.", names.join(", "))
    };
    let toll = &state.board.toll;
    format!(
        "The last battle (\"{}\") began with {} hull, and in {} cost {} hull and {}.{standing}",
        battle::goal(battle),
        state.kit.hull,
        counted(state.round, "round"),
        toll.hull_lost,
        counted(toll.wards_lost, "ward")
    )
}

fn stops(run: RunView, leg: usize) -> String {
    let entries = run
        .state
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
