//! Effects on a whole voice: an amplifier, which makes a chord's notes growl together, and a chorus.

use super::{BLOCK, Block, Mono};
use crate::dsp::{self, Filter, RATE, Ramp, STEP, Saturator};
use crate::{Instrument, Voice};

pub struct Amplifier {
    gain: f32,
    makeup: f32,
    saturators: [Saturator; 2],
    /// Each side's loudspeaker: its presence, its roll-off, the scoop in its middle and the end of its bass.
    cabinets: Option<[[Filter; 4]; 2]>,
}

impl Amplifier {
    pub fn of(voice: &Voice) -> Option<Self> {
        let is_fuzz = voice.instrument == Instrument::Fuzz;
        let is_guitar = is_fuzz || voice.instrument == Instrument::Electric;
        let gain =
            if is_fuzz { 9.0 + 16.0 * voice.drive } else { 0.4 + voice.drive * (1.5 + 5.0 * voice.drive) };
        let top_hz = 4200.0 * voice.bright.powf(0.4);
        let cabinet = [
            Filter::new(top_hz, 1.3),
            Filter::new(1.25 * top_hz, 0.6),
            Filter::new(650.0, 0.8),
            Filter::new(85.0, 0.9),
        ];
        (is_fuzz || voice.drive > 0.0).then_some(Amplifier {
            gain,
            // A plain note comes out about as loud as it went in.
            makeup: (1.0 + 0.42 * gain * gain).sqrt() / gain,
            saturators: [Saturator::AT_REST; 2],
            cabinets: is_guitar.then_some([cabinet; 2]),
        })
    }

    #[inline(never)]
    pub fn drive(&mut self, sides: &mut [Mono]) {
        let (gain, makeup) = (self.gain, self.makeup);
        for (side, kept) in sides.iter_mut().zip(&mut self.saturators) {
            let mut saturator = *kept;
            for sample in side {
                *sample = saturator.bend(*sample * gain) * makeup;
            }
            *kept = saturator;
        }
        for (side, [presence, roll_off, scoop, low_cut]) in
            sides.iter_mut().zip(self.cabinets.iter_mut().flatten())
        {
            through([presence, roll_off], side, |[presence, roll_off], sample| {
                roll_off.low(presence.low(sample))
            });
            through([scoop, low_cut], side, |[scoop, low_cut], sample| {
                low_cut.high(sample - 0.4 * scoop.band(sample))
            });
        }
    }
}

/// Two filters at a time, which is as many as fit in a processor's registers.
fn through(kept: [&mut Filter; 2], side: &mut Mono, filter: impl Fn(&mut [Filter; 2], f32) -> f32) {
    let mut pair = [*kept[0], *kept[1]];
    for sample in side {
        *sample = filter(&mut pair, *sample);
    }
    [*kept[0], *kept[1]] = pair;
}

/// Longer than any copy's delay.
const CHORUS_FRAMES: usize = 2 * BLOCK;
/// Each side's copy: its delay and how far that sways, in seconds, and the hertz of the sway.
const COPIES: [(f32, f32, f32); 2] = [(0.013, 0.0014, 0.53), (0.019, 0.0011, 0.71)];

pub struct Chorus {
    /// Ends with the latest block.
    past: Box<[f32; CHORUS_FRAMES + BLOCK]>,
    dry: f32,
    wet: f32,
}

impl Chorus {
    pub fn new(wide: f32) -> Self {
        let wet = 0.75 * wide.sqrt();
        let dry = (1.0 + wet * wet).sqrt().recip();
        Chorus { past: Box::new([0.0; CHORUS_FRAMES + BLOCK]), dry, wet: wet * dry }
    }

    #[inline(never)]
    pub fn widen(&mut self, first: usize, block: &mut Block) {
        let (past, dry, wet) = (&mut *self.past, self.dry, self.wet);
        past.copy_within(BLOCK.., 0);
        for at in 0..BLOCK {
            past[CHORUS_FRAMES + at] = 0.5 * (block[0][at] + block[1][at]);
        }
        for (side, (seconds, depth, hertz)) in block.iter_mut().zip(COPIES) {
            let delay_at = |frame: usize| RATE * (seconds + depth * dsp::sway(hertz / RATE * frame as f32));
            let mut delay = Ramp(delay_at(first));
            for (start, step) in (0..).step_by(STEP).zip(side.as_chunks_mut::<STEP>().0) {
                let delay = delay.to(delay_at(first + start + STEP));
                // It moves by a fraction of a frame in a step, so one pair of taps serves for all of it.
                let whole = delay(STEP / 2).floor();
                let taps = &past[CHORUS_FRAMES + start - whole as usize - 1..][..=STEP];
                for (at, sample) in step.iter_mut().enumerate() {
                    let copy = taps[at + 1] + (taps[at] - taps[at + 1]) * (delay(at) - whole);
                    *sample = *sample * dry + copy * wet;
                }
            }
        }
    }
}
