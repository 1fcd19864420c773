//! Hands each of the song's charts over to be stored after every edit.

use std::sync::Arc;

use crate::chart::Micros;
use crate::editor::Document;
use crate::round::Moment;
use crate::screens::Frame;
use crate::services::own_charts::Kept;
use crate::services::{EditedChart, Store};
use crate::sharing::File;
use crate::words;

/// Between two writes, for each note, so that a large chart is not written out on every frame.
const PAUSE_PER_NOTE: Micros = Micros(100);

pub struct Autosave {
    folder: String,
    pub song_files: Vec<Arc<File>>,
    /// As the document's versions, each with the revision that was last handed over.
    charts: Vec<(EditedChart, u64)>,
    sent: Option<Moment>,
    /// Whether the author has been told that the work is not saved.
    pub warned: bool,
}

impl Autosave {
    pub fn new(folder: String, song_files: Vec<Arc<File>>) -> Self {
        Self { folder, song_files, charts: Vec::new(), sent: None, warned: false }
    }

    /// Takes on the document's next chart. A stored one that is not opened first may have other stems, which are there.
    pub fn take_on(&mut self, kept: Option<Kept>, store: &Store) {
        let files =
            if kept.is_none() || self.charts.is_empty() { self.song_files.clone() } else { Vec::new() };
        self.charts.push((EditedChart::new(self.folder.clone(), files, kept, store), 0));
    }

    pub fn has_trouble(&self) -> bool {
        self.charts.iter().any(|(chart, _)| chart.0.borrow().trouble.is_some())
    }

    /// Empty for a copy that has not been changed.
    pub fn status(&self, document: &Document) -> &'static str {
        let is_behind = |index: usize, revision: u64| {
            self.charts
                .get(index)
                .is_none_or(|(chart, sent)| *sent != revision || chart.0.borrow().unsaved.is_some())
        };
        if self.has_trouble() {
            words::editor::not_saved()
        } else if document.versions().iter().enumerate().any(|(index, it)| is_behind(index, it.revision)) {
            words::editor::saving()
        } else if self.charts[document.current()].0.0.borrow().kept.is_some() {
            words::editor::saved()
        } else {
            ""
        }
    }

    pub fn keep_up(&mut self, document: &Document, frame: &mut Frame) {
        let pause = Micros(PAUSE_PER_NOTE.0 * document.chart().notes.len() as i64);
        if self.sent.is_none_or(|sent| frame.now - sent >= pause) {
            self.flush(document, frame);
        }
    }

    /// Notes where the editor is left, for when the chart is opened again.
    pub fn keep_place(&self, document: &Document, cursor: Micros, frame: &mut Frame) {
        let Some((chart, _)) = self.charts.get(document.current()) else { return };
        chart.0.borrow_mut().place = Some(cursor);
        frame.services.keep_editor_place(chart);
    }

    pub fn flush(&mut self, document: &Document, frame: &mut Frame) {
        while self.charts.len() < document.versions().len() {
            self.take_on(None, &frame.services.store);
        }
        for (index, ((chart, sent), version)) in self.charts.iter_mut().zip(document.versions()).enumerate() {
            if std::mem::replace(sent, version.revision) == version.revision {
                continue;
            }
            self.sent = Some(frame.now);
            chart.0.borrow_mut().is_aside = index != document.current();
            if version.is_there {
                frame.services.keep_chart(chart, version.chart.clone());
            } else {
                frame.services.withdraw_chart(chart);
            }
        }
    }
}
