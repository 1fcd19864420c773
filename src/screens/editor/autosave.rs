//! Hands the chart over to be stored after every edit.

use std::sync::Arc;

use crate::chart::Micros;
use crate::editor::Document;
use crate::round::Moment;
use crate::screens::Frame;
use crate::services::EditedChart;
use crate::sharing::File;
use crate::words;

/// Between two writes, for each note, so that a large chart is not written out on every frame.
const PAUSE_PER_NOTE: Micros = Micros(100);

pub struct Autosave {
    chart: EditedChart,
    /// The revision that was last handed over, and when.
    revision: u64,
    sent: Option<Moment>,
    /// Whether the author has been told that the work is not saved.
    pub warned: bool,
}

impl Autosave {
    pub fn new(chart: EditedChart) -> Self {
        Self { chart, revision: 0, sent: None, warned: false }
    }

    pub fn song_files(&self) -> Vec<Arc<File>> {
        self.chart.0.borrow().song_files.clone()
    }

    pub fn has_trouble(&self) -> bool {
        self.chart.0.borrow().trouble.is_some()
    }

    /// Empty for a copy that has not been changed.
    pub fn status(&self, document: &Document) -> &'static str {
        let editing = self.chart.0.borrow();
        match (&editing.trouble, &editing.kept) {
            (Some(_), _) => words::editor::not_saved(),
            _ if editing.unsaved.is_some() || self.revision != document.revision() => words::editor::saving(),
            (None, Some(_)) => words::editor::saved(),
            (None, None) => "",
        }
    }

    pub fn keep_up(&mut self, document: &Document, frame: &mut Frame) {
        let pause = Micros(PAUSE_PER_NOTE.0 * document.chart().notes.len() as i64);
        if self.sent.is_none_or(|sent| frame.now - sent >= pause) {
            self.flush(document, frame);
        }
    }

    /// Notes where the editor is left, for when the chart is opened again.
    pub fn keep_place(&self, cursor: Micros, frame: &mut Frame) {
        self.chart.0.borrow_mut().place = Some(cursor);
        frame.services.keep_editor_place(&self.chart);
    }

    pub fn flush(&mut self, document: &Document, frame: &mut Frame) {
        if self.revision != document.revision() {
            (self.revision, self.sent) = (document.revision(), Some(frame.now));
            frame.services.keep_chart(&self.chart, document.chart().clone());
        }
    }
}
