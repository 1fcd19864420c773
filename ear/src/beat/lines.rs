//! A tempo that is constant between a few knots, and how it is fitted to beats and onsets.

use crate::onsets::Onset;

/// A line is tried from each of so many beats back, and from the knots that the beat before it chose.
const RECENT_BEATS: usize = 128;
/// In seconds: an onset further from a half beat belongs to none.
const NEAR: f64 = 0.024;
/// In square seconds: a knot must take away as much error as 40 plain beats that are 10 ms off.
const KNOT_PRICE: f64 = 4e-3;

#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub beat: f64,
    pub seconds: f64,
}

/// At least two, on whole beats and in order. The first and the last line go on beyond them.
#[derive(Clone, Debug)]
pub struct Lines(pub Vec<Knot>);

/// When a beat was heard, and how clearly: 1 for a plain drum hit.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub beat: f64,
    pub seconds: f64,
    pub weight: f64,
}

impl Lines {
    /// As few as fit the sightings, which are of beats 0, 1, 2 and so on.
    pub fn through(beats: &[Sighting]) -> Self {
        // Running sums, from which a line's squared error follows at once.
        let mut sums = vec![[0.0; 6]];
        for &Sighting { beat: x, seconds: y, weight } in beats {
            let (last, terms) = (sums[sums.len() - 1], [1.0, x, y, x * x, x * y, y * y]);
            sums.push(std::array::from_fn(|term| last[term] + weight * terms[term]));
        }
        let error = |from: usize, to: usize| {
            let [w, x, y, xx, xy, yy] = std::array::from_fn(|term| sums[to][term] - sums[from][term]);
            let slope = (beats[to].seconds - beats[from].seconds) / (to - from) as f64;
            let base = beats[from].seconds - slope * from as f64;
            yy + slope * slope * xx + base * base * w + 2.0 * (slope * base * x - slope * xy - base * y)
        };
        let mut paths = vec![(0.0, 0)];
        for to in 1..beats.len() {
            let last = paths[to - 1].1;
            let starts = (to.saturating_sub(RECENT_BEATS)..to).chain([0, last, paths[last].1]);
            let costs = starts.map(|from| (paths[from].0 + error(from, to) + KNOT_PRICE, from));
            paths.push(costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default());
        }
        let back = std::iter::successors(Some(beats.len() - 1), |&to| (to > 0).then(|| paths[to].1));
        let mut knots: Vec<_> = back.map(|at| Knot { beat: at as f64, seconds: beats[at].seconds }).collect();
        knots.reverse();
        Self(knots).fitted(beats.iter().copied())
    }

    fn line_where(&self, began: impl Fn(&Knot) -> bool) -> usize {
        self.0.partition_point(began).clamp(1, self.0.len() - 1) - 1
    }

    /// In seconds.
    pub fn period(&self, line: usize) -> f64 {
        (self.0[line + 1].seconds - self.0[line].seconds) / (self.0[line + 1].beat - self.0[line].beat)
    }

    pub fn seconds_at(&self, beat: f64) -> f64 {
        let line = self.line_where(|knot| knot.beat <= beat);
        self.0[line].seconds + (beat - self.0[line].beat) * self.period(line)
    }

    pub fn beat_at(&self, seconds: f64) -> f64 {
        let line = self.line_where(|knot| knot.seconds <= seconds);
        self.0[line].beat + (seconds - self.0[line].seconds) / self.period(line)
    }

    /// When each beat falls in that span, or each of so many `parts` of one.
    pub fn times(&self, from: f64, to: f64, parts: f64) -> impl Iterator<Item = f64> {
        let [first, end] = [from, to].map(|seconds| (self.beat_at(seconds) * parts).ceil() as i64);
        (first..end).map(move |part| self.seconds_at(part as f64 / parts))
    }

    /// The same knots at the times that fit best, by least squares.
    pub fn fitted(mut self, sightings: impl Iterator<Item = Sighting>) -> Self {
        // The normal equations for each knot's move. A knot that nothing bears on stays where it is.
        let count = self.0.len();
        let (mut own, mut shared, mut pull) = (vec![0.05; count], vec![0.0; count], vec![0.0; count]);
        for Sighting { beat, seconds, weight } in sightings {
            let line = self.line_where(|knot| knot.beat <= beat);
            let share = (beat - self.0[line].beat) / (self.0[line + 1].beat - self.0[line].beat);
            for (knot, share) in [(line, 1.0 - share), (line + 1, share)] {
                own[knot] += weight * share * share;
                pull[knot] += weight * share * (seconds - self.seconds_at(beat));
            }
            shared[line] += weight * share * (1.0 - share);
        }
        for knot in 1..count {
            let ratio = shared[knot - 1] / own[knot - 1];
            own[knot] -= ratio * shared[knot - 1];
            pull[knot] -= ratio * pull[knot - 1];
        }
        let mut moved = 0.0;
        for knot in (0..count).rev() {
            moved = (pull[knot] - shared[knot] * moved) / own[knot];
            self.0[knot].seconds += moved;
        }
        self
    }

    /// Fitted to those of the onsets that lie near a half beat.
    pub fn on_onsets(self, onsets: &[Onset]) -> Self {
        let sighting = |onset: &Onset| {
            let beat = (2.0 * self.beat_at(onset.seconds)).round() / 2.0;
            let closeness = (1.0 - ((onset.seconds - self.seconds_at(beat)) / NEAR).powi(2)).max(0.0);
            Sighting { beat, seconds: onset.seconds, weight: f64::from(onset.strength.min(2.0)) * closeness }
        };
        self.clone().fitted(onsets.iter().map(sighting))
    }

    pub fn moved(mut self, beats: f64, seconds: f64) -> Self {
        for knot in &mut self.0 {
            *knot = Knot { beat: knot.beat + beats, seconds: knot.seconds + seconds };
        }
        self
    }
}
