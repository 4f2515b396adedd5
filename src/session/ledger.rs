//! Where one galaxy's days went, and what each weapon did there.

use crate::model::{Count, Days, Energy, Event, Order, Turns};
use crate::rules::ClassicView;

/// What a day was spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Gun,
    Nukes,
    /// Jumps that ended among enemies.
    Hunting,
    /// Probes, and jumps that ended in a quiet quadrant.
    Searching,
    Docking,
    Suns,
    Planets,
    Idling,
}

impl Use {
    pub const ALL: [Self; 8] = [
        Self::Gun,
        Self::Nukes,
        Self::Hunting,
        Self::Searching,
        Self::Docking,
        Self::Suns,
        Self::Planets,
        Self::Idling,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gun => "shooting",
            Self::Nukes => "nuking",
            Self::Hunting => "jumping to fights",
            Self::Searching => "searching",
            Self::Docking => "docking",
            Self::Suns => "reaching suns",
            Self::Planets => "on planets",
            Self::Idling => "moving or waiting",
        }
    }

    /// `view` is the game after the order.
    fn of(view: ClassicView, events: &[Event]) -> Self {
        let has = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        if has(|event| matches!(event, Event::Fired { .. })) {
            Self::Gun
        } else if has(|event| matches!(event, Event::Nuked { .. })) {
            Self::Nukes
        } else if has(|event| matches!(event, Event::Alert { .. })) {
            Self::Hunting
        } else if has(|event| matches!(event, Event::Salvaged { .. } | Event::BeamedUp)) {
            Self::Planets
        } else if has(|event| matches!(event, Event::Slingshot { .. })) {
            Self::Suns
        } else if has(|event| matches!(event, Event::Probed { .. })) {
            Self::Searching
        } else if view.is_docked() {
            Self::Docking
        } else if has(|event| matches!(event, Event::Jumped { .. })) {
            Self::Searching
        } else {
            Self::Idling
        }
    }
}

/// What one weapon cost and killed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bag {
    pub kills: Count,
    pub energy: Energy,
}

/// The running account of one try at one galaxy.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    days: [Turns; Use::ALL.len()],
    pub gun: Bag,
    pub nukes: Bag,
    pub days_from_suns: Days,
    /// The last order that took a turn, and what it led to.
    pub last_turn: Option<(Order, Vec<Event>)>,
}

impl Ledger {
    pub fn days_on(&self, purpose: Use) -> Turns {
        self.days[purpose as usize]
    }

    /// Enters an order that took `turns` turns. `view` is the game after it.
    pub(super) fn enter(
        &mut self,
        view: ClassicView,
        order: &Order,
        events: &[Event],
        turns: Turns,
    ) {
        if turns == 0 {
            return;
        }
        self.days[Use::of(view, events) as usize] += turns;
        let bag = if *order == Order::Nuke { &mut self.nukes } else { &mut self.gun };
        for event in events {
            if let Event::Fired { energy, .. } | Event::Nuked { energy, .. } = *event {
                bag.energy += energy;
            }
            bag.kills += Count::from(matches!(event, Event::Destroyed { .. }));
            if let Event::Slingshot { days, .. } = *event {
                self.days_from_suns += days;
            }
        }
        self.last_turn = Some((order.clone(), events.to_vec()));
    }
}
