//! The hidden development tools. They take no turn, and make the game unranked.

use super::galaxy::Enemy;
use crate::model::{Coords, Days, Energy, Event, GodTool, Hull, Kind, Turns};
use crate::rules::ClassicView;
use crate::rules::classic::state::Execution;
use crate::rules::mission::supplies::MOST_PROBES;

fn spawned_kind(view: ClassicView, id: &str) -> Option<Kind> {
    let kind = view.rules.placeable().find(|&(known, _)| known == id).map(|(_, kind)| kind);
    // A portal needs its twin in the mirror.
    kind.filter(|&kind| kind != Kind::Portal)
}

pub(in crate::rules) fn can_use(view: ClassicView, tool: &GodTool) -> bool {
    match *tool {
        // Never in the ship's own sector, so the quadrant keeps one free for it.
        GodTool::Spawn(ref id, at) => {
            spawned_kind(view, id).is_some()
                && at != view.ship.place.sector
                && view.state.here().kind_at(at).is_none()
        }
        GodTool::Energy(Energy(amount))
        | GodTool::Hull(Hull(amount))
        | GodTool::Days(Days(amount)) => amount >= 0,
        GodTool::Probes(amount) | GodTool::Break(_, amount) => amount >= 0,
        _ => true,
    }
}

impl Execution<'_> {
    pub fn use_tool(&mut self, tool: &GodTool) {
        self.logbook.tools_used = true;
        self.tell(Event::ToolUsed);
        let ship = &mut self.state.ship;
        let realm = ship.realm;
        let quadrant = ship.place.quadrant;
        match *tool {
            GodTool::Energy(energy) => ship.energy = energy.min(ship.specs.energy - ship.shields),
            GodTool::Hull(hull) => ship.hull = hull.min(ship.specs.hull),
            GodTool::Days(days) => self.state.days = days.min(Days(999)),
            GodTool::Probes(probes) => ship.probes = probes.min(MOST_PROBES),
            GodTool::Break(system, turns) => ship.outages[system as usize] = turns.min(99),
            GodTool::Repair => drop(self.mend(Turns::MAX)),
            GodTool::Reveal => drop(self.state.galaxy.chart(realm, Coords::ALL)),
            GodTool::Goto(place) => self.arrive(realm, self.nearest_free(realm, place)),
            GodTool::Smite => self.state.here().layout().enemies.for_each(|at| self.destroy(at)),
            GodTool::Spawn(ref id, at) => match spawned_kind(self.view(), id) {
                Some(Kind::Enemy(id)) => {
                    let enemy = Enemy::new(id, at, self.rules, &mut self.state.dice.enemies);
                    self.state.galaxy.spawn(realm, quadrant, enemy);
                }
                Some(kind) => self.state.here_mut().put(at, kind),
                None => {}
            },
        }
        self.judge();
    }
}
