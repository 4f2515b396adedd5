//! Advice on a planet. The officer sends the crew, but a captain who beamed down may still ask.

use super::{Plan, Reason};
use crate::model::{Count, Order};
use crate::rules::Situation;
use crate::site::{Search, Walk, explore};

/// Odds worth taking. A sure thing is left out: scenes may lead in a circle, and only a choice that
/// can fail is certain to end the mission some time.
const GOOD_ODDS: std::ops::RangeInclusive<i32> = 60..=99;

pub fn choice(situation: &Situation) -> Plan {
    let open =
        || situation.offers.iter().zip(1 as Count..).filter(|(offer, _)| offer.lacks.is_none());
    if let Some((_, number)) = open().find(|(offer, _)| offer.enters_site) {
        return Plan::new(Order::Choose(number), Reason::EnterSite);
    }
    let gambles = open().filter_map(|(offer, number)| Some((offer.chance?.0, number)));
    match gambles.filter(|(chance, _)| GOOD_ODDS.contains(chance)).min_by_key(|(chance, _)| -chance)
    {
        Some((chance, number)) => Plan::new(Order::Choose(number), Reason::GoodOdds(chance)),
        None => Plan::new(Order::Leave, Reason::BeamUp),
    }
}

/// The steps that finish a site, or else the one order that leads out of a dead end.
pub fn way_through(walk: &Walk) -> (Vec<Order>, Reason) {
    if walk.site().is_dark() {
        return match explore(walk) {
            Some((act, errand)) => (vec![act.into()], Reason::InTheDark(errand)),
            None => (vec![Order::Leave], Reason::Baffled),
        };
    }
    match walk.way_through(|_| true) {
        Search::Path(path) if !path.is_empty() => {
            let reason = Reason::Step { left: path.len() };
            (path.into_iter().map(Order::from).collect(), reason)
        }
        Search::Hopeless if walk.moves() > 0 => (vec![Order::Undo], Reason::DeadEnd),
        Search::TooHard if walk.pushes() > 0 => (vec![Order::Restart], Reason::Tangled),
        Search::TooHard => (vec![Order::Leave], Reason::Baffled),
        _ => (vec![Order::Leave], Reason::NoWayThrough),
    }
}
