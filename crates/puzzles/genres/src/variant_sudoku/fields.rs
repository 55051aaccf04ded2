//! The keys of Sudoku's variants. Each kind has all of them, and requires only its own.

use crate::latin::GIVENS;
use tokeru_pencil::{Field, Site, Sizes};

const MOST_SIDE: usize = 100;
pub(crate) const SIZES: Sizes = Sizes::SquareUpTo(MOST_SIDE);

/// The fields of the kind that requires none.
pub(super) const FIELDS: &[Field] = &starting_with([GIVENS, BOX, REGIONS, CAGES, SUMS]);

/// The rows and the columns of a box. Without it and without regions, boxes are as nearly square
/// as can be, and wider than they are tall.
pub const BOX: Field = Field::numbers("box", Site::Whole(2), 1, MOST_SIDE as u32).optional();
/// Regions that take the place of the boxes.
pub const REGIONS: Field = Field::plain("regions", Site::Regions).optional();
/// Cages, in which no digit repeats. They need not cover the grid.
pub const CAGES: Field = Field::plain("cages", Site::Cages).optional();
/// The sum of each cage that has one.
pub const SUMS: Field = Field::numbers("sums", Site::Rooms("cages"), 1, 9999).optional();
/// Whether the diagonal from the top left corner has each digit once.
pub const DIAGONAL_DOWN: Field = Field::plain("diagonal_down", Site::Switch).optional();
/// Whether the diagonal from the bottom left corner has each digit once.
pub const DIAGONAL_UP: Field = Field::plain("diagonal_up", Site::Switch).optional();
/// Whether cells a knight's move apart must differ.
pub const ANTI_KNIGHT: Field = Field::plain("anti_knight", Site::Switch).optional();
/// Whether cells that touch at a corner must differ.
pub const ANTI_KING: Field = Field::plain("anti_king", Site::Switch).optional();
/// Thermometers, each from its bulb.
pub const THERMOMETERS: Field = Field::plain("thermometers", Site::Paths).optional();
/// Arrows, each from its circle.
pub const ARROWS: Field = Field::plain("arrows", Site::Paths).optional();
/// Kropki's white dots, between consecutive digits.
pub const WHITE_DOTS: Field = Field::plain("white_dots", Site::Pairs).optional();
/// Kropki's black dots, between a digit and its double.
pub const BLACK_DOTS: Field = Field::plain("black_dots", Site::Pairs).optional();
/// Whether neighbours with no dot of either colour may not be consecutive.
pub const ALL_WHITE_DOTS: Field = Field::plain("all_white_dots", Site::Switch).optional();
/// Whether neighbours with no dot of either colour may not be a digit and its double.
pub const ALL_BLACK_DOTS: Field = Field::plain("all_black_dots", Site::Switch).optional();

/// The same field, which a puzzle must state.
pub(crate) const fn required(mut field: Field) -> Field {
    field.is_required = true;
    field
}

/// A kind's fields: the givens, the box, the regions, the cages and their sums in an order of its
/// own, and then the rest.
pub(crate) const fn starting_with(own: [Field; 5]) -> [Field; 15] {
    [
        own[0],
        own[1],
        own[2],
        own[3],
        own[4],
        DIAGONAL_DOWN,
        DIAGONAL_UP,
        ANTI_KNIGHT,
        ANTI_KING,
        THERMOMETERS,
        ARROWS,
        WHITE_DOTS,
        BLACK_DOTS,
        ALL_WHITE_DOTS,
        ALL_BLACK_DOTS,
    ]
}
