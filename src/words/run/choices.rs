//! A run's questions, and the stakes of each answer.

use std::fmt;

use super::{boon, ware_name, ware_text};
use crate::content::run::{Boon, LandingChoice};
use crate::model::{Stock, Ware};
use crate::rules::run::{Pick, Question, RunView};
use crate::text::{capitalised, counted};
use crate::words::{Message, Tone};

pub struct QuestionWords {
    pub title: String,
    pub text: String,
}

pub struct ChoiceWords {
    pub label: String,
    /// Its price, its odds or its kind.
    pub note: String,
    pub detail: String,
}

impl QuestionWords {
    pub fn of(run: RunView, question: &Question) -> Self {
        let (title, text) = match question {
            Question::Galaxy(_) => {
                let leg = run.state.galaxies.len() + 1;
                let flagship = run.flagship();
                let name = &run.tables[flagship.unit].name;
                let last = run.rules.legs.len();
                let title = match leg - 1 {
                    0 => format!("Choose galaxy 1 of {last}"),
                    passed => format!("Galaxy {passed} is passed! Choose galaxy {leg} of {last}"),
                };
                let hardening = super::hardening(run, leg);
                (title, format!("In galaxy {last} waits the {name}. {}{hardening}", flagship.text))
            }
            Question::Refits => (
                "Refits".into(),
                format!(
                    "We have {}. Battles pay them, and they keep.",
                    counted(run.amount(Stock::Parts), "part")
                ),
            ),
            Question::Prize(_) | Question::Spoils(_) => ("Choose a prize".into(), String::new()),
            Question::Shop(_) => (
                "Station".into(),
                "Tank and shields are filled for nothing. The rest has a price.".into(),
            ),
            &Question::Replace(ware) => {
                let name = ware_name(run, ware);
                (
                    format!("No free slot for: {name}"),
                    format!("{} What goes to make room?", ware_text(run, ware)),
                )
            }
            &Question::Landing(landing) => {
                let landing = &run.rules.landings[landing];
                (landing.title.clone(), landing.text.replace('\n', " "))
            }
        };
        Self { title, text }
    }
}

impl ChoiceWords {
    pub fn of(run: RunView, pick: Pick) -> Self {
        let ware = |ware: Ware, note: String| Self {
            label: ware_name(run, ware).into(),
            note,
            detail: ware_text(run, ware),
        };
        let kind = |ware: Ware| match ware {
            Ware::Weapon(_) => "weapon",
            Ware::Module(_) => "module",
            Ware::Supply(_) | Ware::Refit(_) => "",
        };
        match pick {
            Pick::Take(it) => ware(it, kind(it).into()),
            Pick::Buy(it, price) => ware(it, format!("{} {price} cr", kind(it)).trim().into()),
            Pick::Build(it @ Ware::Refit(refit), parts) => Self {
                label: format!(
                    "{}: {}",
                    run.tables[run.tables.refits[refit].weapon].name,
                    ware_name(run, it).to_lowercase()
                ),
                ..ware(it, counted(parts, "part"))
            },
            Pick::Build(it, parts) => ware(it, counted(parts, "part")),
            Pick::GiveUp(it @ Ware::Weapon(weapon)) if run.parts_in(weapon) > 0 => Self {
                label: format!("Give up: {}", ware_name(run, it)),
                ..ware(it, format!("+{}", counted(run.parts_in(weapon), "part")))
            },
            Pick::GiveUp(it) => Self {
                label: format!("Give up: {}", ware_name(run, it)),
                ..ware(it, String::new())
            },
            Pick::Galaxy(theatre) => {
                let theatre = &run.tables.theatres[theatre];
                let mut enemies = theatre.enemies.clone();
                enemies.dedup();
                let names: Vec<String> =
                    enemies.iter().map(|&it| run.tables[it].name.to_lowercase()).collect();
                let detail = format!("{} Enemies: {}.", theatre.text, names.join(", "));
                Self { label: theatre.name.clone(), note: String::new(), detail }
            }
            Pick::Land(landing, choice) => {
                let choice = &run.rules.landings[landing].choices[choice];
                let note = choice.chance.map(|chance| format!("{chance}%"));
                let note = note.or(choice.site.map(|_| "on foot".into())).unwrap_or_default();
                Self { label: choice.text.clone(), note, detail: stakes(run, choice) }
            }
            Pick::Pass(credits, parts) => {
                let label = match run.state.question() {
                    Some(Question::Prize(_) | Question::Spoils(_)) => "Scrap them",
                    Some(Question::Refits) => "Keep the parts",
                    Some(Question::Replace(_)) => "Keep what we have",
                    _ => "Leave",
                };
                let note = if credits + parts > 0 {
                    format!("+{}", super::pay(credits, parts))
                } else {
                    String::new()
                };
                Self { label: label.into(), note, detail: String::new() }
            }
        }
    }
}

impl fmt::Display for ChoiceWords {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = if self.note.is_empty() { String::new() } else { format!(" ({})", self.note) };
        out.write_str(format!("{}{note}. {}", self.label, self.detail).trim_end())
    }
}

fn stakes(run: RunView, choice: &LandingChoice) -> String {
    let only_later = choice.reward == Boon::default() && choice.later.is_some();
    let cost = (choice.cost != Boon::default())
        .then(|| boon(choice.cost, -1) + if only_later { "" } else { ", then " });
    let reward = if only_later { String::new() } else { boon(choice.reward, 1) };
    let outcome = match (choice.chance, choice.site) {
        (Some(_), _) => format!("{reward}; or if it fails, {}", boon(choice.penalty, 1)),
        (None, Some(_)) => format!("{reward} for finishing a site, which can be left at any time"),
        (None, None) => reward,
    };
    let tools: Vec<String> = choice
        .needs
        .iter()
        .map(|&ware| ware_name(run, ware).trim_end_matches('+').to_lowercase())
        .collect();
    let needs = (!tools.is_empty()).then(|| format!("With {}: ", tools.join(" or ")));
    let later = choice
        .later
        .as_ref()
        .map(|later| format!(" In {}: {}.", counted(later.jumps, "jump"), boon(later.gives, 1)));
    let [needs, cost, later] = [needs, cost, later].map(Option::unwrap_or_default);
    capitalised(&format!("{needs}{cost}{outcome}.{later}"))
}

pub fn question_lines(run: RunView) -> Vec<Message> {
    let Some(question) = run.state.question() else { return Vec::new() };
    let QuestionWords { title, text } = QuestionWords::of(run, question);
    let choices = (1..).zip(run.choices()).map(|(number, choice)| {
        let closed = choice.obstacle.map(|why| format!(" Closed: {why}.")).unwrap_or_default();
        Tone::Advice.says(format!("choose {number}: {}{closed}", ChoiceWords::of(run, choice.pick)))
    });
    [Tone::Voice.says(format!("{title}. {text}").trim_end())].into_iter().chain(choices).collect()
}
