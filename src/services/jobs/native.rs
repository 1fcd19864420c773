//! Slow work on charts and songs, each on a thread of its own.

use std::sync::Arc;

use crate::library;
use crate::library::tasks::{Outcome, Study, Task};
use crate::platform::Song;
use crate::platform::host::on_thread;

pub async fn synthesize(id: &str) -> Result<Song, String> {
    let id = id.to_owned();
    on_thread(move || {
        library::synthesize(&id)
            .map(Arc::new)
            .map_err(|problem| format!("cannot be played: {}", problem.cause))
    })
    .finish()
    .await
}

pub async fn study(study: Study, song: &Song) -> Outcome {
    let song = Arc::clone(song);
    on_thread(move || study.run(song.mono())).finish().await
}

pub async fn work(task: Task, input: Vec<u8>) -> Outcome {
    on_thread(move || task.run(&input)).finish().await
}
