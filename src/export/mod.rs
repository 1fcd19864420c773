//! Writers of other games' charts. `docs/charting.md` says what becomes of each thing.

mod hits;
mod osu;
pub mod sound;
mod stepmania;

use crate::chart::Chart;
use crate::sharing::{File, slug};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Osu,
    StepMania,
}

impl Format {
    /// Of one song's charts, which all have notes. `song` is named as it will lie beside them.
    pub fn write(self, charts: &[Chart], song: &File) -> Vec<File> {
        let Some(first) = charts.first() else { return Vec::new() };
        let (stem, names) =
            (stem_for(first), distinct(charts.iter().map(|chart| one_line(chart.name())), " "));
        let file = |name: String, text: String| File { name, bytes: text.into() };
        match self {
            Self::Osu => {
                let slugs = distinct(names.iter().map(|name| slug(name, "chart")), "-");
                let each = charts.iter().zip(&names).zip(slugs);
                each.map(|((chart, name), slug)| {
                    file(format!("{stem}-{slug}.osu"), osu::write(chart, first, name, &song.name))
                })
                .collect()
            }
            Self::StepMania => vec![file(format!("{stem}.sm"), stepmania::write(charts, &names, song))],
        }
    }

    /// The name and the files of the archive that the game takes a song in.
    pub fn archive(self, charts: &[Chart], song: File) -> (String, Vec<File>) {
        let (stem, mut files) = (charts.first().map(stem_for).unwrap_or_default(), self.write(charts, &song));
        files.push(song);
        match self {
            Self::Osu => (format!("{stem}.osz"), files),
            Self::StepMania => {
                for file in &mut files {
                    file.name = format!("{stem}/{}", file.name);
                }
                (format!("{stem}-stepmania.zip"), files)
            }
        }
    }
}

/// What a song's files are called. It needs no escape in either format, and suits any file system.
pub fn stem_for(chart: &Chart) -> String {
    slug(&chart.title, "song")
}

/// Both formats end a value with its line.
fn one_line(text: &str) -> String {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    text.split(breaks).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Numbers those that would be the same.
fn distinct(names: impl Iterator<Item = String>, joint: &str) -> Vec<String> {
    let mut given: Vec<String> = Vec::new();
    for name in names {
        let (mut numbered, mut copies) = (name.clone(), 1);
        while given.iter().any(|other| other.eq_ignore_ascii_case(&numbered)) {
            copies += 1;
            numbered = format!("{name}{joint}{copies}");
        }
        given.push(numbered);
    }
    given
}
