//! Which charts a command is about: those of a file in any format, of an archive or of a folder.

use std::path::PathBuf;

use clap::Args;

use super::error::{CliError, Outcome, list_of};
use crate::chart::Chart;
use crate::import::{Contents, Find};
use crate::json::quoted;
use crate::library::{Source, disk};
use crate::sharing::FileError;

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

pub fn tell_what_is_left_out(source: &Source, chart: &Chart) {
    if let Some(left_out) = &chart.left_out {
        eprintln!("{source}: warning: {} leaves out {left_out}", quoted(chart.name()));
    }
}

impl ChartChoice {
    /// Passes on at least one, while its file is open. A file that cannot be read is only a warning where others can.
    pub fn each(&self, each: &mut dyn FnMut(Source, Chart, &Find)) -> Outcome {
        let (mut names, mut errors, mut passed_over, mut chosen) = (Vec::new(), Vec::new(), None, 0);
        let wanted = self.difficulty.as_ref().map(|name| name.trim().to_lowercase());
        disk::visit_all(&self.chart, &mut |path, mut find| match find.take_contents() {
            Ok(Contents::NoChart(problem)) => passed_over = Some(CliError::unread(path, find.place, problem)),
            Ok(contents) => {
                let imported = matches!(contents, Contents::Imported(_));
                for chart in contents.charts().into_iter().flatten() {
                    names.push(chart.name().to_owned());
                    if wanted.as_ref().is_none_or(|wanted| chart.name().to_lowercase() == *wanted) {
                        let source = Source::of(path, find.place, imported, chart.name());
                        each(source, if self.fold { chart.folded() } else { chart }, &find);
                        chosen += 1;
                    }
                }
            }
            Err(problem) => errors.push(CliError::unread(path, find.place, problem)),
        });
        if names.is_empty() {
            let nothing = passed_over.unwrap_or(CliError::unread(&self.chart, "", FileError::NoChart.into()));
            return Err(if errors.is_empty() { nothing } else { CliError::Several(errors) });
        }
        for error in &errors {
            eprintln!("warning: {error}");
        }
        if let Some(wanted) = self.difficulty.as_ref().filter(|_| chosen == 0) {
            return Err(CliError::NoSuchDifficulty {
                path: self.chart.clone(),
                wanted: wanted.clone(),
                names,
            });
        }
        Ok(())
    }

    pub fn all(&self) -> Outcome<Vec<(Source, Chart)>> {
        let mut charts = Vec::new();
        self.each(&mut |source, chart, _| charts.push((source, chart)))?;
        Ok(charts)
    }

    /// The first, if there are several.
    pub fn one(&self) -> Outcome<(Source, Chart)> {
        let mut charts = self.all()?;
        if charts.len() > 1 {
            eprintln!(
                "{}: taking the first of {}; --difficulty picks another",
                self.chart.display(),
                list_of(charts.iter().map(|(_, chart)| chart.name()))
            );
        }
        Ok(charts.swap_remove(0))
    }
}
