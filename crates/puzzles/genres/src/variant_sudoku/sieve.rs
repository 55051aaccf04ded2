//! Sifts the cells' candidates before the model is built, since building it takes longer than
//! solving most printed puzzles. A set of digits is a mask, with the lowest bit for the digit 1.

use super::houses::Houses;
use tokeru_pencil::model::{Digits, Lit, combinations};
use tokeru_pencil::{Clue, Model, Place};

/// The most digits that a mask holds. With more, a cage's combinations are too many to list.
pub(super) const MOST_DIGITS: u32 = u16::BITS;

/// Cells that hold the digits of one of some sets, once each.
struct Group {
    cells: Vec<usize>,
    sets: Vec<u16>,
    /// The other cells of the houses that hold the whole group.
    peers: Vec<usize>,
    /// The digits that have been struck from the peers.
    struck: u16,
    is_finished: bool,
}

pub(super) struct Sieve {
    most: u32,
    candidates: Vec<u16>,
    groups: Vec<Group>,
}

/// Whether each of some cells has a candidate in a set, and each digit of the set has a cell.
pub(super) fn fits(candidates: impl IntoIterator<Item = u16>, set: u16) -> bool {
    let covered = candidates.into_iter().try_fold(0, |covered, own| {
        (own & set != 0).then_some(covered | own & set)
    });
    covered == Some(set)
}

impl Group {
    /// Strikes candidates, and says whether it struck any. `None` if there is no solution.
    fn sift(&mut self, candidates: &mut [u16]) -> Option<bool> {
        let [mut once, mut twice, mut placed] = [0; 3];
        for &cell in &self.cells {
            let own = candidates[cell];
            twice |= once & own;
            once |= own;
            if own.is_power_of_two() {
                if placed & own != 0 {
                    return None;
                }
                placed |= own;
            }
        }
        let own = self.cells.iter().map(|&cell| candidates[cell]);
        self.sets.retain(|&set| fits(own.clone(), set));
        let needed = self.sets.iter().copied().reduce(|all, set| all & set)?;
        let usable = self.sets.iter().fold(0, |any, set| any | set);
        self.is_finished = placed.count_ones() as usize == self.cells.len();
        let mut struck = 0;
        for &cell in &self.cells {
            let before = candidates[cell];
            if !before.is_power_of_two() {
                let own = before & self.usable_in(cell, candidates, usable) & !placed;
                let only_here = own & needed & !twice;
                candidates[cell] = if only_here == 0 { own } else { only_here };
                struck |= before ^ candidates[cell];
            }
        }
        if needed != self.struck {
            self.struck = needed;
            for &peer in &self.peers {
                struck |= candidates[peer] & needed;
                candidates[peer] &= !needed;
            }
        }
        Some(struck != 0)
    }

    /// Of the `usable` digits, those that a cell may take. In a pair, the other needs the rest.
    fn usable_in(&self, cell: usize, candidates: &[u16], usable: u16) -> u16 {
        let [one, other] = self.cells[..] else {
            return usable;
        };
        let partner = candidates[if cell == one { other } else { one }];
        let rest = |&set: &u16| match set & partner {
            both if both == set => set,
            single => set & !single,
        };
        self.sets.iter().map(rest).fold(0, |any, own| any | own)
    }
}

impl Sieve {
    /// Starts from the givens and the houses. The side may not pass [`MOST_DIGITS`].
    pub fn new(most: u32, givens: &[Clue], houses: &Houses) -> Self {
        let all = u16::MAX >> (MOST_DIGITS - most);
        let of_given = |given: &Clue| given.map_or(all, |digit| 1 << (digit - 1));
        let mut sieve = Self {
            most,
            candidates: givens.iter().map(of_given).collect(),
            groups: Vec::new(),
        };
        for house in &houses.all {
            sieve.add(&house.cells, vec![all], Vec::new());
        }
        sieve
    }

    fn add(&mut self, cells: &[usize], sets: Vec<u16>, peers: Vec<usize>) {
        self.groups.push(Group {
            cells: cells.to_vec(),
            sets,
            peers,
            struck: 0,
            is_finished: false,
        });
    }

    /// The cells hold different digits that add up to `sum`.
    pub fn add_sum(&mut self, houses: &Houses, cells: &[usize], sum: u32) {
        let mut peers = Vec::with_capacity(2 * self.most as usize);
        for house in houses.holding(cells) {
            peers.extend(house.cells.iter().filter(|cell| !cells.contains(cell)));
        }
        self.add(cells, combinations(self.most, cells.len(), sum), peers);
    }

    /// Strikes all that it can. If there proves to be no solution, it strikes every candidate.
    pub fn sift(&mut self) {
        let mut has_struck = true;
        while has_struck {
            has_struck = false;
            for group in &mut self.groups {
                let Some(struck) = group.sift(&mut self.candidates) else {
                    return self.candidates.fill(0);
                };
                has_struck |= struck;
            }
            self.groups.retain(|group| !group.is_finished);
        }
    }

    /// Whether each cell has one candidate, and those keep to all the houses and sums.
    pub fn is_solved(&self) -> bool {
        self.groups.is_empty() && !self.candidates.contains(&0)
    }

    /// The variables of the answer: one for each candidate of a cell that has several.
    pub fn digits(&self, model: &mut Model) -> Digits {
        let mut literals = Vec::with_capacity(self.candidates.len() * self.most as usize);
        for (cell, &own) in self.candidates.iter().enumerate() {
            let start = literals.len();
            for digit in 1..=self.most {
                let lit = match own >> (digit - 1) & 1 {
                    0 => Lit::FALSE,
                    _ if own.is_power_of_two() => Lit::TRUE,
                    _ => model.variable(),
                };
                model.show(Place::Cell(cell), digit, lit);
                literals.push(lit);
            }
            if !own.is_power_of_two() {
                model.exactly(&literals[start..], 1);
            }
        }
        Digits::new(self.most, literals)
    }
}
