//! Turns whatever a player brings into plain files: our charts, their songs, and remarks on what went wrong.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::{Contents, Find, Memory, has_better_twin, may_hold_charts, visit};
use crate::chart::Chart;
use crate::json::{Problem, excerpt, quoted};
use crate::sharing::{File, MAX_FILE_BYTES, folder_of, joined};

/// A chart is a `.json` file at the top, and a remark a file with no name.
#[derive(Default)]
pub struct Gathering {
    files: Vec<File>,
    size: usize,
    /// The names that songs have here, by where they came from.
    songs: BTreeMap<String, String>,
    /// Why the last file that was passed over is no chart.
    passed_over: Option<String>,
}

/// The name of a file, or of one within it.
pub fn label(name: &str, place: &str) -> String {
    if place.is_empty() { name.into() } else { format!("{name}/{place}") }
}

impl Find<'_> {
    /// Says what is wrong with the first of a chart's songs that is not there.
    pub fn check_songs(&self, chart: &Chart) -> Result<(), Problem> {
        chart
            .song_files()
            .try_for_each(|name| self.tree.check(&joined(self.folder, name)).map_err(about(name)))
    }

    /// Under the name that the chart gives.
    pub fn song(&self, name: &str) -> Result<File, Problem> {
        Ok(File {
            name: name.into(),
            bytes: self.tree.read(&joined(self.folder, name)).map_err(about(name))?,
        })
    }

    pub fn take_contents(&mut self) -> Result<Contents, Problem> {
        std::mem::replace(&mut self.contents, Ok(Contents::Imported(Vec::new())))
    }
}

fn about(name: &str) -> impl Fn(String) -> Problem {
    move |cause| Problem::new("audio", format!("{} {cause}", quoted(name)))
}

impl Gathering {
    pub fn remark(&mut self, text: String) {
        if self.files.last().is_none_or(|last| last.bytes != text.as_bytes()) {
            self.files.push(File { name: String::new(), bytes: text.into() });
        }
    }

    fn keep(&mut self, file: File) -> Result<(), Problem> {
        let cause = || format!("is past the {} MB that can be opened at once", MAX_FILE_BYTES >> 20);
        // One song that could never fit must not use up the room of the rest.
        if file.bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::new("audio", cause()));
        }
        self.size += file.bytes.len();
        self.files.push(file);
        if self.is_full() { Err(Problem::new("", cause())) } else { Ok(()) }
    }

    pub fn is_full(&self) -> bool {
        self.size > MAX_FILE_BYTES
    }

    fn chart(&mut self, mut chart: Chart, home: &str, find: &Find) -> Result<(), Problem> {
        find.check_songs(&chart)?;
        let mut names = Vec::new();
        for name in chart.song_files() {
            let origin = joined(home, name).to_lowercase();
            if !self.songs.contains_key(&origin) {
                let here = format!("songs/{}/{}", self.songs.len(), &name[folder_of(name).len()..]);
                self.keep(File { name: here.clone(), ..find.song(name)? })?;
                self.songs.insert(origin.clone(), here);
            }
            names.push(self.songs[&origin].clone());
        }
        chart.name_songs(names);
        self.keep(File { name: format!("{}.json", self.files.len()), bytes: chart.to_json().into() })
    }

    /// `path` is that of the file that was visited, and tells its songs from others'. Remarks call it `name`.
    pub fn add(&mut self, path: &str, name: &str, mut find: Find) {
        let (whole, label) = (label(path, find.place), label(name, find.place));
        let said = |problem: Problem| format!("{}: {problem}", excerpt(&label));
        let charts = match find.take_contents() {
            _ if self.is_full() => return,
            Ok(Contents::NoChart(problem)) => return self.passed_over = Some(said(problem)),
            contents => contents.and_then(Contents::charts),
        };
        if let Err(problem) = charts.and_then(|charts| {
            charts.into_iter().try_for_each(|chart| self.chart(chart, folder_of(&whole), &find))
        }) {
            self.remark(said(problem));
        }
    }

    pub fn finish(mut self) -> Vec<File> {
        if self.files.is_empty() {
            let cause = self.passed_over.take();
            self.remark(cause.unwrap_or("There is no chart in that.".into()));
        }
        self.files
    }
}

/// Remarks among the files are passed on.
pub fn gather(files: &[File]) -> Vec<File> {
    let (tree, mut gathering) = (Memory::of(files), Gathering::default());
    for file in files {
        if file.name.is_empty() {
            gathering.files.push(file.clone());
        } else if may_hold_charts(&file.name) && !has_better_twin(&tree, &file.name) {
            visit(&tree, &file.name, Box::new(Cursor::new(&file.bytes)), None, &mut |find| {
                gathering.add(&file.name, &file.name, find)
            });
        }
    }
    gathering.finish()
}

/// For one file from a web server, whose songs are still to be fetched unless it is an archive.
pub fn convert(file: &File) -> Vec<File> {
    if super::is_archive(&file.name) {
        return gather(std::slice::from_ref(file));
    }
    match super::read(&Memory::default(), &file.name, &file.bytes).and_then(Contents::charts) {
        Ok(charts) => charts
            .iter()
            .map(|chart| File { name: "chart.json".into(), bytes: chart.to_json().into() })
            .collect(),
        Err(problem) => vec![File { name: String::new(), bytes: problem.to_string().into() }],
    }
}
