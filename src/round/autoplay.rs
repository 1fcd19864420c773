//! Autoplay: the inputs of a flawless player, for the same judge as anyone's.

use super::mines::TIME_TO_LIFT;
use super::{Action, Input, LANE_WIDTH, Replay, Rules, Sheet};
use crate::chart::{Kind, Micros};

const DRUM_GAP: Micros = Micros::from_ms(160);

/// Two days of rolls. Past that they are dropped, so that a small file cannot ask for much memory.
const MAX_DRUMS: u32 = 1_000_000;

/// A flawless run's [`share_of`].
pub const WHOLE_SHARE: u32 = 1_000_000;

pub fn flawless_score(sheet: &Sheet, rules: Rules) -> u64 {
    let replay = Replay { rules, modifiers: sheet.modifiers(), inputs: autoplay(sheet), ..Replay::default() };
    replay.play(sheet.clone()).tally().score
}

/// What makes runs of different charts comparable.
pub fn share_of(score: u64, flawless: u64) -> u32 {
    (u64::from(WHOLE_SHARE) * score.min(flawless)).checked_div(flawless).unwrap_or(0) as u32
}

/// It drags rather than presses through slides, which works even where a hold occupies the target lane.
pub fn autoplay(sheet: &Sheet) -> Vec<Input> {
    let notes = sheet.notes();
    let [tap_length, drum_gap] = [TIME_TO_LIFT, DRUM_GAP].map(|real| sheet.rate().in_song(real));
    let mut inputs = Vec::with_capacity(2 * notes.len());
    let mut drums = 0..MAX_DRUMS;
    for lane in 0..sheet.lanes {
        let indices = sheet.lane(lane);
        for (place, &index) in indices.iter().enumerate() {
            let note = notes[index];
            // One finger plays the lane, so it has to be done by the next note.
            let next = indices.get(place + 1).map(|&next| notes[next].time);
            let mut add = |time: Micros, action| {
                inputs.push(Input { time: next.map_or(time, |next| time.min(next)), lane, action });
            };
            let towards = |to| Action::Drag { by: (i32::from(to) - i32::from(lane)) * LANE_WIDTH };
            add(note.time, Action::Down);
            let mut pressed = note.time;
            match note.kind {
                Kind::Tap | Kind::Hold => {}
                // It stops short of the end, where a press would be the next note's.
                Kind::Roll => {
                    while pressed + drum_gap + drum_gap <= note.end && drums.next().is_some() {
                        add(pressed + tap_length, Action::Up);
                        pressed += drum_gap;
                        add(pressed, Action::Down);
                    }
                }
                Kind::Slide { to } => add(note.end, towards(to)),
                Kind::Return { to } => {
                    add(note.middle(), towards(to));
                    add(note.end, towards(lane));
                }
            }
            let lifted = match note.kind {
                Kind::Hold => note.end,
                Kind::Roll => pressed + tap_length,
                _ => note.end.max(note.time + tap_length),
            };
            add(lifted, Action::Up);
        }
    }
    inputs.sort_by_key(|input| input.time);
    inputs
}
