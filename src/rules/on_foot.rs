//! Walking a site, which is the same in every kind of game.

use crate::model::{Event, Order, Refusal};
use crate::site::{Act, Walk};

/// An order that is allowed on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteOrder {
    Act(Act),
    Undo,
    Restart,
    Leave,
}

impl SiteOrder {
    pub(super) fn of(order: &Order, walk: &Walk) -> Result<Self, Refusal> {
        let checked = |act| walk.check(act).map(|()| Self::Act(act)).map_err(Refusal::Blocked);
        match *order {
            Order::Step(direction) => checked(Act::Step(direction)),
            Order::Stun => checked(Act::Stun),
            Order::Wait(1) => Ok(Self::Act(Act::Wait)),
            Order::Undo if walk.can_undo() => Ok(Self::Undo),
            Order::Undo => Err(Refusal::NothingToUndo),
            Order::Restart => Ok(Self::Restart),
            Order::Leave => Ok(Self::Leave),
            _ => Err(Refusal::OnSite),
        }
    }

    pub(super) fn carry_out(self, walk: &mut Walk, events: &mut Vec<Event>) {
        match self {
            Self::Act(act) => step(walk, act, events),
            Self::Undo => {
                walk.undo();
                events.push(Event::Undone);
            }
            Self::Restart => {
                walk.restart();
                events.push(Event::Restarted);
            }
            Self::Leave => {}
        }
    }
}

fn step(walk: &mut Walk, act: Act, events: &mut Vec<Event>) {
    let Ok(step) = walk.step(act) else { return };
    events.push(Event::Stepped { pushed: step.pushed, placed: step.placed });
    events.extend(step.opened.iter().map(|colour| Event::DoorOpened { colour: colour.name() }));
    events.extend(
        step.keys.iter().map(|colour| Event::PickedUp { what: format!("{} key", colour.name()) }),
    );
    events.extend(step.found.iter().map(|loot| Event::PickedUp { what: loot.name().into() }));
    events.extend(step.effects.iter().map(|&effect| Event::Terrain { effect }));
    events.extend(step.incidents.iter().map(|&incident| Event::Boarding { incident }));
    events.extend(step.heard.iter().map(|words| Event::Told { text: format!("\"{words}\"") }));
    events.extend(step.caught.map(|by| Event::Caught { by }));
    if walk.is_finished() {
        events.push(Event::SiteFinished { moves: walk.moves() });
    }
}
