//! The helmet view: its keys, its picture and its rest.

use super::*;

const ASCII: Theme = Theme { depth: Depth::Mono, is_ascii: true, erases_in_colour: true };
/// The captain starts facing right, with a stone ahead and another behind a wall.
const HALL: &str = "########\n#    # #\n#@ $  .#\n#    #*#\n########\n";

fn in_helmet(theme: Theme, map: &str) -> Rig {
    let mut rig = Rig::playing(theme, Mode::Site(1), "site.xsb", map);
    rig.keys("v").text();
    rig
}

/// The view alone, without the small map and the words around it.
fn picture(rig: &mut Rig) -> String {
    rig.frame();
    let text = rig.text();
    text.lines().skip(2).take(15).flat_map(|row| row.chars().take(62).chain(['\n'])).collect()
}

#[test]
fn turning_is_free_and_steps_follow_the_facing() {
    let mut rig = in_helmet(TRUE_COLOUR, HALL);
    rig.shows("Facing east").keys("←").shows("Facing north").shows("Moves 0");
    rig.keys("↑").shows("Moves 1").keys("↑").shows("A wall is in the way.");
    rig.keys("d↓").shows("Moves 3").shows("Facing north");
    rig.keys("→↑").shows("Moves 4").keys("v").shows("Status");
    rig.keys("→").shows("Moves        5");
}

#[test]
fn a_key_never_waits_for_a_glide_and_an_idle_view_never_wakes() {
    let mut rig = in_helmet(TRUE_COLOUR, HALL);
    assert_eq!(rig.app.wake_at(), None);
    rig.keys("↑").frame();
    assert!(rig.app.wake_at().is_some());
    assert!(rig.keys("↑").frame().contains("Moves 2"));
    // A terminal that took a second over one frame is sent only the last.
    rig.pass(1000);
    rig.frame();
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn walls_hide_what_is_behind_them() {
    let open = picture(&mut in_helmet(ASCII, "########\n#@  $ .#\n########\n"));
    let walled = picture(&mut in_helmet(ASCII, "########\n#@ #$ .#\n########\n"));
    assert!(open.contains("$$$"), "{open}");
    assert!(!walled.contains('$') && walled.contains('|'), "{walled}");
}

#[test]
fn every_built_in_site_is_drawn_all_round_on_every_terminal() {
    let sites = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/text/sites")).unwrap();
    let depths = [Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True];
    for (file, depth) in sites.zip(depths.into_iter().cycle()) {
        let path = file.unwrap().path();
        let theme = Theme { depth, ..TRUE_COLOUR };
        let mut rig = in_helmet(theme, &std::fs::read_to_string(&path).unwrap());
        let ahead = rig.app.draw().buffer.clone();
        rig.keys("→").frame();
        rig.pass(60);
        let turning = rig.app.draw().buffer.clone();
        rig.text();
        assert!(turning != ahead && turning != rig.app.draw().buffer, "{path:?}");
    }
}

#[test]
fn a_wreck_opens_in_the_helmet_and_its_map_shows_only_what_was_seen() {
    let mut rig = Rig::on_bridge(ASCII, |_| Request::derelict("Late Courier").unwrap());
    rig.shows("Suit").shows("recorder, 2 steps").keys("f").shows("No waking guard");
    let map = rig.keys("↑↑").shows("I only carry").keys("v").shows("Status").text();
    assert!(!map.contains("warden") && !map.contains("red door"), "{map}");
    rig.keys("v").lacks("stunner").keys(&"↑".repeat(10));
    rig.shows("red tile ahead").shows("In reach of the stunner").keys("f").lacks("red tile ahead");
}
