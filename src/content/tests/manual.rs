use super::load_files;
use crate::content::{Request, declared_mode};
use crate::model::Difficulty;
use crate::native::Disk;

/// Each example begins with a comment that names its file.
#[test]
fn every_example_in_the_authors_page_loads() {
    let page = include_str!("../../../docs/scenarios.md");
    let blocks = page.split("```toml\n# ").skip(1).filter_map(|rest| rest.split("```").next());
    let mut examples: Vec<(&str, &str)> =
        blocks.filter_map(|block| block.split_once('\n')).collect();
    assert_eq!(examples.len(), page.matches("```toml").count());
    for _ in 0..examples.len() {
        load_files(declared_mode(examples[0].1).unwrap(), &examples).unwrap();
        examples.rotate_left(1);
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
