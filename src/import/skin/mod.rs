//! Finds a note skin's pictures among files, in a folder or in an archive. `docs/skins.md` names them.

mod names;

use std::collections::BTreeMap;
use std::io::Cursor;

use super::{Memory, Tree, may_hold_charts, text};
use crate::art::own_skin::{MAX_PICTURES, Slot};
use crate::art::{MAX_COVER_BYTES, check_cover};
use crate::json::Worded;
use crate::sharing::archive::{Archive, Seekable};
use crate::sharing::{File, FileError, InFile, extension_of, folder_of, stem_of};
use crate::words::skins;

/// osu!'s, which is a zip archive.
pub const EXTENSION: &str = "osk";
const INI: &str = "skin.ini";
const MAX_INI_BYTES: usize = 1 << 20;
/// Of all its pictures together.
const MAX_BYTES: usize = 64 << 20;
const MAX_MEGAPIXELS: usize = 100;

/// A skin whose pictures are still to be decoded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// Of its folder or its archive. Empty for loose files.
    pub name: String,
    pub pictures: Vec<(Vec<Slot>, File)>,
    /// Each names a file that is left out.
    pub troubles: Vec<Worded>,
    /// Whether it is a skin to all appearances, and no song that has a picture of such a name.
    pub is_likely: bool,
}

pub fn may_be_packed(name: &str) -> bool {
    ["zip", EXTENSION].contains(&extension_of(name).as_str())
}

fn is_ini(path: &str) -> bool {
    path[folder_of(path).len()..].eq_ignore_ascii_case(INI)
}

/// Whether a file of this name is worth a closer look.
pub fn may_belong(path: &str) -> bool {
    is_ini(path)
        || extension_of(path) == "png"
            && names::slot_of(&names::key_of(&path[folder_of(path).len()..])).is_some()
}

/// Each picture's path with its slots: those in `folder`, and those that an ini there names.
fn chosen<'a>(paths: &[&'a str], folder: &str, ini: &str) -> BTreeMap<&'a str, Vec<Slot>> {
    let mut by_key = BTreeMap::new();
    for &path in paths.iter().filter(|path| extension_of(path) == "png" && path.starts_with(folder)) {
        let best = by_key.entry(names::key_of(&path[folder.len()..])).or_insert(path);
        if path.to_ascii_lowercase().ends_with("@2x.png") {
            *best = path;
        }
    }
    let named = by_key.iter().filter_map(|(key, &path)| Some((names::slot_of(key)?, path)));
    let listed = names::slots_in(ini).into_iter().filter_map(|(slot, key)| Some((slot, *by_key.get(&key)?)));
    let mut chosen = BTreeMap::<_, Vec<_>>::new();
    for (slot, path) in BTreeMap::from_iter(named.chain(listed)) {
        chosen.entry(path).or_default().push(slot);
    }
    chosen
}

impl Found {
    /// Takes the topmost folder that has any picture of a skin. `read` gives a file's first bytes, up to a length.
    pub fn among(
        name: &str,
        paths: &[&str],
        read: impl Fn(&str, usize) -> Result<Vec<u8>, FileError>,
    ) -> Self {
        let members = paths.iter().filter(|path| may_belong(path));
        let folder =
            members.map(|path| folder_of(path)).min_by_key(|it| (it.matches('/').count(), *it)).unwrap_or("");
        let name = if name.is_empty() { folder.rsplit('/').nth(1).unwrap_or_default() } else { name };
        let mut found = Self { name: name.into(), ..Self::default() };
        let ini = paths.iter().find(|path| folder_of(path) == folder && is_ini(path));
        let ini =
            ini.and_then(|path| read(path, MAX_INI_BYTES).map_err(|cause| found.leave_out(path, cause)).ok());
        let chosen = chosen(paths, folder, &text::decode(&ini.unwrap_or_default()).unwrap_or_default());
        found.is_likely = !chosen.is_empty() && !paths.iter().any(|path| may_hold_charts(path));
        let (mut all_bytes, mut all_pixels) = (0, 0);
        for (number, (path, slots)) in chosen.into_iter().enumerate() {
            if number == MAX_PICTURES || all_bytes > MAX_BYTES || all_pixels > MAX_MEGAPIXELS * 1_000_000 {
                found.leave_out(path, skins::too_many(MAX_PICTURES, MAX_BYTES >> 20, MAX_MEGAPIXELS));
                break;
            }
            let read = read(path, MAX_COVER_BYTES + 1).map_err(Worded::of);
            all_bytes += read.as_ref().map_or(0, Vec::len);
            match read.and_then(|bytes| Ok((check_cover(&bytes).map_err(Worded::of)?.1, bytes))) {
                Ok((pixels, bytes)) => {
                    all_pixels += pixels;
                    found.pictures.push((slots, File { name: path.into(), bytes }));
                }
                Err(cause) => found.leave_out(path, cause),
            }
        }
        found
    }

    pub fn in_archive(name: &str, file: Box<dyn Seekable + '_>) -> Self {
        let found = match Archive::open(file) {
            Ok(archive) => {
                let paths = Vec::from_iter(archive.entries().map(|(path, _)| path));
                Self::among(stem_of(name), &paths, |path, length| archive.read_start(path, length))
            }
            Err(cause) => Self::unread(name, cause),
        };
        Self { is_likely: found.is_likely || extension_of(name) == EXTENSION, ..found }
    }

    /// One archive, or else a skin's files.
    pub fn in_files(files: &[File]) -> Self {
        match files {
            [only] if may_be_packed(&only.name) => {
                Self::in_archive(&only.name, Box::new(Cursor::new(&only.bytes)))
            }
            _ => {
                let (tree, paths) =
                    (Memory::of(files), Vec::from_iter(files.iter().map(|file| &file.name[..])));
                Self::among("", &paths, |path, length| tree.read_start(path, length))
            }
        }
    }

    pub fn unread(name: &str, cause: impl std::fmt::Display) -> Self {
        let mut found = Self { name: stem_of(name).into(), ..Self::default() };
        found.leave_out(name, cause);
        found
    }

    pub fn leave_out(&mut self, path: &str, cause: impl std::fmt::Display) {
        self.troubles.push(Worded::of(InFile(path.into(), cause)));
    }

    /// For its way from the page's worker: its name, its troubles, and each picture after its slots.
    pub fn encode(self) -> Vec<u8> {
        let mut files = vec![File { name: self.name, bytes: vec![self.is_likely.into()] }];
        files.extend(self.troubles.into_iter().map(|Worded(name)| File { name, bytes: Vec::new() }));
        for (slots, picture) in self.pictures {
            files.extend([
                File { name: String::new(), bytes: slots.iter().flat_map(|slot| slot.0).collect() },
                picture,
            ]);
        }
        File::join(&files)
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let mut files = File::split(bytes).into_iter();
        let File { name, bytes } = files.next().unwrap_or_default();
        let mut found = Self { name, is_likely: bytes == [1], ..Self::default() };
        while let Some(File { name, bytes }) = files.next() {
            if bytes.is_empty() {
                found.troubles.push(Worded(name));
            } else {
                let slots = bytes.as_chunks().0.iter().copied().map(Slot).collect();
                found.pictures.push((slots, files.next().unwrap_or_default()));
            }
        }
        found
    }
}
