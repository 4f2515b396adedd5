//! The JSON lines face: one object at the start, then one for each line of input.

mod goals;
mod rounds;
mod rules;
mod view;

use std::io::{self, BufRead, Write};

pub use goals::{Goal, goals};
pub use rules::rules_json;
use serde_json::{Value, json};
pub use view::{site_json, view_json};

use crate::model::{Event, Gain, Refusal, Seed};
use crate::profile::{Options, Saving};
use crate::rules::{Play, Quote, View, Warning};
use crate::session::{Answer, Session, read_line};
use crate::words::{LONGEST_LINE, Tone, parse, report};

pub fn play(
    mut session: Session,
    saving: &Saving,
    mut input: impl BufRead,
    mut out: impl Write,
) -> io::Result<()> {
    let mut options = Options::default();
    // Only the first game is recorded.
    let mut unsaved = Saving { autosaves: false, record: None, ..saving.clone() };
    let mut last = opening(&mut session);
    loop {
        let mut bytes = serde_json::to_vec(&last)?;
        bytes.push(b'\n');
        out.write_all(&bytes)?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let is_whole = line.chars().count() <= LONGEST_LINE;
        last = if word.eq_ignore_ascii_case("new") && is_whole {
            let seed = Some(rest.trim()).filter(|seed| !seed.is_empty()).map(Seed::from);
            let seed = seed.unwrap_or_else(|| saving.home.fresh_seed());
            session = session.again(seed, &mut unsaved);
            opening(&mut session)
        } else if word.eq_ignore_ascii_case("rules") && rest.is_empty() {
            let mut reply = reply(&session, Ok(Answer::default()));
            reply["rules"] = rules_json(session.view());
            reply
        } else {
            let answer = parse(&line).and_then(|line| session.answer(line, &mut options));
            reply(&session, answer)
        };
    }
}

fn opening(session: &mut Session) -> Value {
    let mut messages = vec![Tone::Plain.says(report::status(session.view()))];
    messages.extend(session.opening());
    reply(session, Ok(messages.into()))
}

fn reply(session: &Session, answer: Result<Answer, Refusal>) -> Value {
    let view = session.view();
    let code = answer.as_ref().err().map(Refusal::code);
    let error = answer.as_ref().err().map(Refusal::to_string);
    let Answer { messages, events, quote, hint, .. } = answer.unwrap_or_default();
    let messages = messages.into_iter().map(|message| message.text).chain(error.clone());
    let mut reply = json!({
        "ok": error.is_none(),
        "error": error,
        "code": code,
        "messages": messages.collect::<Vec<_>>(),
        "events": events.iter().filter_map(|event| event_json(view, event)).collect::<Vec<_>>(),
    });
    reply["view"] = view_json(&session.voyage);
    reply["orders"] = crate::words::accepted_orders(view).iter().map(ToString::to_string).collect();
    if let Some(quote) = quote {
        reply["quote"] = quote_json(view, &quote);
        if let Some((forecast, battle)) = quote.forecast.zip(view.battle()) {
            reply["quote"]["forecast"] = rounds::forecast(battle, &forecast);
        }
        if let Some((passage, run)) = quote.passage.zip(view.run()) {
            reply["quote"]["passage"] = rounds::passage(run, passage);
        }
    }
    if let Some(hint) = hint {
        reply["hint"] = json!({"order": hint.order.to_string(), "why": hint.why});
    }
    reply
}

fn quote_json(view: View, quote: &Quote) -> Value {
    let has_ship = !matches!(view.play(), Play::Site(_));
    json!({
        "energy": quote.energy,
        "turns": quote.turns,
        "energy_left": has_ship.then_some(quote.energy_left),
        "kill_chance": quote.kill_percent(),
        "worst_reply": quote.reply.known(),
        "docks": view.classic().map(|_| quote.docks),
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
pub fn event_json(view: View, event: &Event) -> Option<Value> {
    let rules = view.rules;
    match *event {
        Event::Battle(ref event) => return rounds::battle_event(view, event),
        Event::Run(ref event) => return rounds::run_event(view, event),
        Event::GoalAdded { objective } => {
            return Some(
                json!({"type": "goal_added", "kind": rules.objectives.get(objective)?.kind()}),
            );
        }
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
