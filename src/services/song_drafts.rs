//! Finds the other charts of a song that is to be edited.

use super::own_charts::{Draft, Kept};
use super::{Services, Show, ShowError, Store, library};
use crate::chart::{self, Chart, Music};
use crate::library::Source;
use crate::sharing::{extension_of, folder_of};

pub struct SongDrafts {
    pub open: Draft,
    /// Where the song's charts are stored, with a `/` at the end.
    pub folder: String,
    /// Those that are not kept are copies of somebody else's, which are stored once they change.
    pub others: Vec<(Chart, Option<Kept>)>,
}

/// Charts with no sound are one song only while they agree on all else, since each begins as "Untitled".
fn is_same_song(one: &Chart, other: &Chart) -> bool {
    let agree = || (&one.title, &one.artist) == (&other.title, &other.artist) && one.has_grid_of(other);
    one.music == other.music && (one.music != Music::Metronome || agree())
}

impl SongDrafts {
    pub fn alone(open: Draft) -> Self {
        let folder =
            open.kept.as_ref().map_or_else(|| open.folder_in(None), |kept| folder_of(&kept.name).into());
        Self { open, folder, others: Vec::new() }
    }

    /// With the player's own charts of that song. One that cannot be read is left as it is.
    pub async fn of(open: Draft, store: &Store) -> Self {
        let mut song = Self::alone(open);
        let (open, own_name) = (&song.open.show.chart, song.open.kept.as_ref().map(|kept| &kept.name));
        if own_name.is_none() && open.music == Music::Metronome {
            return song;
        }
        for name in store.storage.own_names(&song.folder).finish().await.unwrap_or_default() {
            if folder_of(&name) == song.folder
                && extension_of(&name) == "json"
                && own_name != Some(&name)
                && let Ok(Some(bytes)) = store.own_file(&name).await
                && let Ok(reading) = chart::read(&bytes)
                && is_same_song(open, &reading.chart)
            {
                song.others.push((reading.chart, Some(Kept::of(name, &bytes))));
            }
        }
        song.fall_in();
        song
    }

    /// A chart that starts from scratch takes the names and the timing that the player has given the song.
    fn fall_in(&mut self) {
        let open = &mut self.open.show.chart;
        let agrees = |(other, _): &(Chart, _)| other.title == open.title && other.has_grid_of(open);
        let is_apart = self.open.kept.is_none() && open.notes.is_empty() && !self.others.iter().any(agrees);
        if let Some((model, _)) = self.others.first().filter(|_| is_apart) {
            let Chart { title, artist, bpm, beats_per_bar, offset_ms, tempo, .. } = model.clone();
            *open = Chart { title, artist, bpm, beats_per_bar, offset_ms, tempo, ..open.clone() };
        }
    }

    /// A chart that is opened as a copy brings copies of those listed with it, but for any that were made before.
    async fn borrow(&mut self, sources: Vec<Source>) {
        for source in sources {
            let Ok((chart, files)) = library::unpack(&source).await else { continue };
            let open = &self.open.show;
            let mut copy = Draft::copy_of(Show::silent(chart, open.files.clone())).show.chart;
            (copy.music, copy.stems) = (open.chart.music.clone(), open.chart.stems.clone());
            let has_the_sound =
                files.iter().map(|file| &file.bytes).eq(open.files.iter().map(|file| &file.bytes));
            let is_copied =
                |(own, kept): &(Chart, Option<Kept>)| kept.is_some() && own.difficulty == copy.difficulty;
            if has_the_sound && !self.others.iter().any(is_copied) {
                self.others.push((copy, None));
            }
        }
    }
}

impl Services {
    pub fn song_drafts(
        &self,
        source: &Source,
    ) -> impl Future<Output = Result<SongDrafts, ShowError>> + use<> {
        let song = self.library.find(source).and_then(|chart| self.library.song_of(chart));
        let listed = song.iter().flat_map(|song| &song.charts).filter_map(|&chart| self.library.chart(chart));
        let listed: Vec<Source> =
            listed.map(|it| it.source.clone()).filter(|other| other != source).collect();
        let (source, store) = (source.clone(), self.store.clone());
        async move {
            let mut song = SongDrafts::of(Draft::open(source, store.clone()).await?, &store).await;
            if song.open.kept.is_none() {
                song.borrow(listed).await;
            }
            Ok(song)
        }
    }
}
