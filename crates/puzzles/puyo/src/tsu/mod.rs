//! The Tsu field on bitboards.
//!
//! A cell holds a code of three bits, one in each plane: 0 empty, 1 nuisance, 2 to 6 the colours.
//! Neighbours are compared by their codes, so one pass finds the groups of all colours at once.

mod lanes;
#[cfg(target_feature = "simd128")]
mod simd128;

pub use crate::rules::reach;
pub use lanes::Kernel;
#[cfg(target_arch = "x86_64")]
pub use lanes::{Detected, Vector};
pub use lanes::{FLOOR, Lanes, dispatched};

use crate::chain::{group_bonus, link_score};
use crate::puzzle::{Columns, rows_of};
use crate::{Board, Link, Puyo};

/// The lanes that need no detection.
#[cfg(target_feature = "simd128")]
pub type Plain = simd128::Simd128;
/// The lanes that need no detection.
#[cfg(not(target_feature = "simd128"))]
pub type Plain = u128;

/// The puyo of each code.
pub const CODES: [char; 7] = ['.', 'O', 'R', 'G', 'B', 'Y', 'P'];
pub const COLOURS: std::ops::Range<usize> = 2..7;

const COLUMNS: u128 = FLOOR >> 32;
pub const VISIBLE: u128 = COLUMNS * 0x0fff;
const FIELD: u128 = COLUMNS * 0x1fff;
static LANE: [u128; 8] = [
    0xffff,
    0xffff << 16,
    0xffff << 32,
    0xffff << 48,
    0xffff << 64,
    0xffff << 80,
    0,
    0,
];

pub fn code(puyo: char) -> usize {
    CODES.iter().position(|&known| known == puyo).unwrap_or(0)
}

#[derive(Clone, Copy)]
pub struct Planes<V>(pub [V; 3]);

/// What goes in one link.
#[derive(Clone, Copy)]
pub struct Popped<V> {
    pub coloured: V,
    pub nuisance: V,
}

/// For each direction, the cells that have a neighbour of their colour there.
#[derive(Clone, Copy)]
pub struct Joins<V> {
    pub above: V,
    pub below: V,
    pub right: V,
    pub left: V,
}

impl<V: Lanes> Joins<V> {
    /// The cells that are joined to one of these.
    #[inline(always)]
    pub fn to(self, cells: V) -> V {
        ((self.above & cells.down()) | (self.below & cells.up()))
            | ((self.right & cells.left()) | (self.left & cells.right()))
    }

    /// The cells with at least one, two and three joins.
    #[inline(always)]
    pub fn degrees(self) -> [V; 3] {
        let both_upright = self.above & self.below;
        let both_level = self.left & self.right;
        let upright = self.above | self.below;
        let level = self.left | self.right;
        [
            upright | level,
            both_upright | both_level | (upright & level),
            (both_upright & level) | (both_level & upright),
        ]
    }
}

impl<V: Lanes> Planes<V> {
    #[inline(always)]
    pub fn load(planes: &[u128; 3]) -> Self {
        Self([V::of(planes[0]), V::of(planes[1]), V::of(planes[2])])
    }

    #[inline(always)]
    pub fn store(self) -> [u128; 3] {
        [self.0[0].bits(), self.0[1].bits(), self.0[2].bits()]
    }

    #[inline(always)]
    pub fn occupied(self) -> V {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The cells that hold a code above 0.
    #[inline(always)]
    pub fn holding(self, code: usize) -> V {
        let [a, b, c] = Self::filled(code).0;
        V::of(FIELD).without((self.0[0] ^ a) | (self.0[1] ^ b) | (self.0[2] ^ c))
    }

    /// Planes with one code everywhere.
    #[inline(always)]
    fn filled(code: usize) -> Self {
        static FILLED: [[u128; 3]; 8] = {
            let mut table = [[0; 3]; 8];
            let mut index = 0;
            while index < 24 {
                table[index / 3][index % 3] = if (index / 3) >> (index % 3) & 1 == 1 {
                    FIELD
                } else {
                    0
                };
                index += 1;
            }
            table
        };
        Self::load(&FILLED[code % 8])
    }

    /// Drops a puyo into a column. Above the hidden row it vanishes.
    #[inline(always)]
    pub fn with_puyo(self, column: usize, code: usize) -> Self {
        let cell = self.occupied().plus_one() & V::of(LANE[column % 8]);
        let [a, b, c] = Self::filled(code).0;
        Self([
            self.0[0] | (a & cell),
            self.0[1] | (b & cell),
            self.0[2] | (c & cell),
        ])
    }

    /// Drops one, two or three puyos into a column.
    #[inline(always)]
    pub fn with_puyos(self, column: usize, code: usize, count: usize) -> Self {
        static AT_LEAST: [[u128; 2]; 4] = [[0, 0], [0, 0], [FIELD, 0], [FIELD, FIELD]];
        let first = self.occupied().plus_one() & V::of(LANE[column % 8]);
        let [a, b, c] = Self::filled(code).0;
        let [two, three] = &AT_LEAST[count % 4];
        let cells = first | (first.up() & V::of(*two)) | (first.up().up() & V::of(*three));
        Self([
            self.0[0] | (a & cells),
            self.0[1] | (b & cells),
            self.0[2] | (c & cells),
        ])
    }

    #[inline(always)]
    pub fn joins(self) -> Joins<V> {
        let [a, b, c] = self.0;
        let coloured = b | c;
        let above = (coloured & V::of(COLUMNS * 0x07ff))
            .without((a ^ a.down()) | (b ^ b.down()) | (c ^ c.down()));
        let right =
            (coloured & V::of(VISIBLE)).without((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left()));
        Joins {
            above,
            below: above.up(),
            right,
            left: right.right(),
        }
    }

    /// What pops now. A group has four puyos exactly if one has three joins or two joined ones have
    /// two each, and every puyo of such a group is one of those or joined to one.
    #[inline(always)]
    pub fn popping(self) -> Option<Popped<V>> {
        let (popped, is_at_rest) = self.going();
        (!is_at_rest).then_some(popped)
    }

    /// The same without a branch: what pops, and whether that is nothing.
    #[inline(always)]
    pub fn going(self) -> (Popped<V>, bool) {
        let joins = self.joins();
        let [_, two, three] = joins.degrees();
        let seeds = three | (two & joins.to(two));
        let coloured = seeds | joins.to(seeds);
        let nuisance = (self.0[0] & V::of(VISIBLE)).without(self.0[1] | self.0[2]);
        // Most fields have no nuisance, and the branch takes this step off their critical path.
        let nuisance = if nuisance.is_empty() {
            nuisance
        } else {
            nuisance & coloured.around()
        };
        (Popped { coloured, nuisance }, seeds.is_empty())
    }

    /// Closes the gaps, the lowest of every column at a time.
    #[inline(always)]
    pub fn fallen(self, popped: Popped<V>) -> Self {
        let mut gaps = popped.coloured | popped.nuisance;
        let [mut a, mut b, mut c] = self.0;
        // Nearly always the gaps of each column are one stretch, and what is above them falls in
        // one step.
        let below = gaps.minus_one();
        if let [Some(x), Some(y), Some(z)] = [
            a.down_by_count(gaps),
            b.down_by_count(gaps),
            c.down_by_count(gaps),
        ] && ((gaps | below).plus_one() & gaps).is_empty()
        {
            let kept = below.without(gaps);
            return Self([
                (a & kept) | x.without(kept),
                (b & kept) | y.without(kept),
                (c & kept) | z.without(kept),
            ]);
        }
        loop {
            let lower = gaps.minus_one();
            let kept = lower.without(gaps);
            [a, b, c] = [
                (a & kept) | a.down().without(kept),
                (b & kept) | b.down().without(kept),
                (c & kept) | c.down().without(kept),
            ];
            gaps = (gaps & lower).down();
            if gaps.is_empty() {
                return Self([a, b, c]);
            }
        }
    }

    /// Calls `visit` with the code and the size of each group among `cells`, in the order of the
    /// codes.
    #[inline(always)]
    pub fn groups(self, cells: V, mut visit: impl FnMut(usize, u32)) {
        for code in COLOURS {
            let mut left = (self.holding(code) & cells).bits();
            // Fewer than eight puyos are one group.
            while left.count_ones() >= 8 {
                let within = V::of(left);
                let mut group = V::of(left & left.wrapping_neg());
                while !(group.around() & within).without(group).is_empty() {
                    group = group | (group.around() & within);
                }
                visit(code, group.bits().count_ones());
                left &= !group.bits();
            }
            if left != 0 {
                visit(code, left.count_ones());
            }
        }
    }
}

#[inline(always)]
pub fn fire_with<V: Lanes>(planes: &mut [u128; 3]) -> (u32, u64) {
    let mut field = Planes::<V>::load(planes);
    let mut links = 0;
    let mut score = 0;
    while let Some(popped) = field.popping() {
        let puyos = u64::from(popped.coloured.bits().count_ones());
        let mut colours = 1u32;
        let mut bonus = group_bonus(puyos);
        if puyos >= 8 {
            colours = 0;
            bonus = 0;
            field.groups(popped.coloured, |code, size| {
                colours |= 1 << code;
                bonus += group_bonus(size.into());
            });
        }
        links += 1;
        score += link_score(links.into(), puyos, colours.count_ones().into(), bonus);
        field = field.fallen(popped);
    }
    *planes = field.store();
    (links, score)
}

dispatched! { fn fire(planes: &mut [u128; 3]) -> (u32, u64) = fire_with; }

/// The 6 × 13 field alone, for programs that simulate many chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field(#[doc(hidden)] pub [u128; 3]);

impl Field {
    /// The field of a puzzle; `None` if its board is not the Tsu field.
    pub fn of(puzzle: &Puyo) -> Option<Self> {
        (puzzle.board == Board::Tsu).then(|| Self::from_columns(&puzzle.columns))
    }

    pub(crate) fn from_columns(columns: &Columns) -> Self {
        let mut planes = Planes([0u128; 3]);
        for (x, column) in columns.iter().enumerate() {
            for &puyo in column {
                planes = planes.with_puyo(x, code(puyo));
            }
        }
        Self(planes.0)
    }

    pub(crate) fn columns(&self) -> Columns {
        let code = |x: usize, y: usize| {
            (0..3)
                .map(|plane| (self.0[plane] >> (16 * x + y) & 1) << plane)
                .sum::<u128>() as usize
        };
        (0..6)
            .map(|x| {
                (0..13)
                    .map(|y| CODES[code(x, y)])
                    .take_while(|&puyo| puyo != '.')
                    .collect()
            })
            .collect()
    }

    /// The field from the top, without empty rows.
    pub fn rows(&self) -> Vec<String> {
        rows_of(&self.columns(), 6)
    }

    /// Runs the chain, and returns its number of links and its score.
    #[inline]
    pub fn fire(&mut self) -> (u32, u64) {
        fire(Kernel::best(), &mut self.0)
    }

    /// The same with a chosen kernel.
    #[doc(hidden)]
    pub fn fire_with(&mut self, kernel: Kernel) -> (u32, u64) {
        fire(kernel, &mut self.0)
    }

    /// Pops one link.
    #[doc(hidden)]
    pub fn pop(&mut self) -> Option<Link> {
        let planes = Planes(self.0);
        let popped = planes.popping()?;
        let mut link = Link {
            groups: Vec::new(),
            nuisance: popped.nuisance.count_ones() as usize,
        };
        planes.groups(popped.coloured, |code, size| {
            link.groups.push((CODES[code], size as usize))
        });
        link.groups.sort_unstable();
        self.0 = planes.fallen(popped).0;
        Some(link)
    }

    /// Whether nothing is about to pop.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        Planes(self.0).popping().is_none()
    }
}
