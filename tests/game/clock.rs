//! The song clock, on the real mixer and pacing, with a simulated device whose crystal is off.

use toebeats::audio::mixer::{Command, Mixer, SAMPLE_RATE};
use toebeats::audio::pacing::Pacing;
use toebeats::chart::Micros;
use toebeats::round::{Heard, Moment, SongClock};

use crate::kit::ms;

const PERIOD: usize = 256;

struct Device {
    mixer: Mixer,
    pacing: Pacing,
    clock: SongClock,
    periods: u64,
    /// Time lost to underruns.
    lost: Micros,
    /// What is really heard.
    truth: Heard,
}

impl Device {
    fn playing(speed: f64) -> Self {
        let truth = Heard::default();
        let clock = SongClock::new(truth, speed);
        let mut device = Self {
            mixer: Mixer::default(),
            pacing: Pacing::default(),
            clock,
            periods: 0,
            lost: ms(0),
            truth,
        };
        device.seek(ms(-500), speed);
        device
    }

    fn seek(&mut self, position: Micros, speed: f64) {
        let start = Heard { position, at: self.truth.at };
        self.mixer.obey(Command::Play { start, speed });
        self.pacing.forget_position();
        self.clock = SongClock::new(start, speed);
    }

    /// Gives the clock's largest error in the second half of the run. Callbacks are up to 4 ms late.
    fn run(&mut self, seconds: f64) -> Micros {
        let mut random = fastrand::Rng::with_seed(4);
        let count = (seconds * f64::from(SAMPLE_RATE)) as usize / PERIOD;
        let mut worst = Micros::ZERO;
        for callback in 0..count {
            // 200 parts in a million slow, which is 720 ms in an hour.
            let seconds = (self.periods * PERIOD as u64) as f64 / f64::from(SAMPLE_RATE) * 1.0002;
            let at = Moment(0) + Micros::from_seconds(seconds) + self.lost;
            let believed = at + Micros(random.i64(0..4000));
            self.periods += 1;
            let position = self.mixer.render(&mut [[0.0; 2]; PERIOD], believed);
            if let Some(heard) = self.pacing.callback(PERIOD, believed, position) {
                self.clock.observe(heard);
            }
            self.truth = Heard { position: position.unwrap_or_default(), at };
            if callback > count / 2 && position.is_some() {
                worst = worst.max((self.clock.read(at) - self.truth.position).abs());
            }
        }
        worst
    }
}

/// The jitter is the same in each run, but meets the spans of the pacing at other places.
const NOISE: Micros = Micros(250);

#[test]
fn the_error_after_an_hour_is_that_of_the_start() {
    let mut device = Device::playing(1.0);
    let at_start = device.run(6.0);
    device.run(3600.0);
    let after = device.run(6.0);
    assert!(at_start < ms(1), "{at_start:?}");
    assert!(after <= at_start + NOISE, "{after:?} after {at_start:?}");
    assert!(device.truth.position > ms(3_600_000));
}

#[test]
fn the_error_after_fifty_pauses_is_that_of_the_start() {
    let mut device = Device::playing(1.0);
    let at_start = device.run(6.0);
    for pause in 0..50 {
        let paused_at = device.clock.read(device.truth.at);
        device.mixer.obey(Command::Stop);
        device.run(0.1 + 0.037 * f64::from(pause));
        device.seek(paused_at - ms(2100), 1.0);
        device.run(2.5);
    }
    let after = device.run(6.0);
    assert!(after <= at_start + NOISE, "{after:?} after {at_start:?}");
}

#[test]
fn it_follows_any_speed() {
    for speed in [0.25, 1.5] {
        let mut device = Device::playing(speed);
        assert!(device.run(10.0) < ms(2));
        assert!((device.truth.position - (ms(10_000).scaled(speed) - ms(500))).abs() < ms(30));
    }
}

#[test]
fn only_repeated_underruns_ask_for_a_larger_buffer() {
    let mut device = Device::playing(1.0);
    let mut underruns = |apart: f64| {
        for _ in 0..6 {
            device.lost += ms(12);
            device.run(apart);
        }
        device.pacing.needs_larger_buffer()
    };
    assert!(!underruns(5.0));
    assert!(underruns(1.0));
}

fn heard(position_ms: i64, at_ms: i64) -> Heard {
    Heard { position: ms(position_ms), at: Moment(0) + ms(at_ms) }
}

#[test]
fn a_small_error_halves_in_80_ms_and_a_large_one_snaps() {
    let mut clock = SongClock::new(heard(0, 0), 1.0);
    clock.observe(heard(0, 0));
    clock.observe(heard(100, 80));
    assert_eq!(clock.position_at(heard(0, 80).at), ms(90));
    clock.observe(heard(201, 160));
    assert_eq!(clock.position_at(heard(0, 160).at), ms(201));
}

#[test]
fn after_a_dropout_it_waits_rather_than_go_back() {
    let mut clock = SongClock::new(heard(0, 0), 1.0);
    assert_eq!(clock.read(heard(0, 1000).at), ms(1000));
    clock.observe(heard(800, 1000));
    assert_eq!([1100, 1200, 1300].map(|at| clock.read(heard(0, at).at)), [1000, 1000, 1100].map(ms));
}
