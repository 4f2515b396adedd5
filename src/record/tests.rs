use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bot;
use crate::content::{Mode, Request};
use crate::model::{Difficulty, Order};
use crate::native::Disk;
use crate::rules::Revision;

fn played(request: Request, orders: usize) -> Voyage {
    let content = Arc::new(request.load(Difficulty::Easy, &Disk).unwrap());
    let header = Header { captain: "Zoë # |".into(), ..Header::new("two words".into()) };
    let mut voyage = Voyage::begin(header, content);
    for _ in 0..orders {
        let Some(advice) = bot::advise(voyage.view()) else { break };
        voyage.give(&advice.order, &mut Vec::new()).unwrap();
    }
    voyage
}

static SAMPLE: LazyLock<String> = LazyLock::new(|| played(Request::classic(), 12).transcript());

fn opened(text: &str) -> Result<Opened, String> {
    Record::read(text).and_then(Record::play).map_err(|problem| problem.to_string())
}

fn problem(text: &str) -> String {
    opened(text).err().unwrap()
}

#[test]
fn a_record_opens_as_the_game_that_wrote_it() {
    let campaign = Request::built_in(Mode::Campaign, "conquest").unwrap();
    for voyage in [played(Request::classic(), 999), played(campaign, 80)] {
        let again = opened(&voyage.transcript()).unwrap().voyage;
        assert_eq!(
            (&again.header, again.game().digest()),
            (&voyage.header, voyage.game().digest())
        );
        assert_eq!(again.transcript(), voyage.transcript());
    }
}

#[test]
fn a_revision_goes_from_the_header_to_every_chapter_and_branch_and_back() {
    let revision = Revision::HIGHEST;
    assert_ne!(revision, Revision::LATEST);
    let stated = |revision| format!("\nrules {revision}\n");
    let campaign = played(Request::built_in(Mode::Campaign, "conquest").unwrap(), 160);
    let text = campaign.transcript().replacen(&stated(Revision::LATEST), &stated(revision), 1);
    let voyage = opened(&text).unwrap().voyage;
    assert!(voyage.view().chapter() > 0);
    assert_eq!(voyage.view().revision(), revision);
    assert_eq!(voyage.transcript(), text);
    let branch = voyage.with_orders(&voyage.orders()[..3]);
    assert_eq!(branch.view().revision(), revision);
    assert!(branch.transcript().contains(&stated(revision)));
}

#[test]
fn a_refused_order_leaves_no_trace() {
    let mut voyage = played(Request::classic(), 0);
    let before = voyage.transcript();
    assert!(voyage.give(&Order::Nuke, &mut Vec::new()).is_err());
    assert_eq!(voyage.transcript(), before);
}

#[test]
fn cut_at_any_byte_of_its_orders_it_opens_at_the_last_whole_one() {
    let first = SAMPLE.find("\norders #").unwrap() + "\norders #000000".len();
    for length in first..SAMPLE.len() {
        let Opened { voyage, notice } = opened(&SAMPLE[..length]).unwrap();
        let whole_lines = SAMPLE[first..=length].matches('\n').count();
        assert_eq!(voyage.orders().len(), whole_lines - 1, "at {length}");
        let is_between_lines = SAMPLE[length - 1..=length].contains('\n');
        assert_eq!(notice.is_none(), is_between_lines, "at {length}");
    }
}

#[test]
fn cut_before_its_orders_it_says_so() {
    let orders = SAMPLE.find("\norders #").unwrap();
    for length in (1..orders + 14).filter(|&length| SAMPLE.is_char_boundary(length)) {
        assert!(problem(&SAMPLE[..length]).contains("cut short"), "at {length}");
    }
}

#[test]
fn a_divergence_names_its_turn() {
    let line = SAMPLE.lines().find(|line| line.starts_with("2 ")).unwrap();
    let (order, _) = line.split_once('#').unwrap();
    assert!(
        problem(&SAMPLE.replace(line, &format!("{order}#000000"))).contains("diverges at turn 2")
    );
    assert!(problem(&SAMPLE.replace(line, "2 next #000000")).contains("diverges at turn 2"));
    assert!(problem(&SAMPLE.replace("two words", "other")).contains("diverges at turn 0"));
    assert!(problem(&SAMPLE.replace(line, "rubbish")).contains("damaged after turn 1"));
}

#[test]
fn other_files_get_their_cause() {
    assert!(problem(" \n").contains("empty"));
    assert!(problem("Dear diary").contains("not a Galactic Conquest record"));
    assert!(problem(&SAMPLE.replacen("record 1", "record 2", 1)).contains("newer version"));
    assert!(
        problem(&SAMPLE.replacen("\nrules ", "\nrules 99999999999", 1).replacen(
            "\nseed",
            "\nnovelty\nseed",
            1
        ))
        .contains("newer version")
    );
    assert!(problem(&SAMPLE.replacen("seed two words\n", "", 1)).contains("no \"seed\" line"));
    assert!(problem(&SAMPLE.replacen("max_shot", "max_shoe", 1)).contains("rule tables"));
}

#[test]
fn line_ends_marks_and_stray_spaces_make_no_difference() {
    let saved = format!("\u{FEFF}{}\r\n\r\n", SAMPLE.replace('\n', "  \r\n"));
    let Opened { voyage, notice } =
        opened(&crate::text::decode(saved.as_bytes()).unwrap()).unwrap();
    assert_eq!((voyage.orders().len(), notice), (12, None));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_record_opens_whole_or_gets_a_safe_message(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "(?s).{0,6}|[0-9 #|\n-]{0,12}"), 1..4)
    ) {
        let mut letters: Vec<char> = SAMPLE.chars().collect();
        for (at, length, text) in edits {
            let start = at.index(letters.len());
            letters.splice(start..(start + length).min(letters.len()), text.chars());
        }
        match opened(&letters.into_iter().collect::<String>()) {
            Ok(Opened { voyage, .. }) => prop_assert!(opened(&voyage.transcript()).is_ok()),
            Err(message) => prop_assert!(!message.is_empty() && !message.contains(char::is_control)),
        }
    }
}
