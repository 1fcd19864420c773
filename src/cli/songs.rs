//! The commands that listen to a song: `analyze` and `generate`.

use std::path::Path;

use nanoserde::SerJson;

use super::headless::print;
use crate::audio::container::{CUT_SHORT, Container};
use crate::chart::{Chart, Music};
use crate::json::Value;
use crate::listening::{Difficulty, Hearing};
use crate::platform::host::decode;

fn listen(path: &Path) -> Result<Hearing, String> {
    let song = decode::song(path).and_then(|song| song.damage.map_or(Ok(song.track), Err));
    // An ogg file promises no length, so its decoder misses nothing.
    if path.is_file()
        && std::fs::read(path).is_ok_and(|bytes| Container::of(&bytes).is_err_and(|cause| cause == CUT_SHORT))
    {
        return Err(format!("{} {CUT_SHORT}", path.display()));
    }
    Hearing::of(&song.map_err(|problem| problem.cause)?.mono())
        .map_err(|cause| format!("{} {cause}", path.display()))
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
