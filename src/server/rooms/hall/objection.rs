//! Why a player's message comes to nothing.

use std::fmt::{self, Display, Formatter};

pub enum Objection {
    NotTheHost,
    SongIsOn,
    NotHere,
    OwnRemoval,
    NobodyReady,
    SongIsGone,
    TooManySongs,
}

impl Display for Objection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotTheHost => "only the host may do that",
            Self::SongIsOn => "a song is still being played",
            Self::NotHere => "that player is not here",
            Self::OwnRemoval => "a host leaves, and is not removed",
            Self::NobodyReady => "nobody is ready",
            Self::SongIsGone => "that song has been removed from the club: pick another",
            Self::TooManySongs => "this room has played its thousand songs: open a new one",
        })
    }
}
