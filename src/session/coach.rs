//! What a finished game has to teach, in a few short paragraphs.

use super::Review;
use super::ledger::{Bag, Ledger, Use};
use crate::model::{Coords, Count, Event, Hull, Outcome};
use crate::rules::{ClassicView, Survey};
use crate::text::counted;

/// One paragraph of the debrief.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub topic: &'static str,
    pub text: String,
}

impl Review {
    /// The most important first.
    pub fn coaching(&self) -> Vec<Remark> {
        let Some((view, revealed)) = self.end.view().classic().zip(self.revealed.view().classic())
        else {
            return Vec::new();
        };
        let ledger = &self.ledger;
        let remarks = [
            ("The end", ending(view, ledger)),
            ("Next time", advice(view, revealed, ledger).map(str::to_owned)),
            ("Days", days(ledger)),
            ("Weapons", weapons(ledger)),
            ("Missed", missed(view, revealed)),
        ];
        remarks
            .into_iter()
            .filter_map(|(topic, text)| Some(Remark { topic, text: text? }))
            .collect()
    }
}

fn ending(view: ClassicView, ledger: &Ledger) -> Option<String> {
    let (order, events) = ledger.last_turn.as_ref()?;
    let left = counted(view.enemies_left(), "enemy");
    let days = counted(view.days(), "day");
    Some(match view.outcome()? {
        Outcome::Won => format!("{days} and {} hull were left.", view.ship.hull),
        Outcome::Destroyed => {
            let (mut fire, mut absorbed) = (Hull(0), Hull(0));
            for event in events {
                if let Event::EnemyFired { damage, shields, .. } = *event {
                    fire += damage;
                    absorbed += shields.as_damage();
                }
            }
            let shields = match absorbed {
                Hull(0) => "with the shields down".into(),
                _ => format!("and the shields stopped only {absorbed}"),
            };
            format!("\"{order}\" drew {fire} fire, {shields}.")
        }
        Outcome::OutOfEnergy => {
            format!("\"{order}\" left {} energy, with {left} to go.", view.ship.power())
        }
        Outcome::OutOfDays => format!("The days ran out with {left} left."),
        Outcome::StationLost if view.is_convoy_lost() => {
            "The convoy was too long under fire.".into()
        }
        Outcome::StationLost => format!("The station fell with {left} left."),
        Outcome::Quit => format!("You stopped with {left} and {days} left."),
    })
}

fn count_in(revealed: ClassicView, among: Coords, count: impl Fn(Survey) -> Count) -> Count {
    among.filter_map(|at| revealed.survey(at)).map(count).sum()
}

fn unused_suns(revealed: ClassicView) -> Count {
    count_in(revealed, Coords::ALL, |survey| survey.layout().suns.size())
}

fn missed(view: ClassicView, revealed: ClassicView) -> Option<String> {
    let unseen = !view.charted();
    let enemies = count_in(revealed, unseen, |survey| survey.enemy_count());
    let stations = count_in(revealed, unseen, |survey| survey.layout().stations.size());
    let suns = unused_suns(revealed);
    let sun_days = counted(view.rules.galaxy.sun_days * suns, "day");
    let parts = [
        (enemies > 0).then(|| format!("{} never charted", counted(enemies, "enemy"))),
        (stations > 0).then(|| format!("{} never found", counted(stations, "station"))),
        (suns > 0 && view.outcome() != Some(Outcome::Won))
            .then(|| format!("{} unused, worth {sun_days}", counted(suns, "sun"))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join("; ") + ".")
}

fn days(ledger: &Ledger) -> Option<String> {
    let mut uses: Vec<Use> = Use::ALL.into_iter().filter(|&it| ledger.days_on(it) > 0).collect();
    uses.sort_by_key(|&purpose| -ledger.days_on(purpose));
    let parts: Vec<String> =
        uses.iter().map(|&it| format!("{} {}", ledger.days_on(it), it.name())).collect();
    let suns = match ledger.days_from_suns.0 {
        0 => String::new(),
        days => format!(" Suns gave back {days}."),
    };
    (!parts.is_empty()).then(|| format!("{}.{suns}", parts.join(", ")))
}

fn weapons(ledger: &Ledger) -> Option<String> {
    let told = |name: &str, bag: Bag, purpose: Use| match ledger.days_on(purpose) {
        0 => format!("{name}: unused."),
        days => format!(
            "{name}: {} in {} for {} energy.",
            counted(bag.kills, "kill"),
            counted(days, "day"),
            bag.energy
        ),
    };
    let has_fought = ledger.days_on(Use::Gun) + ledger.days_on(Use::Nukes) > 0;
    let gun = told("Gun", ledger.gun, Use::Gun);
    has_fought.then(|| format!("{gun} {}", told("Nukes", ledger.nukes, Use::Nukes)))
}

/// The one change that would most likely have helped.
fn advice(view: ClassicView, revealed: ClassicView, ledger: &Ledger) -> Option<&'static str> {
    let shot_too_much = ledger.days_on(Use::Gun) * 3 > view.tally().turns;
    let nukes_kill = view.rules.enemies.iter().all(|enemy| enemy.nuke_damage.is_none());
    Some(match view.outcome()? {
        Outcome::Won | Outcome::Quit => return None,
        Outcome::Destroyed => "Raise shields before a fight, and land where the fire is least.",
        Outcome::OutOfEnergy => "Each preview prices the way back to a station. Keep that much.",
        Outcome::StationLost if view.is_convoy_lost() => "Clear the convoy's own quadrant first.",
        Outcome::StationLost => {
            "Meet the nearest column first: it cannot march while you fight it."
        }
        Outcome::OutOfDays if shot_too_much && nukes_kill => {
            "A nuke (x) clears a quadrant in one day. Keep the gun for lone fighters."
        }
        Outcome::OutOfDays if unused_suns(revealed) > 0 => {
            "Land on a sun whenever you jump to its quadrant: the days are free."
        }
        Outcome::OutOfDays => "Jump where a scan shows the most, and dock on the way to a fight.",
    })
}
