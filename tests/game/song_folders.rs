//! Other games' folders, which are read in place, and a start from what the cache remembers.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};

use toebeats::bundled;
use toebeats::controls::Key;
use toebeats::library::folders::{self, Onlooker, Scan};
use toebeats::library::{Library, Listing};
use toebeats::platform::Device;
use toebeats::services::library::Watcher;

use crate::browsing::desktop;
use crate::console::*;
use crate::kit::project;
use crate::library::put;
use crate::song_library::{pack, songs_in, write_song};

/// Until the list has so many songs beside the album's.
fn await_songs(console: &mut Console, watcher: &Watcher, count: usize) {
    for _ in 0..20_000 {
        let library = &mut console.game.services.library;
        watcher.stock(library);
        if library.complete && songs_in(library).len() == count {
            return console.wait(100);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    panic!("{:?}", songs_in(&console.game.services.library));
}

#[test]
fn a_songs_folder_is_added_read_in_place_and_removed_and_nothing_in_it_changes() {
    for (surface, device) in [(desktop(), Device::Keys), (phone(), Device::Mouse)] {
        let games = tempfile::tempdir().unwrap();
        let [etterna, osu] = ["Etterna/Songs", "osu!/Songs"].map(|name| games.path().join(name));
        write_song(&etterna.join("album/Aa"), "Aa", &["Easy", "Hard"], 1);
        write_song(&osu.join("12 Ab"), "Ab", &["Easy"], 2);
        put(&osu, "12 Ab/circles.osu", "osu file format v14\n[General]\nMode: 0\n");
        let before = folders::stamp(&[games.path().into()]);

        let mut console = Console::new(surface, device);
        let watcher = console.list(&project("tests/none"));
        console.platform.desk.to_choose.replace(vec![etterna.clone()]);
        console.follow(&["Settings", "Save", "Song folders", "Choose a folder"]);
        for (typed, answer) in [
            (games.path().join("nowhere"), "is no folder"),
            (etterna.join("album"), "is read already"),
            (format!("\"{}/\"", osu.display()).into(), "osu!"),
        ] {
            console.write("Or type its path", &format!("\u{18}{}", typed.display()));
            console.key(Key::ENTER);
            assert!(console.says(answer), "{}", console.outline);
        }
        await_songs(&mut console, &watcher, 2);
        assert!(console.says("2 charts") && console.says("1 chart"));

        let mut console = console.restarted();
        let watcher = console.list(&project("tests/none"));
        assert_eq!(
            songs_in(&console.game.services.library),
            [("Aa", pack("album"), 2), ("Ab", pack("osu!"), 1)]
        );
        assert_eq!(console.game.services.stored_songs().count(), 0, "none can be deleted");
        assert!(!console.save().to_json().contains("Etterna"));
        console.follow(&[
            "Settings",
            "Save",
            "Song folders",
            &format!("Remove {}", etterna.display()),
            "Remove it",
        ]);
        await_songs(&mut console, &watcher, 1);
        assert_eq!(folders::stamp(&[games.path().into()]), before);
    }
}

/// It calls the scan off once so many files are done.
#[derive(Default)]
struct Notes {
    remembered: RefCell<Vec<Listing>>,
    found: RefCell<Vec<Listing>>,
    most: Option<usize>,
}

impl Onlooker for Notes {
    fn remember(&self, listings: &mut dyn Iterator<Item = Listing>) {
        self.remembered.replace(listings.collect());
    }
    fn keep(&self, _cache: &str) {}
    fn has_called_it_off(&self) -> bool {
        self.most.is_some_and(|most| self.found.borrow().len() >= bundled::CHARTS.len() + most)
    }
}

fn scan(folder: &Path, cache: &mut String, most: Option<usize>) -> [Vec<Listing>; 2] {
    let (notes, added) = (Notes { most, ..Notes::default() }, [PathBuf::from(folder)]);
    let scan = Scan { added: &added, cache: cache.as_bytes(), onlooker: Some(&notes), ..Scan::default() };
    let renewed = scan.run(&mut |found, _| notes.found.borrow_mut().extend(found));
    *cache = renewed.unwrap_or(cache.clone());
    [notes.remembered.take(), notes.found.take().split_off(bundled::CHARTS.len())]
}

#[test]
fn a_start_lists_what_was_there_last_time_until_the_disk_says_otherwise() {
    let (home, mut cache) = (tempfile::tempdir().unwrap(), String::new());
    let (folder, away) = (home.path().join("Songs"), home.path().join("unplugged"));
    for (title, seconds) in [("Aa", 1), ("Ab", 2), ("Ac", 3)] {
        write_song(&folder.join(title), title, &["Easy"], seconds);
    }
    assert_eq!(scan(&folder, &mut cache, Some(2)).map(|listings| listings.len()), [0, 2]);
    let [remembered, all] = scan(&folder, &mut cache, None);
    assert!(remembered == all[..2] && all.len() == 3);
    fs::rename(&folder, &away).unwrap();
    assert_eq!(scan(&folder, &mut cache, None), [[], []]);
    fs::rename(&away, &folder).unwrap();
    fs::remove_dir_all(folder.join("Ab")).unwrap();

    let ([remembered, found], mut library) = (scan(&folder, &mut cache, None), Library::default());
    assert_eq!(remembered, all);
    for listing in remembered {
        library.remember(listing);
    }
    assert_eq!(songs_in(&library).len(), 3);
    for listing in found {
        library.put(listing);
    }
    library.remove_doubted();
    assert_eq!(Vec::from_iter(songs_in(&library).into_iter().map(|(title, ..)| title)), ["Aa", "Ac"]);
    assert_eq!(scan(&folder, &mut cache, None)[0].len(), 2);
}
