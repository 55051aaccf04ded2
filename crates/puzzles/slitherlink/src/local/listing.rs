//! The discovered rules, for people.

use super::rule::{Facts, NO_CLUE, Rule, each};
use super::{Neighbourhood, RULES};

/// A discovered rule: wherever its clues and edges stand, in any rotation or reflection, its
/// conclusions follow, provided that the loop is larger than 2 × 2 cells.
#[derive(Clone, Copy, Debug)]
pub struct LocalRule(&'static Rule);

/// The discovered rules, simplest first.
pub fn local_rules() -> impl Iterator<Item = LocalRule> {
    RULES.iter().map(LocalRule)
}

impl LocalRule {
    /// The window in which it was found.
    pub fn neighbourhood(&self) -> Neighbourhood {
        match self.0.window {
            (1, 1) => Neighbourhood::OneByOne,
            (2, 2) => Neighbourhood::TwoByTwo,
            _ => Neighbourhood::OneByTwo,
        }
    }

    /// A picture of the premises, as rows of equal length: `·` is a dot, `─` and `│` are lines, `×`
    /// is no line.
    pub fn before(&self) -> Vec<String> {
        self.picture(self.0.given)
    }

    /// The same picture with the conclusions added.
    pub fn after(&self) -> Vec<String> {
        self.picture(self.0.given | self.0.then)
    }

    fn picture(&self, facts: Facts) -> Vec<String> {
        let (rows, columns) = self.0.window;
        let mut canvas = vec![vec![' '; 4 * columns + 5]; 2 * rows + 3];
        for row in canvas.iter_mut().skip(1).step_by(2) {
            row.iter_mut().skip(2).step_by(4).for_each(|dot| *dot = '·');
        }
        for (cell, &clue) in self
            .0
            .clues
            .iter()
            .enumerate()
            .filter(|&(_, &clue)| clue != NO_CLUE)
        {
            canvas[2 + cell / 2 * 2][4 + cell % 2 * 4] = char::from(b'0' + clue);
        }
        for (row, column, line) in each(facts) {
            match (line, row % 2) {
                (false, _) => canvas[row][2 * column] = '×',
                (true, 0) => canvas[row][2 * column] = '│',
                (true, _) => canvas[row]
                    [(2 * column).saturating_sub(1)..(2 * column + 2).min(4 * columns + 5)]
                    .fill('─'),
            }
        }
        canvas.into_iter().map(String::from_iter).collect()
    }
}
