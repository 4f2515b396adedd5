//! The goals of any kind of game, as programs see them.

use serde_json::{Value, json};

use crate::content::Objective;
use crate::model::{Count, Verdict};
use crate::rules::{ClassicView, ObjectiveStatus, Play, View};
use crate::words::{battle, galaxy, report};

/// One entry of `objectives`.
pub struct Goal {
    pub kind: &'static str,
    pub text: String,
    pub left: Count,
    /// By the keys of a scenario's `[[objective]]`.
    pub target: Value,
}

pub fn goals(view: View) -> Vec<Goal> {
    let only =
        |kind, text, is_met: bool| Goal { kind, text, left: (!is_met).into(), target: json!({}) };
    match view.play() {
        Play::Classic(classic) => classic.objectives().map(|it| of_galaxy(classic, it)).collect(),
        Play::Battle(_) | Play::Run(_) => Vec::from_iter(view.shown_battle().map(|battle| {
            let is_won = battle.state.verdict == Some(Verdict::Won);
            only(battle.state.goal.id(), battle::goal(battle).to_string(), is_won)
        })),
        Play::Site(walk) => vec![only("site", report::site_goal(view).into(), walk.is_finished())],
    }
}

fn of_galaxy(view: ClassicView, status: ObjectiveStatus) -> Goal {
    let rules = view.rules;
    let target = match status.objective {
        Objective::DestroyAll => json!({}),
        Objective::Destroy(enemy) => json!({"enemy": rules[enemy].id}),
        Objective::Defend { quadrant, .. } => json!({"quadrant": quadrant}),
        Objective::Collect { item, count } => json!({"item": rules[item].id, "count": count}),
        Objective::Reach { realm, quadrant, sector } => {
            json!({"realm": realm, "quadrant": quadrant, "sector": sector})
        }
        Objective::Survive(days) => json!({"days": days}),
        Objective::Escort { to, .. } => {
            let convoy = view.convoy();
            json!({
                "quadrant": to,
                "at": convoy.map_or(to, |it| it.at),
                "next": convoy.map(|it| it.next()),
                "holds": convoy.map(|it| it.holds),
            })
        }
    };
    let text = galaxy::objective(view, status);
    Goal { kind: status.objective.kind(), text, left: status.left, target }
}

pub fn goals_json(view: View) -> Value {
    let entry = |Goal { kind, text, left, target }| json!({"text": text, "left": left, "kind": kind, "target": target});
    goals(view).into_iter().map(entry).collect()
}
