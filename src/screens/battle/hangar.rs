//! Before a Long Run: the ship's class and the rank, today's run, and the service record.

use std::sync::Arc;

use ratatui_core::layout::{Margin, Rect};

use super::service::ServiceRecord;
use crate::content::run::{Class, Commission, RunRules};
use crate::content::{Content, Problem, Request};
use crate::model::Difficulty;
use crate::profile::{Attempts, Career, NextStep};
use crate::rules::Game;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::buttons::Button;
use crate::screens::input::{Input, Key};
use crate::screens::menus::{Setup, backdrop, title};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, art, centred};
use crate::text::counted;
use crate::words::battle::weapon_text;
use crate::words::{Message, Tone};

const LIST_WIDTH: u16 = 21;

/// What can be chosen here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Class(usize),
    Daily,
    Record,
    Academy,
    Skirmish,
}

pub struct Hangar {
    request: Request,
    content: Arc<Content>,
    /// Today's run, not yet begun; `None` for an author's run, which has no career either.
    daily: Option<Game>,
    career: Career,
    /// To battles, which a run or a day's puzzles would have taught.
    is_new: bool,
    rows: Vec<Row>,
    menu: Menu,
    rank: usize,
    highest_rank: usize,
    rank_row: Rect,
}

impl Hangar {
    /// Goes straight on to the names if the request is no run, or already names its class.
    pub fn open(request: Request, context: &mut Context) -> Navigation {
        let content = match request.load(context.options.difficulty, context.home.storage()) {
            Ok(content) => content,
            Err(problems) => {
                context.notices.push(Problem::summary(&problems));
                return Navigation::Stay;
            }
        };
        let is_daily = context.setup.seed.as_ref().is_some_and(|seed| seed.is_daily());
        let Some(rules) = content.run().filter(|_| request.commission.class.is_none() && !is_daily)
        else {
            context.setup.request = Some(request);
            return Setup::open(context);
        };
        let has_career = content.is_long_run();
        let career = if has_career { Career::load(&context.home) } else { Career::default() };
        let open_rank = if has_career { career.open_rank() } else { usize::MAX };
        let highest_rank = open_rank.max(request.commission.rank).min(rules.ranks.len());
        let mut rows: Vec<Row> = (0..rules.classes.len()).map(Row::Class).collect();
        rows.extend(
            [Row::Daily, Row::Academy, Row::Skirmish, Row::Record]
                .into_iter()
                .filter(|_| has_career),
        );
        let last = career.runs().rfind(|run| !run.is_daily);
        let attempts = Attempts::load(&context.home);
        let is_new = career.runs().next().is_none() && !attempts.has_solved_a_day();
        let is_unschooled = NextStep::of(&context.home, &attempts) == Some(NextStep::Academy);
        let lessons = rows.iter().position(|&row| row == Row::Academy && is_unschooled);
        let menu =
            Menu::at(last.and_then(|run| rules.class_named(&run.class)).or(lessons).unwrap_or(0));
        let rank = last.map_or(0, |run| run.rank + usize::from(run.is_won()));
        let rank = if request.commission.rank > 0 {
            request.commission.rank
        } else {
            rank.min(highest_rank)
        };
        let todays = Content {
            commission: Commission { is_daily: true, ..Commission::default() },
            ..content.clone()
        };
        let daily =
            has_career.then(|| Game::new(Arc::new(todays), context.home.daily_seed().number()));
        Navigation::open(Self {
            request,
            content: Arc::new(content),
            daily,
            career,
            is_new,
            rows,
            menu,
            rank,
            highest_rank,
            rank_row: Rect::ZERO,
        })
    }

    fn is_open(&self, class: &Class) -> bool {
        class.earned_by.is_none()
            || self.daily.is_none()
            || self.career.gathered(|run| &run.classes).contains(class.id.as_str())
    }

    fn item(&self, rules: &RunRules, row: Row) -> Item {
        match row {
            Row::Class(class) if self.is_open(&rules.classes[class]) => {
                Item::new(&rules.classes[class].name)
            }
            Row::Class(class) => Item::new(&rules.classes[class].name).noted("locked").dim_if(true),
            Row::Daily => Item::new("Daily run"),
            Row::Record => Item::new("Service record"),
            Row::Skirmish => Item::new("Skirmish"),
            Row::Academy => Item::new("Academy").noted(if self.is_new { "first?" } else { "" }),
        }
    }

    fn about_class(&self, class: &Class) -> Vec<Message> {
        let outfit = &class.outfit;
        let mut lines = vec![
            Tone::Voice.says(&class.text),
            Tone::Plain.says(format!(
                "Hull {}, shields {}, energy {}.",
                outfit.hull, outfit.shields, outfit.energy
            )),
        ];
        if let Some(tables) = &self.content.chapters[0].arsenal {
            let weapons = outfit.weapons.iter().map(|&weapon| &tables[weapon]);
            lines.extend(
                weapons.map(|it| {
                    Tone::Plain.says(format!("{}: {}", it.name, weapon_text(tables, it)))
                }),
            );
        }
        lines
    }

    /// The sprite to show, and the words.
    fn about(&self, rules: &RunRules, row: Row, context: &Context) -> (String, Vec<Message>) {
        let portrait = |class: &Class| class.sprite.clone();
        match (row, self.daily.as_ref().and_then(|game| game.view().run())) {
            (Row::Class(class), _) => {
                let class = &rules.classes[class];
                let deed = class.earned_by.iter().filter(|_| !self.is_open(class));
                let deed = deed.map(|feat| Tone::Advice.says(format!("To earn it: {}", feat.text)));
                (portrait(class), deed.chain(self.about_class(class)).collect())
            }
            (Row::Daily, Some(today)) => {
                let seed = context.home.daily_seed().to_string();
                let standing = match self.career.first_attempt(&seed) {
                    None => "Your first attempt is marked as such.".into(),
                    Some(first) => match first.outcome {
                        None => "Your first attempt is begun, and among the saved games.".into(),
                        Some(outcome) => {
                            format!("Your first attempt: {outcome}, score {}.", first.score)
                        }
                    },
                };
                let mut lines = vec![Tone::Echo.says(format!(
                    "{}: the {}, on normal.",
                    seed.trim_start_matches("daily-"),
                    today.class().name.to_lowercase()
                ))];
                lines.extend(
                    today
                        .twist()
                        .map(|twist| Tone::Bad.says(format!("{}: {}", twist.name, twist.text))),
                );
                lines
                    .push(Tone::Plain.says(format!("The same run for everyone today. {standing}")));
                (portrait(today.class()), lines)
            }
            (Row::Academy, _) => {
                let words = "New to battles in rounds? The academy teaches them in short lessons, and the first five take five minutes.";
                ("station".into(), vec![Tone::Advice.says(words)])
            }
            (Row::Skirmish, _) => {
                let words = "One battle, freshly dealt, with nothing at stake. 3 minutes.";
                ("fighter".into(), vec![Tone::Plain.says(words)])
            }
            (Row::Daily | Row::Record, _) => {
                let wins = self.career.runs().filter(|run| run.is_won()).count();
                let medals = self.career.gathered(|run| &run.medals).len();
                let words = format!(
                    "{}, {wins} won. {medals} of {}, and a codex of all that you have met.",
                    counted(self.career.runs().count(), "run"),
                    counted(rules.medals.len(), "medal")
                );
                ("gate".into(), vec![Tone::Plain.says(words)])
            }
        }
    }

    fn draw_rank(&mut self, surface: &mut Surface, area: Rect, rules: &RunRules) {
        self.rank_row = area;
        let arrow =
            |is_open: bool| if is_open { bold(colours::GOLD) } else { colours::FAINT.into() };
        let room = surface.text(area, "◄ ", arrow(self.rank > 0));
        let room = surface.text(room, &format!("Rank {}", self.rank), bold(colours::WHITE));
        let room = surface.text(room, " ►  ", arrow(self.rank < self.highest_rank));
        let words = match self.rank.checked_sub(1).map(|rank| &rules.ranks[rank]) {
            Some(hardship) if self.rank > 1 => {
                format!("Also {}: {}", hardship.name.to_lowercase(), hardship.text)
            }
            Some(hardship) => format!("{}: {}", hardship.name, hardship.text),
            None if self.highest_rank == 0 => {
                "A win opens the next rank, which adds a hardship.".into()
            }
            None => "No hardships.".into(),
        };
        surface.prose(Rect { height: area.height, ..room }, &words, colours::DIM);
    }

    fn choose(&mut self, row: Row, context: &mut Context) -> Navigation {
        let Some(rules) = self.content.run() else { return Navigation::Stay };
        let commission = match row {
            Row::Class(class) if !self.is_open(&rules.classes[class]) => return Navigation::Stay,
            Row::Class(class) => Commission {
                class: Some(rules.classes[class].id.clone()),
                rank: self.rank,
                is_daily: false,
            },
            Row::Record => {
                return Navigation::open(ServiceRecord::new(
                    self.content.clone(),
                    self.career.clone(),
                ));
            }
            Row::Academy => return title::open_academy(context),
            Row::Skirmish => return title::open_skirmish(context),
            Row::Daily => Commission::default(),
        };
        let asked = context.setup.clone();
        if row == Row::Daily {
            context.setup.seed = Some(context.home.daily_seed());
            context.setup.difficulty = Some(Difficulty::Normal);
            context.setup.keep_names(&context.options);
        }
        context.setup.request = Some(Request { commission, ..self.request.clone() });
        let navigation = Setup::open(context);
        // The next screen has its own copy, and coming back from it must not keep the day's seed.
        if !matches!(navigation, Navigation::Begin(_)) {
            context.setup = asked;
        }
        navigation
    }
}

impl Screen for Hangar {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let content = self.content.clone();
        let Some(rules) = content.run() else { return };
        backdrop::stars(surface, colours::BLUE);
        let panel = centred(surface.area(), 100, if surface.is_narrow() { 40 } else { 34 });
        let inside = surface.panel(panel, &content.name, colours::BORDER).inner(Margin::new(1, 0));
        surface.name_keys(panel, "arrows and Enter · Esc goes back");
        let rest = match &self.career.notice {
            Some(notice) => surface.prose(inside, notice, colours::RED),
            None => surface.prose(inside, &content.summary, colours::TEXT),
        };
        let rank_rows = if surface.is_narrow() { 3 } else { 1 };
        let rest =
            Rect { y: rest.y + 1, height: rest.height.saturating_sub(2 + rank_rows), ..rest };
        let items: Vec<Item> = self.rows.iter().map(|&row| self.item(rules, row)).collect();
        let row = self.rows[self.menu.selected];
        let (sprite, lines) = self.about(rules, row, context);
        let right = Rect { x: rest.x + LIST_WIDTH + 2, width: rest.width - LIST_WIDTH - 2, ..rest };
        // Where it is narrow, the words go under the list as well as the picture.
        let (column, word_rows) = if surface.is_narrow() { (rest, 12) } else { (right, 9) };
        let picture_rows = rest.height.saturating_sub(word_rows);
        let list_rows = if surface.is_narrow() { items.len().min(99) as u16 } else { 0 };
        let picture = Rect { height: picture_rows.max(list_rows).min(rest.height), ..right };
        let height = if surface.is_narrow() { picture.height } else { rest.height };
        self.menu.draw_roomy(surface, Rect { width: LIST_WIDTH, height, ..rest }, &items);
        draw_portrait(surface, picture, &art::portrait(&content.chapters[0], &sprite, picture));
        let words = Rect {
            y: picture.bottom() + 1,
            height: rest.height.saturating_sub(picture.height + 1),
            ..column
        };
        lines
            .iter()
            .fold(words, |room, line| surface.prose(room, &line.text, colours::of_tone(line.tone)));
        self.rank_row = Rect::ZERO;
        if matches!(row, Row::Class(_)) {
            self.draw_rank(
                surface,
                Rect { y: inside.bottom() - rank_rows, height: rank_rows, ..inside },
                rules,
            );
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("run")
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let mut buttons = Button::for_a_list();
        if self.highest_rank > 0 {
            buttons.extend([
                Button::key("Rank -", Key::Left).dim_if(self.rank == 0),
                Button::key("Rank +", Key::Right).dim_if(self.rank == self.highest_rank),
            ]);
        }
        buttons
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q')) => return Navigation::Close,
            Input::Key(Key::Left | Key::Char('-')) => self.rank = self.rank.saturating_sub(1),
            Input::Key(Key::Right | Key::Char('+')) => {
                self.rank = (self.rank + 1).min(self.highest_rank)
            }
            Input::Click(at) | Input::Tap(at) if self.rank_row.contains(at) => {
                let key = if at.x < self.rank_row.x + 4 { Key::Left } else { Key::Right };
                return self.handle(Input::Key(key), context);
            }
            _ => {
                let chosen = self.menu.handle(&input, self.rows.len());
                return chosen
                    .map_or(Navigation::Stay, |index| self.choose(self.rows[index], context));
            }
        }
        Navigation::Stay
    }
}
