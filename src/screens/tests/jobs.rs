//! Slow work beside a screen.

use super::*;

/// No search can win it, and the officer buys days in it for ever.
const ENDLESS: &str = r#"
version = 1
galaxy.generate = false
ship = { quadrant = [0, 0], sector = [0, 1], credits = 100000, jump_cost = 5000 }
shop.stock = ["extension"]
item.extension = { price = 1, supply = { days = 99 } }
enemy.fighter = { hull = 100000, shield = 100000, recharge = 100000, nuke_damage = 0, yield = 0, moves = 100 }
place = [{ what = "station", quadrant = [0, 0], sector = [0, 0] }, { what = "fighter", quadrant = [0, 0] }]
"#;

#[test]
fn an_endless_game_gets_a_debrief_and_a_search_that_shows_progress_and_stops() {
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Scenario, "endless.toml", ENDLESS);
    rig.keys("whatcanido\ngod hull 0\n\n\n").shows("Defeat");
    for leave in ["⎋", "→\n"] {
        rig.shows("Par: no result").click("See it won");
        rig.pass(1100);
        assert!(rig.frame().contains("Searching for a win: "));
        // It waits for every job to end.
        rig.keys(leave).lacks("Searching").lacks("found no win");
    }
}

#[test]
fn dropping_a_job_tells_its_work_to_stop() {
    let jobs = crate::host::Jobs::new(std::sync::Arc::new(crate::native::Machine));
    let (go, wait) = std::sync::mpsc::channel();
    let (tell, told) = std::sync::mpsc::channel();
    let job = jobs.start(Time::default(), move |meter| {
        wait.iter().for_each(|()| tell.send(meter.goes_on(0.0)).unwrap());
    });
    let goes_on = || go.send(()).is_ok() && told.recv().unwrap();
    assert!(goes_on());
    drop(job);
    assert!(!goes_on());
}

#[test]
fn a_host_without_threads_or_files_plays_a_game_to_its_debrief() {
    let home = Home::in_memory();
    let mut options = Options::load(&home).0;
    options.suspend(Switch::Audio);
    let setup = GameSetup { seed: Some(1.into()), ..GameSetup::default() };
    let mut saving = Saving::autosaved(&home);
    let session = setup.clone().begin(&options, &mut saving).unwrap();
    let start = Start::Resume(Box::new(session));
    let launch =
        Launch { start, saving, options, theme: TRUE_COLOUR, notices: vec![], is_touch: false };
    let app = App::new(launch, Box::new(DeviceSpeaker::new()), Time::default());
    let mut rig = Rig { app, home, ..Rig::title() }.sized(80, 24);
    rig.keys("whatcanido\ngod hull 0\n\n\n").shows("Defeat").shows("Par: won");
    assert_eq!(rig.home.storage().list(&rig.home.replays()).len(), 1);
}
