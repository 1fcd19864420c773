//! Starts the game in a real window on 10,000 charts with covers, with no cache and then with one. It searches their
//! list and pages through all of it. `cargo bench --bench list -- packs` takes only the library of that name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use resvg::tiny_skia::{IntSize, Pixmap};
use toebeats::app::{App, Launch};
use toebeats::controls::Key;
use toebeats::platform::host::{self, Options};
use toebeats::platform::{CLEAR, Event, EventKind, Host, MOUSE, PointerPhase, Setup, open_window};
use toebeats::progress::Switch;
use toebeats::render::Gpu;
use toebeats::services::library::Watcher;

/// As the game has it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CHARTS: usize = 10_000;
/// Each library's name, and how many charts each of its songs has.
const LIBRARIES: [(&str, usize); 2] = [("packs", 5), ("singles", 1)];
const SONGS_IN_A_PACK: usize = 100;
/// Each with its notes in a measure.
const DIFFICULTIES: [(&str, usize); 5] =
    [("Medium", 6), ("Beginner", 2), ("Easy", 4), ("Hard", 8), ("Challenge", 12)];
const SEARCHES: [&str; 3] = ["keys=4 level>2 unplayed", "cat moon", "pack=\"pack 7\" bpm<170 !favourite"];
const WORDS: [&str; 8] = ["Cat", "Moon", "Yarn", "Étude", "Night", "Rush", "Paw", "Dream"];

fn main() {
    if let Some(folder) = env::var_os("CHARTS") {
        return play(folder.into(), env::var_os("IS_CACHED").is_some());
    }
    let wanted = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, charts) in
        LIBRARIES.into_iter().filter(|(name, _)| wanted.as_ref().is_none_or(|it| it == name))
    {
        let home = tempfile::tempdir().unwrap();
        write_library(home.path(), charts);
        for (start, variable) in [("First", "IS_FIRST"), ("Second", "IS_CACHED")] {
            println!("{start} start on {name}, with {charts} charts a song:");
            let mut game = Command::new(env::current_exe().unwrap());
            game.env("TOEBEATS_HOME", home.path())
                .env("CHARTS", home.path().join("charts"))
                .env(variable, "1");
            assert!(game.status().unwrap().success());
        }
    }
}

/// A gradient with some grain, so that it packs about as badly as a photograph.
fn picture([width, height]: [u32; 2], random: &mut fastrand::Rng) -> Vec<u8> {
    let tint = [(); 3].map(|()| random.u32(..120));
    let mut pixel = |index: u32| {
        let shade = 60 * (index % width) / width + 60 * (index / width) / height;
        let [red, green, blue] = tint.map(|tint| (tint + shade + random.u32(..6)) as u8);
        [red, green, blue, u8::MAX]
    };
    let pixels = (0..width * height).flat_map(&mut pixel).collect();
    Pixmap::from_vec(pixels, IntSize::from_wh(width, height).unwrap()).unwrap().encode_png().unwrap()
}

/// Two minutes of silence, as a CD has it.
fn sound() -> Vec<u8> {
    let length: u32 = 120 * 44_100 * 4;
    let format = [16, 0x2_0001, 44_100, 44_100 * 4, 0x10_0004].map(u32::to_le_bytes).concat();
    let header =
        [b"RIFF", &(length + 36).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &length.to_le_bytes()];
    [header.concat(), vec![0; length as usize]].concat()
}

/// StepMania songs of 80 measures. Their sounds and pictures are hard links to a few files, which the game cannot know.
fn write_library(home: &Path, charts: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    fs::write(home.join("song.wav"), sound()).unwrap();
    for number in 0..8 {
        fs::write(home.join(format!("{number}-bn.png")), picture([418, 164], &mut random)).unwrap();
        fs::write(home.join(format!("{number}-bg.png")), picture([1280, 720], &mut random)).unwrap();
    }
    for number in 0..CHARTS / charts {
        let [one, two, band] = [(); 3].map(|()| WORDS[random.usize(..WORDS.len())]);
        let mut text = format!(
            "#TITLE:{one} {two} {number};\n#ARTIST:The {band} Band {};\n#MUSIC:song.wav;\n#BANNER:bn.png;\n\
             #BACKGROUND:bg.png;\n#BPMS:0={};\n",
            random.u8(..),
            random.u8(160..200)
        );
        for (difficulty, rows) in &DIFFICULTIES[..charts] {
            let mut measure =
                || (0..*rows).map(|_| ["1000\n", "0100\n", "0010\n", "0001\n"][random.usize(..4)]).collect();
            let measures: Vec<String> = (0..80).map(|_| measure()).collect();
            text += &format!("#NOTES:dance-single::{difficulty}:1::\n{};\n", measures.join(",\n"));
        }
        let song = home.join(format!("charts/Pack {}/{number}", number / SONGS_IN_A_PACK));
        fs::create_dir_all(&song).unwrap();
        fs::write(song.join("song.sm"), text).unwrap();
        fs::hard_link(home.join("song.wav"), song.join("song.wav")).unwrap();
        for name in ["bn.png", "bg.png"] {
            fs::hard_link(home.join(format!("{}-{name}", number % 8)), song.join(name)).unwrap();
        }
    }
}

struct Bench {
    host: Host,
    gpu: Gpu,
    game: App,
    watcher: Watcher,
    /// What the game's own code has taken of each frame, with the taking in of what has been found.
    frames: Vec<Duration>,
}

impl Bench {
    async fn frame(&mut self, kinds: &[EventKind]) {
        let (events, start) =
            (Vec::from_iter(kinds.iter().map(|&kind| Event { at: host::now(), kind })), Instant::now());
        self.game.frame(host::now(), Gpu::surface(), &events, self.host.speaker());
        self.watcher.stock(&mut self.game.services.library);
        self.frames.push(start.elapsed());
        self.gpu.present(&mut self.game.canvas);
        macroquad::window::next_frame().await;
    }

    async fn press(&mut self, key: Key) {
        self.frame(&[EventKind::KeyDown(key), EventKind::KeyUp(key)]).await;
    }

    fn charts(&self) -> usize {
        self.game.services.library.listings().count()
    }

    /// The titles of the rows in or near sight.
    fn rows(&self) -> Vec<String> {
        let labels =
            self.game.stack.panel().widgets().filter_map(|widget| widget.label.strip_prefix("More of "));
        labels.map(String::from).collect()
    }

    fn report(&mut self, what: &str) {
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort();
        let [median, most, longest] =
            [0.5, 0.99, 1.0].map(|share| frames[(share * (frames.len() - 1) as f64) as usize]);
        println!("  a frame {what}: {median:.1?}; 99% within {most:.1?}; the longest {longest:.1?}");
    }

    async fn start(&mut self, began: Instant) {
        let (mut usable, mut listed) = (None, None);
        self.frame(&[]).await;
        self.game.services.save_store.change(|save| save.welcomed = true);
        let songs =
            self.game.stack.panel().widgets().find(|widget| widget.label == "Songs").unwrap().area.center();
        let click = [PointerPhase::Down, PointerPhase::Up];
        self.frame(&click.map(|phase| EventKind::Pointer { id: MOUSE, phase, x: songs.x, y: songs.y })).await;
        while !self.game.services.library.complete || listed.is_none() {
            self.frame(&[]).await;
            if !self.rows().is_empty() {
                usable.get_or_insert_with(|| (began.elapsed(), self.charts()));
                listed = listed.or((self.charts() >= CHARTS).then(|| began.elapsed()));
            }
        }
        let ((usable, charts), listed, checked) = (usable.unwrap(), listed.unwrap(), began.elapsed());
        println!("  usable after {usable:.2?} with {charts} charts; 10,000 listed after {listed:.2?}");
        println!("  all {} checked against the disk after {checked:.2?}", self.charts());
        self.report("until then");
    }

    /// Each frame takes a letter, and shows its answer.
    async fn search(&mut self) {
        for letter in SEARCHES.iter().flat_map(|search| search.chars().chain([CLEAR])) {
            self.frame(&[EventKind::Typed(letter)]).await;
        }
        self.report("that answers a letter of a search");
        self.press(Key::HOME).await;
    }

    /// It waits on each page for all of its covers, and for the selected song's background.
    async fn page_through(&mut self) {
        let (mut before, mut seen, began) = (Vec::new(), BTreeSet::new(), Instant::now());
        loop {
            self.frame(&[]).await;
            while self.game.stack.panel().is_unsettled() || !self.game.canvas.covers.wanted.is_empty() {
                self.frame(&[]).await;
            }
            seen.extend(self.rows());
            if std::mem::replace(&mut before, self.rows()) == before {
                break;
            }
            self.press(Key::PAGE_DOWN).await;
        }
        println!("  paged past {} songs in {:.0?}", seen.len(), began.elapsed());
        self.report("of that");
    }
}

/// Of the whole process, with the graphics driver's, where the system tells it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(format!("{} MB", line.trim_end_matches("kB").trim().parse::<u64>().ok()? >> 10))
}

fn play(folder: PathBuf, is_cached: bool) {
    let began = Instant::now();
    host::check_display().unwrap();
    open_window(host::window_title(), async move {
        let options =
            Options { buffer_ms: None, max_fps: None, describes: false, on_round: Box::new(|_, _| true) };
        let (mut host, gpu) = (Host::new(options), Gpu::new().unwrap());
        let mut game = App::new(Launch::default(), host::platform(), Gpu::surface());
        let watcher = Watcher::of_the_usual_folders(Some(folder), game.services.store.clone());
        host.set_up(Setup::of(game.services.settings()));
        // The list then jumps from page to page, and takes no third of a second to glide.
        game.services.set(|settings| settings.turn(Switch::REDUCED_MOTION, true));
        let mut bench = Bench { host, gpu, game, watcher, frames: Vec::new() };
        bench.start(began).await;
        if is_cached {
            bench.search().await;
            bench.page_through().await;
        }
        println!("  memory at its peak: {}", peak_memory().as_deref().unwrap_or("unknown"));
    });
}
