//! What an onset sounds like: how high it is, which picks its lane, and how long it rings.

use super::onsets::around;
use super::sound::{LONG_WINDOW, RATE, Sound, hann};
use crate::chart::Lane;

/// From an onset to the middle of a long window that lies wholly before or after it.
const ASIDE: f64 = LONG_WINDOW as f64 / RATE / 2.0;
/// The bins from about 55 Hz to 5 kHz.
const AUDIBLE: std::ops::Range<usize> = 5..480;
const NEIGHBOURS: usize = 6;
/// Pitches nearer than a semitone, in octaves, are the same.
const SAME_PITCH: f32 = 1.0 / 12.0;
/// One thumb cannot tap a lane twice within this many seconds for long.
const QUICKEST_REPEAT: f64 = 0.17;
const LONGEST_RUN: usize = 4;
const RING_STEP: f64 = 0.1;
/// A sound rings while it keeps this share of its amplitude.
const RINGING: f32 = 0.5;

pub struct Ear<'a> {
    sound: &'a Sound,
    window: [f32; LONG_WINDOW],
}

impl<'a> Ear<'a> {
    pub fn new(sound: &'a Sound) -> Self {
        Self { sound, window: hann() }
    }

    /// What each partial gains at an onset. Higher ones count for more, or the bass would drown the tune.
    fn gains(&self, seconds: f64) -> Vec<(usize, f32)> {
        let [before, after] = [-ASIDE, ASIDE].map(|aside| self.sound.partials(seconds + aside, &self.window));
        AUDIBLE.map(|bin| (bin, (after[bin] - before[bin]).max(0.0) * (bin as f32).sqrt())).collect()
    }

    /// In octaves.
    fn pitch(&self, seconds: f64) -> f32 {
        let weights = self.gains(seconds).into_iter().map(|(bin, gain)| ((bin as f32).log2(), gain.powi(3)));
        let (sum, total) = weights
            .fold((0.0, 0.0), |(sum, total), (octave, weight)| (sum + octave * weight, total + weight));
        sum / total.max(f32::MIN_POSITIVE)
    }

    /// How long the strongest new partial lasts, up to `limit` seconds.
    pub fn ring(&self, seconds: f64, limit: f64) -> f64 {
        let Some((bin, _)) = self.gains(seconds).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return 0.0;
        };
        let amplitude = |after: f64| {
            around(&self.sound.partials(seconds + ASIDE + after, &self.window), bin, 1)
                .iter()
                .fold(0.0, |most, partial| partial.max(most))
        };
        let (least, times) = (RINGING * amplitude(0.0), (1..).map(|step| f64::from(step) * RING_STEP));
        times
            .take_while(|&after| after <= limit && amplitude(after) > least)
            .last()
            .map_or(0.0, |after| after + ASIDE)
    }

    /// A note that is low among its neighbours goes left, and a high one right.
    pub fn lanes(&self, times: &[f64]) -> Vec<Lane> {
        let pitches: Vec<f32> = times.iter().map(|&seconds| self.pitch(seconds)).collect();
        let mut lanes: Vec<Lane> = Vec::with_capacity(times.len());
        for (index, &pitch) in pitches.iter().enumerate() {
            let near = around(&pitches, index, NEIGHBOURS);
            let count =
                |side: f32| near.iter().filter(|&&other| side * (pitch - other) > SAME_PITCH).count() as f32;
            let height = (count(1.0) - count(-1.0)) / near.len() as f32;
            let lane = Lane::from(height > -0.33) + Lane::from(height > 0.33);
            let run = lanes.iter().rev().take_while(|&&earlier| earlier == lane).count();
            let crowded = run >= LONGEST_RUN || run > 0 && times[index] - times[index - 1] < QUICKEST_REPEAT;
            lanes.push(match lane {
                1 if crowded => 2 * Lane::from(pitch > pitches[index - 1]),
                _ if crowded => 1,
                _ => lane,
            });
        }
        lanes
    }
}
