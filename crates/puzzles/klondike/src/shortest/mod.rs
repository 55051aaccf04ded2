//! The shortest win. A win's length counts each move of a card or a run, and each draw. Turning the
//! waste over is free.

mod bound;
mod moves;
mod sweep;

use crate::solve::bits::Bits;
use crate::solve::game::{Game, is_narrow};
use crate::solve::line::{Intent, realise, tidy};
use crate::solve::spread::Mover;
use crate::solve::{self, Engine, Pruning};
use crate::{Klondike, Move, Solution, rules};
use bound::Bound;
use moves::Plays;
use sweep::{Sweep, WIDE};
use tokeru_core::{Budget, Limit, Meter, Outcome, Verdict, message};

/// The width of the sweep that shortens every win of the default engine, that of a second one if it
/// runs into a dead end, and the most nodes for each.
const GLANCE: usize = 16;
const SECOND_GLANCE: usize = 64;
const GLANCE_NODES: u64 = 30_000;

/// Which rules are used, for testing them one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is argued where it is applied")]
pub struct Shortcuts {
    pub safe_cards: bool,
    pub needed_steps: bool,
    pub commuting: bool,
    pub wastes: bool,
    pub relaxation: bool,
}

impl Shortcuts {
    /// Every rule, or none.
    pub const fn all(on: bool) -> Self {
        Self {
            safe_cards: on,
            needed_steps: on,
            commuting: on,
            wastes: on,
            relaxation: on,
        }
    }
}

/// A win, with what is known of the shortest.
pub(crate) struct Best {
    moves: Vec<Move>,
    length: usize,
    lower_bound: usize,
}

impl Best {
    fn new(position: &Klondike, moves: Vec<Move>) -> Self {
        Self {
            length: position.length_of(&moves),
            moves,
            lower_bound: 0,
        }
    }

    /// Makes a sweep of each width, until the win is proved the shortest.
    fn sweep<B: Bits>(
        &mut self,
        position: &Klondike,
        widths: &[usize],
        shortcuts: Shortcuts,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let game = &Game::<B>::drawn(position);
        let plays = &Plays { game, shortcuts };
        let bound = &mut Bound::new(game);
        let start = Mover::exact(game, Pruning::all(false)).start(position);
        for &width in widths {
            if shortcuts.relaxation && width > SECOND_GLANCE {
                bound.relax();
            }
            // No shortest win is nearly as long as this limit on a sweep's moves.
            let shortest = self.length.min(5000) as u16;
            let swept = Sweep::new(plays, bound, shortest).run(start, width, meter)?;
            if let Some(win) = swept.win {
                self.moves = realise(position, &plays.intents(start, &win)).0;
                self.length = position.length_of(&self.moves);
            }
            self.lower_bound = self.lower_bound.max(swept.lower_bound.into());
            if self.lower_bound >= self.length {
                break;
            }
            meter.tell(|| {
                message!(
                    "shortest-between",
                    least = self.lower_bound,
                    most = self.length
                )
            });
        }
        Ok(())
    }
}

/// Sweeps ever wider. A sweep that leaves nothing out costs the same at any width, so the steps are
/// large.
fn improve(
    best: &mut Best,
    position: &Klondike,
    shortcuts: Shortcuts,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let widths = [GLANCE, 256, WIDE, 1 << 15, 1 << 19, 1 << 22, usize::MAX];
    if is_narrow(position) {
        best.sweep::<u64>(position, &widths, shortcuts, meter)
    } else {
        best.sweep::<u128>(position, &widths, shortcuts, meter)
    }
}

type Improve = fn(&mut Best, &Klondike, Shortcuts, &mut Meter) -> Result<(), Limit>;
tokeru_core::part!(pub(crate) IMPROVE: Improve = improve);

/// A shorter win, if one narrow sweep finds it. Its work is small and fixed, so no budget pays for
/// it.
fn glance(position: &Klondike, moves: &[Move], width: usize) -> Option<Vec<Move>> {
    let meter = &mut Meter::start(&Budget::unlimited().with_nodes(GLANCE_NODES));
    let mut best = Best::new(position, moves.to_vec());
    let before = best.length;
    best.sweep::<u64>(position, &[width], Shortcuts::all(true), meter)
        .ok()?;
    (best.length < before).then_some(best.moves)
}

/// The moves of a win that is as short as a little work can make it.
fn shortened(position: &Klondike, intents: Vec<Intent>) -> Vec<Move> {
    let (moves, _) = realise(position, &intents);
    let mut widths = [GLANCE, SECOND_GLANCE].into_iter();
    if let Some(shorter) = widths.find_map(|width| glance(position, &moves, width)) {
        return shorter;
    }
    // The opening of the known win may lead a sweep past the hard part.
    let moves = tidy(position, intents);
    let from_within = |tenths: usize| {
        let (opening, rest) = moves.split_at(moves.len() * tenths / 10);
        let rest = glance(&position.after(opening).ok()?, rest, GLANCE)?;
        Some([opening, &rest].concat())
    };
    (1..8).find_map(from_within).unwrap_or(moves)
}

/// A win, or `None` if it is proved that there is none. That of the default engine is nearly the
/// shortest, as a rule.
pub(crate) fn solution(
    position: &Klondike,
    engine: Engine,
    meter: &mut Meter,
) -> Result<Option<Solution>, Limit> {
    let Some(intents) = solve::find(position, engine, meter)? else {
        return Ok(None);
    };
    let moves = if engine == Engine::Default && is_narrow(position) {
        shortened(position, intents)
    } else {
        tidy(position, intents)
    };
    Ok(Some(rules::verified(position, moves)))
}

impl Klondike {
    /// Finds a win, or proves that there is none.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, budget)
    }

    /// Solves with a chosen engine.
    pub fn solve_with(&self, engine: Engine, budget: &Budget) -> Outcome<Solution> {
        let meter = &mut Meter::start(budget);
        let found = solution(self, engine, meter);
        let limit = found.as_ref().err().copied();
        let verdict = found.map_or(Verdict::Unknown, |found| {
            found.map_or(Verdict::Unsolvable, Verdict::Solved)
        });
        Outcome::new(verdict, meter.nodes(), limit).holding(meter.peak())
    }

    /// Finds a win with the least [length](Self::length_of), and proves it so. If a limit runs out
    /// first, the outcome has the best win so far and a lower bound.
    pub fn solve_optimally(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_optimally_by(Engine::Default, Shortcuts::all(true), budget)
    }

    /// The engine finds the first win.
    #[doc(hidden)]
    pub fn solve_optimally_by(
        &self,
        engine: Engine,
        shortcuts: Shortcuts,
        budget: &Budget,
    ) -> Outcome<Solution> {
        let meter = &mut Meter::start(budget);
        match solve::find(self, engine, meter) {
            Ok(Some(intents)) => self.shorten_win(tidy(self, intents), shortcuts, meter),
            Ok(None) => Outcome::new(Verdict::Unsolvable, meter.nodes(), None),
            Err(limit) => Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
        }
    }

    /// Shortens a win until it is proved the shortest, or a limit runs out.
    pub(crate) fn shorten_win(
        &self,
        moves: Vec<Move>,
        shortcuts: Shortcuts,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let mut best = Best::new(self, moves);
        let limit = IMPROVE.get()(&mut best, self, shortcuts, meter).err();
        let verdict = Verdict::Solved(rules::verified(self, best.moves));
        Outcome::new(verdict, meter.nodes(), limit)
            .bounded(best.lower_bound as u64, Some(best.length as u64))
            .holding(meter.peak())
    }
}
