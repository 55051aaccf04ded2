//! Shortens a solution by large neighbourhood search: again and again, a few boxes are freed in a
//! stretch of it, and their best way between the other boxes' pushes is sought.

mod replan;
mod stretch;
mod trail;

use super::board::{Board, Cell, Map, Push};
use super::fess::{Search, Tools, Turn};
use super::members::MEMBERS;
use super::pairing::{Costs, UNREACHABLE};
use super::plan::Plan;
use super::shorten::shorten;
use super::thrift::Thrift;
use replan::{Aim, Replan};
use std::ops::Range;
use stretch::Stretch;
use tokeru_core::{Limit, Meter, Metric, Rng, message};
use trail::Trail;

/// The nodes of each try in the first round. They double after a round that gains little.
const FIRST_EFFORT: u64 = 1000;
/// More nodes than these for a try gain less than more tries do.
const MOST_EFFORT: u64 = 128_000;
const MOST_FREE: usize = 12;
/// The feature-space searches of a round that seeks fewer pushes.
const NEW_SEARCHES: usize = 4;

pub(super) struct Improver<'a> {
    board: &'a Board,
    metric: Metric,
    /// No solution has fewer of the metric.
    floor: u32,
    trail: Trail,
    sides: Map<[u8; 4]>,
    /// For each target that has been needed, the pushes to it.
    distances: Map<Option<Map<[u16; 4]>>>,
    held: usize,
    tools: Option<Tools<'a>>,
    rng: Rng,
    /// Whether no solution is better, by the metric and then by the other measure.
    pub is_best: bool,
}

impl<'a> Improver<'a> {
    pub(super) fn new(board: &'a Board, pushes: Vec<Push>, metric: Metric, floor: u32) -> Self {
        Self {
            board,
            metric,
            floor,
            is_best: pushes.is_empty(),
            trail: Trail::new(board, pushes),
            sides: board.sides(&board.blocked(&[])),
            distances: board.map(None),
            held: 0,
            tools: None,
            rng: Rng::new(0, 0),
        }
    }

    /// The best solution so far, which is never worse than the first.
    pub(super) fn pushes(&self) -> &[Push] {
        &self.trail.pushes
    }

    fn cost(&self) -> u32 {
        match self.metric {
            Metric::Moves => self.trail.moves(&self.all_times()),
            _ => self.pushes().len() as u32,
        }
    }

    fn all_times(&self) -> Range<usize> {
        0..self.trail.pushes.len()
    }

    /// Goes on until the solution is proved best, or a round of tries with `patience` nodes each
    /// has gained nothing.
    pub(super) fn run(&mut self, patience: u64, meter: &mut Meter) -> Result<(), Limit> {
        let boxes = self.board.goals.len();
        let both = match self.metric {
            Metric::Moves => Aim::MovesThenPushes,
            _ => Aim::PushesThenMoves,
        };
        let mut effort = FIRST_EFFORT;
        while !self.is_best {
            let all = Vec::from_iter(0..boxes);
            let (_, has_tried_all) =
                self.replan(self.all_times(), &all, both, 8 * effort, meter)?;
            // A pairing takes a position that needs so many pushes for dead, which proves nothing.
            self.is_best = has_tried_all && self.cost() < UNREACHABLE.into();
            let seeks_pushes =
                both == Aim::PushesThenMoves && self.pushes().len() > self.floor as usize;
            let mut gains = 0;
            for _ in 0..NEW_SEARCHES {
                if seeks_pushes && !self.is_best {
                    self.solve_anew(2 * effort, meter)?;
                }
            }
            for turn in 0..12 + 4 * boxes {
                if self.is_best {
                    break;
                }
                let aim = if seeks_pushes && turn % 8 != 7 {
                    Aim::Pushes
                } else {
                    both
                };
                let (times, free) = self.choose(aim);
                let (has_gained, _) = self.replan(times, &free, aim, effort, meter)?;
                gains += usize::from(has_gained && (aim == Aim::Pushes || !seeks_pushes));
            }
            let (pushes, moves) = (self.pushes().len(), self.trail.moves(&self.all_times()));
            meter.tell(|| message!("best-so-far", pushes, moves));
            if gains == 0 && effort >= patience {
                break;
            } else if gains <= 1 {
                effort = MOST_EFFORT.min(2 * effort);
            }
        }
        Ok(())
    }

    /// Takes a shorter solution if a feature-space search finds one. That may fill the goals in
    /// quite another order, which no change of a few boxes leads to.
    fn solve_anew(&mut self, effort: u64, meter: &mut Meter) -> Result<(), Limit> {
        let mut found = None;
        let ended = meter.capped(effort, |meter| self.search_thriftily(&mut found, meter));
        if let Some(mut pushes) = found {
            // A limit that runs out now is seen by the next step.
            let _ = shorten(self.board, &mut pushes, meter);
            self.trail = Trail::new(self.board, pushes);
        }
        match ended {
            Err(Limit::Memory) => Ok(()),
            ended => ended.map(drop),
        }
    }

    /// Leaves ever shorter solutions in `found`.
    fn search_thriftily(
        &mut self,
        found: &mut Option<Vec<Push>>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let board = self.board;
        let (style, strategy) = MEMBERS[self.rng.below(MEMBERS.len())];
        let plan = Plan::new(board, style, self.rng.below(1 << 30) as u64, meter)?;
        let costs = self.costs(&board.goals, meter)?;
        let held = self.held + costs.bytes();
        let mut search = Search::new(board, plan, strategy);
        search.thrift = Some(Thrift::new(
            costs,
            self.pushes().len() as u32,
            self.rng.below(3) as u16,
        ));
        let tools = self.tools.get_or_insert_with(|| Tools::new(board));
        loop {
            meter.node()?;
            meter.poll()?;
            meter.hold(held + search.bytes(board) + tools.detector.bytes(board))?;
            match search.turn(tools) {
                Turn::Going => {}
                Turn::Exhausted => return Ok(()),
                Turn::Solved(pushes) => {
                    if let Some(thrift) = &mut search.thrift {
                        thrift.bound = pushes.len() as u32;
                    }
                    *found = Some(pushes);
                }
            }
        }
    }

    /// A stretch, and the boxes that are free in it.
    fn choose(&mut self, aim: Aim) -> (Range<usize>, Vec<usize>) {
        let movers = &self.trail.movers;
        let rng = &mut self.rng;
        let total = movers.len();
        let longest = if aim == Aim::Pushes { 3 * total } else { total };
        let length = (longest >> rng.below(5)).max(8) * (4 + rng.below(4)) / 4;
        let middle = rng.below(total);
        let times = middle.saturating_sub(length / 2)..total.min(middle + length / 2 + 1);
        // Boxes that move at about the same times are those that hinder each other.
        let wanted = 2 + rng.below(MOST_FREE - 1).min(rng.below(MOST_FREE - 1));
        let mut free = vec![movers[middle]];
        for _ in 0..8 * wanted {
            let of = free[rng.below(free.len())];
            let own = Vec::from_iter(times.clone().filter(|&time| movers[time] == of));
            let reach = 8 << rng.below(4);
            let near = (own[rng.below(own.len())] + rng.below(2 * reach)).saturating_sub(reach);
            if times.contains(&near) && !free.contains(&movers[near]) && free.len() < wanted {
                free.push(movers[near]);
            }
        }
        (times, free)
    }

    fn costs(&mut self, targets: &[Cell], meter: &Meter) -> Result<Costs, Limit> {
        let board = self.board;
        let mut costs = Costs::new(board.next.0.len(), targets.len());
        for (index, &target) in targets.iter().enumerate() {
            meter.poll()?;
            let distances = self.distances[target].get_or_insert_with(|| {
                self.held += 8 * board.next.0.len();
                board.pushes_to(&[target], &self.sides)
            });
            for cell in board.cells() {
                costs.set(cell, index, distances[cell]);
            }
            meter.hold(self.held + costs.bytes())?;
        }
        Ok(costs)
    }

    /// Takes a better way through a stretch. Returns whether there was one, and whether all were
    /// tried.
    fn replan(
        &mut self,
        times: Range<usize>,
        free: &[usize],
        aim: Aim,
        effort: u64,
        meter: &mut Meter,
    ) -> Result<(bool, bool), Limit> {
        let stretch = Stretch::new(self.board, &self.trail, &times, free);
        let costs = self.costs(&stretch.targets, meter)?;
        let mut replan = Replan::new(self.board, stretch, costs, aim, self.rng.chance(0.5));
        let ended = meter.reserve(self.held, |meter| {
            meter.capped(effort, |meter| replan.run(meter))
        });
        let found = replan.found();
        let has_gained = found.is_some();
        if let Some(better) = found {
            let mut pushes = std::mem::take(&mut self.trail.pushes);
            pushes.splice(times, better);
            self.trail = Trail::new(self.board, pushes);
        }
        match ended {
            Err(Limit::Memory) => Ok((has_gained, false)),
            ended => Ok((has_gained, ended?.is_some())),
        }
    }
}
