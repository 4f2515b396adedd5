//! A builder for small hand-placed games, and a way to give them typed orders.

use std::sync::Arc;

use crate::content::{Content, File, Mode, Request};
use crate::model::{Coord, Difficulty, Event, Kind, Order, Outcome, Place, Refusal};
use crate::rules::classic::galaxy::Enemy;
use crate::rules::classic::ship::Ship;
use crate::rules::classic::state::ClassicState;
use crate::rules::game::PlayState;
use crate::rules::{ClassicView, Game, Quote};
use crate::words::{Line, parse};

/// An empty galaxy with the ship in sector 2,2 of quadrant 2,2.
const ARENA: &str = "version = 1
galaxy.generate = false
ship = { quadrant = [2, 2], sector = [2, 2] }";

/// No misses, no glancing hits, enemies that always fire for their most, and no outages.
const STEADY: &str = "version = 1
ship = { miss = 0, glancing = 0 }
combat = { lowest_roll = 100, shield_hit_breaks = 0, hull_hit_breaks = 0 }
enemy.fighter = { moves = 0, scared_moves = 0 }";

pub fn at(x: u8, y: u8) -> Coord {
    Coord::new(x, y).unwrap()
}

pub fn place([qx, qy, sx, sy]: [u8; 4]) -> Place {
    Place { quadrant: at(qx, qy), sector: at(sx, sy) }
}

pub fn order(typed: &str) -> Order {
    match parse(typed) {
        Ok(Line::Order(order)) => order,
        other => panic!("{typed:?} is no order: {other:?}"),
    }
}

/// Loads the first of `files` over the tests' own tables.
pub fn load(mode: Mode, files: &[(&str, &str)], difficulty: Difficulty) -> Arc<Content> {
    let classic = Request::classic().main;
    let shared =
        [(&*classic, include_str!("tables.toml")), ("arena.toml", ARENA), ("steady.toml", STEADY)];
    let all = files.iter().chain(&shared);
    let all: Vec<File> =
        all.map(|&(name, text)| File { name: name.into(), text: text.into() }).collect();
    Arc::new(Content::from_files(mode, files[0].0, &all, difficulty).unwrap())
}

/// The generated galaxy of `tables.toml`.
pub fn generated(difficulty: Difficulty) -> Arc<Content> {
    load(Mode::Scenario, &[("plain.toml", "version = 1")], difficulty)
}

#[derive(Clone)]
pub struct Setup {
    is_steady: bool,
    has_straggler: bool,
    difficulty: Difficulty,
    lines: String,
    places: String,
    files: Vec<(&'static str, &'static str)>,
}

impl Setup {
    /// The arena with steady dice, and a straggler in quadrant 5,0 to keep the game from being won.
    pub fn new() -> Self {
        Self {
            is_steady: true,
            has_straggler: true,
            difficulty: Difficulty::Normal,
            lines: String::new(),
            places: String::new(),
            files: Vec::new(),
        }
    }

    pub fn with_real_dice(self) -> Self {
        Self { is_steady: false, ..self }
    }

    pub fn without_straggler(self) -> Self {
        Self { has_straggler: false, ..self }
    }

    pub fn on(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Adds lines of TOML with dotted keys.
    pub fn set(mut self, lines: &str) -> Self {
        self.lines += &format!("{lines}\n");
        self
    }

    pub fn file(mut self, name: &'static str, text: &'static str) -> Self {
        self.files.push((name, text));
        self
    }

    pub fn put(mut self, what: &str, [qx, qy, sx, sy]: [u8; 4]) -> Self {
        self.places += &format!(
            "[[place]]\nwhat = '{what}'\nquadrant = [{qx}, {qy}]\nsector = [{sx}, {sy}]\n"
        );
        self
    }

    pub fn put_in_mirror(self, what: &str, place: [u8; 4]) -> Self {
        let mut setup = self.put(what, place);
        setup.places += "mirror = true\n";
        setup
    }

    /// Puts a thing in the ship's quadrant.
    pub fn here(self, what: &str, x: u8, y: u8) -> Self {
        self.put(what, [2, 2, x, y])
    }

    pub fn text(&self) -> String {
        let straggler = self.has_straggler.then(|| self.clone().put("fighter", [5, 0, 0, 0]));
        let places = &straggler.as_ref().unwrap_or(self).places;
        let steady = if self.is_steady { ", 'steady.toml'" } else { "" };
        format!("version = 1\ninclude = ['arena.toml'{steady}]\n{}{places}", self.lines)
    }

    fn content(&self) -> Arc<Content> {
        let text = self.text();
        load(Mode::Scenario, &[&[("test.toml", &*text)], &self.files[..]].concat(), self.difficulty)
    }

    pub fn start(&self) -> Drill {
        Drill::new(self.content(), 1)
    }

    /// The same galaxy under other luck each time.
    pub fn trials(&self, count: u64) -> impl Iterator<Item = Drill> + use<> {
        let content = self.content();
        (0..count).map(move |seed| Drill::new(content.clone(), seed))
    }
}

impl Game {
    pub fn classic(&self) -> ClassicView<'_> {
        self.view().classic().unwrap()
    }

    pub(in crate::rules) fn state(&self) -> &ClassicState {
        self.classic().state
    }

    pub(in crate::rules) fn state_mut(&mut self) -> &mut ClassicState {
        let PlayState::Classic(state) = &mut self.play else { panic!("it is no classic game") };
        state
    }
}

#[derive(Clone)]
pub struct Drill {
    pub game: Game,
}

impl Drill {
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        Self { game: Game::new(content, seed) }
    }

    /// Gives orders set apart by semicolons, all of which must be accepted.
    #[track_caller]
    pub fn give(&mut self, orders: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for typed in orders.split(';') {
            if let Err(refusal) = self.game.give(&order(typed), &mut events) {
                panic!("{typed:?} was refused: {refusal}");
            }
        }
        events
    }

    pub fn after(mut self, orders: &str) -> Self {
        self.give(orders);
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, typed: &str) -> Refusal {
        let before = self.game.digest();
        let mut events = Vec::new();
        let refusal = self.game.give(&order(typed), &mut events).unwrap_err();
        assert_eq!((self.game.digest(), events), (before, Vec::new()));
        refusal
    }

    #[track_caller]
    pub fn quote(&self, typed: &str) -> Quote {
        self.view().quote(&order(typed)).unwrap()
    }

    pub fn view(&self) -> ClassicView<'_> {
        self.game.classic()
    }

    pub fn ship(&self) -> &Ship {
        &self.game.state().ship
    }

    pub fn ship_mut(&mut self) -> &mut Ship {
        &mut self.game.state_mut().ship
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.view().outcome()
    }

    pub fn kind_at(&self, x: u8, y: u8) -> Option<Kind> {
        self.view().here().kind_at(at(x, y))
    }

    /// The first enemy in the ship's quadrant, seen or not.
    pub fn enemy(&self) -> &Enemy {
        &self.game.state().here().enemies()[0]
    }

    pub fn held(&self, item: &str) -> i32 {
        self.ship().cargo.get(item).copied().unwrap_or(0)
    }
}

/// The damage of each enemy shot among the events.
pub fn hits(events: &[Event]) -> Vec<i32> {
    let damage = |event: &Event| match event {
        Event::EnemyFired { damage, .. } => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(damage).map(|damage| damage.0).collect()
}

/// Passes within four standard deviations of `percent`.
#[track_caller]
pub fn assert_share(count: usize, total: usize, percent: f64) {
    let share = percent / 100.0;
    let total = total as f64;
    let slack = 4.0 * (total * share * (1.0 - share)).sqrt();
    assert!((count as f64 - total * share).abs() <= slack, "{count} of {total} is not {percent}%");
}
