//! Keeps the sound and the song clock together, and schedules the tones that no press starts.

use crate::audio::metronome::Metronome;
use crate::audio::tones::Tone;
use crate::chart::Micros;
use crate::platform::Speaker;
use crate::round::{Heard, Moment, Sheet, SongClock};

/// Tones are scheduled this far ahead, so that a freeze drops none.
const HORIZON: Micros = Micros::from_ms(2500);
const MAX_TONES_PER_FRAME: usize = 64;

pub struct Conductor {
    clock: SongClock,
    metronome: Option<Metronome>,
    /// Under autoplay, the next note to sound.
    next_note: Option<usize>,
}

impl Conductor {
    /// Starts the song so that `start` comes true.
    pub fn start(
        speaker: &mut dyn Speaker,
        sheet: &Sheet,
        start: Heard,
        metronome: bool,
        auto: bool,
    ) -> Self {
        speaker.play(start, 1.0);
        Self {
            clock: SongClock::new(start, 1.0),
            metronome: metronome
                .then(|| Metronome::starting_at(&sheet.tempo, start.position + Micros::from_ms(250))),
            next_note: auto.then(|| sheet.notes().partition_point(|note| note.time < start.position)),
        }
    }

    pub fn listen(&mut self, speaker: &mut dyn Speaker) {
        speaker.report(&mut |heard| self.clock.observe(heard));
    }

    pub fn position_at(&self, moment: Moment) -> Micros {
        self.clock.position_at(moment)
    }

    /// Gives the position to show.
    pub fn conduct(&mut self, speaker: &mut dyn Speaker, sheet: &Sheet, now: Moment) -> Micros {
        let position = self.clock.read(now);
        let horizon = (position + HORIZON).min(sheet.end());
        let clicks = std::iter::from_fn(|| self.metronome.as_mut()?.next(&sheet.tempo, horizon));
        let taps = std::iter::from_fn(|| {
            let next = self.next_note.as_mut()?;
            let note = sheet.notes().get(*next).filter(|note| note.time <= horizon)?;
            *next += 1;
            Some((Tone::Lane(note.lane), note.time))
        });
        for (tone, at) in clicks.chain(taps).filter(|(_, at)| *at >= position).take(MAX_TONES_PER_FRAME) {
            speaker.schedule(tone, at);
        }
        position
    }
}
