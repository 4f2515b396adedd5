//! What form each piece takes in three dimensions.

use crate::site::{Liquid, Piece};

/// The form of a piece. Its texture is named after its sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Unseen,
    Wall,
    Door,
    /// Lies flat on the floor, which then mirrors so much of the walls.
    Mark {
        gloss: f32,
    },
    Block {
        side: f32,
        height: f32,
    },
    /// A flat picture that faces the eye, `lift` above the floor.
    Figure {
        side: f32,
        lift: f32,
    },
}

pub fn of(piece: Piece) -> Shape {
    match piece {
        Piece::Floor | Piece::Player | Piece::OpenGate => Shape::Unseen,
        Piece::Wall | Piece::MetalWall | Piece::RockWall | Piece::CrackedWall | Piece::Panel => {
            Shape::Wall
        }
        Piece::Door(_) | Piece::Gate | Piece::Hatch => Shape::Door,
        Piece::Target
        | Piece::Moss
        | Piece::Rubble
        | Piece::Switch
        | Piece::LowGround
        | Piece::Liquid(Liquid::Lava) => Shape::Mark { gloss: 0.0 },
        Piece::IceFloor | Piece::Current(_) | Piece::Liquid(Liquid::Water) => {
            Shape::Mark { gloss: 0.55 }
        }
        Piece::Walker(_) => Shape::Figure { side: 0.8, lift: 0.0 },
        Piece::Stone | Piece::PlacedStone | Piece::Ice | Piece::PlacedIce | Piece::Charge => {
            Shape::Block { side: 0.62, height: 0.4 }
        }
        Piece::Pillar => Shape::Block { side: 0.44, height: 1.0 },
        Piece::Crystal => Shape::Figure { side: 0.8, lift: 0.0 },
        Piece::Exit => Shape::Figure { side: 0.7, lift: 0.24 },
        Piece::Sentry => Shape::Figure { side: 0.58, lift: 0.26 },
        Piece::Key(_) => Shape::Figure { side: 0.42, lift: 0.16 },
        Piece::Guard(_) => Shape::Figure { side: 0.8, lift: 0.0 },
        Piece::Pickup(_) | Piece::Cell | Piece::Patch | Piece::Recorder => {
            Shape::Figure { side: 0.34, lift: 0.0 }
        }
    }
}
