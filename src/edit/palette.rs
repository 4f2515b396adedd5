//! What can be painted in a file.

use super::board::SHIP;
use super::piece_notes::note_on;
use super::{Board, Genre, Page, Proof, tables};
use crate::content::battle::Role;
use crate::content::{Files, Request, Scenario};
use crate::model::Kind;
use crate::text::Problem;

/// Something that can be painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub about: String,
}

/// The file's tables, without what the editor can break, so that an unfinished file opens again.
pub fn catalogue(request: &Request, board: &Board, files: &dyn Files) -> Result<Scenario, Problem> {
    let load = |board: Board| Proof { request: request.clone(), page: board.into() }.load(files);
    let mut file = board.file();
    let breakable = "battle place objective ship galaxy name summary briefing victory defeat";
    breakable.split(' ').for_each(|key| _ = tables::remove(&mut file, &tables::way(key)));
    let bare = file.to_string();
    let loaded = load(board.clone()).or_else(|problems| {
        let with_fleet = format!("{bare}\n[[place]]\nwhat = \"fighter\"\nquadrant = [0, 0]\n");
        let mut others = [bare, with_fleet].into_iter().flat_map(|text| board.reread(text));
        others.find_map(|board| load(board).ok()).ok_or(problems)
    });
    match loaded {
        Ok(mut content) => Ok(content.chapters.swap_remove(0)),
        Err(problems) => Err(problems.into_iter().next().unwrap_or_default()),
    }
}

pub fn palette(page: &Page, rules: Option<&Scenario>) -> Vec<Brush> {
    let brush = |id: &str, name: &str, sprite: &str, about: &str| Brush {
        id: id.into(),
        name: name.into(),
        sprite: sprite.into(),
        about: about.into(),
    };
    let plain = |id: &str| brush(id, id, id, "");
    match (page, rules) {
        (Page::Site(sheet), _) => sheet
            .palette()
            .iter()
            .map(|&it| brush(it.sprite(), &it.name(), it.sprite(), note_on(it)))
            .collect(),
        (_, None) => Vec::new(),
        (_, Some(Scenario { arsenal: Some(arsenal), .. })) if page.genre() == Genre::Battle => {
            let units =
                arsenal.units.iter().filter(|it| it.role != Role::Ship && it.origin.is_none());
            let units = units.map(|it| brush(&it.id, &it.name, &it.sprite, &it.text));
            [plain(SHIP)].into_iter().chain(units).chain(["nebula", "exit"].map(plain)).collect()
        }
        (_, Some(rules)) => {
            let things = rules.placeable().map(|(id, kind)| {
                let sprite: &str = match kind {
                    Kind::Enemy(enemy) => &rules[enemy].sprite,
                    Kind::Planet { class, .. } => &rules[class].sprite,
                    Kind::Pickup(item) => &rules[item].sprite,
                    _ => id,
                };
                brush(id, &id.replace('_', " "), sprite, "")
            });
            [plain(SHIP)].into_iter().chain(things.filter(|it| it.id != "planet")).collect()
        }
    }
}
