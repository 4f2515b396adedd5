//! The things that stand on a tile, and what they are called.

use super::{Direction, Duty, Gait, Liquid};

/// Pairs a key with the doors that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Red,
    Green,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
        }
    }
}

/// A kind of pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Loot {
    Energy,
    Hull,
    Credits,
}

impl Loot {
    pub const ALL: [Self; 3] = [Self::Energy, Self::Hull, Self::Credits];

    pub fn name(self) -> &'static str {
        Piece::Pickup(self).sprite()
    }
}

/// What can be pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    Stone,
    /// Slides until it is stopped.
    Ice,
    /// Breaks a cracked wall.
    Charge,
}

impl Block {
    pub const ALL: [Self; 3] = [Self::Stone, Self::Ice, Self::Charge];

    /// Whether a target counts as covered under it.
    pub fn covers(self) -> bool {
        self != Self::Charge
    }

    pub fn piece(self, is_on_target: bool) -> Piece {
        match (self, is_on_target) {
            (Self::Stone, false) => Piece::Stone,
            (Self::Stone, true) => Piece::PlacedStone,
            (Self::Ice, false) => Piece::Ice,
            (Self::Ice, true) => Piece::PlacedIce,
            (Self::Charge, _) => Piece::Charge,
        }
    }
}

/// One thing on a tile, which may hold several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Floor,
    Wall,
    MetalWall,
    RockWall,
    Stone,
    /// A stone on a target.
    PlacedStone,
    Target,
    Player,
    Sentry,
    Exit,
    Door(Colour),
    Key(Colour),
    Pickup(Loot),
    Pillar,
    Crystal,
    Moss,
    Rubble,
    /// A block of ice.
    Ice,
    PlacedIce,
    Charge,
    CrackedWall,
    Switch,
    /// A door that the switches hold open.
    Gate,
    OpenGate,
    IceFloor,
    Current(Direction),
    Liquid(Liquid),
    /// Where water or lava rises.
    LowGround,
    Walker(Gait),
    /// A door that is open only while the player stands in it.
    Hatch,
    /// A secret door, which passes for a metal wall until the player stands beside it.
    Panel,
    /// One more pulse for the stunner.
    Cell,
    /// Mends the suit.
    Patch,
    Recorder,
    Guard(Duty),
}

impl Piece {
    /// Every piece that a file can place; its type there is the name of its sprite.
    pub(super) const PLACEABLE: [Self; 46] = [
        Self::Wall,
        Self::Floor,
        Self::Stone,
        Self::Target,
        Self::Player,
        Self::MetalWall,
        Self::RockWall,
        Self::Sentry,
        Self::Exit,
        Self::Door(Colour::Red),
        Self::Door(Colour::Green),
        Self::Door(Colour::Blue),
        Self::Key(Colour::Red),
        Self::Key(Colour::Green),
        Self::Key(Colour::Blue),
        Self::Pickup(Loot::Energy),
        Self::Pickup(Loot::Hull),
        Self::Pickup(Loot::Credits),
        Self::Pillar,
        Self::Crystal,
        Self::Moss,
        Self::Rubble,
        Self::Ice,
        Self::Charge,
        Self::CrackedWall,
        Self::Switch,
        Self::Gate,
        Self::IceFloor,
        Self::Current(Direction::Up),
        Self::Current(Direction::Down),
        Self::Current(Direction::Left),
        Self::Current(Direction::Right),
        Self::Liquid(Liquid::Water),
        Self::Liquid(Liquid::Lava),
        Self::LowGround,
        Self::Walker(Gait::Skeleton),
        Self::Walker(Gait::Rogue),
        Self::Walker(Gait::Mage),
        Self::Hatch,
        Self::Panel,
        Self::Cell,
        Self::Patch,
        Self::Recorder,
        Self::Guard(Duty::Warden),
        Self::Guard(Duty::Hound),
        Self::Guard(Duty::Turret),
    ];

    pub fn sprite(self) -> &'static str {
        self.looks().0
    }

    /// What it is called in a sentence or a legend.
    pub fn name(self) -> String {
        match self {
            Self::Current(flow) => format!("current {}", flow.name()),
            _ => self.sprite().rsplit('_').collect::<Vec<_>>().join(" "),
        }
    }

    /// The piece on a plain-text map.
    pub fn letter(self) -> char {
        self.looks().1
    }

    fn looks(self) -> (&'static str, char) {
        match self {
            Self::Floor => ("floor", '-'),
            Self::Wall => ("wall", '#'),
            Self::MetalWall => ("wall_metal", '='),
            Self::RockWall => ("wall_rock", '%'),
            Self::Stone => ("stone", '$'),
            Self::PlacedStone => ("stone_placed", '*'),
            Self::Target => ("target", '.'),
            Self::Player => ("player", '@'),
            Self::Sentry => ("sentry", '!'),
            Self::Exit => ("exit", '>'),
            Self::Door(Colour::Red) => ("door_red", 'R'),
            Self::Door(Colour::Green) => ("door_green", 'G'),
            Self::Door(Colour::Blue) => ("door_blue", 'B'),
            Self::Key(Colour::Red) => ("key_red", 'r'),
            Self::Key(Colour::Green) => ("key_green", 'g'),
            Self::Key(Colour::Blue) => ("key_blue", 'b'),
            Self::Pickup(Loot::Energy) => ("energy", 'e'),
            Self::Pickup(Loot::Hull) => ("hull", 'h'),
            Self::Pickup(Loot::Credits) => ("credits", 'c'),
            Self::Pillar => ("pillar", 'I'),
            Self::Crystal => ("crystal", '^'),
            Self::Moss => ("moss", '"'),
            Self::Rubble => ("rubble", ','),
            Self::Ice => ("ice", 'i'),
            Self::PlacedIce => ("ice_placed", 'j'),
            Self::Charge => ("charge", 'T'),
            Self::CrackedWall => ("wall_cracked", 'x'),
            Self::Switch => ("switch", 'o'),
            Self::Gate => ("gate", 'D'),
            Self::OpenGate => ("gate_open", 'd'),
            Self::IceFloor => ("floor_ice", '/'),
            Self::Current(Direction::Up) => ("current_up", 'N'),
            Self::Current(Direction::Down) => ("current_down", 'S'),
            Self::Current(Direction::Left) => ("current_left", 'W'),
            Self::Current(Direction::Right) => ("current_right", 'E'),
            Self::Liquid(Liquid::Water) => ("water", '~'),
            Self::Liquid(Liquid::Lava) => ("lava", '&'),
            Self::LowGround => ("ground_low", ':'),
            Self::Walker(Gait::Skeleton) => ("skeleton", 'K'),
            Self::Walker(Gait::Rogue) => ("rogue", 'U'),
            Self::Walker(Gait::Mage) => ("mage", 'M'),
            Self::Hatch => ("hatch", 'H'),
            Self::Panel => ("panel_loose", 'Z'),
            Self::Cell => ("cell", 's'),
            Self::Patch => ("patch", 'm'),
            Self::Recorder => ("recorder", '?'),
            Self::Guard(Duty::Warden) => ("warden", 'A'),
            Self::Guard(Duty::Hound) => ("hound", 'C'),
            Self::Guard(Duty::Turret) => ("turret", 'Y'),
        }
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::MetalWall | Self::RockWall)
    }

    /// Whether it stops the player and stones for good.
    pub fn blocks(self) -> bool {
        self.is_wall() || matches!(self, Self::Pillar | Self::Crystal)
    }

    /// Whether it is gone once the player has stood on its tile.
    pub(super) fn vanishes(self) -> bool {
        self.affects_the_way() || matches!(self, Self::Pickup(_) | Self::Recorder)
    }

    /// Whether its vanishing changes which moves can follow.
    pub(super) fn affects_the_way(self) -> bool {
        matches!(self, Self::Door(_) | Self::Key(_) | Self::Panel | Self::Cell | Self::Patch)
    }

    pub(super) fn moves(self) -> bool {
        self.block().is_some()
            || matches!(self, Self::Player | Self::Sentry | Self::Walker(_) | Self::Guard(_))
    }

    pub(super) fn block(self) -> Option<Block> {
        Block::ALL.into_iter().find(|block| block.piece(false) == self)
    }

    /// Whether it is a kind of ground, of which a tile has one at most.
    pub fn is_terrain(self) -> bool {
        matches!(self, Self::IceFloor | Self::Current(_) | Self::Liquid(_) | Self::LowGround)
    }
}
