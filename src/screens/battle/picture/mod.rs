//! The picture of a battle or a run, which play and replays share.

mod board;
mod chart;
mod column;
mod effects;
mod layout;
mod marks;
mod motion;
mod question;
mod side;
mod stage;

pub use chart::route;
pub use layout::Areas;
pub use marks::{draw_over as draw_forecast, draw_pips};
pub use motion::Before;
use motion::{Beat, Moment};
use ratatui_core::layout::{Position, Rect};

use crate::host::Time;
use crate::model::{Coord, Event};
use crate::profile::Switch;
use crate::rules::battle::Deed;
use crate::rules::{Stage, View};
use crate::screens::app::Context;
use crate::screens::bridge::panes::Log;
use crate::screens::paint::{Grid, Surface};
use crate::screens::playback::Playback;

/// What the player is pointing at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub cursor: Option<Coord>,
    /// The slot of the weapon in hand.
    pub weapon: Option<usize>,
    /// What the board shows the result of.
    pub deed: Option<Deed>,
    /// Which answer of a question, from 0.
    pub choice: Option<usize>,
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Coord),
    Weapon(usize),
    Mend,
    Choice(usize),
}

/// What a lone battle has to teach or tell.
pub fn lesson(view: View<'_>) -> Option<&str> {
    Some(view.rules.briefing.as_str()).filter(|text| view.run().is_none() && !text.is_empty())
}

#[derive(Default)]
pub struct Display {
    pub log: Log,
    playback: Playback<Moment>,
    /// Where things were last drawn, for the mouse.
    grid: Option<Grid>,
    rows: Vec<(Rect, Target)>,
}

impl Display {
    /// Sounds and animates what an order led to, at `pace` times the usual speed.
    pub fn perform(
        &mut self,
        before: Before,
        view: View,
        events: &[Event],
        pace: f32,
        context: &mut Context,
    ) {
        self.playback.start(motion::timeline(before, view, events, pace), context);
    }

    /// Ends the animation, and tells whether there was one.
    pub fn skip(&mut self) -> bool {
        self.playback.skip()
    }

    pub fn tick(&mut self, now: Time) {
        self.playback.tick(now);
    }

    pub fn wake_at(&self) -> Option<Time> {
        self.playback.wake_at()
    }

    pub fn target_at(&self, position: Position) -> Option<Target> {
        let row = self.rows.iter().find(|(place, _)| place.contains(position));
        row.map(|&(_, target)| target).or_else(|| self.grid?.coord_at(position).map(Target::Cell))
    }

    pub fn draw(
        &mut self,
        surface: &mut Surface,
        areas: &Areas,
        view: View,
        focus: Focus,
        context: &Context,
    ) {
        let beat = self.playback.at(context.now).map(Beat::of);
        let is_flying = beat.is_some_and(|beat| beat.scene.is_none());
        let battle = if beat.is_some() { view.last_battle() } else { view.shown_battle() };
        self.grid = None;
        self.rows.clear();
        surface.clear(areas.main);
        let spare = match (battle.filter(|_| !is_flying), view.run()) {
            (Some(battle), _) => {
                let outlook =
                    view.battle().map(|_| battle.outlook(&battle.state.board, focus.deed));
                board::draw(
                    surface,
                    areas.grid,
                    view,
                    battle,
                    board::Sight {
                        focus,
                        outlook: outlook.as_ref().filter(|_| beat.is_none()),
                        beat,
                    },
                );
                self.grid = Some(areas.grid);
                side::draw_battle(
                    surface,
                    areas.side,
                    view,
                    battle,
                    focus,
                    outlook.as_ref(),
                    &mut self.rows,
                )
            }
            (None, Some(run)) => {
                if view.stage() == Stage::Choice && !is_flying {
                    self.rows = question::draw(surface, areas.main, view, run, focus.choice);
                } else {
                    // During a jump the cursor is already that of the battle to come.
                    let cursor = focus.cursor.filter(|_| beat.is_none());
                    chart::draw(surface, areas.grid, view, run, cursor, beat);
                    self.grid = Some(areas.grid);
                }
                let pointed =
                    focus.cursor.filter(|_| view.stage() == Stage::Chart && beat.is_none());
                side::draw_run(surface, areas.side, run, pointed)
            }
            (None, None) => areas.side,
        };
        surface.clear(spare);
        if spare.height >= if surface.is_narrow() { 8 } else { 5 } {
            self.log.draw(surface, spare, context.options.is_on(Switch::Scrolling));
        }
    }
}
