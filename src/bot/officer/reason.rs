//! Why the officer gives an order. It becomes a sentence only when somebody asks.

use crate::model::{Coord, EnemyId, ItemId, Kind, Order, PlanetId};
use crate::rules::{ClassicView, Survey, View};
use crate::site::Purpose;
use crate::text::counted;

/// Why the officer chose an order, which a hint puts into words.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Scan,
    Search,
    FindStation,
    Probe,
    Wormhole,
    Hunt(Coord),
    Shoot { enemy: EnemyId, can_kill: bool },
    Nuke,
    Dodge,
    Shelter,
    Lurker,
    Mending,
    Dock,
    StayDocked,
    Sun,
    Salvage(PlanetId),
    Forage,
    Refuel,
    Collect(ItemId),
    Reach,
    Portal,
    PortalHome,
    Buy(ItemId),
    Sell(ItemId),
    Make(ItemId),
    Lesson,
    NothingToDo,
    Quest,
    EnterSite,
    GoodOdds(i32),
    BeamUp,
    Step { left: usize },
    InTheDark(Purpose),
    DeadEnd,
    Tangled,
    Baffled,
    NoWayThrough,
    NextChapter,
    Retry,
}

impl Reason {
    pub fn sentence(self, view: View) -> String {
        let name = |kind| view.rules.name_of(kind);
        let item = |item| name(Kind::Pickup(item));
        let fixed = match self {
            Self::Hunt(quadrant) => {
                let count = view
                    .classic()
                    .and_then(|it| it.survey(quadrant))
                    .map_or(0, Survey::enemy_count);
                let enemies = if count == 1 {
                    "the lone enemy".into()
                } else {
                    format!("the {count} enemies")
                };
                return format!("Take on {enemies} in {quadrant}, landing where the fire is weak.");
            }
            Self::Shoot { enemy, can_kill: true } => {
                return format!("One good hit will finish that {}.", name(Kind::Enemy(enemy)));
            }
            Self::Shoot { enemy, can_kill: false } => {
                return format!(
                    "Wear that {} down; it will take more than one hit.",
                    name(Kind::Enemy(enemy))
                );
            }
            Self::Sun => {
                return format!(
                    "A slingshot round that sun gains us {}.",
                    counted(view.rules.galaxy.sun_days.0, "day")
                );
            }
            Self::Salvage(class) => {
                let planet = name(Kind::Planet { class, spent: false });
                return format!("What the {planet} may hold is worth a day to us now.");
            }
            Self::Collect(id) => return format!("Fly onto the {} to bring it aboard.", item(id)),
            Self::Buy(id) => return format!("Our credits are best spent on the {}.", item(id)),
            Self::Sell(id) => return format!("The {} is more use to us as credits.", item(id)),
            Self::Make(id) => return format!("We can use what the {} makes right now.", item(id)),
            Self::GoodOdds(chance) => {
                return format!("At {chance}%, those are the best odds here.");
            }
            Self::Step { left } => {
                return format!("That is on my way through: {} to go.", counted(left, "step"));
            }
            Self::Scan => "A long range scan is free, and there is uncharted space in range.",
            Self::Search => "From there we can scan space that is still uncharted.",
            Self::FindStation => "We need a station, and from there we can scan for one.",
            Self::Probe => "A probe charts that space for far less than a jump would cost.",
            Self::Wormhole => {
                "The wormhole takes no turn, and we are likely to come out better placed."
            }
            Self::Nuke => "A nuke costs less than shooting it out here.",
            Self::Dodge => "Our sector is marked for a heavy attack, and that one is not.",
            Self::Shelter => "Their fire is much weaker in that sector.",
            Self::Lurker => "A cloaked ship shows itself when it fires, so wait for it.",
            Self::Mending => "Hold on while the crew mends what is broken.",
            Self::Dock if view.classic().is_some_and(|it| it.here().enemy_count() > 0) => {
                "Break off and dock while we still can."
            }
            Self::Dock => "This is a good time to dock and resupply.",
            Self::StayDocked => "What the station gives us is worth another day.",
            Self::Forage => "No station is in reach, but a planet there may have what we need.",
            Self::Refuel => "That fuel is the next step on a way that we can afford.",
            Self::Reach => "That is where our orders send us.",
            Self::Portal => "What we still need lies beyond the portal.",
            Self::PortalHome => "We need a station, and they are all beyond the portal.",
            Self::Lesson => "That is what the lesson asks for.",
            Self::NothingToDo => "Nothing useful is in reach, so all we can do is wait.",
            Self::Quest => "What the mission needs may be found this way.",
            Self::EnterSite => "A site pays well, and we can leave it at any time.",
            Self::BeamUp => "I cannot vouch for any of these, and beaming up keeps what we have.",
            Self::InTheDark(Purpose::Exit) => {
                "That is the safest way to the exit that we have seen."
            }
            Self::InTheDark(Purpose::Exploring) => "There is more to see or to pick up that way.",
            Self::DeadEnd => "The site cannot be finished from here, so take a step back.",
            Self::Tangled => "I see no way on from here, but may from the start. Undo comes back.",
            Self::Baffled => "This site is too tangled for me; go on by your own wits, or leave.",
            Self::NoWayThrough => "There is no way through this site.",
            Self::NextChapter => "The chapter is won, and the next is waiting.",
            Self::Retry => "The chapter is lost, but we can try it again from its start.",
        };
        fixed.into()
    }
}

/// Why the shields are set to `level` before the order `next`.
pub fn for_shields(view: ClassicView, level: i32, next: &Order) -> String {
    let is_raised = level > view.ship.shields.0;
    let why = match next {
        Order::Jump(_) if is_raised => "Raise the shields first: enemies fire as we arrive.",
        _ if is_raised => "Raise the shields to keep this turn's fire off the hull.",
        // A jump to anywhere else may well need them.
        Order::Jump(to) if level == 0 => {
            return format!("The jump to {} costs less with the shields down.", to.quadrant);
        }
        _ if level == 0 && view.here().enemy_count() > 0 => {
            "Lower the shields: just now we can spare hull better than energy."
        }
        _ => "We need some of the energy that is in the shields.",
    };
    why.into()
}
