//! The sound file that StepMania would play, where its sounds fall there, and the pictures that it would show.

use crate::audio::container::Container;
use crate::audio::mp3::{Mp3, after_tags};
use crate::import::pictures::Pictures;
use crate::import::songs::Beside;
use crate::json::Problem;

/// So much of a song is read to find its first frame. Tags with a cover take the later tries.
pub const FIRST_LOOK: usize = 1 << 14;
const LOOKS: [usize; 4] = [FIRST_LOOK, 1 << 18, 1 << 22, 1 << 26];

/// Where `#MUSIC` leads nowhere, it takes the folder's first sound, unless that is an intro.
pub fn find(music: &str, beside: Beside) -> Result<String, Problem> {
    let named = (!music.is_empty()).then(|| beside.song("#MUSIC", music));
    if let Some(Ok(song)) = &named
        && beside.has(song)
    {
        return Ok(song.clone());
    }
    match &beside.sounds("")[..] {
        [first, second, ..] if first.to_lowercase().starts_with("intro") => Ok(second.clone()),
        [first, ..] => Ok(first.clone()),
        [] => named.unwrap_or(Ok("song.ogg".into())),
    }
}

/// What a song's tags name.
#[derive(Clone, Default)]
pub struct Art {
    pub jacket: String,
    pub banner: String,
    pub background: String,
}

impl Art {
    /// Where a tag leads nowhere, it goes by the names of the folder's pictures.
    pub fn find(&self, beside: Beside) -> Pictures {
        let find =
            |named, fits: fn(&str) -> bool| beside.picture(named).or_else(|| beside.picture_in("", fits));
        let jacket = find(&self.jacket, |name| {
            name.starts_with("jk_") || name.contains("jacket") || name.contains("albumart")
        });
        let banner = || find(&self.banner, |name| name.contains("banner") || name.ends_with("bn"));
        Pictures {
            cover: jacket.or_else(banner),
            background: find(&self.background, |name| name.contains("background") || name.ends_with("bg")),
        }
    }
}

/// How much later a sound comes in StepMania than here. `None` if this start of a file is too short to tell.
pub fn lag_ms(start: &[u8]) -> Option<f64> {
    let bytes = after_tags(start)?;
    if Container::is_marked(bytes) { Some(0.0) } else { Some(Mp3::find(bytes)?.stepmania_lag_ms()) }
}

pub fn lag_of(song: &str, beside: Beside) -> f64 {
    for length in LOOKS {
        let start = beside.read_start(song, length).unwrap_or_default();
        match lag_ms(&start) {
            Some(ms) => return ms,
            None if start.len() < length => break,
            None => {}
        }
    }
    0.0
}
