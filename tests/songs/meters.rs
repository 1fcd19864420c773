//! Measures loudness and peaks as broadcasters do.

use std::f64::consts::PI;

use synth::SAMPLE_RATE;

pub const RATE: f64 = SAMPLE_RATE as f64;

/// Applies the analogue filter (high·s² + band·s/q + low) / (s² + s/q + 1), centred on `hertz`.
fn filter(samples: &mut [f64], hertz: f64, q: f64, [high, band, low]: [f64; 3]) {
    let k = (PI * hertz / RATE).tan();
    let digital = |high: f64, band: f64, low: f64| {
        [high + band * k / q + low * k * k, 2.0 * (low * k * k - high), high - band * k / q + low * k * k]
    };
    let scale = digital(1.0, 1.0, 1.0)[0];
    let [forward, back] = [digital(high, band, low), digital(1.0, 1.0, 1.0)].map(|of| of.map(|c| c / scale));
    let mut state = [0.0; 2];
    for sample in samples {
        // Keeps silence from decaying into slow, subnormal numbers.
        let out = forward[0] * *sample + state[0] + 1e-20;
        state = [forward[1] * *sample - back[1] * out + state[1], forward[2] * *sample - back[2] * out];
        *sample = out;
    }
}

/// Integrated loudness as in ITU-R BS.1770: K-weighted power in 400 ms blocks, gated twice.
pub fn loudness_lufs(frames: &[[f32; 2]]) -> f64 {
    let tenth = SAMPLE_RATE as usize / 10;
    let mut tenths = vec![0.0; frames.len() / tenth];
    for side in 0..2 {
        let mut samples: Vec<_> = frames.iter().map(|frame| f64::from(frame[side])).collect();
        filter(&mut samples, 1681.97, 0.7072, [1.5849, 1.2587, 1.0]);
        filter(&mut samples, 38.135, 0.5003, [1.005, 0.0, 0.0]);
        for (power, samples) in tenths.iter_mut().zip(samples.chunks(tenth)) {
            *power += samples.iter().map(|sample| sample * sample).sum::<f64>() / tenth as f64;
        }
    }
    let lufs = |powers: &[f64]| -0.691 + 10.0 * (powers.iter().sum::<f64>() / powers.len() as f64).log10();
    let mut blocks: Vec<_> = tenths.windows(4).map(|powers| powers.iter().sum::<f64>() / 4.0).collect();
    blocks.retain(|&power| lufs(&[power]) > -70.0);
    let gate = lufs(&blocks) - 10.0;
    blocks.retain(|&power| lufs(&[power]) > gate);
    lufs(&blocks)
}

/// The highest point of the wave, also between samples, by windowed-sinc interpolation.
pub fn true_peak_db(frames: &[[f32; 2]]) -> f64 {
    const REACH: usize = 12;
    let highest = frames.as_flattened().iter().fold(0.0, |highest, sample| sample.abs().max(highest));
    let mut peak = f64::from(highest);
    for side in 0..2 {
        // Only the neighbourhood of a loud sample can hold the peak.
        let loud = |run: &&[[f32; 2]]| run[REACH - 1][side].abs().max(run[REACH][side].abs()) > 0.7 * highest;
        for run in frames.windows(2 * REACH).filter(loud) {
            for between in [0.25, 0.5, 0.75] {
                let weighted = run.iter().enumerate().map(|(at, frame)| {
                    let angle = PI * (at as f64 - (REACH - 1) as f64 - between);
                    f64::from(frame[side]) * angle.sin() / angle * (0.5 + 0.5 * (angle / REACH as f64).cos())
                });
                peak = peak.max(weighted.sum::<f64>().abs());
            }
        }
    }
    20.0 * peak.log10()
}

#[test]
fn the_meters_read_known_tones_correctly() {
    let tone = |hertz: f64, phase: f64| -> Vec<[f32; 2]> {
        (0..SAMPLE_RATE)
            .map(|at| [(2.0 * PI * hertz * f64::from(at) / RATE + phase).sin() as f32; 2])
            .collect()
    };
    assert!(loudness_lufs(&tone(997.0, 0.0)).abs() < 0.05);
    // Every sample of this tone lies 3 dB under its crests.
    assert!(true_peak_db(&tone(RATE / 4.0, PI / 4.0)).abs() < 0.1);
}
