//! What a score tells the stage and the tap tones, and how that crosses from the page's worker.

use super::{Harmony, Mood, Passage, Programme, Stroke, Triad};
use crate::chart::Micros;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub programme: Programme,
    /// `None` for a score with no chords and no key.
    pub harmony: Option<Harmony>,
}

/// Each thing is a row of numbers: its kind, its time, and three of its own.
type Row = [f64; 5];
const PASSAGE: f64 = -1.0;
const CHORD: f64 = -2.0;
const CALL: f64 = -3.0;

impl Arrangement {
    pub fn encode(&self) -> Vec<u8> {
        let mut rows: Vec<Row> = Vec::new();
        for Passage { start, mood } in &self.programme.passages {
            rows.push([PASSAGE, start.0 as f64, f64::from(*mood as u8), 0.0, 0.0]);
        }
        for (start, Triad([root, third, fifth])) in self.harmony.iter().flat_map(Harmony::chords) {
            rows.push([CHORD, start.0 as f64, f64::from(*root), f64::from(*third), f64::from(*fifth)]);
        }
        for call in &self.programme.calls {
            rows.push([CALL, call.start.0 as f64, call.end.0 as f64, 0.0, 0.0]);
        }
        for (seat, part) in self.programme.parts.iter().chain([&self.programme.rival]).enumerate() {
            for &Stroke { time, end, height, force } in part {
                rows.push([seat as f64, time.0 as f64, end.0 as f64, height.into(), force.into()]);
            }
        }
        rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<f64> = bytes.as_chunks().0.iter().copied().map(f64::from_le_bytes).collect();
        let (mut programme, mut chords) = (Programme::default(), Vec::new());
        for &[kind, time, first, second, third] in numbers.as_chunks().0 {
            let time = Micros(time as i64);
            match kind {
                PASSAGE => {
                    programme.passages.push(Passage { start: time, mood: Mood::NAMED.get(first as usize)?.1 })
                }
                CHORD => chords.push((time, Triad([first as u8, second as u8, third as u8]))),
                CALL => programme.calls.push(time..Micros(first as i64)),
                seat => {
                    let stroke = Stroke {
                        time,
                        end: Micros(first as i64),
                        height: second as f32,
                        force: third as f32,
                    };
                    programme.parts.get_mut(seat as usize).unwrap_or(&mut programme.rival).push(stroke);
                }
            }
        }
        Some(Self { programme, harmony: Harmony::of(chords) })
    }
}
