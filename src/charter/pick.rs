//! Offers all the rows that a style has time for, each at a price, so that a budget chooses a chart.
//!
//! A measure spends its room on the tune's most salient notes, then on the band's, so equal measures
//! choose alike, and a higher budget only adds to what a lower one has.

use synth::Mood;

use super::form::{Form, Measure, ON_EIGHTH, ON_PULSE};
use super::rows::{Row, Rows};
use super::sounds::Slot;
use super::style::Style;
use super::{SLACK, landmarks, tune};

/// A measure of the tune may be this much fuller than one of the band's, rather than lose a note.
const TUNE_ALLOWANCE: f64 = 1.12;
/// Notes this many beats apart belong to one run.
const RUN_BEATS: f64 = 0.34;

pub fn offer(form: &Form, slots: &[Slot], style: &Style) -> Vec<Row> {
    let Some(last) = landmarks::last_hit(slots) else { return Vec::new() };
    let rest = landmarks::rest(form, slots).unwrap_or_default();
    let is_open = |slot: &Slot| {
        let is_resting = slot.seconds > rest.start + SLACK && slot.seconds < rest.end - SLACK;
        let is_plain = if slot.tune.is_some() { slot.stress > 0.0 } else { slot.stress >= ON_PULSE };
        !is_resting && (style.offbeats || is_plain || slot.beat == slots[last].beat)
    };
    let mut sung = tune::rows(form, slots, style);
    sung.retain(|(_, row)| is_open(&row.slot));
    for (_, row) in sung.iter_mut().filter(|(_, row)| row.seconds() < rest.end - SLACK) {
        if row.end_seconds > rest.start + SLACK {
            *row = Row::tap(row.slot);
        }
    }
    // The last hit comes before all else, with the band's blow on the last downbeat if the tune goes on.
    let last_bar = form.score.bars().last().map_or(0.0, |bar| bar.first_beat);
    let ending = slots[..last].iter().filter(|slot| slot.beat == last_bar);
    let mut rows = Rows::default();
    for slot in [&slots[last]].into_iter().chain(ending) {
        let row =
            sung.iter().map(|&(_, row)| row).find(|row| row.beat == slot.beat).unwrap_or(Row::tap(*slot));
        let chord = slot.accent.filter(|_| style.chords > 0.0 && !row.is_drag()).map(|accent| (0.0, accent));
        rows.add(Row { chord, ..row }, style);
    }

    let mut spent = vec![Spent::default(); form.measures.len()];
    sung.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (salience, row) in sung {
        let (spent, measure) = (&mut spent[row.slot.measure], &form.measures[row.slot.measure]);
        let next = spent.after(row.effort(), salience, measure.tune_room * TUNE_ALLOWANCE);
        if rows.at(&row.slot).is_none() && rows.add(Row { price: next.price, ..row }, style) {
            *spent = next;
        }
    }
    let open: Vec<Slot> = slots[..last].iter().copied().filter(is_open).collect();
    for slots in open.chunk_by(|a, b| a.measure == b.measure) {
        let index = slots[0].measure;
        Band { measure: &form.measures[index], style, rows: &mut rows }.fill(slots, &mut spent[index]);
    }
    keep_choruses_busiest(form, style, &spent, rows.0)
}

/// What a measure has taken so far.
#[derive(Clone, Copy, Default)]
struct Spent {
    effort: f64,
    price: f64,
}

impl Spent {
    /// A note is bought once half of it fits, and a little sooner if it stands out.
    fn after(self, effort: f64, salience: f64, room: f64) -> Self {
        let price = (self.effort + effort / 2.0) / room * (1.06 - 0.015 * salience.min(8.0));
        Spent { effort: self.effort + effort, price: price.max(self.price) }
    }
}

/// Adds the band's notes to one measure.
struct Band<'a> {
    measure: &'a Measure,
    style: &'a Style,
    rows: &'a mut Rows,
}

impl Band<'_> {
    fn fill(&mut self, slots: &[Slot], spent: &mut Spent) {
        let (mut open, mut chords) = (slots.to_vec(), 0.0);
        loop {
            let may_double = chords < (self.style.chords * spent.effort).round();
            let choices = open.iter().enumerate().filter_map(|(at, slot)| {
                let salience = match self.rows.at(slot) {
                    Some(row) => self.chord_salience(row, may_double),
                    None => self.tap_salience(slot),
                };
                Some((at, (salience? * 1e4).round() / 1e4))
            });
            let Some((at, salience)) = choices.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
            let next = spent.after(1.0, salience, self.measure.room);
            let row = match self.rows.at(&open[at]) {
                Some(&row) => Row { chord: row.slot.accent.map(|accent| (next.price, accent)), ..row },
                None => Row { price: next.price, ..Row::tap(open[at]) },
            };
            let is_added = self.rows.add(row, self.style);
            if is_added {
                *spent = next;
                chords += f64::from(row.chord.is_some());
            }
            if !is_added || row.chord.is_some() {
                open.remove(at);
            }
        }
    }

    fn is_streaming(&self) -> bool {
        self.style.streams && self.measure.drives
    }

    fn chord_salience(&self, row: &Row, may_double: bool) -> Option<f64> {
        let accent = row.slot.accent.filter(|_| row.chord.is_none() && !row.is_drag())?;
        let opens = self.style.chords > 0.0 && row.beat == self.measure.first_beat && accent.weight >= 5.5;
        if !(may_double || opens) || row.slot.stress < ON_EIGHTH {
            return None;
        }
        // A chord would break a stream, so it takes what time the stream leaves.
        Some(if self.is_streaming() { 0.0 } else { 0.5 * accent.weight + row.slot.stress - 2.0 })
    }

    fn tap_salience(&self, slot: &Slot) -> Option<f64> {
        let weight = slot.band.filter(|_| slot.tune.is_none())?.weight;
        let lateness = (slot.beat - self.measure.first_beat) / self.measure.beats;
        if slot.stress >= ON_EIGHTH {
            let pulse = if slot.stress >= ON_PULSE { 1.0 } else { 0.0 };
            return Some(0.5 * weight + slot.stress + pulse + 0.05 * lateness);
        }
        // A note between the eighths leads into the next, and runs grow backwards from a measure's end.
        let index = self.rows.index_from(slot.seconds);
        let is_near = |index: usize, beats: f64| {
            self.rows.0.get(index).is_some_and(|row| (row.beat - slot.beat).abs() < beats)
        };
        let leads_on = is_near(index, RUN_BEATS) || self.measure.end_beat() - slot.beat < RUN_BEATS;
        let follows = is_near(index.wrapping_sub(1), RUN_BEATS);
        let is_plain_to_hear = weight >= 3.5 && !self.is_streaming();
        (leads_on && (follows || is_plain_to_hear)).then_some(0.1 * weight + lateness + 0.2)
    }
}

/// Where the choruses run out of notes, a higher budget would make the verses as busy as they are.
fn keep_choruses_busiest(form: &Form, style: &Style, spent: &[Spent], mut rows: Vec<Row>) -> Vec<Row> {
    let is_chorus = |measure: usize| form.measures[measure].mood == Mood::Chorus;
    let choruses = (0..spent.len()).filter(|&measure| is_chorus(measure));
    let (effort, room) = choruses.fold((0.0, 0.0), |(effort, room), measure| {
        (effort + spent[measure].effort, room + form.measures[measure].tune_room)
    });
    if effort > 0.0 {
        let most = effort / room * style.beyond_the_chorus;
        let within = |row: Row| if is_chorus(row.slot.measure) { Some(row) } else { row.within(most) };
        rows = rows.into_iter().filter_map(within).collect();
    }
    rows
}
