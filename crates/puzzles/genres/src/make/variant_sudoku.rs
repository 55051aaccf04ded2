//! A Sudoku with variants is made from a grid that keeps their rules for the whole board. Lines,
//! dots and cages are drawn where its digits allow them, and the givens are then thinned.

use super::cages::{self, Style};
use super::orders::refuse_small;
use super::{squares, sudokus};
use crate::variant_sudoku::{ANTI_KING, ANTI_KNIGHT, ARROWS, BLACK_DOTS, DIAGONAL_DOWN};
use crate::variant_sudoku::{DIAGONAL_UP, THERMOMETERS, VariantSudoku, WHITE_DOTS};
use tokeru_core::{Message, PuzzleOption, Rng, Symmetry, Takes, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Grid, Regions};

const VARIANTS: PuzzleOption = PuzzleOption::new("variants", Takes::Text, || {
    message!("variant-option", known = known_names())
});

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Diagonal,
    AntiKnight,
    AntiKing,
    Thermo,
    Arrow,
    Kropki,
    Killer,
    Jigsaw,
}

const NAMES: [(&str, Variant); 8] = [
    ("diagonal", Variant::Diagonal),
    ("anti-knight", Variant::AntiKnight),
    ("anti-king", Variant::AntiKing),
    ("thermo", Variant::Thermo),
    ("arrow", Variant::Arrow),
    ("kropki", Variant::Kropki),
    ("killer", Variant::Killer),
    ("jigsaw", Variant::Jigsaw),
];

/// The least and the most cells of a thermometer or an arrow.
const SHORTEST_LINE: usize = 3;
const LONGEST_LINE: usize = 6;

fn known_names() -> String {
    NAMES.map(|(name, _)| name).join(", ")
}

/// The variants of an order. A layout of regions implies jigsaw.
fn variants(order: &Order) -> Result<Vec<Variant>, Message> {
    let mut variants = Vec::new();
    for name in order.spec.text(VARIANTS.key).unwrap_or("thermo").split(',') {
        let is_named = |own: &&(&str, Variant)| own.0.eq_ignore_ascii_case(name.trim());
        let unknown = || message!("variant-unknown", name = name.trim(), known = known_names());
        variants.push(NAMES.iter().find(is_named).ok_or_else(unknown)?.1);
    }
    if let Some(Layout::Regions(_)) = order.layout {
        variants.push(Variant::Jigsaw);
    }
    Ok(variants)
}

/// Draws lines and marks on a full grid.
struct Pen<'a> {
    grid: Grid,
    digits: &'a [u32],
    rng: &'a mut Rng,
    lines: Vec<Vec<usize>>,
}

impl Pen<'_> {
    fn is_free(&self, cell: usize) -> bool {
        !self.lines.iter().flatten().any(|&own| own == cell)
    }

    /// A line through free cells that share sides, so that it crosses no other. It goes on while
    /// `goes_on` accepts its digits.
    fn wander(&mut self, goes_on: fn(&[u32]) -> bool) -> Vec<usize> {
        let mut line = Vec::new();
        let mut steps = vec![self.rng.below(self.grid.cells())];
        while line.len() < LONGEST_LINE {
            let fits = |&cell: &usize| {
                let longer = line.iter().chain([&cell]).map(|&own| self.digits[own]);
                self.is_free(cell) && !line.contains(&cell) && goes_on(&Vec::from_iter(longer))
            };
            steps.retain(fits);
            if steps.is_empty() {
                break;
            }
            let cell = steps[self.rng.below(steps.len())];
            line.push(cell);
            steps = self.grid.neighbours(cell).collect();
        }
        line
    }

    /// Up to so many lines whose digits are `whole`, each the longest of many tries.
    fn lines(
        &mut self,
        count: usize,
        goes_on: fn(&[u32]) -> bool,
        is_whole: fn(&[u32]) -> bool,
    ) -> Vec<Vec<usize>> {
        let first = self.lines.len();
        for _ in 0..count {
            let mut tries = Vec::from_iter((0..40).map(|_| self.wander(goes_on)));
            tries.retain(|line| {
                let digits = Vec::from_iter(line.iter().map(|&cell| self.digits[cell]));
                line.len() >= SHORTEST_LINE && is_whole(&digits)
            });
            self.lines.extend(tries.into_iter().max_by_key(Vec::len));
        }
        self.lines[first..].to_vec()
    }

    /// Some of the dots that the digits allow, off the lines.
    fn dots(&mut self, board: &mut Board, share: f64) {
        for edge in 0..self.grid.edges() {
            let pair = self.grid.ends(edge);
            let [one, other] = pair.map(|cell| self.digits[cell]);
            let is_on_a_line = !self.is_free(pair[0]) && !self.is_free(pair[1]);
            if is_on_a_line || !self.rng.chance(share) {
                continue;
            }
            if one == 2 * other || other == 2 * one {
                board.paths_mut(&BLACK_DOTS).push(pair.into());
            } else if one.abs_diff(other) == 1 {
                board.paths_mut(&WHITE_DOTS).push(pair.into());
            }
        }
    }

    /// Up to so many cages, off the lines.
    fn cages(&mut self, count: usize) -> Regions {
        let style = Style {
            weights: [0, 45, 40, 15, 0],
            most_singles: 0,
            distinct: Some(self.digits),
        };
        let mut cages = cages::random(self.grid, &style, self.rng).all().to_vec();
        cages.retain(|cage| cage.len() > 1 && cage.iter().all(|&cell| self.is_free(cell)));
        self.rng.shuffle(&mut cages);
        cages.truncate(count);
        let cage_of = |cell| cages.iter().position(|cage| cage.contains(&cell));
        Regions::of_labels((0..self.grid.cells()).map(cage_of))
    }
}

/// Draws the variants that have marks. Returns whether each has some.
fn draw(board: &mut Board, variants: &[Variant], digits: &[u32], rng: &mut Rng) -> bool {
    let grid = board.grid();
    let marked = [
        Variant::Arrow,
        Variant::Thermo,
        Variant::Kropki,
        Variant::Killer,
    ];
    let marked = Vec::from_iter(marked.into_iter().filter(|own| variants.contains(own)));
    let mut pen = Pen {
        grid,
        digits,
        rng,
        lines: Vec::new(),
    };
    // The more sorts of marks there are, the fewer of each.
    let count = (grid.cells() / 6 / (1 + marked.len())).max(1);
    marked.iter().all(|variant| match variant {
        Variant::Arrow => {
            let fits = |line: &[u32]| line[1..].iter().sum::<u32>() <= line[0];
            let adds_up = |line: &[u32]| line[1..].iter().sum::<u32>() == line[0];
            *board.paths_mut(&ARROWS) = pen.lines(count, fits, adds_up);
            !board.is_empty(&ARROWS)
        }
        Variant::Thermo => {
            let rises = |line: &[u32]| line.is_sorted_by(|one, next| one < next);
            *board.paths_mut(&THERMOMETERS) = pen.lines(count, rises, rises);
            !board.is_empty(&THERMOMETERS)
        }
        Variant::Kropki => {
            pen.dots(board, 1.0 / (1 + marked.len()) as f64);
            !board.is_empty(&WHITE_DOTS) || !board.is_empty(&BLACK_DOTS)
        }
        _ => {
            let cages = pen.cages(2 * count);
            let has_some = !cages.all().is_empty();
            sudokus::set_cages(board, cages, digits);
            has_some
        }
    })
}

impl Make for VariantSudoku {
    const USUAL_SIZE: (usize, usize) = (9, 9);
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT, VARIANTS];

    fn refuse(order: &Order) -> Option<Message> {
        let misfit = match variants(order) {
            Err(unknown) => Some(unknown),
            Ok(variants) if variants.contains(&Variant::Jigsaw) => sudokus::refuse_uneven(order),
            Ok(_) => sudokus::refuse_boxless(order),
        };
        misfit.or_else(|| refuse_small(order, [4, 6, 6, 6]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let variants = variants(shop.order).unwrap_or_default();
        let mut board = shop.blank();
        for (variant, switch) in [
            (Variant::Diagonal, DIAGONAL_DOWN),
            (Variant::Diagonal, DIAGONAL_UP),
            (Variant::AntiKnight, ANTI_KNIGHT),
            (Variant::AntiKing, ANTI_KING),
        ] {
            board.clues_mut(&switch)[0] = variants.contains(&variant).then_some(1);
        }
        let digits = if variants.contains(&Variant::Jigsaw) {
            sudokus::fill_regions(shop, &mut board)?
        } else {
            squares::random_digits(shop, &board)?
        };
        let Some(digits) = digits else {
            return Ok(None);
        };
        if !draw(&mut board, &variants, &digits, &mut shop.rng) {
            return Ok(None);
        }
        sudokus::with_givens(shop, board, &digits, digits.len() / 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use crate::variant_sudoku::{CAGES, GIVENS};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        let spec = of_side(6).with_option("variants", "diagonal, arrow,killer");
        let board = assert_makes::<VariantSudoku>(&spec, Level::Easy, &GIVENS);
        assert!(board.is_on(&DIAGONAL_UP) && board.is_empty(&THERMOMETERS));
        assert!(!board.is_empty(&ARROWS) && !board.is_empty(&CAGES));
        assert_makes::<VariantSudoku>(&of_side(6), Level::Hard, &GIVENS);
        assert_makes::<VariantSudoku>(&of_layout("#... ..#. .#.. ...."), Level::Easy, &GIVENS);
        assert_refuses::<VariantSudoku>(&spec.with_option("variants", "sandwich"), "sandwich");
    }
}
