//! What each device has earned and spent, so that two purses can be merged with no coin lost or counted twice.

use std::collections::BTreeMap;

use super::Save;

/// Both only grow, and only on their own device. So of two copies the larger is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    earned: u32,
    spent: u32,
}

crate::stored!(Account: earned, spent);

/// By a device's name, or by that of a goal which a merge has reached.
pub type Ledger = BTreeMap<String, Account>;

impl Save {
    pub fn earn(&mut self, coins: u32) {
        let account = self.ledger.entry(self.device.clone()).or_default();
        account.earned = account.earned.saturating_add(coins);
        self.coins = self.coins.saturating_add(coins);
    }

    /// The purse must hold them.
    pub(super) fn spend(&mut self, coins: u32) {
        let account = self.ledger.entry(self.device.clone()).or_default();
        account.spent = account.spent.saturating_add(coins);
        self.coins -= coins;
    }

    fn balance(&self) -> i64 {
        self.ledger.values().map(|account| i64::from(account.earned) - i64::from(account.spent)).sum()
    }

    /// Of the coins that no account explains, which are those from before there was a ledger, the larger
    /// sum wins. Coins that were spent on two devices leave an empty purse, and no debt.
    pub(super) fn merge_purses(&mut self, other: &Self, goals_reached: Vec<(String, u32)>) {
        let unexplained = |save: &Self| i64::from(save.coins) - save.balance();
        let opening = unexplained(self).max(unexplained(other));
        let rewards = goals_reached.into_iter().map(|(goal, earned)| (goal, Account { earned, spent: 0 }));
        for (name, theirs) in other.ledger.clone().into_iter().chain(rewards) {
            let ours = self.ledger.entry(name).or_default();
            *ours = Account { earned: ours.earned.max(theirs.earned), spent: ours.spent.max(theirs.spent) };
        }
        self.coins = (opening + self.balance()).clamp(0, u32::MAX.into()) as u32;
    }
}
