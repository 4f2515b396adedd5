//! The sprite sheets under `text/art`, each read when it is first needed.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::colours::{self, mix};
use super::noise;
use crate::content::{Picture, Rgb, Scenario, Sprite, read_sprite_sheet};
use crate::model::Kind;

type Sheet = LazyLock<Vec<(String, Sprite)>>;

static SPACE: Sheet = LazyLock::new(|| read(include_str!("../../../text/art/space.toml")));
static GROUND: Sheet = LazyLock::new(|| read(include_str!("../../../text/art/ground.toml")));
static TITLE: Sheet = LazyLock::new(|| read(include_str!("../../../text/art/title.toml")));

/// A test shows that the sheets read; were one not to, its sprites would be placeholders.
fn read(text: &str) -> Vec<(String, Sprite)> {
    read_sprite_sheet("art", text).unwrap_or_default()
}

fn find<'a>(sheet: &'a [(String, Sprite)], id: &str) -> Option<&'a Sprite> {
    sheet.iter().find(|(known, _)| known == id).map(|(_, sprite)| sprite)
}

fn or_placeholder(sprite: Option<&'static Sprite>, id: &str) -> Cow<'static, Sprite> {
    sprite.map_or_else(|| Cow::Owned(placeholder(id)), Cow::Borrowed)
}

pub fn space(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(find(&SPACE, id), id)
}

pub fn ground(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(find(&GROUND, id), id)
}

pub fn title(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(find(&TITLE, id), id)
}

/// A scenario's own sprite comes first; what it leaves out comes from the usual one.
pub fn named(rules: &Scenario, id: &str) -> Cow<'static, Sprite> {
    let Some(own) = find(&rules.sprites, id) else { return space(id) };
    let (mut sprite, usual) = (own.clone(), space(id));
    if sprite.ascii.is_empty() {
        let is_ascii = !sprite.glyph.is_empty() && sprite.glyph.is_ascii();
        sprite.ascii = if is_ascii { &sprite.glyph } else { &usual.ascii }.clone();
    }
    if sprite.glyph.is_empty() {
        sprite.glyph = if own.ascii.is_empty() { &usual.glyph } else { &own.ascii }.clone();
    }
    if sprite.pictures.is_empty() {
        sprite.pictures = usual.pictures.clone();
    }
    Cow::Owned(sprite)
}

pub fn of_kind(rules: &Scenario, kind: Kind) -> Cow<'static, Sprite> {
    let id = match kind {
        Kind::Enemy(enemy) => &rules[enemy].sprite,
        Kind::Planet { class, .. } => &rules[class].sprite,
        Kind::Pickup(item) => &rules[item].sprite,
        Kind::Sun { spent: true } => "sun_spent",
        Kind::Wreck(None) => "derelict",
        Kind::Wreck(Some(enemy)) => {
            let own = format!("{}_wreck", rules[enemy].sprite);
            let is_drawn = find(&rules.sprites, &own).or(find(&SPACE, &own)).is_some();
            return named(rules, if is_drawn { &own } else { "wreck" });
        }
        _ => rules.id_of(kind),
    };
    named(rules, id)
}

/// A mirrored figure in a colour of its own, made from the id.
fn placeholder(id: &str) -> Sprite {
    const COLOURS: [Rgb; 4] = [colours::ORANGE, colours::VIOLET, colours::GOLD, colours::RED];
    let seed =
        id.bytes().fold(0, |seed: u32, byte| seed.wrapping_mul(31).wrapping_add(byte.into())) >> 1;
    let colour = COLOURS[seed as usize % COLOURS.len()];
    let picture = |zoom: usize| {
        let (width, height) = (7 * zoom, 5 * zoom);
        let pixel = |at: usize| {
            let (x, y) = (at % width / zoom, (at / width / zoom).abs_diff(2));
            let shade = noise(seed, x as i32, y as i32);
            (y == 0 || x == 4 || shade > 0.5)
                .then(|| mix(colours::SPACE, colour, 0.55 + shade / 2.0))
        };
        Picture { width, height, pixels: (0..width * height).map(pixel).collect() }
    };
    let initial = id.chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
    let figure = format!("<{}>", initial.to_ascii_uppercase());
    Sprite { colour, glyph: figure.clone(), ascii: figure, pictures: vec![picture(1), picture(2)] }
}

#[test]
fn every_sheet_reads_and_space_figures_differ() {
    assert!([&GROUND, &TITLE, &SPACE].iter().all(|sheet| !sheet.is_empty()));
    for (index, (id, sprite)) in SPACE.iter().enumerate() {
        let twin = |(_, other): &(String, Sprite)| {
            other.glyph == sprite.glyph || other.ascii == sprite.ascii
        };
        assert!(!SPACE[..index].iter().any(twin), "{id}");
        assert_eq!(sprite.pictures.len(), 3, "{id}");
    }
}
