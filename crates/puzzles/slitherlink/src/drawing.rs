//! Lines and crosses on a board: an answer, or part of one.

use crate::{Cell, Slitherlink};
use std::fmt;

/// A corner of a cell. The dot in row `r` and column `c` is the top left corner of that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dot {
    /// Its row, from 0 to the board's height.
    pub row: usize,
    /// Its column, from 0 to the board's width.
    pub column: usize,
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the dot in row {}, column {}",
            self.row + 1,
            self.column + 1
        )
    }
}

/// The gap between two neighbouring dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    /// From this dot to the one on its right.
    Horizontal(Dot),
    /// From this dot to the one below it.
    Vertical(Dot),
}

impl Edge {
    /// The top, bottom, left and right sides of a cell.
    pub fn around(Cell { row, column }: Cell) -> [Edge; 4] {
        [
            Edge::Horizontal(Dot { row, column }),
            Edge::Horizontal(Dot {
                row: row + 1,
                column,
            }),
            Edge::Vertical(Dot { row, column }),
            Edge::Vertical(Dot {
                row,
                column: column + 1,
            }),
        ]
    }

    /// The dots at its ends.
    pub fn ends(self) -> [Dot; 2] {
        match self {
            Edge::Horizontal(dot) => [
                dot,
                Dot {
                    column: dot.column + 1,
                    ..dot
                },
            ],
            Edge::Vertical(dot) => [
                dot,
                Dot {
                    row: dot.row + 1,
                    ..dot
                },
            ],
        }
    }
}

/// What a person writes on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The loop passes here.
    Line,
    /// The loop does not pass here.
    Cross,
}

impl Mark {
    pub(crate) fn of(line: bool) -> Self {
        if line { Mark::Line } else { Mark::Cross }
    }
}

/// Marks on the edges of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// `height + 1` rows of `width`.
    pub(crate) horizontal: Vec<Option<Mark>>,
    /// `height` rows of `width + 1`.
    pub(crate) vertical: Vec<Option<Mark>>,
}

impl Drawing {
    /// No marks, on a board of the puzzle's size.
    pub fn new(puzzle: &Slitherlink) -> Self {
        Self::blank(puzzle.width, puzzle.height)
    }

    pub(crate) fn blank(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            horizontal: vec![None; (height + 1) * width],
            vertical: vec![None; height * (width + 1)],
        }
    }

    /// The lines between the cells that are `inside` and the rest.
    pub(crate) fn around(width: usize, inside: &[bool]) -> Self {
        let mut drawing = Self::blank(width, inside.len() / width);
        let line = |differs: bool| differs.then_some(Mark::Line);
        let (border, mut above) = (vec![false; width], None);
        for (marks, row) in drawing
            .horizontal
            .chunks_mut(width)
            .zip(inside.chunks(width).chain([&border[..]]))
        {
            for ((mark, here), up) in marks.iter_mut().zip(row).zip(above.unwrap_or(&border[..])) {
                *mark = line(here != up);
            }
            above = Some(row);
        }
        for (marks, row) in drawing
            .vertical
            .chunks_mut(width + 1)
            .zip(inside.chunks(width))
        {
            (marks[0], marks[width]) = (line(row[0]), line(row[width - 1]));
            marks[1..]
                .iter_mut()
                .zip(row.windows(2))
                .for_each(|(mark, pair)| *mark = line(pair[0] != pair[1]));
        }
        drawing
    }

    /// The mark on an edge; `None` also for an edge off the board.
    #[inline]
    pub fn get(&self, edge: Edge) -> Option<Mark> {
        let index = self.index(edge)?;
        if let Edge::Horizontal(_) = edge {
            self.horizontal[index]
        } else {
            self.vertical[index]
        }
    }

    /// Writes or erases a mark.
    ///
    /// # Panics
    /// If the edge is off the board.
    pub fn set(&mut self, edge: Edge, mark: Option<Mark>) {
        let index = self
            .index(edge)
            .unwrap_or_else(|| panic!("{edge:?} is off the board"));
        *if let Edge::Horizontal(_) = edge {
            &mut self.horizontal[index]
        } else {
            &mut self.vertical[index]
        } = mark;
    }

    /// Every edge of the board.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        let dots = |columns: usize, rows: usize| {
            (0..rows).flat_map(move |row| (0..columns).map(move |column| Dot { row, column }))
        };
        let horizontal = dots(self.width, self.height + 1).map(Edge::Horizontal);
        horizontal.chain(dots(self.width + 1, self.height).map(Edge::Vertical))
    }

    /// The edges that have a mark, with the mark.
    pub fn marks(&self) -> impl Iterator<Item = (Edge, Mark)> {
        let marks = self.horizontal.iter().chain(&self.vertical);
        self.edges()
            .zip(marks)
            .filter_map(|(edge, mark)| Some((edge, (*mark)?)))
    }

    #[inline]
    pub(crate) fn is_line(&self, edge: Edge) -> bool {
        self.get(edge) == Some(Mark::Line)
    }

    /// For each cell, whether an odd number of lines lies to its left.
    pub(crate) fn enclosed(&self) -> Vec<bool> {
        let mut inside = Vec::new();
        for row in self.vertical.chunks(self.width + 1) {
            inside.extend(row[..self.width].iter().scan(false, |inside, &mark| {
                *inside ^= mark == Some(Mark::Line);
                Some(*inside)
            }));
        }
        inside
    }

    /// The drawing, unless it has no mark.
    pub(crate) fn if_marked(self) -> Option<Self> {
        let marked = self.marks().next().is_some();
        marked.then_some(self)
    }

    #[inline]
    fn index(&self, edge: Edge) -> Option<usize> {
        let (Dot { row, column }, rows, columns) = match edge {
            Edge::Horizontal(dot) => (dot, self.height + 1, self.width),
            Edge::Vertical(dot) => (dot, self.height, self.width + 1),
        };
        (row < rows && column < columns).then(|| row * columns + column)
    }
}
