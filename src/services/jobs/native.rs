//! Slow work on charts and songs, each on a thread of its own.

use std::sync::Arc;

use crate::audio::SoundError;
use crate::library::studies::Study;
use crate::library::tasks::{Task, TaskError};
use crate::platform::host::{Sound, on_thread};

pub async fn study(study: Study, sound: &Sound) -> Result<Vec<u8>, SoundError> {
    let sound = Arc::clone(sound);
    on_thread(move || study.run(&sound.mono())).finish().await
}

pub async fn work(task: Task, input: Vec<u8>) -> Result<Vec<u8>, TaskError> {
    on_thread(move || task.run(&input)).finish().await
}
