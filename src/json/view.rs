//! The view as JSON, and what a classic galaxy puts in it.

use super::sharing::ChallengeJson;
use std::collections::BTreeMap;

use serde::Serialize;

use super::battle::{BattleJson, PieceJson};
use super::run::{QuestionKind, RunJson};
use super::{Goal, SiteJson};
use crate::model::{
    Action, Coord, Coords, Count, Credits, Days, Difficulty, Energy, Kind, Outcome, Percent,
    Points, Realm, Turns,
};
use crate::record::Voyage;
use crate::rules::{ClassicView, Play, Stage, Survey, View};

/// What the captain knows. A field that has no meaning in the kind of game is null, or empty.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ViewJson<'a> {
    /// As `--seed` takes it.
    seed: String,
    difficulty: Difficulty,
    /// The turns taken.
    turn: Turns,
    /// The days left.
    pub(super) days: Option<Days>,
    score: Points,
    /// Without what is in the shields.
    pub(super) energy: Option<i32>,
    pub(super) shields: Option<i32>,
    pub(super) hull: Option<i32>,
    pub(super) probes: Option<Count>,
    /// The energy that the next nuke takes.
    nuke_cost: Option<Energy>,
    /// In the whole galaxy, or on the board of a battle.
    pub(super) enemies_left: Option<Count>,
    docked: Option<bool>,
    /// Null while the game goes on, and between the chapters of a campaign.
    outcome: Option<Outcome>,
    pub(super) quadrant: Option<Coord>,
    pub(super) sector: Option<Coord>,
    /// The turns that each damaged system needs.
    offline: BTreeMap<&'static str, Turns>,
    /// The ship's quadrant or the battle's board, without the ship.
    pub(super) objects: Vec<ObjectJson<'a>>,
    /// Each charted quadrant of a classic galaxy.
    chart: Vec<QuadrantJson<'a>>,
    #[serde(flatten)]
    pub(super) mission: Option<MissionJson<'a>>,
    /// In a siege, the days until the station falls.
    #[serde(skip_serializing_if = "Option::is_none")]
    siege_days: Option<Days>,
    /// What the shop sells, while the ship is docked at one.
    #[serde(skip_serializing_if = "Option::is_none")]
    shop: Option<Vec<WareJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) encounter: Option<EncounterJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    site: Option<SiteJson>,
    /// In a battle or a run, what does not work: `engines`, `shields` and the ids of weapons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) knocked_out: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) battle: Option<BattleJson<'a>>,
    /// In a run, the ids of the weapons and modules aboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) loadout: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<RunJson<'a>>,
    /// With `--challenge`, unless the friend's game cannot be compared with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) challenge: Option<ChallengeJson<'a>>,
}

/// What every game but the classic one has.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct MissionJson<'a> {
    stage: StageJson,
    /// From 1.
    chapter: usize,
    realm: Option<Realm>,
    pub credits: Option<Credits>,
    experience: Option<Count>,
    /// How many of each item the hold has.
    cargo: BTreeMap<String, Count>,
    objectives: Vec<Goal<'a>>,
}

/// What kind of order the game waits for. A run's chart is `space`, and its questions `encounter`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum StageJson {
    Space,
    Battle,
    Encounter,
    Site,
    ChapterWon,
    ChapterLost,
    Over,
}

/// A thing in a sector.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ObjectJson<'a> {
    /// The id of an enemy or of a battle's unit, or else `star`, `sun`, `wormhole`, `station`,
    /// `planet`, `wreck`, `portal` or `item`.
    kind: &'a str,
    at: Coord,
    /// Whether a sun or a planet has nothing more to give.
    #[serde(skip_serializing_if = "Option::is_none")]
    spent: Option<bool>,
    /// A planet's type.
    #[serde(skip_serializing_if = "Option::is_none")]
    planet: Option<&'a str>,
    /// An item's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    /// Of an enemy that the short range sensor reads, or of a unit that can be hurt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hull: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shield: Option<Energy>,
    /// What the enemy does next.
    #[serde(skip_serializing_if = "Option::is_none")]
    intent: Option<Action>,
    /// The sectors that its signalled attack will hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    strikes: Option<Coords>,
    #[serde(flatten)]
    pub piece: Option<PieceJson<'a>>,
}

/// A charted quadrant. Spent planets and suns are not counted.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct QuadrantJson<'a> {
    at: Coord,
    enemies: Count,
    stations: Count,
    planets: Count,
    suns: Count,
    objects: Vec<ObjectJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WareJson<'a> {
    item: &'a str,
    price: Credits,
}

/// A scene on a planet, or a question of a run. `choose N` answers it, counting from 1.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct EncounterJson<'a> {
    /// In a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<QuestionKind>,
    pub title: String,
    pub text: String,
    pub choices: Vec<ChoiceJson<'a>>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ChoiceJson<'a> {
    pub text: String,
    /// In percent, if it can fail.
    pub chance: Option<Percent>,
    /// Whether it can be chosen now.
    pub open: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// In a run, the ware or the theatre that it chooses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a str>,
    /// What it costs in credits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Credits>,
    /// What it costs in parts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Count>,
}

pub fn view_json(voyage: &Voyage) -> ViewJson<'_> {
    let view = voyage.view();
    let mut json = ViewJson {
        seed: voyage.header.seed.to_string(),
        difficulty: view.content.difficulty,
        turn: view.turn(),
        score: view.score(),
        outcome: view.outcome(),
        mission: (!view.content.is_classic()).then(|| MissionJson::of(view)),
        site: view.walk().map(SiteJson::of),
        ..ViewJson::default()
    };
    match view.play() {
        Play::Classic(classic) => json.add_galaxy(classic),
        Play::Battle(battle) => json.add_battle(battle),
        Play::Run(run) => json.add_run(run),
        Play::Site(_) => {}
    }
    json
}

impl<'a> ViewJson<'a> {
    fn add_galaxy(&mut self, view: ClassicView<'a>) {
        let ship = view.ship;
        self.days = Some(view.days());
        self.energy = Some(ship.energy.0);
        self.shields = Some(ship.shields.0);
        self.hull = Some(ship.hull.0);
        self.probes = Some(ship.probes);
        self.nuke_cost = Some(ship.nuke_cost());
        self.enemies_left = Some(view.enemies_left());
        self.docked = Some(view.is_docked());
        self.quadrant = Some(ship.place.quadrant);
        self.sector = Some(ship.place.sector);
        self.offline = view.offline().map(|(system, turns)| (system.id(), turns)).collect();
        self.objects = objects(view, view.here());
        self.chart = view.chart().map(|survey| charted(view, survey)).collect();
        self.siege_days = view.siege_countdown();
        self.shop = view.is_at_shop().then(|| {
            let stock = view.stock().iter().map(|&item| &view.rules[item]);
            stock.map(|item| WareJson { item: &item.id, price: item.price }).collect()
        });
        self.encounter = view.situation().map(|situation| EncounterJson {
            kind: None,
            title: situation.title.into(),
            text: situation.text.into(),
            choices: (situation.offers.into_iter())
                .map(|offer| ChoiceJson {
                    text: offer.text,
                    chance: offer.chance,
                    open: offer.lacks.is_none(),
                    ..ChoiceJson::default()
                })
                .collect(),
        });
    }
}

impl<'a> MissionJson<'a> {
    fn of(view: View<'a>) -> Self {
        let ship = view.classic().map(|classic| classic.ship);
        Self {
            stage: match view.stage() {
                Stage::Space | Stage::Chart => StageJson::Space,
                Stage::Battle => StageJson::Battle,
                Stage::Encounter | Stage::Choice => StageJson::Encounter,
                Stage::Site => StageJson::Site,
                Stage::ChapterWon => StageJson::ChapterWon,
                Stage::ChapterLost => StageJson::ChapterLost,
                Stage::Over => StageJson::Over,
            },
            chapter: view.chapter() + 1,
            realm: ship.map(|ship| ship.realm),
            credits: ship.map(|ship| ship.credits),
            experience: ship.map(|ship| ship.experience),
            cargo: ship.map(|ship| ship.cargo.clone()).unwrap_or_default(),
            objectives: Goal::all(view),
        }
    }
}

impl<'a> ObjectJson<'a> {
    pub fn bare(kind: &'a str, at: Coord) -> Self {
        Self {
            kind,
            at,
            spent: None,
            planet: None,
            item: None,
            hull: None,
            shield: None,
            intent: None,
            strikes: None,
            piece: None,
        }
    }
}

fn charted<'a>(view: ClassicView<'a>, survey: Survey) -> QuadrantJson<'a> {
    let layout = survey.layout();
    QuadrantJson {
        at: survey.at,
        enemies: survey.enemy_count(),
        stations: layout.stations.size(),
        planets: layout.planets.size(),
        suns: layout.suns.size(),
        objects: objects(view, survey),
    }
}

fn objects<'a>(view: ClassicView<'a>, survey: Survey) -> Vec<ObjectJson<'a>> {
    let rules = view.rules;
    let object = |(at, kind): (Coord, Kind)| {
        let foe = survey.foe_at(at);
        let reading = foe.and_then(|foe| foe.reading);
        ObjectJson {
            spent: kind.spent(),
            planet: if let Kind::Planet { class, .. } = kind {
                Some(&rules[class].id)
            } else {
                None
            },
            item: if let Kind::Pickup(item) = kind { Some(&rules[item].id) } else { None },
            hull: reading.map(|reading| reading.hull.0),
            shield: reading.map(|reading| reading.shield),
            intent: reading.map(|reading| reading.intent),
            strikes: foe.map(|foe| foe.marks).filter(|marks| !marks.is_empty()),
            ..ObjectJson::bare(rules.id_of(kind), at)
        }
    };
    survey.things().map(object).collect()
}
