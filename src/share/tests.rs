use std::sync::Arc;

use proptest::prelude::*;

use super::Mark::{Clean, GivenUp, Hinted, Lost, Rough};
use super::code::{Fault, seal, unseal};
use super::*;
use crate::bot::{self, Bot};
use crate::content::{Content, Mode, Request};
use crate::host::Memory;
use crate::model::{Difficulty, Order, Outcome};
use crate::record::{Header, Voyage};
use crate::today::Puzzles;
use crate::words::{Line, parse};

fn begun(content: Content) -> Voyage {
    Voyage::begin(Header::new(7.into()), Arc::new(content))
}

fn loaded(request: Request) -> Voyage {
    begun(request.load(Difficulty::Easy, &Memory::default()).unwrap())
}

fn give(voyage: &mut Voyage, lines: &str) {
    for line in lines.split(", ") {
        let Ok(Line::Order(order)) = parse(line) else { panic!("{line}") };
        voyage.give(&order, &mut Vec::new()).unwrap();
    }
}

fn played_by(mut bot: Bot, start: Voyage) -> Voyage {
    let mut orders = Vec::new();
    bot.play_watched(&mut start.first_state(), |order| {
        orders.extend(order);
        true
    });
    start.with_orders(&orders)
}

fn through_a_code(voyage: &Voyage) -> Rival {
    let challenge = Challenge::read(&Challenge::of(voyage, "Ada").code()).unwrap();
    assert!(challenge.terms.are_met_by(voyage.view().content));
    challenge.replay(voyage.game().content().clone()).unwrap()
}

fn classic_win() -> Voyage {
    played_by(Bot::officer(), loaded(Request::classic()))
}

#[test]
fn a_code_replays_to_the_same_card_in_every_kind_of_game() {
    let built_in = |mode, name| Request::built_in(mode, name).unwrap();
    let requests = [
        Request::classic(),
        built_in(Mode::Scenario, "skirmish"),
        built_in(Mode::Campaign, "academy"),
        Request::derelict("late_courier").unwrap(),
    ];
    for request in requests {
        let voyage = played_by(Bot::officer(), loaded(request));
        let (ours, theirs) = (Card::of(&voyage, None), through_a_code(&voyage).card);
        assert_eq!((&ours.showing, &ours.marks), (&theirs.showing, &theirs.marks));
        assert!(ours.showing.outcome == Outcome::Won && !ours.marks.is_empty(), "{}", ours.text());
    }
}

#[test]
fn a_whole_run_fits_in_a_chat_however_much_was_undone_in_it() {
    let run = played_by(Bot::officer(), loaded(Request::long_run(Default::default())));
    let mut dithered = run.with_orders(&[]);
    for order in run.orders() {
        if dithered.view().battle().is_some() && matches!(order, Order::Thrust(_) | Order::Use(..))
        {
            give(&mut dithered, &format!("{order}, cargo, undo, {order}, hint, undo"));
        }
        give(&mut dithered, &order.to_string());
    }
    assert_eq!(dithered.view().outcome(), Some(Outcome::Won));
    let code = Challenge::of(&dithered, "Ada").code();
    assert!(code.len() < 1500 && code.chars().all(|it| it.is_ascii_alphanumeric()), "{code}");
    assert_eq!(through_a_code(&dithered).card.showing, Card::of(&dithered, None).showing);
}

#[test]
fn a_code_survives_what_chats_and_mail_do_to_it() {
    let code = Challenge::of(&classic_win(), "Ada").code();
    let (start, end) = code.split_at(50);
    for message in [
        code.to_uppercase(),
        format!("Beat me: `{code}`, or else"),
        format!("{code} and then some words"),
        format!("> {start}\r\n> {end}\r\n"),
        format!("{start}\u{200B}{end}."),
        format!("https://gc1.example/gcc/#{code}"),
    ] {
        assert_eq!(Challenge::read(&message).unwrap().captain, "Ada", "{message}");
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_refused() {
    let code = Challenge::of(&classic_win(), "Ada").code();
    for at in 3..code.len() {
        assert_eq!(unseal(&code[..at]), Err(Fault::Cut));
        let other = if code.as_bytes()[at] == b'b' { "c" } else { "b" };
        assert!(unseal(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err(), "{at}");
    }
    assert_eq!(unseal(&code.replacen("gc1", "gc2", 1)), Err(Fault::Newer));
    assert_eq!(unseal(&code.repeat(1000)), Err(Fault::Oversized));
    assert_eq!(unseal("hello"), Err(Fault::NoCode));
}

#[test]
fn a_code_that_lies_about_its_game_is_refused_and_its_name_is_only_text() {
    let voyage = classic_win();
    let text = String::from_utf8(unseal(&Challenge::of(&voyage, "Ada").code()).unwrap()).unwrap();
    let forged = |from: &str, to: &str| {
        assert!(text.contains(from));
        Challenge::read(&seal(text.replace(from, to).as_bytes()).unwrap())
    };
    let elsewhere = forged(r#""s":"7""#, r#""s":"8""#).unwrap();
    assert!(elsewhere.replay(voyage.game().content().clone()).is_err());
    assert_eq!(forged("Ada", r"\u001b[2J{ship}\n").unwrap().captain, "[2J{ship}");
    assert!(forged("Ada", &"A".repeat(41)).is_err());
}

#[test]
fn a_game_too_long_to_send_gives_its_set_up_alone() {
    let mut voyage = loaded(Request::classic());
    (0..10_001).for_each(|_| give(&mut voyage, "hint"));
    let challenge = Challenge::read(&Challenge::of(&voyage, "Ada").code()).unwrap();
    assert!(!challenge.has_orders() && challenge.terms.seed() == 7.into());
}

#[test]
fn each_puzzle_is_marked_by_the_worst_that_it_took() {
    let day = Puzzles { day: "2026-12-30".parse().unwrap(), board: None };
    let mut voyage = begun(day.load().unwrap());
    let answer = |voyage: &Voyage| bot::answer(voyage.view().battle().unwrap()).unwrap();
    let first = |voyage: &Voyage, is_wanted: fn(&Order) -> bool| {
        crate::words::accepted_orders(voyage.view()).into_iter().find(is_wanted).unwrap()
    };
    for board in 1..=5 {
        let step = first(&voyage, |order| matches!(order, Order::Thrust(_)));
        let shot = first(&voyage, |order| matches!(order, Order::Use(..)));
        let tries = [
            format!("{step}, undo, {step}, restart"),
            format!("{shot}, undo"),
            "end, retry".into(),
            format!("{shot}, undo, hint"),
            "hint, answer".into(),
        ];
        give(&mut voyage, &tries[board - 1]);
        answer(&voyage).iter().for_each(|order| give(&mut voyage, &order.to_string()));
        if board == 1 {
            give(&mut voyage, "retry, answer");
            answer(&voyage).iter().for_each(|order| give(&mut voyage, &order.to_string()));
        }
        if board < 5 {
            give(&mut voyage, "next");
        }
    }
    let card = Card::of(&voyage, Some(Attempt::First));
    assert_eq!(card.marks, [Clean, Rough, Rough, Hinted, GivenUp]);
    assert_eq!(
        card.text(),
        "Galactic Conquest · Puzzles of 2026-12-30\n🟩🟨🟨🟧⬛\n\
         Solved 4 of 5, 1 at the first try\n2 hints · first attempt"
    );
    assert_eq!(through_a_code(&voyage).card.marks, card.marks);
}

#[test]
fn a_win_beats_a_loss_and_hints_settle_a_tie() {
    let win = classic_win();
    let hinted = win.with_orders(&[&[Order::Hint], win.orders()].concat());
    let mut lost = win.with_orders(&[]);
    while lost.view().outcome().is_none() {
        give(&mut lost, "w");
    }
    let rival = through_a_code(&win);
    assert_eq!(rival.dare(), format!("Ada won this in {} turns. Beat it?", win.view().turn()));
    let verdict = |voyage: &Voyage, rival| Card::of(voyage, None).verdict_on(rival);
    assert_eq!(verdict(&win, &rival), "You tied with Ada.");
    assert_eq!(verdict(&hinted, &rival), "Ada did better. You took 1 hint.");
    assert_eq!(verdict(&hinted, &through_a_code(&lost)), "You beat Ada. You took 1 hint.");
    assert_eq!(Card::of(&lost, None).marks, [Lost]);
}

#[test]
fn tools_show_through_a_code() {
    let mut voyage = loaded(Request::classic());
    give(&mut voyage, "whatcanido, god days 1, w");
    assert!(through_a_code(&voyage).dare().contains("unranked"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_and_no_sealed_orders_panic(text in "(gc1|gc|[a-z2-7]{0,40}|.{0,4})*", packed in ".{0,30}") {
        prop_assert!(Challenge::read(&text).is_err());
        let sealed = serde_json::json!({"n": "", "o": [["t", "j", "use gun", text], packed]});
        let read = Challenge::read(&seal(sealed.to_string().as_bytes()).unwrap());
prop_assert_eq!(read.is_ok(), text.len() <= 200);
    }
}
