//! Playing: choosing the face, and the game that it opens on.

use std::io::{self, Read, Write};

use super::flags::{LookFlags, PlayFlags};
use super::{Failure, has_full_screen, is_terminal, mission};
use crate::content::{Mode, Problem, Request};
use crate::json;
use crate::model::Seed;
use crate::plain::Plain;
use crate::session::{Session, Wishes, daily_seed};
use crate::store::{Home, Keeping, Options, Save, Switch};
use crate::tui::{self, Launch, Start, Theme};
use crate::words::WELCOME;

pub fn run(flags: PlayFlags) -> Result<(), Failure> {
    let is_attended = is_terminal() && !flags.json;
    let home = Home::find();
    let mut keeping =
        Keeping { home: is_attended.then(|| home.clone()), record: flags.record.clone() };
    let (options, notices) =
        if is_attended { options(&home, flags.looks) } else { Default::default() };
    let mut wishes = wishes(&flags)?;
    let resumed = match &flags.load {
        Some(path) => Some(Session::resume(path, &mut keeping)?),
        None if flags.resume => Some(resume_latest(&home, &mut keeping)?),
        None => keeping.check().map(|()| None)?,
    };
    if flags.json {
        let session = resumed.map_or_else(|| wishes.begin(&options, &mut keeping), Ok)?;
        return Ok(json::play(session, io::stdin().lock(), io::stdout().lock())?);
    }
    // A broken file fails here, with a status, rather than after the questions.
    if let (Some(request), true) = (&wishes.request, is_attended) {
        request.load(wishes.difficulty.unwrap_or(options.difficulty))?;
    }
    let theme = Theme::detect(flags.looks.ascii);
    if has_full_screen() && !flags.plain {
        let start = resumed.map_or(Start::New(wishes), |session| Start::Resume(Box::new(session)));
        return Ok(tui::run(Launch { start, home, keeping, options, theme, notices })?);
    }
    let is_ascii = flags.looks.ascii || (is_attended && theme.is_ascii);
    let mut plain =
        Plain::new(io::stdin().lock(), io::stdout().lock(), is_attended, is_ascii, options);
    notices.iter().try_for_each(|notice| plain.say(notice))?;
    if resumed.is_none() && is_attended && !wishes.is_complete() {
        interview(&mut plain, &mut wishes)?;
        if plain.has_input_ended {
            return Ok(());
        }
    }
    let mut session = resumed.map_or_else(|| wishes.begin(&plain.options, &mut keeping), Ok)?;
    while plain.play(&mut session)? && is_attended && plain.confirm("Play again?", false)? {
        session = session.again(wishes.take_seed(), &mut keeping);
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
    (options, problems.iter().map(Problem::to_string).collect())
}

fn wishes(flags: &PlayFlags) -> Result<Wishes, Failure> {
    let request = match (&flags.site, flags.scenario.as_deref(), flags.campaign.as_deref()) {
        (Some(path), ..) => Some(Request::file(Mode::Site(flags.level.unwrap_or(1)), path)),
        (None, None, None) => None,
        (None, scenario, campaign) => Some(mission::request(scenario, campaign)?),
    };
    Ok(Wishes {
        request,
        seed: flags.seed.as_deref().map(Seed::from).or_else(|| flags.daily.then(daily_seed)),
        difficulty: flags.difficulty,
        captain: flags.captain.clone().filter(|name| !name.is_empty()),
        ship: flags.ship.clone().filter(|name| !name.is_empty()),
    })
}

/// Passes over saves that cannot be read, and says so.
fn resume_latest(home: &Home, keeping: &mut Keeping) -> Result<Session, Failure> {
    const MOST_TRIED: usize = 20;
    let mut passed_over: Vec<Problem> = Vec::new();
    for Save { path, .. } in Save::list(home, MOST_TRIED) {
        match crate::record::open(&path) {
            Err(problem) => passed_over.push(problem),
            Ok(_) => {
                let mut session = Session::resume(&path, keeping)?;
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

fn interview(plain: &mut Plain<impl Read, impl Write>, wishes: &mut Wishes) -> io::Result<()> {
    plain.say(WELCOME)?;
    let known = plain.options.clone();
    let captain =
        wishes.captain.take().map_or_else(|| plain.ask_name("Captain's", &known.captain), Ok)?;
    let ship = wishes.ship.take().map_or_else(|| plain.ask_name("Ship's", &known.ship), Ok)?;
    let difficulty =
        wishes.difficulty.map_or_else(|| plain.ask_difficulty(known.difficulty), Ok)?;
    if let Err(trouble) = plain.options.remember(&captain, &ship, difficulty) {
        plain.say(&trouble)?;
    }
    (wishes.captain, wishes.ship, wishes.difficulty) =
        (Some(captain), Some(ship), Some(difficulty));
    Ok(())
}
