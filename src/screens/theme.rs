//! What the terminal can show, and how colours and characters are reduced to it.

use crate::content::{Rgb, Sprite};
use crate::profile::{Characters, Colours, Dials};
use crate::text;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Mono,
    Sixteen,
    Indexed,
    True,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub depth: Depth,
    pub is_ascii: bool,
    /// Whether erased cells take the background colour, as they do nearly everywhere but in GNU screen.
    pub erases_in_colour: bool,
}

impl Theme {
    /// The player has the last word.
    pub fn overridden(self, dials: Dials) -> Self {
        let depth = match dials.colours {
            Colours::Auto => self.depth,
            Colours::True => Depth::True,
            Colours::Indexed => Depth::Indexed,
            Colours::Sixteen => Depth::Sixteen,
            Colours::Mono => Depth::Mono,
        };
        let is_ascii = match dials.characters {
            Characters::Auto => self.is_ascii,
            Characters::Unicode => false,
            Characters::Ascii => true,
        };
        Self { depth, is_ascii, ..self }
    }

    /// A sprite as characters.
    pub fn figure(self, sprite: &Sprite) -> &str {
        if self.is_ascii { &sprite.ascii } else { &sprite.glyph }
    }

    /// Whether half blocks can stand for coloured pixels.
    pub fn has_pixels(self) -> bool {
        self.depth > Depth::Mono && !self.is_ascii
    }
}

/// The nearest of the 256 colours, leaving out the first 16, which themes change.
pub fn indexed(Rgb(red, green, blue): Rgb) -> u8 {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let channels = [red, green, blue].map(i32::from);
    let steps = channels.map(|level| if level < 48 { 0 } else { ((level - 35) / 40).max(1) });
    let grey = ((channels.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let error =
        |levels: [i32; 3]| -> i32 { (0..3).map(|at| (levels[at] - channels[at]).pow(2)).sum() };
    // A dark but strong colour is nearest to a grey, which would lose what it means.
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let is_strong = most >= 56 && most / 3 > least;
    if !is_strong && error([8 + 10 * grey; 3]) <= error(steps.map(|step| LEVELS[step as usize])) {
        232 + grey as u8
    } else {
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

/// One of the 16 colours. It goes by hue, since the nearest one is too often grey.
pub fn sixteen(Rgb(red, green, blue): Rgb) -> u8 {
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let spread = u32::from(most - least);
    let middle = least + (most - least) / 5 * 2;
    match most {
        0..64 => 0,
        _ if spread * 3 < u32::from(most) => match most {
            ..150 => 8,
            150..235 => 7,
            _ => 15,
        },
        _ => {
            let hue =
                u8::from(red > middle) + 2 * u8::from(green > middle) + 4 * u8::from(blue > middle);
            hue + if most > 215 { 8 } else { 0 }
        }
    }
}

pub fn ascii(letter: char) -> char {
    match letter {
        '─' | '━' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┏' | '┓' | '┗' | '┛' | '⊕' => {
            '+'
        }
        '▀'..='█' | '■' => '#',
        '►' | '›' => '>',
        '◄' | '‹' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '•' | '●' | '○' => 'o',
        '✦' | '☼' => '*',
        _ => text::to_ascii(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_keep_their_hue_when_reduced() {
        assert_eq!([Rgb(255, 0, 0), Rgb(8, 8, 8), Rgb(95, 135, 175)].map(indexed), [196, 232, 67]);
        assert_eq!([Rgb(7, 10, 20), Rgb(255, 90, 79), Rgb(98, 240, 138)].map(sixteen), [0, 9, 10]);
    }
}
