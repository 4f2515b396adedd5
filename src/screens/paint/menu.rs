//! A list to choose from, by arrows, Tab, the wheel, a click or two taps.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::Style;

use super::colours::{self, bold};
use super::{Surface, shortened, width_of};
use crate::screens::input::{Input, Key};

/// A row of a [`Menu`].
#[derive(Clone, Debug, Default)]
pub struct Item {
    pub label: String,
    /// Against the right edge.
    pub note: String,
    pub is_dim: bool,
}

impl Item {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn dim_if(self, is_dim: bool) -> Self {
        Self { is_dim, ..self }
    }
}

/// The selection and scrolling of a list, whose items are handed in at each frame.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub selected: usize,
    first_shown: usize,
    /// The item that one more tap would choose.
    tapped: Option<usize>,
    /// Where each item was last drawn.
    places: Vec<(usize, Rect)>,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    pub fn item_at(&self, position: Position) -> Option<usize> {
        self.places.iter().find(|(_, place)| place.contains(position)).map(|&(index, _)| index)
    }

    /// Moves the selection among `count` items; gives the one that was chosen, if any.
    pub fn handle(&mut self, input: &Input, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let at = self.selected.min(last);
        self.selected = match *input {
            Input::Key(Key::Enter) => return Some(at),
            Input::Key(Key::Up | Key::Left | Key::BackTab) => (at + last) % count,
            Input::Key(Key::Down | Key::Right | Key::Tab) => (at + 1) % count,
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => last,
            Input::Key(Key::PageUp) => at.saturating_sub(10),
            Input::Key(Key::PageDown) => (at + 10).min(last),
            Input::Scroll(notches) => at.saturating_add_signed(notches as isize).min(last),
            Input::Swipe(_) => return self.handle(&input.as_mouse(), count),
            Input::Tap(position) => {
                let item = self.item_at(position)?.min(last);
                self.selected = item;
                let is_second = self.tapped == Some(item) && item == at;
                self.tapped = Some(item).filter(|_| !is_second);
                return is_second.then_some(item);
            }
            Input::Hover(position) | Input::Click(position) => self.item_at(position)?.min(last),
            _ => at,
        };
        matches!(input, Input::Click(_)).then_some(self.selected)
    }

    /// One item to a row, scrolled to show the selected one.
    pub fn draw(&mut self, surface: &mut Surface, area: Rect, items: &[Item]) {
        self.draw_long(surface, area, items.len(), |index| items[index].clone());
    }

    /// The same, but a finger gets two rows to each item, if `area` has them.
    pub fn draw_roomy(&mut self, surface: &mut Surface, area: Rect, items: &[Item]) {
        if !surface.is_touch || 2 * items.len() > area.height.into() {
            return self.draw(surface, area, items);
        }
        self.selected = self.selected.min(items.len().saturating_sub(1));
        self.draw_in(surface, (0..items.len()).zip(area.rows().step_by(2)).collect(), items);
        self.places.iter_mut().for_each(|(_, place)| place.height = 2);
    }

    /// The same for `count` items, of which only those in sight are made.
    pub fn draw_long(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        count: usize,
        item: impl Fn(usize) -> Item,
    ) {
        let rows = usize::from(area.height).max(1);
        self.selected = self.selected.min(count.saturating_sub(1));
        self.first_shown =
            self.first_shown.clamp((self.selected + 1).saturating_sub(rows), self.selected);
        self.first_shown = self.first_shown.min(count.saturating_sub(rows));
        let places = (self.first_shown..count).zip(area.rows()).collect();
        self.draw_each(surface, places, item);
        let edge = i32::from(area.right());
        if self.first_shown > 0 {
            surface.put(edge - 1, area.top().into(), '▲', colours::GOLD);
        }
        if self.first_shown + rows < count {
            surface.put(edge - 1, i32::from(area.bottom()) - 1, '▼', colours::GOLD);
        }
    }

    /// Side by side, like buttons, on as many rows of `area` as they need.
    pub fn draw_across(&mut self, surface: &mut Surface, area: Rect, items: &[Item]) {
        let mut lines: Vec<Vec<u16>> = Vec::new();
        for width in items.iter().map(|item| width_of(&item.label) + 3) {
            let is_last_row = lines.len() >= area.height.into();
            match lines.last_mut() {
                Some(line) if is_last_row || line.iter().sum::<u16>() + width <= area.width => {
                    line.push(width)
                }
                _ => lines.push(vec![width]),
            }
        }
        let mut places = Vec::new();
        for (y, line) in (area.y..).zip(lines) {
            let mut x = super::centred(area, line.iter().sum(), 1).x;
            for width in line {
                places.push((places.len(), Rect::new(x, y, width, 1)));
                x += width;
            }
        }
        self.draw_in(surface, places, items);
    }

    pub fn draw_in(&mut self, surface: &mut Surface, places: Vec<(usize, Rect)>, items: &[Item]) {
        self.draw_each(surface, places, |index| items[index].clone());
    }

    fn draw_each(
        &mut self,
        surface: &mut Surface,
        places: Vec<(usize, Rect)>,
        item: impl Fn(usize) -> Item,
    ) {
        for &(index, place) in &places {
            let item = item(index);
            let is_selected = index == self.selected;
            let style: Style = match (is_selected, item.is_dim) {
                (true, false) => bold(colours::WHITE),
                (false, false) => colours::TEXT.into(),
                (_, true) => colours::DIM.into(),
            };
            if is_selected {
                surface.fill(place, colours::SELECTED);
                surface.text(place, "►", colours::GOLD);
            }
            let mut room = Rect { x: place.x + 2, width: place.width.saturating_sub(3), ..place };
            if !item.note.is_empty() {
                room = surface.text_right(room, &format!(" {}", item.note), colours::GOLD);
            }
            surface.text(room, &shortened(&item.label, room.width), style);
        }
        self.places = places;
    }
}
