use super::{classic, load, load_files, scenario};
use crate::content::{Mode, Objective};
use crate::model::{EnemyId, Hull};

#[test]
fn five_lines_make_a_scenario_and_the_rest_is_the_classic_game() {
    let swarm = scenario("[galaxy]\nlargest_group = 8\n[enemy.fighter]\ncount = 30");
    let classic = classic();
    assert_eq!((swarm.name.as_str(), swarm.enemies[0].count), ("My test", [30, 0]));
    assert_eq!((&swarm.specs, swarm.galaxy.days), (&classic.specs, classic.galaxy.days));
    assert_eq!(swarm.enemies[0].hull, classic.enemies[0].hull);
    assert_eq!(swarm.objectives, [Objective::DestroyAll]);
}

#[test]
fn a_list_of_four_gives_each_difficulty_its_number() {
    assert_eq!(scenario("galaxy.days = [11, 22, 33, 44]").galaxy.days, 22);
}

#[test]
fn a_new_enemy_is_one_entry_like_the_fighter_or_the_type_it_names() {
    let rules =
        scenario("enemy.gnat.hull = 5\nenemy.big_ship = { like = 'battleship', count = 1 }");
    let [fighter, battleship, gnat, big] = &rules.enemies[..] else { panic!() };
    assert_eq!((gnat.hull, gnat.range, gnat.count), (Hull(5), fighter.range, [0, 0]));
    assert_eq!((big.name.as_str(), big.range), ("Big ship", battleship.range));
}

#[test]
fn new_odds_replace_a_planets_whole_table() {
    let rules = scenario("planet.jungle.odds = { hull = 90 }");
    let jungle = rules.planets.iter().find(|planet| planet.id == "jungle").unwrap();
    assert_eq!(jungle.odds.map(|(_, chance)| chance), [0, 0, 90, 0, 0]);
}

#[test]
fn letter_case_and_stray_spaces_in_keys_and_ids_do_not_matter() {
    let clean = "[enemy.big_ship]\ncount = 1\n[[objective]]\nkind = 'destroy'\nenemy = 'big_ship'";
    let untidy = "  [ Enemy . 'Big Ship' ]  \n\tCOUNT=1 \n\n[[Objective]]\nKind = ' Destroy'\nenemy = 'BIG-SHIP '";
    assert_eq!(format!("{:?}", scenario(untidy)), format!("{:?}", scenario(clean)));
    assert_eq!(scenario(clean).objectives, [Objective::Destroy(EnemyId(2))]);
}

#[test]
fn control_characters_are_taken_out_of_every_text() {
    let rules = scenario("name = \"a\\u001b[2Jb\"\nbriefing = \"c\\u0007d\\ne\"");
    assert_eq!((rules.name.as_str(), rules.briefing.as_str()), ("a[2Jb", "cd\ne"));
}

#[test]
fn the_classic_prose_is_kept_only_where_it_is_true() {
    let same_goal = scenario("");
    assert_eq!((same_goal.briefing.as_str(), same_goal.victory), ("", classic().victory));
    assert_ne!(
        scenario("objective = [{ kind = 'reach', quadrant = [0, 0] }]").victory,
        classic().victory
    );
}

#[test]
fn included_files_are_laid_in_order_under_the_file_itself_and_only_once() {
    let files = [
        ("main.toml", "version = 1\ninclude = ['parts/a.toml', 'parts\\b.toml']\nship.hull = 3"),
        (
            "parts/a.toml",
            "version = 1\ninclude = '../main.toml'\nship = { hull = 1, probes = 1 }\nbriefing = 'Go.'",
        ),
        ("parts/b.toml", "version = 1\ninclude = 'a.toml'\nship.probes = 7"),
    ];
    let rules = load_files(Mode::Scenario, &files).unwrap().chapters.remove(0);
    assert_eq!(
        (rules.specs.hull, rules.start.probes, rules.briefing.as_str()),
        (Hull(3), 7, "Go.")
    );
}

#[test]
fn what_was_read_is_enough_to_load_it_again() {
    let first = load("include = ['away', 'shop', 'tithe']").unwrap();
    let again = crate::content::Content::from_files(
        first.mode,
        &first.main,
        &first.files,
        first.difficulty,
    );
    assert_eq!(format!("{:?}", again.unwrap().chapters), format!("{:?}", first.chapters));
}
