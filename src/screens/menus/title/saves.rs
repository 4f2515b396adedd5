//! The unfinished games.

use std::path::Path;

use crate::content::Problem;
use crate::profile::Save;
use crate::screens::app::{Context, Navigation};
use crate::screens::game;
use crate::screens::menus::{Offered, Picker};
use crate::screens::paint::Item;
use crate::session::Session;
use crate::text::clean_line;

pub const MOST_LISTED: usize = 100;

pub fn save_label(save: &Save) -> String {
    save.summary.clone().unwrap_or_else(|_| format!("Damaged: {}", save.name()))
}

pub fn resume(path: &Path, context: &mut Context) -> Result<Navigation, String> {
    let session =
        Session::resume(path, &mut context.saving).map_err(|problem| problem.to_string())?;
    Ok(game::open(session, context))
}

pub fn offer_save(save: &Save) -> Offered {
    let path = save.path.clone();
    let place = clean_line(&path.display().to_string());
    Offered {
        item: Item::new(save_label(save)).dim_if(save.summary.is_err()),
        about: save.summary.as_ref().map_or_else(Problem::to_string, |_| place),
        choose: Box::new(move |context| resume(&path, context)),
    }
}

pub fn list_saves(context: &mut Context) -> Navigation {
    let mut saves = Save::list(&context.home, MOST_LISTED);
    let offers = saves.iter().map(offer_save).collect();
    let put_away = move |index: usize, context: &Context| {
        let path =
            saves[index].put_away(&context.home).map_err(|why| format!("It stays: {why}."))?;
        let way_back = if saves.remove(index).summary.is_ok() { ", for --load," } else { "" };
        Ok(clean_line(&format!("Put away{way_back} as {}", path.display())))
    };
    let footer = "Every game saves itself as you play, and waits here until it is over.";
    let picker = Picker::new("Saved games", "saving", offers, footer.into());
    Navigation::open(picker.removing_by(Box::new(put_away)))
}
