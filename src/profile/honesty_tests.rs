//! What the hall, the career and the card say of repeats, other days and saves that come back.

use super::*;
use crate::bot::{self, Bot};
use crate::content::run::Commission;
use crate::content::{Mode, Request};
use crate::host::Outlasts;
use crate::model::{Difficulty, Order};
use crate::record::Header;
use crate::session::Session;
use crate::share::Attempt;
use crate::today::Puzzles;

/// A home in memory lives on this day.
const TODAYS: &str = "daily-2026-12-25";

fn saving() -> Saving {
    Saving::autosaved(&Home::in_memory())
}

fn begin(request: Request, seed: &str, level: Difficulty, saving: &mut Saving) -> Session {
    let (request, seed, difficulty) = (Some(request), Some(seed.into()), Some(level));
    let mut setup = GameSetup { request, seed, difficulty, ..GameSetup::default() };
    setup.begin(&Options::default(), saving).unwrap()
}

fn officers_orders(session: &Session) -> Vec<Order> {
    let mut orders = Vec::new();
    Bot::officer().play_watched(&mut session.voyage.game().clone(), |order| {
        orders.extend(order);
        true
    });
    orders
}

fn end_by(orders: &[Order], mut session: Session, saving: &Saving) -> Ending {
    orders.iter().for_each(|order| drop(session.give(order).unwrap()));
    Ending::of(&session, &Options::default(), saving)
}

fn play_out(session: Session, saving: &Saving) -> Ending {
    end_by(&officers_orders(&session), session, saving)
}

fn rows(saving: &Saving) -> Vec<(String, Vec<(String, &'static str)>)> {
    let row = |(place, score): (usize, &Score)| (score.place(place), score.sign());
    let table = |it: Vec<Score>| (it[0].table_name(), (1..).zip(&it).map(row).collect());
    Hall::load(&saving.home).into_tables().into_iter().map(table).collect()
}

#[test]
fn a_daily_galaxy_ranks_once_and_only_on_its_day() {
    let mut saving = saving();
    let daily =
        |seed, saving: &mut Saving| begin(Request::classic(), seed, Difficulty::Easy, saving);
    let mut slow = daily(TODAYS, &mut saving);
    slow.give(&Order::Wait(1)).unwrap();
    let quick = play_out(daily(TODAYS, &mut saving), &saving);
    let slow = play_out(slow, &saving);
    let early = play_out(daily("daily-2026-12-26", &mut saving), &saving);
    assert_eq!(
        [&slow, &quick, &early].map(Ending::attempt),
        [Attempt::First, Attempt::Repeat, Attempt::OtherDay]
    );
    assert!(early.card.text().ends_with("No hints · practice, on another day"));
    assert_eq!(
        rows(&saving),
        [
            ("Daily galaxy 2026-12-26, easy".into(), vec![("-".into(), "!")]),
            ("Daily galaxy 2026-12-25, easy".into(), vec![("1".into(), ""), ("-".into(), "*")]),
        ]
    );
}

#[test]
fn only_the_first_attempt_at_the_days_own_run_is_that() {
    let run = |class: Option<&str>, saving: &mut Saving| {
        let commission = Commission { class: class.map(str::to_owned), ..Commission::default() };
        begin(Request::long_run(commission), TODAYS, Difficulty::Normal, saving)
    };
    let mut saving = saving();
    let days =
        run(None, &mut Saving::unsaved(&saving.home)).view().run().unwrap().class().id.clone();
    let other = if days == "tug" { "rammer" } else { "tug" };
    assert_eq!(
        end_by(&[Order::Quit], run(Some(other), &mut saving), &saving).attempt(),
        Attempt::Altered
    );
    assert_eq!(Career::load(&saving.home).first_attempt(TODAYS), None);
    assert_eq!(end_by(&[Order::Quit], run(None, &mut saving), &saving).attempt(), Attempt::Repeat);

    let mut saving = self::saving();
    let ending = end_by(&[Order::Quit], run(Some(&days), &mut saving), &saving);
    assert_eq!(ending.attempt(), Attempt::First);
    let medals = &ending.voyage.view().run().unwrap().rules.medals;
    let bread = &medals.iter().find(|medal| medal.id == "daily_bread").unwrap().feat;
    assert_eq!(
        [Attempt::First, Attempt::Repeat, Attempt::Altered].map(|it| it.earns(bread)),
        [true, false, false]
    );
}

#[test]
fn a_run_that_is_copied_back_after_its_end_is_unranked_and_earns_nothing() {
    let mut saving = saving();
    let mut session =
        begin(Request::long_run(Commission::default()), "7", Difficulty::Easy, &mut saving);
    let orders = officers_orders(&session);
    session.give(&orders[0]).unwrap();
    let (home, path) = (saving.home.clone(), session.slot.path().unwrap().to_owned());
    let copy = home.storage().bytes(&path, 1 << 20).unwrap();
    assert_eq!(end_by(&[Order::Quit], session, &saving).attempt(), Attempt::First);
    home.storage().replace(&path, &copy, Outlasts::AKill).unwrap();
    let won = end_by(&orders[1..], Session::resume(&path, &mut saving).unwrap(), &saving);
    assert!(won.card.text().contains("Won with") && won.card.text().contains("had already ended"));
    assert_eq!(rows(&saving), [("The Long Run, easy".into(), vec![("-".into(), "!")])]);
    let career = Career::load(&home);
    assert_eq!((career.open_rank(), career.runs().last().unwrap().medals.len()), (0, 0));
}

#[test]
fn a_save_that_is_only_moved_is_still_a_first_attempt() {
    let mut saving = saving();
    let mut session = begin(Request::classic(), "7", Difficulty::Easy, &mut saving);
    session.give(&Order::Hint).unwrap();
    let path = session.slot.path().unwrap().to_owned();
    drop(session);
    saving.home.storage().rename(&path, "elsewhere.voyage".as_ref()).unwrap();
    let moved = Session::resume("elsewhere.voyage".as_ref(), &mut saving).unwrap();
    assert_eq!(play_out(moved, &saving).attempt(), Attempt::First);
}

fn day(date: &str, saving: &mut Saving) -> Session {
    let puzzles = Puzzles { day: date.parse().unwrap(), board: None };
    open_puzzles(puzzles, Header::new(0.into()), saving).unwrap()
}

#[test]
fn leaving_the_puzzles_wipes_no_try_and_a_finished_day_stays_finished() {
    let mut saving = saving();
    let mut session = day("2026-12-25", &mut saving);
    session.give(&Order::Hint).unwrap();
    drop(session);
    let ending = play_out(day("2026-12-25", &mut saving), &saving);
    assert!(
        ending.card.text().ends_with("5 in 13 orders · par: 13 orders\n1 hint · first attempt")
    );
    let reopened = day("2026-12-25", &mut saving);
    assert_eq!(Ending::of(&reopened, &Options::default(), &saving).card.text(), ending.card.text());
    assert_eq!(play_out(day("2026-12-24", &mut saving), &saving).attempt(), Attempt::OtherDay);
    assert_eq!(Attempts::load(&saving.home).streak(saving.home.today()), 1);
    assert!(rows(&saving).is_empty());
}

#[test]
fn a_look_at_one_puzzle_is_an_attempt_at_its_day() {
    let mut saving = saving();
    let one = |board, saving: &mut Saving| {
        let puzzles = Puzzles { board: Some(board), ..Puzzles::of_day(saving.home.today()) };
        let session = open_puzzles(puzzles, Header::new(0.into()), saving).unwrap();
        end_by(&bot::answer(session.view().battle().unwrap()).unwrap(), session, saving).attempt()
    };
    assert_eq!(
        [1, 2, 2].map(|board| one(board, &mut saving)),
        [Attempt::First, Attempt::First, Attempt::Repeat]
    );
    assert_eq!(play_out(day("2026-12-25", &mut saving), &saving).attempt(), Attempt::Repeat);
}

#[test]
fn a_challenge_outlasts_leaving_and_is_answered_once() {
    let mut theirs = saving();
    let code =
        play_out(begin(Request::classic(), "7", Difficulty::Easy, &mut theirs), &theirs).code();
    let mut saving = saving();
    let invitation = Invitation::open(&code, &saving.home).unwrap();
    drop(invitation.accept(Header::new(0.into()), &mut saving).unwrap());
    let mut resumed = Session::resume(&Save::paths(&saving.home, 1)[0], &mut saving).unwrap();
    resumed.give(&Order::Hint).unwrap();
    assert_eq!(play_out(resumed, &saving).rival.unwrap().captain(), "Arden");
    assert!(
        play_out(begin(Request::classic(), "7", Difficulty::Easy, &mut saving), &saving)
            .rival
            .is_none()
    );
}

#[test]
fn a_challenge_in_a_file_needs_the_same_file_and_otherwise_offers_its_seed() {
    const PATH: &str = "home/scenarios/pack/mine.toml";
    let write = |saving: &Saving, days: u32| {
        let text = format!("version = 1\ngalaxy.days = {days}");
        saving.home.storage().replace(PATH.as_ref(), text.as_bytes(), Outlasts::AKill).unwrap();
    };
    let mut theirs = saving();
    write(&theirs, 99);
    let request = Request::file(Mode::Scenario, PATH.as_ref());
    let code = play_out(begin(request, "7", Difficulty::Easy, &mut theirs), &theirs).code();
    let saving = saving();
    let opened =
        || Invitation::open(&code, &saving.home).map(|it| (it.words(), it.game())).unwrap();
    assert!(
        opened().0.contains("mine.toml, which is not in") && opened().1 == "Classic, easy, seed 7"
    );
    write(&saving, 98);
    assert!(
        opened().0.contains("another version of mine.toml") && opened().1 == "Mine, easy, seed 7"
    );
    write(&saving, 99);
    assert!(opened().0.starts_with("Arden won this in"));
}

#[test]
fn who_has_not_solved_the_puzzles_is_pointed_at_the_academy() {
    let mut saving = saving();
    play_out(begin(Request::classic(), "7", Difficulty::Normal, &mut saving), &saving);
    assert_eq!(NextStep::of(&saving.home, &Attempts::load(&saving.home)), Some(NextStep::Academy));
}

#[test]
fn the_pointer_moves_on() {
    let mut saving = saving();
    let step = |saving: &Saving| NextStep::of(&saving.home, &Attempts::load(&saving.home));
    assert_eq!(step(&saving), Some(NextStep::Today));
    play_out(day("2026-12-25", &mut saving), &saving);
    assert_eq!(step(&saving), Some(NextStep::MoreBattles));
    play_out(begin(Request::classic(), "7", Difficulty::Easy, &mut saving), &saving);
    assert_eq!(step(&saving), Some(NextStep::HarderClassic));
    play_out(begin(Request::classic(), "7", Difficulty::Normal, &mut saving), &saving);
    assert_eq!(step(&saving), Some(NextStep::LongRun));
}
