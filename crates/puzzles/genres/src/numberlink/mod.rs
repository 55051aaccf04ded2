//! Numberlink: join each pair of equal numbers by a line, so that no two lines share a cell.
//!
//! Cells may stay empty and a line may run beside itself, as on puzz.link. The rules alone leave a
//! search too many ways to go wrong slowly, so the fast model adds three things: only taut
//! lines are sought, each cell has the colour of its pair, and each number lies on one of the two
//! sides of every line.

mod colours;
mod gaps;
mod greedy;
mod lattice;
mod reach;
mod sides;
mod taut;
#[cfg(test)]
mod tests;

use colours::Colours;
use std::collections::HashMap;
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_pencil::code::{Code, Link};
use tokeru_pencil::model::{Lit, PathRules, Restarts};
use tokeru_pencil::{Board, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier};

/// The genre Numberlink.
pub struct Numberlink;

/// The numbers, each of which is there twice.
pub const NUMBERS: Field = Field::numbers("numbers", Site::Cells, 1, 20_000);
/// Flow Free's rule, that no cell stays empty.
pub const FILL: Field = Field::plain("fill", Site::Switch).optional();

const END: Rule = Rule::new("line-end", Tier::Glance, || message!("numberlink-end"));
const ONWARD: Rule = Rule::new("onward", Tier::Glance, || message!("numberlink-onward"));
const MATCH: Rule = Rule::new("match", Tier::Glance, || message!("numberlink-match"));
const FILLED: Rule = Rule::new("filled", Tier::Glance, || message!("numberlink-filled"));

impl Genre for Numberlink {
    const KIND: &'static str = "numberlink";
    const TITLE: fn() -> Message = || message!("numberlink");
    const HOW_TO_PLAY: fn() -> Message = || message!("numberlink-how-to-play");
    const RULES: &'static [Rule] = &[END, ONWARD, MATCH, FILLED];
    const LAYER: Layer = Layer::Lines;
    const FIELDS: &'static [Field] = &[NUMBERS, FILL];
    const LINK: Option<Link> = Some(Link::new(
        &["numlin", "numberlink"],
        &[(Code::NUMBERS, &[NUMBERS])],
    ));
    const LEVELS: [Effort; 3] = [
        Effort::Together,
        Effort::ShortSupposition,
        Effort::LongSupposition,
    ];
    const EXAMPLE: &'static str = "numberlink 5x5
        1 . . 2 3
        . 3 . . .
        . 2 1 . .
        . . . . .
        . . . . .";

    fn validate(board: &Board) -> Result<(), InputError> {
        for cells in cells_by_number(board) {
            let number = board.clues(&NUMBERS)[cells[0]].unwrap_or_default();
            let name = |cell| board.grid().name(cell);
            match cells[..] {
                [only] => return Err(malformed!("numberlink-alone", number, cell = name(only))),
                [_, _, third, ..] => {
                    return Err(malformed!("numberlink-third", number, cell = name(third)));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let numbers = board.clues(&NUMBERS);
        let has_line = |&(edge, _): &(usize, usize)| solution.has_edge(edge);
        let degree = |cell: usize| grid.sides(cell).filter(has_line).count();
        for (cell, number) in numbers.iter().enumerate() {
            match (number, degree(cell)) {
                (Some(_), 1) | (None, 2) => {}
                (Some(_), _) => faults.add(&END, [cell]),
                (None, 0) if board.is_on(&FILL) => faults.add(&FILLED, [cell]),
                (None, 0) => {}
                (None, _) => faults.add(&ONWARD, [cell]),
            }
        }
        for line in grid.groups(|edge| solution.has_edge(edge)) {
            let ends = Vec::from_iter(line.iter().copied().filter(|&cell| numbers[cell].is_some()));
            if ends.iter().any(|&end| numbers[end] != numbers[ends[0]]) {
                faults.add(&MATCH, ends);
            } else if ends.is_empty() && line.len() > 1 {
                faults.add(&MATCH, line);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let numbers = board.clues(&NUMBERS);
        let lines = model.edges(|_| true);
        let rules = PathRules {
            end: END,
            onward: ONWARD,
            matching: MATCH,
        };
        let used = model.paths(&lines, numbers, &rules);
        if board.is_on(&FILL) {
            for cell in (0..used.len()).filter(|&cell| numbers[cell].is_none()) {
                model.rule(&FILLED, [cell]);
                model.clause(&[used[cell]]);
            }
        }
        if model.is_plain() {
            return reach::add(model, &cells_by_number(board), &lines);
        }
        model.search().tuning.restarts = Restarts::ByGlue;
        model.look_nearby();
        let pairs = cells_by_number(board).into_iter();
        let pairs = Vec::from_iter(pairs.map(|cells| [cells[0], cells[1]]));
        if model.may_reduce() {
            narrow(board, model, &pairs, &lines, &used);
        }
        if pairs.len() > 1 {
            let colours = Colours::new(model, &pairs, &lines);
            sides::add(model, numbers, &pairs, &lines, &colours);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let text = |(cell, number): (usize, u32)| Figure::Text(cell, number.to_string());
        let mut figures = Vec::from_iter(board.given(&NUMBERS).map(text));
        if board.is_on(&FILL) {
            figures.push(Figure::Remark(message!("numberlink-fill")));
        }
        figures
    }
}

/// Where only a verdict is asked, says what to try first and what need not be tried at all.
fn narrow(board: &Board, model: &mut Model, pairs: &[[usize; 2]], lines: &[Lit], used: &[Lit]) {
    let grid = board.grid();
    let numbers = board.clues(&NUMBERS);
    let hunch = model.variable();
    model.try_first(hunch);
    if board.is_on(&FILL) {
        // The moves to taut lines leave cells empty, so here such lines are only likely.
        taut::require(model, numbers, lines, used, hunch);
        return;
    }
    taut::require(model, numbers, lines, used, Lit::TRUE);
    model.reduce(move |solution| taut::detour(grid, solution));
    if let Some(drawn) = greedy::solution(model, pairs) {
        for (&line, is_drawn) in lines.iter().zip(drawn) {
            model.implies(&[hunch], line.is(is_drawn));
        }
    } else {
        // Setters mean their lines to fill the board.
        for &is_used in used {
            model.implies(&[hunch], is_used);
        }
    }
}

/// The cells of each number, in reading order.
fn cells_by_number(board: &Board) -> Vec<Vec<usize>> {
    let mut cells: HashMap<u32, Vec<usize>> = HashMap::new();
    for (cell, number) in board.given(&NUMBERS) {
        cells.entry(number).or_default().push(cell);
    }
    let mut lists = Vec::from_iter(cells.into_values());
    lists.sort_unstable();
    lists
}
