//! Mines: what sets one off, and when a lane is safe from them.

use super::{Event, Listener, Round};
use crate::chart::{Lane, Micros};

/// A press this near a mine sets it off, unless the press has played a note.
pub(super) const MINE_WINDOW: Micros = Micros::from_ms(50);
/// The time that a finger has to leave a lane after its note.
pub(super) const TIME_TO_LIFT: Micros = Micros::from_ms(60);

impl Round {
    pub fn has_exploded(&self, mine: usize) -> bool {
        self.exploded[mine]
    }

    pub(super) fn shelter(&mut self, lane: Lane, from: Micros) {
        self.lanes[usize::from(lane)].sheltered_until = from + self.sheet.rate().in_song(TIME_TO_LIFT);
    }

    /// The next mine has reached the line.
    pub(super) fn pass_mine(&mut self, listener: Listener) {
        let (index, mine) = (self.next_mine, self.sheet.mines()[self.next_mine]);
        self.next_mine += 1;
        let lane = self.lanes[usize::from(mine.lane)];
        let is_moving = self.moves.iter().any(|m| self.sheet.notes()[m.note].lane == mine.lane);
        let is_playing = self.holds[usize::from(mine.lane)].is_some() || is_moving;
        if lane.is_down && !is_playing && mine.time > lane.sheltered_until && !self.exploded[index] {
            self.explode(index, listener);
        }
    }

    /// Says whether an idle press has set one off.
    pub(super) fn press_on_mine(&mut self, lane: Lane, time: Micros, listener: Listener) -> bool {
        let (mines, window) = (self.sheet.mines(), self.sheet.rate().in_song(MINE_WINDOW));
        let near = self.sheet.mines_around(time - window, time + window);
        let live = near.filter(|&mine| mines[mine].lane == lane && !self.exploded[mine]);
        let Some(nearest) = live.min_by_key(|&mine| (mines[mine].time - time).abs()) else { return false };
        self.explode(nearest, listener);
        true
    }

    fn explode(&mut self, mine: usize, listener: Listener) {
        self.exploded[mine] = true;
        self.emit(Event::Exploded { mine }, listener);
    }
}
