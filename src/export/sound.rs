//! The sound that goes with an export.

use super::stem_for;
use crate::audio::Track;
use crate::audio::container::Container;
use crate::audio::metronome::Metronome;
use crate::audio::mixer::SAMPLE_RATE;
use crate::audio::tones::menu_bank;
use crate::chart::{Chart, Micros};
use crate::sharing::File;

/// Where an ogg file's first packet names its codec.
const CODEC_AT: usize = 28;
const AFTER_THE_NOTES: Micros = Micros::from_ms(2000);
const LONGEST_CLICKS: Micros = Micros::from_ms(600_000);

/// The file as it is, if both games play its kind: MP3 and Ogg Vorbis.
pub fn as_it_is(chart: &Chart, file: &[u8]) -> Option<File> {
    let is_vorbis = file.get(CODEC_AT..).is_some_and(|packet| packet.starts_with(b"\x01vorbis"));
    let extension =
        Container::extension_of(file).filter(|&kind| kind == "mp3" || kind == "ogg" && is_vorbis)?;
    Some(File { name: format!("{}.{extension}", stem_for(chart)), bytes: file.into() })
}

pub fn as_wav(chart: &Chart, track: &Track) -> File {
    File { name: format!("{}.wav", stem_for(chart)), bytes: track.to_wav() }
}

/// For charts that have no song, since neither game has a metronome to play to.
pub fn clicks(charts: &[Chart]) -> Track {
    let end_of = |chart: &Chart| {
        chart.tempo_map().time_at(chart.notes.iter().fold(0.0, |last, note| note.end_step().max(last)))
    };
    let end =
        (charts.iter().map(end_of).fold(Micros::ZERO, Micros::max) + AFTER_THE_NOTES).min(LONGEST_CLICKS);
    let frame_at = |time: Micros| (time.seconds() * f64::from(SAMPLE_RATE)).round() as usize;
    let (mut frames, bank) = (vec![[0; 2]; frame_at(end)], menu_bank());
    if let Some(tempo) = charts.first().map(Chart::tempo_map) {
        let mut metronome = Metronome::starting_at(&tempo, Micros::ZERO);
        while let Some((tone, time)) = metronome.next(&tempo, end) {
            for (frame, click) in frames[frame_at(time)..].iter_mut().zip(&bank[tone.index()].frames) {
                *frame = *click;
            }
        }
    }
    Track { sample_rate: SAMPLE_RATE, frames }
}
