//! A scenario's story: its events, what goes with each goal, and the names in its prose.

use super::fields::Fields;
use super::mission::{read_objective, read_realm};
use super::{Objective, Purpose, Reward, Scenario};
use crate::model::{Coord, Count, EnemyId, ItemId, Realm, Turns};

const MOST_EVENTS: usize = 60;
const MOST_SENT: usize = 10;
const MOST_OBJECTIVES: usize = 8;
const CAPTAIN: &str = "{captain}";
const SHIP: &str = "{ship}";

/// Something that happens once, at the end of the first turn on which its cue holds.
#[derive(Clone, Debug)]
pub struct StoryEvent {
    pub cue: Cue,
    pub say: String,
    pub send: Vec<EnemyId>,
    /// The quadrant of the home galaxy that they are sent to; with `None`, the ship's.
    pub to: Option<Coord>,
    pub reveal: Option<Coord>,
    pub reward: Reward,
}

/// What an event waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Day(Turns),
    Arrival(Realm, Coord),
    Kills(EnemyId, Count),
    Items(ItemId, Count),
}

/// What a file says of an objective besides what meets it.
#[derive(Clone, Debug, Default)]
pub struct GoalNote {
    /// The author's words for it.
    pub text: Option<String>,
    /// The event that adds it; `None` for one that is set from the start.
    pub event: Option<usize>,
    /// Whether it is the last of the scenario's own, or of its event's.
    pub is_last: bool,
}

impl Scenario {
    /// Reads the objectives, then the events with those that they add.
    pub(super) fn read_story(&mut self, root: &Fields) {
        if self.read_goals(root, None) == 0 {
            self.objectives.push(Objective::DestroyAll);
            self.goal_notes.push(GoalNote::default());
        }
        for (index, entry) in root.tables("event").iter().enumerate() {
            let event = read_event(entry, self, root);
            let adds_goals = self.read_goals(entry, Some(index)) > 0;
            let acts = !event.send.is_empty() || event.reveal.is_some() || adds_goals;
            if !acts && event.say.is_empty() && event.reward == Reward::default() {
                let advice = "Give it say, send, reveal, reward or an [[event.objective]].";
                entry.report("", "this event does nothing", advice);
            }
            self.events.push(event);
        }
        for (key, count, most) in [
            ("objective", self.objectives.len(), MOST_OBJECTIVES),
            ("event", self.events.len(), MOST_EVENTS),
        ] {
            if count > most {
                root.report(key, format!("there are too many {key}s"), format!("Keep to {most}."));
            }
        }
        let has_blanks = self.prose().any(|text| text.contains(CAPTAIN) || text.contains(SHIP));
        self.has_blanks = has_blanks;
    }

    /// Tells how many the table lists.
    fn read_goals(&mut self, table: &Fields, event: Option<usize>) -> usize {
        let entries = table.tables("objective");
        for (index, entry) in entries.iter().enumerate() {
            let text = entry.line("text");
            let Some(objective) = read_objective(entry, self) else { continue };
            if event.is_some() && matches!(objective, Objective::Defend { .. }) {
                entry.report("kind", "an event cannot begin a siege", "Make it an [[objective]].");
            }
            self.objectives.push(objective);
            self.goal_notes.push(GoalNote { text, event, is_last: index + 1 == entries.len() });
        }
        entries.len()
    }

    /// Writes the captain's and the ship's names into the prose.
    pub(super) fn address(&mut self, captain: &str, ship: &str) {
        for text in self.prose() {
            let pieces: Vec<String> =
                text.split(CAPTAIN).map(|it| it.replace(SHIP, ship)).collect();
            *text = pieces.join(captain);
        }
        self.has_blanks = false;
    }

    /// Every text in which the names may stand.
    fn prose(&mut self) -> impl Iterator<Item = &mut String> {
        let scenes = self.away.scenes.iter_mut().flat_map(|scene| {
            let choices = scene.choices.iter_mut();
            let texts = choices.flat_map(|it| [&mut it.text, &mut it.result, &mut it.failure]);
            texts.chain([&mut scene.title, &mut scene.text])
        });
        let enemies = self.enemies.iter_mut().flat_map(|enemy| {
            enemy.phases.iter_mut().map(|phase| &mut phase.says).chain([&mut enemy.text])
        });
        [&mut self.briefing, &mut self.victory, &mut self.defeat, &mut self.shop.greeting]
            .into_iter()
            .chain(self.events.iter_mut().map(|event| &mut event.say))
            .chain(self.goal_notes.iter_mut().filter_map(|note| note.text.as_mut()))
            .chain(self.lessons.iter_mut().map(|lesson| &mut lesson.say))
            .chain(self.items.iter_mut().map(|item| &mut item.text))
            .chain(self.away.creatures.iter_mut().map(|creature| &mut creature.text))
            .chain(self.away.sites.iter_mut().map(|site| &mut site.text))
            .chain(enemies)
            .chain(scenes)
    }
}

fn read_event(entry: &Fields, scenario: &Scenario, root: &Fields) -> StoryEvent {
    let send = entry.each_of("send", "enemy", &root.ids("enemy"));
    if send.len() > MOST_SENT {
        entry.report("send", "too many enemies are sent", format!("Keep to {MOST_SENT}."));
    }
    let to = entry.coord("to");
    if to.is_some() {
        entry.require("send");
    }
    StoryEvent {
        cue: read_cue(entry, scenario, root).unwrap_or(Cue::Day(1)),
        say: entry.prose("say"),
        send: send.into_iter().map(|index| EnemyId(index as u8)).collect(),
        to,
        reveal: entry.coord("reveal"),
        reward: Reward::read(&entry.table("reward"), &root.ids("item")),
    }
}

/// Each cue asks for its own keys alone, so that a stray one is reported and not ignored.
fn read_cue(entry: &Fields, scenario: &Scenario, root: &Fields) -> Option<Cue> {
    let given: Vec<&str> = ["day", "arrive", "kill", "item"]
        .into_iter()
        .filter(|it| entry.get(it).is_some())
        .collect();
    let count = || entry.number("count", 1..=300).unwrap_or(1);
    match given[..] {
        ["day"] => entry.number("day", 1..=999).map(Cue::Day),
        ["arrive"] => Some(Cue::Arrival(read_realm(entry), entry.coord("arrive")?)),
        ["kill"] => {
            let count = count();
            let enemy = entry.one_of("kill", "enemy", &root.ids("enemy"))?;
            Some(Cue::Kills(EnemyId(enemy as u8), count))
        }
        ["item"] => {
            let count = count();
            let item = entry.one_of("item", "item", &root.ids("item"))?;
            if matches!(scenario.items.get(item)?.purpose, Purpose::Supply(_)) {
                entry.report("item", "a supply is never held", "Write makes for supply in it.");
            }
            Some(Cue::Items(ItemId(item as u8), count))
        }
        _ => {
            entry.allow(&["count", "mirror"]);
            entry.report("", "an event needs one cue", "Give one of day, arrive, kill and item.");
            None
        }
    }
}
