use super::drill::{Drill, Setup, assert_share, hits};
use crate::model::{Energy, Event, Hull, Refusal};
use crate::rules::Stage;

const WILDS: &str = "item.rope = {}
item.bar.might = 2
item.salt.value = 12
item.ore = { value = 30, makes = { energy = 400 } }
item.opal = {}
biome.plain = { odds = [60, 30, 10], common = ['salt'], uncommon = ['ore'], rare = ['opal'] }
creature.rat = { biomes = ['plain'], might = 1, escape = 80, reward = { experience = 2 } }
creature.bear = { biomes = ['plain'], might = 4, experience = 8 }";

/// An ice planet whose one scene has one choice, with these keys.
fn choice(keys: &str) -> Setup {
    let scene = format!(
        "scene.first = {{ planet = 'ice', biome = 'plain', text = 'Cold.', choice = [
            {{ text = 'Try', {keys} }}, {{ text = 'Shrug' }},
        ] }}"
    );
    Setup::new().set(WILDS).set(&scene).here("ice", 5, 5)
}

fn offers(drill: &Drill) -> Vec<(String, Option<i32>)> {
    let offers = drill.view().situation().unwrap().offers;
    offers.into_iter().map(|offer| (offer.text, offer.chance.map(|chance| chance.0))).collect()
}

fn title(drill: &Drill) -> &str {
    drill.view().situation().unwrap().title
}

#[test]
fn a_whole_mission_is_one_turn_which_ends_on_beaming_up() {
    let mut drill = choice("reward = { credits = 9 }").here("fighter", 1, 1).start();
    assert_eq!((hits(&drill.give("p")), drill.view().turn()), (vec![], 0));
    assert_eq!(drill.refusal("t 0 0"), Refusal::InEncounter);
    for number in ["0", "4", "-1"] {
        assert_eq!(drill.refusal(&format!("choose {number}")), Refusal::NoSuchChoice { count: 3 });
    }
    for (order, credits) in [("choose 1", 9), ("choose 3", 0), ("leave", 0)] {
        let mut drill = drill.clone();
        assert_eq!(hits(&drill.give(order)), [140]);
        assert_eq!((drill.ship().credits, drill.view().turn()), (credits, 1));
        assert_eq!(drill.refusal("p"), Refusal::PlanetsSpent);
    }
}

#[test]
fn the_crew_takes_the_classic_roll_as_it_does_where_no_scene_is_set() {
    for orders in ["p crew", "p 0 0"] {
        let events = choice("cache = true").here("desert", 0, 0).start().give(orders);
        assert!(matches!(events[0], Event::Salvaged { .. }));
    }
}

#[test]
fn a_choice_may_need_an_item_or_spend_it() {
    for (keys, left) in [("needs = 'rope'", 1), ("spends = 'rope'", 0)] {
        assert_eq!(
            choice(keys).start().after("p").refusal("choose 1"),
            Refusal::Needs("Rope".into())
        );
        let drill = choice(keys).set("ship.cargo = ['rope']").start().after("p; choose 1");
        assert_eq!(drill.held("rope"), left);
    }
}

#[test]
fn a_gamble_comes_off_at_its_odds_and_a_mishap_is_never_fatal() {
    let keys = "chance = 70, reward = { credits = 1 }, penalty = { hull = -9999, energy = -9999 }";
    let mut successes = 0;
    for drill in choice(keys).trials(500).map(|drill| drill.after("p; choose 1")) {
        let ship = drill.ship();
        successes += ship.credits as usize;
        assert_eq!(
            (ship.hull, ship.energy),
            if ship.credits == 1 { (Hull(1000), Energy(5000)) } else { (Hull(1), Energy(200)) }
        );
        assert_eq!(drill.outcome(), None);
    }
    assert_share(successes, 500, 70.0);
}

#[test]
fn caches_are_common_uncommon_or_rare_by_the_odds_of_the_biome() {
    let drills: Vec<Drill> =
        choice("cache = true").trials(600).map(|drill| drill.after("p; choose 1")).collect();
    for (item, percent) in [("salt", 60.0), ("ore", 30.0), ("opal", 10.0)] {
        assert_share(drills.iter().filter(|drill| drill.held(item) == 1).count(), 600, percent);
    }
}

#[test]
fn tougher_creatures_wait_for_an_experienced_crew() {
    let meets_a_bear = |experience| {
        choice("creature = true").trials(20).any(|mut drill| {
            drill.ship_mut().experience = experience;
            title(&drill.after("p; choose 1")) == "Bear"
        })
    };
    assert_eq!([7, 8].map(meets_a_bear), [false, true]);
}

#[test]
fn tools_and_experience_better_the_odds_of_a_fight() {
    let mut drill =
        choice("creature = true").set("ship.cargo = ['bar']").start().after("p; choose 1");
    assert_eq!(
        offers(&drill)[..2],
        [("Run".into(), Some(80)), ("Prepare and fight".into(), Some(60))]
    );
    drill.ship_mut().experience = 4;
    drill.give("choose 2");
    let fights = [("Fight with the bar".into(), Some(70)), ("Fight bare-handed".into(), Some(50))];
    assert_eq!(offers(&drill)[..2], fights);
}

#[test]
fn victory_gives_experience_and_a_failed_run_is_a_bare_handed_fight() {
    for (orders, percent) in [("choose 2; choose 1", 40.0), ("choose 1", 20.0 * 0.4)] {
        let drills = choice("creature = true")
            .trials(600)
            .map(|drill| drill.after("p; choose 1").after(orders));
        assert_share(drills.filter(|drill| drill.ship().experience == 2).count(), 600, percent);
    }
}

#[test]
fn a_choice_leads_to_a_named_scene_or_into_a_biome() {
    let deeper = "biome.cave = {}\nscene.deep = { biome = 'cave', text = 'Dark.', choice = [{ text = 'Out' }] }";
    for keys in ["goto = 'deep'", "biome = 'cave'"] {
        let drill = choice(keys).set(deeper).start().after("p; choose 1");
        assert_eq!((title(&drill), drill.view().situation().unwrap().biome), ("Deep", "Cave"));
    }
}

#[test]
fn menus_make_and_sell_from_the_hold() {
    let laden = "ship.cargo = ['ore', 'bar']";
    let trader = choice("menu = 'trader'").set(laden).start().after("p; choose 1; choose 1");
    assert_eq!((trader.ship().credits, offers(&trader).len()), (30, 1));
    let workshop =
        choice("menu = 'workshop'").set(laden).start().after("t 4 4; p; choose 1; choose 1");
    assert_eq!((workshop.ship().energy, workshop.held("ore")), (Energy(5000), 0));
    assert_eq!(workshop.after("choose 1").view().stage(), Stage::Space);
}

#[test]
fn no_scene_comes_again_until_its_fellows_have_been_seen() {
    let second = "scene.second = { planet = 'ice', biome = 'plain', text = 'Wet.', choice = [{ text = 'Go' }] }";
    for drill in choice("cache = true").set(second).here("ice", 0, 0).here("ice", 0, 1).trials(20) {
        let first = drill.after("p");
        let second = first.clone().after("leave; p");
        assert_ne!(title(&first), title(&second));
        assert_eq!(second.after("leave; p").view().stage(), Stage::Encounter);
    }
}
