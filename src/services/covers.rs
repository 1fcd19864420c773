//! Finds and reads the covers and backgrounds that the screens draw.

use std::sync::{Arc, Weak};

use super::{Services, Show, jobs, library};
use crate::art::{Bitmap, Cover, Jacket};
use crate::fingerprint;
use crate::json::{Worded, quoted};
use crate::library::tasks::Task;
use crate::library::{Source, Tags};
use crate::platform::{Job, host};
use crate::render::Wanted;
use crate::sharing::{File, InFile};
use crate::words;

/// The songs of shows that need not be in the library, such as a club's, for as long as those last.
pub type CoversAtHand = Vec<(Cover, Weak<File>)>;

/// A song does without its tags, whatever has gone wrong with them.
pub async fn tags_of(song: Vec<u8>) -> Tags {
    jobs::work(Task::Tags, song).await.map(|answer| Tags::decode(&answer)).unwrap_or_default()
}

async fn in_tags((name, tags): (String, Tags), bounds: [usize; 2]) -> Result<Bitmap, Worded> {
    let decoded = host::decode_cover(tags.cover, bounds).await;
    decoded.map_err(|_| Worded(words::files::cover_in_tags(quoted(&name))))
}

async fn in_song(source: Source, bounds: [usize; 2]) -> Result<Bitmap, Worded> {
    in_tags(library::song_tags(source).await.map_err(Worded::of)?, bounds).await
}

async fn in_song_at_hand(song: Arc<File>, bounds: [usize; 2]) -> Result<Bitmap, Worded> {
    in_tags((song.name.clone(), tags_of(song.bytes.clone()).await), bounds).await
}

async fn in_file(source: Source, name: String, bounds: [usize; 2]) -> Result<Bitmap, Worded> {
    let named = |cause: Worded| Worded::of(InFile(name.clone(), cause));
    let file = library::picture(source, name.clone()).await.map_err(named)?;
    host::decode_cover(file, bounds).await.map_err(|cause| named(Worded::of(cause)))
}

impl Services {
    pub fn jacket_of(&mut self, show: &Show) -> Jacket {
        let song = show.files.first().filter(|_| show.chart.cover_in_audio);
        let cover = song.map(|song| Cover(fingerprint::hash(song.sample())));
        self.covers_at_hand.retain(|(known, song)| song.strong_count() > 0 && Some(*known) != cover);
        self.covers_at_hand.extend(cover.zip(song.map(Arc::downgrade)));
        Jacket::of_chart(&show.chart).with_cover(cover)
    }

    /// Whether a cover's whole song has to be read for it.
    pub fn is_in_tags(&self, cover: Cover) -> bool {
        self.library.home_of(cover).is_none_or(|(_, name)| name.is_empty())
    }

    /// The error names the file.
    pub fn read_cover(&self, wanted: Wanted) -> Job<Result<Bitmap, Worded>> {
        let at_hand = self.covers_at_hand.iter().find(|(known, _)| *known == wanted.cover);
        match (at_hand.and_then(|(_, song)| song.upgrade()), self.library.home_of(wanted.cover)) {
            (Some(song), _) => Job::new(in_song_at_hand(song, wanted.bounds())),
            (None, Some((source, ""))) => Job::new(in_song(source.clone(), wanted.bounds())),
            (None, Some((source, name))) => Job::new(in_file(source.clone(), name.into(), wanted.bounds())),
            (None, None) => Job::done(Err(Worded(String::new()))),
        }
    }
}
