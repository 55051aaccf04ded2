//! Klondike by hand.

use crate::felt::{self, Place};
use crate::{Card, Klondike, Move, Solution, Spot};
use tokeru_core::prelude::*;

/// What the player and the editor remember.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    /// The card that is picked up.
    held: Option<String>,
    /// The number of cards that the last gesture drew.
    #[serde(skip)]
    drawn: usize,
}

impl Desk {
    pub(super) fn held(&self) -> Option<Card> {
        Card::named(self.held.as_ref()?)
    }

    pub(super) fn hold(&mut self, card: Option<Card>) {
        self.held = card.map(|card| card.to_string());
    }
}

/// Makes a move. The card that is picked up is put down, even if the move is refused.
fn make(game: &mut Klondike, desk: &mut Desk, step: Move) -> Reply {
    desk.hold(None);
    let (mut position, _) = game.replay();
    let waste = position.waste().len();
    position.play(step).map_err(words::not_allowed)?;
    desk.drawn = position.waste().len().saturating_sub(waste);
    game.progress.push(step);
    Ok(())
}

/// Carries a card to another place. One that is let go where it was stays there.
fn drag(game: &mut Klondike, desk: &mut Desk, from: Place, to: Place) -> Reply {
    desk.hold(None);
    let to = match to {
        Place::Stock => Spot::Waste,
        Place::At(spot, _) => spot,
    };
    match from {
        Place::At(from, Some(card)) if from != to => {
            make(game, desk, Move::Play { card, from, to })
        }
        _ => Ok(()),
    }
}

impl Play for Klondike {
    type Desk = Desk;

    const EDITOR: Option<Editor> = Editor::of::<Self>();

    fn resume(&mut self) -> Result<(), InputError> {
        let (_, legal) = self.replay();
        self.progress.truncate(legal);
        Ok(())
    }

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let (mut position, _) = self.replay();
        let places = felt::table(self, &position, None).places;
        let held = places.iter().find_map(|&place| match place {
            Place::At(spot, card) if card == desk.held() => Some((spot, card?)),
            _ => None,
        });
        desk.hold(held.map(|(_, card)| card));
        let tapped = gesture.tapped(places.len()).map(|target| places[target]);
        if let Some((from, to)) = gesture.dragged(places.len()) {
            drag(self, desk, places[from], places[to])?;
        } else if let Some(Place::At(spot, tapped)) = tapped {
            let mut carry = |card, from, to| make(self, desk, Move::Play { card, from, to });
            match (held, tapped) {
                (_, Some(card)) if gesture.is_alternate() => carry(card, spot, Spot::Foundation)?,
                // A card that cannot go home is only put down.
                (Some((_, held)), Some(card)) if held == card => {
                    _ = carry(card, spot, Spot::Foundation);
                }
                (Some((from, card)), _) if from != spot && spot != Spot::Waste => {
                    match carry(card, from, spot) {
                        // A card of a pile that does not take the held one is picked up instead.
                        Err(_) if tapped.is_some() && spot != Spot::Foundation => desk.hold(tapped),
                        reply => reply?,
                    }
                }
                _ => desk.hold(tapped),
            }
        } else if tapped.is_some() || gesture.presses("draw") {
            make(self, desk, Move::Draw)?;
        } else if gesture.presses("home") {
            let moves = position.send_home();
            desk.hold(desk.held().filter(|_| moves.is_empty()));
            self.progress.extend(moves);
        }
        Ok(())
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let (position, played) = self.replay();
        let mut state = words::moves(played);
        if let Some(redeals) = position.rules.redeals {
            state = message!("redeals-left", moves = state, redeals);
        }
        let mut felt = felt::table(self, &position, desk.held());
        felt.show_draw(desk.drawn);
        let zones = felt.zones();
        let view = View::new(felt.scene, message!("help-play"))
            .targets(felt.targets)
            .zones(zones)
            .row([
                Button::new("draw", message!("button-draw"), "d"),
                Button::new("home", message!("button-home"), "f"),
            ]);
        Ok(view.saying(state).finished(position.is_won()).staying())
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let mut position = self.clone();
        let gestures = |&step: &Move| {
            let places = felt::table(self, &position, None).places;
            position.play(step).ok()?;
            let Move::Play { card, from, to } = step else {
                return Some(vec![Gesture::tap(0)]);
            };
            let source = Place::At(from, Some(card));
            let target = places.iter().position(|&place| place == source)?;
            if to == Spot::Foundation {
                return Some(vec![Gesture::alternate_tap(target)]);
            }
            let is_end = |&place: &Place| matches!(place, Place::At(spot, _) if spot == to);
            let end = places.iter().rposition(is_end)?;
            Some(vec![Gesture::tap(target), Gesture::tap(end)])
        };
        solution.moves().iter().map_while(gestures).collect()
    }
}
