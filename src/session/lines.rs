//! Reading lines of any length and any bytes in bounded memory.

use std::io::{self, BufRead, Read};

use crate::words::LONGEST_LINE;

/// The next line, or `None` at the end of input. Of an overlong line, enough is kept for the
/// parser to see that it is too long.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const MOST_BYTES: usize = 4 * (LONGEST_LINE + 2);
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_end_matches(['\n', '\r']).to_owned()))
}

#[test]
fn an_endless_line_is_one_line() {
    let text = format!("{}\nw\r\nr", "x".repeat(100_000));
    let mut input = text.as_bytes();
    let lines: Vec<String> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
    assert!((LONGEST_LINE + 1..5000).contains(&lines[0].len()));
    assert_eq!(lines[1..], ["w", "r"]);
}
