//! One voice's strip on the desk: its notes, its inserts, its fader and its sends.

use super::bus::Bus;
use super::inserts::{Amplifier, Chorus};
use super::sidechain::Dips;
use super::tapes::{Reel, Tapes};
use super::{BLOCK, Block};
use crate::dsp::{self, Ramp, STEP};
use crate::perform::{self, Cue};
use crate::{Instrument, Stem, Voice};

/// Leaves room for a full band with every `level` near 0.
const HEADROOM_DB: f32 = -15.0;
/// The inserts ring on for no longer than this many blocks.
const INSERT_TAIL: u8 = 4;
/// How far chords and counter-melodies step back while the tune plays: 1.2 dB.
const DEFERENCE: f32 = 0.13;

pub struct Channel {
    sounding: Vec<(Cue, Reel)>,
    amplifier: Option<Amplifier>,
    chorus: Option<Chorus>,
    /// 1 if every note stands in the middle, when only the left is worked out.
    sides: usize,
    tail: u8,
    level: f32,
    pan: [f32; 2],
    duck: f32,
    deference: f32,
    reverb: f32,
    echo: f32,
}

impl Channel {
    pub fn new(voice: &Voice, gain_db: f32) -> Self {
        use Instrument::{Bass, Finger, Growl, Slap, Sub, Tuba, Upright};
        let is_bass = matches!(voice.instrument, Bass | Sub | Growl | Upright | Finger | Slap | Tuba);
        let masks_the_tune = voice.stem != Stem::Lead && !voice.instrument.is_drum() && !is_bass;
        Channel {
            sounding: Vec::new(),
            amplifier: Amplifier::of(voice),
            chorus: (voice.wide > 0.0).then(|| Chorus::new(voice.wide)),
            sides: if perform::is_centred(voice) { 1 } else { 2 },
            tail: 0,
            level: dsp::amplitude(voice.level_db + voice.instrument.design().trim_db + gain_db + HEADROOM_DB),
            // Constant power: a voice is as loud at the side as in the middle.
            pan: [(1.0 - voice.pan).sqrt(), (1.0 + voice.pan).sqrt()],
            duck: voice.duck,
            deference: if masks_the_tune { DEFERENCE } else { 0.0 },
            reverb: voice.reverb,
            echo: voice.echo,
        }
    }

    pub fn start(&mut self, cue: Cue, reel: Reel) {
        self.sounding.push((cue, reel));
    }

    /// Adds the block that begins at frame `first` to the voice's stem.
    #[inline(never)]
    pub fn play(&mut self, first: usize, tapes: &mut Tapes, dips: &Dips, bus: &mut Bus) {
        let has_inserts = self.amplifier.is_some() || self.chorus.is_some();
        match (self.sounding.is_empty(), self.tail) {
            (true, 0) => return,
            (true, _) => self.tail -= 1,
            (false, _) => self.tail = if has_inserts { INSERT_TAIL } else { 0 },
        }
        let mut block = [[0.0; BLOCK]; 2];
        let add_note = if self.sides == 1 { add_note::<1> } else { add_note::<2> };
        self.sounding.retain_mut(|(cue, reel)| {
            let (from, to) = (first.saturating_sub(cue.start), cue.length.min(first + BLOCK - cue.start));
            add_note(cue, from, tapes.read(reel, from, to), cue.start.saturating_sub(first), &mut block);
            if to == cue.length {
                tapes.close(reel);
            }
            to < cue.length
        });
        if let Some(amplifier) = &mut self.amplifier {
            amplifier.drive(&mut block[..self.sides]);
        }
        if self.sides == 1 {
            block[1] = block[0];
        }
        if let Some(chorus) = &mut self.chorus {
            chorus.widen(first, &mut block);
        }
        self.send(&block, dips, bus);
    }

    #[inline(never)]
    fn send(&self, block: &Block, dips: &Dips, bus: &mut Bus) {
        let level = |edge: usize| {
            self.level * (1.0 - self.duck * dips.kick[edge]) * (1.0 - self.deference * dips.tune[edge])
        };
        let (pan, reverb) = (self.pan, 0.5 * self.reverb);
        let mut middle = [0.0; BLOCK];
        let mut fader = Ramp(level(0));
        bus.is_fed = true;
        for step in 0..BLOCK / STEP {
            let gain = fader.to(level(step + 1));
            for within in 0..STEP {
                let at = step * STEP + within;
                let (left, right) = (block[0][at] * gain(within), block[1][at] * gain(within));
                bus.dry[0][at] += left * pan[0];
                bus.dry[1][at] += right * pan[1];
                middle[at] = left + right;
                bus.reverb_send[at] += middle[at] * reverb;
            }
        }
        if self.echo > 0.0 {
            for (send, middle) in bus.echo_send.iter_mut().zip(&middle) {
                *send += middle * (0.5 * self.echo);
            }
        }
    }
}

/// Adds `samples`, which begin `from` frames into the note, at `offset` in a block's sides.
#[inline(never)]
fn add_note<const SIDES: usize>(cue: &Cue, from: usize, samples: &[f32], offset: usize, block: &mut Block) {
    let (gains, count) = (cue.gains, samples.len());
    let mut sides = block.each_mut().map(|side| &mut side[offset..][..count]);
    let mut add = |at: usize, sample: f32| {
        for (side, gain) in sides.iter_mut().zip(gains).take(SIDES) {
            side[at] += sample * gain;
        }
    };
    let held = cue.held.saturating_sub(from).min(count);
    for (at, &sample) in samples[..held].iter().enumerate() {
        add(at, sample);
    }
    let (fade_step, left) = (1.0 / (cue.length - cue.held).max(1) as f32, (cue.length - from) as i32);
    for (at, sample) in (held..count).zip(&samples[held..]) {
        let fade = (left - at as i32) as f32 * fade_step;
        add(at, sample * (fade * fade));
    }
}
