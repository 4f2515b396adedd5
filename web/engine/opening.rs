//! Files that the player has picked or dropped: what each is, where it is kept, and what opens.

use std::path::{Path, PathBuf};

use galactic_conquest::embed::{
    EXTENSION, Export, GameSetup, Merge, Mode, Options, Problem, Record, Request, SITE_EXTENSIONS,
    Saving, Session, Stage, Start, decode, open_record, playable_and_sites_in, tools,
};

pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Sort {
    Export,
    Record {
        is_over: bool,
    },
    /// A scenario, a campaign or a file of sites.
    Own,
}

/// The files that are of use, and why the others are not.
pub fn sort(picked: Vec<Picked>) -> (Vec<(Sort, Picked)>, Vec<String>) {
    let (mut useful, mut complaints) = (Vec::new(), Vec::new());
    for mut file in picked {
        match sort_of(&mut file) {
            Ok(sort) => useful.push((sort, file)),
            Err(problem) => complaints.push(problem.in_file(&file.name).to_string()),
        }
    }
    (useful, complaints)
}

/// Goes by the contents first, since mail and phones rename files. The name is set right.
fn sort_of(file: &mut Picked) -> Result<Sort, Problem> {
    let text = decode(&file.bytes).map_err(Problem::new)?;
    let name = PathBuf::from(&file.name);
    let is = |known: &str| name.extension().is_some_and(|its| its.eq_ignore_ascii_case(known));
    let named = |extension: &str| name.with_extension(extension).to_string_lossy().into_owned();
    if Export::is_one(&text) {
        Ok(Sort::Export)
    } else if tools::is_record(&text) || is(EXTENSION) {
        let is_over = Record::read(&text)?.play()?.voyage.view().stage() == Stage::Over;
        file.name = named(EXTENSION);
        Ok(Sort::Record { is_over })
    } else if is("toml") || SITE_EXTENSIONS.into_iter().any(is) {
        Ok(Sort::Own)
    } else if tools::read_sites(&file.name, &text)
        .is_ok_and(|it| it.levels.iter().any(Result::is_ok))
    {
        file.name = named("sok");
        Ok(Sort::Own)
    } else {
        Err(Problem::new("it is no export, record, scenario or file of sites"))
    }
}

/// Keeps them all, and opens the greatest that can be played. What there is to say goes to `lines`.
pub fn open(
    files: Vec<(Sort, Picked)>,
    saving: &mut Saving,
    lines: &mut Vec<String>,
) -> Option<Start> {
    let home = saving.home.clone();
    let mut merge = Merge::into(&home);
    let (mut kept, mut has_imported) = (Vec::new(), false);
    for (sort, Picked { name, bytes }) in files {
        let place = match sort {
            Sort::Export => {
                match merge.import(&bytes) {
                    Ok(()) => has_imported = true,
                    Err(problem) => lines.push(problem.in_file(&name).to_string()),
                }
                continue;
            }
            Sort::Record { is_over } => merge.record(&name, &bytes, is_over),
            Sort::Own => merge.own_file(&name, &bytes),
        };
        match place {
            Ok(path) => kept.push((sort, path)),
            Err(error) => lines.push(format!("{name}: {error}")),
        }
    }
    if has_imported {
        lines.extend(merge.report());
    }
    let wholes = playable_and_sites_in(home.storage(), &home.scenarios());
    let whole_at = |path: &Path| wholes.iter().find(|it| it.folder.join(&it.main) == path);
    // A campaign may come with sites that it does not use.
    kept.sort_by_key(|(_, path)| {
        whole_at(path).map(|request| match request.mode {
            Mode::Site(_) => 0,
            Mode::Scenario => 1,
            Mode::Campaign => 2,
        })
    });
    let start = kept.iter().rev().find_map(|(sort, path)| match sort {
        Sort::Own => whole_at(path).map(|request| play(request.clone(), saving)),
        _ => Some(go_on_or_watch(path, saving).map_err(|problem| vec![problem])),
    });
    if start.is_none() {
        lines.extend(kept.iter().map(|(_, path)| format!("Kept as {}", path.display())));
    }
    start?.map_err(|problems| lines.push(Problem::summary(&problems))).ok()
}

fn go_on_or_watch(path: &Path, saving: &mut Saving) -> Result<Start, Problem> {
    let voyage = open_record(saving.home.storage(), path)?.voyage;
    Ok(match voyage.view().stage() {
        Stage::Over => Start::Replay(voyage.into()),
        _ => Start::Resume(Session::resume(path, saving)?.into()),
    })
}

/// A file of sites opens where it was left off, and anything else is offered by the title.
pub fn play(request: Request, saving: &mut Saving) -> Result<Start, Vec<Problem>> {
    let (options, _) = Options::load(&saving.home);
    let is_site = matches!(request.mode, Mode::Site(_));
    let mut setup = GameSetup { request: Some(request), ..GameSetup::default() };
    if is_site && let Some(session) = setup.reopen_collection(&options, saving)? {
        return Ok(Start::Resume(session.into()));
    }
    setup.check(&options, &saving.home)?;
    Ok(Start::New(setup))
}
