//! Every screen at the smallest sizes and at roomy ones, with nothing cut.

use super::*;

const SIZES: [(u16, u16); 4] = [(50, 36), (64, 40), (80, 24), (120, 40)];

/// The words of the screen as one line, without its borders.
fn running_text(rig: &mut Rig) -> String {
    Vec::from_iter(rig.text().replace('│', " ").split_whitespace()).join(" ")
}

impl Rig {
    /// At each size nothing is cut, and each of the phrases is there, on whatever rows.
    #[track_caller]
    pub fn fits(&mut self, name: &str, phrases: &[&str]) -> &mut Self {
        for (width, height) in SIZES {
            self.app.resize(Size::new(width, height));
            let text = running_text(self.picture(name).is_whole());
            for phrase in phrases {
                assert!(text.contains(phrase), "no {phrase:?} in:\n{}", self.text());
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
