//! Makes a song's sound ahead of the native mixer, where that takes a disk or a stretch. Neither side ever waits for
//! the other, or allocates.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use stretch::{BLOCK, Frame, Stretcher};

use super::mixer::SAMPLE_RATE;
use super::resample::Resampler;
use super::stems::STEMS;
use super::{Pitch, Stem, Stems, Track};
use crate::chart::Micros;

const RATE: f64 = SAMPLE_RATE as f64;
const RING_FRAMES: usize = 1 << 17;
/// Two seconds, for a disk that is busy.
const AHEAD: usize = 2 * SAMPLE_RATE as usize;
/// A feeder that is further behind than this skips to where the mixer is.
const MAX_LAG: usize = SAMPLE_RATE as usize / 4;
/// More than a block takes of a song at 768 kHz and twice its speed.
const WINDOW_FRAMES: usize = 40 * BLOCK;

/// One playing of a song, by its number.
pub type Take = u16;

/// A count of frames since a take's start. It is shared in one piece with that take.
#[derive(Default)]
struct Mark(AtomicU64);

impl Mark {
    fn set(&self, take: Take, frames: usize) {
        self.0.store((frames as u64) << Take::BITS | u64::from(take), Release);
    }

    /// 0 while it is another take's.
    fn get(&self, take: Take) -> usize {
        let mark = self.0.load(Acquire);
        if mark as Take == take { (mark >> Take::BITS) as usize } else { 0 }
    }
}

/// The frames between the feeder and the mixer, by stem.
pub struct Ring {
    frames: Box<[[AtomicU64; 3]]>,
    made: Mark,
    wanted: Mark,
}

impl Default for Ring {
    fn default() -> Self {
        let frames = std::iter::repeat_with(Default::default).take(RING_FRAMES).collect();
        Self { frames, made: Mark::default(), wanted: Mark::default() }
    }
}

impl Ring {
    /// As many as there are from `first` on.
    pub fn frames_from(&self, take: Take, first: usize) -> impl Iterator<Item = [Frame; 3]> {
        self.wanted.set(take, first);
        let sides = |both: u64| [both as u32, (both >> 32) as u32].map(f32::from_bits);
        (first..self.made.get(take)).map(move |index| {
            self.frames[index % RING_FRAMES].each_ref().map(|stem| sides(stem.load(Relaxed)))
        })
    }

    fn put(&self, stem: Stem, first: usize, frames: &[Frame]) {
        for (index, frame) in (first..).zip(frames) {
            let [left, right] = frame.map(|sample| u64::from(sample.to_bits()));
            self.frames[index % RING_FRAMES][stem as usize].store(left | right << 32, Relaxed);
        }
    }
}

pub enum Order {
    Load(Option<Arc<Stems>>),
    Play(Playing),
    Stop,
}

#[derive(Clone, Copy)]
pub struct Playing {
    pub take: Take,
    pub from: Micros,
    pub speed: f64,
    pub pitch: Pitch,
}

/// Reads a song at the mixer's rate.
struct Reader {
    resampler: Resampler,
    /// What is at hand of a tape.
    window: Track,
}

impl Reader {
    /// Each frame moves on by `step` seconds.
    fn block(&mut self, song: &Stems, stem: Stem, seconds: f64, step: f64) -> [Frame; BLOCK] {
        let (mut block, seconds) = ([[0.0; 2]; BLOCK], seconds - song.start.seconds());
        let mut add = |track: &Track, seconds: f64| {
            for (index, sum) in block.iter_mut().enumerate().filter(|_| !track.frames.is_empty()) {
                let frame = self.resampler.read_at(track, seconds + index as f64 * step, step);
                *sum = [sum[0] + frame[0], sum[1] + frame[1]];
            }
        };
        add(&song.tracks[stem as usize], seconds);
        for taped in song.taped.iter().filter(|taped| taped.stem == stem) {
            let (rate, seconds) = (f64::from(taped.sample_rate), seconds - taped.offset_ms / 1000.0);
            let reach = Resampler::reach(step * rate) + 1.0;
            let [first, end] = [seconds * rate - reach, (seconds + BLOCK as f64 * step) * rate + reach]
                .map(|frame| (frame as usize).min(taped.length));
            self.window.sample_rate = taped.sample_rate;
            self.window.frames.resize(end - first, [0; 2]);
            taped.tape.read(first, &mut self.window.frames);
            add(&self.window, seconds - first as f64 / rate);
        }
        block
    }
}

pub struct Feeder {
    ring: Arc<Ring>,
    reader: Reader,
    song: Option<Arc<Stems>>,
    playing: Option<Playing>,
    made: usize,
    /// By stem, each with the song's time up to which it has been given sound.
    stretchers: [(Stretcher, f64); 3],
}

impl Feeder {
    pub fn of(ring: Arc<Ring>) -> Self {
        let window = Track { sample_rate: SAMPLE_RATE, frames: Vec::with_capacity(WINDOW_FRAMES) };
        let reader = Reader { resampler: Resampler::default(), window };
        Self { ring, reader, song: None, playing: None, made: 0, stretchers: Default::default() }
    }

    /// Otherwise the mixer reads the song itself.
    pub fn is_needed(song: &Stems, speed: f64, pitch: Pitch) -> bool {
        pitch.needs_a_stretch(speed) || !song.taped.is_empty()
    }

    pub fn obey(&mut self, order: Order) {
        self.playing = None;
        match order {
            Order::Load(song) => self.song = song,
            Order::Play(playing) => {
                self.playing = Some(playing);
                self.go_to(0, playing);
            }
            Order::Stop => {}
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Makes the next block, unless it is far enough ahead. Says whether it has.
    pub fn work(&mut self) -> bool {
        let Some(playing) = self.playing else { return false };
        let wanted = self.ring.wanted.get(playing.take);
        if wanted > self.made + MAX_LAG {
            self.go_to(wanted, playing);
        }
        let Some(song) = self.song.as_deref().filter(|_| self.made < wanted + AHEAD) else { return false };
        for (stem, (stretcher, given)) in STEMS.into_iter().zip(&mut self.stretchers) {
            let block = if !playing.pitch.needs_a_stretch(playing.speed) {
                self.reader.block(song, stem, playing.seconds_at(self.made), playing.speed / RATE)
            } else {
                loop {
                    if let Some(block) = stretcher.pull() {
                        break block;
                    }
                    stretcher.push(&self.reader.block(song, stem, *given, 1.0 / RATE));
                    *given += BLOCK as f64 / RATE;
                }
            };
            self.ring.put(stem, self.made, &block);
        }
        self.made += BLOCK;
        self.ring.made.set(playing.take, self.made);
        true
    }

    fn go_to(&mut self, frame: usize, playing: Playing) {
        self.made = frame;
        for (stretcher, given) in &mut self.stretchers {
            stretcher.start_over(playing.speed);
            *given = playing.seconds_at(frame);
        }
    }
}

impl Playing {
    fn seconds_at(self, frame: usize) -> f64 {
        self.from.seconds() + frame as f64 * self.speed / RATE
    }
}
