//! `sync`: measures how far a song's charts sit off its sound.

use std::path::Path;
use std::sync::Arc;

use nanoserde::SerJson;

use super::choice::ChartChoice;
use super::error::{CliError, Outcome};
use super::headless::print;
use crate::audio::Mono;
use crate::chart::Chart;
use crate::import::Find;
use crate::json::Value;
use crate::listening::{Doubt, Hearing};
use crate::platform::host;
use crate::services::{Show, ShowError};

fn song_of(chart: &Chart, find: &Find) -> Outcome<Mono> {
    let files = chart.song_files().map(|name| find.song(name).map(Arc::new));
    let show = Show::of(chart.clone(), files.collect::<Result<_, _>>().map_err(ShowError::Chart)?);
    Ok(host::wait_for(show)?.song.ok_or(CliError::NoSong)?.sound.mono())
}

fn reason(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::FewNotes => "it has too few notes",
        Doubt::NoMatch => "its notes do not meet the song's sounds at any shift",
        Doubt::Drifts => "its start and its end need different shifts, so its tempo may be wrong",
        Doubt::Ambiguous => "another shift fits about as well",
    }
}

pub fn sync(choice: &ChartChoice) -> Outcome {
    let (mut first, mut charts, mut has_others) = (None, Vec::new(), false);
    choice.each(&mut |source, chart, find| {
        let song = (Path::new(&source.to_string()).parent().map(Path::to_owned), chart.music.clone());
        let (wanted, ..) = first.get_or_insert_with(|| (song.clone(), source, song_of(&chart, find)));
        if *wanted == song {
            charts.push(chart);
        } else {
            has_others = true;
        }
    })?;
    let (_, source, song) = first.ok_or(CliError::NoSong)?;
    if has_others {
        eprintln!("{}: it has several songs; taking that of {source}", choice.chart.display());
    }
    let hearing = Hearing::of(&song?).map_err(|error| CliError::BadSong(choice.chart.clone(), error))?;
    let shift = hearing.shift(&charts);
    if let Some(doubt) = shift.doubt {
        eprintln!("{source}: warning: the shift is unsure: {}", reason(doubt));
    }
    let answer = [("shift_ms", shift.ms.into()), ("sure", Value::Bool(shift.doubt.is_none()))];
    print(&Value::object(answer).serialize_json())
}
