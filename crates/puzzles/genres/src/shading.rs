//! The rules that genres of shaded cells and of placed objects share.

use tokeru_core::message;
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{Faults, Grid, Model, Rule, Solution, Tier};

pub(crate) const APART: Rule = Rule::new("shaded-apart", Tier::Glance, || message!("shaded-apart"));
pub(crate) const UNDIVIDED: Rule = Rule::new("unshaded-connected", Tier::Reckoning, || {
    message!("unshaded-connected")
});

/// Checks that shaded cells share no side, and do not cut the others apart.
pub(crate) fn check_undivided(grid: Grid, solution: &Solution, faults: &mut Faults) {
    for pair in (0..grid.edges()).map(|edge| grid.ends(edge)) {
        if pair.iter().all(|&cell| solution.has(cell)) {
            faults.add(&APART, pair);
        }
    }
    faults.unless_one(&UNDIVIDED, grid.areas(|cell| !solution.has(cell)));
}

/// The shaded cells of a genre in which they share no side, and do not cut the others apart.
pub(crate) fn undivided(model: &mut Model) -> Vec<Lit> {
    let grid = model.grid();
    let shaded = model.cells(|_| true);
    for [one, other] in (0..grid.edges()).map(|edge| grid.ends(edge)) {
        model.rule(&APART, []);
        model.clause(&[!shaded[one], !shaded[other]]);
    }
    model.rule(&UNDIVIDED, []);
    model.undivided(&shaded);
    shaded
}

/// Checks that no two objects touch, even at a corner.
pub(crate) fn check_untouched(rule: &Rule, grid: Grid, solution: &Solution, faults: &mut Faults) {
    for cell in (0..grid.cells()).filter(|&cell| solution.has(cell)) {
        for other in grid
            .around(cell)
            .filter(|&other| other > cell && solution.has(other))
        {
            faults.add(rule, [cell, other]);
        }
    }
}

/// No two objects touch, even at a corner.
pub(crate) fn untouched(rule: &Rule, model: &mut Model, objects: &[Lit]) {
    let grid = model.grid();
    model.rule(rule, []);
    for square in grid.squares() {
        model.at_most(&square.map(|cell| objects[cell]), 1);
    }
    if grid.width.min(grid.height) == 1 {
        for pair in objects.windows(2) {
            model.at_most(pair, 1);
        }
    }
}

/// Each line with a number needs room for so many objects that do not touch. So do two such lines
/// side by side together, since each place along the two holds one object at most.
pub(crate) fn need_room(
    [for_one, for_two]: [&Rule; 2],
    model: &mut Model,
    objects: &[Lit],
    lines: &[(Vec<usize>, Option<u32>)],
) {
    for (index, (line, count)) in lines.iter().enumerate() {
        let Some(count) = *count else {
            continue;
        };
        model.rule(for_one, line.iter().copied());
        model.at_least_spaced(&pick(objects, line.iter().copied()), count as usize);
        if let Some((next, Some(more))) = lines.get(index + 1) {
            model.rule(for_two, line.iter().chain(next).copied());
            let places = line.iter().zip(next);
            let band = Vec::from_iter(
                places.map(|(&one, &other)| model.any(&[objects[one], objects[other]])),
            );
            model.at_least_spaced(&band, (count + more) as usize);
        }
    }
}
