//! Holds the layers that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// What a module may know of the machine.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// Nothing but its arguments.
    Memory,
    /// Storage, time and slow work, through the traits of `host/`.
    Host,
    Machine,
}

/// Each module under `src/` may use only those before it. A new module needs a row.
const LAYERS: &[(&str, Reach)] = &[
    ("text", Reach::Memory),
    ("site", Reach::Memory),
    ("model", Reach::Memory),
    ("content", Reach::Memory),
    ("rules", Reach::Memory),
    ("words", Reach::Memory),
    ("bot", Reach::Memory),
    ("today", Reach::Memory),
    ("edit", Reach::Memory),
    ("record", Reach::Memory),
    ("share", Reach::Memory),
    ("session", Reach::Memory),
    ("host", Reach::Host),
    ("profile", Reach::Host),
    ("audio", Reach::Host),
    ("json", Reach::Host),
    ("plain", Reach::Host),
    ("screens", Reach::Host),
    ("native", Reach::Machine),
    ("api", Reach::Host),
    ("embed", Reach::Host),
];

/// Words that give away a file, a clock, a thread, chance, a terminal or a command line.
const OF_THE_MACHINE: &str = "fs:: ::fs std::env std::net std::process path::absolute Instant SystemTime \
    std::thread thread:: stdin() stdout() stderr() println! .exists() .is_file() .is_dir() \
    .canonicalize() .metadata() .elapsed() rand:: getrandom rayon clap tempfile etcetera crossterm libc rodio";
/// What only a module that has a host may speak of.
const OF_A_HOST: &str = "std::time ratatui";

/// The Rust files at or under a path, but for those of tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().unwrap().to_string_lossy().ends_with("tests") {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|its| its == "rs").then(|| path.to_owned()))
    }
}

/// A file without its comment lines, and without the tests at its foot.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    let tests = ["\n#[test]", "\n#[cfg(test)]\nmod tests {"].map(|start| text.find(start));
    let lines = text[..tests.into_iter().flatten().min().unwrap_or(text.len())].lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first name of each path in `crate::a::x` or `crate::{a, b::x}`.
fn modules_used(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    paths.filter_map(|path| path.trim_start().split(is_break).next()).collect()
}

fn faults(module: &str, code: &str) -> Vec<String> {
    let Some(layer) = LAYERS.iter().position(|&(name, _)| name == module) else {
        return vec![format!("{module} has no row in LAYERS")];
    };
    let used = modules_used(code);
    let later =
        LAYERS[layer + 1..].iter().map(|&(name, _)| name).filter(|name| used.contains(name));
    let words = match LAYERS[layer].1 {
        Reach::Memory => &[OF_THE_MACHINE, OF_A_HOST][..],
        Reach::Host => &[OF_THE_MACHINE],
        Reach::Machine => &[],
    };
    let banned =
        words.iter().flat_map(|it| it.split_whitespace()).filter(|word| code.contains(word));
    later.chain(banned).map(|name| format!("{module} may not use {name}")).collect()
}

#[test]
fn every_module_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in sources(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_string_lossy();
        let module = top.trim_end_matches(".rs");
        if !["lib", "main"].contains(&module) {
            let faults = faults(module, &code(&file));
            found.extend(faults.iter().map(|fault| format!("{}: {fault}", file.display())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_breach_is_seen() {
    assert_eq!(faults("site", "use crate::content::Problem;"), ["site may not use content"]);
    assert_eq!(faults("bot", "use crate::{model, screens::App};"), ["bot may not use screens"]);
    assert_eq!(faults("record", "use std::fs;"), ["record may not use ::fs"]);
    assert_eq!(faults("novel", ""), ["novel has no row in LAYERS"]);
    assert_eq!(faults("rules", "use std::time::Duration;"), ["rules may not use std::time"]);
    assert_eq!(faults("screens", "Instant::now()"), ["screens may not use Instant"]);
    assert_eq!(faults("profile", "use crate::native::Disk;"), ["profile may not use native"]);
    assert!(faults("native", "use std::fs; use crate::record::Voyage;").is_empty());
}
