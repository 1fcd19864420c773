//! A chart's tap tones, and which of them a lane sounds at each moment of its song.

use super::Track;
use super::tones::{self, Tone};
use crate::chart::{Chart, Lane, MAX_LANES, Micros, Vibe};
use crate::concert::{Harmony, Triad};

/// A press that is a little early for a chord's first note gets that chord.
const ANTICIPATION: Micros = Micros::from_ms(70);

#[derive(Clone, Debug)]
pub struct Taps {
    vibe: Vibe,
    lanes: Lane,
    /// How far the song is from its own pitch, give or take an octave.
    semitones: f32,
    /// With every pitch that it leads to, in order.
    harmony: Option<(Harmony, Vec<u8>)>,
}

/// What a press does at once, before the next frame has judged it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Each lane's tone.
    pub tones: [Tone; MAX_LANES],
    /// One bit for each lane in which a press would be a hit, and so brings the lead back.
    pub revives: u16,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { tones: std::array::from_fn(|lane| Tone::Tap(lane as u8)), revives: 0 }
    }
}

impl Taps {
    /// They follow the song's chords if it has any, or else keep to the chart's key, or else to its vibe's triad.
    pub fn of(chart: &Chart, of_the_song: Option<&Harmony>) -> Self {
        let of_the_key = || Harmony::of(vec![(Micros::ZERO, Triad::of_key(chart.key?))]);
        let harmony = of_the_song.cloned().or_else(of_the_key).filter(|_| chart.vibe != Vibe::Tick);
        let with_pitches = |harmony: Harmony| {
            let sounds = |pitch: &u8| {
                let is_in =
                    |triad: Triad| (0..chart.lanes).any(|lane| triad.pitch(lane, chart.lanes) == *pitch);
                harmony.chords().iter().any(|(_, triad)| is_in(*triad))
            };
            let pitches = Triad::PITCHES.filter(sounds).collect();
            (harmony, pitches)
        };
        Self { vibe: chart.vibe, lanes: chart.lanes, semitones: 0.0, harmony: harmony.map(with_pitches) }
    }

    /// For a song whose pitch is shifted with its speed. They take the nearest octave, and so are never shrill.
    pub fn shifted(self, speed: f64) -> Self {
        let octaves = speed.log2() as f32;
        Self { semitones: 12.0 * (octaves - octaves.round()), ..self }
    }

    pub fn bank(&self) -> Vec<Track> {
        match &self.harmony {
            Some((_, pitches)) => tones::bank_of(self.vibe, pitches, self.semitones),
            None => tones::bank(self.vibe, self.lanes),
        }
    }

    pub fn tone(&self, lane: Lane, time: Micros) -> Tone {
        self.tuning(time).tones[usize::from(lane)]
    }

    pub fn tuning(&self, time: Micros) -> Tuning {
        let mut tuning = Tuning::default();
        if let Some((harmony, pitches)) = &self.harmony {
            let triad = harmony.at(time + ANTICIPATION);
            for (lane, tone) in (0..self.lanes).zip(&mut tuning.tones) {
                let pitch = triad.pitch(lane, self.lanes);
                *tone = Tone::Tap(pitches.partition_point(|&lower| lower < pitch) as u8);
            }
        }
        tuning
    }
}
