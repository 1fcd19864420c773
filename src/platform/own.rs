//! The player's own charts. Each lies in a folder with its song, which charts of one song share.

use std::sync::Arc;

use super::{Show, Store, host};
use crate::audio::container::Container;
use crate::chart::{Chart, Music};
use crate::fingerprint::fingerprint;
use crate::library::tasks::Task;
use crate::library::{Listing, Source, Summary};
use crate::sharing::{File, archive, slug};

/// So many of a song's bytes, spread over it, tell it from another.
const SAMPLED_BYTES: usize = 1 << 20;

/// A chart that may be edited, and all that it takes to store it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub show: Show,
    /// Under the name that the chart gives.
    pub song_file: Option<Arc<File>>,
    pub kept: Option<Kept>,
}

/// Where a chart is stored, and the fingerprint of what was last read or written there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub name: String,
    print: String,
}

/// Gives a song from outside a name that is safe to store it under.
pub fn adopt(song: File) -> Arc<File> {
    let extension = Container::of(&song.bytes).map_or("audio", |container| container.extension);
    Arc::new(File { name: format!("{}.{extension}", slug(song.stem(), "song")), ..song })
}

impl Draft {
    pub fn unkept(mut show: Show, song_file: Option<Arc<File>>) -> Self {
        song_file.as_ref().inspect(|file| show.chart.music = Music::File(file.name.clone()));
        Self { show, song_file, kept: None }
    }

    /// Any chart but the player's own is opened as a copy.
    pub async fn open(source: Source, store: Store) -> Result<Self, String> {
        // Before the show is read, so that a change in between counts as somebody else's.
        let mut kept = None;
        if let Some(name) = store.own_name(&source) {
            kept = store.own_chart(&name).await?.map(|bytes| Kept { name, print: fingerprint(bytes) });
        }
        let show = host::load_show(source.clone()).finish().await?;
        let song = match (&show.chart.music, &source) {
            (Music::File(name), Source::File(chart)) => {
                Some(File { name: name.clone(), bytes: host::read_song(chart, name).await? })
            }
            _ => None,
        };
        Ok(if kept.is_some() {
            Self { show, song_file: song.map(Arc::new), kept }
        } else {
            Self::unkept(show, song.map(adopt))
        })
    }

    fn folder(&self) -> String {
        if let Some((folder, _)) = self.kept.as_ref().and_then(|kept| kept.name.rsplit_once('/')) {
            return folder.into();
        }
        match (&self.song_file, &self.show.chart.music) {
            (Some(song), _) => {
                let sampled = song.bytes.iter().step_by(song.bytes.len() / SAMPLED_BYTES + 1).copied();
                format!(
                    "{}-{}",
                    slug(song.stem(), "song"),
                    &fingerprint(sampled.chain(song.bytes.len().to_string().bytes()))[..10]
                )
            }
            (None, Music::Song(id)) => slug(id, "song"),
            (None, _) => "metronome".into(),
        }
    }

    /// Stores the chart. If another window or program has changed its file, it is stored beside that.
    pub async fn keep(&self, store: &Store) -> Result<(Kept, Listing), String> {
        let (chart, folder) = (&self.show.chart, self.folder());
        let text = chart.to_json();
        let mut name = None;
        if let Some(kept) = &self.kept {
            let untouched =
                store.own_chart(&kept.name).await?.is_none_or(|bytes| fingerprint(bytes) == kept.print);
            name = untouched.then(|| kept.name.clone());
        }
        let (stem, mut copies) = (slug(chart.difficulty.as_deref().unwrap_or_default(), "chart"), 1);
        let name = loop {
            if let Some(name) = name {
                break name;
            }
            let free = if copies == 1 {
                format!("{folder}/{stem}.json")
            } else {
                format!("{folder}/{stem}-{copies}.json")
            };
            name = store.own_chart(&free).await?.is_none_or(|bytes| bytes == text.as_bytes()).then_some(free);
            copies += 1;
        };
        if let Some(song) = &self.song_file {
            store.keep_song(&format!("{}{}", name.trim_end_matches(|c| c != '/'), song.name), song).await?;
        }
        let listing =
            Listing { source: store.own_source(&name), name: name.clone(), summary: Ok(Summary::of(chart)) };
        let print = fingerprint(text.bytes());
        store.keep_chart(&listing, text).await?;
        Ok((Kept { name, print }, listing))
    }
}

/// The chart alone, or an archive where it has a song of its own. Gives what to tell the player.
pub async fn export(chart: Chart, song_file: Option<Arc<File>>) -> String {
    let stem = slug(&format!("{} {}", chart.title, chart.difficulty.as_deref().unwrap_or_default()), "chart");
    let text = File { name: format!("{stem}.json"), bytes: chart.to_json().into() };
    let Some(song) = song_file else { return host::export(&text.name, &text.bytes) };
    match host::work(Task::Pack, File::join(&[text, File::clone(&song)])).await {
        Ok(bytes) => host::export(&format!("{stem}.{}", archive::EXTENSION), &bytes),
        Err(cause) => format!("The chart {cause}"),
    }
}
