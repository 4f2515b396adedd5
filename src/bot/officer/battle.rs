//! Orders for a quadrant that holds enemies: shoot, nuke, or move out of the line of fire.

use super::decision::Decision;
use super::fight::{Group, strength, turns_to_kill};
use super::risk::{Sequel, Step};
use super::volley::{Volley, exposure, steady_fire, typical_fire};
use super::{Reason, weight};
use crate::content::Specs;
use crate::model::{Action, Coord, Energy, Hull, Order, System};
use crate::rules::{Foe, kill_chance};

impl Decision<'_> {
    pub fn consider_battle(&mut self) {
        if !self.chart.hunts.has(self.here.at) {
            return;
        }
        if self.can(System::Weapons)
            && let Some(target) = self.target()
        {
            self.consider_shot(target);
        }
        if self.has_nukes() && !self.does_gun_outdo_nuke() {
            self.consider_nuke();
        }
        if self.can(System::Thrusters) {
            self.consider_dodge();
        }
        if !self.can(System::Weapons) || self.here.unseen_count() > 0 {
            let reason = if self.can(System::Weapons) { Reason::Lurker } else { Reason::Mending };
            let step = self.staying(0, self.going_on(self.group));
            self.propose(Order::Wait(1), reason, self.battle_gain(), &step);
        }
    }

    /// What it is worth to see this fight through now, and not have to come back to it.
    pub fn battle_gain(&self) -> f32 {
        let stay = self.prices.day * (weight::HUNT + weight::STAY) + self.group.whole.fire;
        stay + self.fair_cost(self.group) - self.prices.day + self.siege_bonus(self.here)
    }

    pub fn going_on(&self, group: Group) -> Sequel {
        Sequel::Duty { group, retreat: self.retreat_cost(group, weight::BREAK_OFF) }
    }

    /// The foe whose death stops the most fire for each turn spent on it.
    fn target(&self) -> Option<Foe> {
        let view = self.view;
        let here = self.here;
        let day = self.prices.day;
        let turns = |foe: Foe| turns_to_kill(view, strength(view, foe));
        let wanted_turns: f32 = here.foes().filter(|foe| self.wants.enemy(foe.id)).map(turns).sum();
        let urgency = |foe: Foe| {
            let enemy = &view.rules[foe.id];
            let launches = enemy.launches.map_or(0.0, |id| typical_fire(view, &view.rules[id]));
            let steady = steady_fire(view, here, foe, view.ship.place.sector);
            let fire = steady + launches * weight::LAUNCHER + 1.0;
            let is_worth_it = self.wants.enemy(foe.id)
                || fire * wanted_turns > turns(foe) * (day + self.group.whole.fire - fire);
            let this_turn = match foe.reading.map(|reading| reading.intent) {
                // A move mends its shield, and may hide it.
                Some(Action::Move) if enemy.cloaks => day,
                Some(Action::Move) => enemy.recharge.0 as f32 * weight::RECHARGE,
                Some(Action::Fire) => steady * weight::ABOUT_TO_FIRE,
                _ => 0.0,
            };
            let can_die_now = strength(view, foe) <= view.ship.specs.max_shot.0;
            let fire = fire + self.splashed(foe) * (self.group.whole.fire + day);
            let urgency = (fire + if can_die_now { this_turn } else { 0.0 }) / turns(foe);
            (is_worth_it, urgency * (1.0 + 2.0 * self.officer.fancy(foe.at.index())))
        };
        let ranked = here.foes().map(|foe| (urgency(foe), foe));
        ranked.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, foe)| foe)
    }

    /// How many shots' worth of damage a hit on `target` does to its neighbours.
    fn splashed(&self, target: Foe) -> f32 {
        let near = self.here.layout().enemies & target.at.within(Specs::SPLASH_REACH);
        ((near.size() - 1) * self.view.ship.specs.splash.0) as f32 * 0.01
    }

    fn consider_shot(&mut self, target: Foe) {
        let view = self.view;
        let ship = self.view.ship;
        let strength = strength(view, target);
        let at_hand = if self.can(System::Shields) { ship.power().0 } else { ship.energy.0 };
        // Firing more than a kill needs lets a glancing hit kill too. This is where one more unit
        // of energy stops paying for itself in turns saved.
        let turn = self.prices.day * weight::OVERKILL + self.group.whole.fire;
        let sure = (ship.specs.glancing.0 as f32 * 0.01 * strength as f32 * turn).sqrt() as i32;
        let is_short = ((at_hand - sure) as f32) < self.way_home(self.here.at).unwrap_or(0.0);
        let wanted = match target.reading {
            Some(_) if self.splashed(target) > 0.0 => ship.specs.max_shot.0,
            Some(_) if is_short => strength,
            Some(_) => sure.max(strength),
            None => ship.specs.max_shot.0,
        };
        let energy = wanted.min(ship.specs.max_shot.0).min(at_hand);
        if energy < 1 {
            return;
        }
        let kills = kill_chance(&ship.specs, Energy(energy), Hull(strength)) as f32 * 0.001;
        let survival = |foe: Foe| if foe.at == target.at { 1.0 - kills } else { 1.0 };
        let volley = Volley::at(view, self.here, ship.place.sector, survival);
        let rest = Group { whole: self.group.whole.after_a_turn(), ..self.group };
        let step = Step { volley, ..self.staying(energy, self.going_on(rest)) };
        let is_default = energy == strength.min(ship.specs.max_shot.0) && target.reading.is_some();
        let order = Order::Fire(target.at, (!is_default).then_some(Energy(energy)));
        let reason = Reason::Shoot { enemy: target.id, can_kill: kills > 0.0 };
        self.propose(order, reason, self.battle_gain(), &step);
    }

    /// Against heavy ships alone, one shot may do more than a nuke does to them all.
    fn does_gun_outdo_nuke(&self) -> bool {
        let view = self.view;
        let dent = |foe: Foe| view.rules[foe.id].nuke_damage.filter(|_| !view.nuke_kills(foe));
        let dents: Option<Hull> = self.here.foes().map(dent).sum();
        self.can(System::Weapons)
            && self.here.unseen_count() == 0
            && dents.is_some_and(|all| all <= view.ship.specs.max_shot.as_damage())
    }

    fn consider_nuke(&mut self) {
        let view = self.view;
        let cost = self.view.ship.nuke_cost().0;
        let survival = |foe: Foe| {
            let blast = view.rules[foe.id].nuke_damage;
            f32::from(blast.is_some_and(|damage| damage < strength(view, foe)))
        };
        let volley = match self.group.survivors.turns > 0.0 {
            true => Volley::at(view, self.here, view.ship.place.sector, survival),
            false => Volley::default(),
        };
        let rest = Group { whole: self.group.survivors, ..self.group };
        let step = Step { volley, ..self.staying(cost, self.going_on(rest)) };
        // The step counts today's price, but every later nuke gets dearer too.
        let gain = self.battle_gain() - (self.nuke_price() - cost as f32);
        self.propose(Order::Nuke, Reason::Nuke, gain, &step);
    }

    fn consider_dodge(&mut self) {
        let view = self.view;
        let here = self.here;
        let from = self.view.ship.place.sector;
        let marked = here.marks();
        let is_worth_a_turn = self.volley.mean + self.group.whole.damage() > self.prices.day;
        if !(marked.has(from) || is_worth_a_turn || !self.can(System::Weapons)) {
            return;
        }
        let exposure = exposure(view, here);
        let specs = &view.ship.specs;
        let cost = |to: Coord| specs.thrust(from, to).0 as f32 + 2.0 * exposure[to.index()];
        let safe = here.layout().free().without(from) - marked;
        let Some(to) = safe.min_by(|&a, &b| cost(a).total_cmp(&cost(b))) else { return };
        let energy = specs.thrust(from, to).0;
        let step = Step {
            energy,
            shielded_energy: energy,
            quadrant: here.at,
            volley: Volley::at(view, here, to, |_| 1.0),
            sequel: self.going_on(Group::of(view, here, &self.wants, Some(to))),
        };
        let reason = if marked.has(from) { Reason::Dodge } else { Reason::Shelter };
        self.propose(Order::Thrust(to), reason, self.battle_gain(), &step);
    }
}
