//! The goals of any kind of game, as programs see them.

use serde::Serialize;

use crate::content::Objective;
use crate::model::{Coord, Count, Days, Realm, Turns, Verdict};
use crate::rules::{ClassicView, ObjectiveStatus, Play, View};
use crate::words::{battle, galaxy, report};

/// Something that must be done to win.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "objective"))]
pub struct Goal<'a> {
    pub text: String,
    /// How much is left to do. It is 0 when the objective is met.
    pub left: Count,
    /// The `kind` of a scenario's `[[objective]]`, a battle's goal, or `site`.
    pub kind: &'static str,
    pub target: Target<'a>,
}

/// What an objective is about, by the keys of a scenario's `[[objective]]`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Target<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    realm: Option<Realm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quadrant: Option<Coord>,
    /// Null if any sector of the quadrant will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    sector: Option<Option<Coord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    days: Option<Turns>,
    #[serde(flatten)]
    convoy: Option<ConvoyJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ConvoyJson {
    /// A convoy's quadrant.
    at: Coord,
    /// The quadrant that it moves to next.
    next: Option<Coord>,
    /// How many more days of fire it can take.
    holds: Option<Days>,
}

impl<'a> Goal<'a> {
    pub fn all(view: View<'a>) -> Vec<Self> {
        let only = |kind, text, is_met: bool| Self {
            kind,
            text,
            left: (!is_met).into(),
            target: Target::default(),
        };
        match view.play() {
            Play::Classic(classic) => {
                classic.objectives().map(|it| of_galaxy(classic, it)).collect()
            }
            Play::Battle(_) | Play::Run(_) => Vec::from_iter(view.shown_battle().map(|battle| {
                let is_won = battle.state.verdict == Some(Verdict::Won);
                only(battle.state.goal.id(), battle::goal(battle).to_string(), is_won)
            })),
            Play::Site(walk) => {
                vec![only("site", report::site_goal(view).into(), walk.is_finished())]
            }
        }
    }
}

fn of_galaxy(view: ClassicView<'_>, status: ObjectiveStatus) -> Goal<'_> {
    let rules = view.rules;
    let none = Target::default();
    let target = match status.objective {
        Objective::DestroyAll => none,
        Objective::Destroy(enemy) => Target { enemy: Some(&rules[enemy].id), ..none },
        Objective::Defend { quadrant, .. } => Target { quadrant: Some(quadrant), ..none },
        Objective::Collect { item, count } => {
            Target { item: Some(&rules[item].id), count: Some(count), ..none }
        }
        Objective::Reach { realm, quadrant, sector } => {
            Target { realm: Some(realm), quadrant: Some(quadrant), sector: Some(sector), ..none }
        }
        Objective::Survive(days) => Target { days: Some(days), ..none },
        Objective::Escort { to, .. } => {
            let convoy = view.convoy();
            let convoy = ConvoyJson {
                at: convoy.map_or(to, |it| it.at),
                next: convoy.map(|it| it.next()),
                holds: convoy.map(|it| it.holds),
            };
            Target { quadrant: Some(to), convoy: Some(convoy), ..none }
        }
    };
    let text = galaxy::objective(view, status);
    Goal { kind: status.objective.kind(), text, left: status.left, target }
}
