//! The sound of a room full of cats: many meows, and many paws.

use std::ops::Range;

use fastrand::Rng;

use super::Track;
use super::meow::{Meow, Resonator};

const RATE: u32 = 32_000;
/// The delays of the room's reflections, in frames.
const ECHOES: [usize; 4] = [1013, 1459, 1997, 2749];

/// What a crowd does, and how many join in.
pub struct Crowd {
    pub seconds: f32,
    /// One that loops keeps up its noise, and any other dies away.
    pub loops: bool,
    pub voices: u32,
    /// Where the voices' pitches lie, and how far each falls, in octaves.
    pub hz: Range<f32>,
    pub fall: f32,
    pub clappers: u32,
    /// The root of its mean square.
    pub level: f32,
}

struct Room {
    frames: Vec<[f32; 2]>,
    loops: bool,
}

fn between(random: &mut Rng, range: &Range<f32>) -> f32 {
    range.start + random.f32() * (range.end - range.start)
}

impl Room {
    fn add(&mut self, seconds: f32, pan: f32, gain: f32, samples: impl Iterator<Item = f32>) {
        let (length, sides) = (self.frames.len(), [gain * (1.0 - pan).sqrt(), gain * pan.sqrt()]);
        for (at, sample) in ((seconds * RATE as f32) as usize..).zip(samples) {
            if let Some(frame) = self.frames.get_mut(if self.loops { at % length } else { at }) {
                *frame = [frame[0] + sample * sides[0], frame[1] + sample * sides[1]];
            }
        }
    }

    /// Each side is heard again from the other.
    fn reflect(&mut self) {
        for delay in ECHOES {
            let dry = self.frames.clone();
            self.add_delayed(&dry, delay);
        }
    }

    fn add_delayed(&mut self, dry: &[[f32; 2]], delay: usize) {
        let earlier = dry.iter().cycle().skip(dry.len() - delay);
        let first = if self.loops { 0 } else { delay };
        for (frame, [left, right]) in self.frames.iter_mut().zip(earlier).skip(first) {
            *frame = [frame[0] + 0.45 * right, frame[1] - 0.45 * left];
        }
    }
}

impl Crowd {
    pub fn track(&self) -> Track {
        let mut random = Rng::with_seed(u64::from(self.voices + self.clappers));
        let frames = vec![[0.0; 2]; (self.seconds * RATE as f32) as usize];
        let mut room = Room { frames, loops: self.loops };
        for _ in 0..self.voices {
            self.call(&mut room, &mut random);
        }
        for _ in 0..self.clappers {
            self.clap(&mut room, &mut random);
        }
        room.reflect();
        let length = room.frames.len() as f32;
        let power = room.frames.as_flattened().iter().map(|sample| sample * sample).sum::<f32>();
        let gain = self.level / (power / length / 2.0).sqrt();
        let faded = room.frames.iter().zip(1..).map(|(frame, at)| {
            let fade = if self.loops { 1.0 } else { (3.0 * (1.0 - at as f32 / length)).min(1.0) };
            frame.map(|sample| sample * gain * fade * fade)
        });
        Track::from_floats(RATE, faded)
    }

    fn call(&self, room: &mut Room, random: &mut Rng) {
        let meow = Meow {
            hz: between(random, &self.hz),
            seconds: between(random, &(0.6..1.4)),
            bends: [between(random, &(-0.6..-0.1)), -self.fall * between(random, &(0.5..1.3))],
            size: between(random, &(0.8..1.35)),
            wobble: between(random, &(0.0..0.02)),
        };
        // An outburst begins together.
        let chance = random.f32();
        let start = if self.loops { chance } else { 0.65 * chance * chance } * self.seconds;
        room.add(start, random.f32(), between(random, &(0.3..1.0)), meow.samples(RATE as f32));
    }

    fn clap(&self, room: &mut Room, random: &mut Rng) {
        let (pan, gain, gap) = (random.f32(), between(random, &(2.0..6.0)), between(random, &(0.17..0.3)));
        let pitch = between(random, &(800.0..2600.0)) / RATE as f32;
        let end = self.seconds * if self.loops { 1.0 } else { between(random, &(0.45..1.0)) };
        let mut time = between(random, &(0.0..0.4));
        while time < end {
            let (mut paws, mut level, mut noise) = (Resonator::default(), 1.0, random.fork());
            let burst = (0..RATE / 30).map(|_| {
                level *= 0.994;
                paws.ring(level * (2.0 * noise.f32() - 1.0), pitch, 0.6)
            });
            room.add(time, pan, gain * between(random, &(0.6..1.0)), burst);
            time += gap * between(random, &(0.9..1.1));
        }
    }
}
