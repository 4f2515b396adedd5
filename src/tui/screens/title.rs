//! The title screen: the welcome text, the ways to begin, and the unfinished games.

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::{Margin, Rect};

use super::hall::HallScreen;
use super::options::OptionsScreen;
use super::picker::{Offered, Picker};
use super::{Replay, Setup, backdrop, help};
use crate::bot;
use crate::content::{self, BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Problem, Request};
use crate::record::{Header, Voyage};
use crate::session::Session;
use crate::store::{Disk, GameSetup, Save, daily_seed, playable_in};
use crate::text::clean_line;
use crate::tui::app::{Context, Navigation, Screen};
use crate::tui::bridge::Bridge;
use crate::tui::input::{Input, Key};
use crate::tui::paint::{Item, Menu, Surface, colours, shortened, width_of};
use crate::tui::tactical::hangar::Hangar;
use crate::words::WELCOME;

const ROWS: usize = 8;
const COLUMN: u16 = 17;
const LONGEST_LABEL: u16 = 22;
const MOST_LISTED: usize = 100;
const WHERE_TO_BEGIN: &str = "New here? A New game gives tips, and the Campaign a full tutorial. \
    Academy teaches the Long Run's battles.";
/// The rows that it takes at the narrowest.
const ADVICE_ROWS: usize = 3;

/// Where a choice on the title screen leads.
type Opener = fn(&mut Context) -> Navigation;

/// A choice's label, a line on what it is and how long it takes, its topic in the help, and
/// where it leads.
type Choice = (&'static str, &'static str, &'static str, Opener);

/// Column by column.
const CHOICES: &[Choice] = &[
    (
        "New game",
        "The classic hunt for a fleet, against energy and days. 15 minutes.",
        "commands",
        begin,
    ),
    (
        "The Long Run",
        "Battles, a ship that grows, a flagship. Different every time. 40 minutes.",
        "run",
        |context| Hangar::open(Request::long_run(Default::default()), context),
    ),
    (
        "Academy",
        "Learn battles in rounds, in lessons of a minute or two. Begin here for the run.",
        "academy",
        open_academy,
    ),
    (
        "Skirmish",
        "One battle in rounds, where every enemy shows what it will hit. 3 minutes.",
        "skirmish",
        |context| {
            keep_names(context);
            play(Request::built_in(Mode::Scenario, "skirmish"), context)
        },
    ),
    (
        "Campaign",
        "A story in six chapters by the classic rules, with a tutorial. An evening.",
        "campaign",
        list_campaigns,
    ),
    (
        "Scenarios",
        "Classic games with a twist, and any of your own. 15 minutes each.",
        "campaign",
        list_scenarios,
    ),
    (
        "Daily galaxy",
        "Today's classic game, the same for everyone. 15 minutes.",
        "commands",
        |context| {
            context.setup.seed = Some(daily_seed());
            play(None, context)
        },
    ),
    (
        "Derelicts",
        "Board a dark wreck, and see it through your helmet. 5 minutes each.",
        "derelicts",
        list_derelicts,
    ),
    (
        "Watch a game",
        "The first officer plays a classic game, and says why. 2 minutes.",
        "replay",
        watch_the_officer,
    ),
    (
        "Saved games",
        "Every game saves itself, and waits here until it is over.",
        "saving",
        list_saves,
    ),
    (
        "Editor",
        "Make your own sites, battles, galaxies and campaigns.",
        "editor",
        crate::tui::editor::offer,
    ),
    ("Hall of fame", "The best games of each kind, with their replays.", "score", |context| {
        Navigation::open(HallScreen::new(context))
    }),
    ("Options", "Sound, animation, the mouse and colours.", "o", |context| {
        Navigation::open(OptionsScreen::new(context))
    }),
    ("Help", "Where to begin, and every order and key.", "begin", |_| help::about("begin")),
    ("Quit", "Nothing is lost by leaving.", "saving", |_| Navigation::Leave),
];
/// The unfinished games have a column of their own.
const FIRST_SAVE: usize = 2 * ROWS;

/// The first screen.
pub struct Title {
    menu: Menu,
    saves: Vec<Save>,
    /// Whether no game has been finished yet.
    is_newcomer: bool,
    /// What the flags asked for, which a cancelled choice must not change.
    setup: GameSetup,
    mission: Option<AskedFor>,
}

/// The mission that the flags asked for, which takes the place of the first choice.
struct AskedFor {
    name: String,
    summary: String,
    topic: &'static str,
}

impl AskedFor {
    fn of(request: &Request, context: &Context) -> Self {
        let Ok(content) = request.load(context.options.difficulty, &Disk) else {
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
        if context.is_play_test {
            return Navigation::Leave;
        }
        context.setup = GameSetup::default();
        Navigation::begin(Self::new(context))
    }

    pub fn new(context: &mut Context) -> Self {
        let saves = Save::list(&context.home, ROWS - 1);
        let mission = context.setup.request.as_ref().map(|request| AskedFor::of(request, context));
        let is_newcomer = !context.home.scores().exists() && !context.home.career().exists();
        Self { menu: Menu::default(), saves, is_newcomer, setup: context.setup.clone(), mission }
    }
}

fn play(request: Option<Request>, context: &mut Context) -> Navigation {
    context.setup.request = request;
    Setup::open(context)
}

/// The classic game, or what the flags asked for.
fn begin(context: &mut Context) -> Navigation {
    match context.setup.request.clone() {
        Some(request) => Hangar::open(request, context),
        None => Setup::open(context),
    }
}

/// A game of a few minutes does not ask who plays.
fn keep_names(context: &mut Context) {
    context.setup.captain.get_or_insert_with(|| context.options.captain.clone());
    context.setup.ship.get_or_insert_with(|| context.options.ship.clone());
}

/// At the lesson that was reached, if there is one. Its lessons are the same on every difficulty.
pub fn open_academy(context: &mut Context) -> Navigation {
    let request = Request::built_in(Mode::Campaign, "academy");
    let main = request.as_ref().map(|request| request.main.clone());
    let begun = Save::list(&context.home, MOST_LISTED).into_iter().find(|save| save.main == main);
    if let Some(Ok(navigation)) = begun.map(|save| resume(&save.path, context)) {
        return navigation;
    }
    keep_names(context);
    context.setup.difficulty = Some(crate::model::Difficulty::Normal);
    play(request, context)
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
        "saving",
        saves,
        "Every game saves itself as you play, and waits here until it is over.".into(),
    ))
}

fn list_derelicts(context: &mut Context) -> Navigation {
    let offer = |&(name, about): &(&str, &str)| {
        let request = Request::derelict(name)?;
        let item = Item::new(request.load(context.options.difficulty, &Disk).ok()?.name);
        let choose = move |context: &mut Context| Ok(play(Some(request.clone()), context));
        Some(Offered { item, about: about.into(), choose: Box::new(choose) })
    };
    let offers = content::DERELICTS.iter().filter_map(offer).collect();
    Navigation::open(Picker::new(
        "Derelicts",
        "derelicts",
        offers,
        "The easiest comes first.".into(),
    ))
}

fn list_scenarios(context: &mut Context) -> Navigation {
    let built_in =
        BUILT_IN_SCENARIOS.iter().filter_map(|name| Request::built_in(Mode::Scenario, name));
    let own = playable_in(&context.home.scenarios()).into_iter();
    list("Scenarios", built_in.chain(own.filter(|it| it.mode == Mode::Scenario)), context)
}

/// With none of the player's own to choose among, the built-in one begins.
fn list_campaigns(context: &mut Context) -> Navigation {
    let built_in = Request::built_in(Mode::Campaign, BUILT_IN_CAMPAIGNS[0]);
    let mut own = playable_in(&context.home.scenarios());
    own.retain(|request| request.mode == Mode::Campaign);
    match own.is_empty() {
        true => play(built_in, context),
        false => list("Campaigns", built_in.into_iter().chain(own), context),
    }
}

fn list(
    title: &'static str,
    requests: impl Iterator<Item = Request>,
    context: &Context,
) -> Navigation {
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
            false => Ok(Hangar::open(request.clone(), context)),
        };
        Offered { item, about, choose: Box::new(choose) }
    };
    let offers = requests.map(offer).collect();
    let folder = clean_line(&context.home.scenarios().display().to_string());
    Navigation::open(Picker::new(title, "campaign", offers, format!("Your own go in {folder}")))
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

/// An item's place in the three columns, counted down each in turn.
fn slot_of(index: usize) -> usize {
    index.checked_sub(CHOICES.len()).map_or(index, |save| FIRST_SAVE + save)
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
        let mut items: Vec<Item> = CHOICES.iter().map(|(label, ..)| Item::new(*label)).collect();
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
                CHOICES.get(index).map_or("Go on from where you left off.", |(_, about, ..)| about)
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

    fn help_topic(&self) -> Option<&'static str> {
        Some(match (&self.mission, self.menu.selected) {
            (Some(mission), 0) => mission.topic,
            (_, index) => CHOICES.get(index).map_or("saving", |&(_, _, topic, _)| topic),
        })
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let count = CHOICES.len() + self.saves.len();
        let at = self.menu.selected;
        if !matches!(input, Input::Hover(_)) && !context.notices.is_empty() {
            context.notices.remove(0);
        }
        let chosen = match input.as_command() {
            Input::Key(Key::Char('q')) => return Navigation::Leave,
            Input::Key(Key::Char('c')) if !self.saves.is_empty() => Some(CHOICES.len()),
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
        match CHOICES.get(index) {
            Some((.., open)) => open(context),
            None => {
                resume(&self.saves[index - CHOICES.len()].path, context).unwrap_or_else(|problem| {
                    context.notices.insert(0, problem);
                    Navigation::Stay
                })
            }
        }
    }
}
