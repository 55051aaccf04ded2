//! Making puzzles to order.
//!
//! A genre's [`Make::attempt`] builds a board in a [`Workshop`], which tells it what deductions of
//! the ordered level leave open. The kernel then proves the board unique, grades it, and asks for
//! another attempt unless it has just that level.

mod identity;
mod order;
mod workshop;

pub use order::{Layout, Order};
pub use workshop::Workshop;

use crate::board::Board;
use crate::genre::{Declaration, Genre};
use crate::layer::Solution;
use crate::puzzle::Pencil;
use tokeru_core::{Budget, Generate, Generated, InputError, Limit, Made, Message, Meter};
use tokeru_core::{NotGenerated, PuzzleOption, Rng, Spec, Symmetry, message};

/// The option for a board's size, which every genre has.
pub const SIZE: PuzzleOption = PuzzleOption::size(|| message!("option-size"));
/// The option for the symmetry of the clues.
pub const SYMMETRY: PuzzleOption =
    PuzzleOption::new("symmetry", PuzzleOption::SYMMETRY.takes, || {
        message!("option-symmetry")
    });
/// The option for a layout of clues or of regions.
pub const LAYOUT: PuzzleOption = PuzzleOption::new("layout", PuzzleOption::LAYOUT.takes, || {
    message!("option-layout")
});

/// Giving up is counted in nodes and attempts, so that it is the same on every machine.
const MOST_NODES: u64 = 40_000_000;
const MOST_ATTEMPTS: usize = 5_000;

/// A board that may be a puzzle of the ordered level, or `None` to start afresh.
pub type Attempt = Result<Option<Board>, Limit>;

/// A genre whose puzzles can be made to order.
pub trait Make: Genre {
    /// The width and height of its puzzles, unless others are ordered.
    const USUAL_SIZE: (usize, usize) = (10, 10);
    /// The symmetry of its clues, unless another is ordered.
    const USUAL_SYMMETRY: Symmetry = Symmetry::None;
    /// What an order may set beside the level.
    const OPTIONS: &'static [PuzzleOption] = &[SIZE];

    /// Why an order cannot be met, such as a level that is out of reach on so small a board, or a
    /// sort of layout that the genre has no use for.
    fn refuse(_order: &Order) -> Option<Message> {
        None
    }

    /// Builds one board. All its chance must come from the workshop.
    fn attempt(shop: &mut Workshop) -> Attempt;
}

impl<G: Make> Generate for Pencil<G> {
    const OPTIONS: &'static [PuzzleOption] = G::OPTIONS;
    type Plan = Order;

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Order>, InputError> {
        let orders = Order::all(spec, G::SIZES, G::USUAL_SIZE, G::USUAL_SYMMETRY)?;
        match orders.iter().find_map(G::refuse) {
            Some(reason) => Err(InputError::unsupported(reason)),
            None => Ok(orders),
        }
    }

    fn generate(order: &Order, seed: u64, unit: u64, budget: &Budget) -> Made<Self> {
        let genre = &Declaration::of::<G>();
        // Each level has a stream of its own, or all four would have one solution.
        let rng = Rng::new(seed, unit ^ (order.level as u64) << 62);
        let (board, solution) = make(genre, G::attempt, order, rng, budget)?;
        let puzzle = Self::new(board).expect("the workshop accepts only valid boards");
        Ok(Generated::new(puzzle, solution, order.level))
    }

    fn identity(&self) -> Vec<u8> {
        identity::of(&Declaration::of::<G>(), self.board())
    }
}

fn make(
    genre: &Declaration,
    attempt: fn(&mut Workshop) -> Attempt,
    order: &Order,
    rng: Rng,
    budget: &Budget,
) -> Result<(Board, Solution), NotGenerated> {
    let made = Meter::start(budget).capped(MOST_NODES, |meter| {
        let mut shop = Workshop::new(genre, order, rng, meter);
        for _ in 0..MOST_ATTEMPTS {
            shop.spend(1)?;
            if let Some(board) = attempt(&mut shop)?
                && let Some(solution) = shop.inspect(&board)?
            {
                return Ok(Some((board, solution)));
            }
        }
        Ok(None)
    })?;
    made.flatten().ok_or_else(|| {
        let size = tokeru_core::words::size(order.grid.width, order.grid.height);
        NotGenerated::NotFound(match order.layout {
            Some(_) => message!("layout-out-of-reach", level = order.level),
            None => message!("level-out-of-reach", level = order.level, size),
        })
    })
}
