//! Finds and reads the covers that the screens draw.

use std::sync::{Arc, Weak};

use super::{Services, Show, jobs, library};
use crate::art::{Cover, Jacket, Square};
use crate::fingerprint;
use crate::library::Tags;
use crate::library::tasks::Task;
use crate::platform::{Job, host};
use crate::sharing::File;

/// The songs of shows that need not be in the library, such as a club's, for as long as those last.
pub type CoversAtHand = Vec<(Cover, Weak<File>)>;

/// A song does without its tags, whatever has gone wrong with them.
pub async fn tags_of(song: Vec<u8>) -> Tags {
    jobs::work(Task::Tags, song).await.map(|answer| Tags::decode(&answer)).unwrap_or_default()
}

async fn cover_in(song: Vec<u8>) -> Option<Square> {
    host::decode_cover(tags_of(song).await.cover).await
}

impl Services {
    pub fn jacket_of(&mut self, show: &Show) -> Jacket {
        let song = show.files.first().filter(|_| show.chart.cover_in_audio);
        let cover = song.map(|song| Cover(fingerprint::hash(song.sample())));
        self.covers_at_hand.retain(|(known, song)| song.strong_count() > 0 && Some(*known) != cover);
        self.covers_at_hand.extend(cover.zip(song.map(Arc::downgrade)));
        Jacket::of_chart(&show.chart).with_cover(cover)
    }

    /// Gives `None` if it cannot be read.
    pub fn read_cover(&self, cover: Cover) -> Job<Option<Square>> {
        let source = self.library.source_of(cover).cloned();
        let at_hand = self.covers_at_hand.iter().find(|(known, _)| *known == cover);
        let at_hand = at_hand.and_then(|(_, song)| song.upgrade());
        Job::new(async move {
            let song = match at_hand {
                Some(song) => song.bytes.clone(),
                None => library::unpack(&source?).await.ok()?.1.into_iter().next()?.bytes,
            };
            cover_in(song).await
        })
    }
}
