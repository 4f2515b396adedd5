//! Random keys, clicks, taps, buttons, waits and sizes, on every screen.

use super::*;
use crate::model::Percent;
use crate::rules::Dice;
use crate::screens::presenter::Presenter;
use crate::site::Direction;

const PHRASES: &[&str] = &[
    "1\n",
    "2\t",
    " y",
    "→\n",
    "\n",
    "\n",
    "\n",
    "⎋",
    "⎋",
    "\t",
    "↑",
    "↓",
    "←",
    "→",
    "⇞",
    "⇲",
    "y",
    "3 ",
    "銀",
    "hint\n\n",
    "hint\n\n\n",
    "hint\n\nhint\n\nhint\n\n",
    "j\n",
    "t\n",
    "f\n",
    "x\n",
    "s\n",
    "l\n",
    "a\n",
    "p\n",
    "w 9\n",
    "o\n",
    "h\n",
    "shop\n",
    "cargo\n",
    "mission\n",
    "r\n",
    "c",
    "?",
    "v",
    "wwad",
    "fu",
    ".y",
    "p",
    "1",
    "4\t\n",
    ":hint\n\n",
    "leave\ny",
];

/// The least width and height, and how much larger they may be.
const SIZES: [(usize, usize, usize); 5] =
    [(0, 0, 90), (80, 24, 70), (80, 24, 3), (50, 36, 30), (50, 36, 2)];

fn other_inputs() -> Vec<Input> {
    let keys = [Key::Backspace, Key::Delete, Key::BackTab, Key::Home, Key::PageDown, Key::Help];
    let rest = [Input::Scroll(1), Input::Scroll(-1), Input::Paste("rrUl".into())];
    keys.map(Input::Key).into_iter().chain(rest).chain(Direction::ALL.map(Input::Swipe)).collect()
}

/// Also checks that a terminal fed only the changes shows what was drawn.
fn storm(mut rig: Rig, theme: Theme, seed: u64, steps: usize) {
    let mut dice = Dice::new([seed, 0, 0, 0]);
    let mut presenter = Presenter::new(theme);
    let mut terminal = vt100::Parser::new(24, 80, 0);
    // This terminal has seen none of the frames that led here.
    rig.app.resize(Size::new(80, 24));
    for _ in 0..steps {
        let (rows, columns) = terminal.screen().size();
        let at = Position::new(dice.below(columns.into()) as u16, dice.below(rows.into()) as u16);
        match dice.below(20) {
            0 | 10 => {
                let (least_width, least_height, spread) = *dice.pick(&SIZES).unwrap();
                let width = (least_width + dice.below(spread)) as u16;
                let height = (least_height + dice.below(spread.min(26))) as u16;
                rig.app.use_touch(dice.chance(Percent(50)));
                rig.app.resize(Size::new(width, height));
                presenter.forget();
                terminal = vt100::Parser::new(height.max(2), width.max(2), 0);
            }
            1 => rig.app.handle(Input::Click(at)),
            2 => rig.app.handle(Input::Hover(at)),
            3..=5 => rig.pass(dice.below(400) as u64),
            6 => rig.app.handle(dice.pick(&other_inputs()).unwrap().clone()),
            7 => (0..=dice.below(2)).for_each(|_| rig.app.handle(Input::Tap(at))),
            8 | 9 if let Some(button) = dice.pick(&rig.app.buttons()) => {
                rig.app.handle(button.input.clone())
            }
            _ => _ = rig.keys(dice.pick(PHRASES).unwrap()),
        }
        // A random key may have switched it on.
        rig.app.context.options.suspend(Switch::Audio);
        if !rig.app.is_running() {
            return;
        }
        let surface = rig.app.draw();
        // A random key may have changed it in the options.
        let theme = surface.theme;
        let sent = presenter.changes(surface);
        assert!(sent.is_ascii() || !theme.is_ascii);
        terminal.process(sent.as_bytes());
        let cells = surface.area().positions().zip(surface.buffer.rows().flatten());
        for (position, cell) in cells.filter(|_| !theme.is_ascii) {
            let drawn = surface.buffer.text_of(cell.symbol);
            let shown = terminal.screen().cell(position.y, position.x).unwrap();
            assert_eq!(shown.contents().trim(), drawn.trim(), "seed {seed} at {position}");
        }
    }
}

/// A seed and a terminal for each of so many storms in each round.
fn themes(storms_a_round: u64) -> impl Iterator<Item = (u64, Theme)> {
    let rounds: u64 = std::env::var("STORMS").map_or(3, |rounds| rounds.parse().unwrap());
    (0..rounds * storms_a_round).map(|seed| {
        let depth = [Depth::True, Depth::Mono, Depth::Sixteen, Depth::Indexed][seed as usize % 4];
        (seed, Theme { depth, is_ascii: seed % 3 == 2, erases_in_colour: seed % 5 != 1 })
    })
}

fn storms(start: impl Fn(Theme) -> Rig) {
    for (seed, theme) in themes(1) {
        storm(start(theme), theme, seed, 150);
    }
}

#[test]
fn the_title_survives() {
    storms(|theme| {
        Rig::launch(theme, |_| GameSetup { seed: Some(1.into()), ..GameSetup::default() })
    });
}

#[test]
fn the_bridge_and_the_debrief_survive() {
    storms(|theme| Rig::playing(theme, Mode::Scenario, "drill.toml", DRILL));
}

#[test]
fn the_campaign_and_the_ground_survive() {
    storms(|theme| {
        Rig::on_bridge(theme, |_| Request::built_in(Mode::Campaign, "conquest").unwrap())
    });
    storms(|theme| {
        Rig::on_bridge(theme, |_| Request::built_in(Mode::Scenario, "expedition").unwrap())
    });
}

#[test]
fn a_site_larger_than_the_screen_survives() {
    let wide = format!("{0}\n#@ ${1}.#\n{0}", "#".repeat(200), " ".repeat(194));
    storms(|theme| Rig::playing(theme, Mode::Site(1), "wide.xsb", &wide));
}

#[test]
fn every_screen_survives_the_smallest_sizes() {
    let mut rig = Rig::title();
    for keys in ["", "↓\n", "\n", "\n\n\n", "h\n", "⎋o\n", "⎋q\n", "e\n", "→→\n"] {
        rig.keys(keys);
        for (width, height) in [
            (0, 0),
            (1, 1),
            (0, 30),
            (90, 0),
            (79, 23),
            (80, 24),
            (50, 36),
            (79, 150),
            (400, 24),
            (80, 150),
        ] {
            rig.app.resize(Size::new(width, height));
            let is_blank = rig.text().trim().is_empty();
            assert_eq!(is_blank, width == 0 || height == 0, "{width}x{height} after {keys:?}");
        }
    }
}

#[test]
fn battles_and_runs_survive() {
    storms(|theme| Rig::playing(theme, Mode::Scenario, "duel.toml", battles::DUEL));
    storms(|theme| {
        Rig::on_bridge(theme, |_| Request::built_in(Mode::Campaign, "academy").unwrap())
    });
    storms(battles::run);
}

/// For a screen that is some way in. It is stormed afresh twice as often, since many keys close it.
fn storms_behind(start: impl Fn(Theme) -> Rig) {
    for (seed, theme) in themes(2) {
        storm(start(theme), theme, seed, 30);
    }
}

#[test]
fn the_hangar_and_the_service_record_survive() {
    let hangar = |theme| {
        let mut rig =
            Rig::launch(theme, |_| GameSetup { seed: Some(1.into()), ..GameSetup::default() });
        let win = r#"{"version":1,"outcome":"won","classes":["tug"],"units":["fighter","none"]}"#;
        std::fs::write(rig.home.career(), win).unwrap();
        rig.keys("⎋").open("Long Run").shows("Service record");
        rig
    };
    storms_behind(hangar);
    storms_behind(|theme| {
        let mut rig = hangar(theme);
        rig.click("Service record").shows("Medals");
        rig
    });
}

#[test]
fn a_puzzle_and_its_card_survive() {
    let puzzle = |theme| {
        let puzzles = crate::today::Puzzles { day: "2027-01-01".parse().unwrap(), board: Some(1) };
        Rig::on_bridge(theme, |_| puzzles.request())
    };
    storms_behind(puzzle);
    storms_behind(|theme| {
        let mut rig = puzzle(theme);
        rig.type_to_the_end().shows("Solved it");
        rig
    });
}

#[test]
fn the_end_of_a_battle_survives() {
    storms_behind(|theme| {
        let mut rig = Rig::playing(theme, Mode::Scenario, "duel.toml", battles::DUEL);
        rig.keys(" y");
        (0..5).for_each(|_| rig.pass(1001));
        rig.shows("Play it again");
        rig
    });
}

#[test]
fn a_run_survives_at_its_later_stops() {
    for (seed, theme) in themes(1) {
        let mut rig = battles::run(theme);
        rig.app.context.options.suspend(Switch::Animation);
        for _ in 0..(11 + 17 * seed) % 160 {
            rig.keys("⎋hint\n\ny");
        }
        storm(rig, theme, seed, 60);
    }
}

#[test]
fn the_level_picker_survives() {
    let levels = "#####\n#@$.#\n#####\n\n".repeat(40) + "#####\n#@$$.#\n#####";
    storms_behind(|theme| {
        let mut rig = Rig::playing(theme, Mode::Site(1), "set.xsb", &levels);
        rig.keys("p").shows("solved");
        rig
    });
}

#[test]
fn the_helmet_view_survives() {
    for (seed, theme) in themes(1) {
        let (name, _) = crate::content::DERELICTS[seed as usize % crate::content::DERELICTS.len()];
        let mut rig = Rig::on_bridge(theme, |_| Request::derelict(name).unwrap());
        rig.keys(&"↑".repeat(seed as usize % 12)).shows("Suit");
        storm(rig, theme, seed, 80);
    }
}
