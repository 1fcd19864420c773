//! Sound that is too long to hold in memory, and is read a piece at a time.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Stem, Track};

pub trait Tape: Debug + Send + Sync {
    /// The frames from `first` on, all of which it has. It may wait for a disk.
    fn read(&self, first: usize, frames: &mut [[i16; 2]]);
}

/// One file's part in a song.
#[derive(Clone, Debug)]
pub struct Taped {
    pub tape: Arc<dyn Tape>,
    pub sample_rate: u32,
    /// In frames.
    pub length: usize,
    pub stem: Stem,
    /// How much later than the song it starts.
    pub offset_ms: f64,
}

impl Taped {
    pub fn whole(&self) -> Track {
        let mut frames = vec![[0; 2]; self.length];
        self.tape.read(0, &mut frames);
        Track { sample_rate: self.sample_rate, frames }
    }
}
