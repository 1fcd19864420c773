mod bands;
mod features;
mod numbers;
mod pitches;
mod sound;
pub use features::FEATURES;
pub use sound::FRAMES_PER_SECOND;
pub fn features(song: &[i16], sample_rate: u32) -> Option<Vec<[f32; FEATURES]>> {
    let sound = sound::Sound::of(song, sample_rate)?;
    Some(features::features(&bands::Bands::of(&sound), &pitches::Pitches::of(&sound)))
}
