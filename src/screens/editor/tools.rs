//! What the pen, the line, the box, the fill and the path tool do to a tile.

use super::Editor;
use crate::content::battle::Aim;
use crate::edit::{Genre, shape};
use crate::screens::input::{Input, Key};
use crate::site::Tile;

/// What Space and the left button do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Box,
    Fill,
    Path,
    Aim,
}

impl Tool {
    pub fn all_for(genre: Genre) -> &'static [Self] {
        match genre {
            Genre::Site => &[Self::Pen, Self::Line, Self::Box, Self::Fill, Self::Path],
            Genre::Battle => &[Self::Pen, Self::Line, Self::Box, Self::Fill, Self::Aim],
            Genre::Galaxy => &[Self::Pen, Self::Line, Self::Box, Self::Fill],
            Genre::Campaign => &[],
        }
    }

    /// Its key, its name and how it is used.
    pub fn label(self) -> (char, &'static str, &'static str) {
        match self {
            Self::Pen => (
                'p',
                "Pen",
                "Space or a drag paints; d holds the pen down; x or a right click erases.",
            ),
            Self::Line => ('l', "Line", "Space or a click at each end, or a drag."),
            Self::Box => ('b', "Box", "Space or a click at two corners, or a drag."),
            Self::Fill => {
                ('f', "Fill", "Space or a click paints all the like tiles around; x erases them.")
            }
            Self::Path => (
                'w',
                "Path",
                "Pick a sentry, then each waypoint. Pick one again to move it; x cuts there.",
            ),
            Self::Aim => {
                ('a', "Aim", "Pick an enemy, then its first target, or itself to let it choose.")
            }
        }
    }

    pub fn covers(self, from: Tile, to: Tile) -> Vec<Tile> {
        match self {
            Self::Line => shape::line(from, to),
            Self::Box => shape::outline(from, to),
            Self::Pen | Self::Fill | Self::Path | Self::Aim => vec![from, to],
        }
    }
}

impl Editor {
    pub(super) fn choose_tool(&mut self, key: Key) {
        if let Some(&tool) =
            Tool::all_for(self.genre()).iter().find(|it| key == Key::Char(it.label().0))
        {
            self.tool = tool;
            self.anchor = None;
            self.sentry = None;
        }
    }

    pub(super) fn copy_brush(&mut self) {
        let top = self.document.ids_at(self.cursor).pop();
        let found = self.document.palette.iter().position(|brush| Some(brush.id.as_str()) == top);
        found.into_iter().for_each(|index| self.take_brush(index));
    }

    /// Whoever picks a brush means to paint, so a tool that does not paint is put down.
    pub(super) fn take_brush(&mut self, index: usize) {
        self.palette.selected = index;
        if matches!(self.tool, Tool::Aim | Tool::Path) {
            self.choose_tool(Key::Char(Tool::Pen.label().0));
        }
    }

    pub(super) fn turn_palette(&mut self, input: &Input) {
        self.palette.handle(input, self.document.palette.len());
        self.take_brush(self.palette.selected);
    }

    pub(super) fn paint(&mut self, tiles: &[Tile]) {
        if let Some(brush) = self.document.palette.get(self.palette.selected).cloned() {
            let painted = self.document.paint(&brush.id, tiles);
            self.complain(painted);
        }
    }

    pub(super) fn erase(&mut self, tiles: &[Tile]) {
        let waypoint =
            self.document.sketch().and_then(|it| it.waypoint_at(self.cursor, self.sentry));
        let erased = match (self.tool, waypoint, self.anchor.take()) {
            (Tool::Path, Some(waypoint), _) => {
                return self.document.change_sketch(|it| it.cut_path(waypoint));
            }
            (Tool::Path, None, _) => Err("There is no waypoint here.".into()),
            (Tool::Fill, ..) => self.document.erase(&self.document.region(self.cursor)),
            (Tool::Line | Tool::Box, _, Some(from)) => {
                self.document.erase(&self.tool.covers(from, self.cursor))
            }
            _ => self.document.erase(tiles),
        };
        self.complain(erased);
    }

    pub(super) fn use_tool(&mut self) {
        match (self.tool, self.anchor.take()) {
            (Tool::Pen, _) => self.paint(&[self.cursor]),
            (Tool::Fill, _) => self.paint(&self.document.region(self.cursor)),
            (_, Some(from)) => self.finish(from),
            (Tool::Path, None) => self.use_path_tool(),
            (Tool::Aim, None) => self.pick_to_aim(),
            (Tool::Line | Tool::Box, None) => self.anchor = Some(self.cursor),
        }
    }

    /// What strikes all around it needs no target.
    fn pick_to_aim(&mut self) {
        match self.document.weapon_to_aim(self.cursor).map(|weapon| weapon.aim) {
            Ok(Aim::Around) => match self.document.aim(self.cursor, self.cursor) {
                Ok(true) => self.say("It is armed, and strikes all around it in round 1."),
                Ok(false) => self.say("It now strikes only if something of ours is in reach."),
                Err(why) => self.complain(Err(why)),
            },
            Ok(_) => {
                self.anchor = Some(self.cursor);
                self.say("Now pick its target, or pick it again to let it choose.");
            }
            Err(why) => self.complain(Err(why)),
        }
    }

    /// Picking the start of the path in hand closes it into a round.
    fn use_path_tool(&mut self) {
        let tile = self.cursor;
        let Some(sketch) = self.document.sketch() else { return };
        match (sketch.waypoint_at(tile, self.sentry), self.sentry) {
            (Some(waypoint), held) if waypoint.rank > 0 || held != Some(waypoint.sentry) => {
                self.sentry = Some(waypoint.sentry);
                self.anchor = (waypoint.rank > 0).then_some(tile);
            }
            (_, Some(sentry)) => self.document.change_sketch(|it| it.add_waypoint(sentry, tile)),
            (_, None) => {
                self.sentry = Some(sketch.patrols().len());
                let placed = self.document.paint("sentry", &[tile]);
                self.complain(placed);
            }
        }
    }

    fn finish(&mut self, from: Tile) {
        let to = self.cursor;
        match self.tool {
            Tool::Aim => {
                let aimed = self.document.aim(from, to);
                self.complain(aimed.map(drop));
            }
            Tool::Path => {
                let sentry = self.sentry;
                self.document.change_sketch(|sketch| {
                    if let Some(waypoint) = sketch.waypoint_at(from, sentry) {
                        sketch.move_waypoint(waypoint, to);
                    }
                });
            }
            tool => self.paint(&tool.covers(from, to)),
        }
    }

    /// A drag that has drawn its shape waits for no second click.
    pub(super) fn release(&mut self) {
        if self.press.take().is_some_and(|(_, edition)| edition != self.document.edition) {
            self.anchor = None;
        }
    }

    pub(super) fn use_mouse(&mut self, input: &Input) {
        let (Input::Hover(at)
        | Input::Click(at)
        | Input::Drag(at)
        | Input::RightClick(at)
        | Input::RightDrag(at)) = *input
        else {
            return;
        };
        let Some(tile) = self.easel.tile_at(at) else { return };
        let before = self.cursor;
        self.go_to(tile);
        let tile = self.cursor;
        let trail = shape::line(before, tile);
        match (input, self.press) {
            (Input::Click(_) | Input::RightClick(_), _) => {
                self.document.end_stroke();
                self.is_pen_down = false;
                self.press = Some((tile, self.document.edition));
                if matches!(input, Input::Click(_)) { self.use_tool() } else { self.erase(&[tile]) }
            }
            (_, None) => {}
            _ if tile == before => {}
            (Input::RightDrag(_), _) if self.tool != Tool::Fill => self.erase(&trail[1..]),
            (Input::Drag(_), _) if self.tool == Tool::Pen => self.paint(&trail[1..]),
            (Input::Drag(_), Some((from, _))) if self.anchor == Some(from) => {
                self.document.take_back_stroke();
                self.finish(from);
            }
            _ => {}
        }
    }
}
