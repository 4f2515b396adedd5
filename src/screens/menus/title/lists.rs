//! The lists behind the title's entries.

use std::sync::Arc;

use super::entries::open_day;
use super::saves::{MOST_LISTED, list_saves, offer_save, resume};
use crate::bot;
use crate::content::{self, BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Problem, Request};
use crate::model::Difficulty;
use crate::profile::{
    Attempts, Collection, NextStep, Save, load_at_a_sound_level, playable_and_sites_in, playable_in,
};
use crate::record::{Header, Voyage};
use crate::screens::app::{Context, Navigation};
use crate::screens::battle::hangar::Hangar;
use crate::screens::menus::hall::HallScreen;
use crate::screens::menus::options::OptionsScreen;
use crate::screens::menus::{Offered, Picker, Replay, Setup, help};
use crate::screens::paint::Item;
use crate::screens::sharing::CodeEntry;
use crate::screens::{editor, game};
use crate::share::Mark;
use crate::text::{clean_line, counted};
use crate::today::BOARDS;

const EARLIER_DAYS: usize = 365;

fn offer(label: &str, about: &str, open: fn(&mut Context) -> Navigation) -> Offered {
    let choose = Box::new(move |context: &mut Context| Ok(open(context)));
    Offered { item: Item::new(label), about: about.into(), choose }
}

fn where_own_go(context: &Context) -> String {
    if context.home.host.is_a_page() {
        return "The page's menu opens files of your own.".into();
    }
    format!("Your own go in {}", clean_line(&context.home.scenarios().display().to_string()))
}

fn play(request: Option<Request>, context: &mut Context) -> Navigation {
    context.setup.request = request;
    Setup::open(context)
}

pub fn classic(context: &mut Context) -> Navigation {
    let step = NextStep::of(&context.home, &Attempts::load(&context.home));
    let mut offers = vec![
        offer(
            "New game",
            "Find and destroy a fleet before your days or your energy run out.",
            |it| play(None, it),
        ),
        offer("Daily galaxy", "Today's classic game, the same for everyone.", |context| {
            let asked = context.setup.seed.replace(context.home.daily_seed());
            let navigation = play(None, context);
            // The next screen has its own copy, and coming back from it must not keep the day's.
            context.setup.seed = asked;
            navigation
        }),
    ];
    if step == Some(NextStep::HarderClassic) {
        offers[0].item.note = "try normal".into();
    }
    for name in BUILT_IN_SCENARIOS.into_iter().filter(|&name| name != "classic") {
        let is_next = step == Some(NextStep::HarderClassic) && name == NextStep::LIVELY_SCENARIO;
        offers.extend(Request::built_in(Mode::Scenario, name).map(|request| {
            let offered = offer_file(request, context);
            Offered { item: offered.item.noted(if is_next { "or this" } else { "" }), ..offered }
        }));
    }
    offers.push(offer("Watch a game", "The first officer plays, and says why.", watch_the_officer));
    let own = playable_and_sites_in(context.home.storage(), &context.home.scenarios()).into_iter();
    offers.extend(own.filter(|it| it.mode != Mode::Campaign).map(|it| offer_file(it, context)));
    Navigation::open(Picker::new("Classic", "begin", offers, where_own_go(context)))
}

pub fn campaigns(context: &mut Context) -> Navigation {
    let mut requests = Vec::from_iter(Request::built_in(Mode::Campaign, BUILT_IN_CAMPAIGNS[0]));
    let own = playable_in(context.home.storage(), &context.home.scenarios());
    requests.extend(own.into_iter().filter(|request| request.mode == Mode::Campaign));
    let mut begun = Save::list(&context.home, MOST_LISTED);
    begun.retain(|save| requests.iter().any(|it| save.main.as_ref() == Some(&it.main)));
    let noted = |offered: Offered, note: &str| match offered.item.note.is_empty() {
        true => Offered { item: offered.item.noted(note), ..offered },
        false => offered,
    };
    let afresh = if begun.is_empty() { "" } else { "from the start" };
    let mut offers: Vec<Offered> =
        begun.iter().map(|save| noted(offer_save(save), "go on")).collect();
    offers.extend(requests.into_iter().map(|request| noted(offer_file(request, context), afresh)));
    let about = "Board a dark wreck, and see it through your helmet. 5 minutes each.";
    offers.insert(begun.len() + 1, offer("Derelicts", about, list_derelicts));
    Navigation::open(Picker::new("Campaign", "campaign", offers, where_own_go(context)))
}

pub fn more() -> Navigation {
    let offers = vec![
        offer(
            "Saved games",
            "Every game saves itself, and waits here until it is over.",
            list_saves,
        ),
        offer("Earlier puzzles", "The puzzles of days gone by, as practice.", list_earlier_days),
        offer("A friend's challenge", "Paste a code, and play the game that it came from.", |_| {
            Navigation::open(CodeEntry::new(""))
        }),
        offer("Hall of fame", "The best games of each kind, with their replays.", |context| {
            Navigation::open(HallScreen::new(context))
        }),
        offer("Editor", "Make your own sites, battles, galaxies and campaigns.", editor::offer),
        offer("Options", "Sound, animation, the mouse and colours.", |context| {
            Navigation::open(OptionsScreen::new(context))
        }),
        offer("Help", "Where to begin, and every order and key.", |_| help::about("begin")),
        offer("Quit", "Nothing is lost by leaving.", |_| Navigation::Leave),
    ];
    Navigation::open(Picker::new("More", "begin", offers, String::new()))
}

pub fn list_earlier_days(context: &mut Context) -> Navigation {
    let attempts = Attempts::load(&context.home);
    let days = std::iter::successors(context.home.today().previous_day(), |day| day.previous_day());
    let offer = |date: time::Date| {
        let solved = |marks: &[Mark]| marks.iter().filter(|&&mark| mark < Mark::Lost).count();
        let note = attempts.of_day(date).map(|end| format!("{} of {BOARDS}", solved(&end.marks)));
        Offered {
            item: Item::new(format!("{date} {}", date.weekday())).noted(note.unwrap_or_default()),
            about: "Five puzzles. They count as practice, and not for your streak.".into(),
            choose: Box::new(move |context| open_day(date, context)),
        }
    };
    let offers = days.take(EARLIER_DAYS).map(offer).collect();
    Navigation::open(Picker::new("Earlier puzzles", "today", offers, String::new()))
}

/// A game of a few minutes does not ask who plays.
pub fn open_skirmish(context: &mut Context) -> Navigation {
    context.setup.keep_names(&context.options);
    play(Request::built_in(Mode::Scenario, "skirmish"), context)
}

/// At the lesson that was reached, if there is one. Its lessons are the same on every difficulty.
pub fn open_academy(context: &mut Context) -> Navigation {
    let request = Request::built_in(Mode::Campaign, "academy");
    let main = request.as_ref().map(|request| request.main.clone());
    let begun = Save::list(&context.home, MOST_LISTED).into_iter().find(|save| save.main == main);
    if let Some(Ok(navigation)) = begun.map(|save| resume(&save.path, context)) {
        return navigation;
    }
    context.setup.keep_names(&context.options);
    context.setup.difficulty = Some(Difficulty::Normal);
    play(request, context)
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

fn offer_file(request: Request, context: &Context) -> Offered {
    let loaded =
        load_at_a_sound_level(context.home.storage(), &request, context.options.difficulty);
    let (item, about) = match loaded {
        Ok(content) if content.site.is_some() => (
            Item::new(clean_line(&request.main)).noted("on foot"),
            format!("{}. It opens where you left off.", counted(content.level_count, "level")),
        ),
        Ok(content) => (Item::new(content.name), content.summary),
        Err(problems) => (
            Item::new(clean_line(&request.main)).noted("broken").dim_if(true),
            Problem::summary(&problems),
        ),
    };
    let problem = item.is_dim.then(|| about.clone());
    let choose = move |context: &mut Context| match (&problem, request.mode) {
        (Some(problem), _) => Err(problem.clone()),
        (_, Mode::Site(_)) => open_site(request.clone(), context),
        (_, Mode::Scenario | Mode::Campaign) => Ok(Hangar::open(request.clone(), context)),
    };
    Offered { item, about, choose: Box::new(choose) }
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
