//! Takes in another device's save. Progress comes out the same in either order, and however often.

use super::lineup::Lineup;
use super::{Reward, Save};

impl Save {
    /// Gives the rewards of the goals that only the two together reach. `today` is the local date.
    /// A band that the player has changed stays: see [`Save::has_rival_band`].
    pub fn merge(&mut self, other: &Self, today: u32) -> Vec<Reward> {
        let reached = self.journal.merge(&other.journal, today);
        self.merge_purses(other, reached.iter().map(|(name, goal)| (name.clone(), goal.coins)).collect());
        self.welcomed |= other.welcomed;
        self.gift_opened |= other.gift_opened;
        for (id, number) in &other.found {
            let ours = self.found.entry(id.clone()).or_insert(*number);
            *ours = *number.min(ours);
        }
        for (key, record) in &other.records {
            self.records.entry(key.to_owned()).or_default().merge(record);
        }
        self.picks.merge(&other.picks);
        self.tour.merge(&other.tour);
        self.collect_star_prizes();
        self.form = self.form.max(other.form);
        self.skill.merge(&other.skill);
        for (cat, bond) in &other.bonds {
            self.bonds.entry(cat.clone()).or_default().merge(bond);
        }
        for (day, &accuracy) in &other.dailies {
            self.note_daily(day.clone(), accuracy);
        }

        if self.band == Lineup::default() {
            self.band = other.band.clone();
        }
        for (cat, name) in &other.resting_cats {
            self.resting_cats.entry(cat.clone()).or_insert_with(|| name.clone());
        }
        self.remember_names(&other.band);
        self.settings.merge(&other.settings);
        self.merge_memberships(other);
        for (name, value) in &other.extra {
            if !self.extra.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)) {
                self.extra.push((name.clone(), value.clone()));
            }
        }
        reached.into_iter().map(|(_, goal)| goal.reward()).collect()
    }

    /// Whether, after a merge, there is a choice to make between the two bands.
    pub fn has_rival_band(&self, other: &Self) -> bool {
        other.band != self.band && other.band != Lineup::default()
    }
}
