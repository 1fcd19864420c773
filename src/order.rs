//! One stable sort for the whole game. Each use of the standard one adds kilobytes to the web bundle.

use std::cmp::Ordering;

/// The indices `0..length`, sorted.
pub fn order_by(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

pub fn sorted_by_key<T: Clone, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    let order = order_by(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    order.into_iter().map(|index| items[index].clone()).collect()
}
