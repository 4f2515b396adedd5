//! The effects in `sounds/battle`. Weapons are data, so their sounds are known by id.

// Two lists, so that a program that fetches its sounds does not hold them too.
macro_rules! embed {
    ($($id:ident)*) => {
        static IDS: &[&str] = &[$(stringify!($id)),*];
        static WAVS: &[&[u8]] = &[$(include_bytes!(concat!("../../sounds/battle/", stringify!($id), ".wav"))),*];
    };
}

embed! {
    aegis arc arrival barrage barrier blast blink burn cannon catapult charge collision decree
    detonation drift finale flare front grapple gun harpoon held lance lancing launch medal
    mine_rack mortar picket_bay popgun prize pulse ram repulsor round salvo shockwave slugs sowing
    spoofer stasis sting swallow tractor transposer undo veil ward_lost well writ
}

/// One of those effects, by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleSound(usize);

impl BattleSound {
    pub(super) fn named(id: &str) -> Option<Self> {
        IDS.iter().position(|known| *known == id).map(Self)
    }

    #[cfg(any(test, not(feature = "native")))]
    pub(super) fn id(self) -> &'static str {
        IDS[self.0]
    }

    pub(super) fn wav(self) -> &'static [u8] {
        WAVS[self.0]
    }
}
