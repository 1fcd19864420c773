//! The lines of a file that cannot be read. Their own games skip them and play the rest, and so do we.

use super::left_out::LeftOut;
use super::score::Score;
use crate::json::Problem;

#[derive(Clone, Default)]
pub struct Skipped {
    count: usize,
    first: Option<Problem>,
}

impl Skipped {
    pub fn add(&mut self, problem: Problem) {
        self.count += 1;
        self.first.get_or_insert(problem);
    }

    pub fn unless_bad<T>(&mut self, read: Result<T, Problem>) -> Option<T> {
        read.map_err(|problem| self.add(problem)).ok()
    }

    /// For a file of which nothing is left, the first of them is the cause.
    pub fn cause(&self) -> Result<(), Problem> {
        self.first.clone().map_or(Ok(()), Err)
    }

    /// It comes first, since the title card may have no room for all that is left out.
    pub fn tell(&self, scores: &mut [Score]) -> Result<(), Problem> {
        let Some(first) = &self.first else { return Ok(()) };
        if scores.iter().all(|score| score.hits.is_empty()) {
            return self.cause();
        }
        for score in scores {
            score.left_out.insert(0, LeftOut::Unreadable { count: self.count, first: first.clone() });
        }
        Ok(())
    }
}
