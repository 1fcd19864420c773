//! Times `toebeats score --auto`, from start to exit, on ever longer charts.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.json");
    for count in [50_000, 100_000, 500_000] {
        let note = |step: usize| {
            let to = (step + 1) % 3;
            let kinds = [
                r#""tap""#.into(),
                r#""hold", "steps": 2"#.into(),
                format!(r#""slide", "to": {to}"#),
                format!(r#""return", "to": {to}"#),
            ];
            format!(r#"{{"step": {step}, "lane": {}, "kind": {}}}"#, step % 3, kinds[step % 4])
        };
        let notes: Vec<String> = (0..count).map(note).collect();
        fs::write(
            &path,
            format!(r#"{{"format": 1, "title": "Long", "bpm": 180, "notes": [{}]}}"#, notes.join(",\n")),
        )
        .unwrap();
        let run = |_| {
            let began = Instant::now();
            let mut score = Command::new(env!("CARGO_BIN_EXE_toebeats"));
            assert!(
                score.arg("score").arg(&path).arg("--auto").stdout(Stdio::null()).status().unwrap().success()
            );
            began.elapsed()
        };
        println!("{count} notes: {:.2?}", (0..3).map(run).min().unwrap());
    }
}
