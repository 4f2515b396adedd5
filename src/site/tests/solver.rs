use super::*;

fn path(walk: &Walk, budget: usize) -> Vec<Act> {
    match solve(walk, budget) {
        Search::Path(path) => path,
        other => panic!("{other:?} on\n{}", picture(walk)),
    }
}

macro_rules! embedded {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../../text/sites/", $id, ".lvl")))),*]
    };
}

/// The id and `.lvl` text of each site: the stone puzzles, easiest first, then those about terrain.
const BUILT_IN: [(&str, &str); 18] = embedded![
    "desert_1",
    "jungle_1",
    "ocean_1",
    "ice_1",
    "volcanic_1",
    "gas_giant_1",
    "desert_2",
    "jungle_2",
    "ocean_2",
    "ice_2",
    "volcanic_2",
    "gas_giant_2",
    "desert_3",
    "jungle_3",
    "ocean_3",
    "ice_3",
    "volcanic_3",
    "gas_giant_3",
];

#[test]
fn every_built_in_site_is_small_clean_and_solved_within_the_hint_budget() {
    let lengths = BUILT_IN.map(|(id, text)| {
        let mut walk = start(text);
        let site = walk.site();
        assert_eq!(warnings(text), "", "{id}");
        assert!(!site.title.is_empty() && site.width <= 16 && site.height <= 11, "{id}");
        for direction in path(&walk, HINT_BUDGET) {
            assert_eq!(walk.step(direction).unwrap().caught, None, "{id}");
        }
        assert!(walk.is_finished(), "{id}");
        walk.moves()
    });
    assert_eq!(lengths, [6, 25, 26, 40, 46, 45, 55, 53, 78, 76, 73, 62, 30, 37, 37, 24, 28, 25]);
}

#[test]
fn the_built_in_sites_use_every_piece() {
    let walks = BUILT_IN.map(|(_, text)| start(text));
    let used: Vec<Piece> = walks
        .iter()
        .flat_map(|walk| walk.site().tiles().flat_map(|tile| walk.pieces_at(tile)))
        .collect();
    for piece in &Piece::PLACEABLE[..38] {
        assert!(used.contains(piece), "{piece:?}");
    }
}

#[test]
fn following_hints_arrives_even_on_the_least_budget_that_gives_one() {
    let mut walk = start(BUILT_IN[2].1);
    let budgets: Vec<usize> = (0..20_000).collect();
    let least = budgets.partition_point(|&budget| solve(&walk, budget) == Search::TooHard);
    for left in (1..=path(&walk, least).len()).rev() {
        let path = path(&walk, least);
        assert_eq!(path.len(), left);
        walk.step(path[0]).unwrap();
    }
    assert!(walk.is_finished());
    assert_eq!(solve(&walk, 0), Search::Path(Vec::new()));
}

#[test]
fn a_cornered_stone_is_hopeless_unless_it_is_spare() {
    assert_eq!(solve(&start("#$@ .#"), 0), Search::Hopeless);
    assert_eq!(path(&start("#$@$.#"), 100), [Direction::Right.into()]);
}

#[test]
fn a_key_behind_its_own_door_is_hopeless() {
    assert_eq!(solve(&start(&drawn("-@Rr>", "")), 100), Search::Hopeless);
}

#[test]
fn a_vast_map_is_too_hard_rather_than_slow() {
    let rows = "#127( $)#|#127( .)#|#254-#|";
    assert_eq!(solve(&start(&format!("#@253-#|80({rows})256#")), HINT_BUDGET), Search::TooHard);
}
