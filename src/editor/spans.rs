//! Edits of a whole stretch of steps, such as a chorus.

use std::ops::Range;

use super::edits::lanes_of;
use super::{Document, EditError, Pieces, Snap};
use crate::chart::{Kind, Micros, Note, SAME_STEP, STEPS_PER_BEAT, Section, tidy};

/// A note that is this little before a span is meant to be on its first beat.
const EARLY: f64 = 0.02;
/// What stands for a section in a song that has none.
const PHRASE_BARS: i64 = 8;
/// Between a hold that is cut short and the next note. What is left must be as long, or it is a tap.
const RELEASE_STEPS: f64 = 0.5;

/// `notes` are in order.
fn indices(notes: &[Note], span: &Range<f64>) -> Range<usize> {
    let [from, to] =
        [span.start, span.end].map(|edge| notes.partition_point(|note| note.step + EARLY < edge));
    from..to.max(from)
}

fn is_in_the_way(earlier: &Note, later: &Note) -> bool {
    earlier.end_step() > later.step - SAME_STEP
        && lanes_of(earlier).iter().any(|lane| lanes_of(later).contains(lane))
}

impl Document {
    /// The steps that were selected, or else those from the first selected note to the last.
    pub fn span(&self) -> Option<Range<f64>> {
        let (selection, step_of) = (self.selection(), |index: &usize| self.piece(*index).step);
        let (notes, mines) =
            selection.split_at(selection.partition_point(|&index| index < self.chart().notes.len()));
        let ends =
            || [notes.first(), notes.last(), mines.first(), mines.last()].into_iter().flatten().map(step_of);
        self.span.clone().or_else(|| Some(ends().reduce(f64::min)?..ends().reduce(f64::max)? + 2.0 * EARLY))
    }

    /// `None` if it is notes that are selected.
    pub fn selected_steps(&self) -> Option<&Range<f64>> {
        self.span.as_ref()
    }

    /// The notes and mines that begin in a span.
    fn inside(&self, span: &Range<f64>) -> Vec<usize> {
        let mines = self.mines_around(span.start - EARLY, (span.end - EARLY).next_down());
        indices(&self.chart().notes, span).chain(mines).collect()
    }

    pub fn select_span(&mut self, span: Range<f64>) {
        let inside = self.inside(&span);
        self.select(&|index, _, _| inside.binary_search(&index).is_ok());
        self.span = Some(span);
    }

    /// The steps of the section that holds a time, from beat to beat. The last lasts until `end`.
    pub fn section_at(&self, sections: &[Section], time: Micros, end: Micros) -> Range<f64> {
        let (tempo, bars) = (self.tempo(), self.tempo().bars());
        let step = tempo.step_at(time) + EARLY;
        if sections.is_empty() {
            let mut bar = bars.at(step);
            for _ in 0..(bar.number - 1).rem_euclid(PHRASE_BARS) {
                bar = bars.at(bar.first_step - EARLY);
            }
            return bar.first_step..(0..PHRASE_BARS).fold(bar.first_step, |end, _| bars.at(end).end_step);
        }
        let beat_at = |ms: f64| {
            let count = tempo.count_at(Micros::from_fractional_ms(ms)).round();
            tidy(bars.beat_of(count).0 * STEPS_PER_BEAT)
        };
        let next = sections.partition_point(|section| beat_at(section.ms) <= step);
        let start =
            sections[..next].last().map_or(beat_at(0.0).min(step.floor()), |section| beat_at(section.ms));
        start
            ..sections
                .get(next)
                .map_or(tempo.step_at(end).max(step).ceil() + 1.0, |section| beat_at(section.ms))
    }

    /// The whole beats around a span, or its whole bars if it is too short to know again.
    pub fn music_of(&self, span: &Range<f64>) -> Range<f64> {
        let (first, last) = (span.start + EARLY, span.end - EARLY);
        let [opening, closing] = [first, last].map(|step| self.tempo().bars().at(step));
        if last - first < opening.end_step - opening.first_step {
            return opening.first_step..closing.end_step;
        }
        Snap(1).line(Snap(1).line_before(first))..Snap(1).line(Snap(1).line_after(last))
    }

    /// Those of `notes` that begin in a span, made to fit the notes that are before it and after it.
    fn fitted(&self, span: &Range<f64>, notes: &[Note]) -> Vec<Note> {
        let (all, inside) = (&self.chart().notes, indices(&self.chart().notes, span));
        let before = &all[self.around(span.start - EARLY, span.start).start.min(inside.start)..inside.start];
        let fit = |note: &Note| {
            let mut after = all[inside.end..].iter().take_while(|next| next.step <= note.end_step());
            let next = after.find(|next| is_in_the_way(note, next));
            match next.map(|next| tidy(next.step - note.step - RELEASE_STEPS)) {
                None => note.clone(),
                Some(steps @ RELEASE_STEPS..) if note.kind.is_sustained() => Note { steps, ..note.clone() },
                Some(_) => Note { kind: Kind::Tap, steps: 0.0, ..note.clone() },
            }
        };
        let is_free = |note: &&Note| !before.iter().any(|earlier| is_in_the_way(earlier, note));
        notes[indices(notes, span)].iter().filter(is_free).map(fit).collect()
    }

    /// Whether [`Self::fill`] would put notes there, and other ones than there are.
    pub fn is_new_in(&self, span: &Range<f64>, notes: &[Note]) -> bool {
        let (fitted, all) = (self.fitted(span, notes), &self.chart().notes);
        !fitted.is_empty() && fitted != all[indices(all, span)]
    }

    /// Replaces what begins in a span by what does so among `notes`, which are in order, and selects the span.
    pub fn fill(&mut self, span: Range<f64>, notes: &[Note]) -> Result<(), EditError> {
        self.fill_with(span, notes.to_vec().into())
    }

    fn fill_with(&mut self, span: Range<f64>, Pieces { notes, mines }: Pieces) -> Result<(), EditError> {
        let fitted = Pieces { notes: self.fitted(&span, &notes), mines };
        self.replace(None, &self.inside(&span), &fitted)?;
        self.select_span(span);
        Ok(())
    }

    /// Copies a span over those that lie so many steps from it, as one step of the history.
    pub fn repeat(&mut self, span: Range<f64>, distances: &[f64]) -> Result<(), EditError> {
        let copied = self.pieces(&self.inside(&span));
        self.group(true);
        let outcome = distances
            .iter()
            .try_for_each(|&by| self.fill_with(span.start + by..span.end + by, copied.shifted(by)));
        self.group(false);
        self.select_span(span);
        outcome
    }
}
