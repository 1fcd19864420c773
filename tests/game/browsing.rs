//! A large library's list: keys, groups, favourites, collections, recent and random songs, and the details.

use std::collections::BTreeSet;
use std::fs;

use toebeats::chart::Chart;
use toebeats::controls::Key;
use toebeats::library::{Listing, Origin, Source, Summary};
use toebeats::platform::{Device, EventKind, PointerPhase};
use toebeats::progress::{Dial, Export, Record, Save, Terms, record_key};
use toebeats::render::{Surface, vec2};
use toebeats::round::{Modifiers, Rate, Rules};
use toebeats::services::Music;

use crate::console::*;
use crate::kit::*;
use crate::screens::{await_round, consoles, with_song};
use crate::song_library::write_song;

pub fn desktop() -> Surface {
    Surface::new(vec2(1280.0, 720.0), 1.0)
}

/// Song 007 is in Pack 0, by Band 1, and has three charts. No file is behind it.
fn listings(number: u32) -> impl Iterator<Item = Listing> {
    [("Easy", 20), ("Normal", 45), ("Hard", 70)].into_iter().map(move |(difficulty, level)| {
        let (name, level) = (format!("{number}/{difficulty}"), level + number % 10);
        let summary = Summary {
            title: format!("Song {number:03}"),
            artist: format!("Band {}", number % 3),
            difficulty: difficulty.into(),
            lanes: 3,
            level,
            hash: format!("{number:08x}{level:08x}"),
            ..Summary::default()
        };
        let (source, origin) =
            (Source::File(name.clone().into()), Origin::Pack(format!("Pack {}", number / 50)));
        Listing { source, name, origin, sound: "song".into(), summary: Ok(summary) }
    })
}

/// On the list of the songs with these numbers, by title.
fn browsing(surface: Surface, device: Device, numbers: std::ops::Range<u32>) -> Console {
    let mut console = Console::new(surface, device);
    console.game.services.library.renew(numbers.flat_map(listings).collect());
    console.game.services.library.complete = true;
    console.change(|save| save.settings.set(Dial::SORT, 0));
    console.press("Songs");
    console.wait(500);
    console
}

impl Console {
    fn in_focus(&self) -> String {
        self.game.stack.panel().widgets().find(|widget| widget.focused).unwrap().label.into()
    }

    /// Gives what has the focus afterwards.
    fn after(&mut self, keys: &[Key]) -> String {
        for &key in keys {
            self.key(key);
            self.wait(300);
        }
        self.in_focus()
    }

    fn type_in(&mut self, text: &str) {
        self.send(&text.chars().map(EventKind::Typed).collect::<Vec<_>>());
    }

    fn listed(&self) -> Vec<String> {
        self.labels().iter().filter_map(|label| label.strip_prefix("More of ")).map(String::from).collect()
    }

    fn selected(&self) -> String {
        let Music::Preview(song) = self.game.stack.top().music() else { return String::new() };
        self.game.services.library.song(song).unwrap().title.clone()
    }
}

#[test]
fn keys_alone_walk_search_and_mark_a_dense_list() {
    let mut console = browsing(desktop(), Device::Keys, 0..150);
    assert!(console.listed().len() >= 13 && console.says("150 songs · 450 charts"));
    assert_eq!(console.after(&[Key::RIGHT, Key::DOWN, Key::DOWN]), "Song 002 Normal");
    assert_eq!(console.after(&[Key::PAGE_DOWN]), "Song 013 Normal");
    assert_eq!(console.after(&[Key::END]), "Song 149 Easy");
    assert_eq!(console.after(&[Key::HOME]), "Song 000 Easy");

    console.type_in("song 12");
    console.key(Key::SPACE);
    console.type_in(" level>7.7");
    assert_eq!(console.after(&[Key::ENTER]), "Song 128 Hard");
    assert_eq!(console.listed(), ["Song 128", "Song 129"]);
    assert_eq!(console.after(&[Key::DOWN, Key::F3, Key::DELETE]), "Song 129 Hard");
    assert!(console.selected() == "Song 129" && console.shows("Song 130 Easy"), "{:?}", console.labels());
    console.type_in("favourite");
    assert_eq!(console.listed(), ["Song 129"]);
    console.type_in(" bpm>x");
    assert!(console.says("bpm takes a number") && console.listed() == ["Song 129"]);
    for (key, place) in [(Key::F1, "Modifiers"), (Key::F4, "Browse")] {
        console.after(&[key]);
        assert_eq!(console.place(), place);
        console.go_back();
    }
}

#[test]
fn random_reaches_every_listed_song_before_it_repeats_one() {
    for (surface, device) in [(desktop(), Device::Keys), (desktop(), Device::Pad), (phone(), Device::Touch)] {
        let mut console = browsing(surface, device, 0..150);
        console.write("Search", "song 14 pack=2\r");
        console.wait(100);
        let mut drawn = BTreeSet::from_iter(Some(console.selected()).filter(|title| !title.is_empty()));
        while drawn.len() < 11 {
            match device {
                Device::Keys => console.key(Key::F2),
                Device::Pad => console.key(Key::PAD_Y),
                _ => console.press("Random"),
            }
            assert!(console.listed().contains(&console.selected()) && drawn.insert(console.selected()));
        }
        assert!(drawn.iter().all(|title| title.contains("14")));
    }
}

#[test]
fn groups_fold_and_open_by_every_device() {
    for (surface, device) in [desktop(), phone(), phone(), desktop()].into_iter().zip(DEVICES) {
        let mut console = browsing(surface, device, 0..150);
        let key = record_key(&listings(60).last().unwrap().summary.unwrap().hash, Rules::Stage);
        console.change(move |save| {
            _ = save.records.insert(key.clone(), Record { accuracy: 0.9, ..Record::default() })
        });
        for (grouping, group, first) in [
            ("By pack", "Pack 1", "Song 050 Easy"),
            ("By artist", "Band 2", "Song 002 Easy"),
            ("By level", "Level 5", "Song 005 Normal"),
            ("By grade", "Grade A", "Song 060 Hard"),
        ] {
            console.follow(&["Browse", grouping, "Show 150 songs"]);
            console.key(Key::HOME);
            console.game.services.device = device;
            console.wait(100);
            // The selected song's group has been opened for it.
            while let Some(open) = console.open_group() {
                console.press(&open);
                console.wait(500);
            }
            assert_eq!(console.listed(), [""; 0], "{grouping}");
            console.press(group);
            let charts = console.labels().into_iter().find(|label| label.starts_with("Song "));
            assert_eq!(charts.as_deref(), Some(first), "{device:?}");
        }
    }
}

impl Console {
    fn open_group(&self) -> Option<String> {
        let labels = self.labels();
        labels.iter().position(|label| label.starts_with("Song ")).map(|first| labels[first - 1].clone())
    }
}

#[test]
fn left_leads_from_deep_in_a_group_to_its_heading_and_folds_it() {
    let mut console = browsing(desktop(), Device::Keys, 0..150);
    console.change(|save| save.settings.set(Dial::GROUP, 1));
    assert_eq!(console.after(&[Key::HOME, Key::PAGE_DOWN, Key::PAGE_DOWN, Key::LEFT]), "Pack 0");
    assert_eq!(console.after(&[Key::LEFT, Key::DOWN]), "Pack 1");
    assert_eq!(console.after(&[Key::RIGHT, Key::DOWN]), "Song 050 Easy");
}

#[test]
fn the_focus_stays_on_its_song_while_others_are_found() {
    let mut console = browsing(desktop(), Device::Keys, 100..150);
    console.game.services.library.complete = false;
    assert_eq!(console.after(&[Key::DOWN; 3]), "Song 103 Easy");
    let place = |console: &Console| console.game.stack.panel().widgets().find(|it| it.focused).unwrap().area;
    let before = place(&console);
    for listing in (0..100).flat_map(listings) {
        console.game.services.library.put(listing);
    }
    console.wait(600);
    assert!(console.shows("Song 099 Easy"));
    assert_eq!((&*console.in_focus(), place(&console)), ("Song 103 Easy", before));
}

#[test]
fn in_a_dense_list_the_mouse_selects_by_a_click_and_not_by_passing() {
    let mut console = browsing(desktop(), Device::Mouse, 0..50);
    let row = |console: &Console, label: &str| {
        console.game.stack.panel().widgets().find(|it| it.label == label).unwrap().area.center()
            - vec2(200.0, 0.0)
    };
    let (third, fifth) = (row(&console, "Song 003 Easy"), row(&console, "Song 005 Easy"));
    console.click(third);
    console.send(&[console.pointer(PointerPhase::Move, fifth)]);
    console.wait(100);
    assert_eq!((&*console.selected(), console.place()), ("Song 003", "Songs"));
    console.press("Favourite");
    console.press("Favourites");
    assert_eq!(console.listed(), ["Song 003"]);
}

#[test]
fn the_details_tell_of_bests_under_other_terms() {
    let mut console = browsing(desktop(), Device::Keys, 0..5);
    let hash = listings(0).next().unwrap().summary.unwrap().hash;
    let fast =
        Terms { modifiers: Modifiers { rate: Rate::of(1.2), ..Modifiers::default() }, ..Terms::default() };
    console.change(move |save| {
        for (terms, accuracy) in [(Terms::default(), 0.97), (fast, 0.83), (Rules::Expert.into(), 0.9)] {
            save.records.insert(record_key(&hash, terms), Record { accuracy, score: 5, ..Record::default() });
        }
    });
    console.wait(100);
    assert!(
        console.says("Best 5 · 97.0%")
            && console.says("1.2×: B 83.0%")
            && console.says("expert rules: A 90.0%")
    );
    console.change(|save| save.settings.set(Dial::RATE, 120));
    console.wait(100);
    assert!(
        console.says("Best 5 · 83.0%") && console.says("As charted: S 97.0%") && !console.says("1.2×: B")
    );
}

#[test]
fn a_charts_density_shows_where_its_notes_lie() {
    let busy = (0..20).fold(chart().tap(0, 500), |written, note| written.tap(1, 24_020 + 45 * note));
    let density = Summary::of(&busy.tap(2, 48_000).0).density;
    let bars = density.bars();
    let filled = Vec::from_iter((0..bars.len()).filter(|&bar| bars[bar] > 0.0));
    assert_eq!((filled, bars[24], density.peak), (vec![0, 24, 47], 1.0, 200));
    assert!(Summary::of(&Chart::default()).density.bars().iter().all(|&bar| bar == 0.0));
}

#[test]
fn a_collection_is_made_filled_renamed_and_deleted_by_every_device() {
    for console in consoles() {
        let mut console = with_song(console);
        console.follow(&["Songs", "More of Aardvark", "Favourite", "Collect"]);
        console.write("New collection", "Warm-up");
        console.key(Key::ENTER);
        console.game.services.device = console.device;
        console.go_back();
        console.go_back();
        console.follow(&["Browse", "Warm-up"]);
        assert_eq!(console.listed(), ["Aardvark"]);
        console.follow(&["Browse", "Collections"]);
        console.write("Name of Warm-up", "\u{18}Encores 猫\r");
        console.double_tap("Delete Encores 猫");
        assert_eq!(console.save().picks.collections.len(), 1);
        console.press("Delete it");
        console.go_back();
        console.go_back();
        assert!(console.save().picks.collections.is_empty() && console.listed().len() > 1);
        console.follow(&["Browse", "Favourites", "Browse", "unplayed", "Show 1 song"]);
        assert!(console.shows("Clear the search"));
        assert_eq!(console.listed(), ["Aardvark"]);
    }
}

#[test]
fn picks_outlast_a_restart_and_a_pack_that_is_moved() {
    let mut console = Console::new(desktop(), Device::Keys);
    let folder = console.home.path().join("charts");
    for (title, seconds) in [("Aa", 1), ("Ab", 2), ("Ac", 3)] {
        write_song(&folder.join("Old").join(title), title, &["Easy"], seconds);
    }
    console.list(&folder);
    console.press("Songs");
    for chart in ["Ac Easy", "Ab Easy"] {
        console.press(chart);
        await_round(&mut console);
        console.pause();
        console.press("Quit");
    }
    console.key(Key::F3);

    let mut console = console.restarted();
    fs::rename(folder.join("Old"), folder.join("New")).unwrap();
    console.list(&folder);
    console.press("Songs");
    assert_eq!(console.in_focus(), "Ab Easy", "the list opens at the song that was played last");
    console.press("Recent");
    assert_eq!(console.listed(), ["Ab", "Ac"]);
    console.press("Favourites");
    assert_eq!(console.listed(), ["Ab"]);
}

#[test]
fn picks_merge_alike_in_either_order_and_keep_what_each_device_did_last() {
    let mut here = Save::default();
    for mark in ["a", "b"] {
        here.picks.favourites.set(mark, true);
    }
    here.picks.collection_named("Warm-up").songs.set("a", true);
    let mut there = Export::read(here.to_json().as_bytes()).unwrap().save;
    assert_eq!(there.picks, here.picks);
    let id = here.picks.named("WARM-UP").unwrap().to_owned();
    here.picks.favourites.set("a", false);
    here.picks.rename(&id, "Encores");
    there.picks.favourites.set("c", true);
    there.picks.collection_named("Warm-up").songs.set("c", true);
    for (save, first) in [(&mut here, 0), (&mut there, 1)] {
        save.picks.collection_named("Both").songs.set(&first.to_string(), true);
        for song in 0..40 {
            save.picks.note_played(&format!("{}", 2 * song + first), 2 * song + first);
        }
    }

    let [one, other] = [(&here, &there), (&there, &here)].map(|(ours, theirs)| {
        let mut merged = ours.clone();
        merged.merge(theirs, 0);
        merged.merge(theirs, 0);
        merged.picks
    });
    assert_eq!(one, other);
    assert_eq!(["a", "b", "c"].map(|mark| one.favourites.has(mark)), [false, true, true]);
    let collections = Vec::from_iter(one.by_name().into_iter().map(|(_, it)| (&*it.name, it.songs.count())));
    assert_eq!(collections, [("Both", 2), ("Encores", 2)]);
    assert_eq!(["29", "30", "79"].map(|mark| one.last_played(mark)), [None, Some(30), Some(79)]);
}
