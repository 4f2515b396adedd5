//! Tests of the rules, by topic. Expected numbers are worked out by hand from `tables.toml`.

mod abilities;
mod campaign;
mod catalogue;
mod chaos;
mod docking;
mod drill;
mod encounters;
mod endings;
mod enemies;
mod extremes;
mod god;
mod kinds;
mod mirror;
mod properties;
mod salvage;
mod shop;
mod siege;
mod sites;
mod travel;
mod wards;
mod weapons;
