//! A `.song` file that no chart names is charted as the album's songs are.

use super::{Contents, Tree};
use crate::audio::scores;
use crate::chart::Music;
use crate::charter;
use crate::json::Problem;
use crate::sharing::{extension_of, folder_of, stem_of};

/// In a folder of thousands, only the likeliest charts are opened, and only as far as their headers go.
const CHARTS_LOOKED_AT: usize = 64;
const HEADER_BYTES: usize = 8192;

pub fn read(path: &str, bytes: &[u8]) -> Result<Contents, Problem> {
    let score = scores::read(bytes).map_err(|error| Problem::new("", error))?;
    let mut charts = charter::charts(&score, &Music::File(path[folder_of(path).len()..].into()));
    for chart in charts.iter_mut().filter(|_| score.title().is_empty()) {
        chart.title = stem_of(path).into();
    }
    Ok(Contents::Imported(charts.into()))
}

/// Whether a chart of ours in the same folder names it.
pub fn is_charted(tree: &dyn Tree, path: &str) -> bool {
    let (folder, name) = path.split_at(folder_of(path).len());
    let quoted_name = format!("{}\"", name.to_lowercase());
    let names = [[folder, stem_of(path)].concat(), folder.into()]
        .into_iter()
        .flat_map(|start| tree.names_from(&start));
    names.filter(|name| extension_of(name) == "json").take(CHARTS_LOOKED_AT).any(|chart| {
        let header = tree.read_start(&[folder, &chart].concat(), HEADER_BYTES).unwrap_or_default();
        let header = String::from_utf8_lossy(&header).to_lowercase();
        header.match_indices(&quoted_name).any(|(at, _)| header[..at].ends_with(['"', '/', '\\']))
    })
}
