//! The welcome text, and the help by topic.

use super::Form;
use super::sections::sections;
use crate::model::Refusal;
use crate::text::{excerpt, near_miss};

pub const WELCOME: &str = include_str!("../../Welcome.txt");
pub const HELP: &str = include_str!("../../Help.txt");

/// The words in brackets at the end of a heading.
fn topics(heading: &'static str) -> impl Iterator<Item = &'static str> {
    let listed = heading.rsplit_once('(').map_or("", |(_, words)| words.trim_end_matches(')'));
    listed.split(", ")
}

/// The heading and text for a topic, or for a command by any of its names.
pub fn help_on(topic: &str) -> Result<(&'static str, &'static str), Refusal> {
    let word = topic.split_whitespace().next().unwrap_or("commands");
    let word = Form::named(word).map_or(word, |form| form.key());
    let is_about = |(heading, _): &(&'static str, &str)| topics(heading).any(|its| its == word);
    sections(HELP).find(is_about).ok_or_else(|| {
        let known = sections(HELP).flat_map(|(heading, _)| topics(heading));
        let known = known.chain(Form::every_word()).filter(|word| word.len() > 2);
        let advice = near_miss(word, known)
            .map_or("Enter h for all of it.".into(), |near| format!("Did you mean {near}?"));
        Refusal::Unreadable(format!("There is no help on \"{}\". {advice}", excerpt(topic)))
    })
}
