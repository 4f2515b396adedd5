//! The things that stand on a tile, and what they are called.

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
}

impl Piece {
    /// Every piece that a file can place; its type there is the name of its sprite.
    pub(super) const PLACEABLE: [Self; 22] = [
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
    ];

    pub fn sprite(self) -> &'static str {
        self.looks().0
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
        self.is_lock_or_key() || matches!(self, Self::Pickup(_))
    }

    pub(super) fn is_lock_or_key(self) -> bool {
        matches!(self, Self::Door(_) | Self::Key(_))
    }

    pub(super) fn moves(self) -> bool {
        matches!(self, Self::Stone | Self::Player | Self::Sentry)
    }
}
