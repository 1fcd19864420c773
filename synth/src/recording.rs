//! A song's sound, made a stretch at a time, so that its start can play while the rest is made.

use super::dsp::Frame;
use super::mix::{BLOCK, Block, Mixer};
use super::{SAMPLE_RATE, Score};

/// A late start mixes this much unheard, so that the room is ringing and the compressors have settled.
const RUN_UP_FRAMES: usize = 32 * BLOCK;

/// A share of the mix that the game turns up and down by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stem {
    #[default]
    Band,
    /// The melody, which a miss cuts.
    Lead,
    /// Players who join in for a fever.
    Fever,
}

/// Equally long, by [`Stem`]. They add up to the whole mix.
pub type Stems = [Vec<Frame>; 3];

pub struct Recording {
    mixer: Mixer,
    /// The block in which the next frame lies, unless that begins one. A silent stem has none.
    block: [Option<Block>; 3],
    next: usize,
    end: usize,
}

impl Recording {
    /// Begins `seconds` into the song.
    pub fn new(score: Score, seconds: f64) -> Self {
        let frame_at = |seconds: f64| (seconds * f64::from(SAMPLE_RATE)).round() as usize;
        let end = frame_at(score.seconds());
        let next = frame_at(seconds).min(end);
        let first = next.saturating_sub(RUN_UP_FRAMES) / BLOCK * BLOCK;
        let mut recording = Self { mixer: Mixer::new(score, first, end), block: [None; 3], next, end };
        for _ in (first..next).step_by(BLOCK) {
            recording.mixer.mix(&mut recording.block);
        }
        recording
    }

    /// The next `frames` frames, or as many as are left.
    pub fn take(&mut self, frames: usize) -> Stems {
        let frames = frames.min(self.end - self.next);
        let mut stems = [(); 3].map(|()| vec![[0.0; 2]; frames]);
        let mut done = 0;
        while done < frames {
            let from = self.next % BLOCK;
            if from == 0 {
                self.mixer.mix(&mut self.block);
            }
            let count = (BLOCK - from).min(frames - done);
            for (stem, block) in stems.iter_mut().zip(&self.block) {
                let Some([left, right]) = block else { continue };
                let made = left[from..].iter().zip(&right[from..]);
                for (frame, (&left, &right)) in stem[done..done + count].iter_mut().zip(made) {
                    *frame = [left, right];
                }
            }
            done += count;
            self.next += count;
        }
        stems
    }

    /// All that is left, with the stems added up.
    pub(crate) fn mixed_down(mut self) -> Vec<Frame> {
        let mut song = Vec::with_capacity(self.end - self.next);
        while self.next < self.end {
            let [band, lead, fever] = self.take(16 * BLOCK);
            song.extend(
                (0..band.len())
                    .map(|at| [0, 1].map(|side| band[at][side] + lead[at][side] + fever[at][side])),
            );
        }
        song
    }
}
