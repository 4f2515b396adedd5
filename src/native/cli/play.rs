//! Playing: choosing the face, and the game that it opens on.

use crate::today::{Day, Puzzles};
use std::io::{self, Read, Write};

use super::flags::{LookFlags, PlayFlags};
use super::{Failure, has_full_screen, is_terminal, mission};
use crate::content::{ACADEMY, Problem, Request};
use crate::json;
use crate::model::{Difficulty, Seed};
use crate::native::machine::find_home;
use crate::native::sound::DeviceSpeaker;
use crate::native::terminal::{detect_theme, window};
use crate::native::{Disk, full_screen};
use crate::plain::{Console, Plain};
use crate::profile::{Characters, GameSetup, Home, Invitation, Options, Save, Saving, Switch};
use crate::screens::Start;
use crate::session::Session;
use crate::words::WELCOME;

pub fn run(flags: PlayFlags) -> Result<(), Failure> {
    let is_attended = is_terminal() && !flags.json;
    let home = find_home();
    let mut saving =
        Saving { autosaves: is_attended, record: flags.record.clone(), ..Saving::unsaved(&home) };
    let (options, notices) =
        if is_attended { options(&home, flags.looks) } else { Default::default() };
    let mut setup = setup(&flags, &home)?;
    // A bad code fails here, with a status, whatever the face.
    let invitation = flags.challenge.as_deref().map(|text| Invitation::open(text, &home));
    let invitation = invitation.transpose().map_err(Failure::Because)?;
    let is_full_screen = has_full_screen() && !flags.plain && !flags.json;
    let resumed = match &flags.load {
        None if let Some(invitation) = invitation.filter(|_| !is_full_screen) => {
            saving.check()?;
            let mut session = invitation.accept(setup.header(&options, &home), &mut saving)?;
            session.mention(invitation.rival.is_err().then(|| invitation.words()));
            Some(session)
        }
        Some(path) => Some(Session::resume(path, &mut saving)?),
        None if flags.resume => Some(resume_latest(&home, &mut saving)?),
        None if is_attended
            && setup.is_site()
            && flags.level.is_none()
            && flags.record.is_none() =>
        {
            setup.reopen_collection(&options, &mut saving)?
        }
        None => saving.check().map(|()| None)?,
    };
    if flags.json {
        let session = resumed.map_or_else(|| setup.begin(&options, &mut saving), Ok)?;
        return Ok(json::play(session, &saving, io::stdin().lock(), io::stdout().lock())?);
    }
    // A broken file fails here, with a status, rather than after the questions.
    if is_attended && resumed.is_none() {
        setup.check(&options, &home)?;
    }
    if is_full_screen {
        let start = match (resumed, flags.challenge) {
            (Some(session), _) => Start::Resume(Box::new(session)),
            (None, Some(text)) => Start::Challenge(text, setup),
            (None, None) => Start::New(setup),
        };
        return Ok(full_screen::run(start, saving, options, notices)?);
    }
    let is_ascii = flags.looks.characters() == Some(Characters::Ascii)
        || (is_attended && detect_theme().overridden(options.dials).is_ascii);
    let speaker = Box::new(DeviceSpeaker::new());
    let console = Console { is_terminal: is_attended, is_ascii, speaker, window };
    let mut plain = Plain::new(io::stdin().lock(), io::stdout().lock(), console, options);
    notices.iter().try_for_each(|notice| plain.say(notice))?;
    if setup.asks_for_a_game() {
        setup.keep_names(&plain.options);
    }
    if resumed.is_none() && is_attended && !setup.is_complete() {
        interview(&mut plain, &mut setup)?;
        if plain.has_input_ended {
            return Ok(());
        }
    }
    let mut session = resumed.map_or_else(|| setup.begin(&plain.options, &mut saving), Ok)?;
    while plain.play(&mut session, &mut saving)? && is_attended {
        session = match plain.offer_next_level(&session, &mut saving)? {
            Some(next) => next,
            None if plain.confirm("Play again?", false)? => {
                session.again(setup.take_seed(&home), &mut saving)
            }
            None => break,
        };
    }
    Ok(())
}

/// The stored options as the flags override them, and what is wrong with their file.
pub fn options(home: &Home, looks: LookFlags) -> (Options, Vec<String>) {
    let (mut options, problems) = Options::load(home);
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

fn setup(flags: &PlayFlags, home: &Home) -> Result<GameSetup, Failure> {
    let request = match (&flags.site, flags.scenario.as_deref(), flags.campaign.as_deref()) {
        _ if let Some(day) = flags.today => {
            let day = day.unwrap_or(Day(home.today()));
            Some(Puzzles { day, board: flags.board.map(usize::from) }.request())
        }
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
    // The day's run is on normal, and the lessons are the same on every difficulty.
    let is_on_normal =
        request.as_ref().is_some_and(|it| it.main == ACADEMY) || (run.run && flags.daily);
    Ok(GameSetup {
        request,
        seed: flags
            .seed
            .as_deref()
            .map(Seed::from)
            .or_else(|| flags.daily.then(|| home.daily_seed())),
        difficulty: flags.difficulty.or(is_on_normal.then_some(Difficulty::Normal)),
        captain: flags.captain.clone().filter(|name| !name.is_empty()),
        ship: flags.ship.clone().filter(|name| !name.is_empty()),
        loaded: None,
    })
}

/// Passes over saves that cannot be read, and says so.
fn resume_latest(home: &Home, saving: &mut Saving) -> Result<Session, Failure> {
    const MOST_TRIED: usize = 20;
    let mut passed_over: Vec<Problem> = Vec::new();
    for path in Save::paths(home, MOST_TRIED) {
        match crate::profile::open_record(&Disk, &path) {
            Err(problem) => passed_over.push(problem),
            Ok(_) => {
                let mut session = Session::resume(&path, saving)?;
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
