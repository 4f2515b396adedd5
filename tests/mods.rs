//! Mods through the real binary: what `check` says of them, and what they do in play.

mod common;

use common::Sandbox;
use galactic_conquest::{Difficulty, Game, Mission};
use serde_json::{Value, json};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/corsair.toml");
const BOARD: &str = "battle = { rounds = 1, ship = [2, 2], weapons = ['gun'], place = [{ what = 'fighter', at = [2, 3] }] }";

fn file(lines: &str) -> String {
    let board = format!("include = 'battle'\n{BOARD}\n");
    format!(
        "version = 1\n{}",
        lines.replace("RUN ", "include = 'run'\n").replace("BATTLE ", &board)
    )
}

/// The exit status, and all that was printed.
fn check(lines: &str) -> (i32, String) {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", file(lines));
    let ran = sandbox.run("check it.toml", "");
    (ran.status, ran.out + &ran.err)
}

fn rules(lines: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", file(lines));
    sandbox.write("base.toml", file("RUN run.weapons.add = ['popgun']\nunit.imp = { like = 'drone', weapons.add = ['writ'] }"));
    sandbox.json("--scenario it.toml --seed 1", "rules").remove(1)["rules"].take()
}

#[test]
fn what_has_no_effect_is_named_and_the_line_that_is_given_mends_it() {
    for (lines, warning, mend) in [
        (
            "RUN unit.imp.hull = 1",
            "Under [theatre.lanes], add the line enemies.add = [\"imp\"]",
            "theatre.lanes.enemies.add = ['imp']",
        ),
        (
            "RUN unit.hut = { role = 'ward', hull = 1 }",
            "wards.add = [\"hut\"]",
            "theatre.lanes.wards.add = ['hut']",
        ),
        (
            "RUN unit.ogre.hull = 30\ntheatre.lanes.enemies.add = 'ogre'",
            "give it threat = 3",
            "unit.ogre.threat = 3",
        ),
        (
            "RUN weapon.pike.hit.damage = 1",
            "Under [run], add the line weapons.add = [\"pike\"]",
            "run.weapons.add = ['pike']",
        ),
        (
            "RUN weapon.pike.hit.damage = 1\nclass.tug.weapons.add = 'pike'",
            "never offered",
            "run.weapons.remove = ['pike']",
        ),
        (
            "RUN refit.rr = { weapon = 'popgun', text = 'x', changes.range = 2 }",
            "cannot get its weapon",
            "run.weapons.add = ['popgun']",
        ),
        (
            "RUN refit.rr.weapon = 'blink'\nrefit.rr.text = 'x'\nrefit.rr.changes.least_range = 1",
            "changes nothing",
            "refit.rr.changes.range = 2",
        ),
        (
            "RUN supply.aa = { gives.hull = 1, price = 1 }\nsupply.bb = { gives.hull = 1, price = 1 }",
            "remove = [\"patch\"]",
            "supply.remove = ['patch']",
        ),
        ("RUN run.galaxy.only = [{ threat = 9 }]\nhunter.hh.unit = 'tug'", "never comes", ""),
        ("RUN run.stops.planets = 0\nlanding.ll.choice = { text = 'x' }", "never opens", ""),
        (
            "RUN landing.ll.choice = { text = 'x', needs = 'popgun' }",
            "never open",
            "run.weapons.add = ['popgun']",
        ),
        (
            "RUN unit.fighter.summons = ['drone']",
            "becomes = \"fighter\"",
            "unit.lancer.becomes = 'fighter'",
        ),
        ("RUN unit.fighter.bursts = 'gun'", "no direction", ""),
        ("RUN weapon.popgun.energy = 3", "only the ship pays", ""),
        ("RUN unit.fighter.weapons = ['aegis']", "never fires its aegis", ""),
        (
            "RUN goal.slay.rounds = 9\nrun.goals.remove = 'hold_out'\ngoal.hold_out.waves = 1",
            "goals.add = [\"hold_out\"]",
            "run.goals.add = ['hold_out']",
        ),
        (
            "RUN weapon.hook.range = 2\nrun.weapons.add = 'hook'",
            "built-in weapon of \"bailiff\"",
            "",
        ),
        (
            "RUN enemy.sniper = { like = 'fighter', count = 3 }",
            "Write [unit.sniper] in its place",
            "",
        ),
        ("RUN weapon.gun.sound = 'bang'", "does not exist: \"bang\"", ""),
        (
            "RUN unit.tug = { like = 'fighter', weapons.only = 'popgun' }\nunit.imp = { like = 'tug', weapons.remove = 'popgn' }",
            "Did you mean \"popgun\"?",
            "",
        ),
        ("RUN ship.hull = 20", "line 3: [ship] has no effect in a run", ""),
        ("RUN run.weapons = ['popgun']", "drops all 20 built-in entries of run.weapons", ""),
        ("RUN [[rank]]\nperks.steps = -1", "[[rank.add]]", ""),
        ("RUN run.weapons.remove = ['nukes']", "Did you mean \"nuke\"?", ""),
        ("RUN module.remove = ['gimbal']", "Did you mean \"gimbals\"?", ""),
        (
            "BATTLE weapon.gun.aim = 'lob'\nweapon.bb = { aim = 'around', hit.damage = 2 }",
            "hits only whoever fires it",
            "",
        ),
        ("BATTLE unit.lancer.hull = 1", "{ what = \"lancer\", at = [X, Y] }", ""),
        ("BATTLE theatre.lanes.nebulae = 2", "no battle is dealt from theatre", ""),
        ("BATTLE galaxy.days = 9", "Set rounds under [battle]", ""),
        (
            "include = 'battle'\nbattle = { threat = 5, weapons = ['gun'], perks.hull = 2 }",
            "a perk of runs",
            "",
        ),
        ("include = 'battle'\nunit.fighter.hull = 9", "no effect in a classic galaxy", ""),
    ] {
        let (status, said) = check(lines);
        assert!(status == 0 && said.contains(warning), "{lines}: {said}");
        if !mend.is_empty() {
            let (_, said) = check(&format!("{lines}\n{mend}"));
            assert!(said.ends_with(": ok\n"), "{lines}\n{mend}: {said}");
        }
    }
}

#[test]
fn a_table_without_its_include_names_the_include() {
    for (lines, advice) in [
        ("class.xx.hull = 5\nweapon.ww.hit.damage = 1", "Add include = [\"run\"] at the top."),
        ("run.resolve = 5", "Add include = [\"run\"] at the top."),
        ("unit.xx.hull = 5", "include = [\"battle\"] and a [battle]"),
        ("BATTLE module.xx.perks.steps = 1", "take out [battle]"),
    ] {
        let (status, said) = check(lines);
        assert!(
            status != 0 && said.contains(advice) && said.lines().count() == 1,
            "{lines}: {said}"
        );
    }
}

#[test]
fn a_change_in_the_wrong_place_or_shape_is_explained_at_its_line() {
    for (line, words) in [
        ("run.resolve.add = 2", "Give its new value"),
        ("run.weapons.append = ['gun']", "weapons.add and weapons.remove"),
        ("rank.add = { name = 'x' }", "[[rank.add]]"),
        ("module.add = ['xx']", "Writing [module.my_id] adds one."),
    ] {
        let (status, said) = check(&format!("RUN {line}"));
        assert!(
            status != 0 && said.starts_with("error: it.toml, line 3") && said.contains(words),
            "{said}"
        );
    }
}

#[test]
fn a_list_is_added_to_removed_from_or_replaced() {
    let usual = rules("RUN ");
    let but = |list: &Value, left_out: &Value, added: &[Value]| -> Value {
        list.as_array().unwrap().iter().filter(|it| *it != left_out).chain(added).cloned().collect()
    };
    let changed = rules(
        "include = 'base.toml'\nrun.weapons = { add = 'writ', remove = ['Nuke'] }\n\
        unit.imp.weapons = { add = ['rest'], remove = ['sting'] }\ntheatre.lanes.wards.only = ['ark']\n\
        run.galaxy.remove = [2]\nrank.remove = ['Chasers']\nsupply.remove = ['patch']\n\
        [[rank.add]]\nname = 'Lame'\nperks.steps = -1",
    );
    let weapons = but(&usual["run"]["weapons"], &json!("nuke"), &[json!("popgun"), json!("writ")]);
    assert_eq!(changed["run"]["weapons"], weapons);
    let lame = json!({"name": "Lame", "perks": {"steps": -1}});
    assert_eq!(changed["rank"], but(&usual["rank"], &usual["rank"][0], &[lame]));
    let legs = &usual["run"]["galaxy"];
    assert_eq!(changed["run"]["galaxy"], but(legs, &legs[1], &[]));
    assert_eq!(changed["unit"]["imp"]["weapons"], json!(["writ", null]));
    assert_eq!(changed["theatre"]["lanes"]["wards"], json!(["ark"]));
    assert!(usual["supply"]["patch"].is_object() && changed["supply"]["patch"].is_null());
}

#[test]
fn a_plain_list_still_replaces_and_an_entry_may_still_be_called_add() {
    let changed = rules(
        "RUN run.weapons = ['lance']\nmodule.add.perks.steps = 1\nmodule.remove.perks.steps = 2",
    );
    assert_eq!(changed["run"]["weapons"], json!(["lance"]));
    let steps = ["add", "remove", "long_legs"].map(|id| &changed["module"][id]["perks"]["steps"]);
    assert_eq!(steps, [1, 2, 1]);
}

#[test]
fn removing_what_a_built_in_entry_names_says_which_entry() {
    let (status, said) = check("RUN class.remove = ['tug']");
    let words = "it.toml, line 3: \"tug\" is removed, but [class.minelayer] still names it";
    assert!(status != 0 && said.contains(words), "{said}");
}

#[test]
fn check_fails_a_set_battle_that_cannot_be_won_and_tells_how_another_is() {
    let (status, said) = check("BATTLE ");
    assert!(
        status == 0 && said.contains("It can be won") && said.contains("gun 2 3, end"),
        "{said}"
    );
    let (status, said) = check("BATTLE unit.fighter.hull = [2, 2, 2, 9]");
    assert!(status != 0 && said.contains("cannot be won by any orders (on brutal)"), "{said}");
}

/// Built-in files are spared the warnings, so each is checked here as a copy of an author's own.
#[test]
fn the_games_own_run_would_earn_an_author_no_warning_of_anything_unused() {
    let text = concat!(env!("CARGO_MANIFEST_DIR"), "/text");
    let sandbox = Sandbox::new();
    for folder in ["parts", "run", "battle", "sites", "derelicts"] {
        std::fs::create_dir(sandbox.path(folder)).unwrap();
        for entry in std::fs::read_dir(format!("{text}/{folder}")).unwrap().flatten() {
            let own = std::fs::read_to_string(entry.path()).unwrap();
            let own = own
                .replace("  \"war\",", "  \"war.toml\",")
                .replace("[\"battle\",", "[\"battle.toml\",");
            sandbox.write(&format!("{folder}/{}", entry.file_name().display()), own);
        }
    }
    sandbox.write("it.toml", "version = 1\ninclude = 'parts/run.toml'");
    let ran = sandbox.run("check it.toml", "");
    // Classes are earned in the built-in run alone, the probe and the summons are there for mods,
    // and no id is a slip.
    let mut warnings = ran.err.lines().filter(|it| {
        !["earned_by", "probes are", "\"summons\"", "makes a new"]
            .iter()
            .any(|why| it.contains(why))
    });
    assert!(ran.status == 0 && warnings.next().is_none(), "{}", ran.err);
}

#[test]
fn every_part_of_the_example_shows_up_in_play() {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", std::fs::read(EXAMPLE).unwrap());
    assert_eq!(sandbox.run("check it.toml", "").err, "");
    let reply = sandbox.json("--scenario it.toml --class corsair --seed 1", "").remove(0);
    assert_eq!(reply["view"]["loadout"], json!(["gaff", "gun"]));

    // The library flies the first class, which is offered the gaff, or else begins with it.
    sandbox
        .write("armed.toml", file("include = 'it.toml'\nclass.gunship.weapons = ['gaff', 'gun']"));
    assert_met(
        &sandbox.path("it.toml"),
        &["gaff", "sniper", "long_rifle", "boarding party", "the prize court"],
    );
    assert_met(&sandbox.path("armed.toml"), &["barbed gaff", "chain gaff"]);
}

/// Follows the hints through run after run, until each word has been in an event or a question.
fn assert_met(path: &std::path::Path, words: &[&str]) {
    let mission = Mission::scenario(path, Difficulty::Easy).unwrap();
    let mut unmet = words.to_vec();
    for seed in [8, 3].into_iter().chain(1..=20) {
        let mut game = Game::new(&mission, seed);
        while !unmet.is_empty()
            && let Some(hint) = game.hint()
        {
            game.give(&hint.order).unwrap();
            let title = game.view().encounter().map(|it| it.title);
            let events = game.events().into_iter().map(|event| event.fields.to_string());
            let told: String =
                game.view().choices().into_iter().chain(title).chain(events).collect();
            unmet.retain(|word| !told.to_lowercase().contains(word));
        }
    }
    assert!(unmet.is_empty(), "{unmet:?}");
}
