//! The least time in which the classic mission can still be done, going by the chart.

use crate::content::{Objective, Placement};
use crate::model::{Count, Days, Kind};
use crate::rules::ClassicView;
use crate::text::counted;

/// Each group takes a day to reach and one to nuke. Only a lucky wormhole is quicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    groups: Count,
    /// Whether some enemies are on no chart, so that there may be more groups.
    is_guess: bool,
    needed: Days,
    left: Days,
}

impl Pace {
    /// `None` unless the mission is to destroy every enemy, and some are left.
    pub fn of(view: ClassicView) -> Option<Self> {
        let rules = view.rules;
        let is_hunt = rules.objectives == [Objective::DestroyAll] && !rules.has_mirror();
        if !is_hunt || view.walk().is_some() || view.enemies_left() == 0 {
            return None;
        }
        let known = || view.chart().map(|survey| survey.enemy_count()).filter(|&count| count > 0);
        let unfound = view.enemies_left() - known().sum::<Count>();
        // Groups that were placed by hand may be of any size.
        let by_hand = |it: &Placement| matches!(it.kind, Kind::Enemy(_)) || !it.guards.is_empty();
        let is_any_size = rules.placements.iter().any(by_hand);
        let largest = if is_any_size { unfound.max(1) } else { rules.galaxy.largest_group };
        let groups = known().count() as Count + (unfound + largest - 1) / largest;
        let needed = Days(2 * groups - Count::from(view.here().enemy_count() > 0));
        Some(Self { groups, is_guess: unfound > 0, needed, left: view.days() })
    }

    /// Days beyond the least that are needed.
    pub fn slack(self) -> Days {
        self.left - self.needed
    }

    fn groups(self) -> String {
        if self.is_guess {
            format!("{}+ groups", self.groups)
        } else {
            counted(self.groups, "group")
        }
    }

    pub fn sentence(self) -> String {
        let needed = counted(self.needed, "day");
        format!("{} left, at least {needed}; you have {}", self.groups(), self.left)
    }

    /// The slack, and the reason for it if that fits in `width` characters.
    pub fn within(self, width: usize) -> String {
        let slack = self.slack();
        let days = counted(slack.0.abs(), "day");
        let groups = self.groups();
        let [full, short] = match slack.0 {
            ..0 => [format!("{days} too few for the {groups} left"), format!("{days} too few")],
            0 => [format!("No day to spare, with {groups} left"), "No day to spare".into()],
            1.. => [
                format!("At most {days} to spare, with {groups} left"),
                format!("At most {days} to spare"),
            ],
        };
        if full.len() <= width { full } else { short }
    }
}
