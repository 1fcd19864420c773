//! The album's size and variety, and the form of each song.

use std::collections::{BTreeSet, HashMap, HashSet};

use synth::{Instrument, Metre};

use crate::*;

fn count(holds: impl Fn(&Song) -> bool) -> usize {
    ALBUM.iter().filter(|song| holds(song)).count()
}

#[test]
fn the_album_fills_an_evening_with_known_tunes_and_its_own() {
    assert_eq!(ALBUM.len(), 27);
    let minutes = ALBUM.iter().map(|song| song.score.seconds()).sum::<f64>() / 60.0;
    assert!(minutes >= 50.0, "{minutes}");
    assert!(count(|song| !song.score.composer().is_empty()) >= 10);
    assert!(count(|song| song.score.composer().is_empty() && !song.is_released()) >= 6);
    for Song { id, score, charts, .. } in &*ALBUM {
        let credits = |chart: &Chart| {
            chart.artist.as_ref().unwrap().to_lowercase().contains(&score.composer().to_lowercase())
        };
        assert!(charts.iter().all(credits), "{id}");
    }
}

#[test]
fn tempo_metre_key_and_mode_vary_and_some_songs_are_sung() {
    assert!(count(|song| song.score.tempos().len() > 1) >= 4);
    assert!(count(|song| song.score.bars().iter().all(|bar| bar.metre != Metre::default())) >= 3);
    let keys: HashSet<_> = ALBUM.iter().map(|song| song.score.key().expect(&song.id)).collect();
    let modes: HashSet<_> = keys.iter().map(|key| key.mode).collect();
    assert!(keys.len() >= 15 && modes.len() >= 5, "{keys:?}");
    let is_sung = |song: &Song| {
        song.melody().any(|note| {
            song.score.voices()[note.voice].instrument == Instrument::Singer && note.syllable.is_some()
        })
    };
    assert!(count(is_sung) >= 4);
}

#[test]
fn every_song_has_a_form_a_tune_and_a_harmony() {
    let mut faults = Faults::default();
    for song @ Song { id, score, .. } in &*ALBUM {
        faults.unless((60.0..=150.0).contains(&score.seconds()), format!("{id} lasts {} s", score.seconds()));
        for (mood, least) in [(Mood::Verse, 1), (Mood::Chorus, 2), (Mood::Break, 1), (Mood::Outro, 1)] {
            faults.unless(song.sections(mood).count() >= least, format!("{id} lacks a {mood:?}"));
        }
        let sung: BTreeSet<_> = song
            .melody()
            .flat_map(|note| [note.beat, note.beat + note.beats - 0.01])
            .map(|beat| song.bar_of(beat))
            .collect();
        faults.unless(
            sung.len() * 5 >= score.bars().len() * 4,
            format!("{id} has a tune in {} bars", sung.len()),
        );
        faults.unless(
            score.harmony().first().is_some_and(|it| it.beat == 0.0),
            format!("{id} opens without chords"),
        );

        let key = score.key().expect(id);
        let in_key = |note: &&Note| {
            let section = score.sections().iter().rfind(|section| section.first_beat <= note.beat).unwrap();
            let degree = i16::from(note.pitch.unwrap()) - i16::from(section.shift) - i16::from(key.tonic);
            key.mode.scale().contains(&(degree.rem_euclid(12) as u8))
        };
        let share = song.melody().filter(in_key).count() as f64 / song.melody().count() as f64;
        faults.unless(share > 0.7, format!("{id}: {share:.2} of the tune is in {key}"));
    }
    faults.assert_none();
}

#[test]
fn no_two_songs_share_a_tune_or_a_venue() {
    let (mut owners, mut faults) = (HashMap::new(), Faults::default());
    for song @ Song { id, score, .. } in &*ALBUM {
        let mut claim = |what: String| {
            let owner = *owners.entry(what.clone()).or_insert(id);
            faults.unless(owner == id, format!("{owner} and {id} share {what}"));
        };
        claim(format!("the venue {}", score.venue()));
        let tune: Vec<_> =
            song.melody().map(|note| (tick(note.beat), i64::from(note.pitch.unwrap()))).collect();
        let steps: Vec<_> = tune.windows(2).map(|at| (at[1].0 - at[0].0, at[1].1 - at[0].1)).collect();
        for steps in steps.windows(11) {
            claim(format!("twelve notes that move by {steps:?}"));
        }
    }
    faults.assert_none();
}

#[test]
fn every_song_has_a_venue_that_exists() {
    let looks = fs::read_to_string("assets/venues/looks.json").unwrap();
    for Song { id, score, .. } in &*ALBUM {
        let (place, look) = score.venue().rsplit_once('-').expect(id);
        assert!(fs::exists(format!("assets/venues/places/{place}.svg")).unwrap(), "{id}: no place {place}");
        assert!(looks.contains(&format!("\"{look}\"")), "{id}: no look {look}");
    }
}
