//! Links, archives, and what sound files say of themselves.

use std::collections::HashSet;

use fastrand::Rng;
use toebeats::audio::Track;
use toebeats::audio::container::Container;
use toebeats::chart::{self, Chart, Kind, Music, Note, rounded};
use toebeats::editor::Snap;
use toebeats::progress::lineup::Lineup;
use toebeats::progress::{Item, Shelf};
use toebeats::round::TimedNote;
use toebeats::sharing::link::{Invitation, item_code};
use toebeats::sharing::{File, archive, slug};
use toebeats::sharing::{FileError, LinkError};

use crate::kit::*;

const ADDRESS: &str = "https://somebody.example/games/toebeats/index.html";

fn dressed(random: &mut Rng) -> Lineup {
    let mut band = Lineup::default();
    for seat in 0..3 {
        for shelf in [&Shelf::ALL[..], &[Shelf::Cosmetics; 12]].concat() {
            band.give(seat, random.choice(shelf.items()).unwrap());
        }
        band.seat(seat).name = ["Sir Whiskerton", "Зоя", "猫ちゃん"][seat].into();
    }
    band
}

/// 500 notes with no pattern to them. One in `long_in` is no tap.
fn invitation(random: &mut Rng, step_of: impl Fn(f64) -> f64, long_in: u8) -> Invitation {
    let mut notes = Vec::new();
    for _ in 0..500 {
        let (lane, step) = (random.u8(..3), step_of(700.0 * random.f64() - 4.0));
        let to = (lane + random.u8(1..3)) % 3;
        let kind = [Kind::Hold, Kind::Slide { to }, Kind::Return { to }][random.usize(..3)];
        let (kind, steps) = if random.u8(..long_in) == 0 {
            (kind, step_of(1.0 + 3.0 * random.f64()))
        } else {
            (Kind::Tap, 0.0)
        };
        notes.push(Note { step, lane, kind, steps, extra: vec![] });
    }
    notes.sort_by(Note::order);
    let [artist, author, difficulty] =
        ["The Toebeats", "Zoë & <friends>", "Spicy"].map(|text| Some(text.to_owned()));
    let (title, music) = ("Midnight Zoomies (my way)".into(), Music::Song("midnight-zoomies".into()));
    Invitation {
        chart: Chart { title, music, artist, author, difficulty, bpm: 150.0, notes, ..Chart::default() },
        band: dressed(random),
    }
}

#[test]
fn five_hundred_notes_and_a_dressed_band_fit_in_two_thousand_characters() {
    for (seed, snap) in (0..).zip(Snap::ALL) {
        let sent = invitation(&mut Rng::with_seed(seed), |step| snap.nearest(step).max(snap.steps()), 1);
        let link = format!("{ADDRESS}{}", sent.fragment().unwrap());
        assert!(link.len() <= 2000, "{snap:?}: {}", link.len());
        let came = Invitation::read(&link).unwrap();
        assert_eq!(came.chart, Chart { venue: Some(sent.band.venue().unwrap().id()), ..sent.chart });
        assert_eq!((came.band.band(), came.band.name(2)), (sent.band.band(), "猫ちゃん"));
    }
}

#[test]
fn notes_off_every_grid_fit_too_and_come_within_a_millisecond() {
    let sent = invitation(&mut Rng::with_seed(1), rounded, 4);
    let link = format!("{ADDRESS}{}", sent.fragment().unwrap());
    assert!(link.len() <= 2000, "{}", link.len());
    let [sent, came] = [sent.chart, Invitation::read(&link).unwrap().chart].map(|chart| {
        let mut notes = TimedNote::all_of(&chart);
        notes.sort_by_key(|note| (note.lane, note.kind, note.time));
        notes
    });
    assert_eq!(came.len(), 500);
    assert!(sent.iter().zip(came).all(|(a, b)| (a.time - b.time).abs().max((a.end - b.end).abs()) <= ms(1)));
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_one_in_a_sentence_is_read() {
    let mut random = Rng::with_seed(2);
    let link = invitation(&mut random, f64::ceil, 3).fragment().unwrap();
    let whole = Invitation::read(&link).unwrap();
    for length in "#show=".len()..link.len() - 4 {
        assert!(Invitation::read(&link[..length]) == Err(LinkError::CutShort), "{length}");
    }
    for _ in 0..300 {
        let (mut changed, at) = (link.clone(), random.usize(6..link.len()));
        changed.replace_range(at..=at, &random.alphanumeric().to_string());
        assert!(Invitation::read(&changed).ok().is_none_or(|came| came == whole));
    }
    let wrapped = format!("Try this ({ADDRESS}{}\r\n{}).", &link[..70], &link[70..]);
    assert_eq!(Invitation::read(&wrapped), Ok(whole));
    assert_eq!(Invitation::read("#show=2AAAA"), Err(LinkError::Newer));
}

#[test]
fn every_bundled_chart_survives_a_link_and_no_two_items_share_a_code() {
    for (name, bytes) in toebeats::bundled::CHARTS {
        let sent = Invitation { chart: chart::read(bytes).unwrap().chart, band: Lineup::default() };
        let came = Invitation::read(&sent.fragment().unwrap()).unwrap();
        let (sent, came) = (TimedNote::all_of(&sent.chart), TimedNote::all_of(&came.chart));
        assert!(
            sent.len() == came.len() && sent.iter().zip(came).all(|(a, b)| (a.end - b.end).abs() < ms(1)),
            "{name}"
        );
    }
    let items: Vec<Item> = Shelf::ALL.into_iter().flat_map(Shelf::items).collect();
    assert_eq!(items.iter().copied().map(item_code).collect::<HashSet<_>>().len(), items.len());
}

fn unpack(bytes: &[u8]) -> Result<Vec<File>, FileError> {
    let zip = archive::Archive::open(Box::new(std::io::Cursor::new(bytes)))?;
    zip.entries().map(|(name, _)| Ok(File { name: name.into(), bytes: zip.read(name)? })).collect()
}

#[test]
fn an_archive_gives_its_files_back_and_names_its_damage() {
    let files = [("chart.json", &b"{}"[..]), ("songs/猫.ogg", &[7; 999])]
        .map(|(name, bytes)| File { name: name.into(), bytes: bytes.into() });
    let packed = archive::pack(&files).unwrap();
    assert_eq!(File::split(&File::join(&unpack(&packed).unwrap())), files);
    for length in 0..packed.len() {
        assert_eq!(unpack(&packed[..length]), Err(FileError::NoArchive));
    }
    let mut flipped = packed.clone();
    flipped[500] = 0;
    assert_eq!(unpack(&flipped), Err(FileError::Spoilt));
    let (mut bomb, listed) =
        (packed.clone(), packed.windows(4).position(|word| word == b"PK\x01\x02").unwrap());
    bomb[listed + 27] = 0x70;
    assert_eq!(unpack(&bomb), Err(FileError::UnpacksTooLarge { megabytes: 400 }));
}

#[test]
fn a_name_from_outside_becomes_a_plain_one() {
    let slugs = ["../../Tin Roof!", "NUL", "com1", "猫", "a:b\\c"].map(|text| slug(text, "song"));
    assert_eq!(slugs, ["tin-roof", "song", "song", "song", "a-b-c"]);
}

#[test]
fn a_sound_file_tells_its_length_or_what_is_wrong_with_it() {
    let page = |position: u64, packet: &[u8]| {
        [b"OggS\0\0", &position.to_le_bytes()[..], &[0; 12], &[1, packet.len() as u8], packet].concat()
    };
    let ogg =
        [page(0, &[b"\x01vorbis\0\0\0\0\x02", &8000_u32.to_le_bytes()[..]].concat()), page(24_000, &[0; 99])]
            .concat();
    let flac = [b"fLaC", &[0; 14][..], &(8000_u64 << 44 | 24_000).to_be_bytes()].concat();
    // 96 kbit/s at 48 kHz: 288 bytes and 24 ms.
    let mp3 = [
        &b"ID3\x04\0\0\0\0\x01\0"[..],
        &[0; 130],
        &[&[0xff, 0xfb, 0x74][..], &[0; 285]].concat().repeat(125),
    ]
    .concat();
    let wav = Track { sample_rate: 8000, frames: vec![[0; 2]; 24_000] }.to_wav();
    let mut random = Rng::with_seed(4);
    for (extension, bytes) in [("ogg", &ogg), ("flac", &flac), ("mp3", &mp3), ("wav", &wav)] {
        assert_eq!(Container::of(bytes), Ok(Some(Container { extension, seconds: 3.0 })));
        for _ in 0..2000 {
            let mut bytes = bytes[..random.usize(1..bytes.len().min(1100))].to_vec();
            let at = random.usize(..bytes.len().min(170));
            bytes[at] = random.u8(..);
            assert!(
                Container::of(&bytes).ok().flatten().is_none_or(|container| container.seconds.is_finite())
            );
        }
    }
    let cause = |bytes: &[u8]| Container::of(bytes).unwrap_err().to_string();
    assert_eq!(
        [cause(b""), cause(b"\x89PNG\r\n")],
        ["is empty", "is a picture (png); a song is an mp3, m4a, ogg, opus, flac or wav file"]
    );
    assert!(cause(&ogg[..100]).contains("cut short"));
    assert!(
        Container::of(&wav[..500])
            .unwrap()
            .unwrap()
            .check_decoded(0.01)
            .unwrap_err()
            .to_string()
            .contains("3.0 s of it are missing")
    );
}
