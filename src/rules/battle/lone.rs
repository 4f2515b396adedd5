//! A battle that is a game or a chapter by itself.

use super::{Battle, Deal, Kit};
use crate::content::battle::{Arsenal, BattlePlan, Goal, Perk, Setting};
use crate::model::{Count, Outcome, Verdict};
use crate::rules::Dice;

impl Battle {
    pub(in crate::rules) fn lone(
        tables: &Arsenal,
        plan: &BattlePlan,
        seed: u64,
        chapter: usize,
    ) -> Self {
        let mut kit = Kit::of(&plan.outfit);
        match &plan.setting {
            // A set battle is a puzzle, and plays the same for everyone.
            Setting::Set(layout) => {
                Self { is_set: true, ..Self::begin(tables, layout, kit, Dice::for_battle(0, 0)) }
            }
            Setting::Dealt { threat, goals, theatres, spares } => {
                let mut dice = Dice::for_battle(seed, chapter);
                let index = theatres[dice.below(theatres.len())];
                let theatre = &tables.theatres[index];
                kit.weapons.extend(dice.pick(spares));
                kit.perks = kit.perks + theatre.perks;
                let goal = goals[dice.below(goals.len())];
                let deal = Deal {
                    theatre,
                    goal,
                    threat: *threat,
                    shape: tables.deal_for(goal),
                    veterans: 0,
                    traits: 0,
                    wave_traits: 0,
                    subject_hull: kit.perks.of(Perk::FlagshipHull)
                        * Count::from(goal == Goal::Slay),
                    perks: &kit.perks,
                    leader: None,
                };
                let layout = deal.lay_out(tables, &mut dice);
                Self { theatre: Some(index), ..Self::begin(tables, &layout, kit, dice) }
            }
        }
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won => Self::Won,
            Verdict::ShipLost => Self::Destroyed,
            Verdict::WardsLost | Verdict::JumpedOut => Self::StationLost,
            Verdict::RunnerEscaped | Verdict::OutOfRounds => Self::OutOfDays,
        }
    }
}
