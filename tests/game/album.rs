//! The bundled charts, as simulated players find them.

use std::collections::BTreeSet;

use toebeats::round::{Rules, autoplay};
use toebeats::{bundled, library};

use crate::players::{FLAWLESS, Player};

use crate::kit::*;

const BOTH_RULES: [Rules; 2] = [Rules::Stage, Rules::Precise];

pub fn album() -> Vec<(&'static str, Written)> {
    let read = |&(name, bytes): &(&'static str, &[u8])| {
        let reading = library::read_chart(bytes).unwrap();
        assert_eq!(reading.warnings, [], "{name}");
        (name, Written(reading.chart))
    };
    bundled::CHARTS.iter().map(read).collect()
}

#[test]
fn the_album_uses_every_kind_of_note() {
    let kinds: BTreeSet<_> =
        album().iter().flat_map(|(_, written)| &written.0.notes).map(|note| note.kind.name()).collect();
    assert_eq!(kinds.len(), 4);
}

#[test]
fn drags_and_keys_both_reach_the_full_score() {
    for (name, written) in album() {
        for rules in BOTH_RULES {
            let by_drags = written.play(rules, autoplay(&written.sheet()));
            assert_eq!(by_drags.accuracy, 1.0, "{name}");
            assert_eq!(written.play(rules, FLAWLESS.inputs(&written.sheet(), 0)), by_drags, "{name}");
        }
    }
}

#[test]
fn pressing_all_lanes_fails_every_chart() {
    for (name, written) in album() {
        let sheet = written.sheet();
        let on_notes: BTreeSet<i64> = sheet.notes().iter().map(|note| note.time.0 / 1000).collect();
        let steadily: BTreeSet<i64> = (0..sheet.end().0 / 1000 + 200).step_by(100).collect();
        for (times, rules) in
            [&on_notes, &steadily].into_iter().flat_map(|times| BOTH_RULES.map(|rules| (times, rules)))
        {
            // Never letting go is the masher's best case.
            let inputs = times.iter().flat_map(|&at| (0..3).map(move |lane| press(lane, at)));
            assert!(!written.play(rules, inputs).passed, "{name}");
        }
    }
}

#[test]
fn a_newcomer_passes_every_easy_chart_and_an_expert_every_chart() {
    let newcomer = Player { late_ms: 20.0, sigma_ms: 40.0, dropped: 0.03 };
    let expert = Player { sigma_ms: 15.0, ..FLAWLESS };
    for (name, written) in album() {
        let player = if written.0.difficulty.as_deref() == Some("Easy") { &newcomer } else { &expert };
        for (seed, rules) in (0..20).zip(BOTH_RULES.into_iter().cycle()) {
            let report = written.play(rules, player.inputs(&written.sheet(), seed));
            assert!(report.passed, "{name}, {rules:?}, seed {seed}: {}", report.accuracy);
        }
    }
}
