//! The points between the cells, and what it means to be on one side of a line.
//!
//! Each pair has a chord, a fixed way along the row of its first number and the column of its
//! second. The pair's line and its chord form a closed curve. A point is inside that curve if every
//! walk from the rim of the board to the point crosses it an odd number of times.

use tokeru_curves::{Pairs, RIM, first_pairs, side};
use tokeru_pencil::Direction::{self, Down, Left, Right, Up};
use tokeru_pencil::Grid;
use tokeru_pencil::model::Lit;

/// The chords of some pairs, and the variables for the sides of their numbers.
pub struct Lattice {
    pub grid: Grid,
    /// The cells of each pair, in reading order.
    pub pairs: Vec<[usize; 2]>,
    /// For each edge, the pairs whose chords run through it.
    pub chords: Vec<Pairs>,
    /// For a point at a number, whether it is inside the first pair's curve. The variables for the
    /// other pairs follow that one.
    pub first_sides: Vec<Option<Lit>>,
}

impl Lattice {
    /// The chords of at most 64 pairs, as yet without variables.
    pub fn new(grid: Grid, pairs: Vec<[usize; 2]>) -> Self {
        let mut chords = vec![0; grid.edges()];
        for (pair, &cells) in pairs.iter().enumerate() {
            for (cell, direction) in chord(grid, cells) {
                if let Some(edge) = grid.edge(cell, direction) {
                    chords[edge] |= 1 << pair;
                }
            }
        }
        Self {
            grid,
            pairs,
            chords,
            first_sides: vec![None; grid.cells()],
        }
    }

    /// All its pairs.
    pub fn all(&self) -> Pairs {
        first_pairs(self.pairs.len())
    }

    /// The point at a cell's top left corner.
    pub fn point(&self, cell: usize) -> usize {
        let (row, column) = self.grid.at(cell);
        if row == 0 || column == 0 { RIM } else { cell }
    }

    /// The points on both sides of a line through an edge.
    pub fn points_beside(&self, edge: usize) -> [usize; 2] {
        let [first, second] = self.grid.ends(edge);
        let along = if second - first == self.grid.width {
            Right
        } else {
            Down
        };
        let beyond = self.grid.step(second, along);
        [
            self.point(second),
            beyond.map_or(RIM, |cell| self.point(cell)),
        ]
    }

    /// Whether the point at a number is inside a pair's curve.
    pub fn side(&self, cell: usize, pair: usize) -> Lit {
        side(self.first_sides[self.point(cell)], pair)
    }

    /// The chords that leave a cell in a direction.
    pub fn chords_at(&self, cell: usize, direction: Direction) -> Pairs {
        let edge = self.grid.edge(cell, direction);
        edge.map_or(0, |edge| self.chords[edge])
    }

    /// The chords that are crossed between the points of two cells that touch, along the sides of
    /// just those cells.
    pub fn crossed(&self, one: usize, other: usize) -> Pairs {
        let first = one.min(other);
        let second = one.max(other);
        let (row, column) = self.grid.at(first);
        match self.grid.at(second) {
            (same, _) if same == row => self.chords_at(first, Up),
            (_, same) if same == column => self.chords_at(first, Left),
            (_, next) if next > column => self.chords_at(first, Left) ^ self.chords_at(first, Down),
            _ => self.chords_at(first, Left) ^ self.chords_at(second, Up),
        }
    }

    /// The chords that are crossed an odd number of times by a pair's chord, if that is moved half
    /// a cell up and to the left.
    pub fn crossed_by_chord(&self, pair: usize) -> Pairs {
        let steps = chord(self.grid, self.pairs[pair]);
        steps.fold(0, |crossed, (cell, direction)| {
            crossed ^ self.chords_at(cell, if direction == Right { Up } else { Left })
        })
    }
}

/// The edges of a chord, each as its upper or left cell and the direction from there.
fn chord(grid: Grid, [first, second]: [usize; 2]) -> impl Iterator<Item = (usize, Direction)> {
    let (top, start) = grid.at(first);
    let (bottom, end) = grid.at(second);
    let columns = start.min(end)..start.max(end);
    let across = columns.map(move |column| (grid.cell(top, column), Right));
    across.chain((top..bottom).map(move |row| (grid.cell(row, end), Down)))
}
