//! The editor of deals. Cards only change places, so the deck stays whole.

use super::play::Desk;
use crate::{Family, Klondike, Rules, felt};
use tokeru_core::prelude::*;

const DRAWS: [(&str, u8); 3] = [("draw-1", 1), ("draw-2", 2), ("draw-3", 3)];

impl Draft for Klondike {
    type Desk = Desk;
    common::delegate!(save = Sitting::store);

    /// The size is the piles and the ranks.
    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (piles, ranks) = size.unwrap_or((7, 13));
        let family = Family::new(2, 2, piles, ranks, Rules::default())?;
        Ok(family.lay_out(&family.deck()))
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        Self::from_record(record)
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let before = self.clone();
        if self.require_known().is_err() && !DRAWS.iter().any(|(id, _)| gesture.presses(id)) {
            return Err(words::not_allowed(message!("unknown-cards-in-editor")));
        }
        let mut held = desk.held();
        if let Some((one, other)) = gesture.swaps(&mut held, &felt::spread(self, None).places) {
            self.swap(one, other);
        } else if gesture.presses("shuffle") {
            self.reshuffle();
        } else if let Some(&(_, draw)) = DRAWS.iter().find(|(id, _)| gesture.presses(id)) {
            self.rules.draw = draw;
        }
        desk.hold(held);
        if *self != before {
            self.progress.clear();
        }
        self.check_piles()
            .map_err(|error| words::not_allowed(error.problem()))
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
