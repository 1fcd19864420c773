//! Small files that are read and written at once, such as the save.

use std::any::Any;

/// Errors are causes, in words for the player.
pub trait Storage {
    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, String>;
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// All or nothing, even if the game is killed meanwhile.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String>;
    /// One that no other device or window will ever come up with.
    fn fresh_name(&self) -> String;
    /// For saves that an earlier release has left readable by all.
    fn close_saves_to_others(&self) {}
}
