//! What a history of 50,000 plays costs: at a round's end, and when the profile opens.

use std::sync::Arc;
use std::time::Instant;

use toebeats::bundled;
use toebeats::platform::Platform;
use toebeats::platform::host::{self, DataFolder};
use toebeats::progress::Run;
use toebeats::progress::history::{HISTORY_FILE, Play, Profile};
use toebeats::round::{Replay, Sheet, autoplay};
use toebeats::services::Services;

fn main() {
    let bytes = bundled::find(bundled::CHARTS, "album/fur-elise/insane.json").unwrap();
    let chart = toebeats::library::read_chart(bytes).unwrap().chart;
    let sheet = Sheet::new(&chart);
    let replay = Replay { inputs: autoplay(&sheet), ..Replay::default() };
    let report = replay.score(sheet.clone());
    let play = Play::of(&chart, &sheet, &report);
    for plays in [0, 50_000] {
        let home = tempfile::tempdir().unwrap();
        let line = |at| Play { id: format!("{at:016x}"), at, ..play.clone() }.to_line();
        let log: String = (0..plays).map(line).collect();
        let storage = Arc::new(DataFolder { folder: home.path().into() });
        let mut services = Services::new(Platform { storage, ..host::platform() });
        host::wait_for(services.store.storage.add_to_history(log.as_bytes()).finish()).unwrap();

        let began = Instant::now();
        services.settle_round(Run::of(&sheet, &report), (&chart, &sheet), &report, &replay);
        let (settling, began) = (began.elapsed(), Instant::now());
        let history = host::wait_for(services.read_history().finish()).unwrap();
        let (reading, began) = (began.elapsed(), Instant::now());
        let profile = Profile::of(&history.plays);
        let summing = began.elapsed();
        let megabytes = home.path().join(HISTORY_FILE).metadata().unwrap().len() as f64 / 1e6;
        println!(
            "{} plays, {megabytes:.1} MB: a round's end {settling:.1?}, reading {reading:.1?}, summing up {summing:.1?}",
            profile.ratings.len()
        );
    }
}
