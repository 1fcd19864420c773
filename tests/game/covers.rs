//! A pack's covers and backgrounds: from folders, archives and drops, and what is said of a bad one.

use std::fs;
use std::path::Path;

use resvg::tiny_skia::{Color, Pixmap};
use toebeats::art::{Bitmap, Cover, CoverError, MAX_COVER_BYTES, check_cover};
use toebeats::platform::{Device, host};
use toebeats::render::{Canvas, Rect, STRIP, Supply, jacket};
use toebeats::sharing::{File, archive};

use crate::browsing::desktop;
use crate::console::*;
use crate::library::put;
use crate::packs::steady;
use crate::screens::await_round;

const RED: u32 = 0xe01020;
const BLUE: u32 = 0x1020e0;

fn png([width, height]: [u32; 2], colour: u32) -> Vec<u8> {
    let ([_, red, green, blue], mut picture) = (colour.to_be_bytes(), Pixmap::new(width, height).unwrap());
    picture.fill(Color::from_rgba8(red, green, blue, 255));
    picture.encode_png().unwrap()
}

/// A StepMania song with a banner and a blue background, in a folder of its name.
fn song(title: &str, banner: Vec<u8>) -> Vec<File> {
    let chart = format!(
        "#TITLE:{title};#MUSIC:song.wav;#BANNER:BN.png;#BACKGROUND:bg.png;#BPMS:0=120;\n\
         #NOTES:dance-single::Easy:1::\n1000\n0100\n;\n#NOTES:dance-single::Hard:2::\n1000\n0011\n;"
    );
    let sound = steady(8000, title.len() as u32, 100);
    let files =
        [("song.sm", chart.into()), ("song.wav", sound), ("bn.png", banner), ("bg.png", png([64, 36], BLUE))];
    files.map(|(name, bytes)| File { name: format!("{title}/{name}"), bytes }).into()
}

fn write(folder: &Path, files: &[File]) {
    for file in files {
        put(folder, &file.name, &file.bytes);
    }
}

impl Console {
    /// Searches for a song, and gives its cover and its background once each has come or failed.
    fn pictures_of(&mut self, title: &str) -> [Cover; 2] {
        self.write("Search", &format!("\u{18}title={title} keys=4\r"));
        let song = self.game.services.library.songs().find(|song| song.title == title).unwrap();
        let both = [song.cover.unwrap(), song.background.unwrap()];
        self.wait_for(|console| {
            both.iter().all(|&it| console.game.canvas.covers.supply(it) != Supply::Pending)
        });
        self.wait(100);
        both
    }

    fn colours_of(&mut self, title: &str) -> [Option<u32>; 2] {
        self.pictures_of(title).map(|cover| self.game.canvas.covers.colour(cover))
    }
}

#[test]
fn a_song_has_its_pictures_in_a_folder_and_in_an_archive_and_only_those_in_view_are_read() {
    let mut console = Console::new(desktop(), Device::Keys);
    let folder = console.home.path().join("charts");
    write(&folder.join("Pack"), &song("Zloose", png([40, 10], RED)));
    put(&folder, "Zipped.zip", archive::pack(&song("Zzipped", png([40, 10], RED))).unwrap());
    console.list(&folder);
    console.change(|save| save.settings.set(toebeats::progress::Dial::SORT, 0));
    console.press("Songs");
    let covers = Vec::from_iter(console.game.services.library.songs().filter_map(|song| song.cover));
    assert!(covers.len() == 2 && console.game.canvas.covers.wanted.is_empty());
    assert!(covers.iter().all(|&cover| console.game.canvas.covers.supply(cover) == Supply::Pending));
    for title in ["Zloose", "Zzipped"] {
        assert_eq!(console.colours_of(title).map(|colour| colour.map(is_reddish)), [Some(true), Some(false)]);
    }
}

fn is_reddish(colour: u32) -> bool {
    colour >> 16 > colour & 0xff
}

#[test]
fn a_drop_keeps_the_pictures_and_they_go_with_their_song() {
    let mut console = Console::new(desktop(), Device::Mouse);
    let pack = console.home.path().join("Pack");
    write(&pack, &[song("Aa", png([40, 10], RED)), song("Bad", b"GIF89a, not a PNG file".into())].concat());
    console.drop_paths(vec![pack.clone()]);
    assert!(
        console.says("Pack/Bad/BN.png") && console.says("is no PNG or JPEG picture"),
        "{}",
        console.outline
    );
    fs::remove_dir_all(pack).unwrap();

    let mut console = console.restarted();
    console.list(&crate::kit::project("tests/none"));
    console.press("Songs");
    assert_eq!(console.colours_of("Aa").map(|colour| colour.map(is_reddish)), [Some(true), Some(false)]);
    let [cover, background] = console.pictures_of("Bad");
    assert_eq!(cover, background, "the background stands in");
    console.follow(&["More of Bad", "Delete pack", "Delete it"]);
    console.wait_for(|console| console.game.services.is_idle());
    assert_eq!(fs::read_dir(console.game.services.store.own_folder()).unwrap().count(), 0);
}

#[test]
fn a_bad_picture_is_named_and_its_song_plays() {
    let good = png([40, 10], RED);
    let (mut huge, mut heavy) = (good.clone(), good.clone());
    huge[16..24].copy_from_slice(&[60_000_u32.to_be_bytes(); 2].concat());
    heavy.resize(MAX_COVER_BYTES + 1, 0);
    let cases = [
        ("Cut", good[..good.len() - 30].into(), "\"BN.png\" is a damaged picture"),
        ("Huge", huge, "\"BN.png\" is 60000 by 60000 pixels"),
        ("Heavy", heavy, "\"BN.png\" is larger than 16 MB"),
        ("Hollow", Vec::new(), "\"BN.png\" is no PNG or JPEG picture"),
    ];
    let mut console = Console::new(desktop(), Device::Keys);
    let folder = console.home.path().join("charts");
    for (title, banner, _) in cases.clone() {
        write(&folder.join("Pack"), &song(title, banner));
    }
    console.list(&folder);
    console.press("Songs");
    for (title, _, message) in cases {
        assert_eq!(console.colours_of(title).map(|colour| colour.is_some()), [false, true]);
        assert!(console.says(message), "{}", console.outline);
    }
    let (status, _, warnings) = crate::command_line::run(&folder, "check Pack/Huge");
    assert!(status == 0 && warnings.matches("cover: \"BN.png\" is 60000 by").count() == 1, "{warnings}");
    console.press("More of Hollow");
    console.wait_for(|console| console.says("is no PNG"));
    assert!(console.says("\"BN.png\" is no PNG"));
    console.press("Play");
    await_round(&mut console);
}

#[test]
fn no_damage_to_a_picture_gives_more_than_an_error() {
    let mut random = fastrand::Rng::with_seed(18);
    let jpeg = toebeats::library::Tags::of(&crate::sound_files::fixture("tagged.mp3")).cover;
    for clean in [png([9, 3], RED), jpeg] {
        for _ in 0..150 {
            let mut file = clean.clone();
            file[random.usize(..clean.len().min(200))] = random.u8(..);
            file.truncate(if random.bool() { usize::MAX } else { random.usize(..clean.len()) });
            match (check_cover(&file), host::wait_for(host::decode_cover(file, [16; 2]))) {
                (Ok(_), Ok(picture)) => assert!(picture.size.iter().all(|length| (1..=16).contains(length))),
                (checked, decoded) => assert_eq!(decoded.err(), checked.err().or(Some(CoverError::Damaged))),
            }
        }
    }
}

#[test]
fn a_banner_keeps_both_its_ends_in_a_square_and_any_shape_fits_any_other() {
    let ends = |index: usize| [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]][index % 90 / 30];
    let square = Bitmap::shrunk_from([90, 30], [512; 2], ends).fitted([45; 2]);
    let middle = &square.pixels[22 * 45..][..45];
    assert_eq!((square.size, middle[0], middle[44]), ([45; 2], [255, 0, 0, 255], [0, 0, 255, 255]));
    assert!(square.pixels[0][0] > 100 && square.pixels[0][0] < 200, "its frame is its own colour, dimmed");

    let lengths = [1, 2, 7, 300];
    for whole in lengths.into_iter().flat_map(|width| lengths.map(|height| [width, height])) {
        for shape in [[48, 48], [128, 48], [768, 432]] {
            let Bitmap { size, pixels } = Bitmap::shrunk_from(whole, [340, 192], |_| [9; 4]).fitted(shape);
            assert!(
                size[0] <= shape[0]
                    && size[1] <= shape[1]
                    && pixels.len() == size[0] * size[1]
                    && !pixels.is_empty()
            );
        }
    }
}

#[test]
fn scrolling_past_any_number_of_covers_never_fills_the_texture() {
    let (mut canvas, picture) = (Canvas::new(desktop()), Bitmap::shrunk_from([8, 3], [8, 3], |_| [9; 4]));
    for first in (0..1500).step_by(5) {
        canvas.begin(desktop());
        for number in first..first + 15 {
            let jacket = toebeats::art::Jacket::of("", "", "").with_cover(Some(Cover(number)));
            jacket::strip(&mut canvas, jacket, Rect::new(0.0, 0.0, 30.0 * STRIP, 30.0));
        }
        for wanted in canvas.covers.wanted.clone() {
            canvas.covers.receive(wanted, Ok(picture.clone()));
        }
        assert!(!canvas.make_room());
    }
    assert_eq!([0, 1500].map(|number| canvas.covers.supply(Cover(number))), [Supply::Pending, Supply::Here]);
}
