//! Moves a save and its replays between the store and one file.

use super::{Job, Store};
use crate::json::MAX_BYTES;
use crate::progress::{Export, Keeper, Save, is_record_key};

/// Gives the file's text.
pub fn export(save: Save, store: Store) -> Job<Result<String, String>> {
    Job::new(async move {
        let mut export = Export { save, ..Export::default() };
        for (key, _) in export.save.records.entries().iter().filter(|(key, _)| is_record_key(key)) {
            if let Some(bytes) = store.replay(key).await? {
                *export.replays.entry(key) = String::from_utf8_lossy(&bytes).into_owned();
            }
        }
        let too_large = || format!("with its replays the save is larger than {} MB", MAX_BYTES >> 20);
        Some(export.to_json()).filter(|text| text.len() <= MAX_BYTES).ok_or_else(too_large)
    })
}

/// Merges the save at once. The job stores the replays that are at least as good as those here.
pub fn import(export: Export, keeper: &mut Keeper, store: Store) -> Job<Result<(), String>> {
    let Export { save: theirs, replays } = export;
    let their_records = theirs.records.clone();
    keeper.commit(move |save| save.merge(&theirs));
    let records = keeper.save().records.clone();
    Job::new(async move {
        for (key, text) in replays.entries().iter().filter(|(key, _)| is_record_key(key)) {
            if their_records
                .get(key)
                .zip(records.get(key))
                .is_some_and(|(theirs, best)| theirs.score == best.score)
            {
                store.keep_replay(key, text).await?;
            }
        }
        Ok(())
    })
}
