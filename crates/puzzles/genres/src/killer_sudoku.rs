//! Killer Sudoku: the digits of a cage differ, and add up to its sum. A puzzle may also have any
//! key of [`crate::variant_sudoku`].

use crate::latin::{COLUMN, FILLED, GIVENS, KEPT, ROW};
use crate::variant_sudoku::VariantSudoku;
use crate::variant_sudoku::fields::{self, BOX, CAGES, REGIONS, SUMS, required};
use crate::variant_sudoku::rules::{CAGE, IN_BOX, SUM};
use crate::variant_sudoku::solo::{SOLO, Variants};
use tokeru_core::{InputError, Message, message};
use tokeru_pencil::code::Tatham;
use tokeru_pencil::{
    Board, Effort, Faults, Field, Figure, Genre, Layer, Model, Rule, Sizes, Solution,
};

/// The genre Killer Sudoku.
pub struct KillerSudoku;

impl Genre for KillerSudoku {
    const KIND: &'static str = "killer-sudoku";
    const TITLE: fn() -> Message = || message!("killer-sudoku");
    const HOW_TO_PLAY: fn() -> Message = || message!("killer-sudoku-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, KEPT, ROW, COLUMN, IN_BOX, CAGE, SUM];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] =
        &fields::starting_with([required(CAGES), required(SUMS), BOX, REGIONS, GIVENS]);
    const SIZES: Sizes = fields::SIZES;
    const BLANK_SIDE: usize = 9;
    const TATHAM: Option<Tatham> = Some(SOLO.claiming(|params| Variants::of(params).is_killer));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Reckoning, Effort::Insight];
    const EXAMPLE: &'static str = "killer-sudoku 4x4
        a b b c
        a d c c
        e d f g
        e e f g
        sums:
        6 3 . 8
        . 7 . .
        6 . 7 3
        . . . .";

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
