//! The starfield and the logo behind the screens before and after a game.

use ratatui_core::layout::Rect;

use crate::content::{Picture, Rgb};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Canvas, Point, Surface, art, centred};

pub fn stars(surface: &mut Surface, glow: Rgb) {
    let mut canvas = Canvas::new(surface.area(), surface.theme, true);
    surface.clear(surface.area());
    canvas.starfield(11, glow);
    canvas.paint_on(surface);
}

/// Draws the title's picture, and gives a block of this size below it for the words.
pub fn draw(surface: &mut Surface, width: u16, height: u16) -> Rect {
    let area = surface.area();
    let sky_rows = area.height.saturating_sub(height + (area.height - 24) / 6);
    let sky = Rect { height: sky_rows, ..area };
    let mut canvas = Canvas::new(area, surface.theme, true);
    canvas.starfield(11, Rgb(90, 80, 255));
    let size = canvas.middle_of(sky);
    let logo = art::title(if surface.is_narrow() { "narrow_logo" } else { "logo" });
    let room_x = size.x * 2.0;
    let room_y = size.y * 2.0;
    let fits = |picture: &&Picture| {
        picture.width as f32 <= room_x - 4.0 && picture.height as f32 <= room_y * 0.45
    };
    let lettering = logo.pictures.iter().rfind(fits).or(logo.pictures.first());
    let tall = lettering.map_or(0.0, |picture| picture.height as f32);
    let spare = room_y - tall;
    let has_flight = spare >= 16.0 && canvas.has_pixels && !surface.is_narrow();
    let top = if has_flight { (spare / 8.0).floor().max(1.0) } else { (spare / 4.0).round() * 2.0 };
    if has_flight {
        let middle_y = (top + tall + room_y) / 2.0 + 1.0;
        draw_flight(&mut canvas, room_x, middle_y, spare - top);
    }
    let middle = Point { x: size.x, y: top + tall / 2.0 };
    let has_pixels = canvas.has_pixels && spare >= 0.0;
    if let Some(picture) = lettering.filter(|_| has_pixels) {
        canvas.picture(middle, picture, 1, 1.0);
    }
    surface.clear(area);
    canvas.paint_on(surface);
    if let Some(picture) = logo.pictures.first().filter(|_| !has_pixels) {
        draw_lettering(surface, sky, picture);
    }
    centred(Rect { y: sky.bottom(), height: height.min(area.height), ..area }, width, height)
}

/// The ship on its way to a world, in a band `room_x` wide and `side` high around the height `y`.
fn draw_flight(canvas: &mut Canvas, room_x: f32, y: f32, side: f32) {
    let world = Point { x: room_x * 0.72, y };
    let hero = Point { x: room_x * 0.33, y };
    canvas.glow(world, side * 0.9, colours::ORANGE, 0.2);
    canvas.sprite(world, &art::title("world"), Point { x: room_x / 2.0, y: side.min(47.0) }, 1.0);
    for (down, length) in [(-0.12, 0.2), (0.0, 0.3), (0.12, 0.16)] {
        let from = Point { y: y + down * side, ..hero };
        canvas.line(from, Point { x: from.x - room_x * length, ..from }, '-', colours::CYAN, 0.25);
    }
    canvas.sprite(
        hero,
        &art::title("hero"),
        Point { x: room_x / 2.5, y: (side * 0.8).min(31.0) },
        1.0,
    );
}

/// The logo without coloured pixels: half blocks in one ink, or a character to each pixel.
fn draw_lettering(surface: &mut Surface, sky: Rect, picture: &Picture) {
    let (letters, pixels_high): (&[char], usize) =
        if surface.theme.is_ascii { (&[' ', '#'], 1) } else { (&[' ', '▀', '▄', '█'], 2) };
    let rows = (picture.height / pixels_high) as u16;
    if rows > sky.height {
        let name = "*   G A L A C T I C   C O N Q U E S T   *";
        return surface.text_centred(centred(sky, sky.width, 1), name, bold(colours::GOLD));
    }
    let area = centred(sky, picture.width as u16, rows);
    for (y, band) in (area.y..).zip(picture.pixels.chunks_exact(pixels_high * picture.width)) {
        for (x, column) in (area.x..).zip(0..picture.width) {
            let mut stack = band.iter().skip(column).step_by(picture.width);
            let shape: usize = (0..)
                .zip(stack.clone())
                .map(|(bit, pixel)| usize::from(pixel.is_some()) << bit)
                .sum();
            let colour = stack.find_map(|&pixel| pixel).unwrap_or(colours::TEXT);
            surface.put(x.into(), y.into(), letters[shape], colour);
        }
    }
}
