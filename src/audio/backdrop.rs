//! The part of the native mix that keeps no time with a round: the house's sounds, and a song's preview.

use std::sync::{Arc, OnceLock};

use super::glide::Glide;
use super::mixer::SAMPLE_RATE;
use super::resample::Resampler;
use super::{FADE_SECONDS, HouseSound, Stems, Track};
use crate::chart::Micros;

/// By [`HouseSound`]. Each is silent until it has been made.
pub type House = [OnceLock<Track>; HouseSound::ALL.len()];

#[derive(Clone, Copy, Default)]
struct Channel {
    seconds: f64,
    gain: Glide,
}

#[derive(Default)]
pub struct Backdrop {
    house: Arc<House>,
    channels: [Channel; HouseSound::ALL.len()],
    preview: Option<(Arc<Stems>, Channel)>,
}

impl Channel {
    fn add(&mut self, tracks: &[Track], loop_seconds: f64, resampler: &Resampler, out: &mut [[f32; 2]]) {
        if self.gain.is_silent() {
            return;
        }
        for out in out {
            let gain = self.gain.step();
            for track in tracks {
                let frame = resampler.read_at(track, self.seconds, 1.0 / f64::from(SAMPLE_RATE));
                *out = [out[0] + frame[0] * gain, out[1] + frame[1] * gain];
            }
            self.seconds = (self.seconds + 1.0 / f64::from(SAMPLE_RATE)) % loop_seconds;
        }
    }
}

impl Backdrop {
    pub fn house(&self) -> Arc<House> {
        Arc::clone(&self.house)
    }

    /// A loop, or a sound that is still going, glides to the gain. Any other starts at it.
    pub fn sound(&mut self, sound: HouseSound, gain: f32) {
        let channel = &mut self.channels[sound as usize];
        if sound.loops() || !channel.gain.is_silent() {
            channel.gain.head_for(gain, FADE_SECONDS);
        } else if self.house[sound as usize].get().is_some() {
            *channel = Channel { seconds: 0.0, gain: Glide::at(gain) };
        }
    }

    pub fn preview(&mut self, song: Arc<Stems>, from: Micros, gain: f32) {
        let mut channel = Channel { seconds: (from - song.start).seconds(), gain: Glide::default() };
        channel.gain.head_for(gain, FADE_SECONDS);
        self.preview = Some((song, channel));
    }

    pub fn end_preview(&mut self) {
        if let Some((_, channel)) = &mut self.preview {
            channel.gain.head_for(0.0, FADE_SECONDS);
        }
    }

    pub fn add_to(&mut self, out: &mut [[f32; 2]], resampler: &Resampler) {
        for ((sound, channel), made) in HouseSound::ALL.iter().zip(&mut self.channels).zip(&*self.house) {
            let Some(track) = made.get() else { continue };
            let loop_seconds = if sound.loops() { track.seconds() } else { f64::INFINITY };
            channel.add(std::slice::from_ref(track), loop_seconds, resampler, out);
            if channel.seconds >= track.seconds() {
                *channel = Channel::default();
            }
        }
        if let Some((song, channel)) = &mut self.preview {
            channel.add(&song.tracks, f64::INFINITY, resampler, out);
        }
        self.preview.take_if(|(_, channel)| channel.gain.is_silent());
    }
}
