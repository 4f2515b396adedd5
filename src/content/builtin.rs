//! The scenario, campaign and site files that are compiled into the game.

/// Marks the name of a built-in file, in messages and in records.
pub const PREFIX: &str = "builtin:";
pub const CLASSIC: &str = "builtin:scenarios/classic.toml";
pub const LONG_RUN: &str = "builtin:scenarios/long_run.toml";
pub const ACADEMY: &str = "builtin:campaigns/academy.toml";

/// Each is `scenarios/NAME.toml`.
pub const BUILT_IN_SCENARIOS: [&str; 6] =
    ["classic", "expedition", "crossfire", "fumes", "repossession", "convoy"];
/// The same, for those that are fought in rounds.
pub const BUILT_IN_BATTLES: [&str; 2] = ["skirmish", "long_run"];
/// Each is `campaigns/NAME.toml`.
pub const BUILT_IN_CAMPAIGNS: [&str; 1] = ["conquest"];

/// Every name that `--scenario` takes.
pub fn scenario_names() -> Vec<&'static str> {
    [BUILT_IN_SCENARIOS.as_slice(), &BUILT_IN_BATTLES].concat()
}

/// Every name that `--campaign` takes.
pub fn campaign_names() -> Vec<&'static str> {
    [BUILT_IN_CAMPAIGNS.as_slice(), &["academy"]].concat()
}

/// What a scenario can include by name. Each is `parts/NAME.toml`.
pub const PARTS: [&str; 7] = ["derelicts", "battle", "war", "run", "away", "shop", "tithe"];

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../text/", $path)))),*] };
}

pub const FILES: &[(&str, &str)] = embed![
    "away/desert.toml",
    "away/gas_giant.toml",
    "away/ice.toml",
    "away/jungle.toml",
    "away/kit.toml",
    "away/ocean.toml",
    "away/volcanic.toml",
    "away/wilds.toml",
    "battle/enemies.toml",
    "battle/terrain.toml",
    "battle/traits.toml",
    "battle/weapons.toml",
    "campaigns/academy.toml",
    "campaigns/academy/01_marks.toml",
    "campaigns/academy/02_two_shots.toml",
    "campaigns/academy/03_a_push.toml",
    "campaigns/academy/04_collisions.toml",
    "campaigns/academy/05_firing_order.toml",
    "campaigns/academy/06_shields.toml",
    "campaigns/academy/07_deep_ends.toml",
    "campaigns/academy/08_wrecks.toml",
    "campaigns/academy/09_the_tug.toml",
    "campaigns/academy/10_the_warden.toml",
    "campaigns/academy/11_fireships.toml",
    "campaigns/academy/12_reinforcements.toml",
    "campaigns/academy/13_no_brakes.toml",
    "campaigns/academy/14_the_runner.toml",
    "campaigns/academy/15_damage_control.toml",
    "campaigns/academy/16_traits.toml",
    "campaigns/academy/17_final_exam.toml",
    "campaigns/conquest.toml",
    "campaigns/conquest/1_first_notice.toml",
    "campaigns/conquest/2_working_capital.toml",
    "campaigns/conquest/3_foreclosure.toml",
    "campaigns/conquest/4_hidden_charges.toml",
    "campaigns/conquest/5_double_entry.toml",
    "campaigns/conquest/6_final_demand.toml",
    "campaigns/conquest/common.toml",
    "derelicts/gunnery_tender.lvl",
    "derelicts/kennel_ship.lvl",
    "derelicts/late_courier.lvl",
    "campaigns/conquest/wrecks.toml",
    "derelicts/counting_house.lvl",
    "derelicts/drowned_liner.lvl",
    "derelicts/ore_barge.lvl",
    "parts/away.toml",
    "parts/derelicts.toml",
    "parts/battle.toml",
    "parts/run.toml",
    "parts/shop.toml",
    "parts/tithe.toml",
    "parts/war.toml",
    "run/classes.toml",
    "run/flagships.toml",
    "run/honours.toml",
    "run/hulks.toml",
    "run/hunters.toml",
    "run/landings.toml",
    "run/lines.toml",
    "run/modules.toml",
    "run/refits.toml",
    "scenarios/classic.toml",
    "scenarios/convoy.toml",
    "scenarios/crossfire.toml",
    "scenarios/expedition.toml",
    "scenarios/fumes.toml",
    "scenarios/long_run.toml",
    "scenarios/repossession.toml",
    "scenarios/skirmish.toml",
    "sites/desert_1.lvl",
    "sites/desert_2.lvl",
    "sites/desert_3.lvl",
    "sites/gas_giant_1.lvl",
    "sites/gas_giant_2.lvl",
    "sites/gas_giant_3.lvl",
    "sites/ice_1.lvl",
    "sites/ice_2.lvl",
    "sites/ice_3.lvl",
    "sites/jungle_1.lvl",
    "sites/jungle_2.lvl",
    "sites/jungle_3.lvl",
    "sites/ocean_1.lvl",
    "sites/ocean_2.lvl",
    "sites/ocean_3.lvl",
    "sites/volcanic_1.lvl",
    "sites/volcanic_2.lvl",
    "sites/volcanic_3.lvl",
];

/// The classic tables as first released. They never change.
pub const VERSION_1_DEFAULTS: &str = include_str!("../../text/defaults/version_1.toml");

/// A built-in file as the game whose main file is `main` sees it. Only the classic game itself
/// gets today's classic tables: whatever builds on them, or names them, gets the released ones.
pub fn file_for(main: &str, name: &str) -> Option<&'static str> {
    if name == CLASSIC && main != CLASSIC { Some(VERSION_1_DEFAULTS) } else { file(name) }
}

pub fn file(name: &str) -> Option<&'static str> {
    let path = name.strip_prefix(PREFIX)?;
    FILES.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
}
