//! Lines and crosses on a board: an answer, or part of one.

use crate::geometry::{Dot, Edge, edges_at};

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
        let border = vec![false; width];
        let mut above = &border[..];
        for (marks, row) in drawing
            .horizontal
            .chunks_mut(width)
            .zip(inside.chunks(width).chain([&border[..]]))
        {
            for ((mark, here), up) in marks.iter_mut().zip(row).zip(above) {
                *mark = line(here != up);
            }
            above = row;
        }
        for (marks, row) in drawing
            .vertical
            .chunks_mut(width + 1)
            .zip(inside.chunks(width))
        {
            marks[0] = line(row[0]);
            marks[width] = line(row[width - 1]);
            for (mark, pair) in marks[1..].iter_mut().zip(row.windows(2)) {
                *mark = line(pair[0] != pair[1]);
            }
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
        match edge {
            Edge::Horizontal(_) => self.horizontal[index] = mark,
            Edge::Vertical(_) => self.vertical[index] = mark,
        }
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

    /// The lines of a drawing that is one loop, in the order of a walk along it.
    pub(crate) fn into_walk(mut self) -> Vec<Edge> {
        let mut walk = Vec::new();
        let Some(mut dot) = self.marks().next().map(|(edge, _)| edge.ends()[0]) else {
            return walk;
        };
        while let Some(edge) = edges_at(dot).into_iter().find(|&edge| self.is_line(edge)) {
            self.set(edge, None);
            walk.push(edge);
            dot = edge.beyond(dot);
        }
        walk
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
