//! The service record: medals, the codex of what has been met, and past runs.

use crate::share::Attempt;
use std::sync::Arc;

use ratatui_core::layout::{Margin, Rect};

use crate::content::Content;
use crate::content::battle::{Arsenal, Role};
use crate::content::run::RunRules;
use crate::profile::Career;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::buttons::Button;
use crate::screens::input::{Input, Key};
use crate::screens::menus::backdrop;
use crate::screens::paint::{Item, Menu, Surface, art, centred, colours};
use crate::text::{capitalised, clean_line};
use crate::words::battle::weapon_text;

const MOST_RUNS_LISTED: usize = 200;

/// One row of a page.
struct Entry {
    item: Item,
    about: String,
    sprite: Option<String>,
}

struct Page {
    title: String,
    entries: Vec<Entry>,
}

pub struct ServiceRecord {
    content: Arc<Content>,
    pages: Vec<Page>,
    tabs: Menu,
    list: Menu,
}

impl Entry {
    /// What has not been met keeps even its name to itself.
    fn of_codex(is_met: bool, name: &str, about: String, sprite: Option<&str>) -> Self {
        match is_met {
            true => Self { item: Item::new(name), about, sprite: sprite.map(str::to_owned) },
            false => Self {
                item: Item::new("???").dim_if(true),
                about: "Not yet met.".into(),
                sprite: None,
            },
        }
    }
}

impl Page {
    fn counted(name: &str, entries: Vec<Entry>) -> Self {
        let known = entries.iter().filter(|entry| !entry.item.is_dim).count();
        Self { title: format!("{name} {known}/{}", entries.len()), entries }
    }
}

fn pages(rules: &RunRules, tables: &Arsenal, career: &Career) -> Vec<Page> {
    let earned = career.gathered(|run| &run.medals);
    let units = career.gathered(|run| &run.units);
    let wares = career.gathered(|run| &run.wares);
    let medals = rules.medals.iter().map(|medal| {
        let is_earned = earned.contains(medal.id.as_str());
        let item =
            Item::new(&medal.name).noted(if is_earned { "✦" } else { "" }).dim_if(!is_earned);
        Entry { item, about: medal.feat.text.clone(), sprite: is_earned.then(|| "sun".into()) }
    });
    let later_forms = tables.units.iter().filter_map(|unit| Some(&tables[unit.next_form?.unit].id));
    let later_forms: Vec<&String> = later_forms.collect();
    let own =
        tables.units.iter().filter(|it| it.origin.is_none() && !later_forms.contains(&&it.id));
    let enemies = own.filter(|unit| unit.role == Role::Enemy).map(|unit| {
        let about = format!("Hull {}, steps {}. {}", unit.hull, unit.steps, unit.text);
        Entry::of_codex(units.contains(unit.id.as_str()), &unit.name, about, Some(&unit.sprite))
    });
    let weapons = rules.weapons.iter().map(|&weapon| &tables[weapon]).map(|weapon| {
        Entry::of_codex(
            wares.contains(weapon.id.as_str()),
            &weapon.name,
            weapon_text(tables, weapon),
            Some(&weapon.sprite),
        )
    });
    let modules = (rules.modules.iter())
        .map(|it| Entry::of_codex(wares.contains(it.id.as_str()), &it.name, it.text.clone(), None));
    let runs = career.runs().rev().take(MOST_RUNS_LISTED).map(|run| {
        let outcome = run.outcome.map(|outcome| outcome.to_string()).unwrap_or_default();
        let first = match run.attempt.filter(|&attempt| attempt != Attempt::First) {
            Some(flaw) => format!(" {}.", capitalised(flaw.words())),
            None if run.is_daily && career.is_first_attempt(run) => " A first attempt.".into(),
            None => String::new(),
        };
        let about = format!(
            "{}, rank {}, {}. Seed {}. Reached galaxy {}, with a score of {}.{first}",
            capitalised(&run.class),
            run.rank,
            run.difficulty,
            run.seed,
            run.galaxies,
            run.score
        );
        let item = Item::new(clean_line(&format!("{} {}", run.date, run.class)))
            .noted(if run.is_won() { outcome.as_str() } else { "" });
        Entry {
            item,
            about: clean_line(&about),
            sprite: rules.class_named(&run.class).map(|it| rules.classes[it].sprite.clone()),
        }
    });
    vec![
        Page::counted("Medals", medals.collect()),
        Page::counted("Enemies", enemies.collect()),
        Page::counted("Weapons", weapons.collect()),
        Page::counted("Modules", modules.collect()),
        Page { title: "Runs".into(), entries: runs.collect() },
    ]
}

impl ServiceRecord {
    pub fn new(content: Arc<Content>, career: Career) -> Self {
        let tables = content.run().zip(content.chapters[0].arsenal.as_ref());
        let pages = tables.map(|(rules, tables)| pages(rules, tables, &career)).unwrap_or_default();
        Self { content, pages, tabs: Menu::default(), list: Menu::default() }
    }
}

impl Screen for ServiceRecord {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        backdrop::stars(surface, colours::GOLD);
        let panel = centred(surface.area(), 100, 34);
        let inside = surface.panel(panel, "Service record", colours::BORDER);
        surface.name_keys(panel, "arrows · Esc goes back");
        let tabs: Vec<Item> = self.pages.iter().map(|page| Item::new(&page.title)).collect();
        let tab_rows = 1 + u16::from(surface.is_narrow());
        self.tabs.draw_across(surface, Rect { height: tab_rows, ..inside }, &tabs);
        let Some(page) = self.pages.get(self.tabs.selected) else { return };
        let body =
            Rect { y: inside.y + tab_rows + 1, height: inside.height - tab_rows - 1, ..inside }
                .inner(Margin::new(1, 0));
        let (list, detail) = match surface.is_narrow() {
            true => (
                Rect { height: 12, ..body },
                Rect { y: body.y + 13, height: body.height - 13, ..body },
            ),
            false => (
                Rect { width: 30, ..body },
                Rect { x: body.x + 32, width: body.width - 32, ..body },
            ),
        };
        let item = |index: usize| page.entries[index].item.clone();
        self.list.draw_long(surface, list, page.entries.len(), item);
        let Some(entry) = page.entries.get(self.list.selected) else {
            surface.prose(detail, "No run has ended yet.", colours::DIM);
            return;
        };
        let rest = surface.prose(detail, &entry.about, colours::TEXT);
        if let Some(sprite) = &entry.sprite {
            let rules = &self.content.chapters[0];
            let picture =
                Rect { y: rest.y + 1, height: rest.height.saturating_sub(1).min(20), ..rest };
            draw_portrait(surface, picture, &art::portrait(rules, sprite, picture));
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("run")
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let keys = [("Up", Key::Up), ("Down", Key::Down), ("Next page", Key::Right)];
        Button::between_back_and_help(&keys)
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Navigation {
        let is_on_tab = matches!(input, Input::Click(at) if self.tabs.item_at(at).is_some());
        match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q')) => return Navigation::Close,
            _ if is_on_tab
                || matches!(
                    input,
                    Input::Key(Key::Left | Key::Right | Key::Tab | Key::BackTab)
                ) =>
            {
                self.tabs.handle(&input, self.pages.len());
                self.list = Menu::default();
            }
            _ => {
                _ = self.list.handle(
                    &input,
                    self.pages.get(self.tabs.selected).map_or(0, |page| page.entries.len()),
                )
            }
        }
        Navigation::Stay
    }
}
