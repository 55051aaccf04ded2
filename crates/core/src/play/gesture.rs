//! What a person does.

use crate::{Message, message};
use serde::{Deserialize, Serialize};

/// What a person does. Targets are numbered through the view's, and may be out of range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Gesture {
    /// A click, a touch, or Enter on the cursor.
    Tap {
        /// Where.
        #[serde(rename = "tap")]
        target: usize,
        /// Whether it is a right click, or Shift and Enter.
        #[serde(rename = "alternate", default, deserialize_with = "is_true")]
        is_alternate: bool,
    },
    /// The pointer has moved on to a target since the last tap, without being lifted.
    Stroke {
        /// Where.
        #[serde(rename = "stroke")]
        target: usize,
    },
    /// A button, pressed or chosen by its key.
    Button {
        /// Its id.
        #[serde(rename = "button")]
        id: String,
        /// The target under the cursor. A tap moves the cursor too.
        cursor: Option<usize>,
    },
    /// Nothing; the view is wanted.
    Look,
    /// A piece, carried from one target to another. What was picked up before does not matter.
    Drag {
        /// Where it was.
        #[serde(rename = "drag")]
        from: usize,
        /// Where it is let go.
        to: usize,
    },
}

fn is_true<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(Option::deserialize(deserializer)? == Some(true))
}

impl Gesture {
    /// A plain tap.
    pub fn tap(target: usize) -> Self {
        Self::Tap {
            target,
            is_alternate: false,
        }
    }

    /// A button that needs no cursor.
    pub fn button(id: impl Into<String>) -> Self {
        Self::Button {
            id: id.into(),
            cursor: None,
        }
    }

    /// A button that acts on the target under the cursor.
    pub fn button_at(id: impl Into<String>, cursor: usize) -> Self {
        Self::Button {
            id: id.into(),
            cursor: Some(cursor),
        }
    }
}

#[doc(hidden)]
impl Gesture {
    /// An alternate tap.
    pub fn alternate_tap(target: usize) -> Self {
        Self::Tap {
            target,
            is_alternate: true,
        }
    }

    /// The gestures that choose a target and type a sign there.
    pub fn typing(sign: impl ToString, target: usize) -> Vec<Self> {
        vec![Self::tap(target), Self::button_at(sign.to_string(), target)]
    }

    /// Whether it is a tap, plain or alternate.
    pub fn is_tap(&self) -> bool {
        matches!(self, Self::Tap { .. })
    }

    /// The target of a tap, if it is one of the first `targets`.
    pub fn tapped(&self, targets: usize) -> Option<usize> {
        match *self {
            Self::Tap { target, .. } if target < targets => Some(target),
            _ => None,
        }
    }

    /// The target of a tap or a stroke, if it is one of the first `targets`.
    pub fn touched(&self, targets: usize) -> Option<usize> {
        match *self {
            Self::Stroke { target } if target < targets => Some(target),
            _ => self.tapped(targets),
        }
    }

    /// The two ends of a drag, if both are among the first `targets`.
    pub fn dragged(&self, targets: usize) -> Option<(usize, usize)> {
        match *self {
            Self::Drag { from, to } if from.max(to) < targets => Some((from, to)),
            _ => None,
        }
    }

    /// Whether it is an alternate tap.
    pub fn is_alternate(&self) -> bool {
        matches!(
            self,
            Self::Tap {
                is_alternate: true,
                ..
            }
        )
    }

    /// The id of the button that is pressed.
    pub fn pressed(&self) -> Option<&str> {
        match self {
            Self::Button { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Whether this button is pressed.
    pub fn presses(&self, id: &str) -> bool {
        self.pressed() == Some(id)
    }

    /// Whether it is the button `erase`, or an alternate tap.
    pub fn erases(&self) -> bool {
        self.presses("erase") || self.is_alternate()
    }

    /// The cell that is tapped or is under a button's cursor. The error asks for one.
    pub fn cell(&self, cells: usize) -> Result<usize, Message> {
        match *self {
            Self::Button {
                cursor: Some(cell), ..
            } if cell < cells => Ok(cell),
            _ => self.tapped(cells).ok_or_else(|| message!("choose-a-cell")),
        }
    }

    /// The arrow that is pressed.
    pub fn arrow(&self) -> Option<Arrow> {
        Arrow::ALL
            .into_iter()
            .find(|arrow| self.presses(arrow.id()))
    }

    /// Tapping two things swaps them. The first tap holds one; the second gives both.
    pub fn swap<T>(held: &mut Option<T>, tapped: Option<T>) -> Option<(T, T)> {
        match (held.take(), tapped) {
            (Some(one), Some(other)) => Some((one, other)),
            (_, tapped) => {
                *held = tapped;
                None
            }
        }
    }

    /// The two of `things` that this gesture swaps. A shuffle puts down the one that is held.
    pub fn swaps<T: Copy + PartialEq>(&self, held: &mut Option<T>, things: &[T]) -> Option<(T, T)> {
        *held = held.filter(|thing| things.contains(thing) && !self.presses("shuffle"));
        match *self {
            Self::Tap { target, .. } => Self::swap(held, things.get(target).copied()),
            Self::Drag { from, to } => {
                *held = None;
                Some((*things.get(from)?, *things.get(to)?))
            }
            _ => None,
        }
    }

    /// What a drag does. A tap decides that, and the strokes after it do the same.
    pub fn dragging<T: Copy>(&self, stroke: &mut Option<T>, if_tapped: T) -> Option<T> {
        if self.is_tap() {
            *stroke = Some(if_tapped);
        }
        *stroke
    }

    /// Paints a place. A tap writes `sign`, or `blank` where the sign is already, and remembers in
    /// `stroke` what it changed. A stroke makes the same change, and also writes on blank places.
    pub fn paint<T: Copy + PartialEq>(
        &self,
        places: &mut [T],
        blank: T,
        sign: T,
        stroke: &mut [T; 2],
    ) {
        let Some(target) = self.touched(places.len()) else {
            return;
        };
        let place = &mut places[target];
        if self.is_tap() {
            *stroke = [*place, if *place == sign { blank } else { sign }];
        }
        let [old, new] = *stroke;
        if *place == old || *place == blank {
            *place = new;
        }
    }
}

/// One of the four arrow buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    /// The arrows, as they stand on the screen.
    pub const ALL: [Arrow; 4] = [Arrow::Left, Arrow::Up, Arrow::Down, Arrow::Right];

    /// The id of its button.
    pub fn id(self) -> &'static str {
        ["left", "up", "down", "right"][self as usize]
    }

    /// Its key, as browsers name it.
    pub fn key(self) -> &'static str {
        ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"][self as usize]
    }
}
