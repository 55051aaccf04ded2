//! The sizes of regions, and each reason that is given for them, against brute force.

use super::layout::Meaning;
use super::{Clue, GrowthRules, Lit, Model, RegionSizes};
use crate::grid::Grid;
use crate::model::{Selection, audit};
use crate::rule::{Rule, Tier};
use tokeru_core::{Budget, Meter, Rng};
use tokeru_sat::Source;

/// The size of each cell's region, if the borders part just the cells of different sizes.
fn sizes_between(grid: Grid, borders: &[bool]) -> Option<Vec<u32>> {
    let mut sizes = vec![0; grid.cells()];
    for region in grid.groups(|edge| !borders[edge]) {
        for &cell in &region {
            sizes[cell] = region.len() as u32;
        }
    }
    let is_right = |edge: usize| {
        let [one, other] = grid.ends(edge);
        borders[edge] == (sizes[one] != sizes[other])
    };
    (0..grid.edges()).all(is_right).then_some(sizes)
}

fn all_fillings(grid: Grid) -> Vec<Vec<u32>> {
    let borders = |bits: usize| Vec::from_iter((0..grid.edges()).map(|at| bits >> at & 1 == 1));
    let fillings = (0..1 << grid.edges()).filter_map(|bits| sizes_between(grid, &borders(bits)));
    fillings.collect()
}

fn random_clues(fillings: &[Vec<u32>], rng: &mut Rng) -> Vec<Clue> {
    let filling = fillings[rng.below(fillings.len())].iter();
    filling
        .map(|&size| rng.chance(0.2).then_some(size))
        .collect()
}

fn fits(clues: &[Clue], sizes: &[u32]) -> bool {
    let mut cells = clues.iter().zip(sizes);
    cells.all(|(clue, &size)| clue.is_none_or(|clue| clue == size))
}

fn state(model: &mut Model, borders: &[Lit], clues: &[Clue]) -> RegionSizes {
    let sizes = model.region_sizes(borders, clues).unwrap();
    for (cell, &clue) in clues.iter().enumerate() {
        if let Some(size) = clue {
            model.clause(&[sizes.is_as_given(cell, size)]);
        }
    }
    for edge in 0..borders.len() {
        model.share_size(&sizes, edge);
        model.differ_in_size(&sizes, edge);
    }
    let rule = Rule::new("size", Tier::Glance, Default::default);
    let rules = GrowthRules {
        single: rule,
        limit: rule,
        extend: rule,
        neighbour: rule,
    };
    model.fill_regions(&sizes, &rules);
    model.leave_room(&sizes);
    model.try_shapes(&sizes);
    model.try_pockets(&sizes);
    sizes
}

/// The value of each variable in a filling.
fn values(model: &Model, sizes: &RegionSizes, clues: &[Clue], filling: &[u32]) -> Vec<bool> {
    let layout = &sizes.0;
    let grid = layout.grid;
    // For each spot, the first cell of its region, and the size if a plane stands for it.
    let mut regions = vec![(0, None); layout.spots()];
    let is_inner = |edge: usize| filling[grid.ends(edge)[0]] == filling[grid.ends(edge)[1]];
    for region in grid.groups(is_inner) {
        let has_clue = region.iter().any(|&cell| clues[cell].is_some());
        let named = (has_clue || !layout.may_be_unnamed(region.len())).then_some(region.len());
        for &cell in &region {
            regions[layout.spot(cell)] = (region[0], named);
        }
    }
    let value = |variable| match layout.meaning(Lit::of(variable)) {
        Meaning::Nothing => true,
        Meaning::Size { plane, spot } => {
            regions[spot as usize].1 == Some(layout.planes[plane as usize].size)
        }
        Meaning::Unnamed { spot } => regions[spot as usize].1.is_none(),
        Meaning::Border { spots } => regions[spots[0] as usize] != regions[spots[1] as usize],
    };
    (0..model.solver.variables()).map(value).collect()
}

#[test]
fn the_borders_are_those_of_brute_force() {
    for (width, height) in [(3, 3), (2, 4), (11, 1), (1, 5)] {
        let grid = Grid { width, height };
        let fillings = all_fillings(grid);
        for seed in 0..8 {
            let clues = random_clues(&fillings, &mut Rng::new(seed, 0));
            audit(
                grid,
                grid.edges(),
                |model, borders| drop(state(model, borders, &clues)),
                |borders| sizes_between(grid, borders).is_some_and(|sizes| fits(&clues, &sizes)),
            );
        }
    }
}

#[test]
fn every_reason_holds_in_every_filling() {
    let grid = Grid {
        width: 4,
        height: 3,
    };
    let fillings = all_fillings(grid);
    for seed in 0..60 {
        let rng = &mut Rng::new(seed, 0);
        let clues = random_clues(&fillings, rng);
        let plain = (seed % 4 == 0).then_some(Selection::ALL);
        let mut model = Model::new(grid, plain, Meter::start(&Budget::unlimited()));
        let borders = model.edges(|_| true);
        let sizes = state(&mut model, &borders, &clues);
        let fitting = fillings.iter().filter(|filling| fits(&clues, filling));
        let solutions = Vec::from_iter(fitting.map(|own| values(&model, &sizes, &clues, own)));
        let assert_impossible = |all: &[Lit]| {
            let holds = |own: &Vec<bool>| {
                all.iter()
                    .all(|lit| own[lit.variable()] != lit.is_negative())
            };
            assert!(!solutions.iter().any(holds), "{all:?} with {clues:?}");
        };
        let solver = &mut model.solver;
        let mut order = Vec::from_iter((1..solver.variables()).map(Lit::of));
        for _ in 0..30 {
            assert!(solver.settle());
            rng.shuffle(&mut order);
            for &lit in &order {
                if solver.trail().is_open(lit) && !solver.suppose(lit.is(rng.chance(0.3))) {
                    assert_impossible(solver.conflict().0);
                    break;
                }
            }
            for lit in solver.trail().literals().to_vec() {
                let mut reason = vec![!lit];
                if let Source::Propagator(_) = solver.reason(lit, &mut reason) {
                    assert_impossible(&reason);
                }
            }
        }
    }
}
