//! Adding files from elsewhere to a home. No byte that is there already is changed.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;
use toml_edit::DocumentMut;

use super::{Bundle, data_folder, with_slashes};
use crate::content::Problem;
use crate::host::Outlasts;
use crate::profile::Home;
use crate::profile::drafts::{Draft, Slot};
use crate::profile::json_lines::{self, Line};
use crate::record::LARGEST_RECORD;
use crate::text::{SavedText, clean_line, counted, decode, is_unsafe, normal_id};

impl Line for Value {}

/// An import under way, and what has come of it.
pub struct Merge<'a> {
    home: &'a Home,
    /// How many of each kind of thing were new.
    added: BTreeMap<&'static str, usize>,
    /// The files that differed from one of the same name, by where each would have gone.
    renamed: BTreeMap<PathBuf, PathBuf>,
    /// What could not be brought in.
    pub troubles: Vec<Problem>,
}

impl<'a> Merge<'a> {
    pub fn into(home: &'a Home) -> Self {
        Self { home, added: BTreeMap::new(), renamed: BTreeMap::new(), troubles: Vec::new() }
    }

    /// Takes in an exported file. After an error nothing has changed.
    pub fn import(&mut self, export: &[u8]) -> Result<(), Problem> {
        let mut files = Bundle::read(export)?.files;
        // Scores and drafts name other files, so they wait until those have their places.
        files.sort_by_key(|file| file.name.ends_with(".jsonl") || file.name.starts_with("drafts/"));
        for file in files {
            if let Err(error) = self.take(&file.name, file.contents.bytes()) {
                self.troubles
                    .push(Problem::new(error.to_string()).in_file(&clean_line(&file.name)));
            }
        }
        Ok(())
    }

    fn take(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match name.split_once('/') {
            None if name == "options.toml" => self.options(bytes),
            None if name.ends_with(".jsonl") => self.lines(name, bytes),
            Some(("saves", name)) => self.record(name, bytes, false).map(drop),
            Some(("replays", name)) => self.record(name, bytes, true).map(drop),
            Some(("scenarios", name)) => self.own_file(name, bytes).map(drop),
            Some(("drafts", _)) => self.draft(bytes),
            _ => Err(io::Error::other("this version of the game keeps no such file")),
        }
    }

    /// What happened, in sentences.
    pub fn report(&self) -> Vec<String> {
        let added: Vec<_> = self.added.iter().map(|(noun, &count)| counted(count, noun)).collect();
        let first = match added.is_empty() {
            true if !self.troubles.is_empty() => "Nothing was added.".into(),
            true => "Nothing was new.".into(),
            false => format!("Added {}.", added.join(", ")),
        };
        let renamed = self.renamed.iter().map(|(wanted, given)| {
            let [wanted, given] =
                [wanted, given].map(|it| it.file_name().unwrap_or_default().display());
            format!("Another {wanted} was here, so the new one is {given}.")
        });
        let troubles = self.troubles.iter().map(|trouble| format!("Left out {trouble}"));
        [first].into_iter().chain(renamed).chain(troubles).map(|it| clean_line(&it)).collect()
    }

    fn count(&mut self, noun: &'static str) {
        *self.added.entry(noun).or_default() += 1;
    }

    fn write_new(&mut self, path: &Path, bytes: &[u8], noun: &'static str) -> io::Result<()> {
        let storage = self.home.storage();
        storage.make_folder(path.parent().unwrap_or(path))?;
        let mut file = storage.create(path)?;
        if let Err(error) = file.add(bytes).and_then(|()| file.force()) {
            drop(file);
            let _ = storage.remove(path);
            return Err(error);
        }
        self.count(noun);
        Ok(())
    }

    fn note_place(&mut self, wanted: PathBuf, given: PathBuf) -> PathBuf {
        if wanted.file_name() != given.file_name() {
            self.renamed.insert(wanted, given.clone());
        }
        given
    }

    /// Keeps a scenario or a file of sites among the player's own, and tells where.
    pub fn own_file(&mut self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let (storage, wanted) = (self.home.storage(), self.home.scenarios().join(within(name)?));
        let is_same = |path: &Path| storage.bytes(path, LARGEST_RECORD).is_ok_and(|it| it == bytes);
        let path = names_like(&wanted).find(|path| !storage.has(path) || is_same(path));
        let path = path.unwrap_or_default();
        if !storage.has(&path) {
            self.write_new(&path, bytes, "scenario file")?;
        }
        Ok(self.note_place(wanted, path))
    }

    /// Keeps a game, and tells where. A record only grows, so of two that begin alike the longer
    /// holds both.
    pub fn record(&mut self, name: &str, bytes: &[u8], is_over: bool) -> io::Result<PathBuf> {
        let (home, name) = (self.home, within(name)?);
        let (storage, folder) =
            (home.storage(), if is_over { home.replays() } else { home.saves() });
        let wanted = folder.join(&name);
        for name in names_like(&name) {
            let (save, replay, path) =
                (home.saves().join(&name), home.replays().join(&name), folder.join(&name));
            let read = |path: &Path| storage.bytes(path, LARGEST_RECORD).ok();
            let holds_it = |path: &&PathBuf| read(path).is_some_and(|ours| ours.starts_with(bytes));
            if let Some(ours) = [&replay, &save].into_iter().find(holds_it) {
                return Ok(self.note_place(wanted, ours.clone()));
            }
            if storage.has(&replay) {
                continue;
            }
            if !storage.has(&save) {
                self.write_new(&path, bytes, if is_over { "replay" } else { "saved game" })?;
                return Ok(self.note_place(wanted, path));
            }
            let Ok(mut held) = storage.hold(&save) else { continue };
            let Some(rest) = read(&save).and_then(|ours| bytes.strip_prefix(&*ours)) else {
                continue;
            };
            held.add(rest).and_then(|()| held.force())?;
            drop(held);
            if is_over {
                storage.make_folder(&folder).and_then(|()| storage.rename(&save, &path))?;
            }
            self.count("continuation");
            return Ok(self.note_place(wanted, path));
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    /// Adds the lines that are not here, in their order.
    fn lines(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (storage, data) = (self.home.storage(), data_folder(self.home));
        let path = data.join(within(name)?);
        let _lock = storage.lock(&path);
        let mut known = BTreeSet::new();
        json_lines::read(storage, &path, |line: Value| _ = known.insert(gist(&line)))
            .map_err(io::Error::other)?;
        let text = decode(bytes).map_err(io::Error::other)?;
        let mut damaged = 0;
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let Ok(mut line) = serde_json::from_str::<Value>(line) else {
                damaged += 1;
                continue;
            };
            if !known.insert(gist(&line)) {
                continue;
            }
            if let Some(Value::String(replay)) = line.get_mut("replay")
                && let Some(given) = self.renamed.get(&data.join(&*replay))
            {
                *replay = with_slashes(given.strip_prefix(&data).unwrap_or(given));
            }
            json_lines::append(storage, &path, &line)?;
            self.count(if path == self.home.scores() { "score" } else { "result" });
        }
        match damaged {
            0 => Ok(()),
            _ => Err(io::Error::other(counted(damaged, "damaged line"))),
        }
    }

    /// Takes the options that the file here does not state.
    fn options(&mut self, bytes: &[u8]) -> io::Result<()> {
        let (storage, path) = (self.home.storage(), self.home.options());
        let _lock = storage.lock(&path);
        if !storage.has(&path) {
            return self.write_new(&path, bytes, "options file");
        }
        let table = |text: &str| {
            text.parse::<DocumentMut>()
                .map_err(|error| io::Error::other(error.message().to_owned()))
        };
        let saved = storage.bytes(&path, LARGEST_RECORD).and_then(|ours| SavedText::read(&ours));
        let saved = saved.map_err(io::Error::other)?;
        let mut ours = table(&saved.text())?;
        let stated: Vec<String> = ours.iter().map(|(key, _)| normal_id(key)).collect();
        let theirs = table(&decode(bytes).map_err(io::Error::other)?)?;
        let new: Vec<_> =
            theirs.iter().filter(|(key, _)| !stated.contains(&normal_id(key))).collect();
        if !new.is_empty() {
            ours.extend(new.iter().map(|&(key, value)| (key, value.clone())));
            storage.replace(&path, &saved.rewritten(&ours.to_string()), Outlasts::APowerCut)?;
            self.added.insert("option", new.len());
        }
        Ok(())
    }

    fn draft(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut draft: Draft = serde_json::from_slice(bytes)?;
        if Draft::all(self.home)
            .any(|(_, ours)| (&ours.text, &ours.map) == (&draft.text, &draft.map))
        {
            return Ok(());
        }
        let wanted = self.home.scenarios().join(within(&draft.path)?);
        let file = self.home.storage().full_name(self.renamed.get(&wanted).unwrap_or(&wanted))?;
        draft.path = file.to_string_lossy().into();
        Slot::fresh(self.home, &file)?.write(&draft)?;
        self.count("draft");
        Ok(())
    }
}

/// What a line says, wherever its replay is kept.
fn gist(line: &Value) -> String {
    let mut line = line.clone();
    line.as_object_mut().and_then(|fields| fields.shift_remove("replay"));
    line.sort_all_objects();
    line.to_string()
}

/// A name that stays inside the folder that it is joined to, on every platform.
fn within(name: &str) -> io::Result<PathBuf> {
    let is_plain = |part: &str| !part.trim_matches(['.', ' ']).is_empty();
    let harmless =
        |letter: char| if is_unsafe(letter) || "\\:".contains(letter) { '_' } else { letter };
    match name.split('/').all(is_plain) {
        true => {
            Ok(name.split('/').map(|part| part.chars().map(harmless).collect::<String>()).collect())
        }
        false => Err(io::Error::other("its name leads out of the game's folder")),
    }
}

/// `a.lvl`, `a_2.lvl`, `a_3.lvl` and so on.
fn names_like(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().unwrap_or_default().display();
    let numbered = move |number| path.with_file_name(format!("{stem}_{number}.{extension}"));
    std::iter::once(path.to_owned()).chain((2_u32..).map(numbered))
}
