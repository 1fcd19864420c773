//! The songs that a player has picked out: favourites, collections, and those played last.
//! A song is known here by its mark, which stays the same wherever its files lie.

use std::collections::BTreeMap;

use crate::fingerprint::fingerprint;

pub const MAX_COLLECTIONS: usize = 200;
/// In characters.
pub const MAX_COLLECTION_NAME: usize = 40;
const MAX_RECENT: usize = 50;

/// Each song with how often it has been put in or taken out, so that an odd count is in.
/// Of two copies the larger count is the later, and a merge needs no clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SongSet {
    changes: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub name: String,
    renamings: u32,
    pub songs: SongSet,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picks {
    pub favourites: SongSet,
    /// By the fingerprint of the name that each was made with, so that two devices make the same one.
    pub collections: BTreeMap<String, Collection>,
    /// When each was last begun, in seconds since 1970.
    recent: BTreeMap<String, u32>,
}

crate::stored!(SongSet: changes);
crate::stored!(Collection: name, renamings, songs);
crate::stored!(Picks: favourites, collections, recent);

impl SongSet {
    pub fn has(&self, mark: &str) -> bool {
        self.changes.get(mark).is_some_and(|count| count % 2 == 1)
    }

    pub fn set(&mut self, mark: &str, is_in: bool) {
        if self.has(mark) != is_in {
            let count = self.changes.entry(mark.into()).or_default();
            *count = count.wrapping_add(1);
        }
    }

    /// Those that are not on this device too.
    pub fn count(&self) -> usize {
        self.changes.values().filter(|&count| count % 2 == 1).count()
    }

    fn merge(&mut self, other: &Self) {
        for (mark, &theirs) in &other.changes {
            let ours = self.changes.entry(mark.clone()).or_default();
            *ours = theirs.max(*ours);
        }
    }
}

impl Picks {
    /// The id of the collection of this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<&str> {
        let name = name.to_lowercase();
        self.collections.iter().find(|(_, it)| it.name.to_lowercase() == name).map(|(id, _)| id.as_str())
    }

    /// With their ids.
    pub fn by_name(&self) -> Vec<(&String, &Collection)> {
        let mut all: Vec<_> = self.collections.iter().collect();
        all.sort_by_cached_key(|(_, collection)| collection.name.to_lowercase());
        all
    }

    /// Gives the one of this name, which is made if there is none.
    pub fn collection_named(&mut self, name: &str) -> &mut Collection {
        let id = self.named(name).map(String::from).unwrap_or_else(|| {
            let mut id = fingerprint(name.to_lowercase().bytes());
            // One that has been renamed may hold the id.
            while self.collections.contains_key(&id) {
                id = fingerprint(id.bytes());
            }
            id
        });
        self.collections
            .entry(id)
            .or_insert_with(|| Collection { name: name.into(), ..Collection::default() })
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(collection) = self.collections.get_mut(id).filter(|it| it.name != name) {
            (collection.name, collection.renamings) = (name.into(), collection.renamings.saturating_add(1));
        }
    }

    pub fn last_played(&self, mark: &str) -> Option<u32> {
        self.recent.get(mark).copied()
    }

    /// It becomes the latest, even if the clock has been set back.
    pub fn note_played(&mut self, mark: &str, now: u32) {
        let latest = self.recent.values().max().map_or(0, |latest| latest.saturating_add(1));
        self.recent.insert(mark.into(), now.max(latest));
        self.forget_the_oldest();
    }

    fn forget_the_oldest(&mut self) {
        let mut all: Vec<(u32, String)> = self.recent.iter().map(|(mark, &at)| (at, mark.clone())).collect();
        all.sort();
        for (_, mark) in all.iter().rev().skip(MAX_RECENT) {
            self.recent.remove(mark);
        }
    }

    /// A deleted collection comes back with a save that has it, as a deleted song does with its backup.
    pub(super) fn merge(&mut self, other: &Self) {
        self.favourites.merge(&other.favourites);
        for (id, theirs) in &other.collections {
            let ours = self.collections.entry(id.clone()).or_default();
            if (theirs.renamings, &theirs.name) > (ours.renamings, &ours.name) {
                (ours.name, ours.renamings) = (theirs.name.clone(), theirs.renamings);
            }
            ours.songs.merge(&theirs.songs);
        }
        for (mark, &theirs) in &other.recent {
            let ours = self.recent.entry(mark.clone()).or_default();
            *ours = theirs.max(*ours);
        }
        self.forget_the_oldest();
    }
}
