use super::load;
use crate::content::builtin::{self, CLASSIC, PARTS};
use crate::content::{
    BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Onward, Request, Scenario, read_sprite_sheet,
};
use crate::model::{Difficulty, PlanetId, Seed};
use crate::native::Disk;

fn every_scenario(difficulty: Difficulty) -> Vec<Scenario> {
    let scenarios = BUILT_IN_SCENARIOS.map(|name| Request::built_in(Mode::Scenario, name));
    let campaigns = BUILT_IN_CAMPAIGNS.map(|name| Request::built_in(Mode::Campaign, name));
    let load = |request: &Option<Request>| {
        let content = request.as_ref().unwrap().load(difficulty, &Disk).unwrap();
        assert_eq!(content.warnings, []);
        content.chapters
    };
    scenarios.iter().chain(&campaigns).flat_map(load).collect()
}

#[test]
fn everything_built_in_loads_on_every_difficulty_with_prose_that_fits_the_screen() {
    for rules in Difficulty::ALL.into_iter().flat_map(every_scenario) {
        let story = [&rules.briefing, &rules.victory, &rules.defeat].map(|text| (text, 450));
        let lessons = rules.lessons.iter().map(|lesson| (&lesson.say, 150));
        let items = rules.items.iter().map(|item| (&item.text, 66));
        for (text, most) in
            story.into_iter().chain(lessons).chain(items).chain([(&rules.summary, 70)])
        {
            assert!((1..=most).contains(&text.chars().count()), "{}: {text}", rules.name);
        }
    }
}

#[test]
fn each_part_can_be_included_by_itself() {
    for part in PARTS {
        load(&format!("include = '{part}'")).unwrap();
    }
}

#[test]
fn everything_built_in_that_appears_in_space_has_a_sprite() {
    let sheets = [
        include_str!("../../../text/art/space.toml"),
        include_str!("../../../text/art/battle.toml"),
    ];
    let sheet = sheets.map(|text| read_sprite_sheet("art", text).unwrap()).concat();
    for rules in every_scenario(Difficulty::Normal) {
        let pickups = rules.placements.iter().filter_map(|placed| match placed.kind {
            crate::model::Kind::Pickup(item) => Some(&rules[item].sprite),
            _ => None,
        });
        for sprite in rules.enemies.iter().map(|enemy| &enemy.sprite).chain(pickups) {
            assert!(sheet.iter().chain(&rules.sprites).any(|(id, _)| id == sprite), "{sprite}");
        }
    }
}

#[test]
fn every_planet_type_has_several_openings_and_every_site_a_way_in() {
    let away = load("include = 'away'").unwrap().chapters.remove(0).away;
    assert!((0..6).all(|planet| away.openings(PlanetId(planet)).len() >= 3));
    let ways: Vec<Onward> =
        away.scenes.iter().flat_map(|scene| &scene.choices).map(|choice| choice.onward).collect();
    assert_eq!(away.sites.len(), 18);
    assert!((0..18).all(|site| ways.contains(&Onward::Site(site))));
}

/// A mission costs one turn however long it is, so a circle of scenes would pay without end.
#[test]
fn no_built_in_mission_can_go_round_in_a_circle() {
    let away = load("include = 'away'").unwrap().chapters.remove(0).away;
    let mut reached: Vec<usize> = (0..away.scenes.len()).collect();
    for _ in 0..away.scenes.len() {
        let choices = reached.iter().flat_map(|&scene| &away.scenes[scene].choices);
        let onward = choices.flat_map(|choice| match choice.onward {
            Onward::Scene(scene) => vec![scene],
            Onward::Biome(biome) => away.wanderings(biome),
            _ => Vec::new(),
        });
        reached = onward.collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    }
    assert!(reached.is_empty(), "{reached:?}");
}

#[test]
fn the_defaults_of_version_1_are_those_of_the_release() {
    let text = builtin::VERSION_1_DEFAULTS.replace("\r\n", "\n");
    assert_eq!(Seed::from(text.as_str()).number(), 13227807273534480455);
}

#[test]
fn only_the_classic_game_gets_todays_classic_tables() {
    let tables = |request: Request| {
        let files = request.load(Difficulty::Normal, &Disk).unwrap().files;
        files.into_iter().find(|file| file.name == CLASSIC).unwrap().text
    };
    let released = builtin::VERSION_1_DEFAULTS.replace("\r\n", "\n");
    assert_ne!(tables(Request::classic()), released);
    let folder = tempfile::tempdir().unwrap();
    for (mode, lines) in [
        (Mode::Scenario, ""),
        (Mode::Scenario, "include = 'builtin:scenarios/classic.toml'"),
        (Mode::Campaign, "chapters = ['classic']"),
    ] {
        let path = folder.path().join("mine.toml");
        std::fs::write(&path, format!("version = 1\n{lines}")).unwrap();
        assert_eq!(tables(Request::file(mode, &path)), released, "{lines}");
    }
}
