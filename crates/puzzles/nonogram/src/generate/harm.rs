//! How much a changed cell spoils a picture.

use crate::Solution;
use crate::puzzle::differences;

/// The harm of moving an edge by a cell, and what is added if the shapes change with it.
const EDGE: usize = 2;
const SHAPE: usize = 3;

/// The steps to the eight cells around one, clockwise. Those at even places share a side with it.
const RING: [(isize, isize); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// The colours around a cell. All is background beyond the board.
fn ring(picture: &Solution, index: usize) -> [u8; 8] {
    let width = picture.width;
    RING.map(|(right, down)| {
        let x = (index % width).checked_add_signed(right);
        let y = (index / width).checked_add_signed(down);
        let place = x.filter(|&x| x < width).zip(y);
        let colour = place.and_then(|(x, y)| picture.cells.get(y * width + x));
        colour.copied().unwrap_or(0)
    })
}

/// Whether a colour's shapes stay joined as they are, with this cell or without it. That is so if
/// Yokoi's connectivity number is 1.
fn is_simple(ring: [u8; 8], colour: u8) -> bool {
    let has = |place: usize| ring[place % 8] == colour;
    let begins_shape = |&side: &usize| !has(side) && (has(side + 1) || has(side + 2));
    (0..8).step_by(2).filter(begins_shape).count() == 1
}

/// The harm of giving a cell another colour. It is least for filling a notch, and most for cutting
/// a line, closing an eye or making a stray dot.
pub(super) fn of_change(picture: &Solution, index: usize, colour: u8) -> usize {
    let ring = ring(picture, index);
    let inks = [picture.cells[index], colour]
        .into_iter()
        .filter(|&ink| ink != 0);
    let reshaped = inks.filter(|&ink| !is_simple(ring, ink)).count();
    let sides = ring.iter().step_by(2).filter(|&&side| side == colour);
    let is_spur = sides.count() < 2;
    let thins_line = colour == 0 && ring.iter().filter(|&&cell| cell != 0).count() < 3;
    EDGE + 2 * SHAPE * reshaped + usize::from(is_spur) + SHAPE * usize::from(thins_line)
}

/// The harm of all the changes that lead from one picture to another.
pub(super) fn between(original: &Solution, changed: &Solution) -> usize {
    let mut picture = original.clone();
    let mut harm = 0;
    for index in differences(original, changed) {
        harm += of_change(&picture, index, changed.cells[index]);
        picture.cells[index] = changed.cells[index];
    }
    harm
}

/// Whether so much has changed that the picture is another one: more than an eighth of its filled
/// cells, and more than a few.
pub(super) fn is_great(original: &Solution, changed: &Solution) -> bool {
    let filled = original.cells.iter().filter(|&&colour| colour != 0).count();
    differences(original, changed).len() > (filled / 8).max(3)
}
