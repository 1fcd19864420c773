//! Songs, files and links that a player brings to the game.

use std::fs;

use toebeats::audio::Track;
use toebeats::chart::{self, Chart, Music};
use toebeats::controls::Key;
use toebeats::library::Origin;
use toebeats::platform::{Device, Job};
use toebeats::progress::lineup::Lineup;
use toebeats::progress::{Item, Shelf};
use toebeats::round::autoplay;
use toebeats::services::Arrival;
use toebeats::services::imports::{Delivery, ImportStatus};
use toebeats::sharing::link::Invitation;
use toebeats::sharing::{File, archive};

use crate::console::*;
use crate::kit::*;
use crate::making::{FOUR_KINDS, blank, draw_four_kinds};

pub fn delivery(files: &[(&str, &[u8])]) -> Delivery {
    let files = files.iter().map(|&(name, bytes)| File { name: name.into(), bytes: bytes.into() }).collect();
    Delivery::Unread(Job::done(Ok(files)))
}

pub fn click_track(seconds: u32) -> Vec<u8> {
    let sample = |index: u32| if index % 4000 < 200 { (0.8 * index as f32).sin() * 0.5 } else { 0.0 };
    Track::from_floats(8000, (0..8000 * seconds).map(|index| [sample(index); 2])).to_wav()
}

impl Console {
    pub fn bring(&mut self, files: &[(&str, &[u8])]) {
        self.game.services.arrival = Some(Arrival::Files(delivery(files)));
        self.wait(50);
        self.wait_for(|console| console.shows("Back"));
    }
}

#[test]
fn a_dropped_song_is_charted_four_ways_and_kept_until_its_last_chart_is_deleted() {
    let mut console = Console::new(phone(), Device::Touch);
    for _ in 0..2 {
        console.bring(&[("Мой/../Tin Roof.WAV", &click_track(12))]);
    }
    console.press("Medium");
    console.wait_for(|console| console.speaker.playing.is_some());
    assert_eq!(console.own_files().len(), 4, "the same song is kept once");

    let mut console = console.restarted();
    console.list(&project("tests/none"));
    let store = console.game.services.store.clone();
    let own = console.game.services.library.listings().filter(|listing| listing.origin == Origin::Own);
    let charts: Vec<_> =
        own.map(|listing| (listing.name.clone(), listing.summary.clone().unwrap())).collect();
    assert!(charts.len() == 4 && charts.iter().all(|(_, summary)| summary.bpm == 120));
    let song = console.own_files()[0].with_file_name("tin-roof.wav");
    console.press("Make");
    for (name, summary) in charts {
        assert_eq!(fs::read(&song).unwrap(), click_track(12));
        console.double_tap(&format!("Delete Tin Roof {}", summary.difficulty));
        assert!(store.own_folder().join(&name).exists());
        console.press("Delete it");
        console.wait_for(|console| console.game.services.is_idle());
    }
    assert_eq!(fs::read_dir(store.own_folder()).unwrap().count(), 0);
}

#[test]
fn a_bad_file_leads_back_to_the_editor_as_it_was() {
    let mut console = blank(Device::Touch);
    draw_four_kinds(&mut console);
    let (whole, silent) =
        (click_track(12), Track { sample_rate: 8000, frames: vec![[0; 2]; 80_000] }.to_wav());
    for bytes in [&[][..], &whole[..whole.len() / 2], &silent, b"PK\x03\x04", b"hello"] {
        console.bring(&[("song.wav", bytes)]);
        assert_eq!(console.labels(), ["Back"]);
        console.go_back();
    }
    console.press("Undo");
    assert_eq!(console.shapes(), FOUR_KINDS[..3]);
}

#[test]
fn each_bad_file_gets_its_cause() {
    let (whole, silent) =
        (click_track(12), Track { sample_rate: 8000, frames: vec![[0; 2]; 80_000] }.to_wav());
    let mut long = whole.clone();
    long[40..44].copy_from_slice(&(31 * 60 * 32_000_u32).to_le_bytes());
    let lonely = Chart { music: Music::File("a.ogg".into()), ..Chart::default() }.to_json();
    let cases: [(&str, &[u8], &str); 8] = [
        ("a.wav", &[], "\"a.wav\" is empty"),
        ("a.wav", &whole[..whole.len() / 2], "\"a.wav\" is damaged or cut short: 6.0 s"),
        ("a.wav", &silent, "\"a.wav\" is silent"),
        ("a.wav", &long, "\"a.wav\" is longer than 30 minutes"),
        ("a.mp3", b"hello", "\"a.mp3\" is no mp3, m4a, ogg, opus, flac or wav file"),
        ("a.zip", &archive::pack(&[]).unwrap(), "a.zip: holds no chart"),
        ("a.json", lonely.as_bytes(), "a.json: audio: \"a.ogg\" is missing"),
        ("a.json", b"{}", "a.json: format: missing"),
    ];
    for (name, bytes, cause) in cases {
        let mut console = Console::new(phone(), Device::Touch);
        let import = console.game.services.import(delivery(&[(name, bytes)]));
        console.wait_for(|console| console.game.services.is_idle());
        let ImportStatus::Failed(error) = import.status() else { panic!("{name} has not failed") };
        let message = error.to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn the_stored_export_opens_whole_and_an_edit_keeps_its_unknown_fields() {
    let mut console = Console::new(phone(), Device::Touch);
    let export = fs::read(project("tests/fixtures/export-1.toebeats")).unwrap();
    console.bring(&[("export-1.toebeats", &export)]);
    let zip = archive::Archive::open(Box::new(std::io::Cursor::new(&export))).unwrap();
    let original = chart::read(&zip.read("zoomies-my-way-spicy.json").unwrap()).unwrap().chart;
    assert_eq!((&console.stored(), original.extra.len()), (&original, 1));
    assert_eq!(
        fs::read(console.own_files()[0].with_file_name("tick.wav")).unwrap(),
        zip.read("tick.wav").unwrap()
    );
    console.press("Edit Spicy");
    console.wait_for(|console| console.shows("Test"));
    console.follow(&["Select", "All", "Mirror"]);
    assert_ne!(console.stored(), original);
    console.press("Mirror");
    assert_eq!(console.stored(), original);
}

#[test]
fn a_chart_that_is_added_changed_or_removed_shows_so_with_no_restart() {
    let (mut console, mods) = (Console::new(phone(), Device::Touch), tempfile::TempDir::new().unwrap());
    let watcher = console.list(mods.path());
    console.press("Songs");
    console.write("Search", "modded\r");
    let mut until = |labels: &[&str]| {
        let listed = |console: &Console| {
            console
                .labels()
                .into_iter()
                .filter(|label| label.starts_with("More of"))
                .eq(labels.iter().copied())
        };
        for _ in 0..2000 {
            watcher.stock(&mut console.game.services.library);
            console.wait(50);
            if listed(&console) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("{labels:?} never came");
    };
    let write = |title: &str| {
        fs::write(mods.path().join("a.json"), Chart { title: title.into(), ..chart().tap(0, 0).0 }.to_json())
            .unwrap()
    };
    write("Modded");
    until(&["More of Modded"]);
    write("Modded again");
    until(&["More of Modded again"]);
    fs::remove_file(mods.path().join("a.json")).unwrap();
    until(&[]);
}

#[test]
fn a_link_brings_its_band_and_venue_and_they_leave_with_it() {
    let mut band = Lineup::default();
    for shelf in [Shelf::Cats, Shelf::Venues] {
        band.give(0, shelf.items()[40]);
    }
    let written = chart().tap(0, 3000).hold(1, 3500, 4500);
    let link = Invitation { chart: written.0.clone(), band: band.clone() }.fragment().unwrap();
    let mut console = Console::new(phone(), Device::Touch);
    console.game.services.arrival = Some(Arrival::Link(link));
    console.wait(200);
    console.press("Play");
    console.wait_for(|console| console.speaker.playing.is_some());
    // Time to read of taps and then of holds, before the hold comes.
    assert_eq!(console.speaker.playing.unwrap().0.position, ms(3800 - 2 * 2400));
    console.key(Key(b'`'));
    assert_eq!(console.speaker.playing.unwrap().0.position, ms(-500), "a retry does not wait for them");
    assert!(console.finish(&console.events(&autoplay(&written.sheet()))).passed);
    console.wait(600);
    let stage = &console.game.services.stage;
    assert_eq!((*stage.band(), Item::Venue(stage.venue)), (band.band(), Shelf::Venues.items()[40]));
    assert!(console.shows("Retry"));
    console.follow(&["Invitation", "More songs"]);
    assert_eq!(*console.game.services.stage.band(), Lineup::default().band());
}
