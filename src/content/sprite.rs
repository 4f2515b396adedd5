//! Sprites: a glyph figure for small terminals and pixel pictures for larger ones.

use unicode_width::UnicodeWidthChar;

use super::Problem;
use super::fields::{Fields, Reader};
use super::tree::Node;
use crate::model::Difficulty;
use crate::text::clean_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// How a thing looks: as a glyph, and as pictures.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub colour: Rgb,
    /// Empty where the entry gives none.
    pub glyph: String,
    pub ascii: String,
    /// Smallest first.
    pub pictures: Vec<Picture>,
}

/// A sprite's pixels at one size.
#[derive(Clone, Debug)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row; `None` is transparent.
    pub pixels: Vec<Option<Rgb>>,
}

impl Rgb {
    fn from_hex(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(red, green, blue))
    }
}

/// Reads a file in which every table is a sprite.
pub fn read_sprite_sheet(name: &str, text: &str) -> Result<Vec<(String, Sprite)>, Vec<Problem>> {
    let root = Node::parse(name, text).map_err(|problem| vec![problem])?;
    let reader = Reader::new(Difficulty::default());
    let sheet =
        root.entries().iter().map(|(id, node)| (id.clone(), read_sprite(&reader.fields(node))));
    let sheet = sheet.collect();
    reader.finish(sheet)
}

pub(super) fn read_sprite(entry: &Fields) -> Sprite {
    let colour_of = |node: &Node| {
        let colour = Rgb::from_hex(entry.reader.text("colour", node)?);
        if colour.is_none() {
            let problem = node.problem(format!("{} is no colour", node.describe()));
            entry.reader.report(problem.suggest("Write it as \"#ff8800\"."));
        }
        colour
    };
    let colour = entry.get("colour").and_then(colour_of).unwrap_or(Rgb(255, 140, 90));
    let letters = entry.get("palette").map(Node::entries).unwrap_or_default().iter();
    let palette: Vec<(char, Rgb)> = letters
        .filter_map(|(letter, node)| Some((letter.chars().next()?, colour_of(node)?)))
        .collect();
    let figure = |key: &'static str, fits: fn(char) -> bool, wanted: &str| {
        let figure = entry.raw(key).map(clean_line).unwrap_or_default();
        if figure.chars().count() > 5 || !figure.chars().all(fits) {
            entry.report(
                key,
                format!("\"{key}\" cannot be drawn"),
                format!("Use up to 5 {wanted} characters."),
            );
        }
        figure
    };
    Sprite {
        colour,
        glyph: figure("glyph", |letter| letter.width() == Some(1), "single-width"),
        ascii: figure("ascii", |letter| letter.is_ascii(), "ASCII"),
        pictures: ["small", "medium", "large"]
            .into_iter()
            .filter_map(|key| read_picture(entry, key, &palette))
            .collect(),
    }
}

fn read_picture(entry: &Fields, key: &'static str, palette: &[(char, Rgb)]) -> Option<Picture> {
    const LARGEST: usize = 200;
    let rows: Vec<&str> = entry.raw(key)?.split_whitespace().collect();
    let width = rows.first()?.len();
    if width.max(rows.len()) > LARGEST
        || rows.iter().any(|row| row.len() != width || !row.is_ascii())
    {
        let advice =
            format!("Make every row as long as the first, up to {LARGEST} letters and dots.");
        entry.report(key, format!("the \"{key}\" picture is not a rectangle of letters"), advice);
        return None;
    }
    let mut colours = [None; 256];
    for &(letter, colour) in palette.iter().rev().filter(|(letter, _)| letter.is_ascii()) {
        colours[letter as usize] = Some(colour);
    }
    let colour_of = |letter: u8| colours[usize::from(letter)];
    let letters = rows.concat();
    if let Some(letter) = letters.bytes().find(|&it| it != b'.' && colour_of(it).is_none()) {
        entry.report(
            key,
            format!("\"{}\" is not in the palette", char::from(letter)),
            "Add it, or use \".\" for nothing.",
        );
        return None;
    }
    let pixels = letters.bytes().map(colour_of).collect();
    Some(Picture { width, height: rows.len(), pixels })
}
