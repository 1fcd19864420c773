//! Whether hands can play the charts.

use std::collections::BTreeSet;

use toebeats::chart::{Kind, Micros};
use toebeats::round::{Sheet, TimedNote};

use crate::*;

pub fn assert_two_thumbs_can_play(name: &str, sheet: &Sheet) {
    let lanes = |note: &TimedNote| [note.lane, note.kind.target().unwrap_or(note.lane)];
    // When the left and right thumbs are free, for every way of sharing out the notes so far.
    let mut ways = BTreeSet::from([[Micros::ZERO; 2]]);
    for note in sheet.notes() {
        let [from, to] = lanes(note);
        let thumbs = [(0, from + to <= 2), (1, from + to >= 2)];
        let choices = ways.iter().flat_map(|&way| thumbs.map(|(thumb, reaches)| (way, thumb, reaches)));
        let taken = choices.filter(|&(way, thumb, reaches)| reaches && way[thumb] <= note.time);
        let next = taken.map(|(mut way, thumb, _)| {
            way[thumb] = note.end + Micros::from_ms(130);
            way.map(|free| free.max(note.time))
        });
        ways = next.collect();
        assert!(!ways.is_empty(), "{name}: no thumb is free for {note:?}");

        let meets = |other: &&TimedNote| other.end >= note.time && (other.time - note.end).ms() <= 120.0;
        let shares = |other: &TimedNote| lanes(other).iter().any(|lane| [from, to].contains(lane));
        let crowd = sheet.notes()[sheet.around(note.time, note.end + Micros::from_ms(120))]
            .iter()
            .filter(meets)
            .filter(|other| shares(other));
        assert_eq!(crowd.count(), 1, "{name}: {note:?} is crowded");
    }
}

#[test]
fn two_thumbs_reach_every_note_and_moves_have_their_lanes_to_themselves() {
    for (name, _, _, sheet) in charts() {
        assert_two_thumbs_can_play(&name, sheet);
    }
}

#[test]
fn an_easy_chart_asks_one_unhurried_thing_at_a_time() {
    for Song { id, sheets: [easy, ..], .. } in &*ALBUM {
        let least_ms = if easy.density() <= 14 { 319.0 } else { 279.0 };
        for (note, next) in easy.notes().iter().zip(&easy.notes()[1..]) {
            assert!(next.time == note.time || (next.time - note.end).ms() >= least_ms, "{id}: {next:?}");
            let legs = match note.kind {
                Kind::Tap => 0.0,
                Kind::Hold | Kind::Roll | Kind::Slide { .. } => 1.0,
                Kind::Return { .. } => 2.0,
            };
            assert!((note.end - note.time).ms() > 300.0 * legs - 1.0, "{id}: {note:?}");
        }
    }
}

#[test]
fn chords_begin_at_hard_unless_a_score_asks_and_are_the_exception_and_every_lane_is_used() {
    let mut faults = Faults::default();
    for (name, song, difficulty, sheet) in charts() {
        let (chords, all) = (rows(sheet).filter(|row| row.len() > 1).count(), rows(sheet).count());
        let most = if difficulty >= Difficulty::Hard {
            all * 2 / 5
        } else {
            usize::from(song.score.gestures().chords) * all / 8
        };
        faults.unless(chords <= most, format!("{name} has {chords} chords in {all} rows"));
        let least = (0..3).map(|lane| sheet.lane(lane).len()).min().unwrap();
        faults.unless(least * 8 > sheet.notes().len(), format!("{name} has a lane of {least} notes"));
    }
    faults.assert_none();
}
