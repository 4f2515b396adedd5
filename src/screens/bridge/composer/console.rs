//! The lower part of the bridge: the menu of commands, the prompt, the entry and its button.

use ratatui_core::layout::{Position, Rect, Size};

use super::prompt::Prompt;
use super::{Composer, Mode};
use crate::rules::{Stage, View};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Flow, Surface, spread, width_of};
use crate::words::Verb;

const BUTTON: &str = "[ Execute ]";

/// Where things were last drawn, for the mouse.
#[derive(Default)]
pub struct Console {
    commands: Vec<(Verb, Rect)>,
    button: Rect,
}

fn verbs(view: View) -> Vec<Verb> {
    use Verb::*;
    let mut verbs = match view.stage() {
        Stage::Encounter => vec![Choose, Leave, Cargo],
        Stage::Site => {
            let waits = view.walk().is_some_and(|walk| walk.site().is_alive());
            let way_out = if view.content.level_count > 1 { Levels } else { Leave };
            waits.then_some(Wait).into_iter().chain([Undo, Redo, Restart, way_out]).collect()
        }
        Stage::ChapterWon => vec![Next],
        Stage::ChapterLost => vec![Retry],
        Stage::Space | Stage::Battle | Stage::Chart | Stage::Choice | Stage::Over => {
            vec![
                Jump, Thrust, Fire, Nuke, Shields, ShortScan, LongScan, Probe, Planet, Damage, Wait,
            ]
        }
    };
    if view.walk().is_some_and(|walk| walk.gear().is_some()) {
        verbs.insert(0, Stun);
    }
    verbs.extend([Options, Help, Quit, Hint]);
    if view.stage() == Stage::Space && !view.rules.items.is_empty() {
        verbs.push(if view.classic().is_some_and(|it| it.is_at_shop()) { Shop } else { Cargo });
    }
    verbs
}

/// On a site letters act at once, so what is typed begins with a colon.
fn site_words(verb: Verb) -> (String, String) {
    let form = verb.form();
    match verb {
        Verb::Wait => (".".into(), " Wait".into()),
        Verb::Redo => ("y".into(), " Redo".into()),
        Verb::Levels => ("p".into(), " Levels".into()),
        Verb::Stun => ("f".into(), format!(" {}", form.label)),
        Verb::Undo | Verb::Restart => (form.key()[..1].into(), format!(" {}", form.label)),
        _ => (format!(":{}", form.label.to_lowercase()), String::new()),
    }
}

pub(super) fn is_lit(view: View, verb: Verb) -> bool {
    match (verb, view.classic()) {
        (Verb::Planet, Some(classic)) => classic.salvage_target(None).is_ok(),
        (Verb::Probe, Some(classic)) => classic.ship.probes > 0,
        _ => true,
    }
}

impl Console {
    pub fn command_at(&self, position: Position) -> Option<Verb> {
        self.commands.iter().find(|(_, place)| place.contains(position)).map(|&(verb, _)| verb)
    }

    pub fn is_button(&self, position: Position) -> bool {
        self.button.contains(position)
    }

    pub fn draw_menu(&mut self, surface: &mut Surface, area: Rect, view: View) {
        surface.fill(area, colours::BAR);
        let mut verbs = verbs(view);
        // The map and the status show all that these two would tell.
        verbs.retain(|verb| {
            !(surface.is_narrow() && [Verb::ShortScan, Verb::Damage].contains(verb))
        });
        // The helmet leaves the menu one row.
        verbs.retain(|&verb| verb != Verb::Options || area.height > 1 || area.width >= 100);
        let is_offline = |verb: Verb| {
            verb.form()
                .system
                .zip(view.classic())
                .is_some_and(|(system, it)| !it.ship.works(system))
        };
        let words = |verb: Verb| match verb.form() {
            _ if view.stage() == Stage::Site => site_words(verb),
            form if form.key().len() > 1 => (form.key().to_owned(), String::new()),
            form => (form.key().to_owned(), format!(" {}", form.label)),
        };
        let width = |(key, label): (String, String)| width_of(&key) + width_of(&label);
        let widths: Vec<u16> = verbs.iter().map(|&verb| width(words(verb))).collect();
        let roomy = Some(spread(area, &widths, 3)).filter(|places| places.len() == verbs.len());
        let places = roomy.unwrap_or_else(|| spread(area, &widths, 2));
        self.commands = verbs.iter().copied().zip(places).collect();
        for &(verb, place) in &self.commands {
            let (key, label) = words(verb);
            // The marks stand in the gaps, so that no command ever moves, and they need no colour.
            let (key_colour, colour, marks) = match (is_offline(verb), is_lit(view, verb)) {
                (true, _) => (colours::RED, colours::RED, ['!', '!']),
                (false, true) => (colours::GOLD, colours::TEXT, [' ', ' ']),
                (false, false) => (colours::FAINT, colours::FAINT, ['(', ')']),
            };
            let room = surface.text(place, &key, bold(key_colour));
            surface.text(room, &label, colour);
            for (x, mark) in [place.x - 1, place.right()].into_iter().zip(marks) {
                surface.put(x.into(), place.y.into(), mark, colour);
            }
        }
    }

    /// The prompt's paragraphs each begin a row, unless only running on lets them fit.
    pub fn set_prompt(prompt: &Prompt, room: Size) -> Vec<Flow> {
        let parts = prompt.lines.iter().map(|line| (line.text.as_str(), line.colour.into()));
        let apart: Vec<Flow> = parts.clone().map(|part| Flow::new([part], room.width)).collect();
        let needed = parts.zip(&prompt.lines).filter(|(_, line)| !line.is_spare);
        match apart.iter().map(Flow::height).sum::<u16>() <= room.height {
            true => apart,
            false => vec![Flow::new(needed.map(|(part, _)| part), room.width)],
        }
    }

    pub fn draw_entry(
        &mut self,
        surface: &mut Surface,
        inside: Rect,
        composer: &Composer,
        prompt: &Prompt,
        paragraphs: &[Flow],
    ) {
        let mut above = Rect { height: inside.height - 1, ..inside };
        let row = Rect { y: above.bottom(), height: 1, ..inside };
        self.commands.retain(|(_, place)| place.y < inside.y);
        for paragraph in paragraphs {
            paragraph.draw(surface, above);
            let used = paragraph.height().min(above.height);
            above = Rect { y: above.y + used, height: above.height - used, ..above };
        }
        if surface.is_touch && composer.entry.is_empty() {
            self.button = Rect::ZERO;
            surface.text(row, prompt.keys, bold(colours::CYAN));
            return;
        }
        let button = match surface.is_narrow() {
            _ if surface.is_touch => "",
            true => "[ OK ]",
            false => BUTTON,
        };
        self.button = Rect { x: row.right() - width_of(button), width: width_of(button), ..row };
        surface.fill(self.button, colours::SELECTED);
        let room = surface.text_right(row, button, bold(colours::WHITE));
        let room = surface.text(room, &format!("{} > ", prompt.question), bold(colours::CYAN));
        // As many of the keys as leave room to type.
        let mut heads =
            std::iter::successors(Some(prompt.keys), |it| Some(it.rsplit_once(" · ")?.0));
        let keys = heads.find(|keys| width_of(keys) + 8 <= room.width && !surface.is_touch);
        let room =
            surface.text_right(room, &format!(" {} ", keys.unwrap_or_default()), colours::DIM);
        if let (Mode::Asking { pick, .. }, true) = (&composer.mode, composer.entry.is_empty()) {
            surface.text(room, &format!("{} {}", pick.x(), pick.y()), colours::DIM);
        }
        composer.entry.draw(surface, room, colours::TEXT.into());
    }

    /// A list takes the map's place.
    pub fn draw_list(surface: &mut Surface, panel: Rect, composer: &mut Composer, view: View) {
        if let (Mode::Listing(list, menu), Some(view)) = (&mut composer.mode, view.classic()) {
            list.draw(surface, panel, view, menu);
        }
    }
}
