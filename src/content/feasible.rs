//! Whether a scenario that reads well can also be built, on every seed, and won.

use super::fields::Fields;
use super::mission::Lesson;
use super::tree::Node;
use super::{Milestone, Objective, Placement, Purpose, Scenario};
use crate::model::{Coord, Coords, Count, EnemyId, ItemId, Kind, Realm};

/// The dice put no scenery in a quadrant this full, which leaves room for a group and the ship.
pub const CROWDED: Count = 22;
/// A quadrant with more hand-placed things than this gets no random station or group.
const MOST_IN_OPEN: Count = 8;

/// What hand placement leaves to the dice. The galaxy maker and these checks both count by it.
pub struct Room {
    /// Sectors spoken for in each quadrant, both realms together.
    pub load: [Count; Coord::COUNT],
    /// Quadrants that may get the ship, a station or a group of enemies.
    pub open: Coords,
}

impl Room {
    pub fn of(scenario: &Scenario) -> Self {
        let mut room = Self { load: [0; Coord::COUNT], open: Coords::ALL };
        for placed in &scenario.placements {
            let Some(quadrant) = placed.quadrant else { continue };
            let load = &mut room.load[quadrant.index()];
            // A station needs a second sector, for its berth.
            *load += placed.count * if placed.kind == Kind::Station { 2 } else { 1 };
            if *load > MOST_IN_OPEN || matches!(placed.kind, Kind::Enemy(_) | Kind::Station) {
                room.open.remove(quadrant);
            }
        }
        for objective in &scenario.objectives {
            if let Objective::Reach { quadrant, sector: Some(_), .. } = objective {
                room.load[quadrant.index()] += 1;
                if room.load[quadrant.index()] > MOST_IN_OPEN {
                    room.open.remove(*quadrant);
                }
            }
        }
        room
    }
}

pub(super) fn check(scenario: &Scenario, root: &Fields, earlier: &[Scenario]) {
    let checker = Checker { scenario, root, earlier, room: Room::of(scenario) };
    checker.names();
    checker.placements();
    checker.room();
    checker.lessons();
    checker.cargo();
    checker.echoes();
    let lines = super::doubts::goal_lines(root.node);
    for (index, objective) in scenario.objectives.iter().enumerate() {
        if let Some((cause, advice)) = checker.obstacle(index, *objective) {
            let cause = format!("the objective cannot be met: {cause}");
            checker.report(lines[index].or(root.node.get("enemy")), cause, advice);
        }
    }
}

/// Looks for what would make a scenario impossible to lay out or to win.
struct Checker<'a> {
    scenario: &'a Scenario,
    root: &'a Fields<'a>,
    earlier: &'a [Scenario],
    room: Room,
}

impl Checker<'_> {
    fn report(&self, node: Option<&Node>, cause: String, advice: &str) {
        // A fault in the sum of the tables is the author's, even where a built-in line shares it.
        let node = node.filter(|node| !node.file().starts_with(super::builtin::PREFIX));
        self.root.reader.report(node.unwrap_or(self.root.node).problem(cause).suggest(advice));
    }

    fn names(&self) {
        let ids: Vec<&str> = self.scenario.placeable().map(|(id, _)| id).collect();
        for (index, id) in ids.iter().enumerate() {
            if ids[..index].contains(id) {
                let entry = ["item", "planet", "enemy"]
                    .iter()
                    .find_map(|table| self.root.node.get(table)?.get(id));
                self.report(entry, format!("the id \"{id}\" names two things"), "Rename one.");
            }
        }
    }

    fn placements(&self) {
        let Scenario { placements, start, .. } = self.scenario;
        let lines = self.root.list("place");
        for (index, placed) in placements.iter().enumerate() {
            let report = |cause: String, advice| self.report(lines.get(index), cause, advice);
            if placed.realm == Realm::Mirror && !self.scenario.has_mirror() {
                report("no portal leads to the mirror".into(), "Set portals = 2 under [galaxy].");
            }
            let Some(quadrant) = placed.quadrant else { continue };
            if self.room.load[quadrant.index()] >= Coord::COUNT as Count {
                let cause = format!("there is no room in quadrant {quadrant}");
                report(
                    cause,
                    "Place at most 35 things there, counting the mirror, berths and goals.",
                );
            }
            let Some(sector) = placed.sector.filter(|_| placed.count > 0) else { continue };
            let shares = |other: &Placement| {
                other.count > 0 && other.is_at(quadrant, sector) && other.meets(placed.realm)
            };
            let twice = placed.count > 1 || placements[..index].iter().any(shares);
            let later_mirrored =
                placed.realm == Realm::Mirror && placements[index + 1..].iter().any(shares);
            if twice || later_mirrored {
                let cause = format!("two things share sector {sector} of quadrant {quadrant}");
                report(cause, "A sector holds one thing: move one, or leave \"sector\" out.");
            }
            if (start.quadrant, start.sector) == (Some(quadrant), Some(sector))
                && placed.realm == Realm::Home
            {
                report(format!("the ship starts in sector {sector} too"), "Move one of the two.");
            }
            let is_filled = |at: Coord| placements.iter().any(|other| other.is_at(quadrant, at));
            if placed.kind == Kind::Station && sector.neighbours().all(is_filled) {
                report("this station has no free sector to dock in".into(), "Clear one beside it.");
            }
        }
        if start.sector.is_some() && start.quadrant.is_none() {
            let cause = "the ship has a \"sector\" but no \"quadrant\"".into();
            self.report(self.root.node.get("ship"), cause, "Give both, or the quadrant alone.");
        }
    }

    fn room(&self) {
        let Scenario { galaxy, enemies, planets, placements, start, .. } = self.scenario;
        let room = &self.room;
        let open = start.quadrant.map_or(room.open.size() - 1, |at| room.open.without(at).size());
        for realm in [Realm::Home, Realm::Mirror] {
            let count: Count = enemies.iter().map(|enemy| enemy.count[realm as usize]).sum();
            let groups = (count + galaxy.largest_group - 1) / galaxy.largest_group;
            if galaxy.stations + groups > open {
                let cause = format!(
                    "there is no room: {count} enemies in groups of up to {} and {} stations need {} quadrants, and {} are open",
                    galaxy.largest_group,
                    galaxy.stations,
                    galaxy.stations + groups,
                    open.max(0)
                );
                let advice = "Lower the counts, or raise largest_group under [galaxy].";
                self.report(self.root.node.get("enemy"), cause, advice);
            }
            if count > 0 && realm == Realm::Mirror && !self.scenario.has_mirror() {
                let cause = "no portal leads to the enemies in the mirror".into();
                self.report(self.root.node.get("enemy"), cause, "Set portals = 2 under [galaxy].");
            }
        }
        let loose = placements.iter().filter(|placed| placed.quadrant.is_none());
        let scattered = galaxy.suns
            + galaxy.wormholes
            + galaxy.portals
            + planets.iter().map(|planet| planet.count).sum::<Count>()
            + loose.map(|placed| placed.count).sum::<Count>();
        let spare = |load: &Count| (CROWDED - load - galaxy.stars.end() - 1).max(0);
        let space: Count = room.load.iter().map(spare).sum();
        if scattered > space {
            let cause = format!(
                "there is no room: {scattered} things are to be scattered, and {space} fit"
            );
            self.report(self.root.node.get("galaxy"), cause, "Lower the counts, or most_stars.");
        }
    }

    /// A deed stays done, so a lesson that repeats one, or follows the win, is never shown.
    fn lessons(&self) {
        let lessons = &self.scenario.lessons;
        let lines = self.root.list("lesson");
        for (index, lesson) in lessons.iter().enumerate() {
            let lasting = |it: &&Lesson| it.stale_by.is_none() && it.stale_after.is_empty();
            let mut earlier = lessons[..index].iter().filter(lasting).map(|earlier| earlier.until);
            if earlier.any(|deed| deed == lesson.until || deed == Milestone::Win) {
                let advice = "Give each lesson its own \"until\"; only the last may have none.";
                self.report(lines.get(index), "this lesson is never shown".into(), advice);
            }
        }
    }

    fn cargo(&self) {
        for item in self.scenario.start.cargo.iter().map(|&id| &self.scenario[id]) {
            if matches!(item.purpose, Purpose::Supply(_)) {
                let cause = format!("\"{}\" is a supply, which cannot be carried", item.id);
                let line = self.root.node.get("ship").and_then(|ship| ship.get("cargo"));
                self.report(line, cause, "Write makes for supply in the item, to use it later.");
            }
        }
    }

    fn placed(&self, is_wanted: impl Fn(&Placement) -> bool) -> Count {
        self.scenario
            .placements
            .iter()
            .filter(|placed| is_wanted(placed))
            .map(|placed| placed.count)
            .sum()
    }

    fn enemies(&self, is_wanted: impl Fn(EnemyId) -> bool) -> Count {
        let sent = self.scenario.events.iter().flat_map(|event| &event.send);
        let scattered =
            self.scenario.enemies.iter().zip(0..).filter(|(_, index)| is_wanted(EnemyId(*index)));
        scattered.map(|(enemy, _)| enemy.count.iter().sum::<Count>()).sum::<Count>()
            + self.placed(|placed| matches!(placed.kind, Kind::Enemy(id) if is_wanted(id)))
            + self.placed(|placed| placed.guards.iter().any(|&id| is_wanted(id)))
            + sent.filter(|&&id| is_wanted(id)).count() as Count
    }

    /// An echo comes later or never, so something else must keep the game from being won at once.
    fn can_echo(&self, enemy: EnemyId) -> bool {
        let Scenario { echo, objectives, .. } = self.scenario;
        echo.as_ref().is_some_and(|echo| echo.enemy == enemy)
            && objectives.iter().any(|&other| other != Objective::Destroy(enemy))
    }

    fn echoes(&self) {
        if self.scenario.echo.is_some() && !self.scenario.has_mirror() {
            let cause = "no portal leads to the mirror, where echoes begin".into();
            self.report(self.root.node.get("echo"), cause, "Set portals = 2 under [galaxy].");
        }
    }

    fn obtainable(&self, item: ItemId) -> Count {
        let carried = super::sources::carried(self.earlier, &self.scenario[item].id);
        let found = self.scenario.yield_of(item).saturating_add(carried);
        if self.scenario[item].is_unique() { found.min(1) } else { found }
    }

    fn needs_a_jump(&self, objective: Objective) -> bool {
        let Scenario { enemies, start, .. } = self.scenario;
        match objective {
            Objective::DestroyAll => enemies.iter().any(|enemy| enemy.count != [0, 0]),
            Objective::Destroy(enemy) => self.scenario[enemy].count != [0, 0],
            Objective::Reach { quadrant, .. } => start.quadrant != Some(quadrant),
            Objective::Escort { .. } => true,
            Objective::Defend { .. } | Objective::Collect { .. } | Objective::Survive(_) => false,
        }
    }

    /// What stands in the objective's way, and what to do about it.
    fn obstacle(&self, index: usize, objective: Objective) -> Option<(String, &'static str)> {
        let scenario = self.scenario;
        let add_enemies = "Give an enemy type a count, or [[place]] one.";
        Some(match objective {
            Objective::DestroyAll if self.enemies(|_| true) == 0 => {
                ("the galaxy has no enemy".into(), add_enemies)
            }
            _ if scenario.specs.jump_cost > scenario.specs.energy
                && self.needs_a_jump(objective) =>
            {
                ("the ship cannot pay for one jump".into(), "Raise its energy or lower jump_cost.")
            }
            Objective::Destroy(enemy) if self.can_echo(enemy) => return None,
            Objective::Destroy(enemy) if self.enemies(|id| id == enemy) == 0 => {
                (format!("the galaxy has no {}", scenario[enemy].id), add_enemies)
            }
            Objective::Defend { .. }
                if scenario.objectives[..index]
                    .iter()
                    .any(|earlier| matches!(earlier, Objective::Defend { .. })) =>
            {
                ("only one station can be defended".into(), "Remove one of the objectives.")
            }
            Objective::Defend { quadrant, .. }
                if self.placed(|placed| {
                    placed.kind == Kind::Station
                        && placed.quadrant == Some(quadrant)
                        && placed.realm == Realm::Home
                }) == 0 =>
            {
                (format!("quadrant {quadrant} has no station to defend"), "[[place]] one there.")
            }
            Objective::Defend { .. } if self.enemies(|id| scenario[id].marches > 0) == 0 => {
                ("no enemy marches on the station".into(), "Give an enemy type marches = 3.")
            }
            Objective::Collect { item, count } if self.obtainable(item) < count => (
                format!(
                    "it asks for {count} of \"{}\", and {} can be held",
                    scenario[item].id,
                    self.obtainable(item)
                ),
                "[[place]] more, or lower the count. If an earlier chapter gives it, check the campaign.",
            ),
            Objective::Escort { from, to, .. } if from == to => {
                ("the convoy starts where it is bound".into(), "Change \"from\".")
            }
            Objective::Escort { .. }
                if scenario.objectives[..index].iter().any(|it| it.kind() == objective.kind()) =>
            {
                ("only one convoy can be escorted".into(), "Remove one of the objectives.")
            }
            Objective::Reach { realm: Realm::Mirror, .. } if !scenario.has_mirror() => {
                ("no portal leads to the mirror".into(), "Set portals = 2 under [galaxy].")
            }
            Objective::Reach { realm, quadrant, sector: Some(sector) }
                if self.placed(|placed| {
                    placed.is_at(quadrant, sector)
                        && placed.meets(realm)
                        && !matches!(placed.kind, Kind::Pickup(_))
                }) > 0 =>
            {
                (format!("sector {sector} of quadrant {quadrant} is taken"), "Pick a free sector.")
            }
            _ => return None,
        })
    }
}

impl Placement {
    fn is_at(&self, quadrant: Coord, sector: Coord) -> bool {
        (self.quadrant, self.sector) == (Some(quadrant), Some(sector))
    }

    /// Whether it is part of the map that both realms share.
    pub fn is_mirrored(&self) -> bool {
        self.kind == Kind::Portal
            || (self.realm == Realm::Home && !matches!(self.kind, Kind::Enemy(_) | Kind::Pickup(_)))
    }

    fn meets(&self, realm: Realm) -> bool {
        self.realm == realm || self.is_mirrored()
    }
}
