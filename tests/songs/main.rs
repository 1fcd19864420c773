//! Checks that the album is varied and well mastered, and that its charts follow the music and suit two thumbs.

mod album;
mod charter;
mod levels;
mod meters;
mod shape;
mod sound;
mod thumbs;

use std::fs;
use std::sync::LazyLock;

use synth::{Mood, Note, Score, Section};
use toebeats::chart::{self, Chart};
use toebeats::charter::Difficulty;
use toebeats::round::{Sheet, TimedNote};

/// Each line is the path and the hash of a chart that players have bests on.
const RELEASED: &str = include_str!("../fixtures/released-charts.txt");

struct Song {
    id: String,
    score: Score,
    /// From Easy to Insane.
    charts: [Chart; 4],
    sheets: [Sheet; 4],
}

static ALBUM: LazyLock<Vec<Song>> = LazyLock::new(|| {
    let mut paths: Vec<_> =
        fs::read_dir("assets/songs").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let songs = paths.iter().map(|path| {
        let id = path.file_stem().unwrap().to_string_lossy().into_owned();
        let score = Score::parse(&fs::read_to_string(path).unwrap()).expect(&id);
        let charts = Difficulty::ALL.map(|difficulty| {
            let path = format!("charts/album/{id}/{}.json", difficulty.name().to_lowercase());
            chart::read(&fs::read(&path).expect(&path)).unwrap().chart
        });
        Song { sheets: charts.each_ref().map(Sheet::new), charts, id, score }
    });
    songs.collect()
});

impl Song {
    fn is_released(&self) -> bool {
        RELEASED.lines().any(|line| line.split('/').next() == Some(&self.id))
    }

    fn melody(&self) -> impl Iterator<Item = &Note> + Clone {
        self.score.notes().iter().filter(|note| self.score.voices()[note.voice].is_melody)
    }

    fn sections(&self, mood: Mood) -> impl Iterator<Item = &Section> + Clone {
        self.score.sections().iter().filter(move |section| section.mood == mood)
    }

    /// The score's notes that start within this many milliseconds of a chart's.
    fn sounds_at(&self, note: &TimedNote, ms: f64) -> &[Note] {
        let index = |ms: f64| {
            let beat = self.score.beat_at((note.time.ms() + ms) / 1000.0);
            self.score.notes().partition_point(|sound| sound.beat < beat)
        };
        &self.score.notes()[index(-ms)..index(ms)]
    }

    fn sung_at(&self, note: &TimedNote) -> Option<&Note> {
        let sung =
            self.sounds_at(note, 1.0).iter().filter(|sound| self.score.voices()[sound.voice].is_melody);
        sung.max_by_key(|sound| (self.score.voices()[sound.voice].name.starts_with("lead"), sound.pitch))
    }

    fn bar_of(&self, beat: f64) -> usize {
        self.score.bars().partition_point(|bar| bar.first_beat <= beat) - 1
    }
}

/// Each chart's name, song, difficulty and notes.
fn charts() -> impl Iterator<Item = (String, &'static Song, Difficulty, &'static Sheet)> {
    let charts = ALBUM.iter().flat_map(|song| Difficulty::ALL.map(|difficulty| (song, difficulty)));
    charts.map(|(song, it)| (format!("{} {}", song.id, it.name()), song, it, &song.sheets[it as usize]))
}

/// Those that are the charter's output.
fn new_charts() -> impl Iterator<Item = (String, &'static Song, Difficulty, &'static Sheet)> {
    charts().filter(|(_, song, ..)| !song.is_released())
}

fn rows(sheet: &Sheet) -> impl Iterator<Item = &[TimedNote]> + Clone {
    sheet.notes().chunk_by(|a, b| a.time == b.time)
}

/// A beat as a whole number.
fn tick(beat: f64) -> i64 {
    (beat * 48.0).round() as i64
}

/// Gathers what fails, so that one run names every song that needs work.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn unless(&mut self, holds: bool, fault: impl Into<String>) {
        self.0.extend((!holds).then(|| fault.into()));
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "\n{}", self.0.join("\n"));
    }
}
