//! `convert --to`: writes charts in another game's format, beside their songs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choice::{ChartChoice, tell_what_is_left_out};
use super::error::{CliError, Outcome, Unwritable};
use super::headless::print;
use crate::chart::{Chart, Music};
use crate::export::{Format, stem_for};
use crate::json::quoted;
use crate::library::{Source, disk};
use crate::platform::host;
use crate::services::{Show, ShowError, exports};
use crate::sharing::{File, folder_of};

/// What the charts of one song have in common: where they lie, and their sound or else their title.
type Home = (Option<PathBuf>, String, Music, Vec<String>, Option<String>);

fn home_of(source: &Source, chart: &Chart) -> Home {
    let (folder, within) = match source {
        Source::Within { path, place, .. } if !place.is_empty() => (Some(path.as_path()), folder_of(place)),
        Source::File(path) | Source::Within { path, .. } => (path.parent(), ""),
        Source::Bundled(_) => (None, ""),
    };
    let title = (chart.music == Music::Metronome).then(|| chart.title.clone());
    (folder.map(Path::to_owned), within.into(), chart.music.clone(), chart.stems.clone(), title)
}

/// Each with the source of its first chart.
fn songs(choice: &ChartChoice) -> Outcome<Vec<(Source, Vec<Chart>)>> {
    let (mut homes, mut songs) = (Vec::new(), Vec::<(Source, Vec<Chart>)>::new());
    for (source, chart) in choice.all()? {
        if chart.notes.is_empty() {
            eprintln!("{source}: warning: {} has no notes, and is not written", quoted(chart.name()));
            continue;
        }
        tell_what_is_left_out(&source, &chart);
        let home = home_of(&source, &chart);
        match homes.iter().position(|known| *known == home) {
            Some(index) => songs[index].1.push(chart),
            None => {
                homes.push(home);
                songs.push((source, vec![chart]));
            }
        }
    }
    if songs.is_empty() { Err(CliError::NoNotes(choice.chart.clone())) } else { Ok(songs) }
}

fn song_file(source: &Source, charts: &[Chart]) -> Result<File, ShowError> {
    let (chart, files) = disk::unpack(source)?;
    let (show, charts) = (Show::silent(chart, files.into_iter().map(Arc::new).collect()), charts.to_vec());
    host::wait_for(async move { exports::song_file(show, &charts).await })
}

fn write(folder: &Path, file: &File) -> Outcome<PathBuf> {
    host::write_numbered(folder, &file.name, &file.bytes, &mut 1)
        .map_err(|error| CliError::Unwritable(folder.join(&file.name), Unwritable::Io(error)))
}

/// Both games take a folder for one song, so each of several gets its own.
pub fn export(choice: &ChartChoice, out: &Path, format: Format) -> Outcome {
    let (songs, mut stems) = (songs(choice)?, Vec::new());
    for (source, charts) in &songs {
        let stem = stem_for(&charts[0]);
        let folder = match stems.iter().filter(|known| **known == stem).count() {
            _ if songs.len() == 1 => out.to_owned(),
            0 => out.join(&stem),
            earlier => out.join(format!("{stem}_{}", earlier + 1)),
        };
        stems.push(stem);
        let song = match song_file(source, charts) {
            Ok(song) => {
                let name = write(&folder, &song)?.file_name().unwrap_or_default().to_string_lossy().into();
                File { name, ..song }
            }
            Err(cause) => {
                eprintln!("{source}: warning: {cause}; the charts are written without their song");
                let path = charts[0].song_files().next().unwrap_or_default();
                File { name: path[folder_of(path).len()..].replace(char::is_control, ""), bytes: Vec::new() }
            }
        };
        for file in format.write(charts, &song) {
            print(&write(&folder, &file)?.display().to_string())?;
        }
    }
    Ok(())
}
