//! A fingerprint of the game, stored with each recorded order to show that a replay has not drifted.
//!
//! Records depend on exactly what goes into it and in what order, so that must never change.
//! New state is added only while it differs from what every older game has.

use super::Game;
use super::game::Phase;
use crate::model::{Coord, Coords, System, Turns};
use crate::site::{Block, Loot};

/// A running hash, after FNV-1a.
struct Fnv(u64);

impl Fnv {
    fn add(&mut self, number: impl Into<i64>) {
        self.0 = (self.0 ^ number.into() as u64).wrapping_mul(0x0100_0000_01B3);
        self.0 ^= self.0 >> 32;
    }

    fn add_set(&mut self, set: Coords) {
        self.add(set.bits() as i64);
    }

    fn add_text(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.add(byte));
    }

    /// A later system counts only while it is offline, which in an older game it never is.
    fn add_outages(&mut self, outages: &[Turns]) {
        for (system, &turns) in outages.iter().enumerate() {
            if system < System::CLASSIC.len() {
                self.add(turns);
            } else if turns > 0 {
                self.add(system as i64);
                self.add(turns);
            }
        }
    }

    fn add_coord(&mut self, at: Coord) {
        self.add(at.index() as i64);
    }
}

impl Game {
    /// 24 bits.
    pub fn digest(&self) -> u32 {
        let state = &self.state;
        let view = self.view();
        let mut hash = Fnv(0xCBF2_9CE4_8422_2325);
        let ship = &state.ship;
        let dice = &state.dice;
        let numbers = [
            view.turn(),
            view.score(),
            view.enemies_left(),
            view.hints(),
            state.chapter as i32,
            state.days.0,
            state.holds.0,
            ship.realm as i32,
            ship.energy.0,
            ship.shields.0,
            ship.hull.0,
            ship.probes,
            ship.nukes_launched,
            ship.credits,
            ship.experience,
            matches!(state.phase, Phase::Interlude).into(),
        ];
        numbers.into_iter().for_each(|number| hash.add(number));
        hash.add_outages(&ship.outages);
        hash.add(state.reached);
        state.happened.iter().for_each(|turn| hash.add(turn.unwrap_or(-1)));
        if let Some(convoy) = state.convoy {
            hash.add_coord(convoy.at);
            hash.add(convoy.holds.0);
        }
        hash.add_text(state.outcome.map_or("", |outcome| outcome.id()));
        for (id, &held) in &ship.cargo {
            hash.add_text(id);
            hash.add(held);
        }
        [ship.place.quadrant, ship.place.sector].into_iter().for_each(|at| hash.add_coord(at));
        for stream in [&dice.shots, &dice.enemies, &dice.fortune] {
            hash.add(stream.rolls_made() as i64);
        }
        state.galaxy.charted.into_iter().for_each(|charted| hash.add_set(charted));
        state.galaxy.quadrants.iter().for_each(|quadrant| hash.add_set(quadrant.layout().taken));
        hash.add_set(state.here().layout().planets | state.here().layout().suns);
        for enemy in state.here().enemies() {
            hash.add_coord(enemy.at);
            hash.add_set(enemy.marks);
            [
                enemy.id.0.into(),
                enemy.hull.0,
                enemy.shield.0,
                enemy.intent as i32,
                enemy.hangar,
                enemy.cloaked.into(),
            ]
            .into_iter()
            .for_each(|number| hash.add(number));
        }
        if let Phase::Encounter(encounter) = state.phase {
            encounter.whereabouts().into_iter().for_each(|number| hash.add(number as i64));
        }
        if let Some(walk) = view.walk() {
            hash.add(walk.moves());
            hash.add(walk.keys().len() as i64);
            for loot in [Loot::Energy, Loot::Hull, Loot::Credits] {
                hash.add(walk.haul(loot));
            }
            if let Some(gear) = walk.gear() {
                hash.add(i64::from(gear.suit));
                hash.add(i64::from(gear.cells));
            }
            let blocks = Block::ALL.into_iter().flat_map(|block| walk.blocks(block));
            let walkers = walk.walkers().iter().map(|walker| &walker.tile);
            for tile in blocks.chain(walkers).chain([&walk.player()]) {
                hash.add(tile.column);
                hash.add(tile.row);
            }
        }
        state
            .battle
            .iter()
            .flat_map(|battle| battle.fingerprint())
            .for_each(|number| hash.add(number));
        state.run.iter().flat_map(|run| run.fingerprint()).for_each(|number| hash.add(number));
        (hash.0 & 0xFF_FFFF) as u32
    }
}

#[test]
fn a_tenth_system_counts_only_while_it_is_offline() {
    let digest = |outages: &[Turns]| {
        let mut hash = Fnv(1);
        hash.add_outages(outages);
        hash.0
    };
    let nine = [0, 3, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(digest(&[&nine[..], &[0]].concat()), digest(&nine));
    assert_ne!(digest(&[&nine[..], &[2]].concat()), digest(&nine));
}
