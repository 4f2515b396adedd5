//! The question that `q` asks on the bridge.

use ratatui_core::layout::Rect;

use crate::screens::app::{Context, Navigation};
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, centred, colours};

/// The answers to `q`: keep the game and leave or go to the title, stay, or end it for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Leave,
    Title,
    PlayOn,
    End,
}

const WAYS: [WayOut; 4] = [WayOut::Leave, WayOut::Title, WayOut::PlayOn, WayOut::End];

/// The box that asks how to quit.
pub struct Quitting {
    ways: &'static [WayOut],
    menu: Menu,
    /// Only a word's first letter selects, so that the e of "save" ends no game.
    is_mid_word: bool,
}

impl Quitting {
    /// A play-test has nothing to keep or to lose, so it goes back to the editor unasked.
    pub fn ask(slot: &mut Option<Self>, context: &Context) -> Navigation {
        if context.is_play_test {
            return Navigation::Leave;
        }
        // A page is left by the browser's own means.
        let ways = if context.is_touch { &WAYS[1..] } else { &WAYS };
        *slot = Some(Self { ways, menu: Menu::default(), is_mid_word: false });
        Navigation::Stay
    }

    pub fn handle(&mut self, input: &Input) -> Option<WayOut> {
        let is_letter = matches!(input, Input::Key(Key::Char(_)));
        let was_mid_word = std::mem::replace(&mut self.is_mid_word, is_letter);
        match input.as_command() {
            Input::Key(Key::Escape) => return Some(WayOut::PlayOn),
            // Only the way that cannot be taken back needs a second tap.
            Input::Tap(at) => match self.menu.item_at(at).map(|index| self.ways[index]) {
                Some(WayOut::End) | None => {}
                way => return way,
            },
            Input::Key(Key::Char(letter)) if !was_mid_word => {
                let way = match letter {
                    'e' | '4' => WayOut::End,
                    'p' | 'n' | 'r' | 'c' | '3' => WayOut::PlayOn,
                    't' | '2' => WayOut::Title,
                    _ => WayOut::Leave,
                };
                self.menu.selected = self.ways.iter().position(|&it| it == way).unwrap_or(0);
            }
            _ => {}
        }
        self.menu.handle(input, self.ways.len()).map(|index| self.ways[index])
    }

    pub fn draw(&mut self, surface: &mut Surface, over: Rect, is_saved: bool, is_lost: bool) {
        let rows = self.ways.len() as u16 * (1 + u16::from(surface.is_touch));
        let panel = centred(over, 43, rows + 4);
        let inside = surface.panel(panel, "Quit", colours::GOLD);
        surface.name_keys(panel, "Enter chooses · Esc plays on");
        let leave = if is_saved {
            "Leave the program; the game is saved"
        } else {
            "Leave (it cannot be saved)"
        };
        let end =
            if is_lost { "End the campaign, and be ranked" } else { "End this game for good" };
        let title = if is_saved {
            "To the title; the game is saved"
        } else {
            "To the title (it is not saved)"
        };
        let item = |&way: &WayOut| Item::new([leave, title, "Play on", end][way as usize]);
        let items: Vec<Item> = self.ways.iter().map(item).collect();
        self.menu.draw_roomy(surface, centred(inside, 39, rows), &items);
        surface.cursor = None;
    }
}
