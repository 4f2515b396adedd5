//! Handling text that comes from outside: decoding, cleaning and near misses.

mod problem;
mod saved;
mod splice;
mod wrap;

pub use problem::Problem;
pub use saved::{SavedText, decode, encode, wide_encoding};
pub use splice::Splice;
pub use wrap::{shortened, wrap};

/// FNV-1a, 64 bits. Named galaxies, solved levels and drafts are found by it, so it never changes.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}

/// Whether a character could move the cursor, restyle the terminal or reorder a line.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// One line that is safe to print: tabs and line ends become spaces, other controls go.
pub fn clean_line(text: &str) -> String {
    text.chars()
        .map(|letter| if matches!(letter, '\t' | '\n') { ' ' } else { letter })
        .filter(|&letter| !is_unsafe(letter))
        .collect()
}

/// Like [`clean_line`], but keeps the line ends.
pub fn clean_lines(text: &str) -> String {
    text.lines().map(clean_line).collect::<Vec<_>>().join("\n")
}

/// The start of something a person wrote, safe and short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut start = clean_line(&text.chars().take(LONGEST).collect::<String>());
    if text.chars().nth(LONGEST).is_some() {
        start.push_str("...");
    }
    start
}

/// An id as it is compared: letter case, outer spaces and the kind of word break do not matter.
pub fn normal_id(text: &str) -> String {
    let is_normal = |word: &[u8]| {
        !word.is_empty() && word.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    // Every key of every table comes through here, and nearly all need no change.
    if text.as_bytes().split(|&byte| byte == b'_').all(is_normal) {
        return text.into();
    }
    let words = text.split(|letter: char| letter.is_whitespace() || matches!(letter, '-' | '_'));
    clean_line(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")).to_lowercase()
}

/// The known word that `word` is most likely a slip for.
pub fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = word.chars().count();
    if !(2..=64).contains(&length) {
        return None;
    }
    let slips = if length > 4 { 2 } else { 1 };
    known
        .into_iter()
        .map(|candidate| {
            let begins = length > 2 && candidate.starts_with(word);
            (if begins { 1 } else { strsim::damerau_levenshtein(word, candidate) }, candidate)
        })
        .filter(|&(distance, _)| distance <= slips)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// The nearest ASCII character, for terminals that show nothing else.
pub fn to_ascii(letter: char) -> char {
    const LATIN: &str = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    match letter {
        _ if letter.is_ascii() => letter,
        'À'..='ÿ' => LATIN.chars().nth(letter as usize - 0xC0).unwrap_or('?'),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '…' | '·' => '.',
        // The marks of a card.
        '🟩' => '#',
        '🟨' => '+',
        '🟥' => 'x',
        '⬛' => '-',
        _ => '?',
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 turn", "3 turns".
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    if count == N::from(1) { format!("1 {noun}") } else { format!("{count} {}", plural(noun)) }
}

/// "a fighter", "an enforcer".
pub fn one(noun: &str) -> String {
    let has_vowel = noun.starts_with(|first: char| "aeiou".contains(first.to_ascii_lowercase()));
    format!("{} {noun}", if has_vowel { "an" } else { "a" })
}

/// The plural of a regular English noun.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if noun.ends_with(['s', 'x']) || noun.ends_with("ch") => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_removes_what_would_steer_a_terminal() {
        assert_eq!(clean_line("a\x1b[2J\u{9b}\u{202E}\tb"), "a[2J b");
    }

    #[test]
    fn ids_ignore_case_spaces_and_dashes() {
        assert_eq!(normal_id(" Gas-Giant "), "gas_giant");
        assert_eq!(["ice_2", "_ice__2", "ice_2_"].map(normal_id), ["ice_2"; 3]);
    }

    #[test]
    fn only_close_words_are_suggested() {
        assert_eq!(near_miss("jmup", ["fire", "jump"]), Some("jump"));
        assert_eq!(near_miss("banana", ["fire", "jump"]), None);
    }
}
