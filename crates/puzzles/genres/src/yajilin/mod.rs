//! Yajilin: shade the cells that the arrows count, and draw one loop through all the others.

mod arrow;

pub use arrow::Arrow;

use tokeru_core::{Message, message};
use tokeru_pencil::code::Link;
use tokeru_pencil::lines::{ONE_LOOP, UNBROKEN, check_loop, ways};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{Board, Direction, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Place, Rule, Site, Solution, Tier};

/// The genre Yajilin.
pub struct Yajilin;

/// The clues, each an [`Arrow`] or [`BLANK`](tokeru_pencil::BLANK).
pub const ARROWS: Field = Field::new("arrows", Site::Cells, arrow::WORDS);

const CLEAR: Rule = Rule::new("clue-clear", Tier::Glance, || message!("yajilin-clear"));
const FILLED: Rule = Rule::new("filled", Tier::Glance, || message!("yajilin-filled"));
const APART: Rule = Rule::new("shaded-apart", Tier::Glance, || message!("yajilin-apart"));
const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("yajilin-number"));
const ROOM: Rule = Rule::new("room", Tier::Reckoning, || message!("yajilin-room"));
const BETWEEN: Rule = Rule::new("between-arrows", Tier::Reckoning, || {
    message!("yajilin-between")
});
const EXITS: Rule = Rule::new("two-exits", Tier::Reckoning, || message!("yajilin-exits"));

impl Genre for Yajilin {
    const KIND: &'static str = "yajilin";
    const TITLE: fn() -> Message = || message!("yajilin");
    const HOW_TO_PLAY: fn() -> Message = || message!("yajilin-how-to-play");
    const RULES: &'static [Rule] = &[ONE_LOOP, UNBROKEN, CLEAR, FILLED, APART, NUMBER];
    const LAYER: Layer = Layer::LinesAndShading;
    const FIELDS: &'static [Field] = &[ARROWS];
    const LINK: Option<Link> =
        Some(Link::new(&["yajilin", "yajirin"], &[(arrow::CODE, &[ARROWS])]).ignoring("b"));
    const LEVELS: [Effort; 3] = [
        Effort::Reckoning,
        Effort::Together,
        Effort::ShortSupposition,
    ];
    const EXAMPLE: &'static str = "yajilin 5x5
        .  .  .  .  1v
        .  .  .  .  .
        1> .  .  0^ .
        0^ .  .  .  .
        .  .  .  .  .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        check_loop(grid, solution, faults);
        for (cell, clue) in board.clues(&ARROWS).iter().enumerate() {
            let has_line = !ways(grid, solution, cell).is_empty();
            if clue.is_some() && (has_line || solution.has(cell)) {
                faults.add(&CLEAR, [cell]);
            } else if clue.is_none() && has_line == solution.has(cell) {
                faults.add(&FILLED, [cell]);
            }
        }
        for pair in (0..grid.edges()).map(|edge| grid.ends(edge)) {
            if pair.iter().all(|&cell| solution.has(cell)) {
                faults.add(&APART, pair);
            }
        }
        for cell in 0..grid.cells() {
            if let Some((way, number)) = numbered(board, cell) {
                let shaded = grid.ray(cell, way).filter(|&other| solution.has(other));
                if shaded.count() != number {
                    faults.add(&NUMBER, [cell]);
                }
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let is_free = |cell: usize| board.clues(&ARROWS)[cell].is_none();
        let lines = model.edges(|edge| grid.ends(edge).into_iter().all(is_free));
        let passes = model.one_loop(&lines);
        let mut shaded = vec![Lit::FALSE; grid.cells()];
        for cell in (0..grid.cells()).filter(|&cell| is_free(cell)) {
            shaded[cell] = shade_unless(model, cell, passes[cell]);
        }
        for pair in (0..grid.edges()).map(|edge| grid.ends(edge)) {
            model.rule(&APART, pair);
            model.clause(&pair.map(|cell| !shaded[cell]));
        }
        for (cell, _) in board.given(&ARROWS) {
            if model.is_plain() && model.is_out_of_budget(0) {
                return;
            }
            count_along(board, model, &shaded, cell);
        }
        if model.is_plain() {
            for cell in (0..grid.cells()).filter(|&cell| is_free(cell)) {
                keep_exits(model, &lines, &shaded, cell);
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let pointer = |(cell, clue)| {
            let arrow = Arrow::of(clue).map(|arrow| (arrow.way, arrow.label()));
            Figure::Pointer(cell, arrow)
        };
        board.given(&ARROWS).map(pointer).collect()
    }
}

/// The direction and the number of a cell's clue, if it has both.
fn numbered(board: &Board, cell: usize) -> Option<(Direction, usize)> {
    let arrow = Arrow::of(board.clues(&ARROWS)[cell]?)?;
    Some((arrow.way, arrow.number? as usize))
}

/// Whether a cell without a clue is shaded. For a player that is a step of its own.
fn shade_unless(model: &mut Model, cell: usize, passes: Lit) -> Lit {
    let mut shaded = !passes;
    if model.is_plain() {
        shaded = model.variable();
        model.rule(&FILLED, [cell]);
        model.clause(&[shaded, passes]);
        model.clause(&[!shaded, !passes]);
    }
    model.show(Place::Cell(cell), 1, shaded);
    shaded
}

/// States a clue's number. If another arrow ahead points the same way, their difference is enough.
fn count_along(board: &Board, model: &mut Model, shaded: &[Lit], cell: usize) {
    let Some((way, number)) = numbered(board, cell) else {
        return;
    };
    let ray = board.grid().ray(cell, way);
    let ahead = ray.clone().find_map(|other| {
        let (_, rest) = numbered(board, other).filter(|arrow| arrow.0 == way)?;
        Some((other, rest))
    });
    if ahead.is_none() || model.is_plain() {
        let cells = pick(shaded, ray.clone());
        count(model, &NUMBER, &[cell], &cells, number);
    }
    if let Some((next, rest)) = ahead {
        let cells = pick(shaded, ray.take_while(|&other| other != next));
        match number.checked_sub(rest) {
            Some(between) => count(model, &BETWEEN, &[cell, next], &cells, between),
            None => {
                model.rule(&BETWEEN, [cell, next]);
                model.clause(&[]);
            }
        }
    }
}

/// So many of a row of cells are shaded, as some clues say.
fn count(model: &mut Model, rule: &Rule, clues: &[usize], cells: &[Lit], number: usize) {
    model.rule(rule, clues.iter().copied());
    let least = if model.is_plain() {
        number
    } else {
        number.min(1)
    };
    model.count(cells, least..=number);
    if number > 1 {
        model.rule(&ROOM, clues.iter().copied());
        model.at_least_spaced(cells, number);
    }
}

/// The loop passes a cell beside a shaded one, by two of its other three sides.
fn keep_exits(model: &mut Model, lines: &[Lit], shaded: &[Lit], cell: usize) {
    model.rule(&EXITS, [cell]);
    for way in Direction::ALL {
        if let Some(next) = model.grid().step(cell, way) {
            let others = [way.turned(), way.opposite(), way.opposite().turned()];
            let [first, second, third] = others.map(|other| model.line(lines, cell, other));
            for [one, other] in [[first, second], [first, third], [second, third]] {
                model.clause(&[!shaded[next], one, other]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_loops, assert_agrees};
    use tokeru_core::{Puzzle, Rng};
    use tokeru_pencil::{BLANK, Grid, Pencil};

    fn random_board(rng: &mut Rng) -> Board {
        let (width, height) = [(3, 3), (4, 4), (5, 3), (5, 4), (3, 6)][rng.below(5)];
        let grid = Grid { width, height };
        let mut board = Board::new(Yajilin::FIELDS, grid);
        let usual = Direction::ALL[rng.below(4)];
        for _ in 0..rng.below(4) {
            let way = [usual, Direction::ALL[rng.below(4)]][rng.below(2)];
            let number = [None, Some(0), Some(0), Some(1), Some(1), Some(2)][rng.below(6)];
            let clue = Arrow { way, number }.clue();
            let clue = if rng.chance(0.1) { BLANK } else { clue };
            board.clues_mut(&ARROWS)[rng.below(grid.cells())] = Some(clue);
        }
        board
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        assert_agrees::<Yajilin, _>(80, random_board, |board| {
            let grid = board.grid();
            let shade_the_rest = |mut solution: Solution| {
                for (cell, clue) in board.clues(&ARROWS).iter().enumerate() {
                    let is_left = clue.is_none() && ways(grid, &solution, cell).is_empty();
                    solution.cells[cell] = u32::from(is_left);
                }
                solution
            };
            Vec::from_iter(all_loops(grid).map(shade_the_rest))
        });
    }

    #[test]
    fn links_hold_every_form_of_clue() {
        let text = "yajilin 4x2\n1^ . 17v ?\n?< . . 300→";
        let puzzle: Pencil<Yajilin> = text.parse().unwrap();
        let link = "https://puzz.link/p?yajilin/4/2/11a7110.3.b-412c\n";
        assert_eq!(puzzle.write("puzzlink").unwrap(), link);
        let grey = "https://puzz.link/p?yajilin/b/4/2/11a711+3.b-412c";
        assert_eq!(grey.parse(), Ok(puzzle));
        for refused in ["o/2/2/d", "2/2/01c"] {
            let link = format!("https://puzz.link/p?yajilin/{refused}");
            assert!(link.parse::<Pencil<Yajilin>>().is_err(), "{link}");
        }
    }
}
