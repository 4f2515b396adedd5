//! One-line tips for a first game, each given when it first matters.

use super::Pace;
use super::sections::section;
use crate::model::{Hull, Order};
use crate::rules::{Foe, Stage, View};

const TIPS: &str = include_str!("../../text/tips.txt");

/// Advice for a first game, each piece given once.
#[derive(Default)]
pub struct Tips {
    given: Vec<&'static str>,
}

impl Tips {
    pub fn next(&mut self, view: View, is_touch: bool) -> Option<&'static str> {
        let view = view.classic()?;
        // A scenario's own lessons teach better, and two teachers confuse.
        if view.stage() != Stage::Space || view.lesson().is_some() {
            return None;
        }
        let ship = view.ship;
        let here = view.here();
        let enemies = here.enemy_count();
        let has_scanned = view.charted().size() > 1;
        let knows_of_enemies = view.chart().any(|survey| survey.enemy_count() > 0);
        let has_sun = view.chart().any(|survey| !survey.layout().suns.is_empty());
        let strength = |foe: Foe| view.rules[foe.id].hull + view.rules[foe.id].shield.as_damage();
        let is_long_fight =
            here.foes().map(strength).sum::<Hull>() > ship.specs.max_shot.as_damage();
        let nuke_clears = here.foes().all(|foe| view.nuke_kills(foe));
        let is_behind = Pace::of(view).is_some_and(|pace| pace.slack() < 8);
        let occasions = [
            ("crowd", is_long_fight && nuke_clears && view.price(&Order::Nuke).is_ok()),
            ("fight", enemies > 0),
            ("refuel", enemies == 0 && ship.power() * 5 < ship.specs.energy * 2),
            ("start", !has_scanned),
            ("hunt", enemies == 0 && knows_of_enemies),
            ("standing", enemies == 0 && knows_of_enemies && view.kills() > 0),
            ("sun", enemies == 0 && !here.layout().suns.is_empty()),
            ("far sun", enemies == 0 && has_sun),
            ("pace", enemies == 0 && is_behind),
            ("search", has_scanned && !knows_of_enemies && view.enemies_left() > 0),
            ("offline", ship.longest_outage() > 0),
            ("planet", enemies == 0 && !here.layout().planets.is_empty() && !is_behind),
        ];
        let (name, _) =
            occasions.into_iter().find(|(name, is_due)| *is_due && !self.given.contains(name))?;
        self.given.push(name);
        section(TIPS, &format!("{name}, by touch")).filter(|_| is_touch).or(section(TIPS, name))
    }
}
