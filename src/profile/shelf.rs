//! The player's own scenarios, campaigns and sites, as loose files or in folders.

use std::path::{Path, PathBuf};

use crate::content::{
    Content, LARGEST_SITE_FILE, LARGEST_TOML, Mode, Problem, Request, declared_mode, out_of_bounds,
};
use crate::host::{Kind, Storage};
use crate::model::Difficulty;

pub const SITE_EXTENSIONS: [&str; 4] = ["lvl", "xsb", "sok", "slc"];
const MOST_FILES: usize = 200;
/// Unpacking an archive often puts its folder inside another.
const DEEPEST: usize = 2;

/// What can be played in a folder and in those within it, without the files that those are made of.
pub fn playable_in(storage: &dyn Storage, folder: &Path) -> Vec<Request> {
    wholes_in(storage, folder, &["toml"])
}

/// The same, and the files of sites too.
pub fn playable_and_sites_in(storage: &dyn Storage, folder: &Path) -> Vec<Request> {
    wholes_in(storage, folder, &[["toml"].as_slice(), &SITE_EXTENSIONS].concat())
}

fn wholes_in(storage: &dyn Storage, folder: &Path, extensions: &[&str]) -> Vec<Request> {
    let mut files = Vec::new();
    extensions.iter().for_each(|extension| gather(storage, folder, extension, DEEPEST, &mut files));
    let request = |path: &PathBuf| {
        if path.extension().is_some_and(|it| !it.eq_ignore_ascii_case("toml")) {
            return Request::file(Mode::Site(1), path);
        }
        let text = storage.read(path, LARGEST_TOML).unwrap_or_default();
        Request::file(declared_mode(&text).unwrap_or(Mode::Scenario), path)
    };
    let requests: Vec<Request> = files.iter().map(request).collect();
    let parts: Vec<PathBuf> = requests
        .iter()
        .filter(|it| it.mode != Mode::Site(1))
        .flat_map(|it| parts_of(storage, it))
        .collect();
    let is_whole = |path: &Path| storage.real_name(path).ok().is_none_or(|it| !parts.contains(&it));
    requests.into_iter().filter(|it| is_whole(&it.folder.join(&it.main))).collect()
}

/// A file as it is, or the one thing that a folder holds. The error is a cause, without the path.
pub fn request_at(storage: &dyn Storage, mode: Mode, path: &Path) -> Result<Request, String> {
    if storage.kind(path) != Some(Kind::Folder) {
        return Ok(Request::file(mode, path));
    }
    let found = playable_in(storage, path);
    let has_campaign = found.iter().any(|it| it.mode == Mode::Campaign);
    let mut whole = found.into_iter().filter(|it| it.mode == Mode::Campaign || !has_campaign);
    match (whole.next(), whole.next()) {
        (Some(only), None) => match storage.trespass(path, &only.folder.join(&only.main)) {
            Some(real) => Err(out_of_bounds(&real)),
            None => Ok(only),
        },
        (None, _) => Err("it is a folder, not a file, and holds no scenario or campaign".into()),
        (Some(one), Some(other)) => {
            Err(format!("it is a folder with both {} and {} in it; name one", one.main, other.main))
        }
    }
}

fn gather(
    storage: &dyn Storage,
    folder: &Path,
    extension: &str,
    depth: usize,
    files: &mut Vec<PathBuf>,
) {
    // Archivers leave hidden twins of files, and folders of them.
    let is_shown = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && name != "__MACOSX"
    };
    let room = MOST_FILES - files.len();
    files.extend(storage.files_in(folder, extension).into_iter().filter(is_shown).take(room));
    let mut folders = if depth > 0 { storage.list(folder) } else { Vec::new() };
    folders.retain(|it| storage.kind(it) == Some(Kind::Folder));
    folders.sort();
    for inner in folders.into_iter().filter(is_shown).take(MOST_FILES) {
        gather(storage, &inner, extension, depth - 1, files);
    }
}

fn parts_of(storage: &dyn Storage, request: &Request) -> Vec<PathBuf> {
    let files = request.load(Difficulty::default(), storage).map(|it| it.files).unwrap_or_default();
    let others = files.into_iter().filter(|file| file.name != request.main);
    others.filter_map(|file| storage.real_name(&request.folder.join(file.name)).ok()).collect()
}

/// A file of sites whose first level is bad loads at the first that is sound, so that one does not
/// bar the others.
pub fn load_at_a_sound_level(
    storage: &dyn Storage,
    request: &Request,
    difficulty: Difficulty,
) -> Result<Content, Vec<Problem>> {
    let first_sound = || {
        let text = storage.read(&request.folder.join(&request.main), LARGEST_SITE_FILE).ok()?;
        crate::site::read(&request.main, &text).ok()?.levels.iter().position(Result::is_ok)
    };
    request.load(difficulty, storage).or_else(|problems| {
        let index = (request.mode == Mode::Site(1)).then(first_sound).flatten().ok_or(problems)?;
        Request { mode: Mode::Site(index + 1), ..request.clone() }.load(difficulty, storage)
    })
}
