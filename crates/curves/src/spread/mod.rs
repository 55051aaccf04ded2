//! Ties the sides to the lines.
//!
//! The two points beside an edge are on different sides of a pair's curve exactly if either its
//! line or its chord runs through the edge. So a side spreads from the rim and from the numbers
//! over each edge at which it is known whether the pair's line is there, for all pairs at once.
//! Only the points at numbers have variables. A reason retraces the way that a side has come.

mod reasons;

use crate::pairs::{Pairs, RIM, first_pairs, has, members, side};
use crate::witnesses::Witnesses;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

const NONE: u32 = u32::MAX;

/// What a variable stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    None,
    /// The line through an edge.
    Line(u32),
    /// A bit of a cell's code.
    Bit(u32),
    /// The side of a point, for a pair.
    Side(u32, u8),
}

struct Point {
    /// The pairs for which its side is known.
    known: Pairs,
    /// Those of them whose curves it is inside.
    inside: Pairs,
    /// The first of its variables, if it has any.
    first: Option<Lit>,
    /// The last arrival here.
    latest: u32,
    edges: [u32; 4],
}

/// What is known of a cell's code.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Colour {
    /// The pairs whose codes agree with it.
    pairs: Pairs,
    is_whole: bool,
}

impl Colour {
    const ANY: Self = Self {
        pairs: Pairs::MAX,
        is_whole: false,
    };
}

struct Cell {
    colour: Colour,
    edges: [u32; 4],
}

/// The edge between two cells.
#[derive(Clone, Copy)]
pub struct Edge {
    /// Whether a line runs through it.
    pub line: Lit,
    /// The cells that it joins.
    pub cells: [u32; 2],
    /// The points on both sides of that line.
    pub points: [u32; 2],
    /// Its name in witnesses.
    pub border: u32,
    /// The pairs whose chords run through it.
    pub chords: Pairs,
}

/// The sides for some pairs have come to a point.
struct Arrival {
    /// Where on the trail the literal is that brought them.
    position: u32,
    point: u32,
    /// The edge that they crossed, or none if the point's own variable was set.
    edge: u32,
    /// The arrival before it at the same point.
    earlier: u32,
    pairs: Pairs,
    /// The pair whose line is on the edge.
    line: Pairs,
}

/// The propagator. It is given all the cells in order, and then the edges.
#[derive(Default)]
pub struct Spread {
    roles: Vec<Role>,
    points: Vec<Point>,
    cells: Vec<Cell>,
    edges: Vec<Edge>,
    /// The bits of each cell's code, end to end.
    codes: Vec<Lit>,
    all: Pairs,
    /// For each bit, the pairs whose codes have it.
    with_bit: Vec<Pairs>,
    /// The number of literals on the trail that have been taken into account.
    read: usize,
    arrivals: Vec<Arrival>,
    /// The number of arrivals from which the sides have gone on.
    passed_on: usize,
    /// The position, the cell and its old colour, for each change of a colour.
    recolourings: Vec<(u32, u32, Colour)>,
    /// Two ways back, each as its points.
    ways: [Vec<u32>; 2],
    witnesses: Option<Witnesses>,
}

/// The tag for a pair at a point or an edge.
fn tag(place: u32, pair: usize) -> u32 {
    place * Pairs::BITS + pair as u32
}

impl Spread {
    /// For pairs with these codes of so many bits. With `witnesses`, it notes one for each lemma.
    pub fn new(codes: &[usize], bits: usize, witnesses: Option<Witnesses>) -> Self {
        let with_bit = |bit: usize| {
            let pairs = (0..codes.len()).filter(|&pair| codes[pair] >> bit & 1 == 1);
            pairs.map(|pair| 1 << pair).sum()
        };
        Self {
            all: first_pairs(codes.len()),
            with_bit: (0..bits).map(with_bit).collect(),
            witnesses,
            ..Self::default()
        }
    }

    /// The literals on which it must run.
    pub fn watched(&self) -> Vec<Lit> {
        let roles = &self.roles;
        let variables = (0..roles.len()).filter(|&variable| roles[variable] != Role::None);
        variables.map(Lit::of).flat_map(|lit| [lit, !lit]).collect()
    }

    fn cast(&mut self, lit: Lit, role: Role) {
        if lit.variable() != Lit::TRUE.variable() {
            let variables = self.roles.len().max(lit.variable() + 1);
            self.roles.resize(variables, Role::None);
            self.roles[lit.variable()] = role;
        }
    }

    /// Adds a cell with the bits of its code, and the point at its top left corner with its first
    /// variable, if it has any.
    pub fn add_cell(&mut self, code: &[Lit], first: Option<Lit>) {
        let cell = self.cells.len();
        self.points.push(Point {
            known: if cell == RIM { self.all } else { 0 },
            inside: 0,
            first,
            latest: NONE,
            edges: [NONE; 4],
        });
        self.cells.push(Cell {
            colour: Colour::ANY,
            edges: [NONE; 4],
        });
        for pair in members(self.all) {
            self.cast(side(first, pair), Role::Side(cell as u32, pair as u8));
        }
        for &bit in code {
            self.cast(bit, Role::Bit(cell as u32));
        }
        self.codes.extend(code);
    }

    /// Adds an edge between two of the cells.
    pub fn add_edge(&mut self, edge: Edge) {
        let index = self.edges.len() as u32;
        let list = |edges: &mut [u32; 4]| {
            edges.rotate_right(1);
            edges[0] = index;
        };
        for end in 0..2 {
            list(&mut self.cells[edge.cells[end] as usize].edges);
            list(&mut self.points[edge.points[end] as usize].edges);
        }
        self.cast(edge.line, Role::Line(index));
        self.edges.push(edge);
    }

    #[inline]
    fn code(&self, cell: u32) -> &[Lit] {
        let bits = self.with_bit.len();
        &self.codes[cell as usize * bits..][..bits]
    }

    fn recolour(&mut self, trail: &mut Trail, cell: u32) -> Result<(), Conflict> {
        let mut colour = Colour {
            pairs: self.all,
            is_whole: true,
        };
        for (&bit, &with_bit) in self.code(cell).iter().zip(&self.with_bit) {
            if trail.is_open(bit) {
                colour.is_whole = false;
            } else {
                colour.pairs &= if trail.is_true(bit) {
                    with_bit
                } else {
                    !with_bit
                };
            }
        }
        let old = std::mem::replace(&mut self.cells[cell as usize].colour, colour);
        if old == colour {
            return Ok(());
        }
        self.recolourings.push((self.read as u32 - 1, cell, old));
        for edge in self.cells[cell as usize].edges {
            if edge != NONE {
                self.cross(trail, edge)?;
            }
        }
        Ok(())
    }

    fn arrive(&mut self, point: u32, pairs: Pairs, inside: Pairs, edge: u32, line: Pairs) {
        let own = &mut self.points[point as usize];
        own.known |= pairs;
        own.inside = own.inside & !pairs | inside & pairs;
        self.arrivals.push(Arrival {
            position: self.read as u32 - 1,
            point,
            edge,
            earlier: own.latest,
            pairs,
            line,
        });
        own.latest = self.arrivals.len() as u32 - 1;
    }

    /// Draws all that follows from what is known at an edge and at the points beside it.
    #[inline]
    fn cross(&mut self, trail: &mut Trail, index: u32) -> Result<(), Conflict> {
        let edge = self.edges[index as usize];
        let known = edge.points.map(|point| self.points[point as usize].known);
        if known == [0, 0] {
            return Ok(());
        }
        let inside = edge.points.map(|point| self.points[point as usize].inside);
        let [one, other] = edge.cells.map(|cell| self.cells[cell as usize].colour);
        let possible = if trail.is_false(edge.line) {
            0
        } else {
            one.pairs & other.pairs
        };
        let is_coloured = one.is_whole || other.is_whole;
        let certain = if is_coloured && trail.is_true(edge.line) {
            possible
        } else {
            0
        };

        let settled = known[0] & known[1];
        let needed = (inside[0] ^ inside[1] ^ edge.chords) & settled;
        if let Some(pair) = members(needed & !possible).next() {
            let mut reason = Vec::new();
            let past = trail.before(usize::MAX);
            let absence = self.absence(index, pair, past);
            self.cite_both_sides(!absence, index, pair, past, &mut reason);
            reason.push(absence);
            return Err(trail.contradiction(&reason));
        } else if let Some(pair) = members(needed & !certain).next() {
            trail.imply(edge.line, tag(index, pair))?;
            let bits = self.code(edge.cells[0]);
            for (&bit, &with_bit) in bits.iter().zip(&self.with_bit) {
                trail.imply(bit.is(has(with_bit, pair)), tag(index, pair))?;
            }
        } else if is_coloured && let Some(pair) = members(possible & settled & !needed).next() {
            trail.imply(!edge.line, tag(index, pair))?;
        }

        for (from, to) in [(0, 1), (1, 0)] {
            let pairs = known[from] & !known[to] & (!possible | certain);
            if pairs == 0 {
                continue;
            }
            let point = edge.points[to];
            let inside = inside[from] ^ edge.chords ^ certain;
            self.arrive(point, pairs, inside, index, certain);
            if let first @ Some(_) = self.points[point as usize].first {
                for pair in members(pairs) {
                    trail.imply(side(first, pair).is(has(inside, pair)), tag(point, pair))?;
                }
            }
        }
        Ok(())
    }
}

impl Propagator for Spread {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if self.read == 0 {
            // The first literal of a trail is the constant.
            self.read = 1;
            for cell in 0..self.cells.len() {
                self.recolour(trail, cell as u32)?;
            }
        }
        loop {
            while let Some(&lit) = trail.literals().get(self.read) {
                self.read += 1;
                match *self.roles.get(lit.variable()).unwrap_or(&Role::None) {
                    Role::None => {}
                    Role::Line(edge) => self.cross(trail, edge)?,
                    Role::Bit(cell) => self.recolour(trail, cell)?,
                    Role::Side(point, pair) => {
                        if !has(self.points[point as usize].known, pair.into()) {
                            let inside = Pairs::from(!lit.is_negative()) << pair;
                            self.arrive(point, 1 << pair, inside, NONE, 0);
                        }
                    }
                }
            }
            if self.passed_on == self.arrivals.len() {
                return Ok(());
            }
            while let Some(arrival) = self.arrivals.get(self.passed_on) {
                self.passed_on += 1;
                let came_by = arrival.edge;
                for edge in self.points[arrival.point as usize].edges {
                    if edge != came_by {
                        self.cross(trail, edge)?;
                    }
                }
            }
        }
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let pair = (tag % Pairs::BITS) as usize;
        self.cite(lit, tag / Pairs::BITS, pair, past, reason);
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
        let is_undone = |position: u32| position as usize >= kept;
        while let Some((_, cell, old)) = self.recolourings.pop_if(|change| is_undone(change.0)) {
            self.cells[cell as usize].colour = old;
        }
        while let Some(arrival) = self.arrivals.pop_if(|arrival| is_undone(arrival.position)) {
            let point = &mut self.points[arrival.point as usize];
            point.known &= !arrival.pairs;
            point.latest = arrival.earlier;
        }
        self.passed_on = self.passed_on.min(self.arrivals.len());
    }

    fn bytes(&self) -> usize {
        let board = size_of_val(&self.points[..]) + size_of_val(&self.cells[..]);
        let arrivals = self.arrivals.capacity() * size_of::<Arrival>();
        board + arrivals + size_of_val(&self.edges[..]) + size_of_val(&self.roles[..])
    }
}
