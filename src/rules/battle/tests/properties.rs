//! What holds in every battle, shown by random play.

use super::{content, order};
use crate::content::battle::{Perk, Role};
use crate::model::{BattleEvent, Coord, Difficulty, Event, Order};
use crate::rules::{Dice, Game};
use crate::words::accepted_orders;

/// Skirmishes of every difficulty, and as many again with every perk at once.
fn skirmishes(seeds: u64) -> impl Iterator<Item = Game> {
    let perks: Vec<String> = Perk::KEYS.iter().map(|key| format!("{key} = 1")).collect();
    let usual = include_str!("../../../../text/scenarios/skirmish.toml").replace("version = 1", "");
    let texts = [usual.clone(), format!("{usual}\nperks = {{ {} }}", perks.join(", "))];
    let contents = texts.map(|text| Difficulty::ALL.map(|difficulty| content(&text, difficulty)));
    (0..).zip(contents.concat()).flat_map(move |(set, content)| {
        (0..seeds).map(move |seed| Game::new(content.clone(), set * seeds + seed))
    })
}

/// Calls `check` before each order, and tells how many there were.
fn play(mut game: Game, mut check: impl FnMut(&Game, &Order)) -> usize {
    let mut dice = Dice::new([game.digest().into(); 4]);
    let mut given = 0;
    while let Some(battle) = game.view().battle() {
        let deeds: Vec<_> = battle.deeds(&battle.state.board).collect();
        let order = dice.pick(&deeds).map_or(Order::End, |&deed| battle.order_for(deed));
        check(&game, &order);
        game.give(&order, &mut Vec::new()).unwrap();
        given += 1;
    }
    given
}

#[test]
fn the_forecast_is_what_the_events_then_tell() {
    let mut kills = 0;
    for game in skirmishes(25) {
        play(game, |game, order| {
            let forecast = game.view().quote(order).unwrap().forecast.unwrap();
            let mut game = game.clone();
            let mut events = Vec::new();
            game.give(order, &mut events).unwrap();
            if *order != Order::End {
                game.give(&Order::End, &mut events).unwrap();
            }
            let battle = game.view().last_battle().unwrap();
            let damage_to = |role: Role| -> i32 {
                let damage = |event: &Event| match *event {
                    Event::Battle(BattleEvent::Damaged { unit, damage, .. })
                        if battle.tables[unit].role == role =>
                    {
                        damage
                    }
                    _ => 0,
                };
                events.iter().map(damage).sum()
            };
            let destroyed = events
                .iter()
                .filter(|event| matches!(event, Event::Battle(BattleEvent::Destroyed { .. })));
            assert_eq!(
                (
                    forecast.hull_lost,
                    forecast.ward_damage,
                    forecast.enemy_damage,
                    forecast.kills,
                    forecast.verdict
                ),
                (
                    damage_to(Role::Ship),
                    damage_to(Role::Ward),
                    damage_to(Role::Enemy),
                    destroyed.count() as i32,
                    battle.state.verdict
                )
            );
            kills += forecast.kills;
        });
    }
    assert!(kills > 500, "only {kills} kills were forecast");
}

#[test]
fn the_screens_outlook_is_the_same_forecast() {
    for game in skirmishes(10) {
        play(game, |game, _| {
            let battle = game.view().battle().unwrap();
            let deed = battle.deeds(&battle.state.board).last();
            assert_eq!(battle.outlook(&battle.state.board, deed).forecast, battle.forecast(deed));
        });
    }
}

#[test]
fn undo_restores_the_whole_state() {
    for game in skirmishes(5) {
        play(game, |game, order| {
            let mut twin = game.clone();
            if *order != Order::End {
                twin.give(order, &mut Vec::new()).unwrap();
                twin.give(&Order::Undo, &mut Vec::new()).unwrap();
                assert_eq!(format!("{:?}", twin.play), format!("{:?}", game.play));
            }
        });
    }
}

#[test]
fn the_orders_listed_are_exactly_those_accepted() {
    for game in skirmishes(2) {
        play(game, |game, _| {
            let battle = game.view().battle().unwrap();
            let verbs = battle
                .slots()
                .map(|slot| format!("use {}", battle.weapon(slot).id))
                .chain(["t", "f", "a", "go"].map(String::from));
            let aimed = verbs.flat_map(|verb| {
                Coord::all().map(move |at| format!("{verb} {} {}", at.x(), at.y()))
            });
            let bare =
                "x r l p w d q hint mission shop cargo next retry undo restart leave end mend up"
                    .split(' ')
                    .map(String::from);
            let is_accepted =
                |typed: &String| game.clone().give(&order(typed), &mut Vec::new()).is_ok();
            let mut accepted: Vec<String> = aimed.chain(bare).filter(is_accepted).collect();
            let mut listed: Vec<String> =
                accepted_orders(game.view()).iter().map(Order::to_string).collect();
            accepted.sort();
            listed.sort();
            assert_eq!(listed, accepted);
        });
    }
}

#[test]
fn every_fight_ends_within_its_rounds_even_for_a_captain_who_does_nothing() {
    for mut game in skirmishes(25) {
        assert!(play(game.clone(), |_, _| {}) <= 6 * 8);
        for _ in 0..game.view().battle().unwrap().state.rounds {
            let _ = game.give(&Order::End, &mut Vec::new());
        }
        assert!(game.view().outcome().is_some());
    }
}

#[test]
fn a_chain_ends_even_where_each_death_begets_more() {
    let text = "include = 'battle'
        [unit.hydra]
        hull = 1
        bursts = 'spite'
        [weapon.spite]
        aim = 'around'
        hit = { place = 'hydra' }
        area = 'ring'
        splash = { damage = 1, place = 'hydra' }
        [battle]
        ship = [0, 0]
        weapons = ['gun']
        perks = { chain = 1, shrapnel = 1, volatile_wrecks = 1 }
        place = [{ what = 'hydra', at = [3, 3] }, { what = 'hydra', at = [3, 4] }, { what = 'hydra', at = [4, 4] }]";
    let mut game = Game::new(content(text, Difficulty::Normal), 1);
    game.give(&order("f 3 3"), &mut Vec::new()).unwrap();
    let kills = game.view().battle().unwrap().state.board.toll.kills();
    assert!((20..400).contains(&kills), "{kills}");
}

#[test]
fn every_dealt_battle_has_enemies_and_keeps_its_shape() {
    for game in skirmishes(100) {
        let battle = game.view().battle().unwrap();
        let shape = battle.tables.deal_for(battle.state.goal);
        assert!(game.view().last_battle().unwrap().enemies_left() >= 2, "{:?}", battle.state);
        assert_eq!(
            battle.state.wards,
            shape.wards + i32::from(battle.state.goal.subject() == Some(Role::Ward))
        );
        assert_eq!(battle.state.exits.is_empty(), !battle.state.goal.has_exits());
    }
}
