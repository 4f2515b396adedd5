//! The changes that can be undone, or made again.

use std::collections::VecDeque;
use std::sync::Arc;

use super::included::Included;
use super::{Board, Page};
use crate::site::SheetChange;
use crate::text::Splice;

const MOST_CHANGES: usize = 1000;
const MOST_BYTES: usize = 32 << 20;

/// What turns one page into another.
enum Change {
    Site(SheetChange),
    Tables(Splice, Arc<Included>),
}

impl Change {
    fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Site(change) => change.weight(),
                Self::Tables(splice, _) => splice.text.len(),
            }
    }
}

/// The ways from a page to those before it, or to those after it. The oldest are forgotten.
#[derive(Default)]
pub struct History {
    changes: VecDeque<Change>,
    /// About how many bytes they take.
    weight: usize,
}

impl History {
    /// Notes the way from the page that is shown to the one that was.
    pub fn push(&mut self, shown: &Page, left: &Page) {
        let change = match (shown, left) {
            (Page::Site(shown), Page::Site(left)) => Change::Site(shown.change_to(left)),
            (Page::Tables(shown), Page::Tables(left)) => {
                Change::Tables(Splice::between(&shown.text, &left.text), left.included.clone())
            }
            _ => return *self = Self::default(),
        };
        self.weight += change.weight();
        self.changes.push_back(change);
        while self.changes.len() > MOST_CHANGES || self.weight > MOST_BYTES {
            self.weight -= self.changes.pop_front().map_or(0, |oldest| oldest.weight());
        }
    }

    /// The page that was left last.
    pub fn pop(&mut self, shown: &Page) -> Option<Page> {
        let change = self.changes.pop_back()?;
        self.weight -= change.weight();
        let page = match (change, shown) {
            (Change::Site(change), Page::Site(sheet)) => sheet.after(&change).ok().map(Page::Site),
            (Change::Tables(splice, included), Page::Tables(board)) => {
                let mut text = board.text.clone();
                splice.apply(&mut text);
                Board::read(text, included).ok().map(Page::from)
            }
            _ => None,
        };
        if page.is_none() {
            // Each of the others starts from the page that could not be reached.
            *self = Self::default();
        }
        page
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::{Piece, SiteSheet};

    fn filled(piece_at: impl Fn(u16) -> Piece) -> Page {
        let blank = SiteSheet::open("256,256\n", 1).unwrap();
        Page::Site(
            blank.changed(|it| it.tiles().for_each(|tile| it.paint(piece_at(tile.column), tile))),
        )
    }

    #[test]
    fn a_fill_of_the_largest_map_is_kept_in_little_room() {
        let (walls, moss) = (filled(|_| Piece::Wall), filled(|_| Piece::Moss));
        let mut history = History::default();
        history.push(&walls, &moss);
        assert!(history.weight * MOST_CHANGES < MOST_BYTES, "{}", history.weight);
        assert!(history.pop(&walls) == Some(moss));
    }

    #[test]
    fn the_oldest_changes_make_room() {
        let walls = filled(|_| Piece::Wall);
        let stripes = filled(|column| [Piece::Moss, Piece::Rubble][usize::from(column % 2)]);
        let mut history = History::default();
        (0..12).for_each(|_| history.push(&walls, &stripes));
        assert!(history.weight <= MOST_BYTES && (1..12).contains(&history.changes.len()));
    }
}
