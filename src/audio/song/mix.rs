//! Renders each distinct sound once, then lays the notes out in stereo with ducking, echo and reverb.
//!
//! A browser optimizes a wasm function only between calls, so the work on a block is never inlined.

use std::collections::BTreeMap;

use super::dsp::{self, Frame, RATE};
use super::effects::{Echo, RUN, Reverb};
use super::instrument::Synth;
use super::{Instrument, Note, SAMPLE_RATE, Score, Voice, drums, meow};

/// Small enough that every bus stays in the processor's cache.
const BLOCK_FRAMES: usize = 8 * RUN;
/// Leaves room for a full band with every `level` near 0.
const HEADROOM_DB: f32 = -15.0;
const SHORT_RELEASE_SECONDS: f32 = 0.03;
/// A dotted eighth.
const ECHO_BEATS: f64 = 0.75;
const DUCK_BEATS: f64 = 0.55;
const DUCK_ATTACK_SECONDS: f32 = 0.004;

/// What makes two notes sound the same until they are released.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sound {
    voice: usize,
    pitch: Option<u8>,
    glide_from: Option<u8>,
    /// Set for sounds whose shape stretches to fit the note.
    stretched_to: Option<usize>,
}

/// A note in frames. It fades from `held` to `length`, both counted from `start`.
struct Cue {
    sound: Sound,
    start: usize,
    held: usize,
    length: usize,
    velocity: f32,
}

/// What a score costs to render, known before any sound is made.
pub struct Plan {
    cues: Vec<Cue>,
    longest: BTreeMap<Sound, usize>,
}

impl Plan {
    pub fn of(score: &Score) -> Self {
        let cues: Vec<_> = score.notes.iter().map(|note| Cue::of(score, note)).collect();
        let mut longest = BTreeMap::new();
        for cue in &cues {
            let frames = longest.entry(cue.sound).or_insert(0);
            *frames = cue.length.max(*frames);
        }
        Plan { cues, longest }
    }

    pub fn distinct_frames(&self) -> u64 {
        self.longest.values().map(|&frames| frames as u64).sum()
    }

    pub fn sounding_frames(&self) -> u64 {
        self.cues.iter().map(|cue| cue.length as u64).sum()
    }
}

impl Sound {
    fn render(&self, voice: &Voice, frames: usize) -> Vec<Frame> {
        let pitch = self.pitch.unwrap_or_default();
        match voice.instrument.synth() {
            Synth::Tone(patch) => patch.render(pitch, self.glide_from, voice.bright, frames),
            Synth::Meow => meow::render(pitch, voice.bright, frames),
            Synth::Drum(drum) => drum.render((f32::from(voice.transpose) / 12.0).exp2(), voice.bright),
            Synth::Riser => drums::riser(voice.bright, frames),
        }
    }
}

impl Cue {
    fn of(score: &Score, note: &Note) -> Self {
        let written = score.frames_in(note.beats);
        let short = dsp::frames(SHORT_RELEASE_SECONDS);
        let (held, release, stretched_to) = match score.voices[note.voice].instrument.synth() {
            Synth::Tone(patch) => (written, dsp::frames(patch.release), None),
            Synth::Drum(drum) => (drum.frames() - short, short, None),
            Synth::Meow | Synth::Riser => (written, short, Some(written)),
        };
        Cue {
            sound: Sound { voice: note.voice, pitch: note.pitch, glide_from: note.glide_from, stretched_to },
            start: score.frames_in(note.beat),
            held,
            length: held + release,
            velocity: note.velocity,
        }
    }

    /// Adds the part of this note that falls in the block that begins at frame `first`.
    #[inline(never)]
    fn add(&self, sound: &[Frame], first: usize, bus: &mut [Frame]) {
        let bus = &mut bus[self.start.saturating_sub(first)..];
        let from = first.saturating_sub(self.start);
        let to = self.length.min(from + bus.len());
        let release_from = self.held.clamp(from, to);
        let (held_bus, release_bus) = bus.split_at_mut(release_from - from);
        for (out, sample) in held_bus.as_flattened_mut().iter_mut().zip(sound[from..].as_flattened()) {
            *out += sample * self.velocity;
        }
        let fade_step = 1.0 / (self.length - self.held) as f32;
        let first_fade = (self.length - release_from) as f32 * fade_step;
        let release = release_bus.iter_mut().zip(&sound[release_from..to]);
        for (at, (out, frame)) in release.enumerate() {
            // A 32-bit count converts to a float in vector registers, where a `usize` cannot.
            let fade = first_fade - at as i32 as f32 * fade_step;
            let gain = self.velocity * fade * fade;
            *out = [out[0] + frame[0] * gain, out[1] + frame[1] * gain];
        }
    }
}

/// Follows the kick drum, so that other voices can make way for it.
struct Ducker {
    /// Latest first.
    kicks: Vec<usize>,
    recovery_step: f32,
    pressed: f32,
    smoothed: f32,
}

impl Ducker {
    fn new(score: &Score) -> Self {
        let kicks = score.notes.iter().filter(|note| score.voices[note.voice].instrument == Instrument::Kick);
        let mut kicks: Vec<_> = kicks.rev().map(|note| score.frames_in(note.beat)).collect();
        kicks.dedup();
        Ducker { kicks, recovery_step: 1.0 / score.frames_in(DUCK_BEATS) as f32, pressed: 0.0, smoothed: 0.0 }
    }

    #[inline(never)]
    fn fill(&mut self, first: usize, depths: &mut [f32]) {
        const FOLLOW: f32 = 1.0 / (DUCK_ATTACK_SECONDS * RATE);
        let Ducker { mut pressed, mut smoothed, .. } = *self;
        for (frame, depth) in (first..).zip(depths) {
            if self.kicks.pop_if(|kick| *kick == frame).is_some() {
                pressed = 1.0;
            }
            pressed -= self.recovery_step;
            smoothed = smoothed * (1.0 - FOLLOW) + pressed.max(dsp::DENORMAL_GUARD) * FOLLOW;
            *depth = smoothed;
        }
        (self.pressed, self.smoothed) = (pressed, smoothed);
    }
}

/// One block of the mix, with the mono feeds of its effects.
struct Block {
    frames: [Frame; BLOCK_FRAMES],
    reverb: [f32; BLOCK_FRAMES],
    echo: [f32; BLOCK_FRAMES],
}

impl Block {
    const SILENT: Block =
        Block { frames: [[0.0; 2]; BLOCK_FRAMES], reverb: [0.0; BLOCK_FRAMES], echo: [0.0; BLOCK_FRAMES] };

    #[inline(never)]
    fn add_voice(&mut self, voice: &Voice, bus: &[Frame; BLOCK_FRAMES], duck_depths: &[f32; BLOCK_FRAMES]) {
        let level = dsp::amplitude(voice.level_db + HEADROOM_DB);
        // Constant power: a voice is as loud at the side as in the middle.
        let pan = [(1.0 - voice.pan).sqrt(), (1.0 + voice.pan).sqrt()];
        for at in 0..BLOCK_FRAMES {
            let gain = level * (1.0 - voice.duck * duck_depths[at]);
            let (left, right) = (bus[at][0] * gain, bus[at][1] * gain);
            self.frames[at][0] += left * pan[0];
            self.frames[at][1] += right * pan[1];
            self.reverb[at] += 0.5 * (left + right) * voice.reverb;
            self.echo[at] += 0.5 * (left + right) * voice.echo;
        }
    }

    #[inline(never)]
    fn add_effects(&mut self, echo: &mut Echo, reverb: &mut Reverb) {
        let sends = self.echo.as_chunks().0.iter().zip(self.reverb.as_chunks().0);
        for (out, (echo_send, reverb_send)) in self.frames.as_chunks_mut().0.iter_mut().zip(sends) {
            echo.add(echo_send, out);
            reverb.add(reverb_send, out);
        }
    }
}

pub fn mix(score: &Score) -> Vec<Frame> {
    let Plan { cues, longest } = Plan::of(score);
    let render = |(sound, frames): (Sound, usize)| (sound, sound.render(&score.voices[sound.voice], frames));
    let sounds: BTreeMap<_, _> = longest.into_iter().map(render).collect();
    let mut waiting = cues.iter().peekable();
    let mut sounding: Vec<Vec<&Cue>> = vec![Vec::new(); score.voices.len()];
    let mut ducker = Ducker::new(score);
    let mut duck_depths = [0.0; BLOCK_FRAMES];
    let mut echo = Echo::new(score.frames_in(ECHO_BEATS));
    let mut reverb = Reverb::new();

    let length = (score.seconds() * f64::from(SAMPLE_RATE)).round() as usize;
    let mut song = Vec::with_capacity(length);
    for first in (0..length).step_by(BLOCK_FRAMES) {
        let end = length.min(first + BLOCK_FRAMES);
        while let Some(cue) = waiting.next_if(|cue| cue.start < end) {
            sounding[cue.sound.voice].push(cue);
        }
        ducker.fill(first, &mut duck_depths);
        let mut block = Block::SILENT;
        for (voice, cues) in score.voices.iter().zip(&mut sounding).filter(|(_, cues)| !cues.is_empty()) {
            let mut bus = [[0.0; 2]; BLOCK_FRAMES];
            for cue in cues.iter() {
                cue.add(&sounds[&cue.sound], first, &mut bus);
            }
            cues.retain(|cue| cue.start + cue.length > end);
            block.add_voice(voice, &bus, &duck_depths);
        }
        block.add_effects(&mut echo, &mut reverb);
        song.extend_from_slice(&block.frames[..end - first]);
    }
    song
}
