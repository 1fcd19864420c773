//! The album's ladder of levels, and the charts that may not change.

use crate::*;

#[test]
fn released_charts_keep_their_paths_and_their_notes() {
    assert!(RELEASED.lines().count() >= 36);
    for (name, hash) in RELEASED.lines().map(|line| line.split_once(' ').unwrap()) {
        let chart = chart::read(&fs::read(format!("charts/album/{name}")).expect(name)).unwrap().chart;
        assert_eq!(Sheet::new(&chart).content_hash(), hash, "{name}");
    }
}

#[test]
fn levels_run_from_one_to_ten_without_a_gap() {
    let mut tenths: Vec<_> = charts().map(|(.., sheet)| sheet.level()).collect();
    tenths.sort();
    assert!(tenths[0] <= 10 && tenths[tenths.len() - 1] >= 100, "{tenths:?}");
    assert!(tenths.windows(2).all(|pair| pair[1] - pair[0] <= 8), "{tenths:?}");
}

#[test]
fn each_chart_is_near_its_scores_level_and_harder_than_the_one_before() {
    let mut faults = Faults::default();
    for (name, song, difficulty, sheet) in new_charts() {
        let (level, aim) =
            (f64::from(sheet.density()) / 10.0, song.score.levels().expect(&name)[difficulty as usize]);
        faults.unless((level - aim).abs() < 0.35, format!("{name} is at {level}, not {aim}"));
        let is_near = sheet.level().abs_diff(sheet.density()) <= 2 + sheet.density() / 8;
        faults.unless(is_near, format!("{name} has patterns that take it to {}", sheet.level()));
    }
    for Song { id, sheets, .. } in &*ALBUM {
        let rises = sheets.windows(2).all(|pair| pair[1].level() >= pair[0].level() + 6);
        faults.unless(rises, format!("{id} has two charts of nearly one level"));
    }
    faults.assert_none();
}

#[test]
fn the_three_hardest_songs_are_the_bosses_and_have_streams_and_chords() {
    let mut songs: Vec<_> = ALBUM.iter().collect();
    songs.sort_by_key(|song| std::cmp::Reverse(song.sheets[3].level()));
    assert!(songs.iter().enumerate().all(|(place, song)| song.score.is_boss() == (place < 3)));
    for Song { id, sheets: [.., insane], .. } in &songs[..3] {
        let times: Vec<_> = rows(insane).map(|row| row[0].time).collect();
        let streams = times.chunk_by(|a, b| (*b - *a).ms() < 110.0).filter(|stream| stream.len() >= 9);
        assert!(streams.count() >= 8, "{id}");
        assert!(rows(insane).filter(|row| row.len() > 1).count() >= 50, "{id}");
    }
}
