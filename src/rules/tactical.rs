//! Battles and runs as stages of the game: what an order means there, and carrying it out.
//!
//! They keep their own state, in their own small numbers. After each order the ship is made to
//! show the same, so that whatever reads a view's hull or energy reads it right in every mode.

use super::battle::{Battle, Deal, Deed, Fight, Forecast, Kit};
use super::game::{Execution, State};
use super::run::{Mission, Pick, Progress, Run, Runner, Sequel};
use super::{Dice, Stage, View};
use crate::content::battle::{Arsenal, BattlePlan, MOST_WEAPONS, Setting};
use crate::content::{Content, Scenario};
use crate::model::{
    BattleEvent, BattleRefusal, Command, Coord, Count, Days, Energy, Event, Hull, Outcome, Pips,
    Points, Refusal, RunRefusal, Stock, Verdict,
};
use crate::text::{excerpt, normal_id};

/// What an order comes to in a battle or a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Deed(Deed),
    Undo,
    End,
    JumpOut,
    Restart,
    Go(Coord, Pips),
    Probe(Coord),
    Answer(Pick),
}

impl<'a> View<'a> {
    /// The battle that is being fought, or else the last one that was.
    pub fn last_fight(self) -> Option<Fight<'a>> {
        Some(self.state.battle.as_ref()?.with(self.rules.arsenal.as_ref()?))
    }

    pub fn fight(self) -> Option<Fight<'a>> {
        self.last_fight().filter(|fight| fight.battle.verdict.is_none())
    }

    /// A lone battle stays in sight when it is over, and a run's gives way to the chart.
    pub fn shown_fight(self) -> Option<Fight<'a>> {
        self.last_fight().filter(|fight| fight.battle.verdict.is_none() || self.state.run.is_none())
    }

    pub(super) fn tactical_stage(self) -> Stage {
        match &self.state.run {
            Some(_) if self.fight().is_some() => Stage::Battle,
            Some(run) if run.question().is_some() => Stage::Choice,
            Some(_) => Stage::Chart,
            None => Stage::Battle,
        }
    }

    pub fn run(self) -> Option<Progress<'a>> {
        Some(self.state.run.as_ref()?.with(self.rules.arsenal.as_ref()?, self.rules.run.as_ref()?))
    }

    /// Whether this chapter is a battle or a run, and has no classic galaxy.
    pub fn is_tactical(self) -> bool {
        self.state.battle.is_some() || self.state.run.is_some()
    }

    pub fn is_set_battle(self) -> bool {
        self.rules.battle.as_ref().is_some_and(BattlePlan::is_set)
    }

    /// `None` for an order that means here what it means everywhere, and in every other stage.
    #[inline]
    pub fn directive(self, command: &Command) -> Result<Option<Directive>, Refusal> {
        if self.is_tactical() { self.tactical_directive(command) } else { Ok(None) }
    }

    fn tactical_directive(self, command: &Command) -> Result<Option<Directive>, Refusal> {
        use Command::{Cargo, DamageReport, God, Hint, Mission, Quit, UnlockTools};
        if matches!(command, Quit | Hint | Mission | Cargo | DamageReport | UnlockTools | God(_)) {
            return Ok(None);
        }
        match (self.stage(), self.fight(), self.run()) {
            (Stage::Battle, Some(fight), _) => {
                self.in_battle(fight, command).map(Some).map_err(Refusal::Battle)
            }
            (Stage::Chart, _, Some(run)) => on_chart(run, command).map(Some).map_err(Refusal::Run),
            (Stage::Choice, _, Some(run)) => choosing(run, command).map(Some),
            _ => Ok(None),
        }
    }

    fn in_battle(self, fight: Fight, command: &Command) -> Result<Directive, BattleRefusal> {
        let board = &fight.battle.board;
        let deed = match *command {
            Command::Thrust(to) => Deed::Move(to),
            Command::Fire(_, Some(_)) => return Err(BattleRefusal::FixedShot),
            Command::Fire(at, None) => Deed::Fire { slot: fight.slot_named("1")?, at },
            Command::Use(ref word, at) => Deed::Fire { slot: fight.slot_named(word)?, at },
            Command::End => return Ok(Directive::End),
            Command::Undo if fight.battle.can_undo() => return Ok(Directive::Undo),
            Command::Undo => return Err(BattleRefusal::NothingToUndo),
            Command::Restart if self.is_set_battle() => return Ok(Directive::Restart),
            Command::Restart => return Err(BattleRefusal::NoRestart),
            Command::Leave => {
                let mission = self.run().and_then(|run| run.run.engagement()).map(|it| it.mission);
                return match mission {
                    None | Some(Mission::Flagship) => Err(BattleRefusal::NoWayOut),
                    Some(_) if fight.holder(board).is_some() => Err(BattleRefusal::Held),
                    Some(_) => Ok(Directive::JumpOut),
                };
            }
            _ => return Err(BattleRefusal::InBattle),
        };
        fight.check(board, deed).map(|()| Directive::Deed(deed))
    }

    /// The energy and the turns that a directive takes.
    pub(super) fn cost_of(self, directive: Directive) -> (Pips, Count) {
        match (directive, self.fight()) {
            (Directive::Deed(Deed::Fire { slot, .. }), Some(fight)) => {
                (fight.cost(&fight.battle.board, slot), 0)
            }
            (Directive::End | Directive::JumpOut, _) => (0, 1),
            (Directive::Go(_, energy), _) => (energy, 1),
            _ => (0, 0),
        }
    }

    /// What the round would come to, were it to end after this.
    pub(super) fn forecast_after(self, directive: Option<Directive>) -> Option<Forecast> {
        let fight = self.fight()?;
        Some(match directive {
            Some(Directive::Deed(deed)) => fight.forecast(Some(deed)),
            Some(Directive::Undo) => fight.outlook(fight.battle.board_before(), None).forecast,
            Some(Directive::Restart) => return None,
            Some(Directive::JumpOut) => {
                let forecast = fight.forecast(None);
                Forecast { verdict: forecast.verdict.or(Some(Verdict::JumpedOut)), ..forecast }
            }
            _ => fight.forecast(None),
        })
    }
}

impl Fight<'_> {
    /// By its id, its name, its number key, or the start of an id that no other shares.
    fn slot_named(self, word: &str) -> Result<usize, BattleRefusal> {
        let by_id = self.slots().find(|&slot| self.weapon(slot).id == word);
        let is_named = |&slot: &usize| {
            word.parse() == Ok(slot + 1) || normal_id(&self.weapon(slot).name) == word
        };
        let by_start = || {
            let mut slots = self.slots().filter(|&slot| self.weapon(slot).id.starts_with(word));
            slots.next().filter(|_| !word.is_empty() && slots.next().is_none())
        };
        by_id.or_else(|| self.slots().find(is_named)).or_else(by_start).ok_or_else(|| {
            let ids: Vec<&str> = self.slots().map(|slot| self.weapon(slot).id.as_str()).collect();
            let aboard = if ids.is_empty() { "none".into() } else { ids.join(", ") };
            BattleRefusal::NoSuchWeapon { word: excerpt(word), aboard }
        })
    }

    pub fn order_for(self, deed: Deed) -> Command {
        match deed {
            Deed::Move(to) => Command::Thrust(to),
            Deed::Fire { slot, at } => Command::Use(self.weapon(slot).id.clone(), at),
        }
    }
}

fn on_chart(run: Progress, command: &Command) -> Result<Directive, RunRefusal> {
    match *command {
        Command::Go(to) => run.jump_cost(to).map(|energy| Directive::Go(to, energy)),
        Command::Probe(around) => run.check_probe(around).map(|()| Directive::Probe(around)),
        _ => Err(RunRefusal::OnChart),
    }
}

fn choosing(run: Progress, command: &Command) -> Result<Directive, Refusal> {
    let pick = match *command {
        Command::Choose(number) => run
            .pick(number)
            .ok_or_else(|| Refusal::NoSuchChoice { count: run.choices().len() as Count })?,
        Command::Leave => run.way_out().ok_or(RunRefusal::MustChoose),
        _ => Err(RunRefusal::Choosing),
    };
    pick.map(Directive::Answer).map_err(Refusal::Run)
}

impl State {
    /// Sets up the chapter's battle or run, if it is one.
    pub(super) fn open_tactics(&mut self, content: &Content, rules: &Scenario) {
        let Some(tables) = &rules.arsenal else { return };
        if let Some(run) = &rules.run {
            self.run = Some(Box::new(Run::begin(tables, run, &content.commission, self.seed)));
        } else if let Some(plan) = &rules.battle {
            // A set battle is a puzzle, and plays the same for everyone.
            let key =
                if plan.is_set() { [0, 0, 0, 8] } else { [self.seed, self.chapter as u64, 0, 8] };
            self.battle = Some(Box::new(lone_battle(tables, plan, Dice::new(key))));
        }
        self.mirror_ship(content);
    }

    fn mirror_ship(&mut self, content: &Content) {
        let view = View::of(content, self);
        let run = view.run();
        let fight = view.shown_fight();
        let sector = fight.map(|fight| fight.battle.board.ship);
        let gauges = match (fight.map(|fight| fight.battle.kit_now()), run) {
            (Some(kit), _) => {
                [(kit.hull, kit.full_hull), (kit.shields, kit.full_shields), (kit.energy, kit.tank)]
            }
            (None, Some(run)) => [Stock::Hull, Stock::Shields, Stock::Energy]
                .map(|it| (run.amount(it), run.most(it))),
            (None, None) => return,
        };
        let stores = run.map(|run| {
            (run.run.at, [Stock::Credits, Stock::Probes, Stock::Days].map(|it| run.amount(it)))
        });
        let [hull, shields, energy] = gauges;
        let ship = &mut self.ship;
        ship.hull = Hull(hull.0);
        ship.specs.hull = Hull(hull.1);
        ship.shields = Energy(shields.0);
        ship.specs.max_shields = Energy(shields.1);
        ship.energy = Energy(energy.0);
        ship.specs.energy = Energy(energy.1);
        ship.place.sector = sector.unwrap_or(ship.place.sector);
        if let Some((quadrant, [credits, probes, days])) = stores {
            ship.place.quadrant = quadrant;
            ship.credits = credits;
            ship.probes = probes;
            self.days = Days(days);
        }
    }
}

fn lone_battle(tables: &Arsenal, plan: &BattlePlan, mut dice: Dice) -> Battle {
    let outfit = &plan.outfit;
    let mut kit = Kit {
        weapons: outfit.weapons.clone(),
        perks: outfit.perks,
        hull: outfit.hull,
        full_hull: outfit.hull,
        shields: outfit.shields,
        full_shields: outfit.shields,
        energy: outfit.energy,
        tank: outfit.energy,
        uses: [0; MOST_WEAPONS],
    };
    match &plan.setting {
        Setting::Set(layout) => Battle::begin(tables, layout, kit, dice),
        Setting::Dealt { threat, goals, theatres, spares } => {
            let index = theatres[dice.below(theatres.len())];
            let theatre = &tables.theatres[index];
            kit.weapons.extend(dice.pick(spares));
            kit.perks = kit.perks + theatre.perks;
            let goal = goals[dice.below(goals.len())];
            let deal = Deal {
                theatre,
                goal,
                threat: *threat,
                veterans: 0,
                perks: &kit.perks,
                leader: None,
            };
            let layout = deal.lay_out(tables, &mut dice);
            let mut battle = Battle::begin(tables, &layout, kit, dice);
            battle.theatre = Some(index);
            battle
        }
    }
}

/// The score of a battle that is over.
fn points(fight: Fight, verdict: Verdict) -> Points {
    let battle = fight.battle;
    let toll = &battle.board.toll;
    let has_extra = battle.extra.is_some_and(|extra| fight.meets(extra, &battle.board));
    let victory = 20
        + 10 * (battle.wards - toll.wards_lost)
        + 10 * (Count::from(has_extra) + Count::from(toll.is_flawless()));
    5 * toll.kills() + 2 * toll.indirect_kills() + victory * Count::from(verdict == Verdict::Won)
}

impl Execution<'_> {
    pub(super) fn follow(&mut self, directive: Directive) {
        let Some(tables) = &self.rules.arsenal else { return };
        let mut log: Vec<BattleEvent> = Vec::new();
        match (directive, self.state.battle.as_mut()) {
            (Directive::Deed(deed), Some(battle)) => battle.perform(tables, deed, &mut log),
            (Directive::Undo, Some(battle)) => battle.undo(&mut log),
            (Directive::End | Directive::JumpOut, _) => {
                self.end_round(tables, directive == Directive::JumpOut)
            }
            (Directive::Restart, _) => self.retry_chapter(),
            (Directive::Go(to, energy), _) => {
                self.state.career.turns += 1;
                self.in_run(|runner| runner.go(to, energy));
            }
            (Directive::Probe(around), _) => self.in_run(|runner| {
                runner.probe(around);
                Sequel::Nothing
            }),
            (Directive::Answer(pick), _) => self.in_run(|runner| runner.answer(pick)),
            (Directive::Deed(_) | Directive::Undo, None) => {}
        }
        self.events.extend(log.into_iter().map(Event::Battle));
        self.state.mirror_ship(self.content);
    }

    fn end_round(&mut self, tables: &Arsenal, is_leaving: bool) {
        let Some(mut battle) = self.state.battle.take() else { return };
        let opening = *battle.opening_board();
        let mut log: Vec<BattleEvent> = Vec::new();
        battle.end_round(tables, is_leaving, &mut log);
        self.events.extend(log.into_iter().map(Event::Battle));
        if let Some(run) = &mut self.state.run {
            run.chronicle.note_round(&opening, &battle.board, self.state.career.turns);
        }
        self.state.career.turns += 1;
        if let Some(verdict) = battle.verdict {
            self.state.tally.battle_points += points(battle.with(tables), verdict);
            self.state.tally.battle_kills += battle.board.toll.kills();
            if self.state.run.is_some() {
                self.in_run(|runner| runner.after_battle(&battle, verdict));
            } else {
                self.end(match verdict {
                    Verdict::Won => Outcome::Won,
                    Verdict::ShipLost => Outcome::Destroyed,
                    Verdict::WardsLost | Verdict::JumpedOut => Outcome::StationLost,
                    Verdict::RunnerEscaped | Verdict::OutOfRounds => Outcome::OutOfDays,
                });
            }
        }
        self.state.battle = Some(battle);
    }

    fn in_run(&mut self, act: impl FnOnce(&mut Runner) -> Sequel) {
        let (Some(tables), Some(rules), Some(run)) =
            (&self.rules.arsenal, &self.rules.run, &mut self.state.run)
        else {
            return;
        };
        match act(&mut Runner { tables, rules, run, events: self.events }) {
            Sequel::Nothing => {}
            Sequel::Battle(battle) => self.state.battle = Some(battle),
            Sequel::Site(entry) => self.enter_site(entry),
            Sequel::End(outcome) => self.end(outcome),
        }
    }

    /// The party of a run comes back from a site.
    pub(super) fn return_to_run(&mut self, is_finished: bool, pickups: Count) {
        self.state.phase = super::game::Phase::Space;
        self.tell(Event::BeamedUp);
        self.in_run(|runner| {
            runner.after_site(is_finished, pickups);
            Sequel::Nothing
        });
        self.state.mirror_ship(self.content);
    }
}
