use super::*;

const MAP: &str = "  ####\n###  #\n#@$ .#\n######\n";

fn titles(text: &str) -> Vec<String> {
    let levels = read("test", &text.replace("MAP\n", MAP)).unwrap().levels;
    levels.into_iter().map(|level| level.unwrap().title).collect()
}

#[test]
fn floor_outside_the_walls_is_undeclared() {
    assert_eq!(picture(&start(MAP)), "  ####\n###--#\n#@$-.#\n######");
    assert_eq!(read("map.lvl", MAP).unwrap().format, Format::Sokoban);
}

#[test]
fn every_spelling_of_a_map_reads_the_same() {
    for text in [
        MAP.replace(' ', "-"),
        MAP.replace(' ', "_"),
        MAP.replace(' ', "\u{A0}"),
        MAP.replace('\n', "  \t\n"),
        MAP.replace('\n', " ; a remark\n"),
        MAP.replace('@', "p").replace('$', "b"),
        MAP.lines().map(|row| format!("\"{row}\",,\n")).collect(),
        ",,#,#,#,#\n#,#,#,,,#\n#,@,$,,.,#\n#,#,#,#,#,#".into(),
        "2-4#|3#2-#|#@$-.#|6#".into(),
        "2-2(2#)|3#2-#|\n#@$-.#|3(##)".into(),
        format!("-----\n{MAP}*****\n"),
    ] {
        assert_eq!(site(&text), site(MAP), "{text}");
        assert!(looks_like_site(&text), "{text}");
    }
}

#[test]
fn tabs_stop_every_eight_columns() {
    assert_eq!(picture(&start("#@$.\t#")), "#@$.----#");
}

#[test]
fn stones_and_the_player_may_start_on_targets() {
    let walk = start("#+$*$ #");
    assert_eq!((walk.stones().len(), walk.site().targets().len(), walk.covered()), (3, 2, 1));
}

#[test]
fn titles_are_found_before_or_after_their_maps() {
    for text in [
        "My set\nby me\n\n; One\n\nMAP\n\n; Two\n\nMAP\n",
        "One\nMAP\nTwo\nMAP\n",
        "MAP\n; One\n\nMAP\n; Two\n",
        "My set\n\nMAP\nOne\n\nMAP\nTwo\n",
        "Title: Set\n\n1\nMAP\nTitle: One\nAuthor: Me\n\n2\nMAP\nTitle: Two\n",
        "Title: One\nMAP\n\nTitle: Two\nAuthor: Me\nMAP\n",
        "Title: Set\n\nOne\nMAP\n\nTwo\nMAP\n",
        "Level 1\n'One'\nMAP\nSolution\nrR\n\nTwo\nMAP\nSolution (pushes)\nrrrrRRRRll\n",
        "#########\n# A set #\n#########\n\n# One\nMAP\n-----\n# Two\nMAP\n",
        "One\nMAP\nComment:\nNot this:\nMAP\nComment-End:\n\nTwo\nMAP\nComment: short\n",
    ] {
        assert_eq!(titles(text), ["One", "Two"], "{text}");
    }
    assert_eq!(titles("Level #1\nMAP\n2\nMAP\n\nMAP\n"), ["Level #1", "2", ""]);
}

#[test]
fn a_title_line_follows_a_blank_line_or_stands_alone() {
    let dated = "Date Created: 2020\nDate of Last Change: 2021\n\n";
    assert_eq!(titles(&format!("{dated}MAP\nAuthor: A\n\nMAP\nAuthor: A\nboxorder: 1")), ["", ""]);
    assert_eq!(titles(&format!("{dated}One\n\nMAP\nTwo\nMAP\n")), ["One", "Two"]);
    assert_eq!(titles("Date Created: 2020\nAuthor: A\n\nMAP\n"), [""]);
    assert_eq!(titles("My set\nby me\nMAP\n"), [""]);
    assert_eq!(titles("Title: Collection\nAuthor: x\n\nLevel One\n\nMAP\n"), ["Level One"]);
    assert_eq!(titles("Title: Alone\nAuthor: x\n\nMAP\n"), ["Alone"]);
}

#[test]
fn a_bad_level_keeps_its_number_and_spares_the_others() {
    for (bad, cause) in [
        ("####\n#$.#\n####", "line 6: the level has no player"),
        ("#####\n#@$..#", "line 7: there are too few stones"),
        ("#@$.#\n#@  #", "line 7: there is a second player"),
        ("#####\n#@$x.#\n#####", "line 7: 'x' is not a Sokoban tile"),
        ("#@$.300-#", "line 6: the map is past the limit"),
        ("#@$.#|300(#|)", "line 6: the map is past the limit"),
        ("#@$.99999999999999999999(999(999#))", "line 6: the map is past the limit"),
    ] {
        let levels = read("test", &format!("{MAP}\n{bad}\n\n{MAP}")).unwrap().levels;
        let [Ok(_), Err(problem), Ok(_)] = levels.as_slice() else { panic!("{levels:?}") };
        assert!(problem.to_string().contains(cause), "{problem}");
    }
}

#[test]
fn the_largest_map_is_256_by_256() {
    let tall = |rows: usize| format!("#@$.251-#\n{}", "#\n".repeat(rows - 1));
    assert_eq!(site(&tall(256)).area(), 256 * 256);
    assert!(refusal(&tall(257)).contains("line 257: the map is past the limit"));
}

#[test]
fn a_file_past_the_limits_is_refused_whole() {
    assert!(refusal(&"#@$.#\n\n".repeat(20_001)).contains("limit of 20000 levels"));
    assert!(refusal(&"#@$.252#|255(#|)\n\n".repeat(77)).contains("limit of 5000000 tiles"));
}

#[test]
fn letters_count_in_run_length_rows() {
    assert_eq!(site("6#|#pb-.#|6#"), site("######\n#@$ .#\n######"));
    assert_eq!(site("7#\n2#pb-.#\n7#"), site("#######\n##@$ .#\n#######"));
}

#[test]
fn an_empty_row_leaves_a_level_whole() {
    assert_eq!(picture(&start("#####\n#@$.#\n#####\n-\n-\n###\n#*#\n###")).lines().count(), 8);
    assert_eq!(read("test", &format!("{MAP}-\n{MAP}")).unwrap().levels.len(), 2);
}

#[test]
fn the_name_of_a_saved_solution_is_no_title() {
    let saved = "\nBest moves\nrrRRllddLL\n\nQuick one\nrR\n\n";
    assert_eq!(titles(&format!("One\nMAP\n{saved}Two\nMAP\n{saved}")), ["One", "Two"]);
    assert_eq!(titles(&format!("MAP\n{saved}MAP\n{saved}")), ["", ""]);
    assert_eq!(titles("Level 1\n\nDull\nMAP\n"), ["Dull"]);
}

#[test]
fn xml_collections_read_like_text() {
    let rows: String = MAP.lines().map(|row| format!("<L>{row}</L>\n")).collect();
    let text = format!(
        "<?xml version=\"1.0\"?>\n<SokobanLevels><Description>Me & you</Description>\n\
         <LevelCollection><Level Id=\"A &amp; B\">\n{rows}</Level>\n\
         <Level><L>#@$x.#</L></Level><!-- <Level> -->\n<Level Id='3'>{rows}"
    );
    let file = read("test", &text).unwrap();
    let [Ok(first), Err(stray), Err(cut)] = &file.levels[..] else { panic!("{file:?}") };
    assert_eq!(*first, Site { title: "A & B".into(), ..site(MAP) });
    assert!(stray.to_string().contains("line 9: 'x' is not a Sokoban tile"), "{stray}");
    assert!(cut.to_string().contains("line 10: the file ends within this level"), "{cut}");
    assert!(refusal("<SokobanLevels>\n<Level></L>").contains("line 2: the XML is spoiled"));
}
