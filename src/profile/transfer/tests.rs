use std::path::Path;
use std::sync::Arc;

use super::{Export, Merge};
use crate::host::{Memory, StillHost};
use crate::profile::{Home, Manuscript};

fn home_with(folder: &str, files: &[(&str, &[u8])]) -> Home {
    let home =
        Home::new(Path::new(folder), Arc::new(Memory::default()), Arc::new(StillHost::default()));
    for (name, bytes) in files {
        home.storage().append(&Path::new(folder).join(name), bytes).unwrap();
    }
    home
}

fn import(home: &Home, export: &str) -> String {
    let mut merge = Merge::into(home);
    merge.import(export.as_bytes()).unwrap();
    merge.report().join(" ")
}

fn carry(from: &Home, to: &Home) -> String {
    import(to, &Export::of(from).text)
}

fn bytes(home: &Home, name: &str) -> Vec<u8> {
    home.storage().bytes(&home.scores().with_file_name(name), 1 << 20).unwrap()
}

#[test]
fn every_kind_of_file_arrives_whole_and_only_once() {
    let files: &[(&str, &[u8])] = &[
        ("options.toml", b"# mine\r\naudio = false\r\n"),
        ("saves/a.voyage", b"a\n"),
        ("replays/b.voyage", b"b\n"),
        ("scenarios/saga/café.xsb", b"; caf\xE9\r\n"),
        ("scores.jsonl", b"\n{\"score\":1}\n"),
        ("attempts.jsonl", b"\n{\"version\":9}\n"),
    ];
    let (from, to) = (home_with("there", files), home_with("", &[]));
    let added = "Added 1 options file, 1 replay, 1 result, 1 saved game, 1 scenario file, 1 score.";
    assert_eq!(carry(&from, &to), added);
    for (name, contents) in files {
        assert_eq!(bytes(&to, name), *contents, "{name}");
    }
    assert_eq!([carry(&from, &to), carry(&to, &from)], ["Nothing was new."; 2]);
}

#[test]
fn a_game_played_on_elsewhere_grows_here_and_never_shrinks() {
    let behind = home_with("a", &[("saves/g.voyage", b"1\n")]);
    let ahead = home_with("b", &[("replays/g.voyage", b"1\n2\n")]);
    assert_eq!(carry(&behind, &ahead), "Nothing was new.");
    assert_eq!(carry(&ahead, &behind), "Added 1 continuation.");
    assert_eq!(bytes(&behind, "replays/g.voyage"), b"1\n2\n");
    assert!(!behind.storage().has(&behind.saves()));
}

#[test]
fn a_game_in_play_is_left_alone() {
    let here = home_with("a", &[("saves/g.voyage", b"1\n")]);
    let _playing = here.storage().hold(Path::new("a/saves/g.voyage")).unwrap();
    carry(&home_with("b", &[("saves/g.voyage", b"1\n2\n")]), &here);
    assert_eq!(bytes(&here, "saves/g.voyage"), b"1\n");
    assert_eq!(bytes(&here, "saves/g_2.voyage"), b"1\n2\n");
}

#[test]
fn what_differs_is_kept_twice_and_a_score_follows_its_replay() {
    let home = |mark: &str| {
        let score = format!("{{\"seed\":\"{mark}\",\"replay\":\"replays/g.voyage\"}}\n");
        let options = format!("captain = \"{mark}\"\nonly_{mark} = 1\n");
        home_with(
            mark,
            &[
                ("scores.jsonl", score.as_bytes()),
                ("options.toml", options.as_bytes()),
                ("replays/g.voyage", mark.as_bytes()),
                ("scenarios/s.lvl", mark.as_bytes()),
            ],
        )
    };
    let (from, to) = (home("x"), home("y"));
    assert!(carry(&from, &to).contains("Another s.lvl was here, so the new one is s_2.lvl."));
    let names = ["replays/g.voyage", "replays/g_2.voyage", "scenarios/s.lvl", "scenarios/s_2.lvl"];
    assert_eq!(names.map(|name| bytes(&to, name)), [b"y", b"x", b"y", b"x"]);
    assert!(bytes(&to, "scores.jsonl").ends_with(b"\"x\",\"replay\":\"replays/g_2.voyage\"}\n"));
    assert_eq!(bytes(&to, "options.toml"), b"captain = \"y\"\nonly_y = 1\nonly_x = 1\n");
    assert!(carry(&from, &to).starts_with("Nothing was new."));
}

#[test]
fn a_draft_comes_back_in_the_editor_of_another_home() {
    let (from, to) = (home_with("there", &[]), home_with("here", &[]));
    let mut manuscript = Manuscript::open(Path::new("elsewhere/vault.lvl"), &from).unwrap();
    manuscript.keep_draft("unsaved".into()).unwrap();
    assert_eq!([carry(&from, &to), carry(&from, &to)], ["Added 1 draft.", "Nothing was new."]);
    let mut manuscript = Manuscript::open(Path::new("here/scenarios/vault.lvl"), &to).unwrap();
    assert_eq!(manuscript.recover().unwrap().text, "unsaved");
}

#[test]
fn no_name_leads_out_of_the_home() {
    let home = home_with("home", &[]);
    for name in ["scenarios/../../x", "saves//x", "/x.jsonl", "../x.jsonl", "scenarios/", "x"] {
        let file = serde_json::json!({"name": name, "contents": "{}"});
        let report =
            import(&home, &format!("{{\"galactic_conquest_export\":1,\"files\":[{file}]}}"));
        assert!(report.starts_with(&format!("Nothing was added. Left out {name}")), "{report}");
    }
    assert!(home.storage().list(Path::new("")).is_empty());
}

#[test]
fn a_file_that_is_no_whole_export_is_refused_with_its_cause() {
    let home = home_with("home", &[]);
    let whole = Export::of(&home_with("a", &[("saves/g.voyage", b"1\n")])).text;
    for (text, cause) in [
        ("{}", "not a file that"),
        (&whole[..whole.len() - 4], "cut short"),
        ("{\"galactic_conquest_export\":2}", "newer version"),
    ] {
        let problem = Merge::into(&home).import(text.as_bytes()).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
    assert!(home.storage().list(Path::new("")).is_empty());
}
