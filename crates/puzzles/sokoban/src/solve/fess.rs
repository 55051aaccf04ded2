//! Feature-space search (Shoham and Schaeffer).
//!
//! A move takes one box any distance. Positions are sorted into cells by the best features on their
//! path, and the cells take turns, so that progress of any kind gets attention. Within a cell the
//! lightest path goes first: a move weighs nothing if an advisor picks it for improving a feature.
//! Every move stays in some queue, so the search is complete.

use super::blocks::Carrier;
use super::board::{Board, Cell, Map, Position, Push, relocate};
use super::deadlock::Judge;
use super::features::{Burden, Progress, Terrain};
use super::fence::fence;
use super::plan::Plan;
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
    pub judge: Judge,
    pub carrier: Carrier,
    pub terrain: Terrain,
}

/// What sets one search apart from the others. No one way suits all levels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper {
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

/// Less is better, and the earlier the field the more it matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Features {
    /// The boxes that the plan would shut in, the steps of the plan that are left, the free areas,
    /// and the boxes' burden.
    strays: u16,
    unpacked: u16,
    areas: u16,
    burden: u16,
}

/// A box's move, with the side on which the player ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    parent: u32,
    from: Cell,
    to: u16,
}

impl Move {
    fn applied(self, board: &Board, position: &Position) -> Position {
        let (mut position, (to, side)) = (position.clone(), self.target());
        relocate(&mut position, self.from, to);
        position[0] = board.next[to][side];
        position
    }

    fn target(self) -> (Cell, usize) {
        (self.to >> 2, usize::from(self.to & 3))
    }
}

#[derive(Clone, Copy)]
struct Child {
    step: Move,
    features: Features,
    conflicts: i16,
    room: u16,
    /// The pushes that it takes, beyond those by which the box gets nearer to a goal.
    detour: u16,
    is_advised: bool,
}

impl Child {
    /// Its place in a queue, where its parent's path has this weight. Each field is cut to its
    /// bits.
    fn key(&self, weight: u16) -> u64 {
        let Features {
            strays,
            unpacked,
            areas,
            burden,
        } = self.features;
        let (weight, conflicts, shut) = (
            weight + u16::from(!self.is_advised),
            self.conflicts.max(0) as u16,
            1023u16.saturating_sub(self.room),
        );
        let fields = [
            (weight, 12),
            (strays, 4),
            (unpacked, 10),
            (areas, 5),
            (burden, 9),
            (conflicts, 6),
            (shut, 10),
            (self.detour, 8),
        ];
        fields.into_iter().fold(0, |key, (value, bits)| {
            key << bits | u64::from(value).min((1 << bits) - 1)
        })
    }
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
    temper: Temper,
    /// The fewest steps of the plan that any position has had left.
    front: u16,
}

impl Search {
    pub(super) fn new(board: &Board, plan: Plan, temper: Temper) -> Self {
        let (seen, nodes, bins, bin_of, turns, children) = Default::default();
        let (progress, conflicts) = (Progress::new(board, plan), board.map(0));
        Self {
            progress,
            seen,
            nodes,
            bins,
            bin_of,
            turns,
            children,
            conflicts,
            queued: 0,
            temper,
            front: u16::MAX,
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

    /// Expands one position.
    pub(super) fn turn(&mut self, tools: &mut Tools) -> Turn {
        let board = tools.board;
        if self.nodes.is_empty() {
            return self.visit(
                tools,
                board.start.clone(),
                Move {
                    parent: 0,
                    from: 0,
                    to: 0,
                },
                0,
                None,
            );
        }
        let Some(Reverse((_, features, number))) = self.turns.pop() else {
            return Turn::Exhausted;
        };
        let (bin, lag) = (
            &mut self.bins[number],
            features.unpacked.saturating_sub(self.front),
        );
        let Some(Reverse((key, step))) = bin.queue.pop() else {
            return Turn::Going;
        };
        bin.visits += if self.temper.is_greedy {
            u64::from(features.areas).pow(2) * (1 + u64::from(lag) / 2)
        } else {
            1
        };
        self.turns
            .extend((!bin.queue.is_empty()).then_some(Reverse((bin.visits, features, number))));
        self.visit(
            tools,
            step.applied(board, &self.seen[step.parent as usize]),
            step,
            (key >> 52) as u16,
            Some(features),
        )
    }

    /// `best` has the features of the cell that the move came from.
    fn visit(
        &mut self,
        tools: &mut Tools,
        mut position: Position,
        step: Move,
        weight: u16,
        best: Option<Features>,
    ) -> Turn {
        let board = tools.board;
        tools.judge.set(board, &mut position);
        let (number, true) = self.seen.insert_full(position.clone()) else {
            return Turn::Going;
        };
        self.nodes.push(step);
        if board.is_solved(&position) {
            return Turn::Solved(self.pushes(tools, number));
        } else if tools
            .judge
            .deadlock(board, &position, best.map(|_| step.target().0))
            .is_some()
        {
            return Turn::Going;
        }
        let own = self.expand(tools, &position, number as u32);
        self.advise(own, tools, &position);
        let best = best.unwrap_or(own.features);
        let home = self.bin(best);
        self.front = self.front.min(best.unpacked);
        for index in 0..self.children.len() {
            let child @ Child { features, .. } = self.children[index];
            let is_close = self.temper.is_lenient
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
            self.turns.extend(
                queue
                    .is_empty()
                    .then_some(Reverse((*visits, *features, number))),
            );
            self.queued -= queue.capacity();
            queue.push(Reverse((child.key(weight), child.step)));
            self.queued += queue.capacity();
        }
        Turn::Going
    }

    fn bin(&mut self, mut features: Features) -> usize {
        features.burden = match self.temper.burden {
            _ if !self.temper.sorts_by_burden => 0,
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
            judge,
            carrier,
            terrain,
        }: &mut Tools,
        position: &[Cell],
        parent: u32,
    ) -> Child {
        let (boxes, area) = (&position[1..], judge.areas.of[position[0]]);
        self.progress.set(boxes);
        self.conflicts.0.fill(0);
        boxes
            .iter()
            .flat_map(|&cell| &terrain.conflicts[cell])
            .for_each(|&cell| self.conflicts[cell] += 1);
        let (score, uses_strays) = (self.progress.score(), self.temper.minds_strays);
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
        let kind = self.temper.burden;
        let burden = boxes
            .iter()
            .map(|&cell| terrain.burden(kind, cell))
            .sum::<u16>();
        let features = Features {
            strays: strays(&self.progress, score),
            unpacked: self.progress.length - score,
            areas: judge.areas.firsts.len() as u16,
            burden,
        };
        let (conflicts, room) = (
            boxes
                .iter()
                .map(|&cell| self.conflicts[cell])
                .fold(0, i16::saturating_add)
                / 2,
            judge.areas.of.0.iter().filter(|&&of| of == area).count() as u16,
        );
        let fence = if self.temper.is_systematic {
            fence(board, position, &judge.blocked, &judge.areas)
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
            is_advised: false,
        };
        self.children.clear();
        let movable = fence.as_deref().unwrap_or(boxes);
        let (placed, loose): (Vec<Cell>, Vec<Cell>) = movable
            .iter()
            .partition(|&&cell| board.is_goal[cell] && movable.len() > MANY_BOXES);
        for from in loose.into_iter().chain(placed) {
            let (near, blocked) = (board.next[from], &mut judge.blocked);
            let around = near.map(|near| judge.areas.of[near]);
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
            terrain.conflicts[from]
                .iter()
                .for_each(|&cell| self.conflicts[cell] -= 1);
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
                .filter(|stop| !judge.freezer.arrival(board, blocked, stop.cell))
            {
                let (to, (parts, room)) = (
                    stop.cell,
                    carrier.blocks.cut(board, stop.cell, stop.side.into()),
                );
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
                    is_advised: false,
                });
            }
            terrain.conflicts[from]
                .iter()
                .for_each(|&cell| self.conflicts[cell] += 1);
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
    fn advise(&mut self, own: Child, Tools { board, judge, .. }: &mut Tools, position: &Position) {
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
                    judge.set(board, &mut next);
                    if self.seen.contains(&next)
                        || judge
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
            let (before, (to, side)) = (&self.seen[step.parent as usize], step.target());
            let mut blocked = board.blocked(&before[1..]);
            blocked[step.from] = false;
            carrier.carry::<false>(board, &blocked, before[0], step.from);
            moves.push(carrier.path(to, side));
            number = step.parent as usize;
        }
        moves.into_iter().rev().flatten().collect()
    }
}
