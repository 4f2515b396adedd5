//! The editor on a battle: what it shows of one, and the aim tool.

use super::*;

const BATTLE: &str = "version = 1\ninclude = ['battle']\n[battle]\nrounds = 1\nship = [3, 1]\nweapons = ['gun']\nplace = [\n  \
    { what = 'lancer', at = [3, 4], aim = [3, 1] },\n  { what = 'fireship', at = [1, 1] },\n  { what = 'star', at = [4, 1] },\n]\n";

fn editing() -> Rig {
    tried("a.toml", BATTLE)
}

/// Once it has loaded, and been tried out.
fn tried(name: &str, text: &str) -> Rig {
    let mut rig = Rig::editing(name, text);
    while ["Checking...", "Trying it out"].iter().any(|words| rig.text().contains(words)) {}
    rig
}

#[test]
fn the_board_shows_hull_and_the_firing_order_even_before_it_loads() {
    editing().shows("A←").shows("●●●●xx").shows("It cannot be won.").lacks("B*");
    Rig::editing("a.toml", &BATTLE.replace("rounds = 1", "goal = 'slay'")).shows("●●●●●●");
}

#[test]
fn the_trial_counts_the_ways_and_gives_the_shortest() {
    let text = BATTLE.replace("'lancer'", "'fighter'").replace("'fireship'", "'rock'");
    tried("a.toml", &text).shows("It can be won in").shows("The shortest: use gun 3");
}

#[test]
fn aim_arms_what_strikes_all_around_and_disarms_it_again() {
    let mut rig = editing();
    rig.keys("↑↑a ").shows("It is armed").shows("B*");
    assert!(rig.keys("s").file("a.toml").contains("at = [1, 1], aim = [1, 1]"));
    assert_eq!(rig.keys(" s").file("a.toml"), BATTLE);
}

#[test]
fn aim_takes_only_an_armed_unit_for_its_enemy() {
    let mut rig = editing();
    rig.keys("a→ ").shows("There is no enemy here").keys("↓← ").shows("The star has no weapon");
    rig.keys("↑→→→ ").shows("Now pick its target").keys("↑↑↑ s");
    assert_eq!(rig.file("a.toml"), BATTLE.replace("aim = [3, 1]", "aim = [0, 4]"));
}

#[test]
fn picking_a_brush_puts_the_aim_tool_down() {
    for keys in ["/fighter\n", "\t", "↓c↑"] {
        let mut rig = editing();
        assert_eq!(rig.keys("a").keys(keys).keys("→ s").file("a.toml").matches("what").count(), 4);
    }
    let mut rig = editing();
    assert!(rig.keys("a").click("Battleship").keys("→ s").file("a.toml").contains("battleship"));
}

#[test]
fn what_a_file_adds_to_an_included_board_is_shown_and_kept() {
    let mut rig = editing();
    let text = "version = 1\ninclude = 'a.toml'\n[battle]\nplace.remove = ['star']\nplace.add = [{ what = 'sun', at = [0, 0] }]\n";
    std::fs::write(rig.home.scenarios().join("b.toml"), text).unwrap();
    rig.keys("qqq").open("Editor").click("b.toml").keys("→/rock\n s");
    let saved = rig.file("b.toml");
    let placed = saved.split("what = \"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(placed.collect::<Vec<_>>(), ["lancer", "fireship", "sun", "rock"], "{saved}");
}

#[test]
fn a_dark_site_with_no_way_out_cannot_be_finished() {
    for row in ["@--", "@-#>"] {
        tried("a.lvl", &format!("lamp,3\n[map]\n{row}\n")).shows("It cannot be finished.");
    }
}

#[test]
fn a_battle_that_can_be_won_is_sent_as_a_code_that_opens_on_a_friends_title() {
    editing().keys("o").shows("Not sent: it cannot be won.");
    let mut author =
        tried("a.toml", &BATTLE.replace("'lancer'", "'fighter'").replace("'fireship'", "'rock'"));
    author.keys("o").shows("Copied, for a friend").shows("--challenge").keys(" ").lacks("Copied");
    let message = author.app.take_shared().unwrap();
    assert_eq!(author.app.farewell(), Some(message.clone()));
    let mut friend = Rig::title();
    friend.app.handle(Input::Paste(message));
    friend.shows("has sent you a puzzle").keys("\n").shows("Fighter");
}
