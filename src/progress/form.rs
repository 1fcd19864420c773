//! The level that suits a player, going by their recent rounds.

use crate::charter::Difficulty;

/// How much harder a chart could have been, in tenths of a level, by the accuracy that it was played with.
const HEADROOM: [(f64, f64); 6] =
    [(0.5, -20.0), (0.75, -10.0), (0.9, 0.0), (0.94, 4.0), (0.97, 12.0), (1.0, 22.0)];
/// An accuracy above the first cannot lower the level, and one under the second cannot raise it.
const FINE: f64 = 0.92;
const POOR: f64 = 0.85;
/// From here on the level is taken at once, so that an expert is not kept waiting.
const EFFORTLESS: f64 = 0.985;
/// A chart may be this many tenths above the level.
const STRETCH: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    /// Of two copies, the one with more is the later.
    rounds: u32,
    /// In tenths.
    level: u32,
}

crate::stored!(Form: rounds, level);

fn headroom(accuracy: f64) -> f64 {
    let above = HEADROOM.partition_point(|&(at, _)| at < accuracy).clamp(1, HEADROOM.len() - 1);
    let [(low, least), (high, most)] = [HEADROOM[above - 1], HEADROOM[above]];
    least + (most - least) * ((accuracy - low) / (high - low)).clamp(0.0, 1.0)
}

impl Form {
    /// Each round counts as much as all before it.
    pub fn note(&mut self, level: u32, accuracy: f64) {
        let shown = (f64::from(level) + headroom(accuracy)).max(0.0).round() as u32;
        let goal =
            if self.rounds == 0 || accuracy >= EFFORTLESS { shown } else { self.level.midpoint(shown) };
        self.level = match accuracy {
            FINE.. => goal.max(self.level),
            POOR.. => goal,
            _ => goal.min(self.level),
        };
        self.rounds = self.rounds.saturating_add(1);
    }

    /// For a player of whom only the hardest level that they have passed is known.
    pub(super) fn start_from(&mut self, hardest: u32) {
        self.level = hardest / 5 * 4;
    }

    /// Of a song's four charts, by their levels. One that has to be played to `percent` is chosen with more care.
    pub fn suggest(&self, levels: [u32; 4], percent: u32) -> Difficulty {
        let caution = percent.saturating_sub(80) / 2;
        let fits = |difficulty: &Difficulty| {
            levels[*difficulty as usize].saturating_add(caution) <= self.level.saturating_add(STRETCH)
        };
        Difficulty::ALL.into_iter().rfind(fits).unwrap_or(Difficulty::Easy)
    }
}
