use super::*;

const THREE: &str =
    "########\n#@  $ .#\n#      #\n########\n\n#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####";

fn playing(text: &str) -> Rig {
    Rig::playing(TRUE_COLOUR, Mode::Site(1), "set.xsb", text)
}

#[test]
fn redo_retraces_what_undo_took_back_until_a_new_move() {
    let mut rig = playing(THREE);
    rig.keys("d.ruuuyyu").keys("sy").shows("no move to redo");
    let orders = "right w restart undo undo undo right w undo down";
    assert_eq!(rig.recorded().join(" "), orders);
}

#[test]
fn a_click_walks_round_a_stone() {
    let theme = Theme { is_ascii: true, ..TRUE_COLOUR };
    let mut rig = Rig::playing(theme, Mode::Site(1), "set.xsb", THREE);
    rig.click("><");
    assert_eq!(rig.recorded().len(), 7);
    rig.shows("(). @/");
}

#[test]
fn a_stone_that_is_stuck_is_named() {
    playing(THREE).keys("ddd").lacks("stuck");
    playing("######\n#@$ ##\n#  .##\n######").keys("d").shows("stone 1 right is stuck");
}

#[test]
fn the_picker_shows_what_is_solved_and_goes_back_into_a_begun_level() {
    let mut rig = playing(THREE);
    rig.shows("Level 1 of 3").keys("ddp").shows("0 of 3 solved").keys("2\n").shows("Level 2 of 3");
    rig.keys("d").pass(2000);
    rig.shows("Best: 1 move, 1 push. 1 of 3 solved.").click("Levels").shows("begun");
    rig.keys("1\n").shows("Level 1 of 3").keys(":lurd\n").shows("rr");
}

#[test]
fn tab_pans_a_large_map_without_a_move() {
    let theme = Theme { is_ascii: true, ..TRUE_COLOUR };
    let mut rig = Rig::playing(theme, Mode::Site(1), "wide.xsb", "#@$60-.#").sized(80, 24);
    rig.shows("Tab pans").lacks("><##").keys("\t").keys(&"→".repeat(20)).shows("><##");
    rig.keys("\t").lacks("><##");
    assert!(rig.recorded().is_empty());
}

#[test]
fn a_site_in_a_run_tells_its_goal_once_and_what_a_find_is_worth() {
    let mut scenario = String::from("version = 1\ninclude = [\"run\"]\n");
    scenario += "run.stops = { battles = 0, elites = 0, calls = 0, planets = 20 }\n";
    scenario += "site.yard.file = \"yard.lvl\"\n";
    let landings = [
        include_str!("../../../text/run/landings.toml"),
        include_str!("../../../text/run/hulks.toml"),
    ];
    let headings = landings.iter().flat_map(|text| text.lines());
    for id in headings.filter_map(|line| line.strip_prefix("[landing.")?.strip_suffix(']')) {
        scenario += &format!(
            "landing.{id}.choice = [{{ text = \"Walk in\", site = \"yard\", result = \"Done.\" }}]\n"
        );
    }
    let mut rig = Rig::on_bridge(TRUE_COLOUR, |folder| {
        std::fs::write(folder.join("yard.lvl"), "[map]\n======\n=@e->=\n======\n").unwrap();
        std::fs::write(folder.join("walks.toml"), scenario).unwrap();
        Request::file(Mode::Scenario, &folder.join("walks.toml"))
    })
    .sized(160, 40);
    rig.app.context.options.suspend(Switch::Animation);
    for _ in 0..10 {
        if !rig.text().contains("Walk in") {
            rig.keys("hint\n\n");
        }
    }
    let text = rig.shows("Walk in").keys("1\n").lacks("Condition").lacks("Days").text();
    // Once in the log, and once above the prompt.
    assert_eq!(text.matches("Reach the exit.").count(), 2, "{text}");
    rig.keys("→").shows("Picked up: salvage").shows("Finds count once we leave");
}
