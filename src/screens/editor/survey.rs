//! What is known of the whole chart. It is worked out after an edit, so that a frame costs only what it shows.

use std::ops::Range;

use crate::chart::Micros;
use crate::editor::{Document, Snag, snags};

pub const BINS: usize = 80;
/// Room after the last note, where there is no song to give a length.
const ROOM: Micros = Micros::from_ms(60_000);

pub struct Survey {
    pub revision: u64,
    pub snags: Vec<(usize, Snag)>,
    /// Where the cursor can go: the whole song and every note.
    pub span: Range<Micros>,
    /// For each equal part of the span, how many notes begin there, and whether one is a snag.
    pub bins: [(u32, bool); BINS],
}

impl Survey {
    pub fn of(document: &Document, song_length: Option<Micros>) -> Self {
        let (notes, tempo) = (&document.chart().notes, document.tempo());
        let [first, last] = document.extent().unwrap_or_default().map(|step| tempo.time_at(step));
        let span = first.min(Micros::ZERO)..last.max(song_length.unwrap_or(last.max(Micros::ZERO) + ROOM));
        let snags = snags(document.chart(), song_length);
        let mut survey = Self { revision: document.revision(), snags, span, bins: [(0, false); BINS] };
        for (index, note) in notes.iter().enumerate() {
            let bin = ((survey.share_of(tempo.time_at(note.step)) * BINS as f32) as usize).min(BINS - 1);
            survey.bins[bin] = (survey.bins[bin].0 + 1, survey.bins[bin].1 || survey.is_snag(index));
        }
        survey
    }

    pub fn is_snag(&self, index: usize) -> bool {
        self.snags.binary_search_by_key(&index, |(snagged, _)| *snagged).is_ok()
    }

    pub fn share_of(&self, time: Micros) -> f32 {
        ((time - self.span.start).seconds() / (self.span.end - self.span.start).seconds()) as f32
    }

    pub fn time_at(&self, share: f32) -> Micros {
        self.span.start + (self.span.end - self.span.start).scaled(share.into())
    }
}
