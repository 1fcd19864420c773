//! All that a player earns, owns and has set, and the rules of keeping it. `docs/progress.md` states them.

mod advice;
mod bests;
mod bond;
pub mod boxes;
mod calendar;
mod daily;
mod file;
mod form;
pub mod history;
mod item;
mod journal;
mod ledger;
mod lineage;
pub mod lineup;
mod membership;
mod merge;
mod names;
pub mod party;
mod pay;
mod picks;
pub mod quests;
mod records;
mod settings;
mod skill;
pub mod tour;

pub use advice::Advice;
pub use bond::{Bond, Memory, Posture};
pub use daily::{DAILY_COINS, Daily, Twist};
pub use file::{Export, MAX_EXPORT_BYTES, SaveError};
pub use form::Form;
pub use item::{Item, Shelf};
pub use journal::Journal;
pub use lineage::Lineage;
pub use membership::{Membership, Unsent};
pub use pay::{Engagement, Payout, Reward, Run, worth};
pub use picks::{Collection, MAX_COLLECTION_NAME, MAX_COLLECTIONS, Picks};
pub use records::{Letter, Record, STARS, Terms, is_record_key, record_key};
pub use settings::{Dial, MAX_OUTPUTS, Output, Settings, Switch, Text};
pub use skill::{RatingChange, Skill, merit};

use std::collections::BTreeMap;

use crate::json::Members;
use ledger::Ledger;
use lineup::Lineup;
use tour::Tour;

/// In characters, for a cat or an output.
pub const MAX_NAME: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    /// The name of this copy of the save, under which it counts what is done here. An export leaves it behind.
    pub device: String,
    pub coins: u32,
    ledger: Ledger,
    /// Whether the first run's offers have been answered.
    pub welcomed: bool,
    /// The ids of what came out of boxes or was won, each with its place in that order. Ids that this build lacks are kept.
    pub found: BTreeMap<String, u32>,
    gift_opened: bool,
    pub band: Lineup,
    /// The names that the player has given to cats who are not in the band, by their ids.
    resting_cats: BTreeMap<String, String>,
    /// By [`record_key`].
    pub records: BTreeMap<String, Record>,
    pub picks: Picks,
    pub journal: Journal,
    pub tour: Tour,
    pub form: Form,
    pub skill: Skill,
    /// By a cat's id.
    bonds: BTreeMap<String, Bond>,
    /// The accuracy with which each song of the day was passed, by its date.
    dailies: BTreeMap<String, f64>,
    pub settings: Settings,
    /// The first at a club is the one in use.
    pub memberships: Vec<Membership>,
    pub unsent: Vec<Unsent>,
    /// How much there was to lose when a backup was last made or declined.
    pub backup_mark: u32,
    extra: Members,
}

crate::stored!(Save: device, coins, ledger, welcomed, band, resting_cats, settings, journal, found, gift_opened,
    records, picks, tour, form, skill, bonds, dailies, memberships, unsent, backup_mark);

impl Save {
    pub fn owns(&self, item: Item) -> bool {
        item.is_starter() || self.found.contains_key(&item.id())
    }

    /// Says whether the item of this id is new.
    fn receive(&mut self, id: String) -> bool {
        let place = self.found.len() as u32 + 1;
        !self.found.contains_key(&id) && self.found.insert(id, place).is_none()
    }
}
