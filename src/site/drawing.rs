//! Writes any site as a map in the game's own letters, with lines for what letters cannot say.

use std::fmt::{self, Write};

use super::letters::{HEADING, pieces_of};
use super::map::Circuit;
use super::{Piece, Rise, Site, Tile};

/// A file that reads back as the same site.
impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            writeln!(out, "title,{}", self.title)?;
        }
        writeln!(out, "{},{}\n{HEADING}", self.width, self.height)?;
        let mut entries = String::new();
        for row in 0..self.height {
            let mut letters = String::new();
            for column in 0..self.width {
                let tile = Tile { column, row };
                let (letter, unsaid) = self.spell(tile);
                letters.push(letter);
                unsaid
                    .iter()
                    .try_for_each(|piece| writeln!(entries, "{},{tile}", piece.sprite()))?;
            }
            writeln!(out, "{}", letters.trim_end())?;
        }
        out.write_str(&entries)?;
        self.write_patrols(out)?;
        self.write_settings(out)
    }
}

impl Site {
    /// A number that stands for the level in any file, format or title. It is stored with the
    /// player's progress, so what goes into it must never change.
    pub fn signature(&self) -> u64 {
        let untitled = Self { title: String::new(), ..self.clone() };
        crate::text::fingerprint(untitled.to_string().as_bytes())
    }

    /// A tile's letter, and the pieces that need a line each.
    fn spell(&self, tile: Tile) -> (char, Vec<Piece>) {
        let mut pieces = self.fixtures_at(tile).to_vec();
        let block = self.blocks.binary_search_by_key(&tile, |&(tile, _)| tile);
        pieces.extend(block.ok().map(|place| self.blocks[place].1.piece(false)));
        let walker = self.walkers.iter().find(|walker| walker.tile == tile);
        pieces.extend(walker.map(|walker| Piece::Walker(walker.gait)));
        let guard = self.guards.iter().find(|guard| guard.tile == tile);
        pieces.extend(guard.map(|guard| Piece::Guard(guard.duty)));
        pieces.extend((self.start == tile).then_some(Piece::Player));
        if matches!(pieces[..], [Piece::Floor, _, ..]) && !pieces.iter().any(|it| it.is_wall()) {
            pieces.remove(0);
        }
        let letter = match pieces[..] {
            [] => ' ',
            [Piece::Floor] if self.circuits.iter().any(|it| it.tiles()[0] == tile) => {
                return (Piece::Sentry.letter(), Vec::new());
            }
            [Piece::Target, Piece::Player] => '+',
            [Piece::Target, Piece::Stone] => Piece::PlacedStone.letter(),
            [Piece::Target, Piece::Ice] => Piece::PlacedIce.letter(),
            [.., top] => top.letter(),
        };
        let said: Vec<Piece> = pieces_of(letter).into_iter().flatten().flatten().collect();
        if said == pieces {
            pieces.clear();
        }
        pieces.retain(|piece| !(piece.moves() && said.contains(piece)));
        (letter, pieces)
    }

    fn write_patrols(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for circuit in &self.circuits {
            let round = circuit.tiles();
            writeln!(out, "sentry,{}", round[0])?;
            let outward = &round[..=round.len() / 2];
            let path = match Circuit::new(round[0], &outward[1..]) == *circuit {
                true => outward.to_vec(),
                false => [round, &round[..1]].concat(),
            };
            for index in 1..path.len() {
                let (before, tile) = (path[index - 1], path[index]);
                let goes_straight_on = path.get(index + 1).is_some_and(|after| {
                    before.column + after.column == 2 * tile.column
                        && before.row + after.row == 2 * tile.row
                });
                if !goes_straight_on {
                    writeln!(out, "patrol,{tile}")?;
                }
            }
        }
        Ok(())
    }

    fn write_settings(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rise {
            Some(Rise::Every(pace)) => writeln!(out, "rise,{pace}")?,
            Some(Rise::Tide(pace)) => writeln!(out, "tide,{pace}")?,
            Some(Rise::Switch) => writeln!(out, "rise,switch")?,
            None => {}
        }
        write!(out, "{}", self.kit)?;
        self.breath.map_or(Ok(()), |breath| writeln!(out, "breath,{breath}"))
    }
}
