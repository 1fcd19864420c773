//! A change to a sorted list, which can be undone to the very same list.

use std::cmp::Ordering;
use std::mem;

/// What leaves and what comes, each with its place, in order. Applying it turns it into its own inverse.
pub(super) struct Splice<T> {
    out: Vec<(usize, T)>,
    into: Vec<(usize, T)>,
}

impl<T> Default for Splice<T> {
    fn default() -> Self {
        Self { out: Vec::new(), into: Vec::new() }
    }
}

impl<T: Clone + PartialEq> Splice<T> {
    /// `remove` is in order.
    pub fn of(list: &[T], remove: &[usize], add: &[T], order: fn(&T, &T) -> Ordering) -> Self {
        let mut add = add.to_vec();
        add.sort_by(order);
        let place = |(earlier, new): (usize, T)| {
            let before = list.partition_point(|old| order(old, &new).is_le());
            (earlier + before - remove.partition_point(|&gone| gone < before), new)
        };
        Self {
            out: remove.iter().map(|&index| (index, list[index].clone())).collect(),
            into: add.into_iter().enumerate().map(place).collect(),
        }
    }

    pub fn changes_nothing(&self) -> bool {
        self.out == self.into
    }

    pub fn first(&self) -> Option<&T> {
        self.out.first().or(self.into.first()).map(|(_, item)| item)
    }

    /// Gives the places of what has come.
    pub fn apply(&mut self, list: &mut Vec<T>) -> Vec<usize> {
        let (old, mut out) = (mem::take(list), self.out.iter().peekable());
        list.reserve(old.len() + self.into.len());
        let kept =
            old.into_iter().enumerate().filter(|(index, _)| out.next_if(|(gone, _)| gone == index).is_none());
        let mut kept = kept.map(|(_, item)| item);
        for (index, item) in &self.into {
            list.extend(kept.by_ref().take(index - list.len()));
            list.push(item.clone());
        }
        list.extend(kept);
        mem::swap(&mut self.out, &mut self.into);
        self.out.iter().map(|(index, _)| *index).collect()
    }
}
