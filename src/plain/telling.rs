//! What the plain face prints: the opening, each answer with its maps, and the debrief.

use crate::share::game_name;
use crate::today::Puzzles;
use std::io::{self, Read, Write};

use super::{Plain, maps, rounds};
use crate::model::{BattleEvent, Coord, Energy, Event, Hull, Outcome};
use crate::profile::{Ending, Switch};
use crate::record::Header;
use crate::rules::{ClassicView, Play, Stage, View};
use crate::session::{Answer, Review, Session};
use crate::words::{Debrief, galaxy, report, site};

impl<R: Read, W: Write> Plain<R, W> {
    pub fn open(&mut self, session: &mut Session) -> io::Result<()> {
        if self.is_terminal && self.options.is_on(Switch::Audio) {
            self.speaker.test_device();
        }
        let Header { captain, ship, seed, .. } = &session.voyage.header;
        let difficulty = session.view().content.difficulty;
        let content = session.view().content;
        self.say(&match Puzzles::named(&content.main) {
            Some(_) => format!("Galactic Conquest. {}.", game_name(content, seed)),
            None => format!(
                "Galactic Conquest. Captain {captain} of the {ship}. Seed {seed}, {difficulty}."
            ),
        })?;
        self.say(&report::status(session.view()))?;
        if let Some(level) = site::level_of(session.view().content) {
            self.say(&format!("{level}."))?;
        }
        for message in session.opening() {
            self.say(&message.text)?;
        }
        self.show_surroundings(session.view())?;
        self.say("Enter h for help.")
    }

    fn show_surroundings(&mut self, view: View) -> io::Result<()> {
        match (view.stage(), view.walk(), view.classic()) {
            (Stage::Site, Some(walk), _) => {
                maps::site(&mut self.out, walk, self.options.is_on(Switch::Grids))
            }
            (Stage::Battle | Stage::Chart | Stage::Choice, ..) => self.show_rounds(view, true),
            (Stage::Space, _, Some(view)) => {
                self.say(&galaxy::whereabouts(view))?;
                maps::quadrant(&mut self.out, view, view.here(), self.options.is_on(Switch::Grids))
            }
            _ => Ok(()),
        }
    }

    /// `is_new` where the battle has not been shown before, so that its things need explaining.
    fn show_rounds(&mut self, view: View, is_new: bool) -> io::Result<()> {
        let has_grid = self.options.is_on(Switch::Grids);
        let mut lines = match (view.stage(), view.battle(), view.run()) {
            (Stage::Battle, Some(battle), _) if !has_grid => rounds::things(battle, is_new),
            (Stage::Battle, Some(battle), _) => {
                [rounds::board(battle), rounds::things(battle, is_new)].concat()
            }
            (Stage::Chart, _, Some(run)) => {
                [rounds::chart(run, has_grid), vec![report::status(view)]].concat()
            }
            (Stage::Choice, ..) => vec![report::status(view)],
            _ => Vec::new(),
        };
        if is_new && view.stage() == Stage::Battle {
            lines.extend(report::cargo(view).into_iter().map(|message| message.text));
            lines.push("Orders: t X Y, use WEAPON X Y, undo, end. With ? before it, an order is only forecast.".into());
            lines.extend(
                view.is_puzzle().then(|| "hint gives one order, and answer gives up.".into()),
            );
        }
        lines.extend(crate::words::rounds::situation(view).into_iter().map(|message| message.text));
        lines.iter().try_for_each(|line| self.say(line))
    }

    pub(super) fn tell(&mut self, view: View, answer: &Answer) -> io::Result<()> {
        let is_help = answer.events.is_empty() && answer.messages.len() > 10;
        let page = is_help.then(|| self.screen()).flatten().map(|(_, rows)| usize::from(rows) - 1);
        for (said, message) in answer.messages.iter().enumerate() {
            let is_page_full = said > 0 && page.is_some_and(|page| said % page == 0);
            if is_page_full && !self.confirm("More?", true)? {
                break;
            }
            self.say(&message.text)?;
        }
        match view.classic() {
            Some(classic) => self.show_changes(classic, answer),
            None => self.show_news(view, answer),
        }
    }

    /// In a battle, a run or a site, any news shows the whole picture again.
    fn show_news(&mut self, view: View, answer: &Answer) -> io::Result<()> {
        let has = |is_it: fn(&Event) -> bool| answer.events.iter().any(is_it);
        let is_new = |event: &Event| {
            matches!(
                event,
                Event::Mission
                    | Event::ChapterBegan { .. }
                    | Event::Battle(BattleEvent::BattleBegan)
            )
        };
        match view.stage() {
            _ if !has(|event| !matches!(event, Event::DamageReport | Event::Cargo)) => Ok(()),
            Stage::Site if has(|event| *event == Event::Mission) => Ok(()),
            Stage::Site => self.show_surroundings(view),
            _ => self.show_rounds(view, has(is_new)),
        }
    }

    fn show_changes(&mut self, view: ClassicView, answer: &Answer) -> io::Result<()> {
        let mut has_moved = false;
        let mut has_changed = false;
        for event in &answer.events {
            match *event {
                Event::ShortScan => maps::quadrant(
                    &mut self.out,
                    view,
                    view.here(),
                    self.options.is_on(Switch::Grids),
                )?,
                Event::LongScan { around, .. } => {
                    maps::chart(&mut self.out, view, around, self.options.is_on(Switch::Grids))?
                }
                Event::Probed { around, .. } => {
                    has_changed = true;
                    maps::chart(&mut self.out, view, around, self.options.is_on(Switch::Grids))?;
                }
                Event::DamageReport | Event::Mission | Event::Shop | Event::Cargo => {}
                Event::Lesson { .. } | Event::ToolsListed | Event::ToolUsed => {}
                Event::Jumped { .. } | Event::Thrusted { .. } | Event::ChapterBegan { .. } => {
                    (has_moved, has_changed) = (true, true);
                }
                _ => has_changed = true,
            }
        }
        if has_moved || (has_changed && view.stage() == Stage::Site) {
            self.show_surroundings(*view)?;
        }
        if has_changed && view.stage() == Stage::Space {
            for foe in view.here().foes() {
                self.say(&galaxy::foe_reading(view, foe))?;
            }
            self.say(&report::status(*view))?;
        }
        Ok(())
    }
}

/// The account of the game, both results if it was a challenge, and what to send to a friend.
pub fn debrief(ending: &Ending) -> Vec<String> {
    let mut lines = account(ending);
    if let Some(rival) = &ending.rival {
        lines.push(format!("You {}.", ending.card.showing.with_hints()));
        lines.push(format!("{} {}.", rival.captain(), rival.showing().with_hints()));
        lines.push(ending.card.verdict_on(rival));
    }
    lines
}

fn account(ending: &Ending) -> Vec<String> {
    let voyage = &ending.voyage;
    let view = voyage.view();
    let classic = match view.play() {
        Play::Classic(classic) => classic,
        Play::Battle(_) if Puzzles::named(&view.content.main).is_some() => return Vec::new(),
        Play::Battle(_) | Play::Run(_) => {
            return rounds::debrief(view, &voyage.header.seed, ending.attempt());
        }
        Play::Site(_) => return Vec::new(),
    };
    let review = Review::of(voyage);
    let decided = review.end.view().classic().unwrap_or(classic);
    let Debrief { rank, score, accuracy, lines: scored } = Debrief::of(decided);
    let share = crate::words::share(view, &voyage.header.seed);
    let mut lines = vec![format!("{}. Rank: {rank}.", Debrief::headline(view))];
    lines.extend(scored.iter().map(|(deed, points)| format!("  {deed:<26}{points:>6}")));
    lines.push(format!("  {:<26}{score:>6}", "Score"));
    lines.push(format!("Accuracy: {accuracy}."));
    let route: Vec<String> = review.route().iter().map(Coord::to_string).collect();
    lines.push(format!("Route: {}.", route.join(" > ")));
    let energy = review.trail.iter().map(|waypoint| waypoint.energy).min().unwrap_or(Energy(0));
    let hull = review.trail.iter().map(|waypoint| waypoint.hull).min().unwrap_or(Hull(0));
    lines.push(format!("Lowest energy {energy}, lowest hull {hull}."));
    let par = ending.card.par.as_ref().map_or("no result", |par| &par.words);
    lines.push(format!("Par, the first officer in this galaxy: {par}."));
    lines.push(format!("Play this galaxy: {share}"));
    if view.outcome().is_some_and(Outcome::is_loss) {
        lines.push(format!("See it won: {}", share.replacen(" --", " solve --", 1)));
    }
    lines
}
