//! A pattern: some of the tiles, with the rest alike and free to move. A state is the set of cells
//! that the pattern is on, the zone of the other cells that the blank is in, and the order of its
//! tiles (Clausecker and Reinefeld's zero-aware pattern database).

use super::orders::{self, Shift, factorial};
use crate::Direction;
use tokeru_core::Limit;

/// The most cells of a board, so that a set of them is a `u32`.
pub(crate) const MOST_CELLS: usize = 32;
/// The most tiles whose orders fit a `u16`.
pub(super) const MOST_TILES: usize = 8;

/// A pattern on a board whose tiles are named by their homes.
pub(crate) struct Pattern {
    size: (usize, usize),
    pub blank_home: usize,
    /// The tiles, which are also their homes, in rising order.
    pub tiles: Vec<usize>,
    /// A set's number is the sum of a part from its lower cells and a part from its upper ones.
    half: usize,
    parts: [Vec<u32>; 2],
    /// For each set, the number of its first zone, and four bits a cell for the zone that it is in.
    zones: Vec<(u32, [u8; MOST_CELLS / 2])>,
    zone_count: usize,
    /// The words that hold a bit for each order.
    words: usize,
    /// By the places from and to; `None` if no move does that.
    shifts: Vec<Option<Shift>>,
    /// The same as plain tables one after another, if the orders are few, and where each starts.
    /// The first changes nothing.
    shifted: Vec<u16>,
    starts: [u32; MOST_TILES * MOST_TILES],
}

fn choose(count: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, taken| {
        ways * count.saturating_sub(taken) / (taken + 1)
    })
}

pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The sets of so many cells, in the order of their numbers (Gosper's method).
fn sets(cells: usize, members: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1u64 << members) - 1), next)
        .take_while(move |set| set >> cells == 0)
        .map(|set| set as u32)
}

/// The places in the order that a tile has before and after it goes from one cell to another: two
/// counts of bits at once.
#[inline(always)]
fn places(set: u32, from: usize, to: usize) -> (usize, usize) {
    let before = |cell: usize| u64::from(set & !(1 << from) & ((1 << cell) - 1));
    let bits = before(from) | before(to) << 32;
    let twos = bits - (bits >> 1 & (u64::MAX / 3));
    let fours = (twos & (u64::MAX / 5)) + (twos >> 2 & (u64::MAX / 5));
    // A pattern has fewer than sixteen tiles, so the sums fit four bits.
    let sums = fours.wrapping_mul(0x1111_1111);
    ((sums >> 28 & 15) as usize, (sums >> 60) as usize)
}

/// The connected parts of some free cells, in the order of their first cells. `inner` holds the
/// cells that are not in the first column.
fn zones_of(mut free: u64, width: usize, inner: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let mut zone = free & free.wrapping_neg();
        loop {
            let sideways = zone << 1 & inner | (zone & inner) >> 1;
            let grown = free & (zone | zone << width | zone >> width | sideways);
            if grown == zone {
                break;
            }
            zone = grown;
        }
        free &= !zone;
        (zone != 0).then_some(zone)
    })
}

impl Pattern {
    pub(super) fn new(size: (usize, usize), blank_home: usize, tiles: Vec<usize>) -> Self {
        let cells = size.0 * size.1;
        let count = tiles.len();
        let half = cells / 2;
        let part = |bits: u64, below: usize| {
            members(bits)
                .zip(below + 1..)
                .map(|(cell, place)| choose(cell, place))
                .sum::<usize>() as u32
        };
        let lower = (0..1 << half).map(|bits| part(bits, 0)).collect();
        let upper = (0..1u64 << (cells - half))
            .map(|bits| {
                count
                    .checked_sub(bits.count_ones() as usize)
                    .map_or(0, |below| part(bits << half, below))
            })
            .collect();
        let board = (1u64 << cells) - 1;
        let inner = (0..cells).filter(|cell| cell % size.0 > 0);
        let inner: u64 = inner.map(|cell| 1u64 << cell).sum();
        let mut zones = Vec::new();
        let mut zone_count = 0;
        for set in sets(cells, count) {
            let first = zone_count;
            let mut entry = 0u128;
            for zone in zones_of(board & !u64::from(set), size.0, inner) {
                for cell in members(zone) {
                    entry |= ((zone_count - first) as u128) << (4 * cell);
                }
                zone_count += 1;
            }
            zones.push((first as u32, entry.to_le_bytes()));
        }
        let shift = |index: usize| {
            (1..size.0)
                .contains(&(index / count).abs_diff(index % count))
                .then(|| Shift::new(count, index / count, index % count))
        };
        let shifts: Vec<Option<Shift>> = (0..count * count).map(shift).collect();
        let mut starts = [0; MOST_TILES * MOST_TILES];
        let mut shifted = Vec::new();
        if count <= MOST_TILES {
            let orders = 0..factorial(count) as u32;
            shifted.extend(orders.clone().map(|order| order as u16));
            for (index, shift) in shifts.iter().enumerate() {
                let Some(shift) = shift else { continue };
                starts[index / count * MOST_TILES + index % count] = shifted.len() as u32;
                shifted.extend(orders.clone().map(|order| shift.apply(order) as u16));
            }
        }
        let words = factorial(count).div_ceil(64);
        Self {
            size,
            blank_home,
            tiles,
            half,
            parts: [lower, upper],
            zones,
            zone_count,
            words,
            shifts,
            shifted,
            starts,
        }
    }

    /// The bytes of a table with one bit for each state.
    pub(super) fn bytes(&self) -> usize {
        8 * self.zone_count * self.words
    }

    pub(super) fn states(&self) -> u64 {
        (self.zone_count * factorial(self.tiles.len())) as u64
    }

    #[inline(always)]
    fn zone(&self, set: u32, blank: usize) -> usize {
        let number = self.parts[0][set as usize & ((1 << self.half) - 1)]
            + self.parts[1][(set >> self.half) as usize];
        let (first, zones) = &self.zones[number as usize];
        *first as usize + usize::from(zones[blank % MOST_CELLS / 2] >> (blank % 2 * 4) & 15)
    }

    /// Which bit of a table a state has.
    #[inline(always)]
    pub(crate) fn bit(&self, set: u32, order: u16, blank: usize) -> usize {
        64 * self.words * self.zone(set, blank) + usize::from(order)
    }

    /// The set and the order after a tile has gone from one cell to another. It has no branch that
    /// could be mispredicted.
    #[inline(always)]
    pub(crate) fn moved(&self, set: u32, order: u16, from: usize, to: usize) -> (u32, u16) {
        let (from_place, to_place) = places(set, from, to);
        let start = self.starts[(from_place * MOST_TILES + to_place) % self.starts.len()];
        (
            set ^ (1 << from | 1 << to),
            self.shifted[start as usize + usize::from(order)],
        )
    }

    /// The set and the order on a board.
    pub(crate) fn state(&self, tiles: &[u8]) -> (u32, u16) {
        let own = || {
            tiles.iter().enumerate().filter_map(|(cell, &tile)| {
                Some((cell, self.tiles.binary_search(&tile.into()).ok()?))
            })
        };
        let set = own().map(|(cell, _)| 1 << cell).sum();
        let order = Vec::from_iter(own().map(|(_, tile)| tile));
        (set, orders::rank(&order, self.tiles.len()) as u16)
    }

    pub(super) fn goal(&self) -> u32 {
        self.tiles.iter().map(|tile| 1 << tile).sum()
    }

    /// Each way in which a tile can move, as the cells from and to.
    pub(super) fn steps(&self, set: u32) -> impl Iterator<Item = (usize, usize)> {
        let beside = move |from: usize| {
            Direction::ALL
                .into_iter()
                .filter_map(move |way| Some((from, way.beside(from, self.size)?)))
        };
        members(set.into())
            .flat_map(beside)
            .filter(move |(_, to)| set >> to & 1 == 0)
    }

    /// Breadth-first search from the goal, all the orders of a zone at once. `visit` gets the
    /// states at each depth, one bit each, and their number.
    pub(super) fn explore(
        &self,
        mut visit: impl FnMut(usize, &[u64], u64),
        poll: impl Fn() -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let words = self.words;
        let [mut seen, mut layer, mut next] = [(); 3].map(|()| vec![0u64; self.zone_count * words]);
        let mut is_active = vec![false; self.zone_count];
        let mut orders = Vec::new();
        next[self.zone(self.goal(), self.blank_home) * words] = 1;
        for depth in 0.. {
            let mut count = 0;
            for (((seen, layer), next), is_active) in seen
                .chunks_mut(words)
                .zip(layer.chunks_mut(words))
                .zip(next.chunks_mut(words))
                .zip(&mut is_active)
            {
                let before = count;
                if *is_active || next.iter().any(|&word| word != 0) {
                    for ((seen, layer), next) in seen.iter_mut().zip(layer).zip(next) {
                        *layer = std::mem::take(next) & !*seen;
                        *seen |= *layer;
                        count += u64::from(layer.count_ones());
                    }
                }
                *is_active = count > before;
            }
            if count == 0 {
                break;
            }
            visit(depth, &layer, count);
            for (number, set) in sets(self.size.0 * self.size.1, self.tiles.len()).enumerate() {
                let end = self
                    .zones
                    .get(number + 1)
                    .map_or(self.zone_count, |entry| entry.0 as usize);
                for zone in (self.zones[number].0 as usize..end).filter(|&zone| is_active[zone]) {
                    poll()?;
                    let source = &layer[zone * words..][..words];
                    orders.clear();
                    for (from, to) in self
                        .steps(set)
                        .filter(|&(_, to)| self.zone(set, to) == zone)
                    {
                        let target = &mut next
                            [self.zone(set ^ (1 << from | 1 << to), from) * words..][..words];
                        let (from_place, to_place) = places(set, from, to);
                        let Some(shift) = &self.shifts[from_place * self.tiles.len() + to_place]
                        else {
                            for (target, source) in target.iter_mut().zip(source) {
                                *target |= source;
                            }
                            continue;
                        };
                        if orders.is_empty() {
                            for (&word, first) in source.iter().zip((0..).step_by(64)) {
                                for bit in members(word) {
                                    orders.push(first + bit as u32);
                                }
                            }
                        }
                        let mut mark = |order: usize| target[order / 64] |= 1 << (order % 64);
                        if self.shifted.is_empty() {
                            for &order in &orders {
                                mark(shift.apply(order) as usize);
                            }
                        } else {
                            let table = &self.shifted
                                [self.starts[from_place * MOST_TILES + to_place] as usize..];
                            for &order in &orders {
                                mark(table[order as usize].into());
                            }
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
