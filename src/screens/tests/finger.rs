//! A player who has only a finger, and who reads the screen to know where to put it.

use super::*;
use crate::model::{Coord, Order};
use crate::screens::buttons::MOST_BUTTONS;
use crate::site::Direction;
use crate::words::{Line, parse};

impl Rig {
    /// As on a phone of 390 by 664 pixels.
    pub fn on_a_phone(mut self) -> Self {
        self.app.use_touch(true);
        self.app.context.options.suspend(Switch::Animation);
        self.sized(50, 39)
    }

    pub fn labels(&self) -> Vec<String> {
        let buttons = self.app.buttons();
        assert!(buttons.len() <= MOST_BUTTONS);
        buttons.into_iter().map(|button| button.label).collect()
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.labels().iter().any(|its| its == label)
    }

    /// Turns the pages of buttons to find it.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        let is_called = |its: &str| its.eq_ignore_ascii_case(label);
        for _ in 0..4 {
            let buttons = self.app.buttons();
            if let Some(button) = buttons.iter().find(|button| is_called(&button.label)) {
                self.app.handle(button.input.clone());
                self.frame();
                return self;
            }
            let more = buttons.into_iter().find(|button| button.label == "More");
            more.into_iter().for_each(|more| self.app.handle(more.input));
        }
        panic!("no button {label:?} in {:?} under:\n{}", self.labels(), self.text());
    }

    pub fn tap_at(&mut self, at: Position) -> &mut Self {
        self.app.handle(Input::Tap(at));
        self.frame();
        self
    }

    #[track_caller]
    pub fn tap(&mut self, words: &str) -> &mut Self {
        let at = self.place_of(words);
        self.tap_at(at)
    }

    /// The cell of the map that its axes name so.
    #[track_caller]
    pub fn tap_cell(&mut self, x: u8, y: u8) -> &mut Self {
        let row = self.place_of(&format!("X{x}")).y;
        let column = self.place_of(&format!("Y{y}")).x;
        self.tap_at(Position::new(column + 1, row))
    }

    pub fn tap_twice(&mut self, at: Coord) -> &mut Self {
        self.tap_cell(at.x(), at.y()).is_whole().tap_cell(at.x(), at.y())
    }

    pub fn swipe(&mut self, way: Direction) -> &mut Self {
        self.app.handle(Input::Swipe(way));
        self.frame();
        self
    }

    /// No words end in the mark of a cut.
    #[track_caller]
    pub fn is_whole(&mut self) -> &mut Self {
        self.lacks("…")
    }

    /// Reads the officer's order from the entry line, and puts it away.
    #[track_caller]
    pub fn read_hint(&mut self) -> Order {
        let text = self.press("Hint").is_whole().text();
        let typed = text.lines().last().and_then(|row| row.split_once("> "));
        let Some(Ok(Line::Order(order))) = typed.map(|(_, order)| parse(order)) else {
            panic!("no hint in:\n{text}");
        };
        self.press("Back");
        order
    }

    /// With `PICTURES` set to a folder, leaves the screen there in colour, to be looked at with `cat`.
    pub fn picture(&mut self, name: &str) -> &mut Self {
        let Some(folder) = std::env::var_os("PICTURES") else { return self };
        self.text();
        let labels = self.labels().join(" | ");
        let surface = self.app.draw();
        let cell = |cell: &crate::screens::paint::Cell| {
            let (front, back) = (cell.front, cell.back);
            let colours = format!(
                "38;2;{};{};{};48;2;{};{};{}",
                front.0, front.1, front.2, back.0, back.1, back.2
            );
            format!(
                "\x1b[0;{};{colours}m{}",
                u8::from(cell.is_bold),
                surface.buffer.text_of(cell.symbol)
            )
        };
        let rows =
            surface.buffer.rows().map(|row| row.iter().map(cell).collect::<String>() + "\x1b[0m\n");
        let picture: String = rows.chain(surface.is_touch.then_some(labels)).collect();
        let file = format!("{name}-{}.ansi", surface.area().as_size());
        std::fs::write(std::path::Path::new(&folder).join(file), picture).unwrap();
        self
    }
}
