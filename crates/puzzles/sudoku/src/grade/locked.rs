//! Pointing and claiming. If a house has a digit only where it crosses another, the digit lies in the crossing, and so
//! nowhere else in the other house. The direct forms see at once that this leaves a hidden single, and need no marks.

use super::board::{Board, bits, sign};
use super::{Step, Technique};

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
            let Some(&(cover, _)) = shape.crossings[house]
                .iter()
                .find(|crossing| places & !crossing.1 == 0)
            else {
                continue;
            };
            let reason = || {
                format!(
                    "in {}, {} lies in {}",
                    shape.houses[house],
                    sign(digit),
                    shape.houses[cover]
                )
            };
            let outside = |house: usize| move |&cell: &usize| shape.within[cell] >> house & 1 == 0;
            if !is_direct {
                let gone = board.among(
                    board.holders(cover, digit).filter(outside(house)),
                    1 << digit,
                );
                match board.removal(technique.plain(), gone, board.holders(house, digit), reason) {
                    None => continue,
                    step => return step,
                }
            }
            for &(next, _) in shape.crossings[cover].iter().filter(|next| next.0 != house) {
                let mut left = board.holders(next, digit).filter(outside(cover));
                if let (Some(cell), None, true) = (
                    left.next(),
                    left.next(),
                    next / shape.side == house / shape.side,
                ) {
                    let reason = || {
                        format!(
                            "{}, which leaves it one place in {}",
                            reason(),
                            shape.houses[next]
                        )
                    };
                    return Some(board.placement(
                        technique.plain(),
                        (cell, digit),
                        board.holders(house, digit),
                        reason,
                    ));
                }
            }
        }
    }
    None
}
