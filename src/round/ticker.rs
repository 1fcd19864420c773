//! The ticker: brings the round up to a song time, doing what falls due on the way in order of time.
//!
//! It never sees a frame's length, so a thousand small advances and one large one give the same events.

use super::{Event, Fault, Hold, Listener, Progress, Round};
use crate::chart::{Kind, Micros};

/// How long an input may take to arrive and still be judged at its own time.
pub const SETTLING_LAG: Micros = Micros::from_ms(100);

/// A drummer cannot stop dead.
const ROLL_OVERRUN: Micros = Micros::from_ms(150);

/// On equal times these happen in the order listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Tick { lane: usize },
    Lapse { lane: usize },
    Deadline { slot: usize },
    Expiry { note: usize },
    Mine,
}

impl Round {
    pub fn advance(&mut self, song_time: Micros, listener: Listener) {
        self.settle(song_time - self.offset - self.settling_lag(), listener);
    }

    /// In song time.
    pub fn settling_lag(&self) -> Micros {
        self.sheet.rate().in_song(SETTLING_LAG)
    }

    /// Plays out the rest with no more input.
    pub fn finish(&mut self, listener: Listener) {
        self.settle(self.last_deadline() + Micros(1), listener);
    }

    /// Whether no input can change the report any more.
    pub fn is_over(&self) -> bool {
        self.died_at.is_some() || self.settled > self.last_deadline()
    }

    fn last_deadline(&self) -> Micros {
        self.sheet.extent().end + self.windows.widest().late
    }

    /// Does all that is due before `time`. What is due at `time` waits, since an input may still come then.
    pub(super) fn settle(&mut self, time: Micros, listener: Listener) {
        while let Some((at, due)) = self.next_due().filter(|(at, _)| *at < time && self.died_at.is_none()) {
            self.event_time = at;
            match due {
                Due::Tick { lane } => self.tick(lane, listener),
                Due::Lapse { lane } => {
                    if let Some(roll) = self.holds[lane].take() {
                        self.drop_hold(roll.note, listener);
                    }
                }
                Due::Mine => self.pass_mine(listener),
                Due::Deadline { slot } => self.fail_move(slot, listener),
                Due::Expiry { note } => {
                    let fault = if self.states[note].pressed_early { Fault::Early } else { Fault::Late };
                    self.miss(note, fault, listener);
                }
            }
        }
        self.settled = self.settled.max(time);
    }

    fn next_due(&mut self) -> Option<(Micros, Due)> {
        while self.states.get(self.next_to_expire).is_some_and(|state| state.progress != Progress::Waiting) {
            self.next_to_expire += 1;
        }
        let note = self.next_to_expire;
        let expiry =
            self.sheet.notes().get(note).map(|n| (n.time + self.windows.widest().late, Due::Expiry { note }));
        let holds = self.holds[..usize::from(self.sheet.lanes)].iter().enumerate();
        let ticks = holds.filter_map(|(lane, hold)| {
            hold.map(|hold| match hold.lapse {
                Some(lapse) if lapse < hold.next_tick => (lapse, Due::Lapse { lane }),
                _ => (hold.next_tick, Due::Tick { lane }),
            })
        });
        let mine = self.sheet.mines().get(self.next_mine).map(|mine| (mine.time, Due::Mine));
        let deadlines = self.moves.iter().enumerate().map(|(slot, m)| (m.deadline, Due::Deadline { slot }));
        ticks.chain(deadlines).chain(expiry).chain(mine).min()
    }

    /// Awards the next tick of the hold in `lane`, and ends the hold if that was its last.
    pub(super) fn tick(&mut self, lane: usize, listener: Listener) {
        let Some(hold @ Hold { note, next_tick, ticked_out, .. }) = self.holds[lane].take() else { return };
        if ticked_out {
            return self.grade_release(note, None, listener);
        }
        let timed = self.sheet.notes()[note];
        self.states[note].ticks += 1;
        self.emit(Event::Tick { note }, listener);
        if next_tick < timed.end {
            let next_tick = self.sheet.tick_time(&timed, self.states[note].ticks + 1);
            self.holds[lane] = Some(Hold { next_tick, ..hold });
        } else if self.rules.grades_releases() && timed.kind == Kind::Hold {
            self.holds[lane] =
                Some(Hold { next_tick: timed.end + self.windows.widest().late, ticked_out: true, ..hold });
        } else {
            self.states[note].progress = Progress::Done;
            self.shelter(timed.lane, timed.end);
            if timed.kind == Kind::Roll {
                self.lanes[lane].rolls_on_until = timed.end + self.sheet.rate().in_song(ROLL_OVERRUN);
            }
            self.emit(Event::Held { note }, listener);
        }
    }

    pub(super) fn fail_move(&mut self, slot: usize, listener: Listener) {
        let failed = self.moves.remove(slot);
        self.miss(failed.note, failed.fault, listener);
    }
}
