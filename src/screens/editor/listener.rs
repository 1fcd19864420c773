//! The edits that listen to the song first: a generated chart, another take of a selection, and its repeats.

use std::ops::Range;

use super::Editor;
use super::pages::{Page, Wait};
use crate::chart::{Chart, Note};
use crate::editor::{difficulty_of, on_lanes};
use crate::listening::{Difficulty, LANES, Order};
use crate::render::hud::Clock;
use crate::screens::Frame;
use crate::services::studies;
use crate::words;

/// Listening takes the time, so this many takes are asked for at once.
const TAKES: u32 = 8;
const MAX_PLACES_NAMED: usize = 6;

/// Of the whole song, for as long as the timing and the lanes are those of `header`.
pub struct Takes {
    header: Chart,
    difficulty: Difficulty,
    unused: Vec<Vec<Note>>,
}

/// Notes that were heard for the lanes nearest a chart's own, on those.
fn fitted(header: &Chart, heard: Order, mut notes: Vec<Note>) -> Vec<Note> {
    notes.sort_by(Note::order);
    on_lanes(&Chart { lanes: heard.lanes, notes, ..header.clone() }, header.lanes)
}

impl Editor {
    /// Asks for takes that have not been asked for yet, and goes on with them.
    fn ask_for_takes(
        &mut self,
        (difficulty, count): (Difficulty, u32),
        words: &'static str,
        then: impl FnOnce(&mut Self, Vec<Vec<Note>>, &mut Frame) + 'static,
    ) {
        let Some(song) = self.song.clone() else { return };
        let header = self.document.header();
        let lanes = header.lanes.clamp(*LANES.start(), *LANES.end());
        let order = move |take| Order { difficulty, lanes, take };
        let orders = (self.next_take..self.next_take + count).map(order).collect();
        self.next_take += count;
        self.page = Some(Page::Wait(Wait::new(words, async move {
            let takes = studies::notes(&song.sound, header.clone(), orders).await?;
            let takes = takes.into_iter().map(|notes| fitted(&header, order(0), notes)).collect();
            Ok(|editor: &mut Self, frame: &mut Frame| then(editor, takes, frame))
        })));
    }

    pub(super) fn add_generated(&mut self, difficulty: Difficulty) {
        self.ask_for_takes(
            (difficulty, 1),
            words::editor::charting_the_song(),
            move |editor, mut takes, frame| {
                let chart =
                    Chart { notes: takes.pop().unwrap_or_default(), ..editor.document.blank(difficulty) };
                editor.add(frame, |document| document.add(chart));
            },
        );
    }

    /// Says whether one of those at hand was new there.
    fn use_a_take(&mut self, span: &Range<f64>, frame: &mut Frame) -> bool {
        let chart = self.document.chart();
        let suits = |takes: &&mut Takes| {
            takes.header.has_grid_of(chart)
                && takes.header.lanes == chart.lanes
                && takes.difficulty == difficulty_of(chart)
        };
        let Some(takes) = self.takes.as_mut().filter(suits) else { return false };
        let Some(place) = takes.unused.iter().position(|notes| self.document.is_new_in(span, notes)) else {
            return false;
        };
        let notes = takes.unused.remove(place);
        self.edit(frame, |document| document.fill(span.clone(), &notes));
        true
    }

    pub(super) fn retake(&mut self, frame: &mut Frame) {
        let Some(span) = self.document.span().filter(|span| !self.use_a_take(span, frame)) else { return };
        self.rest(frame);
        let difficulty = difficulty_of(self.document.chart());
        self.ask_for_takes(
            (difficulty, TAKES),
            words::editor::making_a_take(),
            move |editor, unused, frame| {
                editor.takes = Some(Takes { header: editor.document.header(), difficulty, unused });
                if !editor.use_a_take(&span, frame) {
                    frame.services.notices.replace(words::editor::no_other_take());
                }
            },
        );
    }

    pub(super) fn copy_to_repeats(&mut self, frame: &mut Frame) {
        let (Some(song), Some(span)) = (self.song.clone(), self.document.span()) else { return };
        self.rest(frame);
        let (header, music) = (self.document.header(), self.document.music_of(&span));
        self.page = Some(Page::Wait(Wait::new(words::editor::finding_repeats(), async move {
            let starts = studies::repeats(&song.sound, header, music.clone()).await?;
            let distances: Vec<f64> = starts.into_iter().map(|start| start - music.start).collect();
            Ok(move |editor: &mut Self, frame: &mut Frame| editor.repeat(span, &distances, frame))
        })));
    }

    fn repeat(&mut self, span: Range<f64>, distances: &[f64], frame: &mut Frame) {
        let place =
            |by: &f64| Clock(self.document.tempo().time_at(span.start + by).seconds() as i32).to_string();
        let places: Vec<String> = distances.iter().take(MAX_PLACES_NAMED).map(place).collect();
        let more = if places.len() < distances.len() { "…" } else { "" };
        frame.services.notices.replace(match distances.len() {
            0 => words::editor::no_repeats().into(),
            count => words::editor::copied_to_repeats(count, places.join(", ") + more),
        });
        self.edit(frame, |document| document.repeat(span, distances));
    }
}
