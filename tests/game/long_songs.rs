//! Songs that are too long to hold in memory.

use std::fs;
use std::sync::Arc;

use toebeats::audio::{Pitch, Stem, Stems, Track, decode};
use toebeats::chart::Micros;
use toebeats::library::Source;
use toebeats::platform::{SongFile, host};
use toebeats::services::Show;
use toebeats::sharing::File;

use crate::kit::{ms, project};
use crate::mixer::{level, sine};
use crate::rates::Deck;

#[test]
fn a_long_song_stays_on_the_disk_and_plays_from_any_position_as_a_short_one_does() {
    let (folder, second) = (tempfile::tempdir().unwrap(), sine(96_000, 1000.0));
    let mut whole = Track { frames: second.frames.repeat(176), ..second };
    whole.frames[..96_000].fill([0; 2]);
    fs::write(folder.path().join("long.wav"), whole.to_wav()).unwrap();
    fs::write(folder.path().join("guitar.wav"), sine(8000, 300.0).to_wav()).unwrap();
    let chart = r#"{"format": 1, "title": "Long", "bpm": 120, "audio": "long.wav", "stems": ["guitar.wav"],
        "notes": [{"step": 4, "lane": 0}]}"#;
    fs::write(folder.path().join("long.json"), chart).unwrap();

    let show = Show::load_to_play(Source::File(folder.path().join("long.json")));
    let show = host::wait_for(show.finish()).unwrap();
    let song = show.song.unwrap().sound;
    assert!(show.files.is_empty() && song.tracks[Stem::Band as usize].frames.is_empty());
    // A round does not need the player's file to stay.
    drop(folder);

    let mut deck = Deck::of(Arc::clone(&song));
    for (from, speed) in [(Micros(170_123_456), 1.0), (Micros(2_000_001), 2.0)] {
        deck.play(from, speed, Pitch::Shifted);
        for (frame, sample) in deck.record(0.06).into_iter().enumerate().skip(480) {
            let seconds = from.seconds() + frame as f64 * speed / 48_000.0;
            assert!((sample - 0.5 * (std::f64::consts::TAU * 1000.0 * seconds).sin()).abs() < 0.001);
        }
    }
    deck.play(ms(175_900), 0.5, Pitch::Kept);
    let ending = deck.record(0.3);
    assert!(level(&ending[2400..7200], 1000.0) > 0.49 && level(&ending[12_000..], 1000.0) < 0.01);
    deck.play(ms(100), 1.5, Pitch::Kept);
    assert!(level(&deck.record(0.04)[960..], 300.0) > 0.49, "its short stem");

    let band = Stems { tracks: [0; 3].map(|_| song.tracks[0].clone()), ..Stems::clone(&song) };
    assert!(band.together() == whole, "as it is listened to and exported");
}

#[test]
fn a_preview_is_its_part_of_the_song_whether_the_file_is_at_hand_or_left_on_the_disk() {
    for extension in ["mp3", "ogg", "m4a", "opus", "flac"] {
        let path = project(&format!("tests/fixtures/burst.{extension}"));
        let bytes = fs::read(&path).unwrap();
        let (whole, _) = decode::track(&bytes).unwrap();
        let at_hand = SongFile::from(Arc::new(File { name: String::new(), bytes }));
        for file in [at_hand, SongFile { file: Arc::default(), unread: Some(path) }] {
            let part = host::wait_for(host::decode_song(file, ms(100)..ms(300))).unwrap().sound;
            let (tenth, frames) = (whole.sample_rate as usize / 10, &part.tracks[0].frames);
            assert!(part.start == ms(100) && frames.len() >= 2 * tenth, "{extension}");
            assert!(whole.frames[tenth..].starts_with(frames), "{extension}");
        }
    }
}
