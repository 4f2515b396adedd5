//! The upper part of the bridge, which play and replays share: header, map, status, chart and log.

mod chart;
mod effects;
mod header;
mod layout;
mod legend;
mod log;
mod motion;
mod quadrant;
mod readings;
mod sector_notes;
mod site;
mod snapshot;
mod status;
mod story;

pub use chart::{draw_revealed, draw_route};
pub use header::draw as draw_header;
pub use layout::{Layout, Subject};
pub use log::Log;
use motion::{Beat, Moment};
use ratatui_core::layout::Position;
pub use site::SiteMap;
pub use snapshot::Snapshot;
pub use story::{draw_encounter, draw_portrait, draw_scene, room_for_choices};

use crate::host::Time;
use crate::model::{Coord, Event};
use crate::profile::Switch;
use crate::record::Header;
use crate::rules::{ClassicView, Stage, View};
use crate::screens::app::Context;
use crate::screens::helmet::Helmet;
use crate::screens::paint::{Grid, Surface};
use crate::screens::playback::Playback;

/// What the map pane shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Quadrant,
    Chart,
    /// The quadrant that a jump is aimed at.
    Destination(Coord),
    Briefing,
    /// How an away mission came out.
    Homecoming,
    /// Left for the caller to draw in.
    Blank,
}

/// What the maps are asked to show and point at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub pane: Pane,
    /// The sector or quadrant under the cursor.
    pub cursor: Option<Spot>,
    /// Whether sectors show the fire that they would draw.
    pub shows_threat: bool,
}

/// A place on either map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Sector(Coord),
    Quadrant(Coord),
}

/// What the panes remember from frame to frame.
#[derive(Default)]
pub struct Panes {
    pub log: Log,
    pub helmet: Helmet,
    pub site: SiteMap,
    playback: Playback<Option<Moment>>,
    /// Where the maps were last drawn, for the mouse.
    sectors: Option<Grid>,
    quadrants: Option<Grid>,
}

impl Panes {
    /// Sounds and animates what an order led to, at `pace` times the usual speed.
    pub fn perform(
        &mut self,
        before: Option<Snapshot>,
        view: View,
        events: &[Event],
        pace: f32,
        context: &mut Context,
    ) {
        let galaxy = before.zip(view.classic());
        self.playback.start(motion::timeline(galaxy, events, pace), context);
    }

    /// Ends the animation, and tells whether there was one.
    pub fn skip(&mut self) -> bool {
        self.playback.skip()
    }

    pub fn tick(&mut self, now: Time) {
        self.playback.tick(now);
    }

    pub fn wake_at(&self) -> Option<Time> {
        self.helmet.wake_at().or(self.playback.wake_at())
    }

    pub fn spot_at(&self, position: Position) -> Option<Spot> {
        let within = |grid: Option<Grid>| grid?.coord_at(position);
        within(self.sectors).map(Spot::Sector).or(within(self.quadrants).map(Spot::Quadrant))
    }

    pub fn draw(
        &mut self,
        surface: &mut Surface,
        layout: &Layout,
        view: View,
        header: &Header,
        focus: Focus,
        context: &Context,
    ) {
        (self.sectors, self.quadrants) = (None, None);
        self.site.hide();
        header::draw(surface, layout.header, view, header);
        self.helmet.follow(view.walk());
        if let Some(walk) = view.walk().filter(|_| self.helmet.is_on()) {
            let whole = layout.map.union(layout.log);
            return self.helmet.draw(surface, whole, walk, &self.log.current(), context);
        }
        match (view.walk(), view.classic()) {
            (Some(walk), _) => self.site.draw(surface, layout.map, walk),
            (None, Some(classic)) => self.draw_galaxy(surface, layout, classic, focus, context),
            // A run's party has just come back, and its own screen is about to take over.
            (None, None) => surface.clear(layout.map),
        }
        status::draw(surface, layout.status, view);
        self.log.draw(surface, layout.log, context.options.is_on(Switch::Scrolling));
    }

    fn draw_galaxy(
        &mut self,
        surface: &mut Surface,
        layout: &Layout,
        view: ClassicView,
        focus: Focus,
        context: &Context,
    ) {
        let beat = self.playback.at(context.now).and_then(Beat::of);
        let (sector, mut quadrant) = match focus.cursor {
            Some(Spot::Sector(at)) => (Some(at), None),
            Some(Spot::Quadrant(at)) => (None, Some(at)),
            None => (None, None),
        };
        match (focus.pane, view.stage()) {
            (Pane::Chart, ..) => {
                self.quadrants = Some(chart::draw(surface, layout.map, view, quadrant, beat));
            }
            (Pane::Blank, ..) if beat.is_none() => {}
            (Pane::Homecoming, ..) if beat.is_none() => {
                story::draw_homecoming(surface, layout.map, *view, self.log.current());
            }
            (Pane::Briefing, ..) => story::draw(surface, layout.map, view),
            (.., Stage::ChapterWon | Stage::ChapterLost) if beat.is_none() => {
                story::draw(surface, layout.map, view);
            }
            (pane, ..) => {
                let shown =
                    if let Pane::Destination(at) = pane { at } else { view.ship.place.quadrant };
                quadrant = quadrant.or(Some(shown).filter(|&at| at != view.ship.place.quadrant));
                let sight = quadrant::Sight {
                    quadrant: shown,
                    cursor: sector,
                    shows_threat: focus.shows_threat,
                    standing: context.options.dials.shields,
                    beat,
                };
                self.sectors = Some(quadrant::draw(surface, layout.map, view, sight));
            }
        }
        if let Some(panel) = layout.chart {
            if focus.pane == Pane::Chart {
                // The two change places, so that neither is lost from sight.
                let sight = quadrant::Sight::of(quadrant.unwrap_or(view.ship.place.quadrant));
                quadrant::draw(surface, panel, view, sight);
            } else {
                self.quadrants = Some(chart::draw(surface, panel, view, quadrant, None));
            }
        }
    }
}
