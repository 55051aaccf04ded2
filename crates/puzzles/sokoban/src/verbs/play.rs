//! Sokoban by hand.

use crate::puzzle::holds_box;
use crate::sketch::Sketch;
use crate::{Fault, Sokoban, Solution, Square, Step, draw, warehouse};
use tokeru_core::play::Sweep;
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

/// The steps straight to a square, if they are legal. They may push a box ahead.
fn straight(position: &Sokoban, to: Square) -> Option<Vec<Step>> {
    let player = position.player();
    let length = player.0.abs_diff(to.0) + player.1.abs_diff(to.1);
    let arrives = |step: &Step| (0..length).fold(player, |at, _| step.beyond(at)) == to;
    let steps = vec![Step::ALL.into_iter().find(arrives)?; length];
    position.after(&steps).is_ok().then_some(steps)
}

/// The steps that bring the box or the player on one square to another.
fn carry(
    position: &Sokoban,
    from: Square,
    to: Square,
    budget: &Budget,
) -> Result<Vec<Step>, Message> {
    if holds_box(position.at(from)) {
        let pushes = position.push_to(from, to, &Meter::start(budget));
        let pushes = pushes.map_err(|limit| Report::unknown(limit).text)?;
        pushes.ok_or_else(|| message!("cannot-push-there"))
    } else if from == position.player() {
        straight(position, to).map_or_else(|| way(position, to), Ok)
    } else {
        Ok(Vec::new())
    }
}

/// What lasts from a gesture to its view.
#[derive(Default, Serialize, Deserialize)]
pub struct Stride {
    /// The number of steps that the gesture took.
    #[serde(skip)]
    steps: usize,
}

impl Play for Sokoban {
    type Desk = Stride;

    const EDITOR: Option<Editor> = Editor::of::<Sketch>();

    fn resume(&mut self) -> Result<(), InputError> {
        let (_, played) = self.replay(&self.progress);
        self.progress = played.steps;
        Ok(())
    }

    fn play(&mut self, desk: &mut Stride, gesture: &Gesture, budget: &Budget) -> Reply {
        let (position, _) = self.replay(&self.progress);
        let steps = if let Gesture::Tap { target, .. } = *gesture
            && let Some(to) = draw::square(self, target)
        {
            way(&position, to)?
        } else if let Gesture::Drag { from, to } = *gesture
            && let Some((from, to)) = draw::square(self, from).zip(draw::square(self, to))
        {
            carry(&position, from, to, budget)?
        } else {
            let is_pressed = |&step: &Step| gesture.arrow() == Some(arrow(step));
            Step::ALL.into_iter().filter(is_pressed).collect()
        };
        match position.after(&steps) {
            Ok(_) => self.progress.extend(&steps),
            Err(Fault::Wall(_)) => return Err(message!("wall-in-the-way")),
            Err(_) => return Err(message!("box-cannot-move")),
        }
        desk.steps = steps.len();
        Ok(())
    }

    fn view(&self, desk: &Stride) -> Result<View, InputError> {
        let (position, played) = self.replay(&self.progress);
        let scene = warehouse::game(self, &position, desk.steps);
        Ok(View::new(scene, message!("help-play"))
            .sweep(Sweep::Arrow)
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
