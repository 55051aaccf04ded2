//! The local rules under the names that players have for them.

use crate::lattice::Lattice;
use crate::local::Match;
use crate::local::rule::NO_CLUE;
use tokeru_core::{Message, message};

/// Why no line can enter a corner of a clue's cell from outside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Closure {
    Board,
    Zero,
    Crosses,
}

/// A rule as a player knows it.
pub(super) struct Pattern {
    pub name: Message,
    /// Why it holds.
    pub argument: Message,
}

impl Lattice {
    /// `None` if the rule has no name.
    pub(super) fn pattern(&self, anchor: u32, found: Match) -> Option<Pattern> {
        let rule = found.rule();
        if rule.window == (1, 1) {
            return Some(self.corner_pattern(anchor as usize, found));
        }
        let mut numbers = Vec::from_iter(rule.clues.into_iter().filter(|&clue| clue != NO_CLUE));
        numbers.sort_unstable();
        let is_side_by_side = rule.window != (2, 2);
        let (name, argument) = match (&numbers[..], rule.given.count_ones(), is_side_by_side) {
            ([3, 3], 0, true) => (message!("adjacent-threes"), message!("why-adjacent-threes")),
            ([3, 3], 0, false) => (message!("diagonal-threes"), message!("why-diagonal-threes")),
            ([1, 1], 1, true) => (message!("one-and-one"), message!("why-one-and-one")),
            ([1, 3], 1, true) => (message!("one-and-three"), message!("why-one-and-three")),
            _ => return None,
        };
        Some(Pattern { name, argument })
    }

    /// A rule of one clue, which is about the lines that can enter its corners.
    fn corner_pattern(&self, cell: usize, found: Match) -> Pattern {
        let premises = Vec::from_iter(found.premises(cell, self.stride));
        let clue = self.site[cell];
        let sides = self.around(cell);
        let is_crossed =
            |edge: &usize| premises.iter().any(|lit| lit.at() == *edge && !lit.is_on());
        let is_closed = |&dot: &usize| {
            let mut outer = self
                .around(dot)
                .into_iter()
                .filter(|edge| !sides.contains(edge));
            outer.all(|edge| is_crossed(&edge))
        };
        let closed = self.diagonals(cell).into_iter().find(is_closed);
        let has_crossed_side = sides.iter().any(is_crossed);
        let (name, argument) = match (clue, closed) {
            (_, Some(dot)) => {
                let name = match self.closure(cell, dot) {
                    Closure::Board => message!("in-board-corner"),
                    Closure::Zero => message!("diagonal-to-zero"),
                    Closure::Crosses => message!("in-closed-corner"),
                };
                let corner = self.corner_name(cell, dot);
                let consequence = match clue {
                    1 => message!("closed-one"),
                    2 => message!("closed-two"),
                    _ if premises.len() == 2 => message!("closed-three"),
                    _ => message!("closed-three-and-on"),
                };
                (name, message!("why-closed-corner", corner, consequence))
            }
            (1, None) if has_crossed_side => (message!("line-leaves"), message!("why-leaves-one")),
            (1, None) => (message!("line-enters", clue), message!("why-enters-one")),
            (2, None) => (message!("line-passes"), message!("why-passes-two")),
            (_, None) => (message!("line-enters", clue), message!("why-enters-three")),
        };
        Pattern { name, argument }
    }

    fn closure(&self, cell: usize, dot: usize) -> Closure {
        let edges = self
            .around(dot)
            .into_iter()
            .filter(|&edge| self.is_edge(edge));
        if edges.count() == 2 {
            Closure::Board
        } else if self.site[2 * dot - cell] == 0 {
            Closure::Zero
        } else {
            Closure::Crosses
        }
    }
}
