//! Bytes as a word that survives a chat program.
//!
//! It is `gc1` and then base 32: two bytes of length, four of checksum, and the deflated bytes.
//! So it has no sign that a chat would take for markup, its case does not matter, and where it
//! ends is known however its lines have been broken.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::text::fingerprint;

const START: &str = "gc";
const VERSION: char = '1';
const HEAD_BYTES: usize = 6;
/// So many letters hold five whole bytes, and with them the length.
const FIRST_LETTERS: usize = 8;
const MOST_DEFLATED: usize = 12_000;
const MOST_INFLATED: usize = 256 << 10;
/// Of a message that a code is looked for in.
const LONGEST_MESSAGE: usize = 64 << 10;
const MOST_PLACES_TRIED: usize = 16;

/// Why a text gives no bytes. The later is the nearer miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    NoCode,
    Newer,
    Oversized,
    Cut,
    Altered,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::NoCode => "that holds no challenge: a code begins with gc1",
            Self::Newer => "the code is from a newer version of the game. Update it to play",
            Self::Oversized => "that is too long to be a challenge",
            Self::Cut => "the code is cut short. Copy the whole of it, or ask for it again",
            Self::Altered => "the code has been altered on its way. Ask for it again",
        })
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let hash = fingerprint(bytes);
    ((hash ^ hash >> 32) as u32).to_be_bytes()
}

/// `None` where there is too much.
pub fn seal(bytes: &[u8]) -> Option<String> {
    let deflated = compress_to_vec(bytes, 9);
    let fits = bytes.len() <= MOST_INFLATED && deflated.len() <= MOST_DEFLATED;
    let length = fits.then_some(deflated.len() as u16)?.to_be_bytes();
    let all = [length.as_slice(), &checksum(&deflated), &deflated].concat();
    Some(format!("{START}{VERSION}{}", BASE32_NOPAD.encode(&all).to_lowercase()))
}

/// Of the first sound code in a message or a link.
pub fn unseal(message: &str) -> Result<Vec<u8>, Fault> {
    if message.len() > LONGEST_MESSAGE {
        return Err(Fault::Oversized);
    }
    let message = message.to_ascii_lowercase();
    let rests = message.match_indices(START).map(|(at, _)| &message[at + START.len()..]);
    let mut nearest = Fault::NoCode;
    for rest in rests.take(MOST_PLACES_TRIED) {
        match open(rest) {
            Ok(bytes) => return Ok(bytes),
            Err(fault) => nearest = nearest.max(fault),
        }
    }
    Err(nearest)
}

fn open(text: &str) -> Result<Vec<u8>, Fault> {
    // What breaking a line or quoting it adds.
    let is_added = |letter: char| letter.is_whitespace() || ">│\u{200B}\u{AD}".contains(letter);
    let letters = text.chars().filter(|&letter| !is_added(letter));
    let word: String = letters.take_while(char::is_ascii_alphanumeric).collect();
    let Some(word) = word.strip_prefix(VERSION) else {
        let is_newer = word.starts_with(|it: char| it.is_ascii_digit()) && word.len() > 40;
        return Err(if is_newer { Fault::Newer } else { Fault::NoCode });
    };
    let first = |letters: usize| {
        let part = word.get(..letters).ok_or(Fault::Cut)?;
        BASE32_NOPAD.decode(part.to_uppercase().as_bytes()).map_err(|_| Fault::Altered)
    };
    let start = first(FIRST_LETTERS)?;
    let length = usize::from(u16::from_be_bytes([start[0], start[1]]));
    if length > MOST_DEFLATED {
        return Err(Fault::Oversized);
    }
    let all = first(BASE32_NOPAD.encode_len(HEAD_BYTES + length))?;
    let (head, deflated) = all.split_at(HEAD_BYTES);
    if head[2..] != checksum(deflated) {
        return Err(Fault::Altered);
    }
    decompress_to_vec_with_limit(deflated, MOST_INFLATED).map_err(|_| Fault::Oversized)
}
