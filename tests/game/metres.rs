//! A chart's key and metre: read, kept, and followed by bars and the metronome.

use toebeats::audio::metronome::Metronome;
use toebeats::audio::tones::Tone;
use toebeats::chart::{self, Key, Mode, Reading};
use toebeats::progress::lineup::Lineup;
use toebeats::round::Sheet;
use toebeats::sharing::link::Invitation;

use crate::kit::*;

/// Two bars of 3/4 and then 7/8, at half a second to the beat.
const MIXED: &str =
    r#""key": "f# Dorian", "beats_per_bar": 3, "tempo": [{"step": 12, "beats_per_bar": 3.5}],"#;

fn read(fields: &str) -> Reading {
    let text = format!(
        r#"{{"format": 1, "title": "t", "bpm": 120, {fields} "notes": [{{"step": 20, "lane": 0}}]}}"#
    );
    chart::read(text.as_bytes()).unwrap()
}

#[test]
fn a_key_and_a_metre_survive_saving_and_links_and_change_no_hash() {
    let Reading { chart, warnings } = read(MIXED);
    assert_eq!((chart.key, warnings), (Some(Key { tonic: 6, mode: Mode::Dorian }), vec![]));
    assert_eq!(chart::read(chart.to_json().as_bytes()).unwrap().chart, chart);
    let link = Invitation { chart: chart.clone(), band: Lineup::default() }.fragment().unwrap();
    assert_eq!(Invitation::read(&link).unwrap().chart, chart);
    assert_eq!(Sheet::new(&chart).content_hash(), Sheet::new(&read("").chart).content_hash());
}

#[test]
fn such_fields_with_another_meaning_are_kept_with_a_warning() {
    let fields =
        r#""key": 4, "beats_per_bar": "four", "tempo": [{"step": 8, "bpm": 90, "beats_per_bar": 0}],"#;
    let Reading { chart, warnings } = read(fields);
    assert_eq!((chart.key, chart.beats_per_bar, chart.tempo[0].beats_per_bar), (None, 4.0, None));
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    let saved = chart::read(chart.to_json().as_bytes()).unwrap();
    assert_eq!((saved.chart, saved.warnings.len()), (chart, 3));
}

#[test]
fn bars_follow_the_metre_and_a_change_cuts_one_short() {
    let bars = |fields, steps: [f64; 4]| {
        let tempo = read(fields).chart.tempo_map();
        steps.map(|step| tempo.bars().at(step)).map(|bar| (bar.number, bar.first_step, bar.end_step))
    };
    let mixed = [(0, -6.0, 0.0), (2, 6.0, 12.0), (3, 12.0, 19.0), (4, 19.0, 26.0)];
    assert_eq!(bars(MIXED, [-1.0, 11.9, 12.0, 20.0]), mixed);
    let cut = [(0, -8.0, -2.0), (1, -2.0, 8.0), (1, -2.0, 8.0), (2, 8.0, 18.0)];
    assert_eq!(bars(r#""tempo": [{"step": -2, "beats_per_bar": 5}],"#, [-3.0, -2.0, 0.0, 8.0]), cut);
}

#[test]
fn the_metronome_accents_each_bar_and_counts_seven_eighths_in_three() {
    let tempo = read(MIXED).chart.tempo_map();
    let mut metronome = Metronome::starting_at(&tempo, ms(1400));
    let clicks = std::iter::from_fn(|| metronome.next(&tempo, ms(5300)));
    let (accents, others): (Vec<_>, Vec<_>) = clicks.partition(|&(tone, _)| tone == Tone::Accent);
    assert_eq!(accents.iter().map(|click| click.1).collect::<Vec<_>>(), [1500, 3000, 4750].map(ms));
    assert_eq!(
        others.iter().map(|click| click.1).collect::<Vec<_>>(),
        [2000, 2500, 3500, 4000, 5250].map(ms)
    );
}
