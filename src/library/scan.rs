//! Lists the album's charts and those in the folders, each once however many copies there are.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::cache::{Cache, Facts};
use super::disk::Disk;
use super::folders::each_chart_file;
use super::names::Names;
use super::{Listing, Origin, Source, Summary, read_chart};
use crate::bundled;
use crate::import::gather::label;
use crate::json::{Problem, Worded};
use crate::sharing::InFile;

/// So much of a long first scan is lost at most, if the game is closed meanwhile.
const BETWEEN_KEEPINGS: Duration = Duration::from_secs(15);
const FILES_BETWEEN_COUNTS: usize = 256;

/// Follows a scan that may take minutes.
pub trait Onlooker {
    /// What the cache says was there last time, before the disk is looked at.
    fn remember(&self, listings: &mut dyn Iterator<Item = Listing>);
    /// The cache as far as it has come.
    fn keep(&self, cache: &str);
    fn has_called_it_off(&self) -> bool;
}

#[derive(Default)]
pub struct Scan<'a> {
    /// The player's own charts, which are listed even if they are copies.
    pub own: Option<&'a Path>,
    pub folders: &'a [PathBuf],
    /// Other games' folders, which the player has added.
    pub added: &'a [PathBuf],
    pub cache: &'a [u8],
    pub onlooker: Option<&'a dyn Onlooker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Own,
    Charts,
    Added,
}

#[derive(Clone, Copy)]
struct Root<'a>(&'a Path, Kind);

/// The size of a chart's song, or why the chart cannot be played.
type State = Result<Option<u64>, Worded>;
/// What tells a chart from its copies, or a broken file from the others.
type Identity = Result<(String, Option<u64>), (String, Worded)>;

/// The size of the first, or what is wrong with any.
fn look_at(songs: &[String], disk: &Disk) -> Result<Option<u64>, Problem> {
    let size = |name: &String| {
        let found = disk.file(name).map_err(|cause| Problem::new("audio", InFile(name.clone(), cause)))?;
        Ok(found.metadata().map_or(0, |song| song.len()))
    };
    Ok(songs.iter().map(size).collect::<Result<Vec<_>, Problem>>()?.first().copied())
}

/// Every game calls its folder Songs, and so that goes by the game's.
fn name_of_added(folder: &Path) -> String {
    let mut names = folder.iter().rev().map(|name| name.to_string_lossy());
    let own = names.next().unwrap_or_default();
    names.next().filter(|_| own.eq_ignore_ascii_case("songs")).unwrap_or(own).into()
}

fn album(seen: &mut HashSet<Identity>) -> Vec<Listing> {
    let listing = |&(name, bytes): &(&str, &[u8])| {
        let facts = read_chart(bytes).map(|reading| Facts::of(&reading.chart));
        seen.extend(facts.iter().map(|facts| Ok((facts.identity.clone(), None))));
        let sound = facts.as_ref().map(|facts| facts.sound.clone()).unwrap_or_default();
        let summary = facts.map(|facts| facts.summary).map_err(Worded::of);
        Listing {
            source: Source::Bundled(name.into()),
            name: name.into(),
            origin: Origin::Album,
            sound,
            summary,
        }
    };
    bundled::CHARTS.iter().map(listing).collect()
}

impl Root<'_> {
    /// `None` for a copy of one that has been `seen`.
    fn listing(
        self,
        path: &Path,
        facts: Facts,
        song: State,
        seen: &mut HashSet<Identity>,
    ) -> Option<Listing> {
        let Self(folder, kind) = self;
        // osu! keeps the maps of all its modes together, which is nobody's mistake.
        if kind == Kind::Added && facts.is_of_another_mode {
            return None;
        }
        let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        let name = label(&parts.collect::<Vec<_>>().join("/"), &facts.place);
        let state = if facts.error.is_empty() { song } else { Err(Worded(facts.error)) };
        // An archive and what has been unpacked from it are one.
        let state = state.map(|size| size.filter(|_| !facts.imported));
        // The same chart beside another song is another chart, and so is each broken file.
        let identity =
            state.clone().map(|size| (facts.identity, size)).map_err(|error| (name.clone(), error));
        if !seen.insert(identity) && kind != Kind::Own {
            return None;
        }
        let Summary { difficulty, title, .. } = &facts.summary;
        let source = Source::of(
            path,
            &facts.place,
            facts.imported,
            if difficulty.is_empty() { title } else { difficulty },
        );
        let origin = match kind {
            Kind::Own => Origin::in_own_folder(&name),
            Kind::Charts => Origin::in_charts_folder(&name),
            Kind::Added => Origin::pack_of(&name).unwrap_or_else(|| Origin::Pack(name_of_added(folder))),
        };
        Some(Listing { source, name, origin, sound: facts.sound, summary: state.map(|_| facts.summary) })
    }
}

impl<'a> Scan<'a> {
    fn roots(&self) -> impl Iterator<Item = Root<'a>> {
        let all = |folders: &'a [PathBuf], kind| folders.iter().map(move |folder| Root(folder, kind));
        let own = self.own.map(|own| Root(own, Kind::Own));
        own.into_iter().chain(all(self.folders, Kind::Charts)).chain(all(self.added, Kind::Added))
    }

    fn is_called_off(&self) -> bool {
        self.onlooker.is_some_and(Onlooker::has_called_it_off)
    }

    fn remembered(&self, cache: &Cache, mut seen: HashSet<Identity>) -> impl Iterator<Item = Listing> {
        let roots = Vec::from_iter(self.roots().filter(|root| root.0.is_dir()));
        let all = cache.remembered().flat_map(|(path, all)| all.iter().map(move |facts| (path, facts)));
        all.filter_map(move |(path, facts)| {
            roots.iter().find(|root| path.starts_with(root.0))?.listing(
                path,
                facts.clone(),
                Ok(None),
                &mut seen,
            )
        })
    }

    /// Passes on each file's listings, and how many of how many files are done. Gives the cache, if it has changed.
    pub fn run(&self, found: &mut dyn FnMut(Vec<Listing>, [usize; 2])) -> Option<String> {
        let mut seen = HashSet::new();
        found(album(&mut seen), [0, 0]);
        let names = Names::below(self.roots().map(|root| root.0.into()).collect());
        let mut cache = Cache::read(self.cache);
        if let Some(onlooker) = self.onlooker {
            onlooker.remember(&mut self.remembered(&cache, seen.clone()));
        }
        let mut files = Vec::new();
        for root in self.roots() {
            for file in each_chart_file(root.0, || self.is_called_off()) {
                files.push((root, file));
                if files.len() % FILES_BETWEEN_COUNTS == 0 {
                    found(Vec::new(), [0, files.len()]);
                }
            }
        }
        let mut kept_at = Instant::now();
        for ((root, (path, problem)), done) in files.iter().zip(1..).take_while(|_| !self.is_called_off()) {
            let unread = problem.as_ref().map(|problem| vec![Facts::unread(problem.to_string())]);
            let (mut songs, mut listings) = ((Vec::new(), Ok(None)), Vec::new());
            for facts in unread.unwrap_or_else(|| cache.facts(path, &names)) {
                if songs.0 != facts.songs {
                    let state = look_at(&facts.songs, &Disk::among(path, &names)).map_err(Worded::of);
                    songs = (facts.songs.clone(), state);
                }
                listings.extend(root.listing(path, facts, songs.1.clone(), &mut seen));
            }
            found(listings, [done, files.len()]);
            if let Some(onlooker) = self.onlooker.filter(|_| kept_at.elapsed() > BETWEEN_KEEPINGS) {
                cache.renewed(|_| true).inspect(|text| onlooker.keep(text));
                kept_at = Instant::now();
            }
        }
        // A drive that is unplugged need not be read anew when it is back.
        let away: Vec<_> = self.added.iter().filter(|folder| !folder.is_dir()).collect();
        let is_cut_short = self.is_called_off();
        cache.renewed(|path| is_cut_short || away.iter().any(|folder| path.starts_with(folder)))
    }
}
