//! Which files a game is kept in: the autosave, the file of `--record`, or the one it came from.

use crate::share::Attempt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::attempts::flaw;
use super::journal::{Claim, JournalFile};
use super::solved::Solved;
use super::{Attempts, Hall, Home, Score, playable_and_sites_in};
use crate::content::{Content, Problem, Request};
use crate::host::{Kind, Storage};
use crate::record::{EXTENSION, Opened, Voyage};
use crate::rules::Stage;
use crate::session::{Saves, Slot};
use crate::text::clean_line;

/// How games are to be kept.
#[derive(Clone)]
pub struct Saving {
    pub home: Home,
    /// Only a game at a terminal is autosaved and ranked.
    pub autosaves: bool,
    pub record: Option<PathBuf>,
    pub origin: Origin,
}

/// Where the mission last begun came from, so that it can be loaded again.
#[derive(Clone)]
pub enum Origin {
    /// A record names its files, but not their folder.
    Unknown,
    Files(Request),
    /// A battle that came in a code, or the editor's document, which its file may lag behind.
    Unfiled,
}

/// Where one game is kept.
#[derive(Default)]
struct SaveSlot {
    home: Option<Home>,
    /// The file that it resumes or replays from.
    path: Option<PathBuf>,
    /// Keeps a second game off a save that this one reads but does not add to.
    _claim: Option<Claim>,
    /// Where its score says that the replay is, while the file has yet to get there.
    promised: Option<PathBuf>,
    /// The day that it was opened on, until its first order has been noted among the attempts.
    opened_on: Option<time::Date>,
    /// Whether it is over, and nothing is left to write or move.
    is_settled: bool,
}

impl Saves for Saving {
    /// `--record` takes the first game only.
    fn keep(&mut self, voyage: &mut Voyage) -> Box<dyn Slot> {
        Box::new(self.keep_as(None, voyage))
    }

    fn load_afresh(&self, played: &Content) -> Option<Content> {
        let storage = self.home.storage();
        let load = |folder: &Path| {
            let mut commission = played.commission.clone();
            commission.is_daily = false;
            let Content { mode, skipped, .. } = *played;
            let request = Request {
                mode,
                main: played.main.clone(),
                folder: folder.into(),
                commission,
                skipped,
            };
            request.load(played.difficulty, storage).ok()
        };
        match &self.origin {
            Origin::Unfiled => None,
            Origin::Files(request) if request.main == played.main => load(&request.folder),
            // As a name on the command line is found: built in, here, or among the player's own.
            _ => load(Path::new("")).or_else(|| {
                let own = playable_and_sites_in(storage, &self.home.scenarios());
                load(&own.iter().find(|request| request.main == played.main)?.folder)
            }),
        }
    }

    fn resume(&mut self, path: &Path) -> Result<(Opened, Box<dyn Slot>), Problem> {
        let (opened, slot) = self.reopen(path)?;
        Ok((opened, Box::new(slot)))
    }
}

impl Saving {
    pub fn autosaved(home: &Home) -> Self {
        Self { autosaves: true, ..Self::unsaved(home) }
    }

    pub fn unsaved(home: &Home) -> Self {
        Self { home: home.clone(), autosaves: false, record: None, origin: Origin::Unknown }
    }

    /// The home, if games are autosaved and ranked there.
    pub fn autosaves_in(&self) -> Option<&Home> {
        self.autosaves.then_some(&self.home)
    }

    /// Refuses a `--record` file that exists or has no folder, before the game begins.
    pub fn check(&self) -> Result<(), Problem> {
        let Some(path) = &self.record else { return Ok(()) };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let storage = self.home.storage();
        let problem = match storage.kind(path) {
            Some(Kind::Folder) => Problem::new("it is a folder, not a file"),
            Some(Kind::File) => Problem::new("it already exists")
                .suggest("Record to another file, or go on with this one by --load."),
            _ if folder.is_some_and(|folder| storage.kind(folder) != Some(Kind::Folder)) => {
                Problem::new("its folder does not exist")
            }
            _ => return Ok(()),
        };
        Err(problem.in_file(&path.display().to_string()))
    }

    fn keep_as(&mut self, name: Option<String>, voyage: &mut Voyage) -> SaveSlot {
        let autosave = self.autosaves_in().and_then(|home| autosave(home, name, voyage));
        // A daily run is on the record from its start, so that leaving it does not buy a first attempt.
        let is_days_run = voyage.view().content.commission.is_daily
            && flaw(voyage, &self.home.today().to_string()).is_none();
        if let Some(save) = autosave.as_ref().filter(|_| is_days_run) {
            enter_in_career(&self.home, voyage, save, Attempt::First);
        }
        let recorded = self.start_record(voyage);
        SaveSlot {
            home: self.autosaves_in().cloned(),
            path: autosave.or(recorded),
            opened_on: self.day_of_opening(voyage),
            ..SaveSlot::default()
        }
    }

    fn day_of_opening(&self, voyage: &Voyage) -> Option<time::Date> {
        voyage.orders().is_empty().then(|| self.home.today())
    }

    fn start_record(&mut self, voyage: &mut Voyage) -> Option<PathBuf> {
        let path = self.record.take()?;
        let journal = JournalFile::create(self.home.storage(), &path)
            .map(|journal| voyage.record_to(journal));
        journal
            .map_err(|error| voyage.report_trouble(format!("{}: {error}", path.display())))
            .ok()?;
        Some(path)
    }

    /// Opens a saved game for play. At a terminal it goes on in its own file, unless that is
    /// damaged or read-only, or `--record` names another.
    fn reopen(&mut self, path: &Path) -> Result<(Opened, SaveSlot), Problem> {
        let records_in_place =
            self.record.as_deref().is_some_and(|record| is_same(self.home.storage(), record, path));
        if !records_in_place {
            self.check()?;
        }
        let (claim, mut opened) = Claim::take(self.home.storage(), path)?;
        let voyage = &mut opened.voyage;
        let is_autosave = self.autosaves && is_among_saves(&self.home, path);
        let is_settled = voyage.view().stage() == Stage::Over && !is_autosave;
        let stays = records_in_place || is_autosave || (self.autosaves && self.record.is_none());
        let claim = match if stays { claim.into_journal() } else { Err(claim) } {
            Ok(journal) => {
                voyage.go_on_in(journal);
                self.record.take_if(|_| records_in_place);
                self.start_record(voyage);
                let home = self.autosaves_in().cloned();
                let path = Some(path.into());
                let opened_on = self.day_of_opening(voyage);
                let slot = SaveSlot { home, path, opened_on, is_settled, ..SaveSlot::default() };
                return Ok((opened, slot));
            }
            Err(_) if records_in_place => {
                let problem = Problem::new("it is cut short or read-only, so it is left as it is");
                let problem = problem.suggest("Record to another file.");
                return Err(problem.in_file(&path.display().to_string()));
            }
            Err(claim) => claim,
        };
        let slot = match is_settled {
            true => SaveSlot {
                path: self.start_record(voyage).or(Some(path.into())),
                ..SaveSlot::default()
            },
            false => self.keep_as(is_autosave.then(|| continuation_of(path)), voyage),
        };
        Ok((opened, SaveSlot { _claim: Some(claim), is_settled, ..slot }))
    }
}

impl SaveSlot {
    /// Tells whether the hall of fame now has the game, or has no need of it.
    fn rank(&mut self, voyage: &mut Voyage, is_whole: bool) -> bool {
        let Some(home) = &self.home else { return true };
        let autosave = self.path.as_ref().filter(|path| is_among_saves(home, path));
        if let (Some(save), None) = (autosave, &self.promised) {
            // A cut save may yet be played to another end, which must not pass for this one.
            match place_among_replays(
                home,
                if is_whole { file_name(save) } else { fresh_name(home) },
            ) {
                Ok(replay) => self.promised = Some(replay),
                Err(error) => {
                    voyage.report_trouble(format!("{}: {error}", home.replays().display()))
                }
            }
        }
        let replay = self.promised.as_deref().or(self.path.as_deref()).unwrap_or(Path::new(""));
        let (attempt, noted) =
            Attempts::enter_end(home, voyage, self.path.as_deref().unwrap_or(replay));
        report_on_attempts(home, voyage, noted);
        let score = Score::of(voyage, replay, home, attempt);
        let entered = score.map_or(Ok(()), |score| Hall::enter(home, score));
        let report = |error| voyage.report_trouble(format!("{}: {error}", home.scores().display()));
        let is_in_hall = entered.map_err(report).is_ok();
        enter_in_career(home, voyage, replay, attempt) && is_in_hall
    }

    /// Notes a lone site that was won. False if that failed.
    fn enter_solved(&self, voyage: &mut Voyage) -> bool {
        let view = voyage.view();
        let won = view.walk().filter(|walk| walk.is_finished() && view.content.site.is_some());
        let Some((home, walk)) = self.home.as_ref().zip(won) else { return true };
        let entered = Solved::enter(home, walk);
        entered
            .map_err(|error| voyage.report_trouble(format!("{}: {error}", home.solved().display())))
            .is_ok()
    }
}

impl Slot for SaveSlot {
    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Once a game is over, enters it in the hall of fame and then moves its autosave among the
    /// replays. Whatever fails or is killed on the way, the save stays, and is settled next time.
    fn settle(&mut self, voyage: &mut Voyage) {
        let opened_on = self.opened_on.take_if(|_| !voyage.orders().is_empty());
        if let (Some(home), Some(save), Some(date)) = (&self.home, &self.path, opened_on) {
            let noted = Attempts::enter_start(home, voyage, save, date);
            report_on_attempts(home, voyage, noted);
        }
        if voyage.view().stage() != Stage::Over || self.is_settled {
            return;
        }
        let is_whole = voyage.force_journals() || self.path.is_none();
        let is_ranked = self.rank(voyage, is_whole);
        if !(is_whole && is_ranked && self.enter_solved(voyage)) {
            return;
        }
        self.is_settled = true;
        voyage.close_journals();
        if let (Some(home), Some(save), Some(replay)) =
            (&self.home, &mut self.path, self.promised.take())
        {
            match home.storage().rename(save, &replay) {
                Ok(()) => *save = replay,
                Err(error) => voyage.report_trouble(format!("{}: {error}", replay.display())),
            }
        }
    }

    fn farewell(&self, voyage: &Voyage) -> Option<String> {
        let path = self.path.as_ref()?;
        let shown = clean_line(&path.display().to_string());
        Some(match &self.home {
            Some(home) if home.host.is_a_page() && self.is_settled => "That game is over.".into(),
            Some(home) if home.host.is_a_page() => "The game is saved.".into(),
            _ if self.is_settled => {
                format!("Watch this game again: galactic-conquest replay \"{shown}\"")
            }
            _ if !voyage.is_saved() => {
                format!("The last orders could not be saved to \"{shown}\".")
            }
            Some(home) if is_among_saves(home, path) => {
                "The game is saved. Go on with: galactic-conquest --continue".into()
            }
            _ => format!("The game is saved. Go on with: galactic-conquest --load \"{shown}\""),
        })
    }
}

fn report_on_attempts(home: &Home, voyage: &mut Voyage, noted: io::Result<()>) {
    if let Err(error) = noted {
        voyage.report_trouble(format!("{}: {error}", home.attempts().display()));
    }
}

/// Tells whether the career now has the game, or has no need of it.
fn enter_in_career(home: &Home, voyage: &mut Voyage, save: &Path, attempt: Attempt) -> bool {
    let entered = super::Sortie::of(voyage, save, home, attempt)
        .map_or(Ok(()), |sortie| super::Career::enter(home, &sortie));
    entered
        .map_err(|error| voyage.report_trouble(format!("{}: {error}", home.career().display())))
        .is_ok()
}

fn is_same(storage: &dyn Storage, one: &Path, other: &Path) -> bool {
    matches!((storage.real_name(one), storage.real_name(other)), (Ok(one), Ok(other)) if one == other)
}

fn is_among_saves(home: &Home, file: &Path) -> bool {
    let is_saves = |folder: &Path| is_same(home.storage(), folder, &home.saves());
    home.storage().real_name(file).is_ok_and(|file| file.parent().is_some_and(is_saves))
}

pub(super) fn file_name(path: &Path) -> String {
    clean_line(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Random, so that games begun at once, or on two machines that share a folder, never meet.
fn fresh_name(home: &Home) -> String {
    format!("{}-{:08x}.{EXTENSION}", home.today(), home.host.random())
}

/// The name under which a damaged save is carried on. Once that exists, the save is not listed.
pub(super) fn continuation_of(save: &Path) -> String {
    format!("{}-continued.{EXTENSION}", save.file_stem().unwrap_or_default().to_string_lossy())
}

pub(super) fn is_taken(home: &Home, name: &str) -> bool {
    [home.saves(), home.replays()].iter().any(|folder| home.storage().has(&folder.join(name)))
}

fn autosave(home: &Home, name: Option<String>, voyage: &mut Voyage) -> Option<PathBuf> {
    let path = home
        .saves()
        .join(name.filter(|name| !is_taken(home, name)).unwrap_or_else(|| fresh_name(home)));
    match home
        .storage()
        .make_folder(&home.saves())
        .and_then(|()| JournalFile::create(home.storage(), &path))
    {
        Ok(journal) => voyage.record_to(journal),
        Err(error) => {
            voyage.report_trouble(format!("{}: {error}", home.saves().display()));
            return None;
        }
    }
    Some(path)
}

pub(super) fn place_among_replays(home: &Home, name: String) -> io::Result<PathBuf> {
    home.storage().make_folder(&home.replays())?;
    let names = [name, fresh_name(home)].map(|name| home.replays().join(name));
    Ok(names.into_iter().find(|path| !home.storage().has(path)).ok_or(ErrorKind::AlreadyExists)?)
}

#[test]
fn a_game_loaded_from_one_file_is_recorded_to_another_under_its_own_revision() {
    use crate::model::Order;
    use crate::record::Header;
    use crate::rules::Revision;

    let home = Home::in_memory();
    let [loaded, recorded] = ["a", "b"].map(PathBuf::from);
    let header = Header { revision: Revision::HIGHEST, ..Header::new(1.into()) };
    let content = Request::classic().load(Default::default(), home.storage()).unwrap();
    home.storage()
        .append(&loaded, Voyage::begin(header, content.into()).transcript().as_bytes())
        .unwrap();
    let mut saving = Saving { record: Some(recorded.clone()), ..Saving::unsaved(&home) };
    let (mut opened, _slot) = saving.resume(&loaded).unwrap();
    opened.voyage.give(&Order::Wait(1), &mut Vec::new()).unwrap();
    drop(opened);
    let copy = crate::profile::open_record(home.storage(), &recorded).unwrap().voyage;
    assert_eq!((copy.view().revision(), copy.view().turn()), (Revision::HIGHEST, 1));
}
