//! The buttons of a battle or a run, for a finger.

use super::BattleScreen;
use super::aim::{Aim, Tool, is_round_done};
use crate::model::{Order, Verdict};
use crate::rules::battle::BattleView;
use crate::rules::run::Question;
use crate::rules::{Stage, View};
use crate::screens::buttons::Button;
use crate::screens::input::Key;

impl BattleScreen {
    pub(super) fn buttons_for(&self, view: View) -> Vec<Button> {
        let enter = |label| Button::key(label, Key::Enter).bright_if(true);
        let aside = |button| vec![button, Button::back(), Button::help()];
        let aim = &self.aim;
        let mut buttons = match (view.stage(), view.battle(), view.run()) {
            _ if self.quitting.is_some() => return Button::for_a_list(),
            _ if self.pending.is_some() => return aside(Button::key("Go ahead", Key::Char('y'))),
            _ if !self.entry.is_empty() => return aside(enter("Do it")),
            _ if aim.tool == Tool::Repairs => return aside(enter("Spend the day")),
            (Stage::Battle, Some(battle), _) => in_battle(battle, aim),
            (Stage::Chart, _, Some(run)) => {
                let is_probing = aim.tool == Tool::Probe;
                let go = enter(if is_probing { "Send" } else { "Jump" });
                let probe = Button::key("Probe", Key::Char('1')).bright_if(is_probing);
                let mend = Button::key("Mend", Key::Char('0')).dim_if(run.lay_up().is_err());
                let probe = run.rules.has_fog().then_some(probe);
                [Some(go.dim_if(aim.is_at_rest(view))), probe, Some(mend)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            (Stage::Choice, ..) => {
                vec![Button::key("Up", Key::Up), Button::key("Down", Key::Down), enter("Choose")]
            }
            (Stage::ChapterWon, ..) if view.is_set_battle() => {
                vec![enter("Go on"), Button::key("Again", Key::Backspace)]
            }
            (Stage::ChapterLost, ..) => vec![enter("Try again")],
            _ => vec![enter("Go on")],
        };
        let is_pointing = view.stage() != Stage::Choice && !aim.is_at_rest(view);
        let question = view.run().and_then(|run| run.state.question());
        let back = match () {
            _ if is_pointing => Button::back(),
            _ if matches!(question, Some(Question::Shop(_))) => Button::line("Leave", "leave"),
            _ => Button::line("Back", "quit"),
        };
        buttons.extend([Button::help(), back]);
        if matches!(view.stage(), Stage::Battle | Stage::Chart | Stage::Choice) {
            buttons.push(Button::line("Hint", "hint"));
            buttons.extend(view.is_puzzle().then(|| Button::line("Give up", "answer")));
            buttons.push(Button::line("Mission", "mission"));
            buttons.extend(view.is_set_battle().then(|| Button::line("Restart", "restart")));
            let can_leave = view.battle().is_some() && view.price(&Order::Leave).is_ok();
            buttons.extend(can_leave.then(|| Button::line("Jump out", "leave")));
            buttons.extend([Button::line("Options", "options"), Button::line("Quit", "quit")]);
        }
        buttons
    }
}

fn in_battle(battle: BattleView, aim: &Aim) -> Vec<Button> {
    let board = &battle.state.board;
    let weapons = battle.slots().zip('1'..).map(|(slot, digit)| {
        Button::key(&battle.weapon(slot).name, Key::Char(digit))
            .dim_if(battle.check_firing(board, slot).is_err())
            .bright_if(aim.tool == Tool::Weapon(slot))
    });
    let undo = Button::key("Undo", Key::Backspace).dim_if(!battle.state.can_undo());
    let is_unsolved =
        battle.state.clean_kills.is_some() && battle.forecast(None).verdict != Some(Verdict::Won);
    let end = Button::key("End round", Key::Char(' '))
        .bright_if(is_round_done(battle))
        .dim_if(is_unsolved);
    let mend = battle.check_mending(board).is_ok().then(|| Button::key("Mend", Key::Char('0')));
    weapons.chain([undo, end]).chain(mend).collect()
}
