//! Simulated runs of a chart with a tap every 250 ms: honest ones, a program's, and copies.

use fastrand::Rng;
use toebeats::chart::{Chart, Kind, Micros, Note};
use toebeats::round::{Action, Input, Replay, Rules};

const GAP_MS: f64 = 250.0;

/// For each note, how many milliseconds late it is pressed, if it is.
pub type Errors = Vec<Option<f64>>;

#[derive(Clone, Copy, Debug)]
pub struct Hands {
    pub sigma_ms: f64,
    /// Input is dated to a multiple of this.
    pub grain_ms: f64,
    /// How much of one error stays in the next.
    pub memory: f64,
    /// The deviation of what the chart makes all its players get wrong alike.
    pub shared_ms: f64,
}

pub const ACE: Hands = Hands { sigma_ms: 7.0, grain_ms: 0.001, memory: 0.0, shared_ms: 0.0 };
pub const USUAL: Hands = Hands { sigma_ms: 20.0, ..ACE };
/// At 60, 120 and 144 Hz every note falls on a frame, which is the worst case.
pub const HONEST: [(&str, Hands); 12] = [
    ("σ 7 ms", ACE),
    ("σ 20 ms", USUAL),
    ("σ 7 ms, in whole ms", Hands { grain_ms: 1.0, ..ACE }),
    ("σ 7 ms, at 144 Hz", Hands { grain_ms: 1000.0 / 144.0, ..ACE }),
    ("σ 7 ms, at 120 Hz", Hands { grain_ms: 1000.0 / 120.0, ..ACE }),
    ("σ 7 ms, at 60 Hz", Hands { grain_ms: 1000.0 / 60.0, ..ACE }),
    ("σ 7 ms, at 59.94 Hz", Hands { grain_ms: 1000.0 / 59.94, ..ACE }),
    ("σ 7 ms, at 30 Hz", Hands { grain_ms: 1000.0 / 30.0, ..ACE }),
    ("σ 7 ms, drifting", Hands { memory: 0.5, ..ACE }),
    ("σ 7 ms, and 15 ms that all share", Hands { shared_ms: 15.0, ..ACE }),
    ("the same, at 60 Hz", Hands { shared_ms: 15.0, grain_ms: 1000.0 / 60.0, ..ACE }),
    ("the same, at 30 Hz", Hands { shared_ms: 15.0, grain_ms: 1000.0 / 30.0, ..ACE }),
];

pub fn normal(random: &mut Rng) -> f64 {
    let (radius, angle) = (-2.0 * (1.0 - random.f64()).ln(), std::f64::consts::TAU * random.f64());
    radius.sqrt() * angle.cos()
}

impl Hands {
    pub fn play(&self, notes: usize, random: &mut Rng) -> Errors {
        let (mut everyone, mut own, mut errors) = (Rng::with_seed(0), normal(random), Vec::new());
        for note in 0..notes {
            own = self.memory * own + (1.0 - self.memory.powi(2)).sqrt() * normal(random);
            let due = GAP_MS * note as f64;
            let pressed = due + self.sigma_ms * own + self.shared_ms * normal(&mut everyone);
            errors.push(Some((pressed / self.grain_ms).round() * self.grain_ms - due));
        }
        errors
    }
}

/// What a copier does to a run.
#[derive(Clone, Copy, Debug)]
pub struct Disguise {
    pub shift_ms: f64,
    /// Either way.
    pub jitter_ms: f64,
    /// Of every hundred presses.
    pub moved: usize,
    pub dropped: usize,
}

pub const PLAIN: Disguise = Disguise { shift_ms: 0.0, jitter_ms: 0.0, moved: 0, dropped: 0 };
pub const DISGUISES: [(&str, Disguise); 6] = [
    ("1% moved", Disguise { moved: 1, ..PLAIN }),
    ("1% moved, and all shifted", Disguise { moved: 1, shift_ms: 13.4, ..PLAIN }),
    ("5% dropped", Disguise { dropped: 5, ..PLAIN }),
    ("10% moved", Disguise { moved: 10, ..PLAIN }),
    ("±3 ms of jitter", Disguise { jitter_ms: 3.0, ..PLAIN }),
    ("some of each", Disguise { shift_ms: -9.0, jitter_ms: 2.0, moved: 4, dropped: 3 }),
];

impl Disguise {
    pub fn of(&self, original: &Errors, random: &mut Rng) -> Errors {
        let (mut errors, notes) = (original.clone(), original.len());
        for error in errors.iter_mut().flatten() {
            *error += self.shift_ms + self.jitter_ms * (2.0 * random.f64() - 1.0);
        }
        for _ in 0..self.moved * notes / 100 {
            errors[random.usize(..notes)] = Some(self.shift_ms + 60.0 * random.f64() - 30.0);
        }
        for _ in 0..self.dropped * notes / 100 {
            errors[random.usize(..notes)] = None;
        }
        errors
    }
}

pub fn chart_of(notes: usize) -> Chart {
    let tap = |note: usize| Note {
        step: note as f64,
        lane: (note % 3) as u8,
        kind: Kind::Tap,
        steps: 0.0,
        extra: vec![],
    };
    Chart { title: "Long Haul".into(), notes: (0..notes).map(tap).collect(), ..Chart::default() }
}

pub fn replay_of(errors: &Errors) -> Replay {
    let mut inputs = Vec::new();
    for (note, error) in errors.iter().enumerate() {
        let Some(error) = error else { continue };
        for (after, action) in [(0.0, Action::Down), (60.0, Action::Up)] {
            let time = Micros::from_fractional_ms(GAP_MS * note as f64 + error + after);
            inputs.push(Input { time, lane: (note % 3) as u8, action });
        }
    }
    inputs.sort_by_key(|input| input.time);
    Replay { rules: Rules::Precise, inputs, ..Replay::default() }
}
