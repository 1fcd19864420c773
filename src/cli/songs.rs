//! The commands that listen to a song: `analyze` and `generate`.

use std::error::Error;
use std::path::Path;

use nanoserde::SerJson;

use super::headless::print;
use crate::audio::container::Container;
use crate::audio::decode;
use crate::chart::{Chart, Music};
use crate::json::Value;
use crate::library::disk;
use crate::listening::{Difficulty, Hearing, check_length};

fn listen(path: &Path) -> Result<Hearing, String> {
    let hear = || -> Result<Hearing, Box<dyn Error>> {
        let file = disk::read_song(path, usize::MAX)?;
        // An ogg file promises no length, so its decoder would not notice that it is cut short.
        check_length(Container::of(&file)?.map_or(0.0, |container| container.seconds))?;
        let (track, damage) = decode::track(&file)?;
        Ok(damage.map_or_else(|| Hearing::of(&track.mono()), Err)?)
    };
    hear().map_err(|cause| format!("{} {cause}", path.display()))
}

pub fn analyze(path: &Path) -> Result<(), String> {
    let beat = listen(path)?.beat.ok_or_else(|| format!("{} has no steady beat", path.display()))?;
    print(&Value::object([("bpm", beat.bpm.into()), ("offset_ms", beat.offset_ms.into())]).serialize_json())
}

pub fn generate(path: &Path, difficulty: Difficulty) -> Result<(), String> {
    let hearing = listen(path)?;
    if hearing.beat.is_none() {
        eprintln!(
            "{}: warning: it has no steady beat, so the notes follow its sounds and not a grid",
            path.display()
        );
    }
    let [title, name] =
        [path.file_stem(), path.file_name()].map(|name| name.unwrap_or_default().to_string_lossy().into());
    print(Chart { title, music: Music::File(name), ..hearing.chart(difficulty) }.to_json().trim_end())
}
