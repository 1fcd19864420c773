//! What can be asked about a song's sound. All but the waveform listen to the whole song, which takes seconds.

use std::ops::Range;

use super::jobs;
use crate::audio::SoundError;
use crate::chart::{Chart, Lane, Note};
use crate::import::Item;
use crate::library::read_chart;
use crate::library::studies::{Study, garbled, numbers};
use crate::listening::{Order, Sync};
use crate::platform::host::Sound;

#[derive(Default)]
pub struct Heard {
    /// From Easy to Insane, with no title or song yet.
    pub charts: Vec<Chart>,
    pub has_beat: bool,
}

pub async fn waveform(sound: &Sound) -> Result<Vec<u8>, SoundError> {
    jobs::study(Study::Waveform, sound).await
}

async fn hear(study: Study, sound: &Sound) -> Result<Heard, SoundError> {
    let mut heard = Heard { charts: Vec::new(), has_beat: true };
    for item in Item::decode(&jobs::study(study, sound).await?) {
        match item {
            Item::Chart { text, .. } => {
                heard.charts.push(read_chart(text.as_bytes()).map_err(garbled)?.chart)
            }
            _ => heard.has_beat = false,
        }
    }
    Ok(heard)
}

pub async fn charts(sound: &Sound, lanes: Lane, take: u32) -> Result<Heard, SoundError> {
    hear(Study::Charts { lanes, take }, sound).await
}

/// For each order, notes for the whole song on the grid of `timing`. Further orders cost next to nothing.
pub async fn notes(sound: &Sound, timing: Chart, orders: Vec<Order>) -> Result<Vec<Vec<Note>>, SoundError> {
    let heard = hear(Study::Notes { timing: Box::new(timing), orders }, sound).await?;
    Ok(heard.charts.into_iter().map(|chart| chart.notes).collect())
}

/// The steps of `timing` from which the music of `steps` sounds again, in order. No two of those stretches overlap.
pub async fn repeats(sound: &Sound, timing: Chart, steps: Range<f64>) -> Result<Vec<f64>, SoundError> {
    Ok(numbers(&jobs::study(Study::Repeats { timing: Box::new(timing), steps }, sound).await?))
}

/// The charts are all of this one song.
pub async fn sync(sound: &Sound, charts: Vec<Chart>) -> Result<Sync, SoundError> {
    let answer = numbers(&jobs::study(Study::Sync { charts }, sound).await?);
    Ok(Sync { shift_ms: answer.first().copied().unwrap_or(0.0), is_sure: answer.get(1) == Some(&1.0) })
}
