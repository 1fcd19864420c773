//! Slow work on charts and songs, in the page's worker.

use crate::library::tasks::{Outcome, Study, Task};
pub use crate::platform::host::synthesize;
use crate::platform::{Song, host};

pub async fn study(study: Study, song: &Song) -> Outcome {
    host::study(study as u8, song).await
}

pub async fn work(task: Task, input: Vec<u8>) -> Outcome {
    host::work(task as u8, input).await
}
