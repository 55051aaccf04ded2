//! The lines form one loop.
//!
//! Clauses give each cell no line or two. A propagator follows the two ends of each path as it
//! grows, and keeps them apart while the loop must also pass a cell that the path does not.

use super::graph::Graph;
use super::state::Model;
use crate::grid::{Direction, Grid};
use crate::lines::{ONE_LOOP, UNBROKEN};
use crate::rule::{Rule, Tier};
use tokeru_core::message;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

const NONE: u32 = u32::MAX;

const NO_POCKET: Rule = Rule::new("pocket", Tier::Reckoning, || message!("loop-pocket"));

impl Model {
    /// The `lines`, one literal for each edge, form exactly one loop that does not touch itself.
    /// Returns for each cell whether the loop passes it.
    ///
    /// It names its own rules, [`UNBROKEN`] and [`ONE_LOOP`].
    pub fn one_loop(&mut self, lines: &[Lit]) -> Vec<Lit> {
        let grid = self.grid();
        let passes = Vec::from_iter((0..grid.cells()).map(|cell| self.none_or_two(lines, cell)));
        self.rule(&ONE_LOOP, []);
        self.clause(&passes);
        let watched = lines.iter().chain(&passes).copied();
        self.propagator(Paths::new(grid, lines, &passes), watched);
        self.rule(&NO_POCKET, []);
        let arcs = (0..grid.edges()).map(|edge| (grid.ends(edge), lines[edge]));
        self.avoid_pockets(Graph::new(passes.clone(), arcs));
        passes
    }

    /// Of the `lines`, the one that leaves a cell in a direction. It is false at the rim.
    pub fn line(&self, lines: &[Lit], cell: usize, way: Direction) -> Lit {
        let edge = self.grid().edge(cell, way);
        edge.map_or(Lit::FALSE, |edge| lines[edge])
    }

    /// A cell has no line or two. Returns whether it has two.
    fn none_or_two(&mut self, lines: &[Lit], cell: usize) -> Lit {
        let mut sides = Direction::ALL.map(|way| self.line(lines, cell, way));
        if sides == [Lit::FALSE; 4] {
            return Lit::FALSE;
        }
        self.rule(&UNBROKEN, [cell]);
        let passes = self.variable();
        for _ in 0..4 {
            let [own, first, second, third] = sides;
            self.defining(|model| model.implies(&[own], passes));
            self.clause(&[!passes, first, second, third]);
            self.clause(&[!first, !second, !third]);
            sides.rotate_left(1);
        }
        passes
    }
}

/// Which places of a list hold each literal.
struct Places {
    /// By literal.
    first: Vec<u32>,
    /// For each place, the next with the same literal.
    next: Vec<u32>,
}

impl Places {
    fn new(literals: &[Lit]) -> Self {
        let size = literals.iter().map(|lit| lit.index() + 1).max();
        let mut first = vec![NONE; size.unwrap_or(0)];
        let mut next = Vec::with_capacity(literals.len());
        for (place, lit) in literals.iter().enumerate() {
            next.push(std::mem::replace(&mut first[lit.index()], place as u32));
        }
        Self { first, next }
    }

    #[inline]
    fn first(&self, lit: Lit) -> u32 {
        self.first.get(lit.index()).copied().unwrap_or(NONE)
    }
}

/// What a cell knows of its path.
#[derive(Clone, Copy)]
struct Node {
    /// The path's other end, if this cell is an end. A cell without a line is its own.
    mate: u32,
    /// The number of the path's cells, if this cell is an end.
    length: u32,
    /// The edges of its lines, the older first.
    edges: [u32; 2],
}

/// A line, with what it takes to undo it.
#[derive(Clone, Copy)]
struct Join {
    /// Where its literal is on the trail.
    position: u32,
    edge: u32,
    /// The far ends of the two paths that it joins, and their lengths.
    far: [u32; 2],
    lengths: [u32; 2],
}

struct Paths {
    grid: Grid,
    lines: Vec<Lit>,
    passes: Vec<Lit>,
    /// The two cells of each edge.
    ends: Vec<[u32; 2]>,
    edges_by_line: Places,
    cells_by_pass: Places,
    nodes: Vec<Node>,
    joins: Vec<Join>,
    /// The cells that the loop is known to pass, in the order of the trail.
    passed: Vec<u32>,
    /// The number of the trail's literals that it has taken in.
    seen: usize,
    /// For each cell, the last `walk` that came by.
    visits: Vec<u64>,
    walk: u64,
}

impl Paths {
    fn new(grid: Grid, lines: &[Lit], passes: &[Lit]) -> Self {
        let alone = |cell: usize| Node {
            mate: cell as u32,
            length: 1,
            edges: [NONE; 2],
        };
        let ends = |edge| grid.ends(edge).map(|cell| cell as u32);
        Self {
            grid,
            lines: lines.to_vec(),
            passes: passes.to_vec(),
            ends: (0..grid.edges()).map(ends).collect(),
            edges_by_line: Places::new(lines),
            cells_by_pass: Places::new(passes),
            nodes: (0..grid.cells()).map(alone).collect(),
            joins: Vec::new(),
            passed: Vec::new(),
            seen: 0,
            visits: vec![0; grid.cells()],
            walk: 0,
        }
    }

    fn take_in(&mut self, trail: &Trail) {
        for (position, &lit) in trail.literals().iter().enumerate().skip(self.seen) {
            let mut edge = self.edges_by_line.first(lit);
            while edge != NONE {
                self.join(edge, position as u32);
                edge = self.edges_by_line.next[edge as usize];
            }
            let cell = self.cells_by_pass.first(lit);
            if cell != NONE {
                self.passed.push(cell);
            }
        }
        self.seen = trail.literals().len();
    }

    fn join(&mut self, edge: u32, position: u32) {
        let near = self.ends[edge as usize];
        // The clauses forbid a third line, but a model of only some rules may lack them.
        let is_full = |&cell: &u32| self.nodes[cell as usize].edges[1] != NONE;
        if near.iter().any(is_full) {
            return;
        }
        let far = near.map(|cell| self.nodes[cell as usize].mate);
        let lengths = near.map(|cell| self.nodes[cell as usize].length);
        for cell in near {
            let edges = &mut self.nodes[cell as usize].edges;
            edges[usize::from(edges[0] != NONE)] = edge;
        }
        for (end, mate) in [(far[0], far[1]), (far[1], far[0])] {
            self.nodes[end as usize].mate = mate;
            self.nodes[end as usize].length = lengths[0] + lengths[1];
        }
        self.joins.push(Join {
            position,
            edge,
            far,
            lengths,
        });
    }

    fn unjoin(&mut self, join: Join) {
        for (side, near) in self.ends[join.edge as usize].into_iter().enumerate() {
            let edges = &mut self.nodes[near as usize].edges;
            edges[usize::from(edges[1] != NONE)] = NONE;
            let far = &mut self.nodes[join.far[side] as usize];
            far.mate = near;
            far.length = join.lengths[side];
        }
    }

    /// Draws the consequences of the path or the loop that a join has made. The tag of each is the
    /// edge that closes the loop.
    fn judge(&mut self, trail: &mut Trail, join: Join) -> Result<(), Conflict> {
        if join.far[0] == self.ends[join.edge as usize][1] {
            return self.close(trail, join);
        }
        let length = (join.lengths[0] + join.lengths[1]) as usize;
        let first = join.far[0].min(join.far[1]) as usize;
        let last = join.far[0].max(join.far[1]) as usize;
        let way = match last - first {
            gap if gap == self.grid.width => Direction::Down,
            1 => Direction::Right,
            _ => return Ok(()),
        };
        match self.grid.edge(first, way) {
            Some(edge) if 2 < length && length < self.passed.len() => {
                trail.imply(!self.lines[edge], edge as u32)
            }
            _ => Ok(()),
        }
    }

    /// A closed loop is the whole answer.
    fn close(&mut self, trail: &mut Trail, join: Join) -> Result<(), Conflict> {
        if (join.lengths[0] as usize) < self.passed.len() {
            return trail.imply(!self.lines[join.edge as usize], join.edge);
        }
        for (node, &passes) in self.nodes.iter().zip(&self.passes) {
            if node.edges[0] == NONE {
                trail.imply(!passes, join.edge)?;
            }
        }
        Ok(())
    }

    /// Marks the path between the two cells of an edge, and cites its lines.
    fn cite_path(&mut self, gap: usize, reason: &mut Vec<Lit>) {
        let [mut cell, goal] = self.ends[gap];
        let mut edge = NONE;
        self.walk += 1;
        self.visits[cell as usize] = self.walk;
        while cell != goal {
            // An end's older line is the path's, whatever has been joined to it since.
            let edges = self.nodes[cell as usize].edges;
            edge = edges[usize::from(edges[0] == edge)];
            reason.push(self.lines[edge as usize]);
            let [one, other] = self.ends[edge as usize];
            cell = if cell == one { other } else { one };
            self.visits[cell as usize] = self.walk;
        }
    }
}

impl Propagator for Paths {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        // The last path is judged again, as it may have been the only one and so free to close.
        let judged = self.joins.len().saturating_sub(1);
        self.take_in(trail);
        (judged..self.joins.len()).try_for_each(|index| self.judge(trail, self.joins[index]))
    }

    fn explain(&mut self, lit: Lit, tag: u32, _: Past, reason: &mut Vec<Lit>) {
        let closing = self.lines[tag as usize];
        self.cite_path(tag as usize, reason);
        if lit == !closing {
            // The cell that has been known longest makes for the most general clause.
            let mut cells = self.passed.iter().map(|&cell| cell as usize);
            let left_out = cells.find(|&cell| self.visits[cell] != self.walk);
            reason.extend(left_out.map(|cell| self.passes[cell]));
        } else {
            reason.push(closing);
        }
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, trail: &Trail, kept: usize) {
        while let Some(&join) = self.joins.last()
            && join.position as usize >= kept
        {
            self.joins.pop();
            self.unjoin(join);
        }
        let is_kept = |&cell: &u32| trail.position(self.passes[cell as usize]) < kept;
        let standing = self.passed.partition_point(is_kept);
        self.passed.truncate(standing);
        self.seen = self.seen.min(kept);
    }

    fn bytes(&self) -> usize {
        const BYTES_A_CELL: usize = 128;
        BYTES_A_CELL * self.nodes.len()
    }
}

#[cfg(test)]
mod tests {
    use crate::Model;
    use crate::lines::check_loop;
    use crate::model::{Lit, audit};
    use crate::{Faults, Grid, Solution};
    use tokeru_core::{Budget, Meter};

    fn is_loop(grid: Grid, lines: &[bool]) -> bool {
        let mut solution = Solution::empty(grid);
        solution.edges = Vec::from_iter(lines.iter().map(|&line| u32::from(line)));
        let mut faults = Faults::default();
        check_loop(grid, &solution, &mut faults);
        faults.is_empty()
    }

    #[test]
    fn lines_form_one_loop() {
        for (width, height) in [(1, 1), (1, 3), (2, 2), (3, 3), (5, 2), (2, 5)] {
            let grid = Grid { width, height };
            audit(
                grid,
                grid.edges(),
                |model, lines| drop(model.one_loop(lines)),
                |lines| is_loop(grid, lines),
            );
        }
    }

    #[test]
    fn a_wall_with_one_gap_is_seen_without_search() {
        let grid = Grid {
            width: 20,
            height: 20,
        };
        let mut model = Model::new(grid, None, Meter::start(&Budget::unlimited()));
        let crosses = |[one, other]: [usize; 2]| one % 20 == 9 && other % 20 == 10 && one != 189;
        let lines = model.edges(|edge| !crosses(grid.ends(edge)));
        let passes = model.one_loop(&lines);
        model.clause(&[passes[0]]);
        assert!(model.solver.settle());
        assert!(model.solver.trail().is_false(passes[19]));
    }

    #[test]
    fn lines_may_be_given_or_share_a_variable() {
        let grid = Grid {
            width: 5,
            height: 2,
        };
        audit(
            grid,
            10,
            |model, own| drop(model.one_loop(&[&[Lit::TRUE, own[3], !own[7]], own].concat())),
            |own| is_loop(grid, &[&[true, own[3], !own[7]], own].concat()),
        );
    }
}
