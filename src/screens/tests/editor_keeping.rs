//! The editor loses no work, and promises nothing that it has not done.

use std::fs;

use super::*;
use crate::edit::Genre;
use crate::screens::app::Screen;
use crate::screens::open_file;

const TWO_LEVELS: &str = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@$ .#\n######\n";
const FIGHT: &str = "version = 1\ninclude = ['battle']\n[battle]\nship = [3, 1]\nweapons = ['gun']\n\
    place = [{ what = 'fighter', at = [3, 2] }]\n";

impl Rig {
    /// Adds files to the player's own, and opens the last.
    fn editing_among(files: &[(&str, &str)]) -> Self {
        let mut rig = Self::title();
        fs::create_dir(rig.home.scenarios()).unwrap();
        files
            .iter()
            .for_each(|(name, text)| fs::write(rig.home.scenarios().join(name), text).unwrap());
        rig.open("Editor").click(files.last().unwrap().0);
        rig
    }
}

#[test]
fn a_map_that_cannot_be_saved_is_drafted_and_is_not_taken_for_another_level() {
    let mut rig = Rig::editing("a.xsb", TWO_LEVELS);
    rig.keys("x→x→xe\n8,8\n⎋").shows("It cannot be played yet").shows("of 8x8");
    assert_eq!(rig.keys("s").shows("Not saved").file("a.xsb"), TWO_LEVELS);
    rig.keys("q↓\n").click("a.xsb").shows("changes are back").shows("of 8x8").lacks("Solvable");
}

#[test]
fn a_draft_reopens_at_its_level() {
    Rig::editing("a.xsb", TWO_LEVELS).keys("]→→ q↓\n").click("a.xsb").shows("level 2 of 2");
}

#[test]
fn no_draft_is_promised_that_was_not_written() {
    let mut rig = Rig::editing("a.xsb", TWO_LEVELS);
    fs::write(rig.home.drafts(), "in the way").unwrap();
    rig.keys("→ ").pass(100);
    rig.keys("q↓\n").shows("No draft can be kept").shows("a.xsb *");
    assert!(rig.app.farewell().unwrap().contains("no draft could be kept"));
    fs::remove_file(rig.home.drafts()).unwrap();
    assert!(rig.app.farewell().unwrap().contains("go on from its draft"));
}

#[test]
fn two_editors_on_one_file_keep_their_drafts_apart() {
    let mut rig = Rig::editing("a.lvl", Genre::Site.template());
    let path = rig.home.scenarios().join("a.lvl");
    rig.keys("↓/wall\n ").pass(100);
    let mut other = open_file(&path, Genre::Site, &rig.home, Time::default()).unwrap();
    assert_eq!(other.farewell(), None);
    for key in [Key::Up, Key::Char('x')] {
        other.handle(Input::Key(key), &mut rig.app.context);
    }
    assert!(other.farewell().is_some());
    drop(other);
    let saved = rig.keys("s").file("a.lvl");
    rig.keys("q").click("a.lvl").shows("changes are back").keys("s").shows("changed outside");
    assert_eq!(
        rig.keys("\n").file("a_1.lvl"),
        Genre::Site.template().replace("#------------#\n#-@", "#- ----------#\n#-@")
    );
    assert_eq!(rig.file("a.lvl"), saved);
    assert!(saved.contains("#-#-") && rig.home.storage().list(&rig.home.drafts()).is_empty());
}

#[test]
fn included_things_are_shown_and_a_stroke_adds_to_them() {
    let own = "version = 1\ninclude = ['base.toml']\n";
    let mut rig = Rig::editing_among(&[("base.toml", FIGHT), ("own.toml", own)]);
    rig.keys("→").shows("fighter").keys("e").shows("gun").keys("⎋↓/sun\n s").shows("Saved");
    let place = "  { what = \"fighter\", at = [3, 2] },\n  { what = \"sun\", at = [4, 2] },\n";
    assert_eq!(rig.file("own.toml"), format!("{own}\n[battle]\nplace = [\n{place}]\n"));
    assert_eq!(rig.file("base.toml"), FIGHT);
}

#[test]
fn an_included_thing_that_is_erased_stays_away() {
    let base = "version = 1\nship = { quadrant = [0, 0], sector = [0, 0] }\n\
        place = [{ what = 'sun', quadrant = [0, 0], sector = [0, 1] }]";
    let own = "version = 1\ninclude = ['base.toml']\n";
    let mut rig = Rig::editing_among(&[("base.toml", base), ("own.toml", own)]);
    assert_eq!(rig.keys("→xs").file("own.toml"), format!("{own}place = []\n"));
}

#[test]
fn a_run_says_that_it_has_nothing_to_paint() {
    let text = "version = 1\ninclude = ['run']\n";
    let mut rig = Rig::editing("a.toml", text);
    assert_eq!(rig.shows("nothing can be placed").keys("↓ s").file("a.toml"), text);
}

#[test]
fn a_file_that_loads_is_not_saved_as_one_that_does_not() {
    for (name, text, keys) in [("a.toml", FIGHT, "→xs"), ("a.xsb", TWO_LEVELS, "→x]s")] {
        let mut rig = Rig::editing(name, text);
        assert_eq!(rig.keys(keys).shows("would no longer load").file(name), text);
        assert_ne!(rig.keys("↓\n").file(&name.replace('.', "_1.")), text);
    }
}

#[test]
fn what_falls_off_a_map_is_counted() {
    let mut rig = Rig::editing("a.xsb", TWO_LEVELS);
    rig.keys("e\n4,3\n").shows("3 things fell off the map").keys("u⎋").shows("of 5x3");
}

#[test]
fn a_recorder_keeps_its_words() {
    let file = |row, lines| format!("lamp,3\n[map]\n#######\n{row}\n#######\n{lines}");
    let mut rig = Rig::editing("a.lvl", &file("#@?-?>#", "recording,near\nrecording,far\n"));
    assert_eq!(rig.keys("→xs").file("a.lvl"), file("#@--?>#", "recording,far\nrecording,near\n"));
    let moved = file("#@-??>#", "recording,near\nrecording,far\n");
    assert_eq!(rig.keys("→/recorder\n s").file("a.lvl"), moved);
    let added = file("#@???>#", "recording,\nrecording,near\nrecording,far\n");
    assert_eq!(rig.keys("← s").file("a.lvl"), added);
}

#[test]
fn a_key_is_added_to_a_table_in_braces_below_its_comments() {
    let text = "version = 1\nship = {\n  # tight\n  energy = 3000 # stay\n}\n";
    let placed = "3000, # stay\n  quadrant = [0, 0],\n  sector = [1, 0],\n";
    let mut rig = Rig::editing("a.toml", text);
    assert_eq!(rig.keys("↓/ship\n s").file("a.toml"), text.replace("3000 # stay\n", placed));
}

#[test]
fn an_slc_level_states_the_size_of_its_rows() {
    let file = |size: [u8; 4], more: &str| {
        let [widest, tallest, width, height] = size;
        format!(
            "<LevelCollection MaxWidth=\"{widest}\" MaxHeight=\"{tallest}\">\n\
             <Level Width='{width}' Height='{height}'>\n <L>#####</L>\n <L>#@$.#</L>\n \
             <!-- <L>#$$.#</L> -->\n <L>#####</L>{more}\n</Level>\n\
             <Level><L>#@$   .#</L></Level></LevelCollection>\n"
        )
    };
    let mut rig = Rig::editing("a.slc", &file([8, 3, 5, 3], ""));
    rig.keys("e\n20,20\n⎋↓↓/wall\n s");
    assert_eq!(rig.file("a.slc"), file([8, 4, 5, 4], "\n <L> #</L>"));
}

#[test]
fn a_new_file_is_in_the_format_of_its_name() {
    let home = Home::in_memory();
    let mut context = Rig::title().app.context;
    for (name, format) in
        [("a.xsb", "Sokoban text"), ("a.SOK", "Sokoban text"), ("a.slc", "Sokoban XML")]
    {
        let mut editor = open_file(name.as_ref(), Genre::Site, &home, Time::default()).unwrap();
        editor.handle(Input::Key(Key::Char('s')), &mut context);
        let text = home.storage().read(name.as_ref(), 1 << 20).unwrap();
        let file = crate::site::read(name, &text).unwrap();
        assert_eq!((file.format.name(), file.levels[0].is_ok()), (format, true));
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_yet_stays_a_link() {
    let mut rig = Rig::title();
    let [link, target] =
        ["link.lvl", "target.lvl"].map(|name| rig.home.options().with_file_name(name));
    std::os::unix::fs::symlink("target.lvl", &link).unwrap();
    let open = |home: &Home| open_file(&link, Genre::Site, home, Time::default()).unwrap();
    let mut editor = open(&rig.home);
    for key in [Key::Char('s'), Key::Down, Key::Char('x')] {
        editor.handle(Input::Key(key), &mut rig.app.context);
    }
    editor.farewell();
    drop(editor);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), Genre::Site.template());
    assert!(open(&rig.home).farewell().is_some());
}
