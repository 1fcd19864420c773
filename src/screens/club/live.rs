//! A read that is repeated while its screen is on top, and more rarely while the club fails.

use super::fetch::status;
use crate::json::Stored;
use crate::platform::Job;
use crate::protocol::Address;
use crate::render::Rect;
use crate::services::Services;
use crate::services::club_client::Answer;
use crate::services::club_errors::ClubError;
use crate::ui::{ROW_GAP, Rows, Ui};

/// In seconds: for what is being looked at, and for what only earns a mark.
pub const OFTEN: f64 = 10.0;
pub const SELDOM: f64 = 30.0;
const LONGEST_REST: f64 = 300.0;

#[derive(Default)]
pub struct Live<T> {
    /// What is shown.
    pub value: Option<T>,
    /// A failure is told only if the player is waiting for the answer.
    pub error: Option<ClubError>,
    /// It has come unasked, and waits until it can be shown.
    fresh: Option<T>,
    /// With whether it is unasked.
    job: Option<(Job<Answer<T>>, bool)>,
    /// The club, the token and the path.
    source: Option<(Address, String, String)>,
    /// The count of changes when it was last asked for.
    asked_at: Option<u32>,
    answered: f64,
    failures: i32,
}

impl<T: Stored + 'static> Live<T> {
    pub fn ask_again(&mut self) {
        self.asked_at = None;
    }

    /// Asks for `path` when that is new, when the player has changed something, and every so many seconds. Says
    /// whether an answer has just come.
    pub fn keep_up(
        &mut self,
        (club, path): (&Address, &str),
        [seconds, every]: [f64; 2],
        services: &Services,
    ) -> bool {
        let client = services.client(club);
        let source = Some((club.clone(), client.token.clone(), path.to_owned()));
        let rest = (every * 2f64.powi(self.failures)).min(LONGEST_REST);
        let is_hopeless = self.error.as_ref().is_some_and(|error| error.is_final() || error.is_stranger());
        if self.source != source || self.asked_at != Some(services.club.changes) {
            (self.source, self.asked_at) = (source, Some(services.club.changes));
            (self.job, self.fresh, self.error) = (Some((client.get(path), false)), None, None);
        } else if self.job.is_none() && !is_hopeless && seconds - self.answered >= rest {
            self.job = Some((client.get(path), self.value.is_some()));
        }
        let Some((answer, is_unasked)) =
            self.job.as_mut().and_then(|(job, unasked)| Some((job.poll()?, *unasked)))
        else {
            return false;
        };
        (self.job, self.answered) = (None, seconds);
        match answer {
            Ok(value) => {
                *if is_unasked { &mut self.fresh } else { &mut self.value } = Some(value);
                (self.error, self.failures) = (None, 0);
            }
            Err(error) => {
                self.failures += 1;
                if !is_unasked || error.is_final() || error.is_stranger() {
                    self.error = Some(error);
                }
            }
        }
        self.failures == 0
    }

    /// Whether or not it is shown yet.
    pub fn latest(&self) -> Option<&T> {
        self.fresh.as_ref().or(self.value.as_ref())
    }

    /// Shows what has come, if that is a list of rows of this `height` which begins at `rows`. It waits while a widget is
    /// pressed. The row with the focus stays in its place, or else with `holds_view` the first in sight.
    pub fn settle(
        &mut self,
        ui: &mut Ui,
        rows: &mut Rows,
        (height, holds_view): (f32, bool),
        keys: impl Fn(&T) -> Vec<String>,
    ) {
        let Some(fresh) = self.fresh.take_if(|_| !ui.is_pressed()) else { return };
        let (before, after) = (self.value.as_ref().map(&keys).unwrap_or_default(), keys(&fresh));
        let pitch = height + ROW_GAP;
        let area = |place: usize| Rect { y: rows.0.y + place as f32 * pitch, h: height, ..rows.0 };
        let focused = (0..before.len()).find(|&place| ui.has_focus_in(area(place)));
        let first_seen =
            (0..before.len()).find(|&place| holds_view && ui.scrolled_by() > 0.0 && ui.sees(area(place)));
        if let Some(old) = focused.or(first_seen)
            && let Some(new) = after.iter().position(|key| *key == before[old])
        {
            let scrolled = ui.scrolled_by();
            ui.follow_content((new as f32 - old as f32) * pitch);
            rows.0.y -= ui.scrolled_by() - scrolled;
        }
        self.value = Some(fresh);
    }

    /// Shows the wait or the error, if there is any.
    pub fn status(&mut self, ui: &mut Ui, rows: &mut Rows) {
        if status(ui, rows, self.latest().is_none() && self.error.is_none(), self.error.as_ref()) {
            self.ask_again();
        }
    }
}
