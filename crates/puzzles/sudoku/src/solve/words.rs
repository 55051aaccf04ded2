//! A 9 × 9 grid's candidates as 27 words, and the choice of a guess. Both 9 × 9 kernels use them.
//!
//! ```text
//!    0  1  2 |  3  4  5 |  6  7  8      Word 3 d + b has a bit for each cell of band b
//!    9 10 11 | 12 13 14 | 15 16 17      that may hold the digit d + 1.
//!   18 19 20 | 21 22 23 | 24 25 26
//! ```

use crate::puzzle::Cells;

pub type Words = [u32; 27];

pub const BAND: u32 = (1 << 27) - 1;
/// The first cell of each row.
pub const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;

/// The cells of a band that share a row or a box with each of its cells.
pub const NEAR: [u32; 27] = {
    let mut near = [0; 27];
    let mut bit = 0;
    while bit < 27 {
        near[bit] = (511 << (bit / 9 * 9) | (7 * COLUMN) << (bit % 9 / 3 * 3)) ^ 1 << bit;
        bit += 1;
    }
    near
};

/// Each given cell has its digit alone, and each other cell has all nine.
#[inline]
pub fn from_givens(cells: &[u8]) -> Words {
    let mut holding = [[0u32; 3]; 16];
    for bit in 0..27 {
        for band in 0..3 {
            holding[usize::from(cells[..81][27 * band + bit] & 15)][band] |= 1 << bit;
        }
    }
    std::array::from_fn(|word| holding[word / 3 + 1][word % 3] | holding[0][word % 3])
}

/// The digits of a solved grid, where each word has three bits.
#[inline]
pub fn digits(words: &Words) -> Cells {
    let mut cells = [0; 88];
    for (word, &bits) in words.iter().enumerate() {
        let mut rest = bits;
        for _ in 0..3 {
            cells[27 * (word % 3) + rest.trailing_zeros() as usize % 32] = (word / 3 + 1) as u8;
            rest &= rest.wrapping_sub(1);
        }
    }
    Cells::from_buf_and_len(cells, 81)
}

/// A digit to put into a cell in one branch, and to take out of it in the other.
#[derive(Clone, Copy)]
pub struct Guess {
    pub digit: usize,
    pub band: usize,
    pub cell: u32,
}

/// Picks, among the cells with the fewest digits, the one that sees the most of `pairs` and `open`:
/// the cells with two digits, and with two or more. `word` reads the grid.
#[inline(always)]
pub fn guess(word: impl Fn(usize) -> u32, pairs: [u32; 3], open: [u32; 3]) -> Guess {
    let mut among = pairs;
    if pairs == [0; 3] {
        let triples = [0, 1, 2].map(|band| {
            let count = |[one, two, three, four]: [u32; 4], own: u32| {
                [
                    one | own,
                    two | one & own,
                    three | two & own,
                    four | three & own,
                ]
            };
            open[band]
                & !(0..9)
                    .map(|digit| word(3 * digit + band))
                    .fold([0; 4], count)[3]
        });
        among = if triples == [0; 3] { open } else { triples };
    }
    let mut best = 0;
    for band in 0..3 {
        let others = |cells: [u32; 3]| {
            u64::from(cells[(band + 1) % 3]) << 32 | u64::from(cells[(band + 2) % 3])
        };
        let mut rest = among[band];
        while rest != 0 {
            let bit = rest.trailing_zeros();
            let column = (u64::from(COLUMN) << 32 | u64::from(COLUMN)) << (bit % 9);
            let seen = |cells: [u32; 3]| {
                (cells[band] & NEAR[bit as usize]).count_ones()
                    + (others(cells) & column).count_ones()
            };
            best = best.max((seen(open) + seen(pairs)) << 8 | (band as u32) << 5 | bit);
            rest &= rest - 1;
        }
    }
    let band = (best >> 5 & 3) as usize;
    let bit = best & 31;
    let digits = (0..9).fold(0, |digits, digit| {
        digits | (word(3 * digit + band) >> bit & 1) << digit
    });
    Guess {
        digit: digits.trailing_zeros() as usize,
        band,
        cell: 1 << bit,
    }
}
