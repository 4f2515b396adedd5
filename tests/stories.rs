//! Events, `survive`, `escort`, names in prose, and quests on planets, through the real binary.

mod common;

use common::Sandbox;
use serde_json::{Value, json};

const EMPTY: &str = "version = 1\ngalaxy.generate = false\nship.quadrant = [1, 1]\n";
const QUEST: &str = "
item = { serum = {}, key = {} }
planet = { moon = {}, rock = {} }
place = [{ what = 'moon', quadrant = [1, 1] }, { what = 'rock', quadrant = [3, 3] }]
objective = [{ kind = 'collect', item = 'serum' }]
biome.lab = {}
site.vault = { file = 'vault.lvl', reward = { gives = ['serum'] } }
[scene]
shed = { planet = 'rock', biome = 'lab', text = 'A shed.', choice = [
    { text = 'Nap' }, { text = 'Search', reward = { gives = ['key'] } }] }
door = { planet = 'moon', biome = 'lab', text = 'A door.', choice = [
    { text = 'Knock' }, { text = 'Unlock', needs = 'key', goto = 'hall' }] }
hall = { biome = 'lab', text = 'A hall.', choice = [{ text = 'Nap' }, { text = 'In', site = 'vault' }] }
";

fn with(lines: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", format!("{EMPTY}{lines}"));
    sandbox.write("vault.lvl", "3,1\nplayer,0,0\nfloor,1,0\nexit,2,0\n");
    sandbox
}

fn play(lines: &str, orders: &str) -> Vec<Value> {
    let sandbox = with(lines);
    let flags = "--seed 1 --scenario it.toml --captain Ada --ship Tern --record game";
    let replies = sandbox.json(flags, orders);
    assert_eq!(sandbox.run("check game", "").status, 0);
    replies
}

fn says(reply: &Value, words: &str) -> bool {
    reply["messages"].to_string().contains(words)
}

#[test]
fn each_cue_brings_its_event_once_and_a_goal_that_it_adds_must_be_met() {
    let replies = play(
        "briefing = 'To {captain} of the {ship}.'
        item.map = {}
        enemy.fighter = { hull = 1, shield = 0, yield = 0 }
        objective = [{ kind = 'destroy', enemy = 'fighter', text = 'Swat it.' }]
        place = [{ what = 'fighter', quadrant = [1, 2] }]
        [[event]]\nday = 2\nsay = 'Late, {captain}.'\nsend = ['battleship']\nto = [5, 5]
        [[event]]\narrive = [1, 2]\nreveal = [4, 0]
        [[event]]\nkill = 'fighter'\nreward = { gives = ['map'] }
        [[event]]\nitem = 'map'\nobjective = [{ kind = 'survive', days = 2 }]",
        "w 5\nj 1 2 0 0\nx\nw\nw",
    );
    assert!(says(&replies[0], "To Ada of the Tern.") && says(&replies[0], "Swat it (1 left)"));
    assert!(says(&replies[1], "Late, Ada.") && !says(&replies[2], "Late"));
    assert_eq!([&replies[1]["view"]["turn"], &replies[1]["view"]["enemies_left"]], [2, 2]);
    let chart = replies[2]["view"]["chart"].as_array().unwrap();
    assert!(chart.iter().any(|quadrant| quadrant["at"] == json!([4, 0])));
    assert!(says(&replies[3], "New orders. Survive (2 more days)."));
    assert_eq!(replies[4]["view"]["outcome"], Value::Null);
    assert_eq!(replies[5]["view"]["outcome"], "won");
}

#[test]
fn a_ship_destroyed_on_the_last_day_has_not_survived() {
    let lines = "objective = [{ kind = 'survive', days = 1 }]
        enemy.fighter = { yield = 90000, moves = 0 }
        place = [{ what = 'fighter', quadrant = [1, 1] }]";
    assert_eq!(play(lines, "w")[1]["view"]["outcome"], "destroyed");
}

#[test]
fn a_convoy_follows_along_its_route_and_is_lost_under_fire() {
    let escort = "objective = [{ kind = 'escort', from = [1, 1], quadrant = [1, 3], holds = 2 }]\n";
    let replies = play(escort, "j 1 3 0 0\nj 1 2 0 0\nj 1 3 0 0");
    let left: Vec<_> = replies.iter().map(|it| &it["view"]["objectives"][0]["left"]).collect();
    assert_eq!(left, [2, 2, 1, 0]);
    assert_eq!(replies[3]["view"]["outcome"], "won");
    let raid = format!("{escort}event = [{{ day = 1, send = ['fighter'], to = [1, 1] }}]");
    let replies = play(&raid, "j 4 4 0 0\nw\nw");
    assert!(says(&replies[2], "can last 1 day") && says(&replies[3], "The convoy is lost"));
}

#[test]
fn the_officer_fetches_a_key_and_walks_a_site_for_a_quest() {
    let totals = with(QUEST).json("simulate --scenario it.toml --games 10", "").remove(0);
    assert_eq!(totals["outcomes"]["won"], 10, "{totals}");
}

#[test]
fn leaving_the_last_planet_that_has_the_goal_is_warned_of_and_then_named() {
    let replies = play(QUEST, "p\nleave\nmission");
    assert!(says(&replies[1], "If we leave without it"));
    assert!(replies[2..].iter().all(|reply| says(reply, "the mission cannot be won")));
    assert!(says(&play(QUEST, "p crew")[1], "the mission cannot be won"));
    let two_moons = QUEST.replace("'moon', quadrant", "'moon', count = 2, quadrant");
    assert!(!play(&two_moons, "p\nleave").iter().any(|reply| says(reply, "cannot be won")));
}
