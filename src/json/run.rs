//! What a run puts in the view.

use serde::Serialize;

use super::view::{ChoiceJson, EncounterJson, ViewJson};
use crate::content::battle::Goal;
use crate::model::{Coord, Coords, Count, Days, Pips, Stock};
use crate::rules::run::{Offer, Pick, Question, RunView, Stop};
use crate::words::run::{ChoiceWords, QuestionWords, ware_id};

/// A run as it stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RunJson<'a> {
    class: &'a str,
    rank: usize,
    flagship: &'a str,
    /// The name of a daily run's twist.
    twist: Option<&'a str>,
    /// From 1, or 0 before the first is chosen.
    galaxy: usize,
    theatre: Option<&'a str>,
    /// At 0 the run is lost.
    resolve: Count,
    full_hull: Pips,
    parts: Count,
    /// The ids of the refits aboard.
    refits: Vec<&'a str>,
    hunter: Option<ChaseJson<'a>>,
    siege: Option<SiegeJson>,
    gate: Coord,
    /// The quadrants that the front holds.
    overrun: Coords,
    overrun_tomorrow: Coords,
    /// Each charted quadrant.
    stops: Vec<StopJson<'a>>,
}

/// The hunter that follows the ship.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ChaseJson<'a> {
    kind: &'a str,
    at: Coord,
    /// Where it flies next, or null while it loses a day.
    next: Option<Coord>,
    hull: Option<Pips>,
    /// The quadrants in which it catches a ship that ends the day there.
    catches: Coords,
}

/// A besieged station.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SiegeJson {
    at: Coord,
    /// The days until it falls.
    days: Count,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StopJson<'a> {
    at: Coord,
    #[cfg_attr(test, schemars(with = "super::schema_tests::StopKind"))]
    kind: &'static str,
    /// Of a battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    /// The ids of the wares among which a battle's prize is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    prize: Option<Vec<&'a str>>,
    /// Where a wormhole leads.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Coord>,
}

/// What a run's question is about. At a `gate` the captain chooses the next galaxy.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum QuestionKind {
    Gate,
    Prize,
    Refit,
    Shop,
    Replace,
    Landing,
}

impl<'a> ViewJson<'a> {
    pub(super) fn add_run(&mut self, run: RunView<'a>) {
        match run.battle() {
            Some(battle) => self.add_battle(battle),
            None => self.add_ship(run.tables, &run.kit_now()),
        }
        self.days = Some(Days(run.amount(Stock::Days)));
        self.probes = Some(run.amount(Stock::Probes));
        if let Some(mission) = &mut self.mission {
            mission.credits = Some(run.amount(Stock::Credits));
        }
        self.quadrant = Some(run.state.at);
        self.loadout = Some(run.loadout().map(|ware| ware_id(run, ware)).collect());
        self.run = Some(RunJson::of(run));
        self.encounter = run.state.question().map(|question| encounter(run, question));
    }
}

impl<'a> RunJson<'a> {
    fn of(run: RunView<'a>) -> Self {
        let state = run.state;
        Self {
            class: &run.class().id,
            rank: state.rank,
            flagship: &run.flagship().id,
            twist: run.twist().map(|twist| twist.name.as_str()),
            galaxy: state.galaxies.len(),
            theatre: run.theatre().map(|theatre| theatre.id.as_str()),
            resolve: run.amount(Stock::Resolve),
            full_hull: run.most(Stock::Hull),
            parts: run.amount(Stock::Parts),
            refits: state.refits.iter().map(|&it| run.tables.refits[it].id.as_str()).collect(),
            hunter: run.hunter().map(|(hunter, chase)| ChaseJson {
                kind: &run.tables[hunter.unit].id,
                at: chase.at,
                next: chase.next,
                hull: run.hunters_hull(),
                catches: run.hunted(),
            }),
            siege: run.days_of_siege().map(|(at, days)| SiegeJson { at, days }),
            gate: state.gate,
            overrun: run.overrun_in(0),
            overrun_tomorrow: run.overrun_in(1),
            stops: state.charted.filter_map(|at| Some(stop(run, at, state.stop(at)?))).collect(),
        }
    }
}

fn encounter<'a>(run: RunView<'a>, question: &Question) -> EncounterJson<'a> {
    let kind = match question {
        Question::Galaxy(_) => QuestionKind::Gate,
        Question::Prize(_) | Question::Spoils(_) => QuestionKind::Prize,
        Question::Refits => QuestionKind::Refit,
        Question::Shop(_) => QuestionKind::Shop,
        Question::Replace(_) => QuestionKind::Replace,
        Question::Landing(_) => QuestionKind::Landing,
    };
    let QuestionWords { title, text } = QuestionWords::of(run, question);
    let choices = run.choices().iter().map(|offer| choice(run, offer)).collect();
    EncounterJson { kind: Some(kind), title, text, choices }
}

fn choice<'a>(run: RunView<'a>, offer: &Offer) -> ChoiceJson<'a> {
    let words = ChoiceWords::of(run, offer.pick);
    let plain = ChoiceJson {
        text: words.label,
        detail: Some(words.detail),
        open: offer.obstacle.is_none(),
        ..ChoiceJson::default()
    };
    let id = |ware| Some(ware_id(run, ware));
    match offer.pick {
        Pick::Take(ware) | Pick::GiveUp(ware) => ChoiceJson { id: id(ware), ..plain },
        Pick::Buy(ware, price) => ChoiceJson { id: id(ware), price: Some(price), ..plain },
        Pick::Build(ware, parts) => ChoiceJson { id: id(ware), parts: Some(parts), ..plain },
        Pick::Galaxy(theatre) => ChoiceJson { id: Some(&run.tables.theatres[theatre].id), ..plain },
        Pick::Land(landing, index) => {
            ChoiceJson { chance: run.rules.landings[landing].choices[index].chance, ..plain }
        }
        Pick::Pass(..) => plain,
    }
}

fn stop(run: RunView<'_>, at: Coord, stop: Stop) -> StopJson<'_> {
    let plain = StopJson { at, kind: stop.id(), goal: None, prize: None, to: None };
    match stop {
        Stop::Battle(engagement) => {
            let prize = run.wares_at(at).into_iter().map(|ware| ware_id(run, ware)).collect();
            StopJson { goal: Some(engagement.goal), prize: Some(prize), ..plain }
        }
        Stop::Wormhole(to) => StopJson { to: Some(to), ..plain },
        Stop::Empty | Stop::Station | Stop::Planet | Stop::Sun => plain,
    }
}
