//! A player's games and results, kept in memory.

use std::path::Path;
use std::sync::Arc;

use super::ruleset::Ruleset;
use super::*;
use crate::content::{Mode, Request};
use crate::host::Outlasts;
use crate::model::{Difficulty, Order};
use crate::record::{Header, Voyage};
use crate::rules::Revision;
use crate::session::Session;

const SHELVED: &str = "home/scenarios/pack/mine.toml";

fn write_scenario(home: &Home, path: &str, days: u32) {
    let text = format!("version = 1  \n\n[galaxy]\ndays = {days}");
    home.storage().replace(Path::new(path), text.as_bytes(), Outlasts::AKill).unwrap();
}

/// Begins a game under a revision that is not the latest, leaves it, and resumes it.
fn resumed(request: Request, saving: &mut Saving) -> Session {
    let header = Header { revision: Revision::HIGHEST, ..Header::new(7.into()) };
    let content = request.load(Difficulty::Easy, saving.home.storage()).unwrap();
    drop(Session::stored(Voyage::begin(header, Arc::new(content)), saving));
    Session::resume(&Save::paths(&saving.home, 1)[0], saving).unwrap()
}

fn resumed_from_shelf(saving: &mut Saving) -> Session {
    write_scenario(&saving.home, SHELVED, 99);
    resumed(Request::file(Mode::Scenario, Path::new(SHELVED)), saving)
}

#[test]
fn playing_again_takes_todays_tables_with_todays_logic() {
    let mut saving = Saving::autosaved(&Home::in_memory());
    let old = resumed_from_shelf(&mut saving);
    write_scenario(&saving.home, SHELVED, 77);
    let again = old.again(8.into(), &mut saving);
    assert_eq!(old.view().classic().unwrap().days(), 99);
    assert_eq!(again.view().classic().unwrap().days(), 77);
    assert_eq!(again.view().revision(), Revision::LATEST);
    assert_ne!(Ruleset::of(&again.voyage).tables, Ruleset::of(&old.voyage).tables);
}

#[test]
fn playing_again_without_the_files_keeps_the_records_tables_and_its_logic() {
    let mut saving = Saving::autosaved(&Home::in_memory());
    let old = resumed_from_shelf(&mut saving);
    saving.home.storage().remove(Path::new(SHELVED)).unwrap();
    let again = old.again(8.into(), &mut saving);
    assert_eq!(again.view().classic().unwrap().days(), 99);
    assert_eq!(Ruleset::of(&again.voyage), Ruleset::of(&old.voyage));
    assert_eq!(again.view().revision(), Revision::HIGHEST);
}

#[test]
fn playing_again_finds_a_file_where_it_was_begun_from_but_not_under_the_editor() {
    let mut saving = Saving::unsaved(&Home::in_memory());
    write_scenario(&saving.home, "elsewhere/mine.toml", 99);
    let request = Some(Request::file(Mode::Scenario, Path::new("elsewhere/mine.toml")));
    let mut setup =
        GameSetup { request, difficulty: Some(Difficulty::Easy), ..GameSetup::default() };
    let first = setup.begin(&Options::default(), &mut saving).unwrap();
    write_scenario(&saving.home, "elsewhere/mine.toml", 77);
    assert_eq!(first.again(8.into(), &mut saving).view().classic().unwrap().days(), 77);
    saving.origin = Origin::Unfiled;
    assert_eq!(first.again(8.into(), &mut saving).view().classic().unwrap().days(), 99);
}

#[test]
fn a_finished_game_is_ranked_with_its_rules_and_moves_among_the_replays() {
    let home = Home::in_memory();
    let mut saving = Saving::autosaved(&home);
    let mut session = resumed_from_shelf(&mut saving);
    assert!(Session::resume(&Save::paths(&home, 1)[0], &mut saving).is_err(), "it is in play");
    while let Some(advice) = crate::bot::advise(session.view()) {
        session.give(&advice.order).unwrap();
    }
    let score = Hall::load(&home).into_tables().remove(0).remove(0);
    assert!(score.has_replay(&home) && Save::paths(&home, 1).is_empty());
    // Taken from the file and not from the record, the tables are the same.
    let tables = Ruleset::of(&session.again(8.into(), &mut saving).voyage).tables;
    assert_eq!(score.rules, Some(Ruleset { revision: Revision::HIGHEST.number(), tables }));
}

#[test]
fn a_run_notes_its_rules_beside_a_line_that_has_none() {
    let home = Home::in_memory();
    home.storage().append(&home.career(), br#"{"version":1,"outcome":"won"}"#).unwrap();
    let mut session = resumed(Request::long_run(Default::default()), &mut Saving::autosaved(&home));
    session.give(&Order::Quit).unwrap();
    let career = Career::load(&home);
    let noted: Vec<_> = career.runs().map(|run| run.rules.clone()).collect();
    assert_eq!((noted, career.notice), (vec![None, Some(Ruleset::of(&session.voyage))], None));
}
