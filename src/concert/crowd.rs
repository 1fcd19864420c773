//! The crowd: a pure function of the round's events and their times. `docs/rules.md` states its rules.

use std::ops::Range;

use super::{Mood, Programme};
use crate::chart::Micros;
use crate::round::{Event, Grade, Marks, PASS_PERCENT, Round, SETTLING_LAG, Sheet};

/// Flawless play fills the meter in this long, however many notes that takes.
const FILL_TIME: Micros = Micros::from_ms(10_000);
/// After the opening, no note counts for more than one of this many.
const FEWEST_NOTES: usize = 10;
/// Those of the first notes that are still to come count as hit, so that one slip empties no room.
const NOTES_ON_TRUST: usize = 8;
const FIRST_HEAT: f32 = 0.2;
/// A fever ends below this heat.
const FEVER_FLOOR: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A pass with a full combo.
    Encore,
    Passed,
    Failed,
}

/// Its times are song times minus the offset, as the round's are.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    choruses: Vec<Range<Micros>>,
    /// The first chorus that no event has reached.
    next_chorus: usize,
    /// The latest one that an event has started.
    fever: Range<Micros>,
    /// From 0 to 1: the meter above its pass mark.
    heat: f32,
    accuracy: f32,
    is_failing: bool,
    combo_is_whole: bool,
    /// How many choruses have had a fever, and where the latest of them ends.
    fevers: (u32, Micros),
    lowest_level: f32,
    /// How many play, and the marks of all but the one whose events are heard.
    band: (u32, Marks),
    ending: Option<Ending>,
    now: Micros,
}

impl Crowd {
    /// The level is under this exactly while the crowd is failing.
    pub const PASS_MARK: f32 = 0.4;
    /// From the first note. No goal holds this against the player.
    pub const OPENING: Micros = FILL_TIME;

    pub fn new(programme: &Programme) -> Self {
        Self {
            choruses: programme.stretches_of(Mood::Chorus),
            next_chorus: 0,
            fever: Micros::LONG_AGO..Micros::LONG_AGO,
            heat: FIRST_HEAT,
            accuracy: 1.0,
            is_failing: false,
            combo_is_whole: true,
            fevers: (0, Micros::LONG_AGO),
            lowest_level: 1.0,
            band: (1, Marks::default()),
            ending: None,
            now: Micros::LONG_AGO,
        }
    }

    /// For a band of so many players, who win it together.
    pub fn for_band(self, players: u32) -> Self {
        Self { band: (players.max(1), Marks::default()), ..self }
    }

    /// Is told each of the round's events.
    pub fn hear(&mut self, event: Event, round: &Round) {
        self.combo_is_whole &= !event.breaks_combo();
        self.warm(warmth(event, round), round.event_time(), round);
    }

    /// Is told the marks of the rest of the band whenever they change, and whether one of them has slipped yet.
    pub fn hear_mates(&mut self, marks: Marks, has_slipped: bool, time: Micros, round: &Round) {
        let surplus =
            |marks: Marks| marks.earned as f32 - marks.possible as f32 * PASS_PERCENT as f32 / 100.0;
        let before = std::mem::replace(&mut self.band.1, marks);
        self.combo_is_whole &= !has_slipped;
        if marks != before {
            let flawless = Grade::FULL_WORTH as f32 - PASS_PERCENT as f32;
            let gain = (surplus(marks) - surplus(before)) / flawless;
            self.warm(gain / notes_to_fill(round.sheet(), time) as f32, time, round);
        }
    }

    fn warm(&mut self, warmth: f32, time: Micros, round: &Round) {
        let sheet = round.sheet();
        self.fever = self.fever_by(time + SETTLING_LAG);
        self.next_chorus = self.choruses_by(time + SETTLING_LAG);
        self.count_fever();

        let tally = round.tally().padded_to(NOTES_ON_TRUST.min(sheet.notes().len()) as u32);
        let (marks, warmth) = (tally.marks() + self.band.1, warmth / self.band.0 as f32);
        (self.accuracy, self.is_failing) = (marks.accuracy().unwrap_or(0.0) as f32, !marks.pass());
        self.heat = if self.is_failing { 0.0 } else { (self.heat + warmth).clamp(0.0, 1.0) };

        if self.heat < FEVER_FLOOR {
            self.fever.end = self.fever.end.min(time);
        } else if let Some(chorus) = self.choruses[..self.next_chorus].last()
            && self.is_full()
            && self.fever.end < chorus.end
        {
            self.fever = time.max(chorus.start)..chorus.end;
            self.count_fever();
        }
        if time >= sheet.start() + Self::OPENING {
            self.lowest_level = self.lowest_level.min(self.level());
        }
    }

    /// A fever that has just begun ends where its chorus does.
    fn count_fever(&mut self) {
        if self.fever.end > self.fevers.1 {
            self.fevers = (self.fevers.0 + 1, self.fever.end);
        }
    }

    /// How many choruses have had one.
    pub fn fevers(&self) -> u32 {
        self.fevers.0
    }

    /// Since the opening.
    pub fn lowest_level(&self) -> f32 {
        self.lowest_level
    }

    /// Sets the time that the questions below are about. Call it after the round has advanced.
    pub fn advance(&mut self, time: Micros, round: &Round) {
        self.now = time;
        self.ending = round.is_over().then(|| {
            let passes = (round.tally().marks() + self.band.1).pass();
            match (passes && round.died_at().is_none(), self.combo_is_whole) {
                (true, true) => Ending::Encore,
                (true, false) => Ending::Passed,
                (false, _) => Ending::Failed,
            }
        });
    }

    /// From 0 to 1. Under the pass mark it follows the accuracy, and over it the latest notes.
    pub fn level(&self) -> f32 {
        if self.is_failing {
            Self::PASS_MARK * (self.accuracy * 100.0 / PASS_PERCENT as f32).powi(2).min(0.99)
        } else {
            1.0 - (1.0 - Self::PASS_MARK) * (1.0 - self.heat).min(0.999)
        }
    }

    /// Whether the accuracy so far is short of a pass.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn is_fever(&self) -> bool {
        self.fever_since().is_some()
    }

    /// When the fever that is burning began.
    pub fn fever_since(&self) -> Option<Micros> {
        let fever = self.fever_by(self.now);
        fever.contains(&self.now).then_some(fever.start)
    }

    /// Whether a chorus is coming that would ignite as things stand.
    pub fn is_ready(&self) -> bool {
        self.is_full() && !self.is_fever() && self.choruses_by(self.now) < self.choruses.len()
    }

    /// `None` until nothing can change it.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn is_full(&self) -> bool {
        self.heat >= 1.0
    }

    /// How many have begun.
    fn choruses_by(&self, time: Micros) -> usize {
        self.choruses.partition_point(|chorus| chorus.start <= time)
    }

    /// The latest fever, if no event comes before `time`. A downbeat goes by the events that are settled when it
    /// comes, so that a miss which is known a moment later cannot take it back.
    fn fever_by(&self, time: Micros) -> Range<Micros> {
        let begun = self.choruses_by(time);
        if self.is_full() && begun > self.next_chorus { &self.choruses[begun - 1] } else { &self.fever }
            .clone()
    }
}

/// Play at the pass mark keeps the heat as it is, so a miss costs what three flawless notes earn.
fn warmth(event: Event, round: &Round) -> f32 {
    let (notes, pass) = (round.sheet().notes(), PASS_PERCENT as f32);
    let (time, worth) = match event {
        // A slide or a return is cheered as it begins.
        Event::Hit { note, .. } if notes[note].kind.target().is_some() => return 0.0,
        Event::Began { note } => {
            let grade = round.state(note).delta.map_or(Grade::Miss, |delta| round.windows().grade(delta));
            (notes[note].time, grade.worth())
        }
        Event::Hit { note, grade } | Event::Released { note, grade } => (notes[note].time, grade.worth()),
        Event::Dropped { note, .. } => (notes[note].time, Grade::FULL_WORTH / 4),
        Event::Missed { note, .. } => (notes[note].time, 0),
        Event::Stray { .. } | Event::Exploded { .. } => (round.event_time(), 0),
        Event::Turned { .. } | Event::Tick { .. } | Event::Drummed { .. } | Event::Held { .. } => return 0.0,
    };
    (worth as f32 - pass) / (Grade::FULL_WORTH as f32 - pass) / notes_to_fill(round.sheet(), time) as f32
}

/// The notes in the `FILL_TIME` that leads up to `time`, or in the opening one.
fn notes_to_fill(sheet: &Sheet, time: Micros) -> usize {
    let (notes, opening_end) = (sheet.notes(), sheet.start() + FILL_TIME);
    let end = time.max(opening_end);
    let count = notes.partition_point(|note| note.time <= end)
        - notes.partition_point(|note| note.time < end - FILL_TIME);
    count.max(if time <= opening_end { 1 } else { FEWEST_NOTES })
}
