//! What happens in a battle or a run, other than a shot.

use crate::notes::*;
use crate::synth::Timbre::Noise;
use crate::synth::Track;

pub fn all() -> [(&'static str, Track); 13] {
    [
        ("collision", collision()),
        ("burn", burn()),
        ("swallow", swallow()),
        ("barrier", barrier()),
        ("arrival", arrival()),
        ("held", held()),
        ("undo", undo()),
        ("round", round()),
        ("ward_lost", ward_lost()),
        ("prize", prize()),
        ("front", front()),
        ("medal", medal()),
        ("finale", finale()),
    ]
}

fn collision() -> Track {
    Track::of(METAL.note(D3, 0.18))
        .at(0.0, METAL.note(G3, 0.12).gain(0.6))
        .at(0.0, Noise.note(C5, 0.07).glide_to(A3))
}

fn burn() -> Track {
    Track::of(Noise.note(A6, 0.24).glide_to(C6).swell(0.02).vibrato(37.0, 0.5))
}

fn swallow() -> Track {
    Track::of(PURE.note(E5, 0.2).glide_to(E2).swell(0.02).vibrato(20.0, 0.12))
        .at(0.2, PURE.note(A3, 0.06).glide_to(A5).gain(0.8))
}

fn barrier() -> Track {
    Track::of(BELL.note(D6, 0.18)).at(0.0, METAL.note(G4, 0.14).gain(0.5))
}

fn arrival() -> Track {
    Track::of(Noise.note(A6, 0.16).glide_to(A3).swell(0.12).gain(0.5))
        .at(0.13, REED.note(E3, 0.14))
        .at(0.13, REED.note(A3, 0.14))
}

fn held() -> Track {
    Track::run(0.09, [A2, A2].map(|pitch| REED.note(pitch, 0.08).swell(0.01).vibrato(50.0, 0.05)))
}

fn undo() -> Track {
    Track::of(PURE.note(E5, 0.15).glide_to(A4).swell(0.11))
}

fn round() -> Track {
    Track::run(0.07, [E4, A4].map(|pitch| BELL.note(pitch, 0.13)))
}

fn ward_lost() -> Track {
    Track::run(0.11, [C5, A4].map(|pitch| REED.note(pitch, 0.13).swell(0.015)))
        .at(0.22, REED.note(E4, 0.24).glide_to(D4).swell(0.02).vibrato(7.0, 0.015))
}

fn prize() -> Track {
    Track::run(0.05, [C5, G5, C6, E6].map(|pitch| BELL.note(pitch, 0.18)))
}

fn front() -> Track {
    Track::run(0.16, [C3, A2].map(|pitch| HORN.note(pitch, 0.18).swell(0.04)))
        .at(0.0, Noise.note(A2, 0.34).swell(0.1).gain(0.4))
}

fn medal() -> Track {
    Track::run(0.07, [G4, G4].map(|pitch| HORN.note(pitch, 0.07)))
        .at(0.14, HORN.note(C5, 0.28))
        .at(0.14, BELL.note(G6, 0.28).gain(0.4))
}

fn finale() -> Track {
    let fanfare = Track::run(0.15, [C4, E4, G4, C5, D5, E5].map(|pitch| HORN.note(pitch, 0.3)));
    let chimes = [C6, E6, G6, E6, G6, C6].map(|pitch| BELL.note(pitch, 0.6).gain(0.3));
    let chords =
        [(0.9, 0.3, [A3, E4, C5, E5]), (1.2, 0.3, [G3, D4, G4, D5]), (1.5, 1.5, [C3, E4, C5, G5])];
    let mut track = fanfare.at(0.0, Noise.note(E4, 0.9).glide_to(A1).gain(0.7));
    for (start, length, chord) in chords {
        for pitch in chord {
            track = track.at(start, HORN.note(pitch, length).swell(0.04).gain(0.3));
        }
    }
    (0..)
        .zip(chimes)
        .fold(track, |track, (beat, chime)| track.at(1.6 + 0.14 * f64::from(beat), chime))
}
