//! A player's own set battle as a code carries it, so that a friend needs no file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Files, Mode, Problem, Request};
use crate::model::Difficulty;
use crate::text::counted;

/// So much fits a code even if it does not compress at all.
const MOST_BYTES: usize = 10_000;

/// The names and texts of the files that are not built in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel(Vec<(String, String)>);

impl Files for Parcel {
    fn read(&self, path: &Path, _: u64) -> Result<String, String> {
        let file = self.0.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| text.clone()).ok_or_else(|| "the code does not carry it".into())
    }
}

impl Parcel {
    /// With the battle as a friend will load it. The error is a cause.
    pub fn of(content: &Content) -> Result<(Self, Content), String> {
        if !is_one_set_battle(content) {
            return Err("only a set battle fits in a code, so send this as a file".into());
        }
        let own = content.files.iter().filter(|file| !file.is_built_in());
        let parcel = Self(own.map(|it| (it.name.clone(), without_comments(&it.text))).collect());
        if parcel.is_empty() {
            return Err(format!("{} is built in already", content.short_name()));
        }
        let sent = parcel.load(&content.main, content.difficulty)?;
        Ok((parcel, sent))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The error is a cause.
    pub fn load(&self, main: &str, difficulty: Difficulty) -> Result<Content, String> {
        let bytes: usize = self.0.iter().map(|(name, text)| name.len() + text.len()).sum();
        if bytes > MOST_BYTES {
            let excess = counted(bytes - MOST_BYTES, "byte");
            return Err(format!(
                "the battle is {excess} too long for a code, so send it as a file"
            ));
        }
        let content = Request { main: main.into(), ..Request::classic() }.load(difficulty, self);
        let content = content.map_err(|problems| {
            format!(
                "the code's battle does not load in this version: {}",
                Problem::summary(&problems)
            )
        })?;
        // Under a built-in name it could pass for a game that is ranked.
        let is_own = content.files.iter().any(|file| file.name == main && !file.is_built_in());
        match is_own && is_one_set_battle(&content) {
            true => Ok(content),
            false => Err("the code carries something other than a set battle".into()),
        }
    }
}

fn is_one_set_battle(content: &Content) -> bool {
    content.mode == Mode::Scenario && content.is_all_set()
}

/// An author's comments may well hold the solution.
fn without_comments(text: &str) -> String {
    text.parse::<toml::Table>().map_or_else(|_| text.into(), |table| table.to_string())
}
