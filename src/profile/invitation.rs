//! A challenge that has arrived: finding its game among what the player has, and taking it up.

use std::path::Path;
use std::sync::Arc;

use super::{Attempts, Home, Origin, Saving, open_puzzles, playable_and_sites_in};
use crate::content::{Content, Problem, Request, short_name};
use crate::model::Seed;
use crate::record::{Header, Voyage};
use crate::session::Session;
use crate::share::{Challenge, Rival, game_name};
use crate::text::excerpt;
use crate::today::Puzzles;

pub struct Invitation {
    challenge: Challenge,
    request: Request,
    content: Arc<Content>,
    seed: Seed,
    /// The friend's game, or why the player's cannot be compared with it.
    pub rival: Result<Rival, String>,
}

impl Invitation {
    /// From a code, or a message or a link that holds one. The error is a cause.
    pub fn open(text: &str, home: &Home) -> Result<Self, String> {
        let challenge = Challenge::read(text)?;
        let terms = &challenge.terms;
        let asked = terms.request();
        let is_built_in = short_name(&asked.main) != asked.main;
        let mut found: Vec<(Request, Content)> = match challenge.carried() {
            Some(content) => vec![(asked.clone(), content?)],
            None => (places_of(&asked, is_built_in, home).into_iter())
                .filter_map(|it| Some((it.clone(), load(&it, &challenge, home).ok()?)))
                .collect(),
        };
        let same = found.iter().position(|(_, content)| terms.are_met_by(content));
        let file = excerpt(&asked.main);
        let obstacle = match same {
            Some(_) if challenge.has_orders() => None,
            Some(_) => Some("The code does not hold the game's orders.".into()),
            None if is_built_in || challenge.carries_its_battle() => {
                Some("It was made by another version of the game.".into())
            }
            None if found.is_empty() => Some(format!(
                "It was played in {file}, which is not in {}.",
                home.scenarios().display()
            )),
            None => Some(format!("It was played in another version of {file}, or of the game.")),
        };
        let (request, content) = match found.is_empty() {
            true => {
                let content = load(&Request::classic(), &challenge, home);
                (Request::classic(), content.map_err(|problems| Problem::summary(&problems))?)
            }
            false => found.swap_remove(same.unwrap_or(0)),
        };
        let content = Arc::new(content);
        let rival = match obstacle {
            Some(why) => Err(why),
            None => Ok(challenge.replay(content.clone())?),
        };
        Ok(Self { seed: terms.seed(), challenge, request, content, rival })
    }

    pub fn captain(&self) -> &str {
        &self.challenge.captain
    }

    /// What taking it up would begin.
    pub fn game(&self) -> String {
        game_name(&self.content, &self.seed)
    }

    pub fn words(&self) -> String {
        match &self.rival {
            Ok(rival) => rival.dare(),
            Err(_) if self.challenge.carries_its_battle() && !self.challenge.has_orders() => {
                format!("{} has sent you a puzzle. Can you solve it?", self.captain())
            }
            Err(why) => format!(
                "{} has sent a challenge. {why} You can play the same seed, without the comparison.",
                self.captain()
            ),
        }
    }

    /// Daily puzzles that are begun or done already are not begun again.
    pub fn accept(&self, header: Header, saving: &mut Saving) -> Result<Session, Vec<Problem>> {
        let mut session = match Puzzles::named(&self.content.main) {
            Some(puzzles) => open_puzzles(puzzles, header, saving)?,
            None => {
                saving.origin = match self.challenge.carries_its_battle() {
                    true => Origin::Unfiled,
                    false => Origin::Files(self.request.clone()),
                };
                let header = Header { seed: self.seed.clone(), ..header };
                Session::stored(Voyage::begin(header, self.content.clone()), saving)
            }
        };
        session.rival = self.rival.clone().ok();
        if let Some(home) = saving.autosaves_in().filter(|_| self.rival.is_ok())
            && let Err(error) =
                Attempts::enter_challenge(home, &session.voyage, self.challenge.code())
        {
            session.voyage.report_trouble(format!("{}: {error}", home.attempts().display()));
        }
        Ok(session)
    }
}

/// A code names a file, never a folder: it is looked for here and among the player's own.
fn places_of(asked: &Request, is_built_in: bool, home: &Home) -> Vec<Request> {
    if is_built_in {
        return vec![asked.clone()];
    }
    let is_bare = Path::new(&asked.main).file_name().is_some_and(|name| *name == *asked.main);
    let own = playable_and_sites_in(home.storage(), &home.scenarios()).into_iter();
    let own = own.filter(|it| it.main == asked.main).map(|it| it.folder);
    let folders = [asked.folder.clone(), home.scenarios()].into_iter().filter(|_| is_bare);
    folders.chain(own).map(|folder| Request { folder, ..asked.clone() }).collect()
}

fn load(request: &Request, challenge: &Challenge, home: &Home) -> Result<Content, Vec<Problem>> {
    match Puzzles::named(&request.main) {
        Some(puzzles) => puzzles.load(),
        None => request.load(challenge.terms.difficulty, home.storage()),
    }
}
