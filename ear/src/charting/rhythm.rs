//! Which slots get a row. A family of bars takes the slots that are worth more than one price, which is set for the
//! whole song. So a busy or a loud passage has more of them.

use std::collections::HashMap;

use super::slots::Slot;
use super::style::Style;
use super::{Charter, Take};
use crate::numbers::{best, mean};

const BISECTIONS: usize = 12;
/// The least keeps faint sounds out of a sparse song.
const PRICES: [f32; 2] = [0.2, 5.0];
/// What a rhythm loses for the share of bars that it has taken, beyond the second.
const WEAR: f32 = 0.8;
const UNWORN_SHARE: f32 = 0.12;
/// A worn rhythm is also tried with the rows that this much off the price would buy.
const DISCOUNT: f32 = 0.25;
/// What a slot loses under a long note of the tune.
const HUSH: f32 = 0.3;
/// What a slot gains in the song's fullest bars.
const ENERGY: f32 = 0.28;
/// What a row gains by following another within half a beat.
const RUN: f32 = 0.2;

/// A family's slots, as its first bar has them, with what each is worth in all of its bars.
struct Offer<'a> {
    slots: &'a [Slot],
    worth: Vec<f32>,
    bars: usize,
}

impl Offer<'_> {
    /// The best rows without the slot `barred`, and what they gain.
    fn rows(&self, style: &Style, price: f32, barred: Option<usize>) -> (Vec<usize>, f32) {
        let (slots, mut paths) = (self.slots, Vec::<(f32, Option<usize>)>::new());
        let best_before = |paths: &[(f32, Option<usize>)], to: Option<&Slot>| {
            let has_time = |&from: &usize| to.is_none_or(|to| to.seconds - slots[from].seconds >= style.gap);
            let runs_on = |from: usize| to.is_some_and(|to| to.beat - slots[from].beat < 0.55);
            let gain =
                |from: Option<usize>| from.map_or(0.0, |from| paths[from].0 + RUN * f32::from(runs_on(from)));
            let from = best((0..paths.len()).filter(has_time).map(Some).chain([None]), gain).flatten();
            (gain(from), from)
        };
        for (index, slot) in slots.iter().enumerate() {
            let (gain, from) = best_before(&paths, Some(slot));
            paths.push((
                if barred == Some(index) { f32::MIN } else { gain + self.worth[index] - price },
                from,
            ));
        }
        let (gain, last) = best_before(&paths, None);
        let mut rows: Vec<usize> = std::iter::successors(last, |&row| paths[row].1).collect();
        rows.reverse();
        (rows, gain)
    }

    fn shape(&self, rows: &[usize]) -> Vec<u32> {
        rows.iter().map(|&row| (12.0 * (self.slots[row].beat - self.slots[0].beat)).round() as u32).collect()
    }
}

/// Each family's rows at one price. A rhythm that has been used a lot must be clearly the best to be used again.
fn at_price(offers: &[Offer], style: &Style, price: f32) -> Vec<Vec<usize>> {
    let (mut uses, mut bars) = (HashMap::<Vec<u32>, usize>::new(), 0);
    let of_family = |offer: &Offer| {
        let wear = |rows: &[usize]| {
            let used = uses.get(&offer.shape(rows)).copied().unwrap_or(0);
            WEAR * (used as f32 / (bars + 16) as f32 - UNWORN_SHARE).max(0.0)
        };
        let mut choices = vec![offer.rows(style, price, None)];
        if wear(&choices[0].0) > 0.0 {
            let (plain, gain) = choices[0].clone();
            choices.extend(plain.iter().map(|&row| offer.rows(style, price, Some(row))));
            let (more, gain_if_cheaper) = offer.rows(style, price - DISCOUNT, None);
            let gain = gain.min(gain_if_cheaper - DISCOUNT * more.len() as f32);
            choices.push((more, gain));
        }
        let rows =
            best(&choices, |(rows, gain)| gain - wear(rows)).map_or(Vec::new(), |(rows, _)| rows.clone());
        if !rows.is_empty() {
            *uses.entry(offer.shape(&rows)).or_default() += offer.bars;
            bars += offer.bars;
        }
        rows
    };
    offers.iter().map(of_family).collect()
}

impl Charter<'_> {
    fn offer(&self, family: usize, style: &Style, take: Take) -> Offer<'_> {
        let (kin, slots) = (&self.families[family], &self.bars[self.families[family][0]].slots);
        let energy = mean(kin.iter().map(|&bar| self.energies[bar]));
        let mut random = take.random(family);
        let mut held_until = f64::MIN;
        let worth = |(index, slot): (usize, &Slot)| {
            let all = || kin.iter().map(|&bar| &self.bars[bar].slots[index]);
            if mean(all().map(|slot| f32::from(slot.is_silent()))) > 0.5 {
                return f32::MIN;
            }
            // The band makes way for a long note of the tune.
            let hushed = if slot.seconds < held_until { HUSH } else { 0.0 };
            if slot.is_of_the_tune() && slot.tone.seconds > 0.6 {
                held_until = slot.seconds + slot.tone.seconds;
            }
            let whim = if take.is_first() { 0.0 } else { 0.5 * (random.f32() - 0.5) };
            mean(all().map(Slot::pull)) - style.cost_of(slot.rank) + ENERGY * energy - hushed + whim
        };
        let worth = slots.iter().enumerate().map(worth).collect();
        Offer { slots, worth, bars: kin.len() }
    }

    /// For each family, the slots that get a row.
    pub(super) fn rhythms(&self, style: &Style, take: Take) -> Vec<Vec<usize>> {
        let offers: Vec<Offer> =
            (0..self.families.len()).map(|family| self.offer(family, style, take)).collect();
        let wanted = (style.rows_per_second * self.playing_seconds) as usize;
        let [mut cheap, mut dear] = PRICES;
        for _ in 0..BISECTIONS {
            let price = (cheap + dear) / 2.0;
            let rhythms = at_price(&offers, style, price);
            let rows: usize = rhythms.iter().zip(&offers).map(|(rows, offer)| rows.len() * offer.bars).sum();
            *(if rows >= wanted { &mut cheap } else { &mut dear }) = price;
        }
        at_price(&offers, style, cheap)
    }
}
