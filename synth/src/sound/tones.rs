//! The settings that make each wind, bowed and electronic instrument.

use super::body::Body;
use super::tone::{Tone, Wave};

const SYNTH: Tone = Tone {
    wave: Wave::Saw(1.0),
    body: Body::NONE,
    players: &[(0.0, 1.0)],
    attack: 0.004,
    decay: 0.2,
    sustain: 0.7,
    cutoff_hz: 3500.0,
    resonance: 0.75,
    sweep: (3000.0, 0.1),
    flare: 0.0,
    scoop: 0.0,
    vibrato: (0.0, 5.4, 0.22),
    unsteady: 0.15,
    shimmer: 0.0,
    breath: (3000.0, 0.0, 0.0),
};
/// Keeps chords out of the bass's way.
const THINNED: Body = Body { lowest_hz: 170.0, ..Body::NONE };

pub const CHIP: Tone = Tone {
    wave: Wave::Pulse(0.25),
    decay: 0.12,
    sustain: 0.65,
    cutoff_hz: 4500.0,
    vibrato: (0.2, 5.8, 0.2),
    shimmer: 0.15,
    ..SYNTH
};
pub const SQUARE: Tone = Tone {
    wave: Wave::Pulse(0.47),
    players: &[(0.0, 1.0), (0.09, 0.25)],
    cutoff_hz: 2800.0,
    vibrato: (0.16, 5.4, 0.22),
    shimmer: 0.2,
    ..SYNTH
};
pub const SAW: Tone = Tone {
    players: &[(0.0, 1.0), (0.11, 0.4), (-0.1, 0.4)],
    attack: 0.006,
    cutoff_hz: 2600.0,
    resonance: 1.1,
    sweep: (3000.0, 0.18),
    vibrato: (0.16, 5.4, 0.22),
    unsteady: 0.3,
    ..SYNTH
};
pub const SUPERSAW: Tone = Tone {
    body: THINNED,
    players: &[(0.03, 1.0), (-0.11, 0.8), (0.2, 0.7)],
    sustain: 0.8,
    cutoff_hz: 5500.0,
    sweep: (4000.0, 0.15),
    unsteady: 0.3,
    ..SYNTH
};
pub const PLUCK: Tone = Tone {
    body: THINNED,
    players: &[(0.03, 1.0), (-0.1, 0.5)],
    attack: 0.002,
    decay: 0.22,
    sustain: 0.0,
    cutoff_hz: 700.0,
    resonance: 1.3,
    sweep: (6000.0, 0.07),
    ..SYNTH
};
pub const PAD: Tone = Tone {
    body: Body { peaks: &[(900.0, 400.0, 2.0), (2800.0, 900.0, 4.0)], ripple: 3.0, ..THINNED },
    players: &[(0.05, 1.0), (-0.11, 0.8)],
    attack: 0.2,
    sustain: 1.0,
    cutoff_hz: 2000.0,
    sweep: (-900.0, 0.6),
    flare: 1.0,
    vibrato: (0.04, 0.7, 0.0),
    unsteady: 0.6,
    shimmer: 0.5,
    ..SYNTH
};
pub const BASS: Tone =
    Tone { cutoff_hz: 420.0, resonance: 1.3, sweep: (1900.0, 0.07), unsteady: 0.05, shimmer: 0.15, ..SYNTH };
/// Its overtones let a phone's speaker imply the fundamental that it cannot play.
pub const SUB: Tone = Tone {
    wave: Wave::Harmonics(&[1.0, 0.5, 0.28, 0.14, 0.08, 0.04]),
    attack: 0.009,
    decay: 0.5,
    sustain: 0.55,
    cutoff_hz: 350.0,
    sweep: (600.0, 0.1),
    unsteady: 0.0,
    ..SYNTH
};
/// Its oscillators drift in and out of step, so a long note churns.
pub const GROWL: Tone = Tone {
    players: &[(0.0, 1.0), (0.3, 0.35), (-0.27, 0.35)],
    attack: 0.006,
    sustain: 0.9,
    cutoff_hz: 560.0,
    resonance: 1.5,
    sweep: (900.0, 0.25),
    shimmer: 0.5,
    ..SYNTH
};
/// Drawbars with a key's click, through a spinning horn.
pub const ORGAN: Tone = Tone {
    wave: Wave::Harmonics(&[
        1.0, 0.85, 0.7, 0.45, 0.1, 0.32, 0.0, 0.28, 0.0, 0.06, 0.0, 0.08, 0.0, 0.0, 0.0, 0.06,
    ]),
    body: Body { lowest_hz: 90.0, peaks: &[(1800.0, 900.0, 2.0)], ripple: 3.0 },
    decay: 0.12,
    sustain: 0.8,
    cutoff_hz: 4200.0,
    vibrato: (0.07, 6.4, 0.0),
    unsteady: 0.0,
    shimmer: 0.55,
    breath: (2400.0, 0.0, 0.11),
    ..SYNTH
};

const WIND: Tone = Tone {
    attack: 0.016,
    decay: 0.12,
    sustain: 0.82,
    resonance: 0.7,
    sweep: (0.0, 1.0),
    flare: 1.0,
    scoop: 0.25,
    vibrato: (0.15, 5.3, 0.24),
    unsteady: 1.0,
    shimmer: 0.25,
    ..SYNTH
};

pub const FLUTE: Tone = Tone {
    wave: Wave::Harmonics(&[1.0, 0.42, 0.27, 0.1, 0.07, 0.03, 0.02, 0.01]),
    body: Body { lowest_hz: 250.0, peaks: &[(850.0, 400.0, 3.0)], ripple: 3.0 },
    attack: 0.02,
    cutoff_hz: 3600.0,
    scoop: 0.12,
    vibrato: (0.13, 5.1, 0.18),
    shimmer: 0.7,
    breath: (2300.0, 0.022, 0.21),
    ..WIND
};
pub const CLARINET: Tone = Tone {
    wave: Wave::Hollow,
    body: Body { lowest_hz: 140.0, peaks: &[(1450.0, 500.0, 4.0), (3200.0, 600.0, 3.0)], ripple: 4.0 },
    cutoff_hz: 2200.0,
    scoop: 0.15,
    vibrato: (0.06, 5.0, 0.3),
    unsteady: 0.7,
    breath: (2600.0, 0.008, 0.06),
    ..WIND
};
pub const SAX: Tone = Tone {
    wave: Wave::Saw(0.9),
    body: Body {
        lowest_hz: 190.0,
        peaks: &[(680.0, 260.0, 6.0), (1250.0, 200.0, -4.0), (1850.0, 400.0, 6.0), (3200.0, 700.0, 6.0)],
        ripple: 7.0,
    },
    cutoff_hz: 3300.0,
    flare: 1.5,
    scoop: 0.7,
    vibrato: (0.2, 5.2, 0.24),
    shimmer: 0.35,
    breath: (3200.0, 0.019, 0.11),
    ..WIND
};
/// Reeds tuned apart, which beat.
pub const ACCORDION: Tone = Tone {
    wave: Wave::Pulse(0.29),
    body: Body { lowest_hz: 180.0, peaks: &[(1100.0, 500.0, 4.0), (2700.0, 900.0, 6.0)], ripple: 6.0 },
    players: &[(0.0, 1.0), (0.13, 0.5), (-0.11, 0.35)],
    sustain: 0.9,
    cutoff_hz: 3800.0,
    scoop: 0.05,
    vibrato: (0.0, 5.0, 0.2),
    unsteady: 0.35,
    shimmer: 0.1,
    breath: (2000.0, 0.007, 0.06),
    ..WIND
};
pub const TRUMPET: Tone = Tone {
    wave: Wave::Saw(0.75),
    body: Body { lowest_hz: 420.0, peaks: &[(1250.0, 550.0, 7.0), (2500.0, 700.0, 4.0)], ripple: 2.5 },
    attack: 0.013,
    sustain: 0.78,
    cutoff_hz: 2500.0,
    flare: 1.8,
    scoop: 0.6,
    vibrato: (0.12, 5.6, 0.26),
    shimmer: 0.15,
    breath: (1800.0, 0.006, 0.1),
    ..WIND
};
pub const TROMBONE: Tone = Tone {
    body: Body { lowest_hz: 190.0, peaks: &[(580.0, 280.0, 7.0), (1400.0, 500.0, 4.0)], ripple: 2.5 },
    attack: 0.017,
    cutoff_hz: 1500.0,
    scoop: 0.75,
    vibrato: (0.1, 5.0, 0.3),
    breath: (1000.0, 0.006, 0.1),
    ..TRUMPET
};
pub const TUBA: Tone = Tone {
    body: Body { lowest_hz: 55.0, peaks: &[(230.0, 140.0, 5.0)], ripple: 2.0 },
    attack: 0.02,
    sustain: 0.65,
    cutoff_hz: 380.0,
    scoop: 0.5,
    vibrato: (0.0, 5.0, 0.3),
    unsteady: 0.6,
    breath: (450.0, 0.004, 0.07),
    ..TRUMPET
};
pub const HORNS: Tone = Tone {
    body: Body {
        lowest_hz: 230.0,
        peaks: &[(650.0, 300.0, 4.0), (1300.0, 550.0, 5.0), (2600.0, 800.0, 4.0)],
        ripple: 4.0,
    },
    players: &[(0.04, 1.0), (-0.08, 0.6)],
    cutoff_hz: 2400.0,
    vibrato: (0.08, 5.4, 0.28),
    ..TRUMPET
};
pub const VIOLIN: Tone = Tone {
    body: Body {
        lowest_hz: 250.0,
        peaks: &[
            (285.0, 40.0, 4.0),
            (490.0, 90.0, 6.0),
            (700.0, 100.0, -3.0),
            (1050.0, 200.0, 3.0),
            (1500.0, 220.0, -4.0),
            (2600.0, 800.0, 9.0),
        ],
        ripple: 8.0,
    },
    attack: 0.022,
    sustain: 0.88,
    cutoff_hz: 4000.0,
    flare: 0.6,
    scoop: 0.18,
    vibrato: (0.22, 5.9, 0.13),
    shimmer: 0.6,
    breath: (3300.0, 0.014, 0.13),
    ..WIND
};
pub const CELLO: Tone = Tone {
    body: Body {
        lowest_hz: 90.0,
        peaks: &[
            (105.0, 20.0, 3.0),
            (200.0, 50.0, 5.0),
            (400.0, 90.0, 4.0),
            (900.0, 200.0, -3.0),
            (1600.0, 600.0, 7.0),
        ],
        ripple: 8.0,
    },
    attack: 0.026,
    cutoff_hz: 2800.0,
    vibrato: (0.18, 5.5, 0.15),
    breath: (1900.0, 0.011, 0.11),
    ..VIOLIN
};
pub const STRINGS: Tone = Tone {
    body: Body {
        lowest_hz: 140.0,
        peaks: &[(460.0, 160.0, 4.0), (1450.0, 300.0, -3.0), (2600.0, 900.0, 6.0)],
        ripple: 6.0,
    },
    players: &[(0.02, 1.0), (-0.08, 0.85), (0.11, 0.7)],
    attack: 0.032,
    sustain: 0.95,
    vibrato: (0.16, 5.6, 0.1),
    breath: (3300.0, 0.014, 0.07),
    ..VIOLIN
};
