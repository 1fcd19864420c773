//! A song's difficulties: which one a chart is, and a new one.

use super::Document;
use crate::chart::Chart;
use crate::charter::Difficulty;

/// The notes a second from which a chart counts as Medium, Hard and Insane.
const DENSITIES: [f64; 3] = [1.7, 3.0, 4.9];
/// Fewer say nothing of what a chart is to be.
const LEAST_NOTES: usize = 16;

/// By its name, or else by how dense it is.
pub fn difficulty_of(chart: &Chart) -> Difficulty {
    let name = chart.difficulty.as_deref().unwrap_or_default().to_lowercase();
    let named = Difficulty::ALL.into_iter().find(|known| name.contains(&known.name().to_lowercase()));
    named.unwrap_or_else(|| match &chart.notes[..] {
        notes @ [first, .., last] if notes.len() >= LEAST_NOTES => {
            let tempo = chart.tempo_map();
            let density =
                notes.len() as f64 / (tempo.time_at(last.step) - tempo.time_at(first.step)).seconds();
            Difficulty::ALL[DENSITIES.partition_point(|&least| least <= density)]
        }
        _ => Difficulty::Medium,
    })
}

impl Document {
    /// The song's charts by their lanes and then easiest first, as places among the versions.
    pub fn in_order(&self) -> Vec<usize> {
        let mut charts: Vec<_> = self.charts().collect();
        charts.sort_by_cached_key(|(_, chart)| (chart.lanes, difficulty_of(chart), chart.notes.len()));
        charts.into_iter().map(|(index, _)| index).collect()
    }

    /// The easiest that the song lacks on these lanes.
    pub fn missing_difficulty(&self) -> Option<Difficulty> {
        let alike = || self.charts().filter(|(_, chart)| chart.lanes == self.chart().lanes);
        Difficulty::ALL.into_iter().find(|&wanted| alike().all(|(_, chart)| difficulty_of(chart) != wanted))
    }

    /// With a number, if the song has a chart of that name.
    pub fn name_for(&self, difficulty: Difficulty) -> String {
        let (mut name, mut copies) = (difficulty.name().to_owned(), 1);
        while self.charts().any(|(_, chart)| chart.name().eq_ignore_ascii_case(&name)) {
            copies += 1;
            name = format!("{} {copies}", difficulty.name());
        }
        name
    }

    /// An empty chart with the open one's song, names, timing and lanes.
    pub fn blank(&mut self, difficulty: Difficulty) -> Chart {
        let Chart { author, left_out, formerly, extra, .. } = Chart::default();
        let (fall_speed, difficulty) = (difficulty.fall_speed(), Some(self.name_for(difficulty)));
        Chart { difficulty, fall_speed, author, left_out, formerly, extra, ..self.header() }
    }

    pub fn add_copy(&mut self, difficulty: Difficulty) {
        self.add(Chart {
            difficulty: Some(self.name_for(difficulty)),
            formerly: None,
            ..self.chart().clone()
        });
    }
}
