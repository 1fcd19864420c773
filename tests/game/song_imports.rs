//! Imports as a service: packs, leaving, cancelling, and storage that is full.

use std::fs;
use std::path::PathBuf;

use toebeats::import::Item;
use toebeats::json::Problem;
use toebeats::library::Origin;
use toebeats::platform::Device;
use toebeats::services::Arrival;
use toebeats::services::imports::ImportStep;
use toebeats::sharing::File;

use crate::bringing::click_track;
use crate::command_line::run;
use crate::console::*;
use crate::kit::*;
use crate::packs::{steady, zip};
use crate::song_library::{chart_of, pack, songs_in, write_song};

const SONGS: u32 = 8;

impl Console {
    /// And waits for the outcome.
    pub fn drop_paths(&mut self, paths: Vec<PathBuf>) {
        self.game.services.arrival = Some(Arrival::of(paths));
        self.wait(50);
        self.wait_for(|console| console.place() != "Import");
        self.wait(100);
    }

    fn write_pack(&self) -> PathBuf {
        let folder = self.home.path().join("Café Pack");
        for song in 1..=SONGS {
            write_song(
                &folder.join(song.to_string()),
                &format!("Song {song}"),
                &["A", "B", "C", "D", "E"],
                song,
            );
        }
        folder
    }

    /// Until its fourth chart is being stored.
    fn begin_a_pack(&mut self) {
        self.game.services.arrival = Some(Arrival::of(vec![self.write_pack()]));
        self.wait_for(|console| {
            matches!(console.game.services.import_step(), Some(ImportStep::Storing { done: 3.., .. }))
        });
    }

    fn end_imports(&mut self) {
        self.wait_for(|console| console.game.services.is_idle());
        self.wait(100);
    }

    fn stored_files(&self) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.game.services.store.own_folder()).sort_by_file_name();
        entries.into_iter().flatten().map(|entry| entry.into_path()).collect()
    }

    fn has_the_whole_pack(&self) -> bool {
        let songs = songs_in(&self.game.services.library);
        songs.len() == SONGS as usize && songs.iter().all(|song| (&song.1, song.2) == (&pack("Café Pack"), 5))
    }
}

#[test]
fn two_dropped_sounds_with_one_name_are_two_songs() {
    let mut console = Console::new(phone(), Device::Touch);
    for seconds in [6, 7] {
        console.bring(&[("Track 01.wav", &click_track(seconds))]);
    }
    assert_eq!(songs_in(&console.game.services.library), vec![("Track 01", Origin::Own, 4); 2]);
}

#[test]
fn a_dropped_pack_is_remembered_once_after_a_restart_and_through_a_backup() {
    let mut console = Console::new(phone(), Device::Touch);
    for _ in 0..2 {
        console.drop_paths(vec![console.write_pack()]);
    }
    assert!(console.says("8 songs are in your list now") && console.has_the_whole_pack());
    console.change(|save| save.welcomed = true);
    let mut console = console.restarted();
    console.list(&project("tests/none"));
    assert!(console.has_the_whole_pack());

    let (code, _, errors) = run(console.home.path(), "save export --out toebeats.backup");
    assert_eq!(code, 0, "{errors}");
    let mut other = Console::new(phone(), Device::Touch);
    other.drop_paths(vec![console.home.path().join("toebeats.backup")]);
    other.end_imports();
    assert!(other.has_the_whole_pack());
}

#[test]
fn an_archive_is_a_pack_if_it_has_several_songs_and_no_name_leads_it_out_of_the_players_folder() {
    let (text, sounds) = (chart_of("Roof", "Easy").to_json(), [1, 2].map(|seconds| steady(8000, seconds, 1)));
    let files: [(&str, &[u8]); 4] = [
        ("a/a.json", text.as_bytes()),
        ("a/song.wav", &sounds[0]),
        ("b/b.json", text.as_bytes()),
        ("b/song.wav", &sounds[1]),
    ];
    for (name, count, origin) in [
        ("One.zip", 1, Origin::Own),
        ("Two.zip", 2, pack("Two")),
        ("C:\\..\\Up?.zip", 2, pack("C--..-Up-")),
        ("nul.zip", 2, pack("_nul")),
        (" . .zip", 2, pack("_")),
    ] {
        let mut console = Console::new(phone(), Device::Touch);
        console.bring(&[(name, &zip(&files[..2 * count]))]);
        assert_eq!(songs_in(&console.game.services.library), vec![("Roof", origin, 1); count]);
        assert_eq!(console.own_files().len(), count);
    }
}

#[test]
fn an_import_finishes_after_its_screen_has_gone_and_says_so() {
    let mut console = Console::new(phone(), Device::Touch);
    console.begin_a_pack();
    console.go_back();
    assert!(console.place() == "Title" && console.game.services.import_step().is_some());
    console.end_imports();
    assert!(console.told("8 songs are in your list now") && console.has_the_whole_pack());
}

#[test]
fn a_cancelled_import_leaves_what_was_there_before_and_nothing_else() {
    let mut console = Console::new(phone(), Device::Touch);
    // The pack's first song and its last are there already.
    let earlier = console.home.path().join("earlier/Café Pack");
    for song in [1, SONGS] {
        write_song(&earlier.join(song.to_string()), &format!("Song {song}"), &["A"], song);
    }
    console.drop_paths(vec![earlier]);
    let before = console.stored_files();
    console.begin_a_pack();
    assert_ne!(console.stored_files(), before);
    console.press("Cancel");
    console.end_imports();
    assert!(console.told("cancelled"));
    assert_eq!(console.stored_files(), before);
    assert_eq!(
        songs_in(&console.game.services.library),
        ["Song 1", "Song 8"].map(|song| (song, pack("Café Pack"), 1))
    );
}

#[test]
fn with_storage_full_an_import_says_what_is_not_stored_and_still_plays() {
    let mut console = Console::new(phone(), Device::Touch);
    console.platform.fill_disk(true);
    console.drop_paths(vec![console.write_pack()]);
    assert!(console.says("Nothing was stored") && console.says("full") && !console.says("in your list"));
    assert!(console.own_files().is_empty() && songs_in(&console.game.services.library).is_empty());
    console.press("A");
    console.wait_for(|console| console.speaker.playing.is_some());

    let mut console = Console::new(phone(), Device::Touch);
    console.begin_a_pack();
    console.platform.fill_disk(true);
    console.go_back();
    console.end_imports();
    let stored = console.own_files();
    assert!(
        console.told(&format!("{} charts were not stored", 40 - stored.len()))
            && !console.told("in your list")
    );
    assert_eq!(console.game.services.library.listings().count(), stored.len());
    assert!(stored.iter().all(|chart| fs::exists(chart.with_file_name("song.wav")).unwrap()));
}

#[test]
fn items_cross_from_the_worker_as_they_are_and_a_cut_list_loses_only_its_end() {
    let items = [
        Item::Song(File { name: String::new(), bytes: vec![0, 255] }),
        Item::Chart { within: "ねこ.zip".into(), text: "{}".into() },
        Item::NoBeat,
        Item::Unread {
            file: "a.sm".into(),
            problem: Problem::new("line 3", toebeats::import::Finding::ShortNote),
        },
    ];
    let bytes = Item::encode(&items);
    assert_eq!(Item::decode(&bytes), items);
    for length in 0..bytes.len() {
        let whole = Item::decode(&bytes[..length]);
        assert!(whole.len() < items.len() && items.starts_with(&whole));
    }
}
