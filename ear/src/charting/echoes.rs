//! Bars of the same music, which are charted as one so that a chorus returns with its pattern.

use super::slots::Bar;
use crate::likeness::{Likeness, REMEMBERED_BARS};
use crate::numbers::{best, mean};

/// A chart that repeats a bar at once is dull, even where the music does.
const LEAST_BARS_APART: usize = 4;
const MOST_BARS: usize = 8;
/// What a bar gains by going on with the repeat that the bar before it is in.
const GOING_ON: f32 = 0.08;
/// Bars that are this alike are charted as one.
const SAME_MUSIC: f32 = 0.73;

/// Each bar is in one family. Families are in the order of their first bars.
pub fn families(bars: &[Bar], likeness: &Likeness) -> Vec<Vec<usize>> {
    let (mut families, mut family_of) = (Vec::<Vec<usize>>::new(), Vec::<usize>::new());
    for bar in 0..bars.len() {
        // A bar is known by its neighbours too: by those before it at a section's end, and after it at the start.
        let alike = |other: usize| {
            let side = |by: [isize; 2]| {
                let pair =
                    |by| Some(likeness.of_bars(bar.checked_add_signed(by)?, other.checked_add_signed(by)?));
                mean(by.map(|by| pair(by).unwrap_or(0.0)))
            };
            0.6 * likeness.of_bars(bar, other) + 0.4 * side([-1, -2]).max(side([1, 2]))
        };
        let fit = |other: usize| {
            let kin = family_of[other];
            let goes_on = other > 0 && family_of[other - 1] == family_of[bar - 1];
            let all = families[kin].iter();
            0.5 * (alike(other) + mean(all.map(|&kin| alike(kin)))) + GOING_ON * f32::from(goes_on)
        };
        let may_join = |&other: &usize| {
            let kin = &families[family_of[other]];
            bars[bar].layout.is_some()
                && bars[bar].layout == bars[other].layout
                && kin[kin.len() - 1] + LEAST_BARS_APART <= bar
                && kin.len() < MOST_BARS
        };
        let source = best((bar.saturating_sub(REMEMBERED_BARS)..bar).filter(may_join), fit);
        let family = source.filter(|&other| fit(other) >= SAME_MUSIC).map(|other| family_of[other]);
        family_of.push(family.unwrap_or(families.len()));
        match family {
            Some(family) => families[family].push(bar),
            None => families.push(vec![bar]),
        }
    }
    families
}
