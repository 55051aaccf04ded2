//! Star Battle is made by growing regions around random stars, and then shifting their borders.

use super::orders::{any_of, refuse_small};
use super::revise::{Aim, Draft, revise};
use crate::star_battle::{REGIONS, STARS, StarBattle};
use std::ops::RangeInclusive;
use tokeru_core::{Message, PuzzleOption, Takes, message};
use tokeru_pencil::make::{Attempt, Make, Order, SIZE, Workshop};
use tokeru_pencil::{Board, Grid, Regions};

const STAR_COUNT: PuzzleOption = PuzzleOption::new("stars", Takes::Number, || {
    message!("star-battle-option-stars")
});

/// In published puzzles of 10 × 10, about this share of the edges are borders.
const BORDER_SHARE: f64 = 0.38;

fn stars(order: &Order) -> usize {
    order
        .spec
        .number("stars")
        .unwrap_or(match order.grid.width {
            ..=8 => 1,
            9..=13 => 2,
            _ => 3,
        })
}

/// A smaller region would give its stars away, and a larger one would swamp the board.
fn region_sizes(order: &Order) -> RangeInclusive<usize> {
    2 * stars(order)..=5 * order.grid.width / 2
}

/// About as many borders as a setter would draw. Regions with more cells for each star are rounder.
fn usual_borders(order: &Order) -> usize {
    let grid = order.grid;
    let share = BORDER_SHARE * (10.0 / grid.width as f64).sqrt();
    let stretch = 1.0 + 0.15 * stars(order).saturating_sub(2) as f64;
    (share * stretch * grid.edges() as f64) as usize
}

impl Make for StarBattle {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, STAR_COUNT];

    fn refuse(order: &Order) -> Option<Message> {
        let stars = stars(order);
        // Two lines hold a star in every other column at most.
        let least = stars
            .saturating_mul(4)
            .saturating_add(usize::from(stars > 1));
        if stars == 0 {
            Some(message!("star-battle-no-stars"))
        } else if order.grid.width < least {
            Some(message!("star-battle-too-many-stars", stars, least))
        } else {
            refuse_small(order, [4, 5, 7, 8])
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let mut sky = Sky {
            grid,
            labels: (0..grid.cells()).map(|cell| cell / grid.width).collect(),
            is_star: Vec::new(),
        };
        // Regions that are the rows leave the stars free.
        let rows = sky.board(shop);
        let Some(solution) = shop.random_solution(&rows, 1.0)? else {
            return Ok(None);
        };
        sky.is_star = (0..grid.cells()).map(|cell| solution.has(cell)).collect();
        for _ in 0..50 {
            shop.spend(grid.cells() as u64)?;
            let plots = plots(shop, &sky.is_star);
            if let Some(regions) = join(shop, &plots) {
                sky.labels = plots.iter().map(|&plot| regions[plot]).collect();
                let sizes = region_sizes(shop.order);
                if (0..grid.width).all(|region| sizes.contains(&sky.size(region))) {
                    return revise(shop, sky);
                }
            }
        }
        Ok(None)
    }
}

/// For each cell, the number of the star whose plot it is in. Plots grow at different rates.
fn plots(shop: &mut Workshop, is_star: &[bool]) -> Vec<usize> {
    let grid = shop.order.grid;
    let mut plots = vec![usize::MAX; grid.cells()];
    let mut rates = Vec::new();
    let mut frontier = Vec::from_iter((0..grid.cells()).filter(|&cell| is_star[cell]));
    for (plot, &star) in frontier.iter().enumerate() {
        plots[star] = plot;
        rates.push([0.35, 0.6, 1.0][shop.rng.below(3)]);
    }
    while !frontier.is_empty() {
        let index = shop.rng.below(frontier.len());
        let plot = plots[frontier[index]];
        let sides = grid.neighbours(frontier[index]);
        match any_of(shop, sides.filter(|&cell| plots[cell] == usize::MAX)) {
            Some(cell) if shop.rng.chance(rates[plot]) => {
                plots[cell] = plot;
                frontier.push(cell);
            }
            Some(_) => {}
            None => drop(frontier.swap_remove(index)),
        }
    }
    plots
}

/// The region of each plot, if neighbours can be joined so that each region has its stars. The
/// plots with the fewest free neighbours go first.
fn join(shop: &mut Workshop, plots: &[usize]) -> Option<Vec<usize>> {
    let grid = shop.order.grid;
    let count = stars(shop.order);
    let mut neighbours = vec![Vec::new(); count * grid.width];
    for edge in 0..grid.edges() {
        let [one, other] = grid.ends(edge).map(|cell| plots[cell]);
        if one != other && !neighbours[one].contains(&other) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
    }
    let mut regions = vec![None; neighbours.len()];
    for region in 0..grid.width {
        let mut candidates = Vec::from_iter(0..regions.len());
        let mut adjacent = Vec::new();
        for _ in 0..count {
            let is_free = |plot: &&usize| regions[**plot].is_none();
            let freedom = |plot: &&usize| neighbours[**plot].iter().filter(is_free).count();
            shop.rng.shuffle(&mut candidates);
            let plot = *candidates.iter().filter(is_free).min_by_key(freedom)?;
            regions[plot] = Some(region);
            adjacent.extend(&neighbours[plot]);
            candidates.clone_from(&adjacent);
        }
    }
    regions.into_iter().collect()
}

#[derive(Clone)]
struct Sky {
    grid: Grid,
    /// The region of each cell.
    labels: Vec<usize>,
    is_star: Vec<bool>,
}

impl Sky {
    fn size(&self, region: usize) -> usize {
        self.labels.iter().filter(|&&label| label == region).count()
    }

    fn borders(&self) -> usize {
        let ends = (0..self.grid.edges()).map(|edge| self.grid.ends(edge));
        ends.filter(|&[one, other]| self.labels[one] != self.labels[other])
            .count()
    }

    /// Gives a cell without a star to the region of a neighbour, along with all that only it
    /// connects with the stars of its own.
    fn shift(&mut self, shop: &mut Workshop, cell: usize) -> bool {
        let own = self.labels[cell];
        let sides = self.grid.neighbours(cell);
        let Some(other) = any_of(shop, sides.filter(|&side| self.labels[side] != own)) else {
            return false;
        };
        if self.is_star[cell] {
            return false;
        }
        let is_own = |at: usize| at != cell && self.labels[at] == own;
        let mut stars = (0..self.labels.len()).filter(|&at| is_own(at) && self.is_star[at]);
        let mut kept = Vec::from_iter(stars.next());
        let mut visited = 0;
        while let Some(&at) = kept.get(visited) {
            visited += 1;
            for next in self.grid.neighbours(at) {
                if is_own(next) && !kept.contains(&next) {
                    kept.push(next);
                }
            }
        }
        let taker = self.labels[other];
        let sizes = [kept.len(), self.size(taker) + self.size(own) - kept.len()];
        let allowed = region_sizes(shop.order);
        if !stars.all(|star| kept.contains(&star))
            || !sizes.iter().all(|size| allowed.contains(size))
        {
            return false;
        }
        for (at, label) in self.labels.iter_mut().enumerate() {
            if *label == own && !kept.contains(&at) {
                *label = taker;
            }
        }
        true
    }
}

impl Draft for Sky {
    type Genre = StarBattle;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        board.clues_mut(&STARS)[0] = Some(stars(shop.order) as u32);
        board.set_regions(&REGIONS, Regions::of_labels(self.labels.iter().map(Some)));
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        let grid = self.grid;
        let usual = usual_borders(shop.order);
        // A few more now and then let a draft out of a dead end.
        let slack = if shop.rng.chance(0.2) { usual / 8 } else { 0 };
        let most = self.borders().max(usual + slack);
        let mut cell = near;
        let mut has_changed = false;
        for _ in 0..=shop.rng.below(5) {
            has_changed |= self.shift(shop, cell);
            cell = any_of(shop, grid.neighbours(cell)).unwrap_or(cell);
        }
        has_changed && self.borders() <= most
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_side};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<StarBattle>(&of_side(6), Level::Medium, &REGIONS);
        let board =
            assert_makes::<StarBattle>(&of_side(9).with_option("stars", 2), Level::Easy, &REGIONS);
        assert_eq!(board.clues(&STARS), [Some(2)]);
        assert_refuses::<StarBattle>(&of_side(6).with_option("stars", 2), "at least 9");
        assert_refuses::<StarBattle>(&of_side(6).with_option("stars", 0), "at least one star");
    }
}
