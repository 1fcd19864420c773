//! Plays music faster or slower at its own pitch, with every attack on time.
//!
//! A phase vocoder keeps held sounds smooth, but smears a drum over its whole window. So the sound around each attack
//! is not stretched at all: it is moved in one piece to where it is due, and what lies between makes up the time.
//! All lengths are in frames, and suit 44.1 and 48 kHz.

mod attacks;
mod limiter;
mod vocoder;

use std::collections::VecDeque;

use attacks::Attacks;
use vocoder::{Vocoder, WINDOW};

pub type Frame = [f32; 2];

/// How much is taken or given at a time.
pub const BLOCK: usize = WINDOW / 4;

const HALF_WINDOW: i64 = WINDOW as i64 / 2;
/// How much is left unstretched on either side of an attack, where there is room.
const RIGID: i64 = 1792;
/// Where there are no attacks, the sound is pinned this often.
const PIN_SPACING: i64 = 4096;
/// More than is ever kept of the source.
const ROOM: usize = 1 << 15;

/// A frame of the source that is heard exactly on time.
#[derive(Clone, Copy)]
struct Pin {
    source: i64,
    output: i64,
    is_attack: bool,
}

/// The part of the source that is still needed.
struct Source {
    first: i64,
    frames: VecDeque<Frame>,
}

impl Source {
    fn end(&self) -> i64 {
        self.first + self.frames.len() as i64
    }

    /// Before the source there is silence.
    fn around(&self, middle: i64, length: usize) -> impl Iterator<Item = Frame> {
        let from = middle - length as i64 / 2 - self.first;
        let silence = std::iter::repeat_n([0.0; 2], (-from).max(0) as usize);
        silence.chain(self.frames.range(from.max(0) as usize..).copied()).take(length)
    }

    fn forget_before(&mut self, frame: i64) {
        let count = (frame - self.first).max(0);
        self.frames.drain(..count as usize);
        self.first += count;
    }
}

/// Frame `n` of what it gives is frame `n * rate` of what it is given. It looks up to 0.3 s ahead, and allocates
/// nothing once it is made.
pub struct Stretcher {
    rate: f64,
    source: Source,
    attacks: Attacks,
    /// From the last that the output has passed.
    pins: VecDeque<Pin>,
    vocoder: Vocoder,
    /// The middle of the next window, in the output.
    middle: i64,
    /// The last attack that the vocoder was told of.
    struck: i64,
}

impl Default for Stretcher {
    fn default() -> Self {
        let mut stretcher = Self {
            rate: 1.0,
            source: Source { first: 0, frames: VecDeque::with_capacity(ROOM) },
            attacks: Attacks::default(),
            pins: VecDeque::with_capacity(64),
            vocoder: Vocoder::default(),
            middle: 0,
            struck: 0,
        };
        stretcher.start_over(1.0);
        stretcher
    }
}

impl Stretcher {
    /// For a rate from 0.25 to 2. The source may begin in the middle of a sound.
    pub fn start_over(&mut self, rate: f64) {
        (self.rate, self.middle, self.struck) = (rate, -(BLOCK as i64), 0);
        self.source.first = 0;
        self.source.frames.clear();
        self.attacks = Attacks::default();
        self.pins.clear();
        self.pin(0, true);
        self.vocoder.start_over();
    }

    /// Takes up to a [`BLOCK`] of the source, once [`Self::pull`] has nothing to give.
    pub fn push(&mut self, frames: &[Frame]) {
        self.source.frames.extend(frames);
        while self.attacks.needs() <= self.source.end() {
            let (attack, last) = (self.attacks.step(&self.source), self.pins[self.pins.len() - 1].source);
            match attack {
                Some(attack) if attack > last => self.pin(attack, true),
                _ if self.attacks.settled() > last + 2 * PIN_SPACING => self.pin(last + PIN_SPACING, false),
                _ => {}
            }
        }
    }

    /// `None` if it needs more of the source.
    pub fn pull(&mut self) -> Option<[Frame; BLOCK]> {
        loop {
            while self.pins.get(1)?.output <= self.middle {
                self.pins.pop_front();
            }
            let (last, next) = (self.pins[0], self.pins[1]);
            if self.source.end() < next.source + WINDOW as i64 {
                return None;
            }
            let (from, attack) = place(self.middle, last, next);
            self.vocoder.move_to(from, &self.source);
            if let Some(attack) = attack.filter(|&attack| attack > self.struck) {
                self.vocoder.strike(attack, &self.source);
                self.struck = attack;
            }
            let block = self.vocoder.sound();
            self.source.forget_before(last.source - WINDOW as i64);
            self.middle += BLOCK as i64;
            // The first windows finish only what lies before the start.
            if self.middle > HALF_WINDOW {
                return Some(block);
            }
        }
    }

    fn pin(&mut self, source: i64, is_attack: bool) {
        self.pins.push_back(Pin { source, output: (source as f64 / self.rate).round() as i64, is_attack });
    }
}

/// The frame of the source for one of the output between two pins, and the attack that it moves with.
fn place(output: i64, last: Pin, next: Pin) -> (i64, Option<i64>) {
    let (gap, output_gap) = (next.source - last.source, next.output - last.output);
    let [after, before] =
        [last, next].map(|pin| if pin.is_attack { RIGID.min(gap.min(output_gap) / 2) } else { 0 });
    let (since, until) = (output - last.output, next.output - output);
    if since <= after {
        (last.source + since, last.is_attack.then_some(last.source))
    } else if until <= before {
        (next.source - until, Some(next.source))
    } else {
        let slack = (since - after) * (gap - after - before) / (output_gap - after - before);
        (last.source + after + slack, None)
    }
}

fn hann<const N: usize>() -> [f32; N] {
    std::array::from_fn(|index| (std::f32::consts::PI * index as f32 / N as f32).sin().powi(2))
}
