//! Finds the ways to turn up the next card. It tries first the moves that lead towards one, and
//! then the others, which shift the stock or make use of an offer that will not come again.

use super::view::{Link, Turning, View};
use crate::solve::Pruning;
use crate::solve::bits::Bits;
use crate::solve::game::{Game, KINDS, Kind, State};
use rustc_hash::FxHashSet;

/// How many positions are searched: once there is a way to turn up a card, and until then.
pub(super) type Scope = [usize; 2];

/// What could move without a card being turned up, if every card of the stock were offered.
pub(super) struct Prospects {
    /// The cards that could go home, and those that could go on a pile.
    pub leavers: u64,
    pub fitting: u64,
    /// The cards that could be brought to carry others.
    spares: u64,
    /// The cards whose move would empty a pile.
    last_of_piles: u64,
}

/// The cards whose moves lead towards turning up a card.
struct Wanted {
    on_piles: u64,
    at_home: u64,
}

impl Prospects {
    #[inline(always)]
    pub(super) fn of(game: &Game<u64>, state: &State<u64>, exposed: u64, diggers: u64) -> Self {
        let seen = state.stock | state.locked | state.free;
        let spares = state.stock | if game.rules.worry_back { state.home } else { 0 };
        let mut leavers = game.due(state) & seen;
        while leavers.successors() & seen & !leavers != 0 {
            leavers |= leavers.successors() & seen;
        }
        let last_of_piles = state.locked & !diggers | state.free & game.kings;
        let mut fitting = exposed >> 4 | (leavers & state.free & !game.kings).classes();
        loop {
            let has_space = state.spaces > 0 || last_of_piles & (leavers | fitting) != 0;
            let more = (fitting & spares).classes() >> 4 | if has_space { game.kings } else { 0 };
            if more & !fitting == 0 {
                break;
            }
            fitting |= more;
        }
        Self {
            leavers,
            fitting,
            spares,
            last_of_piles,
        }
    }

    /// Works back from the `diggers`. `None` if none of them could move.
    #[inline(always)]
    fn wanted(
        self,
        game: &Game<u64>,
        state: &State<u64>,
        exposed: u64,
        diggers: u64,
    ) -> Option<Wanted> {
        let Self {
            leavers,
            fitting,
            spares,
            last_of_piles,
        } = self;
        let mut on_piles = diggers & fitting;
        let mut at_home = diggers & leavers;
        if on_piles | at_home == 0 {
            return None;
        }
        loop {
            let full = (on_piles << 4 | at_home & !state.stock).classes() & !exposed;
            let lacks_space = state.spaces == 0 && on_piles & game.kings != 0;
            let in_the_way = if lacks_space { last_of_piles } else { 0 };
            let more_on_piles = (full & spares | in_the_way & state.locked) & fitting;
            let more_at_home =
                (full >> 4 & state.free | in_the_way | at_home.predecessors()) & leavers;
            if more_on_piles & !on_piles | more_at_home & !at_home == 0 {
                return Some(Wanted { on_piles, at_home });
            }
            on_piles |= more_on_piles;
            at_home |= more_at_home;
        }
    }
}

#[derive(Default)]
pub(super) struct Planner {
    /// Each with the cards that it offers without a redeal, and the way to it.
    positions: Vec<(State<u64>, u64, Link)>,
    seen: FxHashSet<(u64, u64)>,
    /// The moves that wait to be made, by their cost from the start, round and round.
    queues: [Vec<Link>; 8],
    pub turnings: Vec<Turning>,
}

impl Planner {
    /// Fills `turnings`, and returns the number of positions searched.
    pub(super) fn plan(&mut self, game: &Game<u64>, view: &View, scope: Scope) -> usize {
        self.positions.clear();
        self.seen.clear();
        self.turnings.clear();
        self.queues.iter_mut().for_each(Vec::clear);
        let diggers = view.diggers(&view.state);
        self.visit(game, view, diggers, view.state, (0, Kind::FreeHome, 0), 0);
        let mut cost = 0;
        while self.positions.len() < scope[usize::from(self.turnings.is_empty())] {
            if let Some(link @ (number, kind, card)) = self.queues[cost % 8].pop() {
                let (state, now, _) = self.positions[number as usize];
                let next = game.after(state, kind, card.into(), now);
                self.visit(game, view, diggers, next, link, cost);
            } else if self.queues.iter().all(Vec::is_empty) {
                break;
            } else {
                cost += 1;
            }
        }
        self.positions.len()
    }

    #[inline(always)]
    fn visit(
        &mut self,
        game: &Game<u64>,
        view: &View,
        diggers: u64,
        state: State<u64>,
        link: Link,
        cost: usize,
    ) {
        let waste = u64::from(state.waste) << 56;
        let redeals = u64::from(state.redeals) << 56;
        if !self.seen.insert((state.free | waste, state.home | redeals)) {
            return;
        }
        let exposed = game.exposed(&state);
        let Some(wanted) =
            Prospects::of(game, &state, exposed, diggers).wanted(game, &state, exposed, diggers)
        else {
            return;
        };
        let reach = game.reach(&state);
        let number = self.positions.len() as u32;
        self.positions.push((state, reach.now, link));
        let offered = reach.now | reach.later;
        let mut moves = game.moves(&state, exposed, exposed, offered);
        let forced = game.forced(&state, &reach, &mut moves, Pruning::all(true));
        if let Some((kind, card)) = forced {
            moves = [0; 6];
            moves[kind as usize] = 1 << card;
        }
        for (kind, cards) in KINDS.into_iter().zip(moves) {
            let wanted = if kind.goes_home() {
                wanted.at_home
            } else {
                wanted.on_piles
            };
            for card in cards.each() {
                let link = (number, kind, card as u8);
                if diggers.has(card) {
                    let mut state = game.after(state, kind, card, reach.now);
                    // The game takes every locked card for the last of its pile.
                    state.spaces -= 1;
                    let depth = view.depths[card as usize];
                    self.turnings.push(Turning {
                        state,
                        offered,
                        depth,
                        link,
                    });
                    continue;
                }
                let price = match kind {
                    _ if forced.is_some() => 0,
                    _ if wanted.has(card) => 1,
                    Kind::StockHome | Kind::StockPile => 3,
                    Kind::HomePile => 7,
                    _ => 5,
                };
                self.queues[(cost + price) % 8].push(link);
            }
        }
    }

    /// The moves of the last plan that lead to a turning.
    pub(super) fn moves_to(&self, turning: &Turning) -> Vec<(Kind, u32)> {
        let before = |&(number, ..): &Link| (number > 0).then(|| self.positions[number as usize].2);
        let links = std::iter::successors(Some(turning.link), before);
        let mut moves = Vec::from_iter(links.map(|(_, kind, card)| (kind, u32::from(card))));
        moves.reverse();
        moves
    }
}
