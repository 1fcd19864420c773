//! Tuned percussion: bars, tines, pans and kettledrums, each by its own few modes.

use super::Touch;
use super::hiss::{Hiss, hiss};
use super::ringing::{self, Motion, Ringing};
use crate::dsp::{Mode, Noise, TOP_HZ};

pub struct Bar {
    /// Each mode's frequency beside the note's, its level, and its decay in seconds at A4.
    modes: &'static [(f32, f32, f32)],
    /// The level of a twin to each lasting mode, and the hertz at which the two beat.
    twin: (f32, f32),
    mallet: Hiss,
    motion: Motion,
}

impl Bar {
    pub(super) fn strike(&self, touch: &Touch) -> Ringing {
        let mut noise = Noise::new(touch.seed);
        let fundamental = touch.hertz();
        let lasting = (440.0 / fundamental).sqrt().min(2.0);
        let mut modes = Vec::new();
        for &(ratio, level, decay) in self.modes.iter().filter(|mode| mode.0 * fundamental < TOP_HZ) {
            let hertz = ratio * fundamental;
            let hardness = touch.brilliance().powf(0.45 * ratio.log2().min(2.5));
            let level = level * hardness * noise.around_one(0.2) / (1.0 + (hertz / 8000.0).powi(2));
            modes.push(Mode { hertz, level, decay: decay * lasting });
            if self.twin.0 > 0.0 && decay > 0.1 {
                let hertz = hertz + self.twin.1 * ratio.sqrt() * noise.around_one(0.4) / lasting;
                modes.push(Mode { hertz, level: level * self.twin.0, decay: 1.2 * decay * lasting });
            }
        }
        ringing::even_out(&mut modes);
        let mallet = self.mallet.start(touch.brilliance().sqrt(), touch.bright.sqrt(), &mut noise);
        Ringing::new(&modes, vec![mallet], Motion { entry: touch.entry, ..self.motion }, None)
    }
}

pub const MUSIC_BOX: Bar = Bar {
    modes: &[
        (1.0, 1.0, 0.7),
        (2.0, 0.14, 0.45),
        (3.0, 0.06, 0.3),
        (4.01, 0.2, 0.3),
        (6.27, 0.3, 0.12),
        (17.5, 0.15, 0.03),
    ],
    twin: (0.25, 1.3),
    mallet: hiss(4500.0, 1.0, 0.12, 0.004),
    motion: Motion::STILL,
};
pub const GLOCKENSPIEL: Bar = Bar {
    modes: &[(1.0, 1.0, 1.2), (2.76, 0.4, 0.35), (5.4, 0.35, 0.16), (8.93, 0.22, 0.07), (13.3, 0.1, 0.03)],
    twin: (0.12, 0.9),
    mallet: hiss(6000.0, 0.9, 0.25, 0.003),
    motion: Motion { contact: 0.0005, ..Motion::STILL },
};
pub const MARIMBA: Bar = Bar {
    modes: &[
        (1.0, 1.0, 0.26),
        (2.0, 0.07, 0.1),
        (3.0, 0.05, 0.08),
        (3.99, 0.6, 0.065),
        (6.3, 0.08, 0.02),
        (9.9, 0.25, 0.022),
    ],
    twin: (0.0, 0.0),
    mallet: hiss(1100.0, 0.8, 0.3, 0.007),
    motion: Motion { contact: 0.0015, ..Motion::STILL },
};
pub const VIBRAPHONE: Bar = Bar {
    modes: &[
        (1.0, 1.0, 1.3),
        (2.0, 0.06, 0.6),
        (3.0, 0.03, 0.4),
        (4.0, 0.42, 0.38),
        (9.95, 0.2, 0.07),
        (17.8, 0.05, 0.02),
    ],
    twin: (0.0, 0.0),
    mallet: hiss(1500.0, 0.8, 0.12, 0.006),
    motion: Motion { tremolo: 0.25, contact: 0.0015, ..Motion::STILL },
};
/// Its pickup adds harmonics while the tine swings wide, so a hard note barks and then mellows.
pub const ELECTRIC_PIANO: Bar = Bar {
    modes: &[
        (1.0, 1.0, 1.2),
        (2.0, 0.55, 0.65),
        (3.0, 0.36, 0.42),
        (4.0, 0.18, 0.3),
        (5.0, 0.13, 0.24),
        (6.0, 0.07, 0.19),
        (7.1, 0.14, 0.09),
        (8.0, 0.04, 0.1),
        (14.2, 0.06, 0.05),
        (20.3, 0.04, 0.025),
    ],
    twin: (0.15, 0.8),
    mallet: hiss(600.0, 0.7, 0.1, 0.012),
    motion: Motion { tremolo: 0.08, contact: 0.002, ..Motion::STILL },
};
/// Twins in opposite phase make the overtones bloom just after the blow.
pub const STEEL_PAN: Bar = Bar {
    modes: &[
        (1.0, 1.0, 0.36),
        (2.0, 1.0, 0.3),
        (2.008, -0.7, 0.07),
        (3.0, 0.5, 0.2),
        (3.012, -0.35, 0.06),
        (4.02, 0.25, 0.15),
        (2.76, 0.15, 0.05),
        (5.04, 0.12, 0.1),
        (6.4, 0.08, 0.06),
    ],
    twin: (0.25, 2.8),
    mallet: hiss(900.0, 0.8, 0.22, 0.008),
    motion: Motion { stretch: (0.15, 0.03), contact: 0.002, ..Motion::STILL },
};
pub const TIMPANI: Bar = Bar {
    modes: &[
        (0.62, 0.7, 0.04),
        (1.0, 1.0, 0.36),
        (1.28, 0.3, 0.04),
        (1.5, 0.65, 0.42),
        (1.98, 0.45, 0.36),
        (2.44, 0.28, 0.26),
        (2.9, 0.18, 0.2),
        (3.36, 0.14, 0.1),
        (4.2, 0.1, 0.08),
        (5.3, 0.08, 0.06),
    ],
    twin: (0.2, 1.5),
    mallet: hiss(420.0, 0.6, 0.4, 0.035),
    motion: Motion { stretch: (0.45, 0.06), contact: 0.003, ..Motion::STILL },
};
