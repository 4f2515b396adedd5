//! One line of a Sokoban map: telling it from prose, and spelling out its tiles.

use std::borrow::Cow;

use super::map::LONGEST_SIDE;

const SIDE: usize = LONGEST_SIDE as usize;
/// A whole map on one line, with a `|` after each row.
const LONGEST_EXPANSION: usize = (SIDE + 1) * SIDE;
const TAB_STOP: usize = 8;

/// A line that reads as part of a map, with its run lengths still folded.
pub(super) struct Row<'a> {
    text: Cow<'a, str>,
    /// A character that spoils what is otherwise a row.
    pub stray: Option<char>,
}

impl<'a> Row<'a> {
    /// `None` for a blank line or prose, even prose that holds a `#`.
    pub fn parse(line: &'a str) -> Option<Self> {
        let text = without_columns(line);
        let content = text.trim_matches(is_floor);
        let is_walled = content.starts_with('#') && content.ends_with('#');
        let is_run_length =
            content.contains('#') && !content.ends_with(|c: char| c.is_ascii_digit());
        let unfolded = content.trim_matches(|letter| {
            matches!(letter, '0'..='9' | '(' | ')' | '|') || is_floor(letter)
        });
        let takes_letters =
            is_walled || (is_run_length && unfolded.starts_with('#') && unfolded.ends_with('#'));
        let mut strays = content.chars().filter(|&letter| match letter {
            '#' | '@' | '+' | '$' | '*' | '.' => false,
            'p' | 'P' | 'b' | 'B' => !takes_letters,
            '0'..='9' | '(' | ')' | '|' => !is_run_length,
            _ => !is_floor(letter),
        });
        let stray = strays.next();
        // More than two strays between walls are a heading, such as "# Level 1 #".
        let is_row = stray.is_none() || (is_walled && strays.nth(1).is_none());
        (is_row && !text.trim().is_empty()).then_some(Self { text, stray })
    }

    /// A line that the file's own structure says is a row.
    pub fn certain(text: &'a str) -> Self {
        let is_tile = |letter: char| {
            "#@+$*.pPbB()|".contains(letter) || letter.is_ascii_digit() || is_floor(letter)
        };
        Self { text: text.into(), stray: text.chars().find(|&letter| !is_tile(letter)) }
    }

    pub fn is_floor(&self) -> bool {
        self.text.chars().all(is_floor)
    }

    /// The one `-` or `_` that stands for an empty row.
    pub fn is_lone_floor(&self) -> bool {
        matches!(self.text.trim(), "-" | "_")
    }

    pub fn has_wall(&self) -> bool {
        self.text.contains('#')
    }

    /// False for lines such as `-----` and `* * *`, which may only be ornament.
    pub fn has_wall_or_mover(&self) -> bool {
        self.text.contains(['#', '@', '$'])
    }

    pub fn has_player(&self) -> bool {
        self.stray.is_none() && self.text.contains(['@', '+', 'p', 'P'])
    }

    pub fn has_loose_stone(&self) -> bool {
        self.stray.is_none() && self.text.contains(['$', 'b'])
    }

    pub fn has_target(&self) -> bool {
        self.text.contains(['.', '*', '+', 'B', 'P'])
    }

    /// Whether it is one mark over and over, as between two levels.
    pub fn is_rule(&self) -> bool {
        let text = self.text.trim_end();
        ['-', '_', '*', '.'].iter().any(|&mark| text.chars().all(|letter| letter == mark))
    }

    /// Writes the tiles as `#@+$*.` and spaces, with `|` between rows. `None` if there are too many.
    pub fn expand(&self, tiles: &mut Vec<u8>) -> Option<()> {
        let mut groups = Vec::new();
        let mut count = 0_usize;
        for letter in self.text.trim_end_matches(is_floor).chars() {
            if let Some(digit) = letter.to_digit(10) {
                count = count.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            let times = std::mem::take(&mut count).max(1);
            let end = tiles.len();
            let (start, times) = match letter {
                '(' if groups.len() == SIDE => return None,
                '(' => {
                    groups.push((end, times));
                    continue;
                }
                ')' => groups.pop().unwrap_or((end, 1)),
                _ => {
                    tiles.push(plain_tile(letter));
                    (end, if letter == '\t' { TAB_STOP - end % TAB_STOP } else { times })
                }
            };
            let run = start..tiles.len();
            if run.len().saturating_mul(times) > LONGEST_EXPANSION.saturating_sub(start) {
                return None;
            }
            if !run.is_empty() {
                (1..times).for_each(|_| tiles.extend_from_within(run.clone()));
            }
        }
        Some(())
    }
}

fn is_floor(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '-' | '_')
}

fn plain_tile(letter: char) -> u8 {
    match letter {
        'p' => b'@',
        'P' => b'+',
        'b' => b'$',
        'B' => b'*',
        '#' | '@' | '+' | '$' | '*' | '.' | '|' => letter as u8,
        _ => b' ',
    }
}

/// Drops a trailing comment and what a spreadsheet adds, and joins a row saved a tile to a cell.
fn without_columns(line: &str) -> Cow<'_, str> {
    let cells = || line.split([',', ';']).map(|cell| cell.trim_matches('"'));
    let filled = || cells().filter(|cell| !cell.is_empty());
    if filled().all(|cell| cell.len() == 1) && filled().nth(1).is_some() {
        return cells().map(|cell| if cell.is_empty() { " " } else { cell }).collect();
    }
    cells().next().unwrap_or(line).into()
}
