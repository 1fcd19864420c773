//! Keeps each play in the history, and reads that back for whoever asks. Nothing holds all of it meanwhile.

use std::task::Poll;

use super::Services;
use crate::platform::{Job, Stored, host};
use crate::progress::history::{self, History, Play};
use crate::progress::{Skill, Terms, merit};
use crate::round::{Modifiers, Rules};
use crate::words;

/// A browser reads on the thread that draws, and so takes a breath after this many lines.
const LINES_A_FRAME: usize = 500;
/// A summary does not say when the notes begin. From this length on, they last the minute that counts in full.
const FULL_SECONDS: u32 = 70;
const FULL_NOTES: u32 = 60;

#[derive(Default)]
pub struct Diary {
    /// The lines of all plays since the game was started, and how many of their bytes are stored.
    lines: String,
    stored: usize,
    is_being_written: bool,
    pub(super) has_failed: bool,
    /// How often plays have come from a backup.
    pub imports: u32,
}

impl Diary {
    pub fn of_this_visit(&self) -> &str {
        &self.lines
    }

    pub(super) fn unstored(&self) -> &str {
        &self.lines[self.stored..]
    }
}

async fn breathe() {
    let mut has_waited = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

impl Services {
    /// Gives it its id and its time.
    pub(super) fn keep_play(&mut self, play: Play) {
        let play =
            Play { id: self.store.storage.fresh_name(), at: host::wall_clock(), day: host::today(), ..play };
        self.diary.lines += &play.to_line();
        self.write_plays();
    }

    /// A line that is written twice, after an error that came too late, is read once.
    pub(super) fn write_plays(&mut self) {
        if self.diary.is_being_written || self.diary.unstored().is_empty() {
            return;
        }
        self.diary.is_being_written = true;
        let (end, writing) = (
            self.diary.lines.len(),
            self.store.storage.add_to_history(self.diary.unstored().as_bytes()).begun(),
        );
        self.errand(async move {
            let outcome = writing.finish().await;
            move |services: &mut Self| {
                services.diary.is_being_written = false;
                let had_failed = std::mem::replace(&mut services.diary.has_failed, outcome.is_err());
                match outcome {
                    Ok(()) => {
                        services.diary.stored = end;
                        services.write_plays();
                    }
                    // The save's own trouble has been told.
                    Err(_) if had_failed || services.save_store.trouble.is_some() => {}
                    Err(cause) => services.notices.add(words::profile::play_not_saved(cause)),
                }
            }
        });
    }

    /// What is stored. [`Diary::of_this_visit`] may have more.
    pub fn read_history(&self) -> Job<Stored<History>> {
        let storage = self.store.storage.clone();
        host::off_the_frame(async move || {
            let (log, mut history) = (storage.history().finish().await?, History::default());
            for (count, line) in (1..).zip(history::lines(&log)) {
                history.add_line(line);
                if count % LINES_A_FRAME == 0 && cfg!(target_arch = "wasm32") {
                    breathe().await;
                }
            }
            history.put_in_order();
            Ok(history)
        })
    }

    /// Lets the bests of the library's charts count towards the rating, though they were set before there was one.
    /// Only those at the normal rate can, since no other level is known without reading the chart.
    pub fn rate_earlier_bests(&mut self) {
        let (save, mut earlier) = (self.save(), Skill::default());
        let summaries = self.library.listings().filter_map(|listing| listing.summary.as_ref().ok());
        for summary in summaries.filter(|it| it.seconds >= FULL_SECONDS && it.notes >= FULL_NOTES) {
            for hash in summary.former_hash.iter().chain(&summary.plain_hash).chain([&summary.hash]) {
                let no_mines = summary.plain_hash.is_some() && *hash != summary.hash;
                let modifiers = Modifiers { no_mines, ..Modifiers::default() };
                let bests = save.records.range::<String, _>(hash..);
                for (rest, best) in bests.map_while(|(key, best)| Some((key.strip_prefix(hash)?, best))) {
                    if let Some(rules) = rest.strip_prefix('-').and_then(Rules::named) {
                        earlier.note(
                            &summary.hash,
                            merit(summary.level, 1.0, best.accuracy, Terms { rules, modifiers }),
                        );
                    }
                }
            }
        }
        earlier.merge(&save.skill);
        if earlier != save.skill {
            self.save_store.change(move |save| save.skill.merge(&earlier));
        }
    }
}
