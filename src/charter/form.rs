//! Cuts a song into measures, and says how busy each should be and how strong each beat is.

use synth::{Metre, Mood, Score, Section};

use super::SLACK;

/// Short bars are taken two or four together, so that even an easy chart has a rhythm in each measure.
const SHORTEST_BEATS: f64 = 3.0;
const SHORTEST_SECONDS: f64 = 1.1;
/// How much more the band adds to the last chorus than to the others.
const PEAK: f64 = 1.16;

pub const ON_PULSE: f64 = 2.0;
pub const ON_EIGHTH: f64 = 1.0;
pub const ON_TRIPLET: f64 = 0.6;

pub struct Form<'a> {
    pub score: &'a Score,
    pub measures: Vec<Measure>,
    /// The beat on which the last run of choruses begins.
    pub climax: Option<f64>,
}

/// One bar, or a few short ones.
pub struct Measure {
    pub first_beat: f64,
    pub beats: f64,
    pub metre: Metre,
    pub mood: Mood,
    pub shift: i8,
    /// The seconds' worth of notes that the tune may have. It is the same wherever the mood is.
    pub tune_room: f64,
    /// Likewise for the tune and the band together.
    pub room: f64,
    /// Whether it leads into the next phrase.
    pub drives: bool,
}

impl<'a> Form<'a> {
    pub fn of(score: &'a Score) -> Self {
        let sections = score.sections();
        let is_chorus = |section: &Section| section.mood == Mood::Chorus;
        let last_run = sections.iter().rposition(is_chorus).map(|last| {
            sections[..last].iter().rposition(|section| !is_chorus(section)).map_or(0, |other| other + 1)
                ..=last
        });
        // Room goes by beats and not by seconds, so that a tune keeps its rhythm as it speeds up.
        let beat_seconds = score.seconds_at(score.beats()) / score.beats();
        let mut measures = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let metre = score.bars()[section.first_bar as usize].metre;
            let is_long = |beats: f64| beats >= SHORTEST_BEATS && beats * beat_seconds >= SHORTEST_SECONDS;
            let bars = [1.0, 2.0, 4.0].into_iter().find(|bars| is_long(bars * metre.beats())).unwrap_or(8.0);
            let count = (f64::from(section.bars) / bars).ceil() as usize;
            let is_peak = last_run.as_ref().is_some_and(|run| run.contains(&index));
            for place in 0..count {
                let since = place as f64 * bars * metre.beats();
                let beats = (section.beats - since).min(bars * metre.beats());
                let tune_room = busyness(section.mood) * beats * beat_seconds;
                let through = (place + 1) as f64 / count as f64;
                let lift = match section.mood {
                    Mood::Build => 0.9 + 0.3 * through,
                    _ if is_peak => PEAK,
                    _ => 1.0,
                };
                measures.push(Measure {
                    first_beat: section.first_beat + since,
                    beats,
                    metre,
                    mood: section.mood,
                    shift: section.shift,
                    tune_room,
                    room: tune_room * lift,
                    drives: place % 2 == 1 || (section.mood == Mood::Build && through > 0.5),
                });
            }
        }
        let climax = last_run.map(|run| sections[*run.start()].first_beat);
        Form { score, measures, climax }
    }

    pub fn measure_at(&self, beat: f64) -> usize {
        self.measures.partition_point(|measure| measure.first_beat <= beat + SLACK).saturating_sub(1)
    }
}

fn busyness(mood: Mood) -> f64 {
    match mood {
        Mood::Break => 0.62,
        Mood::Intro => 0.68,
        Mood::Verse => 0.8,
        Mood::Build => 0.85,
        Mood::Outro => 0.92,
        Mood::Chorus => 1.0,
    }
}

impl Measure {
    pub fn end_beat(&self) -> f64 {
        self.first_beat + self.beats
    }

    /// From 3 on its first beat to 0 between the eighths.
    pub fn stress_at(&self, beat: f64) -> f64 {
        let is_at = |beats: f64, place: f64| (beats - place).abs() < 1e-3;
        let (since, bar) = (beat - self.first_beat + SLACK, self.metre.beats());
        let in_bar = since % bar;
        let is_compound = self.metre.pulse() == 1.5;
        let pulse = if is_compound { 1.5 } else { 1.0 };
        let is_on_pulse = is_at(in_bar % pulse, 0.0) && in_bar + pulse < bar + 1e-3;
        // Five beats fall into three and two, and seven eighths into four and three.
        let middle = if bar == 5.0 { 3.0 } else { (bar / 2.0).ceil() };
        let in_beat = in_bar % 1.0;
        match () {
            () if is_at(since, 0.0) => 3.0,
            () if is_at(in_bar, 0.0) => 2.7,
            () if is_on_pulse && bar > 3.0 && is_at(in_bar, middle) => 2.5,
            () if is_on_pulse => ON_PULSE,
            // A shuffle's offbeat comes late.
            () if is_at(in_beat, 0.0) || (0.499..0.72).contains(&in_beat) => ON_EIGHTH,
            () if is_at(in_beat, 1.0 / 3.0) => ON_TRIPLET,
            () => 0.0,
        }
    }
}
