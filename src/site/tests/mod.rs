mod derelicts;
mod fuzz;
mod letters;
mod lvl;
mod rules;
mod search;
mod solver;
mod terrain;
mod xsb;

use super::reader::Format;
use super::walk::Step;
use super::*;

fn site(text: &str) -> Site {
    read("test", text).unwrap().levels.remove(0).unwrap()
}

/// The message for a file that is refused, or whose first level is.
fn refusal(text: &str) -> String {
    read("test", text).and_then(|mut file| file.levels.remove(0)).unwrap_err().to_string()
}

fn warnings(text: &str) -> String {
    read("test", text).unwrap().warnings.iter().map(|warning| format!("{warning}\n")).collect()
}

fn start(text: &str) -> Walk {
    Walk::new(site(text).into())
}

/// A `.lvl` file from rows of piece letters, with `more` lines after them.
fn drawn(rows: &str, more: &str) -> String {
    let width = rows.lines().map(str::len).max().unwrap();
    let mut text = format!("{width},{}\n", rows.lines().count());
    for (y, row) in rows.lines().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
            let piece = Piece::PLACEABLE.iter().find(|piece| piece.letter() == letter).unwrap();
            text += &format!("{},{x},{y}\n", piece.sprite());
        }
    }
    text + more
}

fn picture(walk: &Walk) -> String {
    let row = |row| (0..walk.site().width).map(move |column| walk.letter_at(Tile { column, row }));
    let rows = (0..walk.site().height).map(|index| row(index).collect::<String>());
    rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// Takes steps written as `u`, `d`, `l`, `r`, `w` and `s`, and returns the last.
fn play(walk: &mut Walk, steps: &str) -> Step {
    let mut last = Step::default();
    for letter in steps.chars() {
        let direction = Direction::ALL.into_iter().find(|way| way.name().starts_with(letter));
        let still = if letter == 's' { Act::Stun } else { Act::Wait };
        last = walk.step(direction.map_or(still, Act::Step)).unwrap();
    }
    last
}
