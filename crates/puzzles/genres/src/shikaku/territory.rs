//! The cells that one clue's rectangle may take.
//!
//! Each has a literal, which implies those of its neighbours towards the clue. A rectangle thus
//! needs to name only its corners, and the clauses grow with the number of cells plus the number
//! of rectangles, not with their product.

use super::rectangle::{Census, Rectangle};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{Direction, Grid, Model};

/// The territory of one clue at a time.
pub struct Territory {
    grid: Grid,
    clue: usize,
    cells: Vec<usize>,
    /// For each cell of the board, whether the clue's rectangle takes it.
    owns: Vec<Lit>,
    /// For each cell of the territory, the rectangles that have a corner there.
    cornered: Vec<Vec<Lit>>,
}

impl Territory {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            clue: 0,
            cells: Vec::new(),
            owns: vec![Lit::FALSE; grid.cells()],
            cornered: vec![Vec::new(); grid.cells()],
        }
    }

    /// Its cells, each with whether the rectangle takes it.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Lit)> {
        self.cells.iter().map(|&cell| (cell, self.owns[cell]))
    }

    fn start(&mut self, clue: usize) {
        for cell in self.cells.drain(..) {
            self.owns[cell] = Lit::FALSE;
            self.cornered[cell].clear();
        }
        self.clue = clue;
        self.cells.push(clue);
        self.owns[clue] = Lit::TRUE;
    }

    fn add(&mut self, model: &mut Model, cell: usize) {
        if self.owns[cell] == Lit::FALSE {
            self.owns[cell] = model.variable();
            self.cells.push(cell);
        }
    }

    /// The directions in which a cell lies from the clue, vertically and horizontally.
    fn bearings(&self, cell: usize) -> [Option<Direction>; 2] {
        let (row, column) = self.grid.at(cell);
        let (clue_row, clue_column) = self.grid.at(self.clue);
        let bearing = |line: usize, clue_line: usize, [before, after]: [Direction; 2]| {
            (line != clue_line).then_some(if line < clue_line { before } else { after })
        };
        [
            bearing(row, clue_row, [Direction::Up, Direction::Down]),
            bearing(column, clue_column, [Direction::Left, Direction::Right]),
        ]
    }

    /// A cell's neighbours towards the clue.
    fn inward(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let step = |bearing: Option<Direction>| self.grid.step(cell, bearing?.opposite());
        self.bearings(cell).map(step).into_iter().flatten()
    }

    fn owns_next(&self, cell: usize, direction: Direction) -> Lit {
        let next = self.grid.step(cell, direction);
        next.map_or(Lit::FALSE, |next| self.owns[next])
    }

    /// Turns to a clue whose rectangle may have any area.
    pub fn claim_any(&mut self, model: &mut Model, clue: usize, census: &Census) {
        self.start(clue);
        let mut visited = 0;
        while let Some(&cell) = self.cells.get(visited) {
            visited += 1;
            for next in self.grid.neighbours(cell) {
                if census.has_one_clue(Rectangle::spanning(self.grid, clue, next)) {
                    self.add(model, next);
                }
            }
        }
    }

    /// Turns to a clue whose rectangle is one of these.
    pub fn claim_one_of(&mut self, model: &mut Model, clue: usize, rectangles: &[Rectangle]) {
        let grid = self.grid;
        self.start(clue);
        let chosen = Vec::from_iter(rectangles.iter().map(|_| model.variable()));
        for (rectangle, &is_chosen) in rectangles.iter().zip(&chosen) {
            for corner in rectangle.corners(grid) {
                self.add(model, corner);
                self.cornered[corner].push(is_chosen);
                model.implies(&[is_chosen], self.owns[corner]);
            }
        }
        let mut visited = 0;
        while let Some(&cell) = self.cells.get(visited) {
            visited += 1;
            for inner in self.inward(cell) {
                self.add(model, inner);
            }
        }
        self.end_at_corners(model);
        for direction in Direction::ALL {
            self.end_at_sides(model, direction, rectangles, &chosen);
        }
    }

    /// Off the clue's row and column, the rectangle goes on outward unless it has a corner.
    fn end_at_corners(&self, model: &mut Model) {
        let mut clause = Vec::new();
        for (cell, owns) in self.cells() {
            if let [Some(vertical), Some(horizontal)] = self.bearings(cell) {
                clause.clone_from(&self.cornered[cell]);
                clause.extend([vertical, horizontal].map(|way| self.owns_next(cell, way)));
                clause.push(!owns);
                model.clause(&clause);
            }
        }
    }

    /// In a direction from the clue, the rectangle goes on just as far as the chosen one does.
    fn end_at_sides(
        &self,
        model: &mut Model,
        direction: Direction,
        rectangles: &[Rectangle],
        chosen: &[Lit],
    ) {
        let grid = self.grid;
        let line = std::iter::once(self.clue).chain(grid.ray(self.clue, direction));
        let mut clause = Vec::new();
        for cell in line.take_while(|&cell| self.owns[cell] != Lit::FALSE) {
            let goes_on = self.owns_next(cell, direction);
            clause.clear();
            clause.extend([!self.owns[cell], goes_on]);
            for (rectangle, &is_chosen) in rectangles.iter().zip(chosen) {
                if rectangle.end(grid, self.clue, direction) == cell {
                    model.implies(&[is_chosen], !goes_on);
                    clause.push(is_chosen);
                }
            }
            model.clause(&clause);
        }
    }

    /// A cell is taken just if both the row and the column of the clue are taken as far.
    pub fn keep_rectangular(&self, model: &mut Model) {
        let grid = self.grid;
        let (clue_row, clue_column) = grid.at(self.clue);
        for (cell, owns) in self.cells() {
            for inner in self.inward(cell) {
                model.implies(&[owns], self.owns[inner]);
            }
        }
        let in_row = Vec::from_iter(self.cells().filter(|own| grid.at(own.0).0 == clue_row));
        for (upright, is_as_high) in self.cells().filter(|own| grid.at(own.0).1 == clue_column) {
            for &(level, is_as_wide) in &in_row {
                let cell = grid.cell(grid.at(upright).0, grid.at(level).1);
                model.implies(&[is_as_high, is_as_wide], self.owns[cell]);
            }
        }
    }

    /// There are borders around the rectangle, and none within it.
    pub fn enclose(&self, model: &mut Model, borders: &[Lit]) {
        for (cell, owns) in self.cells() {
            let bearings = self.bearings(cell);
            for direction in Direction::ALL {
                let Some(edge) = self.grid.edge(cell, direction) else {
                    continue;
                };
                if bearings.contains(&Some(direction.opposite())) {
                    model.implies(&[owns], !borders[edge]);
                } else {
                    model.implies(&[owns, !borders[edge]], self.owns_next(cell, direction));
                }
            }
        }
    }
}
