//! Playing: choosing the face, and the game that it opens on.

use std::io::{self, Read, Write};

use super::flags::{LookFlags, PlayFlags};
use super::{Failure, has_full_screen, is_terminal, mission};
use crate::content::{Problem, Request};
use crate::json;
use crate::model::Seed;
use crate::plain::Plain;
use crate::session::Session;
use crate::store::{Characters, GameSetup, Home, Options, Save, Storage, Switch, daily_seed};
use crate::tui::{self, Launch, Start, Theme};
use crate::words::WELCOME;

pub fn run(flags: PlayFlags) -> Result<(), Failure> {
    let is_attended = is_terminal() && !flags.json;
    let home = Home::find();
    let mut storage =
        Storage { home: is_attended.then(|| home.clone()), record: flags.record.clone() };
    let (options, notices) =
        if is_attended { options(&home, flags.looks) } else { Default::default() };
    let mut setup = setup(&flags)?;
    let resumed = match &flags.load {
        Some(path) => Some(Session::resume(path, &mut storage)?),
        None if flags.resume => Some(resume_latest(&home, &mut storage)?),
        None if is_attended
            && setup.is_site()
            && flags.level.is_none()
            && flags.record.is_none() =>
        {
            setup.reopen_collection(&options, &mut storage)?
        }
        None => storage.check().map(|()| None)?,
    };
    if flags.json {
        let session = resumed.map_or_else(|| setup.begin(&options, &mut storage), Ok)?;
        return Ok(json::play(session, io::stdin().lock(), io::stdout().lock())?);
    }
    // A broken file fails here, with a status, rather than after the questions.
    if is_attended && resumed.is_none() {
        setup.check(&options)?;
    }
    let theme = Theme::detect();
    if has_full_screen() && !flags.plain {
        let start = resumed.map_or(Start::New(setup), |session| Start::Resume(Box::new(session)));
        return Ok(tui::run(Launch { start, home, storage, options, theme, notices })?);
    }
    let is_ascii = flags.looks.characters() == Some(Characters::Ascii)
        || (is_attended && theme.overridden(options.dials).is_ascii);
    let mut plain =
        Plain::new(io::stdin().lock(), io::stdout().lock(), is_attended, is_ascii, options);
    notices.iter().try_for_each(|notice| plain.say(notice))?;
    if resumed.is_none() && is_attended && !setup.is_complete() {
        interview(&mut plain, &mut setup)?;
        if plain.has_input_ended {
            return Ok(());
        }
    }
    let mut session = resumed.map_or_else(|| setup.begin(&plain.options, &mut storage), Ok)?;
    while plain.play(&mut session, &mut storage)? && is_attended {
        session = match plain.offer_next_level(&session, &mut storage)? {
            Some(next) => next,
            None if plain.confirm("Play again?", false)? => {
                session.again(setup.take_seed(), &mut storage)
            }
            None => break,
        };
    }
    Ok(())
}

/// The stored options as the flags override them, and what is wrong with their file.
pub fn options(home: &Home, looks: LookFlags) -> (Options, Vec<String>) {
    let (mut options, problems) = Options::load(&home.options());
    for (is_off, switch) in
        [(looks.no_audio, Switch::Audio), (looks.no_animation, Switch::Animation)]
    {
        if is_off {
            options.suspend(switch);
        }
    }
    options.dials.colours = looks.colours.unwrap_or(options.dials.colours);
    options.dials.characters = looks.characters().unwrap_or(options.dials.characters);
    (options, problems.iter().map(Problem::to_string).collect())
}

fn setup(flags: &PlayFlags) -> Result<GameSetup, Failure> {
    let request = match (&flags.site, flags.scenario.as_deref(), flags.campaign.as_deref()) {
        (Some(path), ..) => Some(mission::site(path, flags.level)),
        (None, None, None) => None,
        (None, scenario, campaign) => Some(mission::request(scenario, campaign)?),
    };
    let run = &flags.run;
    let request = match run.run || run.class.is_some() || run.rank.is_some() {
        true => Some(mission::with_run(request.unwrap_or_else(Request::classic), run)),
        false => request,
    };
    let request = request.map(|mut request| {
        request.skipped = flags.chapter.map_or(0, |chapter| chapter.get() - 1);
        request
    });
    Ok(GameSetup {
        request,
        seed: flags.seed.as_deref().map(Seed::from).or_else(|| flags.daily.then(daily_seed)),
        difficulty: flags.difficulty,
        captain: flags.captain.clone().filter(|name| !name.is_empty()),
        ship: flags.ship.clone().filter(|name| !name.is_empty()),
        loaded: None,
    })
}

/// Passes over saves that cannot be read, and says so.
fn resume_latest(home: &Home, storage: &mut Storage) -> Result<Session, Failure> {
    const MOST_TRIED: usize = 20;
    let mut passed_over: Vec<Problem> = Vec::new();
    for path in Save::paths(home, MOST_TRIED) {
        match crate::store::open_record(&path) {
            Err(problem) => passed_over.push(problem),
            Ok(_) => {
                let mut session = Session::resume(&path, storage)?;
                session.mention(passed_over.iter().map(|problem| format!("Passed over {problem}")));
                return Ok(session);
            }
        }
    }
    Err(passed_over.into_iter().next().map(Failure::from).unwrap_or_else(|| {
        let folder = home.saves();
        Failure::Because(format!("there is no unfinished game to continue in {}", folder.display()))
    }))
}

fn interview(plain: &mut Plain<impl Read, impl Write>, setup: &mut GameSetup) -> io::Result<()> {
    plain.say(WELCOME)?;
    let known = plain.options.clone();
    let captain =
        setup.captain.take().map_or_else(|| plain.ask_name("Captain's", &known.captain), Ok)?;
    let ship = setup.ship.take().map_or_else(|| plain.ask_name("Ship's", &known.ship), Ok)?;
    let difficulty = setup.difficulty.map_or_else(|| plain.ask_difficulty(known.difficulty), Ok)?;
    if let Err(trouble) = plain.options.remember(&captain, &ship, difficulty) {
        plain.say(&trouble)?;
    }
    (setup.captain, setup.ship, setup.difficulty) = (Some(captain), Some(ship), Some(difficulty));
    Ok(())
}
