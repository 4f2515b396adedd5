//! Each kind of mistake is reported at its line, with its cause and what to do.

use super::{load, load_files};
use crate::content::{Mode, Problem};

#[track_caller]
fn assert_reported(lines: &str, line: usize, words: &str) {
    let problems = load(lines).map(drop).expect_err(lines);
    let is_it = |problem: &Problem| {
        (problem.file.as_str(), problem.line) == ("my_test.toml", Some(line))
            && problem.to_string().contains(words)
    };
    assert!(problems.iter().any(is_it), "{lines}\n{problems:#?}");
    assert!(problems.iter().all(|problem| problem.suggestion.is_some()), "{problems:#?}");
}

fn complaint(mode: Mode, text: &str) -> String {
    Problem::summary(&load_files(mode, &[("file.toml", text)]).map(drop).unwrap_err())
}

#[test]
fn unknown_keys_and_ids_get_a_suggestion() {
    assert_reported("[ship]\nenergi = 5", 3, "unknown key \"energi\". Did you mean \"energy\"?");
    assert_reported("\n[galxy]", 3, "Did you mean \"galaxy\"?");
    assert_reported("chapter = ['a.toml']", 2, "Did you mean \"chapters\"?");
    assert_reported("include = ['awya']", 2, "Did you mean \"away\"?");
    assert_reported("[[place]]\nwhat = 'figther'", 3, "Did you mean \"fighter\"?");
    assert_reported("shop.stock = ['hat']", 2, "unknown item \"hat\". None is declared");
    assert_reported("enemy.fighter.pattern = ['sing']", 2, "Choose from fire, move");
}

#[test]
fn a_key_of_another_kind_of_objective_is_not_ignored() {
    assert_reported(
        "[[objective]]\nkind = 'destroy'\nenemy = 'fighter'\ncount = 3",
        5,
        "\"count\"",
    );
    assert_eq!(load("[[objective]]\nkind = 'colect'\nitem = 'key'").unwrap_err().len(), 1);
}

#[test]
fn values_must_be_of_the_right_kind_and_in_range() {
    assert_reported("galaxy.days = 0", 2, "out of range. Use a number from 1 to 999.");
    assert_reported("galaxy.days = [9, 9, 9, 1000]", 2, "out of range");
    assert_reported("ship.hull = 99999999999999999999999", 2, "out of range");
    assert_reported("ship.quadrant = [0, 6]", 2, "from 0 to 5");
    assert_reported("galaxy.days = [1, 2]", 2, "one number, or four");
    assert_reported("ship.hull = '5'", 2, "must be a whole number, not the text");
    assert_reported("ship.hull = 1.5", 2, "decimal point");
    assert_reported("galaxy.charted = 'yes'", 2, "true or false");
    assert_reported("ship = 5", 2, "must be a table");
    assert_reported("[galaxy]\nfewest_stars = 9", 2, "is more than \"most_stars\"");
    assert_reported("planet.ice.odds = { energy = 90, hull = 20 }", 2, "add up to 110%");
    assert_reported("item.odd = { might = 1, refit = {} }", 2, "more than one purpose");
    assert_reported("sprite.odd.colour = 'red'", 2, "is no colour");
}

#[test]
fn broken_toml_names_its_likely_cause() {
    assert_reported("name = “Mine”", 2, "straight quotes");
    assert_reported("name\u{A0}= 'Mine'", 2, "no-break space");
    assert_reported("```", 2, "Remove the ``` lines");
    assert_reported("name = Mine", 2, "not valid TOML");
    assert_reported("galaxy.charted = True", 2, "lower case");
    assert_reported("include = [\"C:\\users\\a.toml\"]", 2, "backslash");
    assert_reported("[ship]\n[ship]", 3, "once");
    assert_reported("[ship]\nhull = 1\nHULL = 2", 4, "given twice");
}

#[test]
fn things_need_room() {
    let star = "[[place]]\nwhat = 'star'\nquadrant = [1, 1]\n";
    assert_reported(
        &format!("{star}sector = [2, 2]\n{star}sector = [2, 2]"),
        6,
        "two things share sector 2,2",
    );
    assert_reported(&format!("{star}count = 35\n{star}"), 2, "no room in quadrant 1,1");
    assert_reported(
        &format!("{star}sector = [0, 0]\n[ship]\nquadrant = [1, 1]\nsector = [0, 0]"),
        2,
        "the ship starts",
    );
    assert_reported("[enemy.fighter]\ncount = 300\n[galaxy]\nlargest_group = 2", 2, "no room");
    assert_reported("[[place]]\nwhat = 'fighter'", 2, "\"quadrant\" is missing");
    assert_reported("[[place]]\nwhat = 'star'\nmirror = true", 2, "no portal");
    assert_reported("[item.star]", 2, "names two things");
}

#[test]
fn an_objective_must_be_possible() {
    let cases = [
        ("galaxy.generate = false", "kind = 'destroy_all'", "has no enemy"),
        ("enemy.boss = {}", "kind = 'destroy', enemy = 'boss'", "has no boss"),
        ("item.key = {}", "kind = 'collect', item = 'key'", "0 can be held"),
        ("", "kind = 'defend', quadrant = [0, 0]", "no station to defend"),
        (
            "place = [{ what = 'station', quadrant = [0, 0] }]",
            "kind = 'defend', quadrant = [0, 0]",
            "no enemy marches",
        ),
        ("", "kind = 'reach', quadrant = [0, 0], mirror = true", "no portal"),
        ("ship.energy = 9", "kind = 'reach', quadrant = [0, 0]", "cannot pay for one jump"),
        ("ship.energy = 9", "kind = 'destroy', enemy = 'fighter'", "cannot pay for one jump"),
    ];
    for (setting, objective, words) in cases {
        assert_reported(&format!("{setting}\nobjective = [{{ {objective} }}]"), 3, words);
    }
}

#[test]
fn what_could_never_take_effect_is_reported() {
    assert_reported(
        "lesson = [{ say = 'A', until = 'scan' },\n{ say = 'B', until = 'scan' }]",
        3,
        "never shown",
    );
    assert_reported("lesson = [{ say = 'A' },\n{ say = 'B', until = 'scan' }]", 3, "never shown");
    assert_reported("item.fuel.supply.energy = 5\nship.cargo = ['fuel']", 3, "cannot be carried");
    assert_reported("enemy.hive.launches = 'fighter'", 2, "go together");
    assert_reported("enemy.hive = { launches = 'hive', pattern = ['launch'] }", 2, "launches more");
}

#[test]
fn scenes_must_be_reachable_and_lead_out() {
    let scene = |keys: &str| {
        format!(
            "biome.cave = {{}}\nitem.rope = {{}}\nscene.pit = {{ biome = 'cave', text = 'A pit.', {keys} }}"
        )
    };
    let cases = [
        ("choice = [{ text = 'Out' }]", "is unreachable"),
        ("planet = 'ice'", "it has no choice"),
        ("planet = 'ice', choice = [{ text = 'On', goto = 'pit' }]", "round in a circle"),
        (
            "planet = 'ice', choice = [{ text = 'Up', needs = 'rope' }]",
            "every choice needs an item",
        ),
        ("planet = 'ice', choice = [{ text = 'On', biome = 'cave' }]", "no scene to wander into"),
        ("planet = 'ice', choice = [{ text = 'On', goto = 'pat' }]", "Did you mean \"pit\"?"),
    ];
    for (keys, words) in cases {
        assert_reported(&scene(keys), 4, words);
    }
    assert_reported("site.ruin.file = 'absent.lvl'", 2, "absent.lvl");
}

#[test]
fn a_file_must_state_a_version_that_this_game_reads() {
    assert!(complaint(Mode::Scenario, "").contains("the file is empty"));
    assert!(complaint(Mode::Scenario, "name = 'A'").contains("does not state its \"version\""));
    assert!(complaint(Mode::Scenario, "version = 2").contains("newer than this game"));
    assert!(complaint(Mode::Scenario, "version = '1'").contains("cannot be the text"));
}

#[test]
fn a_campaign_and_a_scenario_are_not_mistaken_for_each_other() {
    assert!(
        complaint(Mode::Scenario, "version = 1\nchapters = ['classic']").contains("--campaign")
    );
    assert!(complaint(Mode::Campaign, "version = 1").contains("--scenario"));
    assert!(
        complaint(Mode::Campaign, "version = 1\nchapters = ['file.toml']")
            .contains("is a campaign")
    );
}

#[test]
fn too_much_or_too_deep_is_refused() {
    let deep = |depth| format!("name = {}{}", "[".repeat(depth), "]".repeat(depth));
    assert_reported(&deep(11), 2, "nested more than 10 deep");
    assert_reported(&deep(100_000), 2, "10 deep");
    assert_reported(&format!("[{}]", ["ab"; 5000].join(".")), 2, "10 deep");
    assert_reported(&format!("place = [{}]", "1,".repeat(1501)), 2, "more than 1500 entries");
    assert_reported(&format!("name = '{}'", "a".repeat(61)), 2, "Keep it to 60 characters");
    let enemies: String = (0..300).map(|number| format!("[enemy.e{number}]\n")).collect();
    assert_reported(&enemies, 2, "too many [enemy] entries");
    let chapters = format!("version = 1\nchapters = [{}]", "'classic',".repeat(21));
    assert!(complaint(Mode::Campaign, &chapters).contains("from 1 to 20"));
}

#[test]
fn a_scenario_may_have_32_files_and_no_more() {
    let load_chain = |length: usize| {
        let link = |number: usize| {
            let include = format!("include = '{}.toml'", number + 1);
            (
                format!("{number}.toml"),
                format!("version = 1\n{}", if number < length { &include } else { "" }),
            )
        };
        let chain: Vec<(String, String)> = (1..=length).map(link).collect();
        let files: Vec<(&str, &str)> =
            chain.iter().map(|(name, text)| (&**name, &**text)).collect();
        load_files(Mode::Scenario, &files).map(drop)
    };
    assert_eq!(load_chain(32), Ok(()));
    let problems = load_chain(33).unwrap_err();
    assert!(problems[0].cause.contains("more than 32 files"));
}
