//! Sudoku with any of its variants together: cages, regions, diagonals, anti-knight, anti-king,
//! thermometers, arrows and Kropki dots. The side is 100 at most.
//!
//! Killer Sudoku and jigsaw Sudoku are the same puzzles under their own names.

mod cages;
pub(crate) mod fields;
mod figures;
mod fpuzzles;
mod houses;
mod innies;
pub(crate) mod layout;
mod lz_string;
mod model;
pub(crate) mod rules;
mod sieve;
pub(crate) mod solo;
#[cfg(test)]
mod tests;

pub use crate::latin::GIVENS;
pub use fields::{ALL_BLACK_DOTS, ALL_WHITE_DOTS, ANTI_KING, ANTI_KNIGHT, ARROWS, BLACK_DOTS};
pub use fields::{BOX, CAGES, DIAGONAL_DOWN, DIAGONAL_UP, REGIONS, SUMS, THERMOMETERS, WHITE_DOTS};

use crate::latin;
use solo::{SOLO, Variants};
use tokeru_core::{InputError, Message, message};
use tokeru_pencil::code::{Foreign, Tatham};
use tokeru_pencil::{
    Board, Effort, Faults, Field, Figure, Genre, Layer, Model, Rule, Sizes, Solution,
};

/// The genre of Sudoku with variants.
pub struct VariantSudoku;

impl Genre for VariantSudoku {
    const KIND: &'static str = "variant-sudoku";
    const TITLE: fn() -> Message = || message!("variant-sudoku");
    const HOW_TO_PLAY: fn() -> Message = || message!("variant-sudoku-how-to-play");
    const RULES: &'static [Rule] = &[
        latin::FILLED,
        latin::KEPT,
        latin::ROW,
        latin::COLUMN,
        rules::IN_BOX,
        rules::IN_REGION,
        rules::CAGE,
        rules::SUM,
        rules::DIAGONAL,
        rules::KNIGHT,
        rules::KING,
        rules::THERMOMETER,
        rules::ARROW,
        rules::WHITE,
        rules::BLACK,
        rules::NO_WHITE,
        rules::NO_BLACK,
    ];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] = fields::FIELDS;
    const SIZES: Sizes = fields::SIZES;
    const BLANK_SIDE: usize = 9;
    const TATHAM: Option<Tatham> = Some(SOLO.claiming(|params| {
        let variants = Variants::of(params);
        variants.has_diagonals && !variants.is_jigsaw && !variants.is_killer
    }));
    const FOREIGN: Option<Foreign> = Some(fpuzzles::FPUZZLES);
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "variant-sudoku 4x4
        . . . .
        . 3 1 .
        . 4 3 .
        . . . .
        thermometers:
        r3c1 r2c1 r2c2 r3c2
        arrows:
        r1c1 r1c2 r1c3 r2c3
        white_dots:
        r3c2 r3c3
        r3c3 r3c4
        r4c1 r4c2
        r3c3 r4c3";

    fn validate(board: &Board) -> Result<(), InputError> {
        layout::validate(board)
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        rules::check(board, solution, faults);
    }

    fn model(board: &Board, model: &mut Model) {
        model::model(board, model);
    }

    fn figures(board: &Board) -> Vec<Figure> {
        figures::figures(board)
    }
}
