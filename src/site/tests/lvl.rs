use super::*;

const CLEAN: &str = "4,2\nwall,0,0\nplayer,1,0\nstone,2,0\ntarget,3,0\ndoor_red,1,1\n";

fn untitled(text: &str) -> Site {
    Site { title: String::new(), ..site(text) }
}

#[test]
fn a_clean_file_reads_as_written() {
    assert_eq!(picture(&start(CLEAN)), "#@$.\n R");
    assert_eq!(read("map.xsb", CLEAN).unwrap().format, Format::Lvl);
}

#[test]
fn files_from_spreadsheets_and_editors_read_like_the_clean_one() {
    let each_line = |change: fn(&str) -> String| CLEAN.lines().map(change).collect::<String>();
    let mut variants =
        Vec::from([";", "\t", "|", " ", " , ", ",\t"].map(|to| CLEAN.replace(',', to)));
    variants.extend([
        CLEAN.to_uppercase(),
        CLEAN.replace("stone", "Box").replace("door_red", "Red Door"),
        CLEAN.replace("4,2", "4x2"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("Level 3, 2024,,\n\n# 1,2\n; a remark\n// another\n{CLEAN}"),
        format!("width,height\n{}", CLEAN.replace("wall", "type,x,y\nwall")),
        format!("{CLEAN}stone,2,0\n"),
        format!("```csv\n{CLEAN}```"),
        CLEAN.replace("stone,2,0", "stone,\"2,0\",\"0,0\"").replace("1,1", "\"1,0\",1"),
        each_line(|line| format!("\"{}\"\n", line.replace(',', "\",\""))),
        each_line(|line| format!("\"{line}\"\n")),
        each_line(|line| format!("{line},,\n,,,\n\n")),
        each_line(|line| format!("{line},7,a;3;4\n")),
        each_line(|line| format!("{line} # why\n")),
        each_line(|line| format!("{line}.0\n")),
        each_line(|line| format!(";{},00\n", line.replace(',', ";"))),
    ]);
    for text in variants {
        assert_eq!(untitled(&text), site(CLEAN), "{text}");
        assert_eq!(warnings(&text), "", "{text}");
        assert!(looks_like_site(&text), "{text}");
    }
}

#[test]
fn a_title_may_be_bare_or_labelled_and_is_cleaned() {
    assert_eq!(site(&format!("\"Stone, paper\",,\n{CLEAN}")).title, "Stone, paper");
    assert_eq!(site(&format!("{CLEAN}Title: The\x1b Pit")).title, "The Pit");
    assert_eq!(site(&format!("{CLEAN}title,Deck 7 9")).title, "Deck 7 9");
    assert_eq!(site(&format!("{CLEAN}title,7,9")).title, "7,9");
}

#[test]
fn a_size_too_small_or_missing_grows_with_a_warning() {
    for (size, warning) in [("2,1", "grew to 4,2"), ("", "taken as 4,2")] {
        let text = CLEAN.replace("4,2", size);
        assert_eq!(site(&text), site(CLEAN));
        assert!(warnings(&text).contains(warning), "{text}");
    }
}

#[test]
fn later_lines_are_drawn_on_top() {
    let text = format!("{CLEAN}moss,3,0\nfloor,0,0\n");
    let walk = start(&text);
    assert_eq!(walk.pieces_at(Tile::new(3, 0)), [Piece::Floor, Piece::Target, Piece::Moss]);
    assert_eq!(walk.pieces_at(Tile::new(0, 1)), []);
    assert_eq!(walk.check(Direction::Left), Err(Blocked::Solid(Piece::Wall)));
    assert!(warnings(&text).contains("line 8: this floor is drawn over the wall"));
}

#[test]
fn prose_among_the_entries_is_reported() {
    assert!(warnings(&format!("{CLEAN}wal,1")).contains("line 7: \"wal,1\" is not an entry"));
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    for (line, cause) in [
        ("stoen,1,1", "\"stoen\" is an unknown type. Did you mean \"stone\"?"),
        ("wall,-1,0", "x is -1, which is negative"),
        ("wall,1,2.5", "y is 2.5, which is not a whole number"),
        ("wall,256,0", "past the limit of 256 by 256"),
        ("wall,0,99999999999999999999", "past the limit"),
        ("wall,1", "needs two whole numbers"),
        ("wall,,1,1", "needs two whole numbers"),
        ("\"hot, red\",1,1", "\"hot, red\" is an unknown type"),
        ("\"magma,1,1\"", "\"magma\" is an unknown type"),
        ("magma\",1,1", "\"magma\" is an unknown type"),
        (",1,1", "no type"),
        ("player,0,1", "second player; the first is on line 3"),
        ("target,0,1", "too few stones: 1 stone for 2 targets"),
        ("wall,2,0", "the wall at 2,0 is on the stone of line 4"),
        ("patrol,1,1", "has no sentry"),
    ] {
        let message = refusal(&format!("{CLEAN}{line}"));
        assert!(message.starts_with("test, line 7: ") && message.contains(cause), "{message}");
    }
    assert!(
        refusal(&format!("magma,1,1\n{CLEAN}")).contains("line 1: \"magma\" is an unknown type")
    );
    assert!(refusal("3,3\nwall,0,0").contains("no player"));
    assert!(refusal("100000,3\nplayer,0,0").contains("line 1: the width is 100000"));
}

#[test]
fn a_patrol_must_be_straight_open_and_within_the_limits() {
    let with = |more: &str| refusal(&drawn("!-#-\n@->", more));
    assert!(with("patrol,1,1").contains("not a straight line"));
    assert!(with("patrol,3,0").contains("crosses 2,0"));
    assert!(with(&"patrol,1,0\npatrol,0,0\n".repeat(600)).contains("limit of 1024 steps"));
    assert!(with(&"sentry,1,0\n".repeat(32)).contains("limit of 32"));
}

#[test]
fn other_kinds_of_file_are_not_sites() {
    for text in ["", "#####\n# Rules\n[ship]\nhull = 100\nenergy = [1, 2]", "{\n\"hull\": 3,\n}"] {
        assert!(!looks_like_site(text), "{text}");
        assert!(refusal(text).contains("A site is"), "{text}");
    }
}
