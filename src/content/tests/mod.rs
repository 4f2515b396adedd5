mod built_in;
mod fuzz;
mod manual;
mod mistakes;
mod reading;
mod tactics;

use super::builtin::{self, CLASSIC};
use super::{Content, File, Mode, Problem, Scenario};
use crate::model::Difficulty;

/// Loads the first of `files`, with everything that is built in at hand.
fn load_files(mode: Mode, files: &[(&str, &str)]) -> Result<Content, Vec<Problem>> {
    let file = |name: String, text: &str| File { name, text: text.into() };
    let own = files.iter().map(|(name, text)| file(name.to_string(), text));
    let built_in =
        builtin::FILES.iter().map(|(name, text)| file(format!("{}{name}", builtin::PREFIX), text));
    Content::from_files(
        mode,
        files[0].0,
        &own.chain(built_in).collect::<Vec<_>>(),
        Difficulty::Normal,
    )
}

/// A scenario of these lines, which start at line 2.
fn load(lines: &str) -> Result<Content, Vec<Problem>> {
    load_files(Mode::Scenario, &[("my_test.toml", &format!("version = 1\n{lines}"))])
}

fn scenario(lines: &str) -> Scenario {
    load(lines).unwrap().chapters.remove(0)
}

fn classic() -> Scenario {
    load_files(Mode::Scenario, &[(CLASSIC, builtin::file(CLASSIC).unwrap())])
        .unwrap()
        .chapters
        .remove(0)
}
