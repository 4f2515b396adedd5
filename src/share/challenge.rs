//! A finished game as a code: its set-up, a name and the orders. It states no result, which is
//! learnt by playing the orders again. Of a player's own set battle it also holds the board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::{Fault, seal, unseal};
use super::packing::{pack, unpack};
use super::parcel::Parcel;
use super::{Card, Showing};
use crate::content::run::Commission;
use crate::content::{Content, Mode, Request};
use crate::model::{Difficulty, Order, Seed};
use crate::record::{DEFAULT_CAPTAIN, Header, Voyage, name_from};
use crate::rules::Revision;
use crate::text::clean_line;

/// Of a longer game, a code has only the set-up.
const MOST_ORDERS: usize = 10_000;
const LONGEST_BEGINNING: usize = 200;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Which game it was. The keys are short because every letter of them is sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    #[serde(rename = "v")]
    revision: u32,
    /// The low half of the tables' fingerprint.
    #[serde(rename = "t")]
    tables: u32,
    #[serde(rename = "m")]
    main: String,
    #[serde(rename = "c", skip_serializing_if = "is_default")]
    is_campaign: bool,
    #[serde(rename = "l", skip_serializing_if = "is_default")]
    level: Option<usize>,
    /// Empty for a game that is the same on any.
    #[serde(rename = "s", skip_serializing_if = "is_default")]
    seed: String,
    #[serde(rename = "d", skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
    #[serde(rename = "k", skip_serializing_if = "is_default")]
    class: Option<String>,
    #[serde(rename = "r", skip_serializing_if = "is_default")]
    rank: usize,
    #[serde(rename = "y", skip_serializing_if = "is_default")]
    is_daily: bool,
    #[serde(rename = "p", skip_serializing_if = "is_default")]
    skipped: usize,
}

impl Terms {
    pub fn of(header: &Header, content: &Content) -> Self {
        Self {
            revision: header.revision.number(),
            tables: content.fingerprint() as u32,
            main: content.main.clone(),
            is_campaign: content.mode == Mode::Campaign,
            level: if let Mode::Site(level) = content.mode { Some(level) } else { None },
            seed: if content.has_seed() { header.seed.to_string() } else { String::new() },
            difficulty: content.difficulty,
            class: content.commission.class.clone(),
            rank: content.commission.rank,
            is_daily: content.commission.is_daily,
            skipped: content.skipped,
        }
    }

    pub fn seed(&self) -> Seed {
        Seed::from(self.seed.as_str())
    }

    /// With no folder: where the file is, if it is not built in, is for the player's side to find.
    pub fn request(&self) -> Request {
        let whole = if self.is_campaign { Mode::Campaign } else { Mode::Scenario };
        let Self { rank, is_daily, skipped, .. } = *self;
        Request {
            mode: self.level.map_or(whole, Mode::Site),
            main: self.main.clone(),
            commission: Commission { class: self.class.clone(), rank, is_daily },
            skipped,
            ..Request::classic()
        }
    }

    /// Whether a new game of this content would be the same game.
    pub fn are_met_by(&self, content: &Content) -> bool {
        self.revision == Revision::LATEST.number() && self.tables == content.fingerprint() as u32
    }
}

/// What a code holds.
#[derive(Serialize, Deserialize)]
struct Sealed {
    #[serde(flatten)]
    terms: Terms,
    #[serde(rename = "n")]
    captain: String,
    #[serde(rename = "u", default, skip_serializing_if = "is_default")]
    is_branch: bool,
    #[serde(rename = "o")]
    orders: (Vec<String>, String),
    #[serde(rename = "f", default, skip_serializing_if = "Parcel::is_empty")]
    parcel: Parcel,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub terms: Terms,
    pub captain: String,
    is_branch: bool,
    /// None of a game that was too long to send, or of a puzzle that its author sends.
    orders: Vec<Order>,
    parcel: Parcel,
}

/// The game that a challenge is to beat, played again.
#[derive(Clone)]
pub struct Rival {
    pub voyage: Arc<Voyage>,
    pub card: Card,
}

impl Rival {
    pub fn captain(&self) -> &str {
        &self.voyage.header.captain
    }

    pub fn showing(&self) -> &Showing {
        &self.card.showing
    }
}

impl Challenge {
    pub fn of(voyage: &Voyage, captain: &str) -> Self {
        let content = voyage.view().content;
        let (parcel, sent) = Parcel::of(content).ok().unzip();
        Self {
            terms: Terms::of(&voyage.header, sent.as_ref().unwrap_or(content)),
            captain: captain.into(),
            is_branch: voyage.header.is_branch,
            orders: essential_orders(voyage),
            parcel: parcel.unwrap_or_default(),
        }
    }

    /// A set battle that nobody has played yet. The error is a cause.
    pub fn of_puzzle(content: &Content, author: &str) -> Result<Self, String> {
        let (parcel, sent) = Parcel::of(content)?;
        let terms = Terms::of(&Header::new(Seed::from("")), &sent);
        Ok(Self { terms, captain: author.into(), is_branch: false, orders: Vec::new(), parcel })
    }

    /// The battle that it carries, if it carries one. The error is a cause.
    pub fn carried(&self) -> Option<Result<Content, String>> {
        let Terms { main, difficulty, .. } = &self.terms;
        self.carries_its_battle().then(|| self.parcel.load(main, *difficulty))
    }

    pub fn code(&self) -> String {
        let with = |orders: &[Order]| {
            let Self { terms, captain, is_branch, parcel, .. } = self.clone();
            let orders = pack(orders).filter(|_| orders.len() <= MOST_ORDERS)?;
            seal(&serde_json::to_vec(&Sealed { terms, captain, is_branch, orders, parcel }).ok()?)
        };
        with(&self.orders).or_else(|| with(&[])).unwrap_or_default()
    }

    /// From a code, or a message or a link that holds one. The error is a cause.
    pub fn read(text: &str) -> Result<Self, String> {
        let bytes = unseal(text).map_err(|fault| fault.to_string())?;
        let altered = || Fault::Altered.to_string();
        let Sealed { terms, captain, is_branch, orders: (beginnings, packed), parcel } =
            serde_json::from_slice(&bytes).map_err(|_| altered())?;
        if packed.chars().count() > 3 * MOST_ORDERS
            || beginnings.iter().any(|it| it.len() > LONGEST_BEGINNING)
        {
            return Err(Fault::Oversized.to_string());
        }
        let orders = unpack(&beginnings, &packed).filter(|orders| orders.len() <= MOST_ORDERS);
        let captain = name_from(&captain).map_err(|_| altered())?;
        Ok(Self {
            terms: Terms { main: clean_line(&terms.main), ..terms },
            captain: captain.unwrap_or_else(|| DEFAULT_CAPTAIN.into()),
            is_branch,
            // A later version may have orders that this one lacks, and then has other tables too.
            orders: orders.unwrap_or_default(),
            parcel,
        })
    }

    pub fn has_orders(&self) -> bool {
        !self.orders.is_empty()
    }

    pub fn carries_its_battle(&self) -> bool {
        !self.parcel.is_empty()
    }

    /// `content` must meet its terms. The error is a cause.
    pub fn replay(&self, content: Arc<Content>) -> Result<Rival, String> {
        let Self { is_branch, .. } = *self;
        let header =
            Header { captain: self.captain.clone(), is_branch, ..Header::new(self.terms.seed()) };
        let mut voyage = Voyage::begin(header, content);
        let is_legal = self.orders.iter().all(|order| voyage.give(order, &mut Vec::new()).is_ok());
        match voyage.view().outcome().filter(|_| is_legal) {
            Some(_) => Ok(Rival { card: Card::of(&voyage, None), voyage: voyage.into() }),
            None => {
                Err("the code's orders do not play a whole game, so it has been altered".into())
            }
        }
    }
}

/// A run goes without its reports, and without what was undone in its battles.
fn essential_orders(voyage: &Voyage) -> Vec<Order> {
    let mut game = voyage.first_state();
    let is_run = game.view().run().is_some();
    let mut kept: Vec<Order> = Vec::new();
    for order in voyage.orders() {
        let is_in_battle = is_run && game.view().battle().is_some();
        let is_deed = |it: &Order| it.is_move_or_shot() || *it == Order::Mend;
        match order {
            Order::Mission | Order::Cargo | Order::DamageReport if is_run => {}
            Order::Undo if is_in_battle && let Some(last) = kept.iter().rposition(is_deed) => {
                kept.remove(last);
            }
            _ => kept.push(order.clone()),
        }
        // They were all accepted once.
        let _ = game.give(order, &mut Vec::new());
    }
    kept
}
