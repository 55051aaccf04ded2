//! Word lists.

use crate::format::letters_of;
use crate::spelling::folded;
use std::collections::{HashMap, HashSet};

/// Longer words are left out.
const MAX_LETTERS: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    pub length: usize,
    /// Its different letters, by number.
    pub letters: Vec<usize>,
}

/// A letter's capital, unless that is two letters, as for ß, or another letter's, as for ı.
fn capital(letter: &str) -> String {
    let capital = letter.to_uppercase();
    if folded(&capital) == folded(letter) {
        capital
    } else {
        letter.to_owned()
    }
}

/// The different words of a text, in capitals. Comments and words with anything but letters are
/// left out.
pub(super) fn read(text: &str) -> Vec<Word> {
    let bare = tokeru_text::lines(text).filter_map(|line| line.text.split('#').next());
    let all = bare.flat_map(|line| {
        line.split(|c: char| c.is_whitespace() || ",;\"".contains(tokeru_text::narrow(c)))
    });
    let mut numbers = HashMap::new();
    let mut seen = HashSet::new();
    let mut words = Vec::new();
    for spelling in all
        .filter_map(letters_of)
        .filter(|letters| letters.len() <= MAX_LETTERS)
    {
        let mut number = |letter: &String| {
            let fresh = numbers.len();
            *numbers.entry(folded(letter)).or_insert(fresh)
        };
        let mut letters = Vec::from_iter(spelling.iter().map(&mut number));
        if seen.insert(letters.clone()) {
            letters.sort_unstable();
            letters.dedup();
            words.push(Word {
                text: spelling.iter().map(|letter| capital(letter)).collect(),
                length: spelling.len(),
                letters,
            });
        }
    }
    words
}
