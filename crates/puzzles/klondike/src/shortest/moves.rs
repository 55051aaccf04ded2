//! The moves of the search for the shortest win, and the rules that leave some out. Each rule keeps
//! a *shortest* win, which the rules of `solve` do not, and `tests/shortest.rs` holds each against
//! breadth-first search.
//!
//! Drawing commutes with every move but those from the waste. So a *play* from the stock includes
//! the draws that bring its card up, and there are no others.

use super::Shortcuts;
use crate::solve::bits::Bits;
use crate::solve::game::{Game, KINDS, Kind, NOTHING, State};
use crate::solve::line::Intent;
use crate::solve::spread::{Spread, Step};

/// A move with all that prepares it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Play {
    pub kind: Kind,
    pub card: u8,
    /// The card that it goes on.
    ///
    /// **Shifts.** If it goes home, this is where its cover goes first. No other free card ever
    /// changes piles: two cards of a class take the same cards, so a shift can wait until one of
    /// them goes home, and waiting never adds a shift.
    pub onto: u8,
    pub draws: u8,
}

/// The cards that the stock offers.
struct Offers<B> {
    cards: B,
    /// For each card, the draws that bring it up.
    draws: [u8; 104],
}

/// The draws that lead from one waste to another in a talon of so many cards, and whether the waste
/// is turned over on the way.
#[inline]
pub(super) fn draws_between(from: u8, to: u8, cards: u8, draw: u8) -> Option<(u8, bool)> {
    let within_a_pass = |from: u8| {
        let turned = to.checked_sub(from)?;
        (to == cards || turned.is_multiple_of(draw)).then(|| turned.div_ceil(draw))
    };
    match within_a_pass(from) {
        Some(draws) => Some((draws, false)),
        None => Some(((cards - from).div_ceil(draw) + within_a_pass(0)?, true)),
    }
}

pub(super) struct Plays<'a, B> {
    pub game: &'a Game<B>,
    pub shortcuts: Shortcuts,
}

impl<B: Bits> Plays<'_, B> {
    /// **Safe cards**, as `solve/dominance.rs` has them, go home as soon as they can. In the win
    /// that is replayed there, each card that changes its course moves only once, so the win gets
    /// no longer. At draw 1 that holds for the top of the waste too, which saves later draws.
    #[inline]
    fn safe(&self, state: &State<B>) -> B {
        if self.shortcuts.safe_cards {
            self.game.safe(state)
        } else {
            B::NONE
        }
    }

    #[inline]
    fn forced(&self, spread: &Spread<B>) -> Option<Play> {
        let game = self.game;
        let state = &spread.state;
        let going = game.due(state) & self.safe(state);
        let play = |kind, card: u32| Play {
            kind,
            card: card as u8,
            onto: NOTHING,
            draws: 0,
        };
        if let Some(card) = (going & spread.uncovered()).each().next() {
            let is_free = state.free.has(card);
            let kind = if is_free {
                Kind::FreeHome
            } else {
                Kind::LockedHome
            };
            return Some(play(kind, card));
        }
        let is_on_top = |&card: &u32| game.rules.draw == 1 && game.turn(state, card) == state.waste;
        let top = (going & state.stock).each().find(is_on_top)?;
        Some(play(Kind::StockHome, top))
    }

    /// Makes a play, and returns the moves that it takes.
    #[inline(always)]
    fn make(&self, spread: &mut Spread<B>, play: Play) -> u16 {
        let game = self.game;
        let card = u32::from(play.card);
        let before = spread.state;
        let has_onto = play.onto != NOTHING;
        let is_shift = has_onto && play.kind.goes_home();
        if is_shift {
            let cover = spread.cover_of(card);
            spread.lift(cover);
            spread.lay(cover, play.onto.into());
        } else if has_onto {
            spread.lay(card, play.onto.into());
        }
        if play.kind == Kind::FreeHome && !game.kings.has(card) {
            spread.lift(card);
        }
        spread.state = game.after(before, play.kind, card, !B::NONE);
        if before.stock.has(card) {
            let turn = game.turn(&before, card);
            spread.state.waste = turn - 1;
            if game.rules.redeals.is_some() {
                let cards = before.places.count() as u8;
                let way = draws_between(before.waste, turn, cards, game.rules.draw);
                spread.state.redeals -= u8::from(way.is_some_and(|(_, redeals)| redeals));
            }
        }
        1 + u16::from(is_shift) + u16::from(play.draws)
    }

    /// Makes a play, if there is one, and those that are then forced. It tells `observe` of each
    /// beforehand, and returns the moves that they take.
    #[inline(always)]
    pub(super) fn follow(
        &self,
        spread: &mut Spread<B>,
        first: Option<Play>,
        mut observe: impl FnMut(&Spread<B>, Play),
    ) -> u16 {
        let mut moves = 0;
        let mut next = first.or_else(|| self.forced(spread));
        while let Some(play) = next {
            observe(spread, play);
            moves += self.make(spread, play);
            next = self.forced(spread);
        }
        moves
    }

    /// A line of plays from `spread` as intents, with the forced plays that lie between them.
    pub(super) fn intents(&self, mut spread: Spread<B>, plays: &[Play]) -> Vec<Intent> {
        let mut intents = Vec::new();
        let mut note = |spread: &Spread<B>, play: Play| {
            let mut add =
                |kind, card, onto| intents.push(self.game.intent(Step { kind, card, onto }));
            if play.kind.goes_home() && play.onto != NOTHING {
                add(None, spread.cover_of(play.card.into()) as u8, play.onto);
            }
            add(Some(play.kind), play.card, play.onto);
        };
        self.follow(&mut spread, None, &mut note);
        for &play in plays {
            self.follow(&mut spread, Some(play), &mut note);
        }
        intents
    }

    /// Goes through the stock as a player would. At draw 1 it stops at a card that is forced.
    #[inline]
    fn offers(&self, state: &State<B>, forced: B) -> Offers<B> {
        let game = self.game;
        let mut talon = [0u8; 128];
        let mut cards = 0;
        for place in state.places.each() {
            cards += 1;
            talon[cards % 128] = game.talon[place as usize];
        }
        let mut offers = Offers {
            cards: B::NONE,
            draws: [0; 104],
        };
        let draw = usize::from(game.rules.draw);
        let stops = if draw == 1 { forced } else { B::NONE };
        let mut turned = usize::from(state.waste);
        let mut may_redeal = state.redeals > 0 && turned > 0;
        for draws in 0.. {
            let card = talon[turned % 128];
            if turned > 0 && !offers.cards.has(card.into()) {
                offers.cards |= B::bit(card.into());
                offers.draws[usize::from(card)] = draws;
            }
            if turned == cards && std::mem::take(&mut may_redeal) {
                turned = 0;
            }
            if turned == cards || (offers.cards & stops).any() || offers.cards == state.stock {
                break;
            }
            turned = cards.min(turned + draw);
        }
        offers
    }

    /// **Needed steps.** A *step* takes a free card home or a card back, and can be put off until
    /// another move needs it. Until all cards are free, every win has a next move for good, of a
    /// locked or an offered card. So only the steps that such a move might need are tried, and
    /// those that these might need. This returns their cards.
    #[inline]
    fn needed(&self, state: &State<B>, offered: B, covered: B) -> B {
        let game = self.game;
        let waiting = state.locked | offered;
        let backs = if game.rules.worry_back {
            state.home
        } else {
            B::NONE
        };
        // The free cards that may get home by steps alone, and the cards that would then be due.
        let mut due = game.due(state);
        while ((due & state.free).successors() & !due).any() {
            due |= (due & state.free).successors();
        }
        let leavers = due & state.free;
        let mut going = due & waiting;
        let mut returning = B::NONE;
        loop {
            let covers = (going & covered).classes() >> B::RANK;
            let mut lodgers = (waiting | returning).classes() | covers;
            if (lodgers & game.kings).any() {
                lodgers |= game.kings;
            }
            let more_going = (going.predecessors() | lodgers) & leavers & !going;
            let more_returning = (lodgers << B::RANK | returning.successors()) & backs & !returning;
            if !(more_going | more_returning).any() {
                return going | returning;
            }
            going |= more_going;
            returning |= more_returning;
        }
    }

    /// Replaces `out` with the plays from a position in which none is forced.
    ///
    /// **Commuting moves.** A move for good that was legal before the last step is as good there,
    /// with the step after it. So it is tried only if it uses a card of `news`: one that the step
    /// has uncovered or made due, or a king if it has emptied a pile.
    #[inline]
    pub(super) fn list(&self, spread: &Spread<B>, news: B, out: &mut Vec<Play>) {
        let game = self.game;
        let state = &spread.state;
        let safe = self.safe(state);
        let due = game.due(state);
        let offers = self.offers(state, safe & due);
        let uncovered = spread.uncovered();
        let covered = (state.locked | state.free) & !uncovered;
        let mut moves = game.moves(state, uncovered, uncovered.classes(), offers.cards);
        moves[Kind::StockPile as usize] &= !(safe & due);
        moves[Kind::HomePile as usize] &= !safe;
        let mut shifts = B::NONE;
        if game.rules.partial_runs {
            shifts = due & covered & uncovered.classes();
        }
        let steps = moves[Kind::FreeHome as usize] | moves[Kind::HomePile as usize] | shifts;
        if self.shortcuts.needed_steps && steps.any() && (state.locked | state.stock).any() {
            let needed = self.needed(state, offers.cards, covered);
            moves[Kind::FreeHome as usize] &= needed;
            moves[Kind::HomePile as usize] &= needed;
            shifts &= needed;
        }
        out.clear();
        for (kind, cards) in KINDS.into_iter().zip(moves) {
            let is_step = matches!(kind, Kind::FreeHome | Kind::HomePile);
            let news = if is_step || !self.shortcuts.commuting {
                !B::NONE
            } else {
                news
            };
            for card in cards.each() {
                let play = |onto: u8| Play {
                    kind,
                    card: card as u8,
                    onto,
                    draws: offers.draws[card as usize],
                };
                if kind.goes_home() || game.kings.has(card) {
                    out.extend(news.has(card).then(|| play(NOTHING)));
                } else {
                    let bases = B::bit(card + B::RANK).classes() & uncovered & news;
                    out.extend(bases.each().map(|base| play(base as u8)));
                }
            }
        }
        for card in shifts.each() {
            let is_free = state.free.has(card);
            out.extend(
                (B::bit(card).classes() & uncovered)
                    .each()
                    .map(|base| Play {
                        kind: if is_free {
                            Kind::FreeHome
                        } else {
                            Kind::LockedHome
                        },
                        card: card as u8,
                        onto: base as u8,
                        draws: 0,
                    }),
            );
        }
    }

    /// The cards that a step from one position to another has made usable.
    #[inline]
    pub(super) fn news(&self, before: &Spread<B>, after: &Spread<B>) -> B {
        let game = self.game;
        let uncovered = after.uncovered() & !before.uncovered();
        let due = game.due(&after.state) & !game.due(&before.state);
        let has_emptied = after.state.spaces > before.state.spaces;
        uncovered | due | if has_emptied { game.kings } else { B::NONE }
    }
}
