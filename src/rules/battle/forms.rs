//! What hurt enemies do between rounds: they are mended, and some change.

use super::resolve::{Log, Resolver};
use crate::content::battle::Role;
use crate::model::{BattleEvent, Coord};

impl<L: Log> Resolver<'_, L> {
    pub fn recover(&mut self) {
        let tables = self.battle.tables;
        let enemies = self.sectors_of(Role::Enemy);
        for at in enemies {
            self.take_next_form(at);
            let Some(unit) = self.board.at_mut(at) else { continue };
            let kind = &tables[unit.kind];
            if !kind.enraged.is_empty() && !unit.is_enraged && 2 * unit.hull <= kind.hull {
                unit.is_enraged = true;
                unit.beat = 0;
                self.log.tell(BattleEvent::Enraged { unit: unit.kind, at });
            }
            let mends = if unit.is_held { 0 } else { kind.mends };
            let lack =
                |at: &Coord| self.board.at(*at).map_or(0, |it| tables[it.kind].hull - it.hull);
            let Some(patient) = enemies.without(at).max_by_key(lack) else { continue };
            let hull = mends.min(lack(&patient));
            if let Some(unit) = self.board.at_mut(patient).filter(|_| hull > 0) {
                unit.hull += hull;
                self.log.tell(BattleEvent::Mended { unit: unit.kind, at: patient, hull });
            }
        }
    }

    /// One form at a time, so that each is faced for a round at least.
    fn take_next_form(&mut self, at: Coord) {
        let tables = self.battle.tables;
        let Some(unit) = self.board.at_mut(at) else { return };
        let Some(next) = tables[unit.kind].next_form.filter(|it| unit.hull <= it.at_hull) else {
            return;
        };
        (unit.kind, unit.beat) = (next.unit, 0);
        unit.has_barrier |= tables[next.unit].has_barrier;
        self.log.tell(BattleEvent::Enraged { unit: next.unit, at });
        for &summoned in &tables[next.unit].summons {
            let free = !self.board.taken();
            free.nearest(at).into_iter().for_each(|free| self.place(free, summoned));
        }
    }
}
