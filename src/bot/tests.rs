use std::sync::Arc;

use super::*;
use crate::content::{BUILT_IN_SCENARIOS, Content, Mode, Request};
use crate::model::{Difficulty, GodTool, Hull, Outcome, Percent, System};
use crate::native::Disk;

fn built_in(mode: Mode, name: &str, difficulty: Difficulty) -> Arc<Content> {
    Arc::new(Request::built_in(mode, name).unwrap().load(difficulty, &Disk).unwrap())
}

fn from_file(mode: Mode, name: &str, text: &str) -> Option<Arc<Content>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    Request::file(mode, &folder.path().join(name))
        .load(Difficulty::Normal, &Disk)
        .ok()
        .map(Arc::new)
}

/// An empty galaxy but for `lines`, with the ship in sector 2,2 of quadrant 2,2.
fn staged(lines: &str) -> Game {
    let text = format!(
        "version = 1
        galaxy.generate = false
        ship.quadrant = [2, 2]
        ship.sector = [2, 2]
        {lines}"
    );
    Game::new(from_file(Mode::Scenario, "test.toml", &text).unwrap(), 1)
}

fn give(game: &mut Game, order: &Order) {
    game.give(order, &mut Vec::new()).unwrap_or_else(|refusal| panic!("{order}: {refusal}"));
}

/// Follows the advice to the first outcome, and gives back the orders as they are typed.
fn follow(game: &mut Game) -> Vec<String> {
    let mut orders = Vec::new();
    let mut free_orders = 0;
    while game.view().outcome().is_none() {
        let Advice { order, why, .. } = advise(game.view()).unwrap();
        let turn = game.view().turn();
        assert!(why.ends_with('.') && !why.contains(". "), "{why:?} is not one sentence");
        give(game, &order);
        orders.push(order.to_string());
        free_orders = if game.view().turn() == turn { free_orders + 1 } else { 0 };
        assert!(free_orders < 300, "the advice goes in circles: {orders:?}");
    }
    orders
}

fn missions() -> impl Iterator<Item = Arc<Content>> {
    let scenarios = BUILT_IN_SCENARIOS.map(|name| built_in(Mode::Scenario, name, Difficulty::Hard));
    scenarios.into_iter().chain([built_in(Mode::Campaign, "conquest", Difficulty::Hard)])
}

#[test]
fn following_the_hints_is_the_game_that_simulate_plays() {
    for content in missions() {
        for seed in 0..10 {
            let mut hinted = Game::new(content.clone(), seed);
            let mut simulated = hinted.clone();
            let orders = follow(&mut hinted);
            let count = Bot::Officer(Officer::default()).play(&mut simulated);
            assert_eq!((hinted.digest(), orders.len() as u64), (simulated.digest(), count));
        }
    }
}

#[test]
fn the_officer_can_take_over_from_a_muddle_with_systems_offline() {
    for content in missions() {
        for seed in 0..40 {
            let (mut game, mut dice) = (Game::new(content.clone(), seed), Dice::new([seed; 4]));
            give(&mut game, &Order::UnlockTools);
            for _ in 0..dice.roll(0..=20) {
                let system = System::ALL[dice.below(System::ALL.len())];
                let order = match dice.chance(Percent(30)) {
                    _ if game.view().stage() != Stage::Space => break,
                    true => Order::God(GodTool::Break(system, dice.roll(1..=30))),
                    false => random::order(game.classic(), &mut dice),
                };
                give(&mut game, &order);
            }
            follow(&mut game);
        }
    }
}

#[test]
fn the_officer_sees_out_scenarios_with_numbers_at_their_limits() {
    const LIMITS: [(&str, [i32; 2]); 16] = [
        ("ship.energy", [1, 100_000]),
        ("ship.hull", [1, 100_000]),
        ("ship.max_shields", [0, 100_000]),
        ("ship.max_shot", [1, 100_000]),
        ("ship.miss", [0, 99]),
        ("ship.jump_cost", [0, 100_000]),
        ("ship.sector_cost", [0, 100_000]),
        ("ship.thrust_cost", [0, 100_000]),
        ("ship.nuke_cost", [0, 100_000]),
        ("ship.scan_range", [0, 5]),
        ("ship.scoop", [0, 100_000]),
        ("galaxy.wormholes", [0, 99]),
        ("galaxy.portals", [1, 36]),
        ("combat.enemy_yield", [0, 1000]),
        ("dock.energy", [0, 100_000]),
        ("enemy.fighter.hull", [1, 100_000]),
    ];
    let (mut dice, mut played) = (Dice::new([7; 4]), 0);
    for seed in 0..150 {
        let mut text = "version = 1\n".to_owned();
        for (key, limits) in LIMITS {
            if let Some(limit) = limits.get(dice.below(6)) {
                text += &format!("{key} = {limit}\n");
            }
        }
        if let Some(content) = from_file(Mode::Scenario, "odd.toml", &text) {
            follow(&mut Game::new(content, seed));
            played += 1;
        }
    }
    assert!(played > 75, "only {played} of the scenarios loaded");
}

#[test]
fn what_is_uncharted_does_not_change_the_advice() {
    let advice_with_fighter_in = |quadrant: &str| {
        let mut game = staged(&format!("place = [{{ what = 'fighter', quadrant = {quadrant} }}]"));
        give(&mut game, &Order::LongScan);
        advise(game.view())
    };
    assert_eq!(advice_with_fighter_in("[0, 0]"), advice_with_fighter_in("[5, 5]"));
    assert_ne!(advice_with_fighter_in("[0, 0]"), advice_with_fighter_in("[3, 3]"));
}

#[test]
fn it_nukes_a_crowd_and_shoots_a_lone_fighter() {
    let nukes = |count: i32| {
        let place = format!("place = [{{ what = 'fighter', quadrant = [2, 2], count = {count} }}]");
        follow(&mut staged(&format!("ship.nuke_cost = 1500\n{place}"))).contains(&"x".into())
    };
    assert!(nukes(4) && !nukes(1));
}

#[test]
fn it_takes_a_sun_on_the_last_day() {
    let mut game = staged(
        "galaxy.days = 1
        place = [{ what = 'fighter', quadrant = [2, 3] },
                 { what = 'sun', quadrant = [2, 2], sector = [0, 0] }]",
    );
    assert_eq!(follow(&mut game)[..2], ["l", "t 0 0"]);
    assert_eq!(game.view().outcome(), Some(Outcome::Won));
}

#[test]
fn it_steps_out_of_a_signalled_attack() {
    let mut game = staged(
        "place = [{ what = 'tower', quadrant = [2, 2] }]
        [enemy.tower]
        hull = 1500
        pattern = ['lance', 'rest']
        heavy_yield = 3000
        nuke_damage = 0",
    );
    follow(&mut game);
    assert_eq!(
        (game.view().outcome(), game.view().classic().unwrap().ship.hull),
        (Some(Outcome::Won), Hull(1000))
    );
}

#[test]
fn it_does_every_lesson_of_the_tutorial() {
    let mut game = Game::new(built_in(Mode::Campaign, "conquest", Difficulty::Normal), 1);
    while matches!(game.view().stage(), Stage::Space | Stage::Encounter | Stage::Site) {
        let order = advise(game.view()).unwrap().order;
        give(&mut game, &order);
    }
    assert_eq!(game.view().stage(), Stage::ChapterWon);
    assert_eq!(game.view().classic().unwrap().lesson(), Some(game.view().rules.lessons.len() - 1));
}

#[test]
fn it_offers_a_lost_chapter_again() {
    let mut game = Game::new(built_in(Mode::Campaign, "conquest", Difficulty::Easy), 1);
    give(&mut game, &Order::Wait(999));
    assert_eq!(advise(game.view()).unwrap().order, Order::Retry);
}

#[test]
fn it_gets_a_captain_who_beamed_down_back_aboard() {
    let content = built_in(Mode::Scenario, "expedition", Difficulty::Easy);
    let mut landings = 0;
    let beam_down = Order::Salvage { planet: None, crew: false };
    for mut game in (0..30).map(|seed| Game::new(content.clone(), seed)) {
        if game.view().price(&beam_down).is_ok() {
            give(&mut game, &beam_down);
            landings += i32::from(game.view().stage() == Stage::Encounter);
            play_out(&mut game);
            assert!(game.view().outcome().is_some());
        }
    }
    assert!(landings > 3);
}

#[test]
fn it_backs_out_of_a_dead_end_and_finishes_a_site() {
    let level = "######\n#    #\n# @$ #\n#  . #\n######\n";
    let mut game = Game::new(from_file(Mode::Site(1), "one.xsb", level).unwrap(), 1);
    give(&mut game, &Order::Step(crate::site::Direction::Right));
    assert_eq!(follow(&mut game), ["undo", "up", "right", "down"]);
    assert_eq!(game.view().outcome(), Some(Outcome::Won));
    assert_eq!(advise(game.view()), None);
}

#[test]
fn a_tool_that_is_taken_away_is_never_used() {
    let content = built_in(Mode::Scenario, "classic", Difficulty::Hard);
    type Sign = fn(&Event) -> bool;
    let tools: [(Tool, Sign); 6] = [
        (Tool::Nukes, |event| matches!(event, Event::Nuked { .. })),
        (Tool::Shields, |event| matches!(event, Event::ShieldsSet { .. })),
        (Tool::Suns, |event| matches!(event, Event::Slingshot { .. })),
        (Tool::Salvage, |event| matches!(event, Event::Salvaged { .. })),
        (Tool::Probes, |event| matches!(event, Event::Probed { .. })),
        (Tool::Wormholes, |event| matches!(event, Event::Wormhole { .. })),
    ];
    let uses = |officer: Officer, is_its_use: Sign, seed: u64| {
        let mut game = Game::new(content.clone(), seed);
        let mut events = Vec::new();
        while let Some(advice) = officer.advise(game.view()) {
            game.give(&advice.order, &mut events).unwrap();
        }
        events.iter().any(is_its_use)
    };
    for (tool, is_its_use) in tools {
        let tempting = (0..2000).filter(|&seed| uses(Officer::default(), is_its_use, seed));
        let tempting: Vec<u64> = tempting.take(3).collect();
        assert_eq!(tempting.len(), 3, "{tool:?} is never used");
        for seed in tempting {
            assert!(!uses(Officer::without(&[tool]), is_its_use, seed), "{tool:?} in {seed}");
        }
    }
}

#[test]
fn the_yardsticks_finish_every_mission() {
    for content in missions() {
        for (seed, mut bot) in
            (0..10).flat_map(|seed| [(seed, Bot::Rookie), (seed, Bot::random(seed))])
        {
            let mut game = Game::new(content.clone(), seed);
            bot.play(&mut game);
            assert!(game.view().outcome().is_some(), "{bot:?} in {}", content.name);
        }
    }
}
