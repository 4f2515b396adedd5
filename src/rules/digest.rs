//! A fingerprint of the game, stored with each recorded order to show that a replay has not drifted.
//!
//! Records depend on exactly what goes into it and in what order, so that must never change.

use super::Game;
use crate::model::{Coord, Coords};

struct Fnv(u64);

impl Fnv {
    fn add(&mut self, number: impl Into<i64>) {
        self.0 = (self.0 ^ number.into() as u64).wrapping_mul(0x0100_0000_01B3);
        self.0 ^= self.0 >> 32;
    }

    fn add_set(&mut self, set: Coords) {
        self.add(set.bits() as i64);
    }

    fn add_coord(&mut self, at: Coord) {
        self.add(at.index() as i64);
    }
}

impl Game {
    /// 24 bits.
    pub fn digest(&self) -> u32 {
        let (state, view, mut hash) = (&self.state, self.view(), Fnv(0xCBF2_9CE4_8422_2325));
        let (ship, dice) = (&state.ship, &state.dice);
        let numbers = [
            view.turn(),
            view.score(),
            view.enemies_left(),
            view.hints(),
            state.chapter as i32,
            state.days,
            state.holds,
            ship.realm as i32,
            ship.energy,
            ship.shields,
            ship.hull,
            ship.probes,
            ship.nukes_launched,
            ship.credits,
            ship.experience,
            ship.cargo.values().sum(),
        ];
        numbers.into_iter().chain(ship.outages).for_each(|number| hash.add(number));
        state.outcome.map_or("", |outcome| outcome.id()).bytes().for_each(|byte| hash.add(byte));
        [ship.place.quadrant, ship.place.sector].into_iter().for_each(|at| hash.add_coord(at));
        for stream in [&dice.shots, &dice.enemies, &dice.fortune] {
            hash.add(stream.rolls_made() as i64);
        }
        state.galaxy.charted.into_iter().for_each(|charted| hash.add_set(charted));
        state.galaxy.quadrants.iter().for_each(|quadrant| hash.add_set(quadrant.layout().taken));
        for enemy in state.here().enemies() {
            hash.add_coord(enemy.at);
            [enemy.hull, enemy.shield, enemy.intent as i32]
                .into_iter()
                .for_each(|number| hash.add(number));
        }
        if let Some(walk) = view.walk() {
            hash.add(walk.moves());
            for tile in walk.stones().iter().chain([&walk.player()]) {
                hash.add(tile.column);
                hash.add(tile.row);
            }
        }
        (hash.0 & 0xFF_FFFF) as u32
    }
}
