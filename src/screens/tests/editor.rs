//! The editor: what it writes, what it keeps, and that nothing panics it.

use std::fs;

use rand::{RngExt, SeedableRng};

use super::*;
use crate::edit::{Document, Genre, Page};
use crate::native::Disk;
use crate::profile::Manuscript;
use crate::site::Tile;

const BATTLE: &str = "version = 1 # mine\ninclude = [\"battle\"]\n[weapon.boot]\nhit = { push = 2 }\n\
    [battle]\nship = [3, 1]\nweapons = [\"gun\"]\nplace = [\n  # first\n  { what = \"fighter\", at = [2, 4] }, # last\n]\n";

impl Rig {
    pub(super) fn editing(name: &str, text: &str) -> Self {
        let mut rig = Self::title();
        fs::create_dir(rig.home.scenarios()).unwrap();
        fs::write(rig.home.scenarios().join(name), text).unwrap();
        rig.open("Editor").click(name);
        rig
    }

    pub(super) fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.scenarios().join(name)).unwrap()
    }
}

#[test]
fn a_site_is_drafted_tested_and_saved_among_its_neighbours() {
    let text = "; One\r\n######\r\n#@ $.#\r\n######\r\n\r\n; Two\r\n5#|#@$.#|5#\r\n";
    let mut rig = Rig::editing("a.xsb", text);
    rig.keys("→/player\n ").pass(10);
    assert_eq!(Manuscript::unfinished(&rig.home).len(), 1);
    rig.keys("t").shows("PLAY-TEST").keys("→").shows("The play-test is over");
    rig.keys("dd→x").shows("Go on editing").keys("⎋");
    assert!(!rig.home.saves().exists() && !rig.home.solved().exists());
    assert_eq!(rig.keys("s").file("a.xsb"), text.replace("#@ $", "# @$"));
}

#[test]
fn a_battle_keeps_its_comments_and_asks_before_it_overwrites() {
    let mut rig = Rig::editing("a.toml", BATTLE);
    let added = BATTLE.replace("last\n", "last\n  { what = \"sun\", at = [2, 1] },\n");
    assert_eq!(rig.keys("↑/sun\n s").file("a.toml"), added);
    fs::write(rig.home.scenarios().join("a.toml"), BATTLE).unwrap();
    rig.keys("→→→xs").shows("changed outside").keys("\n");
    assert_eq!(rig.file("a.toml"), BATTLE);
    let copy = rig.file("a_1.toml");
    assert!(copy.contains("# first") && copy.contains("# last") && !copy.contains("fighter"));
}

#[test]
fn a_painted_site_reads_back_as_it_was_shown() {
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for text in [Genre::Site.template(), "9,9\nplayer,1,1 # me\ndoor,2,1\nsentry,3,3\n"] {
        let open = |text: &str| {
            Document::open(Request::file(Mode::Site(1), "a.lvl".as_ref()), &text.into(), &Disk)
        };
        let mut document = open(text).unwrap();
        for _ in 0..200 {
            let brush = document.palette[dice.random_range(0..document.palette.len())].id.clone();
            document
                .paint(&brush, &[Tile::new(dice.random_range(0..6), dice.random_range(0..6))])
                .unwrap();
            let written = Page::text(document.page()).unwrap();
            assert_eq!(open(&written).unwrap().sketch(), document.sketch(), "{written}");
        }
    }
}

#[test]
fn storms_of_keys_strokes_and_sizes_do_not_panic_it() {
    let keys: Vec<char> = "↑↓←→↑↓←→  \n\n\t⎋xdplbfwaeiuygvnmcs/+-[]12,".chars().collect();
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(2);
    for genre in Genre::ALL {
        let mut rig = Rig::editing(&format!("a.{}", genre.extension()), genre.template());
        rig.lacks("New site");
        for _ in 0..300 {
            let at = Position::new(dice.random_range(0..100), dice.random_range(1..30));
            let strokes = [Input::Click, Input::Drag, Input::RightClick, Input::RightDrag];
            match dice.random_range(0..14) {
                stroke @ 0..4 => rig.app.handle(strokes[stroke](at)),
                4 => rig.app.resize(Size::new(79 + at.x / 2, 22 + at.y)),
                _ => _ = rig.keys(&keys[dice.random_range(0..keys.len())].to_string()),
            }
            rig.app.draw();
        }
    }
}

#[test]
fn a_new_file_is_listed_as_soon_as_the_editor_is_left() {
    let mut rig = Rig::title();
    rig.open("Editor").lacks("site_1.lvl").click("New site");
    rig.keys("→ sq").shows("New site").shows("site_1.lvl");
}

#[test]
fn a_stroke_just_before_leaving_is_kept_or_dropped_as_asked() {
    for (keys, is_kept) in [("→ t", true), ("→ ⍰", true), ("→ q↓\n", true), ("→ q↓↓\n", false)]
    {
        let mut rig = Rig::editing("a.lvl", Genre::Site.template());
        rig.keys(keys).pass(1000);
        assert_eq!(!Manuscript::unfinished(&rig.home).is_empty(), is_kept, "{keys}");
    }
}

#[test]
fn an_edited_slc_collection_keeps_its_other_levels_and_its_markup() {
    let level = |row: &str| {
        format!("<Level Id=\"A &amp; B\">\n<L>######</L>\n<L>{row}</L>\n<L>######</L>\n</Level>\n")
    };
    let file = |first: &str| {
        let levels = level(first) + &level("#@$ .#");
        format!(
            "<SokobanLevels><!-- mine --><LevelCollection>\n{levels}</LevelCollection></SokobanLevels>\n"
        )
    };
    let mut rig = Rig::editing("a.slc", &file("#@ $.#"));
    assert_eq!(rig.keys("→/player\n s").file("a.slc"), file("# @$.#"));
}

#[test]
fn what_is_painted_in_a_galaxy_is_there_when_it_is_played() {
    let text = "version = 1\nship = { quadrant = [2, 2], sector = [3, 0] }\n\
        galaxy.generate = false\nplace = [{ what = \"fighter\", quadrant = [0, 0] }]\n";
    let mut rig = Rig::editing("a.toml", text);
    rig.keys("→→/battleship\n s");
    let path = rig.home.scenarios().join("a.toml");
    let game = crate::Game::new(&crate::Mission::scenario(path, Difficulty::Easy).unwrap(), 1);
    let enemies = game.view().here().objects().filter(|it| it.is_enemy);
    let enemies: Vec<_> = enemies.map(|it| format!("{} {}", it.kind, it.at)).collect();
    assert_eq!((enemies, game.view().enemies_left()), (vec!["battleship 3,2".into()], 2));
}

#[test]
fn typing_replaces_a_setting_and_an_arrow_first_adds_to_it() {
    for (keys, title) in [("Vault", "title,Vault\n"), ("→!", "title,A New Site!\n")] {
        let mut rig = Rig::editing("a.lvl", Genre::Site.template());
        assert!(rig.keys("e\n").keys(keys).keys("\n⎋s").file("a.lvl").contains(title), "{keys}");
    }
}

#[test]
fn a_saved_site_is_played_from_the_title() {
    let mut rig = Rig::title();
    rig.open("Editor")
        .click("New site")
        .keys("→ sqqq")
        .click("Classic")
        .keys("⇲")
        .click("site_1.lvl");
    rig.shows("Moves").lacks("PLAY-TEST");
}

#[test]
fn a_notice_about_something_else_is_no_end_of_a_play_test() {
    let mut rig = Rig::editing("a.lvl", Genre::Site.template());
    rig.app.context.notices.push("The options are damaged.".into());
    rig.shows("The options are damaged.").lacks("Play it again");
}
