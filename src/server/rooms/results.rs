//! What the runs of a room's takes come to: ranks, a band's accuracy, and wins.

use std::collections::BTreeMap;

use crate::protocol::room::{Outcome, Take};
use crate::round::Marks;

/// A run as the club has scored it. It has no rank yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finish {
    pub outcome: Outcome,
    /// Its [`Marks`].
    pub earned: u64,
    pub possible: u64,
}

crate::stored!(Finish: outcome, earned, possible);

/// The run that counts for an entrant.
#[derive(Clone, Debug, PartialEq)]
pub struct Entered {
    pub take: u32,
    pub player: String,
    /// Whether the take can be won: it is no band's, and has two entrants or more.
    pub is_contest: bool,
    pub finish: Finish,
}

/// Runs may come in any order, and more than once.
#[derive(Default)]
pub struct Results {
    /// Of the latest take, by player.
    runs: BTreeMap<String, Finish>,
    /// For each contest, the best share and who has it.
    leaders: BTreeMap<u32, (u32, Vec<String>)>,
}

impl Results {
    pub fn begin_take(&mut self) {
        self.runs.clear();
    }

    pub fn enter(&mut self, run: Entered, latest_take: u32) {
        let Outcome { share, reason, .. } = &run.finish.outcome;
        if run.is_contest && reason.is_none() && *share > 0 {
            let (best, leaders) = self.leaders.entry(run.take).or_default();
            if share > best {
                (*best, *leaders) = (*share, Vec::new());
            }
            if share == best && !leaders.contains(&run.player) {
                leaders.push(run.player.clone());
            }
        }
        if run.take == latest_take {
            self.runs.entry(run.player).or_insert(run.finish);
        }
    }

    pub fn strike(&mut self, player: &str) {
        self.runs.remove(player);
    }

    /// Fills in the latest take.
    pub fn rank(&self, take: &mut Take) {
        let fair = || self.runs.values().filter(|run| run.outcome.reason.is_none());
        for entrant in &mut take.entrants {
            entrant.outcome = self.runs.get(&entrant.id).map(|Finish { outcome, .. }| {
                let above = fair().filter(|other| other.outcome.share > outcome.share).count() as u32;
                Outcome { rank: outcome.reason.is_none().then_some(above + 1), ..outcome.clone() }
            });
            // A run can come after its player has left.
            entrant.has_quit &= entrant.outcome.is_none();
        }
        let marks =
            fair().filter(|_| take.is_band).map(|run| Marks { earned: run.earned, possible: run.possible });
        let marks: Marks = marks.sum();
        (take.band_accuracy, take.band_passed) = (marks.accuracy(), marks.pass());
    }

    /// A take that is still running is not won yet.
    pub fn wins_of(&self, player: &str, running_take: Option<u32>) -> u32 {
        let decided = self.leaders.range(..running_take.unwrap_or(u32::MAX));
        decided.filter(|(_, (_, leaders))| leaders.iter().any(|leader| leader == player)).count() as u32
    }
}
