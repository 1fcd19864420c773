//! Which charts a command is about: those of a file in any format, of an archive or of a folder.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::chart::Chart;
use crate::import::Contents;
use crate::json::{Problem, excerpt, quoted};
use crate::library::{Source, disk};

#[derive(Args)]
pub struct ChartChoice {
    /// A chart of ours or of another game, an archive, or a song's folder
    pub chart: PathBuf,
    /// Pick the chart of this name among several
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// Fold the chart to three lanes for two thumbs
    #[arg(long)]
    pub fold: bool,
}

pub fn about(path: &Path, place: &str, problem: &Problem) -> String {
    let within = if place.is_empty() { String::new() } else { format!("/{}", excerpt(place)) };
    crate::json::printable(&format!("{}{within}: {problem}", path.display()))
}

pub fn tell_what_is_left_out(source: &Source, chart: &Chart) {
    if let Some(left_out) = &chart.left_out {
        eprintln!("{source}: warning: {} leaves out {left_out}", quoted(chart.name()));
    }
}

impl ChartChoice {
    /// At least one. A file that cannot be read is only a warning where others can.
    pub fn all(&self) -> Result<Vec<(Source, Chart)>, String> {
        let (mut charts, mut errors, mut passed_over) = (Vec::new(), Vec::new(), None);
        disk::visit_all(&self.chart, &mut |path, find| match find.contents {
            Ok(Contents::NoChart(problem)) => passed_over = Some(about(path, find.place, &problem)),
            Ok(contents) => {
                let imported = matches!(contents, Contents::Imported(_));
                let found = contents.charts().into_iter().flatten();
                charts
                    .extend(found.map(|chart| (Source::of(path, find.place, imported, chart.name()), chart)));
            }
            Err(problem) => errors.push(about(path, find.place, &problem)),
        });
        if charts.is_empty() {
            let nothing = passed_over.unwrap_or(format!("{}: holds no chart", self.chart.display()));
            return Err(if errors.is_empty() { nothing } else { errors.join("\n") });
        }
        errors.iter().for_each(|error| eprintln!("warning: {error}"));
        if let Some(wanted) = &self.difficulty {
            let names = names_of(&charts);
            charts.retain(|(_, chart)| chart.name().to_lowercase() == wanted.trim().to_lowercase());
            if charts.is_empty() {
                let cause = format!("no chart is named {}; there is {names}", quoted(wanted));
                return Err(about(&self.chart, "", &Problem::new("difficulty", cause)));
            }
        }
        Ok(charts
            .into_iter()
            .map(|(source, chart)| (source, if self.fold { chart.folded() } else { chart }))
            .collect())
    }

    /// The first, if there are several.
    pub fn one(&self) -> Result<(Source, Chart), String> {
        let mut charts = self.all()?;
        if charts.len() > 1 {
            eprintln!(
                "{}: taking the first of {}; --difficulty picks another",
                self.chart.display(),
                names_of(&charts)
            );
        }
        Ok(charts.swap_remove(0))
    }
}

fn names_of(charts: &[(Source, Chart)]) -> String {
    let more = if charts.len() > 20 { ", ..." } else { "" };
    charts.iter().take(20).map(|(_, chart)| quoted(chart.name())).collect::<Vec<_>>().join(", ") + more
}
