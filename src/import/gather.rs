//! Turns whatever a player brings into items: our charts, their songs, and what could not be read.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::{Contents, Find, Finding, Item, Memory, has_better_twin, may_hold_charts, visit};
use crate::art::{CoverError, MAX_COVER_BYTES, check_cover};
use crate::chart::Chart;
use crate::fingerprint::fingerprint;
use crate::json::Problem;
use crate::sharing::{File, FileError, InFile, MAX_FILE_BYTES, folder_of, joined, slug, stem_of};

/// A picture that is brought along is called by this, its own name and its fingerprint.
pub const PICTURE: &str = "picture-";
/// They have room of their own, so that they never cost a pack its songs.
const MAX_PICTURES_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct Gathering {
    items: Vec<Item>,
    size: usize,
    /// The names that songs have here, by where they came from.
    songs: BTreeMap<String, String>,
    /// The same of pictures. One that is left out has none.
    pictures: BTreeMap<String, Option<String>>,
    size_of_pictures: usize,
    /// Why the last file that was passed over is no chart.
    passed_over: Option<Item>,
}

/// The name of a file, or of one within it.
pub fn label(name: &str, place: &str) -> String {
    if place.is_empty() { name.into() } else { format!("{name}/{place}") }
}

/// Under a name that is safe on any system, and that no other picture has.
pub fn stored_picture(name: &str, bytes: Vec<u8>) -> Result<File, CoverError> {
    let ((extension, _), print) = (check_cover(&bytes)?, fingerprint(bytes.iter().copied()));
    Ok(File { name: format!("{PICTURE}{}-{}.{extension}", slug(stem_of(name), "x"), &print[..10]), bytes })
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

    /// As [`Tree::place_of`].
    pub fn place_of_song(&self, name: &str) -> Option<std::path::PathBuf> {
        self.tree.place_of(&joined(self.folder, name))
    }

    /// Or enough of it to tell that it is too large.
    pub fn picture(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.tree.read_start(&joined(self.folder, name), MAX_COVER_BYTES + 1)
    }

    pub fn take_contents(&mut self) -> Result<Contents, Problem> {
        std::mem::replace(&mut self.contents, Ok(Contents::Imported(Vec::new())))
    }
}

fn about(name: &str) -> impl Fn(FileError) -> Problem {
    move |cause| Problem::new("audio", InFile(name.into(), cause))
}

impl Gathering {
    fn keep(&mut self, size: usize, item: Item) -> Result<(), Problem> {
        // One song that could never fit must not use up the room of the rest.
        if size > MAX_FILE_BYTES {
            return Err(Problem::new("audio", Finding::NoRoom));
        }
        self.size += size;
        self.items.push(item);
        if self.is_full() { Err(Finding::NoRoom.into()) } else { Ok(()) }
    }

    fn is_full(&self) -> bool {
        self.size > MAX_FILE_BYTES
    }

    /// Gives its name here. The player knows it as `file`, and is told why it is left out if it is there.
    fn picture(&mut self, name: &str, file: String, find: &Find) -> Option<String> {
        if self.size_of_pictures > MAX_PICTURES_BYTES || find.tree.check(&joined(find.folder, name)).is_err()
        {
            return None;
        }
        let read = find.picture(name).map_err(Problem::from).and_then(|bytes| {
            let picture = stored_picture(name, bytes)?;
            self.size_of_pictures += picture.bytes.len();
            if self.size_of_pictures > MAX_PICTURES_BYTES {
                return Err(CoverError::NoRoom { megabytes: MAX_PICTURES_BYTES >> 20 }.into());
            }
            Ok(picture)
        });
        let here = read.as_ref().ok().map(|picture| picture.name.clone());
        self.items.push(read.map_or_else(|problem| Item::Unread { file, problem }, Item::Song));
        here
    }

    fn chart(
        &mut self,
        mut chart: Chart,
        [home, shown, within]: [&str; 3],
        find: &Find,
    ) -> Result<(), Problem> {
        find.check_songs(&chart)?;
        let mut names = Vec::new();
        for name in chart.song_files() {
            let origin = joined(home, name).to_lowercase();
            if !self.songs.contains_key(&origin) {
                let here = format!("songs/{}/{}", self.songs.len(), &name[folder_of(name).len()..]);
                let song = File { name: here.clone(), ..find.song(name)? };
                self.keep(song.bytes.len(), Item::Song(song))?;
                self.songs.insert(origin.clone(), here);
            }
            names.push(self.songs[&origin].clone());
        }
        chart.name_songs(names);
        for picture in chart.pictures_mut() {
            let Some(name) = picture.take() else { continue };
            let origin = joined(home, &name).to_lowercase();
            if !self.pictures.contains_key(&origin) {
                let here = self.picture(&name, joined(shown, &name), find);
                self.pictures.insert(origin.clone(), here);
            }
            picture.clone_from(&self.pictures[&origin]);
        }
        let text = chart.to_json();
        self.keep(text.len(), Item::Chart { within: within.into(), text })
    }

    /// `path` is that of the file that was visited, and tells its songs from others'. The player knows it as `name`.
    pub fn add(&mut self, path: &str, name: &str, mut find: Find) {
        let (whole, file) = (label(path, find.place), label(name, find.place));
        let charts = match find.take_contents() {
            _ if self.is_full() => return,
            Ok(Contents::NoChart(problem)) => return self.passed_over = Some(Item::Unread { file, problem }),
            contents => contents.and_then(Contents::charts),
        };
        let places = [folder_of(&whole), folder_of(&file), file.split_once('/').map_or("", |(top, _)| top)];
        let kept = charts
            .and_then(|charts| charts.into_iter().try_for_each(|chart| self.chart(chart, places, &find)));
        if let Err(problem) = kept {
            self.items.push(Item::Unread { file, problem });
        }
    }

    pub fn finish(self) -> Vec<Item> {
        if self.items.is_empty() { Vec::from_iter(self.passed_over) } else { self.items }
    }
}

pub fn gather(files: &[File]) -> Vec<Item> {
    let (tree, mut gathering) = (Memory::of(files), Gathering::default());
    for file in files {
        if may_hold_charts(&file.name) && !has_better_twin(&tree, &file.name) {
            visit(&tree, &file.name, Box::new(Cursor::new(&file.bytes)), None, &mut |find| {
                gathering.add(&file.name, &file.name, find)
            });
        }
    }
    gathering.finish()
}

/// For one file from a web server, whose songs are still to be fetched unless it is an archive.
pub fn convert(file: &File) -> Vec<Item> {
    if super::is_archive(&file.name) {
        return gather(std::slice::from_ref(file));
    }
    match super::read(&Memory::default(), &file.name, &file.bytes).and_then(Contents::charts) {
        Ok(charts) => {
            charts.iter().map(|chart| Item::Chart { within: String::new(), text: chart.to_json() }).collect()
        }
        Err(problem) => vec![Item::Unread { file: String::new(), problem }],
    }
}
