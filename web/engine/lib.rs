//! The game for a browser's worker: requests come in, and news goes out. See `docs/browser.md`.

#![cfg(target_family = "wasm")]

mod browser;
mod door;
mod engine;
mod frame;
mod messages;
mod opening;
mod reading;
