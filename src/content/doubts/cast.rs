//! Which units and weapons can come into a battle or a run.

use std::collections::BTreeSet;

use crate::content::Scenario;
use crate::content::battle::{Arsenal, Goal, GoalDeal, Setting, Weapon};
use crate::content::run::RunRules;
use crate::model::{Count, Percent, UnitId, WeaponId};

pub struct Cast<'a> {
    pub tables: &'a Arsenal,
    pub units: BTreeSet<UnitId>,
    /// Those that the ship can have.
    pub aboard: BTreeSet<WeaponId>,
    /// Those that units fire, or burst with.
    pub fired: BTreeSet<WeaponId>,
    /// The goals whose tables deal a battle.
    pub goals: Vec<Goal>,
    /// The most threat that an opening or a wave can spend.
    pub budget: Count,
}

/// Those that its battles are dealt from.
pub fn theatres_of(scenario: &Scenario) -> Vec<usize> {
    match (scenario.battle.as_ref().map(|plan| &plan.setting), &scenario.arsenal) {
        (Some(Setting::Dealt { theatres, .. }), _) => theatres.clone(),
        (None, Some(tables)) => (0..tables.theatres.len()).collect(),
        _ => Vec::new(),
    }
}

impl<'a> Cast<'a> {
    /// `None` for a classic galaxy.
    pub fn of(scenario: &'a Scenario) -> Option<Self> {
        let tables = scenario.arsenal.as_ref()?;
        let tactics = &tables.tactics;
        let mut cast = Self {
            tables,
            units: [tactics.ship, tactics.wreck, tactics.mine].into(),
            aboard: BTreeSet::new(),
            fired: [tactics.wreck_blast].into(),
            goals: Vec::new(),
            budget: 0,
        };
        match (&scenario.battle, &scenario.run) {
            (Some(plan), _) => {
                cast.aboard.extend(&plan.outfit.weapons);
                match &plan.setting {
                    Setting::Set(layout) => {
                        cast.units.extend(layout.pieces.iter().map(|it| it.unit))
                    }
                    Setting::Dealt { threat, goals, spares, .. } => {
                        cast.aboard.extend(spares);
                        cast.deal(goals, *threat);
                    }
                }
            }
            (None, run) => cast.add_run(run.as_ref()?),
        }
        for theatre in theatres_of(scenario).into_iter().map(|index| &tables.theatres[index]) {
            let cheapest = theatre.enemies.iter().filter(|&&it| tables.is_armed(it));
            let most = cheapest.map(|&it| tables[it].threat).min().unwrap_or(30).max(cast.budget);
            cast.units.extend(theatre.enemies.iter().filter(|&&it| tables[it].threat <= most));
            cast.units.extend(theatre.wards.iter().chain(&theatre.scenery));
        }
        let legs = scenario.run.iter().flat_map(|run| run.legs.iter().map(move |leg| (run, leg)));
        if legs.map(|(run, leg)| leg.traits + leg.wave_traits + run.elite_traits).sum::<Count>() > 0
        {
            let plain = cast.units.clone();
            cast.units.extend(plain.into_iter().flat_map(|unit| tables.with_traits(unit)));
        }
        cast.add_all_that_follows(scenario.run.is_some());
        Some(cast)
    }

    fn deal(&mut self, goals: &[Goal], threat: Count) {
        self.goals.extend(goals);
        for &goal in goals {
            let shape = self.tables.deal_for(goal);
            self.units.extend(shape.subject.iter().chain(&shape.escorts));
            self.spend(shape, threat);
        }
    }

    fn spend(&mut self, shape: &GoalDeal, threat: Count) {
        self.budget = self.budget.max(Percent::of(shape.opening.max(shape.wave), threat));
    }

    fn add_run(&mut self, run: &RunRules) {
        let threat = run.legs.iter().map(|leg| leg.threat).max().unwrap_or(0)
            + run.elite_threat.max(run.gate_threat);
        self.deal(&run.goals, threat);
        self.deal(&[Goal::Clear], threat);
        if run.stops.calls > 0 || run.legs.iter().any(|leg| leg.has_siege) {
            self.deal(&[Goal::Protect], threat);
        }
        self.goals.push(Goal::Slay);
        self.spend(self.tables.deal_for(Goal::Slay), threat);
        self.aboard.extend(&run.weapons);
        self.aboard.extend(run.classes.iter().flat_map(|class| &class.outfit.weapons));
        for flagship in &run.flagships {
            self.units.extend(flagship.escorts.iter().chain([&flagship.unit]));
        }
        for hunter in run.hunters.iter().filter(|_| run.legs.iter().any(|leg| leg.has_hunter)) {
            self.units.extend(hunter.escorts.iter().chain([&hunter.unit]));
        }
        self.units.extend(run.siege.as_ref().map(|siege| siege.unit));
    }

    /// What the cast fires, places, becomes and summons.
    fn add_all_that_follows(&mut self, has_refits: bool) {
        let tables = self.tables;
        let is_aboard = |it: &&Weapon| {
            (has_refits || it.refits.is_empty())
                && self.aboard.iter().any(|&id| tables[id].id == it.id)
        };
        let mut waiting: Vec<UnitId> =
            tables.weapons.iter().filter(is_aboard).flat_map(Weapon::places).collect();
        waiting.extend(tables[tables.tactics.wreck_blast].places());
        waiting.extend(std::mem::take(&mut self.units));
        while let Some(id) = waiting.pop() {
            if !self.units.insert(id) {
                continue;
            }
            let unit = &tables[id];
            for &weapon in unit.weapons.iter().chain(&unit.enraged).chain([&unit.bursts]).flatten()
            {
                self.fired.insert(weapon);
                waiting.extend(tables[weapon].places());
            }
            if let Some(next) = unit.next_form {
                waiting.extend(tables[next.unit].summons.iter().chain([&next.unit]));
            }
        }
    }

    /// With a trait or without.
    pub fn has(&self, unit: UnitId) -> bool {
        self.units.iter().any(|&it| self.tables.plain(it) == unit)
    }
}
