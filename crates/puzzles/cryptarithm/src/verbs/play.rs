//! Cryptarithms by hand. The targets are the letters and wildcards, in the order of reading.

use super::edit::Sketch;
use crate::layout::Layout;
use crate::puzzle::find;
use crate::{Cryptarithm, Solution, draw, rules};
use tokeru_core::prelude::*;

/// The most lines on a screen.
const MOST_LINES: usize = 40;

/// What is remembered between two gestures.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    /// The name of the unknown that the next digit goes to.
    chosen: Option<String>,
}

impl Desk {
    fn unknown(&self, puzzle: &Cryptarithm) -> Option<usize> {
        find(&puzzle.names, self.chosen.as_ref()?)
    }
}

/// Digits above 9 have the keys `a` to `z`.
fn digit_button(digit: u32) -> Button {
    let key = String::from_iter(char::from_digit(digit, 36));
    Button::new(digit.to_string(), digit.into(), &key)
}

impl Play for Cryptarithm {
    type Desk = Desk;

    const EDITOR: Option<Editor> = Editor::of::<Sketch>();

    fn resume(&mut self) -> Result<(), InputError> {
        if Layout::of(self).lines.len() > MOST_LINES {
            return Err(too_large!("too-many-lines", most = MOST_LINES));
        }
        Ok(())
    }

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let slots = Layout::of(self).slots();
        match gesture.cell(slots.len()) {
            Ok(slot) => desk.chosen = Some(self.names[slots[slot].unknown].clone()),
            Err(_) if gesture.is_alternate() => return Ok(()),
            Err(_) => {}
        }
        let digit = gesture.pressed().and_then(|id| id.parse::<u8>().ok());
        let digit = digit.filter(|&digit| u32::from(digit) < self.base);
        if digit.is_some() || gesture.erases() {
            let unknown = desk.unknown(self).ok_or_else(|| message!("choose-first"))?;
            self.progress[unknown] = digit;
        }
        Ok(())
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let is_full = self.progress.iter().all(Option::is_some);
        let breaches = if is_full {
            rules::breaches(self, &self.progress)
        } else {
            rules::clashes(self, &self.progress)
        };
        let slots = Layout::of(self).slots();
        let scene = draw::on_screen(self, &slots, desk.unknown(self), &breaches);
        let mut view = View::new(scene, message!("help"))
            .targets(slots.iter().map(|slot| Targets::cells(slot.corner, 1, 1)))
            .saying(breaches.first().map(|first| words::wrong(&first.message)))
            .finished(is_full && breaches.is_empty());
        let digits = Vec::from_iter((0..self.base).map(digit_button));
        for row in digits.chunks(if self.base > 10 { 6 } else { 5 }) {
            view = view.row(row.to_vec());
        }
        Ok(view.row([Button::erase()]))
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let slots = Layout::of(self).slots();
        let step = |unknown: usize| {
            let target = slots.iter().position(|slot| slot.unknown == unknown)?;
            Some(Gesture::typing(solution.digits[unknown], target))
        };
        (0..self.names.len()).filter_map(step).collect()
    }
}
