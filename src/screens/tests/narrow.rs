//! Every screen at the smallest sizes and at roomy ones, with nothing cut.

use super::*;

const SIZES: [(u16, u16); 4] = [(50, 36), (64, 40), (80, 24), (120, 40)];

/// Whether the screen has these words in this order, whatever stands between them.
fn has_words(screen: &str, phrase: &str) -> bool {
    let mut shown = screen.split_whitespace();
    phrase.split_whitespace().all(|word| shown.any(|its| its.contains(word)))
}

impl Rig {
    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.app.resize(Size::new(width, height));
        self
    }

    /// At each size nothing is cut, and each of the phrases is there, on whatever rows.
    #[track_caller]
    pub fn fits(&mut self, name: &str, phrases: &[&str]) -> &mut Self {
        for (width, height) in SIZES {
            let text = self.resize(width, height).picture(name).is_whole().text();
            for phrase in phrases {
                assert!(has_words(&text, phrase), "no {phrase:?} in:\n{text}");
            }
        }
        self
    }
}

#[test]
fn a_battle_and_what_opens_over_it_fit() {
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Scenario, "duel.toml", battles::DUEL);
    rig.fits("battle", &["Repulsor", "Lancer: us LOST", "SHIP IS DESTROYED", "end round", "quit"]);
    rig.keys("mission\n").fits("mission", &["Aboard"]).keys("⎋");
    rig.keys("o\n").fits("options", &["Volume", "Esc closes"]).keys("⎋");
    rig.keys("h\n").fits("help", &["Every enemy shows what it will hit", "Esc closes"]).keys("⎋");
    rig.keys("q\n").fits("quit", &["End this game for good"]);
}

#[test]
fn a_run_and_its_hangar_fit() {
    let mut rig = battles::run(TRUE_COLOUR);
    rig.fits("question", &["Choose galaxy", "Resolve"]).keys("\n");
    rig.fits("run_chart", &["GATE", "Resolve"]).keys("\t").fits("pointed", &[]);
    let mut rig = Rig::title();
    rig.click("Long Run").fits("hangar", &["Repulsor", "adds a hardship."]);
    rig.click("Service record").fits("service", &["Medals", "Runs", "Win a battle."]);
}

#[test]
fn the_bridge_fits() {
    let mut rig = Rig::drill();
    rig.fits("bridge", &["Enemies", "Days", "q Quit", "hint"]);
    rig.keys("l\n").fits("galaxy", &["Galaxy chart"]);
    rig.keys("s\n").fits("shields", &["whenever under fire"]).keys("⎋");
    rig.keys("j\n\n").fits("jump", &["Return to a station"]);
}

#[test]
fn a_site_its_helmet_and_its_levels_fit() {
    let levels = "#######\n#     #\n#@$ . #\n#######\n\n".repeat(3);
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Site(1), "set.xsb", &levels);
    rig.fits("site", &["Targets", "Levels"]).keys("p").fits("levels", &["Level 3"]);
    let mut rig = Rig::on_bridge(TRUE_COLOUR, |_| Request::derelict("Ore Barge").unwrap());
    rig.fits("helmet", &["Suit", "Facing"]).keys("v").fits("wreck", &["Suit"]);
}

#[test]
fn the_campaign_fits() {
    let mut rig = Rig::built_in(Mode::Campaign, "conquest");
    rig.fits("briefing", &[]).keys("\n").fits("tutorial", &[]);
}

/// Each chapter of a built-in campaign as it opens, with its briefing and its words of victory.
fn chapters(name: &str) -> impl Iterator<Item = (Rig, String, String)> {
    let request = Request::built_in(Mode::Campaign, name).unwrap();
    let content = request.load(Difficulty::Easy, &crate::host::Memory::default()).unwrap();
    (0..content.chapters.len()).map(move |skipped| {
        let mut rig = Rig::on_bridge(TRUE_COLOUR, |_| Request { skipped, ..request.clone() });
        rig.app.context.options.suspend(Switch::Animation);
        let chapter = &content.chapters[skipped];
        (rig, chapter.briefing.clone(), chapter.victory.clone())
    })
}

#[test]
fn every_lesson_of_the_academy_fits_and_so_does_its_summing_up() {
    for (lesson, (mut rig, briefing, victory)) in chapters("academy").enumerate().take(16) {
        rig.fits(&format!("lesson{lesson}"), &[&briefing]);
        for _ in 0..60 {
            if !rig.text().contains("go on") {
                rig.keys("⎋hint\n").fits("lesson_hint", &[]).keys("\n");
            }
        }
        rig.fits(&format!("lesson_won{lesson}"), &[&victory, "go on"]);
    }
}

#[test]
fn every_briefing_of_the_campaign_fits() {
    for (chapter, (mut rig, briefing, _)) in chapters("conquest").enumerate() {
        rig.fits(&format!("chapter{chapter}"), &[&briefing]).keys("\n").fits("begun", &[]);
        if rig.text().contains("DOCKED") {
            rig.keys("shop\n").fits("shop", &["credits"]);
        }
    }
}

#[test]
fn a_shot_with_standing_shields_is_previewed_in_full() {
    let mut rig = Rig::drill();
    rig.keys("o shields 500\nf\n\n");
    rig.fits("shot", &["Shields to 500.", "Kill chance", "No station is charted yet."]);
    rig.keys("⎋⎋").fits("after_shot", &["q Quit"]);
}

#[test]
fn a_long_forecast_is_whole_and_a_fate_does_not_run_into_the_letters() {
    let battle = "version = 1\ninclude = ['battle']\n[battle]\nhull = 3\nship = [2, 2]\n\
        weapons = ['gun', 'repulsor']\nplace = [\
        { what = 'fighter', at = [2, 4], aim = [2, 2] }, { what = 'fighter', at = [0, 2], aim = [2, 2] },\
        { what = 'lancer', at = [5, 2], aim = [2, 2] }, { what = 'lancer', at = [0, 5], aim = [5, 5] },\
        { what = 'colony', at = [3, 5], hull = 1 }, { what = 'colony', at = [5, 5], hull = 1 }]\n";
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Scenario, "long.toml", battle);
    rig.keys("1").fits("long", &["SHIP IS DESTROYED", "wards LOST"]).keys("⎋");
    for letter in 'A'..='D' {
        rig.resize(80, 24).lacks(&format!("{letter}LOST"));
    }
}

#[test]
fn nothing_is_cut_in_a_whole_run_at_the_smallest_sizes() {
    let mut rig = battles::run(TRUE_COLOUR);
    rig.app.context.options.suspend(Switch::Animation);
    let home = rig.home.clone();
    while crate::profile::Career::load(&home).runs().count() == 0 {
        for keys in ["", "\t", "\t", "⎋1", "⎋hint\n"] {
            rig.keys(keys);
            for (width, height) in [(50, 36), (80, 24)] {
                let screen = rig.resize(width, height).frame();
                assert!(!screen.contains('…'), "{screen}");
            }
        }
        rig.keys("\n");
        if rig.text().contains("Press y") {
            rig.keys("y");
        }
    }
}

#[test]
fn a_replay_fits() {
    let mut rig = Rig::drill();
    rig.keys("f 1 4\nq\ne\n").click("Replay").fits("replay", &["take command from here", "Turn 0"]);
}

#[test]
fn the_summing_up_of_a_flawed_win_is_whole_and_keeps_its_keys() {
    let victory = chapters("academy").map(|(.., victory)| victory).max_by_key(String::len).unwrap();
    let battle = format!(
        "version = 1\ninclude = ['battle']\nvictory = {victory:?}\n[battle]\ngoal = 'hold_out'\n\
        rounds = 1\nhull = 5\nshields = 0\nship = [2, 1]\nweapons = ['gun']\n\
        place = [{{ what = 'fighter', at = [2, 4], aim = [2, 1] }}]\n"
    );
    let mut rig = Rig::on_bridge(TRUE_COLOUR, |folder| {
        std::fs::write(folder.join("a.toml"), battle).unwrap();
        let campaign = "version = 1\nchapters = ['a.toml', 'a.toml']";
        std::fs::write(folder.join("both.toml"), campaign).unwrap();
        Request::file(Mode::Campaign, &folder.join("both.toml"))
    });
    rig.keys(" ").fits("flawed", &[&victory, "no harm", "try this one again"]);
}
