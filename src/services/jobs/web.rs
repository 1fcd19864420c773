//! Slow work on charts and songs, in the page's worker.

use crate::audio::SoundError;
use crate::library::studies::Study;
use crate::library::tasks::{Task, TaskError};
use crate::platform::host::{self, Sound};

pub async fn study(study: Study, sound: &Sound) -> Result<Vec<u8>, SoundError> {
    host::study(&study.encode(), sound).await.map_err(SoundError::Host)
}

pub async fn work(task: Task, input: Vec<u8>) -> Result<Vec<u8>, TaskError> {
    host::work(task as u8, input).await.map_err(TaskError::Host)
}
