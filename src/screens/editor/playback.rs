//! The editor's sound: playback with a tone on each note, recording, and the taste that scrubbing gives.

use super::{Editor, Tool};
use crate::audio::Pitch;
use crate::chart::{Lane, Micros, SAME_TIME};
use crate::editor::Stroke;
use crate::progress::Dial;
use crate::round::{Heard, Holder, Moment};
use crate::screens::Frame;
use crate::services::conductor::Conductor;

/// Before the cursor, in real time: enough for a browser to start, and for a player to find the beat.
const RUN_UP: Micros = Micros::from_ms(150);
const COUNT_IN: Micros = Micros::from_ms(2000);
const SNIPPET: Micros = Micros::from_ms(280);
/// A recorded press that is shorter than this is no hold.
const LONG_PRESS: Micros = Micros::from_ms(300);

pub struct Playback {
    conductor: Conductor,
    pub recording: bool,
    /// The cursor waits here during the run-up.
    from: Micros,
    /// The output's delay, in song time.
    offset: Micros,
    revision: u64,
    /// The cursor has been moved, so the sound has to start afresh.
    pub stale: bool,
}

/// A key or a finger that is writing a note in time with the cursor.
#[derive(Clone, Copy)]
pub struct Pen {
    pub holder: Holder,
    pub stroke: Stroke,
    since: Moment,
}

impl Editor {
    pub(super) fn is_recording(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.recording)
    }

    pub(super) fn play(&mut self, recording: bool, frame: &mut Frame) {
        self.stop(frame);
        let (tempo, on_grid) = (self.document.tempo(), self.page.is_none());
        let speed = if on_grid { f64::from(self.speed_percent) / 100.0 } else { 1.0 };
        let is_timing = self.tool == Tool::Time;
        let notes = self.document.chart().notes.iter().filter(|_| !is_timing);
        let cues = notes.map(|note| (note.lane, tempo.time_at(note.step)));
        let cues = cues.map(|(lane, time)| (self.taps.tone(lane, time), time));
        let mut conductor =
            Conductor::new(cues.filter(|(_, time)| *time >= self.cursor).collect(), None, speed);
        if self.song.is_none() || is_timing {
            conductor.click_through(tempo, self.survey.span.end);
        }
        let start = self.cursor - if recording { COUNT_IN } else { RUN_UP }.scaled(speed);
        conductor.start(frame.speaker, start, frame.now);
        if !recording {
            conductor.click_from(self.cursor - SAME_TIME);
        }
        let (from, offset) =
            (if recording { start } else { self.cursor }, frame.services.settings().offset("", speed));
        if recording {
            self.document.group(true);
        }
        self.playback = Some(Playback {
            conductor,
            recording,
            from,
            offset,
            revision: self.document.revision(),
            stale: false,
        });
    }

    pub(super) fn stop(&mut self, frame: &mut Frame) {
        while let Some(pen) = self.hands.pens.first().filter(|_| self.is_recording()) {
            self.lift_pen(pen.holder, frame.now, frame);
        }
        if self.is_recording() {
            self.document.group(false);
        }
        if self.playback.take().is_some() | self.snippet_end.take().is_some() {
            frame.speaker.stop();
        }
    }

    pub(super) fn listen(&mut self, frame: &mut Frame) {
        if let Some(playback) = &mut self.playback {
            playback.conductor.listen(frame.speaker);
        }
    }

    /// The song time that the author meant at a moment.
    pub(super) fn time_meant(&self, at: Moment) -> Micros {
        self.playback
            .as_ref()
            .map_or(self.cursor, |playback| playback.conductor.position_at(at) - playback.offset)
    }

    pub(super) fn conduct(&mut self, frame: &mut Frame) {
        if self.snippet_end.take_if(|end| frame.now >= *end).is_some() {
            frame.speaker.stop();
        }
        let Some(playback) = &mut self.playback else { return };
        let (recording, edited) = (playback.recording, playback.revision != self.document.revision());
        if playback.stale || edited && !recording {
            return self.play(recording, frame);
        }
        let position = playback.conductor.conduct(frame.speaker, frame.now) - playback.offset;
        let visual_offset = Micros::from_ms(frame.services.settings().get(Dial::VISUAL_OFFSET).into());
        if self.page.is_none() {
            self.cursor = (position + visual_offset.scaled(playback.conductor.speed))
                .max(playback.from)
                .min(self.survey.span.end);
        }
        if position >= self.survey.span.end {
            self.stop(frame);
        }
    }

    pub(super) fn taste(&mut self, frame: &mut Frame) {
        if self.snippet_end.is_none() && self.playback.is_none() && self.song.is_some() {
            let start = Heard { position: self.cursor - RUN_UP.scaled(0.5), at: frame.now };
            frame.speaker.play(start, 1.0, Pitch::Kept);
            self.snippet_end = Some(frame.now + SNIPPET);
        }
    }

    pub(super) fn lower_pen(&mut self, holder: Holder, across: f32, at: Moment) {
        let step = self.document.tempo().step_at(self.time_meant(at));
        let stroke = Stroke::begin(across, step, self.document.chart().lanes);
        self.hands.pens.push(Pen { holder, stroke, since: at });
    }

    /// What a pen has written by then.
    pub(super) fn written(&self, pen: &Pen, at: Moment) -> Stroke {
        let mut stroke = pen.stroke;
        if self.playback.is_none() || at - pen.since >= LONG_PRESS {
            stroke.stretch(self.document.tempo().step_at(self.time_meant(at)));
        }
        stroke
    }

    pub(super) fn lift_pen(&mut self, holder: Holder, at: Moment, frame: &mut Frame) {
        let Some(place) = self.hands.pens.iter().position(|pen| pen.holder == holder) else { return };
        let pen = self.hands.pens.remove(place);
        let note = self.written(&pen, at).note(self.snap);
        let erases = note.steps == 0.0 && self.playback.is_none();
        let erased = self.document.beginning_at(note.step, note.lane).next().filter(|_| erases);
        match erased {
            Some(index) => self.edit(frame, |document| document.remove(index)),
            None => self.paint(note, frame),
        }
    }

    /// Answers a note that is placed in silence.
    pub(super) fn sound(&self, lane: Lane, frame: &mut Frame) {
        if self.playback.is_none() {
            frame.speaker.sound(self.taps.tone(lane, self.cursor));
        }
    }
}
