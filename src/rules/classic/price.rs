//! What the classic orders cost, and what bars them. The answers depend on the view alone.

use crate::content::Purpose;
use crate::model::{Coord, Count, Energy, ItemId, Kind, Place, Refusal, Turns};
use crate::rules::ClassicView;
use crate::rules::orders::{FREE, Price};
use crate::text::{excerpt, near_miss, normal_id};

const LONGEST_WAIT: Turns = 999;

pub(super) const fn a_turn_and(energy: Energy) -> Price {
    Price { energy, turns: 1, item: None }
}

/// What is known to be at a destination, unless it bars the way.
fn destination(view: ClassicView, to: Place) -> Result<Option<Kind>, Refusal> {
    let Some(survey) = view.survey(to.quadrant) else { return Ok(None) };
    match survey.kind_at(to.sector) {
        Some(kind) if let Some(guard) = view.lock_on(survey, to.sector) => Err(Refusal::Locked {
            item: view.rules.name_of(kind),
            by: view.rules.name_of(Kind::Enemy(guard)),
        }),
        Some(kind) if !kind.can_be_entered() => {
            let free = survey.layout().free();
            let free = if survey.is_here { free.without(view.ship.place.sector) } else { free };
            Err(Refusal::Taken {
                at: to.sector,
                by: view.rules.name_of(kind),
                nearest: free.nearest(to.sector),
            })
        }
        kind => Ok(kind),
    }
}

pub(super) fn jump(view: ClassicView, to: Place) -> Result<Price, Refusal> {
    let ship = view.ship;
    if to.quadrant == ship.place.quadrant {
        return Err(Refusal::OwnQuadrant(to.quadrant));
    }
    destination(view, to)?;
    Ok(a_turn_and(ship.specs.jump(ship.place, to, ship.shields > 0)))
}

pub(super) fn thrust(view: ClassicView, sector: Coord) -> Result<Price, Refusal> {
    let from = view.ship.place;
    if sector == from.sector {
        return Err(Refusal::OwnSector);
    }
    let takes_a_turn = destination(view, Place { sector, ..from })? != Some(Kind::Wormhole);
    let energy = view.ship.specs.thrust(from.sector, sector);
    Ok(Price { energy, turns: takes_a_turn.into(), item: None })
}

pub(super) fn shot(
    view: ClassicView,
    at: Coord,
    energy: Option<Energy>,
) -> Result<Energy, Refusal> {
    let ship = view.ship;
    let here = view.here();
    let foe = (here.foe_at(at))
        .ok_or_else(|| Refusal::NoEnemyAt { at, nearest: here.layout().enemies.nearest(at) })?;
    let most = ship.specs.max_shot;
    let to_kill = view.damage_to_kill(foe).map_or(most, |damage| damage.as_energy());
    let energy = energy.unwrap_or(to_kill.min(most).min(ship.energy.max(Energy(1))));
    (Energy(1)..=most).contains(&energy).then_some(energy).ok_or(Refusal::ShotSize { most })
}

/// A wait stops when an enemy is present, or when a docked ship has nothing more to gain.
pub(super) fn wait(view: ClassicView, asked: Turns) -> Result<Price, Refusal> {
    if !(1..=LONGEST_WAIT).contains(&asked) {
        return Err(Refusal::WaitLength { most: LONGEST_WAIT });
    }
    let ship = view.ship;
    let dock = &view.rules.dock;
    let worth = if view.here().enemy_count() > 0 {
        1
    } else if view.is_docked() {
        let needs = [
            ((ship.specs.energy - ship.power()).0, dock.energy.0),
            ((ship.specs.hull - ship.hull).0, dock.hull.0),
            (ship.longest_outage(), dock.mending),
        ];
        let turns = needs.map(|(lack, rate)| (lack + rate - 1).checked_div(rate).unwrap_or(0));
        turns.into_iter().fold(1, Turns::max)
    } else {
        asked
    };
    Ok(Price { turns: asked.min(worth).min(view.days().as_turns()), ..FREE })
}

pub(super) fn choice(view: ClassicView, number: Count) -> Result<(), Refusal> {
    let offers = view.situation().ok_or(Refusal::NoEncounter)?.offers;
    let offer = usize::try_from(number).ok().and_then(|number| offers.get(number.checked_sub(1)?));
    match offer.ok_or(Refusal::NoSuchChoice { count: offers.len() as Count })?.lacks {
        Some(item) => Err(Refusal::Needs(view.rules[item].name.clone())),
        None => Ok(()),
    }
}

pub(super) fn shop_is_open(view: ClassicView) -> Result<(), Refusal> {
    if !view.rules.shop.is_kept() {
        return Err(Refusal::NoShop);
    }
    view.is_docked().then_some(()).ok_or(Refusal::NotDocked)
}

/// The item that a word names by its id or its name, or else the nearest id.
fn named(
    view: ClassicView,
    word: &str,
    among: &[ItemId],
) -> Result<ItemId, (String, Option<String>)> {
    let rules = view.rules;
    let by_id = among.iter().find(|&&item| rules[item].id == word);
    let found = by_id.or_else(|| among.iter().find(|&&item| normal_id(&rules[item].name) == word));
    found.copied().ok_or_else(|| {
        let near = near_miss(word, among.iter().map(|&item| rules[item].id.as_str()));
        (excerpt(word), near.map(str::to_owned))
    })
}

fn held(view: ClassicView, word: &str) -> Result<ItemId, Refusal> {
    let cargo: Vec<ItemId> = view.cargo().map(|(item, _)| item).collect();
    named(view, word, &cargo).map_err(|(word, near)| Refusal::NotHeld { word, near })
}

pub(super) fn purchase(view: ClassicView, word: &str) -> Result<ItemId, Refusal> {
    shop_is_open(view)?;
    let id = named(view, word, view.stock())
        .map_err(|(word, near)| Refusal::NotStocked { word, near })?;
    let item = &view.rules[id];
    let ship = view.ship;
    match &item.purpose {
        _ if ship.owns(item) => Err(Refusal::AlreadyOwned(item.name.clone())),
        Purpose::Supply(supply) if !view.would_gain(supply) => {
            Err(Refusal::NotNeeded(item.name.clone()))
        }
        _ if !view.has_room_for(id) => Err(Refusal::NoSlot),
        _ if item.price > ship.credits => {
            Err(Refusal::TooDear { price: item.price, credits: ship.credits })
        }
        _ => Ok(id),
    }
}

pub(super) fn sale(view: ClassicView, word: &str) -> Result<ItemId, Refusal> {
    shop_is_open(view)?;
    let id = held(view, word)?;
    view.can_sell(id).then_some(id).ok_or_else(|| Refusal::NotForSale(view.rules[id].name.clone()))
}

pub(super) fn material(view: ClassicView, word: &str) -> Result<ItemId, Refusal> {
    let id = held(view, word)?;
    let item = &view.rules[id];
    match item.makes() {
        None => Err(Refusal::MakesNothing(item.name.clone())),
        Some(supply) if !view.would_gain(supply) => Err(Refusal::NotNeeded(item.name.clone())),
        Some(_) => Ok(id),
    }
}
