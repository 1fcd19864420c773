//! The charter, on the album and on scores such as a modder might write.

use toebeats::chart::{Micros, Music};
use toebeats::charter;

use crate::thumbs::assert_two_thumbs_can_play;
use crate::*;

fn charts_of(text: &str) -> (Score, [Chart; 4]) {
    let score = Score::parse(text).expect(text);
    let charts = charter::charts(&score, &Music::File("mine.song".into()));
    (score, charts)
}

#[test]
fn the_albums_charts_are_up_to_date() {
    let mut faults = Faults::default();
    for song @ Song { id, score, charts, .. } in &*ALBUM {
        let is_current = if song.is_released() {
            charts
                .iter()
                .all(|chart| (chart.key, chart.preview_ms) == (score.key(), charter::preview_ms(score)))
        } else {
            *charts == charter::charts(score, &Music::Song(id.clone()))
        };
        faults.unless(is_current, format!("{id} is out of date: run `chart_song album`"));
    }
    faults.assert_none();
}

#[test]
fn a_charts_bars_fall_where_the_scores_do() {
    let (mixed, [chart, ..]) = charts_of(
        "bpm 100\nsection a 3\nmetre 6/8\nbpm 90 to 140\nsection b 3\nmetre 7/8\nsection c 2\nmetre 3/8\n\
         section d 2\nbpm 200 to 41\nplay a b c d a",
    );
    assert_eq!((chart.bpm, chart.beats_per_bar), (60.0, 2.0));
    for (score, chart) in ALBUM.iter().map(|song| (&song.score, &song.charts[0])).chain([(&mixed, &chart)]) {
        let (tempo, mut step) = (chart.tempo_map(), 0.0);
        for bar in score.bars() {
            let apart = tempo.time_at(step) - Micros::from_seconds(score.seconds_at(bar.first_beat));
            assert!(apart.abs() < Micros(10), "{}: {bar:?}", score.title());
            step = tempo.bars().at(step).end_step;
        }
    }
}

#[test]
fn a_chart_credits_the_composer_and_previews_the_first_chorus() {
    let (_, [easy, ..]) =
        charts_of("composer Edvard Grieg\nbpm 120\nsection a 3\nsection chorus 1\nplay a chorus chorus");
    assert_eq!(easy.artist.as_deref(), Some("Edvard Grieg, arr. The Toebeats"));
    assert_eq!((easy.preview_ms, easy.notes.len()), (Some(6000.0), 0));
}

#[test]
fn the_score_in_the_docs_gives_four_charts() {
    let (_, charts) = charts_of(include_str!("../../docs/songs.md").split("```").nth(1).unwrap());
    assert!(
        charts
            .iter()
            .map(|chart| chart.notes.len())
            .is_sorted_by(|easier, harder| 0 < *easier && easier < harder)
    );
}

#[test]
fn fever_voices_and_doublings_are_never_charted() {
    let (_, charts) = charts_of(
        "bpm 120\nvoice lead chip\nvoice fever snare\nvoice lead2 chip stem=lead\nvoice fevercat meow\n\
         section chorus 8\nlead C4 . . .\nlead2 . E4 E4 E4\nfever xxxxxxxx\nfevercat . C5\nplay chorus",
    );
    for chart in charts {
        assert!(chart.notes.len() >= 5 && chart.notes.iter().all(|note| note.step % 8.0 == 0.0));
    }
}

#[test]
fn any_score_gives_charts_that_read_back_and_that_two_thumbs_can_play() {
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..60 {
        let mut text = format!(
            "bpm {}\nlevels 0.5 {} 8 12\nvoice lead sax\nvoice cat meow\nvoice drum snare\nvoice low kick\n",
            random.u32(40..=300),
            random.u32(1..=8)
        );
        for name in ["verse", "chorus", "break"] {
            let (count, unit, shuffle) =
                (random.u8(1..=12), random.choice([4, 8]).unwrap(), random.u8(50..=75));
            text += &format!("section {name} 2\nmetre {count}/{unit}\nshuffle {shuffle}\n");
            text += &format!("bpm {} to {}\n", random.u32(40..=300), random.u32(40..=300));
            let tune = ["C4", "E4", "G5!", "~A4", "~C3", "C4+E4", "-", "-", "-", "-", "."];
            let drum = ["X", "x", "o", "."];
            for (voice, cells) in [("lead", &tune[..]), ("cat", &tune[4..]), ("drum", &drum), ("low", &drum)]
            {
                let most = random.choice([2, 8, 48]).unwrap();
                let bar: Vec<_> = (0..random.u8(1..=most)).map(|_| *random.choice(cells).unwrap()).collect();
                text += &format!("{voice} {}\n", bar.join(" "));
            }
        }
        text += "play verse chorus break chorus";
        for chart in charts_of(&text).1.into_iter().filter(|chart| !chart.notes.is_empty()) {
            let reading = chart::read(chart.to_json().as_bytes()).expect(&text);
            assert!(reading.warnings.is_empty() && reading.chart == chart, "{text}\n{:?}", reading.warnings);
            assert_two_thumbs_can_play(&text, &Sheet::new(&chart));
        }
    }
}
