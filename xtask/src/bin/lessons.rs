//! `lessons OUT SCORE...`: plays scores, and writes what the ear's network is told of each, with the right answers.
//!
//! Each file holds, for every frame, the features and then the answers, as 32-bit floats. `docs/listening.md` has the recipe.

use std::error::Error;
use std::path::{Path, PathBuf};

use ear::FRAMES_PER_SECOND;
use synth::{Instrument, Note, Recording, SAMPLE_RATE, Score};

/// In the order of the network's outputs.
#[derive(Clone, Copy)]
enum Answer {
    Beat,
    Downbeat,
    TuneStarts,
    Kick,
    Snare,
    TuneSounds,
}

const ANSWERS: usize = Answer::TuneSounds as usize + 1;

fn between(random: &mut fastrand::Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * random.f32()
}

/// Remixed, squeezed, clipped and hissing, as records are and our own mixes are not.
fn roughened(score: &Score, random: &mut fastrand::Rng) -> Vec<i16> {
    let [band, lead, fever] = Recording::new(score.clone(), 0.0).take(usize::MAX);
    let lead_gain = between(random, 0.5, 1.4);
    let mono = |frame: [f32; 2]| frame[0] + frame[1];
    let mix: Vec<f32> =
        (0..band.len()).map(|at| mono(band[at]) + lead_gain * mono(lead[at]) + mono(fever[at])).collect();
    let loudness = (mix.iter().map(|x| x * x).sum::<f32>() / mix.len() as f32).sqrt().max(1e-4);
    let (squeeze, drive) = (between(random, 0.0, 0.7), between(random, 0.4, 1.0).powi(3));
    let (hiss, dullness) = (0.25 * random.f32().powi(3), between(random, 0.0, 0.9));
    let (mut envelope, mut noise) = (1.0_f32, 0.0);
    let rough = |sample: &f32| {
        let sample = sample / loudness;
        envelope += (sample.abs() - envelope) * if sample.abs() > envelope { 0.005 } else { 0.0003 };
        noise = dullness * noise + between(random, -hiss, hiss);
        let squeezed = sample / (envelope + 0.1).powf(squeeze) + noise * envelope.min(1.0);
        (30_000.0 * (drive * squeezed).tanh()) as i16
    };
    mix.iter().map(rough).collect()
}

fn answer_to(score: &Score, note: &Note) -> Option<Answer> {
    let voice = &score.voices()[note.voice];
    match voice.instrument {
        _ if voice.is_melody => Some(Answer::TuneStarts),
        Instrument::Kick | Instrument::KitKick => Some(Answer::Kick),
        Instrument::Snare | Instrument::KitSnare | Instrument::Clap => Some(Answer::Snare),
        _ => None,
    }
}

fn answers(score: &Score, speed: f64, frames: usize) -> Vec<[f32; ANSWERS]> {
    let mut answers = vec![[0.0_f32; ANSWERS]; frames];
    let frame_at = |beat: f64| score.seconds_at(beat) / speed * FRAMES_PER_SECOND;
    let mut mark = |answer: Answer, from: f64, to: f64| {
        let (from, to) = (frame_at(from), frame_at(to));
        for (frame, answers) in
            answers.iter_mut().enumerate().take(to as usize + 3).skip((from - 2.0) as usize)
        {
            let off = (from - frame as f64).max(frame as f64 - to).max(0.0);
            answers[answer as usize] = answers[answer as usize].max((1.5 - off).clamp(0.0, 1.0) as f32);
        }
    };
    for bar in score.bars() {
        mark(Answer::Downbeat, bar.first_beat, bar.first_beat);
        for pulse in 0..(bar.beats / bar.metre.pulse()) as usize {
            let beat = bar.first_beat + pulse as f64 * bar.metre.pulse();
            mark(Answer::Beat, beat, beat);
        }
    }
    for note in score.notes() {
        let Some(answer) = answer_to(score, note) else { continue };
        mark(answer, note.beat, note.beat);
        if matches!(answer, Answer::TuneStarts) {
            mark(Answer::TuneSounds, note.beat, note.beat + note.beats);
        }
    }
    answers
}

fn lesson(path: &Path, random: &mut fastrand::Rng) -> Result<Vec<u8>, Box<dyn Error>> {
    let text = std::fs::read_to_string(path)?;
    let score = Score::parse(&text).map_err(|error| format!("{}: {error:?}", path.display()))?;
    // Playing it at another speed detunes it too.
    let sample_rate = (between(random, 0.92, 1.1) * SAMPLE_RATE as f32) as u32;
    let features = ear::features(&roughened(&score, random), sample_rate).unwrap_or_default();
    let answers = answers(&score, f64::from(sample_rate) / f64::from(SAMPLE_RATE), features.len());
    let numbers =
        features.iter().zip(&answers).flat_map(|(features, answers)| features.iter().chain(answers));
    Ok(numbers.flat_map(|number| number.to_le_bytes()).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let out = arguments.next().ok_or("usage: lessons OUT SCORE...")?;
    std::fs::create_dir_all(&out)?;
    let mut random = fastrand::Rng::with_seed(1);
    for path in arguments {
        let name = Path::new(path.file_name().unwrap_or_default()).with_extension("lesson");
        std::fs::write(out.join(name), lesson(&path, &mut random)?)?;
    }
    Ok(())
}
