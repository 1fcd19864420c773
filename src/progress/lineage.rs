//! What a corrected import inherits from the chart that it used to be. Nothing stored is moved or rewritten.

use super::{Record, Save, record_key};
use crate::chart::Chart;
use crate::round::{Rules, Sheet};

/// The hashes that a chart's bests and its offset may be stored under.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineage {
    pub hash: String,
    /// Of [`Chart::former`].
    pub former_hash: Option<String>,
    /// Whether the correction has moved the grid.
    pub is_retimed: bool,
}

impl Lineage {
    pub fn of(chart: &Chart) -> Self {
        let former = chart.former();
        Self {
            hash: Sheet::new(chart).content_hash(),
            former_hash: former.as_ref().map(|former| Sheet::new(former).content_hash()),
            is_retimed: former.is_some_and(|former| !former.has_grid_of(chart)),
        }
    }

    /// The former first.
    fn keys(&self, rules: Rules) -> impl Iterator<Item = String> {
        self.former_hash.iter().chain([&self.hash]).map(move |hash| record_key(hash, rules))
    }
}

impl Save {
    pub fn best(&self, chart: &Lineage, rules: Rules) -> Option<Record> {
        let mut best: Option<Record> = None;
        for record in chart.keys(rules).filter_map(|key| self.records.get(&key)) {
            best.get_or_insert_default().merge(record);
        }
        best
    }

    /// The key of the best score's replay.
    pub fn best_key(&self, chart: &Lineage, rules: Rules) -> String {
        let best = chart.keys(rules).max_by_key(|key| self.records.get(key).map(|record| record.score));
        best.unwrap_or_default()
    }

    /// The hash whose offset applies. One that was tuned against an error in timing goes with the error.
    pub fn tuned_hash<'a>(&self, chart: &'a Lineage) -> &'a str {
        match &chart.former_hash {
            Some(former) if !chart.is_retimed && !self.settings.chart_offsets.contains_key(&chart.hash) => {
                former
            }
            _ => &chart.hash,
        }
    }
}
