//! Renders each song once, and measures it.

use synth::{Recording, Stem};

use crate::meters::{RATE, loudness_lufs, true_peak_db};
use crate::*;

/// About 30 ms, in which any instrument that is charted has spoken.
const ATTACK_FRAMES: usize = 1300;
const LATE_FRAMES: usize = 2000;

type Frames = [[f32; 2]];

fn sum(a: &Frames, b: &Frames) -> Vec<[f32; 2]> {
    a.iter().zip(b).map(|(a, b)| [a[0] + b[0], a[1] + b[1]]).collect()
}

/// The slope of the wave weighs the treble, where an attack shows and where a tune is heard.
fn slope(run: &Frames) -> f32 {
    run.windows(2).map(|at| (at[1][0] - at[0][0]).powi(2) + (at[1][1] - at[0][1]).powi(2)).sum()
}

fn power(run: &Frames) -> f32 {
    run.as_flattened().iter().map(|sample| sample * sample).sum()
}

fn begins(frames: &Frames, at: usize) -> bool {
    slope(&frames[at..at + ATTACK_FRAMES]) > slope(&frames[at - ATTACK_FRAMES..at])
}

fn check(song: &Song) -> Vec<String> {
    let (Song { id, score, sheets, .. }, mut faults) = (song, Faults::default());
    let stems = Recording::new(score.clone(), 0.0).take((score.seconds() * RATE).ceil() as usize);
    let [band, lead, fever] = [Stem::Band, Stem::Lead, Stem::Fever].map(|stem| &stems[stem as usize][..]);
    let plain = sum(band, lead);
    let whole = sum(&plain, fever);

    let (lufs, peak) = (loudness_lufs(&whole), true_peak_db(&whole));
    faults.unless((lufs + 16.0).abs() <= 0.5, format!("{id}: change its gain by {:+.1}", -16.0 - lufs));
    faults.unless(peak <= -2.0, format!("{id} peaks at {peak:.1} dBFS"));
    for side in 0..2 {
        let offset = whole.iter().map(|frame| f64::from(frame[side])).sum::<f64>() / whole.len() as f64;
        faults.unless(offset.abs() < 1e-4, format!("{id} has an offset of {offset}"));
        let edges = [whole[0][side], whole[whole.len() - 1][side]];
        faults
            .unless(edges.iter().all(|edge| edge.abs() < 0.005), format!("{id} starts or ends with a click"));
    }

    let lead_over_band = loudness_lufs(lead) - loudness_lufs(band);
    faults.unless((-5.0..8.0).contains(&lead_over_band), format!("{id}: lead {lead_over_band:+.1} LU"));
    let frame = |beat: f64| (score.seconds_at(beat) * RATE) as usize;
    let is_buried = |note: &&Note| {
        let span = frame(note.beat)..frame(note.beat + note.beats.min(1.0));
        power(&lead[span.clone()]) * 30.0 < power(&band[span])
    };
    let buried = song.melody().filter(is_buried).count();
    faults
        .unless(buried * 50 < song.melody().count(), format!("{id}: {buried} notes of the tune are buried"));
    for chorus in song.sections(Mood::Chorus) {
        let span = frame(chorus.first_beat)..frame(chorus.first_beat + chorus.beats);
        let is_heard = power(&fever[span.clone()]) * 100.0 > power(&plain[span]);
        faults.unless(is_heard, format!("{id}: a fever adds nothing to {}", chorus.name));
    }

    // The same notes made late show what this finds by chance.
    let percent_on_attacks = |sheet: &Sheet, late: usize| {
        let starts = rows(sheet).map(|row| (row[0].time.seconds() * RATE) as usize + late);
        100 * starts.filter(|&at| begins(&plain, at) || begins(lead, at)).count() / rows(sheet).count()
    };
    let attacks = sheets.iter().map(|sheet| percent_on_attacks(sheet, 0)).min().unwrap();
    let chance = sheets.iter().map(|sheet| percent_on_attacks(sheet, LATE_FRAMES)).max().unwrap();
    let fault = format!("{id}: the sound rises at {attacks}% of a chart's notes, and {chance}% of late ones");
    faults.unless(attacks >= 80 && attacks >= chance + 20, fault);
    println!(
        "{id}: {:.1} s, {lufs:.1} LUFS, true peak {peak:.1} dBFS, lead {lead_over_band:+.1} LU, attacks {attacks}% against {chance}%",
        score.seconds()
    );
    faults.0
}

#[test]
fn every_song_is_well_mastered_has_a_clear_lead_and_sounds_under_every_note() {
    let faults = std::thread::scope(|scope| {
        let halves = ALBUM.chunks(ALBUM.len().div_ceil(2));
        let checks =
            Vec::from_iter(halves.map(|songs| scope.spawn(|| Vec::from_iter(songs.iter().flat_map(check)))));
        checks.into_iter().flat_map(|check| check.join().unwrap()).collect()
    });
    Faults(faults).assert_none();
}

#[test]
fn a_rival_is_heard_beside_the_tune_or_in_its_place() {
    let mut faults = Faults::default();
    let duels = Vec::from_iter(ALBUM.iter().filter_map(|song| Some((song, song.score.rival()?))));
    assert_eq!(duels.len(), 12);
    for (Song { id, score, .. }, rival) in duels {
        let duel = score.clone().into_duel();
        let first = duel.notes().iter().find(|note| note.voice == rival).expect(id);
        let [usual, against] = [score, &duel].map(|score| {
            Recording::new(score.clone(), score.seconds_at(first.beat)).take(5 * RATE as usize / 2)
        });
        let pairs = against[Stem::Band as usize].iter().zip(&usual[Stem::Band as usize]);
        let alone = Vec::from_iter(pairs.map(|(with, without)| [with[0] - without[0], with[1] - without[1]]));
        let over_the_tune = loudness_lufs(&alone) - loudness_lufs(&usual[Stem::Lead as usize]);
        println!("{id}: the rival is at {over_the_tune:+.1} LU");
        let wanted = if score.is_boss() { -2.0..3.0 } else { -7.0..-2.0 };
        faults
            .unless(wanted.contains(&over_the_tune), format!("{id}: the rival is at {over_the_tune:+.1} LU"));
    }
    faults.assert_none();
}
