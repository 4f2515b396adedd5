//! The words around the entry line: what can be entered now, and what Enter would do.

use super::lists::List;
use super::{Composer, Mode, Remark};
use crate::content::Rgb;
use crate::model::{Coord, Order, Place};
use crate::rules::{ClassicView, Stage, View};
use crate::screens::bridge::panes::{Pane, Spot};
use crate::screens::helmet::word_for;
use crate::screens::paint::colours;
use crate::words::{Argument, Draft, Form, Line, Verb, galaxy, parse, report, way_home};

const HOW_TO_ORDER: &str =
    "Enter a command's key to be asked for the rest, or a whole order: j 2 3 0 5";

const SITE_KEYS: &str = "Arrows, WASD or hjkl walk. v is the helmet view. A colon begins an order.";
const HELMET_KEYS: &str = "Up, Down walk. Left, Right turn. a, d sidestep. v is the map.";
const HOW_TO_TAP: &str =
    "Tap a sector to see what it would cost to fire on it, land on it or move there.";
const HOW_TO_TAP_CHART: &str = "Tap a quadrant to read of it, and again to plan a jump there.";
const SITE_SWIPES: &str = "Swipe to take a step, or tap a tile to walk there.";
const HELMET_SWIPES: &str = "Swipe or tap: up walks, left and right turn.";
const TOO_LONG: &str = "That is too long, and was cut off at 1,000 characters. Esc clears it.";
const UNKNOWN: &str = "Enter h for the list of commands.";

/// The words around the entry line.
pub struct Prompt {
    /// One paragraph or two.
    pub lines: Vec<Paragraph>,
    /// Before the entry.
    pub question: String,
    /// After it, or for a finger, in its place.
    pub keys: &'static str,
}

/// Words of a prompt in one colour.
pub struct Paragraph {
    pub text: String,
    pub colour: Rgb,
    /// Left out where there is no room for it.
    pub is_spare: bool,
}

impl Paragraph {
    fn new(text: impl Into<String>, colour: Rgb) -> Self {
        Self { text: text.into(), colour, is_spare: false }
    }

    fn spare(text: &str) -> Self {
        Self { is_spare: true, ..Self::new(text, colours::TEXT) }
    }
}

fn plain(lines: impl IntoIterator<Item = impl Into<String>>) -> Vec<Paragraph> {
    lines.into_iter().map(|line| Paragraph::new(line, colours::TEXT)).collect()
}

impl Composer {
    pub fn prompt(&self, view: View) -> Prompt {
        let (question, keys) = self.question(view);
        let keys = if self.is_touch { self.next_tap(view) } else { keys };
        let lines = match &self.remark {
            _ if self.entry.has_overflowed => {
                vec![Paragraph::new(TOO_LONG, colours::RED)]
            }
            Some(Remark::Complaint(text)) if view.stage() == Stage::Site => {
                vec![Paragraph::new(text, colours::RED), Paragraph::spare(self.site_keys())]
            }
            Some(Remark::Complaint(text)) => vec![Paragraph::new(text, colours::RED)],
            Some(Remark::Notice(text)) => vec![Paragraph::new(text, colours::GOLD)],
            None => self.about_line(view).unwrap_or_else(|| self.at_rest(view)),
        };
        Prompt { lines, question, keys }
    }

    fn site_keys(&self) -> &'static str {
        match (self.facing.is_some(), self.is_touch) {
            (false, false) => SITE_KEYS,
            (true, false) => HELMET_KEYS,
            (false, true) => SITE_SWIPES,
            (true, true) => HELMET_SWIPES,
        }
    }

    fn next_tap(&self, view: View) -> &'static str {
        match &self.mode {
            _ if self.tapped.is_some() => "Tap it again to plan a jump there.",
            Mode::Asking { draft, .. } if draft.awaited() == Some(Argument::Quadrant) => {
                "Tap a quadrant."
            }
            Mode::Asking { .. } => "Tap a sector.",
            Mode::Confirming(order) if self.is_dire(view, order) => "Really?",
            Mode::Confirming(
                Order::Nuke | Order::Wait(_) | Order::Salvage { planet: None, .. },
            ) => "Do it, or go back.",
            Mode::Confirming(_) => "Tap it again to confirm.",
            Mode::Listing(..) => "Tap a line to read it, and again to choose it.",
            Mode::Free => "",
        }
    }

    fn question(&self, view: View) -> (String, &'static str) {
        match &self.mode {
            Mode::Asking { draft, .. } => {
                let noun =
                    if draft.awaited() == Some(Argument::Quadrant) { "quadrant" } else { "sector" };
                (format!("{}: {noun} X Y", draft.form.label), "type, arrows, Tab · Esc")
            }
            Mode::Confirming(order) if self.is_dire(view, order) => {
                ("Really?".into(), "y does it anyway · Enter or Esc backs out")
            }
            Mode::Confirming(Order::Fire(..)) => {
                ("Confirm, or energy".into(), "Enter fires · arrows, Tab · Esc")
            }
            Mode::Confirming(_) => ("Confirm?".into(), "Enter confirms · Esc backs out"),
            Mode::Listing(List::Choices, _) => {
                (List::Choices.question().into(), "a number, or arrows and Enter")
            }
            Mode::Listing(list, _) => (list.question().into(), "arrows and Enter, or type · Esc"),
            Mode::Free => ("Command".into(), ""),
        }
    }

    /// `None` while nothing is typed or picked.
    fn about_line(&self, view: View) -> Option<Vec<Paragraph>> {
        let line = self.submission(view).line;
        let selected = match &self.mode {
            Mode::Listing(list, menu) if self.entry.is_empty() => {
                view.classic().and_then(|it| list.entries(it).into_iter().nth(menu.selected))
            }
            _ => None,
        };
        let about = selected.map(|listed| listed.about).filter(|about| !about.is_empty());
        let read = match parse(&line).map(|read| super::meaning(read, view)) {
            Ok(Err(refusal)) => return Some(plain([refusal.to_string()])),
            read => read.flatten(),
        };
        let order = match read {
            Ok(Line::Blank | Line::Idiom(_)) => return None,
            Ok(Line::Order(Order::God(_) | Order::UnlockTools)) => {
                return Some(plain([UNKNOWN]));
            }
            Ok(Line::Order(order) | Line::Quote(order)) => order,
            Ok(Line::Unfinished(draft)) => {
                return Some(plain(self.about_draft(view, &draft)));
            }
            Ok(Line::Help(_)) => {
                return Some(plain(["Help: all of it, or on a command or topic, as in: h j"]));
            }
            Ok(Line::Aid(aid)) => return Some(plain([aid.preview()])),
            Ok(Line::Options(_)) if about.is_some() => return Some(plain(about)),
            Ok(Line::Options(_)) => return Some(plain(["Options: audio, scrolling and more."])),
            Err(refusal) => {
                let word = line.split(|letter: char| !letter.is_alphabetic()).next()?;
                let word = word.to_lowercase();
                let longer: Vec<&str> =
                    Form::every_word().filter(|it| it.starts_with(&word)).collect();
                return Some(plain([
                    match (Form::named(&word), word.is_empty() || longer.is_empty()) {
                        (Some(_), _) => refusal.to_string(),
                        (None, true) => UNKNOWN.into(),
                        (None, false) => longer.join(", "),
                    },
                ]));
            }
        };
        if let (&Order::Step(way), Some(facing)) = (&order, self.facing) {
            return Some(plain([match word_for(way, facing) {
                "ahead" => "Take a step straight ahead.".into(),
                "back" => "Turn round, and take a step.".into(),
                side => format!("Turn {side}, and take a step."),
            }]));
        }
        let preview = match self.standing.preview(view, &order) {
            Ok(preview) => preview,
            Err(refusal) => return Some(plain(about.into_iter().chain([refusal.to_string()]))),
        };
        let mut lines = match (&order, about) {
            (Order::Choose(_), Some(about)) => plain([about]),
            (_, Some(about)) => plain([about, preview.deed]),
            (_, None) => plain([preview.deed, preview.outlook]),
        };
        if let Some(warning) = preview.warning {
            lines.truncate(1);
            lines.push(Paragraph::new(warning, colours::RED));
        }
        Some(lines)
    }

    fn at_rest(&self, view: View) -> Vec<Paragraph> {
        match (view.stage(), view.classic()) {
            (Stage::ChapterWon | Stage::ChapterLost, _) if self.is_touch => Vec::new(),
            (Stage::ChapterWon, _) => plain(["Press Enter for the next chapter."]),
            (Stage::ChapterLost, _) => {
                plain(["Press Enter to try the chapter again, or q to leave."])
            }
            (Stage::Over, _) => plain([report::cause(view)]),
            (Stage::Encounter, _) => plain(["Pick a choice, or enter leave to beam up."]),
            (Stage::Site, _) | (_, None) => plain([report::site_goal(view), self.site_keys()]),
            (_, Some(classic)) => self.in_space(classic),
        }
    }

    fn about_draft(&self, view: View, draft: &Draft) -> Vec<String> {
        match (
            self.standing.obstacle(view, draft),
            draft.form.verb,
            draft.coord(0).zip(view.classic()),
        ) {
            (Some(refusal), ..) => vec![refusal.to_string()],
            (_, Verb::Jump, Some((at, classic))) => {
                self.standing.at_best(classic, |it| about_quadrant(it, at)).into()
            }
            _ => vec![draft.refusal().to_string(), "Or press Enter now, and be asked.".into()],
        }
    }

    fn in_space(&self, view: ClassicView) -> Vec<Paragraph> {
        let how = match self.pane {
            _ if !self.is_touch => HOW_TO_ORDER,
            Pane::Chart => HOW_TO_TAP_CHART,
            _ => HOW_TO_TAP,
        };
        let lesson = view.lesson().map(|index| view.rules.lessons[index].say.clone());
        match (self.look.map(|look| look.spot), lesson) {
            (Some(Spot::Sector(at)), _) => plain([galaxy::describe(view, view.here(), at)]),
            (Some(Spot::Quadrant(at)), _) => {
                plain(self.standing.at_best(view, |view| about_quadrant(view, at)))
            }
            _ if matches!(self.pane, Pane::Briefing | Pane::Homecoming) => {
                plain((!self.is_touch).then_some("Press Enter for the map, or give an order."))
            }
            (_, Some(lesson)) => vec![Paragraph::new(lesson, colours::GOLD)],
            _ if let Some(tip) = self.tip => {
                vec![Paragraph::spare(how), Paragraph::new(format!("Tip: {tip}"), colours::GOLD)]
            }
            _ if self.is_touch => plain([how]),
            _ => vec![
                Paragraph::new(how, colours::TEXT),
                Paragraph::spare(match self.pane {
                    Pane::Chart => {
                        "Tab and Left, Right look around the chart. Esc returns to the quadrant."
                    }
                    _ => {
                        "Tab and Left, Right look around. Up recalls an order. Unsure? Enter hint."
                    }
                }),
            ],
        }
    }
}

fn about_quadrant(view: ClassicView, at: Coord) -> [String; 2] {
    let from = view.ship.place;
    let specs = &view.ship.specs;
    let holds = view.survey(at).map_or("uncharted".into(), |survey| galaxy::contents(view, survey));
    let to = Place { quadrant: at, ..from };
    let home = way_home(view.nearest_berth(to).map(|(_, cost)| cost));
    let cost = match at == from.quadrant {
        true => "We are here.".into(),
        false => format!(
            "A jump costs from {} energy. {home}",
            specs.jump(from, to, view.ship.shields > 0)
        ),
    };
    [format!("Quadrant {at}: {holds}."), cost]
}
