//! The default search: depth first over the merged model, with restarts that keep what is proved.
//!
//! Taking a card from its dealt place or from the stock can never be undone. Between two such moves
//! lies a *plateau* of positions that differ only in which free cards are at home. A plateau that
//! has been searched to its end is lost for good, whatever path led to it. So a restart forgets
//! only the plateaus that are still open, and a loss costs no more for being restarted, while a win
//! is no longer hidden behind one early mistake.

use super::bits::Bits;
use super::dominance::Pruning;
use super::game::{Game, KINDS, Kind, Moves, Reach, State};
use super::seen::{Seen, Visit};
use tokeru_core::{Limit, Meter, Rng};

/// The nodes of the first try, and the least of each later one.
const FIRST_TRY: u64 = 500;
const LATER_TRY: u64 = 2000;
/// How far a restart may raise a move's priority.
const SHAKE: usize = 40;
/// A line this long has wandered. Restarting there also keeps the recursion within a thread's
/// stack.
const MAX_DEPTH: usize = 800;

/// Says whether a position may still be won.
pub(super) type Oracle<'a, B> = &'a mut dyn FnMut(&State<B>, &mut Meter) -> Result<bool, Limit>;

/// Why a search came back early.
enum Halt {
    Won,
    Restart,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Halt::Limit(limit)
    }
}

pub(super) struct Search<'a, B, S: Seen<B>> {
    game: &'a Game<B>,
    pruning: Pruning,
    seen: S,
    oracle: Option<Oracle<'a, B>>,
    meter: &'a mut Meter,
    /// The visits to the plateaus that are still open.
    open: Vec<S::Receipt>,
    /// The moves waiting at every depth, each with its priority above its kind and card.
    waiting: Vec<u32>,
    /// The winning moves, last first.
    line: Vec<(Kind, u32)>,
    /// For each kind of move and each card, how early it is tried.
    priority: [[u16; 104]; 6],
    depth: usize,
    restarts: u64,
    nodes_left: u64,
}

/// A position, with what its search needs beside it.
#[derive(Clone, Copy)]
struct Node<B> {
    state: State<B>,
    code: u64,
}

impl<'a, B: Bits, S: Seen<B>> Search<'a, B, S> {
    pub(super) fn new(
        game: &'a Game<B>,
        pruning: Pruning,
        seen: S,
        oracle: Option<Oracle<'a, B>>,
        meter: &'a mut Meter,
    ) -> Self {
        let open = Vec::with_capacity(64);
        let waiting = Vec::with_capacity(128);
        let line = Vec::with_capacity(64);
        Self {
            game,
            pruning,
            seen,
            oracle,
            meter,
            open,
            waiting,
            line,
            priority: [[0; 104]; 6],
            depth: 0,
            restarts: 0,
            nodes_left: 0,
        }
    }

    /// The moves of a win, or `None` if it is proved that there is none.
    pub(super) fn run(mut self) -> Result<Option<Vec<(Kind, u32)>>, Limit> {
        loop {
            self.prioritise();
            self.nodes_left = if self.restarts == 0 {
                FIRST_TRY
            } else {
                LATER_TRY << (self.restarts.trailing_zeros() / 2)
            };
            let start = Node {
                state: self.game.start,
                code: 0,
            };
            match self.descend(start, None, true) {
                Ok(()) => return Ok(None),
                Err(Halt::Won) => return Ok(Some(self.line.into_iter().rev().collect())),
                Err(Halt::Limit(limit)) => return Err(limit),
                Err(Halt::Restart) => {
                    for receipt in self.open.drain(..).rev() {
                        self.seen.forget(receipt);
                    }
                }
            }
            self.waiting.clear();
            self.restarts += 1;
        }
    }

    /// Digging comes first, the deepest pile before the others. Every restart shakes that order.
    fn prioritise(&mut self) {
        let mut rng = (self.restarts > 0).then(|| Rng::new(0, self.restarts));
        for card in self.game.deck.each() {
            let depth = self.game.pile_under(card).count() as u16;
            for (kind, base) in [100 + 3 * depth, 90 + 3 * depth, 60, 50, 70, 20]
                .into_iter()
                .enumerate()
            {
                self.priority[kind][card as usize] =
                    base + rng.as_mut().map_or(0, |rng| rng.below(SHAKE) as u16);
            }
        }
    }

    /// Searches a new plateau. `reach` is known if the stock has not changed.
    #[inline]
    fn descend(&mut self, node: Node<B>, reach: Option<Reach<B>>, dug: bool) -> Result<(), Halt> {
        // The relaxed game costs more than most deals, so the default asks it only once the first
        // try has failed.
        if dug
            && (self.restarts > 0 || self.pruning != Pruning::all(true))
            && let Some(oracle) = &mut self.oracle
            && !oracle(&node.state, self.meter)?
        {
            return Ok(());
        }
        let opened = self.open.len();
        self.visit(node, reach, [B::NONE; 4])?;
        self.open.truncate(opened);
        Ok(())
    }

    /// Searches a position, except for the `covered` moves.
    fn visit(
        &mut self,
        node: Node<B>,
        reach: Option<Reach<B>>,
        covered: [B; 4],
    ) -> Result<(), Halt> {
        let game = self.game;
        let state = &node.state;
        if state.home == game.deck {
            return Err(Halt::Won);
        }
        let (visit, receipt) = self.seen.visit(state, node.code, self.meter)?;
        if visit == Visit::Seen {
            return Ok(());
        }
        self.open.push(receipt);
        self.meter.node()?;
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Halt::Restart)?;

        let reach = reach.unwrap_or_else(|| game.reach(state));
        let exposed = game.exposed(state);
        let mut moves = game.moves(state, exposed, exposed, reach.now | reach.later);
        if let Some((kind, card)) = game.forced(state, &reach, &mut moves, self.pruning) {
            return self.take(&node, &reach, kind, card, [B::NONE; 4]);
        }
        // **Commuting moves.** Needs worrying back. If a move for good is legal on two neighbouring
        // positions of a plateau, the two results are neighbours too, and each leads to the other.
        // So after a step along the plateau only the moves that the step made possible are tried. A
        // lazy stock move is tied to its user, and is exempt.
        let mut legal = [B::NONE; 4];
        for kind in 0..if self.is_lazy() { 2 } else { 4 } {
            legal[kind] = if self.pruning.commuting && game.rules.worry_back {
                moves[kind]
            } else {
                B::NONE
            };
            moves[kind] &= !covered[kind];
        }
        if visit == Visit::OtherWaste {
            moves[Kind::StockHome as usize] &= !reach.later;
            moves[Kind::StockPile as usize] &= !reach.later;
        }
        self.take_each(&node, &reach, moves, legal)
    }

    #[inline]
    fn is_lazy(&self) -> bool {
        self.pruning.lazy_stock
            && self.pruning.safe_cards
            && self.pruning.safe_stock
            && self.game.rules.has_open_stock()
    }

    #[inline]
    fn take_each(
        &mut self,
        node: &Node<B>,
        reach: &Reach<B>,
        moves: Moves<B>,
        legal: [B; 4],
    ) -> Result<(), Halt> {
        let first = self.waiting.len();
        for (kind, cards) in KINDS.into_iter().zip(moves) {
            for card in cards.each() {
                self.seen
                    .expect(self.seen.code_after(node.code, kind, card));
                self.waiting.push(
                    u32::from(self.priority[kind as usize][card as usize]) << 16
                        | (kind as u32) << 8
                        | card,
                );
            }
        }
        self.waiting[first..].sort_unstable();
        while self.waiting.len() > first {
            let entry = self.waiting.pop().unwrap_or(0);
            self.take(
                node,
                reach,
                KINDS[(entry >> 8 & 7) as usize],
                entry & 0xff,
                legal,
            )?;
        }
        Ok(())
    }

    fn take(
        &mut self,
        node: &Node<B>,
        reach: &Reach<B>,
        kind: Kind,
        card: u32,
        legal: [B; 4],
    ) -> Result<(), Halt> {
        let game = self.game;
        let next = Node {
            state: game.after(node.state, kind, card, reach.now),
            code: self.seen.code_after(node.code, kind, card),
        };
        if self.depth == MAX_DEPTH {
            return Err(Halt::Restart);
        }
        self.depth += 1;
        let result = match kind {
            Kind::LockedHome | Kind::LockedPile => self.descend(next, Some(*reach), true),
            Kind::StockHome | Kind::StockPile
                if self.is_lazy() && game.must_be_used(&node.state, kind, card) =>
            {
                // The position between a lazy move and its user is searched only in part, so it is
                // never stored.
                let reach = game.reach(&next.state);
                let exposed = game.exposed(&next.state);
                let opened = self.open.len();
                let mut moves = game.moves(&next.state, exposed, exposed, reach.now);
                game.keep_users(&node.state, kind, card, &mut moves);
                moves[Kind::HomePile as usize] &= !game.safe(&next.state);
                self.take_each(&next, &reach, moves, [B::NONE; 4])
                    .map(|()| self.open.truncate(opened))
            }
            Kind::StockHome | Kind::StockPile => self.descend(next, None, false),
            Kind::FreeHome | Kind::HomePile => self.visit(next, Some(*reach), legal),
        };
        self.depth -= 1;
        if let Err(Halt::Won) = result {
            self.line.push((kind, card));
        }
        result
    }
}
