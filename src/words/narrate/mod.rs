//! Events, told as sentences.

mod galaxy;

use super::Tone::{Alert, Bad, Good, Plain, Voice};
use super::{Message, report};
use crate::model::Event;
use crate::rules::View;
use crate::site::{Effect, Mishap};
use crate::text::counted;

/// Tells what one order led to. `view` is the game after it.
pub fn narrate(view: View, events: &[Event]) -> Vec<Message> {
    let is_of_battle = |event: &Event| matches!(event, Event::Battle(_));
    let stretches = events.chunk_by(|one, next| is_of_battle(one) && is_of_battle(next));
    let mut messages: Vec<Message> =
        stretches.filter_map(|stretch| tell(view, stretch)).flatten().collect();
    let has_pushed =
        events.iter().any(|event| matches!(event, Event::Stepped { pushed: true, .. }));
    let stuck =
        view.walk().filter(|walk| has_pushed && !walk.is_finished()).and_then(super::site::stuck);
    messages.extend(stuck.map(|stuck| Bad.says(stuck)));
    if let Some(classic) = view.classic() {
        galaxy::add_remarks(classic, events, &mut messages);
    }
    messages
}

/// What one event has to say, if anything. Those of a battle are told together.
fn tell(view: View, stretch: &[Event]) -> Option<Vec<Message>> {
    let message = match *stretch.first()? {
        Event::Battle(_) => return Some(super::rounds::tell_battle(view, stretch)),
        Event::Run(ref event) => super::run::tell(view.run()?, event)?,
        Event::DamageReport => return Some(report::damage(view)),
        Event::Mission => {
            return Some([vec![Plain.says(report::status(view))], report::mission(view)].concat());
        }
        Event::ChapterBegan { .. } => return Some(report::briefing(view)),
        Event::Cargo => return Some(report::cargo(view)),
        Event::SiteEntered => report::site_briefing(view),
        Event::ChapterWon { .. } | Event::Ended { .. } => return Some(report::ending(view)),
        Event::Told { ref text } => Voice.says(text),
        Event::Stepped { placed: true, .. } => Good.says("The stone settles on a target."),
        Event::PickedUp { ref what }
            if let Some(run) = view.run()
                && crate::site::Loot::ALL.iter().any(|loot| loot.name() == what) =>
        {
            let pay = counted(run.rules.pay.pickup, "credit");
            Good.says(format!("Picked up: salvage, which sells for {pay} once we leave."))
        }
        Event::PickedUp { ref what } => Good.says(format!("Picked up: {what}.")),
        Event::DoorOpened { colour } => Plain.says(format!("The {colour} door opens.")),
        Event::Boarding { incident } => super::boarding::incident(incident)?,
        Event::Terrain { effect } => match effect {
            Effect::WallBroken => Good.says("The charge brings the wall down."),
            Effect::PoolFilled => Plain.says("The block sinks, and leaves firm ground."),
            Effect::SwitchesHeld => Good.says("Every switch is held down."),
            Effect::SwitchesReleased => Plain.says("A switch springs up."),
            Effect::LastBreath => Alert.says("That was your last breath. Make for dry ground."),
        },
        Event::Caught { by } => {
            let cause = match by {
                Mishap::Sentry | Mishap::Walker(_) => &format!("A {} has caught you.", by.id()),
                Mishap::Breach => "The suit is breached, and the ship snatches you back.",
                Mishap::Lava => "The lava has reached you.",
                Mishap::OutOfBreath => "You are out of breath.",
            };
            Bad.says(format!("{cause} The site begins again."))
        }
        Event::Restarted => Plain.says("The site begins again. Undo brings it back."),
        Event::SiteFinished { moves } => {
            Good.says(format!("Site finished in {}.", counted(moves, "move")))
        }
        Event::BeamedUp => Plain.says("The party is back aboard."),
        Event::Stepped { placed: false, .. } | Event::Undone => return None,
        ref event => return galaxy::tell(view.classic()?, event),
    };
    Some(vec![message])
}
