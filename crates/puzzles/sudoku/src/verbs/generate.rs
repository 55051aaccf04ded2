//! Orders for new puzzles.

use crate::{Boxes, Generator, Layout, Solution, Sudoku, generate};
use serde_json::Value;
use tokeru_core::{Budget, Generate, GenerateError, Generated, InputError, Order, Symmetry, json};

fn read_boxes(value: &Value) -> Result<Boxes, InputError> {
    let length = |value: &Value| usize::try_from(value.as_u64()?).ok();
    match value
        .as_array()
        .map(|lengths| Vec::from_iter(lengths.iter().map(length)))
        .as_deref()
    {
        Some(&[Some(width), Some(height)]) => Boxes::new(width, height),
        _ => Err(json::mistyped("box", "[width, height]")),
    }
}

pub(super) fn fit(size: Option<(usize, usize)>, boxes: Option<Boxes>) -> Result<Boxes, InputError> {
    let message = match (size, boxes) {
        (Some((width, height)), _) if width != height => {
            format!("a Sudoku is square, not {width} × {height}")
        }
        (Some((side, _)), Some(boxes)) if side != boxes.side() => {
            format!(
                "boxes of {} × {} do not make a grid of {side} × {side}",
                boxes.width(),
                boxes.height()
            )
        }
        (_, Some(boxes)) => return Ok(boxes),
        (size, None) => return Boxes::usual(size.map_or(9, |size| size.0)),
    };
    Err(InputError::malformed(message))
}

impl Generate for Sudoku {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but("sudoku", &["size", "symmetry", "clues", "layout", "box"])?;
        let boxes = order.rules.get("box").map(read_boxes).transpose()?;
        let generators = match &order.layout {
            Some(_)
                if order.size.is_some() || order.symmetry.is_some() || order.clues.is_some() =>
            {
                return Err(InputError::malformed(
                    "a layout already fixes the size, the symmetry and the clues",
                ));
            }
            Some(text) => Layout::read_all(text, boxes)?
                .iter()
                .map(Generator::for_layout)
                .collect(),
            None => {
                let symmetry = order.symmetry.unwrap_or(Symmetry::Rotate180);
                vec![Generator::free(
                    fit(order.size, boxes)?,
                    symmetry,
                    order.clues,
                )?]
            }
        };
        Ok(generators
            .into_iter()
            .map(|generator| order.level.into_iter().fold(generator, Generator::level))
            .collect())
    }

    fn make(
        plan: &Generator,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Solution>, GenerateError> {
        plan.generate(seed, unit, budget)
    }

    fn identity(&self) -> Vec<u8> {
        generate::identity(self)
    }
}
