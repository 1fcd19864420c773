//! A libFuzzer target for the readers of other people's files. `scripts/fuzz` builds and runs it.
#![no_main]

use std::io::Cursor;
use std::sync::LazyLock;

use toebeats::audio::container::Container;
use toebeats::chart::{self, Chart};
use toebeats::import::{self, Contents, Memory};
use toebeats::round::{Replay, Rules, Sheet, autoplay};
use toebeats::sharing::File;

/// The extension decides the reader.
static NAME: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_NAME").expect("FUZZ_NAME is not set"));
/// More steps than this make for a slow round, and a round is not what is tried.
const MAX_HELD_STEPS: f64 = 1e4;

/// Whatever a reader accepts must load once it is saved, fold, and play.
fn try_out(chart: &Chart) {
    for chart in [chart, &chart.folded()] {
        let saved = chart::read(chart.to_json().as_bytes()).unwrap().chart;
        assert_eq!(saved.notes, chart.notes);
        if chart.notes.iter().map(|note| note.steps).sum::<f64>() < MAX_HELD_STEPS {
            let (sheet, offset) = (Sheet::new(chart), Default::default());
            Replay { rules: Rules::Expert, offset, chart: None, folded: false, inputs: autoplay(&sheet) }
                .score(sheet);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Container::of(bytes);
    // What follows a form feed is the file that the reader finds beside the chart.
    let (bytes, beside) = bytes.split_at(
        bytes.iter().position(|&byte| byte == 12 && !import::is_archive(&NAME)).unwrap_or(bytes.len()),
    );
    let files = ["song.ini", "a-metadata.json", "Inst.ogg", "Voices-bf.ogg", "song.ogg"];
    let files =
        files.map(|name| File { name: name.into(), bytes: beside.get(1..).unwrap_or_default().into() });
    import::visit(&Memory::of(&files), &NAME, Box::new(Cursor::new(bytes)), None, &mut |find| {
        find.contents.and_then(Contents::charts).iter().flatten().for_each(try_out);
    });
});
