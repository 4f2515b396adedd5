use super::drill::{Setup, at, hits};
use crate::model::{Days, Kind, Outcome, Realm};

fn twinned() -> Setup {
    Setup::new().here("portal", 0, 0)
}

#[test]
fn a_portal_leads_to_the_same_place_in_the_mirror_and_back() {
    let drill = twinned().start().after("t 0 0");
    assert_eq!((drill.ship().realm, drill.ship().place.sector), (Realm::Mirror, at(0, 1)));
    assert_eq!((drill.view().days(), drill.after("t 0 0").ship().realm), (Days(54), Realm::Home));
}

#[test]
fn the_mirror_has_the_same_map_but_dead() {
    let setup = twinned().here("station", 1, 1).here("sun", 5, 5).here("ice", 4, 4);
    let drill = setup.here("star", 3, 3).start().after("t 0 0");
    assert_eq!(
        [drill.kind_at(1, 1), drill.kind_at(3, 3)],
        [Some(Kind::Wreck(None)), Some(Kind::Star)]
    );
    assert_eq!([5, 4].map(|at| drill.kind_at(at, at).and_then(Kind::spent)), [Some(true); 2]);
    assert!(!drill.view().is_docked());
}

#[test]
fn the_mirror_has_its_own_enemies_and_its_own_chart() {
    let mut drill =
        twinned().here("fighter", 1, 1).put_in_mirror("battleship", [2, 2, 5, 5]).start();
    assert_eq!(hits(&drill.give("l; t 0 0")), [260]);
    let view = drill.view();
    assert_eq!([Realm::Home, Realm::Mirror].map(|realm| view.charted_in(realm).size()), [9, 1]);
}

#[test]
fn keys_from_both_galaxies_meet_one_objective() {
    let setup =
        twinned().set("item.key = {}\nobjective = [{ kind = 'collect', item = 'key', count = 2 }]");
    let drill = setup.here("key", 3, 3).put_in_mirror("key", [2, 2, 4, 4]).start().after("t 3 3");
    assert_eq!((drill.held("key"), drill.kind_at(3, 3), drill.outcome()), (1, None, None));
    assert_eq!(drill.after("t 0 0; t 4 4").outcome(), Some(Outcome::Won));
}
