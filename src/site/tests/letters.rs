use super::*;

const MAP: &str = "#########\n#@-$-.#r#\n#-#-----#\n#e#-#R###\n#---#-->#\n#########";

#[test]
fn a_map_reads_as_the_game_prints_it() {
    for text in
        [MAP.into(), MAP.replace('-', " "), format!("[map]\n{MAP}\n\n"), format!("Mine\n{MAP}")]
    {
        assert_eq!(picture(&start(&text)), MAP, "{text}");
        assert_eq!(
            (read("test", &text).unwrap().format, warnings(&text)),
            (Format::Letters, "".into())
        );
    }
}

#[test]
fn b_is_a_key_only_among_the_letters_of_the_game() {
    assert_eq!(picture(&start("######\n#@bB.#\n######")), "######\n#@$*.#\n######");
    assert_eq!(
        start("######\n#@bB>#\n######").pieces_at(Tile::new(2, 1))[1],
        Piece::Key(Colour::Blue)
    );
    assert_eq!(start("[map]\n@bB").stones(), []);
    assert_eq!(read("test", "# Ride #\n#####\n#@$.#\n#####").unwrap().format, Format::Sokoban);
}

#[test]
fn lines_add_what_letters_cannot_say() {
    let mut walk =
        start("title,Deep\n[map]\n@~>\n!-!\n\nsentry,0,1\npatrol,1,1\nenergy,1,0\nbreath,2");
    assert_eq!(play(&mut walk, "r").found, [Loot::Energy]);
    assert_eq!((picture(&walk), walk.breath()), ("-@>\n-!!".into(), Some((1, 2))));
    assert_eq!(walk.site().title, "Deep");
}

#[test]
fn a_wrong_letter_is_named_with_its_line() {
    assert!(refusal("[map]\n@->\n-é-").contains("line 3: 'é' is not a map letter"));
    assert!(refusal("#####\n#@é>#\n#####").contains("line 2: 'é' is not a map letter"));
    assert!(refusal("[map]\n@->\nmos,1,0").contains("Did you mean \"moss\"?"));
}

#[test]
fn a_level_has_one_signature_in_any_format_for_ever() {
    let signature = site("#####\n#@$.#\n#####").signature();
    assert_eq!(site("; Named\n5#|#pb.#|5#").signature(), signature);
    assert_ne!(site("#####\n#.$@#\n#####").signature(), signature);
    assert_eq!(signature, 4_505_446_997_612_076_275);
}
