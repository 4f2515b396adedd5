//! A fingerprint of the game, stored with each recorded order to show that a replay has not drifted.
//!
//! Records depend on exactly what goes into it and in what order, so that must never change.
//! New state is added only while it differs from what every older game has.

use super::classic::ship::Ship;
use super::classic::state::{ClassicState, Phase};
use super::game::PlayState;
use super::{Game, View};
use crate::model::{Coord, Coords, Count, Days, System, Turns};
use crate::site::{Block, Loot, Walk};

/// The classic galaxy of a game's seed and tables, whether or not the game is played in one.
#[derive(Clone, Debug)]
pub struct UnplayedGalaxy(ClassicState);

impl UnplayedGalaxy {
    pub fn of(game: &Game) -> Self {
        Self(ClassicState::begin(&game.content, &game.logbook))
    }

    pub fn ship_and_days(&mut self) -> (&mut Ship, &mut Days) {
        (&mut self.0.ship, &mut self.0.days)
    }
}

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

    fn add_galaxy(&mut self, view: View, state: &ClassicState) {
        let ship = &state.ship;
        let dice = &state.dice;
        let alive: Count = state.galaxy.alive.iter().sum();
        let numbers = [
            view.turn(),
            view.score(),
            view.shown_battle().map_or(alive, |battle| battle.enemies_left()),
            view.hints(),
            view.chapter() as i32,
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
            view.logbook.is_chapter_won.into(),
        ];
        numbers.into_iter().for_each(|number| self.add(number));
        self.add_outages(&ship.outages);
        self.add(state.reached);
        state.happened.iter().for_each(|turn| self.add(turn.unwrap_or(-1)));
        if let Some(convoy) = state.convoy {
            self.add_coord(convoy.at);
            self.add(convoy.holds.0);
        }
        self.add_text(view.outcome().map_or("", |outcome| outcome.id()));
        for (id, &held) in &ship.cargo {
            self.add_text(id);
            self.add(held);
        }
        [ship.place.quadrant, ship.place.sector].into_iter().for_each(|at| self.add_coord(at));
        for stream in [&dice.shots, &dice.enemies, &dice.fortune] {
            self.add(stream.rolls_made() as i64);
        }
        state.galaxy.charted.into_iter().for_each(|charted| self.add_set(charted));
        state.galaxy.quadrants.iter().for_each(|quadrant| self.add_set(quadrant.layout().taken));
        self.add_set(state.here().layout().planets | state.here().layout().suns);
        for enemy in state.here().enemies() {
            self.add_coord(enemy.at);
            self.add_set(enemy.marks);
            [
                enemy.id.0.into(),
                enemy.hull.0,
                enemy.shield.0,
                enemy.intent as i32,
                enemy.hangar,
                enemy.cloaked.into(),
            ]
            .into_iter()
            .for_each(|number| self.add(number));
        }
        if let Phase::Encounter(encounter) = state.phase {
            encounter.whereabouts().into_iter().for_each(|number| self.add(number as i64));
        }
    }

    fn add_standing(&mut self, view: View) {
        let numbers = [view.turn(), view.score(), view.hints(), view.chapter() as Count];
        numbers.into_iter().for_each(|number| self.add(number));
        self.add(view.logbook.is_chapter_won);
        self.add_text(view.outcome().map_or("", |outcome| outcome.id()));
    }

    fn add_walk(&mut self, walk: &Walk) {
        self.add(walk.moves());
        self.add(walk.keys().len() as i64);
        for loot in [Loot::Energy, Loot::Hull, Loot::Credits] {
            self.add(walk.haul(loot));
        }
        if let Some(gear) = walk.gear() {
            self.add(i64::from(gear.suit));
            self.add(i64::from(gear.cells));
        }
        let blocks = Block::ALL.into_iter().flat_map(|block| walk.blocks(block));
        let walkers = walk.walkers().iter().map(|walker| &walker.tile);
        for tile in blocks.chain(walkers).chain([&walk.player()]) {
            self.add(tile.column);
            self.add(tile.row);
        }
    }
}

impl Game {
    /// 24 bits.
    pub fn digest(&self) -> u32 {
        self.digest_with(if let PlayState::Classic(state) = &self.play {
            Some(state)
        } else {
            None
        })
    }

    pub fn digest_over(&self, galaxy: &UnplayedGalaxy) -> u32 {
        self.digest_with(Some(&galaxy.0))
    }

    fn digest_with(&self, galaxy: Option<&ClassicState>) -> u32 {
        let view = self.view();
        let mut hash = Fnv(0xCBF2_9CE4_8422_2325);
        match galaxy {
            Some(state) => hash.add_galaxy(view, state),
            None => hash.add_standing(view),
        }
        view.walk().into_iter().for_each(|walk| hash.add_walk(walk));
        let battle = view.last_battle().into_iter().flat_map(|battle| battle.state.fingerprint());
        let run = view.run().into_iter().flat_map(|run| run.state.fingerprint());
        battle.chain(run).for_each(|number| hash.add(number));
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
