//! The kernel for one 9 × 9 puzzle, after zhouyundong's solver: it finds singles and locked
//! candidates by table, a band of one digit at a time. A node is a guess or its opposite.
//!
//! A digit takes each row and each box of a band once, so of the nine triads where they cross it
//! takes a permutation.

use super::visit::Visit;
use super::words::{self, BAND, COLUMN, NEAR, Words};
use crate::{Sudoku, rules};
use tokeru_core::{Limit, Meter};

struct Tables {
    /// For a row, its triads with a candidate.
    triads: [u8; 512],
    /// For a band's triads, the cells of those that are in some permutation,
    kept: [u32; 512],
    /// and the cells of those that are in all.
    certain: [u32; 512],
    /// For a band's columns, the cells of those that are alone in their box.
    alone: [u32; 512],
}

static TABLES: Tables = {
    const PERMUTATIONS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let mut tables = Tables {
        triads: [0; 512],
        kept: [0; 512],
        certain: [BAND; 512],
        alone: [0; 512],
    };
    let mut step = 0;
    while step < 512 * 6 {
        let set = step / 6;
        let permutation = PERMUTATIONS[step % 6];
        let third = step % 3 * 3;
        let mut cells = 0;
        let mut triad = 0;
        while triad < 9 {
            cells |= ((permutation >> triad & 1) as u32 * 7) << (3 * triad);
            triad += 1;
        }
        if set & permutation == permutation {
            tables.kept[set] |= cells;
            tables.certain[set] &= cells;
        }
        let part = set & 7 << third;
        tables.triads[set] |= ((part != 0) as u8) << (third / 3);
        if part.is_power_of_two() {
            tables.alone[set] |= part as u32 * COLUMN;
        }
        step += 1;
    }
    tables
};

#[derive(Clone)]
struct Grid {
    words: Words,
    /// Each word as it was last worked on.
    seen: Words,
    open: [u32; 3],
}

impl Grid {
    #[inline(always)]
    fn work_on(&mut self, word: usize) -> bool {
        let band = word % 3;
        let first = word - band;
        let row = |row: usize| {
            usize::from(TABLES.triads[(self.words[word] >> (9 * row) & 511) as usize]) << (3 * row)
        };
        let triads = (row(0) | row(1) | row(2)) & 511;
        let cells = self.words[word] & TABLES.kept[triads];
        let alone = TABLES.alone[((cells | cells >> 9 | cells >> 18) & 511) as usize];
        self.words[first + (band + 1) % 3] &= !alone;
        self.words[first + (band + 2) % 3] &= !alone;
        let solved = cells & alone & TABLES.certain[triads];
        self.open[band] &= !solved;
        for digit in 0..9 {
            self.words[3 * digit + band] &= !solved;
        }
        self.words[word] = cells;
        self.seen[word] = cells;
        cells != 0
    }

    /// Deduces until nothing changes. Gives the cells with two digits, or `None` on a
    /// contradiction.
    fn settle(&mut self) -> Option<[u32; 3]> {
        loop {
            let mut changed = (0..27).fold(0u32, |set, word| {
                set | u32::from(self.words[word] != self.seen[word]) << word
            });
            if changed != 0 {
                while changed != 0 {
                    if !self.work_on(changed.trailing_zeros() as usize % 27) {
                        return None;
                    }
                    changed &= changed - 1;
                }
                continue;
            }
            let mut pairs = [0; 3];
            let mut is_quiet = true;
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let count = |[one, two, three]: [u32; 3], own: u32| {
                    [one | own, two | one & own, three | two & own]
                };
                let [one, two, three] = (0..9)
                    .map(|digit| self.words[3 * digit + band])
                    .fold([0; 3], count);
                if one != BAND {
                    return None;
                }
                let singles = self.open[band] & !two;
                *pairs = two & !three;
                if singles == 0 {
                    continue;
                }
                is_quiet = false;
                for word in self.words[band..].iter_mut().step_by(3) {
                    let mut own = *word & singles;
                    while own != 0 {
                        *word &= !NEAR[own.trailing_zeros() as usize];
                        own &= own - 1;
                    }
                }
            }
            if is_quiet {
                return Some(pairs);
            }
        }
    }
}

pub(super) fn list(puzzle: &Sudoku, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    let mut grid = Grid {
        words: words::from_givens(&puzzle.cells),
        seen: [!0; 27],
        open: [BAND; 3],
    };
    for (cell, allowed) in puzzle.candidates.iter().flatten().enumerate() {
        for digit in (0..9).filter(|digit| allowed >> digit & 1 == 0) {
            grid.words[3 * digit + cell / 27] &= !(1 << (cell % 27));
        }
    }
    let mut others = Vec::new();
    loop {
        meter.node()?;
        match grid.settle() {
            Some(pairs) if grid.open != [0; 3] => {
                let guess = words::guess(|word| grid.words[word], pairs, grid.open);
                let word = 3 * guess.digit + guess.band;
                let mut other = grid.clone();
                other.words[word] &= !guess.cell;
                others.push(other);
                grid.words[word] &= !NEAR[guess.cell.trailing_zeros() as usize];
                continue;
            }
            Some(_) if visit(rules::verified(puzzle, words::digits(&grid.words))).is_break() => {
                return Ok(());
            }
            _ => {}
        }
        let Some(other) = others.pop() else {
            return Ok(());
        };
        grid = other;
    }
}
