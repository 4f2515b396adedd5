//! The classic game's effects. Good news rises and rings; bad news falls and is reedy.

use crate::notes::*;
use crate::synth::Timbre::Noise;
use crate::synth::Track;

pub fn all() -> [(&'static str, Track); 18] {
    [
        ("fire", fire()),
        ("hit", hit()),
        ("miss", miss()),
        ("enemy_shot", enemy_shot()),
        ("explosion", explosion()),
        ("nuke", nuke()),
        ("jump", jump()),
        ("thrust", thrust()),
        ("shields", shields()),
        ("scan", scan()),
        ("probe", probe()),
        ("dock", dock()),
        ("wormhole", wormhole()),
        ("slingshot", slingshot()),
        ("salvage", salvage()),
        ("alarm", alarm()),
        ("victory", victory()),
        ("defeat", defeat()),
    ]
}

fn fire() -> Track {
    Track::of(BELL.note(E6, 0.22).glide_to(A3)).at(0.0, PURE.note(A5, 0.2).glide_to(A2).gain(0.4))
}

fn hit() -> Track {
    Track::of(HORN.note(E4, 0.18).glide_to(A2)).at(0.0, Noise.note(A5, 0.1).glide_to(A3).gain(0.6))
}

fn miss() -> Track {
    Track::of(Noise.note(E6, 0.26).glide_to(A4).swell(0.09).gain(0.5))
        .at(0.0, PURE.note(E5, 0.26).glide_to(C5).swell(0.09).gain(0.4))
}

fn enemy_shot() -> Track {
    Track::of(REED.note(D5, 0.26).glide_to(C3).vibrato(42.0, 0.14))
}

fn explosion() -> Track {
    Track::of(Noise.note(E5, 0.45).glide_to(E2)).at(0.0, BELL.note(E3, 0.35).glide_to(A1).gain(0.6))
}

fn nuke() -> Track {
    Track::of(PURE.note(A4, 0.09).glide_to(A5).swell(0.05).gain(0.35))
        .at(0.07, Noise.note(E4, 0.43).glide_to(A1).swell(0.015))
        .at(0.07, HORN.note(A2, 0.43).glide_to(A1).swell(0.015).gain(0.7))
}

fn jump() -> Track {
    Track::of(HORN.note(A2, 0.45).glide_to(A5).swell(0.2))
        .at(0.0, Noise.note(A3, 0.45).glide_to(E6).swell(0.3).gain(0.25))
        .at(0.38, BELL.note(A5, 0.25).gain(0.7))
}

fn thrust() -> Track {
    Track::of(Noise.note(E3, 0.3).glide_to(E4).swell(0.07))
        .at(0.0, HORN.note(A2, 0.3).glide_to(C3).swell(0.07).gain(0.6))
}

fn shields() -> Track {
    Track::run(
        0.05,
        [A3, E4, A4].map(|pitch| BELL.note(pitch, 0.35).swell(0.1).vibrato(11.0, 0.012)),
    )
}

fn scan() -> Track {
    Track::run(0.14, [1.0, 0.35, 0.12].map(|echo| PURE.note(A5, 0.25).gain(echo)))
}

fn probe() -> Track {
    Track::run(
        0.09,
        [E5, G5, C6].map(|pitch| PURE.note(pitch / 2.0, 0.08).glide_to(pitch).swell(0.02)),
    )
}

fn dock() -> Track {
    Track::of(BELL.note(E3, 0.12).glide_to(A2))
        .at(0.1, BELL.note(G4, 0.35))
        .at(0.24, BELL.note(C5, 0.45))
        .at(0.24, BELL.note(E4, 0.45).gain(0.4))
}

fn wormhole() -> Track {
    Track::of(BELL.note(A5, 0.8).glide_to(A3).swell(0.2).vibrato(9.0, 0.07))
        .at(0.0, BELL.note(E3, 0.8).glide_to(E5).swell(0.3).vibrato(7.0, 0.07))
}

fn slingshot() -> Track {
    Track::of(BELL.note(E4, 0.26).glide_to(A2).swell(0.06).gain(0.7))
        .at(0.18, BELL.note(A3, 0.3).glide_to(E6).swell(0.04))
        .at(0.15, Noise.note(A3, 0.33).glide_to(A5).swell(0.1).gain(0.3))
}

fn salvage() -> Track {
    Track::run(0.06, [D5, E5, A5, C6].map(|pitch| BELL.note(pitch, 0.2)))
}

fn alarm() -> Track {
    Track::run(0.12, [C5, A4, C5, A4].map(|pitch| REED.note(pitch, 0.13).swell(0.015)))
}

fn victory() -> Track {
    let fanfare = Track::run(0.13, [G4, C5, E5, G5].map(|pitch| HORN.note(pitch, 0.3)))
        .at(0.65, HORN.note(E5, 0.2))
        .at(0.78, HORN.note(G5, 0.2))
        .at(0.93, BELL.note(C6, 0.9).swell(0.02).vibrato(5.5, 0.004).gain(0.5));
    [C4, G4, E5]
        .into_iter()
        .fold(fanfare, |track, pitch| track.at(0.93, HORN.note(pitch, 0.9).swell(0.04).gain(0.3)))
}

fn defeat() -> Track {
    Track::run(0.27, [E4, D4, C4, G3].map(|pitch| REED.note(pitch, 0.32).swell(0.03)))
        .at(1.08, REED.note(A3, 0.9).swell(0.04).vibrato(4.5, 0.008).gain(0.8))
        .at(1.08, HORN.note(A2, 0.9).swell(0.08).gain(0.4))
        .at(1.08, PURE.note(C4, 0.9).swell(0.08).gain(0.3))
}
