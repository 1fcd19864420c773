//! m4a and Opus files as people have them. Each fixture is 0.5 s long, with a burst from 200 to 300 ms.

use std::fs;

use toebeats::audio::container::Container;
use toebeats::audio::{SoundError, decode};
use toebeats::platform::Device;

use crate::command_line::run;
use crate::console::*;
use crate::kit::*;
use crate::packs::zip;

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(project("tests/fixtures").join(name)).unwrap()
}

/// Of the last such word.
pub fn place_of(word: &[u8], file: &[u8]) -> usize {
    file.windows(word.len()).rposition(|window| window == word).unwrap()
}

fn with(mut file: Vec<u8>, word: &[u8], after: usize, bytes: &[u8]) -> Vec<u8> {
    let at = place_of(word, &file) + after;
    file[at..][..bytes.len()].copy_from_slice(bytes);
    file
}

/// As iTunes notes the delay. The tags are the last thing in the fixture.
fn with_apple_delay(mut file: Vec<u8>, frames: u32) -> Vec<u8> {
    let boxed = |kind: &[u8], body: &[u8]| [&(8 + body.len() as u32).to_be_bytes(), kind, body].concat();
    let parts = [
        boxed(b"mean", b"\0\0\0\0com.apple.iTunes"),
        boxed(b"name", b"\0\0\0\0iTunSMPB"),
        boxed(
            b"data",
            format!("\0\0\0\x01\0\0\0\0 00000000 {frames:08X} 000001C0 0000000000005622").as_bytes(),
        ),
    ];
    file.extend(boxed(b"----", &parts.concat()));
    for kind in [b"moov", b"udta", b"meta", b"ilst"] {
        let start = place_of(kind, &file) - 4;
        let size = (file.len() - start) as u32;
        file[start..][..4].copy_from_slice(&size.to_be_bytes());
    }
    file
}

fn onset_ms(file: &[u8]) -> f64 {
    let (song, damage) = decode::track(file).unwrap();
    assert_eq!(damage, None);
    let promised = Container::of(file).unwrap().unwrap().seconds;
    assert!((song.seconds() - promised).abs() < 0.05, "{} s, not {promised}", song.seconds());
    1000.0 * song.frames.iter().position(|frame| frame[1].abs() > 8000).unwrap() as f64
        / f64::from(song.sample_rate)
}

/// The times are Chromium's for files of these kinds.
#[test]
fn an_m4a_file_begins_where_apples_tag_says_or_else_its_edit_list() {
    let (edited, frame_ms) = (fixture("burst.m4a"), 1000.0 / 44_100.0);
    let bare = with(edited.clone(), b"edts", 0, b"free");
    for (file, expected) in [
        (edited.clone(), 200.0),
        (with(edited.clone(), b"elst", 16, &4410_u32.to_be_bytes()), 100.0 + 1024.0 * frame_ms),
        (bare.clone(), 200.0 + 1024.0 * frame_ms),
        (with_apple_delay(bare.clone(), 1024), 200.0),
        (with_apple_delay(edited.clone(), 2112), 200.0 - 1088.0 * frame_ms),
        (with_apple_delay(edited, 1 << 20), 200.0),
        (fixture("burst-fragments.m4a"), 200.0),
    ] {
        assert!((onset_ms(&file) - expected).abs() < 0.5, "{} ms, not {expected}", onset_ms(&file));
    }
}

#[test]
fn opus_in_surround_sound_comes_on_time_on_both_sides() {
    let file = fixture("burst-surround.opus");
    assert!((onset_ms(&file) - 200.0).abs() < 0.5);
    let frames = decode::track(&file).unwrap().0.frames;
    let [left, right] =
        [0, 1].map(|side| frames.iter().map(|frame| f64::from(frame[side]).abs()).sum::<f64>());
    assert!((left / right - 1.0).abs() < 0.05, "{left} and {right}");
}

#[test]
fn an_m4a_file_that_is_not_played_says_why() {
    let whole = fixture("burst.m4a");
    let of_codec = |codec: &[u8]| with(whole.clone(), b"mp4a", 0, codec);
    for (file, cause) in [
        (of_codec(b"alac"), "holds Apple Lossless sound"),
        (of_codec(b"drms"), "is copy-protected"),
        (whole[..whole.len() / 2].to_vec(), "is cut short"),
    ] {
        for error in [Container::of(&file).unwrap_err(), decode::seconds(&file).unwrap_err()] {
            assert!(error.to_string().starts_with(cause), "{error}");
        }
    }
    let silent_film = with(with(whole.clone(), b"soun", 0, b"vide"), b"ftyp", 4, b"isom");
    assert!(Container::of(&silent_film).unwrap_err().to_string().starts_with("is a video (mp4)"));
    // Its decoder's set-up names six channels instead of two.
    let surround = with(whole, b"\x12\x10\x56", 1, b"\x30");
    assert_eq!(decode::seconds(&surround).unwrap_err(), SoundError::UnusualAac);
}

#[test]
fn no_cut_of_a_file_passes_for_the_whole_song() {
    for name in ["burst.m4a", "burst.opus"] {
        let whole = fixture(name);
        for length in (0..whole.len()).step_by(41) {
            let cut = &whole[..length];
            assert!(Container::of(cut).is_err() || decode::seconds(cut).is_err(), "{length} bytes of {name}");
        }
    }
}

#[test]
fn a_pack_finds_its_m4a_and_opus_songs_under_other_extensions_and_plays_them() {
    let steps = crate::imports::sample("tin-roof.sm");
    let files: [(&str, &[u8]); 4] = [
        ("a/a.sm", steps.as_bytes()),
        ("a/song.m4a", &fixture("burst.m4a")),
        ("b/b.sm", steps.as_bytes()),
        ("b/song.opus", &fixture("burst.opus")),
    ];
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("Two.zip", &zip(&files))]);
    assert!(console.says("2 songs are in your list now"));
    let stored = toebeats::platform::host::wait_for({
        let store = console.game.services.store.clone();
        async move { store.own_files().await.unwrap() }
    });
    for song in ["/song.m4a", "/song.opus"] {
        assert!(stored.iter().any(|name| name.ends_with(song)), "{stored:?}");
    }
    let (code, _, errors) = run(console.home.path(), &format!("check {}", console.own_files()[0].display()));
    assert_eq!(code, 0, "{errors}");
    console.press(&console.label_from("4K"));
    console.wait_for(|console| console.speaker.playing.is_some());
}
