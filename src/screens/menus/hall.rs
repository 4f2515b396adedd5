//! The hall of fame, with a way into each game's replay.

use crate::screens::buttons::Button;
use ratatui_core::layout::{Margin, Rect};

use super::{Replay, backdrop};
use crate::profile::{Hall, Score, Sorting, open_record};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::input::{Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, centred, width_of};

/// The row below the table has the whole of a longer seed.
const SEED_WIDTH: usize = 7;
const BRIEF_COLUMNS: &str = "  #  Result        Turns Score Hints";

fn brief_row(score: &Score, place: usize) -> String {
    let Score { outcome, turns, hints, .. } = score;
    let (place, points, sign) = (score.place(place), score.score, score.sign());
    format!("{place:>3}  {outcome:<14}{turns:>5} {points:>5} {hints:>5} {sign}")
}

pub struct HallScreen {
    /// Sorted when the order is changed, and not for each key.
    tables: Vec<Vec<Score>>,
    sorting: Sorting,
    table: usize,
    menu: Menu,
    problem: Option<String>,
}

impl HallScreen {
    pub fn new(context: &Context) -> Self {
        let hall = Hall::load(&context.home);
        let problem = hall.notice.clone();
        let tables = hall.into_tables();
        let table =
            tables.iter().position(|table| table[0].difficulty == context.options.difficulty);
        let table = table.unwrap_or(0);
        Self { tables, sorting: Sorting::Merit, table, menu: Menu::default(), problem }
    }
}

impl Screen for HallScreen {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let block = backdrop::draw(surface, 100, 16.max(surface.area().height / 2));
        let inside = surface.panel(block, "Hall of fame", colours::BORDER).inner(Margin::new(1, 0));
        let is_narrow = surface.is_narrow();
        let keys = match is_narrow {
            true => "Enter replays · ◄ ► tables · s sorts",
            false => "Enter replays · Left, Right: tables · s sorts · Esc goes back",
        };
        surface.name_keys(block, keys);
        let tables = &self.tables;
        let note_rows = if is_narrow { 4 } else { 2 };
        let notes = Rect { y: inside.bottom() - note_rows, height: note_rows, ..inside };
        if let Some(problem) = &self.problem {
            surface.prose(notes, problem, colours::RED);
        }
        let Some(table) = tables.get(self.table) else {
            if self.problem.is_some() {
                return;
            }
            let words = "No names yet. Finish a game, and yours is the first.";
            surface.prose(centred(inside, width_of(words), 2), words, colours::TEXT);
            return;
        };
        let order =
            if self.sorting == Sorting::Merit { "wins by fewest turns" } else { "by score" };
        let name = format!("◄ {} ►", table[0].table_name());
        let room = surface.text(inside, &name, bold(colours::GOLD));
        surface.text_right(
            if is_narrow { Rect { y: inside.y + 1, ..inside } } else { room },
            &format!("{order} · table {} of {}", self.table + 1, tables.len()),
            colours::DIM,
        );
        surface.text(
            Rect { x: inside.x + 2, y: inside.y + 2, width: inside.width - 2, ..inside },
            &if is_narrow { BRIEF_COLUMNS.into() } else { Score::columns(SEED_WIDTH) },
            colours::DIM,
        );
        if let Some(score) = table.get(self.menu.selected).filter(|_| self.problem.is_none()) {
            let Score { captain, ship, seed, date, .. } = score;
            let note = score.note().unwrap_or_default();
            let about = format!("{captain} of the {ship}, seed {seed}, {date}. {note}");
            surface.prose(notes, &about, colours::DIM);
        }
        let rows = Rect { y: inside.y + 3, height: inside.height - 3 - note_rows, ..inside };
        let item = |index: usize| match is_narrow {
            true => Item::new(brief_row(&table[index], index + 1)),
            false => Item::new(table[index].row(index + 1, SEED_WIDTH)),
        };
        self.menu.draw_long(surface, rows, table.len(), item);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("score")
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let keys = [
            ("Last table", Key::Left),
            ("Next table", Key::Right),
            ("Sort", Key::Char('s')),
            ("Replay", Key::Enter),
        ];
        let keys = keys.map(|(label, key)| Button::key(label, key));
        [Button::back()].into_iter().chain(keys).chain([Button::help()]).collect()
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let tables = &self.tables;
        let count = tables.len().max(1);
        let table = tables.get(self.table).map_or(&[][..], Vec::as_slice);
        match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q')) => return Navigation::Close,
            Input::Key(Key::Enter) if table.is_empty() => return Navigation::Close,
            Input::Key(Key::Right | Key::Tab) => {
                (self.table, self.menu) = ((self.table + 1) % count, Menu::default())
            }
            Input::Key(Key::Left | Key::BackTab) => {
                (self.table, self.menu) = ((self.table + count - 1) % count, Menu::default());
            }
            Input::Key(Key::Char('s')) => {
                self.sorting =
                    if self.sorting == Sorting::Merit { Sorting::Score } else { Sorting::Merit };
                self.tables.iter_mut().for_each(|table| self.sorting.apply(table));
            }
            _ => match self
                .menu
                .handle(&input, table.len())
                .map(|index| open_record(context.home.storage(), &table[index].replay))
            {
                Some(Ok(opened)) => {
                    return Navigation::open(Replay::new(opened.voyage, "Replay", context));
                }
                Some(Err(problem)) => self.problem = Some(format!("There is no replay. {problem}")),
                None => {}
            },
        }
        Navigation::Stay
    }
}
