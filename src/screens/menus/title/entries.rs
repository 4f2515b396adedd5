//! What the title screen offers, and where each entry leads.

use std::path::Path;
use std::sync::Arc;

use crate::bot;
use crate::content::{self, BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Problem, Request};
use crate::profile::{Collection, Save, load_at_a_sound_level, playable_and_sites_in, playable_in};
use crate::record::{Header, Voyage};
use crate::screens::app::{Context, Navigation};
use crate::screens::battle::hangar::Hangar;
use crate::screens::game;
use crate::screens::menus::hall::HallScreen;
use crate::screens::menus::options::OptionsScreen;
use crate::screens::menus::{Offered, Picker, Replay, Setup, help};
use crate::screens::paint::Item;
use crate::session::Session;
use crate::text::{clean_line, counted};

const MOST_LISTED: usize = 100;

/// Where an entry on the title screen leads.
type Opener = fn(&mut Context) -> Navigation;

/// One row of the menu.
pub struct TitleEntry {
    pub label: &'static str,
    /// What it is, and how long it takes.
    pub about: &'static str,
    /// Its part of the help.
    pub topic: &'static str,
    pub open: Opener,
}

const fn entry(
    label: &'static str,
    about: &'static str,
    topic: &'static str,
    open: Opener,
) -> TitleEntry {
    TitleEntry { label, about, topic, open }
}

/// Column by column.
pub const ENTRIES: &[TitleEntry] = &[
    entry(
        "New game",
        "The classic hunt for a fleet, against energy and days. 15 minutes.",
        "begin",
        begin,
    ),
    entry(
        "The Long Run",
        "Battles, a ship that grows, a flagship. Different every time. 40 minutes.",
        "run",
        |context| Hangar::open(Request::long_run(Default::default()), context),
    ),
    entry(
        "Academy",
        "Learn battles in rounds, in lessons of a minute or two. Begin here for the run.",
        "academy",
        open_academy,
    ),
    entry(
        "Skirmish",
        "One battle in rounds, where every enemy shows what it will hit. 3 minutes.",
        "skirmish",
        |context| {
            keep_names(context);
            play(Request::built_in(Mode::Scenario, "skirmish"), context)
        },
    ),
    entry(
        "Campaign",
        "A story in six chapters by the classic rules, with a tutorial. An evening.",
        "campaign",
        list_campaigns,
    ),
    entry(
        "Scenarios",
        "Classic games with a twist, 15 minutes each, and all that you have made.",
        "campaign",
        list_scenarios,
    ),
    entry(
        "Daily galaxy",
        "Today's classic game, the same for everyone. 15 minutes.",
        "commands",
        |context| {
            context.setup.seed = Some(context.home.daily_seed());
            play(None, context)
        },
    ),
    entry(
        "Derelicts",
        "Board a dark wreck, and see it through your helmet. 5 minutes each.",
        "derelicts",
        list_derelicts,
    ),
    entry(
        "Watch a game",
        "The first officer plays a classic game, and says why. 2 minutes.",
        "replay",
        watch_the_officer,
    ),
    entry(
        "Saved games",
        "Every game saves itself, and waits here until it is over.",
        "saving",
        list_saves,
    ),
    entry(
        "Editor",
        "Make your own sites, battles, galaxies and campaigns.",
        "editor",
        crate::screens::editor::offer,
    ),
    entry("Hall of fame", "The best games of each kind, with their replays.", "score", |context| {
        Navigation::open(HallScreen::new(context))
    }),
    entry("Options", "Sound, animation, the mouse and colours.", "o", |context| {
        Navigation::open(OptionsScreen::new(context))
    }),
    entry("Help", "Where to begin, and every order and key.", "begin", |_| help::about("begin")),
    entry("Quit", "Nothing is lost by leaving.", "saving", |_| Navigation::Leave),
];

fn play(request: Option<Request>, context: &mut Context) -> Navigation {
    context.setup.request = request;
    Setup::open(context)
}

/// The classic game, or what the flags asked for.
fn begin(context: &mut Context) -> Navigation {
    match context.setup.request.clone() {
        Some(request) => Hangar::open(request, context),
        None => Setup::open(context),
    }
}

/// A game of a few minutes does not ask who plays.
fn keep_names(context: &mut Context) {
    context.setup.captain.get_or_insert_with(|| context.options.captain.clone());
    context.setup.ship.get_or_insert_with(|| context.options.ship.clone());
}

/// At the lesson that was reached, if there is one. Its lessons are the same on every difficulty.
pub fn open_academy(context: &mut Context) -> Navigation {
    let request = Request::built_in(Mode::Campaign, "academy");
    let main = request.as_ref().map(|request| request.main.clone());
    let begun = Save::list(&context.home, MOST_LISTED).into_iter().find(|save| save.main == main);
    if let Some(Ok(navigation)) = begun.map(|save| resume(&save.path, context)) {
        return navigation;
    }
    keep_names(context);
    context.setup.difficulty = Some(crate::model::Difficulty::Normal);
    play(request, context)
}

pub fn save_label(save: &Save) -> String {
    save.summary.clone().unwrap_or_else(|_| format!("Damaged: {}", save.name()))
}

pub fn resume(path: &Path, context: &mut Context) -> Result<Navigation, String> {
    let session =
        Session::resume(path, &mut context.saving).map_err(|problem| problem.to_string())?;
    Ok(game::open(session, context))
}

fn offer_save(save: &Save) -> Offered {
    let path = save.path.clone();
    let place = clean_line(&path.display().to_string());
    Offered {
        item: Item::new(save_label(save)).dim_if(save.summary.is_err()),
        about: save.summary.as_ref().map_or_else(Problem::to_string, |_| place),
        choose: Box::new(move |context| resume(&path, context)),
    }
}

fn list_saves(context: &mut Context) -> Navigation {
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

/// A file of sites, or a wreck, where the player left off.
pub fn open_site(request: Request, context: &mut Context) -> Result<Navigation, String> {
    context.setup.request = Some(request);
    let session = context.setup.reopen_collection(&context.options, &mut context.saving);
    let session = session.map_err(|problems| Problem::summary(&problems))?;
    Ok(session.map_or(Navigation::Stay, |session| game::open(session, context)))
}

fn list_derelicts(context: &mut Context) -> Navigation {
    let offer = |&(name, about): &(&str, &str)| {
        let request = Request::derelict(name)?;
        let content =
            Arc::new(request.load(context.options.difficulty, context.home.storage()).ok()?);
        let standing = Collection::of(&content, Some(&context.home))?.level(1)?.standing();
        let item = Item::new(content.name.clone()).noted(standing);
        let choose = move |context: &mut Context| open_site(request.clone(), context);
        Some(Offered { item, about: about.into(), choose: Box::new(choose) })
    };
    let offers = content::DERELICTS.iter().filter_map(offer).collect();
    let footer = "The easiest comes first. Those that are finished show your best.";
    Navigation::open(Picker::new("Derelicts", "derelicts", offers, footer.into()))
}

fn list_scenarios(context: &mut Context) -> Navigation {
    let built_in =
        BUILT_IN_SCENARIOS.iter().filter_map(|name| Request::built_in(Mode::Scenario, name));
    let own = playable_and_sites_in(context.home.storage(), &context.home.scenarios()).into_iter();
    list("Scenarios", &[], built_in.chain(own.filter(|it| it.mode != Mode::Campaign)), context)
}

/// With none that is begun and none of the player's own to choose among, the built-in one begins.
fn list_campaigns(context: &mut Context) -> Navigation {
    let built_in = Request::built_in(Mode::Campaign, BUILT_IN_CAMPAIGNS[0]);
    let mut own = playable_in(context.home.storage(), &context.home.scenarios());
    own.retain(|request| request.mode == Mode::Campaign);
    let mut begun = Save::list(&context.home, MOST_LISTED);
    begun.retain(|save| built_in.iter().chain(&own).any(|it| save.main.as_ref() == Some(&it.main)));
    match own.is_empty() && begun.is_empty() {
        true => play(built_in, context),
        false => list("Campaigns", &begun, built_in.into_iter().chain(own), context),
    }
}

fn list(
    title: &'static str,
    begun: &[Save],
    requests: impl Iterator<Item = Request>,
    context: &Context,
) -> Navigation {
    let offer = |request: Request| {
        let (item, about) = match load_at_a_sound_level(
            context.home.storage(),
            &request,
            context.options.difficulty,
        ) {
            Ok(content) if content.site.is_some() => (
                Item::new(clean_line(&request.main)).noted("on foot"),
                format!("{}. It opens where you left off.", counted(content.level_count, "level")),
            ),
            Ok(content) if begun.is_empty() => (Item::new(content.name), content.summary),
            Ok(content) => (Item::new(content.name).noted("from the start"), content.summary),
            Err(problems) => (
                Item::new(clean_line(&request.main)).noted("broken").dim_if(true),
                Problem::summary(&problems),
            ),
        };
        let is_broken = item.is_dim;
        let problem = about.clone();
        let choose = move |context: &mut Context| match request.mode {
            _ if is_broken => Err(problem.clone()),
            Mode::Site(_) => open_site(request.clone(), context),
            Mode::Scenario | Mode::Campaign => Ok(Hangar::open(request.clone(), context)),
        };
        Offered { item, about, choose: Box::new(choose) }
    };
    let go_on = |save: &Save| {
        let offered = offer_save(save);
        Offered { item: offered.item.noted("go on"), ..offered }
    };
    let offers = begun.iter().map(go_on).chain(requests.map(offer)).collect();
    let folder = clean_line(&context.home.scenarios().display().to_string());
    Navigation::open(Picker::new(title, "campaign", offers, format!("Your own go in {folder}")))
}

fn watch_the_officer(context: &mut Context) -> Navigation {
    let Ok(content) = Request::classic().load(context.options.difficulty, context.home.storage())
    else {
        return Navigation::Stay;
    };
    let header = Header { captain: "Imre Vosk".into(), ..Header::new(context.home.fresh_seed()) };
    let mut voyage = Voyage::begin(header, Arc::new(content));
    while let Some(advice) = bot::advise(voyage.view()) {
        if voyage.give(&advice.order, &mut Vec::new()).is_err() {
            break;
        }
    }
    Navigation::open(Replay::new(voyage, "The first officer plays", context).with_reasons())
}
