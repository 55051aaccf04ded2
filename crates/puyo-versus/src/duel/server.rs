//! The frames that a server sends about a game.

use crate::frame::{Frame, Screen};
use crate::game::{Event, Game};

impl Frame {
    fn of(game: &Game, viewer: usize) -> Self {
        let screen = |index: usize| {
            let side = &game.sides[index];
            // The pair that has landed stays first until the next is in hand.
            let current = side.landed - usize::from(!side.has_control());
            let pairs = game.deal.pairs(current..current + 3);
            Screen {
                field: side.field,
                pairs,
                events: String::new(),
                nuisance: side.due + side.coming,
                score: side.score,
            }
        };
        let purple = (2..6)
            .find(|&code| !game.deal.pairs.as_flattened().contains(&(code as u8)))
            .unwrap_or(2);
        Self {
            id: u64::from(game.frame) + 3,
            screens: [screen(viewer), screen(1 - viewer)],
            end: None,
            purple,
        }
    }

    pub(crate) fn of_event(game: &Game, viewer: usize, side: usize, event: Event) -> Self {
        let mut frame = Self::of(game, viewer);
        let screen = &mut frame.screens[side ^ viewer];
        let (letter, field) = match event {
            Event::Control => ('D', screen.field),
            Event::Landed => ('G', screen.field),
            Event::Popped(before) => ('E', before),
            Event::Buried(..) => ('O', screen.field),
        };
        screen.events = letter.to_string();
        screen.field = field;
        frame
    }

    pub(crate) fn of_end(game: &Game, viewer: usize, winner: Option<usize>) -> Self {
        Self {
            end: Some(winner.map_or(0, |winner| if winner == viewer { 1 } else { -1 })),
            ..Self::of(game, viewer)
        }
    }
}
