//! What a scenario may opt into: wards, locks, echoes, slots, dealt stock and the like.

use std::collections::BTreeSet;

use super::drill::{Setup, at, order};
use crate::model::{Energy, Hull, Percent, Realm, Refusal};
use crate::rules::{Peril, Reply};
use crate::words::{Preview, galaxy};

#[test]
fn each_warder_stops_its_share_and_the_gunner_allows_for_it() {
    let boss = "enemy.boss = { hull = 60, shield = 0, ward = { from = 'fighter', each = 25 } }";
    let mut drill = Setup::new().set(boss).here("boss", 0, 0).put("fighter", [0, 0, 0, 0]).start();
    let quote = drill.quote("f 0 0");
    assert_eq!((quote.energy, quote.kill_chance), (Energy(120), Some(1000)));
    drill.give("f 0 0 100");
    assert_eq!(drill.enemy().hull, 10);
}

#[test]
fn extra_marks_overlap_an_attack() {
    let boss = "enemy.boss = { pattern = ['lance'], also_marks = ['pulse'] }";
    let drill = Setup::new().set(boss).here("boss", 0, 5).start().after("w");
    assert_eq!(drill.view().here().marks(), at(2, 2).cross() | at(0, 5).within(2));
}

#[test]
fn a_key_is_locked_until_its_guard_is_dead() {
    let setup = Setup::new().set("item.key = { locked_by = 'fighter' }").here("key", 3, 3);
    let mut drill = setup.here("fighter", 0, 0).here("battleship", 5, 5).start();
    assert!(matches!(drill.refusal("t 3 3"), Refusal::Locked { .. }));
    assert_eq!(drill.after("f 0 0; t 3 3").held("key"), 1);
}

#[test]
fn guards_go_wherever_the_dice_put_their_item() {
    let keys = "item.key = {}\nplace = [{ what = 'key', count = 3, charted = true, guards = ['fighter', 'battleship'] }]";
    for drill in Setup::new().without_straggler().set(keys).trials(20) {
        let keeps = drill.view().chart().filter(|survey| !survey.layout().pickups.is_empty());
        assert_eq!(keeps.map(|survey| survey.enemy_count()).collect::<Vec<_>>(), [2; 3]);
    }
}

#[test]
fn only_kills_in_the_mirror_echo() {
    let setup = Setup::new().set("echo = { enemy = 'battleship', quadrant = [2, 3] }");
    let setup = setup.here("portal", 0, 0).here("fighter", 4, 4);
    let setup = setup.put_in_mirror("fighter", [2, 2, 5, 5]).put_in_mirror("fighter", [2, 2, 5, 4]);
    let mut drill = setup.start();
    let echoes = ["l; x", "t 0 0; x"].map(|orders| {
        drill.give(orders);
        drill.view().survey_in(Realm::Home, at(2, 3)).unwrap().enemy_count()
    });
    assert_eq!(echoes, [0, 2]);
}

const REFITS: &str = "ship.credits = 100
item.aa = { price = 10, value = 5, refit = { max_shot = 1 } }
item.bb = { price = 10, refit = { max_shot = 2 } }
item.cc = { price = 10, refit = { max_shot = 3 } }";

#[test]
fn a_full_ship_must_sell_a_refit_before_it_buys_one() {
    let shop = "shop = { stock = ['aa', 'bb'], slots = 1 }";
    let mut drill =
        Setup::new().set(REFITS).set(shop).here("station", 2, 3).start().after("buy aa");
    assert_eq!(drill.refusal("buy bb"), Refusal::NoSlot);
    assert_eq!(drill.after("sell aa; buy bb").ship().specs.max_shot, 202);
}

#[test]
fn stock_changes_with_the_seed_skips_what_is_owned_and_disturbs_no_dice() {
    let plain = Setup::new().set(REFITS).set("ship.cargo = ['cc']");
    let dealt = plain.clone().set("shop = { sometimes = ['aa', 'bb', 'cc'], dealt = 1 }");
    let mut seen = BTreeSet::new();
    for (drill, twin) in dealt.trials(20).zip(plain.trials(20)) {
        let view = drill.view();
        seen.insert(view.stock().iter().map(|&id| &*view.rules[id].id).collect::<String>());
        assert_eq!(drill.game.digest(), twin.game.digest());
    }
    assert!(seen.iter().eq(["aa", "bb"]));
}

#[test]
fn a_lesson_goes_stale_by_a_deed_or_a_turn() {
    let lessons = "lesson = [
        { say = 'a', until = 'scan', stale_after = ['thrust'] },
        { say = 'b', until = 'kill', stale_by = 2 },
        { say = 'c' }]";
    let mut drill = Setup::new().set(lessons).start();
    drill.give("t 0 0");
    assert_eq!(drill.view().lesson(), Some(1));
    assert!(drill.give("w").contains(&crate::model::Event::Lesson { index: 2 }));
}

#[test]
fn a_visit_pays_trains_the_crew_and_sells_what_does_not_fit() {
    let ground = "ground = { odds_per_experience = 5, surplus_per_credit = 10, visit = { credits = 1, experience = 2 } }
        biome.plain = {}
        scene.well = { planet = 'ice', biome = 'plain', text = 'A well.', choice = [
            { text = 'Drink', reward = { energy = 300 } },
            { text = 'Dive', chance = 60, reward = { probes = 1 }, penalty = { hull = -60 } }] }";
    let drill = Setup::new().set(ground).here("ice", 0, 0).here("ice", 0, 1).start();
    let drill = drill.after("p; choose 1; p");
    let dive = &drill.view().situation().unwrap().offers[1];
    assert_eq!((drill.ship().credits, dive.chance), (31, Some(Percent(70))));
    assert_eq!(galaxy::offer(drill.view(), dive), "Dive (70%). 1 probe. Else -60 hull.");
}

#[test]
fn a_nukes_quote_counts_only_those_that_survive_it() {
    let tough =
        "enemy.tough = { like = 'battleship', nuke_damage = 100, moves = 0 }\ngalaxy.days = 1";
    let setup = Setup::new().without_straggler().set(tough);
    let drill = setup.here("tough", 2, 5).here("fighter", 2, 1).start();
    let quote = drill.quote("x");
    assert_eq!(quote.reply, Reply::AtMost(Hull(208)));
    assert!(quote.warning.is_some(), "it cannot win, so it spends the last day");
    assert!(Preview::in_galaxy(drill.view(), &order("x"), &quote).deed.contains("1 will survive"));
}

#[test]
fn a_shots_preview_tells_its_splash() {
    let setup = Setup::new().set("ship.splash = 70").here("battleship", 0, 0);
    let drill = setup.here("fighter", 0, 2).here("fighter", 0, 3).start();
    let preview = Preview::in_galaxy(drill.view(), &order("f 0 0"), &drill.quote("f 0 0"));
    assert!(preview.outlook.contains("Splashes 1 for 140, killing 1."), "{preview:?}");
}

#[test]
fn an_order_is_perilous_from_the_very_point_at_which_it_could_end_the_game() {
    let mut drill = Setup::new().here("fighter", 2, 1).start().after("s 40");
    for (hull, peril) in [(101, None), (100, Some(Peril::Destruction(Hull(140))))] {
        drill.ship_mut().hull = Hull(hull);
        assert_eq!(drill.quote("w").peril, peril);
    }
    let siege = "enemy.fighter.marches = 2\ngalaxy.charted = true
        objective = [{ kind = 'defend', quadrant = [4, 0], holds = 2 }]";
    let mut drill = Setup::new().set(siege).put("station", [4, 0, 3, 3]).start();
    while drill.quote("w").peril.is_none() {
        drill.give("w");
    }
    assert_eq!(drill.quote("w").peril, Some(Peril::StationFalls));
    assert_eq!(drill.after("w").outcome(), Some(crate::model::Outcome::StationLost));
}
