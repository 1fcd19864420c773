//! Lists the charts in the folders, and looks for changes for as long as a list is on the screen.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use crate::chart::Chart;
use crate::import::Find;
use crate::library::folders::Scan;
use crate::library::{Library, Listing, Source, disk, folders};
use crate::platform::SongFile;
use crate::platform::Unfinished;
use crate::platform::host::{guarded, on_thread};
use crate::protocol::MAX_SONG_BYTES;
use crate::services::{ShowError, Store};
use crate::sharing::File;
use crate::words;

const CACHE: &str = "chart-cache.json";
const LEAST_PAUSE: Duration = Duration::from_millis(500);
/// A pause is this many times as long as the look before it, so a large library costs no more of a core.
const REST: u32 = 40;

enum Found {
    Some(Vec<Listing>, [usize; 2]),
    End,
    Anew(Vec<Listing>),
}

pub struct Watcher {
    found: Receiver<Found>,
    asks: SyncSender<()>,
    hint: String,
}

impl Watcher {
    pub fn of_the_usual_folders(given: Option<PathBuf>, store: Store) -> Self {
        let beside_binary = env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        let homes = [env::current_dir().ok(), beside_binary, store.own_folder().parent().map(PathBuf::from)];
        Self::new(
            given.into_iter().chain(homes.into_iter().flatten().map(|home| home.join("charts"))).collect(),
            store,
        )
    }

    pub fn new(folders: Vec<PathBuf>, store: Store) -> Self {
        let shown = folders.iter().find(|folder| folder.is_dir()).or(folders.last());
        let shown = shown.and_then(|folder| std::path::absolute(folder).ok()).unwrap_or_default();
        let ((sender, found), (asks, asked)) = (mpsc::channel(), mpsc::sync_channel(1));
        thread::spawn(move || watch(&folders, &store, &sender, &asked));
        Self { found, asks, hint: words::songs::folder_hint(shown.display()) }
    }

    /// Brings the library up to what has been found.
    pub fn stock(&self, library: &mut Library) {
        library.folder_hint.clone_from(&self.hint);
        if mem::take(&mut library.watched) {
            let _ = self.asks.try_send(());
        }
        for found in self.found.try_iter() {
            match found {
                Found::Some(listings, progress) => {
                    library.progress = progress;
                    for listing in listings {
                        library.put(listing);
                    }
                }
                Found::End => library.complete = true,
                Found::Anew(listings) => library.renew(listings),
            }
        }
    }
}

/// The chart, and the files of its song.
pub async fn unpack(source: &Source) -> Result<(Chart, Vec<File>), ShowError> {
    let source = source.clone();
    on_thread(move || disk::unpack(&source).map_err(ShowError::Chart)).finish().await
}

/// The same, but leaves a song on its disk if it is too large for a club.
pub async fn unpack_to_play(source: &Source) -> Result<(Chart, Vec<SongFile>), ShowError> {
    let source = source.clone();
    let song = |find: &Find, name: &str| {
        let unread = find.place_of_song(name).filter(|path| disk::is_large_song(path, MAX_SONG_BYTES));
        let file =
            if unread.is_some() { File { name: name.into(), bytes: Vec::new() } } else { find.song(name)? };
        Ok(SongFile { file: file.into(), unread })
    };
    on_thread(move || disk::unpack_with(&source, song).map_err(ShowError::Chart)).finish().await
}

fn watch(folders: &[PathBuf], store: &Store, sender: &Sender<Found>, asked: &Receiver<()>) {
    let (own, all) = (store.own_folder(), [folders, &[store.own_folder()]].concat());
    let scan = |found: &mut dyn FnMut(Vec<Listing>, [usize; 2])| {
        let cache = store.storage.read(CACHE).ok().flatten().unwrap_or_default();
        // After a panic the list is short, but no screen waits for the rest.
        let renewed =
            guarded(|| Ok::<_, Unfinished>(Scan { own: Some(&own), folders, cache: &cache }.run(found)))
                .ok()
                .flatten();
        // Without the cache the next start is only slower.
        let _ = renewed
            .map(|cache| store.storage.lock().and_then(|_lock| store.storage.write(CACHE, cache.as_bytes())));
    };
    // Taking it now would hold up the first scan, so the first look scans again.
    let mut stamp = None;
    scan(&mut |listings, progress| drop(sender.send(Found::Some(listings, progress))));
    let _ = sender.send(Found::End);
    while asked.recv().is_ok() {
        let began = Instant::now();
        let now = folders::stamp(&all);
        let pause = LEAST_PAUSE.max(REST * began.elapsed());
        if stamp.replace(now) != Some(now) {
            let mut listings = Vec::new();
            scan(&mut |found, _| listings.extend(found));
            let _ = sender.send(Found::Anew(listings));
        }
        thread::sleep(pause);
    }
}
