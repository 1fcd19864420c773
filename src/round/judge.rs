//! The judge: what a press, a release or a drag does to the notes.

use super::{
    Action, Event, Fault, Grade, Hold, Input, LANE_WIDTH, Listener, MAX_MOVES, Move, Progress, Round,
};
use crate::chart::{Kind, Lane, Micros};

/// A release this long before a tick still earns it.
const RELEASE_GRACE: Micros = Micros::from_ms(100);
/// An idle press this long before a note's window was meant for that note.
const EARLY_PRESS_SPAN: Micros = Micros::from_ms(200);
/// A roll is dropped when it has gone this long without a press.
const ROLL_PATIENCE: Micros = Micros::from_ms(500);
/// A press during a roll claims the lane's next note only when it is this near.
const ROLL_HANDOVER: Micros = Micros::from_ms(80);
/// Drag distances. A slide's is for each lane that it crosses.
const SLIDE_REACH: i32 = LANE_WIDTH * 7 / 10;
const RETURN_REACH: i32 = LANE_WIDTH / 2;
const RETURN_HOME: i32 = LANE_WIDTH / 4;
const WRONG_WAY: i32 = -LANE_WIDTH / 2;

impl Round {
    /// Judges an input, and gives it back as a replay must record it. One that can have changed nothing gives `None`.
    pub fn apply(&mut self, input: Input, listener: Listener) -> Option<Input> {
        let time = (input.time - self.offset).max(self.settled);
        self.settle(time, listener);
        if self.died_at.is_some() {
            return None;
        }
        self.event_time = time;
        match input.action {
            Action::Down => self.press(input.lane, time, listener),
            Action::Up => self.release(input.lane, time, listener),
            Action::Drag { by } => {
                if !self.drag(input.lane, by, listener) {
                    return None;
                }
            }
        }
        Some(Input { time: time + self.offset, ..input })
    }

    fn press(&mut self, lane: Lane, time: Micros, listener: Listener) {
        let advanced = self.advance_moves(listener, |round, m| round.awaited_by(m) == Some(lane));
        self.lanes[usize::from(lane)].is_down = true;
        let is_rolling = self.roll_in(lane).is_some() || time <= self.lanes[usize::from(lane)].rolls_on_until;
        let mut earliest = if advanced { self.windows.best().early } else { self.windows.widest().early };
        if is_rolling {
            earliest = earliest.min(self.sheet.rate().in_song(ROLL_HANDOVER));
        }
        if let Some(note) = self.claimable(lane, time, earliest) {
            self.claim(note, time, listener);
        } else if is_rolling {
            self.drum(lane, time, listener);
        } else if !advanced {
            return self.idle_press(lane, time, listener);
        }
        self.shelter(lane, time);
    }

    /// The lanes that the slides and returns under way have to reach next, at this song time.
    pub fn awaited_lanes(&self, time: Micros) -> impl Iterator<Item = Lane> {
        self.moves.iter().filter(move |m| time - self.offset <= m.deadline).filter_map(|m| self.awaited_by(m))
    }

    /// Whether a press in a lane at this song time would play a note, or go on with one.
    pub fn has_use_for(&self, lane: Lane, time: Micros) -> bool {
        self.claimable(lane, time - self.offset, self.windows.widest().early).is_some()
            || self.roll_in(lane).is_some()
            || self.awaited_lanes(time).any(|awaited| awaited == lane)
    }

    fn awaited_by(&self, m: &Move) -> Option<Lane> {
        let note = &self.sheet.notes()[m.note];
        if m.turned { Some(note.lane) } else { note.kind.target() }
    }

    fn roll_in(&self, lane: Lane) -> Option<Hold> {
        self.holds[usize::from(lane)].filter(|hold| hold.lapse.is_some())
    }

    /// How much of its patience is left to the roll that is being drummed in a lane, from 1 to 0.
    /// `time` is song time minus the offset.
    pub fn patience(&self, lane: Lane, time: Micros) -> Option<f32> {
        let (left, whole) = (self.roll_in(lane)?.lapse? - time, self.sheet.rate().in_song(ROLL_PATIENCE));
        Some((left.seconds() / whole.seconds()).clamp(0.0, 1.0) as f32)
    }

    fn drum(&mut self, lane: Lane, time: Micros, listener: Listener) {
        if let Some(roll) = self.roll_in(lane) {
            let lapse = Some(time + self.sheet.rate().in_song(ROLL_PATIENCE));
            self.holds[usize::from(lane)] = Some(Hold { lapse, ..roll });
            self.emit(Event::Drummed { note: roll.note }, listener);
        }
    }

    /// The nearest note that a press may claim, being at most `earliest` before it.
    fn claimable(&self, lane: Lane, time: Micros, earliest: Micros) -> Option<usize> {
        let notes = self.sheet.notes();
        let distance = |note: usize| (notes[note].time - time).abs();
        let is_waiting = |note: &usize| self.states[*note].progress == Progress::Waiting;
        let indices = self.sheet.lane(lane);
        let split = indices.partition_point(|&note| notes[note].time <= time);

        let late = self.windows.widest().late;
        let behind = indices[..split]
            .iter()
            .rev()
            .copied()
            .take_while(|&note| distance(note) <= late)
            .find(is_waiting);
        let in_reach = |&place: &usize| distance(indices[place]) <= earliest;
        let ahead = (split..indices.len()).take_while(in_reach).find(|&place| is_waiting(&indices[place]));
        // Only a note ahead of the press can have an earlier note that is nearer.
        let ahead = ahead.filter(|&place| {
            let mut nearer =
                indices[..place].iter().rev().take_while(|&&note| distance(note) < distance(indices[place]));
            !nearer.any(|&note| self.states[note].delta.is_some_and(|delta| distance(note) < delta.abs()))
        });
        behind.into_iter().chain(ahead.map(|place| indices[place])).min_by_key(|&note| distance(note))
    }

    fn claim(&mut self, note: usize, time: Micros, listener: Listener) {
        let timed = self.sheet.notes()[note];
        self.states[note].delta = Some(time - timed.time);
        // The note is so near that the roll before it is as good as over.
        while self.roll_in(timed.lane).is_some() {
            self.tick(timed.lane.into(), listener);
        }
        self.lanes[usize::from(timed.lane)].rolls_on_until = Micros::LONG_AGO;
        match timed.kind {
            Kind::Tap => return self.hit(note, listener),
            Kind::Hold | Kind::Roll => {
                // A second finger takes the lane over from a hold that is still down.
                self.end_hold(timed.lane, time, listener);
                self.hit(note, listener);
                let lapse =
                    (timed.kind == Kind::Roll).then(|| time + self.sheet.rate().in_song(ROLL_PATIENCE));
                self.holds[usize::from(timed.lane)] =
                    Some(Hold { note, next_tick: self.sheet.tick_time(&timed, 1), ticked_out: false, lapse });
            }
            Kind::Slide { .. } | Kind::Return { .. } => {
                if self.moves.len() == MAX_MOVES {
                    self.fail_move(0, listener);
                }
                let deadline = timed.end + self.windows.widest().late;
                self.moves.push(Move { note, deadline, turned: false, fault: Fault::Late });
                self.emit(Event::Began { note }, listener);
            }
        }
        self.states[note].progress = Progress::Active;
    }

    /// A press that claimed nothing and advanced nothing.
    fn idle_press(&mut self, lane: Lane, time: Micros, listener: Listener) {
        let has_exploded = self.press_on_mine(lane, time, listener);
        let (window, early_span) = (self.windows.widest(), self.sheet.rate().in_song(EARLY_PRESS_SPAN));
        let notes = self.sheet.notes();
        let indices = self.sheet.lane(lane);
        let upcoming = indices.get(indices.partition_point(|&note| notes[note].time - window.early <= time));
        if let Some(&note) = upcoming.filter(|&&note| notes[note].time - window.early - time <= early_span) {
            self.states[note].pressed_early = true;
        }
        for m in &mut self.moves {
            if lane != notes[m.note].lane && Some(lane) != notes[m.note].kind.target() {
                m.fault = Fault::WrongWay;
            }
        }
        if !has_exploded && self.sheet.any_begins_within(time - window.late, time + window.early) {
            self.emit(Event::Stray { lane }, listener);
        }
    }

    fn release(&mut self, lane: Lane, time: Micros, listener: Listener) {
        self.lanes[usize::from(lane)].is_down = false;
        if self.roll_in(lane).is_none() {
            self.end_hold(lane, time, listener);
        }
        for m in &mut self.moves {
            if self.sheet.notes()[m.note].lane == lane && !m.turned && m.fault == Fault::Late {
                m.fault = Fault::LetGo;
            }
        }
    }

    fn end_hold(&mut self, lane: Lane, time: Micros, listener: Listener) {
        let (lane, grace) = (usize::from(lane), self.sheet.rate().in_song(RELEASE_GRACE));
        while self.holds[lane].is_some_and(|hold| !hold.ticked_out && hold.next_tick <= time + grace) {
            self.tick(lane, listener);
        }
        match self.holds[lane].take() {
            Some(hold) if self.rules.grades_releases() => self.grade_release(hold.note, Some(time), listener),
            Some(hold) => self.drop_hold(hold.note, listener),
            None => {}
        }
    }

    pub(super) fn drop_hold(&mut self, note: usize, listener: Listener) {
        let state = &mut self.states[note];
        state.progress = Progress::Done;
        state.fault = Some(Fault::LetGo);
        let grade = state.grade.unwrap_or(Grade::Miss);
        self.emit(Event::Dropped { note, grade }, listener);
    }

    /// Whether the drag changed anything.
    fn drag(&mut self, lane: Lane, by: i32, listener: Listener) -> bool {
        let mut went_wrong = false;
        let advanced = self.advance_moves(listener, |round, m| {
            let note = &round.sheet.notes()[m.note];
            let Some(to) = note.kind.target().filter(|_| note.lane == lane) else { return false };
            let lanes = i32::from(to) - i32::from(lane);
            let onwards = by * lanes.signum();
            if !m.turned && onwards <= WRONG_WAY && m.fault != Fault::WrongWay {
                m.fault = Fault::WrongWay;
                went_wrong = true;
            }
            match note.kind {
                Kind::Slide { .. } => onwards >= SLIDE_REACH * lanes.abs(),
                _ if m.turned => onwards <= RETURN_HOME,
                _ => onwards >= RETURN_REACH,
            }
        });
        advanced || went_wrong
    }

    /// Takes each move that `reached` picks one leg further, and says whether there was any.
    fn advance_moves(
        &mut self,
        listener: Listener,
        mut reached: impl FnMut(&Self, &mut Move) -> bool,
    ) -> bool {
        let mut any = false;
        let mut slot = 0;
        while let Some(mut m) = self.moves.get(slot).copied() {
            if reached(self, &mut m) {
                any = true;
                if m.turned || matches!(self.sheet.notes()[m.note].kind, Kind::Slide { .. }) {
                    self.moves.remove(slot);
                    self.shelter(self.sheet.notes()[m.note].lane, self.event_time);
                    self.hit(m.note, listener);
                    continue;
                }
                m = Move { turned: true, fault: Fault::Late, ..m };
                self.emit(Event::Turned { note: m.note }, listener);
            }
            self.moves[slot] = m;
            slot += 1;
        }
        any
    }
}
