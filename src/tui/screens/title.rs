//! The title screen: the welcome text, the ways to begin, and the unfinished games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::layout::{Margin, Rect};

use super::hall::HallScreen;
use super::help::Help;
use super::options::OptionsScreen;
use super::picker::{Offered, Picker};
use super::{Bridge, Replay, Setup, backdrop};
use crate::bot;
use crate::content::{self, BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Problem, Request};
use crate::record::{Header, Voyage};
use crate::session::Session;
use crate::store::{Disk, GameSetup, Save, daily_seed, read_file};
use crate::text::clean_line;
use crate::tui::app::{Context, Navigation, Screen};
use crate::tui::input::{Input, Key};
use crate::tui::paint::colours;
use crate::tui::paint::{Item, Menu, Surface};
use crate::words::WELCOME;

const ROWS: usize = 5;
const MOST_LISTED: usize = 100;

/// Where a choice on the title screen leads.
type Opener = fn(&mut Context) -> Navigation;

const CHOICES: [(&str, Opener); 2 * ROWS] = [
    ("New game", Setup::open),
    ("Campaign", |context| play(Request::built_in(Mode::Campaign, BUILT_IN_CAMPAIGNS[0]), context)),
    ("Scenarios", list_scenarios),
    ("Daily galaxy", |context| {
        context.setup.seed = Some(daily_seed());
        play(None, context)
    }),
    ("Saved games", list_saves),
    ("Watch a game", watch_the_officer),
    ("Hall of fame", |context| Navigation::open(HallScreen::new(context))),
    ("Options", |context| Navigation::open(OptionsScreen::new(context))),
    ("Help", |_| Navigation::open(Help::at(""))),
    ("Quit", |_| Navigation::Leave),
];

/// The first screen.
pub struct Title {
    menu: Menu,
    saves: Vec<Save>,
    /// What the flags asked for, which a cancelled choice must not change.
    setup: GameSetup,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        let saves = Save::list(&context.home, ROWS - 1);
        Self { menu: Menu::default(), saves, setup: context.setup.clone() }
    }
}

fn play(request: Option<Request>, context: &mut Context) -> Navigation {
    context.setup.request = request;
    Setup::open(context)
}

fn save_label(save: &Save) -> String {
    save.summary.clone().unwrap_or_else(|_| format!("Damaged: {}", save.name()))
}

fn resume(path: &Path, context: &mut Context) -> Result<Navigation, String> {
    let session =
        Session::resume(path, &mut context.storage).map_err(|problem| problem.to_string())?;
    Ok(Bridge::open(session, context))
}

fn list_saves(context: &mut Context) -> Navigation {
    let offer = |save: Save| Offered {
        item: Item::new(save_label(&save)).dim_if(save.summary.is_err()),
        about: save
            .summary
            .as_ref()
            .map_or_else(Problem::to_string, |_| clean_line(&save.path.display().to_string())),
        choose: Box::new(move |context| resume(&save.path, context)),
    };
    let saves = Save::list(&context.home, MOST_LISTED).into_iter().map(offer).collect();
    Navigation::open(Picker::new(
        "Saved games",
        saves,
        "Every game saves itself as you play, and waits here until it is over.".into(),
    ))
}

fn list_scenarios(context: &mut Context) -> Navigation {
    let built_in =
        BUILT_IN_SCENARIOS.iter().filter_map(|name| Request::built_in(Mode::Scenario, name));
    let own = |path: PathBuf| {
        let text = read_file(&path, content::LARGEST_TOML).unwrap_or_default();
        Request::file(content::declared_mode(&text).unwrap_or(Mode::Scenario), &path)
    };
    let files = context.home.scenario_files().into_iter().take(MOST_LISTED).map(own);
    let offer = |request: Request| {
        let (item, about) = match request.load(context.options.difficulty, &Disk) {
            Ok(content) => (Item::new(content.name), content.summary),
            Err(problems) => (
                Item::new(clean_line(&request.main)).noted("broken").dim_if(true),
                Problem::summary(&problems),
            ),
        };
        let is_broken = item.is_dim;
        let problem = about.clone();
        let choose = move |context: &mut Context| match is_broken {
            true => Err(problem.clone()),
            false => Ok(play(Some(request.clone()), context)),
        };
        Offered { item, about, choose: Box::new(choose) }
    };
    let offers = built_in.chain(files).map(offer).collect();
    let folder = clean_line(&context.home.scenarios().display().to_string());
    Navigation::open(Picker::new("Scenarios", offers, format!("Your own go in {folder}")))
}

fn watch_the_officer(context: &mut Context) -> Navigation {
    let Ok(content) = Request::classic().load(context.options.difficulty, &Disk) else {
        return Navigation::Stay;
    };
    let header =
        Header { captain: "Imre Vosk".into(), ..Header::new(GameSetup::default().take_seed()) };
    let mut voyage = Voyage::begin(header, Arc::new(content));
    while let Some(advice) = bot::advise(voyage.view()) {
        if voyage.give(&advice.order, &mut Vec::new()).is_err() {
            break;
        }
    }
    Navigation::open(Replay::new(voyage, "The first officer plays", context).with_reasons())
}

impl Screen for Title {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let welcome_rows = WELCOME.lines().count() as u16;
        let block = backdrop::draw(surface, 80, welcome_rows + ROWS as u16 + 3);
        let inside = surface
            .panel(block, "Welcome to Galactic Conquest", colours::BORDER)
            .inner(Margin::new(1, 0));
        surface.footnote(block, "arrows and Enter");
        let mut rest = surface.prose(inside, WELCOME, colours::TEXT);
        if let Some(notice) = context.notices.first() {
            surface.clear(Rect { height: welcome_rows, ..inside });
            surface.prose(Rect { height: welcome_rows, ..inside }, notice, colours::RED);
        }
        rest.y += 1;
        let mut items: Vec<Item> = CHOICES.iter().map(|(label, _)| Item::new(*label)).collect();
        if let Some(request) = &self.setup.request {
            items[0] =
                Item::new(format!("Play {}", clean_line(content::short_name(&request.main))));
        }
        let saves =
            self.saves.iter().map(|save| Item::new(save_label(save)).dim_if(save.summary.is_err()));
        items.extend(saves);
        let place = |index: usize| match (index / ROWS, (index % ROWS) as u16) {
            (column @ 0..2, row) => Rect::new(rest.x + 17 * column as u16, rest.y + row, 17, 1),
            (_, row) => Rect::new(rest.x + 34, rest.y + row + 1, rest.width - 34, 1),
        };
        if !self.saves.is_empty() {
            surface.text(
                Rect { x: rest.x + 36, width: 40, ..rest },
                "Unfinished (c takes the latest)",
                colours::DIM,
            );
        }
        self.menu.draw_in(
            surface,
            (0..items.len()).map(|index| (index, place(index))).collect(),
            &items,
        );
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let count = CHOICES.len() + self.saves.len();
        let at = self.menu.selected;
        if !matches!(input, Input::Hover(_)) && !context.notices.is_empty() {
            context.notices.remove(0);
        }
        let chosen = match input.as_command() {
            Input::Key(Key::Char('q')) => return Navigation::Leave,
            Input::Key(Key::Char('h' | '?')) => return Navigation::open(Help::at("")),
            Input::Key(Key::Char('c')) if !self.saves.is_empty() => Some(CHOICES.len()),
            Input::Key(key @ (Key::Left | Key::Right)) => {
                let to =
                    if key == Key::Left { at.checked_sub(ROWS).unwrap_or(at) } else { at + ROWS };
                self.menu.selected =
                    if to / ROWS > (count - 1) / ROWS { at } else { to.min(count - 1) };
                None
            }
            _ => self.menu.handle(&input, count),
        };
        let Some(index) = chosen else { return Navigation::Stay };
        context.setup = self.setup.clone();
        match CHOICES.get(index) {
            Some((_, open)) => open(context),
            None => {
                resume(&self.saves[index - CHOICES.len()].path, context).unwrap_or_else(|problem| {
                    context.notices.insert(0, problem);
                    Navigation::Stay
                })
            }
        }
    }
}
