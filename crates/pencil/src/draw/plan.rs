//! What stands in each place of a board, whatever it is then drawn on.

use crate::figure::Figure;
use crate::grid::{Direction, Grid};
use crate::layer::{Layer, Object, Place};
use crate::marks::Marks;
use std::collections::{BTreeMap, BTreeSet};
use tokeru_core::scene::{Ink, Point};

/// A row and a column, which may lie in a margin.
pub(super) type Spot = (isize, isize);

/// The sides of the grid that have a row or a column of clues beyond them.
#[derive(Clone, Copy)]
pub(super) struct Margins([bool; 4]);

impl Margins {
    pub fn of(figures: &[Figure]) -> Self {
        let mut sides = [false; 4];
        for figure in figures {
            match *figure {
                Figure::Outside(side, ..) => sides[side as usize] = true,
                Figure::Sums { .. } if is_heading(figure) => {
                    sides[Direction::Up as usize] = true;
                    sides[Direction::Left as usize] = true;
                }
                _ => {}
            }
        }
        Self(sides)
    }

    fn width(self, side: Direction) -> f32 {
        f32::from(self.0[side as usize])
    }

    /// The grid's top left corner in the scene.
    pub fn origin(self) -> Point {
        (self.width(Direction::Left), self.width(Direction::Up))
    }

    /// The size of a grid with these margins.
    pub fn around(self, grid: Grid) -> Point {
        let (left, top) = self.origin();
        (
            left + grid.width as f32 + self.width(Direction::Right),
            top + grid.height as f32 + self.width(Direction::Down),
        )
    }
}

/// Whether it is a block of sums above the grid or to its left.
fn is_heading(figure: &Figure) -> bool {
    matches!(*figure, Figure::Sums { row, column, .. } if row < 0 || column < 0)
}

/// What the player has put in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Nothing,
    /// The note that the cell stays empty.
    Dot,
    Shade,
    Object(Object),
    Digit(u32),
    Candidates(u64),
}

/// A cell, or a place in a margin.
#[derive(Clone, Copy)]
pub(super) struct Square<'a> {
    /// The figure in its middle.
    pub clue: Option<&'a Figure>,
    pub corner: Option<&'a str>,
    /// Only shading and its dot share a square with a clue, and only with a text.
    pub entry: Entry,
    /// The ink in which it is marked.
    pub mark: Option<Ink>,
}

impl Square<'_> {
    const EMPTY: Self = Self {
        clue: None,
        corner: None,
        entry: Entry::Nothing,
        mark: None,
    };

    pub fn is_dark(&self) -> bool {
        let is_block = matches!(self.clue, Some(Figure::Wall(..) | Figure::Sums { .. }));
        is_block || self.entry == Entry::Shade
    }

    /// The ink of its entry.
    pub fn ink(&self) -> Ink {
        self.mark.unwrap_or(Ink::Accent)
    }
}

/// An edge on which something is written, or which is marked.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// Its cells, the upper or left one first.
    pub ends: [usize; 2],
    pub number: Option<u32>,
    pub mark: Option<Ink>,
}

impl Seam {
    pub fn ink(&self) -> Ink {
        self.mark.unwrap_or(Ink::Accent)
    }
}

/// A board with its work, ready to be drawn.
pub(super) struct Plan<'a> {
    pub grid: Grid,
    pub layer: Layer,
    pub figures: &'a [Figure],
    pub margins: Margins,
    /// The row and column at which the frame starts: -1 if it takes in Kakuro's headings, or 0.
    pub first: isize,
    /// The squares that are not empty.
    pub squares: BTreeMap<Spot, Square<'a>>,
    pub seams: Vec<Seam>,
    /// The rows and columns in which a cell's pencil marks stand.
    pub candidate_block: (u32, u32),
}

/// The block that fills the headings where there is no sum.
static BLOCK: Figure = Figure::Wall(0, String::new());

impl<'a> Plan<'a> {
    pub fn new(
        grid: Grid,
        layer: Layer,
        figures: &'a [Figure],
        marks: &Marks,
        marked: &[(Place, Ink)],
    ) -> Self {
        let candidates = marks.candidates.iter().fold(0, |all, &own| all | own);
        let highest = candidates.checked_ilog2().unwrap_or(0).max(9);
        let columns = (highest - 1).isqrt() + 1;
        let mut plan = Self {
            grid,
            layer,
            figures,
            margins: Margins::of(figures),
            first: -isize::from(figures.iter().any(is_heading)),
            squares: BTreeMap::new(),
            seams: Vec::new(),
            candidate_block: (highest.div_ceil(columns), columns),
        };
        plan.add_clues();
        plan.add_entries(marks);
        plan.add_seams(marks, marked);
        for &(place, ink) in marked {
            if let Place::Cell(cell) = place {
                plan.square_mut(plan.spot(cell)).mark = Some(ink);
            }
        }
        plan
    }

    pub fn spot(&self, cell: usize) -> Spot {
        let (row, column) = self.grid.at(cell);
        (row as isize, column as isize)
    }

    /// The spot just beyond the last row and the last column.
    pub fn end(&self) -> Spot {
        (self.grid.height as isize, self.grid.width as isize)
    }

    pub fn square(&self, cell: usize) -> Square<'a> {
        *self.squares.get(&self.spot(cell)).unwrap_or(&Square::EMPTY)
    }

    pub fn has(&self, is_wanted: impl Fn(&Figure) -> bool) -> bool {
        self.figures.iter().any(is_wanted)
    }

    pub fn has_digits(&self) -> bool {
        matches!(self.layer, Layer::Digits | Layer::Sizes)
    }

    /// Whether the answer runs through edges, and not along them.
    pub fn has_lines(&self) -> bool {
        matches!(
            self.layer,
            Layer::Lines | Layer::LinesAndShading | Layer::Bridges
        )
    }

    /// Whether the answer runs along edges.
    pub fn has_borders(&self) -> bool {
        matches!(self.layer, Layer::Sizes | Layer::Regions)
    }

    /// The two cells of every edge.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let grid = self.grid;
        (0..grid.edges()).map(move |edge| grid.ends(edge))
    }

    /// The edges that have both an inequality sign and a dot, each by its cells in both orders.
    pub fn crowded_edges(&self) -> BTreeSet<[usize; 2]> {
        let mut signs = BTreeSet::new();
        let mut dots = BTreeSet::new();
        for figure in self.figures {
            match *figure {
                Figure::Less([one, other]) => signs.extend([[one, other], [other, one]]),
                Figure::Dot {
                    between: [one, other],
                    ..
                } => dots.extend([[one, other], [other, one]]),
                _ => {}
            }
        }
        &signs & &dots
    }

    /// Each digit of some pencil marks, with its row and column among them.
    pub fn candidates(&self, bits: u64) -> impl Iterator<Item = (u32, u32, u32)> + use<> {
        let (_, columns) = self.candidate_block;
        let digits = (1..u64::BITS).filter(move |digit| bits >> digit & 1 == 1);
        digits.map(move |digit| (digit, (digit - 1) / columns, (digit - 1) % columns))
    }

    fn square_mut(&mut self, spot: Spot) -> &mut Square<'a> {
        self.squares.entry(spot).or_insert(Square::EMPTY)
    }

    fn add_clues(&mut self) {
        let (bottom, right) = self.end();
        if self.first < 0 {
            let left_side = (-1..bottom).map(|row| (row, -1));
            for spot in left_side.chain((0..right).map(|column| (-1, column))) {
                self.square_mut(spot).clue = Some(&BLOCK);
            }
        }
        for figure in self.figures {
            let spot = match *figure {
                Figure::Text(cell, _)
                | Figure::Wall(cell, _)
                | Figure::Pearl { cell, .. }
                | Figure::Island(cell, _)
                | Figure::Tree(cell)
                | Figure::Pointer(cell, _) => self.spot(cell),
                Figure::Sums { row, column, .. } => (row, column),
                Figure::Outside(side, line, _) => match side {
                    Direction::Up => (-1, line as isize),
                    Direction::Right => (line as isize, right),
                    Direction::Down => (bottom, line as isize),
                    Direction::Left => (line as isize, -1),
                },
                Figure::Corner(cell, ref text) => {
                    self.square_mut(self.spot(cell)).corner = Some(text);
                    continue;
                }
                _ => continue,
            };
            self.square_mut(spot).clue = Some(figure);
        }
    }

    fn add_entries(&mut self, marks: &Marks) {
        for cell in 0..self.grid.cells() {
            let candidates = marks.candidates.get(cell).map_or(0, |bits| bits & !1);
            let entry = match (self.layer, marks.cells[cell]) {
                (Layer::Lines | Layer::Regions | Layer::Bridges, _) => continue,
                (_, None) if candidates == 0 => continue,
                (_, None) => Entry::Candidates(candidates),
                (_, Some(0)) => Entry::Dot,
                (Layer::Shading | Layer::LinesAndShading, _) => Entry::Shade,
                (Layer::Objects(object), _) => Entry::Object(object),
                (Layer::Digits | Layer::Sizes, Some(digit)) => Entry::Digit(digit),
            };
            let has_room = match self.square(cell).clue {
                None => true,
                Some(Figure::Text(..)) => {
                    !self.has_digits() && matches!(entry, Entry::Shade | Entry::Dot)
                }
                Some(_) => false,
            };
            if has_room {
                self.square_mut(self.spot(cell)).entry = entry;
            }
        }
    }

    fn add_seams(&mut self, marks: &Marks, marked: &[(Place, Ink)]) {
        let inks: BTreeMap<Place, Ink> = marked.iter().copied().collect();
        let uses_edges = self.has_lines() || self.has_borders();
        for (edge, ends) in self.pairs().enumerate() {
            let number = marks.edges[edge].filter(|_| uses_edges);
            let mark = inks.get(&Place::Edge(edge)).copied();
            if number.is_some() || mark.is_some() {
                self.seams.push(Seam { ends, number, mark });
            }
        }
    }
}
