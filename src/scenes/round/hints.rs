//! What a cat tells a newcomer as the first note of each kind comes down.

use std::ops::Range;

use super::lesson::how_to;
use crate::chart::{Kind, Micros};
use crate::controls::Key;
use crate::platform::Device;
use crate::round::Sheet;

const TIME_TO_READ: Micros = Micros::from_ms(3500);
const AFTERGLOW: Micros = Micros::from_ms(300);

/// Each with the song times that it shows for, in order.
pub fn hints(sheet: &Sheet, device: Device, keys: &[Key]) -> Vec<(Range<Micros>, String)> {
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
    // Where two kinds come close together, the first is told of sooner.
    let mut latest = -Micros::LONG_AGO;
    for (times, _) in hints.iter_mut().rev() {
        let end = times.end.min(latest);
        latest = end - TIME_TO_READ;
        *times = latest..end;
    }
    hints
}
