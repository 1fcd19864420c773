//! Plucked and hammered strings, as the modes of a stiff string on a resonant body.

use std::f32::consts::PI;

use super::Touch;
use super::body::Body;
use super::hiss::{Hiss, hiss};
use super::ringing::{self, Motion, Ringing};
use crate::dsp::{self, Mode, Noise};

const HIGHEST_HZ: f32 = 12_000.0;
/// The ear cannot tell higher partials apart, so a thinning few stand for the rest.
const RESOLVED_PARTIALS: usize = 18;
const TWINNED_PARTIALS: usize = 9;

pub struct Wire {
    /// Where along the string it is plucked, and where a pickup listens, if one does.
    place: f32,
    pickup: Option<f32>,
    /// Partials weaken by this power of their number, and faster above the frequency.
    slope: f32,
    treble_hz: f32,
    /// How far stiffness sharpens the partials, at middle C.
    stiffness: f32,
    /// What a partial loses in a second: at any frequency, for each kilohertz, and for its square.
    losses: [f32; 3],
    /// The level of a second string, or a second plane of swing, which beats with the first and outlasts it.
    twin: f32,
    body: Body,
    /// How hard the blow sets the body itself ringing.
    knock: f32,
    pick: Hiss,
    motion: Motion,
}

impl Wire {
    pub(super) fn pluck(&self, touch: &Touch) -> Ringing {
        let mut noise = Noise::new(touch.seed);
        // A string has its quirks, which every take shares.
        let mut quirks = Noise::new(touch.pitch as u32);
        let fundamental = touch.hertz() * dsp::ratio(0.05 * touch.side);
        let stiffness = self.stiffness * (fundamental / 262.0).powf(1.3).max(0.4);
        let place = self.place * noise.around_one(0.1);
        let treble_hz = fundamental + self.treble_hz * touch.brilliance() * noise.around_one(0.12);
        let comb = |place: f32, order: f32| 0.12 + (PI * place * order).sin().abs();
        let mut modes = Vec::new();
        let mut number = 1;
        loop {
            let (order, stands_for) = (number as f32, 1 + number / RESOLVED_PARTIALS + number / 40 * 2);
            let hertz = order * fundamental * ((1.0 + stiffness * order * order) / (1.0 + stiffness)).sqrt();
            if hertz > HIGHEST_HZ.min(5.0 * treble_hz) {
                break;
            }
            let level = comb(place, order) * self.pickup.map_or(1.0, |pickup| 0.5 + comb(pickup, order))
                / (order.powf(self.slope) * (1.0 + (hertz / treble_hz).powi(2)))
                * (self.body.gain(hertz) * (stands_for as f32).sqrt()).copysign(quirks.sample());
            let [steady, linear, squared] = self.losses;
            let kilohertz = hertz / 1000.0;
            let loss = steady * (fundamental / 220.0).sqrt() + kilohertz * (linear + kilohertz * squared);
            let decay = quirks.around_one(0.3) / loss;
            modes.push(Mode { hertz, level, decay });
            if number <= TWINNED_PARTIALS {
                let apart = (0.012 + 0.008 * quirks.sample()).copysign(quirks.sample());
                modes.push(Mode {
                    hertz: hertz * dsp::ratio(apart),
                    level: level * self.twin,
                    decay: 3.0 * decay,
                });
            }
            number += stands_for;
        }
        ringing::even_out(&mut modes);
        for &(hertz, ..) in self.body.peaks.iter().filter(|_| self.knock > 0.0) {
            let level = self.knock * noise.around_one(0.4);
            modes.push(Mode { hertz, level, decay: (7.0 / hertz).min(0.05) });
        }
        let pick = self.pick.start(touch.brilliance().sqrt(), touch.bright.sqrt(), &mut noise);
        let stretch = (
            self.motion.stretch.0 * touch.force * (150.0 / fundamental).sqrt().min(1.0),
            self.motion.stretch.1,
        );
        Ringing::new(&modes, vec![pick], Motion { entry: touch.entry, stretch, ..self.motion }, None)
    }
}

const PLUCKED: Motion = Motion { stretch: (0.1, 0.05), contact: 0.0015, ..Motion::STILL };
const THUMBED: Motion = Motion { stretch: (0.2, 0.04), contact: 0.004, ..Motion::STILL };
const GUITAR_BOX: Body = Body {
    lowest_hz: 100.0,
    peaks: &[
        (104.0, 20.0, 3.0),
        (205.0, 45.0, 4.0),
        (410.0, 80.0, 3.0),
        (780.0, 200.0, -2.0),
        (2600.0, 900.0, 4.0),
    ],
    ripple: 6.0,
};

pub const PIANO: Wire = Wire {
    place: 0.118,
    pickup: None,
    slope: 0.85,
    treble_hz: 1900.0,
    stiffness: 3.2e-4,
    losses: [1.6, 1.5, 0.11],
    twin: 0.36,
    body: Body {
        lowest_hz: 80.0,
        peaks: &[
            (115.0, 50.0, 1.0),
            (190.0, 60.0, 1.0),
            (330.0, 90.0, 1.0),
            (560.0, 200.0, 2.0),
            (1500.0, 700.0, 2.0),
        ],
        ripple: 6.0,
    },
    knock: 0.07,
    pick: hiss(800.0, 0.6, 0.11, 0.025),
    motion: Motion { contact: 0.002, ..Motion::STILL },
};
pub const HARPSICHORD: Wire = Wire {
    place: 0.1,
    slope: 0.6,
    treble_hz: 6000.0,
    stiffness: 4e-5,
    losses: [1.8, 0.6, 0.06],
    twin: 0.5,
    body: Body { lowest_hz: 160.0, peaks: &[(270.0, 90.0, 3.0), (620.0, 200.0, 3.0)], ripple: 7.0 },
    pick: hiss(3200.0, 0.8, 0.2, 0.007),
    motion: Motion::STILL,
    ..PIANO
};
pub const HARP: Wire = Wire {
    place: 0.36,
    slope: 1.15,
    treble_hz: 2400.0,
    stiffness: 6e-5,
    losses: [1.9, 2.3, 0.5],
    body: Body { lowest_hz: 90.0, peaks: &[(170.0, 50.0, 3.0), (390.0, 120.0, 3.0)], ripple: 5.0 },
    pick: hiss(1300.0, 0.7, 0.08, 0.01),
    motion: Motion { contact: 0.003, ..PLUCKED },
    ..PIANO
};
pub const NYLON: Wire = Wire {
    place: 0.19,
    pickup: None,
    slope: 1.0,
    treble_hz: 2500.0,
    stiffness: 4e-5,
    losses: [2.5, 2.5, 0.5],
    twin: 0.3,
    body: GUITAR_BOX,
    knock: 0.12,
    pick: hiss(2200.0, 0.7, 0.13, 0.008),
    motion: Motion { vibrato: 0.04, ..PLUCKED },
};
pub const ACOUSTIC: Wire = Wire {
    place: 0.14,
    slope: 0.8,
    treble_hz: 5200.0,
    stiffness: 6e-5,
    losses: [1.8, 1.1, 0.11],
    pick: hiss(4200.0, 0.7, 0.25, 0.009),
    motion: PLUCKED,
    ..NYLON
};
pub const ELECTRIC: Wire = Wire {
    place: 0.15,
    pickup: Some(0.11),
    slope: 0.95,
    treble_hz: 3000.0,
    stiffness: 7e-5,
    losses: [1.1, 0.9, 0.17],
    twin: 0.25,
    body: Body { lowest_hz: 110.0, peaks: &[(550.0, 250.0, -3.0), (2700.0, 900.0, 6.0)], ripple: 3.0 },
    knock: 0.0,
    pick: hiss(2600.0, 1.2, 0.18, 0.006),
    motion: Motion { vibrato: 0.1, ..PLUCKED },
};
/// As it leaves the guitar. The voice's channel has the amplifier.
pub const FUZZ: Wire = Wire {
    place: 0.13,
    treble_hz: 1900.0,
    losses: [0.8, 0.7, 0.23],
    body: Body { lowest_hz: 140.0, peaks: &[(900.0, 500.0, 5.0)], ripple: 3.0 },
    pick: hiss(2000.0, 1.0, 0.5, 0.012),
    motion: Motion { vibrato: 0.16, ..PLUCKED },
    ..ELECTRIC
};
pub const BANJO: Wire = Wire {
    place: 0.1,
    slope: 0.65,
    treble_hz: 4200.0,
    losses: [5.7, 3.0, 0.28],
    twin: 0.2,
    body: Body {
        lowest_hz: 240.0,
        peaks: &[(380.0, 90.0, 4.0), (830.0, 200.0, 5.0), (3100.0, 700.0, 4.0)],
        ripple: 8.0,
    },
    knock: 0.3,
    pick: hiss(3000.0, 0.8, 0.35, 0.008),
    motion: PLUCKED,
    ..NYLON
};
pub const PIZZICATO: Wire = Wire {
    place: 0.28,
    slope: 1.0,
    treble_hz: 1700.0,
    losses: [7.4, 6.8, 1.1],
    twin: 0.15,
    body: Body {
        lowest_hz: 90.0,
        peaks: &[(185.0, 50.0, 3.0), (285.0, 50.0, 4.0), (490.0, 90.0, 5.0), (2400.0, 800.0, 5.0)],
        ripple: 7.0,
    },
    knock: 0.22,
    pick: hiss(1100.0, 0.7, 0.18, 0.012),
    motion: Motion { contact: 0.003, ..THUMBED },
    ..NYLON
};
pub const CLAV: Wire = Wire {
    place: 0.07,
    pickup: Some(0.14),
    slope: 0.7,
    treble_hz: 3000.0,
    losses: [2.7, 1.6, 0.28],
    body: Body { lowest_hz: 150.0, peaks: &[(1500.0, 600.0, 6.0)], ripple: 3.0 },
    motion: Motion { contact: 0.001, ..PLUCKED },
    ..ELECTRIC
};
pub const UPRIGHT: Wire = Wire {
    place: 0.23,
    pickup: None,
    slope: 1.15,
    treble_hz: 950.0,
    stiffness: 2e-4,
    losses: [3.9, 6.8, 2.8],
    twin: 0.25,
    body: Body {
        lowest_hz: 48.0,
        peaks: &[(68.0, 20.0, 2.0), (112.0, 35.0, 3.0), (175.0, 50.0, 2.0), (750.0, 300.0, 4.0)],
        ripple: 5.0,
    },
    knock: 0.16,
    pick: hiss(900.0, 0.7, 0.1, 0.014),
    motion: THUMBED,
};
pub const FINGER: Wire = Wire {
    place: 0.2,
    pickup: Some(0.15),
    slope: 1.3,
    treble_hz: 1400.0,
    losses: [2.0, 3.6, 1.1],
    body: Body { lowest_hz: 40.0, peaks: &[(850.0, 400.0, 5.0)], ripple: 2.0 },
    knock: 0.0,
    pick: hiss(1400.0, 0.9, 0.09, 0.007),
    ..UPRIGHT
};
pub const SLAP: Wire = Wire {
    place: 0.14,
    slope: 1.25,
    treble_hz: 3800.0,
    losses: [2.5, 4.0, 0.6],
    body: Body { lowest_hz: 40.0, peaks: &[(480.0, 220.0, -4.0), (2300.0, 1100.0, 12.0)], ripple: 3.0 },
    pick: hiss(2600.0, 1.0, 0.45, 0.007),
    motion: Motion { contact: 0.001, ..THUMBED },
    ..FINGER
};
