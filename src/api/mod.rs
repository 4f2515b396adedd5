//! The library's public face: an opaque game, its orders and its view, for bots and benchmarks.

mod battle;
mod error;
mod fields;
mod order;
mod stage;
mod view;

use crate::today::Puzzles;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub use battle::{Attack, Battle, Forecast, Ward, Weapon};
use error::refused;
pub use error::{Error, ErrorKind};
pub use fields::{Event, Fields, Goal};
pub use order::Order;
pub use stage::{Choice, Encounter, Site, Stage};
pub use view::{Object, Quadrant, View};

use crate::content::run::Commission;
use crate::content::{Content, Mode, Problem, Request};
use crate::host::Storage;
use crate::model::{self, Difficulty, Seed};
use crate::profile::{open_record, request_at};
use crate::record::{Header, Record, Voyage};
use crate::{bot, json, words};

/// Room for what nearly any order leads to.
const USUAL_EVENTS: usize = 16;

#[cfg(feature = "native")]
fn storage() -> impl Storage {
    crate::native::Disk
}

/// Without the machine there are no files, and only what is built in can be loaded.
#[cfg(not(feature = "native"))]
fn storage() -> impl Storage {
    crate::host::Memory::default()
}

/// The rule tables of a scenario or campaign on one difficulty. Load once, and start many games.
#[derive(Clone, Debug)]
pub struct Mission(Arc<Content>);

impl Mission {
    /// The classic game.
    pub fn classic(difficulty: Difficulty) -> Result<Self, Error> {
        Self::load(Request::classic(), difficulty)
    }

    /// A built-in scenario by its name, or else a scenario file.
    pub fn scenario(name_or_file: impl AsRef<Path>, difficulty: Difficulty) -> Result<Self, Error> {
        Self::find(Mode::Scenario, name_or_file.as_ref(), difficulty)
    }

    /// A built-in campaign by its name, or else a campaign file.
    pub fn campaign(name_or_file: impl AsRef<Path>, difficulty: Difficulty) -> Result<Self, Error> {
        Self::find(Mode::Campaign, name_or_file.as_ref(), difficulty)
    }

    /// The Long Run, with a class by its id (or else the first) and so many hardships.
    pub fn run(class: Option<&str>, rank: usize, difficulty: Difficulty) -> Result<Self, Error> {
        let commission = Commission { class: class.map(str::to_owned), rank, is_daily: false };
        Self::load(Request::long_run(commission), difficulty)
    }

    /// The five daily puzzles of a date such as `2026-12-30`, as a campaign.
    pub fn today(date: &str) -> Result<Self, Error> {
        let day = date.parse().map_err(|cause: String| Error::of_file(&[Problem::new(cause)]))?;
        let content = Puzzles { day, board: None }.load();
        Ok(Self(Arc::new(content.map_err(|problems| Error::of_file(&problems))?)))
    }

    /// One site by itself, from a file of sites, at a level counted from 1.
    pub fn site(file: impl AsRef<Path>, level: usize) -> Result<Self, Error> {
        Self::load(Request::file(Mode::Site(level), file.as_ref()), Difficulty::default())
    }

    fn find(mode: Mode, name: &Path, difficulty: Difficulty) -> Result<Self, Error> {
        let built_in = Request::built_in(mode, &name.to_string_lossy());
        let request =
            built_in.map_or_else(|| request_at(&storage(), mode, name), Ok).map_err(|cause| {
                Error::of_file(&[Problem::new(cause).in_file(&name.to_string_lossy())])
            })?;
        Self::load(request, difficulty)
    }

    fn load(request: Request, difficulty: Difficulty) -> Result<Self, Error> {
        let content =
            request.load(difficulty, &storage()).map_err(|problems| Error::of_file(&problems))?;
        Ok(Self(Arc::new(content)))
    }
}

/// What an order would cost, and risk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quote {
    /// The energy that it takes.
    pub energy: i32,
    /// The turns that it takes.
    pub turns: i32,
    /// A shot's chance to kill, in percent, if the target can be read.
    pub kill_chance: Option<f64>,
    /// The most damage that enemies can do in reply, if that is known.
    pub worst_reply: Option<i32>,
    /// Whether the ship will be docked afterwards.
    pub docks: bool,
    /// The energy it would then take to dock at the nearest known station.
    pub way_home: Option<i32>,
    /// In a battle, what the round would come to were `end` to follow.
    pub forecast: Option<Forecast>,
}

/// The first officer's advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub order: Order,
    /// One sentence that says why.
    pub why: String,
}

/// One game. The same mission, seed and orders always give the same game.
///
/// ```
/// use galactic_conquest::{Difficulty, Game, Mission, Order};
///
/// let mut game = Game::new(&Mission::classic(Difficulty::Easy)?, 42);
/// game.give(&"s 300".parse()?)?;
/// assert_eq!((game.view().energy(), game.view().shields()), (4700, 300));
/// assert!(game.give(&Order::nuke()).is_err(), "no enemy is near at the start");
/// # Ok::<(), galactic_conquest::Error>(())
/// ```
pub struct Game {
    voyage: Voyage,
    /// Of the last order that was accepted.
    events: Vec<model::Event>,
    /// Room for those of the next, which must not replace them if it is refused.
    next_events: Vec<model::Event>,
}

impl Game {
    /// A new game, from a number or from any text.
    pub fn new(mission: &Mission, seed: impl Into<Seed>) -> Self {
        Self::of(Voyage::begin(Header::new(seed.into()), mission.0.clone()))
    }

    fn of(voyage: Voyage) -> Self {
        let [events, next_events] = [(); 2].map(|()| Vec::with_capacity(USUAL_EVENTS));
        Self { voyage, events, next_events }
    }

    /// The game in a record's file, as it stands after its last whole order. The file is only read.
    pub fn load(file: impl AsRef<Path>) -> Result<Self, Error> {
        let opened =
            open_record(&storage(), file.as_ref()).map_err(|problem| Error::of_file(&[problem]))?;
        Ok(Self::of(opened.voyage))
    }

    /// The same, from the text that [`Self::record`] gives.
    pub fn from_record(text: &str) -> Result<Self, Error> {
        let opened = Record::read(text).and_then(Record::play);
        let voyage = opened.map_err(|problem| Error::of_file(&[problem]))?.voyage;
        Ok(Self::of(voyage))
    }

    /// The seed that it began from.
    pub fn seed(&self) -> &Seed {
        &self.voyage.header.seed
    }

    /// What the captain knows.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View(self.voyage.view())
    }

    /// Prices an order without giving it. An order that can be quoted will be accepted.
    pub fn quote(&self, order: &Order) -> Result<Quote, Error> {
        let quote = self.voyage.view().quote(&order.0).map_err(refused)?;
        Ok(Quote {
            energy: quote.energy.0,
            turns: quote.turns,
            kill_chance: quote.kill_percent(),
            worst_reply: quote.reply.known().map(|damage| damage.0),
            docks: quote.docks,
            forecast: quote.forecast.map(Forecast::of),
            way_home: quote.way_home.map(|cost| cost.0),
        })
    }

    /// Every order that would be accepted now. One amount stands for a range.
    pub fn orders(&self) -> Vec<Order> {
        words::accepted_orders(self.voyage.view()).into_iter().map(Order).collect()
    }

    /// Carries out an order, or refuses it and changes nothing.
    pub fn give(&mut self, order: &Order) -> Result<(), Error> {
        self.next_events.clear();
        self.voyage.give(&order.0, &mut self.next_events).map_err(refused)?;
        std::mem::swap(&mut self.events, &mut self.next_events);
        Ok(())
    }

    /// What the last accepted order led to, as sentences.
    pub fn messages(&self) -> Vec<String> {
        let messages = words::narrate(self.voyage.view(), &self.events);
        messages.into_iter().map(|message| message.text).collect()
    }

    /// What the last accepted order led to, as the events of the JSON protocol.
    pub fn events(&self) -> Vec<Event> {
        let view = self.voyage.view();
        self.events.iter().filter_map(|event| Event::of(json::event_json(view, event)?)).collect()
    }

    /// What the first officer would do; `None` once the game is over.
    pub fn hint(&self) -> Option<Hint> {
        bot::advise(self.voyage.view())
            .map(|advice| Hint { order: Order(advice.order), why: advice.why })
    }

    /// The game so far as a record, which `replay` and `--load` open.
    pub fn record(&self) -> String {
        self.voyage.transcript()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = &self.voyage.header.seed;
        let turn = self.view().turn();
        out.debug_struct("Game").field("seed", seed).field("turn", &turn).finish_non_exhaustive()
    }
}
