//! A modder's `.song` file, and the `render` command.

use std::fs;

use toebeats::audio::scores::{self, Written};
use toebeats::audio::stems::WHOLE;
use toebeats::audio::{Stems, decode};
use toebeats::library::Origin;
use toebeats::platform::{Device, host};
use toebeats::services::Show;

use crate::command_line::run;
use crate::console::{Console, phone};
use crate::kit::ms;
use crate::library::{chart_with, put};
use crate::soundtrack::SCORE;

#[test]
fn render_writes_a_score_as_it_is_saved_or_a_bundled_song_and_the_catalogue_lists_those() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "Mine.SONG", format!("\u{feff}\r\n{}\r\n", SCORE.replace('\n', "\r\n")));
    assert_eq!(run(folder.path(), "render Mine.SONG --out a.wav"), (0, String::new(), String::new()));
    let clean = Stems::played_from(scores::read(SCORE.as_bytes()).unwrap(), WHOLE).together();
    assert!(fs::read(folder.path().join("a.wav")).unwrap() == clean.to_wav() && clean.seconds() > 32.0);

    let ids = run(folder.path(), "catalogue --songs").1;
    let seconds = |id: &str| Written::Bundled(id.into()).read().unwrap().seconds();
    let minutes = ids.lines().map(seconds).sum::<f64>() as u32 / 60;
    assert!(run(folder.path(), "catalogue").1.contains(&format!("\"minutes\":{minutes}")));
    assert_eq!(run(folder.path(), "render Slow-Blink --out b.wav").0, 0);
    let written = decode::seconds(&fs::read(folder.path().join("b.wav")).unwrap()).unwrap();
    assert!((written - seconds("slow-blink")).abs() < 0.001);
}

#[test]
fn a_mistake_in_a_score_is_told_with_its_line_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "bad.song", SCORE.replace("flute", "kazoo"));
    put(folder.path(), "good.song", SCORE);
    put(folder.path(), "a.json", chart_with(r#""audio": "bad.song","#));
    for (command, cause) in [
        ("render bad.song --out a.wav", "line 4: unknown instrument \"kazoo\""),
        ("check a.json", "line 4: unknown instrument \"kazoo\""),
        ("check bad.song", "line 4: unknown instrument \"kazoo\""),
        ("render no-such --out a.wav", "catalogue --songs"),
        ("render gone.song --out a.wav", "gone.song"),
        ("render good.song --out good.song", "name a .wav file"),
        ("render good.song --out nowhere/a.wav", "cannot be written"),
    ] {
        let (code, _, message) = run(folder.path(), command);
        assert!(code == 1 && message.contains(cause), "{command}: {message}");
    }
    assert!(!folder.path().join("a.wav").exists());
    assert_eq!(fs::read_to_string(folder.path().join("good.song")).unwrap(), SCORE);
}

#[test]
fn the_stretches_that_a_page_plays_add_up_to_the_whole_stems() {
    let (score, span) = (|| scores::read(SCORE.as_bytes()).unwrap(), ms(11_000)..ms(23_000));
    let whole = Stems::played_from(score(), span.clone());
    let mut sums = whole.tracks.each_ref().map(|track| vec![0; track.frames.len()]);
    for stretch in Stems::in_stretches(score(), span) {
        let first = ((stretch.start - whole.start).seconds() * 44_100.0).round() as usize;
        for (sum, track) in sums.iter_mut().zip(&stretch.tracks) {
            assert!(track.frames[0] == [0; 2] || first == 0, "a seam fades in");
            for (sum, frame) in sum[first..].iter_mut().zip(&track.frames) {
                *sum += frame[0];
            }
        }
    }
    for (sum, track) in sums.iter().zip(&whole.tracks) {
        // The last stretch fades out too.
        let pairs = sum.iter().zip(&track.frames).take(sum.len() - 441);
        assert!(pairs.map(|(sum, frame)| (sum - frame[0]).abs()).max() <= Some(2));
    }
}

#[test]
fn a_score_in_a_charts_folder_gets_four_charts_unless_it_has_its_own_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "alone/Mine.song", SCORE.replace("title Test", ""));
    put(folder.path(), "alone/other.json", chart_with(r#""audio": "not-mine.song","#));
    put(folder.path(), "alone/not-mine.song", SCORE);
    let mut console = Console::new(phone(), Device::Touch);
    console.list(folder.path());
    let library = &console.game.services.library;
    let mut songs: Vec<_> = library.songs().filter(|song| song.origin == Origin::Loose).collect();
    songs.sort_by_key(|song| &song.title);
    let counts: Vec<_> = songs.iter().map(|song| (song.title.as_str(), song.charts.len())).collect();
    assert_eq!(counts, [("Mine", 4), ("Mod", 1)]);

    let source = library.chart(songs[0].charts[3]).unwrap().source.clone();
    let show = host::wait_for(Show::load(source).finish()).unwrap();
    assert!(show.chart.notes.len() > 50 && show.arrangement().is_some());
    assert!(
        show.song.unwrap().sound.tracks.iter().all(|stem| stem.frames.iter().any(|frame| frame[0] > 500))
    );
}
