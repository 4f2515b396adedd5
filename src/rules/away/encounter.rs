//! Away missions: scenes with choices, caches and creatures.
//!
//! The whole mission is one turn, which ends when the party beams up. It may do so at any time and
//! keep what it has found.

use crate::content::{Choice, Creature, Onward, Purpose, Reward, Service};
use crate::model::{Coord, Count, Event, ItemId, Percent, PlanetId};
use crate::rules::ClassicView;
use crate::rules::classic::state::{Execution, Phase};

/// No experience makes a risk certain.
const BEST_ODDS: Percent = Percent(95);

/// An away mission in progress.
#[derive(Clone, Copy, Debug)]
pub(in crate::rules) struct Encounter {
    planet: PlanetId,
    biome: usize,
    moment: Moment,
}

/// What the party faces now.
#[derive(Clone, Copy, Debug)]
enum Moment {
    Scene(usize),
    /// `then` is where the mission goes once the creature is dealt with.
    Creature {
        creature: usize,
        then: Onward,
        prepared: bool,
    },
    Service(Service),
}

impl Encounter {
    /// For the digest: the biome, the kind of moment and which one of that kind.
    pub fn whereabouts(self) -> [usize; 3] {
        match self.moment {
            Moment::Scene(scene) => [self.biome, 0, scene],
            Moment::Service(menu) => [self.biome, 1, menu as usize],
            Moment::Creature { creature, prepared, .. } => {
                [self.biome, 2 + usize::from(prepared), creature]
            }
        }
    }
}

/// What the away party faces.
#[derive(Clone, Debug)]
pub struct Situation<'a> {
    pub planet: PlanetId,
    pub biome: &'a str,
    /// Which of the scenario's scenes it is; `None` for a creature or a menu.
    pub scene: Option<usize>,
    pub title: &'a str,
    pub text: &'a str,
    /// The sprite of the creature that is being faced.
    pub creature: Option<&'a str>,
    pub offers: Vec<Offer>,
}

/// A numbered choice, as the captain sees it.
#[derive(Clone, Debug)]
pub struct Offer {
    pub text: String,
    pub chance: Option<Percent>,
    /// An item that it needs and the party does not have.
    pub lacks: Option<ItemId>,
    /// Whether it leads into a site, which is plain to see from where the party stands.
    pub enters_site: bool,
    pub stakes: Stakes,
    response: Response,
}

/// What an offer stands to win and to lose.
#[derive(Clone, Debug, Default)]
pub struct Stakes {
    pub spends: Option<ItemId>,
    pub reward: Reward,
    pub cache: bool,
    pub creature: bool,
    /// Where the party goes if it succeeds; `None` if it stays.
    pub onward: Option<Onward>,
    /// What failing costs, besides ending the visit.
    pub penalty: Reward,
    /// For running from a creature, the odds of the fight that failing leads to.
    pub fallback: Option<Percent>,
}

/// What taking an offer does.
#[derive(Clone, Copy, Debug)]
enum Response {
    Choice,
    Run,
    Prepare,
    Fight,
    Make(ItemId),
    Sell(ItemId),
    BeamUp,
}

impl Offer {
    fn new(text: impl Into<String>, chance: Option<Percent>, response: Response) -> Self {
        Self {
            text: text.into(),
            chance,
            lacks: None,
            enters_site: false,
            stakes: Stakes::default(),
            response,
        }
    }
}

impl<'a> ClassicView<'a> {
    pub fn situation(self) -> Option<Situation<'a>> {
        let Phase::Encounter(Encounter { planet, biome, moment }) = self.state.phase else {
            return None;
        };
        let away = &self.rules.away;
        let (title, text, mut offers): (&str, &str, Vec<Offer>) = match moment {
            Moment::Scene(index) => {
                let scene = &away.scenes[index];
                (
                    &scene.title,
                    &scene.text,
                    scene.choices.iter().map(|choice| self.offer(choice)).collect(),
                )
            }
            Moment::Creature { creature, prepared, .. } => {
                let creature = &away.creatures[creature];
                (&creature.name, &creature.text, self.tactics(creature, prepared))
            }
            Moment::Service(menu @ Service::Workshop) => (
                "Workshop",
                "Materials from the hold can be made into supplies here.",
                self.wares(menu),
            ),
            Moment::Service(menu @ Service::Trader) => {
                ("Trader", "Materials from the hold fetch station prices here.", self.wares(menu))
            }
        };
        offers.push(Offer::new("Beam up", None, Response::BeamUp));
        let creature = match moment {
            Moment::Creature { creature, .. } => Some(away.creatures[creature].sprite.as_str()),
            Moment::Scene(_) | Moment::Service(_) => None,
        };
        let scene = if let Moment::Scene(index) = moment { Some(index) } else { None };
        Some(Situation {
            creature,
            scene,
            planet,
            biome: &away.biomes[biome].name,
            title,
            text,
            offers,
        })
    }

    fn offer(self, choice: &Choice) -> Offer {
        let mut needed = choice.needs.into_iter().chain(choice.spends);
        Offer {
            lacks: needed.find(|&item| self.ship.holds(&self.rules[item]) == 0),
            enters_site: matches!(choice.onward, Onward::Site(_)),
            stakes: Stakes {
                spends: choice.spends,
                reward: choice.reward.clone(),
                cache: choice.cache,
                creature: choice.creature,
                onward: Some(choice.onward),
                penalty: choice.penalty.clone(),
                fallback: None,
            },
            ..Offer::new(&choice.text, self.odds_of(choice), Response::Choice)
        }
    }

    /// A choice's chance, with what the crew's experience adds.
    fn odds_of(self, choice: &Choice) -> Option<Percent> {
        let edge = self.rules.away.rules.odds_per_experience * self.ship.experience;
        choice.chance.map(|chance| (chance + edge).min(BEST_ODDS).max(chance))
    }

    fn fight_odds(self, creature: &Creature, tool_might: Count) -> Percent {
        let ground = &self.rules.away.rules;
        let edge = tool_might + self.ship.experience / ground.experience_per_might - creature.might;
        (ground.even_odds + ground.odds_per_might * edge).clamp(Percent(5), Percent(95))
    }

    fn tactics(self, creature: &Creature, prepared: bool) -> Vec<Offer> {
        let tools = self.cargo().filter_map(|(id, _)| match self.rules[id].purpose {
            Purpose::Tool { might } => {
                Some((format!("Fight with the {}", self.rules[id].name.to_lowercase()), might))
            }
            _ => None,
        });
        let mut arms: Vec<(String, Count)> =
            tools.chain([("Fight bare-handed".into(), 0)]).collect();
        arms.sort_by_key(|&(_, might)| -might);
        let spoils = || Stakes { reward: creature.reward.clone(), ..Stakes::default() };
        let fights = arms.into_iter().take(4).map(|(text, might)| Offer {
            stakes: spoils(),
            ..Offer::new(text, Some(self.fight_odds(creature, might)), Response::Fight)
        });
        let fights: Vec<Offer> = fights.collect();
        if prepared {
            return fights;
        }
        let best = fights.first().and_then(|fight| fight.chance);
        vec![
            Offer {
                stakes: Stakes {
                    fallback: Some(self.fight_odds(creature, 0)),
                    ..Stakes::default()
                },
                ..Offer::new("Run", Some(creature.escape), Response::Run)
            },
            Offer { stakes: spoils(), ..Offer::new("Prepare and fight", best, Response::Prepare) },
        ]
    }

    fn wares(self, menu: Service) -> Vec<Offer> {
        let offer = |(id, held): (ItemId, Count)| {
            let item = &self.rules[id];
            match menu {
                Service::Workshop => {
                    item.makes().filter(|supply| self.would_gain(supply)).map(|supply| {
                        Offer::new(
                            format!("{} ({held}): make {supply}", item.name),
                            None,
                            Response::Make(id),
                        )
                    })
                }
                Service::Trader => (self.can_sell(id) && !item.is_unique()).then(|| {
                    Offer::new(
                        format!("{} ({held}): sell for {} credits", item.name, item.value),
                        None,
                        Response::Sell(id),
                    )
                }),
            }
        };
        self.cargo().filter_map(offer).take(8).collect()
    }
}

impl Execution<'_> {
    pub fn beam_down(&mut self, at: Coord, planet: PlanetId) {
        self.tell(Event::BeamedDown { at, planet });
        self.open_one_of(planet, &self.rules.away.openings(planet));
    }

    pub fn choose(&mut self, number: Count) {
        let Phase::Encounter(encounter) = self.state.phase else { return };
        let offers = self.view().situation().map(|situation| situation.offers).unwrap_or_default();
        let Some(offer) = offers.get(number as usize - 1) else { return };
        let chance = offer.chance;
        match (offer.response, encounter.moment) {
            (Response::Choice, Moment::Scene(scene)) => {
                self.take_choice(
                    encounter,
                    &self.rules.away.scenes[scene].choices[number as usize - 1],
                );
            }
            (Response::Prepare, Moment::Creature { creature, then, .. }) => {
                self.face(Encounter {
                    moment: Moment::Creature { creature, then, prepared: true },
                    ..encounter
                });
            }
            (Response::Run, Moment::Creature { creature, then, .. }) => {
                let creature = &self.rules.away.creatures[creature];
                if self.state.dice.fortune.chance(creature.escape) {
                    self.narrate("You get clear, with most of your dignity.");
                    return self.go(encounter, then);
                }
                self.narrate("It is faster than it looks, and there is no time to draw a tool.");
                self.fight(encounter, creature, self.view().fight_odds(creature, 0), then);
            }
            (Response::Fight, Moment::Creature { creature, then, .. }) => {
                self.fight(
                    encounter,
                    &self.rules.away.creatures[creature],
                    chance.unwrap_or(Percent(0)),
                    then,
                );
            }
            (Response::Make(item), _) => {
                self.make(item);
                self.face(encounter);
            }
            (Response::Sell(item), _) => {
                self.sell(item);
                self.face(encounter);
            }
            _ => self.beam_up(),
        }
    }

    pub fn narrate(&mut self, text: &str) {
        if !text.is_empty() {
            self.tell(Event::Told { text: text.into() });
        }
    }

    fn take_choice(&mut self, encounter: Encounter, choice: &Choice) {
        choice.spends.into_iter().for_each(|item| self.part_with(item));
        let odds = self.view().odds_of(choice);
        if odds.is_some_and(|chance| !self.state.dice.fortune.chance(chance)) {
            self.narrate(&choice.failure);
            self.grant(&choice.penalty);
            return self.beam_up();
        }
        self.narrate(&choice.result);
        self.bring_back(&choice.reward);
        if choice.cache {
            self.open_cache(encounter.biome);
        }
        match choice.creature.then(|| self.creature_of(encounter.biome)).flatten() {
            Some(creature) => {
                let moment = Moment::Creature { creature, then: choice.onward, prepared: false };
                self.face(Encounter { moment, ..encounter });
            }
            None => self.go(encounter, choice.onward),
        }
    }

    /// Grants a find, and where the scenario allows, sells what the ship has no room for.
    fn bring_back(&mut self, reward: &Reward) {
        let Some(rate) = self.rules.away.rules.surplus_per_credit else {
            return self.grant(reward);
        };
        let ship = &self.state.ship;
        let energy = reward.energy.min(ship.specs.energy - ship.power());
        let hull = reward.hull.min(ship.specs.hull - ship.hull);
        let credits = ((reward.energy - energy).0 + (reward.hull - hull).0) / rate;
        self.grant(&Reward { energy, hull, ..reward.clone() });
        if credits > 0 {
            self.narrate("What the ship has no room for is sold.");
            self.grant(&Reward { credits, ..Reward::default() });
        }
    }

    fn open_cache(&mut self, biome: usize) {
        let dice = &mut self.state.dice.fortune;
        let caches =
            self.rules.away.biomes[biome].caches.iter().zip(["a common", "an uncommon", "a rare"]);
        let cache =
            dice.by_odds(caches.map(|((chance, items), rarity)| ((items, rarity), *chance)));
        match cache.and_then(|(items, rarity)| Some((*dice.pick(items)?, rarity))) {
            Some((item, rarity)) => {
                self.narrate(&format!("You find {rarity} cache."));
                self.find(item);
            }
            None => self.narrate("You find a cache, but somebody found it first."),
        }
    }

    fn creature_of(&mut self, biome: usize) -> Option<usize> {
        let creatures = &self.rules.away.creatures;
        let experience = self.state.ship.experience;
        let appears = |&index: &usize| {
            creatures[index].biomes.contains(&biome) && creatures[index].experience <= experience
        };
        let about: Vec<usize> = (0..creatures.len()).filter(appears).collect();
        self.state.dice.fortune.pick(&about).copied()
    }

    fn fight(&mut self, encounter: Encounter, creature: &Creature, odds: Percent, then: Onward) {
        let name = creature.name.to_lowercase();
        if self.state.dice.fortune.chance(odds) {
            self.narrate(&format!("The {name} thinks better of it and yields the ground."));
            self.bring_back(&creature.reward);
            self.go(encounter, then);
        } else {
            self.narrate(&format!(
                "The {name} has the better of you, and the ship snatches you back."
            ));
            self.beam_up();
        }
    }

    fn go(&mut self, encounter: Encounter, onward: Onward) {
        match onward {
            Onward::BeamUp => self.beam_up(),
            Onward::Scene(scene) => self.open_one_of(encounter.planet, &[scene]),
            Onward::Biome(biome) => {
                self.open_one_of(encounter.planet, &self.rules.away.wanderings(biome))
            }
            Onward::Site(entry) => self.enter_site(entry),
            Onward::Service(menu) => {
                self.face(Encounter { moment: Moment::Service(menu), ..encounter })
            }
        }
    }

    /// No scene comes again until all of its fellows have been seen.
    fn open_one_of(&mut self, planet: PlanetId, candidates: &[usize]) {
        let scenes = &self.rules.away.scenes;
        let seen = &mut self.logbook.scenes_seen;
        if candidates.iter().all(|&index| seen.contains(&scenes[index].id)) {
            seen.retain(|id| candidates.iter().all(|&index| scenes[index].id != *id));
        }
        let fresh: Vec<usize> =
            candidates.iter().copied().filter(|&index| !seen.contains(&scenes[index].id)).collect();
        let Some(&index) = self.state.dice.fortune.pick(&fresh) else { return self.beam_up() };
        seen.push(scenes[index].id.clone());
        self.face(Encounter { planet, biome: scenes[index].biome, moment: Moment::Scene(index) });
    }

    fn face(&mut self, encounter: Encounter) {
        self.state.phase = Phase::Encounter(encounter);
        self.tell(Event::Encounter);
    }

    pub fn beam_up(&mut self) {
        self.state.phase = Phase::Space;
        let visit = &self.rules.away.rules.visit;
        if *visit != Reward::default() {
            self.narrate("The survey is filed, and paid for.");
            self.grant(visit);
        }
        self.tell(Event::BeamedUp);
        self.finish_turn();
    }
}
