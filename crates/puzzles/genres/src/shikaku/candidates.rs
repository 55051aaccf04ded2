//! The rules as a player applies them, by going through the rectangles that fit each number.

use super::rectangle::{Census, Rectangle};
use tokeru_core::message;
use tokeru_pencil::model::Lit;
use tokeru_pencil::{BLANK, Model, Rule, Tier};

const FITS: Rule = Rule::new("fits", Tier::Glance, || message!("shikaku-fits"));
const REACH: Rule = Rule::new("reach", Tier::Reckoning, || message!("shikaku-reach"));
const COMMON: Rule = Rule::new("common", Tier::Insight, || message!("shikaku-common"));

/// The most cells that all the listed rectangles may have together.
const MOST_CELLS: usize = 1 << 18;

/// A clue's cell, and the rectangles that fit it.
pub type Candidates = (usize, Vec<Rectangle>);

/// The candidates of each clue, unless one is a `?` or they are too many to go through.
pub fn list(clues: impl Iterator<Item = (usize, u32)>, census: &Census) -> Option<Vec<Candidates>> {
    let mut all = Vec::new();
    let mut cells = 0;
    for (clue, area) in clues {
        if area == BLANK {
            return None;
        }
        let rectangles = census.rectangles(clue, area as usize);
        cells += rectangles.len() * area as usize;
        if cells > MOST_CELLS {
            return None;
        }
        all.push((clue, rectangles));
    }
    Some(all)
}

/// States that the borders are those of one candidate for each clue. The areas must add up.
pub fn state(model: &mut Model, borders: &[Lit], all: &[Candidates]) {
    let grid = model.grid();
    let mut choices = Vec::new();
    // For each cell, the clues that reach it, each with its rectangles that do.
    let mut covers: Vec<Vec<(usize, Vec<Lit>)>> = vec![Vec::new(); grid.cells()];
    for (index, (clue, rectangles)) in all.iter().enumerate() {
        let chosen = Vec::from_iter(rectangles.iter().map(|_| model.variable()));
        model.rule(&FITS, [*clue]);
        model.clause(&chosen);
        // What the rectangles say of the edges, each with the rectangle that says it.
        let mut marks = Vec::new();
        for (rectangle, &is_chosen) in rectangles.iter().zip(&chosen) {
            let sides = rectangle.cells(grid).flat_map(|cell| grid.sides(cell));
            for (edge, _) in sides.clone().filter(|side| !rectangle.has(grid, side.1)) {
                model.implies(&[is_chosen], borders[edge]);
                marks.push((borders[edge], is_chosen));
            }
            // That a finished rectangle has no border inside needs no step of its own.
            for (edge, next) in sides {
                if rectangle.has(grid, next) && next == grid.ends(edge)[1] {
                    model.defining(|model| model.implies(&[is_chosen], !borders[edge]));
                    marks.push((!borders[edge], is_chosen));
                }
            }
            for cell in rectangle.cells(grid) {
                match covers[cell].last_mut() {
                    Some((last, own)) if *last == index => own.push(is_chosen),
                    _ => covers[cell].push((index, vec![is_chosen])),
                }
            }
        }
        model.rule(&COMMON, [*clue]);
        marks.sort_unstable();
        for alike in marks.chunk_by(|one, next| one.0 == next.0) {
            if alike.len() > 1 {
                let mut clause = chosen.clone();
                clause.retain(|&lit| alike.binary_search(&(alike[0].0, lit)).is_err());
                clause.push(alike[0].0);
                model.clause(&clause);
            }
        }
        choices.push(chosen);
    }
    for (cell, covers) in covers.iter().enumerate() {
        if all.binary_search_by_key(&cell, |own| own.0).is_err() {
            model.rule(&REACH, [cell]);
            reach(model, covers, &choices);
        }
    }
}

/// One of the clues that reach a cell takes it, with one of the rectangles that cover it.
fn reach(model: &mut Model, covers: &[(usize, Vec<Lit>)], choices: &[Vec<Lit>]) {
    let mut owners = Vec::new();
    for (index, covering) in covers {
        let owns = model.any(covering);
        owners.push(owns);
        for &other in &choices[*index] {
            if covering.binary_search(&other).is_err() {
                model.implies(&[owns], !other);
            }
        }
    }
    model.clause(&owners);
}
