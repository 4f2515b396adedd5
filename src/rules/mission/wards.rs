//! How one thing in a galaxy can depend on another.
//!
//! A warded enemy takes less damage for each of its warders that lives. A locked item cannot be
//! taken while its guards are in its quadrant. And where a scenario has echoes, each kill in the
//! mirror puts a new enemy in one quadrant of the home galaxy.

use crate::model::{Coord, EnemyId, Event, Hull, Kind, Percent, Realm, narrow};
use crate::rules::classic::galaxy::Enemy;
use crate::rules::classic::state::Execution;
use crate::rules::{ClassicView, Foe, Survey};

/// However many warders live, this much gets through.
const LEAST_EXPOSURE: i32 = 10;
/// No echo forms in a quadrant with fewer free sectors.
const ROOM_FOR_AN_ECHO: i32 = 12;

impl ClassicView<'_> {
    /// The share of damage that gets through to this type of enemy now.
    pub fn exposure_of(self, enemy: EnemyId) -> Percent {
        let stopped = self.rules[enemy].ward.map_or(0, |ward| ward.each.0 * self.alive(ward.from));
        Percent((100 - stopped).max(LEAST_EXPOSURE))
    }

    /// The least damage that kills, before its ward; `None` without a reading.
    pub fn damage_to_kill(self, foe: Foe) -> Option<Hull> {
        let exposure = i64::from(self.exposure_of(foe.id));
        Some(Hull(narrow((i64::from(foe.reading?.strength()) * 100 + exposure - 1) / exposure)))
    }

    /// Whether a nuke is sure to destroy it.
    pub fn nuke_kills(self, foe: Foe) -> bool {
        let needed = self.damage_to_kill(foe);
        self.rules[foe.id].nuke_damage.is_none_or(|damage| needed.is_some_and(|it| it <= damage))
    }

    /// The type of enemy that keeps the item in this sector locked, while one does.
    pub fn lock_on(self, survey: Survey, at: Coord) -> Option<EnemyId> {
        let Some(Kind::Pickup(item)) = survey.kind_at(at) else { return None };
        let guard = self.rules[item].locked_by?;
        survey.holds(guard).then_some(guard)
    }
}

impl Execution<'_> {
    /// Follows a kill.
    pub fn echo(&mut self) {
        let in_mirror = self.state.ship.realm == Realm::Mirror;
        let Some(echo) = self.rules.echo.as_ref().filter(|_| in_mirror) else { return };
        let free = self.state.galaxy.quadrant(Realm::Home, echo.quadrant).layout().free();
        let dice = &mut self.state.dice.enemies;
        let Some(at) = dice.among(free).filter(|_| free.size() >= ROOM_FOR_AN_ECHO) else { return };
        let enemy = Enemy::new(echo.enemy, at, self.rules, dice);
        self.state.galaxy.spawn(Realm::Home, echo.quadrant, enemy);
        let name = self.rules.name_of(Kind::Enemy(echo.enemy));
        let text = format!("One more {name} waits at home, in quadrant {}.", echo.quadrant);
        self.tell(Event::Told { text });
    }
}
