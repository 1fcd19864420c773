//! Finds the files that lie beside a chart: its song, and what else its game keeps there.

use super::Tree;
use crate::chart::{self, inside_folder};
use crate::json::Problem;
use crate::sharing::{extension_of, folder_of, joined, stem_of};

/// Best first.
const SOUNDS: [&str; 7] = ["ogg", "oga", "flac", "mp3", "wav", "opus", "m4a"];

/// Whether a file of this name is taken for a song, in a folder that holds all sorts.
pub fn is_sound(path: &str) -> bool {
    SOUNDS.contains(&extension_of(path).as_str()) && !path[folder_of(path).len()..].starts_with('.')
}

/// Paths are from the chart's folder.
#[derive(Clone, Copy)]
pub struct Beside<'a> {
    pub tree: &'a dyn Tree,
    /// Of the chart, in the tree.
    pub path: &'a str,
}

impl Beside<'_> {
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.read_start(path, usize::MAX)
    }

    pub fn read_start(&self, path: &str, length: usize) -> Option<Vec<u8>> {
        self.tree.read_start(&joined(folder_of(self.path), path), length).ok()
    }

    /// The files of one folder whose paths begin with `start`, in the order of their names.
    pub fn files(&self, start: &str) -> Vec<String> {
        let names = self.tree.names_from(&joined(folder_of(self.path), start));
        names.into_iter().map(|name| [folder_of(start), &name].concat()).collect()
    }

    pub fn sounds(&self, start: &str) -> Vec<String> {
        self.files(start).into_iter().filter(|path| is_sound(path)).collect()
    }

    /// A path as a chart writes it. It may lead one folder up, which is the song's pack, and no further.
    pub fn reachable(&self, name: &str) -> Option<String> {
        let name = name.trim().replace('\\', "/");
        match name.trim_start_matches("./").strip_prefix("../") {
            Some(rest) if self.tree.has_parent(folder_of(self.path)) => {
                Some(format!("../{}", inside_folder(rest)?.trim_start_matches("./")))
            }
            _ => inside_folder(&name),
        }
    }

    /// With any extension.
    pub fn sound_named(&self, folder: &str, stem: &str) -> Option<String> {
        // A stem may come from a chart, and must not lead to another folder.
        let mut paths =
            if stem.contains('/') { Vec::new() } else { self.sounds(&format!("{folder}{stem}.")) };
        paths.retain(|path| stem_of(path).to_lowercase() == stem.to_lowercase());
        paths.into_iter().min_by_key(|path| SOUNDS.iter().position(|sound| *sound == extension_of(path)))
    }

    pub fn only_sound(&self) -> Option<String> {
        only(self.sounds(""))
    }

    /// The song that a chart names in `field`. Packs are often converted to another sound format without a word.
    pub fn song(&self, field: &str, name: &str) -> Result<String, Problem> {
        let path = self
            .reachable(name)
            .ok_or_else(|| Problem::new(field, chart::Finding::OutsideFolder { path: name.into() }))?;
        if self.has(&path) {
            return Ok(path);
        }
        let found = self.sound_named(folder_of(&path), stem_of(&path));
        Ok(found.or_else(|| self.garbled(&path)).unwrap_or(path))
    }

    /// Packing and unpacking often garble letters beyond ASCII. If one song has such letters, that is the one.
    fn garbled(&self, path: &str) -> Option<String> {
        if stem_of(path).is_ascii() {
            return None;
        }
        let mut sounds = self.sounds(folder_of(path));
        sounds.retain(|sound| !stem_of(sound).is_ascii() && extension_of(sound) == extension_of(path));
        only(sounds)
    }

    pub fn has(&self, path: &str) -> bool {
        self.tree.check(&joined(folder_of(self.path), path)).is_ok()
    }

    /// Of the chart's folder, which is `""`, or of one above it.
    pub fn name_of(&self, folder: &str) -> String {
        self.tree.name_of(&joined(folder_of(self.path), folder))
    }
}

fn only(mut paths: Vec<String>) -> Option<String> {
    paths.pop().filter(|_| paths.is_empty())
}
