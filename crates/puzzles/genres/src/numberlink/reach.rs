//! What a player sees of the room that the lines leave each other.

use tokeru_core::message;
use tokeru_pencil::model::{Graph, Lit};
use tokeru_pencil::{Model, Rule, Tier};

/// The rules take a variable for each pair in each cell, and are left out if that makes more.
const MOST_VARIABLES: usize = 200_000;

const APART: Rule = Rule::new("lines-apart", Tier::Reckoning, || {
    message!("numberlink-apart")
});
const WAY: Rule = Rule::new("way-left", Tier::Reckoning, || message!("numberlink-way"));

/// Each pair keeps a way between its two cells, which no other pair's line takes.
pub fn add(model: &mut Model, pairs: &[Vec<usize>], lines: &[Lit]) {
    let grid = model.grid();
    if pairs.len() * grid.cells() > MOST_VARIABLES {
        return;
    }
    let mut pair_at = vec![None; grid.cells()];
    for (pair, cells) in pairs.iter().enumerate() {
        for &cell in cells {
            pair_at[cell] = Some(pair);
        }
    }
    // For each pair, whether its line passes each cell.
    let mut passes = Vec::new();
    for pair in 0..pairs.len() {
        passes.push(Vec::from_iter(pair_at.iter().map(|&own| match own {
            Some(own) => Lit::TRUE.is(own == pair),
            None => model.variable(),
        })));
    }
    model.rule(&APART, []);
    for cell in (0..grid.cells()).filter(|&cell| pair_at[cell].is_none()) {
        model.at_most(&Vec::from_iter(passes.iter().map(|own| own[cell])), 1);
    }
    for own in &passes {
        for (edge, &line) in lines.iter().enumerate() {
            let [one, other] = grid.ends(edge).map(|cell| own[cell]);
            model.implies(&[line, one], other);
            model.implies(&[line, other], one);
        }
    }
    for (cells, own) in pairs.iter().zip(passes) {
        model.rule(&WAY, cells.iter().copied());
        let arcs = (0..grid.edges()).map(|edge| (grid.ends(edge), lines[edge]));
        model.connected(Graph::new(own, arcs));
    }
}
