//! The beat: a rough tempo from what repeats, and then the grid that fits the whole song best.

use super::onsets::{FRAME_SECONDS, Flux, Onset};
use super::sound::{RATE, Sound};

const BPM_RANGE: [f64; 2] = [60.0, 220.0];
/// Of two tempos that fit alike, the one nearer to this is the beat. The second is in octaves.
const USUAL_BPM: f64 = 145.0;
const USUAL_SPREAD: f64 = 1.1;
/// In beats, with their weights. Halves and doubles tell the beat from a dotted rhythm.
const LAGS: [(f64, f32); 9] = [
    (0.5, 0.6),
    (1.0, 1.0),
    (1.5, 0.3),
    (2.0, 1.0),
    (3.0, 0.5),
    (4.0, 1.0),
    (6.0, 0.5),
    (8.0, 1.0),
    (16.0, 0.5),
];
/// How far the rough tempo may be out, as a share.
const DOUBT: f64 = 0.006;
/// In seconds: how far two tempos that are tried drift apart over the song, and how near an onset counts as on the grid.
const DRIFT: f64 = 0.006;
const NEAR: f64 = 0.02;
const BIN_SECONDS: f64 = 0.008;
/// A beat is steady if most stretches of this many beats have their onsets where the rest of the song has.
const STRETCH_BEATS: f64 = 16.0;
const LEAST_LIKENESS: f32 = 0.45;
const LEAST_STEADY_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub bpm: f64,
    /// The time of a beat near the song's start.
    pub offset_ms: f64,
}

/// Beats at `phase + n × period` seconds.
#[derive(Clone, Copy)]
struct Grid {
    period: f64,
    phase: f64,
}

impl Beat {
    pub(super) fn find(flux: &Flux, onsets: &[Onset], sound: &Sound) -> Option<Self> {
        let length = onsets.last()?.seconds - onsets.first()?.seconds;
        let period = sharpest_period(onsets, rough_period(&flux.growth), length);
        if !is_steady(onsets, period) {
            return None;
        }
        let grid = Grid::through(onsets, period).fitted(onsets).fitted(onsets);
        // Most songs are made at a whole number, which is taken if the song cannot tell the two apart.
        let (exact, middle) = (60.0 / grid.period, grid.nearest(onsets[onsets.len() / 2].seconds, 1.0));
        let is_whole = (exact - exact.round()).abs() / exact * length < DRIFT;
        let bpm = if is_whole { exact.round() } else { (exact * 1e4).round() / 1e4 };
        let grid = Grid { period: 60.0 / bpm, phase: middle }.on_attacks(onsets, sound);
        let offset = (grid.phase + NEAR).rem_euclid(grid.period) - NEAR;
        Some(Self { bpm, offset_ms: (offset * 1e4).round() / 10.0 })
    }
}

fn rough_period(growth: &[f32]) -> f64 {
    // In pairs of frames, and softened, so that a few loud hits do not decide.
    let pulse: Vec<f32> = growth
        .windows(4)
        .step_by(2)
        .map(|four| (four[0] + four[3] + 2.0 * (four[1] + four[2])).sqrt())
        .collect();
    let mean = pulse.iter().sum::<f32>() / pulse.len() as f32;
    let pulse: Vec<f32> = pulse.iter().map(|value| value - mean).collect();
    let lag_of = |seconds: f64| seconds / (2.0 * FRAME_SECONDS);
    let longest = lag_of(LAGS[LAGS.len() - 1].0 * 60.0 / BPM_RANGE[0]) as usize + 2;
    let likeness: Vec<f32> =
        (0..=longest).map(|lag| dot(&pulse, pulse.get(lag..).unwrap_or_default())).collect();
    let fit = |bpm: f64| {
        let at = |lag: f64| {
            likeness[lag as usize]
                + (likeness[lag as usize + 1] - likeness[lag as usize]) * lag.fract() as f32
        };
        let repeats: f32 = LAGS.iter().map(|&(beats, weight)| weight * at(lag_of(beats * 60.0 / bpm))).sum();
        repeats * (-0.5 * ((bpm / USUAL_BPM).log2() / USUAL_SPREAD).powi(2)).exp() as f32
    };
    let tempos =
        std::iter::successors(Some(BPM_RANGE[0]), |bpm| Some(bpm * 1.0005).filter(|&bpm| bpm < BPM_RANGE[1]));
    60.0 / best_of(tempos, fit)
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn best_of(candidates: impl Iterator<Item = f64>, merit: impl Fn(f64) -> f32) -> f64 {
    candidates
        .map(|candidate| (merit(candidate), candidate))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(0.0, |best| best.1)
}

/// The onsets' strength by where in the beat they fall, less its mean.
fn folded(onsets: &[Onset], period: f64, bins: usize) -> Vec<f32> {
    let mut sums = vec![0.0; bins];
    for onset in onsets {
        let place = (onset.seconds / period + 1.0).fract() * bins as f64;
        let past = place.fract() as f32;
        for (ahead, share) in [1.0 - past, 2.0 - past, 1.0 + past, past].into_iter().enumerate() {
            sums[(place as usize + ahead) % bins] += share * onset.strength;
        }
    }
    let mean = sums.iter().sum::<f32>() / bins as f32;
    sums.into_iter().map(|sum| sum - mean).collect()
}

fn sharpest_period(onsets: &[Onset], rough: f64, length: f64) -> f64 {
    let (steps, bins) = ((DOUBT * length / DRIFT).ceil() as i32, (rough / BIN_SECONDS) as usize);
    best_of(
        (-steps..=steps).map(|step| rough * (1.0 + DOUBT * f64::from(step) / f64::from(steps))),
        |period| {
            let sums = folded(onsets, period, bins);
            dot(&sums, &sums)
        },
    )
}

fn is_steady(onsets: &[Onset], period: f64) -> bool {
    let bins = (period / BIN_SECONDS) as usize;
    let whole = folded(onsets, period, bins);
    let length = (STRETCH_BEATS * period).min((onsets[onsets.len() - 1].seconds - onsets[0].seconds) / 2.99);
    let stretch_of = |onset: &Onset| ((onset.seconds - onsets[0].seconds) / length) as u32;
    let (mut steady, mut all) = (0.0, 0.0);
    for stretch in onsets.chunk_by(|a, b| stretch_of(a) == stretch_of(b)) {
        let own = folded(stretch, period, bins);
        let rest: Vec<f32> = whole.iter().zip(&own).map(|(whole, own)| whole - own).collect();
        let weight: f32 = stretch.iter().map(|onset| onset.strength).sum();
        all += weight;
        steady += if dot(&own, &rest) > LEAST_LIKENESS * (dot(&own, &own) * dot(&rest, &rest)).sqrt() {
            weight
        } else {
            0.0
        };
    }
    steady >= LEAST_STEADY_SHARE * all
}

impl Grid {
    /// The beat is where the strongest onsets are, and above all the bass.
    fn through(onsets: &[Onset], period: f64) -> Self {
        let merit = |phase: f64| {
            let closeness = |onset: &Onset, beats| {
                (1.0 - Self { period, phase }.error(onset, beats).abs() / NEAR).max(0.0) as f32
            };
            onsets
                .iter()
                .map(|onset| {
                    (onset.strength + 2.0 * onset.bass) * closeness(onset, 1.0)
                        + onset.strength * closeness(onset, 0.5)
                })
                .sum()
        };
        Self { period, phase: best_of((0..200).map(|share| period * f64::from(share) / 200.0), merit) }
    }

    /// The nearest line of a grid with one every `beats`.
    fn nearest(self, seconds: f64, beats: f64) -> f64 {
        self.phase + ((seconds - self.phase) / (beats * self.period)).round() * beats * self.period
    }

    fn error(self, onset: &Onset, beats: f64) -> f64 {
        onset.seconds - self.nearest(onset.seconds, beats)
    }

    fn on_steps(self, onsets: &[Onset]) -> impl Iterator<Item = &Onset> {
        onsets.iter().filter(move |onset| self.error(onset, 0.5).abs() < NEAR)
    }

    /// By least squares, on the onsets that lie near a step.
    fn fitted(self, onsets: &[Onset]) -> Self {
        let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
            self.on_steps(onsets)
                .map(|onset| {
                    f64::from(onset.strength) * term(onset.seconds - self.phase, self.error(onset, 0.5))
                })
                .sum()
        };
        let weight = sum(&|_, _| 1.0).max(f64::EPSILON);
        let (time, error) = (sum(&|time, _| time) / weight, sum(&|_, error| error) / weight);
        let slope = sum(&|t, e| (t - time) * (e - error)) / sum(&|t, _| (t - time).powi(2)).max(1.0);
        Self { period: self.period * (1.0 + slope), phase: self.phase + error - slope * time }
    }

    /// Moves the grid to where the wave itself rises, which a spectrum's window blurs.
    fn on_attacks(self, onsets: &[Onset], sound: &Sound) -> Self {
        const REACH_MS: i32 = 14;
        const SPAN_MS: usize = 4;
        let mut energy = [0.0_f32; 2 * (REACH_MS as usize + SPAN_MS)];
        for onset in self.on_steps(onsets) {
            let start = self.nearest(onset.seconds, 0.5) - 1e-3 * (f64::from(REACH_MS) + SPAN_MS as f64);
            for (ms, energy) in energy.iter_mut().enumerate() {
                let [from, to] = [ms, ms + 1].map(|ms| ((start + 1e-3 * ms as f64) * RATE).round() as i64);
                *energy += (from..to).map(|index| (sound.at(index) - sound.at(index - 1)).abs()).sum::<f32>()
                    / (to - from) as f32;
            }
        }
        let rise = |ms: f64| {
            let (before, after) =
                energy[(ms + f64::from(REACH_MS)) as usize..][..2 * SPAN_MS].split_at(SPAN_MS);
            after.iter().sum::<f32>() - before.iter().sum::<f32>()
        };
        Self { phase: self.phase + 1e-3 * best_of((-REACH_MS..=REACH_MS).map(f64::from), rise), ..self }
    }
}
