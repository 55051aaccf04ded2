//! From a spec to its generators.

use super::generator::Generator;
use super::identity::identity;
use super::layout::Layout;
use crate::format::read_boxes;
use crate::{Boxes, Sudoku};
use tokeru_core::{Generate, InputError, PuzzleOption, Spec, Symmetry, Takes, delegate, message};

impl Generate for Sudoku {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::SYMMETRY,
        PuzzleOption::CLUES,
        PuzzleOption::LAYOUT,
        PuzzleOption::new("box", Takes::Size, || message!("option-box")),
    ];

    type Plan = Generator;
    delegate!(generate = Generator::make);
    delegate!(identity = identity);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let boxes = read_boxes(&spec.options)?;
        let generators = match &spec.layout {
            Some(text) => {
                let layouts = Layout::read_all(text, boxes)?;
                layouts.iter().map(Generator::for_layout).collect()
            }
            None => {
                let boxes = Boxes::fitting(spec.size, boxes)?;
                let symmetry = spec.symmetry.unwrap_or(Symmetry::Rotate180);
                vec![Generator::free(boxes, symmetry, spec.clues)?]
            }
        };
        Ok(match spec.level {
            Some(level) => Vec::from_iter(generators.into_iter().map(|each| each.level(level))),
            None => generators,
        })
    }
}
