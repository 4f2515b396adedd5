//! What the first release wrote still opens, and what it answered is still answered.
//!
//! The binary of fb7d172 made the files in `fixtures/release/`, apart from those in `saga/`, which
//! it played. They are never regenerated: if a test here fails, the game is wrong.

mod common;
#[cfg(unix)]
#[path = "common/pty.rs"]
mod pty;
#[path = "common/released.rs"]
mod released;

use common::{Sandbox, fixture};
use galactic_conquest::{Game, Mission};
use released::{ANY_TEXT, ONLY_IN_A_GALAXY, Release, Transcript, assert_still_says, difference};
use serde_json::{Value, json};

const RELEASE: Release = Release("release");
const OF_A_SHIP: [&str; 9] = [
    "/view/days",
    "/view/energy",
    "/view/shields",
    "/view/hull",
    "/view/probes",
    "/view/credits",
    "/view/quadrant",
    "/view/sector",
    "/quote/energy_left",
];

/// The release filled a lone site's view from a galaxy that was never played.
fn correct_lone_site(view: &mut Value) {
    let left = i32::from(view["outcome"] != "won");
    view["enemies_left"] = Value::Null;
    view["objects"] = json!([]);
    view.get_mut("chart").into_iter().for_each(|chart| *chart = json!([]));
    view["objectives"] = json!([{"text": ANY_TEXT, "left": left}]);
}

fn transcript(name: &str) -> Transcript {
    let mut transcript = RELEASE.transcript(name);
    if name.starts_with("site") {
        transcript = transcript.without(&ONLY_IN_A_GALAXY).without(&OF_A_SHIP);
        let views = transcript.replies.iter_mut().filter_map(|reply| reply.get_mut("view"));
        views.for_each(correct_lone_site);
    }
    transcript
}

#[test]
fn the_comparison_allows_new_fields_and_wording_and_nothing_else() {
    let released = json!({"at": [1, 2], "text": ANY_TEXT, "way_home": null});
    let allowed = json!({"at": [1, 2], "text": "Hello", "way_home": null, "new": 1});
    assert_eq!(difference(&released, &allowed), None);
    for (today, expected) in [
        (json!({"at": [1, 3]}), ".at[1] was 2 and is 3"),
        (json!({"at": [1, 2, 3]}), ".at was [1,2] and is [1,2,3]"),
        (json!({"at": [1, 2], "text": 7}), ".text was \"<text>\" and is 7"),
        (json!({"at": [1, 2], "text": ""}), ".way_home is gone"),
    ] {
        assert_eq!(difference(&released, &today).as_deref(), Some(expected));
    }
}

#[test]
fn a_classic_seed_gives_the_released_events() {
    for name in ["classic_easy", "classic_hard", "classic_brutal"] {
        transcript(name).assert_holds(&Sandbox::new());
    }
}

/// Normal's deadline is the one number of the classic game that differs: 50 days for 30.
#[test]
fn a_normal_seed_gives_the_released_events_with_twenty_days_more() {
    let transcript = transcript("classic_normal");
    let mut replies = transcript.play(&Sandbox::new());
    assert_eq!(replies[0]["view"]["days"], 50);
    for reply in &mut replies {
        let days = &mut reply["view"]["days"];
        *days = json!(days.as_i64().unwrap() - 20);
    }
    transcript.compare(replies);
}

/// Each line has a difficulty, a seed, the last digest and the orders: the first officer's, or
/// random ones. Games on normal begin by setting the released deadline.
#[test]
fn classic_seeds_reach_the_released_digests() {
    let games = fixture("release/classic_seeds.txt");
    assert_eq!(games.lines().count(), 32);
    for line in games.lines() {
        let fields: Vec<&str> = line.splitn(4, ' ').collect();
        let [difficulty, seed, digest, orders] = fields[..] else { panic!("{line}") };
        let mut game = Game::new(&Mission::classic(difficulty.parse().unwrap()).unwrap(), seed);
        for order in orders.split(';') {
            let given = game.give(&order.parse().unwrap());
            assert_eq!(given, Ok(()), "{difficulty} seed {seed}: {order}");
        }
        let record = game.record();
        assert_eq!(record.split_whitespace().last(), Some(digest), "{difficulty} seed {seed}");
    }
}

/// Between them these use every order of a campaign or a site, and every field of the view.
#[test]
fn a_players_campaign_and_site_give_the_released_replies() {
    let sandbox = || RELEASE.sandbox_with(&["saga"]);
    transcript("saga").assert_holds(&sandbox());
    // A new game on a lone site has other digests than revision 1 gave it, which `site.voyage` holds.
    let site = transcript("site");
    site.compare(site.play(&sandbox()));
}

#[test]
fn quotes_keep_their_fields_and_warnings() {
    transcript("quotes").assert_holds(&Sandbox::new());
}

#[test]
fn the_transcripts_hold_every_released_event() {
    assert_eq!(RELEASE.events().len(), 52);
}

#[test]
fn a_scenario_built_on_the_built_in_parts_still_starts() {
    let sandbox = RELEASE.sandbox_with(&["saga"]);
    let view = &sandbox.json("--seed 1 --scenario saga/borrowed.toml", "")[0]["view"];
    assert_eq!(view["cargo"], json!({"fuel_ice": 1, "stun_baton": 1}));
}

#[test]
fn an_unfinished_save_plays_on_as_it_would_have() {
    for name in ["classic", "crossfire", "expedition", "fumes", "repossession", "saga", "site"] {
        let sandbox = RELEASE.sandbox_with(&[&format!("{name}_save.voyage")]);
        transcript(&format!("{name}_played_on")).assert_holds(&sandbox);
        let verified = sandbox.run("replay today --verify", "");
        assert_eq!(verified.status, 0, "{name}: {}", verified.err);
    }
}

#[test]
fn a_finished_record_replays_to_its_last_view() {
    for name in ["saga", "site"] {
        let file = format!("{name}.voyage");
        let today = RELEASE.sandbox_with(&[&file]).json(&format!("replay {file}"), "").remove(0);
        let released = transcript(name).replies.pop().unwrap();
        assert_still_says(&released["view"], &today["view"], name);
        assert!(today["messages"].is_array());
    }
}

#[test]
fn the_hall_of_fame_keeps_its_entries_and_their_replays() {
    RELEASE.assert_hall_holds(3);
}

/// The numbers are the first officer's, who may learn.
#[test]
fn a_simulation_keeps_its_fields() {
    fn without_numbers(value: &mut Value) {
        match value {
            Value::Number(_) => *value = 0.into(),
            Value::Array(items) => items.iter_mut().for_each(without_numbers),
            Value::Object(fields) => fields.values_mut().for_each(without_numbers),
            _ => {}
        }
    }
    let mut released = RELEASE.json_lines("simulate.json").remove(0);
    let mut today = Sandbox::new().json("simulate --games 2", "").remove(0);
    without_numbers(&mut released);
    without_numbers(&mut today);
    assert_still_says(&released, &today, "simulate");
}

#[cfg(unix)]
#[test]
fn stored_options_are_all_taken_up() {
    let sandbox = RELEASE.sandbox_with(&["home/options.toml"]);
    let mut command = pty::in_terminal(common::BINARY, &sandbox.path("home"));
    command.arg("--plain");
    let mut pty = pty::Pty::spawn(command, 120, 100);
    for default in ["[Zoë Okafor]", "[Wren II]", "[hard]"] {
        pty.shows(default).send("\r");
    }
    pty.shows(", hard").send("o\r");
    for switch in ["audio", "scrolling", "animation", "auto_scan", "mouse", "tips"] {
        pty.shows(&format!("{switch} is off"));
    }
}
