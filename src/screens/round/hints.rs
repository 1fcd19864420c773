//! What a cat tells a newcomer as the first note of each kind comes down.

use std::ops::Range;

use super::lesson::how_to;
use crate::chart::{Kind, Micros};
use crate::controls::Key;
use crate::platform::Device;
use crate::round::Sheet;

/// Hints are cut to the first, before they make the song wait.
const TIME_TO_READ: [Micros; 2] = [Micros::from_ms(2400), Micros::from_ms(3500)];
const AFTERGLOW: Micros = Micros::from_ms(300);

/// Each with the song times that it shows for, in order. They begin before `start` only if they must.
pub fn hints(sheet: &Sheet, start: Micros, device: Device, keys: &[Key]) -> Vec<(Range<Micros>, String)> {
    let (mut met, mut hints) = ([false; 4], Vec::new());
    for note in sheet.notes() {
        let lesson = match note.kind {
            Kind::Tap => 0,
            Kind::Hold => 1,
            Kind::Slide { .. } => 2,
            Kind::Return { .. } => 3,
        };
        if !std::mem::replace(&mut met[lesson], true) {
            hints.push((note.time..note.time + AFTERGLOW, how_to(lesson, device, keys)));
        }
    }
    let [least, most] = TIME_TO_READ;
    let room = (1..).zip(&hints).map(|(count, (times, _))| Micros((times.end - start).0 / count)).min();
    let time_to_read = room.unwrap_or(most).clamp(least, most);
    // Where two kinds come close together, the first is told of sooner.
    let mut latest = -Micros::LONG_AGO;
    for (times, _) in hints.iter_mut().rev() {
        let end = times.end.min(latest);
        latest = end - time_to_read;
        *times = latest..end;
    }
    hints
}
