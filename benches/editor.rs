//! What a frame of the editor costs, with no window: while a chart of 100 or of 10,000 notes plays.

use std::sync::Arc;
use std::time::{Duration, Instant};

use toebeats::app::{App, Launch};
use toebeats::audio::taps::Tuning;
use toebeats::audio::tones::Tone;
use toebeats::audio::{HouseSound, Pitch, Stem, Stems, Track};
use toebeats::chart::{Chart, Kind, Micros, Note};
use toebeats::controls::Key;
use toebeats::platform::host::DataFolder;
use toebeats::platform::{Event, EventKind, Output, Platform, Song, Speaker};
use toebeats::render::{Surface, vec2};
use toebeats::round::{Heard, Moment};
use toebeats::screens::Frame;
use toebeats::screens::editor::Editor;
use toebeats::services::Show;
use toebeats::services::own_charts::Draft;
use toebeats::services::song_drafts::SongDrafts;

const FRAMES: usize = 2000;
const FRAME: Micros = Micros(8000);

struct Silence;

impl Speaker for Silence {
    fn output(&self) -> Output {
        Output::Running
    }
    fn load(&mut self, _: Option<&Song>, _: Vec<Track>) {}
    fn play(&mut self, _: Heard, _: f64, _: Pitch) {}
    fn stop(&mut self) {}
    fn fade_out(&mut self, _: Micros) {}
    fn gate(&mut self, _: Stem, _: bool) {}
    fn tune(&mut self, _: Tuning) {}
    fn house(&mut self, _: HouseSound, _: f32) {}
    fn preview(&mut self, _: Option<(&Song, Micros)>) {}
    fn sound(&mut self, _: Tone) {}
    fn schedule(&mut self, _: Tone, _: Micros) {}
    fn report(&mut self, _: &mut dyn FnMut(Heard)) {}
}

/// The median frame while it plays, and the frame in which a note is placed.
fn costs(count: u32, seconds: u32, keys: &[u8]) -> [Duration; 2] {
    let note = |index: u32| {
        let (step, lane) = (f64::from(index) * f64::from(4 * seconds) / f64::from(count), (index % 3) as u8);
        let (kind, steps) = if index.is_multiple_of(8) { (Kind::Hold, 1.0) } else { (Kind::Tap, 0.0) };
        Note { step, lane, kind, steps, extra: Vec::new() }
    };
    let song = Track::from_floats(8000, (0..8000 * seconds).map(|frame| [(frame as f32).sin(); 2]));
    let show = Show {
        chart: Chart { notes: (0..count).map(note).collect(), ..Chart::default() },
        song: Some(std::sync::Arc::new(Stems::from(song)).into()),
        files: Vec::new(),
    };
    let (home, surface, mut now) =
        (tempfile::tempdir().unwrap(), Surface::new(vec2(1024.0, 720.0), 1.0), Moment(0));
    let mut game = App::new(
        Launch::default(),
        Platform {
            storage: Arc::new(DataFolder { folder: home.path().into() }),
            ..toebeats::platform::host::platform()
        },
        surface,
    );
    let mut frame = Frame { now, surface, events: &[], speaker: &mut Silence, services: &mut game.services };
    let editor = Editor::new(SongDrafts::alone(Draft::unkept(show)), &mut frame);
    game.go(toebeats::screens::push(editor), now, surface, &mut Silence);
    let mut run = |key: Option<u8>| {
        let press =
            key.into_iter().flat_map(|key| [EventKind::KeyDown(Key(key)), EventKind::KeyUp(Key(key))]);
        let (events, began) = (press.map(|kind| Event { at: now, kind }).collect::<Vec<_>>(), Instant::now());
        now = now + FRAME;
        game.frame(now, surface, &events, &mut Silence);
        began.elapsed()
    };
    // The pictures and the waveform arrive.
    for _ in 0..100 {
        run(None);
        std::thread::sleep(Duration::from_millis(10));
    }
    for &key in keys {
        _ = run(Some(key));
    }
    let edit = run(Some(b'K'));
    run(Some(b' '));
    let mut frames: Vec<Duration> = (0..FRAMES).map(|_| run(None)).collect();
    frames.sort();
    [frames[FRAMES / 2], edit]
}

fn main() {
    for (zoom, keys) in [("the first zoom", &b""[..]), ("the widest zoom", b"--------")] {
        for seconds in [1200, 180] {
            let [[few, _], [many, edit]] = [100, 10_000].map(|count| costs(count, seconds, keys));
            let ratio = many.as_secs_f64() / few.as_secs_f64();
            println!(
                "{seconds} s at {zoom}: {few:.0?} with 100 notes and {many:.0?} with 10,000, {ratio:.2} times. An edit: {edit:.1?}."
            );
        }
    }
}
