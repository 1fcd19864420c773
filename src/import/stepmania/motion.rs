//! How StepMania's notes move: evenly by beats, times `#SCROLLS`, and drawn apart by `#SPEEDS`.

use super::tags::Tag;
use super::timing::{Pairs, Timing, snapped};
use crate::import::effects::{Change, FROM_THE_START, Ramp, lengths_of_tempos};
use crate::import::score::Score;
use crate::import::skipped::Skipped;

/// One of `#SPEEDS`.
#[derive(Clone, Copy)]
pub struct Speed {
    pub beat: f64,
    pub factor: f64,
    pub length: f64,
    /// Or else in beats.
    pub is_in_seconds: bool,
}

/// As the file gives it. `None` where it has no such tag.
#[derive(Clone, Default)]
pub struct Motion {
    scrolls: Option<Pairs>,
    speeds: Option<Vec<Speed>>,
}

/// The tempo that half of the chart is no faster than, which is the one that it mostly has, if there is one.
fn main_bpm(tempos: &[Change], score: &Score) -> Option<f64> {
    let first_ms = score.hits.iter().fold(f64::MAX, |first, hit| first.min(hit.ms));
    let lengths = lengths_of_tempos(tempos, first_ms..=score.end_ms() + 1.0);
    let mut rest = lengths.iter().map(|(_, length)| length).sum::<f64>() / 2.0;
    let passes_half = |(_, length): &(f64, f64)| {
        rest -= length;
        rest <= 0.0
    };
    lengths.into_iter().find(passes_half).map(|(bpm, _)| bpm)
}

/// What holds at a time. `changes` are in order, and the first holds from the start.
fn value_at(changes: &[Change], ms: f64) -> f64 {
    changes[changes.partition_point(|change| change.0 <= ms).saturating_sub(1)].1
}

impl Motion {
    pub fn note(&mut self, tag: &Tag, skipped: &mut Skipped) {
        match tag.name.as_str() {
            _ if tag.value.is_empty() => {}
            "SCROLLS" => {
                let pairs = tag.pairs(skipped);
                self.scrolls = skipped.unless_bad(pairs);
            }
            "SPEEDS" => self.speeds = Some(tag.speeds(skipped)),
            _ => {}
        }
    }

    pub fn size(&self) -> usize {
        self.scrolls.as_ref().map_or(0, Vec::len) + self.speeds.as_ref().map_or(0, Vec::len)
    }

    /// For a score that has its hits. `inherited` stands in for a tag that this lacks.
    pub fn give_to(&self, score: &mut Score, inherited: &Self, timing: &Timing) {
        let ms_at = |beat: f64| timing.at(snapped(beat)).0;
        let mut scrolls = self.scrolls.clone().or_else(|| inherited.scrolls.clone()).unwrap_or_default();
        scrolls.sort_by(|a, b| a.0.total_cmp(&b.0));
        let timed =
            scrolls.iter().map(|&(beat, by)| (if beat > 0.0 { ms_at(beat) } else { FROM_THE_START }, by));
        let scrolls: Vec<Change> = [(FROM_THE_START, 1.0)].into_iter().chain(timed).collect();
        let tempos: Vec<Change> = timing.marks.iter().map(|mark| (mark.ms, mark.bpm)).collect();
        if let Some(main) = main_bpm(&tempos, score) {
            let speed = |&(ms, _): &Change| (ms, value_at(&tempos, ms) / main * value_at(&scrolls, ms));
            score.effects.scroll = scrolls.iter().chain(&tempos).map(speed).collect();
        }
        let ramp = |&Speed { beat, factor, length, is_in_seconds }: &Speed| {
            let over_ms = if is_in_seconds { 1000.0 * length } else { ms_at(beat + length) - ms_at(beat) };
            Ramp {
                ms: if beat > 0.0 || length > 0.0 { ms_at(beat) } else { FROM_THE_START },
                factor,
                over_ms,
            }
        };
        score.effects.zoom =
            self.speeds.iter().chain(&inherited.speeds).take(1).flatten().map(ramp).collect();
    }
}
