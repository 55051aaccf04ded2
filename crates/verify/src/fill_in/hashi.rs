//! Hashi: straight bridges, at most two side by side and none crossing, join all islands. An
//! island's number counts its bridges.

use super::connected::Connected;
use super::marks;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["islands"], formula)?;
    let words = grid.words(puzzle, "islands")?;
    let islands = Vec::from_iter((0..grid.area()).filter(|&cell| words[cell] != "."));
    let mut graph = Connected::new(vec![Lit::TRUE; islands.len()]);
    let mut bridges = vec![Vec::new(); islands.len()];
    // For each cell of water, a bridge that may pass over it.
    let mut over = vec![Lit::FALSE; grid.area()];
    for (island, &start) in islands.iter().enumerate() {
        for (down, right) in [(0, 1), (1, 0)] {
            let ray = || grid.ray(start, down, right);
            let Some(other) = ray().find_map(|cell| islands.binary_search(&cell).ok()) else {
                continue;
            };
            let first = formula.unknown();
            let second = formula.unknown();
            formula.clause(&[!second, first]);
            bridges[island].extend([first, second]);
            bridges[other].extend([first, second]);
            graph.join(island, other, first);
            for water in ray().take_while(|&cell| cell != islands[other]) {
                formula.clause(&[!first, !over[water]]);
                over[water] = first;
            }
        }
    }
    for (&cell, own) in islands.iter().zip(&bridges) {
        if let Some(number) = marks::number(words[cell], "?", "islands")? {
            marks::count(formula, own, number)?;
        }
    }
    formula.rule(graph);
    Ok(())
}
