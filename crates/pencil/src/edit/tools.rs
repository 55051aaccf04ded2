//! The tools of each field.

use super::margins::is_marginal;
use crate::field::{Field, Site, Tokens};
use crate::targets::Reach;
use tokeru_core::play::{Button, Course, Drag};
use tokeru_core::{Message, message};

/// What a touch of the board changes.
pub(super) enum Tool {
    /// The clues in cells or in rooms. Those of the first such tool include the margins.
    Clues(Vec<Field>),
    Regions(Field),
    Borders(Field),
    Cages(Field),
    Pairs(Field),
    Paths(Field),
    Values(Field),
}

/// A field's name for people. One that the catalogue lacks goes by its key.
pub(super) fn label(field: &Field) -> Message {
    message!("field-name", key = field.key)
}

impl Tool {
    /// The tools of some fields. The first is in the hand at the start.
    pub fn of(fields: &[Field]) -> Vec<Self> {
        let mut margins = Vec::from_iter(fields.iter().copied().filter(is_marginal));
        let mut tools = Vec::new();
        for &field in fields {
            match field.site {
                Site::Cells => {
                    let fields = [field].into_iter().chain(margins.drain(..));
                    tools.push(Self::Clues(fields.collect()));
                }
                Site::Rooms(_) => tools.push(Self::Clues(vec![field])),
                Site::Regions => tools.extend([Self::Regions(field), Self::Borders(field)]),
                Site::Cages => tools.push(Self::Cages(field)),
                Site::Pairs => tools.push(Self::Pairs(field)),
                Site::Paths => tools.push(Self::Paths(field)),
                Site::Whole(_) => tools.push(Self::Values(field)),
                Site::Rows | Site::Columns | Site::Switch => {}
            }
        }
        if !margins.is_empty() || tools.is_empty() {
            tools.push(Self::Clues(margins));
        }
        tools
    }

    pub fn button(&self) -> Button {
        let field = match self {
            Self::Clues(fields) if fields.len() == 1 => &fields[0],
            Self::Clues(_) => return Button::new("all-clues", message!("button-clues"), ""),
            Self::Borders(field) => {
                let id = format!("{}-borders", field.key);
                return Button::new(id, message!("button-tool", tool = "border"), "");
            }
            Self::Regions(field)
            | Self::Cages(field)
            | Self::Pairs(field)
            | Self::Paths(field)
            | Self::Values(field) => field,
        };
        Button::new(field.key, label(field), "")
    }

    /// The places of the grid that it works on.
    pub fn reach(&self) -> Option<Reach> {
        match self {
            Self::Clues(fields) if fields.iter().all(is_marginal) => None,
            Self::Values(_) => None,
            Self::Borders(_) | Self::Pairs(_) => Some(Reach::Edges),
            _ => Some(Reach::Cells),
        }
    }

    pub fn drag(&self) -> Drag {
        match self {
            Self::Clues(_) | Self::Pairs(_) | Self::Values(_) => Drag::Nothing,
            _ => Drag::Paint,
        }
    }

    pub fn course(&self) -> Course {
        match self {
            Self::Regions(_) | Self::Cages(_) => Course::Cells,
            Self::Borders(_) | Self::Pairs(_) => Course::Sides,
            _ => Course::Free,
        }
    }

    pub fn help(&self) -> Message {
        match self {
            Self::Clues(fields) => {
                let mut sentences = Vec::from_iter(fields.first().map(help_with_clues));
                if fields.len() > 1 {
                    sentences.push(message!("help-margins"));
                }
                Message::join(sentences, message!("between-sentences"))
            }
            Self::Regions(_) => message!("help-regions"),
            Self::Borders(_) => message!("help-region-borders"),
            Self::Cages(_) => message!("help-cages"),
            Self::Pairs(_) => message!("help-pairs"),
            Self::Paths(_) => message!("help-paths"),
            Self::Values(_) => message!("help-values"),
        }
    }
}

fn help_with_clues(field: &Field) -> Message {
    match field.tokens {
        Tokens::Signs(_) => message!("help-signs"),
        Tokens::Words { examples, .. } => message!("help-words", examples),
        Tokens::Numbers {
            blank: Some(sign), ..
        } => message!("help-numbers-or-blank", sign),
        Tokens::Digits | Tokens::Numbers { .. } => message!("help-numbers"),
    }
}
