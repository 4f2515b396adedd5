//! The sites that ship with the game.

macro_rules! embedded {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../text/sites/", $id, ".lvl")))),*]
    };
}

/// The id and `.lvl` text of each site, easiest first.
pub const BUILT_IN: [(&str, &str); 12] = embedded![
    "desert_1",
    "jungle_1",
    "ocean_1",
    "ice_1",
    "volcanic_1",
    "gas_giant_1",
    "desert_2",
    "jungle_2",
    "ocean_2",
    "ice_2",
    "volcanic_2",
    "gas_giant_2",
];
