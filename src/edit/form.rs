//! The settings of a file and of its things, as rows that can be filled in.

use toml_edit::{InlineTable, Item, Value};

use super::tables::{self, Step, get, length, way, way_in};
use super::{Board, Document, Genre, Layout, Page};
use crate::content::battle::{Extra, Goal, MOST_WEAPONS};
use crate::site::{Piece, SiteSheet, Sketch, Tile};
use crate::text::{excerpt, normal_id};

/// What a field is filled in with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Text,
    /// One, a pair for a place, or four for the difficulties.
    Numbers,
    /// A list of them.
    Ids,
    YesOrNo,
    OneOf(Vec<String>),
}

/// Where a field's value is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Home {
    Value(Vec<Step>),
    /// The key that an entry of a list cannot be without.
    Entry(Vec<Step>),
    /// One of a site's lines of this name.
    Setting(&'static str, usize),
    Size,
    Shift,
}

/// One row of a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: String,
    /// Empty where the file leaves it out.
    pub value: String,
    pub takes: Takes,
    pub help: &'static str,
    home: Home,
}

const PER_DIFFICULTY: &str = "A number, or four for easy, normal, hard and brutal.";
const PLACE: &str = "X, Y from 0 to 5. Left empty, the dice choose.";
const PROSE: &str = "Prose, in which \\n breaks the line.";
const GOALS: [&str; 5] = ["destroy_all", "destroy", "defend", "collect", "reach"];

fn one_of<'a>(ids: impl IntoIterator<Item = &'a str>) -> Takes {
    Takes::OneOf(ids.into_iter().map(String::from).collect())
}

/// Gathers the fields of a TOML file.
struct Rows<'a> {
    root: &'a Item,
    fields: Vec<Field>,
}

impl Rows<'_> {
    fn add(&mut self, label: impl Into<String>, home: Home, takes: Takes, help: &'static str) {
        let (Home::Value(way) | Home::Entry(way)) = &home else { return };
        let value = get(self.root, way).and_then(Item::as_value).map(tables::shown);
        self.fields.push(Field {
            label: label.into(),
            value: value.unwrap_or_default(),
            takes,
            help,
            home,
        });
    }

    fn key(&mut self, label: &str, dotted: &'static str, takes: Takes, help: &'static str) {
        self.add(label, Home::Value(way(dotted)), takes, help);
    }

    fn part(
        &mut self,
        list: &'static str,
        index: usize,
        key: &'static str,
        takes: Takes,
        help: &'static str,
    ) {
        self.add(format!("  {key}"), Home::Value(way_in(list, index, Some(key))), takes, help);
    }

    /// A row for each entry of a list of ids, and one to add to it.
    fn slots(
        &mut self,
        noun: &str,
        list: &'static str,
        most: usize,
        takes: &Takes,
        help: &'static str,
    ) {
        for index in 0..(length(self.root, list) + 1).min(most) {
            let home = Home::Value(way_in(list, index, None));
            self.add(format!("{noun} {}", index + 1), home, takes.clone(), help);
        }
    }
}

impl Document {
    /// The settings of the whole file. `chapters` are what a campaign may list.
    pub fn settings(&self, chapters: &[String]) -> Vec<Field> {
        let board = match self.page() {
            Page::Site(sheet) => return site_settings(sheet),
            Page::Tables(board) => board,
        };
        let mut rows = Rows { root: &board.as_played(), fields: Vec::new() };
        rows.key("Name", "name", Takes::Text, "What menus call it.");
        rows.key("Summary", "summary", Takes::Text, "One line, shown beside its name.");
        if board.genre == Genre::Campaign {
            let help = "A built-in scenario, or a file beside this one.";
            rows.slots("Chapter", "chapters", 20, &Takes::OneOf(chapters.to_vec()), help);
            return rows.fields;
        }
        for (label, key) in [("Briefing", "briefing"), ("Victory", "victory"), ("Defeat", "defeat")]
        {
            rows.key(label, key, Takes::Text, PROSE);
        }
        match board.genre {
            _ if board.layout == Layout::Run => {}
            Genre::Battle => self.battle_settings(&mut rows, board),
            _ => self.galaxy_settings(&mut rows),
        }
        rows.fields
    }

    fn battle_settings(&self, rows: &mut Rows, board: &Board) {
        if board.layout == Layout::Dealt {
            rows.key("Threat", "battle.threat", Takes::Numbers, PER_DIFFICULTY);
        } else {
            let help = "Protect, stop runner and slay need a subject: press i on a unit.";
            rows.key("Goal", "battle.goal", one_of(Goal::ALL.map(Goal::id)), help);
            rows.key("Rounds", "battle.rounds", Takes::Numbers, PER_DIFFICULTY);
            let help = "Makes a puzzle of one round, which so many kills and no harm win.";
            rows.key("Clean kills", "battle.clean_kills", Takes::Numbers, help);
            rows.key("Extra goal", "battle.extra", one_of(Extra::ALL.map(Extra::id)), "Optional.");
        }
        for (label, key) in
            [("Hull", "battle.hull"), ("Shields", "battle.shields"), ("Energy", "battle.energy")]
        {
            rows.key(label, key, Takes::Numbers, PER_DIFFICULTY);
        }
        let weapons = self.rules.iter().flat_map(|it| &it.arsenal).flat_map(|it| &it.weapons);
        let weapons =
            one_of(weapons.filter(|it| it.refits.is_empty()).map(|weapon| weapon.id.as_str()));
        rows.slots("Weapon", "battle.weapons", MOST_WEAPONS, &weapons, "The ship's loadout.");
    }

    fn galaxy_settings(&self, rows: &mut Rows) {
        let Some(rules) = &self.rules else { return };
        rows.key("Days", "galaxy.days", Takes::Numbers, PER_DIFFICULTY);
        let help = "Whether the seed scatters a fleet, stars and planets around what you place.";
        rows.key("Generated", "galaxy.generate", Takes::YesOrNo, help);
        rows.key(
            "Charted",
            "galaxy.charted",
            Takes::YesOrNo,
            "Whether it is all known at the start.",
        );
        rows.key("Start quadrant", "ship.quadrant", Takes::Numbers, PLACE);
        rows.key("Start sector", "ship.sector", Takes::Numbers, PLACE);
        for (label, key) in
            [("Energy", "ship.energy"), ("Hull", "ship.hull"), ("Credits", "ship.credits")]
        {
            rows.key(label, key, Takes::Numbers, PER_DIFFICULTY);
        }
        let list = "objective";
        for index in 0..=length(rows.root, list) {
            let home = Home::Entry(way_in(list, index, Some("kind")));
            let help = "Every goal must be met. With none, it is destroy_all.";
            rows.add(format!("Goal {}", index + 1), home, one_of(GOALS), help);
            let kind = rows.fields.last().map(|field| normal_id(&field.value)).unwrap_or_default();
            let mut part = |key, takes, help| rows.part(list, index, key, takes, help);
            match kind.as_str() {
                "destroy" => part(
                    "enemy",
                    one_of(rules.enemies.iter().map(|it| &*it.id)),
                    "All of this type.",
                ),
                "defend" => {
                    part("quadrant", Takes::Numbers, "X, Y of the station.");
                    part("holds", Takes::Numbers, "The days that it holds out under fire.");
                }
                "collect" => {
                    part(
                        "item",
                        one_of(rules.items.iter().map(|it| &*it.id)),
                        "What to bring aboard.",
                    );
                    part("count", Takes::Numbers, PER_DIFFICULTY);
                }
                "reach" => {
                    part("quadrant", Takes::Numbers, "X, Y from 0 to 5.");
                    part("sector", Takes::Numbers, "X, Y from 0 to 5. Left empty, any will do.");
                }
                _ => {}
            }
        }
    }

    /// The settings of what is on a tile, and of what the dice may put there.
    pub fn details(&self, tile: Tile) -> Vec<Field> {
        let Page::Tables(board) = self.page() else { return Vec::new() };
        let mut rows = Rows { root: &board.as_played(), fields: Vec::new() };
        let (quadrant, sector) = Board::place(tile);
        let list = board.genre.list();
        let mut things: Vec<_> = (board.things.iter())
            .filter(|it| it.is_mirrored == self.is_mirrored)
            .filter(|it| it.quadrant.is_none_or(|its| its == quadrant))
            .filter(|it| it.sector.is_none_or(|its| its == sector))
            .collect();
        things.sort_by_key(|thing| (thing.tile().is_none(), thing.is_ground()));
        for (index, thing) in things.into_iter().filter_map(|it| Some((it.index?, it))) {
            let ids = one_of(self.palette.iter().skip(1).map(|brush| brush.id.as_str()));
            let home = Home::Entry(way_in(list, index, Some("what")));
            rows.add(
                format!("Thing {}", index + 1),
                home,
                ids,
                "Enemies fire in the order of these numbers.",
            );
            let mut part = |key, takes, help| rows.part(list, index, key, takes, help);
            if board.genre == Genre::Galaxy {
                part("quadrant", Takes::Numbers, PLACE);
                part("sector", Takes::Numbers, PLACE);
                part("count", Takes::Numbers, "More than one needs an empty sector.");
                part("charted", Takes::YesOrNo, "Whether its quadrant is known at the start.");
                part("guards", Takes::Ids, "For an item: the enemies that are put beside it.");
            } else if !thing.is_ground() {
                part("hull", Takes::Numbers, "Less than its type has, if it starts damaged.");
                part("subject", Takes::YesOrNo, "Whether the goal is about it.");
                part("round", Takes::Numbers, "The round in which a reinforcement arrives.");
                part("aim", Takes::Numbers, "X, Y of its first target. Left empty, it chooses.");
                part("at", Takes::Numbers, "X, Y from 0 to 5.");
            }
        }
        rows.fields
    }

    /// An empty answer takes the setting out of the file. Gives how many things fell off the map.
    pub fn fill_in(&mut self, field: &Field, typed: &str) -> Result<usize, String> {
        let typed = typed.trim();
        if typed == field.value {
            return Ok(0);
        }
        let (page, lost) = match self.page() {
            Page::Site(sheet) => {
                let (sheet, lost) = fill_in_site(sheet, field, typed)?;
                (Page::Site(sheet), lost)
            }
            Page::Tables(board) => (fill_in_tables(board, field, typed)?.into(), 0),
        };
        self.turn_to(page);
        Ok(lost)
    }

    /// Moves a field's entry one place up or down its list. False if it cannot go there.
    pub fn reorder(&mut self, field: &Field, by: isize) -> bool {
        let (Page::Tables(board), Home::Value(way) | Home::Entry(way)) = (self.page(), &field.home)
        else {
            return false;
        };
        let moved: Option<Board> = way.iter().enumerate().find_map(|(depth, step)| {
            let &Step::Index(index) = step else { return None };
            let other = usize::checked_add_signed(index, by)?;
            board.changed(way, |file| tables::swap(file, &way[..depth], index, other)).ok()
        });
        moved.map(|board| self.turn_to(board.into())).is_some()
    }
}

fn site_settings(sheet: &SiteSheet) -> Vec<Field> {
    let field = |label: &str, value: String, takes, help, home| Field {
        label: label.into(),
        value,
        takes,
        help,
        home,
    };
    let setting = |label: &str, name, rank: usize, help| {
        let values = sheet.settings(name);
        let value = if name == "recording" { values.get(rank) } else { values.last() };
        let value = value.copied().unwrap_or_default().into();
        field(label, value, Takes::Text, help, Home::Setting(name, rank))
    };
    let size = format!("{}, {}", sheet.sketch.width(), sheet.sketch.height());
    let mut fields = vec![
        field(
            "Size",
            size,
            Takes::Numbers,
            "Width, height. It grows and shrinks at the right and the bottom.",
            Home::Size,
        ),
        field(
            "Shift the map",
            String::new(),
            Takes::Numbers,
            "Moves everything right, down. Negative numbers go the other way.",
            Home::Shift,
        ),
    ];
    if sheet.is_sokoban() {
        return fields;
    }
    fields.insert(0, setting("Title", "title", 0, "Shown above the map."));
    fields.extend([
        setting(
            "Flood every",
            "rise",
            0,
            "Low ground floods by a tile every so many moves, or on \"switch\".",
        ),
        setting(
            "Tide every",
            "tide",
            0,
            "Low ground floods by a tile every so many moves, then ebbs.",
        ),
        setting("Breath in water", "breath", 0, "The most moves in a row in water."),
        setting("Lamp", "lamp", 0, "Makes the site dark, but for 2 to 9 tiles around the player."),
        setting("Suit", "suit", 0, "The blows that the suit takes, from 1 to 20."),
        setting("Cells", "cells", 0, "The stunner's pulses at the start."),
    ]);
    let count =
        sheet.sketch.tiles_of(Piece::Recorder).count().max(sheet.settings("recording").len());
    let help = "What the recorders say, in the map's reading order.";
    fields.extend(
        (0..count).map(|rank| setting(&format!("Recording {}", rank + 1), "recording", rank, help)),
    );
    fields
}

fn words(typed: &str) -> impl Iterator<Item = &str> {
    typed.split([',', ' ', '[', ']', '"']).filter(|word| !word.is_empty())
}

fn numbers<N: std::str::FromStr>(typed: &str) -> Result<Vec<N>, String> {
    let number = |word: &str| {
        word.parse()
            .map_err(|_| format!("\"{}\" is not a whole number that fits here.", excerpt(word)))
    };
    words(typed).map(number).collect()
}

fn fill_in_site(
    sheet: &SiteSheet,
    field: &Field,
    typed: &str,
) -> Result<(SiteSheet, usize), String> {
    if let Home::Setting(name, rank) = field.home {
        let is_prose = matches!(name, "title" | "recording");
        if !(is_prose || typed.is_empty() || (name, typed) == ("rise", "switch")) {
            typed.parse::<u16>().map_err(|_| format!("{} takes one whole number.", field.label))?;
        }
        let sheet = sheet.with_setting(name, rank, typed).map_err(|problem| problem.to_string())?;
        return Ok((sheet, 0));
    }
    let sketch = &sheet.sketch;
    let fits =
        |side: i16| u16::try_from(side).ok().filter(|it| (1..=Sketch::LONGEST_SIDE).contains(it));
    match (&field.home, &numbers::<i16>(&typed.replace('x', " "))?[..]) {
        (Home::Shift, &[across, down]) => {
            let grown = |side: u16, by: i16| {
                side.saturating_add(by.max(0).unsigned_abs()).min(Sketch::LONGEST_SIDE)
            };
            let (width, height) = (grown(sketch.width(), across), grown(sketch.height(), down));
            Ok(sheet.reframed(width, height, across, down))
        }
        (_, &[width, height]) => {
            let sides = fits(width).zip(fits(height));
            let (width, height) =
                sides.ok_or(format!("A side is from 1 to {} tiles.", Sketch::LONGEST_SIDE))?;
            Ok(sheet.reframed(width, height, 0, 0))
        }
        _ => Err("Give two numbers, such as 20, 12.".into()),
    }
}

fn fill_in_tables(board: &Board, field: &Field, typed: &str) -> Result<Board, String> {
    let value: Value = match field.takes {
        Takes::Text | Takes::OneOf(_) => typed.replace("\\n", "\n").into(),
        Takes::YesOrNo => (typed == "true").into(),
        Takes::Ids => words(typed).collect(),
        Takes::Numbers => match numbers::<i64>(typed)?[..] {
            [one] => one.into(),
            ref several => several.iter().copied().collect(),
        },
    };
    let (Home::Value(at) | Home::Entry(at)) = &field.home else { return Ok(board.clone()) };
    if typed.is_empty() && board.inherits(at) {
        return Err("This comes from an included file. It can be given another value here.".into());
    }
    board.changed(at, |file| match &field.home {
        Home::Value(way) if typed.is_empty() => tables::remove(file, way),
        Home::Value(way) => tables::set(file, way, value),
        Home::Entry(way) => {
            let [list @ .., index, Step::Key(key)] = &way[..] else { return None };
            let entry = [list, &[*index]].concat();
            if typed.is_empty() {
                return tables::remove(file, &entry);
            }
            if get(file.as_item(), &entry).is_none() {
                return tables::push(file, list, InlineTable::from_iter([(*key, value)]).into());
            }
            // What one kind of goal needs, another would be refused for.
            for part in ["enemy", "holds", "item", "count", "quadrant", "sector"]
                .into_iter()
                .filter(|_| *key == "kind")
            {
                tables::remove(file, &[&entry[..], &[Step::Key(part)]].concat());
            }
            tables::set(file, way, value)
        }
        Home::Setting(..) | Home::Size | Home::Shift => None,
    })
}
