//! Fitting text to a width, in any script.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// How many bytes of `text` fit in `width` columns.
fn fitting(text: &str, width: usize) -> usize {
    if text.as_bytes().iter().take(width + 1).all(u8::is_ascii) {
        return text.len().min(width);
    }
    let mut used = 0;
    let overflows = |(_, letter): &(usize, &str)| {
        used += letter.width();
        used > width
    };
    text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
}

/// Breaks at spaces where it can, and at the text's own line ends.
pub fn wrap(text: &str, width: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let first = rest.graphemes(true).next().map_or(0, str::len);
            let fits = fitting(rest, width.into()).max(first);
            if fits == rest.len() {
                lines.push(rest);
                break;
            }
            let space =
                if rest[fits..].starts_with(' ') { Some(fits) } else { rest[..fits].rfind(' ') };
            let (line, tail) = rest.split_at(space.filter(|&at| at > 0).unwrap_or(fits));
            lines.push(line.trim_end());
            rest = tail.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The text, or its start and an ellipsis.
pub fn shortened(text: &str, width: u16) -> String {
    match fitting(text, width.into()) {
        fits if fits == text.len() => text.into(),
        _ => format!("{}…", &text[..fitting(text, usize::from(width).saturating_sub(1))]),
    }
}

#[test]
fn lines_fit_whatever_the_script() {
    assert_eq!(
        wrap("one two three\n\nlongestword", 7),
        ["one two", "three", "", "longest", "word"]
    );
    assert_eq!(wrap("銀河系の船", 4), ["銀河", "系の", "船"]);
    assert_eq!(wrap("ab", 0), ["a", "b"]);
    assert_eq!(shortened("銀河系の船", 6), "銀河…");
}
