//! Says what each difficulty asks of a player.

/// Times are in seconds.
pub struct Level {
    pub name: &'static str,
    pub fall_speed: u32,
    /// Notes a second over the whole chart, for a slow song and for a fast one.
    density: [f64; 2],
    /// Notes start only on multiples of this many beats, if it is set.
    pub grid: Option<f64>,
    pub melody_gap: f64,
    pub backing_gap: f64,
    /// The shortest slide, and half the shortest return.
    pub leg: f64,
    /// The time to lift a thumb after a hold, slide or return.
    pub recovery: f64,
    /// The share of a bar's notes that may double another.
    pub chords: f64,
    /// The free thumb taps under a hold on multiples of this many beats, if it is set.
    pub under_holds: Option<f64>,
}

#[rustfmt::skip]
pub const LEVELS: [Level; 4] = [
    Level { name: "Easy", fall_speed: 240, density: [1.1, 1.35], grid: Some(0.5), melody_gap: 0.34,
            backing_gap: 0.6, leg: 0.3, recovery: 0.34, chords: 0.0, under_holds: None },
    Level { name: "Medium", fall_speed: 270, density: [2.1, 2.45], grid: None, melody_gap: 0.17,
            backing_gap: 0.3, leg: 0.22, recovery: 0.25, chords: 0.0, under_holds: None },
    Level { name: "Hard", fall_speed: 300, density: [3.2, 3.8], grid: None, melody_gap: 0.13,
            backing_gap: 0.15, leg: 0.18, recovery: 0.17, chords: 0.13, under_holds: Some(1.0) },
    Level { name: "Insane", fall_speed: 340, density: [4.8, 5.6], grid: None, melody_gap: 0.13,
            backing_gap: 0.095, leg: 0.16, recovery: 0.16, chords: 0.22, under_holds: Some(1.0 / 6.0) },
];

impl Level {
    pub fn notes_per_second(&self, bpm: f64) -> f64 {
        const SLOW_BPM: f64 = 85.0;
        const FAST_BPM: f64 = 175.0;
        let [slow, fast] = self.density;
        slow + (fast - slow) * ((bpm - SLOW_BPM) / (FAST_BPM - SLOW_BPM)).clamp(0.0, 1.0)
    }
}
