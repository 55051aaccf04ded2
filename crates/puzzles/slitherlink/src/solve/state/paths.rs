//! The one-loop rule. Lines join into paths whose ends know each other, so an edge that would close
//! a path while other lines exist is found in constant time and crossed out.

use super::{Conflict, Reason, State};
use crate::lattice::{Lit, NO_CLUE, ON, OPEN};

/// What a dot at the end of a path knows. All zero for a dot without lines.
#[derive(Clone, Copy, Debug, Default)]
struct End {
    /// The dot at the other end.
    mate: u32,
    /// The path's length times 4, plus the direction in which it leaves this dot.
    course: u32,
}

/// The far end of the path that a new line extends.
struct Tip {
    dot: usize,
    /// What that dot knew before the line.
    was: End,
    length: u32,
    /// The direction in which the path leaves that dot.
    direction: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    /// By half the dot's place.
    ends: Vec<End>,
    /// Each line joined, with the two ends that it changed as they were.
    log: Vec<(u32, [(u32, End); 2])>,
    /// The length of the log when a line closed the only path.
    closed: Option<usize>,
}

impl Paths {
    pub(crate) fn new(places: usize) -> Self {
        Self {
            ends: vec![End::default(); places / 2],
            log: Vec::with_capacity(places / 4),
            closed: None,
        }
    }

    /// The number of lines joined.
    pub(crate) fn mark(&self) -> usize {
        self.log.len()
    }

    /// The lines joined, oldest first.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Lit> {
        self.log
            .iter()
            .map(|&(line, _)| Lit::new(line as usize, true))
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    #[inline]
    pub(crate) fn undo(&mut self, mark: usize) {
        for (_, changed) in self.log.drain(mark..).rev() {
            for (dot, end) in changed {
                self.ends[dot as usize / 2] = end;
            }
        }
        self.closed = self.closed.filter(|&length| length <= mark);
    }
}

impl State {
    /// Joins a new line to the paths at its dots. Both dots have been settled, so neither has three
    /// lines.
    #[inline]
    pub(crate) fn join(&mut self, edge: usize, along: usize) -> Result<(), Conflict> {
        if self.paths.is_closed() {
            let lines: Vec<Lit> = self.paths.lines().chain([Lit::new(edge, true)]).collect();
            return Err(self.fail(Reason::Closed, lines));
        }
        let near = edge - along;
        let far = edge + along;
        let (towards_far, towards_near) = if along == 1 { (2, 1) } else { (3, 0) };
        let end_of = |dot: usize, direction: u32| {
            let end = self.paths.ends[dot / 2];
            let tip = if end.mate == 0 {
                dot
            } else {
                end.mate as usize
            };
            let known = self.paths.ends[tip / 2];
            Tip {
                dot: tip,
                was: known,
                length: end.course / 4,
                direction: if end.mate == 0 {
                    direction
                } else {
                    known.course % 4
                },
            }
        };
        let one = end_of(near, towards_far);
        let other = end_of(far, towards_near);
        let changed = [(one.dot as u32, one.was), (other.dot as u32, other.was)];
        self.paths.log.push((edge as u32, changed));
        if one.dot == far {
            return self.close(edge, far, one.direction as u8, one.length as usize + 1);
        }
        let length = one.length + other.length + 1;
        self.paths.ends[one.dot / 2] = End {
            mate: other.dot as u32,
            course: 4 * length + one.direction,
        };
        self.paths.ends[other.dot / 2] = End {
            mate: one.dot as u32,
            course: 4 * length + other.direction,
        };
        self.keep_open(one.dot);
        // Until now the only path was free to close, as far as other lines were concerned.
        if let [.., (_, [(sole, _), _]), _] = self.paths.log[..] {
            let End { mate, course } = self.paths.ends[sole as usize / 2];
            if course as usize / 4 + 1 == self.paths.log.len()
                && self.paths.ends[mate as usize / 2].mate == sole
            {
                self.keep_open(sole as usize);
            }
        }
        Ok(())
    }

    /// Crosses out the edge between the ends of a path, if there is one and the loop cannot be
    /// complete.
    #[inline(always)]
    fn keep_open(&mut self, end: usize) {
        let End { mate, course } = self.paths.ends[end / 2];
        let gap = end.abs_diff(mate as usize);
        let between = (end + mate as usize) / 2;
        if (gap == 2) | (gap == 2 * self.lattice.stride) && self.lattice.value[between] == OPEN {
            if self.paths.log.len() > course as usize / 4 {
                self.set(
                    Lit::new(between, false),
                    Reason::Path(end as u32, course as u8 % 4),
                );
            } else if self.short_clue(between).is_some() {
                self.set(
                    Lit::new(between, false),
                    Reason::EarlyLoop(end as u32, course as u8 % 4),
                );
            }
        }
    }

    /// A clue that would lack lines if `closing` were the last line drawn.
    #[cold]
    pub(crate) fn short_clue(&self, closing: usize) -> Option<usize> {
        let lattice = &self.lattice;
        lattice
            .cells()
            .filter(|&cell| lattice.site[cell] != NO_CLUE)
            .find(|&cell| {
                let lines = (lattice.surround(cell) & 0xaa).count_ones()
                    + u32::from(lattice.around(cell).contains(&closing));
                lines < lattice.site[cell].into()
            })
    }

    #[cold]
    fn close(
        &mut self,
        edge: usize,
        start: usize,
        direction: u8,
        length: usize,
    ) -> Result<(), Conflict> {
        if self.paths.log.len() == length {
            self.paths.closed = Some(length);
            for at in 0..self.lattice.value.len() {
                if self.lattice.value[at] == OPEN && self.lattice.is_edge(at) {
                    self.set(Lit::new(at, false), Reason::Closed);
                }
            }
            return Ok(());
        }
        let mut lits = std::mem::take(&mut self.conflict);
        lits.clear();
        self.explain_path(edge, start, direction, &mut lits);
        lits.push(Lit::new(edge, true));
        self.conflict = lits;
        self.broken = Reason::Path(start as u32, direction);
        Err(Conflict)
    }

    /// Appends the lines of the path that `closing` would close.
    pub(crate) fn trace_path(
        &self,
        closing: usize,
        start: usize,
        direction: u8,
        out: &mut Vec<Lit>,
    ) {
        let goal = 2 * closing - start;
        let mut edge = self.lattice.around(start)[usize::from(direction)];
        let mut dot = 2 * edge - start;
        out.push(Lit::new(edge, true));
        while dot != goal {
            let onward = self
                .lattice
                .around(dot)
                .into_iter()
                .find(|&next| next != edge && self.lattice.value[next] == ON);
            edge = onward.expect("a dot within a path has two lines");
            dot = 2 * edge - dot;
            out.push(Lit::new(edge, true));
        }
    }

    /// Appends the lines of the path that `closing` would close, and the oldest line that is not on
    /// it.
    pub(crate) fn explain_path(
        &mut self,
        closing: usize,
        start: usize,
        direction: u8,
        out: &mut Vec<Lit>,
    ) {
        let first = out.len();
        self.trace_path(closing, start, direction, out);
        // Long paths make weak clauses. Charging for them brings on the check of the regions, which
        // makes better ones.
        self.ticks += 2 * (out.len() - first) as u64;
        // Lifting the path off the board for a moment shows which lines are not on it.
        for lit in &out[first..] {
            self.lattice.value[lit.at()] = OPEN;
        }
        let mut lines = self.paths.log.iter().map(|&(line, _)| line as usize);
        let witness = lines
            .find(|&line| self.lattice.value[line] == ON)
            .expect("another line was counted");
        for lit in &out[first..] {
            self.lattice.value[lit.at()] = ON;
        }
        out.push(Lit::new(witness, true));
    }
}
