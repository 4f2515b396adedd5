//! The JSON lines face: one object at the start, then one for each line of input.

mod tactical;
mod view;

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};
pub use view::view_json;

use crate::model::{Event, Gain, Refusal};
use crate::rules::{Quote, View, Warning};
use crate::session::{Answer, Session, read_line};
use crate::store::Options;
use crate::words::{Tone, parse, report};

pub fn play(mut session: Session, mut input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    let mut options = Options::default();
    let mut opening = vec![Tone::Plain.says(report::status(session.view()))];
    opening.extend(session.opening());
    let mut answer = Ok(Answer::from(opening));
    loop {
        let mut reply = serde_json::to_vec(&reply(session.view(), answer))?;
        reply.push(b'\n');
        out.write_all(&reply)?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        answer = parse(&line).and_then(|line| session.answer(line, &mut options));
    }
}

fn reply(view: View, answer: Result<Answer, Refusal>) -> Value {
    let error = answer.as_ref().err().map(Refusal::to_string);
    let Answer { messages, events, quote, hint, .. } = answer.unwrap_or_default();
    let messages = messages.into_iter().map(|message| message.text).chain(error.clone());
    let mut reply = json!({
        "ok": error.is_none(),
        "error": error,
        "messages": messages.collect::<Vec<_>>(),
        "events": events.iter().filter_map(|event| event_json(view, event)).collect::<Vec<_>>(),
    });
    reply["view"] = view_json(view);
    reply["orders"] = crate::words::accepted_orders(view).iter().map(ToString::to_string).collect();
    if let Some(quote) = quote {
        reply["quote"] = quote_json(&quote);
        if let Some(forecast) = &quote.forecast {
            reply["quote"]["forecast"] = tactical::forecast(forecast);
        }
    }
    if let Some(hint) = hint {
        reply["hint"] = json!({"order": hint.order.to_string(), "why": hint.why});
    }
    reply
}

fn quote_json(quote: &Quote) -> Value {
    json!({
        "energy": quote.energy,
        "turns": quote.turns,
        "energy_left": quote.energy_left,
        "kill_chance": quote.kill_percent(),
        "worst_reply": quote.reply.known(),
        "docks": quote.docks,
        "way_home": quote.way_home,
        "warning": quote.warning.map(|warning| match warning {
            Warning::LastDay => "last_day",
            Warning::LastEnergy => "last_energy",
            Warning::Strands => "strands",
            Warning::MayStrand => "may_strand",
        }),
    })
}

/// Table indices become the ids that scenario files use.
fn event_json(view: View, event: &Event) -> Option<Value> {
    let rules = view.rules;
    match *event {
        Event::Battle(ref event) => return tactical::battle_event(view, event),
        Event::Run(ref event) => return tactical::run_event(view, event),
        Event::ToolsListed | Event::ToolUsed => return None,
        Event::Gained(Gain::Item(item)) => {
            return Some(json!({"type": "gained", "item": rules[item].id}));
        }
        _ => {}
    }
    let mut value = serde_json::to_value(event).ok()?;
    for (key, field) in value.as_object_mut()? {
        let Some(index) = field.as_u64().map(|index| index as usize) else { continue };
        *field = match key.as_str() {
            "enemy" => json!(rules.enemies.get(index)?.id),
            "item" => json!(rules.items.get(index)?.id),
            "planet" => json!(rules.planets.get(index)?.id),
            "chapter" => json!(index + 1),
            _ => continue,
        };
    }
    Some(value)
}
