//! An order's events in a battle or a run, as a timeline of beats with their pictures and sounds.

use crate::audio::sound_in_rounds;
use crate::content::battle::Motion as Flight;
use crate::model::{BattleEvent, Coord, Coords, Event, Movement, Pips, RunEvent, UnitId};
use crate::rules::View;
use crate::rules::battle::Board;
use crate::screens::playback::{Step, Timeline};

/// A busy round is played faster, to fit in this many milliseconds.
const LONGEST: f32 = 3000.0;

/// The board as an order found it; `None` between battles.
pub struct Before(Option<Scene>);

/// What the board looks like at one moment of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    cells: [Option<Piece>; Coord::COUNT],
    pub nebulae: Coords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: UnitId,
    pub hull: Pips,
}

/// What to draw at one moment.
#[derive(Clone, Copy)]
pub struct Beat<'a> {
    pub event: &'a Event,
    /// Without what the event is moving; `None` on the chart.
    pub scene: Option<&'a Scene>,
    /// What it is moving, in the order that the event names their sectors.
    pub movers: [Option<Piece>; 2],
    /// From 0 to 1.
    pub progress: f32,
}

/// An event, over the board as it stands then.
pub struct Moment {
    event: Event,
    scene: Option<Scene>,
    movers: [Option<Piece>; 2],
}

impl<'a> Beat<'a> {
    pub fn of((moment, progress): (&'a Moment, f32)) -> Self {
        Self { event: &moment.event, scene: moment.scene.as_ref(), movers: moment.movers, progress }
    }
}

impl Before {
    pub fn of(view: View) -> Self {
        Self(view.battle().map(|battle| Scene::of(&battle.state.board)))
    }
}

impl Scene {
    pub fn of(board: &Board) -> Self {
        let mut cells = [None; Coord::COUNT];
        for (at, unit) in board.units() {
            cells[at.index()] = Some(Piece { kind: unit.kind, hull: unit.hull });
        }
        Self { cells, nebulae: board.nebulae }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Coord, Piece)> {
        Coord::all().filter_map(|at| Some((at, self.cells[at.index()]?)))
    }

    fn apply(&mut self, event: &BattleEvent) {
        let mut change = |at: Coord, by: Pips| {
            self.cells[at.index()].iter_mut().for_each(|piece| piece.hull += by)
        };
        match *event {
            BattleEvent::Damaged { at, damage, .. } => change(at, -damage),
            BattleEvent::Mended { at, hull, .. } => change(at, hull),
            BattleEvent::Moved { from, to, .. } | BattleEvent::Swapped { from, to } => {
                self.cells.swap(from.index(), to.index())
            }
            BattleEvent::Destroyed { at, .. }
            | BattleEvent::WardLost { at, .. }
            | BattleEvent::Broken { at, .. }
            | BattleEvent::Swallowed { from: at, .. } => self.cells[at.index()] = None,
            BattleEvent::Placed { unit, at, hull } | BattleEvent::Arrived { unit, at, hull } => {
                self.cells[at.index()] = Some(Piece { kind: unit, hull });
            }
            BattleEvent::Clouded { at } => self.nebulae.add(at),
            BattleEvent::Enraged { unit, at } => {
                self.cells[at.index()].iter_mut().for_each(|piece| piece.kind = unit)
            }
            BattleEvent::BattleBegan
            | BattleEvent::RoundBegan { .. }
            | BattleEvent::Shot { .. }
            | BattleEvent::Collided { .. }
            | BattleEvent::Stopped { .. }
            | BattleEvent::Affected { .. }
            | BattleEvent::TurnedBack { .. }
            | BattleEvent::HitEdge { .. }
            | BattleEvent::Retaliated { .. }
            | BattleEvent::KnockedOut { .. }
            | BattleEvent::Repaired
            | BattleEvent::TakenBack
            | BattleEvent::BattleEnded { .. } => {}
        }
    }

    /// Plays an event, and gives the scene to show during it with what is in the air.
    fn play(&mut self, event: &BattleEvent) -> (Self, [Option<Piece>; 2]) {
        let lifted = match *event {
            BattleEvent::Moved { from, .. }
            | BattleEvent::Collided { from, .. }
            | BattleEvent::Swallowed { from, .. } => [Some(from), None],
            BattleEvent::Swapped { from, to } => [Some(from), Some(to)],
            _ => [None, None],
        };
        let mut during = self.clone();
        let movers = lifted.map(|at| during.cells[at?.index()].take());
        self.apply(event);
        let shows_after = movers == [None, None]
            && !matches!(event, BattleEvent::Placed { .. } | BattleEvent::Arrived { .. });
        (if shows_after { self.clone() } else { during }, movers)
    }
}

fn length(view: View, event: &Event) -> f32 {
    let Some(tables) = &view.rules.arsenal else { return 0.0 };
    match *event {
        Event::Run(RunEvent::Travelled { .. }) => 380.0,
        Event::Battle(event) => match event {
            BattleEvent::Shot { weapon, .. } => match tables[weapon].motion {
                Flight::Bolt | Flight::Zap => 220.0,
                Flight::Beam | Flight::Wave | Flight::Tether => 260.0,
                Flight::Lob | Flight::Spiral => 340.0,
                Flight::Flash => 420.0,
            },
            BattleEvent::Moved { how: Movement::Manoeuvre, .. } => 120.0,
            BattleEvent::Moved { .. }
            | BattleEvent::Swapped { .. }
            | BattleEvent::Collided { .. } => 170.0,
            BattleEvent::Damaged { .. } | BattleEvent::Stopped { .. } => 140.0,
            BattleEvent::Destroyed { .. } | BattleEvent::Swallowed { .. } => 260.0,
            BattleEvent::WardLost { .. } | BattleEvent::Enraged { .. } => 420.0,
            BattleEvent::Placed { unit, .. } if unit == tables.tactics.wreck => 0.0,
            BattleEvent::Broken { .. }
            | BattleEvent::Placed { .. }
            | BattleEvent::Clouded { .. } => 110.0,
            BattleEvent::Affected { .. } | BattleEvent::Mended { .. } => 200.0,
            BattleEvent::Arrived { .. } | BattleEvent::TurnedBack { .. } => 220.0,
            BattleEvent::HitEdge { .. } | BattleEvent::Retaliated { .. } => 140.0,
            // On the chart it is a dock's work, and there is no board to show it on.
            BattleEvent::Repaired if view.battle().is_none() => 0.0,
            BattleEvent::KnockedOut { .. } | BattleEvent::Repaired => 340.0,
            BattleEvent::BattleEnded { .. } => 650.0,
            BattleEvent::BattleBegan | BattleEvent::RoundBegan { .. } | BattleEvent::TakenBack => {
                0.0
            }
        },
        _ => 0.0,
    }
}

/// The animation of one order.
pub fn timeline(
    Before(mut scene): Before,
    view: View,
    events: &[Event],
    pace: f32,
) -> Timeline<Moment> {
    let step = |event: &Event| {
        let (shown, movers) = match (event, &mut scene) {
            (Event::Battle(event), Some(scene)) => {
                let (shown, movers) = scene.play(event);
                (Some(shown), movers)
            }
            _ => (None, [None, None]),
        };
        Step {
            shows: Moment { event: event.clone(), scene: shown, movers },
            milliseconds: length(view, event),
            sound: sound_in_rounds(view.rules, event),
        }
    };
    Timeline::new(events.iter().map(step).collect(), LONGEST, pace)
}

#[test]
fn playing_the_events_arrives_at_the_board() {
    use crate::content::{Mode, Request};
    let request = Request::built_in(Mode::Scenario, "skirmish").unwrap();
    let content = std::sync::Arc::new(
        request.load(crate::model::Difficulty::Hard, &crate::native::Disk).unwrap(),
    );
    for seed in 0..150 {
        let mut game = crate::rules::Game::new(content.clone(), seed);
        let mut dice = crate::rules::Dice::new([seed; 4]);
        while let Some(battle) = game.view().battle() {
            let mut scene = Scene::of(&battle.state.board);
            let deeds: Vec<_> = battle.deeds(&battle.state.board).collect();
            let order =
                dice.pick(&deeds).map_or(crate::model::Order::End, |&deed| battle.order_for(deed));
            let mut events = Vec::new();
            game.give(&order, &mut events).unwrap();
            for event in &events {
                if let Event::Battle(event) = event {
                    scene.play(event);
                }
            }
            assert_eq!(
                scene,
                Scene::of(&game.view().last_battle().unwrap().state.board),
                "seed {seed}: {events:?}"
            );
        }
    }
}
