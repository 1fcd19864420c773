//! A map from names, kept in order. Each use of the standard maps adds kilobytes to the web bundle.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table<T>(Vec<(String, T)>);

impl<T: Default> Table<T> {
    /// Fails with a name that is given twice.
    pub fn of(mut entries: Vec<(String, T)>) -> Result<Self, String> {
        let order = crate::order::order_by(entries.len(), &|a, b| entries[a].0.cmp(&entries[b].0));
        let entries: Vec<_> = order.into_iter().map(|index| std::mem::take(&mut entries[index])).collect();
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(pair[0].0.clone()),
            None => Ok(Self(entries)),
        }
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        Some(&self.0[self.find(name).ok()?].1)
    }

    /// Adds the default if the name is new.
    pub fn entry(&mut self, name: &str) -> &mut T {
        let place = self.find(name).unwrap_or_else(|place| {
            self.0.insert(place, (name.into(), T::default()));
            place
        });
        &mut self.0[place].1
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    pub fn entries(&self) -> &[(String, T)] {
        &self.0
    }
}
