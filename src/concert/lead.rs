//! Whether the melody is heard: a miss cuts it, and the next hit brings it back.

use crate::chart::{Lane, Micros};
use crate::round::{Event, Grade, Progress, Round, SETTLING_LAG};

/// A stem that also holds a rival's voice is the player's for this long around a note.
const OWN_TURN: Micros = Micros::from_ms(500);
/// The round waits longer for a press that is on its way. The cut does not, since sound takes time to leave a speaker.
const PATIENCE: Micros = Micros::from_ms(50);
const NEXT_HIT: Micros = Micros(-Micros::LONG_AGO.0);

#[derive(Clone, Copy, Debug)]
pub struct Lead {
    /// In the chart's time.
    cut_until: Micros,
    is_shared: bool,
    is_cut: bool,
    last_frame: Micros,
}

impl Lead {
    pub fn new(is_shared: bool) -> Self {
        Self { cut_until: Micros::LONG_AGO, is_shared, is_cut: false, last_frame: Micros::LONG_AGO }
    }

    pub fn start_over(&mut self) {
        *self = Self::new(self.is_shared);
    }

    pub fn hear(&mut self, event: Event, round: &Round) {
        self.cut_until = match event {
            Event::Missed { .. } => NEXT_HIT,
            Event::Dropped { note, .. } | Event::Released { note, grade: Grade::Miss } => {
                self.cut_until.max(round.sheet().notes()[note].end)
            }
            Event::Hit { .. } | Event::Began { .. } | Event::Turned { .. } | Event::Tick { .. } => {
                Micros::LONG_AGO
            }
            Event::Held { .. }
            | Event::Released { .. }
            | Event::Stray { .. }
            | Event::Drummed { .. }
            | Event::Exploded { .. } => self.cut_until,
        };
    }

    /// Call once a frame, after its events. `time` is the chart's.
    pub fn advance(&mut self, time: Micros, round: &Round) {
        // After a freeze, its presses may arrive behind the first frame.
        let settled = (time - PATIENCE).min(std::mem::replace(&mut self.last_frame, time));
        let is_own_turn =
            || !self.is_shared || !round.sheet().around(time - OWN_TURN, time + OWN_TURN).is_empty();
        self.is_cut = (time < self.cut_until || is_overdue(settled, round)) && is_own_turn();
    }

    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// One bit for each lane in which a press at `time` would bring the melody back.
    pub fn reviving_lanes(&self, time: Micros, round: &Round) -> u16 {
        if !self.is_cut {
            return 0;
        }
        let (sheet, window) = (round.sheet(), round.windows().widest());
        let is_in_reach = |&note: &usize| {
            round.state(note).progress == Progress::Waiting && sheet.notes()[note].time >= time - window.late
        };
        let lanes = sheet.around(time - window.late, time + window.early).filter(is_in_reach);
        lanes.map(|note| sheet.notes()[note].lane).fold(0, |bits, lane: Lane| bits | 1 << lane)
    }
}

/// Whether a note's window had closed by `time` with no press, though the round has not called it a miss yet.
fn is_overdue(time: Micros, round: &Round) -> bool {
    let (sheet, closed) = (round.sheet(), time - round.windows().widest().late);
    let is_waiting =
        |note: usize| round.state(note).progress == Progress::Waiting && sheet.notes()[note].time < closed;
    sheet.around(closed - SETTLING_LAG, closed).any(is_waiting)
}
