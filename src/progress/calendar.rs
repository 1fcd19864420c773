//! The game's own count of days. It follows the clock forwards and never backwards.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Calendar {
    /// Days since 1970, as long as the clock has behaved.
    pub day: u32,
    /// The clock's last reading, and its latest ever.
    seen: u32,
    furthest: u32,
}

crate::stored!(Calendar: day, seen, furthest);

impl Calendar {
    /// A clock that was set back counts on from where it is. Once it is put right, the days up to its
    /// furthest reading do not count again.
    pub fn observe(&mut self, today: u32) {
        let from = if today >= self.furthest { self.furthest } else { self.seen };
        self.day = self.day.saturating_add(today.saturating_sub(from));
        (self.seen, self.furthest) = (today, self.furthest.max(today));
    }

    /// Weeks begin on Monday, and 1970 began on a Thursday.
    pub fn week(&self) -> u32 {
        self.day.saturating_add(3) / 7
    }

    pub fn days_left_in_week(&self) -> u32 {
        7 - self.day.saturating_add(3) % 7
    }
}
