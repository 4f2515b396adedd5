//! A line for the player, and how it should sound.

/// How a message is meant, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// A danger, or a refusal.
    Alert,
    /// An officer speaking, or the story.
    Voice,
    /// A lesson, tip or hint.
    Advice,
    /// The player's own order, repeated.
    Echo,
}

/// A line for the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Message {
        Message { tone: self, text: text.into() }
    }
}
