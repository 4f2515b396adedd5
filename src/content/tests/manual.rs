use super::load_files;
use crate::content::battle::Perk;
use crate::content::run::Stat;
use crate::content::{Request, declared_mode};
use crate::model::Difficulty;
use crate::native::Disk;

const BATTLES: &str = include_str!("../../../docs/battle-tables.md");
const MODS: &str = include_str!("../../../docs/mods.md");

/// Each example begins with a comment that names its file.
#[test]
fn every_example_in_the_authors_pages_loads_without_a_warning() {
    for page in [include_str!("../../../docs/scenarios.md"), BATTLES, MODS] {
        let blocks = page.split("```toml\n# ").skip(1).filter_map(|rest| rest.split("```").next());
        let mut examples: Vec<(&str, &str)> =
            blocks.filter_map(|block| block.split_once('\n')).collect();
        assert_eq!(examples.len(), page.matches("```toml").count());
        for _ in 0..examples.len() {
            assert_eq!(
                load_files(declared_mode(examples[0].1).unwrap(), &examples).unwrap().warnings,
                []
            );
            examples.rotate_left(1);
        }
    }
}

#[test]
fn the_authors_pages_name_every_perk_and_count() {
    let perks = Perk::KEYS.map(|key| (BATTLES, key));
    for (page, key) in perks.into_iter().chain(Stat::ALL.map(|stat| (MODS, stat.id()))) {
        assert!(page.contains(&format!("`{key}`")), "{key}");
    }
}

#[test]
fn the_rules_page_gives_the_classic_numbers_of_each_difficulty() {
    for difficulty in Difficulty::ALL {
        let rules = Request::classic().load(difficulty, &Disk).unwrap().chapters.remove(0);
        let galaxy = &rules.galaxy;
        let enemy_yield = rules.combat.enemy_yield;
        let [fighters, battleships] = [0, 1].map(|index| rules.enemies[index].count[0]);
        let row = format!(
            "| {difficulty} | {fighters} | {battleships} | {} | {} | {} | {enemy_yield}% |",
            galaxy.largest_group, galaxy.stations, galaxy.days
        );
        assert!(include_str!("../../../docs/rules.md").contains(&row), "{row}");
    }
}
