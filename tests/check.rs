//! `check`, through the real binary.

use std::process::{Command, Stdio};

use tempfile::TempDir;

const SCENARIO: &str = "version = 1\nname = \"Café\"\n[enemy.fighter]\ncount = 4\n";
const LVL: &str = "3,1\nplayer,0,0\nstone,1,0\ntarget,2,0\n";
const SOKOBAN: &str = "; One\n#####\n#@$.#\n#####\n\n; Two\n#####\n#.$@#\n#####\n";

struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Report {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()));
        folder
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    fn run(&self, arguments: &str) -> Report {
        let output = Command::new(env!("CARGO_BIN_EXE_galactic-conquest"))
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("GALACTIC_CONQUEST_HOME", self.0.path().join("home"))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Report { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What `check` says of a file that it must refuse.
    fn complaint(&self, name: &str) -> String {
        let report = self.run(&format!("check {name}"));
        assert_eq!(report.status, Some(1), "{report:?}");
        report.err
    }
}

#[test]
fn each_good_file_is_named_with_its_kind_and_size() {
    let campaign = "version = 1\nchapters = [\"parts/one.toml\", \"classic\"]";
    let folder = Folder::with(&[
        ("parts/one.toml", SCENARIO),
        ("saga.toml", campaign),
        ("a.lvl", LVL),
        ("b.txt", SOKOBAN),
    ]);
    assert_eq!(folder.run("--json --seed 1 --record game.dat").status, Some(0));
    let out = "parts/one.toml: scenario \"Café\": ok
saga.toml: campaign \"Saga\", 2 chapters: ok
a.lvl: site (lvl), 1 level: ok
b.txt: site (Sokoban text), 2 levels: ok
game.dat: record of scenario \"Classic\", 0 turns, unfinished: ok
conquest: campaign \"Conquest\", 6 chapters: ok
";
    let report = folder.run("check parts/one.toml saga.toml a.lvl b.txt game.dat conquest");
    assert_eq!(report, Report { status: Some(0), out: out.into(), err: String::new() });
}

#[test]
fn one_bad_file_fails_the_check_and_the_others_are_still_read() {
    let folder = Folder::with(&[("bad.toml", "version = 1\n[ship]\nhul = 5"), ("a.lvl", LVL)]);
    let report = folder.run("check bad.toml absent.lvl a.lvl");
    assert_eq!((report.status, report.out.as_str()), (Some(1), "a.lvl: site (lvl), 1 level: ok\n"));
    let lines: Vec<&str> = report.err.lines().collect();
    assert_eq!(lines[0], "error: bad.toml, line 3: unknown key \"hul\". Did you mean \"hull\"?");
    assert!(lines[1].starts_with("error: absent.lvl: it cannot be read") && lines.len() == 2);
    assert_eq!(folder.run("check").status, Some(2));
}

#[test]
fn a_problem_of_one_difficulty_names_it() {
    let text = "version = 1\n[enemy]\nfighter.count = [1, 1, 0, 1]\nbattleship.count = 0";
    assert!(
        Folder::with(&[("a.toml", text)]).complaint("a.toml").contains("has no enemy (on hard)")
    );
}

#[test]
fn a_bad_level_fails_its_collection_and_a_warning_does_not() {
    let collection = format!("{SOKOBAN}\n#####\n#.$ #\n#####\n");
    let folder = Folder::with(&[("a.xsb", &collection), ("small.lvl", &LVL.replace("3,1", "2,1"))]);
    assert!(folder.complaint("a.xsb").contains("a.xsb, line 11"));
    let report = folder.run("check small.lvl");
    assert!(report.status == Some(0) && report.err.starts_with("warning: small.lvl"), "{report:?}");
}

#[test]
fn the_content_decides_the_kind_whatever_the_file_is_called() {
    let commented = format!("# $ @ #\n#####\n{SCENARIO}");
    let folder =
        Folder::with(&[("a.txt", &commented), ("b", SOKOBAN), ("c.txt", "version = 1\nname = A")]);
    assert!(folder.run("check a.txt").out.contains("scenario"));
    assert!(folder.run("check b").out.contains("2 levels"));
    assert!(folder.complaint("c.txt").contains("line 2: this is not valid TOML"));
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let folder = Folder::with(&[]);
    for (name, text) in [("a.toml", SCENARIO), ("a.lvl", LVL), ("a.xsb", SOKOBAN)] {
        let windows = format!("\u{FEFF}{}", text.replace('\n', " \r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
        let [clean, saved @ ..] =
            [text.as_bytes(), windows.as_bytes(), &utf16, &latin1].map(|bytes| {
                folder.write(name, bytes);
                folder.run(&format!("check {name}"))
            });
        assert!(
            clean.status == Some(0) && saved.iter().all(|report| *report == clean),
            "{saved:?}"
        );
    }
}

#[test]
fn what_is_no_text_or_too_large_is_refused_by_its_cause() {
    let folder = Folder::with(&[
        ("dir/a", ""),
        ("empty.lvl", ""),
        ("empty.voyage", ""),
        ("picture.xsb", "PNG\0\0\u{1}"),
    ]);
    folder.write("huge.toml", &vec![b'#'; (1 << 20) + 1]);
    folder.write("huge.xsb", &vec![b'#'; (4 << 20) + 1]);
    let causes = [
        ("dir", "a folder"),
        ("empty.lvl", "empty"),
        ("empty.voyage", "empty"),
        ("picture.xsb", "binary data"),
        ("huge.toml", "limit of 1 MB"),
        ("huge.xsb", "limit of 4 MB"),
    ];
    for (name, cause) in causes {
        assert!(folder.complaint(name).replace(name, "").contains(cause), "{name}");
    }
}
