//! The debrief of a battle or a run: how it ended, its route and build, and what it has earned.

use crate::screens::buttons;
use crate::screens::sharing::CardScreen;
use crate::share::Attempt;
use std::time::Duration;

use ratatui_core::layout::{Margin, Rect};

use super::briefing::Briefing;
use super::finale;
use super::hangar::Hangar;
use super::picture::route;
use crate::content::Request;
use crate::content::run::Class;
use crate::host::Time;
use crate::model::{Order, Outcome};
use crate::profile::{Career, GameSetup, Sortie, Switch};
use crate::record::Voyage;
use crate::rules::View;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::game;
use crate::screens::input::{Input, Key};
use crate::screens::menus::{Replay, Title, backdrop};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, centred, wrap};
use crate::session::Session;
use crate::words::run::Account;
use crate::words::{Message, Tone, report};

const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Button {
    Another,
    Again,
    BestRound,
    Replay,
    Medals,
    Title,
    Quit,
}

pub struct Reckoning {
    session: Session,
    account: Account,
    attempt: Attempt,
    invitation_to_share: Rect,
    /// What the career has gained, and any trouble in saving.
    news: Vec<Message>,
    buttons: Vec<Button>,
    menu: Menu,
    /// When the finale began and when its next frame is due, while it plays.
    finale: Option<(Time, Time)>,
}

impl Reckoning {
    pub fn new(session: Session, attempt: Attempt, context: &mut Context) -> Self {
        let view = session.view();
        let account = Account::of(view);
        let mut news: Vec<Message> =
            context.notices.drain(..).map(|it| Tone::Alert.says(it)).collect();
        if let Some(sortie) = session
            .slot
            .path()
            .and_then(|path| Sortie::of(&session.voyage, path, &context.home, attempt))
        {
            let career = Career::load(&context.home);
            news.extend(gains(view, &career.before(&sortie), &sortie));
        }
        match (view.content.commission.is_daily, attempt) {
            (_, Attempt::Restored) => {
                news.push(Tone::Bad.says(format!("Unranked: {}.", attempt.words())))
            }
            (true, _) => news.push(Tone::Echo.says(format!("Daily run: {}.", attempt.words()))),
            (false, _) => {}
        }
        let has_best = view.run().is_some_and(|run| run.state.chronicle.best_round.is_some());
        let buttons = [
            Button::Another,
            Button::Again,
            Button::BestRound,
            Button::Replay,
            Button::Medals,
            Button::Title,
            Button::Quit,
        ];
        let is_due = |button: &Button| match button {
            Button::BestRound => has_best,
            Button::Medals => view.medals().any(|medal| attempt.earns(&medal.feat)),
            Button::Another => !view.is_set_battle(),
            Button::Again | Button::Replay | Button::Title | Button::Quit => true,
        };
        let buttons: Vec<Button> = buttons.into_iter().filter(is_due).collect();
        let is_done = view.is_set_battle() && view.outcome() == Some(Outcome::Won);
        let menu =
            Menu::at(buttons.iter().position(|&it| is_done && it == Button::Title).unwrap_or(0));
        let has_finale = finale::has_scene(view) && context.options.is_on(Switch::Animation);
        Self {
            account,
            attempt,
            invitation_to_share: Rect::ZERO,
            news,
            buttons,
            menu,
            finale: has_finale.then_some((context.now, context.now)),
            session,
        }
    }

    fn label(&self, button: Button) -> &'static str {
        match (button, self.session.view().run()) {
            (Button::Another, Some(_)) => "New run",
            (Button::Another, None) => "Another battle",
            (Button::Again, Some(_)) => "Same run",
            (Button::Again, None) => "Play it again",
            (Button::BestRound, _) => "Best round",
            (Button::Replay, _) => "Replay",
            (Button::Medals, _) => "Medals",
            (Button::Title, _) => "Title",
            (Button::Quit, _) => "Quit",
        }
    }

    fn go(&mut self, button: Button, context: &mut Context) -> Navigation {
        let voyage = &self.session.voyage;
        let replay = |title, context: &mut Context| Replay::new(voyage.copy(), title, context);
        match button {
            Button::Another if voyage.view().content.is_long_run() => {
                let captain = Some(voyage.header.captain.clone());
                context.setup = GameSetup {
                    captain,
                    ship: Some(voyage.header.ship.clone()),
                    ..GameSetup::default()
                };
                Hangar::open(Request::long_run(Default::default()), context)
            }
            Button::Another => game::open(
                self.session.again(context.home.fresh_seed(), &mut context.saving),
                context,
            ),
            Button::Again => {
                game::open(Session::stored(voyage.with_orders(&[]), &mut context.saving), context)
            }
            Button::BestRound => {
                let (first, last) = best_round(voyage);
                Navigation::open(
                    replay("The best round", context).starting_at(first).pausing_at(last),
                )
            }
            Button::Replay => Navigation::open(replay("Replay", context)),
            Button::Medals => Navigation::open(Briefing::of_medals(voyage.view(), self.attempt)),
            Button::Title => Title::after(None, context),
            Button::Quit => Navigation::Leave,
        }
    }

    fn draw_account(&self, surface: &mut Surface, area: Rect) {
        let view = self.session.view();
        let account = &self.account;
        let mut rows = area.rows();
        let columns = if surface.is_narrow() { 1 } else { 2 };
        let half = area.width / columns;
        for (pair, row) in account.figures.chunks(columns.into()).zip(&mut rows) {
            for ((label, figure), x) in pair.iter().zip([row.x, row.x + half]) {
                let room = surface.text(
                    Rect { x, width: half, ..row },
                    &format!("{label:<12}"),
                    colours::DIM,
                );
                surface.text(room, figure, bold(colours::WHITE));
            }
        }
        for (leg, (galaxy, _)) in (1..).zip(&account.route) {
            let Some(row) = rows.next() else { return };
            let room = surface.text(row, &format!("{galaxy:<16} "), colours::DIM);
            let stops = route(view, leg, room.width);
            let more = rows.by_ref().take(stops.height().saturating_sub(1).into()).count();
            stops.draw(surface, Rect { height: 1 + more as u16, ..room });
        }
        let Some(first) = rows.next() else { return };
        let mut lines = self.news.clone();
        lines.push(Tone::Plain.says(format!("Aboard: {}.", account.build)));
        lines.extend(
            account.best_round.iter().map(|best| Tone::Plain.says(format!("Best round: {best}."))),
        );
        let rest = Rect { height: area.bottom() - first.y, ..first };
        lines
            .iter()
            .fold(rest, |room, line| surface.prose(room, &line.text, colours::of_tone(line.tone)));
    }
}

/// What this run has opened or earned that the career did not have.
fn gains(view: View, before: &Career, sortie: &Sortie) -> Vec<Message> {
    let Some(rules) = view.content.run() else { return Vec::new() };
    let had_classes = before.gathered(|run| &run.classes);
    let had_medals = before.gathered(|run| &run.medals);
    let classes = rules
        .classes
        .iter()
        .filter(|it| sortie.classes.contains(&it.id) && !had_classes.contains(it.id.as_str()));
    let mut gains: Vec<String> =
        classes.map(|class| format!("New class: {}.", class.name)).collect();
    let rank = before.open_rank();
    if let Some(hardship) = rules.ranks.get(rank).filter(|_| sortie.is_won() && sortie.rank >= rank)
    {
        gains.push(format!("Rank {} is open: {}.", rank + 1, hardship.name));
    }
    let medals: Vec<&str> = view
        .medals()
        .filter(|it| sortie.medals.contains(&it.id) && !had_medals.contains(it.id.as_str()))
        .map(|it| it.name.as_str())
        .collect();
    gains.extend((!medals.is_empty()).then(|| format!("New medals: {}.", medals.join(", "))));
    let is_closed = |class: &&Class| {
        !sortie.classes.contains(&class.id) && !had_classes.contains(class.id.as_str())
    };
    let next =
        rules.classes.iter().filter(is_closed).find_map(|it| Some((it, it.earned_by.as_ref()?)));
    gains.extend(
        next.map(|(class, feat)| format!("Next, the {}: {}", class.name.to_lowercase(), feat.text)),
    );
    Vec::from_iter((!gains.is_empty()).then(|| Tone::Advice.says(gains.join(" "))))
}

/// How many orders had been given before the best round's last undo was over, and at its end.
fn best_round(voyage: &Voyage) -> (usize, usize) {
    let turn = voyage
        .view()
        .run()
        .and_then(|run| run.state.chronicle.best_round)
        .map_or(0, |best| best.turn);
    let mut game = voyage.first_state();
    let mut first = 0;
    for (given, order) in voyage.orders().iter().enumerate() {
        let is_fresh = game.view().battle().is_some_and(|battle| !battle.state.can_undo());
        if is_fresh && *order != Order::Hint {
            first = given;
        }
        if game.give(order, &mut Vec::new()).is_err() || game.view().turn() > turn {
            return (first, given + 1);
        }
    }
    (first, voyage.orders().len())
}

impl Screen for Reckoning {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let view = self.session.view();
        if let Some((began, _)) = self.finale {
            let time = context.now.since(began).as_secs_f32() / finale::SECONDS;
            surface.clear(surface.area());
            return finale::draw(surface, surface.area(), view, time.min(1.0));
        }
        let colour = match view.outcome() {
            Some(Outcome::Won) => colours::GREEN,
            Some(Outcome::Quit) => colours::BLUE,
            _ => colours::RED,
        };
        backdrop::stars(surface, colour);
        let block = centred(surface.area(), 104, if view.run().is_some() { 44 } else { 26 });
        let is_narrow = surface.is_narrow();
        let button_rows = 1 + u16::from(is_narrow);
        let panel = Rect { height: block.height - 1 - button_rows, ..block };
        let inside = surface.panel(panel, report::cause(view), colour).inner(Margin::new(1, 0));
        let story =
            format!("{} {}", report::epilogue(view).replace('\n', " "), self.account.ending);
        let story_rows =
            wrap(story.trim(), inside.width).len().min(if is_narrow { 9 } else { 6 }) as u16;
        let account_rows = match (view.run(), is_narrow) {
            (Some(_), true) => 20,
            (Some(_), false) => 12,
            (None, true) => 7,
            (None, false) => 5,
        };
        let spare = inside.height.saturating_sub(story_rows + account_rows + 3);
        let picture = Rect { height: if spare >= 5 { spare } else { 0 }, ..inside };
        if !picture.is_empty() {
            finale::draw(surface, picture, view, 1.0);
        }
        let words = Rect { y: picture.bottom(), height: inside.height - picture.height, ..inside };
        let rest = surface.prose(words, &self.account.headline, bold(colours::WHITE));
        let rest_of_story =
            surface.prose(Rect { height: story_rows, ..rest }, story.trim(), colours::VIOLET);
        self.draw_account(
            surface,
            Rect {
                y: rest_of_story.y + 1,
                height: inside.bottom().saturating_sub(rest_of_story.y + 1),
                ..inside
            },
        );
        let foot = Rect { y: panel.bottom(), height: block.height - panel.height, ..block };
        surface.clear(foot);
        self.invitation_to_share = Rect { height: 1, ..foot };
        surface.text_centred(foot, CardScreen::invitation(context), colours::CYAN);
        let items: Vec<Item> =
            self.buttons.iter().map(|&button| Item::new(self.label(button))).collect();
        self.menu.draw_across(surface, Rect { y: foot.y + 1, height: button_rows, ..foot }, &items);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("battle")
    }

    fn buttons(&self, _: &Context) -> Vec<buttons::Button> {
        CardScreen::buttons_of_debrief(None)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        if self.finale.is_some() {
            self.finale.take_if(|_| !matches!(input, Input::Hover(_)));
            context.held_enter.ignore();
            return Navigation::Stay;
        }
        let button = match input.as_command() {
            Input::Key(Key::Char('q')) => Some(Button::Quit),
            Input::Key(Key::Char('c')) => return CardScreen::copying(context),
            Input::Click(at) if self.invitation_to_share.contains(at) => {
                return CardScreen::copying(context);
            }
            Input::Key(Key::Escape) => Some(Button::Title),
            _ => self.menu.handle(&input, self.buttons.len()).map(|index| self.buttons[index]),
        };
        button.map_or(Navigation::Stay, |button| self.go(button, context))
    }

    fn wake_at(&self) -> Option<Time> {
        self.finale.map(|(_, due)| due)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let is_playing = |&(began, _): &(Time, Time)| {
            context.now.since(began).as_secs_f32() < finale::SECONDS + 0.4
        };
        self.finale = self.finale.filter(is_playing).map(|(began, _)| (began, context.now + FRAME));
        Navigation::Stay
    }

    fn farewell(&mut self) -> Option<String> {
        self.session.leave()
    }
}
