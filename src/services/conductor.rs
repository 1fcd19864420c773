//! Keeps the sound and the song clock together, and schedules the tones that no press starts.

use crate::audio::Pitch;
use crate::audio::metronome::Metronome;
use crate::audio::taps::Taps;
use crate::audio::tones::Tone;
use crate::chart::{Micros, TempoMap};
use crate::platform::Speaker;
use crate::round::{Heard, Moment, Sheet, SongClock};

/// Tones are scheduled this far ahead, so that a freeze drops none.
const HORIZON: Micros = Micros::from_ms(2500);
/// And this much further, so that they go in batches, which cost a browser less.
const BATCH: Micros = Micros::from_ms(1000);
const MAX_TONES_PER_FRAME: usize = 64;

/// In order of time.
pub type Cues = Vec<(Tone, Micros)>;

pub fn cues_of(sheet: &Sheet, taps: &Taps) -> Cues {
    sheet.notes().iter().map(|note| (taps.tone(note.lane, note.time), note.time)).collect()
}

pub struct Conductor {
    pub speed: f64,
    pitch: Pitch,
    clock: SongClock,
    cues: Cues,
    next_cue: usize,
    /// All up to here is scheduled.
    reached: Micros,
    /// With the time of its last click.
    metronome: Option<(Metronome, TempoMap, Micros)>,
}

impl Conductor {
    /// A metronome clicks through the sheet that is given.
    pub fn new(cues: Cues, metronome: Option<&Sheet>, speed: f64) -> Self {
        let mut conductor = Self {
            speed,
            pitch: Pitch::Kept,
            clock: SongClock::new(Heard::default(), speed),
            cues,
            next_cue: 0,
            reached: Micros::LONG_AGO,
            metronome: None,
        };
        if let Some(sheet) = metronome {
            conductor.click_through(&sheet.tempo, sheet.end());
        }
        conductor
    }

    pub fn with_pitch(self, pitch: Pitch) -> Self {
        Self { pitch, ..self }
    }

    pub fn click_through(&mut self, tempo: &TempoMap, end: Micros) {
        self.metronome = Some((Metronome::starting_at(tempo, Micros::ZERO), tempo.clone(), end));
        self.reached = Micros::LONG_AGO;
    }

    /// Plays the song from `position`, as of `now`.
    pub fn start(&mut self, speaker: &mut dyn Speaker, position: Micros, now: Moment) {
        let start = Heard { position, at: now };
        speaker.play(start, self.speed, self.pitch);
        self.clock = SongClock::new(start, self.speed);
        self.reached = Micros::LONG_AGO;
        self.next_cue = self.cues.partition_point(|(_, time)| *time < position);
        self.click_from(position + Micros::from_ms(250));
    }

    /// Right after a start, says where the first click may come.
    pub fn click_from(&mut self, time: Micros) {
        if let Some((metronome, tempo, _)) = &mut self.metronome {
            *metronome = Metronome::starting_at(tempo, time);
        }
    }

    pub fn listen(&mut self, speaker: &mut dyn Speaker) {
        speaker.report(&mut |heard| self.clock.observe(heard));
    }

    pub fn position_at(&self, moment: Moment) -> Micros {
        self.clock.position_at(moment)
    }

    /// Gives the position to show.
    pub fn conduct(&mut self, speaker: &mut dyn Speaker, now: Moment) -> Micros {
        let position = self.clock.read(now);
        if position + HORIZON <= self.reached {
            return position;
        }
        let (horizon, mut count) = (position + HORIZON + BATCH, 0);
        let clicks = std::iter::from_fn(|| {
            let (metronome, tempo, end) = self.metronome.as_mut()?;
            metronome.next(tempo, horizon.min(*end))
        });
        let cues = std::iter::from_fn(|| {
            let cue = self.cues.get(self.next_cue).filter(|(_, time)| *time <= horizon)?;
            self.next_cue += 1;
            Some(*cue)
        });
        for (tone, at) in clicks.chain(cues).filter(|(_, at)| *at >= position).take(MAX_TONES_PER_FRAME) {
            speaker.schedule(tone, at);
            count += 1;
        }
        if count < MAX_TONES_PER_FRAME {
            self.reached = horizon;
        }
        position
    }
}
