//! The transposition table: for a field and the pairs left, how many solutions follow. An entry
//! holds the whole field, so none is mistaken for another. A new entry replaces the one in its
//! slot, which costs time and never a proof.

use tokeru_core::Meter;

/// The three planes without their two empty lanes, and the depth with what the goal has counted so
/// far.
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

const FEWEST_ENTRIES: usize = 64;
/// A larger table is not worth its cache misses.
const MOST_ENTRIES: usize = 1 << 22;

pub(super) struct Table {
    /// A key and a count. A count too large for an entry is not stored.
    entries: Vec<(Key, u64)>,
    stored: usize,
    /// False once it has all the entries that it may have.
    can_grow: bool,
    /// What its searcher holds beside it, on the same meter.
    other_bytes: usize,
}

impl Table {
    pub(super) fn new(other_bytes: usize) -> Self {
        Self {
            entries: vec![Default::default(); FEWEST_ENTRIES],
            stored: 0,
            can_grow: true,
            other_bytes,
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
        let differences = entry.0.0.iter().zip(key.0).map(|(one, other)| one ^ other);
        (differences.fold(0, |all, word| all | word) == 0).then_some(entry.1.into())
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, count: u128, meter: &Meter) {
        self.stored += 1;
        if 2 * self.stored > self.entries.len() && self.can_grow {
            self.grow(meter);
        }
        if let Ok(count) = count.try_into() {
            let slot = self.slot(&key);
            self.entries[slot] = (key, count);
        }
    }

    /// Grows fourfold, or else twofold, if the meter has the memory.
    #[cold]
    fn grow(&mut self, meter: &Meter) {
        let wanted = 4 * self.entries.len();
        // The old entries live beside the new ones until they have been moved.
        let bytes = |length: usize| self.other_bytes + 2 * length * size_of::<(Key, u64)>();
        let mut lengths = [wanted, wanted / 2].into_iter();
        let granted = lengths.find(|&length| meter.hold(bytes(length)).is_ok());
        self.can_grow = granted == Some(wanted) && wanted < MOST_ENTRIES;
        let Some(length) = granted else {
            return;
        };
        for entry in std::mem::replace(&mut self.entries, vec![Default::default(); length]) {
            if entry.0 != Key::default() {
                let slot = self.slot(&entry.0);
                self.entries[slot] = entry;
            }
        }
    }
}
