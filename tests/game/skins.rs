//! Note skins: ours, and the player's own.

use std::fs;
use std::path::PathBuf;

use resvg::tiny_skia::{Color, Pixmap};
use toebeats::art::band::{Band, Cosmetic, Member};
use toebeats::art::own_skin::{Part, Pictures, Wearer};
use toebeats::art::skin::{Division, Pointing};
use toebeats::art::{Bitmap, Dye, sprite};
use toebeats::chart::{Lane, TempoChange, TempoMap};
use toebeats::import::skin::Found;
use toebeats::platform::Device;
use toebeats::progress::{Dial, Switch, Text};
use toebeats::render::snapshot;
use toebeats::render::{Layout, SIDE, Surface, theme, vec2};
use toebeats::screens::round::Mode;
use toebeats::services::Arrival;
use toebeats::sharing::{File, archive};

use crate::command_line::run;
use crate::console::*;
use crate::kit::*;
use crate::screens::consoles;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn picture(name: &str, side: u32, [red, green, blue, opacity]: [u8; 4]) -> File {
    let mut picture = Pixmap::new(side, side).unwrap();
    picture.fill(Color::from_rgba8(red, green, blue, opacity));
    File { name: name.into(), bytes: picture.encode_png().unwrap() }
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    File { name: name.into(), bytes: bytes.into() }
}

fn pictures(names: &[&str]) -> Vec<File> {
    names.iter().map(|name| picture(name, 2, RED)).collect()
}

/// The names of the files that each lane's part comes from.
fn worn(files: &[File], part: Part, lanes: Lane, by_snap: bool) -> Vec<String> {
    let (found, mut pictures) = (Found::decode(&Found::in_files(files).encode()), Pictures::default());
    for (slots, _) in &found.pictures {
        pictures.add(slots, Bitmap { size: [1, 1], pixels: vec![RED] });
    }
    let (pictures, needed) = (Pictures::decode(&pictures.encode()).unwrap(), pictures.needed_for(lanes));
    let name = |lane| match pictures.find(part, Wearer { lane, lanes, division: Division(1), by_snap }) {
        Some((number, _)) if needed[number] => found.pictures[number].1.name.clone(),
        _ => String::new(),
    };
    (0..lanes).map(name).collect()
}

fn write(console: &Console, folder: &str, files: &[File]) -> PathBuf {
    let folder = console.home.path().join(folder);
    fs::create_dir_all(&folder).unwrap();
    for File { name, bytes } in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

fn zipped(console: &Console, name: &str, files: &[File]) -> PathBuf {
    write(console, "things", &[file(name, archive::pack(files).unwrap())]).join(name)
}

fn await_skin(console: &mut Console) {
    console.wait(50);
    console.wait_for(|console| console.game.services.is_idle() && !console.game.services.awaits_skin());
    console.wait(100);
}

fn drop_in(console: &mut Console, path: PathBuf) {
    console.game.services.arrival = Some(Arrival::of(vec![path]));
    await_skin(console);
}

fn pick(console: &mut Console, paths: Vec<PathBuf>) {
    console.platform.desk.to_choose.replace(paths);
    console.press("Add a skin");
    await_skin(console);
}

fn small() -> Console {
    Console::new(Surface::new(vec2(180.0, 320.0), 0.5), Device::Touch)
}

fn on_the_page() -> Console {
    let mut console = small();
    console.follow(&["Settings", "Screen", "Note skins"]);
    await_skin(&mut console);
    console
}

/// The colours in the middle of a note of each of three lanes. The first is on an 8th, and the others on a 4th.
fn colours_in_a_round(console: &mut Console) -> [[u8; 4]; 3] {
    console.start(&chart().tap(0, 5250).tap(1, 5000).tap(2, 5000), Mode::Auto);
    console.frame(console.moment_of(ms(4400)), &[]);
    let (layout, mut pixels) = (Layout::new(console.surface, 3, 1.0), vec![[0; 4]; 180 * 320]);
    snapshot::develop(&mut console.game.canvas, &mut vec![[0; 4]; SIDE * SIDE], &mut pixels, 180);
    [(0, 850.0), (1, 600.0), (2, 600.0)].map(|(lane, ahead)| {
        let y = layout.hit_y - ahead / 1200.0 * (layout.hit_y - layout.band.y);
        pixels[(y / 2.0) as usize * 180 + (layout.lane_x(lane) / 2.0) as usize]
    })
}

#[test]
fn a_snap_is_the_coarsest_grid_of_its_bar_that_a_note_is_near() {
    let tempo = TempoMap::new(120.0, 0.0, &[]);
    let steps = [0.0, 6.004, 7.996, -2.0, 1.0, 2.0 / 3.0, 1.5, 1.0 / 3.0, 0.25, 1.0 / 6.0, 0.125, 0.04];
    let notes = |tempo: &TempoMap, step| Division::NOTES_PER_BAR[Division::of(step, tempo).0];
    assert_eq!(steps.map(|step| notes(&tempo, step)), [4, 4, 4, 4, 8, 12, 16, 24, 32, 48, 64, 192]);
    let mut seven_eighths = chart().0;
    seven_eighths.tempo.push(TempoChange { beats_per_bar: Some(3.5), ..TempoChange::default() });
    assert_eq!([6.999, 7.0, 8.0].map(|step| notes(&seven_eighths.tempo_map(), step)), [4, 4, 8]);
}

#[test]
fn no_two_arrows_of_a_pad_point_the_same_way() {
    use Pointing::*;
    let pad = |lanes| Vec::from_iter((0..lanes).map(|lane| Pointing::of(lane, lanes)));
    assert_eq!(pad(4), [Left, Down, Up, Right]);
    assert_eq!([pad(8), pad(10)], [pad(4).repeat(2), pad(5).repeat(2)]);
    for pad in [1, 2, 3, 5, 6, 7, 9].map(pad) {
        assert!(pad.iter().enumerate().all(|(lane, way)| !pad[..lane].contains(way)));
    }
}

#[test]
fn our_shapes_are_coloured_by_lane_or_by_snap() {
    let [fourth, eighth, ..] = theme::SNAP_COLOURS;
    for (shape, by_snap, expected) in
        [(1, false, [theme::PINK, theme::GOLD, theme::MINT]), (3, true, [eighth, fourth, fourth])]
    {
        let mut console = small();
        console.change(move |save| {
            save.settings.set(Dial::NOTE_SHAPE, shape);
            save.settings.turn(Switch::SNAP_COLOURS, by_snap);
        });
        assert_eq!(colours_in_a_round(&mut console), expected.map(|colour| colour.bytes()));
    }
}

#[test]
fn the_most_particular_picture_is_worn_however_its_name_is_spelled() {
    let files = pictures(&[
        "s/Note.PNG",
        "s/note_1.png",
        "s/note down.png",
        "s/note-8th.png",
        "s/old/note-4.png",
        "s/._note-3.png",
    ]);
    assert_eq!(
        worn(&files, Part::Note, 4, false),
        ["s/note_1.png", "s/note down.png", "s/Note.PNG", "s/Note.PNG"]
    );
    assert_eq!(worn(&files, Part::Note, 2, true), ["s/note-8th.png"; 2]);
    assert_eq!(worn(&files, Part::HoldBody, 1, false), [""]);
    let files = pictures(&["target-down.png", "target-pressed.png", "target-10.png", "target-11.png"]);
    assert_eq!(worn(&files, Part::Target, 4, false), ["", "target-down.png", "", ""]);
    assert_eq!(worn(&files, Part::PressedTarget, 1, false), ["target-pressed.png"]);
    assert_eq!(
        (worn(&files, Part::Target, 10, false)[9].as_str(), Found::in_files(&files).pictures.len()),
        ("target-10.png", 3)
    );
}

#[test]
fn an_osu_skin_is_read_by_its_usual_names_and_by_its_ini_however_that_is_saved() {
    let [outer, inner, middle] = ["mania-note1@2x.png", "mania-note2.png", "mania-noteS.png"];
    let files = pictures(&["mania-note1.png", outer, inner, middle, "mania-note1L-0.png", "Mania/Léft.png"]);
    assert_eq!(worn(&files, Part::Note, 5, false), [outer, inner, middle, inner, outer]);
    assert_eq!(worn(&files, Part::HoldBody, 3, false), ["mania-note1L-0.png"; 3]);
    let ini = "[Mania]\nKeys: 18\nNoteImage1: mania\\léft\n\n[Mania]\nKeys: 4\nNoteImage0: mania\\léft // own\nNoteImage3: gone\n";
    let utf16 = format!("\u{feff}{ini}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        ini.into(),
        format!("\u{feff}{}", ini.replace('\n', " \r\n")).into(),
        ini.to_uppercase().into(),
        utf16,
    ] {
        let saved: Vec<u8> = saved;
        let files = [&files[..], &[file("Skin.ini", saved)]].concat();
        assert_eq!(worn(&files, Part::Note, 4, false), ["Mania/Léft.png", inner, inner, outer]);
    }
}

#[test]
fn a_dropped_zip_is_worn_and_outlasts_a_restart_and_a_backup() {
    let mut console = small();
    console.change(|save| save.settings.set(Dial::NOTE_SHAPE, 3));
    let files = [
        picture("Neon/note-1.png", 600, GREEN),
        picture("Neon/note-2.png", 8, WHITE),
        picture("Neon/note-3.png", 1, [0; 4]),
    ];
    let path = zipped(&console, "Neon! v2.zip", &files);
    drop_in(&mut console, path);
    assert!(console.place() == "Note skins" && console.shows("Neon v2") && console.told("is added"));

    // A grey picture takes its lane's colour, and ours stands in for a blank one.
    let (expected, mut console, mut other) =
        ([GREEN, theme::GOLD.bytes(), theme::MINT.bytes()], console.restarted(), small());
    assert_eq!(colours_in_a_round(&mut console), expected);
    let backup = other.home.path().join("mine.backup");
    assert_eq!(run(console.home.path(), &format!("save export --out {}", backup.display())).0, 0);
    drop_in(&mut other, backup);
    other.wait_for(|console| console.game.services.skins.pictures.is_some());
    assert_eq!(colours_in_a_round(&mut other), expected);
}

#[test]
fn what_is_see_through_in_a_picture_stays_so() {
    let mut console = small();
    let folder = write(&console, "Glass", &[picture("note.png", 4, [255, 0, 0, 128])]);
    drop_in(&mut console, folder);
    assert_eq!(console.game.services.skins.pictures.as_ref().unwrap().get(0).pixels[0], [128, 0, 0, 128]);
    assert!(console.shows("Glass"));
}

#[test]
fn a_damaged_or_huge_file_is_named_and_the_rest_is_worn() {
    let mut console = on_the_page();
    let (mut cut, mut huge) = (picture("hold-body.png", 64, RED), picture("mine.png", 1, RED));
    cut.bytes.truncate(60);
    huge.bytes[16..24].copy_from_slice([30_000u32.to_be_bytes(); 2].as_flattened());
    let path =
        zipped(&console, "worn.zip", &[picture("note.png", 4, RED), cut, huge, file("target.png", "words")]);
    pick(&mut console, vec![path.clone()]);
    assert!(
        ["hold-body.png", "mine.png", "target.png"].iter().all(|name| console.says(name))
            && console.shows("worn")
    );
    assert_eq!(console.game.services.skins.troubles.len(), 3);

    let half = fs::read(&path).unwrap()[..100].to_vec();
    let things = write(&console, "things", &[file("half.osk", half)]);
    let empty = zipped(&console, "empty.zip", &pictures(&["cat.png"]));
    for (path, words) in
        [(things.join("half.osk"), "\"half.osk\" is cut short"), (empty, "\"empty\" has no picture")]
    {
        pick(&mut console, vec![path]);
        assert!(console.says(words), "{:?}", console.game.services.skins.troubles);
    }
    console.platform.fill_disk(true);
    let path = zipped(&console, "late.zip", &pictures(&["note.png"]));
    pick(&mut console, vec![path]);
    assert!(console.told("No skin is added") && !console.shows("late"));
    assert_eq!(console.save().settings.text(Text::SKIN), "worn");

    fs::write(console.home.path().join("my-charts/skin.worn/pictures"), [1, 2, 3]).unwrap();
    let console = console.restarted();
    assert!(console.told("skin.worn/pictures") && console.game.services.skins.pictures.is_none());
}

#[test]
fn a_skin_with_too_many_pictures_says_so_and_fits_the_texture_in_a_round_of_ten_lanes() {
    let parts = [
        "note",
        "arrow",
        "hold-head",
        "hold-body",
        "hold-end",
        "roll-head",
        "roll-body",
        "roll-end",
        "mine",
        "target",
        "target-pressed",
        "arrow-target",
    ];
    let variants = Vec::from_iter((1..=10).map(|lane| lane.to_string()).chain(["8th".into()]));
    let names = Vec::from_iter(
        parts.iter().flat_map(|part| variants.iter().map(move |it| format!("{part}-{it}.png"))),
    );
    let found = Found::in_files(&pictures(&Vec::from_iter(names.iter().map(String::as_str))));
    assert!(found.pictures.len() == 128 && found.troubles[0].contains("at most 128 pictures"));

    let (mut console, mut all) =
        (Console::new(Surface::new(vec2(1920.0, 1080.0), 1.0), Device::Keys), Pictures::default());
    for (slots, _) in found.pictures.iter().step_by(2) {
        all.add(slots, Bitmap { size: [256; 2], pixels: vec![RED; 256 * 256] });
    }
    write(&console, "my-charts/skin.Big", &[file("pictures", all.encode())]);
    console.change(|save| save.settings.write(Text::SKIN, "Big"));
    let dressed =
        |seat: usize| Cosmetic::all().skip(seat).step_by(24).fold(Band::default().0[seat], Member::wearing);
    console.game.services.stage.set_band(Band(std::array::from_fn(dressed)));
    console.settle();
    assert_eq!(console.game.services.skins.pictures.as_ref().unwrap().count(), 64);
    let mut written = random_chart(&mut fastrand::Rng::with_seed(1));
    written.0.lanes = 10;
    console.start(&written, Mode::Auto);
    assert!(console.game.canvas.has(sprite::ICON_PLAY, &Dye::NONE), "the pause has room too");
    let end = console.moment_of(written.sheet().end());
    let frames = frames_from(console.now(), 8).take_while(|&now| now < end);
    assert_eq!(allocation_counter::measure(|| console.run(frames, &[], |at| at)).count_total, 0);
}

#[test]
fn a_song_with_a_picture_of_a_note_is_no_skin() {
    let mut console = small();
    let files = [picture("mania-note1.png", 2, RED), file("a.json", chart().tap(0, 1000).0.to_json())];
    for path in [zipped(&console, "song.zip", &files), write(&console, "song", &files)] {
        drop_in(&mut console, path);
        assert!(console.place() != "Note skins" && console.game.services.skins.pictures.is_none());
    }
    assert!(console.game.services.store.own_folder().exists());
}

#[test]
fn a_skins_folder_is_read_in_place_and_afresh_whenever_its_skin_is_chosen() {
    let mut console = small();
    write(&console, "skins/Draft", &[picture("note.png", 2, RED)]);
    console.follow(&["Settings", "Screen", "Note skins"]);
    await_skin(&mut console);
    for colour in [RED, GREEN] {
        write(&console, "skins/Draft", &[picture("note.png", 2, colour)]);
        console.wait(500);
        console.press("Draft");
        await_skin(&mut console);
        assert_eq!(console.game.services.skins.pictures.as_ref().unwrap().get(0).pixels[0], colour);
    }
    assert!(!console.shows("Delete Draft"));
}

#[test]
fn skins_are_chosen_added_and_deleted_by_each_device() {
    for mut console in consoles() {
        console.follow(&["Settings", "Screen", "Note skins", "Arrows", "Colour by snap"]);
        let settings = &console.save().settings;
        assert!(settings.get(Dial::NOTE_SHAPE) == 2 && settings.is_on(Switch::SNAP_COLOURS));
        // The same again is the same skin, and another of that name replaces none.
        for colour in [RED, RED, GREEN] {
            let folder = write(&console, "loose", &[picture("note.png", 2, colour)]);
            console.wait(500);
            pick(&mut console, vec![folder.join("note.png")]);
        }
        assert_eq!(
            (console.game.services.skins.list.len(), console.save().settings.text(Text::SKIN)),
            (2, "My skin 2")
        );
        console.follow(&["My skin", "Delete My skin", "Delete it"]);
        await_skin(&mut console);
        assert!(
            console.shows("My skin 2")
                && !console.shows("My skin")
                && console.game.services.skins.pictures.is_none()
        );
    }
}

#[test]
fn no_damage_makes_a_skins_readers_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let ini = file("skin.ini", "[Mania]\nKeys: 10\nNoteImage9H: a\nKeyImage0D: note-up-left\n");
    let mut stored = Pictures::default();
    let files = [pictures(&["a.png", "note-up-left.png"]), vec![ini.clone()]].concat();
    stored.add(&Found::in_files(&files).pictures[0].0, Bitmap { size: [2, 2], pixels: vec![RED; 4] });
    let (samples, mut read) = ([archive::pack(&files).unwrap(), ini.bytes, stored.encode()], [0; 3]);
    for _ in 0..600 {
        let [zip, ini, stored] = samples.clone().map(|mut bytes| {
            for _ in 0..random.u8(1..4) {
                let at = random.usize(..bytes.len());
                bytes[at] = [random.u8(..), random.u8(b'0'..=b'9'), 0, 255][random.usize(..4)];
            }
            bytes
        });
        read[0] += Found::in_files(&[file("a.osk", zip)]).pictures.len();
        read[1] += Found::in_files(&[files[0].clone(), file("skin.ini", ini)]).pictures.len();
        read[2] += Pictures::decode(&stored).map_or(0, |pictures| pictures.needed_for(10).len());
    }
    assert!(read.iter().all(|count| (1..1200).contains(count)), "{read:?}");
}
