//! Sound in the browser: quad-snd decodes and plays the tones, and our plugin times the song on its context.

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::wire::Answer;
use super::{moment_of, page};
use crate::audio::taps::Tuning;
use crate::audio::tones::Tone;
use crate::audio::{HouseSound, Pitch, Stem, Track};
use crate::chart::Micros;
use crate::platform::{Output, Song, Speaker};
use crate::round::Heard;

pub struct PageSpeaker {
    context: AudioContext,
    tones: Vec<Sound>,
    pub tone_volume: f32,
}

impl PageSpeaker {
    pub fn new() -> Self {
        Self { context: AudioContext::new(), tones: Vec::new(), tone_volume: 1.0 }
    }
}

impl Speaker for PageSpeaker {
    fn output(&self) -> Output {
        if page::speaker_is_running() {
            Output::Running
        } else if page::speaker_is_missing() {
            Output::Missing
        } else {
            Output::Waiting
        }
    }

    fn load(&mut self, song: Option<&Song>, tones: Vec<Track>) {
        for old in self.tones.drain(..) {
            old.delete(&self.context);
        }
        self.tones.extend(tones.iter().map(|tone| Sound::load(&self.context, &tone.to_wav())));
        page::load_sounds(song.map(|song| &*song.sound), tones.len() as u32);
        self.tune(Tuning::default());
    }

    fn play(&mut self, start: Heard, speed: f64, pitch: Pitch) {
        page::speaker_play(
            start.position.seconds(),
            Micros(start.at.0).ms(),
            speed,
            pitch.needs_a_stretch(speed),
        );
        page::speaker_prepare(false);
    }

    fn stop(&mut self) {
        page::speaker_stop();
    }

    fn fade_out(&mut self, length: Micros) {
        page::speaker_fade_out(length.seconds());
    }

    fn gate(&mut self, stem: Stem, open: bool) {
        page::speaker_gate(stem as usize, open.into());
    }

    fn tune(&mut self, tuning: Tuning) {
        for (lane, tone) in tuning.tones.iter().enumerate() {
            page::speaker_tune(lane, tone.index(), tuning.revives >> lane & 1 == 1);
        }
    }

    fn sound(&mut self, tone: Tone) {
        // A context that is not running would save the tone up for later.
        let playable = |sound: &&Sound| sound.is_loaded() && self.output() == Output::Running;
        if let Some(sound) = self.tones.get(tone.index()).filter(playable) {
            sound.play(&self.context, PlaySoundParams { looped: false, volume: self.tone_volume });
        }
    }

    fn schedule(&mut self, tone: Tone, position: Micros) {
        page::speaker_schedule(tone.index(), position.seconds());
    }

    fn report(&mut self, listener: &mut dyn FnMut(Heard)) {
        if page::speaker_has_heard() {
            let (seconds, at_ms) = Answer::take();
            listener(Heard { position: Micros::from_seconds(seconds), at: moment_of(at_ms) });
        }
    }

    fn house(&mut self, sound: HouseSound, gain: f32) {
        if sound == HouseSound::Theme {
            page::speaker_prepare(true);
        }
        page::speaker_prepare(false);
        page::speaker_house(sound as usize, gain, sound.loops());
    }

    fn preview(&mut self, song: Option<(&Song, Micros)>) {
        page::preview(song.map(|(song, _)| &*song.sound), song.map_or(0.0, |(_, from)| from.seconds()));
    }
}
