//! `save export` and `save import`.

use std::path::Path;

use super::error::{CliError, Outcome, Unwritable};
use super::headless::print;
use crate::json::Worded;
use crate::platform::host::{self, DataFolder, FileReader, FileWriter};
use crate::services::backup::{self, Backup, Progress, Unstored};
use crate::services::{BACKUP_FILE, SAVE_FILE, SaveStore, Store};

/// Fails where the stored save could not be read or written.
fn check(save_store: &mut SaveStore) -> Outcome {
    if let Some(trouble) = &save_store.trouble {
        return Err(CliError::Save(trouble.clone()));
    }
    for news in save_store.news.drain(..) {
        eprintln!("{news}");
    }
    Ok(())
}

fn open() -> Outcome<(SaveStore, Store)> {
    let store = Store { storage: host::platform().storage };
    let mut save_store = SaveStore::open(store.storage.clone());
    check(&mut save_store)?;
    Ok((save_store, store))
}

pub fn export(out: Option<&Path>) -> Outcome {
    let (save_store, store) = open()?;
    let save = save_store.save().clone();
    let Some(out) = out else {
        let text = host::wait_for(backup::to_json(save, store)).map_err(CliError::NotExported)?;
        host::close_standard_output_to_others();
        return print(text.trim_end());
    };
    let is_out = |name| {
        DataFolder::default()
            .folder
            .join(name)
            .canonicalize()
            .is_ok_and(|own| out.canonicalize().ok() == Some(own))
    };
    if is_out(SAVE_FILE) || is_out(BACKUP_FILE) {
        return Err(CliError::Unwritable(out.into(), Unwritable::IsTheSave));
    }
    let job = backup::write(save, Unstored::default(), store, FileWriter::create(out)?, Progress::default());
    host::wait_for(job.finish()).map(drop).map_err(|cause| CliError::NotBackedUp(out.into(), cause))
}

pub fn import(file: &Path, keep_band: bool) -> Outcome {
    let failed = |error| CliError::NotRestored(file.into(), error);
    let backup = host::wait_for(Backup::open(FileReader::open(file)?)).map_err(failed)?;
    let ((mut save_store, store), theirs) = (open()?, backup.save.clone());
    let (_, files) = backup.restore(&mut save_store, store, Progress::default());
    if !keep_band && save_store.save().has_rival_band(&theirs) {
        save_store.commit(move |save| save.replace_band(theirs.band.clone()));
    }
    let restored = host::wait_for(files.finish());
    check(&mut save_store)?;
    let shortfall = restored.map_err(failed)?.shortfall();
    shortfall.map_or(Ok(()), |shortfall| Err(CliError::PartlyRestored(file.into(), Worded(shortfall))))
}
