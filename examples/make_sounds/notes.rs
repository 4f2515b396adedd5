//! Instruments and pitches. Every note is of A minor's pentatonic scale, so effects that overlap agree.

use crate::synth::Timbre::{self, Harmonics};

pub const PURE: Timbre = Harmonics(&[1.0]);
pub const BELL: Timbre = Harmonics(&[1.0, 0.25, 0.0, 0.05]);
pub const HORN: Timbre = Harmonics(&[1.0, 0.5, 0.28, 0.12, 0.05]);
pub const REED: Timbre = Harmonics(&[1.0, 0.0, 0.35, 0.0, 0.12]);
/// Overtones too far apart to blend, as in struck metal.
pub const METAL: Timbre = Harmonics(&[1.0, 0.0, 0.0, 0.6, 0.0, 0.0, 0.45]);

pub const A1: f64 = 55.0;
pub const E2: f64 = 82.41;
pub const G2: f64 = 98.0;
pub const A2: f64 = 110.0;
pub const C3: f64 = 130.81;
pub const D3: f64 = 146.83;
pub const E3: f64 = 164.81;
pub const G3: f64 = 196.0;
pub const A3: f64 = 220.0;
pub const C4: f64 = 261.63;
pub const D4: f64 = 293.66;
pub const E4: f64 = 329.63;
pub const G4: f64 = 392.0;
pub const A4: f64 = 440.0;
pub const C5: f64 = 523.25;
pub const D5: f64 = 587.33;
pub const E5: f64 = 659.26;
pub const G5: f64 = 783.99;
pub const A5: f64 = 880.0;
pub const C6: f64 = 1046.5;
pub const D6: f64 = 1174.66;
pub const E6: f64 = 1318.51;
pub const G6: f64 = 1567.98;
pub const A6: f64 = 1760.0;
