//! The title screen: the welcome text, the ways to begin, and the unfinished games.

mod entries;

use entries::{ENTRIES, resume, save_label};
pub use entries::{open_academy, open_site};
use ratatui_core::layout::{Margin, Rect};

use super::backdrop;
use crate::content::{self, Request};
use crate::profile::{GameSetup, Save};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, colours, shortened, width_of};
use crate::session::Session;
use crate::text::clean_line;
use crate::words::WELCOME;

const ROWS: usize = 8;
const COLUMN: u16 = 17;
const LONGEST_LABEL: u16 = 22;
const WHERE_TO_BEGIN: &str = "New here? A New game gives tips, and the Campaign a full tutorial. \
    Academy teaches the Long Run's battles.";
/// The rows that it takes at the narrowest.
const ADVICE_ROWS: usize = 3;

/// The unfinished games have a column of their own.
const FIRST_SAVE: usize = 2 * ROWS;

/// The first screen.
pub struct Title {
    menu: Menu,
    saves: Vec<Save>,
    /// Whether no game has been finished yet.
    is_newcomer: bool,
    /// What the flags asked for, which a cancelled game must not change.
    setup: GameSetup,
    mission: Option<AskedFor>,
}

/// The mission that the flags asked for, which takes the place of the first entry.
struct AskedFor {
    name: String,
    summary: String,
    topic: &'static str,
}

impl AskedFor {
    fn of(request: &Request, context: &Context) -> Self {
        let Ok(content) = request.load(context.options.difficulty, context.home.storage()) else {
            let name = clean_line(content::short_name(&request.main));
            return Self { name, summary: String::new(), topic: "begin" };
        };
        let topic = match (&content.site, &content.chapters[0]) {
            (Some(_), _) => "sites",
            (_, first) if first.run.is_some() => "run",
            (_, first) if first.battle.is_some() => "battle",
            _ => "campaign",
        };
        Self { name: content.name, summary: content.summary, topic }
    }
}

impl Title {
    /// The game is let go of first, since the title lists its save and may open it again.
    pub fn after(session: Option<Session>, context: &mut Context) -> Navigation {
        session.into_iter().for_each(|mut session| drop(session.leave()));
        context.setup = GameSetup::default();
        Navigation::begin(Self::new(context))
    }

    /// At the start of the program, where Enter goes on with the latest game unless flags ask for another.
    pub fn first(context: &mut Context) -> Self {
        let mut title = Self::new(context);
        let GameSetup { request, seed, difficulty, .. } = &title.setup;
        let asks_for_new = request.is_some() || seed.is_some() || difficulty.is_some();
        if !asks_for_new && title.saves.first().is_some_and(|save| save.summary.is_ok()) {
            title.menu.selected = ENTRIES.len();
        }
        title
    }

    pub fn new(context: &mut Context) -> Self {
        let saves = Save::list(&context.home, ROWS - 1);
        let mission = context.setup.request.as_ref().map(|request| AskedFor::of(request, context));
        let is_newcomer = !context.home.storage().has(&context.home.scores())
            && !context.home.storage().has(&context.home.career());
        Self { menu: Menu::default(), saves, is_newcomer, setup: context.setup.clone(), mission }
    }
}

/// An item's place in the three columns, counted down each in turn.
fn slot_of(index: usize) -> usize {
    index.checked_sub(ENTRIES.len()).map_or(index, |save| FIRST_SAVE + save)
}

impl Screen for Title {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let welcome_rows = WELCOME.lines().count() as u16;
        let block = backdrop::draw(surface, 80, welcome_rows + ROWS as u16 + 4);
        let inside = surface
            .panel(block, "Welcome to Galactic Conquest", colours::BORDER)
            .inner(Margin::new(1, 0));
        surface.footnote(block, "arrows and Enter · ? explains");
        let mut rest = surface.prose(inside, WELCOME, colours::TEXT);
        if let Some(notice) = context.notices.first() {
            surface.clear(Rect { height: welcome_rows, ..inside });
            surface.prose(Rect { height: welcome_rows, ..inside }, notice, colours::RED);
        }
        rest.y += 1;
        let mut items: Vec<Item> = ENTRIES.iter().map(|entry| Item::new(entry.label)).collect();
        if let Some(AskedFor { name, .. }) = &self.mission {
            items[0] = Item::new(shortened(&format!("Play {name}"), LONGEST_LABEL));
        }
        let second = COLUMN.max(width_of(&items[0].label) + 4);
        let third = second + COLUMN;
        let saves = self.saves.iter().map(|save| {
            Item::new(shortened(&save_label(save), rest.width - third - 2))
                .dim_if(save.summary.is_err())
        });
        items.extend(saves);
        let place = |index: usize| match (slot_of(index) / ROWS, (slot_of(index) % ROWS) as u16) {
            (0, row) => Rect::new(rest.x, rest.y + row, second, 1),
            (1, row) => Rect::new(rest.x + second, rest.y + row, COLUMN, 1),
            (_, row) => Rect::new(rest.x + third, rest.y + row + 1, rest.width - third, 1),
        };
        let about = match (&self.mission, self.menu.selected) {
            (Some(mission), 0) => &mission.summary,
            (_, index) => {
                ENTRIES.get(index).map_or("Go on from where you left off.", |entry| entry.about)
            }
        };
        let foot = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        surface.text(foot, &shortened(about, foot.width), colours::GOLD);
        let side = Rect::new(rest.x + third + 2, rest.y, rest.width - third - 2, ROWS as u16);
        let mut advice = side;
        if !self.saves.is_empty() {
            surface.text(side, "Unfinished (c takes the latest)", colours::DIM);
            let taken = self.saves.len() as u16 + 2;
            advice = Rect { y: side.y + taken, height: side.height.saturating_sub(taken), ..side };
        }
        if (self.is_newcomer || self.saves.is_empty()) && usize::from(advice.height) >= ADVICE_ROWS
        {
            surface.prose(advice, WHERE_TO_BEGIN, colours::DIM);
        }
        self.menu.draw_in(
            surface,
            (0..items.len()).map(|index| (index, place(index))).collect(),
            &items,
        );
    }

    fn uncover(&mut self, context: &Context) {
        self.saves = Save::list(&context.home, ROWS - 1);
        self.menu.selected = self.menu.selected.min(ENTRIES.len() + self.saves.len() - 1);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(match (&self.mission, self.menu.selected) {
            (Some(mission), 0) => mission.topic,
            (_, index) => ENTRIES.get(index).map_or("saving", |entry| entry.topic),
        })
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let count = ENTRIES.len() + self.saves.len();
        let at = self.menu.selected;
        if !matches!(input, Input::Hover(_)) && !context.notices.is_empty() {
            context.notices.remove(0);
        }
        let chosen = match input.as_command() {
            Input::Key(Key::Char('q')) => return Navigation::Leave,
            Input::Key(Key::Char('c')) if !self.saves.is_empty() => Some(ENTRIES.len()),
            Input::Key(key @ (Key::Left | Key::Right)) => {
                let column =
                    (slot_of(at) / ROWS).checked_add_signed(if key == Key::Left { -1 } else { 1 });
                let beside = (0..count).filter(|&index| Some(slot_of(index) / ROWS) == column);
                let nearest = beside
                    .min_by_key(|&index| (slot_of(index) % ROWS).abs_diff(slot_of(at) % ROWS));
                self.menu.selected = nearest.unwrap_or(at);
                None
            }
            _ => self.menu.handle(&input, count),
        };
        let Some(index) = chosen else { return Navigation::Stay };
        context.setup = self.setup.clone();
        match ENTRIES.get(index) {
            Some(entry) => (entry.open)(context),
            None => {
                resume(&self.saves[index - ENTRIES.len()].path, context).unwrap_or_else(|problem| {
                    context.notices.insert(0, problem);
                    Navigation::Stay
                })
            }
        }
    }
}
