//! Charts on their way between players: in a link, or with their song in one file.

pub mod archive;
pub mod encoding;
mod error;
mod file;
pub mod link;
mod seven_zip;

pub use error::{FileError, InFile, LinkError};
pub use file::{
    File, MAX_FILE_BYTES, extension_of, folder_of, is_a_device, is_safe_path, joined, slug, stem_of,
};

/// A dropped file of this kind is imported, and not looked through for charts.
pub const BACKUP_EXTENSION: &str = "backup";
