//! A player who does not peek.
//!
//! It lists the ways to turn up the next card, using only what it can see. It then deals the unseen
//! cards at random several times, and takes the way after which a short search wins most of those
//! deals ("hindsight optimisation", as in Bjarnason, Fern and Tadepalli's work on Klondike).

use crate::solve::bits::Bits;
use crate::solve::game::{Game, NOTHING, is_narrow};
use crate::solve::line::realise;
use crate::solve::spread::{Mover, Step};
use crate::solve::tree::Tree;
use crate::solve::{self, Engine, Pruning, Searchable};
use crate::{Card, Klondike, Move};
use tokeru_core::{Budget, Limit, Meter, Rng};

/// The searches in each round of a decision, and the nodes of each. More of either wins hardly more
/// games.
const SEARCHES: usize = 64;
const NODES: u64 = 150;
/// The plans kept for each pile, and the positions searched for them once there is one.
const PLANS: usize = 4;
const POSITIONS: usize = 300;

/// What a person at the table knows. It does not hold where the unseen cards are.
///
/// With unlimited redeals that includes the order of the stock, which can be leafed through for
/// free. Otherwise the stock is unseen until it has been drawn once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    /// The position, with the unseen cards sorted into the unseen places.
    position: Klondike,
    is_stock_seen: bool,
}

/// A way to learn something: moves that end by turning up a card, or else with a draw.
struct Plan {
    steps: Vec<Step>,
    draws: bool,
}

impl Klondike {
    /// What a person sees of this position. `has_redealt` says that the whole stock has been drawn
    /// before.
    pub fn observe(&self, has_redealt: bool) -> Observation {
        let is_stock_seen = has_redealt || self.rules.redeals.is_none() || self.stock().is_empty();
        let mut observation = Observation {
            position: Self {
                progress: Vec::new(),
                ..self.clone()
            },
            is_stock_seen,
        };
        observation.position = observation.rearranged(|cards| cards.sort_unstable());
        observation
    }

    /// Plays without peeking until the game is won or the player gives up. Returns whether it won.
    pub fn play_fairly(&self, seed: u64, budget: &Budget) -> Result<bool, Limit> {
        play(self, &mut Rng::new(seed, 0), &mut Meter::start(budget))
    }
}

pub(crate) fn play(position: &Klondike, rng: &mut Rng, meter: &mut Meter) -> Result<bool, Limit> {
    let mut position = position.clone();
    let mut has_redealt = false;
    loop {
        let moves = position.observe(has_redealt).choose(rng, meter)?;
        if moves.is_empty() {
            return Ok(position.is_won());
        }
        for step in moves {
            has_redealt |= position.stock().is_empty();
            position
                .play(step)
                .expect("a plan uses only what can be seen, so it is legal whatever the rest is");
        }
    }
}

impl Observation {
    /// The moves that the player would make, up to the next unseen card. None if it has won or sees
    /// no way on.
    pub fn plan(&self, seed: u64, budget: &Budget) -> Result<Vec<Move>, Limit> {
        self.choose(&mut Rng::new(seed, 0), &mut Meter::start(budget))
    }

    fn rearranged(&self, arrange: impl FnOnce(&mut [Card])) -> Klondike {
        let mut position = self.position.clone();
        let seen = if self.is_stock_seen {
            position.talon.len()
        } else {
            position.waste
        };
        let face_down = position
            .piles
            .iter_mut()
            .flat_map(|pile| &mut pile.cards[..pile.face_down]);
        let places: Vec<&mut Card> = face_down.chain(&mut position.talon[seen..]).collect();
        let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
        arrange(&mut cards);
        for (place, card) in places.into_iter().zip(cards) {
            *place = card;
        }
        position
    }

    fn choose(&self, rng: &mut Rng, meter: &mut Meter) -> Result<Vec<Move>, Limit> {
        meter.poll()?;
        if self.is_stock_seen && self.position.piles.iter().all(|pile| pile.face_down == 0) {
            let solution = meter.capped(200_000, |meter| {
                solve::solution(&self.position, Engine::Default, meter)
            })?;
            return Ok(solution.flatten().map_or(Vec::new(), |solution| solution.0));
        }
        if is_narrow(&self.position) {
            self.choose_in::<u64>(rng, meter)
        } else {
            self.choose_in::<u128>(rng, meter)
        }
    }

    fn choose_in<B: Bits>(&self, rng: &mut Rng, meter: &mut Meter) -> Result<Vec<Move>, Limit>
    where
        Game<B>: Searchable,
    {
        let game = Game::<B>::new(&self.position);
        let mut plans: Vec<(usize, Plan)> = self
            .plans(&game, meter)?
            .into_iter()
            .map(|plan| (0, plan))
            .collect();
        // Every plan is tried on the same deals. After each round the worse half drops out, shorter
        // plans winning ties.
        while plans.len() > 1 {
            for _ in 0..(SEARCHES / plans.len().max(4)).max(3) {
                let deal = Game::<B>::new(&self.rearranged(|cards| rng.shuffle(cards)));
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
        let (mut moves, _) = realise(&self.position, &intents);
        if plan.draws {
            moves.push(Move::Draw);
        }
        Ok(moves)
    }

    /// The shortest few plans for each pile, by a breadth-first search that stops wherever it would
    /// learn something.
    fn plans<B: Bits>(&self, game: &Game<B>, meter: &mut Meter) -> Result<Vec<Plan>, Limit> {
        let mover = Mover {
            game,
            pruning: Pruning::all(true),
            merged: game.rules.partial_runs,
            blind: !self.is_stock_seen,
        };
        let mut tree = Tree::new(mover.start(&self.position));
        let mut successors = Vec::new();
        let mut plans: Vec<Plan> = Vec::new();
        let mut number = 0;
        let most = |plans: &[Plan]| if plans.is_empty() { 20_000 } else { POSITIONS };
        while number < tree.spreads.len().min(most(&plans)) {
            meter.node()?;
            if mover.blind && number < PLANS {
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
}

impl Plan {
    /// The position after the plan in one of the possible deals.
    fn result<B: Bits>(&self, deal: &Game<B>) -> solve::game::State<B> {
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
