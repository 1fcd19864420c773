//! `convert`: writes charts in our format, beside their songs and pictures.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choice::{ChartChoice, tell_what_is_left_out};
use super::error::{CliError, Outcome, Unwritable};
use super::headless::print;
use crate::audio::container::Container;
use crate::chart::{Chart, Music};
use crate::fingerprint::hash;
use crate::import::Find;
use crate::library::Source;
use crate::platform::host;
use crate::services::{Show, ShowError, own_charts};
use crate::sharing::{extension_of, slug};

/// Stems are mixed into one file.
fn song_of(chart: &Chart, find: &Find) -> Outcome<Vec<u8>> {
    let files = chart.song_files().map(|name| find.song(name));
    let mut files = files.collect::<Result<Vec<_>, _>>().map_err(ShowError::Chart)?;
    if files.len() == 1 {
        return Ok(files.remove(0).bytes);
    }
    let show = Show::of(chart.clone(), files.into_iter().map(Arc::new).collect());
    let song = host::wait_for(show)?.song.ok_or(CliError::NoSong)?;
    Ok(Arc::unwrap_or_clone(song.sound).together().to_wav())
}

struct Output<'a> {
    folder: &'a Path,
    /// Many songs may have one title. For each name this has the copy to try next, and the copy of each content.
    copies: HashMap<String, (u32, HashMap<u64, u32>)>,
    /// The songs of the chart before, and the name that they got.
    last: Option<(String, String)>,
}

impl Output<'_> {
    fn write(&mut self, name: &str, bytes: &[u8]) -> Outcome<PathBuf> {
        let (next, known) = self.copies.entry(name.into()).or_insert((1, HashMap::new()));
        let copy = known.entry(hash(bytes.iter().copied())).or_insert(*next);
        let path = host::write_numbered(self.folder, name, bytes, copy)
            .map_err(|error| CliError::Unwritable(self.folder.join(name), Unwritable::Io(error)))?;
        *next = (*copy + 1).max(*next);
        Ok(path)
    }

    /// Gives the name that the chart is to call it by.
    fn song(&mut self, source: &Source, chart: &Chart, find: &Find) -> Outcome<String> {
        match song_of(chart, find) {
            Ok(song) => {
                let extension = Container::extension_of(&song).unwrap_or("audio");
                let path = self.write(&format!("{}.{extension}", slug(&chart.title, "song")), &song)?;
                Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
            }
            Err(cause) => {
                eprintln!("{source}: warning: {cause}; the chart is written without it");
                Ok(chart
                    .song_files()
                    .next()
                    .and_then(|name| name.rsplit('/').next())
                    .unwrap_or_default()
                    .into())
            }
        }
    }

    fn picture(&mut self, source: &Source, stem: &str, name: &str, find: &Find) -> Outcome<Option<String>> {
        match find.song(name) {
            Ok(file) => {
                let path =
                    self.write(&format!("{stem}.{}", slug(&extension_of(name), "png")), &file.bytes)?;
                Ok(path.file_name().map(|name| name.to_string_lossy().into_owned()))
            }
            Err(problem) => {
                eprintln!("{source}: warning: {}; the chart is written without it", problem.cause);
                Ok(None)
            }
        }
    }

    fn chart(&mut self, source: &Source, mut chart: Chart, find: &Find) -> Outcome {
        tell_what_is_left_out(source, &chart);
        if matches!(chart.music, Music::File(_)) {
            let origin = format!("{source} {} {:?}", find.place, chart.song_files().collect::<Vec<_>>());
            let name = match self.last.take() {
                Some((known, name)) if known == origin => name,
                _ => self.song(source, &chart, find)?,
            };
            chart.name_songs(vec![name.clone()]);
            self.last = Some((origin, name));
        }
        let stem = slug(&chart.title, "song");
        for (picture, role) in chart.pictures_mut().into_iter().zip(["cover", "background"]) {
            if let Some(name) = picture.take() {
                *picture = self.picture(source, &format!("{stem}-{role}"), &name, find)?;
            }
        }
        let path =
            self.write(&format!("{}.json", own_charts::file_stem(&chart)), chart.to_json().as_bytes())?;
        print(&path.display().to_string())
    }
}

pub fn convert(choice: &ChartChoice, folder: &Path) -> Outcome {
    let (mut output, mut outcome) = (Output { folder, copies: HashMap::new(), last: None }, Ok(()));
    choice.each(&mut |source, chart, find| {
        if outcome.is_ok() {
            outcome = output.chart(&source, chart, find);
        }
    })?;
    outcome
}
