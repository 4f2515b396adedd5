//! What either reader found in a file, checked and built into a site.

use std::cmp::Ordering;

use super::boarding::Kit;
use super::flood::Basin;
use super::map::Circuit;
use super::{Direction, Guard, Liquid, Piece, Rise, Site, Tile, Walker};
use crate::text::{Problem, clean_line, counted};

const MOST_SENTRIES: usize = 32;
const MOST_WALKERS: usize = 32;
const MOST_GUARDS: usize = 32;
const LONGEST_PATH: usize = 1024;
const LONGEST_TITLE: usize = 80;

/// A piece, with the line of the file that put it there.
#[derive(Clone, Copy)]
struct Placed {
    piece: Piece,
    tile: Tile,
    line: usize,
}

/// A sentry's path as the file gives it, not yet checked against the walls.
struct Patrol {
    start: Tile,
    /// Each tile after the start, with the line that leads the sentry there.
    onward: Vec<(Tile, usize)>,
    /// It is a letter on a map, which a `sentry` line for its tile names rather than doubles.
    is_drawn: bool,
}

/// The pieces of a level before they are checked and built into a [`Site`].
#[derive(Default)]
pub(super) struct Plan {
    /// The line to blame for what the level as a whole lacks.
    pub first_line: usize,
    /// Grows to fit what is placed.
    pub width: u16,
    pub height: u16,
    pub rise: Option<Rise>,
    pub breath: Option<u16>,
    pub kit: Kit,
    placed: Vec<Placed>,
    player: Option<Placed>,
    patrols: Vec<Patrol>,
    walkers: usize,
    guards: usize,
}

impl Plan {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, ..Self::default() }
    }

    pub fn place(&mut self, piece: Piece, tile: Tile, line: usize) -> Result<(), Problem> {
        let placed = Placed { piece, tile, line };
        if piece == Piece::Sentry {
            self.patrols.retain(|patrol| !(patrol.is_drawn && patrol.start == tile));
        }
        match (piece, self.player) {
            (Piece::Player, Some(first)) if first.tile != tile => {
                let cause =
                    format!("there is a second player; the first is on line {}", first.line);
                return Err(Problem::at(line, cause).suggest("Keep one of them."));
            }
            (Piece::Player, _) => self.player = Some(placed),
            (Piece::Sentry, _) if self.patrols.len() == MOST_SENTRIES => {
                let cause = format!("there are more sentries than the limit of {MOST_SENTRIES}");
                return Err(Problem::at(line, cause));
            }
            (Piece::Sentry, _) => {
                self.patrols.push(Patrol { start: tile, onward: Vec::new(), is_drawn: false })
            }
            (Piece::Walker(_), _) if self.walkers == MOST_WALKERS => {
                let cause = format!(
                    "there are more skeletons, rogues and mages than the limit of {MOST_WALKERS}"
                );
                return Err(Problem::at(line, cause));
            }
            (Piece::Walker(_), _) => self.walkers += 1,
            (Piece::Guard(_), _) if self.guards == MOST_GUARDS => {
                let cause = format!(
                    "there are more wardens, hounds and turrets than the limit of {MOST_GUARDS}"
                );
                return Err(Problem::at(line, cause));
            }
            (Piece::Guard(_), _) => self.guards += 1,
            _ => {}
        }
        self.grow_to(tile);
        self.placed.push(placed);
        Ok(())
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.placed.iter().any(|placed| placed.piece == piece)
    }

    pub fn mark_sentries_drawn(&mut self) {
        self.patrols.iter_mut().for_each(|patrol| patrol.is_drawn = true);
    }

    fn grow_to(&mut self, tile: Tile) {
        self.width = self.width.max(tile.column + 1);
        self.height = self.height.max(tile.row + 1);
    }

    /// Leads the latest sentry on to `corner` in a straight line.
    pub fn patrol_to(&mut self, corner: Tile, line: usize) -> Result<(), Problem> {
        let Some(patrol) = self.patrols.last_mut() else {
            return Err(Problem::at(line, "this patrol has no sentry")
                .suggest("Put each sentry's patrol lines after its sentry line."));
        };
        let mut tile = patrol.onward.last().map_or(patrol.start, |&(tile, _)| tile);
        let direction = match (corner.column.cmp(&tile.column), corner.row.cmp(&tile.row)) {
            (Ordering::Equal, Ordering::Less) => Direction::Up,
            (Ordering::Equal, _) => Direction::Down,
            (Ordering::Less, Ordering::Equal) => Direction::Left,
            (Ordering::Greater, Ordering::Equal) => Direction::Right,
            _ => {
                let cause = format!("the patrol from {tile} to {corner} is not a straight line");
                return Err(Problem::at(line, cause).suggest("Add a patrol line for the corner."));
            }
        };
        while tile != corner {
            tile = tile.towards(direction);
            patrol.onward.push((tile, line));
        }
        if patrol.onward.len() > LONGEST_PATH {
            let cause = format!("the patrol is longer than the limit of {LONGEST_PATH} steps");
            return Err(Problem::at(line, cause));
        }
        self.grow_to(corner);
        Ok(())
    }

    pub fn build(mut self, warnings: &mut Vec<Problem>) -> Result<Site, Problem> {
        let Some(player) = self.player else {
            return Err(Problem::at(self.first_line, "the level has no player")
                .suggest("Add a line \"player,x,y\", or in Sokoban text an @."));
        };
        // The sort is stable, so the pieces of one tile stay in the order of their lines.
        self.placed.sort_by_key(|placed| placed.tile);
        let stacks = || self.placed.chunk_by(|a, b| a.tile == b.tile);
        stacks().try_for_each(check_stack)?;

        let (fixtures, offsets) = self.lay_fixtures();
        let mut site = Site {
            title: String::new(),
            width: self.width,
            height: self.height,
            start: player.tile,
            blocks: self.each(|placed| Some((placed.tile, placed.piece.block()?))),
            walkers: self.each(|placed| match placed.piece {
                Piece::Walker(gait) => Some(Walker::new(gait, placed.tile)),
                _ => None,
            }),
            guards: self.each(|placed| match placed.piece {
                Piece::Guard(duty) => Some(Guard::new(duty, placed.tile)),
                _ => None,
            }),
            kit: self.kit.clone(),
            switches: self.tiles_of(Piece::Switch),
            rise: self.rise,
            basin: Basin::default(),
            breath: self.breath,
            targets: self.tiles_of(Piece::Target),
            has_exit: fixtures.contains(&Piece::Exit),
            circuits: Vec::new(),
            patrolled: Vec::new(),
            fixtures,
            offsets,
        };
        self.check_stones(&site)?;
        site.basin = Basin::of(&site);
        site.circuits =
            self.patrols.iter().map(|patrol| patrol.circuit(&site)).collect::<Result<_, _>>()?;
        site.patrolled = site.circuits.iter().flat_map(Circuit::tiles).copied().collect();
        site.patrolled.sort_by(Ord::cmp);
        warnings.extend(stacks().find_map(hidden_by_floor));
        let oddities =
            [odd_goal(&site), idle_terrain(&site), odd_recordings(&site)].into_iter().flatten();
        warnings.extend(oddities.map(|cause| Problem::at(self.first_line, cause)));
        Ok(site)
    }

    /// What `pick` makes of the pieces, in reading order. A repeated line counts once.
    fn each<T: PartialEq>(&self, pick: impl Fn(&Placed) -> Option<T>) -> Vec<T> {
        let mut picked: Vec<T> = self.placed.iter().filter_map(pick).collect();
        picked.dedup();
        picked
    }

    fn tiles_of(&self, piece: Piece) -> Vec<Tile> {
        self.each(|placed| (placed.piece == piece).then_some(placed.tile))
    }

    fn lay_fixtures(&self) -> (Vec<Piece>, Vec<u32>) {
        let mut fixtures = Vec::new();
        let mut offsets =
            Vec::with_capacity(usize::from(self.width) * usize::from(self.height) + 1);
        offsets.push(0);
        let mut stacks = self.placed.chunk_by(|a, b| a.tile == b.tile).peekable();
        let mut layers: Vec<Piece> = Vec::new();
        for row in 0..self.height {
            for column in 0..self.width {
                if let Some(stack) = stacks.next_if(|stack| stack[0].tile == Tile { column, row }) {
                    for placed in stack.iter().filter(|placed| !placed.piece.moves()) {
                        layers.retain(|&lower| lower != placed.piece);
                        layers.push(placed.piece);
                    }
                    // Terrain lies under whatever else is there, whichever line came first.
                    if layers.iter().any(|piece| piece.is_terrain()) {
                        layers.retain(|&piece| piece != Piece::Floor);
                        layers.sort_by_key(|piece| !piece.is_terrain());
                    }
                    if !layers.iter().any(|&piece| piece == Piece::Floor || piece.is_wall()) {
                        fixtures.push(Piece::Floor);
                    }
                    fixtures.append(&mut layers);
                }
                offsets.push(fixtures.len() as u32);
            }
        }
        fixtures.shrink_to_fit();
        (fixtures, offsets)
    }

    fn check_stones(&self, site: &Site) -> Result<(), Problem> {
        let stones = site.blocks.iter().filter(|(_, block)| block.covers()).count();
        let targets = site.targets.len();
        if stones >= targets {
            return Ok(());
        }
        let lines = self.placed.iter().filter(|placed| placed.piece == Piece::Target);
        let line = lines.map(|placed| placed.line).max().unwrap_or(self.first_line);
        let (stones, targets) = (counted(stones, "stone"), counted(targets, "target"));
        Err(Problem::at(line, format!("there are too few stones: {stones} for {targets}"))
            .suggest("Add a stone or remove a target."))
    }
}

impl Patrol {
    fn circuit(&self, site: &Site) -> Result<Circuit, Problem> {
        if let Some(&(tile, line)) = self.onward.iter().find(|&&(tile, _)| !site.is_open(tile)) {
            return Err(Problem::at(
                line,
                format!("the patrol crosses {tile}, which is not floor"),
            ));
        }
        let onward: Vec<Tile> = self.onward.iter().map(|&(tile, _)| tile).collect();
        Ok(Circuit::new(self.start, &onward))
    }
}

/// Refuses pieces that cannot share a tile, blaming the later line.
fn check_stack(stack: &[Placed]) -> Result<(), Problem> {
    type Kind = fn(Piece) -> bool;
    const STANDS: Kind = |piece| piece.moves() && piece != Piece::Sentry;
    const CLASHES: [(Kind, Kind); 9] = [
        (Piece::blocks, |piece| {
            piece.moves() || matches!(piece, Piece::Target | Piece::Exit | Piece::Switch)
        }),
        (|piece| piece == Piece::Player, |piece| piece == Piece::Sentry),
        (STANDS, STANDS),
        (|piece| matches!(piece, Piece::Hatch | Piece::Panel), STANDS),
        (|piece| matches!(piece, Piece::Door(_)), |piece| piece == Piece::Player),
        (|piece| piece == Piece::CrackedWall, |piece| STANDS(piece) || piece.is_terrain()),
        (Piece::is_terrain, Piece::is_terrain),
        (|piece| matches!(piece, Piece::Liquid(_)), |piece| piece.block().is_some()),
        (|piece| piece == Piece::Liquid(Liquid::Lava), |piece| piece == Piece::Player),
    ];
    let clash = |&(one, other): &(Kind, Kind)| {
        let a = stack.iter().find(|placed| one(placed.piece))?;
        Some((a, stack.iter().find(|placed| other(placed.piece) && placed.piece != a.piece)?))
    };
    let Some((a, b)) = CLASHES.iter().filter(|_| stack.len() > 1).find_map(clash) else {
        return Ok(());
    };
    let (earlier, later) = if a.line < b.line { (a, b) } else { (b, a) };
    let (upper, lower) = (later.piece.sprite(), earlier.piece.sprite());
    let cause = format!("the {upper} at {} is on the {lower} of line {}", later.tile, earlier.line);
    Err(Problem::at(later.line, cause).suggest("Move or remove one of them."))
}

fn hidden_by_floor(stack: &[Placed]) -> Option<Problem> {
    let floor = stack.iter().rposition(|placed| placed.piece == Piece::Floor)?;
    let hidden = stack[..floor].iter().find(|placed| {
        !placed.piece.moves()
            && !placed.piece.is_terrain()
            && !matches!(placed.piece, Piece::Floor | Piece::Moss | Piece::Rubble)
    })?;
    let (name, tile) = (hidden.piece.sprite(), hidden.tile);
    let cause = format!("this floor is drawn over the {name} at {tile}, which still counts");
    Some(Problem::at(stack[floor].line, cause).suggest("Put floor lines first."))
}

fn odd_goal(site: &Site) -> Option<&'static str> {
    let covered = site.targets.iter().all(|target| {
        site.blocks
            .binary_search_by_key(target, |&(tile, _)| tile)
            .is_ok_and(|place| site.blocks[place].1.covers())
    });
    match (site.has_exit, site.targets.is_empty()) {
        (false, true) => Some("the level has no target and no exit, so it cannot be finished"),
        (false, false) if covered => {
            Some("every target starts covered; it takes a push that leaves them so to finish")
        }
        (true, _) if covered && site.has(Piece::Exit, site.start) => {
            Some("the player starts on the exit, and must step off it and back to finish")
        }
        _ => None,
    }
}

fn idle_terrain(site: &Site) -> Option<&'static str> {
    let needs_switch = site.fixtures.contains(&Piece::Gate) || site.rise == Some(Rise::Switch);
    if needs_switch && site.switches.is_empty() {
        Some("the level has no switch, so what waits for one will never move")
    } else if site.rise.is_some() && site.basin.is_empty() {
        Some("nothing can rise, because no low ground lies beside water or lava")
    } else if site.rise.is_none() && !site.basin.is_empty() {
        Some("the low ground stays dry without a line such as \"rise,4\" or \"tide,4\"")
    } else {
        None
    }
}

fn odd_recordings(site: &Site) -> Option<&'static str> {
    let recorders = site.count(Piece::Recorder);
    (recorders != site.kit.recordings.len())
        .then_some("each recorder needs one line \"recording,TEXT\", in the map's reading order")
}

/// A title as it is shown: safe, short and without quotes around it.
pub(super) fn tidy_title(text: &str) -> String {
    let text = text.trim();
    let unquoted = ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
    let start: String = unquoted.unwrap_or(text).chars().take(LONGEST_TITLE).collect();
    clean_line(&start).trim().into()
}
