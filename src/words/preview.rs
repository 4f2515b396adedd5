//! A quote, told before its order is given.

use super::galaxy::salvage_odds;
use crate::content::Specs;
use crate::model::{Coord, Energy, Hull, Kind, Order, Place};
use crate::rules::{ClassicView, Foe, Peril, Quote, Reply, View, Warning};
use crate::text::counted;

/// A quote in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// What the order does and costs.
    pub deed: String,
    /// The odds, the enemies' reply and the way home.
    pub outlook: String,
    /// How it would lose the game.
    pub warning: Option<String>,
}

/// Whether an order is asked about at a terminal even when it was typed whole.
pub fn needs_confirming(order: &Order, quote: &Quote) -> bool {
    *order == Order::Nuke || quote.is_dire()
}

impl Preview {
    pub fn of(view: View, order: &Order, quote: &Quote) -> Self {
        match view.classic() {
            Some(classic) => Self::in_galaxy(classic, order, quote),
            None => super::rounds::preview(view, order, quote).unwrap_or_else(|| Self {
                deed: format!("{}.", free_deed(order)),
                outlook: String::new(),
                warning: None,
            }),
        }
    }

    pub fn in_galaxy(view: ClassicView, order: &Order, quote: &Quote) -> Self {
        let deed = deed(view, order, quote);
        let mut costs = Vec::new();
        if quote.energy > 0 {
            costs.push(format!("{} energy ({} left)", quote.energy, quote.energy_left));
        }
        if quote.turns > 0 && !matches!(order, Order::Wait(_)) {
            costs.push(counted(quote.turns, "day"));
        }
        let deed = match costs.is_empty() {
            true => format!("{deed}."),
            false => format!("{deed}: {}.", costs.join(", ")),
        };
        let warning = quote.warning.map(|warning| match warning {
            Warning::LastDay => "This spends our last day without winning.",
            Warning::LastEnergy => "This spends our last energy without winning.",
            Warning::Strands => "This strands the ship, and loses the game.",
            Warning::MayStrand => "This may strand the ship: no energy is left for another jump.",
        });
        let peril = quote.peril.map(|peril| match peril {
            Peril::Destruction(fire) => format!(
                "This could destroy the ship: up to {fire} fire, against {} hull and {} shields.",
                view.ship.hull, view.ship.shields
            ),
            Peril::StationFalls => "This lets the station fall, and loses the game.".into(),
        });
        let warning = warning.map(str::to_owned).or(peril);
        Self { deed, outlook: outlook(view, order, quote).join(" "), warning }
    }

    pub fn sentences(&self) -> String {
        let parts =
            [self.deed.as_str(), &self.outlook, self.warning.as_deref().unwrap_or_default()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

fn deed(view: ClassicView, order: &Order, quote: &Quote) -> String {
    let item = || view.price(order).ok().and_then(|price| price.item).map(|id| &view.rules[id]);
    let into = |to: Place| match view.survey(to.quadrant).map(|it| it.kind_at(to.sector)) {
        Some(Some(Kind::Sun { spent: false })) => {
            format!(", into the sun, +{}", counted(view.rules.galaxy.sun_days, "day"))
        }
        Some(Some(kind)) => format!(", into the {}", view.rules.name_of(kind)),
        Some(None) => String::new(),
        None => ", uncharted".into(),
    };
    match (order, item()) {
        (&Order::Jump(to), _) => {
            format!("Jump to {} sector {}{}", to.quadrant, to.sector, into(to))
        }
        (&Order::Thrust(sector), _) => {
            format!("Move to {sector}{}", into(Place { sector, ..view.ship.place }))
        }
        (&Order::Fire(at, _), _) => {
            let name = view.here().kind_at(at).map(|kind| view.rules.name_of(kind));
            format!("Fire at {} {at}", name.unwrap_or_default())
        }
        (Order::Nuke, _) => {
            let enemies = counted(view.here().enemy_count(), "enemy");
            let survives = |foe: &Foe| !view.nuke_kills(*foe);
            let verb =
                if view.here().foes().all(|it| it.reading.is_some()) { "will" } else { "may" };
            match view.here().foes().filter(survives).count() {
                0 => format!("Nuke {enemies}"),
                survivors => format!("Nuke {enemies}, of which {survivors} {verb} survive"),
            }
        }
        (Order::Shields(level), _) => {
            format!("Shields to {level}, which leaves {} energy. Takes no time", quote.energy_left)
        }
        (Order::Probe(at), _) => format!("Probe around quadrant {at}"),
        (&Order::Salvage { planet, crew }, _) => match view.salvage_target(planet) {
            Ok((at, class)) => {
                let verb =
                    if !crew && view.can_land_on(class) { "Beam down to" } else { "Salvage" };
                format!("{verb} the {} at {at}", view.rules[class].name.to_lowercase())
            }
            Err(_) => "Salvage".into(),
        },
        (Order::Wait(_), _) if view.walk().is_none() => {
            format!("Wait {}", counted(quote.turns, "day"))
        }
        (Order::ShortScan, _) => "Count and read what this quadrant holds. Free".into(),
        (Order::LongScan, _) => "Chart the quadrants around this one. Free".into(),
        (Order::Buy(_), Some(item)) => {
            format!("Buy {} for {}", item.name, counted(item.price, "credit"))
        }
        (Order::Sell(_), Some(item)) => {
            format!("Sell {} for {}", item.name, counted(item.value, "credit"))
        }
        (Order::Make(_), Some(item)) => {
            let makes = item.makes().map(ToString::to_string).unwrap_or_default();
            format!("Make {makes} from one {}", item.name)
        }
        _ => free_deed(order).into(),
    }
}

/// An order that costs nothing, and is the same in every kind of game.
fn free_deed(order: &Order) -> &'static str {
    match order {
        Order::Stun => "Spend a cell to stun the guards nearby",
        Order::Wait(_) => "Stand still for a move",
        Order::DamageReport => "Report the damage. Free",
        Order::Hint => "Ask the first officer. Free, but counted in the hall of fame",
        Order::Quit => "Leave the game, or end it",
        _ => "This takes no energy and no time",
    }
}

/// What a ward takes from a full hit, and what its splash does to others.
fn side_effects(view: ClassicView, at: Coord, quote: &Quote) -> Vec<String> {
    let here = view.here();
    let exposure = here.foe_at(at).map(|foe| view.exposure_of(foe.id)).filter(|&it| it < 100);
    let splash = view.ship.specs.splash.of(quote.energy.as_damage());
    let is_near = |foe: &Foe| foe.at != at && foe.at.distance(at) <= Specs::SPLASH_REACH;
    let near: Vec<Foe> = here.foes().filter(|foe| splash > 0 && is_near(foe)).collect();
    let dies = |foe: &&Foe| view.damage_to_kill(**foe).is_some_and(|needed| needed <= splash);
    let splashed = match (near.len(), near.iter().filter(dies).count()) {
        (0, _) => None,
        (hit, 0) => Some(format!("Splashes {hit} for {splash}.")),
        (hit, killed) => Some(format!("Splashes {hit} for {splash}, killing {killed}.")),
    };
    let warded = exposure.map(|share| format!("Warded: {share}% gets through."));
    warded.into_iter().chain(splashed).collect()
}

fn outlook(view: ClassicView, order: &Order, quote: &Quote) -> Vec<String> {
    let mut facts = Vec::new();
    match (order, quote.kill_chance) {
        (Order::Fire(..), None) => facts.push("Kill chance unknown.".into()),
        (_, Some(0)) => facts.push("Cannot kill it yet.".into()),
        (_, Some(chance)) => facts.push(format!("Kill chance {}%.", (chance + 5) / 10)),
        (Order::Nuke, _) if !view.here().layout().planets.is_empty() => {
            facts.push("Scorches the planets here.".into());
        }
        (&Order::Salvage { planet, crew }, _) => {
            if let Ok((_, class)) = view.salvage_target(planet) {
                let lands = !crew && view.can_land_on(class);
                let who = if lands { "Or p crew: " } else { "Odds: " };
                facts.push(format!("{who}{}.", salvage_odds(view, class)));
            }
        }
        _ => {}
    }
    if let Order::Fire(at, _) = *order {
        facts.extend(side_effects(view, at, quote));
    }
    let is_bare = matches!(order, Order::Jump(_)) && view.ship.shields == 0;
    match quote.reply {
        Reply::AtMost(Hull(0)) if quote.turns == 0 || view.here().enemy_count() == 0 => {}
        Reply::AtMost(Hull(0)) => facts.push("No enemy fire.".into()),
        Reply::AtMost(damage) if is_bare => {
            facts.push(format!("Enemy fire up to {damage}, and our shields are DOWN."));
        }
        Reply::AtMost(damage) => facts.push(format!("Enemy fire up to {damage}.")),
        Reply::Unknown => facts.push("Enemy fire unknown.".into()),
    }
    let enters_the_unknown = match *order {
        Order::Jump(to) => view.survey(to.quadrant).and_then(|it| it.kind_at(to.sector)),
        Order::Thrust(to) => view.here().kind_at(to),
        _ => None,
    }
    .is_some_and(|kind| matches!(kind, Kind::Wormhole | Kind::Portal));
    let power_left = quote.energy_left + view.ship.shields;
    match quote.way_home {
        _ if quote.docks && quote.turns > 0 => facts.push("We dock there.".into()),
        _ if quote.energy == 0 || enters_the_unknown => {}
        Some(cost) if cost > power_left => {
            facts.push(format!("No way back to a station ({cost})!"));
        }
        cost => facts.push(way_home(cost)),
    }
    facts
}

/// What it would then take to dock, if a station is known.
pub fn way_home(cost: Option<Energy>) -> String {
    cost.map_or("No station is charted yet.".into(), |cost| {
        format!("Return to a station: {cost} energy.")
    })
}
