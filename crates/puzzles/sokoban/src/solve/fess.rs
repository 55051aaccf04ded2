//! Feature-space search (Shoham and Schaeffer).
//!
//! A move takes one box any distance. Positions are sorted into cells by the best features on their
//! path, and the cells take turns, so that progress of any kind gets attention. Within a cell the
//! lightest path goes first: a move weighs nothing if an advisor picks it for improving a feature.
//! Every move stays in some queue, so the search is complete.

use super::blocks::Carrier;
use super::board::{Board, Cell, Map, Position, Push};
use super::children::{Child, Features, Move};
use super::deadlock::Detector;
use super::features::{Burden, Progress, Terrain};
use super::fence::fence;
use super::plan::Plan;
use super::thrift::Thrift;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Once a position has so many moves, its other boxes get only single pushes, which is enough for
/// completeness. With many boxes, those that are not on goals come first.
const MOST_CHILDREN: usize = 4000;
const MANY_BOXES: usize = 40;

/// What all the searches of one level share.
pub(super) struct Tools<'a> {
    pub board: &'a Board,
    pub detector: Detector,
    pub carrier: Carrier,
    pub terrain: Terrain,
}

impl<'a> Tools<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self {
            board,
            detector: Detector::new(board),
            carrier: Carrier::new(board),
            terrain: Terrain::new(board),
        }
    }
}

/// What sets one search apart from the others. No one way suits all levels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strategy {
    /// Whether boxes that the plan would shut in come before all else.
    pub minds_strays: bool,
    pub burden: Burden,
    /// Whether the burden sorts positions into cells, or only orders them within one.
    pub sorts_by_burden: bool,
    /// Whether a position that has one more area than the best on its path gets a cell of its own.
    pub is_lenient: bool,
    /// Whether cells with few areas, far along the plan, get more turns.
    pub is_greedy: bool,
    /// Whether it moves only the boxes of a corral's fence, where there is one. That suits levels
    /// with few positions.
    pub is_systematic: bool,
}

#[derive(Default)]
struct Bin {
    features: Features,
    queue: BinaryHeap<Reverse<(u64, Move)>>,
    visits: u64,
}

pub(super) enum Turn {
    Going,
    Solved(Vec<Push>),
    Exhausted,
}

pub(super) struct Search {
    progress: Progress,
    seen: IndexSet<Position, FxBuildHasher>,
    /// The move that led to each position.
    nodes: Vec<Move>,
    bins: Vec<Bin>,
    bin_of: FxHashMap<Features, usize>,
    /// The bins that are not empty, by their visits.
    turns: BinaryHeap<Reverse<(u64, Features, usize)>>,
    children: Vec<Child>,
    conflicts: Map<i16>,
    queued: usize,
    strategy: Strategy,
    /// The fewest steps of the plan that any position has had left.
    front: u16,
    /// The fewest boxes that any position has had off goals.
    fewest_loose: usize,
    pub thrift: Option<Thrift>,
}

impl Search {
    pub(super) fn new(board: &Board, plan: Plan, strategy: Strategy) -> Self {
        Self {
            progress: Progress::new(board, plan),
            seen: IndexSet::default(),
            nodes: Vec::new(),
            bins: Vec::new(),
            bin_of: FxHashMap::default(),
            turns: BinaryHeap::new(),
            children: Vec::new(),
            conflicts: board.map(0),
            queued: 0,
            strategy,
            front: u16::MAX,
            fewest_loose: usize::MAX,
            thrift: None,
        }
    }

    /// A queue or a table that grows holds its old places for a moment, and the allocator keeps
    /// some of those.
    pub(super) fn bytes(&self, board: &Board) -> usize {
        let bins = 200 * self.bins.capacity() + size_of::<Child>() * self.children.capacity();
        bins + 28 * self.queued
            + 96 * self.seen.capacity()
            + self.seen.len() * (32 + 2 * board.start.len())
            + 64 * board.next.0.len()
    }

    pub(super) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(super) fn is_systematic(&self) -> bool {
        self.strategy.is_systematic
    }

    pub(super) fn fewest_loose(&self) -> usize {
        self.fewest_loose
    }

    /// Expands one position.
    pub(super) fn turn(&mut self, tools: &mut Tools) -> Turn {
        let board = tools.board;
        if self.nodes.is_empty() {
            return self.visit(tools, board.start.clone(), Move::default(), 0, None);
        }
        let Some(Reverse((_, features, number))) = self.turns.pop() else {
            return Turn::Exhausted;
        };
        let bin = &mut self.bins[number];
        let lag = features.unpacked.saturating_sub(self.front);
        let Some(Reverse((key, step))) = bin.queue.pop() else {
            return Turn::Going;
        };
        bin.visits += if self.strategy.is_greedy {
            u64::from(features.areas).pow(2) * (1 + u64::from(lag) / 2)
        } else {
            1
        };
        if !bin.queue.is_empty() {
            self.turns.push(Reverse((bin.visits, features, number)));
        }
        self.visit(
            tools,
            step.applied(board, &self.seen[step.parent as usize]),
            step,
            key,
            Some(features),
        )
    }

    /// `best` has the features of the cell that the move came from.
    fn visit(
        &mut self,
        tools: &mut Tools,
        mut position: Position,
        step: Move,
        key: u64,
        best: Option<Features>,
    ) -> Turn {
        let board = tools.board;
        tools.detector.set(board, &mut position);
        let (number, true) = self.seen.insert_full(position.clone()) else {
            return Turn::Going;
        };
        self.nodes.push(step);
        if let Some(thrift) = &mut self.thrift
            && !thrift.admits(board, &position[1..], step.parent, key as u16 % 256)
        {
            return Turn::Going;
        } else if board.is_solved(&position) {
            return Turn::Solved(self.pushes(tools, number));
        } else if tools
            .detector
            .deadlock(board, &position, best.map(|_| step.target().0))
            .is_some()
        {
            return Turn::Going;
        }
        let loose = position[1..].iter().filter(|&&cell| !board.is_goal[cell]);
        self.fewest_loose = self.fewest_loose.min(loose.count());
        let own = self.expand(tools, &position, number as u32);
        if let Some(thrift) = &self.thrift {
            self.children.retain_mut(|child| thrift.weigh(child));
        }
        self.advise(own, tools, &position);
        let best = best.unwrap_or(own.features);
        let home = self.bin(best);
        self.front = self.front.min(best.unpacked);
        for index in 0..self.children.len() {
            let child @ Child { features, .. } = self.children[index];
            let is_close = self.strategy.is_lenient
                && features.unpacked <= best.unpacked
                && features.areas <= best.areas + 1;
            let number = if is_close || features < best {
                self.bin(features)
            } else {
                home
            };
            let Bin {
                queue,
                visits,
                features,
            } = &mut self.bins[number];
            if queue.is_empty() {
                self.turns.push(Reverse((*visits, *features, number)));
            }
            self.queued -= queue.capacity();
            queue.push(Reverse((child.key((key >> 52) as u16), child.step)));
            self.queued += queue.capacity();
        }
        Turn::Going
    }

    fn bin(&mut self, mut features: Features) -> usize {
        features.burden = match self.strategy.burden {
            _ if !self.strategy.sorts_by_burden => 0,
            Burden::Doors => features.burden,
            Burden::Distance | Burden::Conflicts => features.burden.next_multiple_of(12),
        };
        *self.bin_of.entry(features).or_insert_with(|| {
            self.bins.push(Bin {
                features,
                ..Bin::default()
            });
            self.bins.len() - 1
        })
    }

    /// Lists the moves of the position that is set up, and returns its own features.
    fn expand(
        &mut self,
        Tools {
            board,
            detector,
            carrier,
            terrain,
        }: &mut Tools,
        position: &[Cell],
        parent: u32,
    ) -> Child {
        let boxes = &position[1..];
        let area = detector.areas.of[position[0]];
        self.progress.set(boxes);
        self.conflicts.0.fill(0);
        for &from in boxes {
            for &cell in &terrain.conflicts[from] {
                self.conflicts[cell] += 1;
            }
        }
        let score = self.progress.score();
        let uses_strays = self.strategy.minds_strays;
        let strays = |progress: &Progress, score: u16| {
            if uses_strays {
                boxes
                    .iter()
                    .filter(|&&cell| progress.strays(cell, score))
                    .count() as u16
            } else {
                0
            }
        };
        let kind = self.strategy.burden;
        let burden = boxes
            .iter()
            .map(|&cell| terrain.burden(kind, cell))
            .sum::<u16>();
        let features = Features {
            strays: strays(&self.progress, score),
            unpacked: self.progress.length - score,
            areas: detector.areas.firsts.len() as u16,
            burden,
        };
        let conflicts = boxes
            .iter()
            .map(|&cell| self.conflicts[cell])
            .fold(0, i16::saturating_add)
            / 2;
        let room = detector.areas.of.0.iter().filter(|&&of| of == area).count() as u16;
        let fence = if self.strategy.is_systematic {
            fence(board, position, &detector.blocked, &detector.areas)
        } else {
            None
        };
        let own = Child {
            step: Move {
                parent,
                from: 0,
                to: 0,
            },
            features,
            conflicts,
            room,
            detour: 0,
            pushes: 1,
            waste: 0,
            is_advised: false,
        };
        self.children.clear();
        let movable = fence.as_deref().unwrap_or(boxes);
        let (placed, loose): (Vec<Cell>, Vec<Cell>) = movable
            .iter()
            .partition(|&&cell| board.is_goal[cell] && movable.len() > MANY_BOXES);
        for from in loose.into_iter().chain(placed) {
            let near = board.next[from];
            let blocked = &mut detector.blocked;
            let around = near.map(|near| detector.areas.of[near]);
            if !(0..4).any(|side| {
                around[side] == area
                    && !blocked[near[side ^ 1]]
                    && board.live[near[side ^ 1]] >> side & 1 == 1
            }) {
                continue;
            }
            if self.children.len() > MOST_CHILDREN {
                let sides = (0..4).filter(|&side| around[side] == area && !blocked[near[side ^ 1]]);
                let single = |side: usize| Child {
                    step: Move {
                        parent,
                        from,
                        to: near[side ^ 1] << 2 | side as u16,
                    },
                    ..own
                };
                self.children.extend(
                    sides
                        .filter(|&side| board.live[near[side ^ 1]] >> side & 1 == 1)
                        .map(single),
                );
                continue;
            }
            blocked[from] = false;
            carrier.carry::<false>(board, blocked, position[0], from);
            self.progress.shift(from, -1);
            for &cell in &terrain.conflicts[from] {
                self.conflicts[cell] -= 1;
            }
            let joined = (0..4)
                .filter(|&side| around[side] != 0 && !around[..side].contains(&around[side]))
                .count() as u16;
            let without = self.progress.score();
            let others = |progress: &Progress, score: u16| {
                strays(progress, score) - u16::from(uses_strays && progress.strays(from, score))
            };
            let usual = others(&self.progress, without);
            for stop in carrier.stops[1..]
                .iter()
                .filter(|stop| !detector.freezer.arrival(board, blocked, stop.cell))
            {
                let to = stop.cell;
                let (parts, room) = carrier.blocks.cut(board, stop.cell, stop.side.into());
                let score = self.progress.with(to, without);
                let strays = if score == without {
                    usual
                } else {
                    others(&self.progress, score)
                } + u16::from(uses_strays && self.progress.strays(to, score));
                let burden = burden - terrain.burden(kind, from) + terrain.burden(kind, to);
                self.children.push(Child {
                    step: Move {
                        parent,
                        from,
                        to: to << 2 | u16::from(stop.side),
                    },
                    features: Features {
                        strays,
                        unpacked: self.progress.length - score,
                        areas: features.areas - joined + parts,
                        burden,
                    },
                    conflicts: conflicts.saturating_add(self.conflicts[to] - self.conflicts[from]),
                    room,
                    detour: (stop.pushes + terrain.distance[to])
                        .saturating_sub(terrain.distance[from]),
                    pushes: stop.pushes,
                    waste: 0,
                    is_advised: false,
                });
            }
            for &cell in &terrain.conflicts[from] {
                self.conflicts[cell] += 1;
            }
            self.progress.shift(from, 1);
            blocked[from] = true;
        }
        Child {
            is_advised: fence.is_some(),
            ..own
        }
    }

    /// Each advisor picks the best of the moves that improve its feature and lead to a new position
    /// that is not dead.
    fn advise(
        &mut self,
        own: Child,
        Tools {
            board, detector, ..
        }: &mut Tools,
        position: &Position,
    ) {
        let was = own.features;
        let is_calm = |child: &Child| {
            child.features.areas <= was.areas && child.features.unpacked <= was.unpacked
        };
        let advisors: [&dyn Fn(&Child) -> bool; 7] = [
            &|child| child.features.unpacked < was.unpacked && child.features.areas <= was.areas,
            &|child| child.features.areas < was.areas,
            &|child| child.features.burden < was.burden && is_calm(child),
            &|child| child.conflicts < own.conflicts && is_calm(child),
            &|child| child.features.strays < was.strays && child.features.areas <= was.areas,
            &|child| child.room > own.room + 1 && child.features.unpacked <= was.unpacked,
            &|_| own.is_advised,
        ];
        for advisor in advisors {
            for _ in 0..4 {
                let liked = self
                    .children
                    .iter()
                    .enumerate()
                    .filter(|(_, child)| advisor(child));
                let Some((index, child)) = liked.min_by_key(|(_, child)| {
                    (
                        child.waste,
                        child.features,
                        child.conflicts,
                        Reverse(child.room),
                        child.detour,
                    )
                }) else {
                    break;
                };
                if !child.is_advised {
                    let mut next = child.step.applied(board, position);
                    detector.set(board, &mut next);
                    if self.seen.contains(&next)
                        || detector
                            .deadlock(board, &next, Some(child.step.target().0))
                            .is_some()
                    {
                        self.children.swap_remove(index);
                        continue;
                    }
                }
                self.children[index].is_advised = true;
                break;
            }
        }
    }

    fn pushes(&self, Tools { board, carrier, .. }: &mut Tools, mut number: usize) -> Vec<Push> {
        let mut moves = Vec::new();
        while number > 0 {
            let step = self.nodes[number];
            let before = &self.seen[step.parent as usize];
            let (to, side) = step.target();
            let mut blocked = board.blocked(&before[1..]);
            blocked[step.from] = false;
            carrier.carry::<false>(board, &blocked, before[0], step.from);
            moves.push(carrier.path(to, side));
            number = step.parent as usize;
        }
        moves.into_iter().rev().flatten().collect()
    }
}
