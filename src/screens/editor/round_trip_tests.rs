//! After any edits to any kind of file, what is drafted or saved reopens as it was shown, and all
//! that was not touched is as it was.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Editor, open_file};
use crate::content::Request;
use crate::edit::{Document, Genre, Page, Takes, shape};
use crate::host::{Outlasts, Time};
use crate::model::Difficulty;
use crate::profile::Home;
use crate::site::Tile;
use crate::text::encode;

/// A file, and the stretches of it that no edit may change.
struct Sample {
    name: &'static str,
    text: &'static str,
    encoding: &'static Encoding,
    untouched: &'static [&'static str],
}

const INCLUDED: [(&str, &str); 2] = [
    (
        "fight.toml",
        "version = 1\ninclude = ['battle']\n[battle]\nrounds = 3\nship = [3, 1]\n\
         weapons = ['gun', 'repulsor']\n\
         place = [{ what = 'fighter', at = [2, 4] }, { what = 'lancer', at = [0, 4] }]\n",
    ),
    (
        "space.toml",
        "version = 1\nship = { quadrant = [0, 0], sector = [3, 1] }\ngalaxy.generate = false\n\
         objective = { kind = 'destroy_all' }\n\
         [[place]]\nwhat = 'fighter'\nquadrant = [0, 0]\nsector = [2, 4]\n",
    ),
];

const SAMPLES: [Sample; 10] = [
    Sample {
        name: "drawn.lvl",
        text: "lamp,3 # dim\r\n[map]\r\n#######\r\n#@?-?>#\r\n#--!--#\r\n#######\r\n\
               recording,near\r\nrecording,far\r\n# Café\r\n",
        encoding: WINDOWS_1252,
        untouched: &["dim\r\n", "# Café\r\n"],
    },
    Sample {
        name: "listed.lvl",
        text: "\u{FEFF}6,4\nplayer,1,1 # me\ndoor,2,1 ; shut\nsentry,3,3\nfloor,4,3\npatrol,4,3\n; end\n",
        encoding: UTF_8,
        untouched: &["\u{FEFF}", " me\n", " shut\n", "; end\n"],
    },
    Sample {
        name: "set.xsb",
        text: "; Уровень один\n######\n#@$ .# ; ряд\n#    #\n######\n\n; Два\n5#|#@$.#|5#\n",
        encoding: WINDOWS_1251,
        untouched: &["; Уровень один\n", " ; ряд", "\n\n; Два\n5#|#@$.#|5#\n"],
    },
    Sample {
        name: "set.slc",
        text: "\u{FEFF}<?xml version='1.0' encoding='UTF-16'?>\n<SokobanLevels><Title>Façades</Title>\n\
               <LevelCollection MaxWidth='6' MaxHeight='4'>\n<Level Id='Été' Width='6' Height='4'>\n \
               <L>######</L>\n <L>#@$ .#</L>\n <!-- <L># $ .#</L> -->\n <L>#    #</L>\n <L>######</L>\n\
               </Level>\n<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n\
               </LevelCollection></SokobanLevels>\n",
        encoding: UTF_16LE,
        untouched: &[
            "\u{FEFF}<?xml version='1.0' encoding='UTF-16'?>\n<SokobanLevels><Title>Façades</Title>",
            "<!-- <L># $ .#</L> -->",
            "</Level>\n<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n",
        ],
    },
    Sample {
        name: "galaxy.toml",
        text: "version = 1\nname = \"The “Heist”\" # title\nship = {\n  # tight\n  energy = 3000 # stay\n}\n\
               [galaxy]\ngenerate = false\n[enemy.fighter]\nhull   = 90\n# first\n[[place]] # head\n\
               what = 'fighter' # why\nquadrant = [\n 0, # row\n 0]\nsector = [2, 4]\n",
        encoding: WINDOWS_1252,
        untouched: &[
            "# title",
            "# tight",
            "# stay",
            "# first",
            "# head",
            "# why",
            "# row",
            "hull   = 90\n",
        ],
    },
    Sample {
        name: "battle.toml",
        text: "version = 1\r\ninclude = ['battle']\r\n[battle]\r\nship = [3, 1] # us\r\nweapons = 'gun' # one\r\n\
               place = [\r\n  # first\r\n  { what = 'fighter', at = [2, 4] } # last\r\n]\r\n",
        encoding: UTF_8,
        untouched: &[
            "version = 1\r\ninclude = ['battle']\r\n",
            "# us\r\n",
            "# one\r\n",
            "# first\r\n",
            "# last\r\n",
        ],
    },
    Sample {
        name: "harder.toml",
        text: "version = 1\ninclude = ['fight.toml'] # base\n",
        encoding: UTF_8,
        untouched: &["version = 1\ninclude = ['fight.toml'] # base\n"],
    },
    Sample {
        name: "wider.toml",
        text: "version = 1\ninclude = 'space.toml'\nship.hull = 900 # thin\n",
        encoding: UTF_8,
        untouched: &["version = 1\ninclude = 'space.toml'\n", "# thin"],
    },
    Sample {
        name: "run.toml",
        text: "version = 1\ninclude = ['run'] # all\n",
        encoding: UTF_8,
        untouched: &["version = 1\ninclude = ['run'] # all\n"],
    },
    Sample {
        name: "saga.toml",
        text: "version = 1\nchapters = [\n  'space.toml', # opening\n  # then\n  'fight.toml' # end\n]\n",
        encoding: UTF_8,
        untouched: &["version = 1\n", "# opening", "# then", "# end"],
    },
];

/// All that the editor shows of a document.
fn shown(document: &Document) -> String {
    let (width, height) = document.page().size();
    let tiles = (0..height).flat_map(|row| (0..width).map(move |column| Tile { row, column }));
    let picture = match document.page() {
        Page::Site(sheet) if sheet.is_sokoban() => return format!("{:?}", sheet.sketch.cropped()),
        Page::Site(sheet) => format!("{:?}", sheet.sketch),
        Page::Tables(_) => {
            let tiles = tiles.filter(|&tile| !document.ids_at(tile).is_empty());
            tiles
                .map(|it| format!("{it} {:?} {:?}\n", document.ids_at(it), document.details(it)))
                .collect()
        }
    };
    format!("{:?} {picture} {:?}", document.page().genre(), document.settings(&[]))
}

/// An edit that is refused changes nothing, which is as good a case as any.
fn edit(document: &mut Document, dice: &mut ChaCha8Rng) {
    let (width, height) = document.page().size();
    let [from, to] = [(); 2].map(|()| {
        Tile::new(dice.random_range(0..width.min(7)), dice.random_range(0..height.min(6)))
    });
    let brush = document.palette.choose(dice).map(|brush| brush.id.clone()).unwrap_or_default();
    let mut fields = document.settings(&["space.toml".into(), "crossfire".into()]);
    fields.extend(document.details(from));
    let field = fields.choose(dice).unwrap();
    let answer = match &field.takes {
        Takes::OneOf(choices) => choices.choose(dice).unwrap(),
        Takes::Numbers => *["3", "5, 3", "8, 8", "1, 1", "-1, 0", ""].choose(dice).unwrap(),
        _ => *["4", "true", "Say \"no\" # twice", ""].choose(dice).unwrap(),
    };
    document.end_stroke();
    match dice.random_range(0..12) {
        0..8 if document.palette.is_empty() => _ = document.fill_in(field, answer),
        0..3 => _ = document.paint(&brush, &[from]),
        3 => _ = document.paint(&brush, &shape::line(from, to)),
        4 => _ = document.erase(&[from]),
        5 => _ = document.erase(&shape::outline(from, to)),
        6 => _ = document.aim(from, to),
        7 => document.change_sketch(|sketch| sketch.add_waypoint(0, to)),
        8 => _ = document.reorder(field, 1),
        9 => _ = document.undo() && dice.random() && document.redo(),
        _ => _ = document.fill_in(field, answer),
    }
}

fn sit(sample: &Sample, seed: u64) -> bool {
    let (home, path) = (Home::in_memory(), Path::new("maps").join(sample.name));
    let storage = home.storage();
    let write = |path: &Path, bytes: &[u8]| storage.replace(path, bytes, Outlasts::AKill).unwrap();
    INCLUDED.iter().for_each(|(name, text)| write(&path.with_file_name(name), text.as_bytes()));
    let original = encode(sample.text, sample.encoding);
    write(&path, &original);
    let open = || -> Editor { open_file(&path, Genre::Site, &home, Time::default()).unwrap() };
    let mut editor = open();
    let (first, mode) = (editor.document.page().clone(), editor.document.page().mode());
    let dice = &mut ChaCha8Rng::seed_from_u64(seed);
    (0..1 + seed * 5 % 12).for_each(|_| edit(&mut editor.document, dice));
    let (on_screen, last) = (shown(&editor.document), editor.document.page().clone());
    let context = format!("{}, seed {seed}:\n{}", sample.name, last.work().text);

    let undone = (0..).take_while(|_| editor.document.undo()).count();
    assert!(*editor.document.page() == first, "undone, {context}");
    (0..undone).for_each(|_| assert!(editor.document.redo()));
    assert!(*editor.document.page() == last, "redone, {context}");

    editor.note_change(Time::default());
    assert!(editor.keep_draft());
    let is_drafted = editor.is_unsaved;
    drop(editor);
    let mut editor = open();
    assert_eq!(shown(&editor.document), on_screen, "drafted, {context}");
    assert!(!is_drafted || editor.document.page().size() == last.size(), "{context}");

    let is_saved = editor.save(false);
    let loaded = Request::file(mode, &path).load(Difficulty::Normal, storage).expect(&context);
    assert!(is_saved || storage.bytes(&path, 1 << 20).unwrap() == original, "{context}");
    if let (true, Page::Tables(board)) = (is_saved && last.genre() == Genre::Galaxy, &last) {
        let placed = board.things.iter().filter_map(|thing| thing.index).count();
        assert_eq!(loaded.chapters[0].placements.len(), placed, "{context}");
    }
    if !is_saved {
        editor.save_copy();
    }
    if editor.is_unsaved {
        assert!(last.text().is_err() && editor.document.sketch().is_some(), "{context}");
        assert!(matches!(&last, Page::Site(sheet) if sheet.is_sokoban()), "{context}");
        return false;
    }
    let saved = &editor.manuscript.path;
    let reopened = open_file(saved, Genre::Site, &home, Time::default()).expect(&context);
    assert!(!reopened.is_unsaved);
    assert_eq!(shown(&reopened.document), on_screen, "saved, {context}");
    let bytes = storage.bytes(saved, 1 << 20).unwrap();
    for stretch in sample.untouched {
        let kept = encode(stretch, sample.encoding);
        assert!(bytes.windows(kept.len()).any(|it| it == kept), "no {stretch:?} in {context}");
    }
    is_saved && bytes != original
}

#[test]
fn what_is_drafted_or_saved_reopens_as_it_was_shown() {
    let asked = std::env::var("SITTINGS").ok().map(|count| count.parse().unwrap());
    for sample in &SAMPLES {
        // Tables are slow to load.
        let sittings = asked.unwrap_or(if sample.name.ends_with(".toml") { 5 } else { 40 });
        let changed = (0..sittings).filter(|&seed| sit(sample, seed)).count();
        assert!(changed > 0, "no change to {} was ever saved", sample.name);
    }
}
