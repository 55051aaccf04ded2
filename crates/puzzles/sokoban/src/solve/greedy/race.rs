//! The two directions, with one table of positions in which they meet.

use super::Greedy;
use super::bits::{Bit, Bits};
use super::course::Course;
use super::floor::Grid;
use super::frontier::{Frontier, MOST_NODES, Measures, Move};
use crate::solve::board::{Board, Push};
use crate::solve::pairing::Pairing;
use rustc_hash::FxHashMap;
use tokeru_core::Rng;

/// The moves of the first start. Each later one has an eighth more.
const FIRST_LENGTH: usize = 12_000;
/// One move in so many is forwards. Pulls meet far fewer deadlocks than pushes.
const FORWARD_EVERY: usize = 4;
const NO_NODE: u32 = u32::MAX;

struct Node<const W: usize> {
    boxes: Bits<W>,
    reach: Bits<W>,
    parent: u32,
    /// The node before it whose boxes have the same hash.
    alike: u32,
    /// The number of its pairing, if it has moves.
    pairing: u32,
    pulls: bool,
}

/// Arrays of two are for pushes and for pulls.
pub(super) struct Race<const W: usize> {
    grid: Grid,
    player: Bit,
    courses: [Course<W>; 2],
    frontiers: [Frontier<W>; 2],
    nodes: Vec<Node<W>>,
    /// The last node with each hash.
    latest: FxHashMap<u64, u32>,
    /// The pairing of the newest node, and the states of all.
    pairing: Pairing,
    pairings: Vec<i16>,
    /// The areas that the newest node's player cannot reach.
    areas: Vec<Bits<W>>,
    /// A position that both directions have reached, by its two nodes.
    meeting: Option<[u32; 2]>,
    rng: Rng,
    length: usize,
    moves_left: usize,
}

impl<const W: usize> Race<W> {
    pub(super) fn new(board: &Board, grid: Grid, seed: u64) -> Self {
        let mut rng = Rng::new(seed, 0);
        let courses = [false, true].map(|pulls| Course::new(board, &grid, pulls));
        Self {
            player: grid.bit_of[board.start[0]],
            grid,
            frontiers: [Frontier::new(&mut rng), Frontier::new(&mut rng)],
            nodes: Vec::new(),
            latest: FxHashMap::default(),
            pairing: Pairing::new(&courses[0].costs, &[], &[]),
            courses,
            pairings: Vec::new(),
            areas: Vec::new(),
            meeting: None,
            rng,
            length: FIRST_LENGTH,
            moves_left: 0,
        }
    }

    fn start(&mut self) {
        self.frontiers = [Frontier::new(&mut self.rng), Frontier::new(&mut self.rng)];
        self.nodes.clear();
        self.latest.clear();
        self.pairings.clear();
        self.moves_left = self.length;
        self.length = (self.length + self.length / 8).min(MOST_NODES / 2);
        for pulls in [false, true] {
            let course = &self.courses[usize::from(pulls)];
            let boxes = course.sources;
            let [targets, sources] = [course.targets, boxes].map(|set| Vec::from_iter(set.iter()));
            self.pairing = Pairing::new(&course.costs, &targets, &sources);
            let mut players = vec![self.player];
            if pulls {
                let areas = course.floor.parts(course.floor.squares - boxes);
                players = areas.filter_map(Bits::first).collect();
            }
            for player in players {
                self.visit(pulls, boxes, player, None);
            }
        }
    }

    /// Stores a position, unless its direction has been there. Returns the player's area.
    #[inline(always)]
    fn store(&mut self, pulls: bool, boxes: Bits<W>, player: Bit, parent: u32) -> Option<Bits<W>> {
        let number = self.nodes.len() as u32;
        let latest = self.latest.entry(boxes.hash()).or_insert(NO_NODE);
        let mut other = *latest;
        while let Some(node) = self.nodes.get(other as usize) {
            if node.boxes == boxes && node.reach.has(player) {
                if node.pulls == pulls {
                    return None;
                }
                self.meeting = Some(if pulls {
                    [other, number]
                } else {
                    [number, other]
                });
            }
            other = node.alike;
        }
        let floor = &self.courses[0].floor;
        let reach = floor.flood(floor.squares - boxes, Bits::only(player));
        self.nodes.push(Node {
            boxes,
            reach,
            parent,
            alike: std::mem::replace(latest, number),
            pairing: (self.pairings.len() / self.pairing.state.len().max(1)) as u32,
            pulls,
        });
        Some(reach)
    }

    /// Measures a position and queues its moves. `None` means that it is old or dead.
    fn visit(
        &mut self,
        pulls: bool,
        boxes: Bits<W>,
        player: Bit,
        last: Option<Move>,
    ) -> Option<()> {
        let side = usize::from(pulls);
        let frozen = self.courses[side].frozen(boxes);
        if (frozen - self.courses[side].targets).any() {
            return None;
        }
        let reach = self.store(pulls, boxes, player, last.map_or(NO_NODE, |last| last.node))?;
        let course = &self.courses[side];
        let floor = &course.floor;
        let arrival = last.map(|last| floor.step(last.from, last.way));
        if arrival.is_some_and(|to| frozen.has(to)) && course.is_cut_off(boxes, frozen, reach) {
            return None;
        }
        let shut = floor.squares - boxes - reach;
        self.areas.clear();
        self.areas.extend(floor.parts(shut));
        let movers = if pulls {
            boxes
        } else {
            course.fence(boxes, reach, &self.areas)
        };
        let moves = [0, 1, 2, 3].map(|way| movers & course.movable(boxes, reach, way));
        if !(moves[0] | moves[1] | moves[2] | moves[3]).any() {
            return None;
        }
        if let Some((last, to)) = last.zip(arrival) {
            self.pairing
                .load(&self.pairings, self.nodes[last.node as usize].pairing);
            self.pairing.shift(&course.costs, last.from, to);
        }
        let measures = Measures {
            distance: self.pairing.total(&course.costs)?,
            loose: (boxes - course.targets).count(),
            areas: self.areas.len() as u32,
            shut: shut.count(),
        };
        self.pairings.extend_from_slice(&self.pairing.state);

        let node = self.nodes.len() as u32 - 1;
        let frontier = &mut self.frontiers[side];
        let weights = frontier.weights;
        let own = weights.value(measures);
        let class = frontier.class(measures, self.grid.cell_of.len());
        for (way, movable) in moves.into_iter().enumerate() {
            for from in movable.iter() {
                let to = floor.step(from, way);
                let further = self.pairing.least_change(&course.costs, from, to);
                let looser =
                    i32::from(course.targets.has(from)) - i32::from(course.targets.has(to));
                let goes_on = arrival == Some(from) || movers != boxes;
                let value = own + weights.distance * further + weights.loose * looser
                    - weights.inertia * i32::from(goes_on)
                    + frontier.staleness(class, to, boxes - Bits::only(from));
                frontier.push(value, Move { node, from, way });
            }
        }
        Some(())
    }

    /// The pushes from the start to a meeting, and from there the pulls that led to it, undone.
    fn pushes(&self, [forward, backward]: [u32; 2]) -> Vec<Push> {
        let node = |number: u32| self.nodes.get(number as usize);
        let trail = |last| std::iter::successors(node(last), |later| node(later.parent));
        let mut path = Vec::from_iter(trail(forward));
        path.reverse();
        path.extend(trail(backward).skip(1));
        let push = |two: &[&Node<W>]| {
            let from = (two[0].boxes - two[1].boxes).first()?;
            let to = (two[1].boxes - two[0].boxes).first()?;
            let way = (0..4).find(|&way| self.courses[0].floor.step(from, way) == to)?;
            Some((self.grid.cell_of[usize::from(from)], way))
        };
        path.windows(2).filter_map(push).collect()
    }
}

impl<const W: usize> Greedy for Race<W> {
    fn run(&mut self, moves: usize, room: usize) -> Option<Vec<Push>> {
        if self.bytes() > room {
            self.length = FIRST_LENGTH.max(self.nodes.len() / 2);
            self.moves_left = 0;
            self.nodes = Vec::new();
            self.latest = FxHashMap::default();
            self.pairings = Vec::new();
        }
        if self.moves_left == 0 {
            self.start();
        }
        self.moves_left = self.moves_left.saturating_sub(moves);
        for turn in 0..moves {
            if self.meeting.is_some() {
                break;
            }
            let pulls = turn >= moves / FORWARD_EVERY;
            let Some(step) = self.frontiers[usize::from(pulls)].pop() else {
                continue;
            };
            let (to, player) = self.courses[usize::from(pulls)].after(step.from, step.way);
            let others = self.nodes[step.node as usize].boxes - Bits::only(step.from);
            self.visit(pulls, others | Bits::only(to), player, Some(step));
        }
        self.meeting.map(|meeting| self.pushes(meeting))
    }

    /// A list that grows holds its old places for a moment.
    fn bytes(&self) -> usize {
        let lists = size_of::<Node<W>>() * self.nodes.capacity()
            + 20 * self.latest.capacity()
            + 2 * self.pairings.capacity()
            + self.frontiers.iter().map(Frontier::bytes).sum::<usize>();
        lists * 3 / 2 + 2 * self.courses[0].costs.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;
    use crate::solve::samples::{best_costs, levels};

    /// The moves and the prunings of each direction lose no solution.
    #[test]
    fn each_direction_alone_solves_just_the_levels_that_have_a_solution() {
        for level in levels(1500) {
            let solver = Solver::new(&level);
            let is_solvable = best_costs(&solver.board, false).is_some();
            for pulls in [false, true] {
                let mut race = Race::<2>::new(&solver.board, Grid::new(&solver.board), 0);
                race.start();
                let other = &mut race.frontiers[usize::from(!pulls)];
                while other.pop().is_some() {}
                let found = race.run(40_000, usize::MAX);
                let solution = found.map(|pushes| solver.solution(&pushes));
                assert_eq!(solution.is_some(), is_solvable, "{:#?}", level.rows());
            }
        }
    }
}
