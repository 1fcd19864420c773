//! Boxes: their prices, their odds, and what comes out. A box never holds what the player has, nor a prize of the tour.

use std::collections::BTreeSet;

use super::quests::Deed;
use super::{Item, Reward, Save, Shelf, tour};
use crate::art::catalogue::{Rarity, Slot};
use crate::words;
use crate::words::Message;

pub const RARITIES: [Rarity; 4] = [Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary];
/// Cats, cosmetics and venues, in percent.
pub const SHELF_ODDS: [u32; 3] = [35, 50, 15];

#[derive(Debug)]
pub struct Tier {
    pub name: Message,
    pub price: u32,
    /// In percent, by rarity.
    odds: [u32; 4],
}

pub static TIERS: [Tier; 3] = [
    Tier { name: words::shop::cardboard_box, price: 150, odds: [68, 24, 7, 1] },
    Tier { name: words::shop::gift_box, price: 300, odds: [25, 50, 20, 5] },
    Tier { name: words::shop::golden_box, price: 600, odds: [0, 35, 45, 20] },
];

/// What is still to find, by rarity and then by shelf.
pub struct Stock([[Vec<Item>; 3]; 4]);

impl Stock {
    pub fn of(save: &Save) -> Self {
        let (mut stock, prizes) = (Self(Default::default()), BTreeSet::from_iter(tour::prize_ids()));
        for shelf in Shelf::ALL {
            for item in
                shelf.items().into_iter().filter(|&item| !save.owns(item) && !prizes.contains(&item.id()))
            {
                stock.0[item.rarity() as usize][shelf as usize].push(item);
            }
        }
        stock
    }

    /// The weight of each rarity. One that is all found has none.
    pub fn odds(&self, tier: &Tier) -> [u32; 4] {
        std::array::from_fn(
            |rarity| if self.0[rarity].iter().all(Vec::is_empty) { 0 } else { tier.odds[rarity] },
        )
    }

    fn draw(&self, tier: &Tier, random: &mut fastrand::Rng) -> Option<Item> {
        let shelves = &self.0[weighted(&self.odds(tier), random)?];
        let weights = [0, 1, 2].map(|shelf| if shelves[shelf].is_empty() { 0 } else { SHELF_ODDS[shelf] });
        let shelf = &shelves[weighted(&weights, random)?];
        random.choice(shelf).copied()
    }

    fn gift(&self, random: &mut fastrand::Rng) -> Option<Item> {
        let rare = &self.0[Rarity::Rare as usize][Shelf::Cosmetics as usize];
        random.choice(rare.iter().filter(|&&item| is_a_gift(item)).collect::<Vec<_>>()).copied()
    }
}

/// A rare hat, so that the first prize shows at once.
fn is_a_gift(item: Item) -> bool {
    item.rarity() == Rarity::Rare && matches!(item, Item::Cosmetic(hat) if hat.design.slot == Slot::Head)
}

fn weighted(weights: &[u32], random: &mut fastrand::Rng) -> Option<usize> {
    let total = Some(weights.iter().sum::<u32>()).filter(|&total| total > 0)?;
    let (roll, mut sum) = (random.u32(..total), 0);
    weights.iter().position(|weight| {
        sum += weight;
        roll < sum
    })
}

impl Save {
    pub fn has_gift(&self) -> bool {
        !self.gift_opened
    }

    /// For a save that does not say whether its free box was opened. Only a first box could be that.
    pub(super) fn began_with_a_gift(&self) -> bool {
        let firsts = self.found.iter().filter(|(_, number)| **number == 1);
        firsts.filter_map(|(id, _)| Item::named(Shelf::Cosmetics, id)).any(is_a_gift)
    }

    /// The first cardboard box is a gift.
    pub fn price(&self, tier: &Tier) -> u32 {
        if self.has_gift() && tier.price == TIERS[0].price { 0 } else { tier.price }
    }

    /// Takes the coins and gives the prize in one step. `None` if there are too few coins, or nothing to find.
    pub fn open_box(&mut self, tier: &Tier, luck: u64) -> Option<(Item, Vec<Reward>)> {
        let price = self.price(tier);
        if price > self.coins {
            return None;
        }
        let (stock, random) = (Stock::of(self), &mut fastrand::Rng::with_seed(luck));
        let gift = if price == 0 { stock.gift(random) } else { None };
        let item = gift.or_else(|| stock.draw(tier, random))?;
        self.spend(price);
        self.gift_opened |= price == 0;
        self.receive(item.id());
        let deeds = [(Deed::Boxes, 1), (Deed::Legends, (item.rarity() == Rarity::Legendary).into())];
        let rewards = self.journal.note(&self.device, &deeds);
        self.collect(&rewards);
        Some((item, rewards))
    }
}
