use super::load_files;
use crate::content::declared_mode;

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
