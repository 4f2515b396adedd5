//! Where a shot goes, and where a unit can step.

use super::{BattleView, Board};
use crate::content::battle::{Aim, Area, Weapon};
use crate::model::{Coord, Coords, Count, Offset};

/// The sectors of one shot, on the board as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Where it stops or lands.
    pub end: Coord,
    /// The free sectors that direct fire crosses, in any of which a thing would be hit.
    pub crossed: Coords,
    /// Where its `hit` falls.
    pub targets: Coords,
    pub splash: Coords,
    pub heading: Offset,
}

impl Trace {
    pub fn strikes(&self) -> Coords {
        self.crossed | self.targets | self.splash
    }
}

pub(super) fn beside(at: Coord) -> Coords {
    Offset::STEPS.into_iter().filter_map(|step| step.from(at)).collect()
}

fn star(centre: Coord) -> Coords {
    Coord::all().filter(|&at| Offset::between(centre, at).is_straight()).collect()
}

impl BattleView<'_> {
    /// `None` for a shot that leaves the board at once.
    pub fn trace(self, board: &Board, from: Coord, weapon: &Weapon, aim: Offset) -> Option<Trace> {
        let heading = aim.heading();
        let mut trace = Trace {
            end: from,
            crossed: Coords::NONE,
            targets: Coords::NONE,
            splash: Coords::NONE,
            heading,
        };
        match weapon.aim {
            Aim::Line | Aim::Beam | Aim::Ram => self.follow(board, weapon, &mut trace)?,
            Aim::Over | Aim::Lob => {
                trace.end = aim.from(from)?;
                trace.targets.add(trace.end);
            }
            Aim::Around if weapon.hit.is_nothing() => {}
            Aim::Around => trace.targets.add(from),
        }
        trace.splash = self.splash(board, from, weapon.area, &trace) - trace.targets;
        Some(trace)
    }

    fn follow(self, board: &Board, weapon: &Weapon, trace: &mut Trace) -> Option<()> {
        let from = trace.end;
        for _ in 0..weapon.range {
            let Some(next) = trace.heading.from(trace.end).filter(|&next| next != from) else {
                break;
            };
            trace.end = next;
            let Some(unit) = board.at(next) else {
                trace.crossed.add(next);
                continue;
            };
            trace.targets.add(next);
            if weapon.aim != Aim::Beam || !self.tables[unit.kind].can_be_hurt() {
                break;
            }
        }
        (trace.end != from).then_some(())
    }

    fn splash(self, board: &Board, from: Coord, area: Area, trace: &Trace) -> Coords {
        match area {
            Area::None => Coords::NONE,
            Area::Cross => beside(trace.end),
            Area::Ring => trace.end.neighbours(),
            Area::Flanks => {
                let is_still = trace.heading == Offset::NONE;
                let side = if is_still { Offset::new(1, 0) } else { trace.heading.turned() };
                [side, side.reversed()]
                    .into_iter()
                    .filter_map(|side| side.from(trace.end))
                    .collect()
            }
            Area::Lines => trace.end.cross().without(from),
            Area::Diagonals => (star(trace.end) - trace.end.cross()).without(from),
            Area::Star => star(trace.end).without(from),
            Area::Chain => {
                let links = board.units().filter(|(_, unit)| self.tables[unit.kind].can_be_hurt());
                let links = links.map(|(at, _)| at).collect::<Coords>().without(from);
                let mut joined = trace.targets & links;
                loop {
                    let more = joined.fold(joined, |all, at| all | (beside(at) & links));
                    if more == joined {
                        return joined;
                    }
                    joined = more;
                }
            }
        }
    }
}

/// The sectors within some steps of `from`, itself among them, by way of `open` ones.
pub(super) fn reach(from: Coord, steps: Count, open: Coords, next: fn(Coord) -> Coords) -> Coords {
    let mut reached = Coords::NONE.with(from);
    let mut edge = reached;
    for _ in 0..steps {
        edge = (edge.fold(Coords::NONE, |all, at| all | next(at)) & open) - reached;
        reached = reached | edge;
    }
    reached
}
