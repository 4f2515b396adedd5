//! One-line tips for a first game, each given when it first matters.

use super::sections::section;
use crate::rules::{Stage, View};

const TIPS: &str = include_str!("../../text/tips.txt");

/// Advice for a first game, each piece given once.
#[derive(Default)]
pub struct Tips {
    given: Vec<&'static str>,
}

impl Tips {
    pub fn next(&mut self, view: View) -> Option<&'static str> {
        // A scenario's own lessons teach better, and two teachers confuse.
        if view.stage() != Stage::Space || view.lesson().is_some() {
            return None;
        }
        let ship = view.ship;
        let here = view.here();
        let enemies = here.enemy_count();
        let has_scanned = view.charted().size() > 1;
        let knows_of_enemies = view.chart().any(|survey| survey.enemy_count() > 0);
        let occasions = [
            ("fight", enemies > 0),
            ("crowd", enemies > 2),
            ("refuel", enemies == 0 && ship.power() * 3 < ship.specs.energy),
            ("start", !has_scanned),
            ("hunt", enemies == 0 && knows_of_enemies),
            ("search", has_scanned && !knows_of_enemies && view.enemies_left() > 0),
            ("offline", ship.longest_outage() > 0),
            ("sun", enemies == 0 && !here.layout().suns.is_empty()),
            ("planet", enemies == 0 && !here.layout().planets.is_empty()),
        ];
        let (name, _) =
            occasions.into_iter().find(|(name, is_due)| *is_due && !self.given.contains(name))?;
        self.given.push(name);
        section(TIPS, name)
    }
}
