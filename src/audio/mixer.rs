//! The native mixer: the song from any position at any speed, with tones and the backdrop on top. It never allocates.

use std::sync::Arc;

use super::backdrop::{Backdrop, House};
use super::feed::{Ring, Take};
use super::glide::Glide;
use super::resample::Resampler;
use super::tones::Tone;
use super::{GATE_SECONDS, HouseSound, Stem, Stems, Track};
use crate::chart::Micros;
use crate::round::{Heard, Moment};

pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f64 = SAMPLE_RATE as f64;
const MAX_VOICES: usize = 32;
const MAX_SCHEDULED: usize = 256;
/// Starting or stopping mid-wave would click.
const DECLICK: Micros = Micros::from_ms(5);
/// Above this level the mix is bent, not clipped.
const KNEE: f32 = 0.85;

#[derive(Debug, Default)]
pub struct Sounds {
    pub song: Option<Arc<Stems>>,
    /// At [`SAMPLE_RATE`].
    pub tones: Vec<Track>,
}

#[derive(Debug)]
pub enum Command {
    /// The sender keeps its own reference, so that nothing is freed on the audio thread.
    Load(Arc<Sounds>),
    /// Plays so that `start` comes true. Before position 0 and after the end the song is silence.
    Play {
        start: Heard,
        speed: f64,
    },
    /// The same for a song whose sound a feeder makes, from that start and at that speed.
    PlayFed {
        start: Heard,
        speed: f64,
        take: Take,
    },
    Stop,
    FadeOut(Micros),
    Schedule(Tone, Micros),
    /// The gains of the song and of the tones.
    Volumes([f32; 2]),
    /// Lets a stem be heard, or not. `Load` opens them all.
    Gate(Stem, bool),
    House(HouseSound, f32),
    /// From this position. The sender keeps its own reference to this too.
    Preview(Arc<Stems>, Micros),
    EndPreview,
}

struct Transport {
    /// What should be heard when. It places the song at the start and after a change of device.
    cue: Heard,
    speed: f64,
    /// The song position in seconds where counting began, and the output frames counted since.
    counted: Option<(f64, u64)>,
    /// With the position of its first frame.
    fed: Option<(Take, Micros)>,
}

struct Voice {
    tone: usize,
    /// Negative while it waits for its place in the buffer.
    frame: isize,
}

pub struct Mixer {
    resampler: Resampler,
    sounds: Option<Arc<Sounds>>,
    ring: Arc<Ring>,
    transport: Option<Transport>,
    song_volume: f32,
    tone_volume: f32,
    gain: f32,
    gain_step: f32,
    gates: [Glide; 3],
    backdrop: Backdrop,
    voices: Vec<Voice>,
    scheduled: Vec<(Tone, Micros)>,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            resampler: Resampler::default(),
            sounds: None,
            ring: Arc::default(),
            transport: None,
            song_volume: 1.0,
            tone_volume: 1.0,
            gain: 0.0,
            gain_step: 0.0,
            gates: [Glide::at(1.0); 3],
            backdrop: Backdrop::default(),
            voices: Vec::with_capacity(MAX_VOICES),
            scheduled: Vec::with_capacity(MAX_SCHEDULED),
        }
    }
}

impl Mixer {
    /// For whoever makes the house's sounds to put them in.
    pub fn house(&self) -> Arc<House> {
        self.backdrop.house()
    }

    /// For a feeder to fill.
    pub fn ring(&self) -> Arc<Ring> {
        Arc::clone(&self.ring)
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Load(sounds) => {
                self.sounds = Some(sounds);
                self.transport = None;
                self.gates = [Glide::at(1.0); 3];
                self.voices.clear();
            }
            Command::Play { start, speed } => self.play(start, speed, None),
            Command::PlayFed { start, speed, take } => self.play(start, speed, Some((take, start.position))),
            Command::Stop => {
                self.gain_step = -step_over(DECLICK);
                self.scheduled.clear();
            }
            Command::FadeOut(length) => self.gain_step = -step_over(length),
            Command::Schedule(tone, position) if self.scheduled.len() < MAX_SCHEDULED => {
                self.scheduled.push((tone, position));
            }
            Command::Schedule(..) => {}
            Command::Volumes(volumes) => [self.song_volume, self.tone_volume] = volumes,
            Command::Gate(stem, open) => self.gates[stem as usize].head_for(open.into(), GATE_SECONDS),
            Command::House(sound, gain) => self.backdrop.sound(sound, gain),
            Command::Preview(song, from) => self.backdrop.preview(song, from, self.song_volume),
            Command::EndPreview => self.backdrop.end_preview(),
        }
    }

    fn play(&mut self, cue: Heard, speed: f64, fed: Option<(Take, Micros)>) {
        self.transport = Some(Transport { cue, speed, counted: None, fed });
        (self.gain, self.gain_step) = (0.0, step_over(DECLICK));
        self.scheduled.clear();
    }

    /// Starts the tone of this index in the bank with the next buffer.
    pub fn sound(&mut self, tone: usize) {
        self.start_voice(Voice { tone, frame: 0 });
    }

    /// After time without a device, the song goes on from where it would have been.
    pub fn catch_up(&mut self) {
        self.voices.clear();
        if let Some(transport) = &mut self.transport {
            transport.counted = None;
        }
    }

    /// Fills a buffer that will be heard at `heard_at`, and gives the song position of its first frame.
    pub fn render(&mut self, out: &mut [[f32; 2]], heard_at: Moment) -> Option<Micros> {
        out.fill([0.0; 2]);
        let position = self.render_song(out, heard_at);
        self.backdrop.add_to(out, &self.resampler);
        let tones = self.sounds.as_ref().map_or(&[][..], |sounds| &sounds.tones);
        self.voices.retain_mut(|voice| {
            let Some(tone) = tones.get(voice.tone) else { return false };
            let rest = tone.frames.iter().skip(voice.frame.max(0) as usize);
            for (out, frame) in out.iter_mut().skip((-voice.frame).max(0) as usize).zip(rest) {
                *out = [0, 1]
                    .map(|side| out[side] + self.tone_volume * f32::from(frame[side]) / Track::FULL_SCALE);
            }
            voice.frame += out.len() as isize;
            voice.frame < tone.frames.len() as isize
        });
        for sample in out.as_flattened_mut().iter_mut() {
            *sample = soften(*sample);
        }
        position
    }

    fn render_song(&mut self, out: &mut [[f32; 2]], heard_at: Moment) -> Option<Micros> {
        let transport = self.transport.as_mut()?;
        let seconds_per_frame = transport.speed / RATE;
        let cued = transport.cue.position_at(heard_at, transport.speed).seconds();
        let (origin, frames) = transport.counted.unwrap_or((cued, 0));
        let from = origin + frames as f64 * seconds_per_frame;
        transport.counted = Some((origin, frames + out.len() as u64));
        transport.cue = Heard { position: Micros::from_seconds(from), at: heard_at };

        let frame_of = |start: Micros| ((from - start.seconds()) / seconds_per_frame).round() as usize;
        let fed = transport.fed.map(|(take, start)| (take, frame_of(start)));
        self.add_stems(out, from, seconds_per_frame, fed);
        let frames_until =
            |position: Micros| ((position.seconds() - from) / seconds_per_frame).round() as isize;
        while let Some(due) = self.scheduled.iter().position(|(_, at)| frames_until(*at) < out.len() as isize)
        {
            let (tone, position) = self.scheduled.swap_remove(due);
            self.start_voice(Voice { tone: tone.index(), frame: -frames_until(position) });
        }
        if self.gain == 0.0 && self.gain_step < 0.0 {
            self.transport = None;
        }
        Some(Micros::from_seconds(from))
    }

    /// `fed` names the feeder's frame that belongs at `from`.
    fn add_stems(
        &mut self,
        out: &mut [[f32; 2]],
        from: f64,
        seconds_per_frame: f64,
        fed: Option<(Take, usize)>,
    ) {
        let song = self.sounds.as_ref().and_then(|sounds| sounds.song.as_ref());
        let mut fed = fed.map(|(take, first)| self.ring.frames_from(take, first));
        for (index, out) in out.iter_mut().enumerate() {
            self.gain = (self.gain + self.gain_step).clamp(0.0, 1.0);
            let Some(song) = song else { continue };
            let seconds = from - song.start.seconds() + index as f64 * seconds_per_frame;
            let read = |track| self.resampler.read_at(track, seconds, seconds_per_frame);
            let Some(stems) =
                fed.as_mut().map_or_else(|| Some(song.tracks.each_ref().map(read)), Iterator::next)
            else {
                // The clock does not wait for a feeder. Its sound fades in once it is there.
                self.gain = 0.0;
                continue;
            };
            for (frame, gate) in stems.into_iter().zip(&mut self.gates) {
                let gain = gate.step() * self.gain * self.song_volume;
                *out = [out[0] + frame[0] * gain, out[1] + frame[1] * gain];
            }
        }
    }

    fn start_voice(&mut self, voice: Voice) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(voice);
    }
}

/// What a gain moves in a frame, to go all the way in this time.
fn step_over(length: Micros) -> f32 {
    (1.0 / (length.seconds() * RATE).max(1.0)) as f32
}

fn soften(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, 1.0 - KNEE);
    if over > 0.0 { (KNEE + room * over / (over + room)).copysign(sample) } else { sample }
}
