//! The rules of both boards.

use super::goal::{Goal, Measure};
use super::puzzle::{Board, EMPTY, MOST_COLUMNS, NUISANCE, Puzzle};
use crate::Refusal;
use std::collections::BTreeSet;

/// A column and a row, both from 0 at the bottom left.
type Cell = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Move {
    /// The pivot's column, from 1.
    pub column: usize,
    /// With 0, 1, 2 or 3 the other puyo is above, right of, below or left of the pivot.
    pub rotation: u8,
}

/// All that the rest of a game depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The puyos of each column from the floor, up to the last column that has any.
    pub columns: Vec<Vec<char>>,
    /// The number of pairs that have been placed.
    pub played: usize,
    /// The counted puyos that have gone, if the goal is their total.
    pub puyos: usize,
    /// The colours that have popped, if the goal is their total.
    pub colours: BTreeSet<char>,
}

/// What goes in one link of a chain.
#[derive(Default)]
struct Link {
    /// The colour and the size of each group.
    groups: Vec<(char, usize)>,
    nuisance: usize,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self {
            columns: puzzle.columns.clone(),
            played: 0,
            puyos: 0,
            colours: BTreeSet::new(),
        }
    }

    fn height(&self, x: usize) -> usize {
        self.columns.get(x).map_or(0, Vec::len)
    }

    /// Whether there is a next pair, and it may be placed so.
    pub fn allows(&self, puzzle: &Puzzle, step: Move) -> bool {
        let Some([pivot, other]) = puzzle.pairs.get(self.played) else {
            return false;
        };
        // Turning a pair of one colour half round does not make another move.
        let rotations = if pivot == other { 2 } else { 4 };
        let first = if step.rotation == 3 { 2 } else { 1 };
        if step.rotation >= rotations || !(first..=MOST_COLUMNS).contains(&step.column) {
            return false;
        }
        let is_open = |x: usize| match puzzle.board {
            Board::Tsu => self.can_reach(x) && !(step.rotation == 2 && self.height(x) == 12),
            Board::Unbounded(width) => x < width.unwrap_or(MOST_COLUMNS),
        };
        halves(step).iter().all(|&(x, _)| is_open(x))
    }

    /// Whether a pair can get to a column of the Tsu field from the third, in which it appears.
    fn can_reach(&self, x: usize) -> bool {
        let is_way = |x: usize, most: usize| (x.min(2)..=x.max(2)).all(|x| self.height(x) <= most);
        // A column of 12 takes a kick off one of 11, or a quick turn between two high ones.
        let can_kick = || (0..6).any(|x| self.height(x) == 11 && is_way(x, 11));
        let can_turn = || self.height(1) >= 12 && self.height(3) >= 12;
        let can_climb = || self.height(2) < 12 && (can_kick() || can_turn());
        x < 6 && (is_way(x, 11) || (is_way(x, 12) && can_climb()))
    }

    /// Makes a move that is allowed, and tells whether it wins. `poll` asks the limits.
    pub fn play(
        &mut self,
        puzzle: &Puzzle,
        step: Move,
        poll: impl Fn() -> Result<(), Refusal>,
    ) -> Result<bool, Refusal> {
        poll()?;
        // A group of four holds a puyo that has just landed or fallen, or else it would have popped
        // before. Only the field at the start may have groups that wait.
        let mut fresh = Vec::new();
        if self.played == 0 {
            for x in 0..self.columns.len() {
                fresh.extend((0..self.height(x)).map(|y| (x, y)));
            }
        }
        for (x, half) in halves(step) {
            self.columns
                .resize(self.columns.len().max(x + 1), Vec::new());
            // Above the hidden row of the Tsu field a puyo vanishes.
            if puzzle.board != Board::Tsu || self.height(x) < 13 {
                fresh.push((x, self.height(x)));
                self.columns[x].push(puzzle.pairs[self.played][half]);
            }
        }
        self.played += 1;

        let mut chain = Vec::new();
        while let Some(link) = self.pop(puzzle.board, &mut fresh) {
            poll()?;
            chain.push(link);
        }
        while self.columns.last().is_some_and(Vec::is_empty) {
            self.columns.pop();
        }

        let goal = &puzzle.goal;
        let is_reached = self.measure(goal, &chain);
        let is_due = !goal.at_end || self.played == puzzle.pairs.len();
        let mut lying = self.columns.iter().flatten();
        Ok(is_reached && is_due && lying.all(|&puyo| !goal.clear.contains(puyo)))
    }

    /// Empties a cell if it holds this puyo. The hidden row of the Tsu field takes no part.
    fn take(&mut self, board: Board, (x, y): Cell, puyo: char) -> bool {
        let is_there = y < self.height(x) && self.columns[x][y] == puyo;
        let is_taken = is_there && (board != Board::Tsu || y < 12);
        if is_taken {
            self.columns[x][y] = EMPTY;
        }
        is_taken
    }

    /// Pops the groups of four or more that hold a fresh cell. What then falls is fresh instead.
    fn pop(&mut self, board: Board, fresh: &mut Vec<Cell>) -> Option<Link> {
        let mut link = Link::default();
        let mut gone = Vec::new();
        for (x, y) in fresh.drain(..) {
            let colour = self.columns[x][y];
            if colour == EMPTY || colour == NUISANCE || !self.take(board, (x, y), colour) {
                continue;
            }
            // Take the whole group out, and put it back if it is too small.
            let first = gone.len();
            gone.push((x, y));
            let mut next = first;
            while next < gone.len() {
                for near in around(gone[next]) {
                    if self.take(board, near, colour) {
                        gone.push(near);
                    }
                }
                next += 1;
            }
            let size = gone.len() - first;
            if size >= 4 {
                link.groups.push((colour, size));
            } else {
                for (x, y) in gone.drain(first..) {
                    self.columns[x][y] = colour;
                }
            }
        }
        let coloured = gone.len();
        for index in 0..coloured {
            for near in around(gone[index]) {
                if self.take(board, near, NUISANCE) {
                    gone.push(near);
                }
            }
        }
        link.nuisance = gone.len() - coloured;

        // In each column, all that is above the lowest gap falls.
        gone.sort_unstable();
        gone.dedup_by_key(|&mut (x, _)| x);
        for (x, lowest) in gone {
            self.columns[x].retain(|&puyo| puyo != EMPTY);
            fresh.extend((lowest..self.height(x)).map(|y| (x, y)));
        }
        (coloured > 0).then_some(link)
    }

    /// Adds a move's chain to the totals, and tells whether the goal's number is reached.
    fn measure(&mut self, goal: &Goal, chain: &[Link]) -> bool {
        let accepts = |value: usize| goal.accepts(value);
        let links = chain.iter();
        match goal.measure {
            None => true,
            Some(Measure::Chain) => accepts(chain.len()),
            Some(Measure::ColoursAtOnce) => links.map(|it| it.colours().len()).any(accepts),
            Some(Measure::PuyosAtOnce) => links.map(|it| it.puyos(goal)).any(accepts),
            Some(Measure::GroupsAtOnce) => links.map(|it| it.sizes(goal).count()).any(accepts),
            Some(Measure::GroupSize) => links.flat_map(|it| it.sizes(goal)).any(accepts),
            Some(Measure::ColoursTotal) => {
                self.colours.extend(links.flat_map(Link::colours));
                accepts(self.colours.len())
            }
            Some(Measure::PuyosTotal) => {
                self.puyos += links.map(|it| it.puyos(goal)).sum::<usize>();
                accepts(self.puyos)
            }
        }
    }
}

impl Link {
    fn colours(&self) -> BTreeSet<char> {
        self.groups.iter().map(|&(colour, _)| colour).collect()
    }

    /// The sizes of the groups that count.
    fn sizes(&self, goal: &Goal) -> impl Iterator<Item = usize> {
        let counted = self.groups.iter().filter(|group| goal.counts(group.0));
        counted.map(|&(_, size)| size)
    }

    /// The number of puyos that count.
    fn puyos(&self, goal: &Goal) -> usize {
        self.sizes(goal).sum::<usize>() + self.nuisance * usize::from(goal.counts(NUISANCE))
    }
}

/// The column from 0, and the half of the pair, of the puyo that lands first and of the other.
fn halves(step: Move) -> [(usize, usize); 2] {
    let x = step.column - 1;
    match step.rotation {
        0 => [(x, 0), (x, 1)],
        1 => [(x, 0), (x + 1, 1)],
        2 => [(x, 1), (x, 0)],
        _ => [(x, 0), (x - 1, 1)],
    }
}

/// The neighbours of a cell. Those beyond the wall or the floor wrap round to where nothing lies.
fn around((x, y): Cell) -> [Cell; 4] {
    [
        (x + 1, y),
        (x.wrapping_sub(1), y),
        (x, y + 1),
        (x, y.wrapping_sub(1)),
    ]
}
