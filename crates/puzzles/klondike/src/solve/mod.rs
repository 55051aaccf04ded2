//! The engines. All of them know every card. In all but sampling and beam search, running out of
//! moves proves a loss.

pub(crate) mod bits;
mod dominance;
pub(crate) mod game;
pub(crate) mod line;
mod losses;
pub(crate) mod relaxed;
mod search;
mod space;
pub(crate) mod spread;
mod tower;
pub(crate) mod tree;

pub use dominance::Pruning;

use crate::{Klondike, Rules};
use bits::Bits;
use game::{Game, is_narrow};
use line::Intent;
use losses::{General, Losses, Packed};
use spread::{Mover, Step};
use tokeru_core::{Limit, Meter, Verdict};
use tokeru_search::Method;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Depth first with restarts, every dominance rule, and relaxed games that prove losses.
    #[default]
    Default,
    /// The same search with no dominance rule and no relaxed game, to check the default.
    Plain,
    /// The A* of Hirakawa and Fukagawa. Its nodes are the positions generated, so a node limit is
    /// their cap.
    AStar,
    /// A general method. Its estimate is not admissible and its moves are not a player's, so no win
    /// is optimal.
    Search(Method),
    /// The default search with only some of its rules, for testing them one by one.
    #[doc(hidden)]
    Pruned(Pruning),
}

impl Engine {
    /// A general method as an engine. The name of A* stands for the paper's.
    pub(crate) const fn of_method(method: Method) -> Self {
        match method {
            Method::AStar => Engine::AStar,
            _ => Engine::Search(method),
        }
    }
}

/// The weight of A*'s estimate; the search without partial runs uses one so large that it is
/// greedy.
const A_STAR_WEIGHT: u32 = 2;
const GREEDY_WEIGHT: u32 = 16;

type Found = Result<Option<Vec<Intent>>, Limit>;

fn intents<B: Bits>(game: &Game<B>, steps: impl IntoIterator<Item = Step>) -> Vec<Intent> {
    steps.into_iter().map(|step| game.intent(step)).collect()
}

/// Runs a general method on the model that knows where each card lies.
fn search_by<B: Bits>(
    position: &Klondike,
    method: Method,
    pruning: Pruning,
    meter: &mut Meter,
) -> Found {
    let game = &Game::<B>::new(position);
    let mover = Mover::exact(game, pruning);
    let outcome = method.search(&mover, &mover.start(position), meter);
    match outcome.verdict {
        Verdict::Solved(steps) => Ok(Some(intents(game, steps.into_iter().map(|step| step.0)))),
        Verdict::Unsolvable => Ok(None),
        // A method that is not complete has run out of the nodes that it looks at.
        _ => Err(outcome.limit.unwrap_or(Limit::Nodes)),
    }
}

fn search_generally(
    position: &Klondike,
    method: Method,
    pruning: Pruning,
    meter: &mut Meter,
) -> Found {
    if is_narrow(position) {
        search_by::<u64>(position, method, pruning, meter)
    } else {
        search_by::<u128>(position, method, pruning, meter)
    }
}

tokeru_core::part!(
    pub(crate) GENERAL: fn(&Klondike, Method, Pruning, &mut Meter) -> Found = search_generally
);
tokeru_core::part!(pub(crate) WIDE: fn(&Klondike, Engine, &mut Meter) -> Found = find_in::<u128>);

/// A kind of game that has a depth-first search.
pub(crate) trait Searchable {
    /// Searches the merged model, so the result holds only if partial runs are allowed.
    fn search(&self, pruning: Pruning, meter: &mut Meter) -> Found;
}

impl Searchable for Game<u64> {
    fn search(&self, pruning: Pruning, meter: &mut Meter) -> Found {
        let line = match Packed::new(self, pruning) {
            Some(losses) => tower::search(self, losses, pruning, meter)?,
            None => tower::search(self, General::default(), pruning, meter)?,
        };
        Ok(line.map(|line| intents(self, line.into_iter().map(Step::merged))))
    }
}

impl Searchable for Game<u128> {
    fn search(&self, pruning: Pruning, meter: &mut Meter) -> Found {
        let line = tower::search(self, General::default(), pruning, meter)?;
        Ok(line.map(|line| intents(self, line.into_iter().map(Step::merged))))
    }
}

fn find_in<B: Bits>(position: &Klondike, engine: Engine, meter: &mut Meter) -> Found
where
    Game<B>: Searchable,
{
    let game = Game::<B>::new(position);
    let rules = position.rules;
    let pruning = if let Engine::Pruned(pruning) = engine {
        pruning
    } else {
        Pruning::all(engine == Engine::Default)
    };
    let search = |meter: &mut Meter| {
        let method = match engine {
            Engine::AStar => Method::WeightedAStar(A_STAR_WEIGHT),
            Engine::Search(method) => method,
            _ if rules.partial_runs => return game.search(pruning, meter),
            _ => Method::WeightedAStar(GREEDY_WEIGHT),
        };
        GENERAL.get()(position, method, pruning, meter)
    };
    if !pruning.relaxation || rules.partial_runs {
        return search(meter);
    }
    // **Looser rules.** Every move without partial runs is a move of the default rules, which are
    // far quicker to search. A deal that is lost even there is lost. Most deals do not need this,
    // so it waits for a first try.
    let first_try = if pruning == Pruning::all(true) {
        3000
    } else {
        0
    };
    if let Some(found) = meter.capped(first_try, search)? {
        return Ok(found);
    }
    let loose = Game::<B>::new(&Klondike {
        rules: Rules::default(),
        ..position.clone()
    });
    match meter.capped(1_000_000, |meter| loose.search(Pruning::all(true), meter))? {
        Some(None) => Ok(None),
        _ => search(meter),
    }
}

/// The intents of a win, or `None` if it is proved that there is none.
pub(crate) fn find(position: &Klondike, engine: Engine, meter: &mut Meter) -> Found {
    position.require_known()?;
    meter.poll()?;
    meter.hold(1 << 14)?;
    if is_narrow(position) {
        find_in::<u64>(position, engine, meter)
    } else {
        WIDE.get()(position, engine, meter)
    }
}

/// Whether the position can be won. A win is replayed under the rules, but not tidied.
pub(crate) fn is_winnable(
    position: &Klondike,
    engine: Engine,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    let Some(intents) = find(position, engine, meter)? else {
        return Ok(false);
    };
    let (_, end) = line::realise(position, &intents);
    assert!(end.is_won(), "a bug in Tokeru: no win from {position:?}");
    Ok(true)
}
