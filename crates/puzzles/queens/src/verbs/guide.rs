//! Help at the board.

use crate::Queens;
use tokeru_core::play::guide::{Guidance, Guide, Steps, steps_from};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;
use tokeru_core::scene::Shape;

impl Guide for Queens {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let hint = Hinting::hint(self, budget)?;
        let place = |&cell: &Cell| overlay::cell((0.0, 0.0), cell);
        let places = Vec::from_iter(hint.at.iter().map(place));
        let squares = Vec::from_iter(hint.at.iter().map(|at| (at.row - 1, at.column - 1)));
        let patches = |ink| places.iter().map(move |&place| overlay::patch(place, ink));
        let mut after = self.clone();
        if let Some(stages) = &hint.stages {
            let tint = |cell| overlay::tint(place(cell), Ink::Accent);
            let tints = Vec::from_iter(stages.uses.iter().map(tint));
            let ghost = |&place| Shape::Text {
                at: overlay::middle(place),
                text: '♕'.into(),
                size: 0.7,
                ink: Ink::Accent,
            };
            after.progress.extend(squares);
            let guidance = Guidance::of(hint).looking(tints);
            let marks = patches(Ink::Accent).chain(places.iter().map(ghost));
            return Ok(guidance.marking(marks).leading_to(after));
        }
        // Of the queens at fault, the last one placed is taken back.
        let last = after.progress.iter().rposition(|own| squares.contains(own));
        let mut guidance = Guidance::of(hint).marking(patches(Ink::Alert));
        if let Some(last) = last {
            after.progress.remove(last);
            guidance.after = Some(after);
        }
        Ok(guidance)
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        steps_from(&self.plus(&self.progress), budget)
    }
}
