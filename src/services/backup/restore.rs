//! Takes in a backup, or a save as JSON. Nothing that is here is overwritten by something worse.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::archive::{Reader, SIGNATURE};
use super::{BATCH, BackupError, OWN_FILES, Progress, REPLAYS};
use crate::library::{Listing, read_chart};
use crate::platform::Job;
use crate::platform::host::{self, FileReader};
use crate::progress::history::{HISTORY_FILE, MAX_HISTORY_BYTES, missing_lines};
use crate::progress::{Export, MAX_EXPORT_BYTES, Reward, Save, is_record_key};
use crate::services::{SAVE_FILE, SaveStore, Store};
use crate::sharing::{File, folder_of, is_safe_path};
use crate::words;

pub struct Backup {
    pub save: Save,
    contents: Contents,
}

enum Contents {
    /// Each replay's text, by its key.
    Replays(BTreeMap<String, String>),
    /// With the folder that all lies in, as when the data folder has been zipped.
    Archive(Box<Reader>, String),
}

#[derive(Default)]
pub struct Restored {
    pub charts: Vec<Listing>,
    /// Why each file that is not stored is not.
    pub failures: Vec<BackupError>,
}

impl Restored {
    /// What to tell the player, if some files are not stored.
    pub fn shortfall(&self) -> Option<String> {
        let (first, count) = (self.failures.first()?, self.failures.len());
        Some(words::backups::shortfall(count, first))
    }
}

fn read_save(bytes: &[u8]) -> Result<Export, BackupError> {
    Export::read(bytes).map_err(|error| BackupError::Save(error.problem()))
}

impl Contents {
    async fn replay(&mut self, key: &str) -> Result<String, BackupError> {
        match self {
            Self::Replays(texts) => Ok(texts.remove(key).unwrap_or_default()),
            Self::Archive(archive, top) => {
                Ok(String::from_utf8_lossy(&archive.read(&format!("{top}{REPLAYS}{key}.json")).await?).into())
            }
        }
    }

    fn has_replay(&self, key: &str) -> bool {
        match self {
            Self::Replays(texts) => texts.contains_key(key),
            Self::Archive(archive, top) => archive.entries.contains_key(&format!("{top}{REPLAYS}{key}.json")),
        }
    }
}

impl Backup {
    /// Changes nothing yet.
    pub async fn open(mut file: FileReader) -> Result<Self, BackupError> {
        let size = file.size();
        if file.read(0..size.min(SIGNATURE.len() as u64)).await? != SIGNATURE {
            let Export { save, replays } =
                read_save(&file.read(0..size.min(MAX_EXPORT_BYTES as u64 + 1)).await?)?;
            return Ok(Self { save, contents: Contents::Replays(replays) });
        }
        let mut archive = Reader::open(file).await?;
        let saves = archive.entries.keys().filter(|name| name[folder_of(name).len()..] == *SAVE_FILE);
        let name = saves.min_by_key(|name| name.len()).ok_or(BackupError::NoSave)?.clone();
        let save = read_save(&archive.read(&name).await?)?.save;
        Ok(Self { save, contents: Contents::Archive(Box::new(archive), folder_of(&name).into()) })
    }

    /// Merges the save at once, and gives what that has earned. The job stores the files.
    pub fn restore(
        self,
        save_store: &mut SaveStore,
        store: Store,
        progress: Progress,
    ) -> (Vec<Reward>, Job<Result<Restored, BackupError>>) {
        let Self { mut save, mut contents } = self;
        save.unsent.retain(|run| run.stored_name().is_some_and(|key| contents.has_replay(&key)));
        let (theirs, today) = (save.clone(), host::today());
        let rewards = save_store.commit(move |save| save.merge(&theirs, today));

        let mut keys = Vec::new();
        for (key, theirs) in &save.records {
            let is_best = save_store.save().records.get(key).is_some_and(|best| best.score == theirs.score);
            if is_best && is_record_key(key) && contents.has_replay(key) {
                keys.push(key.clone());
            }
        }
        let work = host::off_the_frame(async move || {
            let mut restored = Restored::default();
            let folders = match &contents {
                Contents::Archive(archive, top) => own_folders(archive, &format!("{top}{OWN_FILES}")),
                Contents::Replays(_) => BTreeMap::new(),
            };
            keys.splice(..0, save.unsent.iter().filter_map(|run| run.stored_name()));
            progress.expect(keys.len() + folders.len());
            if let Contents::Archive(archive, top) = &mut contents {
                restored.failures.extend(restore_history(archive, top, &store).await.err());
                let mut own = OwnFiles { archive, top: format!("{top}{OWN_FILES}"), store: &store };
                for (folder, names) in folders {
                    own.restore_folder(&folder, names, &mut restored).await;
                    progress.advance();
                }
            }
            for batch in keys.chunks(BATCH) {
                let mut writes = Vec::new();
                for key in batch {
                    let (text, key, store) = (contents.replay(key).await, key.clone(), store.clone());
                    writes.push(
                        Job::new(async move { Ok::<_, BackupError>(store.keep_replay(&key, &text?).await?) })
                            .begun(),
                    );
                }
                for write in writes {
                    restored.failures.extend(write.finish().await.err());
                    progress.advance();
                }
            }
            Ok(restored)
        });
        (rewards, work)
    }
}

/// Adds the plays that are not here yet.
async fn restore_history(archive: &mut Reader, top: &str, store: &Store) -> Result<(), BackupError> {
    let name = format!("{top}{HISTORY_FILE}");
    if !archive.entries.contains_key(&name) {
        return Ok(());
    }
    let ours = store.storage.history().finish().await?;
    match missing_lines(&ours, &archive.read(&name).await?) {
        missing if missing.is_empty() => Ok(()),
        // They would push the player's own out of sight.
        missing if ours.len() + missing.len() > MAX_HISTORY_BYTES => {
            Err(BackupError::FileTooLarge { name, limit_mb: MAX_HISTORY_BYTES >> 20 })
        }
        missing => Ok(store.storage.add_to_history(&missing).finish().await?),
    }
}

/// The paths below each folder at the top, which ends in `/` or is empty. What a system hides is left out.
fn own_folders(archive: &Reader, top: &str) -> BTreeMap<String, Vec<String>> {
    let mut folders = BTreeMap::<String, Vec<String>>::new();
    for path in archive.entries.keys().filter_map(|name| name.strip_prefix(top)) {
        let (folder, name) = path.split_at(path.find('/').map_or(0, |slash| slash + 1));
        if !path.split('/').any(|part| part.starts_with('.') && part != "..") {
            folders.entry(folder.into()).or_default().push(name.into());
        }
    }
    folders
}

struct OwnFiles<'a> {
    archive: &'a mut Reader,
    top: String,
    store: &'a Store,
}

impl OwnFiles<'_> {
    async fn restore_folder(&mut self, folder: &str, mut names: Vec<String>, restored: &mut Restored) {
        for name in names.extract_if(.., |name| !is_safe_path(&format!("{folder}{name}"))) {
            restored.failures.push(BackupError::BadName { name: format!("{folder}{name}") });
        }
        let (charts, songs): (Vec<_>, Vec<_>) = names.into_iter().partition(|name| name.ends_with(".json"));
        let home = match self.home_for(folder, &songs).await {
            Ok(home) => home,
            Err(cause) => return restored.failures.extend(vec![cause; charts.len() + songs.len()]),
        };
        for name in songs {
            restored.failures.extend(self.restore_song(folder, &home, &name).await.err());
        }
        for name in charts {
            match self.restore_chart(folder, &home, &name).await {
                Ok(listing) => restored.charts.push(listing),
                Err(cause) => restored.failures.push(cause),
            }
        }
    }

    /// The folder of that name, unless it holds another song under the name of one of these.
    async fn home_for(&self, folder: &str, songs: &[String]) -> Result<String, BackupError> {
        let (mut home, mut copies) = (folder.to_owned(), 1);
        'homes: loop {
            for name in songs {
                let entry = self.archive.entries[&format!("{}{folder}{name}", self.top)];
                let here = self.store.own_file(&format!("{home}{name}")).await?;
                if here.is_some_and(|bytes| !entry.is_the_same_as(&bytes)) {
                    copies += 1;
                    home = format!("{}-{copies}/", folder.strip_suffix('/').unwrap_or("restored"));
                    continue 'homes;
                }
            }
            return Ok(home);
        }
    }

    async fn restore_song(&mut self, folder: &str, home: &str, name: &str) -> Result<(), BackupError> {
        let bytes = self.archive.read(&format!("{}{folder}{name}", self.top)).await?;
        Ok(self
            .store
            .keep_song(&format!("{home}{name}"), &Arc::new(File { name: name.into(), bytes }))
            .await?)
    }

    /// A chart that differs from the one here goes beside it.
    async fn restore_chart(&mut self, folder: &str, home: &str, name: &str) -> Result<Listing, BackupError> {
        let bytes = self.archive.read(&format!("{}{folder}{name}", self.top)).await?;
        let stem = format!("{home}{}", name.strip_suffix(".json").unwrap_or(name));
        let name = self.store.place_for_chart(&stem, &bytes).await?;
        let listing = self.store.own_listing(&name, read_chart(&bytes).as_ref().map(|read| &read.chart));
        self.store.keep_chart(&listing, bytes).await?;
        Ok(listing)
    }
}
