//! The stack of screens, and what they share.

use ratatui_core::layout::{Rect, Size};
use std::time::Duration;

use super::buttons::{Button, row_of};
use super::held_enter::HeldEnter;
use super::input::{Input, Key};
use super::menus::{Replay, Title, help};
use super::paint::{SMALLEST_NARROW, SMALLEST_WIDE, Surface, colours};
use super::{Launch, Start, Theme};
use crate::audio::Speaker;
use crate::host::{Jobs, Time};
use crate::profile::{Ending, GameSetup, Home, Options, Origin, Saving, Switch};
use crate::record::Voyage;
use crate::screens::game;
use crate::session::Session;

const LONGEST_PAR_ON_LEAVING: Duration = Duration::from_secs(1);

/// What every screen may read and change.
pub struct Context {
    pub home: Home,
    pub saving: Saving,
    pub options: Options,
    pub speaker: Box<dyn Speaker>,
    /// What the flags asked for, and the player has answered.
    pub setup: GameSetup,
    /// For the next screen that has somewhere to say them.
    pub notices: Vec<String>,
    /// Tips are for those who have never finished a game.
    pub wants_tips: bool,
    pub now: Time,
    pub held_enter: HeldEnter,
    pub jobs: Jobs,
    /// Whether the game in play is the editor's, to which [`Navigation::Leave`] then goes back.
    pub is_play_test: bool,
    /// Whether the player has buttons and a finger, so that a screen should speak of no keys.
    pub is_touch: bool,
    /// The last game that ended, whose card is printed on leaving.
    pub ending: Option<Ending>,
    /// What the player has asked to copy, until the host takes it.
    pub shared: Option<String>,
    /// The message that the editor last copied, which is printed on leaving too.
    pub sent_puzzle: Option<String>,
}

/// Where a screen sends the player.
pub enum Navigation {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Closes every screen, and opens this one, which an Enter that is still held does not reach.
    Begin(Box<dyn Screen>),
    /// Sets every screen aside for a game that is neither saved nor ranked.
    PlayTest(Box<Voyage>),
    Leave,
    /// One, and then the other.
    Both(Box<[Self; 2]>),
}

impl Navigation {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn begin(screen: impl Screen + 'static) -> Self {
        Self::Begin(Box::new(screen))
    }

    pub fn then(self, next: Self) -> Self {
        match next {
            Self::Stay => self,
            next => Self::Both(Box::new([self, next])),
        }
    }
}

/// One page of the program. The one on top of the stack is drawn and takes the input.
pub trait Screen {
    fn draw(&mut self, surface: &mut Surface, context: &Context);

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation;

    /// When it next needs [`Screen::tick`]; `None` while it is at rest.
    fn wake_at(&self) -> Option<Time> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Navigation {
        Navigation::Stay
    }

    /// Called before each input; a screen that was only finishing an animation makes way.
    fn make_way(&mut self, _: &mut Context) -> Navigation {
        Navigation::Stay
    }

    /// Called before it is covered or set aside, after which it gets no ticks.
    fn cover(&mut self) {}

    /// Called when the screen over it has closed.
    fn uncover(&mut self, _: &Context) {}

    /// The part of the help that is about what it shows now. Only the help itself has none.
    fn help_topic(&self) -> Option<&'static str>;

    /// Whether `h` and `?` are its own to deal with, so that only F1 is sure to open the help.
    fn takes_letters(&self) -> bool {
        false
    }

    /// Whether the screen below shows around it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it has a use for drags and the right button.
    fn takes_strokes(&self) -> bool {
        false
    }

    /// Whether it tells taps and swipes from clicks and the wheel.
    fn takes_touch(&self) -> bool {
        false
    }

    /// What a finger has in place of keys, the most needed first. More than seven take several pages.
    fn buttons(&self, _: &Context) -> Vec<Button> {
        Button::for_a_list()
    }

    /// Whether it can be drawn where [`Surface::is_narrow`].
    fn has_narrow_layout(&self) -> bool {
        true
    }

    /// Printed when the game is left. A screen that holds a game answers with [`Session::leave`].
    ///
    /// [`Session::leave`]: crate::session::Session::leave
    fn farewell(&mut self) -> Option<String> {
        None
    }
}

/// The full-screen program without its terminal: inputs go in and frames come out.
pub struct App {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// The screens and the way of saving that a play-test has taken the place of.
    set_aside: Option<(Vec<Box<dyn Screen>>, Saving)>,
    surface: Surface,
    /// As detected, which the options may override.
    theme: Theme,
    page_of_buttons: usize,
    is_running: bool,
}

impl App {
    pub fn new(launch: Launch, speaker: Box<dyn Speaker>, now: Time) -> Self {
        let Launch { start, saving, options, theme, notices, is_touch } = launch;
        let home = saving.home.clone();
        speaker.set_volume(options.dials.volume);
        let setup = GameSetup::default();

        let wants_tips = options.is_on(Switch::Tips) && !home.storage().has(&home.scores());
        let mut context = Context {
            jobs: Jobs::new(home.host.clone()),
            home,
            saving,
            options,
            speaker,
            setup,
            notices,
            wants_tips,
            now,
            held_enter: HeldEnter::default(),

            is_play_test: false,
            is_touch,
            ending: None,
            shared: None,
            sent_puzzle: None,
        };
        let navigation = match start {
            Start::Resume(session) => game::open(*session, &mut context),
            Start::Replay(voyage) => {
                Navigation::begin(Replay::new(*voyage, "Replay", &mut context))
            }
            Start::Edit(Some(editor)) => Navigation::Open(editor),
            Start::Edit(None) => super::editor::offer(&mut context),
            Start::New(setup) => {
                context.setup = setup;
                Title::first(&mut context)
            }
            Start::Challenge(text, setup) => {
                context.setup = setup;
                Title::challenged(&text, &mut context)
            }
        };
        let mut surface = Surface::new(theme);
        surface.is_touch = is_touch;
        let mut app = Self {
            context,
            screens: Vec::new(),
            set_aside: None,
            surface,
            theme,
            page_of_buttons: 0,
            is_running: true,
        };
        app.follow(navigation);
        app
    }

    pub fn is_running(&self) -> bool {
        self.is_running && !self.screens.is_empty()
    }

    pub fn farewell(&mut self) -> Option<String> {
        self.end_play_test();
        let way_back = self.screens.iter_mut().find_map(|screen| screen.farewell());
        let ending = self.context.ending.take();
        let card = ending.map(|ending| ending.with_par(LONGEST_PAR_ON_LEAVING).message());
        let parts = [card, self.context.sent_puzzle.take(), way_back];
        parts.into_iter().flatten().reduce(|said, more| format!("{said}\n\n{more}"))
    }

    /// What the player has just asked to copy or to send.
    pub fn take_shared(&mut self) -> Option<String> {
        self.context.shared.take()
    }

    pub fn resize(&mut self, size: Size) {
        self.surface.resize(size);
    }

    /// Has the screen on top read the date and the player's files again.
    #[cfg(not(feature = "native"))]
    pub fn refresh(&mut self) {
        self.screens.last_mut().into_iter().for_each(|screen| screen.uncover(&self.context));
        self.surface.holds_last_frame = false;
    }

    pub fn wake_at(&self) -> Option<Time> {
        self.screens.last()?.wake_at()
    }

    pub fn tick(&mut self, now: Time) {
        self.context.now = now;
        if self.wake_at().is_some_and(|due| due <= now) {
            self.with_top(|screen, context| screen.tick(context));
        }
    }

    /// The host says whether it shows [`App::buttons`].
    #[cfg_attr(feature = "native", allow(dead_code, reason = "a terminal has no fingers"))]
    pub fn use_touch(&mut self, is_touch: bool) {
        (self.context.is_touch, self.surface.is_touch) = (is_touch, is_touch);
        self.surface.holds_last_frame = false;
    }

    /// The row of buttons for the screen on top, of seven at most. It may change with any input or tick.
    #[cfg_attr(feature = "native", allow(dead_code, reason = "a terminal has no fingers"))]
    pub fn buttons(&self) -> Vec<Button> {
        let buttons = self.screens.last().map(|screen| screen.buttons(&self.context));
        row_of(buttons.unwrap_or_default(), self.page_of_buttons)
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::MoreButtons => return self.page_of_buttons += 1,
            Input::Hover(_) => {}
            _ => self.page_of_buttons = 0,
        }
        let takes_strokes = self.screens.last().is_some_and(|screen| screen.takes_strokes());
        let input = match input {
            Input::RightClick(_) if !takes_strokes => Input::Key(Key::Escape),
            Input::Drag(_) | Input::RightDrag(_) if !takes_strokes => return,
            _ => input,
        };
        if self.context.is_play_test && input.as_command() == Input::Key(Key::Control('t')) {
            return self.follow(Navigation::Leave);
        }
        let now = self.context.now;
        if self.context.held_enter.swallows(&input, now) {
            return;
        }
        if !matches!(input, Input::Hover(_)) {
            self.with_top(|screen, context| screen.make_way(context));
        }
        // The Enter that cut an animation short is not for the result behind it.
        if !self.context.held_enter.swallows(&input, now) {
            self.with_top(|screen, context| match (screen.help_topic(), input.as_command()) {
                (Some(topic), Input::Key(Key::Help)) => help::about(topic),
                (Some(topic), Input::Key(Key::Char('h' | '?'))) if !screen.takes_letters() => {
                    help::about(topic)
                }
                _ if screen.takes_touch() => screen.handle(input, context),
                _ => screen.handle(input.as_mouse(), context),
            });
        }
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Navigation) {
        if let Some(screen) = self.screens.last_mut().filter(|_| self.is_running) {
            let navigation = act(screen.as_mut(), &mut self.context);
            self.context.speaker.set_volume(self.context.options.dials.volume);
            self.follow(navigation);
        }
    }

    fn follow(&mut self, navigation: Navigation) {
        if let (Navigation::Open(_) | Navigation::PlayTest(_), Some(screen)) =
            (&navigation, self.screens.last_mut())
        {
            screen.cover();
        }
        match navigation {
            Navigation::Stay => return,
            Navigation::Both(both) => both.into_iter().for_each(|one| self.follow(one)),
            Navigation::Open(screen) => self.screens.push(screen),
            Navigation::Close => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncover(&self.context);
                }
            }
            Navigation::Begin(screen) => {
                self.screens = vec![screen];
                self.context.held_enter.ignore();
            }
            Navigation::PlayTest(voyage) => {
                let context = &mut self.context;
                let unsaved = Saving { origin: Origin::Unfiled, ..Saving::unsaved(&context.home) };
                let saving = std::mem::replace(&mut context.saving, unsaved);
                self.set_aside = Some((std::mem::take(&mut self.screens), saving));
                context.is_play_test = true;
                let session = Session::stored(*voyage, &mut context.saving);
                let navigation = game::open(session, context);
                self.follow(navigation);
            }
            Navigation::Leave if self.context.is_play_test => self.end_play_test(),
            Navigation::Leave => self.is_running = false,
        }
        self.surface.holds_last_frame = false;
    }

    fn end_play_test(&mut self) {
        if let Some((screens, saving)) = self.set_aside.take() {
            self.screens = screens;
            self.context.saving = saving;
            self.context.is_play_test = false;
            self.context.held_enter.ignore();
            self.with_top(|screen, context| screen.tick(context));
        }
    }

    pub fn draw(&mut self) -> &Surface {
        let area = self.surface.area();
        let surface = &mut self.surface;
        let theme = self.theme.overridden(self.context.options.dials);
        surface.holds_last_frame &= std::mem::replace(&mut surface.theme, theme) == theme;
        (surface.cursor, surface.first_changed_row) = (None, 0);
        let base = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let may_be_narrow = self.screens[base..].iter().all(|screen| screen.has_narrow_layout());
        if let Some(plea) = plea_for_room(area.as_size(), may_be_narrow, self.context.is_touch) {
            surface.clear(area);
            surface.prose(area, &plea, colours::TEXT);
            return surface;
        }
        surface.holds_last_frame &= base + 1 == self.screens.len();
        for screen in &mut self.screens[base..] {
            surface.cursor = None;
            screen.draw(surface, &self.context);
        }
        if self.context.is_play_test {
            let banner = Rect { height: 1, ..area };
            surface.fill(banner, colours::SELECTED);
            // A browser keeps Ctrl-T for itself.
            let key = if self.context.home.host.is_a_page() { "Alt-T" } else { "Ctrl-T" };
            surface.text(banner, &format!(" PLAY-TEST · {key} edits again"), colours::GOLD);
        }
        surface.holds_last_frame = true;
        surface
    }
}

/// What to say in place of a screen that does not fit.
fn plea_for_room(found: Size, may_be_narrow: bool, is_touch: bool) -> Option<String> {
    let holds = |least: Size| found.width >= least.width && found.height >= least.height;
    let needs = match may_be_narrow {
        _ if holds(SMALLEST_WIDE) => return None,
        true if holds(SMALLEST_NARROW) => return None,
        true => format!("The game needs {SMALLEST_WIDE} or {SMALLEST_NARROW},"),
        false => format!("The editor needs {SMALLEST_WIDE},"),
    };
    Some(match is_touch {
        true => format!("{needs} and the screen is {found}. Try turning it."),
        false => format!("{needs} and the terminal is {found}. Enlarge it, or play with --plain."),
    })
}
