//! What is known of a new game before it begins. A face asks for the rest, or takes the defaults.

use crate::today::Puzzles;
use std::sync::Arc;

use super::{Collection, Home, Options, Origin, Saving, load_at_a_sound_level, open_puzzles};
use crate::content::{Content, Mode, Problem, Request};
use crate::model::{Difficulty, Seed};
use crate::record::{Header, Voyage};
use crate::session::Session;

/// What has been chosen of a new game so far.
#[derive(Clone, Debug, Default)]
pub struct GameSetup {
    pub request: Option<Request>,
    pub seed: Option<Seed>,
    pub difficulty: Option<Difficulty>,
    pub captain: Option<String>,
    pub ship: Option<String>,
    /// What [`Self::check`] loaded, for a game that begins at once.
    pub loaded: Option<Arc<Content>>,
}

impl GameSetup {
    pub fn is_site(&self) -> bool {
        self.request.as_ref().is_some_and(|it| matches!(it.mode, Mode::Site(_)))
    }

    pub fn puzzles(&self) -> Option<Puzzles> {
        Puzzles::named(&self.request.as_ref()?.main)
    }

    /// Whether the flags have said anything of what to play.
    pub fn asks_for_a_game(&self) -> bool {
        self.request.is_some() || self.seed.is_some() || self.difficulty.is_some()
    }

    /// Takes the remembered names for those that are not given, so that nobody is asked.
    pub fn keep_names(&mut self, options: &Options) {
        self.captain.get_or_insert_with(|| options.captain.clone());
        self.ship.get_or_insert_with(|| options.ship.clone());
    }

    /// A lone site or a daily puzzle has no use for names or a difficulty.
    pub fn is_complete(&self) -> bool {
        self.is_site()
            || self.puzzles().is_some()
            || (self.difficulty.is_some() && self.captain.is_some() && self.ship.is_some())
    }

    /// Whether there is nothing to ask or to choose, not even on the title screen.
    pub fn begins_at_once(&self) -> bool {
        self.is_complete() && (self.seed.is_some() || self.is_site() || self.puzzles().is_some())
    }

    fn load(&self, options: &Options, home: &Home) -> Result<Arc<Content>, Vec<Problem>> {
        let mut request = self.request.clone().unwrap_or_else(Request::classic);
        request.commission.is_daily = self.seed.as_ref().is_some_and(Seed::is_daily);
        request.load(self.difficulty.unwrap_or(options.difficulty), home.storage()).map(Arc::new)
    }

    /// Tells what is wrong with the files that were asked for, before any question is.
    pub fn check(&mut self, options: &Options, home: &Home) -> Result<(), Vec<Problem>> {
        if self.request.is_some() && self.puzzles().is_none() {
            self.loaded = Some(self.load(options, home)?).filter(|_| self.begins_at_once());
        }
        Ok(())
    }

    /// Begins the game, with the remembered names and difficulty for whatever is still open.
    pub fn begin(
        &mut self,
        options: &Options,
        saving: &mut Saving,
    ) -> Result<Session, Vec<Problem>> {
        if let Some(puzzles) = self.puzzles() {
            return open_puzzles(puzzles, self.header(options, &saving.home), saving);
        }
        let content = self.loaded.take().map_or_else(|| self.load(options, &saving.home), Ok)?;
        saving.origin = self.request.clone().map_or(Origin::Unknown, Origin::Files);
        let header = self.header(options, &saving.home);
        Ok(Session::stored(Voyage::begin(header, content), saving))
    }

    /// Opens a file of sites at the level where the player left off.
    pub fn reopen_collection(
        &mut self,
        options: &Options,
        saving: &mut Saving,
    ) -> Result<Option<Session>, Vec<Problem>> {
        let Some(request) = &self.request else { return Ok(None) };
        let difficulty = self.difficulty.unwrap_or(options.difficulty);
        let content = load_at_a_sound_level(saving.home.storage(), request, difficulty)?;
        saving.origin = Origin::Files(request.clone());
        let collection = Collection::of(&content.into(), saving.autosaves_in());
        let header = self.header(options, &saving.home);
        collection.map(|all| all.open(all.left_off(), header, saving)).transpose()
    }

    pub fn header(&mut self, options: &Options, home: &Home) -> Header {
        Header {
            captain: self.captain.clone().unwrap_or_else(|| options.captain.clone()),
            ship: self.ship.clone().unwrap_or_else(|| options.ship.clone()),
            ..Header::new(self.take_seed(home))
        }
    }

    /// The seed asked for, once; after that, fresh ones.
    pub fn take_seed(&mut self, home: &Home) -> Seed {
        self.seed.take().unwrap_or_else(|| home.fresh_seed())
    }
}
