mod growth;
mod pay;
mod perils;
mod quotes;

use std::sync::Arc;

use super::{Mission, Question, Stop};
use crate::bot::{Bot, Yardstick, advise};
use crate::content::run::{Commission, Pool, Stat};
use crate::content::{Content, Request};
use crate::model::{Coord, Difficulty, Event, Order, Outcome, Stock};
use crate::native::Disk;
use crate::rules::battle::tests::{content, order};
use crate::rules::{Dice, Game, Stage};
use crate::words::accepted_orders;

fn long_run(class: Option<&str>, rank: usize, is_daily: bool) -> Arc<Content> {
    let commission = Commission { class: class.map(String::from), rank, is_daily };
    Arc::new(Request::long_run(commission).load(Difficulty::Normal, &Disk).unwrap())
}

/// On the first chart, with these lines laid over the run's tables.
fn run_with(lines: &str, seed: u64) -> Game {
    let mut game =
        Game::new(content(&format!("include = 'run'\n{lines}"), Difficulty::Normal), seed);
    give(&mut game, "choose 1");
    game
}

#[track_caller]
fn give(game: &mut Game, typed: &str) -> Vec<Event> {
    let mut events = Vec::new();
    game.give(&order(typed), &mut events).unwrap_or_else(|why| panic!("{typed}: {why}"));
    events
}

fn refusal(game: &mut Game, typed: &str) -> String {
    game.give(&order(typed), &mut Vec::new()).unwrap_err().to_string()
}

fn amount(game: &Game, stock: Stock) -> i32 {
    game.view().run().unwrap().amount(stock)
}

fn go_to(game: &mut Game, is_wanted: impl Fn(Stop) -> bool) -> Coord {
    let run = game.view().run().unwrap();
    let to = run.destinations().find(|&at| run.state.stop(at).is_some_and(&is_wanted)).unwrap();
    give(game, &Order::Go(to).to_string());
    to
}

fn only(stops: &str) -> String {
    let none = ["battles", "elites", "calls", "stations", "planets", "suns"]
        .into_iter()
        .filter(|key| !stops.contains(key));
    format!(
        "[run.stops]\nwormhole = false\n{stops}\n{}",
        none.map(|key| format!("{key} = 0\n")).collect::<String>()
    )
}

fn win_battle(game: &mut Game) {
    while game.view().stage() == Stage::Battle {
        game.give(&advise(game.view()).unwrap().order, &mut Vec::new()).unwrap();
    }
}

#[test]
fn the_content_is_as_large_as_the_manual_says_and_fits_the_screen() {
    let content = long_run(None, 0, false);
    let rules = content.run().unwrap();
    let tables = content.chapters[0].arsenal.as_ref().unwrap();
    let counts = [
        rules.classes.len(),
        rules.flagships.len(),
        rules.ranks.len(),
        tables.theatres.len(),
        rules.weapons.len(),
    ];
    assert_eq!(counts, [4, 3, 10, 6, 20]);
    assert!(rules.modules.len() >= 40 && rules.medals.len() >= 25 && rules.landings.len() >= 20);
    assert!(rules.modules.iter().filter(|it| it.grade == Pool::Rare).count() >= 16);
    assert!(rules.weapons.iter().all(|&it| tables.refits_of(it).count() == 2));
    let units = tables.units.iter().filter(|it| it.origin.is_none());
    let texts = (units.map(|it| &it.text))
        .chain(rules.modules.iter().map(|it| &it.text))
        .chain(tables.refits.iter().map(|it| &it.text));
    for text in texts.chain(rules.weapons.iter().map(|&it| &tables[it].text)) {
        assert!((1..=92).contains(&text.len()), "{text}");
    }
}

#[test]
fn random_play_always_has_an_order_keeps_its_bounds_and_ends() {
    for seed in 0..24 {
        let class = ["gunship", "tug", "minelayer", "rammer"][seed as usize % 4];
        let mut game = Game::new(long_run(Some(class), seed as usize % 11, seed % 3 == 0), seed);
        let mut dice = Dice::new([seed; 4]);
        for given in 0.. {
            let Some(advice) = advise(game.view()) else { break };
            assert!(given < 3000, "seed {seed} never ends");
            let mut orders = accepted_orders(game.view());
            assert!(orders.contains(&advice.order), "{advice:?}");
            orders.retain(|order| *order != Order::Quit);
            let order = match game.view().stage() {
                Stage::Site => Order::Leave,
                Stage::Battle if dice.below(4) > 0 => {
                    Yardstick::Casual.order(game.view().battle().unwrap())
                }
                _ => dice.pick(&orders).unwrap().clone(),
            };
            game.give(&order, &mut Vec::new()).unwrap();
            let run = game.view().run().unwrap();
            assert!(
                Stock::ALL.into_iter().all(|it| (0..=run.most(it)).contains(&run.amount(it))),
                "{order}"
            );
            assert!(
                run.state.weapons.len() <= run.rules.weapon_slots
                    && run.state.modules.len() <= run.module_slots()
            );
        }
    }
}

#[test]
fn a_won_run_has_seen_three_galaxies_and_ends_with_the_flagships_death() {
    let content = long_run(None, 0, false);
    let mut games = (0..).map(|seed| Game::new(content.clone(), seed));
    let game = games
        .by_ref()
        .take(8)
        .map(|mut game| (Bot::officer().play(&mut game), game).1)
        .find(|it| it.view().outcome() == Some(Outcome::Won))
        .unwrap();
    let state = game.view().run().unwrap().state;
    assert!(
        state.galaxies.len() == 3
            && state.galaxies[1..].iter().all(|it| *it != state.galaxies[0])
            && state.galaxies[1] != state.galaxies[2]
    );
    assert!(
        matches!(state.chronicle.route.last().unwrap().stop, Stop::Battle(it) if it.mission == Mission::Flagship)
    );
    assert!(
        game.view().medals().any(|medal| medal.id == "paid_in_full")
            && game.view().stat(Stat::Kills) == game.view().kills()
    );
}

#[test]
fn the_chart_and_the_flagship_come_from_the_seed_and_not_the_class() {
    let first_chart = |class, seed| {
        let mut game = Game::new(long_run(Some(class), 0, false), seed);
        give(&mut game, "choose 1");
        let state = game.view().run().unwrap().state;
        (state.stops, state.flagship)
    };
    assert_eq!(first_chart("tug", 7), first_chart("rammer", 7));
    assert_ne!(first_chart("tug", 7), first_chart("tug", 8));
}

#[test]
fn a_daily_run_has_the_days_class_and_a_twist() {
    let runs = (0..40).map(|seed| {
        let game = Game::new(long_run(None, 0, true), seed);
        let state = game.view().run().unwrap().state;
        (state.class, state.twist.is_some())
    });
    assert_eq!(
        runs.collect::<std::collections::BTreeSet<_>>(),
        [0, 1, 2, 3].map(|class| (class, true)).into()
    );
}

#[test]
fn the_front_closes_columns_until_only_the_gate_is_left() {
    let mut game = run_with(&only(""), 1);
    let start = game.view().run().unwrap().state.at;
    assert!(refusal(&mut game, &format!("go {} 3", start.x())).contains("2 quadrants"));
    give(&mut game, &format!("go {} 1", start.x()));
    assert!(refusal(&mut game, &format!("go {} 0", start.x())).contains("front"));
    for _ in 0..6 {
        let run = game.view().run().unwrap();
        let to = run.destinations().without(run.state.gate).first().unwrap();
        give(&mut game, &Order::Go(to).to_string());
    }
    let run = game.view().run().unwrap();
    assert_eq!(run.destinations().collect::<Vec<_>>(), [run.state.gate]);
}

#[test]
fn a_battle_and_its_prize_are_those_that_the_chart_showed() {
    let mut game = run_with(
        &format!(
            "[class.gunship]\nperks = {{ ward_hull = 9 }}\n[run]\ngoals = ['clear']\n[[run.galaxy]]\nthreat = 4\n[[run.galaxy]]\nthreat = 4\n{}",
            only("battles = 30")
        ),
        1,
    );
    let before = game.clone();
    let at =
        go_to(&mut game, |stop| matches!(stop, Stop::Battle(it) if it.prize == Some(Pool::Module)));
    let shown = before.view().run().unwrap();
    let layout = shown.layout(at, game.view().run().unwrap().state.engagement.unwrap()).unwrap();
    let present = layout.pieces.iter().filter(|piece| piece.round == 1).count();
    assert_eq!(game.view().battle().unwrap().state.board.taken().size() as usize, present + 1);
    win_battle(&mut game);
    assert_eq!(
        game.view().run().unwrap().state.question(),
        Some(&Question::Spoils(shown.prize(at, Pool::Module)))
    );
    give(&mut game, "choose 2");
    assert_eq!(game.view().run().unwrap().loadout().last(), Some(shown.prize(at, Pool::Module)[1]));
    assert_eq!(game.view().run().unwrap().state.stop(at), Some(Stop::Empty), "it cannot be farmed");
}

#[test]
fn jumping_out_costs_the_forfeit_and_the_last_resolve_ends_the_run() {
    let lines = format!(
        "[run]\nresolve = 4\ngoals = ['clear']\n[class.gunship]\nhull = 20\nperks = {{ slippery = 1, ward_hull = 9, ward_barrier = 1 }}\n{}",
        only("battles = 30")
    );
    let mut game = run_with(&lines, 1);
    for (resolve, outcome) in [(2, None), (0, Some(Outcome::StationLost))] {
        go_to(&mut game, |stop| matches!(stop, Stop::Battle(_)));
        give(&mut game, "leave");
        assert_eq!((amount(&game, Stock::Resolve), game.view().outcome()), (resolve, outcome));
    }
}

#[test]
fn a_full_ship_pays_only_when_it_gives_something_up() {
    let mut game =
        run_with(&format!("[run]\ncredits = 40\nweapon_slots = 2\n{}", only("stations = 30")), 1);
    go_to(&mut game, |stop| stop == Stop::Station);
    give(&mut game, "choose 1");
    give(&mut game, "leave");
    assert_eq!(amount(&game, Stock::Credits), 40);
    give(&mut game, "choose 1");
    give(&mut game, "choose 2");
    assert_eq!(amount(&game, Stock::Credits), 10);
    assert!(
        refusal(&mut game, "choose 1").contains("we have it")
            && refusal(&mut game, "choose 2").contains("too few credits")
    );
    assert!(
        refusal(&mut game, "choose 5").contains("no need")
            && refusal(&mut game, "go 2 2").contains("choice is waiting")
    );
}

#[test]
fn no_choice_on_a_planet_can_end_the_run() {
    let lines = format!("[run]\nresolve = 1\n[class.gunship]\nhull = 1\n{}", only("planets = 30"));
    for seed in 0..60 {
        let mut game = run_with(&lines, seed);
        go_to(&mut game, |stop| stop == Stop::Planet);
        for choice in
            accepted_orders(game.view()).iter().filter(|order| matches!(order, Order::Choose(_)))
        {
            let mut game = game.clone();
            game.give(choice, &mut Vec::new()).unwrap();
            assert!(
                amount(&game, Stock::Hull) > 0
                    && amount(&game, Stock::Resolve) > 0
                    && game.view().outcome().is_none()
            );
        }
    }
}

#[test]
fn a_site_pays_its_reward_only_when_it_is_finished() {
    let lines = only("planets = 30");
    let errand = |seed| {
        let mut game = run_with(&lines, seed);
        go_to(&mut game, |stop| stop == Stop::Planet);
        let choices = accepted_orders(game.view())
            .into_iter()
            .filter(|order| matches!(order, Order::Choose(_)));
        choices.map(|choice| (game.clone(), choice)).find_map(|(mut game, choice)| {
            game.give(&choice, &mut Vec::new()).unwrap();
            game.view().walk().is_some_and(|walk| !walk.site().is_dark()).then_some(game)
        })
    };
    let mut game = (0..200).find_map(errand).unwrap();
    let mut left = game.clone();
    give(&mut left, "leave");
    assert_eq!((left.view().stage(), left.view().stat(Stat::Sites)), (Stage::Chart, 0));
    while game.view().stage() == Stage::Site {
        game.give(&advise(game.view()).unwrap().order, &mut Vec::new()).unwrap();
    }
    assert_eq!((game.view().stage(), game.view().stat(Stat::Sites)), (Stage::Choice, 1));
}

#[test]
fn a_station_sells_module_slots_up_to_six() {
    let mut game =
        run_with(&format!("[run]\ncredits = 200\nmodule_slots = 4\n{}", only("stations = 30")), 1);
    go_to(&mut game, |stop| stop == Stop::Station);
    for slots in [5, 6] {
        give(&mut game, "choose 7");
        assert_eq!(game.view().run().unwrap().module_slots(), slots);
    }
    assert!(refusal(&mut game, "choose 7").contains("no need"));
}

#[test]
fn veterans_open_a_battle_with_more_hull_and_their_reinforcements_do_not() {
    let lines = "[run]\ngoals = ['hold_out']\n[[run.galaxy]]\nthreat = 9\nveterans = 2\n";
    let mut game = run_with(&format!("{lines}{}", only("battles = 30")), 1);
    let before = game.clone();
    let at = go_to(&mut game, |stop| matches!(stop, Stop::Battle(_)));
    let run = before.view().run().unwrap();
    let layout = run.layout(at, game.view().run().unwrap().state.engagement.unwrap()).unwrap();
    let mut gains = std::collections::BTreeSet::new();
    for piece in layout.pieces {
        let kind = &run.tables[piece.unit];
        let is_enemy = kind.role == crate::content::battle::Role::Enemy;
        gains.insert((is_enemy, piece.round > 1, piece.hull - kind.hull));
    }
    assert_eq!(Vec::from_iter(gains), [(false, false, 0), (true, false, 2), (true, true, 0)]);
}
