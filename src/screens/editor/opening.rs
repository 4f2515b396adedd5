//! Choosing what to edit, and opening it.

use std::path::{Path, PathBuf};

use super::{Checking, Dialog, Drafting, Editor, Tool};
use crate::content::{Mode, Problem, Request};
use crate::edit::{Document, Genre, Layout, Page, Work};
use crate::host::Time;
use crate::profile::{Home, Manuscript, SITE_EXTENSIONS};
use crate::screens::app::{Context, Navigation};
use crate::screens::menus::{Offered, Picker};
use crate::screens::paint::{Item, Menu};
use crate::site::{Piece, Tile};
use crate::text::clean_line;

/// A file that does not exist yet begins as a small one of `genre`. An error leaves the file alone.
pub fn open_file(path: &Path, genre: Genre, home: &Home, now: Time) -> Result<Editor, Problem> {
    let located = |problem: Problem| problem.in_file(&path.display().to_string());
    let mut manuscript =
        Manuscript::open(path, home).map_err(|cause| located(Problem::new(cause)))?;
    let request = Request::file(Mode::Scenario, &manuscript.path);
    let draft = manuscript.recover();
    let saved = manuscript.saved.as_deref().filter(|text| !text.trim().is_empty());
    let open = |work: &Work| Document::open(request.clone(), work, home.storage());
    let mut document = open(&saved.unwrap_or(genre.template_for(path)).into());
    // Undo leads from the draft back to the file, where both are of one kind.
    if let Some(draft) = &draft
        && !document
            .as_mut()
            .is_ok_and(|it| saved.is_some() && it.replace(draft, home.storage()).is_ok())
    {
        let name = manuscript.draft_name().unwrap_or(path).display();
        let advice = format!("This is of its unsaved changes, which are in {name}.");
        document = open(draft).map_err(|problem| problem.suggest(advice));
    }
    let document = document.map_err(located)?;
    let start = match document.page() {
        Page::Site(sheet) => sheet.sketch.tiles_of(Piece::Player).next(),
        Page::Tables(board) => board.things.iter().rev().find_map(|thing| thing.tile()),
    };
    let mut editor = Editor {
        palette: Menu::at(usize::from(document.sketch().is_none())),
        dialog: (document.page().genre() == Genre::Campaign).then(|| Dialog::form(None)),
        document,
        manuscript,
        is_unsaved: draft.is_some(),
        drafting: Drafting::Current,
        cursor: start.unwrap_or(Tile::new(0, 0)),
        tool: Tool::Pen,
        anchor: None,
        press: None,
        is_pen_down: false,
        is_being_tested: false,
        sentry: None,
        easel: Default::default(),
        helmet: None,
        checking: Checking::DueAt(now),
        findings: Vec::new(),
        opening: None,
        notice: None,
        targets: Vec::new(),
    };
    if editor.is_unsaved {
        editor.say("Your unsaved changes are back.");
    } else if matches!(editor.document.page(), Page::Tables(it) if it.layout != Layout::Set) {
        editor
            .say("The seed lays this one out, so nothing can be placed. Its settings are under e.");
    }
    Ok(editor)
}

/// The list of new files, unsaved work and the player's own files.
pub fn offer(context: &mut Context) -> Navigation {
    let folder = clean_line(&context.home.scenarios().display().to_string());
    let footer = match context.home.host.is_a_page() {
        true => "The page's menu opens and downloads files.".into(),
        false => format!("New files go in {folder}"),
    };
    let picker = Picker::new("Editor", "editor", offers(context), footer);
    Navigation::open(picker.relisted_by(offers))
}

fn offers(context: &Context) -> Vec<Offered> {
    let open = |path: &Path, genre, context: &Context| {
        open_file(path, genre, &context.home, context.now)
            .map(Navigation::open)
            .map_err(|problem| problem.to_string())
    };
    let new = |genre: Genre| Offered {
        item: Item::new(format!("New {}", genre.name())),
        about: match genre {
            Genre::Site => "A map to cross on foot: stones, keys, sentries, ice and lava.",
            Genre::Battle => {
                "A set battle in rounds: enemies, wards, terrain and the ship's weapons."
            }
            Genre::Galaxy => {
                "A scenario by the classic rules: its quadrants, days, goals and briefing."
            }
            Genre::Campaign => "Scenarios and battles, one after another.",
        }
        .into(),
        choose: Box::new(move |context| {
            let home = &context.home;
            let name = home.scenarios().join(genre.name()).with_extension(genre.extension());
            open(&Manuscript::free_name(&name, home), genre, context)
        }),
    };
    let folder = context.home.scenarios();
    let unfinished = Manuscript::unfinished(&context.home);
    let extensions = ["toml"].iter().chain(&SITE_EXTENSIONS);
    let mut own: Vec<PathBuf> =
        extensions.flat_map(|it| context.home.storage().files_in(&folder, it)).collect();
    own.retain(|path| !unfinished.contains(path));
    let old = |path: &PathBuf| {
        let name = clean_line(&path.file_name().unwrap_or_default().to_string_lossy());
        let note = if unfinished.contains(path) { "unsaved changes" } else { "" };
        let about = clean_line(&path.display().to_string());
        let path = path.clone();
        let choose = Box::new(move |context: &mut Context| open(&path, Genre::Site, context));
        Offered { item: Item::new(name).noted(note), about, choose }
    };
    Genre::ALL.map(new).into_iter().chain(unfinished.iter().chain(&own).map(old)).collect()
}
