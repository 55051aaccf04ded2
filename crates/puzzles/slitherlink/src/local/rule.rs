//! A local rule and the frame in which it is written. The build script shares this file.
//!
//! Every rule lies in a frame around at most 2 × 2 cells. Rows and columns count half cells:
//!
//! ```text
//!      0 1 2 3 4 5 6
//!   0    |   |   |
//!   1  - + - + - + -       A, B, C, D: the cells whose clues a rule may name
//!   2    | A | B |
//!   3  - + - + - + -       A set of facts is a u64. Byte c holds column c; within it, bits
//!   4    | C | D |         2(r / 2) and 2(r / 2) + 1 say that the edge in row r is a cross or a
//!   5  - + - + - + -       line. Rows 2k and 2k + 1 never have an edge in the same column, so
//!   6    |   |   |         they share their bits.
//! ```

/// A set of facts about the edges of the frame.
pub type Facts = u64;

/// The clue of a cell that has none, or about which a rule says nothing.
pub const NO_CLUE: u8 = 5;

/// The rows and columns of cells in each kind of window.
pub const WINDOWS: [(usize, usize); 4] = [(1, 1), (1, 2), (2, 1), (2, 2)];

/// The fact that the edge at a place in the frame is a line, or a cross.
pub const fn fact(row: usize, column: usize, line: bool) -> Facts {
    1 << (8 * column + 2 * (row / 2) + line as usize)
}

/// The row, column and value of each fact.
pub fn each(mut facts: Facts) -> impl Iterator<Item = (usize, usize, bool)> {
    std::iter::from_fn(move || {
        let bit = (facts != 0).then(|| facts.trailing_zeros() as usize)?;
        facts &= facts - 1;
        let column = bit / 8;
        Some(((bit & 6) + (1 - column % 2), column, bit % 2 == 1))
    })
}

/// "Wherever these clues and these edges stand, those edges follow."
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    /// The rows and columns of cells that were enumerated.
    pub window: (usize, usize),
    /// The clues of A, B, C and D.
    pub clues: [u8; 4],
    /// The premises.
    pub given: Facts,
    /// The conclusions.
    pub then: Facts,
}

/// The place in the lookup table of the rules for a kind of window over these clues.
#[inline]
pub const fn key(window: usize, clues: [u8; 4]) -> usize {
    let [a, b, c, d] = [
        clues[0] as usize,
        clues[1] as usize,
        clues[2] as usize,
        clues[3] as usize,
    ];
    match window {
        0 => a,
        1 => 6 + 6 * a + b,
        2 => 42 + 6 * a + c,
        _ => 78 + 216 * a + 36 * b + 6 * c + d,
    }
}

/// One more than the largest key.
pub const KEYS: usize = key(3, [NO_CLUE; 4]) + 1;
