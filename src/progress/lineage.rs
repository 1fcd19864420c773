//! What a chart inherits from what it used to be: before a correction, and before its mines and rolls.
//! Nothing stored is moved or rewritten.

use super::{Record, Save, Terms, record_key};
use crate::chart::Chart;
use crate::round::{Modifiers, Sheet};

/// The hashes that a chart's bests and its offset may be stored under.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineage {
    pub hash: String,
    /// See [`Sheet::plain_hash`].
    pub plain_hash: Option<String>,
    /// Of [`Chart::former`].
    pub former_hash: Option<String>,
    /// Whether the correction has moved the grid.
    pub is_retimed: bool,
    /// If so, leaving the holds out makes no other chart of it.
    pub lacks_holds: bool,
}

impl Lineage {
    pub fn of(chart: &Chart) -> Self {
        let (former, sheet) = (chart.former(), Sheet::new(chart));
        Self {
            hash: sheet.content_hash(),
            lacks_holds: !sheet.has_holds(),
            plain_hash: sheet.plain_hash(),
            former_hash: former.as_ref().map(|former| Sheet::new(former).content_hash()),
            is_retimed: former.is_some_and(|former| !former.has_grid_of(chart)),
        }
    }

    /// The earliest first.
    pub fn hashes(&self) -> impl Iterator<Item = &String> {
        self.former_hash.iter().chain(&self.plain_hash).chain([&self.hash])
    }

    /// A best among the mines stands without them too, as does that of a chart which has none.
    fn keys(&self, mut terms: Terms) -> impl Iterator<Item = String> {
        terms.modifiers.no_holds &= !self.lacks_holds;
        let with_mines = Terms { modifiers: Modifiers { no_mines: false, ..terms.modifiers }, ..terms };
        let without = terms.modifiers.no_mines.then(|| record_key(&self.hash, terms));
        self.hashes().map(move |hash| record_key(hash, with_mines)).chain(without)
    }
}

impl Save {
    pub fn best(&self, chart: &Lineage, terms: impl Into<Terms>) -> Option<Record> {
        let mut best: Option<Record> = None;
        for record in chart.keys(terms.into()).filter_map(|key| self.records.get(&key)) {
            best.get_or_insert_default().merge(record);
        }
        best
    }

    /// The key of the best score's replay.
    pub fn best_key(&self, chart: &Lineage, terms: impl Into<Terms>) -> String {
        let best =
            chart.keys(terms.into()).max_by_key(|key| self.records.get(key).map(|record| record.score));
        best.unwrap_or_default()
    }

    /// The hash whose offset applies. One that was tuned against an error in timing goes with the error.
    pub fn tuned_hash<'a>(&self, chart: &'a Lineage) -> &'a str {
        let in_time = chart.hashes().skip(usize::from(chart.is_retimed));
        in_time.filter(|hash| self.settings.chart_offsets.contains_key(*hash)).last().unwrap_or(&chart.hash)
    }
}
