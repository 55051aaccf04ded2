//! Masyu: draw one loop that goes straight through white pearls and turns on black ones.

use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::lines::{ONE_LOOP, UNBROKEN, check_loop, ways};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{BLANK, Board, Direction, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier, Tokens};

/// The genre Masyu.
pub struct Masyu;

/// The pearls, each [`WHITE`] or [`BLACK`].
pub const PEARLS: Field = Field::new("pearls", Site::Cells, Tokens::Signs(&["w", "b"]));
/// A white pearl.
pub const WHITE: u32 = 0;
/// A black pearl.
pub const BLACK: u32 = 1;

const PASSED: Rule = Rule::new("pearl-passed", Tier::Glance, || message!("masyu-passed"));
const STRAIGHT: Rule = Rule::new("white-straight", Tier::Glance, || {
    message!("masyu-straight")
});
const BESIDE: Rule = Rule::new("white-beside", Tier::Glance, || message!("masyu-beside"));
const TURN: Rule = Rule::new("black-turn", Tier::Glance, || message!("masyu-turn"));
const LEGS: Rule = Rule::new("black-legs", Tier::Glance, || message!("masyu-legs"));
const BLACK_PAIR: Rule = Rule::new("black-pair", Tier::Glance, || message!("masyu-black-pair"));
const WHITE_ROW: Rule = Rule::new("white-row", Tier::Glance, || message!("masyu-white-row"));
const BLACK_BY_EDGE: Rule = Rule::new("black-by-edge", Tier::Glance, || {
    message!("masyu-black-by-edge")
});
const WHITE_ON_EDGE: Rule = Rule::new("white-on-edge", Tier::Glance, || {
    message!("masyu-white-on-edge")
});
const FLANKED: Rule = Rule::new("black-flanked", Tier::Insight, || message!("masyu-flanked"));

impl Genre for Masyu {
    const KIND: &'static str = "masyu";
    const TITLE: fn() -> Message = || message!("masyu");
    const HOW_TO_PLAY: fn() -> Message = || message!("masyu-how-to-play");
    const RULES: &'static [Rule] = &[ONE_LOOP, UNBROKEN, PASSED, STRAIGHT, BESIDE, TURN, LEGS];
    const LAYER: Layer = Layer::Lines;
    const FIELDS: &'static [Field] = &[PEARLS];
    const LINK: Option<Link> = Some(Link::new(
        &["mashu", "masyu", "pearl"],
        &[(Code::CIRCLES, &[PEARLS])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["pearl"], read_pearl));
    const LEVELS: [Effort; 3] = [
        Effort::Reckoning,
        Effort::Together,
        Effort::ShortSupposition,
    ];
    const EXAMPLE: &'static str = "masyu 5x5
        . . . w .
        . . w w .
        . w . w .
        . . . . w
        . . . . .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        check_loop(grid, solution, faults);
        let ways = |cell| ways(grid, solution, cell);
        let is_straight = |cell| matches!(ways(cell)[..], [one, other] if one.opposite() == other);
        let turns = |cell| ways(cell).len() == 2 && !is_straight(cell);
        for (cell, pearl) in board.given(&PEARLS) {
            let own = ways(cell);
            let mut next = own.iter().filter_map(|&way| grid.step(cell, way));
            match pearl {
                _ if own.is_empty() => faults.add(&PASSED, [cell]),
                WHITE if !is_straight(cell) => faults.add(&STRAIGHT, [cell]),
                WHITE if !next.any(turns) => faults.add(&BESIDE, [cell]),
                BLACK if !turns(cell) => faults.add(&TURN, [cell]),
                BLACK if !next.all(is_straight) => faults.add(&LEGS, [cell]),
                _ => {}
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let lines = model.edges(|_| true);
        for (cell, pearl) in board.given(&PEARLS) {
            by_the_edge(model, &lines, cell, pearl);
            match pearl {
                WHITE => white(board, model, &lines, cell),
                BLANK => either(model, &lines, cell),
                _ => black(board, model, &lines, cell),
            }
        }
        let passes = model.one_loop(&lines);
        for (cell, _) in board.given(&PEARLS) {
            model.rule(&PASSED, [cell]);
            model.clause(&[passes[cell]]);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let pearl = |(cell, pearl)| Figure::Pearl {
            cell,
            is_black: pearl == BLACK,
        };
        board.given(&PEARLS).map(pearl).collect()
    }
}

/// The neighbour in a direction, if it holds this pearl.
fn pearl_beside(board: &Board, cell: usize, way: Direction, pearl: u32) -> Option<usize> {
    let next = board.grid().step(cell, way);
    next.filter(|&next| board.clues(&PEARLS)[next] == Some(pearl))
}

/// The line that goes straight on from the neighbour in a direction.
fn onward(model: &Model, lines: &[Lit], cell: usize, way: Direction) -> Lit {
    let next = model.grid().step(cell, way);
    next.map_or(Lit::FALSE, |next| model.line(lines, next, way))
}

/// The two lines by which the loop could turn on the neighbour in a direction.
fn turnings(model: &Model, lines: &[Lit], cell: usize, way: Direction) -> [Lit; 2] {
    let next = model.grid().step(cell, way);
    let sides = [way.turned(), way.turned().opposite()];
    sides.map(|side| next.map_or(Lit::FALSE, |next| model.line(lines, next, side)))
}

/// A pearl with no room in one direction has lines in the others.
fn by_the_edge(model: &mut Model, lines: &[Lit], cell: usize, pearl: u32) {
    for way in Direction::ALL {
        let room = model.grid().ray(cell, way).take(2).count();
        let forced = match (pearl, room) {
            (BLACK, ..2) => {
                model.rule(&BLACK_BY_EDGE, [cell]);
                [
                    model.line(lines, cell, way.opposite()),
                    onward(model, lines, cell, way.opposite()),
                ]
            }
            (WHITE, 0) => {
                model.rule(&WHITE_ON_EDGE, [cell]);
                [way.turned(), way.turned().opposite()].map(|along| model.line(lines, cell, along))
            }
            _ => continue,
        };
        for line in forced {
            model.clause(&[line]);
        }
    }
}

fn white(board: &Board, model: &mut Model, lines: &[Lit], cell: usize) {
    for way in Direction::ALL {
        let line = model.line(lines, cell, way);
        let across = model.line(lines, cell, way.turned());
        let ahead = onward(model, lines, cell, way);
        let behind = onward(model, lines, cell, way.opposite());
        model.rule(&STRAIGHT, [cell]);
        model.implies(&[line], model.line(lines, cell, way.opposite()));
        model.clause(&[line, across]);
        model.clause(&[!line, !across]);
        model.rule(&BESIDE, [cell]);
        model.clause(&[!line, !ahead, !behind]);
        let [left, right] = turnings(model, lines, cell, way.opposite());
        if model.is_plain() {
            let [far_left, far_right] = turnings(model, lines, cell, way);
            model.clause(&[!line, left, right, far_left, far_right]);
            model.clause(&[!line, !ahead, left, right]);
        }
        // The loop cannot turn on a white neighbour, so it must on the other side.
        if let Some(next) = pearl_beside(board, cell, way, WHITE) {
            let third = pearl_beside(board, cell, way.opposite(), WHITE);
            model.rule(&WHITE_ROW, [cell, next].into_iter().chain(third));
            match third {
                Some(_) => model.clause(&[!line]),
                None => model.clause(&[!line, !behind]),
            }
            if model.is_plain() {
                model.clause(&[!line, left, right]);
            }
        }
    }
}

fn black(board: &Board, model: &mut Model, lines: &[Lit], cell: usize) {
    for way in Direction::ALL {
        let line = model.line(lines, cell, way);
        let back = model.line(lines, cell, way.opposite());
        model.rule(&TURN, [cell]);
        model.clause(&[line, back]);
        model.clause(&[!line, !back]);
        let Some(next) = board.grid().step(cell, way) else {
            continue;
        };
        let sides = [way.turned(), way.turned().opposite()];
        model.rule(&LEGS, [cell]);
        model.implies(&[line], model.line(lines, next, way));
        for side in sides {
            model.implies(&[line], !model.line(lines, next, side));
        }
        if pearl_beside(board, cell, way, BLACK).is_some() {
            model.rule(&BLACK_PAIR, [cell, next]);
            model.clause(&[!line]);
        }
        // A leg between two white pearls makes both run beside it, and the other leg meets one.
        let flanks = sides.map(|side| pearl_beside(board, next, side, WHITE));
        if let [Some(one), Some(other)] = flanks {
            model.rule(&FLANKED, [cell, one, other]);
            model.clause(&[!line]);
        }
    }
}

/// A pearl whose colour the generator has yet to choose. No puzzle has one.
fn either(model: &mut Model, lines: &[Lit], cell: usize) {
    for way in Direction::ALL {
        let line = model.line(lines, cell, way);
        let back = model.line(lines, cell, way.opposite());
        let ahead = onward(model, lines, cell, way);
        let behind = onward(model, lines, cell, way.opposite());
        model.implies(&[line, back, ahead], !behind);
        model.implies(&[line, !back], ahead);
    }
}

/// In Pearl's ids, `W` and `B` are pearls, and `a` to `z` are 1 to 26 empty cells.
fn read_pearl(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    description.fill(&mut board, &[PEARLS], |reader| match reader.sign()? {
        'W' => Ok(Run::clue(WHITE)),
        'B' => Ok(Run::clue(BLACK)),
        letter @ 'a'..='z' => Ok(Run::gap(letter as usize - 'a' as usize + 1)),
        _ => Err(reader.stray()),
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_loops, assert_agrees};
    use tokeru_core::{Puzzle, Rng};
    use tokeru_pencil::{Grid, Pencil};

    /// Most of the pearls that fit a random loop, and perhaps one that does not.
    fn random_board(rng: &mut Rng) -> Board {
        let grid = Grid {
            width: 3 + rng.below(3),
            height: 4,
        };
        let mut board = Board::new(Masyu::FIELDS, grid);
        let loops = Vec::from_iter(all_loops(grid));
        let planted = &loops[rng.below(loops.len())];
        for cell in 0..grid.cells() {
            for pearl in [WHITE, BLACK] {
                let mut fuller = board.clone();
                fuller.clues_mut(&PEARLS)[cell] = Some(pearl);
                let mut faults = Faults::default();
                Masyu::check(&fuller, planted, &mut faults);
                if rng.chance(if faults.is_empty() { 0.8 } else { 0.01 }) {
                    board = fuller;
                }
            }
        }
        board
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        assert_agrees::<Masyu, _>(50, random_board, |board| all_loops(board.grid()));
    }

    #[test]
    fn patterns_lose_no_solution() {
        for rows in [
            ". . . . .\n. w . w .\n. . b . .\n. . . . .\n. . . . .",
            ". . . . .\n. w w w .\n. . . . .\n. . . . .",
            ". . . . . .\n. . b b . .\n. . . . . .\n. . . . . .",
        ] {
            let puzzle: Pencil<Masyu> = rows.parse().unwrap();
            assert!(puzzle.audit(all_loops(puzzle.board().grid())) > 0, "{rows}");
        }
    }

    #[test]
    fn links_and_ids_are_read() {
        let puzzle: Pencil<Masyu> = "masyu 3x2\nb . w\n. . w".parse().unwrap();
        let link = "https://puzz.link/p?mashu/3/2/j1\n";
        assert_eq!(puzzle.write("puzzlink").unwrap(), link);
        assert_eq!("pearl:3x2dt:BaWbW".parse(), Ok(puzzle));
        let every_cell = "https://puzz.link/p?mashu/f/3/2/j1";
        assert!(every_cell.parse::<Pencil<Masyu>>().is_err());
    }
}
