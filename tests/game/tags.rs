//! Titles, artists and covers from a song's tags.

use std::fs;

use toebeats::art::Cover;
use toebeats::audio::decode;
use toebeats::chart;
use toebeats::library::Tags;
use toebeats::platform::{Device, host};
use toebeats::render::Supply;

use crate::bringing::click_track;
use crate::command_line::run;
use crate::console::*;
use crate::kit::*;
use crate::sound_files::{fixture, place_of};

/// Each has a cover of 48 by 32 pixels: an orange square between two blue stripes.
const TAGGED: [&str; 5] = ["tagged.mp3", "tagged.m4a", "tagged.flac", "tagged.ogg", "tagged.opus"];
const ORANGE: [u8; 3] = [255, 128, 0];

fn is_orange(colour: &[u8]) -> bool {
    colour.iter().zip(ORANGE).all(|(channel, expected)| channel.abs_diff(expected) < 24)
}

/// Of version 2.3.
fn id3(frames: &[(&str, &[u8])]) -> Vec<u8> {
    let frame = |(id, body): &(&str, &[u8])| {
        [id.as_bytes(), &(body.len() as u32).to_be_bytes(), &[0; 2], body].concat()
    };
    let body: Vec<u8> = frames.iter().flat_map(frame).collect();
    [&b"ID3\x03\0\0"[..], &[21, 14, 7, 0].map(|shift| (body.len() >> shift) as u8 & 0x7f), &body].concat()
}

fn picture(kind: u8, file: &[u8]) -> Vec<u8> {
    [b"\0image/png\0", &[kind, 0][..], file].concat()
}

fn orange_png() -> Vec<u8> {
    Tags::of(&fixture("tagged.flac")).cover
}

/// A song that is long enough to chart.
fn tagged_clicks(cover: &[u8]) -> Vec<u8> {
    let mut tag = id3(&[("TIT2", b"\0Tin Roof"), ("TPE1", b"\0Miso"), ("APIC", &picture(3, cover))]);
    tag.resize(tag.len().next_multiple_of(2), 0);
    let mut wav = [&click_track(8), &b"id3 "[..], &(tag.len() as u32).to_le_bytes(), &tag].concat();
    let size = wav.len() as u32 - 8;
    wav[4..8].copy_from_slice(&size.to_le_bytes());
    wav
}

impl Console {
    fn own_cover(&self) -> Cover {
        self.game.services.stored_songs().next().unwrap().cover.unwrap()
    }

    /// With the covers forgotten, a screen that shows one has to ask for it. Gives its colour.
    fn cover_in_view(&mut self) -> [u8; 3] {
        // A read from before may deliver it in that very frame, and then it is not wanted.
        let wanted = (0..3).find_map(|_| {
            self.game.canvas.covers = Default::default();
            self.frame(self.now(), &[]);
            self.game.canvas.covers.wanted.first().copied()
        });
        let cover = wanted.unwrap_or_else(|| panic!("no cover on {}", self.place())).cover;
        self.wait_for(|console| console.game.canvas.covers.supply(cover) == Supply::Here);
        let [_, colour @ ..] = self.game.canvas.covers.colour(cover).unwrap().to_be_bytes();
        colour
    }
}

#[test]
fn every_format_gives_its_names_and_the_middle_of_its_cover() {
    for name in TAGGED {
        let tags = Tags::of(&fixture(name));
        assert_eq!([&tags.title, &tags.artist], ["Töst 猫", "Miso & <b>"], "{name}");
        assert_eq!(Tags::decode(&tags.clone().encode()), tags);
        let square = host::wait_for(host::decode_cover(tags.cover, [512; 2])).unwrap().fitted([512; 2]);
        assert_eq!(square.size, [32; 2]);
        assert!(is_orange(&square.pixels[3]) && is_orange(&square.pixels[32 * 32 - 4]), "{name}");
    }
    assert_eq!(Tags::of(&fixture("burst.opus")), Tags::default());
}

#[test]
fn names_in_old_encodings_keep_their_letters_and_come_on_one_line() {
    let burst = fixture("burst.mp3");
    let sound = toebeats::audio::mp3::after_tags(&burst).unwrap();
    for (bytes, title) in [
        (&b"Bj\xf6rk\x92s caf\xe9"[..], "Björk’s café"),
        ("Café 猫".as_bytes(), "Café 猫"),
        (b"\xcf\xe5\xf1\xed\xff \xef\xf0\xee \xea\xee\xf2\xe0", "Песня про кота"),
        (b"\x82\xcb\x82\xb1\x82\xcc\x82\xa4\x82\xbd", "ねこのうた"),
        (b" Two\r\nlines\x1b ", "Two lines"),
        (b"  ", ""),
    ] {
        let file = [id3(&[("TIT2", &[b"\0", bytes].concat())]), sound.to_vec()].concat();
        assert_eq!(Tags::of(&file).title, title);
    }
}

#[test]
fn the_front_cover_comes_first_unless_it_is_too_large_or_no_picture() {
    let (png, jpeg) = (orange_png(), Tags::of(&fixture("tagged.mp3")).cover);
    let mut huge = png.clone();
    huge[16..20].copy_from_slice(&8193_u32.to_be_bytes());
    for (front, expected) in [(&png[..], &png), (&huge, &jpeg), (b"GIF89a and so on", &jpeg)] {
        let tag = id3(&[("APIC", &picture(4, &jpeg)), ("APIC", &picture(3, front))]);
        assert_eq!(&Tags::of(&[tag, fixture("burst.mp3")].concat()).cover, expected);
    }
}

#[test]
fn damage_in_or_around_a_cover_never_stops_its_song() {
    let mut random = fastrand::Rng::with_seed(17);
    // An Ogg page has a checksum, and so is damaged as a whole.
    for (name, mark, before) in
        [("tagged.mp3", "image/", 1), ("tagged.flac", "image/", 8), ("tagged.m4a", "covr", 0)]
    {
        let clean = fixture(name);
        let (song, start) = (decode::track(&clean).unwrap(), place_of(mark.as_bytes(), &clean) - before);
        for place in start..start + 100 {
            let mut file = clean.clone();
            file[place] ^= random.u8(1..);
            assert!(decode::track(&file).as_ref() == Ok(&song), "{name} at {}", place - start);
            let cover = host::wait_for(host::decode_cover(Tags::of(&file).cover, [512; 2])).ok();
            assert!(cover.is_none_or(|cover| cover.pixels.len() == cover.size[0] * cover.size[1]));
        }
    }
}

#[test]
fn a_dropped_song_goes_by_its_tags_and_its_cover_shows_wherever_its_jacket_does() {
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("01_track.wav", &tagged_clicks(&orange_png()))]);
    assert!(console.says("Tin Roof") && console.says("Miso"));
    console.change(|save| save.welcomed = true);

    let mut console = console.restarted();
    console.list(&project("tests/none"));
    console.press("Songs");
    console.write("Search", "miso tin roof\r");
    assert!(is_orange(&console.cover_in_view()));
    console.press("More of Tin Roof");
    assert!(is_orange(&console.cover_in_view()));
    console.speaker.is_waiting = true;
    console.press("Play");
    assert!(console.place() == "Loading" && is_orange(&console.cover_in_view()));
    console.speaker.is_waiting = false;
    console.wait_for(|console| console.speaker.playing.is_some());
    console.finish(&[]);
    console.wait(3000);
    assert!(console.place() == "Results" && is_orange(&console.cover_in_view()));
}

#[test]
fn a_song_that_is_not_in_the_library_has_its_cover_too() {
    let mut console = Console::new(phone(), Device::Touch);
    console.platform.fill_disk(true);
    console.bring(&[("a.wav", &tagged_clicks(&orange_png()))]);
    console.press("Easy");
    console.wait_for(|console| console.speaker.playing.is_some());
    console.finish(&[]);
    console.wait(3000);
    assert!(console.place() == "Results" && is_orange(&console.cover_in_view()));
}

#[test]
fn a_cover_that_cannot_be_decoded_gives_way_to_a_composed_jacket() {
    let mut console = Console::new(phone(), Device::Touch);
    console.bring(&[("a.wav", &tagged_clicks(&orange_png()[..40]))]);
    console.go_back();
    let cover = console.own_cover();
    console.wait_for(|console| console.game.canvas.covers.supply(cover) == Supply::Failed);
    console.wait(100);
    assert_eq!(console.game.canvas.covers.wanted, []);
}

#[test]
fn generate_names_its_chart_by_the_tags_or_else_by_the_file() {
    let folder = tempfile::tempdir().unwrap();
    for (song, expected) in [
        (tagged_clicks(&orange_png()), ("Tin Roof", Some("Miso"), true)),
        (click_track(8), ("01 track", None, false)),
    ] {
        fs::write(folder.path().join("01_track.wav"), song).unwrap();
        let reading = chart::read(run(folder.path(), "generate 01_track.wav").1.as_bytes()).unwrap();
        let chart = reading.chart;
        assert_eq!((&*chart.title, chart.artist.as_deref(), chart.cover_in_audio), expected);
        assert!(reading.warnings.is_empty());
    }
}
