//! Options and names, remembered in a TOML file that a person can edit.
//!
//! A change rewrites only its own line, so comments survive and two games do not undo each other.

use std::path::Path;

use toml::Table;
use toml_edit::{DocumentMut, Item, Value};

use super::{Dial, Dials, Home};
use crate::content::Problem;
use crate::host::{Outlasts, Storage};
use crate::model::{Difficulty, Refusal};
use crate::record::{DEFAULT_CAPTAIN, DEFAULT_SHIP, name_from};
use crate::session::Settings;
use crate::text::{self, SavedText, excerpt, normal_id};
use crate::words::{Message, Tone};

const LARGEST_FILE: u64 = 1 << 20;
/// What a terminal offers until another has been chosen. A pipe stays on the usual default.
const FIRST_LEVEL: Difficulty = Difficulty::Easy;
const NAME_KEYS: [&str; 3] = ["captain", "ship", "difficulty"];

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Audio,
    Scrolling,
    Animation,
    AutoScan,
    Mouse,
    Tips,
    Grids,
}

impl Switch {
    pub const ALL: [Self; 7] = [
        Self::Audio,
        Self::Scrolling,
        Self::Animation,
        Self::AutoScan,
        Self::Mouse,
        Self::Tips,
        Self::Grids,
    ];
    /// Those that bear on the full-screen face.
    pub const ON_SCREEN: [Self; 6] =
        [Self::Audio, Self::Scrolling, Self::Animation, Self::AutoScan, Self::Mouse, Self::Tips];

    pub fn key(self) -> &'static str {
        ["audio", "scrolling", "animation", "auto_scan", "mouse", "tips", "grids"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Audio", "Scrolling", "Animation", "Scan on arrival", "Mouse", "Tips", "Grids"]
            [self as usize]
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Audio => "sound effects",
            Self::Scrolling => "the log keeps its history, not just this turn",
            Self::Animation => "shots and jumps move on the map",
            Self::AutoScan => "the bridge runs l after each jump",
            Self::Mouse => "clicks give orders; off lets you select text",
            Self::Tips => "advice for a first game",
            Self::Grids => "--plain draws maps; off says them in words",
        }
    }
}

/// `on`, `off` and the like.
fn switch_position(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// The switches, the dials, and the names and difficulty last used.
#[derive(Clone)]
pub struct Options {
    switches: [bool; Switch::ALL.len()],
    pub dials: Dials,
    pub captain: String,
    pub ship: String,
    pub difficulty: Difficulty,
    /// `None` keeps changes in memory.
    home: Option<Home>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            switches: [true; Switch::ALL.len()],
            dials: Dials::default(),
            captain: DEFAULT_CAPTAIN.into(),
            ship: DEFAULT_SHIP.into(),
            difficulty: Difficulty::default(),
            home: None,
        }
    }
}

impl Options {
    /// What cannot be read keeps its default, and is named among the problems.
    pub fn load(home: &Home) -> (Self, Vec<Problem>) {
        let path = &home.options();
        let mut options =
            Self { home: Some(home.clone()), difficulty: FIRST_LEVEL, ..Self::default() };
        let problems: Vec<Problem> = match read(home.storage(), path) {
            Ok((_, table)) => {
                table.iter().filter_map(|(key, value)| options.take(key, value).err()).collect()
            }
            Err(problem) => vec![problem.suggest("The default options are used.")],
        };
        let file = path.display().to_string();
        (options, problems.into_iter().take(3).map(|problem| problem.in_file(&file)).collect())
    }

    fn take(&mut self, key: &str, value: &toml::Value) -> Result<(), Problem> {
        let key = normal_id(key);
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let name = |old: &str| name_from(&word).map(|name| name.unwrap_or_else(|| old.into()));
        match (key.as_str(), Switch::ALL.into_iter().find(|switch| switch.key() == key)) {
            (_, Some(switch)) => {
                let wrong = || format!("\"{key}\" is true or false, not \"{}\"", excerpt(&word));
                self.switches[switch as usize] =
                    switch_position(&word).ok_or_else(|| Problem::new(wrong()))?;
            }
            ("captain", _) => self.captain = name(&self.captain).map_err(Problem::new)?,
            ("ship", _) => self.ship = name(&self.ship).map_err(Problem::new)?,
            ("difficulty", _) => self.difficulty = word.parse().map_err(Problem::new)?,
            _ if let Some(dial) = Dial::named(&key) => {
                self.dials = self.dials.with(dial, &word).map_err(Problem::new)?;
            }
            _ => {
                let known = [&changeable_keys()[..], &NAME_KEYS].concat();
                let cause = format!("\"{}\" is no option", excerpt(&key));
                return Err(Problem::new(cause).suggest_among(&key, &known));
            }
        }
        Ok(())
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    /// For this run alone, as a flag does.
    pub fn suspend(&mut self, switch: Switch) {
        self.switches[switch as usize] = false;
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn set(&mut self, switch: Switch, is_on: bool) -> Result<(), String> {
        self.switches[switch as usize] = is_on;
        self.store(&[(switch.key(), is_on.into())])
    }

    /// Moves one dial to where `dials` has it, and stores that.
    pub fn turn(&mut self, dial: Dial, dials: Dials) -> Result<(), String> {
        let position = dials.position(dial);
        self.dials = self.dials.with(dial, &position)?;
        self.store(&[(dial.key(), dial_value(position))])
    }

    fn told_dial(&self, dial: Dial) -> Message {
        Tone::Plain.says(format!(
            "{} is {}: {}.",
            dial.key(),
            self.dials.position(dial),
            dial.meaning()
        ))
    }

    /// `o volume 50` sets a dial, and `o volume` tells where it stands.
    fn change_dial(&mut self, dial: Dial, word: &str) -> Result<Vec<Message>, Refusal> {
        let mut trouble = None;
        if !word.is_empty() {
            let dials =
                self.dials.with(dial, word).map_err(|cause| Refusal::Unreadable(cause + "."))?;
            trouble = self.turn(dial, dials).err().map(|trouble| Tone::Alert.says(trouble));
        }
        Ok([self.told_dial(dial)].into_iter().chain(trouble).collect())
    }

    pub fn remember(&mut self, captain: &str, ship: &str, level: Difficulty) -> Result<(), String> {
        if (captain, ship, level) == (&self.captain, &self.ship, self.difficulty) {
            return Ok(());
        }
        (self.captain, self.ship, self.difficulty) = (captain.into(), ship.into(), level);
        let values = [captain, ship, level.name()].map(Value::from);
        self.store(&NAME_KEYS.into_iter().zip(values).collect::<Vec<_>>())
    }

    fn store(&self, changes: &[(&str, Value)]) -> Result<(), String> {
        let Some(home) = &self.home else { return Ok(()) };
        let (storage, path) = (home.storage(), home.options());
        let unsaved = |cause: String| {
            text::clean_line(&format!("Options cannot be saved: {}: {cause}.", path.display()))
        };
        let path = &storage.real_name(&path).unwrap_or_else(|_| path.clone());
        let _lock = storage.lock(path);
        // A file that does not parse is left for its owner to mend.
        let (saved, _) = read(storage, path).map_err(|problem| unsaved(problem.cause))?;
        let text = Some(saved.text()).filter(|it| !it.trim().is_empty()).unwrap_or_else(template);
        let mut file = text.parse::<DocumentMut>().map_err(|it| unsaved(it.message().into()))?;
        changes.iter().for_each(|(key, value)| put(&mut file, key, value));
        storage
            .replace(path, &saved.rewritten(&file.to_string()), Outlasts::APowerCut)
            .map_err(|error| unsaved(error.to_string()))
    }
}

impl Settings for Options {
    /// `o` lists the options, `o audio` flips one and `o audio off` sets it.
    fn change(&mut self, words: &str) -> Result<Vec<Message>, Refusal> {
        let told = |options: &Options, switch: Switch| {
            let position = if options.is_on(switch) { "on" } else { "off" };
            Tone::Plain.says(format!("{} is {position}: {}.", switch.key(), switch.meaning()))
        };
        if words.is_empty() {
            let advice = Tone::Advice.says("Change one as in: o audio off");
            return Ok(Switch::ALL
                .map(|switch| told(self, switch))
                .into_iter()
                .chain(Dial::ALL.map(|dial| self.told_dial(dial)))
                .chain([advice])
                .collect());
        }
        let (first_word, rest) = words.split_once(' ').unwrap_or((words, ""));
        if let Some(dial) = Dial::named(&normal_id(first_word)) {
            return self.change_dial(dial, rest);
        }
        let last_word = words.rsplit_once(' ');
        let set = last_word.and_then(|(name, position)| Some((name, switch_position(position)?)));
        let name = normal_id(set.map_or(words, |(name, _)| name));
        let switch =
            Switch::ALL.into_iter().find(|switch| switch.key() == name).ok_or_else(|| {
                let known = changeable_keys().join(", ");
                Refusal::Unreadable(format!(
                    "\"{}\" is no option. There are: {known}.",
                    excerpt(words)
                ))
            })?;
        let stored = self.set(switch, set.map_or(!self.is_on(switch), |(_, is_on)| is_on));
        let trouble = stored.err().map(|trouble| Tone::Alert.says(trouble));
        Ok([told(self, switch)].into_iter().chain(trouble).collect())
    }
}

fn changeable_keys() -> Vec<&'static str> {
    [&Switch::ALL.map(Switch::key)[..], &Dial::ALL.map(Dial::key)].concat()
}

fn dial_value(position: String) -> Value {
    position.parse::<i64>().map_or(position.into(), Value::from)
}

fn read(storage: &dyn Storage, path: &Path) -> Result<(SavedText, Table), Problem> {
    if !storage.has(path) {
        return Ok(Default::default());
    }
    let saved = storage.bytes(path, LARGEST_FILE).and_then(|bytes| SavedText::read(&bytes));
    let saved = saved.map_err(Problem::new)?;
    let text = saved.text();
    let table = text.parse().map_err(|error: toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
        Problem::at(line, format!("it is not valid TOML: {}", error.message()))
    })?;
    Ok((saved, table))
}

fn template() -> String {
    let switches =
        Switch::ALL.map(|switch| format!("# {}\n{} = true\n", switch.meaning(), switch.key()));
    let dials = Dial::ALL.map(|dial| {
        let value = dial_value(Dials::default().position(dial));
        format!("# {}\n{} = {value}\n", dial.meaning(), dial.key())
    });
    format!("# Galactic Conquest options.\n\n{}{}\n", switches.concat(), dials.concat())
}

/// Changes the value alone, under every spelling that the file has for the key.
fn put(file: &mut DocumentMut, key: &str, value: &Value) {
    let mut is_there = false;
    for (its, item) in file.iter_mut() {
        let its = normal_id(&its);
        if Dial::named(&its).map_or(its.as_str(), |dial| dial.key()) == key
            && let Item::Value(old) = item
        {
            let decor = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = decor;
            is_there = true;
        }
    }
    if !is_there {
        file.insert(key, Item::Value(value.clone()));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn file_with(text: &str) -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = crate::native::home_at(folder.path());
        std::fs::write(home.options(), text).unwrap();
        (folder, home)
    }

    #[test]
    fn a_change_keeps_comments_and_what_another_game_stored() {
        let (_folder, home) = file_with("\u{FEFF}# mine\r\nAudio = \"off\"\r\n");
        let mut first = Options::load(&home).0;
        let mut second = Options::load(&home).0;
        assert!(!first.is_on(Switch::Audio));
        first.set(Switch::Audio, true).unwrap();
        second.remember("Zoë \"Z\"", "Wren", Difficulty::Hard).unwrap();
        let (read, problems) = Options::load(&home);
        assert_eq!(problems, []);
        assert!(read.is_on(Switch::Audio));
        assert_eq!((read.captain.as_str(), read.difficulty), ("Zoë \"Z\"", Difficulty::Hard));
        let start = "\u{FEFF}# mine\r\nAudio = true\r\n";
        assert!(std::fs::read_to_string(home.options()).unwrap().starts_with(start));
    }

    #[test]
    fn a_change_touches_nothing_but_its_value() {
        let (_folder, home) = file_with("");
        let file = |tips: &str| {
            [b"captain = 'Ren\xE9e'\r\nTips  = ", tips.as_bytes(), b" # d\xE9j\xE0 vu\r\n"].concat()
        };
        fs::write(home.options(), file("true")).unwrap();
        Options::load(&home).0.change("tips off").unwrap();
        assert_eq!(fs::read(home.options()).unwrap(), file("false"));
    }

    #[test]
    fn games_that_change_options_at_once_lose_none() {
        for _ in 0..5 {
            let (_folder, home) = file_with("");
            let start = std::sync::Barrier::new(Switch::ALL.len());
            let switch_off = |switch| {
                let mut options = Options::load(&home).0;
                start.wait();
                options.set(switch, false).unwrap();
            };
            std::thread::scope(|scope| {
                _ = Switch::ALL.map(|it| scope.spawn(move || switch_off(it)))
            });
            assert_eq!(Options::load(&home).0.switches, [false; Switch::ALL.len()]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_change_keeps_the_mode_of_the_file() {
        use std::os::unix::fs::PermissionsExt;
        let (_folder, home) = file_with("");
        fs::set_permissions(home.options(), fs::Permissions::from_mode(0o640)).unwrap();
        Options::load(&home).0.set(Switch::Audio, false).unwrap();
        assert_eq!(fs::metadata(home.options()).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn dials_are_read_in_any_spelling_and_set_by_typing() {
        let (_folder, home) = file_with("Colors = 256\ncharacters = 'UTF-8'\nvolume = 101\n");
        let (mut options, problems) = Options::load(&home);
        let positions = |options: &Options| Dial::ALL.map(|dial| options.dials.position(dial));
        assert_eq!(positions(&options), ["100", "256", "unicode", "off"]);
        assert!(problems[0].cause.contains("from 0 to 100"));
        assert!(options.change("colours 17").is_err());
        options.change("colours true").and_then(|_| options.change("volume 35%")).unwrap();
        assert_eq!(positions(&Options::load(&home).0), ["35", "true", "unicode", "off"]);
    }

    #[test]
    fn one_bad_setting_is_named_and_spoils_no_other() {
        let (_folder, home) = file_with("audoi = false\nmouse = false\n");
        let (options, problems) = Options::load(&home);
        assert!(!options.is_on(Switch::Mouse));
        assert!(problems[0].to_string().contains("Did you mean \"audio\"?"));
    }

    #[test]
    fn a_damaged_file_is_never_overwritten() {
        let (_folder, home) = file_with("tips = true\naudio = = \n");
        let (mut options, problems) = Options::load(&home);
        assert_eq!(problems[0].line, Some(2));
        assert!(options.set(Switch::Audio, false).is_err());
        assert!(!options.is_on(Switch::Audio));
        assert_eq!(std::fs::read_to_string(home.options()).unwrap(), "tips = true\naudio = = \n");
    }
}
