//! The editor of deals. Cards only change places, so the deck stays whole.

use super::play::Desk;
use crate::{Family, Klondike, Rules, felt};
use tokeru_core::prelude::*;

const DRAWS: [(&str, u8); 3] = [("draw-1", 1), ("draw-2", 2), ("draw-3", 3)];

impl Draft for Klondike {
    type Desk = Desk;

    /// The size is the piles and the ranks.
    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (piles, ranks) = size.unwrap_or((7, 13));
        let family = Family::new(2, 2, piles, ranks, Rules::default())?;
        Ok(family.lay_out(&family.deck()))
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        Self::from_record(record)
    }

    fn save(&self, sitting: &mut Sitting) {
        sitting.store(self);
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let cards = felt::spread(self, None).places;
        let mut held = desk.held().filter(|card| cards.contains(card));
        let mut edited = self.clone();
        if let Gesture::Tap { target, .. } = *gesture {
            if let Some((one, other)) = Gesture::swap(&mut held, cards.get(target).copied()) {
                edited.swap(one, other);
            }
        } else if gesture.presses("shuffle") {
            edited.reshuffle();
            held = None;
        } else if let Some(&(_, draw)) = DRAWS.iter().find(|(id, _)| gesture.presses(id)) {
            edited.rules.draw = draw;
        }
        desk.hold(held);
        if let Err(error) = edited.check_piles() {
            return Err(words::not_allowed(error.problem()));
        }
        if edited != *self {
            *self = edited.with_progress(Vec::new());
        }
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let draws = DRAWS.map(|(id, cards)| {
            let label = message!("button-draw-at-a-time", cards);
            Button::new(id, label, &cards.to_string()).on(self.rules.draw == cards)
        });
        let felt = felt::spread(self, desk.held());
        let view = View::new(felt.scene, message!("help-edit")).targets(felt.targets);
        Ok(view.drag(Drag::Drop).row(draws).row([Button::shuffle()]))
    }
}
