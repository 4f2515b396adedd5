//! Random orders, some sensible and some not, and what must hold whatever is ordered.

use std::sync::Arc;

use crate::content::Content;
use crate::model::{Coord, Coords, Energy, Event, Gain, GodTool, Kind, Order, Percent, Place};
use crate::rules::game::PlayState;
use crate::rules::logbook::Logbook;
use crate::rules::{ClassicView, Dice, Game, Quote, Reply, Revision, Stage};
use crate::site::Direction;

pub fn any_order(view: ClassicView, dice: &mut Dice) -> Order {
    let mut anywhere = || dice.among(Coords::ALL).unwrap();
    let quadrant = anywhere();
    let sector = anywhere();
    let here = view.ship.place.quadrant;
    let layout = view.here().layout();
    let near = dice.among(here.neighbours()).unwrap();
    let sights =
        layout.suns | layout.wormholes | layout.portals | layout.pickups | view.here().berths();
    let item = dice.pick(&view.rules.items).map_or("nothing".into(), |item| item.id.clone());
    let steps = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    let roll = match view.stage() {
        Stage::Encounter if dice.chance(Percent(80)) => 20,
        Stage::Site if dice.chance(Percent(80)) => 21,
        Stage::ChapterWon => 24,
        _ => dice.below(26),
    };
    match roll {
        0 => Order::Jump(Place { quadrant, sector }),
        1..=3 => Order::Jump(Place { quadrant: near, sector }),
        4 => Order::Thrust(sector),
        5..=6 => Order::Thrust(dice.among(sights).unwrap_or(sector)),
        7..=9 => Order::Fire(dice.among(layout.enemies).unwrap_or(sector), None),
        10 => Order::Fire(
            dice.among(layout.enemies).unwrap_or(sector),
            Some(Energy(dice.roll(-9..=260))),
        ),
        11 => Order::Nuke,
        12 => Order::Shields(dice.roll(Energy(-9)..=view.ship.specs.max_shields + Energy(9))),
        13 => Order::LongScan,
        14 => Order::Probe(quadrant),
        15 => Order::Salvage { planet: None, crew: dice.chance(Percent(30)) },
        16 => Order::Wait(dice.roll(0..=4)),
        17 => Order::Buy(item),
        18 => Order::Sell(item),
        19 => Order::Make(item),
        20 => Order::Choose(dice.roll(0..=4)),
        21 => Order::Step(steps[dice.below(4)]),
        22 => [Order::Undo, Order::Restart][dice.below(2)].clone(),
        23 => Order::Leave,
        24 => Order::Next,
        _ => Order::God(GodTool::Smite),
    }
}

/// A game at the start of a chapter, with a new ship.
pub fn begin(content: &Arc<Content>, seed: u64, chapter: usize) -> Game {
    let logbook = Logbook::open(Revision::LATEST, seed, chapter);
    Game { content: content.clone(), play: PlayState::begin(content, &logbook), logbook }
}

/// Plays until the game ends or `most` orders are given, checking each. Tells whether it ended.
pub fn play(mut game: Game, most: usize, mut inspect: impl FnMut(&Game, &mut Dice)) -> bool {
    let mut dice = Dice::new([game.logbook.seed, 7, 7, 7]);
    for _ in 0..most {
        assert_sound(&game);
        inspect(&game, &mut dice);
        let before = game.clone();
        let order = any_order(game.classic(), &mut dice);
        let mut events = Vec::new();
        match (before.classic().quote(&order), game.give(&order, &mut events)) {
            (Ok(quote), Ok(())) => {
                assert_as_quoted(before.classic(), &quote, game.classic(), &events)
            }
            (Err(quoted), Err(given)) => {
                assert_eq!((quoted, game.digest(), events.len()), (given, before.digest(), 0));
                assert!(
                    game.state().ship == before.state().ship
                        && game.state().galaxy == before.state().galaxy
                );
            }
            differing => panic!("{order}: {differing:?}"),
        }
        let endings = events.iter().filter(|event| matches!(event, Event::Ended { .. })).count();
        assert_eq!(endings, usize::from(game.classic().outcome().is_some()));
        if endings == 1 {
            assert!(game.give(&Order::Wait(1), &mut events).is_err());
            return true;
        }
    }
    false
}

fn assert_as_quoted(before: ClassicView, quote: &Quote, after: ClassicView, events: &[Event]) {
    let mut power = before.ship.power() - quote.energy;
    let mut damage = 0;
    let mut turns = quote.turns;
    for event in events {
        match *event {
            Event::Gained(Gain::Energy(energy)) | Event::Docked { energy, .. } => power += energy,
            Event::EnemyFired { shields, damage: dealt, .. } => {
                (power, damage) = (power - shields, damage + dealt.0);
            }
            Event::Waited { turns: waited } => turns = turns.min(waited),
            // An away mission is quoted its turn on the way down, and takes it on the way up.
            Event::BeamedDown { .. } => turns -= 1,
            Event::BeamedUp => turns += 1,
            Event::ChapterBegan { .. } => return,
            _ => {}
        }
    }
    assert_eq!(after.turn() - before.turn(), turns, "{events:?}");
    assert_eq!(after.ship.power(), power.min(after.ship.specs.energy), "{events:?}");
    // A ship that bumps into a cloaked enemy does not end where it was quoted.
    let is_foreseeable = before.stage() == Stage::Space && before.here().unseen_count() == 0;
    if let (Reply::AtMost(most), true) = (quote.reply, is_foreseeable) {
        assert!(most >= damage, "{damage} is more than {most}: {events:?}");
    }
}

fn assert_sound(game: &Game) {
    let state = game.state();
    let ship = &game.state().ship;
    assert_eq!(state.here().kind_at(ship.place.sector), None, "the ship shares its sector");
    assert!(ship.energy >= 0 && ship.shields >= 0 && ship.power() <= ship.specs.energy);
    assert!(
        (1..=ship.specs.hull.0).contains(&ship.hull.0) && ship.credits >= 0 && ship.probes >= 0
    );
    let mut alive = vec![0; state.galaxy.alive.len()];
    for quadrant in &state.galaxy.quadrants {
        let layout = quadrant.layout();
        let enemies = quadrant.enemies();
        assert!(!layout.free().is_empty());
        assert_eq!(layout.enemies.size() as usize, enemies.len(), "enemies share a sector");
        for enemy in enemies {
            assert_eq!(quadrant.kind_at(enemy.at), Some(Kind::Enemy(enemy.id)));
            alive[usize::from(enemy.id.0)] += 1;
        }
    }
    assert_eq!(alive, state.galaxy.alive);
    let filled: Coords = Coord::all().filter(|&at| state.here().kind_at(at).is_some()).collect();
    assert_eq!(filled, state.here().layout().taken);
}
