//! One stem: its voices added up and gently compressed, in a hall and with an echo of its own.

use super::delay::RUN;
use super::echo::Echo;
use super::reverb::Reverb;
use super::{BLOCK, Block, Mono};
use crate::dsp::{DENORMAL_GUARD, Ramp, STEP, STEP_SECONDS};

/// The mean square around which compression sets in: -24 dBFS.
const KNEE: f32 = 0.004;
/// Well above that, a decibel more in gives 1 - 2 × this more out.
const SQUEEZE: f32 = 0.06;
const MAKEUP: f32 = 1.08;
const ATTACK_SECONDS: f32 = 0.025;
const RELEASE_SECONDS: f32 = 0.16;
/// Makes a high-pass filter at 5 Hz.
const OFFSET_SECONDS: f32 = 0.032;
/// Tails that stay under this, at -96 dBFS, have ended.
const SILENT: f32 = 1.6e-5;
/// The hall holds a sound back for no longer than this.
const HALL_FRAMES: usize = 6000;

pub struct Bus {
    pub dry: Block,
    pub reverb_send: Mono,
    pub echo_send: Mono,
    pub is_fed: bool,
    /// None while the stem is silent.
    effects: Option<Effects>,
}

struct Effects {
    reverb: Reverb,
    /// None until something is sent to it.
    echo: Option<Echo>,
    /// Each side's, as it is being taken away and as last measured.
    offsets: [(Ramp, f32); 2],
    power: f32,
    gain: Ramp,
    silent_frames: usize,
}

impl Bus {
    pub fn new() -> Self {
        Bus {
            dry: [[0.0; BLOCK]; 2],
            reverb_send: [0.0; BLOCK],
            echo_send: [0.0; BLOCK],
            is_fed: false,
            effects: None,
        }
    }

    /// Hands over the block that the voices have been added to, and makes ready for the next.
    #[inline(never)]
    pub fn finish(&mut self, echo_frames: usize, stem: &mut Option<Block>) {
        let is_fed = std::mem::take(&mut self.is_fed);
        if is_fed && self.effects.is_none() {
            self.effects = Some(Effects {
                reverb: Reverb::new(),
                echo: None,
                offsets: Default::default(),
                power: 0.0,
                gain: Ramp(MAKEUP),
                silent_frames: 0,
            });
        }
        let Some(effects) = &mut self.effects else {
            *stem = None;
            return;
        };
        let block = stem.insert(self.dry);
        if effects.echo.is_none() && self.echo_send.iter().any(|&sample| sample != 0.0) {
            effects.echo = Some(Echo::new());
        }
        let [left, right] = &mut *block;
        let sends = self.echo_send.chunks(RUN).zip(self.reverb_send.chunks(RUN));
        for ((left, right), (echo_send, reverb_send)) in
            left.chunks_mut(RUN).zip(right.chunks_mut(RUN)).zip(sends)
        {
            if let Some(echo) = &mut effects.echo {
                echo.add(echo_frames, echo_send, [left, right]);
            }
            effects.reverb.add(reverb_send, [left, right]);
        }
        effects.remove_offset(block);
        effects.compress(block);
        let is_silent = !is_fed && block.as_flattened().iter().all(|sample| sample.abs() < SILENT);
        effects.silent_frames = if is_silent { effects.silent_frames + BLOCK } else { 0 };
        if effects.silent_frames > echo_frames.max(HALL_FRAMES) {
            self.effects = None;
        }
        for feed in self.dry.iter_mut().chain([&mut self.reverb_send, &mut self.echo_send]) {
            feed.fill(0.0);
        }
    }
}

impl Effects {
    /// Saturating a lopsided wave leaves one.
    fn remove_offset(&mut self, block: &mut Block) {
        for (side, (ramp, measured)) in block.iter_mut().zip(&mut self.offsets) {
            for step in side.as_chunks_mut::<STEP>().0 {
                let offset = ramp.to(*measured);
                *measured += (mean(|at| step[at]) - *measured) * (STEP_SECONDS / OFFSET_SECONDS);
                for (at, sample) in step.iter_mut().enumerate() {
                    *sample -= offset(at);
                }
            }
        }
    }

    fn compress(&mut self, [left, right]: &mut Block) {
        for (left, right) in left.as_chunks_mut::<STEP>().0.iter_mut().zip(right.as_chunks_mut::<STEP>().0) {
            let power = 0.5 * mean(|at| left[at] * left[at] + right[at] * right[at]);
            let seconds = if power > self.power { ATTACK_SECONDS } else { RELEASE_SECONDS };
            self.power += (power - self.power) * (STEP_SECONDS / seconds);
            let gain = self.gain.to(MAKEUP * (1.0 + self.power / KNEE).powf(-SQUEEZE));
            for at in 0..STEP {
                left[at] *= gain(at);
                right[at] *= gain(at);
            }
        }
    }
}

/// Over a step, in four sums that can be made at once.
fn mean(value: impl Fn(usize) -> f32) -> f32 {
    let mut sums = [DENORMAL_GUARD; 4];
    for first in (0..STEP).step_by(4) {
        sums = std::array::from_fn(|lane| sums[lane] + value(first + lane));
    }
    sums.iter().sum::<f32>() / STEP as f32
}
