//! Jigsaw Sudoku: regions take the place of the boxes. A puzzle may also have any key of
//! [`crate::variant_sudoku`].

use crate::latin::{COLUMN, FILLED, GIVENS, KEPT, ROW};
use crate::variant_sudoku::VariantSudoku;
use crate::variant_sudoku::fields::{self, BOX, CAGES, REGIONS, SUMS, required};
use crate::variant_sudoku::rules::IN_REGION;
use crate::variant_sudoku::solo::{SOLO, Variants};
use tokeru_core::{InputError, Message, message};
use tokeru_pencil::code::Tatham;
use tokeru_pencil::{
    Board, Effort, Faults, Field, Figure, Genre, Layer, Model, Rule, Sizes, Solution,
};

/// The genre jigsaw Sudoku.
pub struct JigsawSudoku;

impl Genre for JigsawSudoku {
    const KIND: &'static str = "jigsaw-sudoku";
    const TITLE: fn() -> Message = || message!("jigsaw-sudoku");
    const HOW_TO_PLAY: fn() -> Message = || message!("jigsaw-sudoku-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, KEPT, ROW, COLUMN, IN_REGION];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] =
        &fields::starting_with([required(REGIONS), GIVENS, BOX, CAGES, SUMS]);
    const SIZES: Sizes = fields::SIZES;
    const BLANK_SIDE: usize = 9;
    const TATHAM: Option<Tatham> = Some(SOLO.claiming(|params| {
        let variants = Variants::of(params);
        variants.is_jigsaw && !variants.is_killer
    }));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "jigsaw-sudoku 5x5
        a a a b b
        a c a b b
        c c d e b
        c d d e e
        c d d e e
        givens:
        . 5 . . 3
        . . 1 . .
        . 3 5 4 .
        . . 2 . .
        5 . . 2 .";

    fn validate(board: &Board) -> Result<(), InputError> {
        VariantSudoku::validate(board)
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        VariantSudoku::check(board, solution, faults);
    }

    fn model(board: &Board, model: &mut Model) {
        VariantSudoku::model(board, model);
    }

    fn figures(board: &Board) -> Vec<Figure> {
        VariantSudoku::figures(board)
    }
}
