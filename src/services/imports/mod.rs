//! Makes charts of the files that a player brings: by listening to a song, or by reading them.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;

use std::cell::Cell;
use std::sync::Arc;

use super::own_charts::Draft;
use super::{Show, jobs};
use crate::audio::container::Container;
use crate::chart::limits;
use crate::import::may_hold_charts;
use crate::library::read_chart;
use crate::library::tasks::{NO_BEAT, Study, Task};
use crate::listening::check_length;
use crate::platform::{Job, Stored, host};
use crate::sharing::{File, stem_of};
use crate::words;

/// What a player brings from outside.
pub enum Arrival {
    Files(Job<Result<Vec<File>, String>>),
    Backup(Stored<host::FileReader>),
    Link(String),
}

#[cfg(target_arch = "wasm32")]
impl Arrival {
    pub fn of(brought: host::Brought) -> Self {
        match brought {
            host::Brought::Backup(file) => Self::Backup(Ok(file)),
            host::Brought::Files(files) => Self::Files(files),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ImportStep {
    #[default]
    Reading,
    Decoding,
    Listening,
    Keeping,
}

#[derive(Default)]
pub struct Haul {
    /// At least one.
    pub drafts: Vec<Draft>,
    pub remarks: Vec<String>,
}

/// The error follows the file's name.
async fn listen(file: &Arc<File>, step: &Cell<ImportStep>) -> Result<Haul, String> {
    step.set(ImportStep::Decoding);
    let container = Container::of(&file.bytes)?;
    check_length(container.map_or(0.0, |container| container.seconds))?;
    let decoded = host::decode_song(file).await?;
    decoded.damage.map_or(Ok(()), Err)?;
    container.map_or(Ok(()), |container| container.check_decoded(decoded.seconds))?;

    step.set(ImportStep::Listening);
    let title: String =
        stem_of(&file.name).replace('_', " ").trim().chars().take(limits::MAX_TEXT_CHARACTERS).collect();
    let mut haul = Haul::default();
    for made in File::split(&jobs::study(Study::Charts, &decoded.song).await?) {
        if made.name == NO_BEAT {
            haul.remarks.push(words::make::song_no_steady().into());
            continue;
        }
        let mut chart = read_chart(&made.bytes).map_err(|problem| problem.to_string())?.chart;
        if !title.is_empty() {
            chart.title.clone_from(&title);
        }
        haul.drafts.push(Draft::unkept(Show {
            chart,
            song: Some(decoded.song.clone()),
            files: vec![Arc::clone(file)],
        }));
    }
    Ok(haul)
}

/// From what `import::gather` gives.
fn sort_out(gathered: Vec<File>) -> Result<Haul, String> {
    let (mut haul, mut songs) = (Haul::default(), Vec::<Arc<File>>::new());
    for file in gathered {
        if file.name.is_empty() {
            haul.remarks.push(String::from_utf8_lossy(&file.bytes).into());
        } else if file.name.contains('/') {
            songs.push(Arc::new(file));
        } else {
            match read_chart(&file.bytes).map(|reading| reading.chart) {
                Ok(chart) => {
                    let files = chart
                        .song_files()
                        .filter_map(|name| songs.iter().rfind(|song| song.name == name).cloned())
                        .collect();
                    haul.drafts.push(Draft::unkept(Show::silent(chart, files)));
                }
                Err(problem) => haul.remarks.push(problem.to_string()),
            }
        }
    }
    if haul.drafts.is_empty() { Err(haul.remarks.into_iter().next().unwrap_or_default()) } else { Ok(haul) }
}

pub async fn take(files: Vec<File>, step: &Cell<ImportStep>) -> Result<Haul, String> {
    if files.iter().any(|file| file.name.is_empty() || may_hold_charts(&file.name)) {
        let joined = File::join(&files);
        drop(files);
        let gathered = jobs::work(Task::Gather, joined).await.map_err(|cause| words::make::that(cause))?;
        return sort_out(File::split(&gathered));
    }
    let several = files.len() > 1;
    let sound = files.iter().position(|file| Container::extension_of(&file.bytes).is_some()).unwrap_or(0);
    let file = Arc::new(files.into_iter().nth(sound).ok_or(words::make::no_file_came_through())?);
    let mut haul = listen(&file, step).await.map_err(|cause| file.that(cause))?;
    haul.remarks.extend(several.then(|| words::make::one_song_charted().into()));
    Ok(haul)
}
