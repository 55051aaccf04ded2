//! One try of the default search: depth first over the merged model, for so many nodes.
//!
//! Taking a card from its dealt place or from the stock can never be undone. Between two such moves
//! lies a *plateau* of positions that differ only in which free cards are at home. A plateau that
//! has been searched to its end is lost for good, whatever path led to it. So a try that is cut
//! short keeps all that it has proved, and a loss costs no more for being restarted, while a win is
//! no longer hidden behind one early mistake.

use super::bits::Bits;
use super::dominance::Pruning;
use super::game::{Game, KINDS, Kind, Moves, Reach, State};
use super::losses::{Known, Losses};
use tokeru_core::{Limit, Meter, Rng};

/// How far a later try may raise a move's priority.
const SHAKE: usize = 40;
/// A line this long has wandered. Ending the try there also keeps the recursion within a thread's
/// stack.
const MAX_DEPTH: usize = 800;

/// What is asked about a position before it is searched.
pub(super) trait Oracle<B> {
    /// False only if the position is lost.
    fn has_hope(&mut self, state: &State<B>, meter: &mut Meter) -> Result<bool, Limit>;

    /// Whether the position is known to be won. The try then ends without the rest of the win.
    fn is_won(&self, state: &State<B>) -> bool;

    /// Tells of a position on the way to a win.
    fn wins(&mut self, state: &State<B>);
}

/// Why a try came back without having proved a loss.
pub(super) enum Halt {
    Won,
    Spent,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Halt::Limit(limit)
    }
}

/// What one thread keeps from try to try.
pub(super) struct Notes<K> {
    /// The positions of the plateaus that are still open.
    open: Vec<K>,
    /// The moves waiting at every depth, each with its priority above its kind and card.
    waiting: Vec<u32>,
    /// For each kind of move and each card, how early it is tried.
    priority: [[u16; 104]; 6],
    /// The winning moves, last first.
    pub line: Vec<(Kind, u32)>,
    pub nodes_left: u64,
    /// The positions that it has added to the table.
    pub added: usize,
}

impl<K> Notes<K> {
    pub(super) fn new() -> Self {
        Self {
            open: Vec::with_capacity(64),
            waiting: Vec::with_capacity(128),
            priority: [[0; 104]; 6],
            line: Vec::new(),
            nodes_left: 0,
            added: 0,
        }
    }

    /// Digging comes first, the deepest pile before the others. Every later try shakes that order.
    pub(super) fn prioritise<B: Bits>(&mut self, game: &Game<B>, mut rng: Option<&mut Rng>) {
        for card in game.deck.each() {
            let depth = game.pile_under(card).count() as u16;
            let bases = [100 + 3 * depth, 90 + 3 * depth, 60, 50, 70, 20];
            let mut noise = rng.as_mut().map_or(0, |rng| rng.below(SHAKE.pow(6)));
            for (kind, base) in bases.into_iter().enumerate() {
                self.priority[kind][card as usize] = base + (noise % SHAKE) as u16;
                noise /= SHAKE;
            }
        }
    }
}

pub(super) struct Try<'a, B, T: Losses<B>> {
    pub game: &'a Game<B>,
    pub pruning: Pruning,
    pub losses: &'a T,
    pub notes: &'a mut Notes<T::Key>,
    pub oracle: &'a mut dyn Oracle<B>,
    pub meter: &'a mut Meter,
}

/// A position, with what its search needs beside it.
#[derive(Clone, Copy)]
struct Node<B> {
    state: State<B>,
    code: u64,
    /// Where its plateau starts among the open positions.
    plateau: u32,
    depth: u32,
}

impl<B: Bits, T: Losses<B>> Try<'_, B, T> {
    /// `Ok` means that the position is lost.
    pub(super) fn run(mut self, state: State<B>) -> Result<(), Halt> {
        self.notes.open.clear();
        self.notes.waiting.clear();
        self.notes.line.clear();
        let start = Node {
            state,
            code: self.losses.code(self.game, &state),
            plateau: 0,
            depth: 0,
        };
        self.descend(start, None, true)
    }

    /// Searches a new plateau. `reach` is known if the stock has not changed.
    #[inline(always)]
    fn descend(
        &mut self,
        mut node: Node<B>,
        reach: Option<Reach<B>>,
        has_dug: bool,
    ) -> Result<(), Halt> {
        if has_dug && self.oracle.is_won(&node.state) {
            return Err(Halt::Won);
        }
        node.plateau = self.notes.open.len() as u32;
        let result = self.visit(node, reach, [B::NONE; 4], has_dug);
        match result {
            Ok(()) => self.close(node.plateau),
            Err(Halt::Won) if has_dug => self.oracle.wins(&node.state),
            Err(_) => {}
        }
        result
    }

    /// Records that the positions of a plateau are lost.
    #[inline(always)]
    fn close(&mut self, plateau: u32) {
        for key in self.notes.open.drain(plateau as usize..) {
            self.notes.added += usize::from(self.losses.add(key));
        }
    }

    /// Searches a position, except for the `covered` moves.
    fn visit(
        &mut self,
        node: Node<B>,
        reach: Option<Reach<B>>,
        covered: [B; 4],
        asks: bool,
    ) -> Result<(), Halt> {
        let game = self.game;
        let state = &node.state;
        if state.home == game.deck {
            return Err(Halt::Won);
        }
        let key = self.losses.key(state, node.code);
        if self.notes.open[node.plateau as usize..].contains(&key) {
            return Ok(());
        }
        let known = self.losses.look_up(key);
        if known == Known::Lost || asks && !self.oracle.has_hope(state, self.meter)? {
            return Ok(());
        }
        self.notes.nodes_left = self.notes.nodes_left.checked_sub(1).ok_or(Halt::Spent)?;
        self.meter.node()?;
        self.notes.open.push(key);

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
        if self.pruning.commuting && game.rules.worry_back {
            legal = std::array::from_fn(|kind| moves[kind] & !game.open);
        }
        for (cards, covered) in moves.iter_mut().zip(covered) {
            *cards &= !covered;
        }
        if known == Known::OtherWaste {
            let untried = !reach.later | game.open;
            moves[Kind::StockHome as usize] &= untried;
            moves[Kind::StockPile as usize] &= untried;
        }
        self.take_each(&node, &reach, moves, legal)
    }

    #[inline]
    fn is_lazy(&self, card: u32) -> bool {
        let pruning = self.pruning;
        self.game.open.has(card) && pruning.lazy_stock && pruning.safe_cards && pruning.safe_stock
    }

    #[inline]
    fn take_each(
        &mut self,
        node: &Node<B>,
        reach: &Reach<B>,
        moves: Moves<B>,
        legal: [B; 4],
    ) -> Result<(), Halt> {
        let first = self.notes.waiting.len();
        for (kind, cards) in KINDS.into_iter().zip(moves) {
            for card in cards.each() {
                self.losses
                    .expect(self.losses.code_after(node.code, kind, card));
                let priority = u32::from(self.notes.priority[kind as usize][card as usize]);
                self.notes
                    .waiting
                    .push(priority << 16 | (kind as u32) << 8 | card);
            }
        }
        self.notes.waiting[first..].sort_unstable();
        while self.notes.waiting.len() > first {
            let entry = self.notes.waiting.pop().unwrap_or(0);
            let kind = KINDS[(entry >> 8 & 7) as usize];
            self.take(node, reach, kind, entry & 0xff, legal)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn take(
        &mut self,
        node: &Node<B>,
        reach: &Reach<B>,
        kind: Kind,
        card: u32,
        legal: [B; 4],
    ) -> Result<(), Halt> {
        let game = self.game;
        if node.depth as usize == MAX_DEPTH {
            return Err(Halt::Spent);
        }
        let next = Node {
            state: game.after(node.state, kind, card, reach.now),
            code: self.losses.code_after(node.code, kind, card),
            plateau: node.plateau,
            depth: node.depth + 1,
        };
        let result = match kind {
            Kind::LockedHome | Kind::LockedPile => self.descend(next, Some(*reach), true),
            Kind::StockHome | Kind::StockPile
                if self.is_lazy(card) && game.must_be_used(&node.state, kind, card) =>
            {
                self.use_lazy(node, next, reach, kind, card)
            }
            Kind::StockHome | Kind::StockPile => self.descend(next, None, false),
            Kind::FreeHome | Kind::HomePile => self.visit(next, Some(*reach), legal, false),
        };
        if let Err(Halt::Won) = result {
            self.notes.line.push((kind, card));
        }
        result
    }

    /// Takes the moves that need a lazy one. The position between them is searched only in part, so
    /// it is never stored.
    #[inline(never)]
    fn use_lazy(
        &mut self,
        before: &Node<B>,
        mut node: Node<B>,
        reach: &Reach<B>,
        kind: Kind,
        card: u32,
    ) -> Result<(), Halt> {
        let game = self.game;
        let reach = Reach {
            now: reach.now ^ B::bit(card),
            later: reach.later ^ B::bit(card),
            ..*reach
        };
        let exposed = game.exposed(&node.state);
        let mut moves = game.moves(&node.state, exposed, exposed, reach.now | reach.later);
        game.keep_users(&before.state, kind, card, &mut moves);
        moves[Kind::HomePile as usize] &= !game.safe(&node.state);
        node.plateau = self.notes.open.len() as u32;
        self.take_each(&node, &reach, moves, [B::NONE; 4])?;
        self.close(node.plateau);
        Ok(())
    }
}
