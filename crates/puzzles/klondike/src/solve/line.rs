//! Turns a search's win into moves that a person can follow.
//!
//! A search says only which card goes home or to the tableau. This adds the draws and the shifts
//! between piles, and drops the detours that a depth-first search makes.

use crate::{Card, Klondike, Move, Spot};

/// A card's next destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Intent {
    pub card: Card,
    pub home: bool,
    /// The card that it should go on, if the search knows.
    pub onto: Option<Card>,
}

/// A game being played out from intents.
#[derive(Clone)]
struct Player {
    position: Klondike,
    moves: Vec<Move>,
}

impl Player {
    fn play(&mut self, step: Move) -> Option<()> {
        self.position.play(step).ok()?;
        self.moves.push(step);
        Some(())
    }

    /// The pile that should take a card. Of two, it is the one whose top card goes home later in
    /// `future`, which saves a shift then.
    fn target(
        &self,
        card: Card,
        onto: Option<Card>,
        from: Spot,
        future: &[Intent],
    ) -> Option<Spot> {
        let position = &self.position;
        let tops = position
            .piles
            .iter()
            .enumerate()
            .filter(|&(pile, _)| from != Spot::Pile(pile))
            .map(|(pile, cards)| (pile, cards.cards.last().copied()));
        let fitting = tops.filter(|&(_, top)| {
            top.map_or(card.rank == position.ranks, |top| position.fits(card, top))
        });
        let stay = |top: Option<Card>| {
            future
                .iter()
                .position(|intent| intent.home && Some(intent.card) == top)
                .unwrap_or(future.len())
        };
        let (pile, _) = fitting.reduce(|best, next| {
            if (next.1 == onto, stay(next.1)) > (best.1 == onto, stay(best.1)) {
                next
            } else {
                best
            }
        })?;
        Some(Spot::Pile(pile))
    }

    fn follow(&mut self, Intent { card, home, onto }: Intent, future: &[Intent]) -> Option<()> {
        let on_pile = |(pile, cards): (usize, &crate::Pile)| {
            Some((pile, cards.cards.iter().rposition(|&other| other == card)?))
        };
        let from = if let Some((pile, height)) =
            self.position.piles.iter().enumerate().find_map(on_pile)
        {
            if let Some(&cover) = self.position.piles[pile]
                .cards
                .get(height + 1)
                .filter(|_| home)
            {
                let from = Spot::Pile(pile);
                let is_face_up = height >= self.position.piles[pile].face_down;
                if !is_face_up {
                    return None;
                }
                let to = self.target(cover, None, from, future)?;
                self.play(Move::Play {
                    card: cover,
                    from,
                    to,
                })?;
            }
            Spot::Pile(pile)
        } else if self.position.talon.contains(&card) {
            // Two passes through the stock show every card that will ever come up.
            for _ in 0..2 * self.position.talon.len() + 2 {
                if self.position.waste().last() == Some(&card) {
                    break;
                }
                self.play(Move::Draw)?;
            }
            Spot::Waste
        } else {
            Spot::Foundation
        };
        let to = if home {
            Spot::Foundation
        } else {
            self.target(card, onto, from, future)?
        };
        self.play(Move::Play { card, from, to })
    }

    fn follow_all(mut self, intents: &[Intent]) -> Option<Self> {
        for (index, &intent) in intents.iter().enumerate() {
            self.follow(intent, &intents[index + 1..])?;
        }
        Some(self)
    }
}

/// The moves for a search's intents, and the position after them.
pub(crate) fn realise(position: &Klondike, intents: &[Intent]) -> (Vec<Move>, Klondike) {
    let player = Player {
        position: position.clone(),
        moves: Vec::new(),
    }
    .follow_all(intents);
    let player = player
        .unwrap_or_else(|| panic!("a bug in Tokeru: its line cannot be played from {position:?}"));
    (player.moves, player.position)
}

/// The moves of a win, shortened until no move or pair of moves of one card can be left out, and no
/// card can be taken from the stock on an earlier pass.
pub(crate) fn tidy(position: &Klondike, mut intents: Vec<Intent>) -> Vec<Move> {
    let mut best = realise(position, &intents).0;
    loop {
        let before = best.len();
        let mut index = 0;
        let mut player = Player {
            position: position.clone(),
            moves: Vec::new(),
        };
        while index < intents.len() {
            let shorter = variants(&player, &intents[index..])
                .into_iter()
                .find_map(|rest| {
                    let end = player.clone().follow_all(&rest)?;
                    (end.position.is_won() && end.moves.len() < best.len())
                        .then_some((rest, end.moves))
                });
            if let Some((rest, moves)) = shorter {
                intents.splice(index.., rest);
                best = moves;
            } else if player
                .follow(intents[index], &intents[index + 1..])
                .is_some()
            {
                index += 1;
            } else {
                return best;
            }
        }
        if best.len() == before {
            return best;
        }
    }
}

/// Other ways to go on that change the first intent.
fn variants(player: &Player, intents: &[Intent]) -> Vec<Vec<Intent>> {
    let first = intents[0];
    let rest = &intents[1..];
    let position = &player.position;
    let next_of = |card: Card| rest.iter().position(|intent| intent.card == card);
    let without = |index: usize| [&rest[..index], &rest[index + 1..]].concat();
    let mut variants = Vec::new();
    if let Some(next) = next_of(first.card) {
        variants.push(rest.to_vec());
        if rest[next..]
            .iter()
            .skip(1)
            .any(|intent| intent.card == first.card)
            || position.foundations().contains(&first.card)
        {
            variants.push(without(next));
        }
        if !first.home && rest[next].home {
            variants.push([&[rest[next]][..], &without(next)].concat());
        }
    }
    // While drawing towards this card, play another that comes up on the way.
    if let Some(place) = position
        .talon
        .iter()
        .position(|&card| card == first.card)
        .filter(|_| position.rules.draw == 1)
    {
        let start = position.waste.saturating_sub(1);
        let passed = (0..position.talon.len())
            .map(|step| (start + step) % position.talon.len())
            .take_while(|&at| at != place);
        for next in passed.filter_map(|at| next_of(position.talon[at])) {
            let Intent { card, home, .. } = rest[next];
            let is_due = position
                .suits
                .iter()
                .any(|suit| suit.letter == card.suit && suit.founded + 1 == card.rank);
            let can_go = if home {
                is_due
            } else {
                player.target(card, None, Spot::Waste, &[]).is_some()
            };
            if can_go {
                variants.push([&[rest[next], first][..], &without(next)].concat());
            }
        }
    }
    variants
}
