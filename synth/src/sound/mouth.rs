//! The shapes that a mouth goes through to sing a syllable.

use crate::{Consonant, Syllable, Vowel};

/// A consonant comes this long before its note, so that the vowel lands on the beat.
pub const CONSONANT_SECONDS: f32 = 0.045;

#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    /// For a throat of a woman's size.
    pub formants_hz: [f32; 4],
    /// How much the folds sound, and how much air rushes past them.
    pub voiced: f32,
    pub air: f32,
    /// From 0, to 1 for a hum through the nose.
    pub closed: f32,
    pub purr: f32,
}

const fn open(formants_hz: [f32; 4]) -> Pose {
    Pose { formants_hz, voiced: 1.0, air: 0.0, closed: 0.0, purr: 0.0 }
}

fn vowel(vowel: Vowel) -> Pose {
    match vowel {
        Vowel::A => open([870.0, 1330.0, 2850.0, 3900.0]),
        Vowel::E => open([560.0, 2150.0, 2900.0, 4000.0]),
        Vowel::I => Pose { voiced: 0.9, ..open([340.0, 2600.0, 3250.0, 4150.0]) },
        Vowel::O => open([530.0, 900.0, 2850.0, 3750.0]),
        Vowel::U => Pose { voiced: 0.85, ..open([360.0, 800.0, 2700.0, 3750.0]) },
    }
}

fn consonant(consonant: Consonant, next: Pose) -> Pose {
    match consonant {
        Consonant::M => Pose { voiced: 0.6, closed: 1.0, ..open([280.0, 1050.0, 2400.0, 3600.0]) },
        Consonant::N => Pose { voiced: 0.6, closed: 0.9, ..open([280.0, 1800.0, 2750.0, 3800.0]) },
        Consonant::L => Pose { voiced: 0.6, closed: 0.5, ..open([360.0, 1450.0, 3100.0, 3900.0]) },
        Consonant::W => Pose { voiced: 0.55, closed: 0.4, ..open([310.0, 650.0, 2500.0, 3600.0]) },
        Consonant::Y => Pose { voiced: 0.55, closed: 0.3, ..open([280.0, 2700.0, 3400.0, 4200.0]) },
        Consonant::R => Pose { voiced: 0.7, closed: 0.3, purr: 1.0, ..open([480.0, 1400.0, 2300.0, 3600.0]) },
        Consonant::P => Pose { voiced: 0.0, ..open([350.0, 900.0, 2300.0, 3600.0]) },
        Consonant::H => Pose { voiced: 0.05, air: 1.0, ..next },
    }
}

/// What the mouth aims for at `time` from the beat, in a note of `seconds`.
pub fn pose(syllable: Syllable, time: f32, seconds: f32) -> Pose {
    let onglide = (0.2 * seconds).min(0.11);
    let offglide = seconds - (0.36 * seconds).min(0.35);
    let sung = vowel(match syllable.vowels {
        [Some(first), Some(_), Some(_)] | [Some(first @ (Vowel::I | Vowel::U)), Some(_), _]
            if time < onglide =>
        {
            first
        }
        [_, _, Some(last)] if time >= offglide => last,
        [Some(Vowel::I | Vowel::U), Some(held), _] | [_, Some(held), Some(_)] => held,
        [_, Some(last), _] if time >= offglide => last,
        [first, ..] => first.unwrap_or(Vowel::A),
    });
    match syllable.consonant {
        Some(Consonant::P) if (-0.014..-0.004).contains(&time) => {
            Pose { air: 2.5, ..consonant(Consonant::P, sung) }
        }
        // The mouth takes a moment to open, so it sets off early.
        Some(first) if time < -0.004 => consonant(first, sung),
        Some(Consonant::R) if time < onglide => Pose { purr: 0.8, ..sung },
        _ => sung,
    }
}

impl Pose {
    /// Moves a share of the way to `target`: one for the jaw and tongue, and one for the quicker rest.
    pub fn approach(&mut self, target: &Pose, slow: f32, quick: f32) {
        let near = |value: &mut f32, target: f32, share: f32| {
            *value = if (target - *value).abs() < 1e-3 * (1.0 + target) {
                target
            } else {
                *value + (target - *value) * share
            };
        };
        for (formant, target) in self.formants_hz.iter_mut().zip(target.formants_hz) {
            near(formant, target, slow);
        }
        near(&mut self.voiced, target.voiced, quick);
        near(&mut self.air, target.air, quick);
        near(&mut self.closed, target.closed, quick);
        near(&mut self.purr, target.purr, quick);
    }
}
