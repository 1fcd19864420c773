//! `save export` and `save import`.

use std::path::Path;

use super::headless::{in_file, print};
use crate::library::folders;
use crate::platform::{Job, Store, transfer};
use crate::progress::{Export, Keeper};

/// Fails where the stored save could not be read or written.
fn with_keeper<T>(work: impl FnOnce(&mut Keeper, Store) -> Job<Result<T, String>>) -> Result<T, String> {
    let store = Store::default();
    let mut keeper = Keeper::open(Box::new(store.clone()));
    keeper.trouble.clone().map_or(Ok(()), Err)?;
    let mut job = work(&mut keeper, store);
    keeper.trouble.clone().map_or(Ok(()), Err)?;
    keeper.news.iter().for_each(|news| eprintln!("{news}"));
    loop {
        if let Some(outcome) = job.poll() {
            return outcome;
        }
    }
}

pub fn export() -> Result<(), String> {
    print(with_keeper(|keeper, store| transfer::export(keeper.save().clone(), store))?.trim_end())
}

pub fn import(file: &Path) -> Result<(), String> {
    let bytes = folders::read_file(file).map_err(in_file(file))?;
    let export = Export::read(&bytes).map_err(|refusal| in_file(file)(refusal.problem()))?;
    with_keeper(|keeper, store| transfer::import(export, keeper, store))
}
