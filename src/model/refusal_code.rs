//! The codes by which programs tell refusals apart. A code never changes, whatever its variant is called.

use super::{BattleRefusal, Refusal, RunRefusal};

impl Refusal {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::BadCommand => "bad_command",
            Self::GameOver => "game_over",
            Self::ChapterLost => "chapter_lost",
            Self::ChapterWon => "chapter_won",
            Self::NothingToRetry => "nothing_to_retry",
            Self::NoChapterWaiting => "no_chapter_waiting",
            Self::Offline { .. } => "offline",
            Self::TooCostly { .. } => "too_costly",
            Self::OwnQuadrant(_) => "own_quadrant",
            Self::OwnSector => "own_sector",
            Self::Taken { .. } => "taken",
            Self::Locked { .. } => "locked",
            Self::NoSlot => "no_slot",
            Self::NoEnemyAt { .. } => "no_enemy_at",
            Self::ShotSize { .. } => "shot_size",
            Self::NothingToNuke => "nothing_to_nuke",
            Self::ShieldLevel { .. } => "shield_level",
            Self::NoProbes => "no_probes",
            Self::NoPlanet => "no_planet",
            Self::NoPlanetAt { .. } => "no_planet_at",
            Self::PlanetsSpent => "planets_spent",
            Self::WaitLength { .. } => "wait_length",
            Self::NoShop => "no_shop",
            Self::NotDocked => "not_docked",
            Self::NotStocked { .. } => "not_stocked",
            Self::NotHeld { .. } => "not_held",
            Self::AlreadyOwned(_) => "already_owned",
            Self::NotNeeded(_) => "not_needed",
            Self::TooDear { .. } => "too_dear",
            Self::NotForSale(_) => "not_for_sale",
            Self::MakesNothing(_) => "makes_nothing",
            Self::InEncounter => "in_encounter",
            Self::OnSite => "on_site",
            Self::NoEncounter => "no_encounter",
            Self::NoSite => "no_site",
            Self::Aboard => "aboard",
            Self::NoSuchChoice { .. } => "no_such_choice",
            Self::Needs(_) => "needs",
            Self::Blocked(_) => "blocked",
            Self::NothingToUndo => "nothing_to_undo",
            Self::Battle(why) => why.code(),
            Self::Run(why) => why.code(),
        }
    }
}

impl BattleRefusal {
    fn code(&self) -> &'static str {
        match self {
            Self::NoBattle => "no_battle",
            Self::InBattle => "in_battle",
            Self::ShipLost => "ship_lost",
            Self::AlreadyMoved => "already_moved",
            Self::Held => "held",
            Self::OutOfReach { .. } => "out_of_reach",
            Self::NoShotsLeft => "no_shots_left",
            Self::NoSuchWeapon { .. } => "no_such_weapon",
            Self::AlreadyFired(_) => "already_fired",
            Self::InNebula => "in_nebula",
            Self::TooCostly { .. } => "too_costly",
            Self::NotInLine => "not_in_line",
            Self::OutOfRange { .. } => "out_of_range",
            Self::InTheWay { .. } => "in_the_way",
            Self::NoEffect(_) => "no_effect",
            Self::FixedShot => "fixed_shot",
            Self::NothingToUndo => "nothing_to_undo",
            Self::NoWayOut => "no_way_out",
            Self::NoPuzzle => "no_puzzle",
            Self::NoRestart => "no_restart",
            Self::KnockedOut(_) => "knocked_out",
            Self::NothingToMend => "nothing_to_mend",
        }
    }
}

impl RunRefusal {
    fn code(&self) -> &'static str {
        match self {
            Self::NoRun => "no_run",
            Self::OnChart => "on_chart",
            Self::Choosing => "choosing",
            Self::SameQuadrant => "same_quadrant",
            Self::TooFar { .. } => "too_far",
            Self::Overrun | Self::CannotStay => "overrun",
            Self::TooCostly { .. } => "too_costly",
            Self::NoProbes => "no_probes",
            Self::NothingToChart => "nothing_to_chart",
            Self::NothingToMend => "nothing_to_mend",
            Self::MustChoose => "must_choose",
            Self::Closed(_) => "closed",
        }
    }
}
