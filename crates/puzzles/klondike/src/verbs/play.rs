//! Klondike by hand.

use crate::felt::{self, Place};
use crate::{Card, Illegal, Klondike, Move, Solution, Spot};
use tokeru_core::prelude::*;

/// What the player and the editor remember.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    /// The card that is picked up.
    held: Option<String>,
}

impl Desk {
    pub(super) fn held(&self) -> Option<Card> {
        Card::named(self.held.as_ref()?)
    }

    pub(super) fn hold(&mut self, card: Option<Card>) {
        self.held = card.map(|card| card.to_string());
    }
}

/// A position, the moves that one gesture has made to reach it, and the card that is picked up.
struct Turn {
    position: Klondike,
    moves: Vec<Move>,
    held: Option<(Spot, Card)>,
}

impl Turn {
    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.held = None;
        self.position.play(step)?;
        self.moves.push(step);
        Ok(())
    }

    fn carry(&mut self, card: Card, from: Spot, to: Spot) -> Result<(), Illegal> {
        self.play(Move::Play { card, from, to })
    }

    fn tap(&mut self, place: Place, is_alternate: bool) -> Result<(), Illegal> {
        let Place::At(spot, tapped) = place else {
            return self.play(Move::Draw);
        };
        match (self.held, tapped) {
            (_, Some(card)) if is_alternate => self.carry(card, spot, Spot::Foundation)?,
            (Some((_, held)), Some(card)) if held == card => {
                // A card that cannot go home is only put down.
                let _ = self.carry(card, spot, Spot::Foundation);
            }
            (Some((from, card)), _) if from != spot && spot != Spot::Waste => {
                self.carry(card, from, spot)?;
            }
            _ => self.held = tapped.map(|card| (spot, card)),
        }
        Ok(())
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
        let (position, _) = self.replay();
        let places = felt::table(self, &position, None).places;
        let held = places.iter().find_map(|&place| match place {
            Place::At(spot, card) if card == desk.held() => Some((spot, card?)),
            _ => None,
        });
        let mut turn = Turn {
            position,
            moves: Vec::new(),
            held,
        };
        let mut outcome = Ok(());
        if let Some(target) = gesture.tapped(places.len()) {
            outcome = turn.tap(places[target], gesture.is_alternate());
        } else if gesture.presses("draw") {
            outcome = turn.play(Move::Draw);
        } else if gesture.presses("home") {
            turn.moves = turn.position.send_home();
            turn.held = held.filter(|_| turn.moves.is_empty());
        }
        desk.hold(turn.held.map(|(_, card)| card));
        self.progress.extend(turn.moves);
        outcome.map_err(words::not_allowed)
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let (position, played) = self.replay();
        let mut state = words::moves(played);
        if let Some(redeals) = position.rules.redeals {
            state = message!("redeals-left", moves = state, redeals);
        }
        let felt = felt::table(self, &position, desk.held());
        let view = View::new(felt.scene, message!("help-play"))
            .targets(felt.targets)
            .drag(Drag::Drop)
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
