//! Whether a module suits the ship as it is, so that the officer builds on what it has.

use crate::content::battle::{Aim, Perk, Perks, Weapon};
use crate::model::Stock;
use crate::rules::run::RunView;

pub fn suits(run: RunView, perks: &Perks) -> bool {
    use Perk::*;
    /// What adds damage in any round: a flagship has to be destroyed in time.
    const EDGES: [Perk; 7] = [Finisher, SteadyAim, Fury, PointBlank, Anchor, Impact, WreckMines];
    let weapons = run.kit_now().weapons;
    let count =
        |is_it: fn(&Weapon) -> bool| weapons.iter().filter(|&&it| is_it(&run.tables[it])).count();
    let pushers = count(|it| it.hit.push != 0 || it.splash.push != 0);
    let modules = run.state.modules.iter().map(|&it| &run.rules.modules[it].perks);
    let other_edges =
        modules.filter(|&it| it != perks && EDGES.iter().any(|&edge| it.has(edge))).count();
    let is_low = |stock| 3 * run.amount(stock) <= 2 * run.most(stock);
    let needs: [(bool, &[Perk]); 10] = [
        (other_edges < 2, &EDGES),
        (pushers == weapons.len(), &[Impact, Chain, Dizzy, HardEdges, LongPush, Encore]),
        (pushers <= 1, &[Knockback, BowWave]),
        (count(|it| it.places().next().is_some()) > 0, &[Devices, WakeMine]),
        (count(|it| it.damage() >= 3) > 0, &[DoubleTap, Anchor, OpeningShot]),
        (
            count(|it| matches!(it.aim, Aim::Ram | Aim::Around)) > 0,
            &[PointBlank, Thorns, Siphon, Fury],
        ),
        (count(|it| matches!(it.aim, Aim::Lob | Aim::Over)) > 1, &[SteadyAim, LongShot]),
        (is_low(Stock::Hull), &[Hull, Patch, MendBarrier]),
        (is_low(Stock::Resolve), &[Inspire, WardShield, WardBarrier]),
        (run.state.galaxies.len() == 1, &[Parts]),
    ];
    needs.into_iter().any(|(is_needed, wanted)| is_needed && wanted.iter().any(|&it| perks.has(it)))
}
