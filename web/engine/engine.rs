//! The player's files and the face in use, and what each request does to them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use galactic_conquest::embed::{
    App, Depth, Export, GameSetup, Home, Host, Input, Launch, Memory, Options, Saving, Session,
    Start, Storage, Switch, Theme,
};
use ratatui_core::layout::Size;

use crate::browser::{Browser, PageSpeaker};
use crate::door::{tell, tell_with};
use crate::frame::tell_frame;
use crate::messages::{News, Request, Setting};
use crate::opening::{self, Picked};
use crate::reading::Reading;

enum Face {
    None,
    Screens(Box<App>),
    Plain(Box<Reading>),
}

pub struct Engine {
    browser: Arc<Browser>,
    /// The files are all here. The page stores a copy of each that changes.
    memory: Arc<Memory>,
    home: Home,
    /// When each file had last changed, as the page knows it.
    told: BTreeMap<PathBuf, Duration>,
    told_save: Option<PathBuf>,
    setting: Setting,
    picked: Vec<Picked>,
    face: Face,
}

impl Engine {
    pub fn new() -> Self {
        let (browser, memory) = (Arc::<Browser>::default(), Arc::<Memory>::default());
        Self {
            home: Home::new(Path::new(""), memory.clone(), browser.clone()),
            browser,
            memory,
            told: BTreeMap::new(),
            told_save: None,
            setting: Setting::default(),
            picked: Vec::new(),
            face: Face::None,
        }
    }

    pub fn answer(&mut self, request: Request, bytes: &[u8]) {
        match request {
            Request::Stored { name } => return self.load(name.into(), bytes),
            Request::Picked { name } => {
                return self.picked.push(Picked { name, bytes: bytes.into() });
            }
            Request::Progress { errand, percent } => {
                return self.browser.hear_progress(errand, percent);
            }
            Request::Find { errand } => {
                let found = self.browser.take_errand(errand).map(|errand| (errand.find)());
                return tell(News::Found { text: found.unwrap_or_default() });
            }
            Request::Found { errand, text } => {
                if let Some((errand, text)) = self.browser.take_errand(errand).zip(text) {
                    (errand.deliver)(&text);
                }
            }
            Request::Setting(setting) => self.change_setting(setting),
            Request::Start { challenge, save } => self.start(challenge, save.map(PathBuf::from)),
            Request::Act(act) => self.handle(|_| act.into_input()),
            Request::Button { index, label } => self.handle(|app| {
                app.buttons()
                    .into_iter()
                    .nth(index)
                    .filter(|it| it.label == label)
                    .map(|it| it.input)
            }),
            Request::Tick {} => self.browser.do_chores(),
            Request::NewDay {} => {
                if let Face::Screens(app) = &mut self.face {
                    app.refresh();
                }
            }
            Request::Open {} => self.open_picked(),
            Request::Export {} => {
                let export = Export::of(&self.home);
                tell_with(News::Download { name: export.name }, export.text.as_bytes());
            }
            Request::Choose { index, difficulty } => {
                if let Face::Plain(reading) = &mut self.face {
                    reading.choose(index, difficulty);
                }
            }
            Request::Line { text } => {
                if let Face::Plain(reading) = &mut self.face {
                    reading.hear(&text);
                }
            }
        }
        self.show();
        self.browser.stop_unwanted_errands();
        self.tell_changes();
    }

    fn load(&mut self, path: PathBuf, bytes: &[u8]) {
        if let Ok(facts) = self.memory.append(&path, bytes).and_then(|()| self.memory.facts(&path))
        {
            self.told.insert(path, facts.changed);
        }
    }

    fn change_setting(&mut self, setting: Setting) {
        self.browser.address.lock().unwrap().clone_from(&setting.address);
        let calms_down = setting.reduces_motion && !self.setting.reduces_motion;
        self.setting = setting;
        if let Face::Screens(app) = &mut self.face {
            app.resize(Size::new(self.setting.columns, self.setting.rows));
            app.use_touch(self.setting.is_touch);
            if calms_down {
                app.context.options.suspend(Switch::Animation);
            }
        }
    }

    fn handle(&mut self, input: impl FnOnce(&App) -> Option<Input>) {
        if let Face::Screens(app) = &mut self.face
            && let Some(input) = input(app)
        {
            app.context.now = self.browser.now();
            app.handle(input);
        }
    }

    fn show(&mut self) {
        let Face::Screens(app) = &mut self.face else { return };
        app.tick(self.browser.now());
        if let Some(text) = app.take_shared() {
            tell(News::Share { text });
        }
        if app.is_running() {
            return tell_frame(app);
        }
        self.start(None, None);
        tell(News::Left);
        self.show();
    }

    /// Lets go of the game in play, so that its file can be opened or added to.
    fn leave(&mut self) {
        if let Face::Screens(mut app) = std::mem::replace(&mut self.face, Face::None) {
            // Its card would only be printed.
            app.context.ending = None;
            app.farewell();
        }
    }

    fn start(&mut self, challenge: Option<String>, save: Option<PathBuf>) {
        self.leave();
        let mut saving = Saving::autosaved(&self.home);
        let start = match (challenge, save) {
            (None, Some(draft)) if draft.starts_with(self.home.drafts()) => Some(Start::Edit(None)),
            (None, Some(save)) => {
                Session::resume(&save, &mut saving).ok().map(|it| Start::Resume(it.into()))
            }
            (Some(text), _) => Some(Start::Challenge(text, GameSetup::default())),
            (None, None) => None,
        };
        self.launch(start, saving);
    }

    fn launch(&mut self, start: Option<Start>, saving: Saving) {
        let (mut options, problems) = Options::load(&self.home);
        if self.setting.reduces_motion {
            options.suspend(Switch::Animation);
        }
        if self.setting.is_plain {
            self.face = Face::Plain(Reading::new(start, saving, options).into());
            return;
        }
        let launch = Launch {
            start: start.unwrap_or(Start::New(GameSetup::default())),
            saving,
            options,
            theme: Theme { depth: Depth::True, is_ascii: false, erases_in_colour: true },
            notices: problems.iter().map(ToString::to_string).collect(),
            is_touch: self.setting.is_touch,
        };
        let mut app = App::new(launch, Box::<PageSpeaker>::default(), self.browser.now());
        app.resize(Size::new(self.setting.columns, self.setting.rows));
        self.face = Face::Screens(app.into());
    }

    fn open_picked(&mut self) {
        let (picked, mut lines) = opening::sort(std::mem::take(&mut self.picked));
        if !picked.is_empty() {
            let save = self.save_in_play();
            self.leave();
            let mut saving = Saving::autosaved(&self.home);
            match opening::open(picked, &mut saving, &mut lines) {
                None => self.start(None, save),
                start => self.launch(start, saving),
            }
        }
        if !lines.is_empty() {
            tell(News::Report { lines });
        }
    }

    fn save_in_play(&self) -> Option<PathBuf> {
        let last_changed = |path: &PathBuf| self.memory.facts(path).ok().map(|facts| facts.changed);
        self.memory.held().into_iter().max_by_key(last_changed)
    }

    fn tell_changes(&mut self) {
        let name = |path: &Path| path.to_string_lossy().into_owned();
        let before = std::mem::replace(&mut self.told, self.memory.changed());
        for (path, _) in
            self.told.iter().filter(|&(path, changed)| before.get(path) != Some(changed))
        {
            let bytes =
                self.home.storage().bytes(path, u32::MAX.into()).expect("it was just listed");
            tell_with(News::Wrote { name: name(path) }, &bytes);
        }
        for path in before.keys().filter(|&path| !self.told.contains_key(path)) {
            tell(News::Removed { name: name(path) });
        }
        let save = self.save_in_play();
        if save != self.told_save {
            tell(News::Playing { save: save.as_deref().map(name) });
            self.told_save = save;
        }
    }
}
