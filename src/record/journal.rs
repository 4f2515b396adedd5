//! Where a game's record goes as it is played.

/// Something that takes a record line by line, such as a file.
pub trait Journal: Send + Sync {
    /// The error names the place and the cause. What was not taken is tried again next time.
    fn append(&mut self, lines: &str) -> Result<(), String>;

    /// Tries again what was not taken, and waits until all of it would outlast a power cut.
    fn force(&mut self) -> Result<(), String>;

    /// Whether it holds every line that it was given.
    fn is_up_to_date(&self) -> bool;
}
