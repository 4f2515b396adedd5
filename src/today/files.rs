//! The puzzles as scenario files, which are written as they are asked for. So they are loaded,
//! recorded and replayed as any others are.

use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;

use super::grades::GRADES;
use super::proof::{HULL, Puzzle, deal};
use super::{BOARDS, Day, FOLDER, Puzzles};
use crate::content::battle::{Arsenal, Role};
use crate::content::{Files, Request};
use crate::model::{Coord, Difficulty};

const TABLES: &str = "tables.toml";
const FIRST_LESSON: &str = "We are blue, and the green ward is ours. Red sectors are hit as the \
    round ends. First we may move once and fire once. A thing shoved into another hurts both, by 2.";
const SECOND_LESSON: &str = "Now we may move and fire two weapons, in any order. Their fire hurts \
    their own side too.";

pub(super) static ARSENAL: LazyLock<Option<Arsenal>> = LazyLock::new(|| {
    let request = Request { main: format!("{FOLDER}{TABLES}"), ..Request::classic() };
    request.load(Difficulty::Normal, &Dealt).ok()?.chapters.pop()?.arsenal
});

pub struct Dealt;

impl Files for Dealt {
    fn read(&self, path: &Path, _: u64) -> Result<String, String> {
        let name = path.to_string_lossy();
        if name.strip_prefix(FOLDER) == Some(TABLES) {
            return Ok(include_str!("../../text/today/tables.toml").into());
        }
        let Puzzles { day, board } = Puzzles::named(&name).ok_or("there is no such puzzle")?;
        let Some(board) = board else { return Ok(campaign(day)) };
        let tables = ARSENAL.as_ref().ok_or("the puzzles' tables are damaged")?;
        let puzzle = deal(tables, day, board).ok_or("no board could be dealt")?;
        Ok(scenario(tables, &puzzle, board))
    }
}

fn campaign(day: Day) -> String {
    let chapters = (1..=BOARDS).map(|board| Puzzles { day, board: Some(board) }.file_name());
    format!("version = 1\nname = \"Puzzles of {day}\"\nchapters = {:?}\n", Vec::from_iter(chapters))
}

fn scenario(tables: &Arsenal, Puzzle { weapons, layout }: &Puzzle, board: usize) -> String {
    let pair = |at: Coord| [at.x(), at.y()];
    let weapons = Vec::from_iter(weapons.iter().map(|&weapon| &tables[weapon]));
    let lesson = [FIRST_LESSON, SECOND_LESSON].get(board - 1).map(|&words| words.to_owned());
    let about = weapons.iter().map(|weapon| format!("{}: {}", weapon.name, weapon.text));
    let mut text = format!(
        "version = 1\ninclude = [{TABLES:?}]\nname = {:?}\nbriefing = {:?}\nvictory = \"\"\ndefeat = \"\"\n\n\
         [battle]\nclean_kills = {}\nship = {:?}\nhull = {HULL}\nenergy = 0\nweapons = {:?}\nplace = [\n",
        GRADES[board - 1].name,
        Vec::from_iter(lesson.into_iter().chain(about)).join("\n"),
        layout.clean_kills.unwrap_or(0),
        pair(layout.ship),
        Vec::from_iter(weapons.iter().map(|weapon| &weapon.id)),
    );
    for (piece, at) in layout.pieces.iter().filter_map(|piece| Some((piece, piece.at?))) {
        let unit = &tables[piece.unit];
        _ = write!(text, "  {{ what = {:?}, at = {:?}", unit.id, pair(at));
        if let Some(aim) = piece.aim.filter(|_| unit.role == Role::Enemy) {
            _ = write!(text, ", hull = {}, aim = {:?}", piece.hull, pair(aim));
        }
        text.push_str(" },\n");
    }
    text + "]\n"
}
