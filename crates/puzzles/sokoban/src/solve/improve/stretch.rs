//! A stretch of a solution in which a few boxes are free. The other boxes keep their pushes and
//! the order of those, and the stretch must end with boxes on the same cells as before.

use super::trail::Trail;
use crate::solve::board::{Board, Cell, Map, Push};
use crate::solve::flood::Flood;
use std::ops::Range;

/// Pushes of one box in a straight line, which stay together.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub from: Cell,
    pub to: Cell,
    pub way: usize,
    pub length: u32,
}

impl Line {
    pub(super) fn of(board: &Board, (from, way): Push) -> Self {
        let to = board.next[from][way];
        Self {
            from,
            to,
            way,
            length: 1,
        }
    }

    pub(super) fn pushes(self, board: &Board) -> impl Iterator<Item = Push> {
        let cells =
            std::iter::successors(Some(self.from), move |&at| Some(board.next[at][self.way]));
        cells
            .take(self.length as usize)
            .map(move |at| (at, self.way))
    }

    /// Where the player stands before it, and after.
    pub(super) fn stands(self, board: &Board) -> [Cell; 2] {
        [self.from, self.to].map(|cell| board.next[cell][self.way ^ 1])
    }
}

pub(super) struct Stretch {
    pub player: Cell,
    /// The free boxes at its start and at its end.
    pub boxes: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub lines: Vec<Line>,
    /// Where the player must go for the push after it.
    pub exit: Option<Cell>,
    /// The pushes and the moves that it takes now.
    pub pushes: u32,
    pub moves: u32,
    /// The walls and the other boxes, after so many lines.
    pub blocked: Map<bool>,
    time: usize,
}

impl Stretch {
    pub(super) fn new(board: &Board, trail: &Trail, times: &Range<usize>, free: &[usize]) -> Self {
        let [before, after] = [times.start, times.end].map(|time| trail.boxes(board, time));
        let mut lines: Vec<Line> = Vec::new();
        for time in times
            .clone()
            .filter(|&time| !free.contains(&trail.movers[time]))
        {
            let line = Line::of(board, trail.pushes[time]);
            let goes_on = time > times.start && trail.movers[time - 1] == trail.movers[time];
            match lines
                .last_mut()
                .filter(|last| goes_on && last.way == line.way)
            {
                Some(last) => (last.to, last.length) = (line.to, last.length + 1),
                None => lines.push(line),
            }
        }
        let boxes = Vec::from_iter(free.iter().map(|&number| before[number]));
        let mut blocked = board.blocked(&before);
        blocked.set(&boxes, false);
        let earlier = trail.pushes[..times.start].last();
        Self {
            player: earlier.map_or(board.start[0], |push| push.0),
            boxes,
            targets: free.iter().map(|&number| after[number]).collect(),
            lines,
            exit: trail
                .pushes
                .get(times.end)
                .map(|&(from, way)| board.next[from][way ^ 1]),
            pushes: times.len() as u32,
            moves: trail.moves(times),
            blocked,
            time: 0,
        }
    }

    /// Sets the other boxes where they are after so many lines.
    pub(super) fn wind(&mut self, time: usize) {
        for line in self.lines.iter().take(time).skip(self.time) {
            self.blocked[line.from] = false;
            self.blocked[line.to] = true;
        }
        for line in self.lines.iter().take(self.time).skip(time).rev() {
            self.blocked[line.to] = false;
            self.blocked[line.from] = true;
        }
        self.time = time;
    }

    /// For each number of lines, the pushes of the rest, and their moves without the free boxes.
    /// The walk to the first is left out.
    pub(super) fn remainders(&mut self, board: &Board, counts_walks: bool) -> Vec<[u32; 2]> {
        let mut flood = Flood::new(board);
        let mut remainders = vec![[0; 2]; self.lines.len() + 1];
        let mut next = self.exit;
        for time in (0..self.lines.len()).rev() {
            let line = self.lines[time];
            let [before, after] = line.stands(board);
            let walk = next.filter(|_| counts_walks).map_or(0, |next| {
                self.wind(time + 1);
                flood.measure(board, &self.blocked, after);
                flood.distance[next].into()
            });
            let [pushes, moves] = remainders[time + 1];
            remainders[time] = [pushes + line.length, moves + line.length + walk];
            next = Some(before);
        }
        remainders
    }
}
