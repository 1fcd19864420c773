//! Drums and hand percussion, layered from a skin's modes, a cymbal's many, and bursts of noise.

use super::Touch;
use super::hiss::{Hiss, hiss};
use super::ringing::{Microphone, Motion, Ringing};
use crate::dsp::{self, Filter, Mode, Noise, Saturator, TOP_HZ};

/// The top of every drum is rolled off, as raw white noise is harsh and overshoots between samples.
const AIR_HZ: f32 = 12_500.0;

pub struct Drum {
    /// It rings for this long, whatever its written length.
    pub seconds: f32,
    /// Each mode's frequency, level and decay.
    skin: &'static [(f32, f32, f32)],
    /// The semitones that the skin starts sharp, and their decay.
    stretch: (f32, f32),
    metal: Metal,
    hisses: &'static [Hiss],
    drive: f32,
    lowest_hz: f32,
}

/// Modes scattered over a band, with their level together and their decay.
struct Metal {
    count: u32,
    hertz: (f32, f32),
    level: f32,
    decay: f32,
}

const fn metal(count: u32, hertz: (f32, f32), level: f32, decay: f32) -> Metal {
    Metal { count, hertz, level, decay }
}

impl Drum {
    pub(super) fn hit(&self, touch: &Touch) -> Ringing {
        let mut noise = Noise::new(touch.seed);
        let tuning = dsp::ratio(touch.pitch + 0.1 * noise.sample());
        let hardness = touch.brilliance() / touch.bright;
        let mut modes = Vec::new();
        for (number, &(hertz, level, decay)) in self.skin.iter().enumerate() {
            // The stick never lands twice in one place, which shows in the overtones.
            let share = if number == 0 { 1.0 } else { noise.around_one(0.35) * hardness.sqrt() };
            modes.push(Mode {
                hertz: hertz * tuning,
                level: level * share,
                decay: decay * noise.around_one(0.08),
            });
        }
        let Metal { count, hertz: (low, high), level, decay } = self.metal;
        let mut shape = Noise::new(count + low as u32);
        for number in 0..count {
            let height = (number as f32 + 0.5 + 0.5 * shape.sample()) / count as f32;
            let hertz =
                (low + (high - low) * height.powf(1.3)) * touch.bright.sqrt() * dsp::ratio(touch.pitch);
            let level = level * (6.0 / count as f32).sqrt() * noise.sample() * hardness.powf(height);
            modes.push(Mode { hertz, level, decay: decay * shape.around_one(0.5) * (1.25 - 0.6 * height) });
        }
        modes.retain(|mode| mode.hertz < TOP_HZ);
        let bright = touch.bright * hardness.powf(0.2);
        let hisses =
            self.hisses.iter().map(|hiss| hiss.start(hardness.powf(0.4), bright, &mut noise)).collect();
        let stretch = (self.stretch.0 * hardness.powf(0.3), self.stretch.1);
        let microphone = Microphone {
            drive: self.drive,
            low_cut: Filter::new(self.lowest_hz * tuning.min(touch.bright).min(1.0), 0.7),
            high_cut: Filter::new(AIR_HZ * touch.bright.min(1.0), 0.7),
            saturator: Saturator::AT_REST,
        };
        Ringing::new(&modes, hisses, Motion { stretch, contact: 0.0004, ..Motion::STILL }, Some(microphone))
    }
}

const BARE: Drum = Drum {
    seconds: 0.3,
    skin: &[],
    stretch: (0.0, 0.0),
    metal: metal(0, (0.0, 0.0), 0.0, 0.0),
    hisses: &[],
    drive: 0.4,
    lowest_hz: 150.0,
};

pub const KICK: Drum = Drum {
    seconds: 0.42,
    skin: &[(51.0, 2.6, 0.07), (104.0, 0.5, 0.025)],
    stretch: (25.0, 0.018),
    hisses: &[hiss(3000.0, 0.8, 0.45, 0.005), hiss(900.0, 0.8, 0.2, 0.01)],
    drive: 0.9,
    lowest_hz: 30.0,
    ..BARE
};
pub const KIT_KICK: Drum = Drum {
    skin: &[
        (57.0, 2.2, 0.062),
        (91.0, 0.7, 0.04),
        (124.0, 0.5, 0.03),
        (168.0, 0.35, 0.022),
        (235.0, 0.25, 0.016),
    ],
    stretch: (11.0, 0.016),
    hisses: &[hiss(3800.0, 0.9, 0.48, 0.008), hiss(1000.0, 0.7, 0.25, 0.012), hiss(170.0, 0.8, 0.13, 0.07)],
    drive: 0.8,
    ..KICK
};
pub const SNARE: Drum = Drum {
    seconds: 0.45,
    skin: &[(185.0, 1.3, 0.042), (332.0, 0.5, 0.03)],
    stretch: (7.0, 0.012),
    hisses: &[hiss(1700.0, 0.7, 0.5, 0.04), hiss(5200.0, 0.6, 0.45, 0.07)],
    drive: 0.8,
    lowest_hz: 110.0,
    ..BARE
};
pub const KIT_SNARE: Drum = Drum {
    seconds: 0.55,
    skin: &[
        (196.0, 1.5, 0.04),
        (287.0, 0.55, 0.075),
        (338.0, 0.5, 0.035),
        (421.0, 0.35, 0.08),
        (548.0, 0.25, 0.05),
    ],
    stretch: (2.5, 0.015),
    metal: metal(11, (620.0, 2400.0), 0.3, 0.035),
    hisses: &[
        hiss(2400.0, 0.6, 0.8, 0.006),
        hiss(5200.0, 0.6, 0.45, 0.07).swelling(0.003).rattling(0.4),
        hiss(1200.0, 0.7, 0.22, 0.08),
    ],
    ..SNARE
};
pub const BRUSH: Drum = Drum {
    seconds: 0.5,
    skin: &[(200.0, 0.35, 0.04), (291.0, 0.18, 0.06), (425.0, 0.1, 0.06)],
    hisses: &[
        hiss(2600.0, 0.6, 0.5, 0.018).rattling(0.5),
        hiss(4600.0, 0.6, 0.3, 0.085).swelling(0.012).rattling(0.3),
    ],
    ..BARE
};
/// Several hands, of which the last rings on.
pub const CLAP: Drum = Drum {
    seconds: 0.4,
    hisses: &[
        hiss(1150.0, 1.8, 0.9, 0.004),
        hiss(1700.0, 1.8, 0.9, 0.004).after(0.008),
        hiss(1000.0, 2.2, 0.8, 0.007).after(0.016),
        hiss(1500.0, 1.0, 0.55, 0.045).after(0.02),
        hiss(4200.0, 0.8, 0.22, 0.03),
    ],
    lowest_hz: 400.0,
    ..BARE
};
pub const SNAP: Drum = Drum {
    seconds: 0.2,
    hisses: &[hiss(2300.0, 5.0, 1.0, 0.012), hiss(4200.0, 0.9, 0.6, 0.004), hiss(1800.0, 1.0, 0.12, 0.035)],
    lowest_hz: 600.0,
    ..BARE
};
pub const RIM: Drum = Drum {
    seconds: 0.2,
    skin: &[
        (470.0, 0.9, 0.02),
        (215.0, 0.3, 0.03),
        (790.0, 0.6, 0.016),
        (1240.0, 0.6, 0.014),
        (1720.0, 0.9, 0.014),
        (2650.0, 0.4, 0.008),
    ],
    hisses: &[hiss(2600.0, 0.9, 0.6, 0.005), hiss(4000.0, 0.8, 0.07, 0.035)],
    drive: 0.8,
    ..BARE
};
pub const TOM: Drum = Drum {
    seconds: 0.8,
    skin: &[
        (118.0, 1.6, 0.14),
        (177.0, 0.5, 0.09),
        (229.0, 0.4, 0.07),
        (268.0, 0.25, 0.05),
        (342.0, 0.2, 0.04),
        (455.0, 0.15, 0.03),
    ],
    stretch: (5.0, 0.06),
    hisses: &[hiss(2600.0, 0.7, 0.35, 0.008), hiss(700.0, 0.7, 0.2, 0.035)],
    drive: 0.6,
    lowest_hz: 55.0,
    ..BARE
};
pub const CONGA: Drum = Drum {
    seconds: 0.45,
    skin: &[
        (220.0, 1.4, 0.08),
        (338.0, 0.5, 0.04),
        (452.0, 0.4, 0.035),
        (575.0, 0.3, 0.025),
        (790.0, 0.25, 0.018),
        (1050.0, 0.15, 0.012),
    ],
    stretch: (1.5, 0.015),
    hisses: &[hiss(2100.0, 0.8, 0.4, 0.007)],
    lowest_hz: 100.0,
    ..BARE
};
pub const BONGO: Drum = Drum {
    seconds: 0.28,
    skin: &[
        (415.0, 1.4, 0.042),
        (655.0, 0.55, 0.028),
        (880.0, 0.45, 0.02),
        (1130.0, 0.3, 0.015),
        (1560.0, 0.2, 0.01),
    ],
    hisses: &[hiss(3200.0, 0.8, 0.45, 0.005)],
    ..CONGA
};
pub const BLOCK: Drum = Drum {
    seconds: 0.2,
    skin: &[(880.0, 1.5, 0.026), (1390.0, 0.4, 0.014), (2330.0, 0.5, 0.011), (3710.0, 0.25, 0.006)],
    hisses: &[hiss(2600.0, 1.0, 0.4, 0.003)],
    ..BARE
};
pub const CASTANET: Drum = Drum {
    seconds: 0.14,
    skin: &[(1850.0, 0.9, 0.009), (2720.0, 0.7, 0.007), (4100.0, 0.4, 0.005)],
    hisses: &[hiss(3000.0, 1.5, 0.6, 0.003), hiss(2200.0, 6.0, 0.5, 0.009).after(0.011)],
    lowest_hz: 600.0,
    ..BARE
};
pub const COWBELL: Drum = Drum {
    seconds: 0.5,
    skin: &[
        (562.0, 1.0, 0.075),
        (845.0, 0.8, 0.06),
        (1135.0, 0.35, 0.05),
        (1510.0, 0.45, 0.04),
        (2030.0, 0.3, 0.035),
    ],
    metal: metal(11, (2200.0, 6500.0), 0.3, 0.025),
    hisses: &[hiss(2500.0, 0.8, 0.4, 0.003)],
    drive: 0.9,
    ..BARE
};
pub const TRIANGLE: Drum = Drum {
    seconds: 1.8,
    skin: &[(1480.0, 0.15, 0.6), (4060.0, 0.4, 0.55), (5530.0, 0.4, 0.5)],
    metal: metal(13, (6200.0, 14_000.0), 0.45, 0.4),
    hisses: &[hiss(7000.0, 1.0, 0.3, 0.002)],
    lowest_hz: 900.0,
    ..BARE
};
pub const HAT: Drum = Drum {
    seconds: 0.18,
    metal: metal(32, (3000.0, 13_000.0), 0.5, 0.026),
    hisses: &[hiss(8500.0, 1.1, 0.55, 0.022), hiss(3500.0, 0.8, 0.3, 0.005), hiss(700.0, 1.5, 0.12, 0.012)],
    lowest_hz: 700.0,
    ..BARE
};
pub const OPEN_HAT: Drum = Drum {
    seconds: 0.75,
    metal: metal(48, (2600.0, 13_000.0), 0.45, 0.15),
    hisses: &[hiss(8000.0, 1.1, 0.45, 0.13).rattling(0.3), hiss(3500.0, 0.8, 0.25, 0.012)],
    ..HAT
};
pub const RIDE: Drum = Drum {
    seconds: 1.7,
    skin: &[(412.0, 0.04, 0.6), (733.0, 0.04, 0.5), (1190.0, 0.05, 0.5)],
    metal: metal(61, (2300.0, 11_500.0), 0.36, 0.3),
    hisses: &[hiss(7500.0, 0.9, 0.55, 0.012), hiss(6000.0, 0.9, 0.15, 0.42)],
    lowest_hz: 400.0,
    ..BARE
};
/// Its energy spreads up from the low modes, so the wash peaks after the blow.
pub const CRASH: Drum = Drum {
    seconds: 2.6,
    metal: metal(64, (420.0, 9000.0), 0.3, 0.55),
    hisses: &[
        hiss(2600.0, 0.6, 0.4, 0.04),
        hiss(4200.0, 1.0, 0.3, 0.62).swelling(0.02).rattling(0.15),
        hiss(8500.0, 1.0, 0.3, 0.38).swelling(0.04),
    ],
    lowest_hz: 400.0,
    ..BARE
};
pub const SHAKER: Drum = Drum {
    seconds: 0.2,
    hisses: &[
        hiss(6500.0, 1.5, 0.6, 0.024).swelling(0.012).rattling(0.6),
        hiss(3600.0, 2.0, 0.16, 0.018).swelling(0.006).rattling(0.6),
    ],
    lowest_hz: 1800.0,
    ..BARE
};
pub const TAMBOURINE: Drum = Drum {
    seconds: 0.42,
    metal: metal(24, (4300.0, 12_000.0), 0.5, 0.06),
    hisses: &[
        hiss(7200.0, 3.0, 0.45, 0.06).rattling(0.8),
        hiss(5100.0, 7.0, 0.35, 0.045).after(0.012).rattling(0.7),
        hiss(1400.0, 1.0, 0.25, 0.006),
    ],
    lowest_hz: 700.0,
    ..BARE
};
