//! Finds the files that lie beside a chart: its song, and what else its game keeps there.

use super::Tree;
use crate::chart::inside_folder;
use crate::json::{Problem, quoted};
use crate::sharing::{extension_of, folder_of, joined, stem_of};

/// Best first. Opus is found only to be refused by name.
const SOUNDS: [&str; 6] = ["ogg", "oga", "flac", "mp3", "wav", "opus"];

/// Paths are from the chart's folder.
#[derive(Clone, Copy)]
pub struct Beside<'a> {
    pub tree: &'a dyn Tree,
    /// Of the chart, in the tree.
    pub path: &'a str,
}

/// The sound files of a folder.
pub struct Sounds(Vec<String>);

impl Sounds {
    /// With any extension.
    pub fn named(&self, stem: &str) -> Option<String> {
        let stem = stem.to_lowercase();
        self.0.iter().find(|path| stem_of(path).to_lowercase() == stem).cloned()
    }

    pub fn only(&self) -> Option<String> {
        self.0.first().filter(|_| self.0.len() == 1).cloned()
    }
}

impl Beside<'_> {
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.tree.read(&joined(folder_of(self.path), path)).ok()
    }

    pub fn sounds_in(&self, folder: &str) -> Sounds {
        let mut names = self.tree.files_in(&joined(folder_of(self.path), folder));
        let rank = |name: &String| SOUNDS.iter().position(|sound| *sound == extension_of(name));
        names.retain(|name| rank(name).is_some() && !name.starts_with('.'));
        names.sort_by_cached_key(|name| (rank(name), name.clone()));
        Sounds(names.into_iter().map(|name| [folder, &name].concat()).collect())
    }

    /// The song that a chart names in `field`. Packs are often converted to another sound format without a word.
    pub fn song(&self, field: &str, name: &str) -> Result<String, Problem> {
        let path = inside_folder(name)
            .ok_or_else(|| Problem::new(field, format!("{} is outside the chart's folder", quoted(name))))?;
        let is_there = self.tree.check(&joined(folder_of(self.path), &path)).is_ok();
        Ok(if is_there {
            path
        } else {
            self.sounds_in(folder_of(&path)).named(stem_of(&path)).unwrap_or(path)
        })
    }

    pub fn has(&self, path: &str) -> bool {
        self.tree.check(&joined(folder_of(self.path), path)).is_ok()
    }

    pub fn folder_name(&self) -> String {
        self.tree.name_of(folder_of(self.path))
    }
}
