//! Land that falls into islands, each around one clue.
//!
//! Each island has a variable for each cell within its reach, which says that it holds the cell.
//! Clauses keep the islands apart, and [`Model::piece`] gives each its size.

mod exits;
mod shore;

use super::graph::Graph;
use super::state::Model;
use crate::grid::Grid;
use crate::rule::Rule;
use exits::{Exits, Part, Pattern};
use std::ops::RangeInclusive;
use std::rc::Rc;
use tokeru_sat::Lit;

/// What a clue says of its island.
#[derive(Clone, Debug)]
pub struct Island {
    /// The clue's cell.
    pub cell: usize,
    /// The sizes that the island may have.
    pub sizes: RangeInclusive<usize>,
}

/// A genre's words for the parts of [`Model::islands`].
#[derive(Clone, Copy, Debug)]
pub struct IslandRules {
    /// Every island has a clue.
    pub has_clue: Rule,
    /// No island has two clues.
    pub apart: Rule,
    /// An island has the size that its clue says, so it stops when complete and grows until then.
    pub size: Rule,
    /// An island needs room, and cannot reach far cells.
    pub reach: Rule,
    /// A cell beside every exit of an unfinished island belongs to no other.
    pub exits: Rule,
}

impl Model {
    /// The cells that are `land` form just these islands, which share no side with each other.
    /// No two of the clues may be in one cell.
    pub fn islands(&mut self, land: &[Lit], islands: &[Island], rules: &IslandRules) {
        let grid = self.grid();
        let mut chart = Chart::new(grid, islands, self.is_plain());
        let mut claims = vec![Vec::new(); grid.cells()];
        for island in islands {
            if !self.has_room() {
                return;
            }
            let mut parts = Vec::new();
            for cell in chart.reach(island) {
                let is_held = if cell == island.cell {
                    Lit::TRUE
                } else {
                    self.variable()
                };
                claims[cell].push((island.cell, is_held));
                parts.push((cell, is_held));
            }
            self.keep_apart(land, island, &parts, &chart, &rules.apart);
            if self.is_plain() {
                self.grow_plainly(land, island, &parts, rules);
            }
            self.rule(&rules.reach, [island.cell]);
            self.piece(&parts, island.sizes.clone());
        }
        for (cell, own) in claims.iter().enumerate() {
            let mut owners = Vec::from_iter(own.iter().map(|claim| claim.1));
            self.rule(&rules.apart, [cell]);
            self.at_most(&owners, 1);
            if self.is_plain() {
                self.keep_shore(cell, &claims);
            }
            self.rule(&rules.has_clue, [cell]);
            owners.push(!land[cell]);
            self.clause(&owners);
        }
        if self.is_plain() {
            self.rule(&rules.has_clue, []);
            self.join_to_clues(land, islands);
        }
    }

    /// An island holds only land, and all the land beside what it holds.
    fn keep_apart(
        &mut self,
        land: &[Lit],
        island: &Island,
        parts: &[(usize, Lit)],
        chart: &Chart,
        apart: &Rule,
    ) {
        for &(cell, is_held) in parts {
            if !self.is_plain() {
                self.implies(&[is_held], land[cell]);
            }
            for next in self.grid().neighbours(cell) {
                if let Ok(index) = parts.binary_search_by_key(&next, |part| part.0) {
                    self.defining(|model| model.implies(&[is_held, land[next]], parts[index].1));
                } else if chart.has_clue[next] || !self.is_plain() {
                    // A plain model has parts up to where the size forbids them anyway.
                    self.rule(apart, [island.cell, next]);
                    self.clause(&[!is_held, !land[next]]);
                }
            }
        }
    }

    /// The easy cases of what [`Model::piece`] finds, and a pattern that it misses.
    fn grow_plainly(
        &mut self,
        land: &[Lit],
        island: &Island,
        parts: &[(usize, Lit)],
        rules: &IslandRules,
    ) {
        let held = Vec::from_iter(parts.iter().map(|part| part.1));
        self.rule(&rules.size, [island.cell]);
        self.at_most(&held, *island.sizes.end());
        // This is no mere definition here, so that a player is told to mark the cell.
        for &(cell, is_held) in parts {
            self.implies(&[is_held], land[cell]);
        }
        let parts = Rc::from_iter(parts.iter().map(|&(cell, is_held)| Part {
            cell,
            is_held,
            is_land: land[cell],
        }));
        let grid = self.grid();
        let exits = |pattern| Exits {
            grid,
            parts: Rc::clone(&parts),
            clue: island.cell,
            least: *island.sizes.start(),
            pattern,
        };
        let watched = held.iter().flat_map(|&lit| [lit, !lit]);
        self.propagator(exits(Pattern::OnlyExit), watched.clone());
        self.rule(&rules.exits, [island.cell]);
        self.propagator(exits(Pattern::BesideAll), watched);
    }

    /// All land is connected to a clue. This applies before it is known to which.
    fn join_to_clues(&mut self, land: &[Lit], islands: &[Island]) {
        let grid = self.grid();
        let hub = grid.cells();
        let sides = (0..grid.edges()).map(|edge| grid.ends(edge));
        let spokes = islands.iter().map(|island| [island.cell, hub]);
        let arcs = sides.chain(spokes).map(|ends| (ends, Lit::TRUE));
        self.connected(Graph::new([land, &[Lit::TRUE]].concat(), arcs));
    }
}

/// Where the clues are, to find what each island can reach.
struct Chart {
    grid: Grid,
    is_plain: bool,
    has_clue: Vec<bool>,
    /// The number of clues beside each cell.
    clues_beside: Vec<u8>,
    is_seen: Vec<bool>,
}

impl Chart {
    fn new(grid: Grid, islands: &[Island], is_plain: bool) -> Self {
        let mut has_clue = vec![false; grid.cells()];
        let mut clues_beside = vec![0; grid.cells()];
        for island in islands {
            assert!(!has_clue[island.cell], "two clues share a cell");
            has_clue[island.cell] = true;
            for cell in grid.neighbours(island.cell) {
                clues_beside[cell] += 1;
            }
        }
        Self {
            grid,
            is_plain,
            has_clue,
            clues_beside,
            is_seen: vec![false; grid.cells()],
        }
    }

    /// The cells that an island can reach without touching another clue, in reading order. A plain
    /// model leaves that to its rules: it avoids only the clues, and goes one step too far.
    fn reach(&mut self, island: &Island) -> Vec<usize> {
        let mut cells = vec![island.cell];
        let mut front = 0..1;
        let length = island.sizes.end().saturating_add(self.is_plain.into());
        for steps in (1..length).take(self.grid.cells()) {
            for at in front.clone() {
                for next in self.grid.neighbours(cells[at]) {
                    let is_clear = self.is_plain || self.clues_beside[next] == u8::from(steps == 1);
                    if is_clear && !self.has_clue[next] && !self.is_seen[next] {
                        self.is_seen[next] = true;
                        cells.push(next);
                    }
                }
            }
            front = front.end..cells.len();
            if front.is_empty() {
                break;
            }
        }
        for &cell in &cells {
            self.is_seen[cell] = false;
        }
        cells.sort_unstable();
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tier;
    use crate::model::audit;

    const RULE: Rule = Rule::new("islands", Tier::Glance, || "islands".into());
    const RULES: IslandRules = IslandRules {
        has_clue: RULE,
        apart: RULE,
        size: RULE,
        reach: RULE,
        exits: RULE,
    };
    const GRID: Grid = Grid {
        width: 4,
        height: 3,
    };

    #[test]
    fn each_island_has_one_clue_and_its_size() {
        for clues in [
            vec![],
            vec![(5, 4..=4)],
            vec![(0, 2..=2), (6, 3..=3)],
            vec![(0, 1..=usize::MAX), (3, 1..=1), (10, 2..=4)],
            vec![(0, 1..=2), (1, 1..=2)],
        ] {
            let island = |(cell, sizes)| Island { cell, sizes };
            let islands = Vec::from_iter(clues.into_iter().map(island));
            let is_right = |area: &Vec<usize>| {
                let own = Vec::from_iter(islands.iter().filter(|own| area.contains(&own.cell)));
                matches!(own[..], [only] if only.sizes.contains(&area.len()))
            };
            audit(
                GRID,
                GRID.cells(),
                |model, land| model.islands(land, &islands, &RULES),
                |land| {
                    let areas = GRID.areas(|cell| land[cell]);
                    areas.len() == islands.len() && areas.iter().all(is_right)
                },
            );
        }
    }

    #[test]
    fn exits_give_true_reasons() {
        // The island at the first cell has its own variables here, so that its reasons are judged.
        let grid = Grid {
            width: 3,
            height: 2,
        };
        for size in 1..=4 {
            let island = Island {
                cell: 0,
                sizes: size..=size,
            };
            audit(
                grid,
                2 * grid.cells() - 1,
                |model, literals| {
                    let (land, held) = literals.split_at(grid.cells());
                    let parts =
                        Vec::from_iter([&[Lit::TRUE], held].concat().into_iter().enumerate());
                    let chart = Chart::new(grid, &[], true);
                    model.grow_plainly(land, &island, &parts, &RULES);
                    model.keep_apart(land, &island, &parts, &chart, &RULE);
                    model.piece(&parts, size..=size);
                },
                |values| {
                    let (land, held) = values.split_at(grid.cells());
                    let areas = grid.areas(|cell| land[cell]);
                    let own = (0..grid.cells()).filter(|&cell| cell == 0 || held[cell - 1]);
                    let own = Vec::from_iter(own);
                    own.len() == size && areas.first() == Some(&own)
                },
            );
        }
    }
}
