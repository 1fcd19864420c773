//! Which of a chart's sound files holds the part that the player performs.

use super::Chart;

/// How its name begins: in our own charts, in Clone Hero's and in Funkin's, where the player's voice comes first.
const NAMES: [&str; 3] = ["lead", "guitar", "voices"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeadFile {
    /// Its place among [`Chart::song_files`].
    pub index: usize,
    /// Whether a rival's voice is in it too.
    pub is_shared: bool,
}

impl Chart {
    /// A song that is one file has none, since a miss would silence it all.
    pub fn lead(&self) -> Option<LeadFile> {
        let name_of = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
        let names: Vec<String> = self.song_files().map(name_of).collect();
        // The others' offsets count from the first.
        let mut candidates = usize::from(!self.stem_offsets_ms.is_empty())..names.len();
        let index = candidates.find(|&index| NAMES.iter().any(|start| names[index].starts_with(start)))?;
        let voices = names.iter().filter(|name| name.starts_with("voices")).count();
        (names.len() > 1).then_some(LeadFile { index, is_shared: voices == 1 })
    }
}
