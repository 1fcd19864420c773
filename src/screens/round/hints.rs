//! What a cat tells the player as the first note of a kind that is new to them comes down.

use std::ops::Range;

use super::lesson::how_to;
use crate::chart::Micros;
use crate::concert::Skill;
use crate::controls::Key;
use crate::platform::Device;
use crate::round::Sheet;
use crate::words;

/// Hints are cut to the first, before they make the song wait.
const TIME_TO_READ: [Micros; 2] = [Micros::from_ms(2400), Micros::from_ms(3500)];
const AFTERGLOW: Micros = Micros::from_ms(300);

/// Each with the song times that it shows for, in order. They begin before `start` only if they must.
pub fn hints(
    sheet: &Sheet,
    start: Micros,
    is_new: impl Fn(Skill) -> bool,
    device: Device,
    keys: &[Key],
) -> Vec<(Range<Micros>, String)> {
    let new = Skill::ALL.into_iter().filter(|&skill| is_new(skill));
    let mut firsts: Vec<_> = new.filter_map(|skill| Some((skill.first_in(sheet)?, skill))).collect();
    firsts.sort();
    let hint = |(note, skill): (usize, Skill)| {
        let time = sheet.notes()[note].time;
        let words = if skill == Skill::Chord {
            words::round::chord().into()
        } else {
            how_to(skill as usize, device, keys)
        };
        (time..time + AFTERGLOW, words)
    };
    let mut hints: Vec<_> = firsts.into_iter().map(hint).collect();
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
