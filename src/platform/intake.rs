//! Makes charts of the files that a player brings: by listening to a song, or by reading them.

use std::cell::Cell;
use std::sync::Arc;

use super::own::{self, Draft};
use super::{Show, Song, host};
use crate::audio::container::Container;
use crate::chart::{Chart, Music, limits};
use crate::json::{excerpt, quoted};
use crate::library;
use crate::library::tasks::{NO_BEAT, Study, Task};
use crate::listening;
use crate::sharing::{File, archive};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Reading,
    Decoding,
    Listening,
}

#[derive(Default)]
pub struct Haul {
    /// At least one.
    pub drafts: Vec<Draft>,
    pub remarks: Vec<String>,
}

async fn decode(file: File) -> Result<(Song, Arc<File>), String> {
    let named = File { name: file.name.clone(), bytes: Vec::new() };
    let decoded = async {
        let container = Container::of(&file.bytes)?;
        listening::check_length(container.seconds)?;
        let file = own::adopt(file);
        let (song, seconds) = host::decode_song(&file).await?;
        container.check_decoded(seconds).map(|()| (song, file))
    };
    decoded.await.map_err(|cause| named.that(cause))
}

async fn listen(file: File, stage: &Cell<Stage>) -> Result<Haul, String> {
    let named = File { name: file.name.clone(), bytes: Vec::new() };
    let title: String =
        file.stem().replace('_', " ").trim().chars().take(limits::MAX_TEXT_CHARACTERS).collect();
    stage.set(Stage::Decoding);
    let (song, file) = decode(file).await?;
    stage.set(Stage::Listening);
    let mut haul = Haul::default();
    for made in File::split(&host::study(Study::Charts, &song).await.map_err(|cause| named.that(cause))?) {
        if made.name == NO_BEAT {
            haul.remarks
                .push("This song has no steady beat, so the notes follow its sounds and not a grid.".into());
            continue;
        }
        let mut chart = read(&made)?;
        if !title.is_empty() {
            chart.title.clone_from(&title);
        }
        haul.drafts.push(Draft::unkept(Show { chart, song: Some(song.clone()) }, Some(Arc::clone(&file))));
    }
    Ok(haul)
}

fn read(file: &File) -> Result<Chart, String> {
    let reading = library::read_chart(&file.bytes);
    reading.map(|reading| reading.chart).map_err(|problem| format!("{}: {problem}", excerpt(&file.name)))
}

/// `decoded` remembers the songs of the charts before, by their names.
async fn draft_of(
    file: &File,
    files: &[File],
    decoded: &mut Vec<(String, Song, Arc<File>)>,
) -> Result<Draft, String> {
    let chart = read(file)?;
    let Music::File(name) = &chart.music else {
        return Ok(Draft::unkept(Show::with_bundled_song(chart).await?, None));
    };
    let path = format!("{}{name}", file.folder()).to_lowercase();
    if !decoded.iter().any(|(known, ..)| *known == path) {
        let missing = || file.that(format!("needs its song {}. Bring both together.", quoted(name)));
        let found = files.iter().find(|other| other.name.to_lowercase() == path).ok_or_else(missing)?;
        let (song, song_file) = decode(found.clone()).await?;
        // One at a time, since a decoded song is large.
        *decoded = vec![(path, song, song_file)];
    }
    let (_, song, song_file) = decoded[0].clone();
    Ok(Draft::unkept(Show { chart, song: Some(song) }, Some(song_file)))
}

pub async fn take(brought: Vec<File>, stage: &Cell<Stage>) -> Result<Haul, String> {
    let (mut files, mut empty_archive) = (Vec::new(), None);
    for file in brought {
        if !archive::is_one(&file) {
            files.push(file);
            continue;
        }
        let named = File { bytes: Vec::new(), name: file.name };
        files.extend(File::split(
            &host::work(Task::Unpack, file.bytes).await.map_err(|cause| named.that(cause))?,
        ));
        empty_archive = Some(named.that("holds no chart"));
    }
    // A Mac puts a hidden twin of each file into an archive.
    let is_chart = |file: &&File| file.has_extension("json") && !file.stem().starts_with("._");
    if !files.iter().any(|file| is_chart(&file)) {
        empty_archive.map_or(Ok(()), Err)?;
        let several = files.len() > 1;
        let mut haul = listen(files.into_iter().next().ok_or("No file came through.")?, stage).await?;
        haul.remarks.extend(
            several.then(|| "One song is charted at a time, so the other files are left out.".into()),
        );
        return Ok(haul);
    }
    stage.set(Stage::Decoding);
    let (mut haul, mut decoded) = (Haul::default(), Vec::new());
    for file in files.iter().filter(is_chart) {
        match draft_of(file, &files, &mut decoded).await {
            Ok(draft) => haul.drafts.push(draft),
            Err(message) => haul.remarks.push(message),
        }
    }
    if haul.drafts.is_empty() { Err(haul.remarks.swap_remove(0)) } else { Ok(haul) }
}
