//! A song's key, for the tap tones.

use synth::{Key, Mode};

use crate::numbers::{best, cosine, mean};
use crate::pitches::{Chroma, Pitches, chroma};

/// In semitones. Tones at concert pitch would clash with a song that is further off it.
const OUT_OF_TUNE: f32 = 0.3;
/// How well the notes that are heard must correlate with a key's.
const LEAST_FIT: f32 = 0.6;

fn centred(chroma: Chroma) -> Chroma {
    chroma.map(|value| value - mean(chroma))
}

/// How much each note is expected: the tonic chord most, and then the scale.
fn profile(key: Key) -> Chroma {
    let mut profile = [0.0; 12];
    let weights = [3.0, 1.2, 1.8, 1.2, 2.6, 1.0, 1.0];
    for (semitones, weight) in key.mode.scale().into_iter().zip(weights) {
        profile[usize::from(key.tonic + semitones) % 12] = weight;
    }
    centred(profile)
}

/// `None` where tones in any key would clash, as with drums alone.
pub fn key(pitches: &Pitches, seconds: f64) -> Option<Key> {
    let heard = pitches.mean(0.0, seconds);
    let (all, bass) = (chroma(&heard[..60]), chroma(&heard[..18]));
    // The bass counts twice, since it dwells on the tonic.
    let heard = std::array::from_fn(|class| all[class] + bass[class]);
    let fit = |key: Key| cosine(&centred(heard), &profile(key));
    let keys = (0..12).flat_map(|tonic| [Mode::Major, Mode::Minor].map(|mode| Key { tonic, mode }));
    best(keys, fit).filter(|&key| fit(key) > LEAST_FIT && pitches.tuning.abs() < OUT_OF_TUNE)
}
