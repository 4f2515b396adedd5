//! A file's bytes as text, and text as bytes in the manner in which that file was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quick_xml::events::Event;

/// The text of a file, with every line end as `\n`. The error is a cause, without the path.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    SavedText::read(bytes).map(|saved| saved.text())
}

/// A text with its own line ends, and how it was encoded.
#[derive(Clone, Debug)]
pub struct SavedText {
    raw: String,
    encoding: &'static Encoding,
    has_mark: bool,
    /// Whether some bytes meant nothing in its encoding, and so could not be written back.
    pub is_damaged: bool,
}

impl Default for SavedText {
    fn default() -> Self {
        Self { raw: String::new(), encoding: UTF_8, has_mark: false, is_damaged: false }
    }
}

impl SavedText {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let (text, encoding, is_damaged) = encoding_of(bytes).decode(bytes);
        // A crash can leave zeros after the end of a file, and DOS editors a Ctrl-Z.
        let raw = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
        if raw.contains('\0') {
            return Err("it holds binary data, not text".into());
        }
        let has_mark = Encoding::for_bom(bytes).is_some();
        Ok(Self { raw: raw.into(), encoding, has_mark, is_damaged })
    }

    pub fn text(&self) -> String {
        self.raw.replace("\r\n", "\n").replace('\r', "\n")
    }

    /// The bytes of this file if it said `text`. They are UTF-8 if its own encoding would not read
    /// back as that.
    pub fn rewritten(&self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { "\u{FEFF}" } else { "" };
        let raw = mark.to_owned() + &self.with_line_ends(text);
        let bytes = encode(&raw, self.encoding);
        if decode(&bytes).is_ok_and(|read| read == text) { bytes } else { raw.into() }
    }

    /// The lines before and after the change keep their own ends; the rest take the first line's.
    fn with_line_ends(&self, text: &str) -> String {
        let mut ends = Vec::new();
        let mut rest = self.raw.as_str();
        while let Some(at) = rest.find(['\r', '\n']) {
            let after = at + if rest[at..].starts_with("\r\n") { 2 } else { 1 };
            ends.push(rest.split_at(after).0.split_at(at));
            rest = &rest[after..];
        }
        let mut lines: Vec<&str> = text.split('\n').collect();
        let unended = lines.pop().unwrap_or_default();
        let is_same = |(old, new): &(&(&str, &str), &&str)| old.0 == **new;
        let tail = ends.iter().rev().zip(lines.iter().rev()).take_while(is_same).count();
        let ended = |(index, line): (usize, &&str)| {
            let from_foot = lines.len() - index;
            let old = if from_foot <= tail { ends.len() - from_foot } else { index };
            format!("{line}{}", ends.get(old).or(ends.first()).map_or("\n", |(_, end)| end))
        };
        lines.iter().enumerate().map(ended).collect::<String>() + unended
    }
}

/// UTF-16, if that is what a file with this beginning is in.
pub fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        // Released games open such files, which neither library tells without a byte-order mark.
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(it, _)| it).filter(|&it| it != UTF_8),
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let stated = || match quick_xml::Reader::from_reader(bytes).read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoder(),
        _ => None,
    };
    let guessed = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Where a few letters leave it open, expect Western Europe, as of a page from there.
        detector.guess(Some(b"uk"), Utf8Detection::Allow)
    };
    // Text editors save UTF-8 under any XML declaration, and other encodings under that of UTF-8.
    wide_encoding(bytes)
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        .or_else(|| stated().filter(|it| it.output_encoding() != UTF_8))
        .unwrap_or_else(guessed)
}

pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs only reads UTF-16.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into()
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_common_encoding_reads_the_same() {
        let utf16 = encode("\u{FEFF}café\r\nx", UTF_16LE);
        let unmarked = encode("café\nx", UTF_16BE);
        for bytes in ["\u{FEFF}café\r\nx".as_bytes(), b"caf\xE9\rx\0\0", &utf16, &unmarked] {
            assert_eq!(decode(bytes).unwrap(), "café\nx");
        }
    }

    #[test]
    fn a_code_page_keeps_its_letters_and_is_written_back() {
        for (text, encoding) in [
            ("name = \"The “Heist” of Šárka – 5 €\"\n", WINDOWS_1252),
            ("; A naïve £5 prize\n", WINDOWS_1252),
            ("; Уровень один\n#@$.#\n; Два\n", WINDOWS_1251),
            ("; 倉庫番のはじめての問題\n#@$.#\n", SHIFT_JIS),
            ("<?xml version='1.0' encoding='windows-1250'?>\n<a>ř</a>\n", WINDOWS_1250),
            ("\u{FEFF}<?xml version='1.0' encoding='UTF-16'?>\n<a>é</a>\n", UTF_16BE),
            ("<?xml version='1.0' encoding='ISO-8859-1'?>\n<a>é</a>\n", UTF_8),
            ("<?xml version='1.0' encoding='UTF-8'?>\n<a>Café</a>\n", WINDOWS_1252),
        ] {
            let saved = SavedText::read(&encode(text, encoding)).unwrap();
            assert_eq!(saved.text(), text.trim_start_matches('\u{FEFF}'));
            assert_eq!(
                saved.rewritten(&(saved.text() + "x")),
                encode(&format!("{text}x"), encoding)
            );
        }
    }

    #[test]
    fn a_letter_that_the_code_page_lacks_makes_the_file_utf8() {
        assert_eq!(SavedText::read(b"caf\xE9").unwrap().rewritten("café Ж"), "café Ж".as_bytes());
    }

    #[test]
    fn lines_keep_their_own_ends() {
        let saved = SavedText::read(b"a\r\nb\nc\rd\n").unwrap();
        assert_eq!(saved.rewritten("A\nnew\nb\nc\nd\n"), b"A\r\nnew\nb\nc\rd\n");
        assert_eq!(SavedText::read(b"a\r\n").unwrap().rewritten("a\nb\nc"), b"a\r\nb\r\nc");
    }

    #[test]
    fn binary_data_is_named_as_such() {
        assert!(decode(b"\x89PNG\0\0\x01").unwrap_err().contains("binary"));
    }
}
