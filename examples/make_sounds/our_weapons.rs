//! The captain's weapons, which ring. Each moves as its shot does: a push falls away, a pull draws in.

use crate::notes::*;
use crate::synth::Timbre::Noise;
use crate::synth::Track;

pub fn all() -> [(&'static str, Track); 19] {
    [
        ("gun", gun()),
        ("repulsor", repulsor()),
        ("tractor", tractor()),
        ("lance", lance()),
        ("mortar", mortar()),
        ("transposer", transposer()),
        ("ram", ram()),
        ("mine_rack", mine_rack()),
        ("stasis", stasis()),
        ("spoofer", spoofer()),
        ("shockwave", shockwave()),
        ("veil", veil()),
        ("aegis", aegis()),
        ("arc", arc()),
        ("catapult", catapult()),
        ("cannon", cannon()),
        ("blink", blink()),
        ("well", well()),
        ("picket_bay", picket_bay()),
    ]
}

fn gun() -> Track {
    Track::of(HORN.note(A5, 0.16).glide_to(E3)).at(0.0, Noise.note(A6, 0.05).gain(0.6))
}

fn repulsor() -> Track {
    Track::of(BELL.note(E4, 0.22).glide_to(A2).swell(0.03).vibrato(24.0, 0.1))
        .at(0.0, Noise.note(A4, 0.1).glide_to(A3).gain(0.3))
}

fn tractor() -> Track {
    Track::of(BELL.note(A3, 0.24).glide_to(E5).swell(0.16).vibrato(18.0, 0.08))
}

fn lance() -> Track {
    Track::of(BELL.note(E6, 0.23).swell(0.012).vibrato(70.0, 0.02))
        .at(0.0, HORN.note(A4, 0.23).swell(0.012).gain(0.5))
}

fn mortar() -> Track {
    Track::of(BELL.note(A3, 0.09).glide_to(E2))
        .at(0.06, PURE.note(A6, 0.22).glide_to(C6).swell(0.08).gain(0.25))
}

fn transposer() -> Track {
    Track::of(PURE.note(E4, 0.22).glide_to(E6).swell(0.05))
        .at(0.0, PURE.note(E6, 0.22).glide_to(E4).swell(0.05))
}

fn ram() -> Track {
    Track::of(HORN.note(A2, 0.16).glide_to(A3).swell(0.1).gain(0.6))
        .at(0.13, METAL.note(E3, 0.12))
        .at(0.13, Noise.note(E5, 0.08))
}

fn mine_rack() -> Track {
    Track::of(METAL.note(A3, 0.06))
        .at(0.09, PURE.note(E6, 0.05).gain(0.6))
        .at(0.16, PURE.note(E6, 0.05).gain(0.6))
}

fn stasis() -> Track {
    Track::run(0.03, [A6, E6, D6, A5].map(|pitch| BELL.note(pitch, 0.2)))
}

fn spoofer() -> Track {
    Track::run(
        0.055,
        [(C5, G5), (G5, C5), (D5, C6), (C6, G4)]
            .map(|(from, to)| BELL.note(from, 0.06).glide_to(to).swell(0.01)),
    )
}

fn shockwave() -> Track {
    Track::of(HORN.note(A3, 0.24).glide_to(A1))
        .at(0.0, Noise.note(A3, 0.24).glide_to(A6).swell(0.04).gain(0.45))
}

fn veil() -> Track {
    Track::of(Noise.note(C6, 0.26).glide_to(E4).swell(0.14))
        .at(0.0, PURE.note(C4, 0.26).swell(0.14).gain(0.3))
}

fn aegis() -> Track {
    [C4, G4, E5]
        .into_iter()
        .fold(Track::default(), |chord, pitch| chord.at(0.0, HORN.note(pitch, 0.26).swell(0.08)))
}

fn arc() -> Track {
    Track::run(0.06, [A5, D6, G5].map(|pitch| HORN.note(pitch, 0.09).vibrato(130.0, 0.4)))
        .at(0.0, Noise.note(A6, 0.21).gain(0.5))
}

fn catapult() -> Track {
    Track::of(HORN.note(G2, 0.18).glide_to(G3).vibrato(30.0, 0.18))
        .at(0.07, Noise.note(E4, 0.18).glide_to(C6).swell(0.08).gain(0.3))
}

fn cannon() -> Track {
    Track::of(HORN.note(G3, 0.22).glide_to(A1))
        .at(0.0, Noise.note(C6, 0.18).glide_to(A2))
        .at(0.19, METAL.note(D3, 0.07).gain(0.3))
}

fn blink() -> Track {
    Track::of(PURE.note(A4, 0.07).glide_to(A6).swell(0.03)).at(0.11, BELL.note(G6, 0.08))
}

fn well() -> Track {
    Track::of(BELL.note(C6, 0.26).glide_to(A2).swell(0.2).vibrato(14.0, 0.16))
}

fn picket_bay() -> Track {
    Track::of(Noise.note(E5, 0.06).gain(0.6))
        .at(0.06, HORN.note(G4, 0.07))
        .at(0.13, HORN.note(D5, 0.1))
}
