//! Deductions on 256 grids at once. A plane has one bit of each grid: whether one cell may hold one
//! digit. So a rule is a fixed circuit, without a shift, a table or a branch.
//!
//! Closures are avoided here, since they would be compiled without the caller's processor features.
#![allow(
    clippy::needless_range_loop,
    reason = "indices are cells, and the loops are unrolled"
)]

use super::lanes::Lanes;

/// The grids as words: bit `i` of word `w` of a plane is the grid at `[i][w]`.
pub type Column = [[u32; 8]; 32];

pub struct Planes<L> {
    /// By digit and cell.
    cells: [[L; 81]; 9],
    /// By digit: the triads of rows, and then those of columns, that are the only place for the
    /// digit in their box.
    certain: [[[L; 27]; 2]; 9],
    /// The cells with at most one digit.
    single: [L; 81],
    pub dead: L,
    /// The grids that gained a single in the last round.
    pub moving: L,
}

/// Trades the high halves of one word's blocks with the low halves of the other's.
#[inline(always)]
fn trade<L: Lanes, const BITS: i32>(words: &mut [L], first: usize, second: usize) {
    let differing =
        (words[first].down::<BITS>() ^ words[second]) & L::all(u32::MAX / ((1 << BITS) + 1));
    words[first] = words[first] ^ differing.up::<BITS>();
    words[second] = words[second] ^ differing;
}

/// Transposes eight matrices of 32 × 32 bits, in two passes that each fit the registers.
#[inline(always)]
fn transpose<L: Lanes>(words: &mut [L; 32]) {
    for first in 0..8 {
        trade::<L, 16>(words, first, first + 16);
        trade::<L, 16>(words, first + 8, first + 24);
        trade::<L, 8>(words, first, first + 8);
        trade::<L, 8>(words, first + 16, first + 24);
    }
    for eight in words.as_chunks_mut::<8>().0 {
        for pair in 0..4 {
            trade::<L, 4>(eight, pair, pair + 4);
        }
        for pair in [0, 1, 4, 5] {
            trade::<L, 2>(eight, pair, pair + 2);
        }
        for pair in [0, 2, 4, 6] {
            trade::<L, 1>(eight, pair, pair + 1);
        }
    }
}

#[inline(always)]
fn store<L: Lanes>(planes: &[L], column: &mut Column) {
    let mut words = [L::all(0); 32];
    words[..27].copy_from_slice(planes);
    transpose(&mut words);
    for index in 0..32 {
        column[index] = words[index].words();
    }
}

impl<L: Lanes> Planes<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let none = L::all(0);
        Self {
            cells: [[none; 81]; 9],
            certain: [[[none; 27]; 2]; 9],
            single: [none; 81],
            dead: none,
            moving: none,
        }
    }

    /// Reads the first 27 columns.
    #[inline(always)]
    pub fn load(&mut self, columns: &[Column; 33]) {
        for word in 0..27 {
            let mut words = [L::all(0); 32];
            for index in 0..32 {
                words[index] = L::from_words(columns[word][index]);
            }
            transpose(&mut words);
            self.cells[word / 3][27 * (word % 3)..][..27].copy_from_slice(&words[..27]);
        }
        for cell in 0..81 {
            let [mut one, mut two] = [L::all(0); 2];
            for digit in 0..9 {
                let own = self.cells[digit][cell];
                two = two | one & own;
                one = one | own;
            }
            self.single[cell] = L::all(!0).without(two);
        }
        self.dead = L::all(0);
    }

    /// Writes the 27 columns back, then three of the cells with two digits, and three of those with
    /// two or more.
    #[inline(always)]
    pub fn save(&self, columns: &mut [Column; 33]) {
        for band in 0..3 {
            let [mut pairs, mut open] = [[L::all(0); 27]; 2];
            for bit in 0..27 {
                let [mut one, mut two, mut three] = [L::all(0); 3];
                for digit in 0..9 {
                    let own = self.cells[digit][27 * band + bit];
                    three = three | two & own;
                    two = two | one & own;
                    one = one | own;
                }
                pairs[bit] = two.without(three);
                open[bit] = two;
            }
            store(&pairs, &mut columns[27 + band]);
            store(&open, &mut columns[30 + band]);
            for digit in 0..9 {
                store(
                    &self.cells[digit][27 * band..][..27],
                    &mut columns[3 * digit + band],
                );
            }
        }
    }

    /// Works on one digit in a band, or in a stack if `IS_STACK`. There it takes each line and each
    /// box once, so it takes a permutation of the nine triads; and a single claims its triad. That
    /// covers naked singles and locked candidates.
    #[inline(always)]
    fn sift<const IS_STACK: bool>(&mut self, digit: usize, band: usize) {
        let (across, along) = if IS_STACK { (1, 9) } else { (9, 1) };
        let cells = &mut self.cells[digit];
        let single = &self.single;
        let [mut present, mut claimed, mut kept] = [[[L::all(0); 3]; 3]; 3];
        for line in 0..3 {
            for third in 0..3 {
                for step in 0..3 {
                    let cell = (3 * band + line) * across + (3 * third + step) * along;
                    present[line][third] = present[line][third] | cells[cell];
                    claimed[line][third] = claimed[line][third] | cells[cell] & single[cell];
                }
            }
            for third in 0..3 {
                present[line][third] = present[line][third]
                    .without(claimed[line][(third + 1) % 3] | claimed[line][(third + 2) % 3]);
            }
        }
        for line in 0..3 {
            let one = present[(line + 1) % 3];
            let other = present[(line + 2) % 3];
            for third in 0..3 {
                let next = (third + 1) % 3;
                let last = (third + 2) % 3;
                kept[line][third] =
                    present[line][third] & (one[next] & other[last] | one[last] & other[next]);
            }
        }
        self.dead = self.dead | L::all(!0).without(kept[0][0] | kept[0][1] | kept[0][2]);
        for line in 0..3 {
            for third in 0..3 {
                let elsewhere = kept[line][(third + 1) % 3] | kept[line][(third + 2) % 3];
                self.certain[digit][usize::from(IS_STACK)][9 * band + 3 * line + third] =
                    L::all(!0).without(elsewhere);
                let free = kept[line][third].without(claimed[line][third]);
                for step in 0..3 {
                    let cell = (3 * band + line) * across + (3 * third + step) * along;
                    cells[cell] = cells[cell] & (free | single[cell]);
                }
            }
        }
    }

    /// One round of every rule.
    #[inline(always)]
    pub fn round(&mut self) {
        for digit in 0..9 {
            for band in 0..3 {
                self.sift::<false>(digit, band);
            }
            for stack in 0..3 {
                self.sift::<true>(digit, stack);
            }
        }
        // Where two certain triads cross, a digit is a hidden single.
        self.moving = L::all(0);
        for row in 0..9 {
            for column in 0..9 {
                let cell = 9 * row + column;
                let mut hidden = [L::all(0); 9];
                let [mut any, mut one, mut two] = [L::all(0); 3];
                for digit in 0..9 {
                    hidden[digit] = self.certain[digit][0][3 * row + column / 3]
                        & self.certain[digit][1][3 * column + row / 3];
                    any = any | hidden[digit];
                }
                for digit in 0..9 {
                    let own = self.cells[digit][cell].without(any.without(hidden[digit]));
                    self.cells[digit][cell] = own;
                    two = two | one & own;
                    one = one | own;
                }
                // Two digits are left beside a hidden single only if both are.
                self.dead = self.dead | L::all(!0).without(one) | any & two;
                let single = L::all(!0).without(two);
                self.moving = self.moving | single.without(self.single[cell]);
                self.single[cell] = single;
            }
        }
    }
}
