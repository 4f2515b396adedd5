//! Loading what a game is played under, from disk, from the binary or from a record.
//!
//! Every file that is read is kept as text. A record carries those texts and loads them through
//! this same code, so it needs nothing from the machine or the version that opens it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::builtin::{self, CLASSIC, PARTS, PREFIX};
use super::fields::Reader;
use super::packs::Packs;
use super::tree::{Node, Value};
use super::{Content, File, Files, Mode, Objective, Problem, Scenario, doubts, out_of_bounds};
use crate::model::Difficulty;
use crate::site::{self, Site};
use crate::text::{self, clean_line, counted, excerpt};

const VERSION: i64 = 1;
pub const LARGEST_TOML: u64 = 1 << 20;
pub const LARGEST_SITE_FILE: u64 = 4 << 20;
const LARGEST_TOTAL: usize = 8 << 20;
const MOST_INCLUDES: usize = 32;
const MOST_CHAPTERS: usize = 20;
const LINES_IN_A_GLANCE: usize = 40;

/// What a text says it is, if it is TOML that states a version or lists chapters.
pub fn declared_mode(text: &str) -> Option<Mode> {
    let root = (text.len() as u64 <= LARGEST_TOML).then(|| Node::parse("", text))?.ok()?;
    root.get("chapters").map(|_| Mode::Campaign).or(root.get("version").map(|_| Mode::Scenario))
}

/// What a change to a list, such as `{ add = [...] }`, makes of the list below it. `None` for
/// any other value.
pub fn changed_list(
    below: Option<&toml_edit::Value>,
    change: &toml_edit::Value,
) -> Option<toml_edit::Value> {
    let parse = |value: &toml_edit::Value| {
        Node::parse("", &format!("list = {}", value.clone().decorated("", ""))).ok()
    };
    let upper = parse(change).filter(|_| change.is_inline_table())?;
    upper.get("list").filter(|it| it.is_list())?;
    let mut lower = parse(below.unwrap_or(&toml_edit::Array::new().into()))?;
    lower.overlay(&upper);
    Some(lower.get("list")?.to_toml())
}

/// What a main file calls itself, from a glance at its first lines, or else its file's name.
pub fn stated_name(mode: Mode, main: &str, text: &str) -> String {
    let mut head = text.lines().take(LINES_IN_A_GLANCE).take_while(|line| !line.starts_with('['));
    let stated = head.find_map(|line| match mode {
        Mode::Site(_) => line.strip_prefix("title,").map(clean_line),
        _ if !line.starts_with("name") => None,
        _ => match &Node::parse(main, line).ok()?.get("name")?.value {
            Value::Text(name) => Some(clean_line(name)),
            _ => None,
        },
    });
    stated.filter(|name| !name.is_empty()).unwrap_or_else(|| name_from_file(main))
}

/// Where texts come from: a folder and the binary, or a record alone.
pub(super) enum Source<'a> {
    Folder(&'a Path, &'a dyn Files),
    Carried(&'a [File]),
}

/// One loading in progress, which reads each file once.
pub(super) struct Loader<'a> {
    source: Source<'a>,
    /// The file that was asked for.
    main: &'a str,
    difficulty: Difficulty,
    files: Vec<File>,
    trees: BTreeMap<String, Node>,
    sites: BTreeMap<String, Vec<Result<Arc<Site>, Problem>>>,
    warnings: Vec<Problem>,
    /// For each chapter, the files that it is made of and what is doubtful in them.
    doubts: Vec<(Vec<String>, Vec<Problem>)>,
    packs: Packs<'a>,
}

impl<'a> Loader<'a> {
    pub fn new(source: Source<'a>, main: &'a str, difficulty: Difficulty) -> Self {
        let trees = BTreeMap::new();
        let sites = BTreeMap::new();
        let carried = if let Source::Carried(files) = source { Some(files) } else { None };
        Self {
            source,
            main,
            difficulty,
            files: Vec::new(),
            trees,
            sites,
            warnings: Vec::new(),
            doubts: Vec::new(),
            packs: Packs::new(carried),
        }
    }

    pub fn load(mut self, mode: Mode) -> Result<Content, Vec<Problem>> {
        let main = self.main;
        let mut site = None;
        let (name, summary, chapters) = match mode {
            Mode::Campaign => self.campaign(main)?,
            Mode::Scenario => {
                let scenario = self.scenario(main, None, None)?;
                (scenario.name.clone(), scenario.summary.clone(), vec![scenario])
            }
            Mode::Site(level) => {
                let opened = self.site(main, level, None).map_err(|problem| vec![problem])?;
                let title = Some(opened.title.clone()).filter(|title| !title.is_empty());
                site = Some(opened);
                let name = title.unwrap_or_else(|| format!("{}, level {level}", clean_line(main)));
                (name, String::new(), vec![self.scenario(CLASSIC, None, None)?])
            }
        };
        let level_count = self.sites.get(main).map_or(0, Vec::len);
        let Self { difficulty, files, mut warnings, doubts, .. } = self;
        // A line of a shared file is sound if any one chapter has a use for it.
        for doubt in doubts.iter().flat_map(|(_, found)| found) {
            let mut sharing = doubts.iter().filter(|(laid, _)| laid.contains(&doubt.file));
            if sharing.all(|(_, found)| found.contains(doubt)) && !warnings.contains(doubt) {
                warnings.push(doubt.clone());
            }
        }
        Ok(Content {
            mode,
            commission: Default::default(),
            skipped: 0,
            main: main.into(),
            difficulty,
            name,
            summary,
            chapters,
            site,
            level_count,
            files,
            warnings,
        })
    }

    /// What the main file's includes come to, without the classic tables or the file itself.
    pub fn included(mut self) -> Result<Node, Vec<Problem>> {
        let tree = self.tree(self.main, None).map_err(|problem| vec![problem])?;
        let mut merged = Node::parse(self.main, "").map_err(|problem| vec![problem])?;
        let mut laid = vec![CLASSIC.into(), self.main.into()];
        self.lay_includes(&mut merged, &tree, &mut laid)?;
        Ok(merged)
    }

    /// `named_by` is the line that asked for the file, which is where a missing one is reported.
    fn read(&mut self, name: &str, limit: u64, named_by: Option<&Node>) -> Result<String, Problem> {
        if let Some(text) = self.packs.in_main(name) {
            return Ok(text.into());
        }
        let text = match (&self.source, builtin::file_for(self.main, name)) {
            _ if clean_line(name).trim() != name => {
                Err("its name holds control characters or outer spaces".into())
            }
            (Source::Carried(files), _) => {
                let file = files.iter().find(|file| file.name == name);
                file.map(|file| file.text.clone())
                    .ok_or_else(|| "the record does not carry it".to_owned())
            }
            _ if let Some(text) = self.packs.in_another(name) => Ok(text.into()),
            (Source::Folder(..), Some(text)) => Ok(text.replace("\r\n", "\n")),
            (Source::Folder(folder, files), None) => {
                let path = folder.join(name);
                if let Some(node) = named_by
                    && let Some(real) = files.trespass(&folder.join(self.main), &path)
                {
                    return Err(node.problem(format!("\"{name}\": {}", out_of_bounds(&real))));
                }
                files.read(&path, limit)
            }
        };
        let held: usize = self.files.iter().map(|file| file.text.len()).sum();
        let text = text.and_then(|text| match held + text.len() {
            0..=LARGEST_TOTAL => Ok(text),
            _ => Err(format!(
                "the files are larger than the limit of {} MB in all",
                LARGEST_TOTAL >> 20
            )),
        });
        let text = text.map_err(|cause| match named_by {
            Some(node) => node
                .problem(format!("\"{name}\": {cause}"))
                .suggest("Paths start from this file's folder."),
            None => Problem::new(cause).in_file(name),
        })?;
        self.files.push(File { name: name.into(), text: text.clone() });
        Ok(text)
    }

    fn tree(&mut self, name: &str, named_by: Option<&Node>) -> Result<Node, Problem> {
        if let Some(tree) = self.trees.get(name) {
            return Ok(tree.clone());
        }
        let text = self.read(name, LARGEST_TOML, named_by)?;
        let tree = Node::parse(name, &text)?;
        match tree.get("version") {
            Some(Node { value: Value::Number(VERSION), .. }) => {}
            Some(node @ Node { value: Value::Number(newer @ 2..), .. }) => {
                let cause = format!(
                    "it is of version {newer}, newer than this game, which reads version {VERSION}"
                );
                return Err(node.problem(cause).suggest("Update the game."));
            }
            stated => {
                let cause = match stated {
                    Some(node) => format!("\"version\" cannot be {}", node.describe()),
                    None if text.trim().is_empty() => "the file is empty".into(),
                    None => "the file does not state its \"version\"".into(),
                };
                return Err(stated
                    .unwrap_or(&tree)
                    .problem(cause)
                    .suggest(format!("Begin it with version = {VERSION}")));
            }
        }
        if name == self.main {
            self.packs.open_main(&tree)?;
        } else {
            self.packs.open_another(name, &tree);
        }
        self.trees.insert(name.into(), tree.clone());
        Ok(tree)
    }

    fn site(
        &mut self,
        name: &str,
        level: usize,
        named_by: Option<&Node>,
    ) -> Result<Arc<Site>, Problem> {
        if !self.sites.contains_key(name) {
            let text = self.read(name, LARGEST_SITE_FILE, named_by)?;
            let file = site::read(name, &text)?;
            self.warnings.extend(file.warnings);
            self.sites.insert(
                name.into(),
                file.levels.into_iter().map(|level| level.map(Arc::new)).collect(),
            );
        }
        let levels = self.sites.get(name).map(Vec::as_slice).unwrap_or_default();
        level.checked_sub(1).and_then(|index| levels.get(index)).cloned().unwrap_or_else(|| {
            let cause = format!(
                "there is no level {level}: the file has {}",
                counted(levels.len(), "level")
            );
            Err(Problem::new(cause).in_file(name).suggest("Levels count from 1."))
        })
    }

    /// Lays a file over `merged`, after the files that it includes. Each is laid once.
    fn lay(
        &mut self,
        merged: &mut Node,
        name: &str,
        named_by: Option<&Node>,
        laid: &mut Vec<String>,
    ) -> Result<(), Vec<Problem>> {
        if laid.iter().any(|earlier| earlier == name) {
            return Ok(());
        }
        laid.push(name.into());
        let tree = self.tree(name, named_by).map_err(|problem| vec![problem])?;
        // The classic tables lie under every scenario, and are not among its files.
        if laid.len() - 1 > MOST_INCLUDES {
            return Err(vec![
                tree.problem(format!("more than {MOST_INCLUDES} files are included")),
            ]);
        }
        self.lay_includes(merged, &tree, laid)?;
        for doubt in merged.overlay(&tree) {
            if !self.warnings.contains(&doubt) {
                self.warnings.push(doubt);
            }
        }
        Ok(())
    }

    fn lay_includes(
        &mut self,
        merged: &mut Node,
        tree: &Node,
        laid: &mut Vec<String>,
    ) -> Result<(), Vec<Problem>> {
        let links = linked_files(tree, "include", "parts", &PARTS, &self.packs)?;
        links.into_iter().try_for_each(|(node, name)| self.lay(merged, &name, Some(node), laid))
    }

    fn scenario(
        &mut self,
        name: &str,
        named_by: Option<&Node>,
        earlier: Option<&[Scenario]>,
    ) -> Result<Scenario, Vec<Problem>> {
        let own = self.tree(name, named_by).map_err(|problem| vec![problem])?;
        if let Some(node) = own.get("chapters") {
            return Err(vec![
                node.problem("this is a campaign, not a scenario")
                    .suggest("Play it with --campaign."),
            ]);
        }
        let mut merged = self.tree(CLASSIC, None).map_err(|problem| vec![problem])?;
        let mut laid = vec![CLASSIC.into()];
        self.lay(&mut merged, name, named_by, &mut laid)?;
        let reader = Reader::new(self.difficulty);
        let root = reader.fields(&merged);
        root.allow(&["version", "include", "chapters", "file"]);
        let mut scenario = Scenario::read(
            &root,
            &mut |node, file, level| {
                self.site(&self.packs.name_of(node.file(), file), level, Some(node))
            },
            earlier.unwrap_or_default(),
        );
        if own.get("name").is_none() {
            scenario.name = name_from_file(name);
        }
        if name != CLASSIC {
            drop_classic_prose(&mut scenario, &merged);
        }
        drop(root);
        let scenario = reader.finish(scenario).map_err(|problems| {
            problems.into_iter().map(|problem| merged.explain(problem)).collect::<Vec<_>>()
        })?;
        if !name.starts_with(PREFIX) {
            self.doubts.push((laid, doubts::of(&scenario, &merged, earlier)));
        }
        Ok(scenario)
    }

    fn campaign(&mut self, main: &str) -> Result<(String, String, Vec<Scenario>), Vec<Problem>> {
        let tree = self.tree(main, None).map_err(|problem| vec![problem])?;
        let built_in = builtin::scenario_names();
        let links = linked_files(&tree, "chapters", "scenarios", &built_in, &self.packs)?;
        if !(1..=MOST_CHAPTERS).contains(&links.len()) {
            let node = tree.get("chapters").unwrap_or(&tree);
            let problem =
                node.problem(format!("a campaign lists from 1 to {MOST_CHAPTERS} \"chapters\""));
            return Err(vec![
                problem.suggest(
                    "Write chapters = [\"one.toml\"], or play a scenario with --scenario.",
                ),
            ]);
        }
        let reader = Reader::new(self.difficulty);
        let root = reader.fields(&tree);
        root.allow(&["version", "chapters", "file"]);
        let name = root.line("name").unwrap_or_else(|| name_from_file(main));
        let summary = root.prose("summary");
        drop(root);
        let mut chapters = Vec::new();
        for (node, file) in links {
            match self.scenario(&file, Some(node), Some(&chapters)) {
                Ok(chapter) if chapter.run.is_some() => reader.report(
                    node.problem("a run cannot be a chapter").suggest("Play it with --scenario."),
                ),
                Ok(chapter) => chapters.push(chapter),
                Err(problems) => problems.into_iter().for_each(|problem| reader.report(problem)),
            }
        }
        reader.finish((name, summary, chapters))
    }
}

/// The classic game's words describe another scenario only as far as it asks for the same thing.
fn drop_classic_prose(scenario: &mut Scenario, merged: &Node) {
    let is_inherited = |key| merged.get(key).is_some_and(|node| node.file() == CLASSIC);
    for (key, text) in [("summary", &mut scenario.summary), ("briefing", &mut scenario.briefing)] {
        if is_inherited(key) {
            text.clear();
        }
    }
    if is_inherited("victory") && scenario.objectives != [Objective::DestroyAll] {
        scenario.victory = "The mission is accomplished.".into();
    }
}

/// The files that a list names: paths beside the file, or bare names of built-in ones.
fn linked_files<'n>(
    tree: &'n Node,
    key: &str,
    folder: &str,
    built_in: &[&str],
    packs: &Packs,
) -> Result<Vec<(&'n Node, String)>, Vec<Problem>> {
    let nodes = tree.get(key).map(Node::items).unwrap_or_default();
    let reader = Reader::new(Difficulty::default());
    let link = |node: &'n Node| {
        let written = reader.text(key, node)?;
        if written.contains(['.', '/', '\\']) {
            return Some((node, packs.name_of(node.file(), written)));
        }
        let index = reader.one_of("built-in name", node, built_in)?;
        Some((node, format!("{PREFIX}{folder}/{}.toml", built_in[index])))
    };
    let links = nodes.iter().filter_map(link).collect();
    reader.finish(links)
}

fn name_from_file(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    text::capitalised(&excerpt(&stem.replace(['_', '-'], " ")))
}
