//! Dealing a battle from dice: the ship and the wards to the left, the enemy from the right.

use super::trace::{beside, reach};
use crate::content::battle::{
    Arsenal, Extra, Goal, GoalDeal, Layout, Perk, Perks, Piece, Role, Theatre,
};
use crate::model::{Coord, Coords, Count, Pips, UnitId};
use crate::rules::Dice;

/// What a battle is to be dealt from.
pub struct Deal<'a> {
    pub theatre: &'a Theatre,
    pub goal: Goal,
    pub shape: &'a GoalDeal,
    pub threat: Count,
    /// More hull for each enemy that is there at the start, but for the subject.
    pub veterans: Count,
    /// How many of those have a trait, and how many of each wave.
    pub traits: Count,
    pub wave_traits: Count,
    /// More hull for the subject, or less.
    pub subject_hull: Pips,
    pub perks: &'a Perks,
    /// In place of the goal's own subject and escorts.
    pub leader: Option<(UnitId, &'a [UnitId])>,
}

struct Dealer<'a> {
    tables: &'a Arsenal,
    theatre: &'a Theatre,
    dice: &'a mut Dice,
    layout: Layout,
    free: Coords,
}

fn columns(wanted: std::ops::RangeInclusive<u8>) -> Coords {
    Coord::all().filter(|at| wanted.contains(&at.y())).collect()
}

impl Deal<'_> {
    pub fn lay_out(&self, tables: &Arsenal, dice: &mut Dice) -> Layout {
        let shape = self.shape;
        let home = if self.goal == Goal::BreakThrough {
            columns(0..=0)
        } else {
            columns(1..=2) & Coords::INLAND
        };
        let ship = dice.among(home).unwrap_or(Coord::ORIGIN);
        let layout = Layout {
            goal: self.goal,
            rounds: shape.rounds,
            extra: self.extra(shape.wards, dice),
            clean_kills: None,
            ship,
            pieces: Vec::new(),
            nebulae: Coords::NONE,
            exits: Coords::NONE,
            opens_with_move: true,
        };
        let free = Coords::ALL.without(ship);
        let mut dealer = Dealer { tables, theatre: self.theatre, dice, layout, free };
        dealer.open_exits();
        let (subject, escorts) = match self.leader {
            Some((leader, escorts)) => (Some(leader), escorts),
            None => (shape.subject, shape.escorts.as_slice()),
        };
        if let Some(subject) = subject {
            dealer.put_subject(subject, self.subject_hull);
        }
        dealer.put_wards(shape.wards);
        dealer.put_scenery();
        let mut opening = escorts.to_vec();
        dealer.enlist(&mut opening, shape.opening.of(self.threat), shape.fewest);
        // One enemy alone is no puzzle.
        let cheapest = self.theatre.enemies.iter().min_by_key(|&&unit| tables[unit].threat);
        opening.extend(cheapest.filter(|_| opening.len() < 2 && self.goal != Goal::Slay));
        dealer.give_traits(&mut opening, self.traits);
        opening.into_iter().for_each(|enemy| dealer.put(enemy, columns(3..=5)));
        for piece in &mut dealer.layout.pieces {
            if tables[piece.unit].role == Role::Enemy && !piece.is_subject {
                piece.hull += self.veterans;
            }
        }
        let wave_threat = shape.wave.of(self.threat) + self.perks.of(Perk::WaveThreat);
        for round in (2..shape.rounds).take(shape.waves as usize) {
            let mut wave = Vec::new();
            dealer.enlist(&mut wave, wave_threat, shape.fewest_in_wave);
            dealer.give_traits(&mut wave, self.wave_traits);
            let pieces = wave.into_iter().map(|unit| Piece { round, ..dealer.piece(unit, None) });
            let pieces: Vec<Piece> = pieces.collect();
            dealer.layout.pieces.extend(pieces);
        }
        dealer.layout
    }

    /// One that suits the goal.
    fn extra(&self, wards: Count, dice: &mut Dice) -> Option<Extra> {
        let suits = |extra: &Extra| match extra {
            Extra::Unscathed | Extra::Sly => true,
            Extra::WardsWhole => wards > 0,
            Extra::Swift => self.goal == Goal::Clear,
        };
        let suitable: Vec<Extra> = Extra::ALL.into_iter().filter(suits).collect();
        dice.pick(&suitable).copied().filter(|_| self.goal != Goal::Slay)
    }
}

impl Dealer<'_> {
    fn piece(&self, unit: UnitId, at: Option<Coord>) -> Piece {
        Piece { unit, at, round: 1, aim: None, hull: self.tables[unit].hull, is_subject: false }
    }

    /// In one of the wanted sectors, or else in any. Nothing is put where it would wall off others.
    fn put(&mut self, unit: UnitId, wanted: Coords) {
        let passable = self.free.with(self.layout.ship) | self.layout.exits;
        let ship = self.layout.ship;
        let leaves_way =
            |&at: &Coord| reach(ship, 36, passable.without(at), beside) == passable.without(at);
        let mut choices: Coords = (wanted & self.free).filter(leaves_way).collect();
        if choices.is_empty() {
            choices = self.free;
        }
        if let Some(at) = self.dice.among(choices) {
            self.free.remove(at);
            self.layout.pieces.push(self.piece(unit, Some(at)));
        }
    }

    fn open_exits(&mut self) {
        let side = match self.layout.goal {
            Goal::BreakThrough => columns(5..=5),
            Goal::StopRunner => columns(0..=0),
            Goal::Clear | Goal::Protect | Goal::HoldOut | Goal::Slay => return,
        };
        let ship = self.layout.ship;
        let near = side.filter(|at| at.x().abs_diff(ship.x()) <= 2).collect::<Coords>();
        for _ in 0..2 {
            self.layout.exits =
                self.layout.exits | self.dice.among(near & self.free).into_iter().collect();
            self.free = self.free - self.layout.exits;
        }
    }

    fn put_subject(&mut self, unit: UnitId, more_hull: Count) {
        let goal = self.layout.goal;
        self.put(
            unit,
            match goal {
                Goal::Protect => columns(1..=2),
                Goal::Slay => columns(4..=4) & Coords::INLAND,
                _ => columns(5..=5),
            },
        );
        if let Some(piece) = self.layout.pieces.last_mut() {
            piece.is_subject = true;
            piece.hull = (piece.hull + more_hull).max(1);
        }
    }

    /// Apart, so that one shot seldom takes two.
    fn put_wards(&mut self, count: Count) {
        for _ in 0..count {
            let Some(&ward) = self.dice.pick(&self.theatre.wards) else { return };
            let others: Coords = self.layout.pieces.iter().filter_map(|piece| piece.at).collect();
            self.put(ward, columns(0..=3) - others.fringe());
        }
    }

    /// What can do harm by itself starts away from the ship and the wards.
    fn put_scenery(&mut self) {
        let ours: Coords = self.layout.pieces.iter().filter_map(|piece| piece.at).collect();
        let ours = ours.with(self.layout.ship);
        for _ in 0..self.theatre.scenery_count {
            let Some(&unit) = self.dice.pick(&self.theatre.scenery) else { break };
            let is_inert = self.tables[unit].weapons.is_empty();
            self.put(unit, if is_inert { Coords::ALL } else { !ours.fringe() });
        }
        for _ in 0..self.theatre.nebulae {
            let clear = self.free - self.layout.nebulae;
            self.layout.nebulae =
                self.layout.nebulae | self.dice.among(clear).into_iter().collect();
        }
    }

    /// Adds enemies until the budget buys no more, keeping enough of it for the `fewest`, who come
    /// even if it is too small. Only fighting ships come twice or alone, or count among the fewest.
    fn enlist(&mut self, enemies: &mut Vec<UnitId>, mut budget: Count, fewest: Count) {
        let tables = self.tables;
        let is_support = |unit: UnitId| !tables.is_armed(unit);
        let armed = self.theatre.enemies.iter().copied().filter(|&unit| !is_support(unit));
        let cheapest = armed.min_by_key(|&unit| tables[unit].threat);
        let least = cheapest.map_or(0, |unit| tables[unit].threat);
        while (enemies.len() as Count) < tables.tactics.most_enemies {
            let has_support = enemies.iter().any(|&unit| is_support(unit));
            let lacking = fewest - enemies.iter().filter(|&&it| !is_support(it)).count() as Count;
            let fits = |&unit: &UnitId| {
                let twins = enemies.iter().filter(|&&other| other == unit).count();
                let kept = least * (lacking - Count::from(!is_support(unit))).max(0);
                tables[unit].threat + kept <= budget
                    && twins < 2
                    && !(is_support(unit) && (has_support || enemies.is_empty()))
            };
            let affordable: Vec<UnitId> =
                self.theatre.enemies.iter().copied().filter(fits).collect();
            let picked = self.dice.pick(&affordable).copied();
            let Some(unit) = picked.or(cheapest.filter(|_| lacking > 0)) else { return };
            budget -= tables[unit].threat;
            enemies.push(unit);
        }
    }

    /// To the first so many that can have one, each another.
    fn give_traits(&mut self, enemies: &mut [UnitId], count: Count) {
        let tables = self.tables;
        let trait_of = |unit: UnitId| tables[unit].origin.map(|(_, index)| index);
        let mut given = Vec::new();
        for enemy in enemies {
            let fresh = tables.with_traits(*enemy).filter(|&it| !given.contains(&trait_of(it)));
            let fresh: Vec<UnitId> = fresh.collect();
            if (given.len() as Count) < count
                && let Some(&unit) = self.dice.pick(&fresh)
            {
                given.push(trait_of(unit));
                *enemy = unit;
            }
        }
    }
}
