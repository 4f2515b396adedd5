use super::drill::{Drill, Setup, load};
use crate::content::Mode;
use crate::model::{Difficulty, Outcome, Refusal};
use crate::rules::Stage;

const CORRIDOR: &str = "5,1\nplayer,0,0\ncredits,1,0\nfloor,2,0\nstone,3,0\ntarget,4,0";

fn on_site() -> Drill {
    let ruin = "biome.plain = {}
site.ruin = { file = 'ruin.lvl', reward = { credits = 100 } }
scene.door = { planet = 'ice', biome = 'plain', text = 'A door.', choice = [{ text = 'In', site = 'ruin' }] }";
    Setup::new().set(ruin).file("ruin.lvl", CORRIDOR).here("ice", 5, 5).start().after("p; choose 1")
}

#[test]
fn finishing_a_site_banks_its_pickups_and_its_reward_in_one_turn() {
    let drill = on_site().after("right; right; right");
    assert_eq!(
        (drill.ship().credits, drill.view().turn(), drill.view().stage()),
        (115, 1, Stage::Space)
    );
}

#[test]
fn a_pickup_is_banked_once_and_only_on_leaving() {
    let drill = on_site().after("right; undo; right; restart; right; left; right");
    assert_eq!((drill.ship().credits, drill.view().turn()), (0, 0));
    assert_eq!(drill.clone().after("leave").ship().credits, 15);
    assert_eq!(drill.after("restart; leave").ship().credits, 0);
}

#[test]
fn each_stage_refuses_the_orders_of_the_other() {
    let mut drill = on_site();
    assert!(matches!(drill.refusal("up"), Refusal::Blocked(_)));
    assert_eq!(
        [drill.refusal("undo"), drill.refusal("w 2")],
        [Refusal::NothingToUndo, Refusal::OnSite]
    );
    drill.give("leave");
    assert_eq!([drill.refusal("up"), drill.refusal("leave")], [Refusal::NoSite, Refusal::Aboard]);
}

#[test]
fn a_site_by_itself_is_won_by_finishing_and_quit_by_leaving() {
    let drill = Drill::new(load(Mode::Site(1), &[("ruin.lvl", CORRIDOR)], Difficulty::Normal), 1);
    assert_eq!(drill.clone().after("right; right; right").outcome(), Some(Outcome::Won));
    assert_eq!(drill.after("right; leave").outcome(), Some(Outcome::Quit));
}
