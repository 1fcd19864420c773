//! Starts the game in a real window on thousands of charts, with no cache and then with one, and scrolls their list.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use toebeats::app::{App, Launch};
use toebeats::controls::Key;
use toebeats::platform::host::{self, Options};
use toebeats::platform::{Event, EventKind, Host, Setup, open_window};
use toebeats::render::Gpu;
use toebeats::services::library::Watcher;
use toebeats::{bundled, chart};

const CHARTS: usize = 5000;
const SONGS: usize = 1000;
const SCROLLED_FRAMES: usize = 300;

fn main() {
    if let Some(folder) = env::var_os("CHARTS") {
        return play(folder.into());
    }
    for (what, write) in
        [("5,000 of our charts", write_charts as fn(&Path)), ("a pack of 1,000 songs", write_pack)]
    {
        let home = tempfile::tempdir().unwrap();
        write(&home.path().join("charts"));
        for start in ["First", "Second"] {
            println!("{start} start on {what}:");
            let mut game = Command::new(env::current_exe().unwrap());
            game.env("TOEBEATS_HOME", home.path()).env("CHARTS", home.path().join("charts"));
            assert!(game.status().unwrap().success());
        }
    }
}

/// StepMania songs of 80 measures, each with five charts of 160 to 960 notes.
fn write_pack(folder: &Path) {
    let mut random = fastrand::Rng::with_seed(1);
    for number in 0..SONGS {
        let (song, mut text) = (
            folder.join(number.to_string()),
            format!("#TITLE:Song {number};\n#MUSIC:song.ogg;\n#BPMS:0=160;\n"),
        );
        for (difficulty, rows) in
            [("Beginner", 2), ("Easy", 4), ("Medium", 6), ("Hard", 8), ("Challenge", 12)]
        {
            let mut measure = || {
                (0..rows)
                    .map(|_| ["1000\n", "0100\n", "0010\n", "0001\n"][random.usize(..4)])
                    .collect::<String>()
            };
            let measures: Vec<String> = (0..80).map(|_| measure()).collect();
            text += &format!("#NOTES:dance-single::{difficulty}:1::\n{};\n", measures.join(",\n"));
        }
        fs::create_dir_all(&song).unwrap();
        fs::write(song.join("song.sm"), text).unwrap();
        fs::write(song.join("song.ogg"), "").unwrap();
    }
}

/// The album's, over and over under new titles.
fn write_charts(folder: &Path) {
    for (number, (_, bytes)) in (0..CHARTS).zip(bundled::CHARTS.iter().cycle()) {
        let (mut chart, song) = (chart::read(bytes).unwrap().chart, folder.join((number / 4).to_string()));
        chart.title = format!("{} {}", chart.title, number / 4);
        fs::create_dir_all(&song).unwrap();
        fs::write(song.join(format!("{number}.json")), chart.to_json()).unwrap();
    }
}

fn play(folder: PathBuf) {
    let began = Instant::now();
    host::check_display().unwrap();
    open_window(host::window_title(), async move {
        let options =
            Options { buffer_ms: None, max_fps: Some(60), describes: false, on_round: Box::new(|_, _| true) };
        let (mut host, mut gpu) = (Host::new(options), Gpu::new().unwrap());
        let mut game = App::new(Launch::default(), host::platform(), Gpu::surface());
        let watcher = Watcher::of_the_usual_folders(Some(folder), game.services.store.clone());
        host.set_up(Setup::of(game.services.settings()));
        game.services.save_store.change(|save| save.welcomed = true);
        let (mut usable, mut complete, mut scrolled, mut longest) = (None, None, Vec::new(), Duration::ZERO);
        for frame in 0.. {
            let kind = match frame {
                1 => Some(EventKind::KeyDown(Key::ENTER)),
                _ => complete.map(|_| EventKind::Wheel(3.0)),
            };
            let (events, start) = (kind.map(|kind| Event { at: host::now(), kind }), Instant::now());
            game.frame(host::now(), Gpu::surface(), events.as_slice(), host.speaker());
            scrolled.extend(complete.map(|_| start.elapsed()));
            longest = longest.max(usable.map_or(Duration::ZERO, |_| start.elapsed()));
            gpu.present(&mut game.canvas);
            macroquad::window::next_frame().await;
            if game.stack.panel().widgets().any(|widget| widget.label.starts_with("More of")) {
                usable.get_or_insert_with(|| (began.elapsed(), game.services.library.listings().count()));
                complete = complete.or(game.services.library.complete.then(|| began.elapsed()));
            }
            if scrolled.len() == SCROLLED_FRAMES {
                break;
            }
            watcher.stock(&mut game.services.library);
            host.end_frame();
        }
        let ((usable, listed), complete, all) =
            (usable.unwrap(), complete.unwrap(), game.services.library.listings().count());
        scrolled.sort();
        println!("  usable after {usable:.2?} with {listed} charts, and with all {all} after {complete:.2?}");
        println!(
            "  a scrolling frame takes {:.1?}, and the longest frame {longest:.1?}",
            scrolled[SCROLLED_FRAMES / 2]
        );
    });
}
