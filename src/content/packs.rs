//! Which file a path in a scenario means: one that is packed with it, or one beside it.

use std::collections::BTreeMap;

use super::builtin::PREFIX;
use super::fields::{Fields, Reader};
use super::tree::Node;
use super::{File, Problem};
use crate::model::Difficulty;

/// The files that travel within others, as far as a loading has met them.
pub(super) struct Packs<'a> {
    /// A record's files, if it is a record that is being loaded.
    carried: Option<&'a [File]>,
    /// These go by their own names.
    in_main: Vec<File>,
    /// By `PACK/NAME`, which no file on a disk can be called: the pack's name, and the file.
    in_others: BTreeMap<String, (String, File)>,
}

impl<'a> Packs<'a> {
    pub fn new(carried: Option<&'a [File]>) -> Self {
        Self { carried, in_main: Vec::new(), in_others: BTreeMap::new() }
    }

    pub fn open_main(&mut self, tree: &Node) -> Result<(), Problem> {
        self.in_main = packed_files(tree)?;
        Ok(())
    }

    /// Takes note of what a chapter or an include has packed.
    pub fn open_another(&mut self, pack: &str, tree: &Node) {
        for file in packed_files(tree).unwrap_or_default() {
            let name = format!("{pack}/{}", file.name);
            // A record plays by the files that it was played with, and an older one has none of these.
            let has_it = |files: &[File]| files.iter().any(|file| file.name == name);
            if self.carried.is_none_or(has_it) || has_it(&self.in_main) {
                self.in_others.entry(name).or_insert((pack.into(), file));
            }
        }
    }

    pub fn in_main(&self, name: &str) -> Option<&str> {
        self.in_main.iter().find(|file| file.name == name).map(|file| file.text.as_str())
    }

    pub fn in_another(&self, name: &str) -> Option<&str> {
        self.in_others.get(name).map(|(_, file)| file.text.as_str())
    }

    /// The name of the file that `from` means by `path`.
    pub fn name_of(&self, from: &str, path: &str) -> String {
        let own = format!("{from}/{}", beside("", path));
        match self.in_others.get(from) {
            _ if self.in_others.contains_key(&own) => own,
            Some((pack, file)) => self.name_of(pack, &beside(&file.name, path)),
            None => beside(from, path),
        }
    }
}

/// The `[[file]]` tables that `pack` writes.
fn packed_files(tree: &Node) -> Result<Vec<File>, Problem> {
    let reader = Reader::new(Difficulty::default());
    let read = |entry: &Fields| {
        let name = entry.require("name").raw("name");
        let text = entry.require("text").raw("text")?;
        Some(File { name: name?.into(), text: text.into() })
    };
    let entries = tree.get("file").map(Node::items).unwrap_or_default();
    let files = entries.iter().filter_map(|node| read(&reader.fields(node))).collect();
    reader.finish(files).map_err(|mut problems| problems.remove(0))
}

/// The name of `path` as seen from the file `from`. Names use `/` on every platform.
fn beside(from: &str, path: &str) -> String {
    let (prefix, from) = from.strip_prefix(PREFIX).map_or(("", from), |rest| (PREFIX, rest));
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.trim().split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{prefix}{}", parts.join("/"))
}
