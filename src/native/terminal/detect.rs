//! What the terminal can show, as its environment tells.

use crate::screens::theme::{Depth, Theme};

pub fn detect_theme() -> Theme {
    from_settings(|name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
}

fn from_settings(setting: impl Fn(&str) -> Option<String>) -> Theme {
    let setting =
        |name: &str| setting(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase());
    let term = setting("TERM").unwrap_or_default();
    // DEC's terminals, such as vt220, but not vte.
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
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
    } else if ["256", "kitty", "alacritty", "foot", "ghostty"].iter().any(|it| term.contains(it)) {
        Depth::Indexed
    } else {
        Depth::Sixteen
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
    // With no locale set, Unix is in the C locale.
    let is_utf8 = locale.map_or(cfg!(windows), |name| super::locale::is_utf8(&name));
    let erases_in_colour = !(term.starts_with("screen") || is_dec || is_screen);
    Theme { depth, is_ascii: !is_utf8, erases_in_colour }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn theme(settings: &str) -> (Depth, bool) {
        let theme = from_settings(|name| {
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
}
