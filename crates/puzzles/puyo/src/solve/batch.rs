//! Many fields side by side: a vector holds one column of one plane, for all of them. The compiler
//! turns each operation into as few instructions as the vectors of its kernel allow.

use std::array::from_fn;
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
    /// Up to `FIELDS` fields. The rest are empty.
    #[inline(always)]
    pub(super) fn of<'a>(fields: impl Iterator<Item = &'a [u128; 3]>) -> Self {
        let mut batch = Self([[NONE; 8]; 3]);
        for (number, planes) in (0..FIELDS).zip(fields) {
            for (cells, plane) in batch.0.iter_mut().zip(planes) {
                let columns: [u16; 6] = from_fn(|x| (plane >> (16 * x)) as u16);
                for x in 0..6 {
                    cells[x + 1].0[number] = columns[x];
                }
            }
        }
        batch
    }

    /// What pops now, by the argument of `Planes::popping`.
    #[inline(always)]
    pub(super) fn popping(&self) -> Cells {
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
        cells!(|x| {
            let around = groups[x].up() | groups[x].down() | groups[x - 1] | groups[x + 1];
            groups[x] | (a[x] & VISIBLE & around).without(coloured[x])
        })
    }

    /// Closes the gaps, the lowest of every column at a time.
    #[inline(always)]
    pub(super) fn fall(&mut self, gaps: &Cells) {
        let [a, b, c] = &mut self.0;
        for x in 1..7 {
            let mut gaps = gaps[x];
            let mut planes = [a[x], b[x], c[x]];
            // Nearly every column needs a few rounds, so it does not pay to ask before them.
            for _ in 0..3 {
                close_lowest(&mut planes, &mut gaps);
            }
            while !gaps.is_empty() {
                close_lowest(&mut planes, &mut gaps);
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

/// For each field, the number of its cells.
#[inline(always)]
pub(super) fn sizes(cells: &Cells) -> Column {
    let mut sizes = NONE;
    for &column in &cells[1..7] {
        sizes = sizes.with(column, |size, cells| size + cells.count_ones() as u16);
    }
    sizes
}
