//! Looking for a way through a site: which solver is asked, and what is remembered of its answer.
//!
//! A walk and its copies keep the latest way found, and give it from any position along it. So a
//! player who follows hints is led down one way to its end, and waits only for the first.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Act, HINT_BUDGET, Piece, Search, Site, Walk, explorer, pushes, solve};

/// Cells that the search by pushes may look at: several seconds' worth.
const EFFORT: u64 = 900_000_000;
/// A stone puzzle that so few positions settle gets the way that is shortest in moves.
const GLANCE: usize = 20_000;

/// Whether a glance shows that the site cannot be finished. `among` sites share the effort.
pub fn is_hopeless(site: &Site, among: usize) -> bool {
    let budget = (GLANCE / among.max(1)).max(100);
    let walk = Walk::new(Arc::new(site.clone()));
    // The search is not made for guards, or for the dark, where a position is slow to weigh.
    let is_plain = walk.guards().is_empty() && !site.is_dark();
    site.is_sealed() || (is_plain && matches!(solve(&walk, budget), Search::Hopeless))
}

/// The latest answer for a walk. It is no part of the position, so all compare equal.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory(Arc<Mutex<Option<Answer>>>);

#[derive(Debug)]
struct Answer {
    /// The fingerprint of the position asked about, and of each along the path.
    positions: Vec<u64>,
    search: Search,
}

impl PartialEq for Memory {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memory {}

impl Site {
    /// Whether walls, stones and targets are all that matter.
    fn is_stone_puzzle(&self) -> bool {
        let is_plain = |&piece: &Piece| {
            piece.blocks()
                || matches!(piece, Piece::Floor | Piece::Moss | Piece::Rubble)
                || matches!(piece, Piece::Target | Piece::Pickup(_))
        };
        !self.targets.is_empty()
            && !self.is_alive()
            && self.circuits.is_empty()
            && self.blocks.iter().all(|&(_, block)| block.piece(false) == Piece::Stone)
            && self.fixtures.iter().all(is_plain)
    }
}

impl Walk {
    /// What [`Self::way_through`] would say, if that is known without a search.
    pub fn known_way(&self) -> Option<Search> {
        let memory = self.memory.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = memory.as_ref()?;
        let here = self.fingerprint();
        let taken = answer.positions.iter().rposition(|&position| position == here)?;
        Some(match &answer.search {
            Search::Path(path) => Search::Path(path[taken..].to_vec()),
            other => other.clone(),
        })
    }

    /// May take seconds. `goes_on` is told the share that is done, and stops it by saying no.
    pub fn way_through(&self, mut goes_on: impl FnMut(f32) -> bool) -> Search {
        if self.is_finished() {
            return Search::Path(Vec::new());
        }
        if let Some(known) = self.known_way() {
            return known;
        }
        if self.site().is_sealed() {
            return Search::Hopeless;
        }
        if self.site().is_dark() {
            let search = explorer::way_out(self, goes_on);
            if matches!(search, Search::Path(_)) {
                self.remember(search.clone());
            }
            return search;
        }
        let mut was_stopped = false;
        let is_stone_puzzle = self.site().is_stone_puzzle();
        let search = match solve(self, if is_stone_puzzle { GLANCE } else { HINT_BUDGET }) {
            Search::TooHard if !self.stuck_stones().is_empty() => Search::Hopeless,
            Search::TooHard if is_stone_puzzle => pushes::solve(self, EFFORT, &mut |share| {
                was_stopped = !goes_on(share);
                !was_stopped
            }),
            settled => settled,
        };
        if !was_stopped {
            self.remember(search.clone());
        }
        search
    }

    /// Keeps what a search from this position found.
    pub(crate) fn remember(&self, search: Search) {
        let path: &[Act] = if let Search::Path(path) = &search { path } else { &[] };
        let mut walk = self.clone();
        let mut positions = vec![walk.fingerprint()];
        for &act in path {
            if walk.step(act).is_ok() && !walk.is_finished() {
                positions.push(walk.fingerprint());
            }
        }
        *self.memory.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(Answer { positions, search });
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let time = self.site().is_alive().then(|| self.moves());
        (self.progress(), self.player(), time).hash(&mut hasher);
        hasher.finish()
    }
}
