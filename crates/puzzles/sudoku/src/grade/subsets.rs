//! Subsets and fish, which are one argument. If n things must each take a different option, and
//! have only n options between them, they use them all up. The things are cells of a house (naked
//! subsets), digits of a house (hidden subsets), or the lines that need one digit (fish).

use super::board::{Board, bits, count, lowest, sign, signs};
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use tokeru_core::{message, words};

/// Offers `visit` each choice of `size` masks, none of them empty, whose union has exactly `width`
/// bits. It gets the chosen positions and the union.
pub(super) fn choose<T>(
    masks: &[u32],
    size: usize,
    width: usize,
    mut visit: impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        masks: &[u32],
        size: usize,
        width: usize,
        mut open: u32,
        chosen: u32,
        union: u32,
        visit: &mut impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if size == 0 {
            return if count(union) == width {
                visit(chosen, union)
            } else {
                None
            };
        }
        while count(open) >= size {
            let at = lowest(open);
            open &= open - 1;
            let wider = union | masks[at];
            if count(wider) <= width
                && let Some(found) =
                    extend(masks, size - 1, width, open, chosen | 1 << at, wider, visit)
            {
                return Some(found);
            }
        }
        None
    }
    let mut open = 0;
    for (at, &mask) in masks.iter().enumerate() {
        open |= u32::from(mask != 0 && count(mask) <= width) << at;
    }
    extend(masks, size, width, open, 0, 0, &mut visit)
}

/// The candidates at each position of a house.
pub(super) fn marks_of(board: &Board, house: usize) -> [u32; 25] {
    let mut marks = [0; 25];
    for (own, &cell) in marks.iter_mut().zip(&board.shape.members[house]) {
        *own = board.marks[cell];
    }
    marks
}

/// The houses that lack more digits than a subset has.
fn open_houses(board: &Board, size: usize) -> impl Iterator<Item = usize> {
    let is_open = move |&house: &usize| count(board.lacking[house]) > size;
    board.shape.scan().filter(is_open)
}

pub(super) fn naked(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let shape = board.shape;
    open_houses(board, size).find_map(|house| {
        let marks = &marks_of(board, house)[..shape.side];
        choose(marks, size, size, |chosen, digits| {
            let places = bits(digits).fold(0, |places, digit| places | board.places(house, digit));
            let gone = board.among(shape.cells(house, places & !chosen), digits);
            let reason = || {
                let cells = shape.names(shape.cells(house, chosen));
                let look = board.look_at_house(house);
                let house = shape.house_name(house);
                let idea = message!("naked-subset", size, cells, digits = signs(digits), house);
                Argument::new(look, idea)
            };
            board.removal(technique.plain(), gone, shape.cells(house, chosen), reason)
        })
    })
}

pub(super) fn hidden(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let shape = board.shape;
    open_houses(board, size).find_map(|house| {
        choose(board.all_places(house), size, size, |digits, places| {
            let gone = board.among(shape.cells(house, places), !digits);
            let reason = || {
                let cells = shape.names(shape.cells(house, places));
                let look = board.look_at_house(house);
                let house = shape.house_name(house);
                let idea = message!("hidden-subset", size, house, digits = signs(digits), cells);
                Argument::new(look, idea)
            };
            board.removal(technique.plain(), gone, shape.cells(house, places), reason)
        })
    })
}

/// A hidden subset that leaves another digit one place in its house.
pub(super) fn direct(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let shape = board.shape;
    open_houses(board, size).find_map(|house| {
        choose(board.all_places(house), size, size, |digits, places| {
            let left = |digit: usize| board.places(house, digit) & !places;
            let digit = bits(board.lacking[house]).find(|&digit| left(digit).is_power_of_two())?;
            let placed = Candidate::at(shape.members[house][lowest(left(digit))], digit);
            let reason = || {
                let cells = shape.names(shape.cells(house, places));
                let look = board.look_at_house(house);
                let house = shape.house_name(house);
                let digit = sign(digit);
                let digits = signs(digits);
                Argument::new(
                    look,
                    message!("hidden-subset-direct", house, digits, cells, digit),
                )
            };
            Some(board.placement(
                technique.plain(),
                placed,
                shape.cells(house, places),
                reason,
            ))
        })
    })
}

/// A fish on one digit. `base` and `cover` are the first houses of its two kinds of line.
fn fish_on(
    board: &Board,
    technique: Technique,
    size: usize,
    digit: usize,
    [base, cover]: [usize; 2],
) -> Option<Step> {
    let shape = board.shape;
    let mut lines = [0; 25];
    let lines = &mut lines[..shape.side];
    for (line, places) in lines.iter_mut().enumerate() {
        *places = board.places(base + line, digit);
    }
    choose(lines, size, size, |bases, covers| {
        let others = |line| shape.cells(cover + line, board.places(cover + line, digit) & !bases);
        let gone = board.among(bits(covers).flat_map(others), 1 << digit);
        let cells = bits(bases).flat_map(|line| board.holders(base + line, digit));
        let named = |first: usize, lines| {
            words::all_of(bits(lines).map(|line| shape.house_name(first + line)))
        };
        let reason = || {
            let bases = named(base, bases);
            let covers = named(cover, covers);
            let digit = sign(digit);
            let look = message!("look-for-digit-in", digit, houses = &bases);
            Argument::new(look, message!("fish", bases, digit, covers))
        };
        board.removal(technique.plain(), gone, cells, reason)
    })
}

pub(super) fn fish(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let side = board.shape.side;
    (0..side).find_map(|digit| {
        let in_rows = fish_on(board, technique, size, digit, [0, side]);
        in_rows.or_else(|| fish_on(board, technique, size, digit, [side, 0]))
    })
}
