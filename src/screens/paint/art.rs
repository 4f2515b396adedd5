//! The sprites under `text/art`, each read when it is first needed.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use ratatui_core::layout::Rect;

use super::colours::{self, mix};
use super::noise;
use crate::content::{Picture, Rgb, Scenario, Sprite, read_sprite_sheet, sheets};
use crate::model::Kind;

static SPACE: LazyLock<Sheet> = LazyLock::new(|| Sheet::of(sheets::SPACE));
static BATTLE: LazyLock<Sheet> = LazyLock::new(|| Sheet::of(sheets::BATTLE));
static GROUND: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::of(include_str!("../../../text/art/ground.toml")));
static HELMET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::of(include_str!("../../../text/art/helmet.toml")));
static CREATURES: LazyLock<Sheet> = LazyLock::new(|| Sheet::of(sheets::CREATURES));
static TITLE: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::of(include_str!("../../../text/art/title.toml")));

/// Each table's id and the text after it. Parsing a whole sheet would hold up the first frame.
struct Sheet(Vec<(&'static str, &'static str, OnceLock<Option<Sprite>>)>);

impl Sheet {
    fn of(text: &'static str) -> Self {
        Self(sheets::tables(text).map(|(id, body)| (id, body, OnceLock::new())).collect())
    }

    /// A test shows that every sprite reads; one that did not would get a placeholder.
    fn get(&self, id: &str) -> Option<&Sprite> {
        let (_, body, sprite) = self.0.iter().find(|(known, ..)| *known == id)?;
        let read = || Some(read_sprite_sheet("art", &format!("[{id}]\n{body}")).ok()?.pop()?.1);
        sprite.get_or_init(read).as_ref()
    }
}

fn find<'a>(sheet: &'a [(String, Sprite)], id: &str) -> Option<&'a Sprite> {
    sheet.iter().find(|(known, _)| known == id).map(|(_, sprite)| sprite)
}

fn or_placeholder(sprite: Option<&'static Sprite>, id: &str) -> Cow<'static, Sprite> {
    sprite.map_or_else(|| Cow::Owned(placeholder(id)), Cow::Borrowed)
}

/// The battle sheet is opened only for an id that the space sheet lacks.
pub fn space(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(SPACE.get(id).or_else(|| BATTLE.get(id)), id)
}

pub fn ground(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(GROUND.get(id), id)
}

pub fn helmet(id: &str) -> Option<&'static Picture> {
    HELMET.get(id)?.pictures.last()
}

pub fn title(id: &str) -> Cow<'static, Sprite> {
    or_placeholder(TITLE.get(id), id)
}

/// A scenario's own sprite comes first; what it leaves out comes from the usual one.
pub fn named(rules: &Scenario, id: &str) -> Cow<'static, Sprite> {
    let Some(own) = find(&rules.sprites, id) else { return space(id) };
    let mut sprite = own.clone();
    let usual = space(id);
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

/// The large picture that goes with a sprite, where there is one; otherwise the sprite itself.
fn portrait_id(rules: &Scenario, id: &str) -> String {
    let large = format!("{id}_portrait");
    let is_redrawn = find(&rules.sprites, id).is_some();
    let is_drawn =
        find(&rules.sprites, &large).is_some() || (!is_redrawn && BATTLE.get(&large).is_some());
    if is_drawn { large } else { id.into() }
}

/// The large picture of a sprite if `area` has room for it, and otherwise the sprite itself.
pub fn portrait(rules: &Scenario, id: &str, area: Rect) -> Cow<'static, Sprite> {
    let large = named(rules, &portrait_id(rules, id));
    let fits =
        |it: &Picture| it.width <= area.width.into() && it.height <= 2 * usize::from(area.height);
    if large.pictures.iter().any(fits) { large } else { named(rules, id) }
}

/// `None` for a creature that nobody has drawn.
pub fn creature(rules: &Scenario, id: &str) -> Option<Cow<'static, Sprite>> {
    let own = find(&rules.sprites, id).map(|_| named(rules, id));
    own.or_else(|| CREATURES.get(id).map(Cow::Borrowed))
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
            let is_drawn = find(&rules.sprites, &own).or(SPACE.get(&own)).is_some();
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
        let width = 7 * zoom;
        let height = 5 * zoom;
        let pixel = |at: usize| {
            let x = at % width / zoom;
            let y = (at / width / zoom).abs_diff(2);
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
fn every_sprite_reads_and_space_figures_differ() {
    for sheet in [&GROUND, &TITLE, &SPACE, &BATTLE] {
        for &(id, ..) in &sheet.0 {
            let sizes = if id == "narrow_logo" { 1 } else { 3 };
            assert_eq!(sheet.get(id).map(|it| it.pictures.len()), Some(sizes), "{id}");
        }
    }
    assert!(
        SPACE.get("ship").is_some() && GROUND.get("floor").is_some() && TITLE.get("logo").is_some()
    );
    assert!(HELMET.0.iter().all(|(id, ..)| helmet(id).is_some()));
    assert_eq!(space("tug").glyph, BATTLE.get("tug").unwrap().glyph);
    let sprites: Vec<_> = SPACE.0.iter().chain(&BATTLE.0).map(|(id, ..)| space(id)).collect();
    for (index, sprite) in sprites.iter().enumerate() {
        let is_twin =
            |other: &Cow<Sprite>| other.glyph == sprite.glyph || other.ascii == sprite.ascii;
        assert!(!sprites[..index].iter().any(is_twin), "{}", sprite.glyph);
    }
}

#[test]
fn every_built_in_creature_is_drawn() {
    use crate::content::{Mode, Request};
    let request = Request::built_in(Mode::Scenario, "expedition").unwrap();
    let content = request.load(Default::default(), &crate::native::Disk).unwrap();
    let rules = &content.chapters[0];
    assert!(!rules.away.creatures.is_empty());
    for it in &rules.away.creatures {
        assert!(
            creature(rules, &it.sprite).is_some_and(|it| !it.pictures.is_empty()),
            "{}",
            it.name
        );
    }
}
