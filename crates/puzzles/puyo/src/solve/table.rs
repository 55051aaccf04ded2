//! The transposition table: for a field and the pairs left, how many solutions follow. An entry holds the whole field,
//! so none is mistaken for another. A new entry replaces the one in its slot, which costs time and never a proof.

use tokeru_core::Meter;

/// The three planes without their two empty lanes, and the depth with what the goal has counted so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key([u64; 5]);

impl Key {
    /// `tag` must not be 0.
    #[inline(always)]
    pub(super) fn new([a, b, c]: [u128; 3], tag: u32) -> Self {
        Self([
            a as u64,
            b as u64,
            c as u64,
            (a >> 64) as u64 | (b >> 32) as u64 & !0xffff_ffff,
            (c >> 64) as u64 | u64::from(tag) << 32,
        ])
    }
}

pub(super) struct Table {
    /// A key and a count. A count too large for an entry is not stored.
    entries: Vec<(Key, u64)>,
    stored: usize,
    most_entries: usize,
}

impl Table {
    /// A table that takes its share of the memory limit at most, and no more than is worth its cache misses.
    pub(super) fn new(meter: &Meter, sharers: usize) -> Self {
        let fits = |&entries: &usize| {
            meter
                .hold(2 * sharers * entries * size_of::<(Key, u64)>())
                .is_ok()
        };
        let most_entries = (6..=22)
            .rev()
            .map(|power| 1 << power)
            .find(fits)
            .unwrap_or(64);
        Self {
            entries: vec![Default::default(); 64],
            stored: 0,
            most_entries,
        }
    }

    #[inline(always)]
    fn slot(&self, key: &Key) -> usize {
        let hash = key.0.iter().fold(0u64, |hash, &word| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        (hash >> (64 - self.entries.len().trailing_zeros())) as usize
    }

    #[inline(always)]
    pub(super) fn get(&self, key: &Key) -> Option<u128> {
        let entry = &self.entries[self.slot(key)];
        (entry.0 == *key).then_some(entry.1.into())
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, count: u128) {
        self.stored += 1;
        if 2 * self.stored > self.entries.len() && self.entries.len() < self.most_entries {
            self.grow();
        }
        if let (slot, Ok(count)) = (self.slot(&key), count.try_into()) {
            self.entries[slot] = (key, count);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Default::default(); self.most_entries.min(4 * self.entries.len())];
        for entry in std::mem::replace(&mut self.entries, larger)
            .into_iter()
            .filter(|entry| entry.0 != Key::default())
        {
            let slot = self.slot(&entry.0);
            self.entries[slot] = entry;
        }
    }
}
