//! Slow work, from bytes to bytes: on a thread natively, and in the worker's module on the web.

use crate::audio::Mono;
use crate::import::gather;
use crate::listening::{Difficulty, Hearing};
use crate::sharing::{File, archive};

/// Errors follow the name of the file that was worked on.
pub type Outcome = Result<Vec<u8>, String>;

/// Work on a song.
#[derive(Clone, Copy, Debug)]
pub enum Study {
    /// Gives a chart of each difficulty, as joined files. One more, [`NO_BEAT`], may follow.
    Charts,
    Waveform,
}

pub const NO_BEAT: &str = "no beat";

impl Study {
    pub const ALL: [Self; 2] = [Self::Charts, Self::Waveform];

    pub fn run(self, song: Mono) -> Outcome {
        if let Self::Waveform = self {
            return Ok(song.waveform());
        }
        let hearing = Hearing::of(&song)?;
        let chart =
            |difficulty| File { name: String::new(), bytes: hearing.chart(difficulty).to_json().into() };
        let mut files = Vec::from(Difficulty::ALL.map(chart));
        files.extend(hearing.beat.is_none().then(|| File { name: NO_BEAT.into(), bytes: Vec::new() }));
        Ok(File::join(&files))
    }
}

/// Work on files, which come and go joined.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    Pack,
    Gather,
    /// Takes one file from a web server.
    Convert,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Pack, Self::Gather, Self::Convert];

    pub fn run(self, input: &[u8]) -> Outcome {
        match self {
            Self::Pack => {
                archive::pack(&File::split(input)).map_err(|error| format!("cannot be packed: {error}"))
            }
            Self::Gather => Ok(File::join(&gather::gather(&File::split(input)))),
            Self::Convert => {
                Ok(File::join(&File::split(input).iter().flat_map(gather::convert).collect::<Vec<_>>()))
            }
        }
    }
}
