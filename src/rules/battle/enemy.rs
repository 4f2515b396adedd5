//! Between rounds: each enemy in turn moves and marks, and the terrain takes aim.
//!
//! An enemy tries every sector that it can reach with every aim, and takes the one that threatens
//! most: wards before the ship, a fresh target before one that is marked already, and with it
//! the sectors that the ship could escape to and no other has covered. It keeps out of the fire
//! that is marked so far and apart from its friends, and does not see the captain's mines. It also
//! likes to stand where the ship can get at it, since a round with no answer is no puzzle. Dice
//! break near ties.

use super::resolve::{Log, Resolver};
use super::trace::{beside, reach};
use super::{Board, Mark, Unit};
use crate::content::battle::{Aim, Role, UnitType, Weapon};
use crate::model::{Coord, Coords, Count, Movement, Offset, WeaponId};
use crate::rules::Dice;

const WARD: Count = 40;
const SHIP: Count = 36;
/// Of a target that an earlier enemy has marked.
const TAKEN_TARGET: Count = 22;
/// The most that one mark is worth, so that two wards in a row do not outweigh all else.
const GREED: Count = 60;
/// Of the ship, to an enemy that hunts it.
const QUARRY: Count = 120;
/// No more of the ship's escapes than this count for one mark.
const MOST_ESCAPES: Count = 4;
const FRIEND: Count = -45;
const UNDER_FIRE: Count = -30;
const WHIM: usize = 12;

/// A sector to stand in, and what to aim at from it.
#[derive(Clone, Copy)]
struct Stance {
    worth: Count,
    at: Coord,
    mark: Option<Mark>,
    strikes: Coords,
}

impl<L: Log> Resolver<'_, L> {
    /// Units that have a mark already keep it, which is how a set battle opens.
    pub fn take_aim(&mut self, dice: &mut Dice, may_move: bool) {
        let mut marked = Coords::NONE;
        let mut order: Vec<(bool, u16)> = (self.board.units())
            .map(|(_, unit)| (self.battle.tables[unit.kind].role == Role::Enemy, unit.serial))
            .collect();
        order.sort_unstable();
        for (is_enemy, serial) in order {
            let Some(at) = self.board.find(serial) else { continue };
            let strikes = match is_enemy {
                true => self.aim_enemy(at, marked, dice, may_move),
                false => self.aim_terrain(at, dice),
            };
            marked = marked | strikes;
            if is_enemy && self.battle.tables.tactics.has_damage_control {
                self.name_gear(serial, dice);
            }
        }
    }

    fn name_gear(&mut self, serial: u16, dice: &mut Dice) {
        let tables = self.battle.tables;
        let gear = self.gear_at_stake(dice);
        let unit = self.board.find(serial).and_then(|at| self.board.at_mut(at));
        let mark = unit.and_then(|unit| unit.mark.as_mut());
        mark.filter(|it| tables[it.weapon].damage() > 0).into_iter().for_each(|it| it.gear = gear);
    }

    /// Clears the marks, but for a drifting thing's, whose heading lasts.
    pub fn forget_marks(&mut self) {
        for at in self.sectors_of(Role::Enemy) {
            self.board.at_mut(at).into_iter().for_each(|unit| unit.mark = None);
        }
    }

    /// Gives the sectors that the enemy should keep out of.
    fn aim_terrain(&mut self, at: Coord, dice: &mut Dice) -> Coords {
        let tables = self.battle.tables;
        let Some(unit) = self.board.at_mut(at) else { return Coords::NONE };
        let kind = &tables[unit.kind];
        let earlier = unit.mark.take();
        unit.is_held = false;
        let Some(weapon) = next_weapon(unit, kind) else { return Coords::NONE };
        let aim = match (tables[weapon].aim, earlier) {
            (Aim::Around, _) => Offset::NONE,
            (_, Some(mark)) => mark.aim,
            (_, None) => Offset::STEPS[dice.below(Offset::STEPS.len())],
        };
        // What drifts comes back from the edge.
        let aim = if aim.from(at).is_some() { aim } else { aim.reversed() };
        unit.mark = Some(Mark { weapon, aim, gear: None });
        let trace = self.battle.trace(self.board, at, &tables[weapon], aim);
        trace.filter(|_| kind.role != Role::Device).map_or(Coords::NONE, |trace| trace.strikes())
    }

    fn aim_enemy(
        &mut self,
        from: Coord,
        marked: Coords,
        dice: &mut Dice,
        may_move: bool,
    ) -> Coords {
        let tables = self.battle.tables;
        let Some(unit) = self.board.at_mut(from) else { return Coords::NONE };
        let kind = &tables[unit.kind];
        let weapon = next_weapon(unit, kind);
        if unit.mark.is_some() {
            return Coords::NONE;
        }
        let was_held = std::mem::take(&mut unit.is_held);
        let steps = if may_move && !was_held { kind.steps } else { 0 };
        let mut best = self.best_stance(from, steps, weapon, marked, dice);
        // A hunter passes over a weapon that cannot reach the ship, and so is never idle.
        for _ in (1..kind.weapons.len()).filter(|_| kind.hunts) {
            let places = best.mark.is_some_and(|it| tables[it.weapon].places().next().is_some());
            if best.strikes.has(self.board.ship) || places {
                break;
            }
            let weapon = self.board.at_mut(from).and_then(|unit| next_weapon(unit, kind));
            best = self.best_stance(from, steps, weapon, marked, dice);
        }
        self.shift(from, best.at, Movement::Manoeuvre);
        self.board.at_mut(best.at).into_iter().for_each(|unit| unit.mark = best.mark);
        best.strikes
    }

    fn best_stance(
        &self,
        from: Coord,
        steps: Count,
        weapon: Option<WeaponId>,
        marked: Coords,
        dice: &mut Dice,
    ) -> Stance {
        let tables = self.battle.tables;
        let mut best = Stance { worth: Count::MIN, at: from, mark: None, strikes: Coords::NONE };
        let Some(kind) = self.type_at(from) else { return best };
        let mut open = !self.board.taken();
        if !kind.flees {
            open = open - self.battle.state.exits;
        }
        let exposed = if kind.flees { Coords::NONE } else { self.exposed(from) };
        for at in reach(from, steps, open, beside) {
            let mut board = *self.board;
            board.exchange(from, at);
            let mut stance = self.best_mark(&board, at, weapon, marked);
            stance.worth += self.footing(&board, at, kind) + dice.below(WHIM) as Count;
            let is_sporting = exposed.has(at) && (stance.mark.is_some() || weapon.is_none());
            stance.worth += tables.tactics.daring * Count::from(is_sporting);
            stance.worth += if marked.has(at) { UNDER_FIRE } else { 0 };
            if stance.worth > best.worth {
                best = stance;
            }
        }
        best
    }

    /// The sectors that the ship could get a clear line to, once the enemy at `from` has left.
    fn exposed(&self, from: Coord) -> Coords {
        let free = (!self.board.taken()).with(from);
        let mut exposed = Coords::NONE;
        for stand in
            reach(self.board.ship, self.battle.steps(self.board), free, beside) - self.board.nebulae
        {
            for heading in Offset::HEADINGS {
                let line = std::iter::successors(heading.from(stand), |&at| heading.from(at));
                exposed = exposed | line.take_while(|&at| free.has(at)).collect();
            }
        }
        exposed
    }

    /// What a sector is worth, apart from the shot that it offers.
    fn footing(&self, board: &Board, at: Coord, kind: &UnitType) -> Count {
        let battle = self.battle;
        let nearest = |set: Coords| set.nearest(at).map_or(0, |other| other.distance(at));
        if kind.flees && !battle.state.exits.is_empty() {
            let open = !board.taken();
            let is_within =
                |steps: &Count| !(reach(at, *steps, open, beside) & battle.state.exits).is_empty();
            return -100 * (0..12).find(is_within).unwrap_or(12 + nearest(battle.state.exits));
        }
        let friends = battle.sectors_of(board, Role::Enemy).without(at);
        let prey = battle.sectors_of(board, Role::Ward).with(board.ship);
        let guarded = if kind.guards > 0 { (friends & at.within(kind.guards)).size() } else { 0 };
        let is_shy = kind.weapons.is_empty();
        let crowd = 2 * battle.tables.tactics.cunning * (friends & at.within(1)).size();
        25 * guarded - crowd + if is_shy { 2 * at.distance(board.ship) } else { -3 * nearest(prey) }
    }

    fn best_mark(
        &self,
        board: &Board,
        at: Coord,
        weapon: Option<WeaponId>,
        marked: Coords,
    ) -> Stance {
        let mut best = Stance { worth: 0, at, mark: None, strikes: Coords::NONE };
        let Some(id) = weapon.filter(|_| !self.battle.is_clouded(board, at)) else { return best };
        let weapon = &self.battle.tables[id];
        let hunts = board.at(at).is_some_and(|unit| self.battle.tables[unit.kind].hunts);
        let steps = self.battle.steps(board);
        let escapes = reach(board.ship, steps, !board.taken(), beside) - board.taken() - marked;
        let cunning = self.battle.tables.tactics.cunning * Count::from(weapon.damage() > 0);
        let mut consider = |aim: Offset| {
            let Some(trace) = self.battle.trace(board, at, weapon, aim) else { return };
            let ignored =
                if hunts { self.battle.sectors_of(board, Role::Ward) } else { Coords::NONE };
            let hits =
                (trace.targets - ignored).map(|on| self.appeal(board, on, weapon, true, marked));
            let splash =
                (trace.splash - ignored).map(|on| self.appeal(board, on, weapon, false, marked));
            let covered = (trace.strikes() & escapes).size();
            let worth = hits.chain(splash).sum::<Count>().min(GREED)
                + cunning * if hunts { covered } else { covered.min(MOST_ESCAPES) }
                + QUARRY
                    * Count::from(hunts && weapon.damage() > 0 && trace.strikes().has(board.ship));
            if worth > best.worth {
                best = Stance {
                    worth,
                    at,
                    mark: Some(Mark { weapon: id, aim, gear: None }),
                    strikes: trace.strikes(),
                };
            }
        };
        match weapon.aim {
            Aim::Line | Aim::Beam | Aim::Ram => Offset::HEADINGS.into_iter().for_each(consider),
            Aim::Around => consider(Offset::NONE),
            Aim::Over | Aim::Lob => (at.within(weapon.range))
                .filter(|to| to.distance(at) >= weapon.least_range)
                .map(|to| Offset::between(at, to))
                .filter(|aim| weapon.aim == Aim::Lob || aim.is_straight())
                .for_each(consider),
        }
        best
    }

    /// How much an enemy would like a shot to fall on a sector.
    fn appeal(
        &self,
        board: &Board,
        at: Coord,
        weapon: &Weapon,
        is_hit: bool,
        marked: Coords,
    ) -> Count {
        let battle = self.battle;
        let effects = if is_hit { &weapon.hit } else { &weapon.splash };
        let Some(unit) = board.at(at) else {
            let Some(placed) = effects.place.filter(|_| !marked.has(at)) else { return 0 };
            let has_room =
                battle.sectors_of(board, Role::Enemy).size() < battle.tables.tactics.most_enemies;
            let prey = battle.sectors_of(board, Role::Ward).with(board.ship);
            return match battle.tables[placed].role {
                Role::Enemy => {
                    Count::from(has_room)
                        * (WARD - prey.nearest(at).map_or(0, |it| it.distance(at)))
                }
                _ => WARD * (beside(at) & prey).size(),
            };
        };
        let is_harmful = effects.damage > 0 || effects.push != 0;
        let worth = match battle.tables[unit.kind].role {
            Role::Ship if effects.hold => 2 * SHIP,
            _ if !is_harmful => 0,
            Role::Enemy => FRIEND,
            Role::Ship | Role::Ward if marked.has(at) => TAKEN_TARGET,
            Role::Ship => SHIP,
            Role::Ward => WARD + Count::from(unit.is_subject) * WARD / 2,
            Role::Device | Role::Trap | Role::Scenery => 0,
        };
        if is_hit || weapon.hit.is_nothing() { worth } else { worth / 3 }
    }
}

fn next_weapon(unit: &mut Unit, kind: &UnitType) -> Option<WeaponId> {
    let rotation = if unit.is_enraged { &kind.enraged } else { &kind.weapons };
    let beat = usize::from(unit.beat).checked_rem(rotation.len())?;
    unit.beat = unit.beat.wrapping_add(1);
    rotation[beat]
}
