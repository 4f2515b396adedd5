//! All that is around the map: the buttons, the palette, the chart or minimap, and the findings.

use std::borrow::Cow;

use ratatui_core::layout::Rect;

use super::{Checking, Editor, Target, Tool};
use crate::content::Sprite;
use crate::edit::{Board, Genre, Layout, Page};
use crate::model::Coord;
use crate::screens::helmet::{Pose, look};
use crate::screens::input::Key;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Canvas, Item, Surface, art, shortened, width_of};
use crate::site::Tile;
use crate::text::{clean_line, counted, wrap};

const SIDE_WIDTH: u16 = 26;
/// Enough for the shortest win of a round, and the bots.
const TRIAL_ROWS: u16 = 6;

impl Editor {
    pub(super) fn sprite_of(&self, id: &str) -> Cow<'static, Sprite> {
        let brush = self.document.palette.iter().find(|brush| brush.id == id);
        match &self.document.rules {
            Some(_) if id == "exit" => art::space("exit_beacon"),
            Some(rules) => art::named(rules, brush.map_or(id, |brush| &brush.sprite)),
            None => art::ground(id),
        }
    }

    pub(super) fn draw_all(&mut self, surface: &mut Surface) {
        let area = surface.area();
        surface.clear(area);
        self.targets.clear();
        let body = Rect { y: 1, height: area.height - 4, ..area };
        let map = Rect { width: body.width - SIDE_WIDTH, ..body };
        let mut side = Rect { x: map.right(), width: SIDE_WIDTH, ..body };
        let name =
            clean_line(&self.document.request.main) + if self.is_unsaved { " *" } else { "" };
        match (self.document.page().clone(), &self.helmet) {
            (_, Some((walk, facing))) => {
                let inside =
                    surface.panel(map, "Arrows walk and turn · v goes back", colours::BORDER);
                look(surface, inside, walk, Pose::new(self.cursor, *facing));
                side = self.draw_minimap(surface, side);
            }
            (Page::Site(sheet), None) => {
                let level = format!(" · level {} of {} · [ ]", sheet.level, sheet.level_count);
                self.draw_site(
                    surface,
                    map,
                    &(name + if sheet.level_count > 1 { &level } else { "" }),
                );
                let last = Tile::new(sheet.sketch.width() - 1, sheet.sketch.height() - 1);
                if self.easel.cells_of(last).and(self.easel.cells_of(Tile::new(0, 0))).is_none() {
                    side = self.draw_minimap(surface, side);
                }
            }
            (Page::Tables(board), None) if board.genre == Genre::Campaign => {
                surface.text(body, &format!(" {name}"), bold(colours::CYAN));
            }
            (Page::Tables(board), None) => {
                self.draw_board(surface, map, &board, &name);
                if board.genre == Genre::Galaxy {
                    side = self.draw_chart(surface, side, &board);
                } else if board.layout == Layout::Set {
                    side = self.draw_trial(surface, side);
                }
            }
        }
        if !self.document.palette.is_empty() {
            self.draw_palette(surface, side);
        }
        self.draw_buttons(surface, Rect { height: 1, ..area });
        self.draw_findings(surface, Rect::new(1, body.bottom(), area.width - 2, 3));
        self.draw_dialog(surface, body);
    }

    fn draw_buttons(&mut self, surface: &mut Surface, mut row: Rect) {
        surface.fill(row, colours::BAR);
        let tools = Tool::all_for(self.genre()).iter().map(|it| (it.label().0, it.label().1));
        let own = match self.genre() {
            Genre::Site => Some(('v', "View")),
            Genre::Battle | Genre::Galaxy => Some(('i', "Info")),
            Genre::Campaign => None,
        };
        let common = [
            ('e', "Setup"),
            ('u', "Undo"),
            ('t', "Test"),
            ('s', "Save"),
            ('?', "Help"),
            ('q', "Quit"),
        ];
        let is_roomy = row.width >= 100;
        let send = (self.genre() == Genre::Battle).then_some(('o', "Send"));
        for (key, name) in tools.chain(own).chain(send).chain(common) {
            let is_initial = name.to_lowercase().starts_with(key);
            let (head, tail) =
                if is_initial { (name[..1].into(), &name[1..]) } else { (format!("{key}:"), name) };
            let button =
                Rect { width: width_of(&head) + width_of(tail) + 1 + u16::from(is_roomy), ..row };
            if key == self.tool.label().0 {
                surface.fill(button, colours::SELECTED);
            }
            let rest = surface.text(Rect { x: row.x + 1, ..row }, &head, bold(colours::GOLD));
            surface.text(rest, tail, colours::TEXT);
            self.targets.push((button, Target::Key(Key::Char(key))));
            row.x = button.right();
        }
    }

    fn draw_palette(&mut self, surface: &mut Surface, panel: Rect) {
        let inside = surface.panel(panel, "Paint", colours::BORDER);
        surface.footnote(panel, "Tab · / finds");
        let palette = &self.document.palette;
        let item = |index: usize| Item::new(format!("      {}", palette[index].name));
        self.palette.draw_long(surface, inside, palette.len(), item);
        for row in inside.rows() {
            if let Some(brush) =
                self.palette.item_at(row.as_position()).and_then(|it| palette.get(it))
            {
                let sprite = self.sprite_of(&brush.id);
                let figure = surface.theme.figure(&sprite).to_owned();
                surface.text_centred(
                    Rect { x: row.x + 2, width: 5, ..row },
                    &figure,
                    sprite.colour,
                );
            }
        }
    }

    /// Gives the room that is left below it.
    fn draw_minimap(&mut self, surface: &mut Surface, side: Rect) -> Rect {
        let Some(sketch) = self.document.sketch() else { return side };
        let panel = Rect { height: 8, ..side };
        let inside = surface.panel(panel, "Whole map", colours::BORDER);
        let stride =
            sketch.width().div_ceil(inside.width).max(sketch.height().div_ceil(2 * inside.height));
        let mut canvas = Canvas::new(inside, surface.theme, true);
        for (x, y) in (0..2 * inside.height).flat_map(|y| (0..inside.width).map(move |x| (x, y))) {
            let tile = Tile::new(x * stride, y * stride);
            if let Some(piece) = sketch.pieces_at(tile).last() {
                let share = if self.easel.cells_of(tile).is_some() { 1.0 } else { 0.4 };
                canvas.blend(x.into(), y.into(), art::ground(piece.sprite()).colour, share);
            }
            self.targets
                .push((Rect::new(inside.x + x, inside.y + y / 2, 1, 1), Target::Tile(tile)));
        }
        canvas.paint_on(surface);
        let here =
            (inside.x + self.cursor.column / stride, inside.y + self.cursor.row / stride / 2);
        surface.put(here.0.into(), here.1.into(), '+', colours::WHITE);
        Rect { y: panel.bottom(), height: side.height - panel.height, ..side }
    }

    /// Takes the foot of the side, so that the palette stays where it is. Gives what is left.
    fn draw_trial(&self, surface: &mut Surface, side: Rect) -> Rect {
        let detail =
            if let Checking::Done(trial) = &self.checking { trial.detail.as_str() } else { "" };
        let rows = wrap(detail, side.width - 2).len() as u16;
        let height = (rows.max(TRIAL_ROWS) + 2).min(side.height - 3);
        let panel = Rect { y: side.bottom() - height, height, ..side };
        let inside = surface.panel(panel, "Trial", colours::BORDER);
        surface.prose(inside, detail, colours::TEXT);
        Rect { height: side.height - height, ..side }
    }

    /// How many things each quadrant has, and where the ship starts.
    fn draw_chart(&mut self, surface: &mut Surface, side: Rect, board: &Board) -> Rect {
        let (here, sector) = Board::place(self.cursor);
        let is_mirrored = self.document.is_mirrored;
        let panel = Rect { height: 8, ..side };
        let title = format!("{} {here}", if is_mirrored { "Mirror" } else { "Quadrant" });
        let inside = surface.panel(panel, &title, colours::BORDER);
        let things = || board.things.iter().filter(|it| it.is_mirrored == is_mirrored);
        for at in Coord::all() {
            let cell =
                Rect::new(inside.x + 4 * u16::from(at.y()), inside.y + u16::from(at.x()), 4, 1);
            let its = || things().filter(|it| it.quadrant == Some(at));
            let ship = if its().any(|it| it.index.is_none()) { "@" } else { "" };
            let (words, colour) = match its().filter_map(|it| it.index).count() {
                0 if ship.is_empty() => ("·".into(), colours::FAINT),
                0 => (ship.into(), colours::CYAN),
                count => (format!("{ship}{count}"), colours::GOLD),
            };
            if at == here {
                surface.fill(cell, colours::SELECTED);
            }
            surface.text_centred(cell, &words, colour);
            self.targets.push((cell, Target::Tile(Board::tile(at, sector))));
        }
        let loose = things().filter(|it| it.index.is_some() && it.tile().is_none());
        match loose.filter(|it| it.quadrant.is_none_or(|its| its == here)).count() {
            0 => surface.footnote(panel, "m mirror"),
            count => surface.footnote(panel, &format!("{count} by dice: i")),
        }
        Rect { y: panel.bottom(), height: side.height - panel.height, ..side }
    }

    fn draw_findings(&self, surface: &mut Surface, area: Rect) {
        let first = Rect { height: 1, ..area };
        let rest = Rect { y: area.y + 1, height: 2, ..area };
        let here = clean_line(&self.document.ids_at(self.cursor).join(", ").replace('_', " "));
        let room = surface.text_right(first, &shortened(&here, 16), colours::TEXT);
        match &self.checking {
            Checking::Done(trial) => surface.text(room, &trial.headline, bold(colours::CYAN)),
            Checking::DueAt(_) | Checking::Loading(_) => {
                surface.text(room, "Checking...", colours::DIM)
            }
            Checking::Playing(_) => surface.text(room, "It loads. Trying it out...", colours::DIM),
        };
        let at_cursor = self.findings.iter().find(|finding| finding.tile == Some(self.cursor));
        let (words, colour) = match (&self.notice, at_cursor.or(self.findings.first())) {
            (Some(notice), _) => notice.clone(),
            _ if self.is_pen_down => {
                ("The pen is down: arrows paint, and d lifts it.".into(), colours::GOLD)
            }
            (None, Some(finding)) => {
                let more = format!("({}; n) ", counted(self.findings.len(), "problem"));
                let lead = if self.findings.len() > 1 { &more } else { "" };
                (
                    format!("{lead}{}", finding.words),
                    if finding.stops_play { colours::RED } else { colours::ORANGE },
                )
            }
            (None, None) => match self.document.palette.get(self.palette.selected) {
                Some(brush) => {
                    let [upper, lower] =
                        [0, 1].map(|row| Rect { y: rest.y + row, height: 1, ..rest });
                    surface.text(
                        upper,
                        &shortened(&clean_line(&brush.about), rest.width),
                        colours::TEXT,
                    );
                    surface.text(lower, self.tool.label().2, colours::DIM);
                    return;
                }
                None => return,
            },
        };
        surface.prose(rest, &clean_line(&words), colour);
    }
}
