//! The boxes over the map: forms, lists to pick from, and questions.

use ratatui_core::layout::{Margin, Rect};

use super::Editor;
use super::sending::draw_sent;
use crate::content::scenario_names;
use crate::edit::{Document, Field, Genre, Takes};
use crate::screens::app::{Context, Navigation};
use crate::screens::input::{Entry, Input, Key};
use crate::screens::paint::{Item, Menu, Surface, centred, colours};
use crate::site::Tile;
use crate::text::{clean_line, counted};

const LONGEST_ANSWER: usize = 2400;

/// What is asked before work could be lost or spoilt.
#[derive(Clone, Copy)]
pub enum Question {
    Leave,
    Overwrite,
    /// The file loads, and would not if it were saved.
    Unplayable,
    /// It takes the keys that were still meant for the game, and would paint.
    AfterPlayTest,
}

impl Question {
    fn words(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Leave => (
                "There are unsaved changes",
                &[
                    "Save and leave",
                    "Leave, and keep them as a draft",
                    "Throw them away",
                    "Go on editing",
                ],
            ),
            Self::Unplayable => (
                "The file would no longer load",
                &["Go on editing", "Save mine under another name"],
            ),
            Self::AfterPlayTest => ("The play-test is over", &["Go on editing", "Play it again"]),
            Self::Overwrite => (
                "The file has been changed outside the editor",
                &[
                    "Save mine under another name",
                    "Load theirs",
                    "Write over theirs",
                    "Go on editing",
                ],
            ),
        }
    }
}

/// A line being typed, which narrows the choices if there are any.
pub struct Answer {
    entry: Entry,
    /// Whether the entry still holds the old value, which typing replaces and the arrows take up.
    is_untouched: bool,
    choices: Option<Vec<String>>,
    menu: Menu,
}

impl Answer {
    fn new(text: &str, choices: Option<Vec<String>>) -> Self {
        let mut entry = Entry::new(LONGEST_ANSWER);
        entry.set(if choices.is_some() { "" } else { text });
        let current = choices.iter().flatten().position(|choice| choice == text);
        Self { entry, is_untouched: true, choices, menu: Menu::at(current.unwrap_or(0)) }
    }

    /// The shortest come first, so that a whole name picks itself.
    fn matches(&self) -> Vec<&String> {
        let typed = self.entry.text().to_lowercase().replace(' ', "_");
        let mut found: Vec<&String> =
            self.choices.iter().flatten().filter(|it| it.to_lowercase().contains(&typed)).collect();
        found.sort_by_key(|it| if typed.is_empty() { 0 } else { it.len() });
        found
    }

    fn handle(&mut self, input: &Input) -> Option<String> {
        let is_list = self.choices.is_some();
        if matches!(input, Input::Key(_) | Input::Paste(_))
            && std::mem::take(&mut self.is_untouched)
            && matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_))
        {
            self.entry.take();
        }
        match input {
            Input::Key(Key::Enter) if !is_list => return Some(self.entry.text().into()),
            Input::Paste(text) => self.entry.paste(text),
            Input::Key(key) if !is_list || matches!(key, Key::Char(_) | Key::Backspace) => {
                self.entry.edit(*key);
                self.menu.selected = 0;
            }
            _ => {
                return self
                    .menu
                    .handle(input, self.matches().len())
                    .map(|it| self.matches()[it].clone());
            }
        }
        None
    }

    fn draw(&mut self, surface: &mut Surface, over: Rect, title: &str, help: &str) {
        let panel = centred(over, 80, if self.choices.is_some() { 16 } else { 10 });
        let inside = surface.panel(panel, title.trim(), colours::GOLD).inner(Margin::new(1, 0));
        let below = Rect { y: inside.y + 2, height: inside.height - 2, ..inside };
        surface.text(Rect { y: inside.y + 1, ..inside }, help, colours::VIOLET);
        let item = |choice: &String| match choice.contains('.') {
            true => Item::new(clean_line(choice)),
            false => Item::new(clean_line(&choice.replace('_', " "))),
        };
        let items: Vec<Item> = self.matches().into_iter().map(item).collect();
        self.menu.draw(surface, below, &items);
        if self.entry.text().len() >= inside.width.into() {
            surface.prose(below, self.entry.text(), colours::DIM);
        }
        surface.footnote(
            panel,
            if self.choices.is_none() {
                "Type to replace it, or arrows to change it · Enter · Esc"
            } else {
                "Type to narrow · Enter · Esc"
            },
        );
        let is_selected = self.is_untouched && !self.entry.is_empty();
        let backing = if is_selected { colours::SELECTED } else { colours::BAR };
        surface.fill(Rect { height: 1, ..inside }, backing);
        self.entry.draw(surface, inside, colours::WHITE.into());
    }
}

/// The box that takes the input.
pub enum Dialog {
    Brushes(Answer),
    /// The settings of a tile's things, or of the file.
    Form {
        tile: Option<Tile>,
        menu: Menu,
        answer: Option<Answer>,
    },
    Question(Question, Menu),
    /// With the message that has been copied.
    Sent(String),
}

impl Dialog {
    pub fn brushes(document: &Document) -> Self {
        Self::Brushes(Answer::new(
            "",
            Some(document.palette.iter().map(|it| it.id.clone()).collect()),
        ))
    }

    pub fn form(tile: Option<Tile>) -> Self {
        Self::Form { tile, menu: Menu::default(), answer: None }
    }
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        self.dialog = Some(Dialog::Question(question, Menu::default()));
    }

    fn fields(&self, tile: Option<Tile>, chapters: &[String]) -> Vec<Field> {
        let details = tile.map(|tile| self.document.details(tile));
        details.unwrap_or_else(|| self.document.settings(chapters))
    }

    fn chapters(&self) -> Vec<String> {
        let request = &self.document.request;
        let files = self.manuscript.home.storage().files_in(&request.folder, "toml");
        let names = files.iter().filter_map(|path| path.file_name()?.to_str());
        names
            .filter(|&name| name != request.main)
            .chain(scenario_names())
            .map(String::from)
            .collect()
    }

    pub(super) fn answer(&mut self, input: &Input, context: &mut Context) -> Navigation {
        let is_escape = *input == Input::Key(Key::Escape);
        match self.dialog.take() {
            Some(Dialog::Form { tile, menu, answer }) => {
                return self.answer_form(tile, menu, answer, input, context);
            }
            _ if is_escape => {}
            Some(Dialog::Brushes(mut answer)) => match answer.handle(input) {
                Some(id) => self.take_brush(
                    self.document.palette.iter().position(|it| it.id == id).unwrap_or(0),
                ),
                None => self.dialog = Some(Dialog::Brushes(answer)),
            },
            Some(Dialog::Question(question, mut menu)) => {
                match (question, menu.handle(input, question.words().1.len())) {
                    (_, None) => self.dialog = Some(Dialog::Question(question, menu)),
                    (Question::Leave, Some(0)) if self.save(false) => return Navigation::Close,
                    (Question::Leave, Some(1)) if self.keep_draft() => return Navigation::Close,
                    (Question::Leave, Some(2)) => {
                        self.throw_away();
                        return Navigation::Close;
                    }
                    (Question::Overwrite, Some(0)) | (Question::Unplayable, Some(1)) => {
                        self.save_copy()
                    }
                    (Question::Overwrite, Some(1)) => self.reload(&context.home),
                    (Question::Overwrite, Some(2)) => _ = self.save(true),
                    (Question::AfterPlayTest, Some(1)) => return self.play_test(context),
                    (_, Some(_)) => {}
                }
            }
            Some(sent @ Dialog::Sent(_)) if !matches!(input, Input::Key(_) | Input::Click(_)) => {
                self.dialog = Some(sent)
            }
            Some(Dialog::Sent(_)) | None => {}
        }
        Navigation::Stay
    }

    /// Whether the answer was taken.
    fn fill_in(&mut self, field: &Field, typed: &str) -> bool {
        let filled = self.document.fill_in(field, typed);
        let is_taken = filled.is_ok();
        self.complain(filled.and_then(|lost| match lost {
            0 => Ok(()),
            _ => Err(format!("{} fell off the map. u undoes that.", counted(lost, "thing"))),
        }));
        is_taken
    }

    fn answer_form(
        &mut self,
        tile: Option<Tile>,
        mut menu: Menu,
        mut answer: Option<Answer>,
        input: &Input,
        context: &mut Context,
    ) -> Navigation {
        let is_campaign = self.genre() == Genre::Campaign;
        let fields = self.fields(tile, &if is_campaign { self.chapters() } else { Vec::new() });
        let Some(field) = fields.get(menu.selected).or(fields.last()) else {
            return Navigation::Stay;
        };
        let mut passed = None;
        self.document.end_stroke();
        match (&mut answer, input.as_command()) {
            (Some(_), Input::Key(Key::Escape)) => answer = None,
            (Some(open), _) => {
                if let Some(typed) = open.handle(input) {
                    let is_taken = self.fill_in(field, &typed);
                    answer.take_if(|_| is_taken);
                }
            }
            (None, Input::Key(Key::Escape | Key::Char('q'))) if !is_campaign => {
                return Navigation::Stay;
            }
            (
                None,
                Input::Key(
                    key @ (Key::Escape
                    | Key::Backspace
                    | Key::Char('q' | 's' | 't' | 'u' | 'y' | 'h' | '?')),
                ),
            ) => passed = Some(key),
            (None, Input::Key(Key::Delete | Key::Char('x'))) => _ = self.fill_in(field, ""),
            (None, Input::Key(Key::Char(sign @ ('-' | '+' | '=')))) => {
                let by = if sign == '-' { -1 } else { 1 };
                if self.document.reorder(field, by) && tile.is_none() {
                    menu.selected = menu.selected.saturating_add_signed(by);
                }
            }
            (None, _) => {
                answer = menu.handle(input, fields.len()).map(|index| {
                    let choices = match &fields[index].takes {
                        Takes::OneOf(choices) => Some(choices.clone()),
                        Takes::YesOrNo => Some(vec!["true".into(), "false".into()]),
                        Takes::Text | Takes::Numbers | Takes::Ids => None,
                    };
                    Answer::new(&clean_line(&fields[index].value), choices)
                });
            }
        }
        self.dialog = Some(Dialog::Form { tile, menu, answer });
        passed.map_or(Navigation::Stay, |key| self.press_key(key, context))
    }

    pub(super) fn draw_dialog(&mut self, surface: &mut Surface, over: Rect) {
        let mut dialog = self.dialog.take();
        match &mut dialog {
            None => {}
            Some(Dialog::Sent(message)) => draw_sent(surface, over, message),
            Some(Dialog::Brushes(answer)) => answer.draw(surface, over, "Paint with", ""),
            Some(Dialog::Question(question, menu)) => {
                let (title, answers) = question.words();
                let inside = surface.panel(
                    centred(over, 52, answers.len() as u16 + 4),
                    title,
                    colours::GOLD,
                );
                let items: Vec<Item> = answers.iter().copied().map(Item::new).collect();
                menu.draw(surface, inside.inner(Margin::new(1, 1)), &items);
            }
            Some(Dialog::Form { tile, menu, answer }) => {
                let fields = self.fields(*tile, &[]);
                let panel = centred(over, 80, fields.len() as u16 + 4);
                let title = if tile.is_some() { "What is here" } else { "Settings" };
                let inside = surface.panel(panel, title, colours::CYAN).inner(Margin::new(1, 0));
                surface.footnote(panel, "Enter changes · x clears · - + reorder · Esc");
                let item = |it: &Field| {
                    Item::new(clean_line(&format!("{:<16}{}", it.label, it.value)))
                        .dim_if(it.value.is_empty())
                };
                let items: Vec<Item> = fields.iter().map(item).collect();
                menu.draw(surface, Rect { height: inside.height - 2, ..inside }, &items);
                let field = fields.get(menu.selected);
                let help = field
                    .map_or("Nothing here has settings. Those of the file are under e.", |it| {
                        it.help
                    });
                surface.text(Rect { y: inside.bottom() - 1, ..inside }, help, colours::VIOLET);
                if let Some((answer, field)) = answer.as_mut().zip(field) {
                    answer.draw(surface, over, &field.label, field.help);
                }
            }
        }
        self.dialog = dialog;
    }
}
