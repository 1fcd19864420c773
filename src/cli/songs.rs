//! The commands that listen to a song or make one: `analyze`, `generate` and `render`.

use std::fs;
use std::path::Path;

use nanoserde::SerJson;

use super::error::{CliError, Outcome, Unwritable};
use super::headless::print;
use crate::audio::container::Container;
use crate::audio::stems::WHOLE;
use crate::audio::{SoundError, Stems, decode, scores};
use crate::bundled;
use crate::chart::{Chart, Micros, Music, STEPS_PER_BEAT};
use crate::json::Value;
use crate::library::{Tags, disk};
use crate::listening::{Charted, Hearing, Order, check_length};

/// A beat on a song's first sample may be measured this long before it.
const EARLIEST_BEAT: Micros = Micros::from_ms(10);

fn listen(path: &Path) -> Outcome<Hearing> {
    let file = disk::read_song(path, usize::MAX).map_err(|error| CliError::SongUnread(path.into(), error))?;
    let hear = || -> Result<Hearing, SoundError> {
        // An ogg file promises no length, so its decoder would not notice that it is cut short.
        check_length(Container::of(&file)?.map_or(0.0, |container| container.seconds))?;
        let (track, damage) = decode::track(&file)?;
        damage.map_or_else(|| Hearing::of(&track.mono()), Err)
    };
    hear().map_err(|error| CliError::BadSong(path.into(), error))
}

/// It counts steps from the song's first beat, where a chart counts them from a bar's start.
pub fn analyze(path: &Path) -> Outcome {
    let Charted { mut timing, has_beat, .. } = listen(path)?.chart(&[]);
    if !has_beat {
        return Err(CliError::NoSteadyBeat(path.into()));
    }
    let tempo = timing.tempo_map();
    let first_step = tempo.beat_at(-EARLIEST_BEAT).ceil() * STEPS_PER_BEAT;
    let bar = tempo.bars().at(first_step);
    let downbeat = tempo.time_at(if bar.first_step == first_step { first_step } else { bar.end_step });
    (timing.bpm, timing.offset_ms) = (timing.bpm_at(first_step), tempo.time_at(first_step).ms());
    timing.tempo.retain(|change| change.bpm.is_some() && change.step > first_step);
    for change in &mut timing.tempo {
        (change.step, change.beats_per_bar) = (change.step - first_step, None);
    }
    let mut answer = timing.song_members();
    answer.push(("downbeat_ms".into(), downbeat.ms().into()));
    print(&Value::Object(answer).serialize_json())
}

pub fn generate(path: &Path, order: Order) -> Outcome {
    let Charted { mut charts, has_beat, .. } = listen(path)?.chart(&[order]);
    if !has_beat {
        eprintln!(
            "{}: warning: it has no steady beat, so the notes follow its sounds and not a grid",
            path.display()
        );
    }
    print(on_song(charts.remove(0), path).to_json().trim_end())
}

/// With the song's file, and the names and the cover that its tags give.
fn on_song(mut chart: Chart, path: &Path) -> Chart {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Tags::of(&disk::read_song(path, usize::MAX).unwrap_or_default()).label(&mut chart, &name);
    Chart { music: Music::File(name.into()), ..chart }
}

/// A file of that name comes before a bundled song.
pub fn render(song: &Path, out: &Path) -> Outcome {
    let text = match bundled::find(bundled::SONGS, &song.to_string_lossy().to_lowercase()) {
        Some(text) if !song.is_file() => text.into(),
        _ if song.extension().is_none() && !song.is_file() => {
            return Err(CliError::NoBundledSong(song.into()));
        }
        _ => disk::read_song(song, usize::MAX).map_err(|error| CliError::SongUnread(song.into(), error))?,
    };
    let score = scores::read(&text).map_err(|error| CliError::BadSong(song.into(), error))?;
    let unwritable = |why| CliError::Unwritable(out.into(), why);
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(scores::EXTENSION)) {
        return Err(unwritable(Unwritable::IsAScore));
    }
    let wav = Stems::played_from(score, WHOLE).together().to_wav();
    fs::write(out, wav).map_err(|error| unwritable(Unwritable::Io(error)))
}
