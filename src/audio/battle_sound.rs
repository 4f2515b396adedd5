//! The effects in `sounds/battle`. Weapons are data, so their sounds are known by id.

macro_rules! embed {
    ($($id:ident)*) => {
        &[$((stringify!($id), include_bytes!(concat!("../../sounds/battle/", stringify!($id), ".wav")))),*]
    };
}

static WAVS: &[(&str, &[u8])] = embed! {
    aegis arc arrival barrage barrier blast blink burn cannon catapult charge collision decree
    detonation drift finale flare front grapple gun harpoon held lance lancing launch medal
    mine_rack mortar picket_bay popgun prize pulse ram repulsor round salvo shockwave slugs sowing
    spoofer stasis sting swallow tractor transposer undo veil ward_lost well writ
};

/// One of those effects, by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleSound(usize);

impl BattleSound {
    pub(super) fn named(id: &str) -> Option<Self> {
        WAVS.iter().position(|(known, _)| *known == id).map(Self)
    }

    pub(super) fn wav(self) -> &'static [u8] {
        WAVS[self.0].1
    }
}
