//! Hints as they are taught: where to look, which idea applies, and the move.

use crate::{Hint, Queens, Square};
use tokeru_core::common::{Cell, ChainLink, Stages};
use tokeru_core::{Message, message, words};

/// Suppositions are followed only on boards up to this size.
const LARGEST_FOLLOWED: usize = 100;
/// They are followed only in a row with so few safe squares.
const MOST_CASES: usize = 6;
/// More attackers than these are counted, and not named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    fn square(self, at: usize) -> Square {
        match self {
            Line::Row(row) => (row, at),
            Line::Column(column) => (at, column),
        }
    }

    fn has(self, (row, column): Square) -> bool {
        match self {
            Line::Row(own) => own == row,
            Line::Column(own) => own == column,
        }
    }

    fn name(self) -> Message {
        match self {
            Line::Row(row) => message!("row", number = row + 1),
            Line::Column(column) => message!("column", number = column + 1),
        }
    }
}

fn attacks(one: Square, other: Square) -> bool {
    let rows = one.0.abs_diff(other.0);
    let columns = one.1.abs_diff(other.1);
    rows == 0 || columns == 0 || rows == columns
}

fn safe_squares(n: usize, queens: &[Square], line: Line) -> impl Iterator<Item = Square> {
    let squares = (0..n).map(move |at| line.square(at));
    squares.filter(|&square| !queens.iter().any(|&queen| attacks(queen, square)))
}

/// The queens that a supposition forces, each in its line, and the line that they leave no square.
struct Refutation {
    forced: Vec<(Line, Square)>,
    dead: Line,
}

impl Refutation {
    /// Places forced queens, until a line has no safe square or none is forced.
    fn find(n: usize, start: &[Square]) -> Option<Self> {
        let mut queens = start.to_vec();
        let mut forced = Vec::new();
        let dead = loop {
            let lines = (0..n).map(Line::Row).chain((0..n).map(Line::Column));
            let open = lines.filter(|line| !queens.iter().any(|&queen| line.has(queen)));
            let choices =
                open.map(|line| (line, Vec::from_iter(safe_squares(n, &queens, line).take(2))));
            let (line, safe) = choices.min_by_key(|(_, safe)| safe.len())?;
            match safe[..] {
                [] => break line,
                [square] => {
                    queens.push(square);
                    forced.push((line, square));
                }
                _ => return None,
            }
        };
        let mut found = Self { forced, dead };
        for index in (0..found.forced.len()).rev() {
            let link = found.forced.remove(index);
            if !found.holds(n, start) {
                found.forced.insert(index, link);
            }
        }
        Some(found)
    }

    /// Whether each link follows from those before it.
    fn holds(&self, n: usize, start: &[Square]) -> bool {
        let mut queens = start.to_vec();
        for &(line, square) in &self.forced {
            if !safe_squares(n, &queens, line).eq([square]) {
                return false;
            }
            queens.push(square);
        }
        safe_squares(n, &queens, self.dead).next().is_none()
    }

    fn links(&self, n: usize) -> Vec<ChainLink> {
        let mut links = Vec::new();
        for &(line, square) in &self.forced {
            let cell = Cell::from_zero(square);
            let text = message!("link-forced", line = line.name(), cell);
            links.push(ChainLink::new(text, [cell]));
        }
        let cells = (0..n).map(|at| Cell::from_zero(self.dead.square(at)));
        links.push(ChainLink::new(
            message!("link-dead", line = self.dead.name()),
            cells,
        ));
        links
    }
}

/// The stages for a queen on the last safe square of a line.
fn only_square(n: usize, queens: &[Square], line: Line, action: Message) -> Stages {
    // The queens that take a square of the line which no earlier one takes.
    let mut is_taken = vec![false; n];
    let mut attackers = Vec::new();
    for &(row, column) in queens {
        let (along, distance) = match line {
            Line::Row(own) => (column, row.abs_diff(own)),
            Line::Column(own) => (row, column.abs_diff(own)),
        };
        let mut is_needed = false;
        for at in [along.wrapping_sub(distance), along, along + distance] {
            if let Some(is_taken) = is_taken.get_mut(at) {
                is_needed |= !std::mem::replace(is_taken, true);
            }
        }
        if is_needed {
            attackers.push(Cell::from_zero((row, column)));
        }
    }
    let line = line.name();
    let count = attackers.len();
    let idea = match count {
        0 => message!("idea-one-square"),
        1..=MOST_NAMED => {
            let places = attackers.iter().map(|&cell| message!("at-cell", cell));
            message!(
                "idea-last-square",
                line = &line,
                count,
                places = words::all_of(places)
            )
        }
        _ => message!("idea-last-square-of-many", line = &line, count),
    };
    attackers.truncate(LARGEST_FOLLOWED);
    Stages::new(message!("look-at", line), idea, action).using(attackers)
}

/// The stages for a queen that no line forces. They show which of its row's other squares fail.
fn by_trial(n: usize, queens: &[Square], square: Square, action: Message) -> Stages {
    let row = Line::Row(square.0);
    let line = row.name();
    let look = message!("look-at", line = &line);
    if n > LARGEST_FOLLOWED {
        return Stages::new(look, message!("idea-fits", line), action);
    }
    let safe = Vec::from_iter(safe_squares(n, queens, row));
    let count = safe.len();
    let mut chain = Vec::new();
    let mut failed = 0;
    for &other in safe
        .iter()
        .filter(|&&other| other != square && count <= MOST_CASES)
    {
        if let Some(refutation) = Refutation::find(n, &[queens, &[other]].concat()) {
            let cell = Cell::from_zero(other);
            chain.push(ChainLink::new(message!("link-suppose", cell), [cell]));
            chain.extend(refutation.links(n));
            failed += 1;
        }
    }
    let idea = if failed == 0 {
        message!("idea-choose", line, count)
    } else if failed + 1 == count {
        message!("idea-all-others-fail", line, count)
    } else {
        chain.push(ChainLink::new(
            message!("link-undecided", left = count - failed),
            [],
        ));
        message!("idea-some-fail", line, count)
    };
    let stages = Stages::new(look, idea, action).following(chain);
    stages.using(safe.into_iter().map(Cell::from_zero))
}

impl Hint {
    /// The square and the stages of a hint that adds a queen to `queens`.
    pub(crate) fn staged(self, n: usize, queens: &[Square]) -> Option<(Square, Stages)> {
        let (square, line) = match self {
            Hint::OnlyInRow(square) => (square, Some(Line::Row(square.0))),
            Hint::OnlyInColumn(square) => (square, Some(Line::Column(square.1))),
            Hint::Fits(square) => (square, None),
            _ => return None,
        };
        let action = message!("place-a-queen", cell = Cell::from_zero(square));
        let stages = match line {
            Some(line) => only_square(n, queens, line, action),
            None => by_trial(n, queens, square, action),
        };
        Some((square, stages))
    }
}

impl Queens {
    /// What a person's queens up to `last` force, if that alone leaves a line no square.
    pub(crate) fn dead_end(&self, last: Square) -> Message {
        if self.n > LARGEST_FOLLOWED {
            return Message::default();
        }
        let before = self
            .progress
            .iter()
            .copied()
            .take_while(|&queen| queen != last);
        let board = self.plus(&Vec::from_iter(before.chain([last])));
        let links = Refutation::find(self.n, &board.placed).map(|found| found.links(self.n));
        words::indented(links.into_iter().flatten().map(|link| link.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;
    use tokeru_core::Budget;

    #[test]
    fn a_refuted_square_is_in_no_solution_and_the_named_queens_take_the_line() {
        let budget = Budget::unlimited();
        let mut refuted = 0;
        for unit in 0..12 {
            let puzzle = Generator::new(9)
                .unwrap()
                .generate(5, unit, &budget)
                .unwrap()
                .puzzle;
            let mut queens = puzzle.placed.clone();
            for hint in puzzle.explain(&budget).unwrap() {
                let (square, stages) = hint.staged(9, &queens).unwrap();
                let row = Line::Row(square.0);
                for other in safe_squares(9, &queens, row) {
                    let supposed = [&queens[..], &[other]].concat();
                    if let Some(found) = Refutation::find(9, &supposed) {
                        assert!(found.holds(9, &supposed));
                        assert_eq!(puzzle.plus(&supposed).count(&budget).count, 0u8.into());
                        refuted += 1;
                    }
                }
                if let Hint::OnlyInRow(_) = hint {
                    let named =
                        Vec::from_iter(stages.uses.iter().map(|at| (at.row - 1, at.column - 1)));
                    assert!(safe_squares(9, &named, row).eq([square]));
                }
                queens.push(square);
            }
            assert_eq!(queens.len(), 9);
        }
        assert!(refuted > 5);
    }
}
