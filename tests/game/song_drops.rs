//! Several songs at once, and other charts of a dropped one.

use std::fs;
use std::path::PathBuf;

use toebeats::chart::{self, Chart};
use toebeats::platform::Device;
use toebeats::round::{Sheet, autoplay};
use toebeats::services::Arrival;

use crate::bringing::click_track;
use crate::console::*;
use crate::library::put;
use crate::packs::{steady, zip};
use crate::song_library::{chart_of, songs_in};

impl Console {
    fn titles(&self) -> Vec<&str> {
        songs_in(&self.game.services.library).into_iter().map(|(title, ..)| title).collect()
    }

    fn see_imports_out(&mut self) {
        self.wait_for(|console| console.game.services.is_idle());
        self.wait(100);
    }

    /// A folder of three songs, with a bad one between the first two, and what else a folder of music has.
    fn write_album(&self) -> PathBuf {
        let folder = self.home.path().join("Album");
        for (name, seconds) in [("1 One.wav", 6), ("3 Three.wav", 7), ("more/4 Four.wav", 8)] {
            put(&folder, name, click_track(seconds));
        }
        for name in ["2 Bad.mp3", "cover.jpg", "list.m3u", "._1 One.wav"] {
            put(&folder, name, "hello");
        }
        folder
    }

    fn drop_album(&mut self) {
        self.game.services.arrival = Some(Arrival::of(vec![self.write_album()]));
        self.wait_for(|console| console.place() == "New songs");
    }

    fn stored_charts(&self) -> Vec<Chart> {
        self.own_files().iter().map(|path| chart::read(&fs::read(path).unwrap()).unwrap().chart).collect()
    }

    /// How many of the stored charts have each number of lanes from 3 to 7. The library must agree.
    fn charts_by_lanes(&self) -> [usize; 5] {
        let charts = self.stored_charts();
        assert_eq!(self.game.services.library.listings().count(), charts.len());
        [3, 4, 5, 6, 7].map(|lanes| charts.iter().filter(|chart| chart.lanes == lanes).count())
    }

    fn retake(&mut self, label: &str) {
        self.press(label);
        self.see_imports_out();
    }
}

#[test]
fn a_folder_of_songs_is_charted_in_turn_and_a_bad_one_is_named_while_the_rest_go_on() {
    for device in DEVICES {
        let mut console = Console::new(phone(), device);
        console.drop_album();
        assert!(console.says("Charting song 1 of 4") && console.says("Waiting its turn"));
        console.see_imports_out();
        assert_eq!(console.titles(), ["1 One", "3 Three", "4 Four"]);
        assert!(console.says("3 added · 1 not added") && console.says("\"2 Bad.mp3\" is no mp3"));
        assert!(console.game.services.notices.waiting.is_empty());
        console.follow(&["3 Three", "Easy"]);
        console.wait_for(|console| console.speaker.playing.is_some());
    }
}

#[test]
fn loose_songs_and_archives_that_come_together_are_all_taken_in() {
    let (chart, sound) = (chart_of("Roof", "Easy").to_json(), steady(8000, 1, 1));
    let archive = zip(&[("a.json", chart.as_bytes()), ("song.wav", &sound)]);
    let files: [(&str, &[u8]); 3] =
        [("b.wav", &click_track(6)), ("a.zip", &archive), ("c.png", b"\x89PNG\r\n")];
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&files);
    console.see_imports_out();
    assert_eq!(console.titles(), ["Roof", "b"]);
    assert!(console.says("\"c.png\" is a picture"));
    console.double_tap("Song list");
    assert_eq!(console.place(), "Songs");

    // A sound beside a chart is that chart's.
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("a.json", chart.as_bytes()), ("song.wav", &sound), ("b.wav", &click_track(6))]);
    assert_eq!((console.place(), console.titles()), ("New charts", vec!["Roof"]));
}

#[test]
fn songs_can_be_skipped_one_by_one_or_all_that_are_left() {
    for (label, expected) in [("Skip 3 Three.wav", &["1 One", "4 Four"][..]), ("Skip the rest", &[])] {
        let mut console = Console::new(phone(), Device::Touch);
        console.drop_album();
        let skip = console.game.stack.panel().widgets().find(|widget| widget.label == label).unwrap().area;
        console.click(skip.center());
        console.see_imports_out();
        assert_eq!((console.titles(), console.own_files().len()), (expected.to_vec(), 4 * expected.len()));
        assert!(console.says("Skipped"));
    }
}

#[test]
fn several_songs_go_on_after_back_and_end_in_one_notice() {
    let mut console = Console::new(phone(), Device::Touch);
    console.drop_album();
    console.go_back();
    console.see_imports_out();
    assert!(console.told("3 songs are in your list now. \"2 Bad.mp3\" could not be added."));
    assert!(!console.told("The song is") && console.titles().len() == 3);
}

#[test]
fn with_storage_full_several_songs_say_so_and_still_play() {
    let mut console = Console::new(phone(), Device::Touch);
    console.platform.fill_disk(true);
    console.drop_album();
    console.see_imports_out();
    assert!(console.says("0 added · 4 not added"));
    console.follow(&["3 Three", "Easy"]);
    console.wait_for(|console| console.speaker.playing.is_some());

    let mut console = Console::new(phone(), Device::Touch);
    console.platform.fill_disk(true);
    console.drop_album();
    console.go_back();
    console.see_imports_out();
    assert!(console.told("No song was added. \"1 One.wav\" and 3 more could not be added."));
}

#[test]
fn other_lanes_take_the_place_of_a_drops_charts_and_are_remembered() {
    for device in DEVICES {
        let mut console = Console::new(phone(), device);
        console.bring(&[("a.wav", &click_track(8))]);
        console.retake("5 lanes");
        assert!(console.shows("5K Easy") && !console.shows("Easy"));
        assert_eq!(console.charts_by_lanes(), [0, 0, 4, 0, 0]);
        console.bring(&[("b.wav", &click_track(7))]);
        assert_eq!(console.charts_by_lanes(), [0, 0, 8, 0, 0]);
    }
}

#[test]
fn another_take_gives_other_notes_and_the_last_one_comes_back() {
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("Roof.wav", &click_track(12))]);
    let notes = |console: &Console| {
        let mut charts = console.stored_charts();
        charts.sort_by_key(|chart| chart.difficulty.clone());
        charts
    };
    let first = notes(&console);
    console.retake("Another take");
    assert!(console.says("Take 2") && notes(&console) != first);
    assert_eq!((console.charts_by_lanes()[0], console.titles()), (4, vec!["Roof"]));
    console.retake("Last take");
    assert_eq!(notes(&console), first);
}

#[test]
fn a_chart_that_was_played_or_edited_outlasts_every_take() {
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("a.wav", &click_track(8))]);
    let played = console.stored_charts().into_iter().find(|chart| chart.name() == "Easy").unwrap();
    console.press("Easy");
    console.wait_for(|console| console.speaker.playing.is_some());
    assert!(console.finish(&console.events(&autoplay(&Sheet::new(&played)))).passed);
    console.wait(3000);
    console.go_back();
    let path = console.own_files().into_iter().find(|path| path.ends_with("hard.json")).unwrap();
    let edited = Chart { fall_speed: 333.0, ..chart::read(&fs::read(&path).unwrap()).unwrap().chart };
    fs::write(path, edited.to_json()).unwrap();

    // Back at three lanes, the played chart is one of the four again.
    for (label, expected) in
        [("4 lanes", [2, 4, 0, 0, 0]), ("3 lanes", [5, 0, 0, 0, 0]), ("7 lanes", [2, 0, 0, 0, 4])]
    {
        console.retake(label);
        assert_eq!(console.charts_by_lanes(), expected);
        assert!([&played, &edited].iter().all(|chart| console.stored_charts().contains(chart)));
    }
}

#[test]
fn a_take_that_is_left_or_cannot_be_stored_takes_nothing_away() {
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("a.wav", &click_track(8))]);
    let before = console.stored_charts();
    console.platform.fill_disk(true);
    console.retake("4 lanes");
    assert!(console.says("Nothing was stored") && console.stored_charts() == before);

    console.platform.fill_disk(false);
    console.bring(&[("a.wav", &click_track(8))]);
    let before = console.stored_charts();
    let six = console.game.stack.panel().widgets().find(|widget| widget.label == "6 lanes").unwrap().area;
    console.click(six.center());
    assert!(console.game.services.is_importing());
    console.go_back();
    console.see_imports_out();
    assert_eq!(console.stored_charts(), before);
}

#[test]
fn one_song_of_several_is_charted_again_from_the_store() {
    let mut console = Console::new(phone(), Device::Touch);
    console.drop_album();
    console.see_imports_out();
    console.press("3 Three");
    console.retake("6 lanes");
    assert_eq!((console.charts_by_lanes(), console.titles().len()), ([8, 0, 0, 4, 0], 3));
    console.go_back();
    console.follow(&["3 Three", "6K Easy"]);
    console.wait_for(|console| console.speaker.playing.is_some());
}
