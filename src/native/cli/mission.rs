//! Finding the scenario or campaign that a flag names.

use std::path::{Path, PathBuf};

use super::Failure;
use crate::content::{
    Files, LARGEST_TOML, Mode, Problem, Request, campaign_names, declared_mode, scenario_names,
};
use crate::native::Disk;
use crate::native::machine::find_home;
use crate::profile::{playable_in, request_at};
use crate::text::{excerpt, near_miss, normal_id};

/// What `--scenario` or `--campaign` asks for; the classic game if neither is given.
pub fn request(scenario: Option<&Path>, campaign: Option<&Path>) -> Result<Request, Failure> {
    match (scenario, campaign) {
        (Some(name), _) => find(Mode::Scenario, name, "scenario", &scenario_names()),
        (_, Some(name)) => find(Mode::Campaign, name, "campaign", &campaign_names()),
        (None, None) => Ok(Request::classic()),
    }
}

/// The Long Run if `--run` asks for it, and in any case with the class and the rank.
pub fn with_run(request: Request, flags: &super::flags::RunFlags) -> Request {
    let commission = crate::content::run::Commission {
        class: flags.class.clone(),
        rank: flags.rank.unwrap_or(0),
        is_daily: false,
    };
    if flags.run { Request::long_run(commission) } else { Request { commission, ..request } }
}

/// A scenario or a campaign, whichever the name, the file or the folder is.
pub fn of_any_kind(path: &Path) -> Result<Request, Failure> {
    let is_built_in = Request::built_in(Mode::Campaign, &path.to_string_lossy()).is_some();
    let declared = Disk.read(path, LARGEST_TOML).ok().and_then(|text| declared_mode(&text));
    match is_built_in || declared == Some(Mode::Campaign) {
        true => request(None, Some(path)),
        false => request(Some(path), None),
    }
}

/// A bare name is a built-in one first, then a file here, then a file in the player's folder.
fn find(mode: Mode, path: &Path, noun: &str, built_in: &[&str]) -> Result<Request, Failure> {
    let name = path.to_string_lossy();
    if let Some(request) = Request::built_in(mode, &name) {
        return Ok(request);
    }
    if path.exists() || name.contains(['.', '/', '\\']) {
        return Ok(request_at(&Disk, mode, &here_or_on_shelf(path))
            .map_err(|cause| Problem::new(cause).in_file(&name))?);
    }
    let id = normal_id(&name);
    let is_named =
        |path: &Path| path.file_stem().is_some_and(|it| normal_id(&it.to_string_lossy()) == id);
    let shelf = find_home().scenarios();
    let loose = std::fs::read_dir(&shelf).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_toml = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let named = loose.filter(|path| is_named(path) && (is_toml(path) || path.is_dir()));
    if let Some(path) = named.min_by_key(|path| path.is_dir()) {
        return find(mode, &path, noun, built_in);
    }
    if let Some(own) =
        playable_in(&Disk, &shelf).into_iter().find(|it| is_named(Path::new(&it.main)))
    {
        return Ok(own);
    }
    let advice = match near_miss(&id, built_in.iter().copied()) {
        _ if campaign_names().contains(&id.as_str()) => "Play it with --campaign.".into(),
        _ if scenario_names().contains(&id.as_str()) => "Play it with --scenario.".into(),
        Some(near) => format!("Did you mean {near}?"),
        None => format!("Give a file, or one of: {}.", built_in.join(", ")),
    };
    Err(Failure::Because(format!("there is no {noun} called \"{}\". {advice}", excerpt(&name))))
}

/// A file comes before a built-in wreck of the same name.
pub fn site(path: &Path, level: Option<usize>) -> Request {
    let mode = Mode::Site(level.unwrap_or(1));
    let wreck = path.to_str().filter(|_| !path.exists()).and_then(Request::derelict);
    wreck.map_or_else(
        || Request::file(mode, &here_or_on_shelf(path)),
        |wreck| Request { mode, ..wreck },
    )
}

/// A share line names a file without its folder, and the player's own folder is where it is kept.
fn here_or_on_shelf(path: &Path) -> PathBuf {
    let shelved = (!path.exists()).then(|| find_home().scenarios().join(path));
    shelved.filter(|shelved| shelved.is_file()).unwrap_or_else(|| path.into())
}
