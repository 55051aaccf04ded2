//! Why one line's clue decides cells, in the terms that players use.

use crate::puzzle::Run;
use crate::solve::solve_line;
use tokeru_core::{Message, message, words};

/// For each run, the starts that it can have with the runs before it placed too.
fn reachable(runs: &[Run], cells: &[u32]) -> Vec<Vec<bool>> {
    let room = cells.len();
    let may_be = |at: usize, colour: u8| cells[at] >> colour & 1 == 1;
    let mut ends = vec![false; room + 1];
    ends[0] = true;
    let mut all = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let length = usize::from(run.length);
        let may_touch = index == 0 || runs[index - 1].colour != run.colour;
        let mut starts = vec![false; room];
        let mut next_ends = vec![false; room + 1];
        let mut is_after_gap = false;
        for start in 0..(room + 1).saturating_sub(length) {
            let is_open = is_after_gap || may_touch && ends[start];
            starts[start] = is_open && (start..start + length).all(|at| may_be(at, run.colour));
            next_ends[start + length] = starts[start];
            is_after_gap = (is_after_gap || ends[start]) && may_be(start, 0);
        }
        ends = next_ends;
        all.push(starts);
    }
    all
}

/// For each run, the starts that it has in some placement of the whole clue.
pub(super) fn starts(runs: &[Run], cells: &[u32]) -> Vec<Vec<usize>> {
    let forwards = reachable(runs, cells);
    let mirrored_runs = Vec::from_iter(runs.iter().rev().copied());
    let backwards = reachable(&mirrored_runs, &Vec::from_iter(cells.iter().rev().copied()));
    let both = runs.iter().zip(forwards).zip(backwards.into_iter().rev());
    let own = |((run, forward), backward): ((&Run, Vec<bool>), Vec<bool>)| {
        let last = cells.len() - usize::from(run.length);
        Vec::from_iter((0..=last).filter(|&start| forward[start] && backward[last - start]))
    };
    both.map(own).collect()
}

/// Why one cell is decided. The indices are of runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Why {
    /// The run has one place.
    Pinned(usize),
    /// The run covers the cell wherever it lies.
    Overlap(usize),
    /// The cell is next to a run that has one place.
    Capped,
    /// The cell is in a gap of this size, which no run can use.
    Gap(usize),
    OutOfReach,
    /// One run or another covers the cell.
    Covered,
    /// Runs can lie on either side of the cell, but not over it.
    Parted,
}

/// The places of a line's runs among its cells. The clue must fit.
struct Placements<'a> {
    runs: &'a [Run],
    cells: &'a [u32],
    starts: Vec<Vec<usize>>,
    has_one_colour: bool,
}

impl Placements<'_> {
    /// The first and last start of a run, and its length.
    fn range(&self, run: usize) -> (usize, usize, usize) {
        let own = &self.starts[run];
        (own[0], own[own.len() - 1], self.runs[run].length.into())
    }

    fn why(&self, at: usize, is_empty: bool) -> Why {
        let mut ranges = (0..self.runs.len()).map(|run| self.range(run));
        if !is_empty {
            return match ranges
                .position(|(first, last, length)| (last..first + length).contains(&at))
            {
                Some(run) if self.starts[run].len() == 1 => Why::Pinned(run),
                Some(run) => Why::Overlap(run),
                None => Why::Covered,
            };
        }
        let is_beside =
            |(first, last, length)| first == last && (at + 1 == first || at == first + length);
        if self.has_one_colour && ranges.clone().any(is_beside) {
            return Why::Capped;
        }
        let is_open = |cell: &&u32| **cell != 1;
        let before = self.cells[..at].iter().rev().take_while(is_open).count();
        let gap = before + self.cells[at..].iter().take_while(is_open).count();
        let within =
            |&(first, last, length): &(usize, usize, usize)| (first..last + length).contains(&at);
        let shortest = ranges.filter(within).map(|(_, _, length)| length).min();
        match shortest {
            Some(length) if length > gap => Why::Gap(gap),
            Some(_) => Why::Parted,
            None if self.runs.iter().all(|run| usize::from(run.length) > gap) => Why::Gap(gap),
            None => Why::OutOfReach,
        }
    }

    fn run_name(&self, index: usize) -> Message {
        let length = self.runs[index].length;
        if self.runs.iter().filter(|run| run.length == length).count() == 1 {
            message!("the-run", length)
        } else {
            message!("numbered-run", length, number = index + 1)
        }
    }

    /// The sentence for reasons of one kind, of which only pinned runs come several at a time.
    fn sentence(&self, whys: &[Why]) -> Message {
        match whys[0] {
            Why::Pinned(_) => {
                let pinned = (0..self.runs.len()).filter(|&run| whys.contains(&Why::Pinned(run)));
                message!(
                    "why-pinned",
                    runs = words::all_of(pinned.map(|run| self.run_name(run)))
                )
            }
            Why::Overlap(run) => {
                let (first, last, length) = self.range(run);
                let room = last + length - first;
                message!(
                    "why-overlap",
                    run = self.run_name(run),
                    room,
                    middle = 2 * length - room
                )
            }
            Why::Capped => message!("why-capped"),
            Why::Gap(size) => message!("why-gap", size),
            Why::OutOfReach => message!("why-out-of-reach"),
            Why::Covered => message!("why-covered"),
            Why::Parted => message!("why-parted"),
        }
    }
}

/// Why a clue that fits `cells` decides those at the positions `new`.
pub(super) fn reasons(runs: &[Run], cells: &[u32], new: &[usize], colours: usize) -> Message {
    let mut solved = cells.to_vec();
    solve_line(runs, &mut solved);
    let placements = Placements {
        runs,
        cells,
        starts: starts(runs, cells),
        has_one_colour: colours == 1,
    };
    if placements.starts.iter().all(|own| own.len() == 1) {
        return message!("why-one-way");
    }
    let mut all = Vec::from_iter(new.iter().map(|&at| placements.why(at, solved[at] == 1)));
    all.sort_unstable();
    all.dedup();
    let kinds = all.chunk_by(|a, b| matches!((a, b), (Why::Pinned(_), Why::Pinned(_))));
    let sentences = kinds.map(|whys| placements.sentence(whys));
    Message::join(sentences, message!("between-sentences"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::runs_of;
    use std::collections::BTreeSet;

    #[test]
    fn the_starts_of_runs_are_those_of_brute_force() {
        let all = Vec::from_iter(
            (0..3u32.pow(6))
                .map(|code| Vec::from_iter((0..6).map(|at| (code / 3u32.pow(at) % 3) as u8))),
        );
        for (index, line) in all.iter().enumerate() {
            let runs = runs_of(line);
            let mark = |at: usize| {
                if (index / 7 + at * at).is_multiple_of(4) {
                    1 << line[at]
                } else {
                    7
                }
            };
            let cells = Vec::from_iter((0..6).map(mark));
            let mut expected = vec![BTreeSet::new(); runs.len()];
            let fits = |other: &&Vec<u8>| (0..6).all(|at| cells[at] >> other[at] & 1 == 1);
            for other in all
                .iter()
                .filter(fits)
                .filter(|other| runs_of(other) == runs)
            {
                let own =
                    (0..6).filter(|&at| other[at] != 0 && (at == 0 || other[at - 1] != other[at]));
                for (set, start) in expected.iter_mut().zip(own) {
                    set.insert(start);
                }
            }
            let expected = Vec::from_iter(expected.into_iter().map(Vec::from_iter));
            assert_eq!(starts(&runs, &cells), expected);
        }
    }

    #[test]
    fn the_usual_deductions_are_named() {
        let told = |length, cells: &[u32], new: &[usize]| {
            reasons(&[Run { length, colour: 1 }], cells, new, 1).to_string()
        };
        assert!(told(3, &[1, 3, 3, 3, 3], &[2, 3]).starts_with("Overlap: the run of 3 has only 4"));
        assert!(told(2, &[3, 1, 3, 3, 3], &[0]).contains("gap of one cell"));
        assert!(told(2, &[3, 2, 3, 3, 3], &[3, 4]).contains("out of reach"));
    }
}
