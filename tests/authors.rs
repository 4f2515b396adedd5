//! Warnings, sharing and trying out a campaign, through the real binary.

mod common;

use common::Sandbox;

const SCENE: &str = "biome.bb = {}\n[scene.ss]\nplanet = 'ice'\nbiome = 'bb'\ntext = 'x'\n\
    [[scene.ss.choice]]\ntext = 'a'\n[[scene.ss.choice]]\ntext = 'b'\n";

#[test]
fn what_cannot_be_meant_is_warned_of_and_still_loads() {
    let sandbox = Sandbox::new();
    sandbox.write("nokey.lvl", "3,1\nplayer,0,0\ndoor_red,1,0\nexit,2,0\n");
    for (lines, warning) in [
        ("enemy.figther.count = 2", "Did you mean \"fighter\"?"),
        ("planet.jungel.count = 2", "\"jungel\" makes a new planet"),
        ("enemy.leech = { count = 1, sprite = 'raidr' }", "Did you mean \"raider\"?"),
        ("sprite.figter.glyph = 'F'", "nothing is drawn with sprite \"figter\""),
        ("enemy.leech.hull = 5", "no \"leech\" ever appears"),
        ("enemy.fighter.marches = 2", "\"marches\" has no effect"),
        ("SCENE penalty.hull = -5", "\"penalty\" has no effect"),
        ("item.kk = {}\nSCENE needs = 'kk'\nreward.gives = ['kk']", "\"kk\" cannot be had"),
        ("planet.ice.count = 0\nSCENE", "the galaxy has no ice"),
        ("event = [{ day = 900, say = 'x' }]", "this event never happens"),
        ("item.xx = {}\nshop.stock = ['xx']", "gives \"xx\" away"),
        ("item.xx = { price = 5, value = 9 }\nshop.stock = ['xx']", "gives credits away"),
        ("site.vv.file = 'nokey.lvl'\nSCENE site = 'vv'", "site \"vv\" cannot be finished"),
    ] {
        sandbox.write("it.toml", format!("version = 1\n{}", lines.replace("SCENE", SCENE)));
        let ran = sandbox.run("check it.toml", "");
        assert!(ran.status == 0 && ran.err.contains(warning), "{lines}: {}", ran.err);
    }
    let ran = sandbox.run("check nokey.lvl", "");
    assert!(ran.status == 0 && ran.err.contains("level 1 cannot be finished"), "{}", ran.err);
}

/// The second chapter asks for what only the first has, and only the first has a use for the shop.
fn saga() -> Sandbox {
    let sandbox = Sandbox::new();
    let write = |name: &str, text: &str| {
        sandbox.write(&format!("home/scenarios/tale/{name}.toml"), format!("version = 1\n{text}"));
    };
    let goal = "include = ['parts/common.toml']\n[[objective]]\nkind = 'collect'\nitem = 'serum'\n";
    write("saga", "chapters = ['one.toml', 'two.toml']");
    write(
        "parts/common",
        "briefing = \"It's '''\\\\ odd\"\nitem.serum.price = 5\ngalaxy.sun_days = 2",
    );
    write("one", &format!("{goal}[[place]]\nwhat = 'serum'"));
    write("two", &format!("galaxy.suns = 0\n{goal}[[objective]]\nkind = 'survive'\ndays = 1"));
    sandbox
}

#[test]
fn a_campaign_is_the_same_by_name_as_a_folder_and_packed() {
    let sandbox = saga();
    let checked = sandbox.run("check home/scenarios/tale", "");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
    assert_eq!(sandbox.run("check home/scenarios/tale/two.toml", "").status, 1);
    sandbox.write("saga.toml", sandbox.run("pack tale", "").out);
    assert_eq!(sandbox.run("pack saga.toml", "").out, sandbox.read("saga.toml"));
    let play = |name| sandbox.json(&format!("--seed 1 --campaign {name}"), "l");
    for name in ["saga", "home/scenarios/tale", "saga.toml --record game"] {
        assert_eq!(play(name), play("tale"));
    }
    assert_eq!(sandbox.run("check game", "").status, 0);
}

#[test]
fn a_later_chapter_begins_with_what_was_to_be_collected_and_its_record_says_so() {
    let sandbox = saga();
    let replies = sandbox.json("--seed 1 --campaign tale --chapter 2 --record game", "w");
    assert_eq!(replies[1]["view"]["outcome"], "won");
    assert!(sandbox.read("game").contains("\nchapter 2\nbranch\n"));
    assert_eq!(sandbox.json("replay game", "")[0]["view"], replies[1]["view"]);
    assert_eq!(sandbox.json("--campaign academy --chapter 15", "")[0]["view"]["chapter"], 15);
    assert!(sandbox.run("--campaign tale --chapter 3", "").err.contains("from 1 to 2"));
}

#[test]
fn a_sprite_is_shown_as_it_is_drawn() {
    let sandbox = Sandbox::new();
    let sprite = "[sprite.star]\nglyph = '*'\npalette.a = '#ffffff'\nsmall = 'aa. .aa'";
    sandbox.write("it.toml", format!("version = 1\n{sprite}"));
    assert_eq!(sandbox.run("sprites it.toml star", "").out, "star  *  *\n▀█▄\n\n");
    assert!(sandbox.run("sprites it.toml stra", "").err.contains("Did you mean \"star\"?"));
}

#[test]
fn a_share_line_finds_a_file_in_the_players_own_folder_unless_one_is_here() {
    let sandbox = Sandbox::new();
    sandbox.write("home/scenarios/mine.toml", "version = 1\nname = 'Shelved'");
    sandbox
        .write("home/scenarios/mine.lvl", "3,1\ntitle,Shelved\nplayer,0,0\nfloor,1,0\nexit,2,0\n");
    for flags in ["--scenario mine.toml", "--site mine.lvl --level 1"] {
        assert!(sandbox.run(flags, "").out.contains("Shelved"), "{flags}");
    }
    sandbox.write("mine.toml", "version = 1\nname = 'Nearby'");
    assert!(sandbox.run("--scenario mine.toml", "").out.contains("Nearby"));
}
