//! What battles are dealt, what they pay, and what the perks of a run change.

use super::*;
use crate::content::battle::{Goal, Role};
use crate::model::{Verdict, Ware};
use crate::rules::run::Engagement;

fn with_perks(perks: &str, stops: &str) -> Game {
    run_with(&format!("class.gunship.perks = {{ {perks} }}\n{}", only(stops)), 1)
}

#[test]
fn a_win_pays_each_of_its_parts() {
    let lines = "class.gunship.perks = { bounty = 1, parts = 16 }\n\
        run.galaxy = [{ threat = 3 }]\nrun.credits = 0\n\
        run.pay = { win = 400, elite = 200, extra = 100, ward = 10 }\n\
        run.parts = { win = 8, elite = 4, extra = 2 }\n";
    let mut extras = 0;
    for (seed, stops) in (1..).zip(["battles = 30", "elites = 30", "battles = 30", "elites = 30"]) {
        let mut game = run_with(&format!("{lines}{}", only(stops)), seed);
        go_to(&mut game, |stop| matches!(stop, Stop::Battle(_)));
        win_battle(&mut game);
        let battle = game.view().last_battle().unwrap();
        let (state, toll) = (battle.state, battle.state.board.toll);
        assert_eq!((state.verdict, toll.hull_lost), (Some(Verdict::Won), 0));
        let saved = state.wards - toll.wards_lost;
        let elite = i32::from(stops.contains("elites"));
        let extra = i32::from(battle.meets(state.extra.unwrap(), &state.board));
        let credits = 400 + 200 * elite + 100 * extra + 10 * saved + toll.indirect_kills();
        assert_eq!(amount(&game, Stock::Credits), credits);
        assert_eq!(amount(&game, Stock::Parts), 16 + 8 + 4 * elite + 2 * extra);
        let chronicle = &game.view().run().unwrap().state.chronicle;
        let counts = [Stat::Battles, Stat::Elites, Stat::Extras, Stat::WardsSaved, Stat::Kills];
        assert_eq!(counts.map(|it| chronicle.count(it)), [1, elite, extra, saved, toll.kills()]);
        extras += extra;
    }
    assert!(extras > 0);
}

#[test]
fn the_flagship_comes_with_the_hull_that_the_chart_tells() {
    let game = run_with("run.galaxy = [{ threat = 2, flagship_hull = 5 }]", 1);
    let run = game.view().run().unwrap();
    let Some(Stop::Battle(engagement)) = run.state.stop(run.state.gate) else { panic!() };
    let layout = run.layout(run.state.gate, engagement).unwrap();
    let flagship = layout.pieces.iter().find(|piece| piece.is_subject).unwrap();
    let whole = run.tables[run.flagship().unit].hull + 5;
    assert_eq!((flagship.hull, run.flagships_hull()), (whole, whole));
}

#[test]
fn elites_gates_and_hardships_each_add_their_threat() {
    let lines = "class.gunship.perks.threat = 1\nunit.drone.threat = 1\n\
        run = { galaxy = [{ threat = 4 }], elite_threat = 2, gate_threat = 4, elite_traits = 1 }\n\
        goal.clear = { opening = 100, fewest = 0, waves = 0 }\n";
    let cast = "enemies = ['drone', 'fighter', 'tug', 'lancer', 'rammer', 'enforcer']";
    let theatres = "lanes furnace shoals veil sieve vaults".split(' ');
    let theatres: String = theatres.map(|id| format!("theatre.{id}.{cast}\n")).collect();
    let game = run_with(&format!("{lines}{theatres}"), 1);
    let run = game.view().run().unwrap();
    for (mission, budget, traits) in
        [(Mission::Patrol, 5, 0), (Mission::Elite, 7, 1), (Mission::Gate, 9, 1)]
    {
        let engagement = Engagement { mission, goal: Goal::Clear, prize: None };
        let dealt = Coord::all().map(|at| {
            let pieces = run.layout(at, engagement).unwrap().pieces;
            let enemies =
                pieces.iter().map(|it| &run.tables[it.unit]).filter(|it| it.role == Role::Enemy);
            let marked = enemies.clone().filter(|it| it.origin.is_some()).count();
            (enemies.map(|it| it.threat).sum::<i32>(), marked)
        });
        assert_eq!(dealt.max(), Some((budget, traits)), "{mission:?}");
    }
}

#[test]
fn only_a_relic_is_counted_as_one() {
    for (pick, relics) in [("relic", 1), ("rare", 0)] {
        let mut game = run_with(&format!("run.sun.pick = '{pick}'\n{}", only("suns = 30")), 1);
        go_to(&mut game, |stop| stop == Stop::Sun);
        give(&mut game, "choose 1");
        assert_eq!(game.view().run().unwrap().state.chronicle.count(Stat::Relics), relics);
    }
}

#[test]
fn the_perks_of_a_run_change_its_numbers() {
    let numbers = |game: &Game| {
        let run = game.view().run().unwrap();
        let far = run.destinations().find(|to| to.distance(run.state.at) == 2).unwrap();
        [
            run.most(Stock::Hull),
            run.most(Stock::Shields),
            run.most(Stock::Energy),
            run.most(Stock::Resolve),
            run.module_slots() as i32,
            run.falls_on(3),
            run.jump_cost(far).unwrap(),
            run.prize(far, Pool::Weapon).len() as i32,
            run.price(Ware::Weapon(run.rules.weapons[0])),
        ]
    };
    let plain = numbers(&with_perks("", ""));
    let perks = "hull = 2, shields = 3, energy = 4, resolve = 2, module_slots = 3, days = 2, \
        jump_cost = 3, picks = 2, prices = 50";
    let changed = numbers(&with_perks(perks, ""));
    let gains: Vec<i32> =
        changed.iter().zip(plain).map(|(changed, plain)| changed - plain).collect();
    assert_eq!(gains, [2, 3, 4, 2, 3, 2, 6, 2, plain[8] / 2]);
}

#[test]
fn a_boon_of_days_holds_the_front_back() {
    let days_left = |days: i32| {
        let lines = format!("run.sun.days = {days}\n{}", only("suns = 30"));
        let mut game = run_with(&lines, 1);
        go_to(&mut game, |stop| stop == Stop::Sun);
        game.view().run().unwrap().days_left()
    };
    assert_eq!(days_left(2) - days_left(0), 2);
}

#[test]
fn a_weapon_found_in_a_later_galaxy_comes_with_its_first_refits() {
    for count in 0..=2 {
        let game = run_with(&format!("run.galaxy = [{{ threat = 2, refits = {count} }}]"), 1);
        let run = game.view().run().unwrap();
        let weapon = run.rules.weapons[5];
        let own: Vec<usize> = run.tables.refits_of(weapon).collect();
        assert_eq!(run.refits_with(weapon), own[..count]);
    }
}

#[test]
fn a_round_without_a_kill_is_not_the_best_round() {
    let mut game = run_with(&only("battles = 30"), 1);
    go_to(&mut game, |stop| matches!(stop, Stop::Battle(_)));
    give(&mut game, "end");
    assert_eq!(game.view().last_battle().unwrap().state.board.toll.kills(), 0);
    assert!(game.view().run().unwrap().state.chronicle.best_round.is_none());
}

#[test]
fn a_win_with_every_ward_alive_inspires_and_is_counted_as_its_kind() {
    let won = |inspire: i32| {
        let lines = format!(
            "class.gunship.perks.inspire = {inspire}\nrun.galaxy = [{{ threat = 2 }}]\n\
            run.rescue.resolve = 0\nrun.sun.resolve = -3\n{}",
            only("calls = 15\nsuns = 15")
        );
        let mut game = run_with(&lines, 1);
        go_to(&mut game, |stop| stop == Stop::Sun);
        go_to(
            &mut game,
            |stop| matches!(stop, Stop::Battle(it) if it.mission == Mission::Distress),
        );
        win_battle(&mut game);
        game
    };
    let game = won(2);
    assert_eq!(amount(&game, Stock::Resolve) - amount(&won(0), Stock::Resolve), 2);
    let chronicle = &game.view().run().unwrap().state.chronicle;
    let counts = [Stat::Rescues, Stat::Hunters, Stat::Sieges, Stat::Elites];
    assert_eq!(counts.map(|it| chronicle.count(it)), [1, 0, 0, 0]);
}

#[test]
fn a_probe_needs_one_aboard_and_something_to_chart() {
    let mut game = run_with("run = { scan = 1, probes = 1 }", 1);
    let here = game.view().run().unwrap().state.at;
    assert!(refusal(&mut game, &Order::Probe(here).to_string()).contains("chart"));
    give(&mut game, "a 1 4");
    assert!(refusal(&mut game, "a 4 4").contains("probe"));
}
