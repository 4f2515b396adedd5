//! What the terminal can show, and how colours and characters are reduced to it.

use crate::content::{Rgb, Sprite};
use crate::store::{Characters, Colours, Dials};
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
    pub fn detect() -> Self {
        Self::from_settings(|name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
    }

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

    fn from_settings(setting: impl Fn(&str) -> Option<String>) -> Self {
        let setting =
            |name: &str| setting(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase());
        let term = setting("TERM").unwrap_or_default();
        // DEC's terminals, such as vt220, but not vte.
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        // tmux may call itself screen too.
        let is_screen =
            setting("STY").is_some() || (term.starts_with("screen") && setting("TMUX").is_none());
        // GNU screen passes on what the terminal outside it said, but garbles true colour.
        let says_true =
            !is_screen && setting("COLORTERM").is_some_and(|it| it == "truecolor" || it == "24bit");
        let depth = if setting("NO_COLOR").is_some() || is_dec {
            Depth::Mono
        } else if says_true || term.contains("direct") || (cfg!(windows) && term.is_empty()) {
            Depth::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|it| term.contains(it))
        {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
        // With no locale set, Unix is in the C locale.
        let is_utf8 = locale.map_or(cfg!(windows), |name| super::locale::is_utf8(&name));
        let erases_in_colour = !(term.starts_with("screen") || is_dec || is_screen);
        Self { depth, is_ascii: !is_utf8, erases_in_colour }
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

    fn theme(settings: &str) -> (Depth, bool) {
        let theme = Theme::from_settings(|name| {
            let mut pairs = settings.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        });
        (theme.depth, theme.is_ascii)
    }

    #[test]
    fn the_environment_decides_colours_and_characters() {
        assert_eq!(theme("TERM=xterm COLORTERM=truecolor LANG=C.UTF-8"), (Depth::True, false));
        assert_eq!(theme("TERM=tmux-256color LANG=de_DE.utf8 LC_ALL=C"), (Depth::Indexed, true));
        assert_eq!(theme("TERM=linux NO_COLOR= LANG=en_GB.ISO-8859-1"), (Depth::Sixteen, true));
        assert_eq!(theme("COLORTERM=24bit NO_COLOR=1 LC_CTYPE=UTF-8"), (Depth::Mono, false));
        assert_eq!(theme("TERM=vte-256color LANG=en_IN"), (Depth::Indexed, false));
        assert_eq!(theme("TERM=vt220 LANG=en_US"), (Depth::Mono, true));
    }

    #[test]
    fn gnu_screen_gets_no_true_colour_but_tmux_does() {
        let depth = |settings: &str| theme(&format!("COLORTERM=truecolor {settings}")).0;
        assert_eq!(depth("TERM=screen"), Depth::Sixteen);
        assert_eq!(depth("TERM=xterm-256color STY=1.pts"), Depth::Indexed);
        assert_eq!(depth("TERM=screen-256color TMUX=/tmp/tmux"), Depth::True);
    }

    #[test]
    fn colours_keep_their_hue_when_reduced() {
        assert_eq!([Rgb(255, 0, 0), Rgb(8, 8, 8), Rgb(95, 135, 175)].map(indexed), [196, 232, 67]);
        assert_eq!([Rgb(7, 10, 20), Rgb(255, 90, 79), Rgb(98, 240, 138)].map(sixteen), [0, 9, 10]);
    }
}
