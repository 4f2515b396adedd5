//! What a file from someone else may read, and what is printed of it, through the real binary.

mod common;
#[cfg(unix)]
#[path = "common/pty.rs"]
mod pty;

use std::process::Command;

use common::{BINARY, Sandbox};

const DIARY: &str = "My secret\n#####\n#@$.#\n#####\n";

fn with_secrets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("private/diary.txt", DIARY);
    sandbox.write("private/notes.toml", "version = 1 # My secret");
    sandbox
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, file: &str) {
    for command in ["pack", "check", "sprites"] {
        let ran = sandbox.run(&format!("{command} {file}"), "");
        assert_eq!(ran.status, 1, "{command} {file}");
        assert!(
            ran.err.contains("private") && ran.err.contains("GALACTIC_CONQUEST_ALLOW"),
            "{}",
            ran.err
        );
        assert!(!(ran.out + &ran.err).contains("secret"));
    }
}

#[test]
fn a_site_an_include_and_a_chapter_outside_the_folder_are_refused() {
    let sandbox = with_secrets();
    for line in [
        "site.xx.file = '../private/diary.txt'",
        "include = 'sub/../../private/notes.toml'",
        "chapters = ['..\\private\\notes.toml']",
    ] {
        sandbox.write("friend/d.toml", format!("version = 1\n{line}"));
        assert_refused(&sandbox, "friend/d.toml");
    }
    assert_eq!(sandbox.run("--campaign friend/d.toml --record game", "").status, 1);
    assert!(!sandbox.path("game").exists());
}

#[cfg(unix)]
#[test]
fn links_are_followed_before_a_file_is_allowed() {
    let sandbox = with_secrets();
    let link = |to, name| std::os::unix::fs::symlink(to, sandbox.path(name)).unwrap();
    sandbox.write("friend/a.toml", "version = 1\nsite.xx.file = 'map.xsb'");
    sandbox.write("friend/b.toml", "version = 1\ninclude = 'parts/notes.toml'");
    sandbox.write("other/readme", "");
    link("../private/diary.txt", "friend/map.xsb");
    link("../private", "friend/parts");
    link("../private/notes.toml", "other/c.toml");
    for file in ["friend/a.toml", "friend/b.toml", "other"] {
        assert_refused(&sandbox, file);
    }
    // What the player names is what the player opens.
    assert_eq!(sandbox.run("check other/c.toml friend/map.xsb", "").status, 0);
}

#[test]
fn the_players_own_folder_and_an_allowed_one_are_read() {
    let sandbox = with_secrets();
    sandbox.write("home/scenarios/common.toml", "version = 1");
    sandbox.write("home/scenarios/tale/a.toml", "version = 1\ninclude = '../common.toml'");
    assert_eq!(sandbox.run("check home/scenarios/tale/a.toml", "").status, 0);
    sandbox.write("friend/d.toml", "version = 1\ninclude = '../private/notes.toml'");
    let mut command = Command::new(BINARY);
    command.args("--scenario friend/d.toml --json --record game".split(' '));
    command.current_dir(sandbox.path("")).env("GALACTIC_CONQUEST_HOME", sandbox.path("home"));
    assert!(command.env("GALACTIC_CONQUEST_ALLOW", "private").output().unwrap().status.success());
    assert_eq!(sandbox.run("check game", "").status, 0);
}

#[test]
fn a_packed_chapter_reads_its_own_files_and_an_older_record_those_that_it_was_played_with() {
    let sandbox = Sandbox::new();
    let chapter = "version = 1\ninclude = 'parts/outer.toml'\n";
    for (folder, credits) in [("friend", 111), (".", 999)] {
        sandbox.write(&format!("{folder}/one.toml"), chapter);
        sandbox.write(
            &format!("{folder}/parts/outer.toml"),
            "version = 1\ninclude = '../common.toml'",
        );
        sandbox.write(
            &format!("{folder}/common.toml"),
            format!("version = 1\ninclude = 'shop'\nship.credits = {credits}"),
        );
    }
    let packed = sandbox.run("pack friend/one.toml", "").out;
    sandbox.write("packed.toml", &packed);
    sandbox.write("theirs.toml", "version = 1\nchapters = ['packed.toml', 'one.toml']");
    sandbox.write("mine.toml", "version = 1\nchapters = ['one.toml', 'packed.toml']");
    sandbox.write("far/whole.toml", sandbox.run("pack theirs.toml", "").out);
    let credits = |arguments: &str| sandbox.json(arguments, "")[0]["view"]["credits"].clone();
    assert_eq!(credits("--campaign mine.toml"), 999);
    for (file, record) in [("theirs.toml", "a"), ("far/whole.toml", "b")] {
        assert_eq!(credits(&format!("--campaign {file} --record {record}")), 111);
        assert_eq!(credits(&format!("replay {record}")), 111);
    }
    // An older record has the packed chapter beside the player's own files, which it was played by.
    sandbox.write("old.toml", "version = 1\nchapters = ['one.toml']");
    sandbox.json("--campaign old.toml --record old", "");
    let carried = |text: &str| text.lines().map(|line| format!("| {line}\n")).collect::<String>();
    let older = sandbox.read("old").replace(&carried(chapter), &carried(&packed));
    assert!(older.contains("[[file]]"));
    sandbox.write("old", older);
    assert_eq!(credits("replay old"), 999);
}

#[test]
fn a_pack_is_safe_to_print_and_means_the_same() {
    let sandbox = Sandbox::new();
    let site = "; \u{1b}[2J\u{9b}\u{202E} \\ \"\n#####\n#@$.#\n#####\n";
    sandbox.write("a/map.xsb", site);
    sandbox.write(
        "a/it.toml",
        "version = 1 # \u{202E}\nname = 'x\u{2066}\\'\nsite.xx.file = 'map.xsb'",
    );
    let packed = sandbox.run("pack a/it.toml", "").out;
    assert!(
        packed.chars().all(|letter| letter == '\n' || (' '..='~').contains(&letter)),
        "{packed:?}"
    );
    let tables: toml::Table = packed.parse().unwrap();
    assert_eq!(tables["file"][0]["text"].as_str(), Some(site));
    assert_eq!(tables["name"].as_str(), Some("x\u{2066}\\"));
}

#[cfg(unix)]
#[test]
fn the_folders_that_the_game_makes_are_the_players_alone() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let mut command = pty::in_terminal(BINARY, &sandbox.path("home/deep"));
    command.args("--plain --seed 1 --difficulty hard --captain A --ship B --no-audio".split(' '));
    pty::Pty::spawn(command, 80, 60).shows("Seed 1").send("o tips off\r").shows("tips is off");
    for folder in ["home", "home/deep", "home/deep/saves"] {
        assert_eq!(sandbox.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}
