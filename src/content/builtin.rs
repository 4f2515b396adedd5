//! The scenario, campaign and site files that are compiled into the game.

/// Marks the name of a built-in file, in messages and in records.
pub const PREFIX: &str = "builtin:";
pub const CLASSIC: &str = "builtin:scenarios/classic.toml";

/// Each is `scenarios/NAME.toml`.
pub const BUILT_IN_SCENARIOS: [&str; 2] = ["classic", "expedition"];
/// Each is `campaigns/NAME.toml`.
pub const BUILT_IN_CAMPAIGNS: [&str; 0] = [];
/// What a scenario can include by name. Each is `parts/NAME.toml`.
pub const PARTS: [&str; 1] = ["away"];

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../text/", $path)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "away/desert.toml",
    "away/gas_giant.toml",
    "away/ice.toml",
    "away/jungle.toml",
    "away/kit.toml",
    "away/ocean.toml",
    "away/volcanic.toml",
    "away/wilds.toml",
    "parts/away.toml",
    "scenarios/classic.toml",
    "scenarios/expedition.toml",
    "sites/desert_1.lvl",
    "sites/desert_2.lvl",
    "sites/gas_giant_1.lvl",
    "sites/gas_giant_2.lvl",
    "sites/ice_1.lvl",
    "sites/ice_2.lvl",
    "sites/jungle_1.lvl",
    "sites/jungle_2.lvl",
    "sites/ocean_1.lvl",
    "sites/ocean_2.lvl",
    "sites/volcanic_1.lvl",
    "sites/volcanic_2.lvl",
];

pub fn file(name: &str) -> Option<&'static str> {
    let path = name.strip_prefix(PREFIX)?;
    FILES.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
}
