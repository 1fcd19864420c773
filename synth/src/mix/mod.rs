//! Mixes a performance into three stems, a block at a time. Blocks lie on one grid from the song's first
//! frame, so the sound does not depend on how much is asked for at once.
//!
//! A browser optimizes a wasm function only between calls, so the work on a block is never inlined.

mod bus;
mod channel;
mod delay;
mod echo;
mod inserts;
mod limiter;
mod reverb;
mod sidechain;
mod tapes;

use bus::Bus;
use channel::Channel;
use limiter::Limiter;
use sidechain::Sidechain;
use tapes::Tapes;

use crate::dsp::{self, STEP};
use crate::perform::{self, Cue};
use crate::{SAMPLE_RATE, Score};

/// Small enough that every bus stays in the processor's cache. The limiter looks this far ahead.
pub const BLOCK: usize = 8 * STEP;
const FADE_SECONDS: f32 = 1.0;
/// A dotted eighth.
const ECHO_BEATS: f64 = 0.75;

type Mono = [f32; BLOCK];
/// The left side, then the right.
pub type Block = [Mono; 2];

pub struct Mixer {
    score: Score,
    /// The latest first, each with its tape.
    waiting: Vec<(Cue, usize)>,
    tapes: Tapes,
    channels: Vec<Channel>,
    sidechain: Sidechain,
    buses: [Bus; 3],
    limiter: Limiter,
    /// The block that waits for the limiter, and the frame that follows it.
    ahead: [Option<Block>; 3],
    next: usize,
    end: usize,
}

impl Mixer {
    /// Mixes from frame `first`, which begins a block, and fades out towards `end`.
    pub fn new(score: Score, first: usize, end: usize) -> Self {
        let mut cues = perform::perform(&score);
        cues.retain(|cue| cue.start + cue.length > first);
        let (tapes, numbers) = Tapes::new(&cues);
        let mut mixer = Mixer {
            waiting: cues.into_iter().zip(numbers).rev().collect(),
            tapes,
            channels: score.voices.iter().map(|voice| Channel::new(voice, score.gain_db)).collect(),
            sidechain: Sidechain::new(&score, first),
            buses: [(); 3].map(|()| Bus::new()),
            limiter: Limiter::new(),
            ahead: [None; 3],
            next: first,
            end,
            score,
        };
        mixer.mix(&mut [None; 3]);
        mixer
    }

    /// Writes the next block of each stem, or `None` for one that is silent.
    pub fn mix(&mut self, stems: &mut [Option<Block>; 3]) {
        std::mem::swap(stems, &mut self.ahead);
        self.mix_ahead();
        self.limiter.limit(stems, &self.ahead);
    }

    #[inline(never)]
    fn mix_ahead(&mut self) {
        let first = self.next;
        self.next += BLOCK;
        while let Some((cue, tape)) = self.waiting.pop_if(|(cue, _)| cue.start < self.next) {
            let voice = usize::from(cue.sound.voice);
            self.channels[voice].start(cue, self.tapes.open(tape, &cue, &self.score.voices[voice]));
        }
        let bpm = self.score.bpm_at(self.score.beat_at(first as f64 / f64::from(SAMPLE_RATE)));
        let beat_frames = 60.0 / bpm * f64::from(SAMPLE_RATE);
        let dips = self.sidechain.follow(first, beat_frames as f32);
        for (channel, voice) in self.channels.iter_mut().zip(&self.score.voices) {
            channel.play(first, &mut self.tapes, &dips, &mut self.buses[voice.stem as usize]);
        }
        for (bus, stem) in self.buses.iter_mut().zip(&mut self.ahead) {
            bus.finish((ECHO_BEATS * beat_frames) as usize, stem);
        }
        let fade_frames = dsp::frames(FADE_SECONDS);
        if self.next + fade_frames > self.end {
            for side in self.ahead.iter_mut().flatten().flatten() {
                for (frame, sample) in (first + 1..).zip(side) {
                    *sample *= dsp::ease(self.end.saturating_sub(frame) as f32 / fade_frames as f32);
                }
            }
        }
    }
}
