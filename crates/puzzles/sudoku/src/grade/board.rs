//! The candidates of a grid, seen both by cell and by house. Digits count from 0 here, as the bits
//! of marks do.

use super::step::{Argument, Candidate, Step};
use super::technique::Rated;
use crate::puzzle::SIGNS;
use crate::{Boxes, House};
use std::sync::OnceLock;
use tokeru_core::{Message, words};

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

pub(crate) fn count(mask: u32) -> usize {
    mask.count_ones() as usize
}

pub(crate) fn lowest(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

pub(super) fn sign(digit: usize) -> char {
    char::from(SIGNS[digit + 1])
}

/// Some digits in words: `1, 2 and 3`.
pub(super) fn signs(mask: u32) -> Message {
    words::all_of(bits(mask).map(sign))
}

/// How cells and houses meet. Houses are numbered: the rows, then the columns, then the boxes.
pub(crate) struct Geometry {
    pub boxes: Boxes,
    pub side: usize,
    houses: Vec<House>,
    pub members: Vec<Vec<usize>>,
    /// For each cell, its row, column and box, each with the cell's position in it.
    pub homes: Vec<[(usize, usize); 3]>,
    /// For each cell, a bit for each of its houses.
    pub within: Vec<u128>,
    /// For each house, the houses that share several cells with it, and the positions in it of
    /// those cells.
    pub crossings: Vec<Vec<(usize, u32)>>,
}

impl Geometry {
    pub fn of(boxes: Boxes) -> &'static Self {
        static ALL: [[OnceLock<Geometry>; 13]; 13] =
            [const { [const { OnceLock::new() }; 13] }; 13];
        ALL[boxes.width()][boxes.height()].get_or_init(|| Self::new(boxes))
    }

    fn new(boxes: Boxes) -> Self {
        let side = boxes.side();
        let houses = Vec::from_iter(boxes.houses());
        let members: Vec<Vec<usize>> = houses
            .iter()
            .map(|&house| boxes.members(house).collect())
            .collect();
        let mut homes = vec![[(0, 0); 3]; boxes.cells()];
        let mut within = vec![0u128; boxes.cells()];
        for (house, cells) in members.iter().enumerate() {
            for (at, &cell) in cells.iter().enumerate() {
                homes[cell][house / side] = (house, at);
                within[cell] |= 1 << house;
            }
        }
        let shared = |house: usize, other: usize| {
            (0..side).fold(0, |mask, at| {
                mask | ((within[members[house][at]] >> other & 1) as u32) << at
            })
        };
        let crossings = |house: usize| {
            let all = (0..3 * side).map(|other| (other, shared(house, other)));
            all.filter(|&(other, mask)| other != house && count(mask) > 1)
                .collect()
        };
        let crossings = (0..3 * side).map(crossings).collect();
        Self {
            boxes,
            side,
            houses,
            members,
            homes,
            within,
            crossings,
        }
    }

    pub fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.within[cell] & self.within[other] != 0
    }

    pub fn is_box(&self, house: usize) -> bool {
        house >= 2 * self.side
    }

    /// The boxes, then the rows and columns, as people scan them.
    pub fn scan(&self) -> impl Iterator<Item = usize> + use<> {
        (2 * self.side..3 * self.side).chain(0..2 * self.side)
    }

    /// The cells at some positions of a house.
    pub fn cells(&self, house: usize, positions: u32) -> impl Iterator<Item = usize> + Clone {
        let members = &self.members[house];
        bits(positions).map(move |at| members[at])
    }

    pub fn house_name(&self, house: usize) -> Message {
        self.houses[house].message()
    }
}

#[derive(Clone)]
pub(crate) struct Board {
    pub shape: &'static Geometry,
    /// As in a puzzle: from 1, with 0 for an empty cell.
    pub digits: Vec<u8>,
    /// The candidates of each cell. A filled cell has none.
    pub marks: Vec<u32>,
    /// For each house and digit, the positions that have it as a candidate.
    places: Vec<u32>,
    /// For each house, the digits that it lacks.
    pub lacking: Vec<u32>,
    pub empty: usize,
    /// Whether steps get their reasons in words.
    pub is_telling: bool,
}

impl Board {
    /// The digits must not clash.
    pub fn new(boxes: Boxes, digits: &[u8]) -> Self {
        let shape = Geometry::of(boxes);
        let side = boxes.side();
        let mut lacking = vec![(1u32 << side) - 1; 3 * side];
        for (homes, &digit) in shape.homes.iter().zip(digits) {
            for &(house, _) in homes {
                lacking[house] &= !(1 << digit >> 1);
            }
        }
        let mut marks = vec![0; digits.len()];
        let mut places = vec![0; 3 * side * side];
        let mut empty = 0;
        for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
            let homes = &shape.homes[cell];
            marks[cell] = lacking[homes[0].0] & lacking[homes[1].0] & lacking[homes[2].0];
            for digit in bits(marks[cell]) {
                for &(house, at) in homes {
                    places[house * side + digit] |= 1 << at;
                }
            }
            empty += 1;
        }
        Self {
            shape,
            digits: digits.to_vec(),
            marks,
            places,
            lacking,
            empty,
            is_telling: false,
        }
    }

    /// Takes the candidates of a board that has the same digits.
    pub fn restore(&mut self, other: &Self) {
        self.marks.copy_from_slice(&other.marks);
        self.places.copy_from_slice(&other.places);
    }

    pub fn places(&self, house: usize, digit: usize) -> u32 {
        self.places[house * self.shape.side + digit]
    }

    /// The places of each digit in a house.
    pub fn all_places(&self, house: usize) -> &[u32] {
        &self.places[house * self.shape.side..][..self.shape.side]
    }

    /// The cells of a house that have a candidate.
    pub fn holders(
        &self,
        house: usize,
        digit: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        self.shape.cells(house, self.places(house, digit))
    }

    /// The other cells that have a candidate and share a house with a cell, each once.
    pub fn rivals(&self, cell: usize, digit: usize) -> impl Iterator<Item = usize> + use<> {
        let shape = self.shape;
        let [row, column, block] = shape.homes[cell];
        let lines = self
            .holders(row.0, digit)
            .chain(self.holders(column.0, digit));
        let outside = lines.filter(move |&other| shape.homes[other][2].0 != block.0);
        shape
            .cells(block.0, self.places(block.0, digit) & !(1 << block.1))
            .chain(outside)
    }

    /// The candidates of a digit that see every one of `cells`.
    pub fn seeing(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        digit: usize,
    ) -> Vec<Candidate> {
        let Some(first) = cells.clone().next() else {
            return Vec::new();
        };
        let seeing = self
            .rivals(first, digit)
            .filter(|&other| cells.clone().all(|cell| self.shape.sees(cell, other)));
        seeing.map(|cell| Candidate::at(cell, digit)).collect()
    }

    /// The candidates that `cells` have among `digits`.
    pub fn among(&self, cells: impl IntoIterator<Item = usize>, digits: u32) -> Vec<Candidate> {
        let of = |cell: usize| {
            bits(self.marks[cell] & digits).map(move |digit| Candidate::at(cell, digit))
        };
        cells.into_iter().flat_map(of).collect()
    }

    pub fn remove(&mut self, cell: usize, digit: usize) {
        self.marks[cell] &= !(1 << digit);
        for &(house, at) in &self.shape.homes[cell] {
            self.places[house * self.shape.side + digit] &= !(1 << at);
        }
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        for digit in bits(self.marks[cell]) {
            self.remove(cell, digit);
        }
        for &(house, _) in &self.shape.homes[cell] {
            for other in self.holders(house, digit) {
                self.remove(other, digit);
            }
            self.lacking[house] &= !(1 << digit);
        }
        self.digits[cell] = digit as u8 + 1;
        self.empty -= 1;
    }

    pub fn apply(&mut self, step: &Step) {
        for gone in &step.eliminations {
            self.remove(gone.cell, gone.bit());
        }
        for new in &step.placements {
            self.place(new.cell, new.bit());
        }
    }

    /// An empty cell with the fewest candidates.
    pub fn tightest(&self) -> Option<usize> {
        (0..self.marks.len())
            .filter(|&cell| self.digits[cell] == 0)
            .min_by_key(|&cell| count(self.marks[cell]))
    }

    /// A step that removes candidates, if there are any to remove.
    pub fn removal(
        &self,
        rated: Rated,
        eliminations: Vec<Candidate>,
        cells: impl IntoIterator<Item = usize>,
        reason: impl FnOnce() -> Argument,
    ) -> Option<Step> {
        if eliminations.is_empty() {
            return None;
        }
        let mut step = self.step(rated, cells, reason);
        step.eliminations = eliminations;
        Some(step)
    }

    /// A step that places a digit.
    pub fn placement(
        &self,
        rated: Rated,
        placed: Candidate,
        cells: impl IntoIterator<Item = usize>,
        reason: impl FnOnce() -> Argument,
    ) -> Step {
        let mut step = self.step(rated, cells, reason);
        step.placements = vec![placed];
        step
    }

    /// The cells and the reason cost time, so they are worked out only if the board is telling.
    fn step(
        &self,
        rated: Rated,
        cells: impl IntoIterator<Item = usize>,
        reason: impl FnOnce() -> Argument,
    ) -> Step {
        let step = Step::new(rated);
        if self.is_telling {
            step.explained(Vec::from_iter(cells), reason())
        } else {
            step
        }
    }
}
