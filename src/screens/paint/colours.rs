//! The game's colours. It paints its own background, so they read the same on any terminal theme.

use ratatui_core::style::{Color, Style};

use crate::content::Rgb;
use crate::words::Tone;

pub const SPACE: Rgb = Rgb(7, 10, 20);
pub const BAR: Rgb = Rgb(18, 28, 54);
pub const SELECTED: Rgb = Rgb(28, 68, 136);
pub const BORDER: Rgb = Rgb(52, 72, 118);
pub const FAINT: Rgb = Rgb(78, 88, 112);
pub const DIM: Rgb = Rgb(134, 150, 184);
pub const TEXT: Rgb = Rgb(214, 226, 245);
pub const WHITE: Rgb = Rgb(255, 255, 255);
pub const CYAN: Rgb = Rgb(111, 232, 255);
pub const BLUE: Rgb = Rgb(96, 176, 255);
pub const GREEN: Rgb = Rgb(98, 240, 138);
pub const GOLD: Rgb = Rgb(255, 208, 80);
pub const ORANGE: Rgb = Rgb(255, 150, 104);
pub const RED: Rgb = Rgb(255, 84, 96);
pub const VIOLET: Rgb = Rgb(204, 160, 255);

impl From<Rgb> for Color {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

impl From<Rgb> for Style {
    fn from(colour: Rgb) -> Self {
        Self::new().fg(colour.into())
    }
}

pub fn bold(colour: Rgb) -> Style {
    Style::from(colour).bold()
}

/// `share` of the way from one colour to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let share = share.clamp(0.0, 1.0);
    let along =
        |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u8;
    Rgb(along(from.0, to.0), along(from.1, to.1), along(from.2, to.2))
}

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => TEXT.into(),
        Tone::Good => GREEN.into(),
        Tone::Bad => ORANGE.into(),
        Tone::Alert => bold(RED),
        Tone::Voice => VIOLET.into(),
        Tone::Advice => GOLD.into(),
        Tone::Echo => bold(CYAN),
    }
}
