//! What the editor's buttons and shortcuts do.

use super::pages::Page;
use super::viewport::within_zooms;
use super::{Editor, Tool};
use crate::chart::{Micros, SAME_STEP, SAME_TIME};
use crate::editor::Document;
use crate::screens::round::{Mode, RoundScreen};
use crate::screens::{Frame, Occasion, Step, push};
use crate::words;

const ZOOM_STEP: f32 = 1.5;
const SECOND_THOUGHT: Micros = Micros::from_ms(3000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Leave,
    /// Stops, or else drops the selection, or else leaves.
    Escape,
    Undo,
    Redo,
    Save,
    Timing,
    Details,
    Share,
    Help,
    Use(Tool),
    Snap,
    ZoomIn,
    ZoomOut,
    Speed,
    All,
    Cut,
    Copy,
    Paste,
    Mirror,
    Align,
    Delete,
    NextSnag,
    Play,
    Record,
    Test,
}

impl Editor {
    pub(super) fn can(&self, command: Command, frame: &Frame) -> bool {
        match command {
            Command::Undo => self.document.can_undo(),
            Command::Redo => self.document.can_redo(),
            Command::Paste => !frame.services.clipboard.is_empty(),
            Command::Cut | Command::Copy | Command::Mirror | Command::Align | Command::Delete => {
                !self.document.selection().is_empty()
            }
            _ => true,
        }
    }

    pub(super) fn command(&mut self, command: Command, frame: &mut Frame) -> Step {
        if !self.can(command, frame) {
            return Step::Stay;
        }
        self.hands.let_go();
        let (snap, step) = (self.snap, self.snap.nearest(self.cursor_step()));
        match command {
            Command::Escape | Command::Play if self.playback.is_some() => self.stop(frame),
            Command::Record if self.is_recording() => self.stop(frame),
            Command::Play | Command::Record => self.play(command == Command::Record, frame),
            Command::Escape if !self.document.selection().is_empty() => self.document.select_none(),
            // Leaving forgets the history, so one press too many must not.
            Command::Escape
                if self
                    .asked_to_leave
                    .replace(frame.now)
                    .is_none_or(|then| frame.now - then > SECOND_THOUGHT) =>
            {
                frame.services.notices.replace(words::editor::press_again_to_leave());
            }
            Command::Escape | Command::Leave => return self.leave(frame),
            Command::Undo => self.travel(Document::undo, frame),
            Command::Redo => self.travel(Document::redo, frame),
            Command::Save => frame.services.notices.replace(words::editor::no_need_to_save()),
            Command::Timing | Command::Details | Command::Share | Command::Help => self.open(command, frame),
            Command::Use(tool) => {
                self.tool = tool;
                self.document.select_none();
            }
            Command::Snap => self.snap = snap.turned(true),
            Command::ZoomIn => self.zoom = within_zooms(self.zoom * ZOOM_STEP),
            Command::ZoomOut => self.zoom = within_zooms(self.zoom / ZOOM_STEP),
            Command::Speed => {
                self.speed_percent = if self.speed_percent > 25 { self.speed_percent - 25 } else { 100 };
                self.seek(self.cursor);
            }
            Command::All => {
                self.tool = Tool::Select;
                self.document.select(&|_, _, _| true);
            }
            Command::Copy | Command::Cut => {
                frame.services.clipboard = self.document.copy();
                frame.services.notices.replace(words::editor::copied());
                if command == Command::Cut {
                    return self.command(Command::Delete, frame);
                }
            }
            Command::Paste => {
                let copied = frame.services.clipboard.clone();
                self.tool = Tool::Select;
                self.edit(frame, |document| document.paste(&copied, step));
            }
            Command::Mirror => self.edit(frame, Document::mirror),
            Command::Align => self.edit(frame, |document| document.align(snap)),
            Command::Delete => self.edit(frame, Document::delete),
            Command::NextSnag => self.next_snag(frame),
            Command::Test => return self.test(frame),
        }
        Step::Stay
    }

    fn open(&mut self, command: Command, frame: &mut Frame) {
        self.rest(frame);
        self.page = Some(Page::opened_by(command, self, frame));
    }

    fn leave(&mut self, frame: &mut Frame) -> Step {
        self.rest(frame);
        if self.autosave.has_trouble() && !std::mem::replace(&mut self.autosave.warned, true) {
            frame.services.notices.replace(words::editor::export_before_leaving());
            self.open(Command::Share, frame);
            return Step::Stay;
        }
        Step::Pop
    }

    /// Shows what has changed, if that is out of sight.
    fn travel(&mut self, way: fn(&mut Document) -> Option<f64>, frame: &mut Frame) {
        if self.is_recording() {
            self.stop(frame);
        }
        let touched = way(&mut self.document);
        if self.tool == Tool::Draw {
            self.document.select_none();
        }
        self.edit(frame, |_| Ok(()));
        let (view, time) =
            (self.viewport(frame.surface), touched.map(|step| self.document.tempo().time_at(step)));
        let hidden = time.filter(|&time| !(view.field.y..view.field.bottom()).contains(&view.y_of(time)));
        self.seek(hidden.unwrap_or(self.cursor));
    }

    fn next_snag(&mut self, frame: &mut Frame) {
        let (notes, snags, after) =
            (&self.document.chart().notes, &self.survey.snags, self.cursor_step() + SAME_STEP);
        let Some(&(index, snag)) =
            snags.iter().find(|(index, _)| notes[*index].step > after).or(snags.first())
        else {
            return;
        };
        let step = notes[index].step;
        self.stop(frame);
        self.seek_step(step);
        frame.services.notices.replace(snag.words());
    }

    fn test(&mut self, frame: &mut Frame) -> Step {
        self.rest(frame);
        let (chart, from) = (self.document.chart(), self.cursor - SAME_TIME);
        if chart.notes.last().is_none_or(|last| self.document.tempo().time_at(last.step) < from) {
            frame.services.notices.replace(words::editor::nothing_to_test());
            return Step::Stay;
        }
        self.deaf_until = Some(frame.now);
        push(RoundScreen::new(self.show(), Mode::Trial { from }, Occasion::default(), frame.services))
    }
}
