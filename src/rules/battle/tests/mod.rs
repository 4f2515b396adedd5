mod academy;
mod bounds;
mod choosing;
mod enemies;
mod perks;
mod properties;
mod rounds;
mod war;
mod weapons;

use std::path::Path;
use std::sync::Arc;

use crate::content::{Content, Files, Mode, Request};
use crate::model::{Coord, Difficulty, Event, Order, Verdict};
use crate::rules::Game;
use crate::words::{Line, parse};

struct OneFile(String);

impl Files for OneFile {
    fn read(&self, _: &Path, _: u64) -> Result<String, String> {
        Ok(self.0.clone())
    }
}

pub(in crate::rules) fn content(text: &str, difficulty: Difficulty) -> Arc<Content> {
    let request = Request::file(Mode::Scenario, Path::new("test.toml"));
    Arc::new(request.load(difficulty, &OneFile(format!("version = 1\n{text}"))).unwrap())
}

pub(in crate::rules) fn order(typed: &str) -> Order {
    match parse(typed) {
        Ok(Line::Order(order)) => order,
        other => panic!("{typed}: {other:?}"),
    }
}

/// A set battle, with the ship at 2,0 unless `lines` move it.
struct Drill(Game);

/// `pieces` are as in "fighter 2 3 > 2 0, star 2 4": a unit, its sector, and what it aims at.
fn drill(weapon_ids: &str, pieces: &str, lines: &str) -> Drill {
    drill_of("battle", weapon_ids, pieces, lines)
}

fn drill_of(part: &str, weapon_ids: &str, pieces: &str, lines: &str) -> Drill {
    let piece = |piece: &str| {
        let words: Vec<&str> = piece.split_whitespace().collect();
        let more = match words[3..] {
            [">", x, y] => format!(", aim = [{x}, {y}]"),
            ["later"] => ", round = 2".into(),
            ["subject"] => ", subject = true".into(),
            _ => String::new(),
        };
        format!("{{ what = '{}', at = [{}, {}]{more} }}", words[0], words[1], words[2])
    };
    let place: Vec<String> = pieces.split(',').map(piece).collect();
    let weapons: Vec<&str> = weapon_ids.split_whitespace().collect();
    let ship = if lines.contains("ship =") { "" } else { "ship = [2, 0]" };
    let text = format!(
        "include = '{part}'\n[battle]\n{ship}\nweapons = {weapons:?}\nplace = [{}]\n{lines}",
        place.join(", ")
    );
    Drill(Game::new(content(&text, Difficulty::Normal), 1))
}

impl Drill {
    #[track_caller]
    fn give(&mut self, orders: &str) -> &mut Self {
        for typed in orders.split(';') {
            self.0
                .give(&order(typed), &mut Vec::<Event>::new())
                .unwrap_or_else(|why| panic!("{typed}: {why}"));
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, typed: &str, words: &str) -> &mut Self {
        let why = self.0.give(&order(typed), &mut Vec::new()).unwrap_err().to_string();
        assert!(why.contains(words), "{typed}: {why}");
        self
    }

    /// As in "fighter 2", with its hull; "" for a free sector.
    #[track_caller]
    fn has(&mut self, x: u8, y: u8, wanted: &str) -> &mut Self {
        let battle = self.0.view().last_battle().unwrap();
        let unit = battle.state.board.at(Coord::new(x, y).unwrap());
        let found = unit.map(|unit| format!("{} {}", battle.tables[unit.kind].id, unit.hull));
        assert_eq!(found.unwrap_or_default(), wanted, "at {x},{y}");
        self
    }

    fn toll(&self) -> super::board::Toll {
        self.0.view().last_battle().unwrap().state.board.toll
    }

    fn verdict(&self) -> Option<Verdict> {
        self.0.view().last_battle().unwrap().state.verdict
    }
}
