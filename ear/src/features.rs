//! What the network is told of each frame. A change here needs new weights.

use crate::bands::{BANDS, Bands};
use crate::numbers::{add, cosine};
use crate::pitches::{Chroma, Pitches, SEMITONES, chroma};

const HALF_OCTAVES: usize = SEMITONES / 6;
/// The harmony before a frame is compared with that after it: over so many frames, and so many semitones from the lowest.
const CHANGES: [(usize, usize); 4] = [(5, SEMITONES), (15, SEMITONES), (40, SEMITONES), (15, 24)];
/// Each band's level and rise, each half octave's new notes, and the changes of harmony.
pub const FEATURES: usize = 2 * BANDS + HALF_OCTAVES + CHANGES.len();

fn changes(pitches: &Pitches, (span, semitones): (usize, usize)) -> Vec<f32> {
    let chromas: Vec<Chroma> = pitches.frames.iter().map(|frame| chroma(&frame[..semitones])).collect();
    let sum = |chromas: &[Chroma]| {
        let mut sum = [0.1; 12];
        for chroma in chromas {
            add(&mut sum, chroma);
        }
        sum
    };
    let change = |frame: usize| {
        let before = sum(&chromas[frame.saturating_sub(span)..frame]);
        1.0 - cosine(&before, &sum(&chromas[frame..(frame + span).min(chromas.len())]))
    };
    (0..chromas.len()).map(change).collect()
}

/// Each is scaled to vary by about 1.
pub fn features(bands: &Bands, pitches: &Pitches) -> Vec<[f32; FEATURES]> {
    let changes = CHANGES.map(|change| changes(pitches, change));
    let of_frame = |frame: usize| {
        let new_notes = pitches.rise(frame as i64);
        let mut all = (bands.levels[frame].into_iter().map(|level| level - 2.0))
            .chain(bands.rises[frame].map(|rise| 1.5 * rise.max(0.0).sqrt()))
            .chain(new_notes.chunks(6).map(|half_octave| half_octave.iter().sum()))
            .chain(changes.iter().map(|change| 4.0 * change[frame].max(0.0).sqrt() - 1.0));
        std::array::from_fn(|_| all.next().unwrap_or(0.0))
    };
    (0..bands.levels.len()).map(of_frame).collect()
}
