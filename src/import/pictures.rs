//! Finds a song's cover and its background, by what its chart names or by what its game would look for.

use super::songs::Beside;
use crate::chart::limits::MAX_TEXT_CHARACTERS;
use crate::sharing::{extension_of, folder_of, stem_of};

const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];

pub fn is_picture(path: &str) -> bool {
    PICTURES.contains(&extension_of(path).as_str()) && !path[folder_of(path).len()..].starts_with('.')
}

/// Paths from the chart's folder, of files that are there.
#[derive(Clone, Debug, Default)]
pub struct Pictures {
    pub cover: Option<String>,
    pub background: Option<String>,
}

impl Beside<'_> {
    /// The picture that a chart names, or one that differs from it only in its extension.
    pub fn picture(&self, name: &str) -> Option<String> {
        let path =
            self.reachable(name).filter(|path| !path.is_empty() && path.len() < MAX_TEXT_CHARACTERS)?;
        if is_picture(&path) && self.has(&path) {
            return Some(path);
        }
        let stem = stem_of(&path).to_lowercase();
        self.picture_in(folder_of(&path), |found| found == stem)
    }

    /// The folder's first whose name fits, in lower case and without its extension.
    pub fn picture_in(&self, folder: &str, fits: impl Fn(&str) -> bool) -> Option<String> {
        self.files(folder).into_iter().find(|path| is_picture(path) && fits(&stem_of(path).to_lowercase()))
    }
}
