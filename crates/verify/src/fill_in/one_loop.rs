//! One loop along the lines between neighbouring points.

use super::connected::Connected;
use super::grid::Grid;
use crate::formula::{Formula, Lit};

/// The literals of a loop.
pub(super) struct Loop {
    /// For each point, whether a line leaves it to the north, east, south and west.
    pub lines: Vec<[Lit; 4]>,
    /// Whether the loop passes each point.
    pub passes: Vec<Lit>,
}

/// Makes the lines the answer, and requires that they form one loop.
pub(super) fn state(formula: &mut Formula, points: Grid) -> Loop {
    // A loop parts the squares between the points into those inside and those outside. Saying so
    // loses no loop, and makes proofs short. A ring of squares around the board is outside.
    let squares = Grid {
        width: points.width + 1,
        height: points.height + 1,
    };
    let mut inside = vec![Lit::FALSE; squares.area()];
    for row in 1..points.height {
        inside[row * squares.width..][1..points.width].fill_with(|| formula.variable());
    }

    let passes = Vec::from_iter((0..points.area()).map(|_| formula.variable()));
    let mut lines = vec![[Lit::FALSE; 4]; points.area()];
    let mut graph = Connected::new(passes.clone());
    for point in 0..points.area() {
        let north_east = point + point / points.width + 1;
        let south_east = north_east + squares.width;
        let east = (1, points.step(point, 0, 1), north_east);
        let south = (2, points.step(point, 1, 0), south_east - 1);
        for (way, next, square) in [east, south] {
            if let Some(next) = next {
                let line = border(formula, inside[square], inside[south_east]);
                lines[point][way] = line;
                lines[next][(way + 2) % 4] = line;
                graph.join(point, next, line);
            }
        }
    }

    // A point that is passed has a line among any three of its four, and a gap among them too.
    for (&own, &is_passed) in lines.iter().zip(&passes) {
        for way in 0..4 {
            let [one, two, three] = [1, 2, 3].map(|turns| own[(way + turns) % 4]);
            formula.clause(&[!own[way], is_passed]);
            formula.clause(&[!is_passed, one, two, three]);
            formula.clause(&[!one, !two, !three]);
        }
    }
    formula.clause(&passes);
    formula.rule(graph);
    Loop { lines, passes }
}

/// A new variable of the answer, which says that just one of two squares is inside.
fn border(formula: &mut Formula, one: Lit, other: Lit) -> Lit {
    let line = formula.unknown();
    formula.clause(&[!line, one, other]);
    formula.clause(&[!line, !one, !other]);
    formula.clause(&[line, !one, other]);
    formula.clause(&[line, one, !other]);
    line
}
