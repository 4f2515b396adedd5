//! What a choice on a planet stands to win and to lose, and what a ware does, in a few words.

use crate::content::{Item, Onward, Purpose, Reward, Service};
use crate::model::ItemId;
use crate::rules::{ClassicView, Offer};
use crate::text::capitalised;

fn name(view: ClassicView, item: ItemId) -> String {
    view.rules[item].name.to_lowercase()
}

fn goods(view: ClassicView, reward: &Reward) -> Vec<String> {
    let supplies = Some(reward.to_string()).filter(|words| !words.is_empty());
    supplies.into_iter().chain(reward.gives.iter().map(|&item| name(view, item))).collect()
}

/// As in "700 energy. Else -60 hull."; empty for an offer that says it all.
pub fn stakes(view: ClassicView, offer: &Offer) -> String {
    let stakes = &offer.stakes;
    let mut prizes = goods(view, &stakes.reward);
    prizes.extend(stakes.cache.then(|| "a cache".into()));
    prizes.extend(stakes.creature.then(|| "a creature".into()));
    prizes.extend(stakes.onward.and_then(|onward| match onward {
        Onward::BeamUp => prizes.is_empty().then(|| "nothing".into()),
        Onward::Scene(_) | Onward::Biome(_) => Some("leads on".into()),
        // A wreck's prize is read off her manifest.
        Onward::Site(site)
            if let wreck = &view.rules.away.sites[site]
                && wreck.site.is_dark() =>
        {
            let prize = goods(view, &wreck.reward).join(", ");
            Some(if prize.is_empty() {
                "a wreck to search".into()
            } else {
                format!("at her exit, {prize}")
            })
        }
        Onward::Site(_) => Some("a site to explore".into()),
        Onward::Service(Service::Workshop) => Some("a workshop".into()),
        Onward::Service(Service::Trader) => Some("a trader".into()),
    }));
    let losses = goods(view, &stakes.penalty);
    let risk = offer.chance.map(|_| match stakes.fallback {
        Some(odds) => format!("Else a bare-handed fight at {odds}%."),
        None if losses.is_empty() => "Else nothing.".into(),
        None => format!("Else {}.", losses.join(", ")),
    });
    let cost = match (offer.lacks, stakes.spends) {
        (Some(item), _) => Some(format!("Needs {}.", name(view, item))),
        (None, spent) => spent.map(|item| format!("Costs {}.", name(view, item))),
    };
    let prize = (!prizes.is_empty()).then(|| capitalised(&prizes.join(", ")) + ".");
    [cost, prize, risk].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A ware's effect in figures, as in "shot +150".
pub fn effect(item: &Item) -> String {
    let change = |(key, change): (&str, i32)| match (key, change) {
        ("glancing", -100) => "no glancing hits".into(),
        ("miss" | "glancing" | "splash", _) => format!("{key} {change:+}%"),
        ("shield_surcharge", _) => format!("shield toll {change:+}%"),
        ("scoop", _) => format!("{change:+} energy a kill"),
        ("nuke_cost_step", _) => format!("nuke price rise {change:+}"),
        ("cloak_sight", _) => format!("see cloaks within {change}"),
        ("energy", _) => format!("tank {change:+}"),
        _ => format!("{} {change:+}", key.trim_start_matches("max_").replace('_', " ")),
    };
    match &item.purpose {
        Purpose::Refit(refit) => refit.changes().map(change).collect::<Vec<_>>().join(", "),
        Purpose::Supply(supply) | Purpose::Material(Some(supply)) => supply.to_string(),
        Purpose::Tool { might } => format!("might {might}"),
        Purpose::Material(None) => String::new(),
    }
}
