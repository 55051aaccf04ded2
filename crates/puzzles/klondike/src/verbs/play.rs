//! Klondike by hand. The desk holds the card that is picked up.

use super::edit;
use super::felt::{Place, table};
use crate::{Card, Family, Illegal, Klondike, Move, Rules, Solution, Spot};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Drag, Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, InputError, counted};

const HELP: &str = "Tap a card and then where it goes, or drag it. A second tap or a right click sends it to its \
                    foundation. Tap the stock to draw.";

const EXAMPLES: [(&str, &str, u8); 4] = [
    (
        "Twelve cards",
        r#"{"tableau": ["AS", "2H AH", "3C 2S AC"], "stock": "AD 2C 2D 3S 3H 3D"}"#,
        1,
    ),
    ("A full deck, draw 1", "pysolfc:24", 1),
    ("Another deal, draw 1", "pysolfc:3", 1),
    ("A full deck, draw 3", "pysolfc:24", 3),
];

/// The card that is picked up.
pub(super) fn held(sitting: &Sitting) -> Option<Card> {
    sitting.desk.get("held")?.as_str()?.parse().ok()
}

pub(super) fn hold(sitting: &mut Sitting, card: Option<Card>) {
    sitting.desk.remove("held");
    sitting
        .desk
        .extend(card.map(|card| ("held".to_owned(), card.to_string().into())));
}

struct Game {
    position: Klondike,
    moves: Vec<Move>,
    held: Option<(Spot, Card)>,
}

impl Game {
    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.held = None;
        self.position.play(step).map(|()| self.moves.push(step))
    }

    fn tap(&mut self, place: Place, is_alternate: bool) -> Result<(), Illegal> {
        let Place::At(spot, card) = place else {
            return self.play(Move::Draw);
        };
        let home = |card| Move::Play {
            card,
            from: spot,
            to: Spot::Foundation,
        };
        match (self.held, card) {
            (_, Some(card)) if is_alternate => return self.play(home(card)),
            // A card that cannot go home is only put down.
            (Some((_, held)), Some(card)) if held == card => self.play(home(card)).unwrap_or(()),
            (Some((from, card)), _) if from != spot && spot != Spot::Waste => {
                return self.play(Move::Play {
                    card,
                    from,
                    to: spot,
                });
            }
            _ => self.held = card.map(|card| (spot, card)),
        }
        Ok(())
    }

    fn send_home(&mut self) {
        let is_home = |step: &Move| {
            matches!(
                step,
                Move::Play {
                    to: Spot::Foundation,
                    ..
                }
            )
        };
        while self
            .position
            .moves()
            .into_iter()
            .find(is_home)
            .is_some_and(|step| self.play(step).is_ok())
        {}
    }
}

impl Play for Klondike {
    fn examples() -> Vec<Entry<Self>> {
        let example = |&(title, text, draw): &(&str, &str, u8)| {
            let mut entry = Entry::new(
                text.parse::<Self>()
                    .ok()?
                    .with_rules(Rules::drawing(draw))
                    .ok()?,
            );
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.iter().filter_map(example).collect()
    }

    /// The size is the piles and the ranks.
    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        let (piles, ranks) = size.unwrap_or((7, 13));
        let family = Family::new(2, 2, piles, ranks, Rules::default());
        Some(family.map(|family| Entry::new(family.lay_out(&family.deck())).to_record()))
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let start: Self = sitting.puzzle()?;
        if sitting.is_editing {
            return Ok(edit::act(sitting, start, gesture));
        }
        // Progress counts up to its first illegal move.
        let mut game = Game {
            position: start.clone(),
            moves: Vec::new(),
            held: None,
        };
        let played = start
            .progress
            .iter()
            .take_while(|&&step| game.play(step).is_ok())
            .count();
        let (places, card) = (table(&start, &game.position, None).places, held(sitting));
        game.held = places.iter().find_map(|&place| match place {
            Place::At(spot, found) if found == card => Some((spot, found?)),
            _ => None,
        });
        let outcome = match gesture {
            &Gesture::Tap {
                target,
                is_alternate,
            } => places
                .get(target)
                .map(|&place| game.tap(place, is_alternate)),
            Gesture::Button { id, .. } if id == "draw" => Some(game.play(Move::Draw)),
            Gesture::Button { id, .. } if id == "home" => {
                game.send_home();
                None
            }
            _ => None,
        };
        let card = game.held.map(|held| held.1);
        hold(sitting, card);
        let felt = table(&start, &game.position, card);
        let message = match (outcome, game.position.rules.redeals) {
            (Some(Err(why)), _) => format!("Not allowed: {why}."),
            (_, Some(left)) => {
                format!(
                    "{}, {} left",
                    counted(game.moves.len(), "move"),
                    counted(left.into(), "redeal")
                )
            }
            (_, None) => counted(game.moves.len(), "move"),
        };
        if game.moves.len() > played {
            sitting.store(&Self {
                progress: game.moves,
                ..start
            });
        }
        Ok(View {
            targets: felt.targets,
            drag: Drag::Drop,
            buttons: vec![vec![
                Button::new("draw", "Draw a card", "d"),
                Button::new("home", "Send cards home", "f"),
            ]],
            message,
            is_finished: game.position.is_won(),
            stays: true,
            ..View::new(felt.scene, HELP)
        })
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let mut position = self.clone();
        let gestures = |&step: &Move| {
            let places = table(self, &position, None).places;
            position.play(step).ok()?;
            let Move::Play { card, from, to } = step else {
                return Some(vec![Gesture::tap(0)]);
            };
            let target = places
                .iter()
                .position(|&place| place == Place::At(from, Some(card)))?;
            if to == Spot::Foundation {
                return Some(vec![Gesture::Tap {
                    target,
                    is_alternate: true,
                }]);
            }
            let end = places
                .iter()
                .rposition(|&place| matches!(place, Place::At(spot, _) if spot == to))?;
            Some(vec![Gesture::tap(target), Gesture::tap(end)])
        };
        solution.moves().iter().map_while(gestures).collect()
    }
}
