//! The chance of winning from a turning, at a glance: a sum of weights, one for each pattern that
//! it shows, read as log-odds. `training.rs` learns the weights from the judge's own games.

use super::planner::Prospects;
use super::view::{Turning, View};
use crate::solve::bits::Bits;
use crate::solve::game::Game;
use std::sync::LazyLock;

/// Where a card can be: unseen, within reach in the stock, offered by it, locked, free, at home, or
/// frozen in the stock. Cards are frozen if they lie before the first one that can be played.
const WHERES: usize = 7;
/// The ways in which the two cards of a class can be placed, without their order.
const PAIRS: usize = WHERES * (WHERES + 1) / 2;

/// For the three bit planes of a class, two bits each, the number of its pair of places.
const PAIR_OF: [u8; 64] = {
    let mut pairs = [0; 64];
    let mut bits = 0;
    while bits < 64 {
        let one = bits & 1 | bits >> 1 & 2 | bits >> 2 & 4;
        let other = bits >> 1 & 1 | bits >> 2 & 2 | bits >> 3 & 4;
        let high = if one > other { one } else { other };
        pairs[bits] = (high * (high + 1) / 2 + one + other - high) as u8;
        bits += 1;
    }
    pairs
};

/// Where each family of patterns starts among the weights.
const CLASSES: usize = 0;
const SUITS: usize = CLASSES + 12 * PAIRS * PAIRS;
const PILES: usize = SUITS + 13 * WHERES * WHERES;
const TURNED: usize = PILES + 13 * 7 * 5;
const SPACES: usize = TURNED + 7 * 22;
const STOCK: usize = SPACES + 5 * 5 * 5 * 3;
const FRONT: usize = STOCK + 25 * 4;
const FIRST: usize = FRONT + 3 * 25 * 3;
const WELCOME: usize = FIRST + 6 * 13 * 3;
const DIGGERS: usize = WELCOME + 22 * 9;
pub(super) const PATTERNS: usize = DIGGERS + 7 * 7 * 7;

/// Calls `add` with the number of each pattern that a turning shows.
#[inline(always)]
pub(super) fn patterns(
    game: &Game<u64>,
    view: &View,
    turning: &Turning,
    mut add: impl FnMut(usize),
) {
    let state = &turning.state;
    let offered = turning.offered;
    let due = game.due(state);
    let exposed = game.exposed(state);
    let fitting = exposed >> 4 | if state.spaces > 0 { game.kings } else { 0 };
    let playable = offered & (fitting | due);
    let prospects = Prospects::of(game, state, exposed, view.diggers(state));
    // The stock from its first card: the few that decide what can be reached, and the first three
    // that can be played.
    let hopeful = prospects.fitting | prospects.leavers;
    let mut frozen = 0;
    let mut found = 0;
    for (turn, place) in state.places.each().enumerate() {
        let card = u32::from(game.talon[place as usize]);
        if turn < 6 {
            let hope = usize::from(hopeful.has(card)) + usize::from((fitting | due).has(card));
            add(FIRST + (turn * 13 + card as usize / 4) * 3 + hope);
        } else if found == 3 {
            break;
        }
        if playable.has(card) && found < 3 {
            add(FRONT + (found * 25 + turn.min(24)) * 3 + usize::from(state.waste % 3));
            found += 1;
        }
        frozen |= u64::from(found == 0) << card;
    }
    let frozen = frozen & !offered;
    let planes = [
        state.stock & !offered & !frozen | state.locked | state.home,
        offered | state.locked | frozen,
        state.free | state.home | frozen,
    ];
    // Each class with the class that goes on it.
    let pair = |class: usize| {
        let [low, middle, high] = planes.map(|plane| plane >> (2 * class) & 3);
        usize::from(PAIR_OF[(low | middle << 2 | high << 4) as usize])
    };
    let pairs: [usize; 26] = std::array::from_fn(pair);
    for class in 0..24 {
        add(CLASSES + (class / 2 * PAIRS + pairs[class + 2]) * PAIRS + pairs[class]);
    }
    // The next two cards of each foundation.
    let place = |card: u64| {
        planes
            .iter()
            .rev()
            .fold(0, |all, plane| 2 * all + usize::from(plane & card != 0))
    };
    for card in due.each() {
        let next = place((1u64 << card).successors());
        add(SUITS + (card as usize / 4 * WHERES + place(1 << card)) * WHERES + next);
    }
    // Each locked card, with the cards under it and whether it can move.
    let supplied = (offered & fitting).classes() >> 4;
    for card in state.locked.each() {
        let depth = usize::from(view.depths[card as usize]).min(6);
        let ways = [hopeful, supplied, fitting, due & exposed];
        let mobility = ways
            .iter()
            .rposition(|way| way.has(card))
            .map_or(0, |way| way + 1);
        add(PILES + (card as usize / 4 * 7 + depth) * 5 + mobility);
    }
    let count = |cards: u64, most: usize| (cards.count() as usize).min(most);
    let unseen = count(view.unseen, 21);
    add(TURNED + usize::from(turning.depth).min(6) * 22 + unseen);
    let kings = [view.unseen, state.stock | state.locked].map(|cards| count(cards & game.kings, 4));
    let shallow = count(state.locked & !view.covering, 2);
    add(SPACES + ((usize::from(state.spaces).min(4) * 5 + kings[0]) * 5 + kings[1]) * 3 + shallow);
    add(STOCK + count(state.stock, 24) * 4 + count(playable, 3));
    let diggers = view.diggers(state);
    let movable = diggers & (fitting | due & exposed | supplied);
    add(DIGGERS + (count(diggers, 6) * 7 + count(diggers & hopeful, 6)) * 7 + count(movable, 6));
    // The share of the unseen cards that could move on at once.
    add(WELCOME
        + unseen * 9
        + 8 * count(view.unseen & (fitting | due | supplied), 21).min(unseen) / unseen);
}

/// A weight is stored as a signed byte, in steps of this size.
pub(super) const STEPS_IN_ONE: f32 = 64.0;

fn weights(bytes: &[u8; PATTERNS]) -> Vec<f32> {
    let weight = |byte: &u8| f32::from(byte.cast_signed()) / STEPS_IN_ONE;
    bytes.iter().map(weight).collect()
}

static DRAW_1: LazyLock<Vec<f32>> = LazyLock::new(|| weights(include_bytes!("draw-1.weights")));
static DRAW_3: LazyLock<Vec<f32>> = LazyLock::new(|| weights(include_bytes!("draw-3.weights")));

#[derive(Clone, Copy)]
pub(super) struct Judge<'a>(pub &'a [f32]);

impl Judge<'_> {
    /// Draw 2 is judged as draw 3 is.
    pub(super) fn for_draw(draw: u8) -> Self {
        Self(if draw == 1 { &DRAW_1 } else { &DRAW_3 })
    }

    /// The log-odds of winning.
    #[inline]
    pub(super) fn odds(self, game: &Game<u64>, view: &View, turning: &Turning) -> f32 {
        // Two sums take turns, so that one addition need not wait for the last.
        let mut sums = [0.0; 2];
        patterns(game, view, turning, |pattern| {
            sums = [sums[1], sums[0] + self.0[pattern]]
        });
        sums[0] + sums[1]
    }

    /// The first of the turnings with the best odds.
    pub(super) fn best(
        self,
        game: &Game<u64>,
        view: &View,
        turnings: &[Turning],
    ) -> Option<(f32, Turning)> {
        let judged = turnings
            .iter()
            .map(|turning| (self.odds(game, view, turning), *turning));
        judged.reduce(|best, next| if next.0 > best.0 { next } else { best })
    }
}

/// The logistic function, by arithmetic that is the same on every machine.
#[inline]
pub(super) fn chance(odds: f32) -> f32 {
    let mut power = 1.0 + odds.abs() / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    let lesser = 1.0 / (1.0 + power);
    if odds < 0.0 { lesser } else { 1.0 - lesser }
}
