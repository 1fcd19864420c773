//! `check`: validates charts of any format, with their songs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::choice::about;
use super::headless::print;
use crate::audio::decode;
use crate::chart::{Chart, Micros};
use crate::import::{Contents, Find};
use crate::json::{Problem, quoted};
use crate::library::disk;
use crate::sharing::joined;

/// The length of each song, or what is wrong with it. Several charts often share one.
type Songs = HashMap<(PathBuf, String), Result<Micros, Problem>>;

pub fn check(paths: &[PathBuf]) -> Result<(), String> {
    let (mut songs, mut checked, mut broken) = (Songs::new(), 0, 0);
    for path in paths {
        let before = checked;
        disk::visit_all(path, &mut |file, mut find| {
            let is_among_others = file != path || !find.place.is_empty();
            let mut warnings = Vec::new();
            let outcome = match find.take_contents().and_then(disk::vetted) {
                Ok(Contents::NoChart(_)) if is_among_others => {
                    return eprintln!(
                        "{}",
                        about(
                            file,
                            find.place,
                            &Problem::new("warning", "is no chart, so it is passed over")
                        )
                    );
                }
                Ok(Contents::Ours(reading)) => {
                    warnings = reading.warnings;
                    Ok(vec![reading.chart])
                }
                contents => contents.and_then(Contents::charts),
            };
            let outcome = outcome.and_then(|charts| {
                charts.iter().try_for_each(|chart| check_chart(chart, file, &find, &mut songs, &mut warnings))
            });
            let said = |problem: &Problem| about(file, find.place, problem);
            for warning in &warnings {
                eprintln!("{}", said(&Problem::new("warning", warning.to_string())));
            }
            checked += 1;
            if let Err(message) =
                outcome.map_err(|problem| said(&problem)).and_then(|()| print(&said(&Problem::new("", "ok"))))
            {
                broken += 1;
                eprintln!("{message}");
            }
        });
        if checked == before {
            eprintln!("{}: warning: no charts in this folder", path.display());
        }
    }
    if broken == 0 { Ok(()) } else { Err(format!("charts with errors: {broken} of {checked}")) }
}

fn measure(name: &str, find: &Find) -> Result<Micros, Problem> {
    let file = find.song(name)?;
    decode::seconds(&file.bytes)
        .map(Micros::from_seconds)
        .map_err(|cause| Problem::new("audio", file.that(cause)))
}

fn check_chart(
    chart: &Chart,
    file: &Path,
    find: &Find,
    songs: &mut Songs,
    warnings: &mut Vec<Problem>,
) -> Result<(), Problem> {
    if let Some(left_out) = &chart.left_out {
        warnings.push(Problem::new("", format!("{} leaves out {left_out}", quoted(chart.name()))));
    }
    let home = if find.place.is_empty() {
        file.with_file_name("")
    } else {
        file.join(find.place).with_file_name("")
    };
    let mut length = None;
    for name in chart.song_files() {
        let known = songs.entry((home.clone(), joined("", name))).or_insert_with(|| measure(name, find));
        length = length.max(Some(known.clone()?));
    }
    if let (Some(length), Some(last)) = (length, chart.notes.last())
        && chart.tempo_map().time_at(last.step) > length
    {
        let cause =
            format!("the song ends at {:.1} s, before the note at step {}", length.seconds(), last.step);
        warnings.push(Problem::new("audio", cause));
    }
    Ok(())
}
