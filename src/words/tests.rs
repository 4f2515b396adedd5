use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::sections::sections;
use super::*;

fn order(typed: &str) -> String {
    match parse(typed) {
        Ok(Line::Order(order)) => order.to_string(),
        other => panic!("{typed:?} is {other:?}"),
    }
}

fn refusal(typed: &str) -> String {
    parse(typed).unwrap_err().to_string()
}

#[test]
fn case_spaces_commas_and_brackets_do_not_matter() {
    for typed in ["J 2,3 (0,5)", "  jump [2 3] 0\t5 ", "j2 3 0 5"] {
        assert_eq!(order(typed), "j 2 3 0 5");
    }
    assert_eq!(
        ["SRS", "Planet CREW 1 2", "buy Big-Gun", "wait"].map(order),
        ["r", "p crew 1 2", "buy big_gun", "w"]
    );
}

#[test]
fn a_mistake_is_named_with_what_would_be_right() {
    assert!(refusal("t 6 0").contains("6 is out of range"));
    assert!(refusal("t -1 0").contains("from 0 to 5"));
    assert!(refusal("f 1 2 lots").contains("as in: f 2 3 120"));
    assert!(refusal("x 1").contains("more than Nuke takes"));
    assert!(refusal("sheilds").contains("Did you mean shields?"));
    assert!(refusal("? j 1").contains("needs a quadrant"));
    assert!(refusal(&"w".repeat(1001)).contains("1,000"));
}

#[test]
fn nothing_hints_at_the_hidden_tools() {
    for typed in ["whatcanid", "gdo reveal", "god", "god nonsense", "? god reveal"] {
        assert_eq!(refusal(typed), crate::model::Refusal::BAD_COMMAND);
    }
    assert!(help_on("god").is_err() && !HELP.contains("whatcanido"));
}

#[test]
fn every_command_has_help_that_fits_the_smallest_screen() {
    for word in Form::every_word() {
        assert!(help_on(word).is_ok(), "{word}");
    }
    assert!(HELP.lines().all(|line| line.len() <= 78 && line.is_ascii()));
    assert!(WELCOME.lines().all(|line| line.len() <= 76));
    assert!(sections(include_str!("../../text/tips.txt")).all(|(_, tip)| tip.len() <= 73));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_line_is_refused_safely_or_survives_being_recorded(
        typed in "(?s)\\??(j|t|f|s|a|p|p crew|w|buy|make|choose|god (spawn|goto|break|hull)|.{0,3})( ?(-?[0-9]{1,12}|[0-5]|srs|.{0,3})){0,5}"
    ) {
        match parse(&typed) {
            Ok(Line::Order(order)) => prop_assert_eq!(parse(&order.to_string()), Ok(Line::Order(order))),
            Ok(Line::Unfinished(unfinished)) => prop_assert!(unfinished.awaited().is_some()),
            Ok(_) => {}
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}
