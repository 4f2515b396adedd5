//! The tables of battles and runs: their mistakes are named, and no damage to them breaks a game.

use std::sync::Arc;

use super::fuzz::damaged;
use super::load;
use crate::bot::Bot;
use crate::content::builtin;
use crate::rules::{Dice, Game};
use crate::text::is_unsafe;

const SET: &str = "include = 'battle'\n[battle]\nship = [0, 0]\n";
const FIGHTER: &str = "{ what = 'fighter', at = [3, 3] }";

#[test]
fn each_mistake_is_named() {
    let set = |lines: &str| format!("{SET}place = [{FIGHTER}]\n{lines}");
    let placing = |piece: &str| format!("{SET}place = [{FIGHTER}, {piece}]");
    let run = |lines: &str| format!("include = 'run'\n{lines}");
    let mistakes = [
        ("[battle]\nthreat = 5".to_owned(), "Add include = [\"battle\"]"),
        (format!("{SET}place = []"), "begins with no enemy"),
        (set("weapons = ['gnu']"), "Did you mean \"gun\""),
        (set("weapons = ['gun', 'gun']"), "listed twice"),
        (set("goal = 'protect'"), "needs a subject"),
        (set("goal = 'break_through'"), "need one"),
        (set("perks = { impakt = 1 }"), "Did you mean \"impact\""),
        (set("[weapon.dud]\nenergy = 1"), "does nothing"),
        (set("[weapon.odd]\nhit = { push = 1, pull = 1 }"), "both push and pull"),
        (set("[weapon.odd]\nhit = { damage = 1 }\narea = 'ring'"), "go together"),
        (set("[weapon.odd]\nhit = { place = 'ship' }"), "cannot place"),
        (set("[unit.ghost]\nsteps = 1"), "\"hull\" is missing"),
        (set("[unit.colony]\nsteps = 1"), "no enemy"),
        (set("[theatre.lanes]\nenemies = ['colony']"), "role ward"),
        (set("[[objective]]\nkind = 'destroy_all'"), "does not go with [battle]"),
        (placing("{ what = 'star', at = [3, 3] }"), "taken twice"),
        (placing("{ what = 'lancer', at = [1, 1], aim = [2, 4] }"), "cannot be aimed"),
        (placing("{ what = 'colony', at = [1, 1], round = 2 }"), "can come later"),
        (run("[run]\nfront = [2, 3, 3, 4, 5, 6]"), "do not rise"),
        (run("[run.stops]\nbattles = 30"), "more stops than quadrants"),
        (run("[module.brick]\nprice = 5"), "changes nothing"),
        (
            run("[class.tug]\nweapons = ['gun', 'ram', 'arc', 'nuke']"),
            "more weapons than there are slots",
        ),
        (run("[[landing.odd.choice]]\ntext = 'Go'\nfailure = 'No.'"), "cannot fail"),
        (run("[medal.odd]\nleast = { kils = 1 }"), "Did you mean \"kills\""),
    ];
    for (text, words) in mistakes {
        let problems = load(&text).err().unwrap_or_else(|| panic!("it loads: {text}"));
        assert!(
            problems.iter().any(|it| it.to_string().contains(words) && it.line.is_some()),
            "{words}: {problems:?}"
        );
    }
}

#[test]
fn damaged_tables_are_refused_in_safe_words_or_play_to_an_end() {
    let file = |name: &str| {
        let text = builtin::file(&format!("builtin:{name}.toml")).unwrap();
        text[text.find("\n[").unwrap()..].to_owned()
    };
    let skirmish = file("scenarios/skirmish");
    let battles = ["battle/weapons", "battle/enemies", "battle/terrain", "parts/battle"];
    let battles = battles.map(|name| ("battle", file(name), skirmish.as_str()));
    let runs = ["parts/run", "run/classes", "run/flagships", "run/modules", "run/honours"]
        .map(|name| ("run", file(name), ""));
    let lessons = builtin::FILES.iter().filter(|(name, _)| name.contains("academy/1"));
    let lessons = lessons.map(|(name, _)| ("battle", file(name.trim_end_matches(".toml")), ""));
    let originals: Vec<_> = battles
        .into_iter()
        .chain(runs)
        .chain(lessons.take(2))
        .chain([("battle", skirmish.clone(), "")])
        .collect();
    let rounds = std::env::var("STORMS").map_or(10, |rounds| rounds.parse().unwrap());
    let mut dice = Dice::new([11; 4]);
    let mut loaded = 0;
    for (seed, (part, text, rest)) in
        (0..).zip(originals.iter().cycle().take(rounds * originals.len()))
    {
        match load(&format!("include = '{part}'\n{}\n{rest}", damaged(text, &mut dice))) {
            Ok(content) => {
                let mut game = Game::new(Arc::new(content), seed);
                Bot::random(seed).play(&mut game);
                assert!(game.view().outcome().is_some(), "seed {seed}");
                loaded += 1;
            }
            Err(problems) => assert!(
                problems.iter().all(|it| it.line.is_some() && !it.to_string().contains(is_unsafe))
            ),
        }
    }
    assert!(loaded > rounds, "only {loaded} loaded");
}
