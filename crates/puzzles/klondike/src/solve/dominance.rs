//! Moves that need not be tried. Each rule keeps at least one win from every position that has one,
//! and `tests/solve.rs` holds each against a search with no pruning, alone and with all the others.

use super::bits::Bits;
use super::game::{Game, Kind, Moves, Reach, State};

/// Which rules are used. A rule that does not hold under the game's options is skipped whatever
/// this says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is argued where it is applied")]
pub struct Pruning {
    pub safe_cards: bool,
    pub safe_stock: bool,
    pub lazy_stock: bool,
    pub commuting: bool,
    pub offsets: bool,
    pub relaxation: bool,
    pub looser_stock: bool,
    pub fuller_stocks: bool,
}

impl Pruning {
    /// Every rule, or none.
    pub const fn all(on: bool) -> Self {
        Self {
            safe_cards: on,
            safe_stock: on,
            lazy_stock: on,
            commuting: on,
            offsets: on,
            relaxation: on,
            looser_stock: on,
            fuller_stocks: on,
        }
    }
}

impl<B: Bits> Game<B> {
    /// **Safe cards** (Keller's rule, proved by Blake and Gent). Holds under all options.
    ///
    /// A card of rank r is of use on the tableau only to carry a card of rank r − 1 and the other
    /// colour. If the other colour is home up to r − 2, such a card can go home instead. It might
    /// carry a card of rank r − 2 and the first colour; if that colour is home up to r − 3, this
    /// can go home too, and what it could carry is there already. So a win that keeps the card
    /// down, or brings it back, can be replayed with it at home. Without worrying back it is also
    /// enough that the other colour is home up to r − 1, since nothing could come to lie on the
    /// card.
    #[inline]
    pub(crate) fn safe(&self, state: &State<B>) -> B {
        let missing = (self.deck & !state.home).classes();
        let needed = (missing << (2 * B::RANK) | missing << (3 * B::RANK)).swapped();
        if self.rules.worry_back {
            !needed
        } else {
            !(needed & missing << B::RANK)
        }
    }

    /// Narrows `moves` by the rules about safe cards. Returns a move that is as good as any, if
    /// there is one.
    #[inline(always)]
    pub(crate) fn forced(
        &self,
        state: &State<B>,
        reach: &Reach<B>,
        moves: &mut Moves<B>,
        pruning: Pruning,
    ) -> Option<(Kind, u32)> {
        let safe = self.safe(state);
        if pruning.safe_cards {
            for kind in [Kind::LockedHome, Kind::FreeHome] {
                if (moves[kind as usize] & safe).any() {
                    return Some((kind, (moves[kind as usize] & safe).lowest()));
                }
            }
            moves[Kind::HomePile as usize] &= !safe;
            // Either way the card leaves the same stock behind.
            moves[Kind::StockPile as usize] &= !(safe & moves[Kind::StockHome as usize]);
        }
        // **Safe stock cards.** Needs unlimited redeals. Taking a card from the stock shifts those
        // behind it, so a safe card is forced only if that harms nothing: if it is open, as all are
        // at draw 1; and if it is the last card while the waste is as good as empty, since nothing
        // is behind it and the waste stays that way.
        let harmless = match self.rules.redeals {
            None if state.waste == 0 => self.open | reach.last,
            _ => self.open,
        };
        let cards = moves[Kind::StockHome as usize] & safe & harmless;
        (pruning.safe_stock && cards.any()).then(|| (Kind::StockHome, cards.lowest()))
    }

    /// **Lazy stock.** Holds for open cards. Needs partial runs, and the two rules above, which
    /// play the cards that nothing waits for.
    ///
    /// A card can wait in an open stock at no cost, and its place stays free meanwhile. So any win
    /// can be reordered to take each card just before the first move that needs it. For a card sent
    /// home, that move is its successor going home. For a card put on the tableau, its class had no
    /// room, and the move puts a card on it or sends home another card of its class.
    ///
    /// One move can need two cards: a covered card going home needs its predecessor, and also a
    /// place for what covers it. Only one of them can come last, so the predecessor is then exempt.
    /// This says whether the rule binds a move.
    #[inline]
    pub(crate) fn must_be_used(&self, state: &State<B>, kind: Kind, card: u32) -> bool {
        let covered = (state.locked | state.free) & !self.exposed(state);
        !kind.goes_home()
            || !(self.safe(state).has(card) || (B::bit(card).successors() & covered).any())
    }

    /// Keeps only the moves that need the lazy move just made from `before`.
    #[inline]
    pub(crate) fn keep_users(
        &self,
        before: &State<B>,
        kind: Kind,
        card: u32,
        moves: &mut Moves<B>,
    ) {
        let class = B::bit(card).classes() & !self.exposed(before);
        let (going, lying) = if kind.goes_home() {
            (B::bit(card).successors(), B::NONE)
        } else {
            (class & !B::bit(card), class >> B::RANK)
        };
        let from_stock = if kind.goes_home() { going } else { B::NONE };
        for (cards, users) in moves
            .iter_mut()
            .zip([going, lying, from_stock, lying, going, lying])
        {
            *cards &= users;
        }
    }
}
