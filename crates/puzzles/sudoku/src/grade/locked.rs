//! Pointing and claiming. If a house has a digit only where it crosses another, the digit lies in
//! the crossing, and so nowhere else in the other house. The direct forms see at once that this
//! leaves a hidden single, and need no marks.

use super::board::{Board, bits, sign};
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use tokeru_core::message;

/// A digit that a house has only where it crosses `cover`.
#[derive(Clone, Copy)]
struct Locked {
    house: usize,
    digit: usize,
    cover: usize,
}

/// The cells of a house that have a candidate and are not in another house.
fn holders_outside(
    board: &Board,
    house: usize,
    digit: usize,
    other: usize,
) -> impl Iterator<Item = usize> {
    let is_outside = move |&cell: &usize| board.shape.within[cell] >> other & 1 == 0;
    board.holders(house, digit).filter(is_outside)
}

/// Takes the digit out of the rest of the cover.
fn removal(board: &Board, technique: Technique, locked: Locked) -> Option<Step> {
    let Locked {
        house,
        digit,
        cover,
    } = locked;
    let gone = board.among(holders_outside(board, cover, digit, house), 1 << digit);
    let reason = || {
        let look = board.look_at_house(house);
        let [house, cover] = [house, cover].map(|each| board.shape.house_name(each));
        Argument::new(look, message!("locked", house, digit = sign(digit), cover))
    };
    board.removal(technique.plain(), gone, board.holders(house, digit), reason)
}

/// Places the digit in another house of the same kind, where the cover leaves it one place.
fn placement(board: &Board, technique: Technique, locked: Locked) -> Option<Step> {
    let Locked {
        house,
        digit,
        cover,
    } = locked;
    let shape = board.shape;
    for &(next, _) in &shape.crossings[cover] {
        if next == house || next / shape.side != house / shape.side {
            continue;
        }
        let mut left = holders_outside(board, next, digit, cover);
        if let Some(cell) = left.next()
            && left.next().is_none()
        {
            let reason = || {
                let [house, cover, next] = [house, cover, next].map(|each| shape.house_name(each));
                let look = message!("look-at-both", one = &house, other = &next);
                Argument::new(
                    look,
                    message!("locked-direct", house, digit = sign(digit), cover, next),
                )
            };
            let placed = Candidate::at(cell, digit);
            let cells = board.holders(house, digit);
            return Some(board.placement(technique.plain(), placed, cells, reason));
        }
    }
    None
}

pub(super) fn find(board: &Board, technique: Technique) -> Option<Step> {
    let shape = board.shape;
    let is_pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let is_direct = matches!(
        technique,
        Technique::DirectPointing | Technique::DirectClaiming
    );
    for house in shape
        .scan()
        .filter(|&house| shape.is_box(house) == is_pointing)
    {
        for digit in bits(board.lacking[house]) {
            let places = board.places(house, digit);
            let mut crossings = shape.crossings[house].iter();
            let Some(&(cover, _)) = crossings.find(|(_, shared)| places & !shared == 0) else {
                continue;
            };
            let locked = Locked {
                house,
                digit,
                cover,
            };
            let step = if is_direct {
                placement(board, technique, locked)
            } else {
                removal(board, technique, locked)
            };
            if step.is_some() {
                return step;
            }
        }
    }
    None
}
