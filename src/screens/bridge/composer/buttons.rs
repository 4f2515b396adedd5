//! The bridge's buttons, for a finger.

use super::console::is_lit;
use super::lists::List;
use super::{Composer, Mode};
use crate::model::Order;
use crate::rules::{ClassicView, Stage, View};
use crate::screens::bridge::panes::Pane;
use crate::screens::buttons::Button;
use crate::screens::input::Key;
use crate::site::Walk;
use crate::words::{Verb, way_to_dock};

fn enter(label: &str) -> Button {
    Button::key(label, Key::Enter).bright_if(true)
}

fn command(verb: Verb) -> Button {
    match verb {
        Verb::Jump => Button::line("Jump", "j"),
        Verb::LongScan => Button::line("Scan", "map"),
        _ => Button::line(verb.form().label, verb.form().key()),
    }
}

fn leave() -> Button {
    Button::line("Back", "quit")
}

impl Composer {
    pub fn buttons(&self, view: View, can_pan: bool) -> Vec<Button> {
        let arrows = || vec![Button::key("Up", Key::Up), Button::key("Down", Key::Down)];
        let first = match (&self.mode, view.stage()) {
            _ if !self.entry.is_empty() => vec![enter("Do it")],
            (Mode::Asking { .. }, _) => vec![enter("OK"), Button::key("Next", Key::Tab)],
            (Mode::Confirming(order), _) => self.to_confirm(view, order),
            (Mode::Listing(List::Choices, _), _) => {
                let rest = [enter("Choose"), command(Verb::Leave), command(Verb::Hint)];
                return [arrows(), rest.into(), vec![Button::help(), leave()]].concat();
            }
            (Mode::Listing(..), _) => [arrows(), vec![enter("OK")]].concat(),
            (Mode::Free, Stage::ChapterWon) => {
                return vec![enter("Go on"), Button::help(), leave()];
            }
            (Mode::Free, Stage::ChapterLost) => {
                return vec![enter("Try again"), Button::help(), leave()];
            }
            _ if let Some(walk) = view.walk() => return self.on_site(view, walk, can_pan),
            _ if matches!(self.pane, Pane::Briefing | Pane::Homecoming) => vec![enter("Go on")],
            _ => return view.classic().map(|it| self.in_galaxy(it)).unwrap_or_default(),
        };
        [first, vec![Button::back(), Button::help()]].concat()
    }

    fn to_confirm(&self, view: View, order: &Order) -> Vec<Button> {
        let is_dire = self.is_dire(view, order);
        let label = if is_dire { "Do it anyway" } else { "Do it" };
        let mut buttons = vec![Button::key(label, Key::Char('y')).bright_if(!is_dire)];
        if matches!(order, Order::Fire(..)) {
            buttons.extend([Button::key("Weaker", Key::Left), Button::key("Stronger", Key::Right)]);
        }
        if let (&Order::Salvage { planet, crew: false }, Some(view)) = (order, view.classic())
            && view.salvage_target(planet).is_ok_and(|(_, class)| view.can_land_on(class))
        {
            buttons.push(Button::line("Send the crew", "p crew"));
        }
        buttons.extend((view.stage() == Stage::Space).then(|| command(Verb::Shields)));
        buttons
    }

    /// The first row has what the quadrant calls for.
    fn in_galaxy(&self, view: ClassicView) -> Vec<Button> {
        use Verb::*;
        let hold = if view.is_at_shop() { Shop } else { Cargo };
        let hold = (!view.rules.items.is_empty()).then_some(hold);
        let first = match view.here().enemy_count() {
            0 if hold == Some(Shop) => [LongScan, Jump, Shields, Shop],
            0 if is_lit(*view, Planet) && !view.is_docked() => [LongScan, Jump, Shields, Planet],
            0 => [LongScan, Jump, Shields, Wait],
            _ => [Fire, Jump, Shields, Nuke],
        };
        let rest = [Hint, LongScan, Thrust, Probe, Wait, Planet].into_iter().chain(hold);
        let rest = rest.chain([Mission, Damage, ShortScan, Options]);
        let button = |verb: Verb| {
            let works = verb.form().system.is_none_or(|system| view.ship.works(system));
            command(verb).dim_if(!works || !is_lit(*view, verb))
        };
        let back = if self.pane == Pane::Chart { Button::back() } else { leave() };
        let rest = rest.filter(|verb| !first.contains(verb)).map(button);
        let dock = Button::line("Dock", "dock").dim_if(way_to_dock(view).is_err());
        let mut buttons: Vec<Button> =
            first.map(button).into_iter().chain([Button::help(), back]).chain(rest).collect();
        buttons.insert(7, dock);
        buttons
    }

    fn on_site(&self, view: View, walk: &Walk, can_pan: bool) -> Vec<Button> {
        let other_view = if self.facing.is_some() { "Map" } else { "Helmet" };
        let way_out = if view.content.level_count > 1 { Verb::Levels } else { Verb::Leave };
        let stun = walk.gear().map(|_| command(Verb::Stun));
        let wait = walk.site().is_alive().then(|| Button::key("Wait", Key::Char('.')));
        let always = [command(Verb::Undo), Button::key(other_view, Key::Char('v'))];
        let pan = can_pan.then(|| Button::key("Pan", Key::Tab));
        let aids = [Verb::Hint, way_out, Verb::Restart, Verb::Redo, Verb::Options].map(command);
        let mut buttons: Vec<Button> =
            stun.into_iter().chain(wait).chain(always).chain(pan).chain(aids).collect();
        buttons.splice(4..4, [Button::help(), leave()]);
        buttons
    }
}
