//! A bank of decaying sines: the ways in which a string, a bar, a skin or a cymbal vibrates.

use std::f32::consts::PI;

use super::{RATE, STEP, STEP_SECONDS, Step};

const LANES: usize = 8;
/// A mode is dropped once it is this weak, 60 dB under a note.
const SILENT: f32 = 1e-3;
/// Half the angle that a mode turns through in a frame, at 20 kHz. A bend takes none higher.
const HIGHEST_HALF_TURN: f32 = 1.43;

#[derive(Clone, Copy)]
pub struct Mode {
    pub hertz: f32,
    pub level: f32,
    /// The seconds in which it falls to 37%.
    pub decay: f32,
}

impl Mode {
    fn life(&self) -> f32 {
        self.decay * (self.level.abs() / SILENT).max(1.0).ln()
    }
}

/// Masses on springs. Unlike a two-pole filter, this form keeps a low note in tune in 32 bits.
#[derive(Default)]
struct Group {
    place: [f32; LANES],
    speed: [f32; LANES],
    spring: [f32; LANES],
    kept: [f32; LANES],
    half_turn: [f32; LANES],
    life: f32,
}

pub struct Modes {
    /// The longest lived first.
    groups: Vec<Group>,
    time: f32,
}

impl Modes {
    /// Strikes them all, at `bend` times their frequencies.
    pub fn new(modes: &[Mode], bend: f32) -> Self {
        let mut modes: Vec<_> = modes.iter().map(|mode| (mode.life(), mode)).collect();
        modes.sort_by(|a, b| b.0.total_cmp(&a.0));
        let group = |modes: &[(f32, &Mode)]| {
            let mut group = Group { life: modes[0].0, ..Group::default() };
            for (lane, (_, mode)) in modes.iter().enumerate() {
                group.half_turn[lane] = PI * mode.hertz / RATE;
                // No mode of a group may reach the denormals while another still sounds.
                group.kept[lane] = (-2.0 / (mode.decay.max(group.life / 60.0) * RATE)).exp();
                // A mode's swing grows as its spring slackens, so one that will fall starts smaller.
                let turn = 2.0 * (group.half_turn[lane] * bend).min(HIGHEST_HALF_TURN);
                group.speed[lane] = mode.level * turn.sin() / bend.sqrt();
            }
            group
        };
        let mut bank = Modes { groups: modes.chunks(LANES).map(group).collect(), time: 0.0 };
        bank.bend(bend);
        bank
    }

    pub fn bend(&mut self, ratio: f32) {
        for group in &mut self.groups {
            for lane in 0..LANES {
                let x = (group.half_turn[lane] * ratio).min(HIGHEST_HALF_TURN);
                let sine = x * (1.0 + x * x * (-1.0 / 6.0 + x * x * (1.0 / 120.0 - x * x / 5180.0)));
                group.spring[lane] = 2.0 * (1.0 + group.kept[lane]) * sine * sine;
            }
        }
    }

    pub fn fill(&mut self, step: &mut Step) {
        while self.groups.pop_if(|group| group.life <= self.time).is_some() {}
        self.time += STEP_SECONDS;
        let mut sums = [[0.0; LANES / 2]; STEP];
        for group in &mut self.groups {
            group.add(&mut sums);
        }
        for (sample, sum) in step.iter_mut().zip(&sums) {
            *sample = (sum[0] + sum[2]) + (sum[1] + sum[3]);
        }
    }
}

impl Group {
    #[inline(never)]
    fn add(&mut self, sums: &mut [[f32; LANES / 2]; STEP]) {
        let Group { mut place, mut speed, spring, kept, .. } = *self;
        for sum in sums {
            for lane in 0..LANES {
                speed[lane] = kept[lane] * speed[lane] - spring[lane] * place[lane];
                place[lane] += speed[lane];
            }
            for lane in 0..LANES / 2 {
                sum[lane] += place[lane] + place[lane + LANES / 2];
            }
        }
        (self.place, self.speed) = (place, speed);
    }
}
