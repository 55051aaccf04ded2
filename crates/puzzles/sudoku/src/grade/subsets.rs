//! Subsets and fish, which are one argument. If n things must each take a different option, and have only n options
//! between them, they use them all up. The things are cells of a house (naked subsets), digits of a house (hidden
//! subsets), or the lines that need one digit (fish).

use super::board::{Board, bits, count, list, lowest, sign, signs};
use super::{Step, Technique};

/// Offers `visit` each choice of `size` masks, none of them empty, whose union has exactly `width` bits.
/// It gets the chosen positions and the union.
pub(super) fn choose<T>(
    masks: &[u32],
    size: usize,
    width: usize,
    mut visit: impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        masks: &[u32],
        (size, width): (usize, usize),
        mut open: u32,
        (chosen, union): (u32, u32),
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
            if count(union | masks[at]) <= width
                && let Some(found) = extend(
                    masks,
                    (size - 1, width),
                    open,
                    (chosen | 1 << at, union | masks[at]),
                    visit,
                )
            {
                return Some(found);
            }
        }
        None
    }
    let fits = |open: u32, (at, &mask): (usize, &u32)| {
        open | u32::from(mask != 0 && count(mask) <= width) << at
    };
    extend(
        masks,
        (size, width),
        masks.iter().enumerate().fold(0, fits),
        (0, 0),
        &mut visit,
    )
}

/// The candidates at each position of a house.
pub(super) fn marks_of(board: &Board, house: usize) -> [u32; 25] {
    let mut marks = [0; 25];
    marks
        .iter_mut()
        .zip(&board.shape.members[house])
        .for_each(|(marks, &cell)| *marks = board.marks[cell]);
    marks
}

pub(super) fn naked(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let shape = board.shape;
    shape
        .scan()
        .filter(|&house| count(board.lacking[house]) > size)
        .find_map(|house| {
            choose(
                &marks_of(board, house)[..shape.side],
                size,
                size,
                |chosen, digits| {
                    let others = bits(digits)
                        .fold(0, |places, digit| places | board.places(house, digit))
                        & !chosen;
                    let cells = shape.cells(house, chosen);
                    let reason = || {
                        format!(
                            "{} use up {} in {}",
                            shape.names(cells.clone()),
                            signs(digits),
                            shape.houses[house]
                        )
                    };
                    board.removal(
                        technique.plain(),
                        board.among(shape.cells(house, others), digits),
                        cells.clone(),
                        reason,
                    )
                },
            )
        })
}

pub(super) fn hidden(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let shape = board.shape;
    let is_direct = matches!(
        technique,
        Technique::DirectHiddenPair | Technique::DirectHiddenTriple
    );
    shape
        .scan()
        .filter(|&house| count(board.lacking[house]) > size)
        .find_map(|house| {
            choose(board.all_places(house), size, size, |digits, places| {
                let cells = shape.cells(house, places);
                let reason = || {
                    format!(
                        "in {}, {} fit only {}",
                        shape.houses[house],
                        signs(digits),
                        shape.names(cells.clone())
                    )
                };
                if !is_direct {
                    return board.removal(
                        technique.plain(),
                        board.among(cells.clone(), !digits),
                        cells.clone(),
                        reason,
                    );
                }
                let left = |digit: usize| board.places(house, digit) & !places;
                let digit =
                    bits(board.lacking[house]).find(|&digit| left(digit).is_power_of_two())?;
                let reason = || format!("{}, which leaves {} one place", reason(), sign(digit));
                let cell = shape.members[house][lowest(left(digit))];
                Some(board.placement(technique.plain(), (cell, digit), cells.clone(), reason))
            })
        })
}

pub(super) fn fish(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let (shape, side) = (board.shape, board.shape.side);
    (0..side)
        .flat_map(|digit| [(digit, 0, side), (digit, side, 0)])
        .find_map(|(digit, base, cover)| {
            let mut lines = [0; 25];
            (0..side).for_each(|line| lines[line] = board.places(base + line, digit));
            choose(&lines[..side], size, size, |bases, covers| {
                let others = |line: usize| {
                    shape.cells(cover + line, board.places(cover + line, digit) & !bases)
                };
                let named = |first: usize, lines: u32| {
                    list(bits(lines).map(|line| shape.houses[first + line]))
                };
                let reason = || {
                    format!(
                        "in {}, {} lies only in {}",
                        named(base, bases),
                        sign(digit),
                        named(cover, covers)
                    )
                };
                let cells = bits(bases).flat_map(|line| board.holders(base + line, digit));
                board.removal(
                    technique.plain(),
                    board.among(bits(covers).flat_map(others), 1 << digit),
                    cells,
                    reason,
                )
            })
        })
}
