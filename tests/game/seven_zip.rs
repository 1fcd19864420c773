//! 7z packs. 7-Zip has packed the fixtures, from our own.

use std::cell::Cell;
use std::fs;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use toebeats::import::{self, Item, Memory, gather};
use toebeats::library::{disk, folders};
use toebeats::sharing::archive::{Archive, crc32};
use toebeats::sharing::{File, FileError};

use crate::command_line::run;
use crate::imports::sample;
use crate::kit::*;
use crate::library::put;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(project("tests/fixtures").join(name)).unwrap()
}

fn open(bytes: &[u8]) -> Result<Archive<'_>, FileError> {
    Archive::open(Box::new(Cursor::new(bytes)))
}

fn around(data: &[u8], header: &[u8]) -> Vec<u8> {
    let sizes = [data.len(), header.len()].map(|size| (size as u64).to_le_bytes()).concat();
    let start = [sizes, crc32(header).to_le_bytes().into()].concat();
    [b"7z\xbc\xaf\x27\x1c\0\x04", &crc32(&start).to_le_bytes()[..], &start, data, header].concat()
}

/// The data and the header of one solid block that is not compressed, and says that it holds `extra` bytes more.
fn solid(files: &[(String, Vec<u8>)], extra: usize) -> (Vec<u8>, Vec<u8>) {
    let number = |number: usize| [&[0xff][..], &(number as u64).to_le_bytes()].concat();
    let data = files.iter().map(|file| &file.1[..]).collect::<Vec<_>>().concat();
    let names = files.iter().flat_map(|file| file.0.encode_utf16().chain([0])).flat_map(u16::to_le_bytes);
    let names: Vec<u8> = names.collect();
    let header = [
        [&[1, 4, 6, 0, 1, 9][..], &number(data.len()), &[0]].concat(),
        [&[7, 11, 1, 0, 1, 1, 0, 12][..], &number(data.len() + extra), &[0]].concat(),
        [&[8, 13][..], &number(files.len()), &[9]].concat(),
        files[..files.len() - 1].iter().flat_map(|file| number(file.1.len())).collect(),
        [10, 1].into_iter().chain(files.iter().flat_map(|file| crc32(&file.1).to_le_bytes())).collect(),
        [&[0, 0, 5][..], &number(files.len()), &[17], &number(names.len() + 1), &[0], &names, &[0, 0]]
            .concat(),
    ];
    (data, header.concat())
}

/// As old packers order them: all songs, and then all charts.
fn songs_then_charts(count: usize, song_bytes: usize) -> Vec<(String, Vec<u8>)> {
    let mut song = fixture("burst.ogg");
    song.resize(song_bytes.max(song.len()), 0);
    let songs = (0..count).map(|number| (format!("{number:03}/song.ogg"), song.clone()));
    songs
        .chain((0..count).map(|number| (format!("{number:03}/a.sm"), sample("tin-roof.sm").into())))
        .collect()
}

#[test]
fn a_pack_is_checked_listed_played_and_dropped_under_any_name() {
    let (home, pack) = (tempfile::tempdir().unwrap(), fixture("imports/pack.7z"));
    put(home.path(), "charts/pack.7z", &pack);
    put(home.path(), "download", &pack);
    for name in ["charts/pack.7z", "download"] {
        let (code, sound, errors) = run(home.path(), &format!("check {name}"));
        assert_eq!((code, sound.lines().count()), (0, 2), "{errors}");
    }
    let listings = folders::scan(&[home.path().join("charts")]).split_off(toebeats::bundled::CHARTS.len());
    assert_eq!(listings[0].summary.as_ref().unwrap().title, "Tin Hero");
    for listing in &listings {
        assert_eq!(disk::unpack(&listing.source).unwrap().1[0].bytes, fixture("burst.ogg"));
    }
    let items = gather::gather(&[File { name: "pack.7z".into(), bytes: pack.clone() }]);
    assert_eq!(items.iter().filter(|item| matches!(item, Item::Chart { .. })).count(), listings.len());

    let pack = open(&pack).unwrap();
    assert_eq!(pack.read("pack/steps/blank.txt").unwrap(), b"");
    assert_eq!(open(&fixture("imports/filtered.7z")).unwrap().read("a.sm"), pack.read("Pack/Steps/a.sm"));
}

#[test]
fn damage_is_named_and_costs_only_the_files_that_it_reaches() {
    let home = tempfile::tempdir().unwrap();
    let (mut data, header) = solid(&songs_then_charts(3, 0), 0);
    let at = data.len() - sample("tin-roof.sm").len() - 9;
    data[at] ^= 1;
    put(home.path(), "charts/flipped.7z", around(&data, &header));
    put(home.path(), "charts/cut.7z", &fixture("imports/pack.7z")[..2000]);
    put(home.path(), "charts/locked.7z", fixture("imports/locked.7z"));
    let (_, sound, errors) = run(home.path(), "check charts");
    assert_eq!(sound.lines().count(), 2, "{errors}");
    for told in ["cut.7z: is a 7z archive that is cut short", "001/a.sm: is damaged", "a.sm: is locked"] {
        assert!(errors.contains(told), "{errors}");
    }
}

#[test]
fn a_bomb_is_refused_before_any_of_it_is_unpacked() {
    let refusal =
        |(data, header): (Vec<u8>, Vec<u8>)| open(&around(&data, &header)).err().unwrap().to_string();
    assert_eq!(refusal(solid(&songs_then_charts(1, 0), 300 << 20)), "unpacks to more than 256 MB");
    assert!(refusal(solid(&songs_then_charts(1, 0), usize::MAX / 2)).contains("4 GB"));
    assert!(refusal((vec![], vec![1, 5, 0xff, 0, 0, 0, 0, 1, 0, 0, 0])).contains("files"));
}

struct Counted<'a>(Cursor<&'a [u8]>, &'a Cell<usize>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|read| self.1.set(self.1.get() + read))
    }
}

impl Seek for Counted<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn a_solid_pack_is_gone_through_once_to_list_it_and_once_more_for_each_kind_of_song() {
    let mut files = songs_then_charts(48, 1 << 20);
    // Songs of two kinds would lie like this.
    files[..48].sort_by_key(|(name, _)| name.as_bytes()[2] % 2);
    let (data, header) = solid(&files, 0);
    let bytes = around(&data, &header);
    for passes in [1.0, 2.5] {
        let (read, mut songs) = (Cell::new(0), 0);
        let file = Box::new(Counted(Cursor::new(&bytes), &read));
        import::visit(&Memory::default(), "pack.7z", file, None, &mut |find| {
            songs += usize::from(find.contents.is_ok() && (passes == 1.0 || find.song("song.ogg").is_ok()));
        });
        assert!(
            songs == 48 && read.get() as f64 / (bytes.len() as f64) < passes + 0.01,
            "{songs}: {}",
            read.get()
        );
    }
}

#[test]
fn a_mangled_archive_is_refused_or_read() {
    let (data, header) = solid(&songs_then_charts(2, 0), 0);
    let (pack, mut random, mut opened) = (fixture("imports/pack.7z"), fastrand::Rng::with_seed(5), 0);
    for _ in 0..1500 {
        let [header, pack] = [&header, &pack].map(|bytes| {
            let mut mangled = bytes.clone();
            mangled[random.usize(..bytes.len())] = [0, 1, 0xff, random.u8(..)][random.usize(..4)];
            mangled
        });
        for archive in [&around(&data, &header), &pack].into_iter().filter_map(|bytes| open(bytes).ok()) {
            opened += 1;
            for (name, size) in archive.entries() {
                assert!(archive.read(name).ok().is_none_or(|bytes| bytes.len() as u64 == size));
            }
        }
    }
    assert!(opened > 1000, "{opened}");
}
