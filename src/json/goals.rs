//! The goals of any kind of game, as programs see them.

use serde_json::{Value, json};

use crate::content::Objective;
use crate::model::{Count, Outcome, Verdict};
use crate::rules::{Progress, View};
use crate::words::{battle, report};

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
    if view.is_tactical() {
        let goal = view.shown_fight().map(|fight| {
            let is_won = fight.battle.verdict == Some(Verdict::Won);
            only(fight.battle.goal.id(), battle::goal(fight).to_string(), is_won)
        });
        goal.into_iter().collect()
    } else if view.content.site.is_some() {
        vec![only("site", report::site_goal(view).into(), view.outcome() == Some(Outcome::Won))]
    } else {
        view.objectives().map(|progress| of_galaxy(view, progress)).collect()
    }
}

fn of_galaxy(view: View, progress: Progress) -> Goal {
    let rules = view.rules;
    let target = match progress.objective {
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
    let text = report::objective(view, progress);
    Goal { kind: progress.objective.kind(), text, left: progress.left, target }
}

pub fn goals_json(view: View) -> Value {
    let entry = |Goal { kind, text, left, target }| json!({"text": text, "left": left, "kind": kind, "target": target});
    goals(view).into_iter().map(entry).collect()
}
