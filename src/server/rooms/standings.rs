//! Gathers the reports of a take, so that they go out as one frame.

use super::{MILLISECOND, Time};
use crate::protocol::room::pulse::{self, Figures, Inputs, MAX_INPUTS, Standing};
use crate::protocol::room::{Entrant, MAX_PLAYERS, Room, Take};

/// The longest that a report waits for the others.
pub const GATHERING: Time = 50 * MILLISECOND;
/// Of one entrant. What does not fit one frame goes with the next.
const MAX_WAITING_INPUTS: usize = 8 * MAX_INPUTS;

#[derive(Default)]
struct Row {
    figures: Figures,
    inputs: Vec<[u8; 8]>,
    has_reported: bool,
}

#[derive(Default)]
pub struct Standings {
    /// By the entrants' places.
    rows: [Row; MAX_PLAYERS],
    pub due: Option<Time>,
}

fn is_connected(room: &Room, entrant: &Entrant) -> bool {
    room.attendee(&entrant.id).is_some_and(|attendee| attendee.is_connected)
}

fn is_watched(room: &Room, take: &Take) -> bool {
    let is_playing = |id| take.place_of(id).is_some_and(|place| take.entrants[place].is_playing());
    room.attendees.iter().any(|attendee| attendee.is_connected && !is_playing(&attendee.id))
}

impl Standings {
    pub fn note(&mut self, room: &Room, player: &str, figures: Figures, inputs: Inputs, now: Time) {
        let Some(take) = room.running_take() else { return };
        let Some(place) = take.place_of(player).filter(|&place| take.entrants[place].is_playing()) else {
            return;
        };
        let row = &mut self.rows[place];
        (row.figures, row.has_reported) = (figures, true);
        if is_watched(room, take) {
            row.inputs.extend(inputs.0.iter().take(MAX_WAITING_INPUTS - row.inputs.len()));
        }
        let is_awaited = |(entrant, row): (&Entrant, &Row)| {
            !row.has_reported && entrant.is_playing() && is_connected(room, entrant)
        };
        let patience = if take.entrants.iter().zip(&self.rows).any(is_awaited) { GATHERING } else { 0 };
        self.send_by(now + patience);
    }

    pub fn send_by(&mut self, time: Time) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    /// The frame, if it is due.
    pub fn take_frame(&mut self, room: &Room, now: Time) -> Option<Vec<u8>> {
        self.due.take_if(|due| *due <= now)?;
        let take = room.take.as_ref()?;
        let rows = take.entrants.iter().zip(&self.rows).zip(0..).map(|((entrant, row), place)| {
            let (score, share) = match &entrant.outcome {
                Some(outcome) => (outcome.score as u32, outcome.share),
                None => (row.figures.score, row.figures.share),
            };
            let is_away = entrant.has_quit || !is_connected(room, entrant);
            Standing {
                place,
                is_away,
                figures: Figures { score, share, ..row.figures },
                inputs: Inputs(&row.inputs),
            }
        });
        let frame = pulse::standings(take.number, rows);
        for row in &mut self.rows {
            row.has_reported = false;
            row.inputs.drain(..row.inputs.len().min(MAX_INPUTS));
        }
        self.due = self.rows.iter().any(|row| !row.inputs.is_empty()).then_some(now + GATHERING);
        Some(frame)
    }
}
