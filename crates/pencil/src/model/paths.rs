//! Lines that join equal ends, and neither branch nor cross.
//!
//! Counts at each cell make the lines a set of paths and loops. The propagator keeps, for each tip
//! of a piece of line, what is at the piece's other end, as Knuth's "mates" do. It forbids the edge
//! that would close a piece, or join two that come from different ends.

use super::layers::pick;
use super::state::Model;
use crate::field::Clue;
use crate::rule::Rule;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

/// The rules that [`Model::paths`] cites.
#[derive(Clone, Copy, Debug)]
pub struct PathRules {
    /// One line leaves each end.
    pub end: Rule,
    /// Any other cell has two lines or none.
    pub onward: Rule,
    /// Each line joins two equal ends, and so is no loop.
    pub matching: Rule,
}

impl Model {
    /// The `lines`, a variable for each edge, form paths that share no cell. Each joins two cells
    /// with equal `ends`, and each end has one. Returns for each cell whether a path is there.
    pub fn paths(&mut self, lines: &[Lit], ends: &[Clue], rules: &PathRules) -> Vec<Lit> {
        let grid = self.grid();
        let mut used = vec![Lit::TRUE; grid.cells()];
        let mut sides = vec![[(Lit::FALSE, 0); 4]; grid.cells()];
        for cell in 0..grid.cells() {
            for (side, (edge, next)) in sides[cell].iter_mut().zip(grid.sides(cell)) {
                *side = (lines[edge], next as u32);
            }
            let own = pick(lines, grid.sides(cell).map(|(edge, _)| edge));
            if ends[cell].is_some() {
                self.rule(&rules.end, [cell]);
                self.exactly(&own, 1);
                continue;
            }
            self.rule(&rules.onward, [cell]);
            self.at_most(&own, 2);
            used[cell] = self.any(&own);
            for skipped in 0..own.len() {
                let mut others = own.clone();
                others[skipped] = !used[cell];
                self.clause(&others);
            }
        }
        let variables = lines.iter().map(|line| line.variable() + 1).max();
        let mut cells_of = vec![None; variables.unwrap_or(0)];
        for (edge, line) in lines.iter().enumerate() {
            cells_of[line.variable()] = Some(grid.ends(edge).map(|cell| cell as u32));
        }
        let mate = |(cell, end): (usize, &Clue)| end.map_or(Mate::Tip(cell as u32), Mate::End);
        let mates = Mates {
            sides,
            cells_of,
            mates: ends.iter().enumerate().map(mate).collect(),
            room: ends.iter().map(|end| 1 + u8::from(end.is_none())).collect(),
            is_joined: vec![false; variables.unwrap_or(0)],
            joins: Vec::new(),
            changes: Vec::new(),
            read: 0,
            has_started: false,
        };
        self.rule(&rules.matching, []);
        self.propagator(mates, lines.iter().copied());
        used
    }
}

/// What is at the far end of a piece of line. A cell without a line is a piece by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mate {
    /// This cell, from which the piece has yet to go on.
    Tip(u32),
    /// An end with this clue.
    End(u32),
}

struct Change {
    /// Where on the trail the line is that made it.
    position: usize,
    cell: u32,
    old: Mate,
}

struct Mates {
    /// For each cell, its lines and the neighbours beyond them.
    sides: Vec<[(Lit, u32); 4]>,
    /// For the variable of each line, its two cells.
    cells_of: Vec<Option<[u32; 2]>>,
    /// By cell. Only those of tips mean anything.
    mates: Vec<Mate>,
    /// By cell, the lines that it can still take. A model of only some rules may give it more, and
    /// those are left out of the pieces.
    room: Vec<u8>,
    /// By variable, whether a line is part of a piece.
    is_joined: Vec<bool>,
    /// Those lines, each with its position on the trail.
    joins: Vec<(usize, Lit)>,
    changes: Vec<Change>,
    /// The number of literals on the trail that the mates take into account.
    read: usize,
    has_started: bool,
}

impl Mates {
    fn cells(&self, line: Lit) -> Option<[u32; 2]> {
        *self.cells_of.get(line.variable())?
    }

    fn are_tips(&self, cells: [u32; 2]) -> bool {
        cells.iter().all(|&cell| self.room[cell as usize] > 0)
    }

    fn must_stay_apart(&self, one: u32, other: u32) -> bool {
        if !self.are_tips([one, other]) {
            return false;
        }
        match (self.mates[one as usize], self.mates[other as usize]) {
            (Mate::End(own), Mate::End(others)) => own != others,
            (own, _) => own == Mate::Tip(other),
        }
    }

    /// Forbids the lines that a tip cannot take. The tag is the length of the trail that says so.
    fn guard(&self, trail: &mut Trail, tip: u32) -> Result<(), Conflict> {
        for (line, next) in self.sides[tip as usize] {
            if trail.is_open(line) && self.must_stay_apart(tip, next) {
                trail.imply(!line, self.read as u32)?;
            }
        }
        Ok(())
    }

    fn join(&mut self, trail: &mut Trail, line: Lit, cells: [u32; 2]) -> Result<(), Conflict> {
        self.joins.push((self.read - 1, line));
        self.is_joined[line.variable()] = true;
        for cell in cells {
            self.room[cell as usize] -= 1;
        }
        let [one, other] = cells.map(|cell| self.mates[cell as usize]);
        for (own, new) in [(one, other), (other, one)] {
            if let Mate::Tip(cell) = own {
                self.changes.push(Change {
                    position: self.read - 1,
                    cell,
                    old: self.mates[cell as usize],
                });
                self.mates[cell as usize] = new;
                self.guard(trail, cell)?;
            }
        }
        Ok(())
    }

    /// Cites the lines of the piece that starts at a tip, and returns the cell where it stops.
    fn follow(&self, tip: u32, past: Past, reason: &mut Vec<Lit>) -> u32 {
        let mut cell = tip;
        let mut last = Lit::FALSE;
        loop {
            let mut sides = self.sides[cell as usize].into_iter();
            let is_in_piece = |line: Lit| past.is_true(line) && self.is_joined[line.variable()];
            let Some(side) = sides.find(|&(line, _)| line != last && is_in_piece(line)) else {
                return cell;
            };
            (last, cell) = side;
            reason.push(last);
        }
    }
}

impl Propagator for Mates {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if !self.has_started {
            self.has_started = true;
            for cell in 0..self.mates.len() {
                self.guard(trail, cell as u32)?;
            }
        }
        while let Some(&lit) = trail.literals().get(self.read) {
            self.read += 1;
            if let Some(cells) = self.cells(lit).filter(|_| !lit.is_negative())
                && self.are_tips(cells)
            {
                if self.must_stay_apart(cells[0], cells[1]) {
                    trail.imply(!lit, self.read as u32 - 1)?;
                }
                self.join(trail, lit, cells)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let [one, other] = self.cells(lit).expect("only lines are implied");
        let past = past.trail().before(tag as usize);
        if self.follow(one, past, reason) != other {
            self.follow(other, past, reason);
        }
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
        while let Some((_, line)) = self.joins.pop_if(|join| join.0 >= kept) {
            self.is_joined[line.variable()] = false;
            for cell in self.cells(line).into_iter().flatten() {
                self.room[cell as usize] += 1;
            }
        }
        while let Some(change) = self.changes.pop_if(|change| change.position >= kept) {
            self.mates[change.cell as usize] = change.old;
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.sides[..]) + size_of_val(&self.cells_of[..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::audit;
    use crate::{Grid, Tier};
    use tokeru_core::Rng;

    #[test]
    fn lines_join_equal_ends() {
        let grid = Grid {
            width: 3,
            height: 3,
        };
        let rule = Rule::new("any", Tier::Glance, || "any".into());
        let rules = PathRules {
            end: rule,
            onward: rule,
            matching: rule,
        };
        for seed in 0..12 {
            let clues = [1, 1, 2, 2, 1, 1].into_iter().take(seed % 4 * 2);
            let mut ends = Vec::from_iter(clues.map(Some));
            ends.resize(grid.cells(), None);
            Rng::new(seed as u64, 0).shuffle(&mut ends);
            let holds = |lines: &[bool]| {
                let fits = |cell: usize| match grid.sides(cell).filter(|side| lines[side.0]).count()
                {
                    0 | 2 => ends[cell].is_none(),
                    degree => degree == 1 && ends[cell].is_some(),
                };
                let matches = |group: &Vec<usize>| {
                    let clues = Vec::from_iter(group.iter().filter_map(|&cell| ends[cell]));
                    group.len() == 1 || clues.len() == 2 && clues[0] == clues[1]
                };
                (0..grid.cells()).all(fits) && grid.groups(|edge| lines[edge]).iter().all(matches)
            };
            let state = |model: &mut Model, lines: &[Lit]| drop(model.paths(lines, &ends, &rules));
            audit(grid, grid.edges(), state, holds);
        }
    }
}
