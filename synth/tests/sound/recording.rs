//! Stems, and making a song a stretch at a time.

use synth::{Recording, Score, Stems};

use super::meters::{decibels, peak, sharpest_bend};
use super::mixing::CEILING;
use super::{Frame, SECOND, between, score};

/// Ten seconds. The tune plays in the first bar and the last, and the fever in the last.
const SONG: &str = "bpm 120
voice lead singer reverb=0.4 echo=0.3
voice keys piano reverb=0.3 wide=0.5
voice bows strings level=-6 duck=0.3
voice drum kitkick
voice fever brass reverb=0.3
chord C C2 G3 C4 E4
section verse 3
chords C
lead C5 E5 ~G5 . | . | .
keys x.x.1234
bows x | - | -
drum x.x.
section chorus 1
chords C
lead E5 C5
keys x
fever xx
drum xxxx
play verse chorus
";

fn song(more: &str) -> Score {
    Score::parse(&format!("{SONG}{more}")).unwrap()
}

fn stems(score: Score, seconds: f64) -> Stems {
    Recording::new(score, seconds).take(usize::MAX)
}

fn sum(stems: &Stems, levels: [f32; 3]) -> Vec<Frame> {
    let sample = |at: usize, side: usize| (0..3).map(|stem| stems[stem][at][side] * levels[stem]).sum();
    (0..stems[0].len()).map(|at| [sample(at, 0), sample(at, 1)]).collect()
}

#[test]
fn the_stems_add_up_to_the_song_which_is_the_same_every_time() {
    let whole = song("").render();
    assert_eq!((song("").seconds(), whole.len()), (10.0, 10 * SECOND));
    assert!(sum(&stems(song(""), 0.0), [1.0; 3]) == whole);
    assert_eq!(whole.last(), Some(&[0.0; 2]));
}

#[test]
fn cutting_a_recording_up_changes_nothing() {
    let (mut recording, mut joined) = (Recording::new(song(""), 0.0), Stems::default());
    for frames in [1, 0, 511, 512, 513, 7, 30_000].into_iter().cycle().take(7 * 15) {
        for (stem, stretch) in joined.iter_mut().zip(recording.take(frames)) {
            stem.extend(stretch);
        }
    }
    assert!(joined == stems(song(""), 0.0));
}

#[test]
fn a_late_start_has_the_notes_that_are_already_sounding() {
    let whole = song("").render();
    for seconds in [0.2, 4.6, 7.31] {
        let (late, expected) =
            (sum(&stems(song(""), seconds), [1.0; 3]), &whole[(seconds * SECOND as f64).round() as usize..]);
        assert_eq!(late.len(), expected.len());
        // Only the hall's memory of earlier notes is missing.
        let missing: Vec<_> = late.iter().zip(expected).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
        assert!(decibels(&missing[..SECOND / 4]) < decibels(&expected[..SECOND / 4]) - 15.0, "{seconds}");
        assert!(decibels(&missing[2 * SECOND..]) < -70.0, "{seconds}");
    }
    for seconds in [10.0, 1e30, f64::INFINITY] {
        assert!(stems(song(""), seconds)[0].is_empty());
    }
    assert!(stems(song(""), -1.0) == stems(song(""), f64::NAN));
}

#[test]
fn a_stem_with_nothing_sounding_is_exactly_zero() {
    let [band, lead, fever] = stems(song(""), 0.0);
    assert!(peak(between(&fever, 0.0, 5.9)) == 0.0 && peak(between(&fever, 6.0, 8.0)) > 0.05);
    assert!(peak(&band) > 0.05 && peak(between(&lead, 1.7, 2.0)) > 1e-3);
    let [band, lead, _] =
        stems(score("chip stem=lead reverb=1", "C5 . . .\nsection rest 2\nplay a rest"), 0.0);
    assert!(
        peak(&band) == 0.0 && peak(between(&lead, 4.5, 5.9)) == 0.0 && peak(between(&lead, 6.0, 6.5)) > 0.05
    );
}

#[test]
fn the_band_holds_nothing_of_the_tune_and_hardly_moves_for_it() {
    let band = |from, to| {
        let [band, ..] = stems(Score::parse(&format!("{}gain -9", SONG.replace(from, to))).unwrap(), 0.0);
        band
    };
    let (usual, without) = (band("", ""), band("lead C5 E5 ~G5 .", "lead ."));
    assert!(usual == band("lead C5 E5 ~G5 .", "lead F#5 D4 ~B4 ."));
    let dips: Vec<_> = usual
        .chunks(SECOND / 10)
        .zip(without.chunks(SECOND / 10))
        .take(60)
        .map(|(a, b)| decibels(b) - decibels(a))
        .collect();
    assert!(
        dips.iter().all(|dip| (-0.1..1.3).contains(dip)) && dips.iter().any(|&dip| dip > 0.5),
        "{dips:?}"
    );
}

#[test]
fn every_choice_of_stems_stays_under_the_ceiling() {
    let stems = stems(song("gain 18"), 0.0);
    for levels in [[1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 1.0], [1.0, 0.5, 1.0], [1.0; 3]] {
        assert!((0.5..=CEILING).contains(&peak(&sum(&stems, levels))), "{levels:?}");
    }
}

#[test]
fn the_limiter_does_not_click() {
    let sound = score("sub level=12\ngain 6", "A1 . C2! D2? - . E2 .").render();
    assert!(peak(&sound) > 0.7 && sharpest_bend(&sound) < 0.005, "{}", sharpest_bend(&sound));
}
