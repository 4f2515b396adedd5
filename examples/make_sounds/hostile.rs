//! The enemy's weapons, which are reedy, and the terrain's, which are mostly noise.

use crate::notes::*;
use crate::synth::Timbre::Noise;
use crate::synth::Track;

pub fn all() -> [(&'static str, Track); 18] {
    [
        ("popgun", popgun()),
        ("barrage", barrage()),
        ("lancing", lancing()),
        ("grapple", grapple()),
        ("sowing", sowing()),
        ("launch", launch()),
        ("sting", sting()),
        ("detonation", detonation()),
        ("charge", charge()),
        ("slugs", slugs()),
        ("harpoon", harpoon()),
        ("pulse", pulse()),
        ("writ", writ()),
        ("decree", decree()),
        ("salvo", salvo()),
        ("drift", drift()),
        ("flare", flare()),
        ("blast", blast()),
    ]
}

fn popgun() -> Track {
    Track::of(REED.note(G5, 0.15).glide_to(G3))
}

fn barrage() -> Track {
    Track::run(0.07, [D4, C4, A3].map(|pitch| REED.note(pitch, 0.1).glide_to(E2)))
        .at(0.0, Noise.note(E4, 0.22).glide_to(A2).gain(0.5))
}

fn lancing() -> Track {
    Track::of(REED.note(D5, 0.23).glide_to(C5).swell(0.015).vibrato(90.0, 0.05))
        .at(0.0, REED.note(D3, 0.23).swell(0.015).gain(0.5))
}

fn grapple() -> Track {
    Track::of(METAL.note(G3, 0.06))
        .at(0.05, REED.note(C3, 0.19).swell(0.03).vibrato(22.0, 0.1).gain(0.6))
}

fn sowing() -> Track {
    Track::run(0.075, [E5, D5, A4].map(|pitch| REED.note(pitch, 0.05).glide_to(pitch / 2.0)))
}

fn launch() -> Track {
    Track::of(Noise.note(A3, 0.12).gain(0.7)).at(0.03, REED.note(C3, 0.22).glide_to(G4).swell(0.1))
}

fn sting() -> Track {
    Track::of(REED.note(C6, 0.15).glide_to(G5).vibrato(65.0, 0.1))
}

fn detonation() -> Track {
    Track::of(REED.note(A5, 0.04).gain(0.5))
        .at(0.06, Noise.note(A5, 0.24).glide_to(A2))
        .at(0.06, REED.note(D3, 0.24).glide_to(A1))
}

fn charge() -> Track {
    Track::of(REED.note(E2, 0.23).glide_to(G3).swell(0.16).vibrato(35.0, 0.12))
        .at(0.0, Noise.note(E3, 0.23).glide_to(E5).swell(0.18).gain(0.6))
}

fn slugs() -> Track {
    Track::run(0.05, [E5, D5, G5, C5].map(|pitch| Noise.note(pitch, 0.04)))
        .at(0.0, REED.note(A2, 0.19).gain(0.2))
}

fn harpoon() -> Track {
    Track::of(Noise.note(A6, 0.1).glide_to(A5).swell(0.05).gain(0.5))
        .at(0.08, REED.note(E4, 0.16).vibrato(28.0, 0.09))
}

fn pulse() -> Track {
    Track::run(0.12, [1.0, 0.6].map(|echo| REED.note(G3, 0.12).glide_to(D3).swell(0.04).gain(echo)))
}

fn writ() -> Track {
    Track::of(Noise.note(G6, 0.09).swell(0.04).gain(0.4))
        .at(0.1, REED.note(C4, 0.12).glide_to(C3))
        .at(0.1, Noise.note(A3, 0.06))
}

fn decree() -> Track {
    [A2, D3, G3].into_iter().fold(Track::of(METAL.note(A3, 0.15)), |chord, pitch| {
        chord.at(0.0, REED.note(pitch, 0.32).swell(0.02).gain(0.6))
    })
}

fn salvo() -> Track {
    Track::run(0.045, [C6, A5, G5, E5].map(|pitch| REED.note(pitch, 0.12).glide_to(pitch / 3.0)))
}

fn drift() -> Track {
    Track::of(Noise.note(G3, 0.23).glide_to(C3).swell(0.1).vibrato(16.0, 0.4))
}

fn flare() -> Track {
    Track::of(Noise.note(A3, 0.24).glide_to(A6).swell(0.12))
        .at(0.0, BELL.note(E4, 0.24).glide_to(A4).swell(0.12).gain(0.4))
}

fn blast() -> Track {
    Track::of(Noise.note(E6, 0.24).glide_to(E3))
        .at(0.0, METAL.note(C3, 0.16).glide_to(E2).gain(0.5))
}
