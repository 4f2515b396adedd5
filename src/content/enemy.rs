//! Enemy types: strength, range profile and behaviour.

use super::fields::{AMOUNT, Fields, PERCENT, POSITIVE};
use crate::model::{
    Action, Count, Credits, Distance, EnemyId, Energy, Hull, Percent, Points, Turns,
};
use crate::text::normal_id;

/// The numbers and behaviour that all enemies of one kind share.
#[derive(Clone, Debug, Default)]
pub struct EnemyType {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    /// How many the galaxy maker scatters, in the galaxy and in its mirror.
    pub count: [Count; 2],
    pub hull: Hull,
    pub shield: Energy,
    pub max_shield: Energy,
    pub recharge: Energy,
    pub shot_yield: Hull,
    /// The share of its yield at each distance from 1 to 5.
    pub range: [Percent; 5],
    pub moves: Percent,
    pub scared_moves: Percent,
    /// Sectors a move covers.
    pub speed: Distance,
    /// Actions taken in rotation. With none, the dice choose between firing and moving.
    pub pattern: Vec<Action>,
    /// By falling hull.
    pub phases: Vec<EnemyPhase>,
    /// The yield of a signalled attack.
    pub heavy_yield: Hull,
    /// Signalled attacks whose sectors are marked with every one of its own.
    pub also_marks: Vec<Action>,
    pub ward: Option<Ward>,
    pub cloaks: bool,
    /// Turns it takes to cross a quadrant toward a defended station; 0 stays put.
    pub marches: Turns,
    pub launches: Option<EnemyId>,
    pub hangar: Count,
    /// What a nuke does to an enemy that can survive one.
    pub nuke_damage: Option<Hull>,
    pub points: Points,
    pub bounty: Credits,
}

/// Protection that an enemy draws from others, wherever in the galaxy they are.
#[derive(Clone, Copy, Debug)]
pub struct Ward {
    pub from: EnemyId,
    /// The share of all damage that each of them stops.
    pub each: Percent,
}

/// The tactics that an enemy takes up once its hull is below a share.
#[derive(Clone, Debug)]
pub struct EnemyPhase {
    pub below: Percent,
    pub pattern: Vec<Action>,
    pub says: String,
}

impl EnemyType {
    pub fn share_at(&self, distance: Distance) -> Percent {
        self.range[distance.clamp(1, 5) as usize - 1]
    }

    /// 0 before the first phase, then the number of the phase that this much hull has reached.
    pub fn phase_at(&self, hull: Hull) -> usize {
        self.phases.iter().filter(|phase| phase.below.exceeds(hull, self.hull)).count()
    }

    pub fn pattern_in(&self, phase: usize) -> &[Action] {
        let reached = phase.checked_sub(1).and_then(|index| self.phases.get(index));
        reached.map_or(&self.pattern, |phase| &phase.pattern)
    }

    fn can(&self, action: Action) -> bool {
        (0..=self.phases.len()).any(|phase| self.pattern_in(phase).contains(&action))
    }
}

/// Reads `[enemy.*]`. What an entry leaves out comes from the one it is `like`, or the first.
pub(super) fn read_enemies(root: &Fields, scattered: bool) -> Vec<EnemyType> {
    let ids = root.ids("enemy");
    let mut types: Vec<EnemyType> = Vec::new();
    for (id, entry) in root.catalogue("enemy", 40) {
        let like = entry.one_of("like", "earlier enemy", &ids[..types.len()]).unwrap_or(0);
        let first = EnemyType { hull: Hull(1), speed: 1, ..EnemyType::default() };
        let enemy = read_enemy(id, &entry, types.get(like).unwrap_or(&first), &ids, scattered);
        types.push(enemy);
    }
    let launches_launcher = |enemy: &&EnemyType| {
        let launched = enemy.launches.and_then(|id| types.get(usize::from(id.0)));
        launched.is_some_and(|launched| launched.launches.is_some())
    };
    if let Some(enemy) = types.iter().find(launches_launcher) {
        let cause = format!("\"{}\" launches an enemy that launches more", enemy.id);
        root.report("enemy", cause, "Launch a type that has no \"launches\" of its own.");
    }
    types
}

fn read_enemy(
    id: &str,
    entry: &Fields,
    like: &EnemyType,
    ids: &[&str],
    scattered: bool,
) -> EnemyType {
    let shield = entry.number("shield", AMOUNT).unwrap_or(like.shield);
    let shot_yield = entry.number("yield", AMOUNT).unwrap_or(like.shot_yield);
    let mut phases: Vec<EnemyPhase> = entry.tables("phase").iter().map(read_phase).collect();
    phases.sort_by_key(|phase| -phase.below);
    let launched = entry.one_of("launches", "enemy", ids).map(|index| EnemyId(index as u8));
    let enemy = EnemyType {
        id: id.into(),
        name: entry.name(id),
        text: entry.prose("text"),
        sprite: entry.raw("sprite").map_or(id.into(), normal_id),
        count: ["count", "mirror_count"]
            .map(|key| entry.number(key, 0..=300).unwrap_or(0) * Count::from(scattered)),
        hull: entry.number("hull", POSITIVE).unwrap_or(like.hull),
        shield,
        max_shield: entry.number("max_shield", AMOUNT).unwrap_or(like.max_shield).max(shield),
        recharge: entry.number("recharge", AMOUNT).unwrap_or(like.recharge),
        shot_yield,
        range: entry.numbers("range", PERCENT).map_or(like.range, |shares| shares.map(Percent)),
        moves: entry.number("moves", PERCENT).unwrap_or(like.moves),
        scared_moves: entry.number("scared_moves", PERCENT).unwrap_or(like.scared_moves),
        speed: entry.number("speed", 1..=5).unwrap_or(like.speed),
        pattern: read_pattern(entry).unwrap_or_else(|| like.pattern.clone()),
        phases: if phases.is_empty() { like.phases.clone() } else { phases },
        heavy_yield: entry
            .number("heavy_yield", AMOUNT)
            .unwrap_or(like.heavy_yield.max(2 * shot_yield)),
        also_marks: read_marks(entry).unwrap_or_else(|| like.also_marks.clone()),
        ward: read_ward(entry, id, ids).or(like.ward),
        cloaks: entry.flag("cloaks").unwrap_or(like.cloaks),
        marches: entry.number("marches", 0..=99).unwrap_or(like.marches),
        launches: launched.or(like.launches),
        hangar: entry.number("hangar", 0..=30).unwrap_or(if like.launches.is_some() {
            like.hangar
        } else {
            3
        }),
        nuke_damage: entry.number("nuke_damage", AMOUNT).or(like.nuke_damage),
        points: entry.number("points", 0..=1000).unwrap_or(like.points),
        bounty: entry.number("bounty", AMOUNT).unwrap_or(like.bounty),
    };
    if enemy.can(Action::Launch) != enemy.launches.is_some() {
        let advice = "Give both: launches = \"fighter\" and pattern = [\"launch\", \"fire\"].";
        entry.report(
            "launches",
            "\"launches\" and a \"launch\" in the pattern go together",
            advice,
        );
    }
    enemy
}

fn read_ward(entry: &Fields, id: &str, ids: &[&str]) -> Option<Ward> {
    let table = entry.optional_table("ward")?;
    let each = table.needed("each", PERCENT);
    let from = table.require("from").one_of("from", "enemy", ids)?;
    if ids[from] == id {
        table.report("from", "an enemy cannot ward its own kind", "Name another type.");
    }
    Some(Ward { from: EnemyId(from as u8), each })
}

fn read_marks(entry: &Fields) -> Option<Vec<Action>> {
    entry.get("also_marks")?;
    let attacks: Vec<Action> = Action::ALL.into_iter().filter(|it| it.is_signalled()).collect();
    let ids: Vec<&str> = attacks.iter().map(|attack| attack.id()).collect();
    Some(entry.each_of("also_marks", "marked attack", &ids).iter().map(|&at| attacks[at]).collect())
}

fn read_phase(entry: &Fields) -> EnemyPhase {
    EnemyPhase {
        below: entry.needed("below", 1..=100),
        pattern: read_pattern(entry.require("pattern")).unwrap_or_default(),
        says: entry.prose("says"),
    }
}

fn read_pattern(entry: &Fields) -> Option<Vec<Action>> {
    entry.get("pattern")?;
    let steps = entry.each_of("pattern", "action", &Action::ALL.map(Action::id));
    Some(steps.into_iter().map(|index| Action::ALL[index]).collect())
}
