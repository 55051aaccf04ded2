//! Orders for new puzzles.

use crate::{Generator, Layout, Slitherlink, Solution, generate};
use tokeru_core::{Budget, Generate, GenerateError, Generated, InputError, Order, Symmetry};

impl Generate for Slitherlink {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but("slitherlink", &["size", "symmetry", "clues", "layout"])?;
        let generators = match &order.layout {
            Some(_)
                if order.size.is_some() || order.symmetry.is_some() || order.clues.is_some() =>
            {
                return Err(InputError::malformed(
                    "a layout already fixes the size, the symmetry and the clues",
                ));
            }
            Some(text) => Layout::read_all(text)?
                .iter()
                .map(Generator::for_layout)
                .collect(),
            None => {
                let (width, height) = order.size.unwrap_or((10, 10));
                vec![Generator::free(
                    width,
                    height,
                    order.symmetry.unwrap_or(Symmetry::Rotate180),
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
