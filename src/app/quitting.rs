//! The end of the game: it waits for what is being stored, and says so once if something would be lost.

use crate::chart::Micros;
use crate::round::Moment;
use crate::services::Services;
use crate::words;

const PATIENCE: Micros = Micros::from_ms(3000);
/// For a room's socket to send its last word.
const GOODBYE: Micros = Micros::from_ms(100);

#[derive(Default)]
pub struct Quitting {
    since: Option<Moment>,
    left_room_at: Option<Moment>,
    has_warned: bool,
}

impl Quitting {
    /// Says whether the game should end now.
    pub fn is_done(&mut self, services: &mut Services, now: Moment) -> bool {
        if !services.quits {
            self.has_warned &= !services.is_idle() || services.has_unsaved();
            return false;
        }
        if self.since.is_none() {
            services.retry_writes();
        }
        if services.room.is_some() {
            services.leave_room();
            self.left_room_at = Some(now);
        }
        if self.left_room_at.is_some_and(|at| now - at < GOODBYE) {
            return false;
        }
        let waited = now - *self.since.get_or_insert(now);
        if !services.is_idle() && waited < PATIENCE {
            return false;
        }
        let is_safe = services.rescue();
        if is_safe && services.is_idle() || self.has_warned {
            return true;
        }
        (services.quits, self.since, self.has_warned) = (false, None, true);
        services.notices.replace(if is_safe {
            words::app::quit_while_busy()
        } else {
            words::app::quit_while_unsaved()
        });
        false
    }
}
