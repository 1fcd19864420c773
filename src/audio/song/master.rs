//! Finishes a mix: removes rumble and offset, sets the gain, limits the peaks and fades the tail.

use super::dsp::{self, Filter, Frame};

/// 0.8 dB under the -2 dBFS that the peaks between samples must respect.
pub const CEILING_DB: f32 = -2.8;
const RUMBLE_HZ: f32 = 24.0;
const FADE_SECONDS: f32 = 1.0;
/// The limiter sets its gain once in this many frames and draws straight lines between.
const LIMITER_FRAMES: usize = 64;
/// The most that its gain moves in one such block: 3 dB takes 6 ms on the way down and 90 ms back up.
const ATTACK_RATIO: f32 = 1.09;
const RELEASE_RATIO: f32 = 1.0056;

pub fn master(song: &mut [Frame], gain_db: f32) {
    let gain = dsp::amplitude(gain_db);
    let [mut left, mut right] = [Filter::new(RUMBLE_HZ, 0.7); 2];
    for frame in song.iter_mut() {
        *frame = [left.high(frame[0]) * gain, right.high(frame[1]) * gain];
    }
    limit(song);
    let fade_frames = dsp::frames(FADE_SECONDS);
    for (from_end, frame) in song.iter_mut().rev().take(fade_frames).enumerate() {
        *frame = frame.map(|sample| sample * dsp::ease(from_end as f32 / fade_frames as f32));
    }
}

/// The whole song is at hand, so the gain falls ahead of a peak without delaying the sound.
fn limit(song: &mut [Frame]) {
    let ceiling = dsp::amplitude(CEILING_DB);
    // Gains sit on the edges between blocks. If both edges suit a block, so does the line between them.
    let mut edges = vec![1.0f32; song.len().div_ceil(LIMITER_FRAMES) + 1];
    for (at, block) in song.chunks(LIMITER_FRAMES).enumerate() {
        let allowed = ceiling / dsp::peak(block).max(ceiling);
        edges[at] = edges[at].min(allowed);
        edges[at + 1] = allowed.min(edges[at] * RELEASE_RATIO);
    }
    for at in (1..edges.len()).rev() {
        edges[at - 1] = edges[at - 1].min(edges[at] * ATTACK_RATIO);
    }
    for (block, edge) in song.chunks_mut(LIMITER_FRAMES).zip(edges.windows(2)) {
        let slope = (edge[1] - edge[0]) / LIMITER_FRAMES as f32;
        for (at, frame) in block.iter_mut().enumerate() {
            *frame = frame.map(|sample| sample * (edge[0] + slope * at as f32));
        }
    }
}
