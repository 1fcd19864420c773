//! Tests the synthesizer by measuring what it plays.

mod instruments;
mod meters;
mod mixing;
mod playing;
mod recording;
mod singing;

use synth::{Instrument, SAMPLE_RATE, Score};

type Frame = [f32; 2];

const SECOND: usize = SAMPLE_RATE as usize;

/// A bar of two seconds for the voice `v`. Either argument may go on with lines of its own.
fn score(voice: &str, bar: &str) -> Score {
    Score::parse(&format!("bpm 120\nvoice v {voice}\nsection a 1\nv {bar}\nplay a")).unwrap()
}

fn solo(voice: &str, bar: &str) -> Vec<Frame> {
    score(voice, bar).render()
}

fn between(sound: &[Frame], from_seconds: f64, to_seconds: f64) -> &[Frame] {
    &sound[(from_seconds * SECOND as f64) as usize..(to_seconds * SECOND as f64) as usize]
}

fn instrument(name: &str) -> Instrument {
    score(name, ".").voices()[0].instrument
}

fn pitched() -> impl Iterator<Item = &'static str> {
    Instrument::names().into_iter().filter(|name| !instrument(name).is_drum())
}
