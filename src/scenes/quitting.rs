//! The end of the game: it waits for what is being stored, and says so once if something would be lost.

use super::Session;
use crate::chart::Micros;
use crate::round::Moment;

const PATIENCE: Micros = Micros::from_ms(3000);

#[derive(Default)]
pub struct Quitting {
    since: Option<Moment>,
    has_warned: bool,
}

impl Quitting {
    /// Says whether the game should end now.
    pub fn is_done(&mut self, session: &mut Session, now: Moment) -> bool {
        if !session.quits {
            self.has_warned &= !session.is_idle() || session.has_unsaved();
            return false;
        }
        if self.since.is_none() {
            session.retry_writes();
        }
        let waited = now - *self.since.get_or_insert(now);
        if !session.is_idle() && waited < PATIENCE {
            return false;
        }
        let is_safe = session.rescue();
        if is_safe && session.is_idle() || self.has_warned {
            return true;
        }
        (session.quits, self.since, self.has_warned) = (false, None, true);
        session.notices.replace(if is_safe {
            "Something is still on its way. Quit again to leave without it."
        } else {
            "Not all is saved. Make room on the disk, or quit again to leave without it."
        });
        false
    }
}
