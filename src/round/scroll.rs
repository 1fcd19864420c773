//! How far from the line a time is drawn, through a chart's changes of speed, its stops and its zooms.
//!
//! It changes no grade. A distance is the time that it takes at the player's own speed, in seconds.

use crate::chart::{Chart, Micros};

/// Until the next one, the lanes run at one speed.
#[derive(Clone, Copy, Debug)]
struct Run {
    time: Micros,
    /// How far the lanes have run by `time`.
    place: f64,
    speed: f64,
    /// The least and the greatest of the places from `time` on.
    least: f64,
    most: f64,
}

#[derive(Clone, Copy, Debug)]
struct Zooming {
    time: Micros,
    length: Micros,
    from: f64,
    to: f64,
}

/// By default it is steady.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    /// Both in order of time.
    runs: Vec<Run>,
    zooms: Vec<Zooming>,
}

/// The lanes at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    scroll: &'a Scroll,
    time: Micros,
    place: f64,
    zoom: f64,
}

impl Run {
    fn place_at(&self, time: Micros) -> f64 {
        self.place + self.speed * (time - self.time).seconds()
    }
}

/// When each pause begins and ends, and each change of speed.
enum Turn {
    Halt,
    Resume,
    Speed(f64),
}

fn turns_of(chart: &Chart) -> Vec<(Micros, Turn)> {
    let tempo = chart.tempo_map();
    let mut turns =
        Vec::from_iter(chart.scroll.iter().map(|it| (tempo.time_at(it.step), Turn::Speed(it.speed))));
    let mut resumed = Micros::LONG_AGO;
    for change in chart.tempo.iter().filter(|change| change.pause_ms > 0.0) {
        // Those of one step follow each other.
        let halted = tempo.time_at(change.step).max(resumed);
        resumed = halted + Micros::from_fractional_ms(change.pause_ms);
        turns.extend([(halted, Turn::Halt), (resumed, Turn::Resume)]);
    }
    turns.sort_by_key(|(time, _)| *time);
    turns
}

impl Scroll {
    pub fn of(chart: &Chart) -> Self {
        let (mut scroll, mut speed, mut is_halted) = (Self::default(), 1.0, false);
        for (time, turn) in turns_of(chart) {
            match turn {
                Turn::Halt => is_halted = true,
                Turn::Resume => is_halted = false,
                Turn::Speed(new) => speed = new,
            }
            let place = scroll.runs.last().map_or(time.seconds(), |last| last.place_at(time));
            let speed = if is_halted { 0.0 } else { speed };
            scroll.runs.push(Run { time, place, speed, least: place, most: place });
        }
        // The last run never ends.
        let mut least = if speed < 0.0 { f64::MIN } else { f64::MAX };
        let mut most = if speed > 0.0 { f64::MAX } else { f64::MIN };
        for run in scroll.runs.iter_mut().rev() {
            (least, most) = (least.min(run.place), most.max(run.place));
            (run.least, run.most) = (least, most);
        }
        let tempo = chart.tempo_map();
        for zoom in &chart.zoom {
            let (time, length) = (tempo.time_at(zoom.step), Micros::from_fractional_ms(zoom.over_ms));
            scroll.zooms.push(Zooming { time, length, from: scroll.zoom_at(time), to: zoom.factor });
        }
        scroll
    }

    fn place_at(&self, time: Micros) -> f64 {
        let begun = &self.runs[..self.runs.partition_point(|run| run.time <= time)];
        begun.last().map_or(time.seconds(), |run| run.place_at(time))
    }

    fn zoom_at(&self, time: Micros) -> f64 {
        let begun = &self.zooms[..self.zooms.partition_point(|zoom| zoom.time <= time)];
        begun.last().map_or(1.0, |zoom| match time - zoom.time {
            since if since < zoom.length => {
                zoom.from + (zoom.to - zoom.from) * since.seconds() / zoom.length.seconds()
            }
            _ => zoom.to,
        })
    }

    pub fn at(&self, time: Micros) -> Sight<'_> {
        Sight { scroll: self, time, place: self.place_at(time), zoom: self.zoom_at(time) }
    }
}

impl Sight<'_> {
    /// Negative past the line.
    pub fn distance(&self, time: Micros) -> f64 {
        self.zoom * (self.scroll.place_at(time) - self.place)
    }

    /// A time after which nothing is within `reach` of the line, on either side.
    pub fn horizon(&self, reach: f64) -> Micros {
        let (runs, reach) = (&self.scroll.runs, reach / self.zoom.abs());
        let returns = |run: &Run| {
            run.time <= self.time || run.least <= self.place + reach && run.most >= self.place - reach
        };
        let (last, later) = runs.split_at(runs.partition_point(returns));
        let (from, speed) = last.last().map_or((self.time, 1.0), |run| (run.time.max(self.time), run.speed));
        let left = (self.place + reach.copysign(speed) - self.scroll.place_at(from)) / speed;
        let bound = later.first().map_or(-Micros::LONG_AGO, |run| run.time);
        // Where the lanes stand still, or all is zoomed onto the line, there is no such number.
        if left.abs() < (bound - from).seconds() { from + Micros::from_seconds(left.abs()) } else { bound }
    }
}
