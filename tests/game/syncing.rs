//! The button that syncs a song's charts to its sound.

use std::fs;

use toebeats::audio::Track;
use toebeats::chart::{Chart, Music};
use toebeats::platform::Device;
use toebeats::round::{Sheet, autoplay};
use toebeats::services::syncing::SyncStatus;

use crate::console::*;
use crate::kit::*;
use crate::library::put;

const SECONDS: i64 = 20;

/// On eighths at 120 BPM, with rests that follow no pattern.
fn beats_ms() -> impl Iterator<Item = i64> {
    let mut random = fastrand::Rng::with_seed(5);
    (4..4 * SECONDS - 4)
        .filter(move |eighth| eighth % 2 == 0 || random.u8(..3) == 0)
        .map(|eighth| 250 * eighth)
}

fn song(late_ms: i64) -> Vec<u8> {
    let mut frames = vec![[0.0; 2]; 16_000 * SECONDS as usize];
    for ms in beats_ms() {
        for (index, frame) in frames[16 * (ms + late_ms) as usize..][..1200].iter_mut().enumerate() {
            *frame = [0.6 * (0.4 * index as f32).sin() * (index as f32 / -250.0).exp(); 2];
        }
    }
    Track::from_floats(16_000, frames).to_wav()
}

/// One of three lanes, and one of five, which folds.
fn charts() -> [Chart; 2] {
    [("Easy", 3), ("Wide", 5)].map(|(name, lanes)| {
        let written =
            beats_ms().zip(0..).fold(chart(), |chart, (ms, count)| chart.tap(count % lanes, ms as f64));
        let (title, difficulty, music) = ("Roof".into(), Some(name.into()), Music::File("song.wav".into()));
        Chart { title, difficulty, music, lanes, ..written.0 }
    })
}

impl Console {
    /// The song lies in a pack in a `charts` folder.
    fn with_song(device: Device, song: &[u8]) -> Self {
        let mut console = Self::new(phone(), device);
        let folder = console.home.path().join("charts/Pack/Roof");
        put(&folder, "song.wav", song);
        for chart in charts() {
            put(&folder, &format!("{}.json", chart.name()), chart.to_json());
        }
        console.open_roof();
        console
    }

    fn open_roof(&mut self) {
        self.list(&self.home.path().join("charts"));
        self.press("Songs");
        self.write("Search", "roof pack\r");
        self.press("More of Roof");
    }

    fn sync(&mut self) {
        self.press("Sync to the music");
        self.wait_for(|console| !console.says("Listening for"));
        self.wait(500);
    }

    /// Of the two charts, and of the fold.
    fn offsets(&self) -> [i32; 3] {
        let [easy, wide] = charts();
        [&easy, &wide, &wide.folded()]
            .map(|it| self.save().settings.chart_offset_ms(&Sheet::new(it).content_hash()))
    }
}

#[test]
fn a_shift_either_way_is_found_corrected_for_all_charts_and_undone() {
    for (device, (late_ms, finding)) in DEVICES.into_iter().zip([(40, "before"), (-35, "after")].repeat(2)) {
        let mut console = Console::with_song(device, &song(late_ms));
        console.nudge("This chart's offset", 2);
        console.sync();
        assert!(console.says(&format!("ms {finding} the music")) && console.offsets() == [2, 0, 0]);
        console.double_tap(if console.shows("Try it") { "Try it" } else { "Correct it" });
        let offsets = console.offsets();
        assert!(offsets == [offsets[0]; 3] && (i64::from(offsets[0]) - late_ms).abs() <= 5, "{offsets:?}");
        assert!(console.says("in all of this song's charts"));
        console.double_tap("Undo");
        assert_eq!(console.offsets(), [2, 0, 0]);
    }
}

#[test]
fn a_correction_keeps_the_best_and_the_file_moves_the_round_and_is_undone_after_a_restart() {
    let mut console = Console::with_song(Device::Keys, &song(60));
    let inputs = autoplay(&Sheet::new(&charts()[0]));
    let play = |console: &mut Console| {
        console.press("Play");
        console.wait_for(|console| console.speaker.playing.is_some());
        console.play(&console.events(&inputs));
        let (_, replay) = console.game.services.finished.take().unwrap();
        console.wait(3000);
        console.go_back();
        replay.offset
    };
    assert_eq!(play(&mut console), ms(0));
    let records = console.save().records.clone();
    console.sync();
    console.press(if console.shows("Try it") { "Try it" } else { "Correct it" });
    assert!(console.says("Best score") && console.save().records == records);
    assert_eq!(
        fs::read_to_string(console.home.path().join("charts/Pack/Roof/Easy.json")).unwrap(),
        charts()[0].to_json()
    );
    assert_eq!(play(&mut console), ms(console.offsets()[0].into()));

    let mut console = console.restarted();
    console.open_roof();
    console.sync();
    assert!(console.says("later, in all of this song's charts"));
    console.press("Undo");
    assert_eq!(console.offsets(), [0; 3]);
}

#[test]
fn a_measurement_goes_on_after_back_and_is_there_on_return() {
    let mut console = Console::with_song(Device::Touch, &song(0));
    let song = console.game.services.library.songs().find(|song| song.title == "Roof").unwrap().id;
    console.go_back();
    console.game.services.begin_sync(song);
    console.wait_for(|console| console.told("Roof: "));
    assert!(console.told("The notes are on time"));
    assert!(matches!(
        console.game.services.sync_status(song),
        Some(SyncStatus::Found { can_undo: false, .. })
    ));
    console.press("More of Roof");
    assert!(console.says("The notes are on time"));
}

#[test]
fn a_song_that_has_nothing_to_do_with_its_charts_is_unsure_and_one_that_cannot_be_heard_says_why() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut level = 0.0;
    let patter = (0..16_000 * SECONDS).map(|_| {
        level = if random.u16(..2500) == 0 { 0.6 } else { 0.997 * level };
        [level * (2.0 * random.f32() - 1.0); 2]
    });
    let silence = Track { sample_rate: 8000, frames: vec![[0; 2]; 80_000] }.to_wav();
    for (song, words) in [
        (Track::from_floats(16_000, patter).to_wav(), "not sure"),
        (silence, "the song is silent"),
        (b"hello".to_vec(), "The song could not be read"),
    ] {
        let mut console = Console::with_song(Device::Touch, &song);
        console.sync();
        assert!(console.says(words) && !console.shows("Correct it"), "{words}");
        assert_eq!(console.offsets(), [0; 3]);
    }
}
