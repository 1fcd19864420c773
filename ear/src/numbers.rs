//! Small sums that the other modules share.

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The value that `share` of them lie below, or 0 for none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    values.get((share * values.len().saturating_sub(1) as f32).round() as usize).copied().unwrap_or(0.0)
}

/// Of equals, the first.
pub fn best<T: Copy>(choices: impl IntoIterator<Item = T>, mut merit: impl FnMut(T) -> f32) -> Option<T> {
    let judged = choices.into_iter().map(|choice| (choice, merit(choice)));
    judged.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(choice, _)| choice)
}

pub fn around<T>(all: &[T], index: usize, reach: usize) -> &[T] {
    &all[index.saturating_sub(reach).min(all.len())..(index + reach + 1).min(all.len())]
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn cosine(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1e-6)
}

pub fn add(sum: &mut [f32], more: &[f32]) {
    for (sum, more) in sum.iter_mut().zip(more) {
        *sum += more;
    }
}

/// How far the top of a parabola through three neighbours lies from the middle one.
pub fn summit([before, peak, after]: [f32; 3]) -> f32 {
    (0.5 * (after - before) / (2.0 * peak - before - after).max(1e-9)).clamp(-0.5, 0.5)
}

/// The states, one for each of `length` places, with the most `gain(place, state)` less `cost(from, to)`.
pub fn best_path(
    length: usize,
    states: usize,
    gain: impl Fn(usize, usize) -> f32,
    cost: impl Fn(usize, usize) -> f32,
) -> Vec<usize> {
    let (mut scores, mut origins) = (vec![0.0; states], Vec::with_capacity(length));
    for place in 0..length {
        let arriving = |from: usize, to| scores[from] - if place == 0 { 0.0 } else { cost(from, to) };
        let from: Vec<usize> =
            (0..states).map(|to| best(0..states, |from| arriving(from, to)).unwrap_or(0)).collect();
        scores = (0..states).map(|to| arriving(from[to], to) + gain(place, to)).collect();
        origins.push(from);
    }
    let mut state = best(0..states, |state| scores[state]).unwrap_or(0);
    let mut path = vec![0; length];
    for (place, from) in origins.iter().enumerate().rev() {
        (path[place], state) = (state, from[state]);
    }
    path
}

/// A quantity that is sampled evenly along a song, and is 0 outside it.
pub struct Curve {
    pub values: Vec<f32>,
    pub per_second: f64,
}

impl Curve {
    fn sample(&self, index: i64) -> f32 {
        usize::try_from(index).ok().and_then(|index| self.values.get(index)).copied().unwrap_or(0.0)
    }

    pub fn at(&self, seconds: f64) -> f32 {
        let place = seconds * self.per_second;
        let (index, share) = (place.floor() as i64, (place - place.floor()) as f32);
        self.sample(index) * (1.0 - share) + self.sample(index + 1) * share
    }

    pub fn between(&self, from: f64, to: f64) -> &[f32] {
        let index = |seconds: f64| ((seconds * self.per_second).ceil() as usize).min(self.values.len());
        &self.values[index(from)..index(to.max(from))]
    }

    pub fn peak_near(&self, seconds: f64, reach: f64) -> f32 {
        self.between(seconds - reach, seconds + reach).iter().copied().fold(self.at(seconds), f32::max)
    }

    pub fn mean(&self, from: f64, to: f64) -> f32 {
        mean(self.between(from, to).iter().copied())
    }
}
