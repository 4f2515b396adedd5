//! An order's events as a timeline of beats, each with its picture and its sound.

use super::Snapshot;
use crate::audio::{impact_of, sound_of};
use crate::model::{Action, Coord, Event, Kind, Outcome, Place, ShotResult};
use crate::rules::ClassicView;
use crate::screens::playback::{Step, Timeline};

/// A busy turn is played faster, to fit in this many milliseconds.
const LONGEST: f32 = 1000.0;
/// How long the picture is held as a game ends.
const LAST_LOOK: f32 = 300.0;
/// An enemy of this yield fires the large shot.
const HEAVY_YIELD: i32 = 200;

/// What one beat of an animation shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Shot {
        from: Coord,
        to: Coord,
        bolt: Bolt,
    },
    Hit {
        at: Coord,
        damage: i32,
        on_shield: bool,
    },
    Miss {
        at: Coord,
    },
    Explosion {
        at: Coord,
    },
    Nuke {
        from: Coord,
    },
    /// Of an enemy, or with `None`, of the ship. The snapshot leaves out what glides.
    Glide {
        kind: Option<Kind>,
        from: Coord,
        to: Coord,
    },
    WarpOut {
        at: Coord,
    },
    WarpIn {
        at: Coord,
    },
    Orbit {
        sun: Coord,
        to: Coord,
    },
    Swirl {
        at: Coord,
    },
    Beam {
        from: Coord,
        to: Coord,
    },
    Pulse {
        at: Coord,
        is_wide: bool,
    },
    /// On the chart: from the ship's quadrant to the one scanned around.
    Sweep {
        from: Coord,
        around: Coord,
    },
    /// Holds the picture, and leaves room for a sound.
    Pause,
}

/// How a shot looks: ours, or an enemy's light or heavy one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bolt {
    Ours,
    Light,
    Heavy,
}

/// An effect, over the quadrant as it stands then.
pub struct Moment {
    effect: Effect,
    snapshot: Snapshot,
}

/// What to draw at one moment.
#[derive(Clone, Copy)]
pub struct Beat<'a> {
    pub effect: Effect,
    pub snapshot: &'a Snapshot,
    /// From 0 to 1.
    pub progress: f32,
}

impl<'a> Beat<'a> {
    pub fn of((moment, progress): (&'a Option<Moment>, f32)) -> Option<Self> {
        moment.as_ref().map(|it| Self { effect: it.effect, snapshot: &it.snapshot, progress })
    }
}

/// The animation of one order, from a galaxy as it was before. Without one there are only sounds.
pub fn timeline(
    galaxy: Option<(Snapshot, ClassicView)>,
    events: &[Event],
    pace: f32,
) -> Timeline<Option<Moment>> {
    let Some((before, view)) = galaxy else {
        let sound = |event: &Event| {
            let is_win = *event == Event::Ended { outcome: Outcome::Won };
            Step {
                shows: None,
                milliseconds: if is_win { LAST_LOOK } else { 0.0 },
                sound: sound_of(event),
            }
        };
        return Timeline::new(events.iter().map(sound).collect(), LONGEST, pace);
    };
    let mut staging = Staging { steps: Vec::new(), snapshot: before };
    for (index, event) in events.iter().enumerate() {
        let first = staging.steps.len();
        staging.add_event(view, event, &events[index + 1..]);
        if staging.steps.len() == first && sound_of(event).is_some() {
            staging.add(Effect::Pause, 0.0);
        }
        for (step, sound) in
            staging.steps[first..].iter_mut().zip([sound_of(event), impact_of(event)])
        {
            step.sound = sound;
        }
    }
    Timeline::new(staging.steps, LONGEST, pace)
}

/// A timeline while it is being laid out.
struct Staging {
    steps: Vec<Step<Option<Moment>>>,
    /// The snapshot that the next step will show.
    snapshot: Snapshot,
}

impl Staging {
    fn add(&mut self, effect: Effect, milliseconds: f32) {
        let shows = Some(Moment { effect, snapshot: self.snapshot.clone() });
        self.steps.push(Step { shows, milliseconds, sound: None });
    }

    /// An effect that draws the ship itself.
    fn fly(&mut self, effect: Effect, milliseconds: f32, to: Coord) {
        self.snapshot.ship = None;
        self.add(effect, milliseconds);
        self.snapshot.ship = Some(to);
    }

    fn arrive(&mut self, view: ClassicView, to: Place, later: &[Event]) {
        let has_shields = self.snapshot.has_shields;
        self.snapshot =
            Snapshot { has_shields, ..Snapshot::on_arrival(view, to.quadrant, to.sector, later) };
        self.fly(Effect::WarpIn { at: to.sector }, 200.0, to.sector);
    }

    fn add_event(&mut self, view: ClassicView, event: &Event, later: &[Event]) {
        let ship = self.snapshot.ship.unwrap_or(view.ship.place.sector);
        match *event {
            Event::Jumped { to, .. } => {
                self.fly(Effect::WarpOut { at: ship }, 240.0, ship);
                self.arrive(view, to, later);
            }
            Event::Thrusted { from, to, .. } => {
                self.fly(Effect::Glide { kind: None, from, to }, 240.0, to)
            }
            Event::Slingshot { sun, to, .. } => self.fly(Effect::Orbit { sun, to }, 520.0, to),
            Event::Wormhole { from, to } | Event::Portal { from, to, .. } => {
                self.fly(Effect::Swirl { at: from.sector }, 420.0, ship);
                self.arrive(view, to, later);
            }
            Event::Collected { at, .. } => {
                self.snapshot.remove(at);
                self.add(Effect::Pulse { at, is_wide: false }, 200.0);
            }
            Event::ShieldsSet { level, .. } => {
                self.snapshot.has_shields = level > 0;
                self.add(Effect::Pulse { at: ship, is_wide: false }, 220.0);
            }
            Event::ShortScan => self.add(Effect::Pulse { at: ship, is_wide: true }, 380.0),
            Event::LongScan { around, .. } | Event::Probed { around, .. } => {
                self.add(Effect::Sweep { from: self.snapshot.quadrant, around }, 450.0);
            }
            Event::Salvaged { at, .. } => self.add(Effect::Beam { from: at, to: ship }, 380.0),
            Event::BeamedDown { at, .. } => self.add(Effect::Beam { from: ship, to: at }, 380.0),
            Event::Docked { arrived: true, .. } => {
                if let Some(station) = view.here().layout().stations.nearest(ship) {
                    self.add(Effect::Beam { from: station, to: ship }, 320.0);
                }
            }
            Event::Ended { .. } if view.ship.hull == 0 => {
                self.snapshot.ship = None;
                self.add(Effect::Explosion { at: ship }, 450.0);
            }
            Event::Ended { outcome: Outcome::Quit } => {}
            Event::Ended { .. } | Event::ChapterWon { .. } => self.add(Effect::Pause, LAST_LOOK),
            _ => self.stage_battle(view, event, ship, later),
        }
    }

    fn stage_battle(&mut self, view: ClassicView, event: &Event, ship: Coord, later: &[Event]) {
        match *event {
            Event::Fired { at, result, damage, .. } => {
                self.add(Effect::Shot { from: ship, to: at, bolt: Bolt::Ours }, 220.0);
                self.snapshot.wound(at, damage);
                let holds = |foe: &crate::rules::Foe| {
                    foe.at == at && foe.reading.is_some_and(|it| it.shield > 0)
                };
                let on_shield = self.snapshot.foes.iter().any(holds);
                match result {
                    ShotResult::Miss => self.add(Effect::Miss { at }, 260.0),
                    _ => self.add(Effect::Hit { at, damage: damage.0, on_shield }, 200.0),
                }
            }
            Event::Scorched { at, damage, .. } => {
                self.snapshot.wound(at, damage);
                self.add(Effect::Hit { at, damage: damage.0, on_shield: false }, 120.0);
            }
            Event::Destroyed { at, enemy } => {
                self.snapshot.remove(at);
                self.snapshot.things.push((at, Kind::Wreck(Some(enemy))));
                let is_last = !later.iter().any(|event| matches!(event, Event::Destroyed { .. }));
                self.add(Effect::Explosion { at }, if is_last { 380.0 } else { 160.0 });
            }
            Event::Nuked { .. } => self.add(Effect::Nuke { from: ship }, 560.0),
            Event::EnemyFired { from, enemy, action, damage, hull, .. } => {
                let is_heavy =
                    action != Action::Fire || view.rules[enemy].shot_yield >= HEAVY_YIELD;
                let bolt = if is_heavy { Bolt::Heavy } else { Bolt::Light };
                self.add(Effect::Shot { from, to: ship, bolt }, 200.0);
                self.add(Effect::Hit { at: ship, damage: damage.0, on_shield: hull == 0 }, 170.0);
            }
            Event::Dodged { from, .. } => {
                let marks =
                    self.snapshot.foes.iter().find(|foe| foe.at == from).map(|foe| foe.marks);
                if let Some(to) = marks.and_then(|marks| marks.nearest(ship)) {
                    self.add(Effect::Shot { from, to, bolt: Bolt::Heavy }, 220.0);
                    self.add(Effect::Miss { at: to }, 160.0);
                }
            }
            Event::EnemyMoved { enemy, from, to } => self.move_enemy(Kind::Enemy(enemy), from, to),
            Event::Launched { from, to, enemy } => {
                self.add(Effect::Glide { kind: Some(Kind::Enemy(enemy)), from, to }, 180.0);
                self.snapshot.things.push((to, Kind::Enemy(enemy)));
            }
            _ => {}
        }
    }

    fn move_enemy(&mut self, kind: Kind, from: Option<Coord>, to: Option<Coord>) {
        let mut after = self.snapshot.clone();
        after.shift(kind, from, to);
        match (from, to) {
            (Some(from), Some(to)) => {
                self.snapshot.remove(from);
                self.add(Effect::Glide { kind: Some(kind), from, to }, 160.0);
            }
            (Some(at), None) | (None, Some(at)) => {
                self.add(Effect::Pulse { at, is_wide: false }, 160.0)
            }
            (None, None) => {}
        }
        self.snapshot = after;
    }
}
