//! A file in memory, and names that are safe for one on any system.

/// Of a song or an archive that a player brings. Half an hour of CD sound as WAV is 303 MB.
pub const MAX_FILE_BYTES: usize = 400 << 20;
const MAX_SLUG: usize = 40;
const SAMPLED_BYTES: usize = 1 << 18;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct File {
    /// With `/` between its parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Up to and with the last `/`.
pub fn folder_of(path: &str) -> &str {
    path.trim_end_matches(|c| c != '/')
}

/// The name without its folder and its extension.
pub fn stem_of(path: &str) -> &str {
    let name = &path[folder_of(path).len()..];
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case.
pub fn extension_of(path: &str) -> String {
    path[folder_of(path).len()..].rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

/// Steps up at the path's start take parts off the folder, while it has any.
pub fn joined(mut folder: &str, mut path: &str) -> String {
    path = path.trim_start_matches("./");
    while let (Some(above), Some(rest)) = (folder.strip_suffix('/'), path.strip_prefix("../")) {
        (folder, path) = (folder_of(above), rest);
    }
    [folder, path].concat()
}

impl File {
    /// Enough of its bytes, spread over it, to tell a song from another.
    pub fn sample(&self) -> impl Iterator<Item = u8> {
        let length = (self.bytes.len() as u64).to_le_bytes();
        self.bytes.iter().step_by(self.bytes.len() / SAMPLED_BYTES + 1).copied().chain(length)
    }

    /// How files cross to and from a worker or the page: each name and each content, after its length.
    pub fn join(files: &[Self]) -> Vec<u8> {
        let mut joined = Vec::new();
        for part in files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]) {
            joined.extend((part.len() as u32).to_le_bytes());
            joined.extend_from_slice(part);
        }
        joined
    }

    pub fn split(mut joined: &[u8]) -> Vec<Self> {
        let mut part = || {
            let length = u32::from_le_bytes(*joined.split_off(..4)?.first_chunk()?);
            joined.split_off(..length as usize)
        };
        std::iter::from_fn(|| {
            Some(Self { name: String::from_utf8_lossy(part()?).into(), bytes: part()?.into() })
        })
        .collect()
    }
}

/// Lower-case letters, digits and hyphens. `otherwise` stands for a text that has none.
pub fn slug(text: &str, otherwise: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut slug = words.join("-").to_ascii_lowercase();
    slug.truncate(MAX_SLUG);
    if slug.is_empty() || is_a_device(&slug) { otherwise.into() } else { slug }
}

/// Windows keeps these names, with any extension.
pub fn is_a_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|device| stem.eq_ignore_ascii_case(device))
}

/// Whether a path from outside names a plain file below the folder that it is joined to.
pub fn is_safe_path(path: &str) -> bool {
    let is_plain = |part: &str| {
        let troubles_windows = part.contains(':') || part.ends_with([' ', '.']) || is_a_device(part);
        !(["", ".", ".."].contains(&part) || part.contains(['\\', '\0']) || cfg!(windows) && troubles_windows)
    };
    path.split('/').all(is_plain)
}

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
