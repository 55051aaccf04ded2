//! The model that knows which card each card lies on. Without partial runs that matters, so the
//! merged model of `game.rs` does not hold. The paper's A* and the hints use it too.

use super::bits::Bits;
use super::dominance::Pruning;
use super::game::{Game, KINDS, Kind, NOTHING, State};
use super::line::Intent;
use crate::Klondike;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spread<B> {
    pub state: State<B>,
    /// The face-up cards with a card on them.
    covered: B,
    /// For each free card, which card of the class above it lies on, as two bits.
    bases: [B; 2],
}

/// A move. `kind` is `None` when a free card moves to another card of the same class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub kind: Option<Kind>,
    pub card: u8,
    pub onto: u8,
}

impl Step {
    pub(crate) fn merged((kind, card): (Kind, u32)) -> Self {
        Self {
            kind: Some(kind),
            card: card as u8,
            onto: NOTHING,
        }
    }

    pub(crate) fn is_digging(self) -> bool {
        matches!(self.kind, Some(Kind::LockedHome | Kind::LockedPile))
    }
}

impl<B: Bits> Spread<B> {
    /// The face-up cards of the tableau with nothing on them.
    #[inline]
    pub(crate) fn uncovered(&self) -> B {
        (self.state.locked | self.state.free) & !self.covered
    }

    /// The free card that lies on a covered one.
    #[inline]
    pub(crate) fn cover_of(&self, base: u32) -> u32 {
        let within = base % (B::RANK / 2);
        let mut cards = B::bit(base - B::RANK).classes() & self.state.free;
        for (plane, &bases) in self.bases.iter().enumerate() {
            cards &= if within >> plane & 1 == 1 {
                bases
            } else {
                !bases
            };
        }
        cards.lowest()
    }

    /// All that tells two positions of a game apart, but for their wastes.
    #[inline]
    pub(crate) fn all_but_waste(&self) -> (B, B, B, B, u8) {
        let State {
            free,
            home,
            redeals,
            ..
        } = self.state;
        (free, home, self.bases[0], self.bases[1], redeals)
    }

    #[inline]
    pub(crate) fn lay(&mut self, card: u32, base: u32) {
        self.covered |= B::bit(base);
        for (plane, bases) in self.bases.iter_mut().enumerate() {
            *bases |= B::from(u8::from((base % (B::RANK / 2)) >> plane & 1 == 1)) << card;
        }
    }

    #[inline]
    pub(crate) fn lift(&mut self, card: u32) {
        let within = u32::from(self.bases[0].has(card)) + 2 * u32::from(self.bases[1].has(card));
        self.covered &= !B::bit(card + B::RANK - card % (B::RANK / 2) + within);
        self.bases = self.bases.map(|bases| bases & !B::bit(card));
    }
}

/// Lists the moves of a game.
pub(crate) struct Mover<'a, B> {
    pub game: &'a Game<B>,
    pub pruning: Pruning,
    /// Whether to use the merged model after all, which needs partial runs.
    pub merged: bool,
    /// The cards of the talon that have not been seen. If there are any, only the top of the waste
    /// may be played.
    pub unseen: B,
}

impl<B: Bits> Game<B> {
    pub(crate) fn intent(&self, step: Step) -> Intent {
        let onto = (step.onto != NOTHING).then(|| self.cards[usize::from(step.onto)]);
        Intent {
            card: self.cards[usize::from(step.card)],
            home: step.kind.is_some_and(Kind::goes_home),
            onto,
        }
    }
}

impl<'a, B: Bits> Mover<'a, B> {
    pub(crate) fn exact(game: &'a Game<B>, pruning: Pruning) -> Self {
        Self {
            game,
            pruning,
            merged: false,
            unseen: B::NONE,
        }
    }

    pub(crate) fn start(&self, position: &Klondike) -> Spread<B> {
        let mut spread = Spread {
            state: self.game.start,
            covered: B::NONE,
            bases: [B::NONE; 2],
        };
        for pair in position
            .piles
            .iter()
            .flat_map(|pile| pile.cards[pile.face_down..].windows(2))
            .filter(|_| !self.merged)
        {
            spread.lay(
                Game::<B>::index(position, pair[1]),
                Game::<B>::index(position, pair[0]),
            );
        }
        spread
    }

    /// Replaces `out` with each move and its result, the most promising first.
    pub(crate) fn successors(&self, spread: &Spread<B>, out: &mut Vec<(Step, Spread<B>)>) {
        let game = self.game;
        let state = &spread.state;
        let uncovered = if self.merged {
            game.exposed(state)
        } else {
            spread.uncovered()
        };
        let reach = game.reach(state);
        let top = state
            .places
            .each()
            .take(state.waste.into())
            .last()
            .map_or(B::NONE, |place| B::bit(game.talon[place as usize].into()));
        let mut moves = game.moves(
            state,
            uncovered,
            uncovered.classes(),
            if self.unseen.any() {
                top & !self.unseen
            } else {
                reach.now | reach.later
            },
        );
        let forced = game.forced(state, &reach, &mut moves, self.pruning);
        if let Some((kind, card)) = forced {
            moves = [B::NONE; 6];
            moves[kind as usize] = B::bit(card);
        }
        let can_shift = game.rules.partial_runs && !self.merged && forced.is_none();
        let shifts = if can_shift {
            state.free & !game.kings & uncovered.classes() >> B::RANK
        } else {
            B::NONE
        };
        out.clear();
        for (kind, cards) in KINDS
            .into_iter()
            .map(Some)
            .zip(moves)
            .chain([(None, shifts)])
        {
            for card in cards.each() {
                let mut next = Spread {
                    state: kind.map_or(*state, |kind| game.after(*state, kind, card, reach.now)),
                    ..*spread
                };
                let has_base = !self.merged && !game.kings.has(card);
                if has_base && state.free.has(card) {
                    next.lift(card);
                }
                if !has_base || kind.is_some_and(Kind::goes_home) {
                    out.push((
                        Step {
                            kind,
                            card: card as u8,
                            onto: NOTHING,
                        },
                        next,
                    ));
                    continue;
                }
                for base in (B::bit(card + B::RANK).classes() & uncovered).each() {
                    let mut next = next;
                    next.lay(card, base);
                    out.push((
                        Step {
                            kind,
                            card: card as u8,
                            onto: base as u8,
                        },
                        next,
                    ));
                }
            }
        }
    }
}
