//! Builders that let a test read like a score sheet.

use std::path::{Path, PathBuf};

use toebeats::chart::{Chart, Kind, Lane, Micros, Mine, Note};
use toebeats::round::{Action, Grade, Input, Replay, Report, Rules, Sheet};

pub fn ms(ms: i64) -> Micros {
    Micros::from_ms(ms)
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// At 120 BPM, so a hold ticks every 250 ms.
#[derive(Clone, Default)]
pub struct Written(pub Chart);

pub fn chart() -> Written {
    Written::default()
}

impl Written {
    fn note(mut self, lane: Lane, kind: Kind, from_ms: f64, to_ms: f64) -> Self {
        self.0.notes.push(Note {
            step: from_ms / 250.0,
            lane,
            kind,
            steps: (to_ms - from_ms) / 250.0,
            extra: vec![],
        });
        self
    }

    pub fn tap(self, lane: Lane, at_ms: impl Into<f64> + Copy) -> Self {
        self.note(lane, Kind::Tap, at_ms.into(), at_ms.into())
    }

    pub fn hold(self, lane: Lane, from_ms: i32, to_ms: i32) -> Self {
        self.note(lane, Kind::Hold, from_ms.into(), to_ms.into())
    }

    pub fn roll(self, lane: Lane, from_ms: i32, to_ms: i32) -> Self {
        self.note(lane, Kind::Roll, from_ms.into(), to_ms.into())
    }

    pub fn mine(mut self, lane: Lane, at_ms: i32) -> Self {
        self.0.mines.push(Mine { step: f64::from(at_ms) / 250.0, lane });
        self.0.mines.sort_by(Mine::order);
        self
    }

    pub fn slide(self, lane: Lane, to: Lane, from_ms: i32, to_ms: i32) -> Self {
        self.note(lane, Kind::Slide { to }, from_ms.into(), to_ms.into())
    }

    pub fn and_back(self, lane: Lane, to: Lane, from_ms: i32, to_ms: i32) -> Self {
        self.note(lane, Kind::Return { to }, from_ms.into(), to_ms.into())
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::new(&self.0)
    }

    pub fn play(&self, rules: Rules, inputs: impl IntoIterator<Item = Input>) -> Report {
        replay(rules, Micros::ZERO, inputs).score(self.sheet())
    }

    pub fn precise(&self, inputs: impl IntoIterator<Item = Input>) -> Report {
        self.play(Rules::Precise, inputs)
    }
}

pub fn replay(rules: Rules, offset: Micros, inputs: impl IntoIterator<Item = Input>) -> Replay {
    let mut inputs: Vec<Input> = inputs.into_iter().collect();
    inputs.sort_by_key(|input| input.time);
    Replay { rules, offset, inputs, ..Replay::default() }
}

pub fn press(lane: Lane, at_ms: i64) -> Input {
    Input { time: ms(at_ms), lane, action: Action::Down }
}

pub fn release(lane: Lane, at_ms: i64) -> Input {
    Input { time: ms(at_ms), lane, action: Action::Up }
}

/// `by` is in thousandths of a lane.
pub fn drag(lane: Lane, by: i32, at_ms: i64) -> Input {
    Input { time: ms(at_ms), lane, action: Action::Drag { by } }
}

pub fn later(input: Input, by: Micros) -> Input {
    Input { time: input.time + by, ..input }
}

pub fn grades(report: &Report) -> Vec<Grade> {
    report.notes.iter().map(|note| note.grade).collect()
}

/// Crowded, with overlaps and every kind of note.
pub fn random_chart(random: &mut fastrand::Rng) -> Written {
    let mut written = chart();
    let lanes = random.u8(2..=10);
    written.0.lanes = lanes;
    for _ in 0..40 {
        let (lane, from) = (random.u8(..lanes), random.i32(-50..600) * 10);
        let (to, end) = ((lane + random.u8(1..lanes)) % lanes, from + random.i32(1..900));
        written = match random.u8(..5) {
            0 => written.hold(lane, from, end),
            1 => written.slide(lane, to, from, end),
            2 => written.and_back(lane, to, from, end),
            _ => written.tap(lane, from),
        };
    }
    written
}

/// The same, with rolls and with mines anywhere.
pub fn mined_chart(random: &mut fastrand::Rng) -> Written {
    let mut written = random_chart(random);
    for _ in 0..20 {
        let (lane, from) = (random.u8(..written.0.lanes), random.i32(-50..700) * 10);
        written = match random.u8(..4) {
            0 => written.roll(lane, from, from + random.i32(1..2000)),
            _ => written.mine(lane, from),
        };
    }
    written
}

/// Autoplay's inputs, some late, some early and some lost, among random ones.
pub fn sloppy_inputs(sheet: &Sheet, random: &mut fastrand::Rng) -> Vec<Input> {
    let mut inputs = toebeats::round::autoplay(sheet);
    inputs.retain(|_| random.u8(..10) > 0);
    for input in &mut inputs {
        input.time += Micros(random.i64(-120_000..120_000));
    }
    for _ in 0..20 {
        let (lane, at) = (random.u8(..sheet.lanes), random.i64(0..6000));
        inputs.push(
            [press(lane, at), release(lane, at), drag(lane, random.i32(-2000..2000), at)][random.usize(..3)],
        );
    }
    replay(Rules::Stage, Micros::ZERO, inputs).inputs
}
