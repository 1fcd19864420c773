//! Slow work, from bytes to bytes: on a thread natively, and in the worker's module on the web.

use crate::audio::Mono;
use crate::import::{Item, gather};
use crate::listening::{Difficulty, Hearing};
use crate::sharing::{File, archive};

/// Errors follow the name of the file that was worked on.
pub type Outcome = Result<Vec<u8>, String>;

/// Work on a song.
#[derive(Clone, Copy, Debug)]
pub enum Study {
    /// Gives a chart of each difficulty, as [`Item`]s.
    Charts,
    Waveform,
}

impl Study {
    pub const ALL: [Self; 2] = [Self::Charts, Self::Waveform];

    pub fn run(self, song: Mono) -> Outcome {
        if let Self::Waveform = self {
            return Ok(song.waveform());
        }
        let hearing = Hearing::of(&song).map_err(|error| error.to_string())?;
        let chart =
            |difficulty| Item::Chart { within: String::new(), text: hearing.chart(difficulty).to_json() };
        let mut items = Vec::from(Difficulty::ALL.map(chart));
        if hearing.beat.is_none() {
            items.push(Item::NoBeat);
        }
        Ok(Item::encode(&items))
    }
}

/// Work on files, which come joined.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Gives an archive.
    Pack,
    /// Gives [`Item`]s.
    Gather,
    /// The same, of one file from a web server.
    Convert,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Pack, Self::Gather, Self::Convert];

    pub fn run(self, input: &[u8]) -> Outcome {
        match self {
            Self::Pack => {
                archive::pack(&File::split(input)).map_err(|error| format!("cannot be packed: {error}"))
            }
            Self::Gather => Ok(Item::encode(&gather::gather(&File::split(input)))),
            Self::Convert => {
                Ok(Item::encode(&File::split(input).iter().flat_map(gather::convert).collect::<Vec<_>>()))
            }
        }
    }
}
