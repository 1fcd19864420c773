//! The measures and rows of a chart's `#NOTES`.

use super::Edition;
use super::timing::{Timing, snapped};
use crate::chart::{Kind, Lane, MAX_LANES};
use crate::import::left_out::Thing;
use crate::import::score::{Hit, Score, check_size};
use crate::json::Problem;

/// A row's marks, without the `[keysounds]` and `{attacks}` that may follow each.
fn marks_of(row: &str) -> impl Iterator<Item = u8> {
    let mut closer = None;
    row.bytes().filter(move |&byte| {
        let was_inside = closer.take_if(|closer| *closer == byte).is_some();
        closer = closer.or(match byte {
            b'[' => Some(b']'),
            b'{' => Some(b'}'),
            _ => None,
        });
        closer.is_none() && !was_inside
    })
}

fn rows_of(measure: &str, edition: Edition) -> impl Iterator<Item = &str> {
    let ends_row = move |c: char| match edition {
        Edition::Current => c == '\n' || c == '\r',
        Edition::First => c.is_ascii_whitespace(),
    };
    measure.split(ends_row).map(str::trim_ascii).filter(|row| !row.is_empty())
}

/// The last semicolon is often missing, but then the last measure is whole.
pub fn ends_within_a_measure(notes: &str, lanes: Lane) -> bool {
    let rows: Vec<&str> = rows_of(notes.rsplit(',').next().unwrap_or_default(), Edition::Current).collect();
    !rows.len().is_multiple_of(4) || rows.last().is_none_or(|row| row.len() < lanes.into())
}

/// Gives the score its hits and its mines, in as many lanes as it has.
pub fn read(notes: &str, timing: &Timing, edition: Edition, score: &mut Score) -> Result<(), Problem> {
    let is_current = edition == Edition::Current;
    let mut fakes = 0;
    // Each hit, and whether it is a hold that has found no tail; and the hold that each lane's next tail ends.
    let (mut hits, mut heads) = (Vec::<(Hit, bool)>::new(), [None::<usize>; MAX_LANES]);
    // Two commas with nothing at all between them are one.
    let measures = notes.split(',').filter(|measure| !(is_current && measure.is_empty()));
    for (measure, number) in measures.zip(0_u32..) {
        let count = rows_of(measure, edition).count();
        for (index, row) in
            rows_of(measure, edition).enumerate().filter(|(_, row)| row.bytes().any(|mark| mark != b'0'))
        {
            check_size(0, hits.len().max(score.effects.mines.len()))?;
            let beat = 4.0 * (f64::from(number) + index as f64 / count as f64);
            let (ms, counts) = timing.at(if is_current { snapped(beat) } else { beat });
            for (lane, mark) in marks_of(row).take(score.lanes.into()).enumerate() {
                let (mark, tap) = (mark.to_ascii_uppercase(), Hit::new(ms, ms, lane as Lane));
                if is_current && b"1LMF".contains(&mark) {
                    heads[lane] = None;
                }
                match mark {
                    b'1' | b'2' | b'4' | b'L' if !counts => (fakes, heads[lane]) = (fakes + 1, None),
                    b'1' | b'L' => hits.push((tap, false)),
                    b'2' | b'4' => {
                        heads[lane] = Some(hits.len());
                        let is_roll = mark == b'4' && is_current;
                        hits.push((Hit { kind: if is_roll { Kind::Roll } else { Kind::Tap }, ..tap }, true));
                    }
                    b'3' => {
                        if let Some(head) = heads[lane].take() {
                            let (begun, mut hit) =
                                (hits[head].0, Hit::new(hits[head].0.ms, ms, lane as Lane));
                            if (begun.kind, hit.kind) == (Kind::Roll, Kind::Hold) {
                                hit.kind = Kind::Roll;
                            }
                            hits[head] = (hit, false);
                        }
                    }
                    b'M' if counts => score.effects.mines.push((ms, lane as Lane)),
                    b'M' | b'F' => fakes += 1,
                    _ => {}
                }
            }
        }
    }
    score.hits =
        hits.iter().filter(|(_, is_endless)| !(is_current && *is_endless)).map(|(hit, _)| *hit).collect();
    score.leave_out(fakes, Thing::Fake);
    score.leave_out(hits.len() - score.hits.len(), Thing::EndlessHold);
    score.leave_out(notes.matches('[').count(), Thing::Keysound);
    Ok(())
}
