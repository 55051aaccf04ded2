//! Keeps Fillomino's regions without a number apart from others of their size. The clauses do that
//! for the rest. Every reason begins with the border that is its witness.

use super::{Witnessed, lit};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};
use tokeru_verify::fill_in::fillomino::{Borders, UNNUMBERED};

pub(super) fn of(rule: &Borders) -> Witnessed {
    let board = Rc::new(Board::new(rule));
    let mut watched = Vec::new();
    for (sides, &is_unnumbered) in board.sides.iter().zip(&board.unnumbered) {
        watched.push(is_unnumbered);
        // A border is listed at both of its cells.
        watched.extend(sides.iter().flat_map(|side| [side.1, !side.1]));
    }
    watched.sort_unstable();
    watched.dedup();
    let propagator = Apart {
        board: Rc::clone(&board),
        read: 0,
        region: Region::new(&board),
        neighbour: Region::new(&board),
    };
    Witnessed {
        propagator: Box::new(propagator),
        watched,
        witness: Box::new(move |lemma| board.cells[&lemma[0].variable()].to_vec()),
    }
}

/// The rule in the solver's literals.
struct Board {
    sides: Vec<Vec<(usize, Lit)>>,
    labels: Vec<Vec<(usize, Lit)>>,
    unnumbered: Vec<Lit>,
    /// For a border's variable, its two cells. For one of `unnumbered`, its cell twice.
    cells: FxHashMap<usize, [usize; 2]>,
}

impl Board {
    fn new(rule: &Borders) -> Self {
        let mut board = Self {
            sides: Vec::new(),
            labels: Vec::new(),
            unnumbered: Vec::new(),
            cells: FxHashMap::default(),
        };
        for (cell, sides) in rule.sides.iter().enumerate() {
            let is_unnumbered = lit(rule.has_label(cell, UNNUMBERED));
            board.unnumbered.push(is_unnumbered);
            board.cells.insert(is_unnumbered.variable(), [cell; 2]);
            for &(next, border) in sides {
                board.cells.insert(border.variable(), [cell, next]);
            }
            let sides = sides.iter().map(|&(next, border)| (next, lit(border)));
            board.sides.push(sides.collect());
            let labels = rule.labels[cell].iter();
            let labels = labels.map(|(&label, &own)| (label, lit(own)));
            board.labels.push(labels.collect());
        }
        board
    }
}

/// The cells that are known to be in one region.
struct Region {
    cells: Vec<usize>,
    /// For each cell of the board, its place in `cells` if it is there.
    places: Vec<Option<usize>>,
    /// For each cell but the first, the place of the one before it, and their lack of a border.
    links: Vec<(usize, Lit)>,
}

impl Region {
    fn new(board: &Board) -> Self {
        Self {
            cells: Vec::new(),
            places: vec![None; board.sides.len()],
            links: Vec::new(),
        }
    }

    fn find(&mut self, board: &Board, start: usize, trail: &Trail) {
        for cell in self.cells.drain(..) {
            self.places[cell] = None;
        }
        self.links.clear();
        self.places[start] = Some(0);
        self.cells.push(start);
        let mut place = 0;
        while let Some(&cell) = self.cells.get(place) {
            for &(next, border) in &board.sides[cell] {
                if trail.is_false(border) && self.places[next].is_none() {
                    self.places[next] = Some(self.cells.len());
                    self.cells.push(next);
                    self.links.push((place, !border));
                }
            }
            place += 1;
        }
    }

    /// The sides that lead out of it.
    fn outline<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (usize, Lit)> + 'a {
        let sides = self.cells.iter().flat_map(|&cell| &board.sides[cell]);
        sides.copied().filter(|side| self.places[side.0].is_none())
    }

    fn is_closed(&self, board: &Board, trail: &Trail) -> bool {
        self.outline(board).all(|side| trail.is_true(side.1))
    }

    /// Cites what gives a closed region its size.
    fn cite(&self, board: &Board, reason: &mut Vec<Lit>) {
        reason.extend(self.outline(board).map(|side| side.1));
        reason.extend(self.links.iter().map(|link| link.1));
    }

    /// Fails if a border lies between two of its cells.
    fn forbid_inner_borders(&self, board: &Board, trail: &mut Trail) -> Result<(), Conflict> {
        for (place, &cell) in self.cells.iter().enumerate() {
            for &(next, border) in &board.sides[cell] {
                let Some(other) = self.places[next].filter(|_| trail.is_true(border)) else {
                    continue;
                };
                let mut reason = vec![border];
                let mut ends = [place, other];
                while ends[0] != ends[1] {
                    ends.sort_unstable();
                    let (before, link) = self.links[ends[1] - 1];
                    reason.push(link);
                    ends[1] = before;
                }
                return Err(trail.contradiction(&reason));
            }
        }
        Ok(())
    }
}

struct Apart {
    board: Rc<Board>,
    /// How far the trail has been read.
    read: usize,
    region: Region,
    neighbour: Region,
}

impl Apart {
    /// No neighbour of the region, which is closed, has its size.
    fn keep_apart(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let board = &*self.board;
        let size = self.region.cells.len();
        let mut reason = vec![Lit::TRUE];
        self.region.cite(board, &mut reason);
        for (next, border) in self.region.outline(board) {
            reason[0] = border;
            if let Some(label) = board.labels[next].iter().find(|label| label.0 == size) {
                trail.imply_because(!label.1, &reason)?;
            }
            if trail.is_true(board.unnumbered[next]) {
                self.neighbour.find(board, next, trail);
                if self.neighbour.cells.len() == size && self.neighbour.is_closed(board, trail) {
                    self.neighbour.cite(board, &mut reason);
                    return Err(trail.contradiction(&reason));
                }
            }
        }
        Ok(())
    }
}

impl Propagator for Apart {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let news = trail.literals()[self.read..].iter();
        let touched = news.filter_map(|lit| self.board.cells.get(&lit.variable()));
        let is_unnumbered = |&cell: &usize| trail.is_true(self.board.unnumbered[cell]);
        let mut pending = Vec::from_iter(touched.flatten().copied().filter(is_unnumbered));
        self.read = trail.literals().len();
        while let Some(cell) = pending.pop() {
            self.region.find(&self.board, cell, trail);
            pending.retain(|&other| self.region.places[other].is_none());
            self.region.forbid_inner_borders(&self.board, trail)?;
            if self.region.is_closed(&self.board, trail) {
                self.keep_apart(trail)?;
            }
        }
        Ok(())
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
    }
}
