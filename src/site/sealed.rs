//! A quick proof that a site cannot be finished, which holds in the dark and among guards too.

use std::collections::HashSet;

use super::{Colour, Direction, Piece, Site, Tile};

impl Site {
    /// Whether it has no finish, or walls and doors without keys part the start from every exit.
    pub fn is_sealed(&self) -> bool {
        if !self.has_exit {
            return self.targets().is_empty();
        }
        let mut keys = Vec::new();
        loop {
            let reached = self.within_reach(&keys);
            let holds = |piece| reached.iter().any(|&tile| self.has(piece, tile));
            let found: Vec<Colour> =
                Colour::ALL.into_iter().filter(|&it| holds(Piece::Key(it))).collect();
            if holds(Piece::Exit) || found == keys {
                return !holds(Piece::Exit);
            }
            keys = found;
        }
    }

    /// Were there nothing in the way but walls and locked doors.
    fn within_reach(&self, keys: &[Colour]) -> HashSet<Tile> {
        let bars = |piece: &Piece| {
            piece.blocks() || matches!(piece, Piece::Door(it) if !keys.contains(it))
        };
        let mut reached = HashSet::from([self.start]);
        let mut waiting = vec![self.start];
        while let Some(tile) = waiting.pop() {
            let near = Direction::ALL.map(|way| tile.towards(way)).into_iter();
            let open =
                near.filter(|&it| self.declares(it) && !self.fixtures_at(it).iter().any(bars));
            waiting.extend(open.filter(|&it| reached.insert(it)));
        }
        reached
    }
}

#[test]
fn only_a_site_with_no_way_to_its_finish_is_sealed() {
    for (row, is_sealed) in [
        ("@--", true),
        ("@->", false),
        ("@#>", true),
        ("@Rr>", true),
        ("r@RbB>", false),
        ("@TxZH>", false),
        ("@$.", false),
    ] {
        let mut file = super::read("", &format!("lamp,3\n[map]\n{row}\n")).unwrap();
        assert_eq!(file.levels.remove(0).unwrap().is_sealed(), is_sealed, "{row}");
    }
}
