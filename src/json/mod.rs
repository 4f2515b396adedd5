//! The JSON lines face: one object at the start, then one for each line of input.
//!
//! `docs/protocol.schema.json` is made from the types here, so their comments are written for the
//! author of a bot. Fields may be added, but never changed.

mod battle;
mod events;
mod goals;
mod quote;
mod rules;
mod run;
#[cfg(test)]
mod schema_tests;
mod sharing;
mod site;
mod view;

use std::io::{self, BufRead, Write};

pub use events::event_json;
pub use goals::Goal;
use quote::QuoteJson;
pub use rules::RulesJson;
use serde::Serialize;
use serde_json::Value;
use sharing::{ChallengeJson, ShareJson};
pub use site::SiteJson;
use view::ViewJson;
pub use view::view_json;

use crate::model::{Refusal, Seed};
use crate::profile::{Ending, Options, Saving};
use crate::session::{Answer, Session, read_line};
use crate::words::{LONGEST_LINE, Tone, accepted_orders, parse, report};

/// What `galactic-conquest --json` prints at the start, and after each line of input.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Reply<'a> {
    /// False if the line was refused, which leaves the view as it was.
    ok: bool,
    /// Why it was refused, as a sentence.
    error: Option<String>,
    /// The refusal's name, which never changes.
    #[cfg_attr(test, schemars(schema_with = "schema_tests::refusal_codes"))]
    code: Option<&'static str>,
    /// What a player would read. The wording may change.
    messages: Vec<String>,
    /// What happened, first to last.
    #[cfg_attr(test, schemars(with = "Vec<crate::model::Event>"))]
    events: Vec<Value>,
    view: ViewJson<'a>,
    /// Each order that would be accepted now, but for `answer`, help and the like. One amount stands
    /// for a range.
    orders: Vec<String>,
    /// The answer to `? ORDER`.
    #[serde(skip_serializing_if = "Option::is_none")]
    quote: Option<QuoteJson<'a>>,
    /// The answer to `hint`.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintJson>,
    /// The answer to `rules`. It is null for a site that is played by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Option<RulesJson<'a>>>,
    /// The answer to `share`, once the game has an outcome.
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<ShareJson>,
}

/// What the first officer would do.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HintJson {
    order: String,
    why: String,
}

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
        out.write_all(&last?)?;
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
            let rules = Some(RulesJson::of(session.view()));
            line_of(Reply { rules, ..Reply::of(&session, Ok(Answer::default())) })
        } else if word.eq_ignore_ascii_case("share")
            && rest.is_empty()
            && session.view().outcome().is_some()
        {
            let ending = Ending::of(&session, &options, saving).with_par(Ending::LONGEST_PAR);
            let verdict =
                ending.rival.iter().map(|rival| Tone::Plain.says(ending.card.verdict_on(rival)));
            let reply = Reply::of(&session, Ok(Vec::from_iter(verdict).into()));
            line_of(Reply { share: Some(ShareJson::of(&ending)), ..reply })
        } else {
            let answer = parse(&line).and_then(|line| session.answer(line, &mut options));
            line_of(Reply::of(&session, answer))
        };
    }
}

fn opening(session: &mut Session) -> serde_json::Result<Vec<u8>> {
    let mut messages = vec![Tone::Plain.says(report::status(session.view()))];
    messages.extend(session.opening());
    line_of(Reply::of(session, Ok(messages.into())))
}

fn line_of(reply: Reply) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&reply)?;
    bytes.push(b'\n');
    Ok(bytes)
}

impl<'a> Reply<'a> {
    fn of(session: &'a Session, answer: Result<Answer, Refusal>) -> Self {
        let view = session.view();
        let code = answer.as_ref().err().map(Refusal::code);
        let error = answer.as_ref().err().map(Refusal::to_string);
        let Answer { messages, events, quote, hint, .. } = answer.unwrap_or_default();
        let mut known = view_json(&session.voyage);
        known.challenge = session.rival.as_ref().map(ChallengeJson::of);
        Self {
            ok: error.is_none(),
            messages: messages.into_iter().map(|it| it.text).chain(error.clone()).collect(),
            error,
            code,
            events: events.iter().filter_map(|event| event_json(view, event)).collect(),
            view: known,
            orders: accepted_orders(view).iter().map(ToString::to_string).collect(),
            quote: quote.map(|quote| QuoteJson::of(view, &quote)),
            hint: hint.map(|hint| HintJson { order: hint.order.to_string(), why: hint.why }),
            rules: None,
            share: None,
        }
    }
}
