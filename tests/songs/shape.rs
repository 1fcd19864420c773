//! Whether the charts follow the music, and have the shape that a charter would give them.

use std::collections::HashMap;

use toebeats::chart::Kind;

use crate::*;

/// Taps a second, with a longer note as one and a half.
fn density<'a>(song: &Song, sheet: &Sheet, sections: impl Iterator<Item = &'a Section>) -> f64 {
    let (mut notes, mut seconds) = (0.0, 0.0);
    for section in sections {
        let [from, to] =
            [0.0, section.beats].map(|beats| song.score.seconds_at(section.first_beat + beats) - 0.002);
        let within = sheet.notes().iter().filter(|note| (from..to).contains(&note.time.seconds()));
        notes += within.map(|note| if note.kind == Kind::Tap { 1.0 } else { 1.5 }).sum::<f64>();
        seconds += to - from;
    }
    notes / seconds
}

/// The last run of choruses.
fn climax(song: &Song) -> &[Section] {
    let runs = song.score.sections().chunk_by(|a, b| a.mood == b.mood);
    runs.rev().find(|run| run[0].mood == Mood::Chorus).expect(&song.id)
}

/// The first beat and the mood of a motif, which is a bar or two short ones.
fn motif_at(song: &Song, beat: f64) -> (f64, Mood) {
    let section = song.score.sections().iter().rfind(|section| section.first_beat <= beat).unwrap();
    let bar = section.beats / f64::from(section.bars);
    let beats = if bar * 60.0 / song.score.bpm() < 1.2 { 2.0 * bar } else { bar };
    (section.first_beat + ((beat - section.first_beat) / beats).floor() * beats, section.mood)
}

#[test]
fn every_note_sits_on_a_sound_that_is_heard_without_a_fever() {
    let mut faults = Faults::default();
    for (name, song @ Song { score, .. }, _, sheet) in charts() {
        let is_charted = |sound: &&Note| {
            let voice = &score.voices()[sound.voice];
            voice.is_melody || voice.stem == synth::Stem::Band
        };
        for row in rows(sheet) {
            let sounds = |ms| song.sounds_at(&row[0], ms).iter().filter(is_charted).count();
            faults.unless(sounds(1.0) > 0 && sounds(16.0) >= row.len(), format!("{name}: {row:?} is silent"));
            for hold in row.iter().filter(|note| note.kind == Kind::Hold) {
                let lasts = |sound: &Note| {
                    score.seconds_of(sound) > (hold.end - hold.time).seconds() - 0.002
                        && score.voices()[sound.voice].instrument.sustains()
                };
                faults.unless(
                    song.sung_at(hold).is_some_and(lasts),
                    format!("{name}: {hold:?} outlasts its sound"),
                );
            }
        }
    }
    faults.assert_none();
}

#[test]
fn notes_follow_the_tune_and_lanes_its_pitch() {
    let mut faults = Faults::default();
    for (name, song, difficulty, sheet) in charts() {
        let sung = rows(sheet).filter(|row| song.sung_at(&row[0]).is_some()).count();
        let (of_chart, of_tune) =
            (sung as f64 / rows(sheet).count() as f64, sung as f64 / song.melody().count() as f64);
        let follows =
            of_chart > 0.7 || of_tune > 0.7 || (song.is_released() && difficulty > Difficulty::Easy);
        faults.unless(
            follows,
            format!("{name}: the tune is {of_chart:.2} of it, and it has {of_tune:.2} of the tune"),
        );

        // A stream has to zigzag between the thumbs, so only notes with time around them count.
        let rows: Vec<_> = rows(sheet).collect();
        let sung = rows.windows(3).filter_map(|at| {
            let is_free = at.windows(2).all(|at| (at[1][0].time - at[0][0].time).ms() > 132.0);
            Some((song.sung_at(&at[1][0])?, at[1][0].lane, is_free && at[1].len() == 1))
        });
        let tune: Vec<_> = sung.collect();
        let steps = tune.windows(2).filter(|at| song.bar_of(at[0].0.beat) == song.bar_of(at[1].0.beat));
        let turns: Vec<_> = steps
            .filter(|at| at[0].2 && at[1].2 && at[0].0.pitch != at[1].0.pitch)
            .map(|at| at[0].0.pitch.cmp(&at[1].0.pitch) as i8 * at[0].1.cmp(&at[1].1) as i8)
            .collect();
        let [with, against] = [1, -1].map(|way| turns.iter().filter(|&&turn| turn == way).count());
        // A scale outruns three lanes, so some of its steps stay in one.
        let is_traced = with * 10 >= turns.len() * 6 && against * 10 <= turns.len();
        faults.unless(
            is_traced,
            format!("{name}: of {} steps, {with} go with the tune and {against} against", turns.len()),
        );
    }
    faults.assert_none();
}

#[test]
fn a_motif_keeps_its_rhythm_and_lanes_when_it_returns() {
    let mut faults = Faults::default();
    for (name, song @ Song { score, .. }, _, sheet) in charts() {
        let melody: Vec<_> = song.melody().filter(|note| score.seconds_at(note.beat) > 4.0).collect();
        let mut first_patterns = HashMap::new();
        let (mut same, mut all) = (0, 0);
        for notes in melody.chunk_by(|a, b| motif_at(song, a.beat) == motif_at(song, b.beat)) {
            let (first_beat, mood) = motif_at(song, notes[0].beat);
            let motif: Vec<_> = notes
                .iter()
                .map(|note| (tick(note.beat - first_beat), note.pitch, tick(note.beats), note.voice))
                .collect();
            let lanes = |sound: &&Note| {
                let is_on_it =
                    |note: &&TimedNote| (note.time.seconds() - score.seconds_at(sound.beat)).abs() < 0.001;
                sheet.notes().iter().filter(is_on_it).map(|note| note.lane).collect::<Vec<_>>()
            };
            let pattern: Vec<_> = notes.iter().map(lanes).collect();
            // A drum may double a note in one pass only, so two rows agree if they have a lane in common.
            let agree = |(a, b): (&Vec<u8>, &Vec<u8>)| a == b || a.iter().any(|lane| b.contains(lane));
            let motif = (mood as u8, motif);
            if let Some(first) = first_patterns.get(&motif) {
                same += usize::from(std::iter::zip(first, &pattern).all(agree));
                all += 1;
            } else {
                first_patterns.insert(motif, pattern);
            }
        }
        faults.unless(
            all >= 4 && same * 10 >= all * 8,
            format!("{name}: {same} of {all} repeated bars keep their pattern"),
        );
    }
    faults.assert_none();
}

#[test]
fn choruses_are_busier_than_verses_and_the_last_is_the_peak() {
    let mut faults = Faults::default();
    for (name, song, difficulty, sheet) in new_charts() {
        let [verses, choruses] =
            [Mood::Verse, Mood::Chorus].map(|mood| density(song, sheet, song.sections(mood)));
        let first = density(song, sheet, song.sections(Mood::Chorus).take(1));
        let last = climax(song)
            .iter()
            .map(|section| density(song, sheet, [section].into_iter()))
            .fold(0.0, f64::max);
        // Easy and Medium have little but the tune, whose chorus may have long notes and returns as it was.
        let margin = if difficulty < Difficulty::Hard { 0.97 } else { 1.0 };
        faults.unless(
            choruses > verses * margin,
            format!("{name}: verses {verses:.1}, choruses {choruses:.1}"),
        );
        faults
            .unless(last > first * margin - 0.01, format!("{name}: first chorus {first:.2}, last {last:.2}"));
    }
    faults.assert_none();
}

#[test]
fn there_is_a_rest_before_the_climax_and_the_last_hit_is_played() {
    let mut faults = Faults::default();
    for (name, song @ Song { score, .. }, _, sheet) in new_charts() {
        let climax = score.seconds_at(climax(song)[0].first_beat);
        let rests = sheet.notes().windows(2).any(|pair| {
            let is_near = pair[1].time.seconds() > climax - 6.0 && pair[0].time.seconds() < climax;
            is_near && (pair[1].time - pair[0].end).seconds() >= 1.2
        });
        faults.unless(rests, format!("{name} has no rest before its climax"));
        let last_bar = score.seconds_at(score.bars().last().unwrap().first_beat);
        let is_last_hit = |note: &TimedNote| (note.time.seconds() - last_bar).abs() < 0.002;
        faults
            .unless(sheet.notes().iter().any(is_last_hit), format!("{name} lacks the last bar's first beat"));
        faults.unless(sheet.start().seconds() >= 1.999, format!("{name} starts too soon"));
    }
    faults.assert_none();
}
