//! `save export` and `save import`.

use std::collections::BTreeMap;
use std::path::Path;

use super::headless::print;
use crate::platform::Store;
use crate::platform::backup::{self, Backup, Progress};
use crate::platform::host::{self, FileReader, FileWriter};
use crate::progress::{BACKUP_FILE, Keeper, SAVE_FILE};

/// Fails where the stored save could not be read or written.
fn check(keeper: &mut Keeper) -> Result<(), String> {
    keeper.trouble.clone().map_or(Ok(()), Err)?;
    for news in keeper.news.drain(..) {
        eprintln!("{news}");
    }
    Ok(())
}

fn open() -> Result<(Keeper, Store), String> {
    let store = Store::default();
    let mut keeper = store.open_save();
    check(&mut keeper)?;
    Ok((keeper, store))
}

pub fn export(out: Option<&Path>) -> Result<(), String> {
    let (keeper, store) = open()?;
    let save = keeper.save().clone();
    let Some(out) = out else {
        let text = host::wait_for(backup::to_json(save, store))?;
        host::close_standard_output_to_others();
        return print(text.trim_end());
    };
    let is_out =
        |name| store.folder.join(name).canonicalize().is_ok_and(|own| out.canonicalize().ok() == Some(own));
    if is_out(SAVE_FILE) || is_out(BACKUP_FILE) {
        return Err(format!("{}: cannot be written: it is the save itself", out.display()));
    }
    let job = backup::write(save, BTreeMap::new(), store, FileWriter::create(out)?, Progress::default());
    host::wait_for(job.finish()).map(drop).map_err(|cause| format!("{}: not written: {cause}", out.display()))
}

pub fn import(file: &Path, keep_band: bool) -> Result<(), String> {
    let about = |cause| format!("{}: {cause}", file.display());
    let backup = host::wait_for(Backup::open(FileReader::open(file).map_err(about)?)).map_err(about)?;
    let ((mut keeper, store), theirs) = (open()?, backup.save.clone());
    let (_, files) = backup.restore(&mut keeper, store, Progress::default());
    if !keep_band && keeper.save().has_rival_band(&theirs) {
        keeper.commit(move |save| save.replace_band(theirs.band.clone()));
    }
    let restored = host::wait_for(files.finish());
    check(&mut keeper)?;
    restored.map_err(about)?.shortfall().map_or(Ok(()), |shortfall| Err(about(shortfall)))
}
