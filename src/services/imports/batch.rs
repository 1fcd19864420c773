//! Several songs that are brought at once. Each is an import of its own, so one that fails costs no other.

use std::rc::Rc;

use super::{Delivery, Import, ImportStatus, ImportStep};
use crate::import::{is_archive, is_sound, may_hold_charts};
use crate::services::Services;
use crate::sharing::folder_of;

/// What is imported by itself, with its file's name.
pub type Part = (String, Delivery);

/// Which of the files of these paths are imported one by one, in order. `None` if they belong together, as a chart
/// does with the sounds beside it, and a pack's archives with each other.
pub fn one_by_one(paths: &[&str]) -> Option<Vec<usize>> {
    let is_loose = |path: &str| folder_of(path).is_empty();
    let mut charts = paths.iter().filter(|path| may_hold_charts(path)).peekable();
    let has_songs = charts.peek().is_none() || paths.iter().any(|path| is_sound(path));
    if !has_songs || charts.any(|path| !is_loose(path) || !is_archive(path)) {
        return None;
    }
    // What was picked by hand is answered for. A folder has its playlists and booklets too.
    let mut picked =
        Vec::from_iter((0..paths.len()).filter(|&it| is_loose(paths[it]) || is_sound(paths[it])));
    picked.sort_by_key(|&index| paths[index]);
    Some(picked)
}

pub struct Batch {
    /// In the order in which they are worked on, with their files' names.
    pub members: Vec<(String, Import)>,
}

impl Batch {
    /// The place of the one whose turn it is, until all have ended.
    pub fn current(&self) -> Option<usize> {
        self.members.iter().position(|(_, import)| import.step().is_some())
    }

    /// Those that have ended stay.
    pub fn cancel(&self) {
        for (_, import) in &self.members {
            import.cancel();
        }
    }

    /// How many songs are in the list by it.
    pub fn added(&self) -> usize {
        let songs = self.members.iter().map(|(_, import)| match import.status() {
            ImportStatus::Done(imported) if imported.trouble.is_none() => imported.haul.songs(),
            _ => 0,
        });
        songs.sum()
    }

    /// The names of the files that have failed, or are not stored.
    pub fn failed(&self) -> impl Iterator<Item = &str> {
        let failed = self.members.iter().filter(|(_, import)| match import.status() {
            ImportStatus::Done(imported) => imported.trouble.is_some(),
            status => matches!(status, ImportStatus::Failed(_)),
        });
        failed.map(|(name, _)| name.as_str())
    }
}

impl Services {
    pub(super) fn begin_batch(&mut self, parts: Vec<Part>) -> Rc<Batch> {
        let member = |(path, delivery): Part| {
            let import = self.queue_import(delivery, true);
            import.reach(ImportStep::Waiting);
            (path[folder_of(&path).len()..].to_owned(), import)
        };
        let batch = Rc::new(Batch { members: parts.into_iter().map(member).collect() });
        self.batches.push(Rc::clone(&batch));
        batch
    }

    /// The one that is under way.
    pub fn batch(&self) -> Option<&Rc<Batch>> {
        self.batches.first()
    }

    /// One notice stands for all the songs of a batch that no screen shows.
    pub(super) fn tell_of_ended_batches(&mut self) {
        let has_ended = |batch: &mut Rc<Batch>| {
            batch.members.iter().all(|(_, import)| !matches!(import.status(), ImportStatus::Pending(_)))
        };
        for batch in self.batches.extract_if(.., has_ended) {
            if Rc::strong_count(&batch) == 1 {
                self.notices.add(batch.to_string());
            }
        }
    }
}
