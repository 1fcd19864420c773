//! The editor at work on a whole song: its timing, its names, its charts and its sections, through the real screens.

use std::collections::BTreeMap;
use std::fs;

use toebeats::audio::Track;
use toebeats::audio::tones::Tone;
use toebeats::chart::{self, Chart, Kind, Mood, Music, Note, Section};
use toebeats::controls::Key;
use toebeats::platform::{Device, EventKind};
use toebeats::render::{Vec2, vec2};

use crate::console::*;
use crate::exports::charts_in;
use crate::kit::*;
use crate::library::put;
use crate::making::spot;

const FIRST_BEAT_MS: f64 = 200.0;
const RATE: u32 = 16_000;
/// Across a phone, under the Timing tool.
const KNOBS: f32 = 169.0;
const FLAGS: f32 = 230.0;
const LANES: f32 = 305.0;

/// At 120 BPM: four bars of a tune, four of another, and the first again.
fn song() -> Vec<u8> {
    let tunes = [
        [220.0, 0.0, 330.0, 440.0, 262.0, 0.0, 392.0, 0.0],
        [880.0, 988.0, 784.0, 0.0, 1175.0, 660.0, 740.0, 990.0],
    ];
    let sample = |index: u32| {
        let seconds = f64::from(index) / f64::from(RATE) - FIRST_BEAT_MS / 1000.0;
        let (step, age) = ((seconds * 4.0) as usize, seconds.rem_euclid(0.25));
        let hz = tunes[step / 32 % 2][step % 8] * [1.0, 1.125, 1.335, 1.5][step / 8 % 4];
        let level = if seconds < 0.0 || step >= 96 { 0.0 } else { 0.6 * (-25.0 * age).exp() };
        (level * (std::f64::consts::TAU * hz * age).sin()) as f32
    };
    Track::from_floats(RATE, (0..25 * RATE).map(|index| [sample(index); 2])).to_wav()
}

/// In a pack, with Easy open and the line on its first note.
fn editing(device: Device, offset_ms: f64, bpm: f64) -> Console {
    let mut console = Console::new(phone(), Device::Touch);
    let folder = console.game.services.store.own_folder();
    let section = |(index, mood)| Section { ms: FIRST_BEAT_MS + 8000.0 * f64::from(index), mood, name: None };
    let sections: Vec<_> = (0..).zip([Mood::Verse, Mood::Chorus, Mood::Verse]).map(section).collect();
    let charts = [
        ("Easy", chart().tap(0, 0).tap(1, 1000).tap(2, 9000)),
        ("Hard", chart().tap(1, 0).hold(2, 500, 1500)),
    ];
    for (name, written) in charts {
        let (title, difficulty, music) =
            ("Tin Roof".into(), Some(name.into()), Music::File("Tin.wav".into()));
        let chart =
            Chart { title, difficulty, music, offset_ms, bpm, sections: sections.clone(), ..written.0 };
        put(&folder, &format!("Pack/roof/{name}.json"), chart.to_json());
    }
    put(&folder, "Pack/roof/Tin.wav", song());
    console.list(&project("tests/none"));
    console.press("Songs");
    console.write("Search", "Tin Roof\r");
    console.follow(&["More of Tin Roof", "Edit"]);
    console.wait_for(|console| console.shows("Test"));
    console.follow(&["Charts", "Open Easy"]);
    console.wait_for(|console| console.outline.contains("Waveform"));
    console.wait(500);
    console.device = device;
    console
}

impl Console {
    /// By their names, once all is stored.
    fn song(&mut self) -> BTreeMap<String, Chart> {
        self.wait(100);
        self.wait_for(|console| console.game.services.is_idle());
        let charts =
            self.own_files().into_iter().map(|path| chart::read(&fs::read(path).unwrap()).unwrap().chart);
        charts.map(|chart| (chart.name().into(), chart)).collect()
    }

    /// The one that all charts have: its tempo, its offset and its changes.
    fn timing(&mut self) -> (f64, f64, Vec<(f64, f64)>) {
        let song = self.song();
        let first = song.values().next().unwrap();
        assert!(song.values().all(|chart| chart.has_grid_of(first)), "{song:?}");
        (
            first.bpm,
            first.offset_ms,
            first.tempo.iter().map(|change| (change.step, change.bpm.unwrap())).collect(),
        )
    }

    fn undo(&mut self) {
        self.send(&[EventKind::Shortcut('z')]);
    }

    fn hear_out(&mut self) {
        self.wait_for(|console| console.shows("Test"));
    }
}

fn at(x: f32, step: f32) -> Vec2 {
    vec2(x, spot(0, step).y)
}

fn within(chart: &Chart, from: f64, to: f64) -> Vec<Note> {
    chart
        .notes
        .iter()
        .filter(|note| (from..to).contains(&note.step))
        .map(|note| note.shifted(-from, 0))
        .collect()
}

#[test]
fn the_grid_is_dragged_onto_the_sound_in_every_chart_and_undone_in_one_step() {
    for device in [Device::Touch, Device::Mouse] {
        let mut console = editing(device, 100.0, 120.0);
        let before = console.song();
        console.press("Timing");
        // The finger goes 13 ms too far.
        console.stroke(&[at(LANES, 2.0), at(LANES, 2.2), at(LANES, 2.45)]);
        assert_eq!(console.timing(), (120.0, FIRST_BEAT_MS, vec![]));
        assert_eq!(console.song()["Hard"].notes, before["Hard"].notes);
        console.press("Undo");
        assert_eq!(console.song(), before);

        console.press("Pin notes");
        console.stroke(&[at(LANES, 2.0), at(LANES, 2.45)]);
        assert_eq!(console.song()["Hard"].notes[0].step, -0.4);
        console.stroke(&[at(60.0, 1.0), at(60.0, 3.0)]);
        console.follow(&["Later", "Later", "Earlier"]);
        assert_eq!(console.timing().1, FIRST_BEAT_MS + 2.0, "the waveform itself only scrolls");
    }
}

#[test]
fn a_later_beat_sets_the_tempo_and_flags_are_added_moved_and_removed() {
    let mut console = editing(Device::Touch, FIRST_BEAT_MS, 125.0);
    console.press("Timing");
    console.stroke(&[at(KNOBS, 4.0), at(KNOBS, 4.2)]);
    assert_eq!(console.timing(), (120.0, FIRST_BEAT_MS, vec![]));

    console.stroke(&[at(KNOBS, 2.0)]);
    console.double_tap("Add flag");
    assert_eq!(console.timing().2, [(2.0, 120.0)]);
    console.stroke(&[at(FLAGS, 0.0), at(FLAGS, 2.0)]);
    assert_eq!(console.timing().2, [(4.0, 120.0)]);
    console.stroke(&[at(KNOBS, 2.0)]);
    console.press("Remove");
    assert_eq!(console.timing(), (120.0, FIRST_BEAT_MS, vec![]));
    console.double_tap("Back");
    assert!(console.shows("Draw") && !console.shows("Add flag"));
}

#[test]
fn keys_alone_time_a_song_to_its_metronome() {
    let mut console = editing(Device::Keys, 190.0, 120.0);
    console.key(Key(b'B'));
    console.send(&[EventKind::KeyDown(Key::RIGHT)]);
    console.wait(1000);
    console.send(&[EventKind::KeyUp(Key::RIGHT)]);
    assert!(console.timing().1 > 194.0);
    console.undo();
    console.key(Key::HOME);
    console.send(&[EventKind::KeyDown(Key::LEFT_SHIFT)]);
    console.key(Key::RIGHT);
    console.send(&[EventKind::KeyUp(Key::LEFT_SHIFT)]);
    for key in [Key(b'J'), Key::UP, Key::UP, Key(b'A'), Key::UP, Key(b'.')] {
        console.key(key);
    }
    assert_eq!(console.timing(), (120.0, FIRST_BEAT_MS, vec![(4.0, 119.5)]));
    console.key(Key::DOWN);
    console.send(&[EventKind::KeyDown(Key::LEFT_SHIFT)]);
    console.key(Key::DOWN);
    console.send(&[EventKind::KeyUp(Key::LEFT_SHIFT)]);
    assert_eq!(console.timing().2, [(2.0, 119.5)]);
    console.key(Key::DELETE);
    assert_eq!((console.timing().2, console.song()["Easy"].notes.len()), (vec![], 3));

    console.speaker.scheduled.reserve(64);
    console.key(Key::SPACE);
    let clicks =
        [(Tone::Click, ms(700)), (Tone::Click, ms(1200)), (Tone::Click, ms(1700)), (Tone::Accent, ms(2200))];
    assert_eq!(console.speaker.scheduled[..4], clicks);
}

#[test]
fn the_songs_names_and_timing_reach_every_chart_once_a_full_disk_has_room() {
    let mut console = editing(Device::Touch, 100.0, 120.0);
    console.platform.fill_disk(true);
    console.follow(&["Charts", "Empty", "Details"]);
    for (field, text) in [("Title", "Hot Roof"), ("Artist", "Mo"), ("Charted by", "Me")] {
        console.retype(field, text);
    }
    console.follow(&["Back", "Timing", "Later"]);
    assert!(console.says("Not saved") && console.song()["Hard"].title == "Tin Roof");
    console.platform.fill_disk(false);
    console.wait(3100);
    let song = console.song();
    assert!(song.values().all(|chart| chart.title == "Hot Roof" && chart.artist.as_deref() == Some("Mo")));
    assert_eq!(
        song.values().map(|chart| chart.author.as_deref()).collect::<Vec<_>>(),
        [None, None, Some("Me")]
    );
    assert!(console.timing().1 == 102.0 && console.says("Saved"));
}

#[test]
fn a_difficulty_is_added_empty_copied_or_generated_and_undo_takes_it_away() {
    let mut console = editing(Device::Touch, FIRST_BEAT_MS, 120.0);
    console.press("Charts");
    console.double_tap("Empty");
    console.follow(&[
        "Charts",
        "Open Hard",
        "Charts",
        "Hard",
        "Copy of this",
        "Charts",
        "5 lanes",
        "Insane",
        "Generated",
    ]);
    console.hear_out();
    let song = console.song();
    assert_eq!(song.keys().collect::<Vec<_>>(), ["Easy", "Hard", "Hard 2", "Insane", "Medium"]);
    assert!(song["Medium"].notes.is_empty() && song["Insane"].notes.len() > 20);
    assert_eq!(song["Hard 2"].notes.iter().map(|note| note.lane).collect::<Vec<_>>(), [2, 4]);
    assert_eq!((song["Hard"].lanes, song["Insane"].lanes, console.timing().1), (3, 5, FIRST_BEAT_MS));
    let folder = console.game.services.store.own_folder().join("Pack/roof");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 6, "all lie with their one song");

    for left in [4, 4, 3, 2] {
        console.undo();
        assert_eq!(console.song().len(), left);
    }
    assert!(console.says("Tin Roof · Easy"));
    assert_eq!(console.game.services.stored_songs().map(|song| song.charts.len()).collect::<Vec<_>>(), [2]);
    console.send(&"yyyyzy".chars().map(EventKind::Shortcut).collect::<Vec<_>>());
    assert_eq!(console.song(), song);
}

#[test]
fn edits_go_to_the_open_chart_and_undo_turns_back_to_where_they_were_made() {
    let mut console = editing(Device::Keys, FIRST_BEAT_MS, 120.0);
    let before = console.song();
    for key in *b"L]J" {
        console.key(Key(key));
    }
    assert_eq!(console.song().values().map(|chart| chart.notes.len()).collect::<Vec<_>>(), [4, 3]);
    console.undo();
    console.undo();
    assert!(console.says("Tin Roof · Easy") && console.song() == before);
}

#[test]
fn a_section_gets_new_takes_and_is_copied_to_where_its_music_repeats() {
    let mut console = editing(Device::Touch, FIRST_BEAT_MS, 120.0);
    let before = console.song();
    console.follow(&["Select", "Section"]);
    assert!(console.says("2 of 3 selected"));
    let mut takes = vec![before["Easy"].clone()];
    for _ in 0..2 {
        // Any sooner, it would be the second half of a double tap.
        console.wait(500);
        console.press("New take");
        console.hear_out();
        let take = console.song().remove("Easy").unwrap();
        assert!(takes.iter().all(|earlier| within(earlier, 0.0, 32.0) != within(&take, 0.0, 32.0)));
        assert_eq!(within(&take, 32.0, 99.0), within(&before["Easy"], 32.0, 99.0));
        takes.push(take);
    }
    console.press("Repeat");
    console.hear_out();
    let repeated = console.song().remove("Easy").unwrap();
    assert_eq!(within(&repeated, 64.0, 96.0), within(&takes[2], 0.0, 32.0));
    assert!(console.told("0:16") && within(&repeated, 0.0, 64.0) == takes[2].notes);
    for take in takes.iter().rev() {
        console.undo();
        assert_eq!(&console.song()["Easy"], take);
    }

    console.stroke(&[vec2(347.0, 312.0)]);
    console.press("Delete");
    assert_eq!(
        console.song()["Easy"].notes,
        before["Easy"].notes[..2],
        "a tap on the map selects the chorus"
    );
}

#[test]
fn back_calls_off_a_wait_and_nothing_comes_of_it() {
    let mut console = editing(Device::Keys, FIRST_BEAT_MS, 120.0);
    let before = console.song();
    console.key(Key(b'X'));
    for key in *b"OP" {
        let events = [EventKind::KeyDown(Key(key)), EventKind::KeyUp(Key(key)), EventKind::Back];
        console
            .frame(console.now(), &events.map(|kind| toebeats::platform::Event { at: console.now(), kind }));
        console.wait(1000);
        assert!(console.shows("Test") && console.says("2 of 3 selected") && console.song() == before);
    }
}

#[test]
fn share_exports_all_of_the_songs_charts_once_for_each_game() {
    let mut console = editing(Device::Touch, FIRST_BEAT_MS, 120.0);
    console.follow(&["Charts", "Empty", "Share"]);
    for (game, name) in [("osu!mania", "tin-roof.osz"), ("StepMania", "tin-roof-stepmania.zip")] {
        console.double_tap(game);
        console.wait_for(|console| console.game.services.is_idle());
        let charts = charts_in(&console.platform.desk.downloads.join(name));
        let shown: Vec<_> =
            charts.iter().map(|chart| (chart.name(), chart.notes.len(), chart.offset_ms)).collect();
        assert_eq!(shown, [("Easy", 3, FIRST_BEAT_MS), ("Hard", 2, FIRST_BEAT_MS)]);
        assert!(console.told(name) && charts[1].notes[1].kind == Kind::Hold && charts[1].left_out.is_none());
    }
    assert_eq!(fs::read_dir(&console.platform.desk.downloads).unwrap().count(), 2);
}

#[test]
fn somebody_elses_song_is_copied_chart_by_chart_as_they_change() {
    let (mut console, mods) = (Console::new(phone(), Device::Touch), tempfile::TempDir::new().unwrap());
    for name in ["易", "難"] {
        let (title, difficulty, music) = ("Theirs".into(), Some(name.into()), Music::File("A b.wav".into()));
        put(
            mods.path(),
            &format!("{name}.json"),
            Chart { title, difficulty, music, ..chart().tap(0, 0).0 }.to_json(),
        );
    }
    put(mods.path(), "A b.wav", song());
    console.list(mods.path());
    console.press("Songs");
    console.write("Search", "Theirs\r");
    console.follow(&["More of Theirs", "Edit"]);
    console.hear_out();
    console.follow(&["Charts", "Open 難 (copy)"]);
    assert!(console.song().is_empty());
    console.follow(&["Timing", "Later"]);
    assert_eq!((console.song().len(), console.timing().1), (2, 2.0));
    assert_eq!(console.game.services.stored_songs().count(), 1);

    console.go_back();
    console.follow(&["Back", "Chart it from scratch"]);
    console.hear_out();
    console.key(Key(b'J'));
    assert_eq!((console.song().len(), console.timing().1), (3, 2.0));
}
