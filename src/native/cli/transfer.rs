//! `export` and `import`: all that a player has, to and from one file.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::content::Problem;
use crate::native::machine::find_home;
use crate::profile::{Export, LARGEST_EXPORT, Merge};
use crate::text::{clean_line, counted};

pub fn export(file: Option<PathBuf>) -> Result<(), Failure> {
    let home = find_home();
    let Export { name, text, file_count, left_out } = Export::of(&home);
    let path = file.unwrap_or(name.into());
    let name = path.to_string_lossy();
    let problem = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => Problem::new("it already exists").suggest("Name another file."),
        _ => Problem::new(format!("it cannot be written: {error}")),
    };
    let written = home.storage().create(&path).and_then(|mut file| {
        let written = file.add(text.as_bytes()).and_then(|()| file.force());
        written.inspect_err(|_| _ = home.storage().remove(&path))
    });
    written.map_err(|error| problem(error).in_file(&name))?;
    let mut out = io::stdout();
    writeln!(out, "Exported {} to {}", counted(file_count, "file"), clean_line(&name))?;
    left_out.iter().try_for_each(|problem| writeln!(out, "Left out {problem}"))?;
    left_out.is_empty().then_some(()).ok_or(Failure::Reported)
}

pub fn import(file: &Path) -> Result<(), Failure> {
    let home = find_home();
    let mut merge = Merge::into(&home);
    let bytes = home.storage().bytes(file, LARGEST_EXPORT).map_err(Problem::new);
    let merged = bytes.and_then(|bytes| merge.import(&bytes));
    merged.map_err(|problem| problem.in_file(&file.to_string_lossy()))?;
    merge.report().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    merge.troubles.is_empty().then_some(()).ok_or(Failure::Reported)
}
