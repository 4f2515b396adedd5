//! Finding the scenario or campaign that a flag names.

use std::path::Path;

use super::Failure;
use crate::content::{Mode, Request, campaign_names, scenario_names};
use crate::store::Home;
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

/// A bare name is a built-in one first, then a file here, then a file in the player's folder.
fn find(mode: Mode, path: &Path, noun: &str, built_in: &[&str]) -> Result<Request, Failure> {
    let name = path.to_string_lossy();
    if let Some(request) = Request::built_in(mode, &name) {
        return Ok(request);
    }
    if path.exists() || name.contains(['.', '/', '\\']) {
        return Ok(Request::file(mode, path));
    }
    let id = normal_id(&name);
    let is_named = |file: &&std::path::PathBuf| {
        file.file_stem().is_some_and(|stem| normal_id(&stem.to_string_lossy()) == id)
    };
    if let Some(file) = Home::find().scenario_files().iter().find(is_named) {
        return Ok(Request::file(mode, file));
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
    wreck.map_or_else(|| Request::file(mode, path), |wreck| Request { mode, ..wreck })
}
