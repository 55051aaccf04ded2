//! The choice of a way to learn something, in any game. It deals the unseen cards at random several
//! times, and takes the way after which a short search wins most of those deals ("hindsight
//! optimisation", as in Bjarnason, Fern and Tadepalli's work on Klondike).

use crate::solve::bits::Bits;
use crate::solve::game::{Game, NOTHING, State};
use crate::solve::line::realise;
use crate::solve::spread::{Mover, Step};
use crate::solve::tree::Tree;
use crate::solve::{Pruning, Searchable};
use crate::{Card, Klondike, Move};
use tokeru_core::{Limit, Meter, Rng};

/// The searches in each round of a decision, and the nodes of each. More of either wins hardly more
/// games.
const SEARCHES: usize = 64;
const NODES: u64 = 150;
/// The plans kept for each pile, and the positions searched for them once there is one.
const PLANS: usize = 4;
const POSITIONS: usize = 300;

type Choose = fn(&Klondike, &mut Rng, &mut Meter) -> Result<Vec<Move>, Limit>;
tokeru_core::part!(pub(crate) WIDE: Choose = choose::<u128>);

/// A way to learn something: moves that end by turning up a card, or else with a draw.
struct Plan {
    steps: Vec<Step>,
    draws: bool,
}

/// The moves up to the next unseen card, or none if the player finds no way there.
pub(super) fn choose<B: Bits>(
    observed: &Klondike,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Move>, Limit>
where
    Game<B>: Searchable,
{
    let position = &observed.filled(None);
    let game = if observed.talon.contains(&Card::UNKNOWN) {
        Game::<B>::drawn(position)
    } else {
        Game::new(position)
    };
    let places = observed.talon.iter().zip(&position.talon);
    let unknown = places.filter(|(card, _)| **card == Card::UNKNOWN);
    let unseen = unknown.fold(B::NONE, |all, (_, &card)| {
        all | B::bit(Game::<B>::index(position, card))
    });
    let mut plans: Vec<(usize, Plan)> = plans(position, &game, unseen, meter)?
        .into_iter()
        .map(|plan| (0, plan))
        .collect();
    // Every plan is tried on the same deals. After each round the worse half drops out, shorter
    // plans winning ties.
    while plans.len() > 1 {
        for _ in 0..(SEARCHES / plans.len().max(4)).max(3) {
            let deal = Game::<B>::new(&observed.filled(Some(rng)));
            for (wins, plan) in &mut plans {
                let after = Game {
                    start: plan.result(&deal),
                    ..deal.clone()
                };
                let search = |meter: &mut Meter| after.search(Pruning::all(true), meter);
                if meter.capped(NODES, search)?.flatten().is_some() {
                    *wins += 1;
                }
            }
        }
        plans.sort_by_key(|(wins, plan)| (std::cmp::Reverse(*wins), plan.steps.len()));
        plans.truncate(plans.len() / 2);
    }
    let Some((_, plan)) = plans.pop() else {
        return Ok(Vec::new());
    };
    let intents: Vec<_> = plan.steps.iter().map(|&step| game.intent(step)).collect();
    let (mut moves, _) = realise(position, &intents);
    if plan.draws {
        moves.push(Move::Draw);
    }
    Ok(moves)
}

/// The shortest few plans for each pile, by a breadth-first search that stops wherever it would
/// learn something.
fn plans<B: Bits>(
    position: &Klondike,
    game: &Game<B>,
    unseen: B,
    meter: &mut Meter,
) -> Result<Vec<Plan>, Limit> {
    let mover = Mover {
        game,
        pruning: Pruning::all(true),
        merged: game.rules.partial_runs,
        unseen,
    };
    let mut tree = Tree::new(mover.start(position));
    let mut successors = Vec::new();
    let mut plans: Vec<Plan> = Vec::new();
    let mut number = 0;
    let most = |plans: &[Plan]| if plans.is_empty() { 20_000 } else { POSITIONS };
    while number < tree.spreads.len().min(most(&plans)) {
        meter.node()?;
        if unseen.any() && number < PLANS {
            plans.push(Plan {
                steps: tree.path(number),
                draws: true,
            });
        }
        mover.successors(&tree.spreads[number], &mut successors);
        for &(step, spread) in &successors {
            let is_same_pile = |plan: &&Plan| {
                !plan.draws && plan.steps.last().is_some_and(|last| last.card == step.card)
            };
            if !step.is_digging() || game.beneath[usize::from(step.card)] == NOTHING {
                tree.add(number, step, spread);
            } else if plans.iter().filter(is_same_pile).count() < PLANS {
                plans.push(Plan {
                    steps: [tree.path(number), vec![step]].concat(),
                    draws: false,
                });
            }
        }
        number += 1;
    }
    Ok(plans)
}
impl Plan {
    /// The position after the plan in one of the possible deals.
    fn result<B: Bits>(&self, deal: &Game<B>) -> State<B> {
        let mut state = deal.start;
        for step in &self.steps {
            if let Some(kind) = step.kind {
                state = deal.after(state, kind, step.card.into(), deal.reach(&state).now);
            }
        }
        if self.draws {
            state.waste = (state.waste + deal.rules.draw).min(state.places.count() as u8);
        }
        state
    }
}
