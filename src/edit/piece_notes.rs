//! What the palette says of each piece of a site.

use crate::site::{Duty, Gait, Liquid, Piece};

/// One line, for the narrowest screen.
pub fn note_on(piece: Piece) -> &'static str {
    match piece {
        Piece::Floor => "Bare ground. It replaces whatever is there.",
        Piece::Wall | Piece::MetalWall | Piece::RockWall => "Blocks the way.",
        Piece::Pillar | Piece::Crystal => "A decoration that blocks the way.",
        Piece::Moss | Piece::Rubble => "A decoration that can be walked over.",
        Piece::Stone | Piece::PlacedStone => "Is pushed, one at a time. Each target needs one.",
        Piece::Target => "Must be covered by a stone or by ice before the site is finished.",
        Piece::Player => "Where the captain begins. There is only one.",
        Piece::Sentry => "Meeting it restarts the site. It stands still until w gives it a path.",
        Piece::Exit => "Finishes the site, once every target is covered.",
        Piece::Door(_) => "Opens for the key of its colour.",
        Piece::Key(_) => "Opens the doors of its colour.",
        Piece::Pickup(_) => "Is picked up, and counts once the captain is back aboard.",
        Piece::Ice | Piece::PlacedIce => "A block that slides until stopped. It covers a target.",
        Piece::Charge => "A block that destroys a cracked wall, and itself.",
        Piece::CrackedWall => "Blocks the way until a charge is pushed into it.",
        Piece::Switch => "Gates are open while every switch holds a block.",
        Piece::Gate | Piece::OpenGate => "Open while every switch holds a block.",
        Piece::IceFloor => "The captain and blocks slide across it.",
        Piece::Current(_) => "Carries the captain and blocks to its end.",
        Piece::Liquid(Liquid::Water) => "Is swum. A block sinks in it and leaves floor.",
        Piece::Liquid(Liquid::Lava) => {
            "Cannot be stepped on. A block sinks in it and leaves floor."
        }
        Piece::LowGround => "Floods from the nearest water or lava, at the pace set under e.",
        Piece::Walker(Gait::Skeleton) => "Walks up and down. Meeting it restarts the site.",
        Piece::Walker(Gait::Rogue) => "Walks left and right, pushing blocks. Meeting it restarts.",
        Piece::Walker(Gait::Mage) => "Walks towards the captain. Meeting it restarts the site.",
        Piece::Hatch => "Open only while the captain is in it. It stops sight, guards and blocks.",
        Piece::Panel => "A secret door, which looks like a metal wall from afar.",
        Piece::Cell => "One more pulse for the stunner.",
        Piece::Patch => "Mends 2 of the suit.",
        Piece::Recorder => "Plays one of the file's recording lines.",
        Piece::Guard(Duty::Warden) => {
            "Walks on, and turns right when blocked. Takes 2 of the suit."
        }
        Piece::Guard(Duty::Hound) => "Chases on sight. Takes 1 of the suit.",
        Piece::Guard(Duty::Turret) => {
            "Aims along its row or column, then fires. Takes 2 of the suit."
        }
    }
}
