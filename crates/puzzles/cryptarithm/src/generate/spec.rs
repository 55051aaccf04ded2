//! From a spec to its generator, and telling when two puzzles are the same to a person.

use super::generator::Generator;
use crate::Cryptarithm;
use crate::expression::Expression;
use crate::format::read_base;
use tokeru_core::{Generate, InputError, PuzzleOption, Spec, Takes, delegate, message};

/// A side in lower case. A sum gives its terms in order, each marked if it is subtracted.
fn canonical(puzzle: &Cryptarithm, side: &Expression) -> Vec<(bool, String)> {
    let Some(terms) = side.terms(false) else {
        return vec![(false, puzzle.in_letters(&side.pieces()).to_lowercase())];
    };
    let spelt = |(is_minus, word)| (is_minus, puzzle.word_in_letters(word).to_lowercase());
    let mut terms = Vec::from_iter(terms.into_iter().map(spelt));
    terms.sort();
    terms
}

impl Generate for Cryptarithm {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::new("words", Takes::File, || message!("option-words")),
        PuzzleOption::new("base", Takes::Number, || message!("option-base")),
        PuzzleOption::new("terms", Takes::Number, || message!("option-terms")),
    ];

    type Plan = Generator;
    delegate!(generate = Generator::make);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let mut generator = match spec.text("words") {
            Some(list) => Generator::from_words(list)?,
            None => Generator::default(),
        };
        generator = generator.base(read_base(&spec.options)?)?;
        if let Some(terms) = spec.number("terms") {
            generator = generator.terms(terms)?;
        }
        if let Some(level) = spec.level {
            generator = generator.level(level);
        }
        Ok(vec![generator])
    }

    /// The same whatever the case of the letters, and the order of a sum's terms.
    fn identity(&self) -> Vec<u8> {
        let sides = |chain: &Vec<_>| Vec::from_iter(chain.iter().map(|side| canonical(self, side)));
        let chains = Vec::from_iter(self.chains.iter().map(sides));
        format!("{} {chains:?}", self.base).into_bytes()
    }
}
