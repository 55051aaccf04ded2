//! The variables of an answer.

use super::state::Model;
use crate::field::Clue;
use crate::layer::Place;
use tokeru_sat::Lit;

/// The literals of some cells or edges, from those of all.
pub fn pick(literals: &[Lit], places: impl IntoIterator<Item = usize>) -> Vec<Lit> {
    places.into_iter().map(|place| literals[place]).collect()
}

/// For each cell and digit, the literal that puts the digit there.
#[derive(Clone, Debug)]
pub struct Digits {
    most: u32,
    literals: Vec<Lit>,
}

impl Digits {
    /// Digits from 1 to `most`, whose literals are listed by cell and then by digit. The caller
    /// makes one of each cell's true.
    pub fn new(most: u32, literals: Vec<Lit>) -> Self {
        Self { most, literals }
    }

    /// The highest digit.
    pub fn most(&self) -> u32 {
        self.most
    }

    /// A cell's literals, from that of the digit 1.
    pub fn of(&self, cell: usize) -> &[Lit] {
        &self.literals[cell * self.most as usize..][..self.most as usize]
    }

    /// Whether a cell holds a digit. One out of range is false.
    pub fn is(&self, cell: usize, digit: u32) -> Lit {
        let lit = self.of(cell).get(digit.wrapping_sub(1) as usize);
        lit.copied().unwrap_or(Lit::FALSE)
    }
}

impl Model {
    fn choice(&mut self, place: Place, value: u32, is_possible: bool) -> Lit {
        let lit = if is_possible {
            self.variable()
        } else {
            Lit::FALSE
        };
        self.show(place, value, lit);
        lit
    }

    /// For each cell, whether it is shaded or holds the object. That is false unless `may_hold`.
    pub fn cells(&mut self, may_hold: impl Fn(usize) -> bool) -> Vec<Lit> {
        let cells = 0..self.grid().cells();
        Vec::from_iter(cells.map(|cell| self.choice(Place::Cell(cell), 1, may_hold(cell))))
    }

    /// For each edge, whether it has a line or a border. That is false unless `may_hold`.
    pub fn edges(&mut self, may_hold: impl Fn(usize) -> bool) -> Vec<Lit> {
        let edges = 0..self.grid().edges();
        Vec::from_iter(edges.map(|edge| self.choice(Place::Edge(edge), 1, may_hold(edge))))
    }

    /// One digit from 1 to `most` for each cell. A cell whose given is 0 takes none.
    pub fn digits(&mut self, most: u32, given: impl Fn(usize) -> Clue) -> Digits {
        let mut literals = Vec::with_capacity(self.grid().cells() * most as usize);
        for cell in 0..self.grid().cells() {
            let start = literals.len();
            let given = given(cell);
            for digit in 1..=most {
                let is_possible = given.is_none_or(|given| given == digit);
                literals.push(self.choice(Place::Cell(cell), digit, is_possible));
            }
            if given != Some(0) {
                self.defining(|model| model.exactly(&literals[start..], 1));
            }
        }
        Digits { most, literals }
    }

    /// One cell's digit is less than another's.
    pub fn less(&mut self, digits: &Digits, smaller: usize, larger: usize) {
        let [smaller, larger] = [smaller, larger].map(|cell| digits.of(cell));
        let mut clause = Vec::with_capacity(smaller.len());
        for index in 0..smaller.len() {
            for (lit, supports) in [
                (smaller[index], &larger[index + 1..]),
                (larger[index], &smaller[..index]),
            ] {
                clause.clear();
                clause.push(!lit);
                clause.extend(supports);
                self.clause(&clause);
            }
        }
    }

    /// The cells hold different digits. If they are as many as the digits, each digit is there.
    pub fn all_different(&mut self, digits: &Digits, cells: &[usize]) {
        let least = usize::from(cells.len() >= digits.most() as usize);
        let mut places = Vec::with_capacity(cells.len());
        for digit in 1..=digits.most() {
            places.clear();
            places.extend(cells.iter().map(|&cell| digits.is(cell, digit)));
            self.count(&places, least..=1);
        }
    }
}
