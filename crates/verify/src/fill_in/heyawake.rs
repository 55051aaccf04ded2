//! Heyawake: a room's number counts its shaded cells. Those share no side. The others are
//! connected, and no straight run of them crosses two borders.

use super::connected::Connected;
use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["rooms", "numbers"], formula)?;
    let shaded = Vec::from_iter((0..grid.area()).map(|_| formula.unknown()));
    let rooms = grid.regions(puzzle, "rooms")?;
    marks::count_each(puzzle, "numbers", &rooms, &shaded, formula)?;
    let room_of = grid.numbers(puzzle, "rooms")?;
    for line in grid.rows().chain(grid.columns()) {
        let follows_border = |&place: &usize| room_of[line[place - 1]] != room_of[line[place]];
        let borders = Vec::from_iter((1..line.len()).filter(follows_border));
        for pair in borders.windows(2) {
            formula.clause(&marks::pick(&shaded, &line[pair[0] - 1..=pair[1]]));
        }
    }
    marks::keep_apart(formula, grid, &shaded);
    let unshaded = shaded.iter().map(|&lit| !lit).collect();
    formula.rule(Connected::of_cells(grid, unshaded));
    Ok(())
}
