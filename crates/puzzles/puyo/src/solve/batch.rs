//! Many fields side by side: a vector holds one column of one plane, for all of them. The compiler
//! turns each operation into as few instructions as the vectors of its kernel allow.

use std::ops::{BitAnd, BitOr, BitXor};

pub(super) const FIELDS: usize = 32;

/// One column of each field, with bit 0 at the bottom.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Column(pub [u16; FIELDS]);

const NONE: Column = Column([0; FIELDS]);
const VISIBLE: Column = Column([0x0fff; FIELDS]);

impl Column {
    #[inline(always)]
    pub(super) fn with(mut self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        for field in 0..FIELDS {
            self.0[field] = join(self.0[field], other.0[field]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.with(NONE, |cells, _| change(cells))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |one, other| one & !other)
    }

    #[inline(always)]
    fn up(self) -> Self {
        self.map(|cells| cells << 1)
    }

    #[inline(always)]
    fn down(self) -> Self {
        self.map(|cells| cells >> 1)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, cells| all | cells) == 0
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Column {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, u16::$method)
            }
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

/// The six columns are numbers 1 to 6, between two empty ones.
type Cells = [Column; 8];

/// The cells that `of` gives for each of the six columns.
macro_rules! cells {
    (|$x:ident| $of:expr) => {{
        let mut cells = [NONE; 8];
        for $x in 1..7 {
            cells[$x] = $of;
        }
        cells
    }};
}

pub(super) struct Batch([Cells; 3]);

impl Batch {
    /// One field so many times.
    #[inline(always)]
    pub(super) fn repeating(planes: &[u128; 3]) -> Self {
        let mut batch = Self([[NONE; 8]; 3]);
        for (cells, plane) in batch.0.iter_mut().zip(planes) {
            *cells = cells!(|x| Column([(plane >> (16 * (x - 1))) as u16; FIELDS]));
        }
        batch
    }

    /// Drops a puyo on each field, given its column from 0 and its code. It vanishes beside the
    /// field, or above the hidden row.
    #[inline(always)]
    fn drop(&mut self, columns: Column, codes: Column) {
        let [a, b, c] = &mut self.0;
        let has_bit = |bit: u16| codes.map(|code| (code >> bit & 1).wrapping_neg());
        let bits = [has_bit(0), has_bit(1), has_bit(2)];
        for x in 1..7 {
            let cell = (a[x] | b[x] | c[x]).with(columns, |occupied, column| {
                if column == x as u16 - 1 {
                    (occupied + 1) & 0x1fff
                } else {
                    0
                }
            });
            a[x] = a[x] | cell & bits[0];
            b[x] = b[x] | cell & bits[1];
            c[x] = c[x] | cell & bits[2];
        }
    }

    /// Lands a pair on each field, by that field's placement as a bit of `moves`.
    #[inline(always)]
    pub(super) fn land(&mut self, placements: Column, pair: [usize; 2]) {
        let [pivot, other] = pair.map(|code| code as u16);
        let lower = placements.map(|bit| if bit / 8 == 2 { other } else { pivot });
        let beside =
            |bit: u16| (bit % 8 + u16::from(bit / 8 == 1)).wrapping_sub((bit / 8 == 3).into());
        self.drop(placements.map(|bit| bit % 8), lower);
        self.drop(
            placements.map(beside),
            lower.map(|code| code ^ pivot ^ other),
        );
    }

    /// What pops now, by the argument of `Planes::popping`.
    #[inline(always)]
    pub(super) fn popping(&self, has_nuisance: bool) -> Cells {
        let [a, b, c] = &self.0;
        let coloured = cells!(|x| (b[x] | c[x]) & VISIBLE);
        let above = cells!(|x| {
            let differs = (a[x] ^ a[x].down()) | (b[x] ^ b[x].down()) | (c[x] ^ c[x].down());
            (coloured[x] & VISIBLE.down()).without(differs)
        });
        let right = cells!(|x| {
            let differs = (a[x] ^ a[x + 1]) | (b[x] ^ b[x + 1]) | (c[x] ^ c[x + 1]);
            coloured[x].without(differs)
        });
        let mut two = [NONE; 8];
        let mut three = [NONE; 8];
        for x in 1..7 {
            let [upright, both_upright] = [above[x] | above[x].up(), above[x] & above[x].up()];
            let [level, both_level] = [right[x] | right[x - 1], right[x] & right[x - 1]];
            two[x] = both_upright | both_level | (upright & level);
            three[x] = (both_upright & level) | (both_level & upright);
        }
        macro_rules! joined_to {
            ($cells:ident, $x:ident) => {
                (above[$x] & $cells[$x].down())
                    | (above[$x] & $cells[$x]).up()
                    | (right[$x] & $cells[$x + 1])
                    | (right[$x - 1] & $cells[$x - 1])
            };
        }
        let seeds = cells!(|x| three[x] | (two[x] & joined_to!(two, x)));
        let groups = cells!(|x| seeds[x] | joined_to!(seeds, x));
        if !has_nuisance {
            return groups;
        }
        cells!(|x| {
            let around = groups[x].up() | groups[x].down() | groups[x - 1] | groups[x + 1];
            groups[x] | (a[x] & VISIBLE & around).without(coloured[x])
        })
    }

    /// Closes the gaps, from the lowest of every column up. A kernel that can shift each lane by
    /// its own count closes them `by_stretches`.
    #[inline(always)]
    pub(super) fn fall(&mut self, gaps: &Cells, by_stretches: bool) {
        let [a, b, c] = &mut self.0;
        let mut left = [NONE; 8];
        let mut all_left = NONE;
        for x in 1..7 {
            let mut gaps = gaps[x];
            let mut planes = [a[x], b[x], c[x]];
            // Nearly every column needs a few rounds, so it does not pay to ask before them.
            for _ in 0..if by_stretches { 2 } else { 3 } {
                if by_stretches {
                    close_stretch(&mut planes, &mut gaps);
                } else {
                    close_lowest(&mut planes, &mut gaps);
                }
            }
            [a[x], b[x], c[x]] = planes;
            left[x] = gaps;
            all_left = all_left | gaps;
        }
        if all_left.is_empty() {
            return;
        }
        for x in 1..7 {
            let mut planes = [a[x], b[x], c[x]];
            while !left[x].is_empty() {
                close_lowest(&mut planes, &mut left[x]);
            }
            [a[x], b[x], c[x]] = planes;
        }
    }
}

#[inline(always)]
fn close_lowest(planes: &mut [Column; 3], gaps: &mut Column) {
    let lower = gaps.map(|gaps| gaps.wrapping_sub(1));
    let kept = lower.without(*gaps);
    for plane in planes {
        *plane = (*plane & kept) | plane.down().without(kept);
    }
    *gaps = (*gaps & lower).down();
}

#[inline(always)]
fn close_stretch(planes: &mut [Column; 3], gaps: &mut Column) {
    let lower = gaps.map(|gaps| gaps.wrapping_sub(1));
    let kept = lower.without(*gaps);
    let higher = *gaps & (*gaps | lower).map(|cells| cells.wrapping_add(1));
    let rows = gaps
        .without(higher)
        .map(|stretch| stretch.count_ones() as u16);
    let fallen = |column: Column| column.with(rows, |cells, rows| cells >> (rows % 16));
    for plane in planes {
        *plane = (*plane & kept) | fallen(*plane).without(kept);
    }
    *gaps = fallen(higher);
}

/// For each field, a number that is 0 only if it has none of the cells.
#[inline(always)]
pub(super) fn any(cells: &Cells) -> Column {
    cells[1] | cells[2] | cells[3] | cells[4] | cells[5] | cells[6]
}

/// For each field, the number of its cells.
#[inline(always)]
pub(super) fn sizes(cells: &Cells) -> Column {
    let mut sizes = NONE;
    for &column in &cells[1..7] {
        sizes = sizes.with(column, |size, cells| size + cells.count_ones() as u16);
    }
    sizes
}
