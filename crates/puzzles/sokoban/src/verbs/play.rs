//! Sokoban by hand.

use crate::puzzle::holds_box;
use crate::sketch::Sketch;
use crate::{Fault, Sokoban, Solution, Square, Step, draw};
use tokeru_core::prelude::*;

fn arrow(step: Step) -> Arrow {
    [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down][step as usize]
}

/// One step to a neighbour, or else a walk that pushes nothing.
fn way(position: &Sokoban, to: Square) -> Result<Vec<Step>, Message> {
    let player = position.player();
    match Step::ALL.into_iter().find(|step| step.beyond(player) == to) {
        Some(step) => Ok(vec![step]),
        None if holds_box(position.at(to)) => Err(message!("stand-beside")),
        None => position.walk_to(to).ok_or_else(|| message!("cannot-walk")),
    }
}

impl Play for Sokoban {
    type Desk = ();

    const EDITOR: Option<Editor> = Editor::of::<Sketch>();

    fn resume(&mut self) -> Result<(), InputError> {
        let (_, played) = self.replay(&self.progress);
        self.progress = played.steps;
        Ok(())
    }

    fn play(&mut self, _: &mut (), gesture: &Gesture, _: &Budget) -> Reply {
        let (position, _) = self.replay(&self.progress);
        let steps = if let Gesture::Tap { target, .. } = *gesture
            && let Some(to) = draw::square(self, target)
        {
            way(&position, to)?
        } else {
            let is_pressed = |&step: &Step| gesture.arrow() == Some(arrow(step));
            Step::ALL.into_iter().filter(is_pressed).collect()
        };
        match position.after(&steps) {
            Ok(_) => self.progress.extend(steps),
            Err(Fault::Wall(_)) => return Err(message!("wall-in-the-way")),
            Err(_) => return Err(message!("box-cannot-move")),
        }
        Ok(())
    }

    fn view(&self, _: &()) -> Result<View, InputError> {
        let (position, played) = self.replay(&self.progress);
        Ok(View::new(draw::level(&position), message!("help-play"))
            .targets([draw::targets(self)])
            .row(Button::arrows())
            .saying(played.lengths())
            .finished(position.loose_boxes().is_empty()))
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let press = |&step: &Step| vec![Gesture::button(arrow(step).id())];
        solution.steps.iter().map(press).collect()
    }
}
