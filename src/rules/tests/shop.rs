use super::drill::Setup;
use crate::model::{Energy, Hull, Outcome, Refusal};

const WARES: &str = "shop.stock = ['patch', 'big_gun', 'bar', 'deed']
item.patch = { name = 'Hull patch', price = 40, supply = { hull = 500 } }
item.big_gun = { price = 60, refit = { max_shot = 150, jump_cost = -50 } }
item.bar = { price = 30, might = 2 }
item.deed = { price = 100 }
item.ore = { value = 25, makes = { energy = 400 } }
ship = { credits = 100, cargo = ['ore', 'ore'] }";

fn docked() -> Setup {
    Setup::new().set(WARES).here("station", 1, 1)
}

#[test]
fn a_shop_needs_stock_and_a_docked_ship() {
    assert_eq!(Setup::new().here("station", 1, 1).start().refusal("shop"), Refusal::NoShop);
    let mut drill = docked().start().after("shop; t 5 5");
    for order in ["shop", "buy bar", "sell ore"] {
        assert_eq!(drill.refusal(order), Refusal::NotDocked);
    }
}

#[test]
fn a_refit_changes_the_ship_at_once_and_is_sold_once() {
    let mut drill = docked().start().after("buy Big-Gun");
    assert_eq!((drill.ship().credits, drill.view().turn()), (40, 0));
    assert_eq!(
        (drill.ship().specs.max_shot, drill.quote("j 2 4 2 2").energy),
        (Energy(350), Energy(300))
    );
    assert_eq!(drill.refusal("buy big_gun"), Refusal::AlreadyOwned("Big gun".into()));
    assert_eq!(drill.refusal("sell big_gun"), Refusal::NotForSale("Big gun".into()));
    assert_eq!(drill.refusal("buy deed"), Refusal::TooDear { price: 100, credits: 40 });
}

#[test]
fn a_supply_is_used_at_once_and_refused_when_it_would_be_wasted() {
    let mut drill = docked().start();
    assert_eq!(drill.refusal("buy patch"), Refusal::NotNeeded("Hull patch".into()));
    drill.ship_mut().hull = Hull(200);
    drill.give("buy hull patch");
    assert_eq!((drill.ship().hull, drill.held("patch"), drill.ship().credits), (Hull(700), 0, 60));
}

#[test]
fn a_slip_in_a_name_gets_a_suggestion() {
    let refusal = docked().start().refusal("buy big_gnu");
    assert_eq!(
        refusal,
        Refusal::NotStocked { word: "big_gnu".into(), near: Some("big_gun".into()) }
    );
}

#[test]
fn materials_sell_at_their_value_and_tools_at_half_their_price() {
    let mut drill = docked().start().after("sell ore; buy bar; sell bar");
    assert_eq!((drill.ship().credits, drill.held("ore")), (100 + 25 - 30 + 15, 1));
    assert!(matches!(drill.refusal("sell bar"), Refusal::NotHeld { .. }));
}

#[test]
fn a_material_makes_supplies_anywhere_without_a_turn() {
    let mut drill = Setup::new().set(WARES).start();
    assert_eq!(drill.refusal("make ore"), Refusal::NotNeeded("Ore".into()));
    drill.give("j 2 5 2 2; make ore");
    assert_eq!((drill.ship().energy, drill.held("ore"), drill.view().turn()), (Energy(4800), 1, 1));
}

#[test]
fn kills_and_salvage_pay_credits_and_a_scoop_draws_energy() {
    let setup =
        Setup::new().set("enemy.fighter.bounty = 15\nsalvage.credits = 4\nship.scoop = 100");
    let drill = setup.here("fighter", 0, 0).here("ice", 5, 5).start().after("f 0 0");
    assert_eq!((drill.ship().credits, drill.ship().energy), (15, Energy(4960)));
    assert_eq!(drill.after("p").ship().credits, 19);
}

#[test]
fn what_the_mission_needs_can_be_bought_but_not_sold() {
    let setup = docked().set(
        "objective = [{ kind = 'collect', item = 'deed' }, { kind = 'collect', item = 'ore' }]",
    );
    let mut drill = setup.start();
    assert_eq!(drill.refusal("sell ore"), Refusal::NotForSale("Ore".into()));
    assert_eq!(drill.after("buy deed").outcome(), Some(Outcome::Won));
}
