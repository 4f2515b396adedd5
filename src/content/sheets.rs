//! The built-in sprite sheets that a scenario's `sprite` can name.

pub static SPACE: &str = include_str!("../../text/art/space.toml");
pub static BATTLE: &str = include_str!("../../text/art/battle.toml");
pub static CREATURES: &str = include_str!("../../text/art/creatures.toml");

/// Each table's id and the text after it, found without parsing the sheet.
pub fn tables(sheet: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    sheet.split("\n[").filter_map(|table| table.split_once("]\n"))
}

pub fn ids(sheets: &[&'static str]) -> Vec<&'static str> {
    sheets.iter().flat_map(|sheet| tables(sheet)).map(|(id, _)| id).collect()
}
