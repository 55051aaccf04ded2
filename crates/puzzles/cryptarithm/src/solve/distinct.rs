//! Pruning by the rule that letters differ.

use crate::digits::{Digits, is_open};

/// Takes each settled letter's digit from the others. `false` if one is left with none.
pub(crate) fn remove_taken(letters: &[usize], domains: &mut [Digits]) -> bool {
    let mut taken = 0;
    for set in letters
        .iter()
        .map(|&letter| domains[letter])
        .filter(|&set| !is_open(set))
    {
        if taken & set != 0 {
            return false;
        }
        taken |= set;
    }
    for &letter in letters {
        if is_open(domains[letter]) {
            domains[letter] &= !taken;
        }
    }
    letters.iter().all(|&letter| domains[letter] != 0)
}

/// The letters need as many digits as there are letters. With none to spare each digit is used, so
/// one that fits a single letter is that letter's.
pub(crate) fn place_needed(letters: &[usize], domains: &mut [Digits]) -> bool {
    let mut once = 0;
    let mut twice = 0;
    for &letter in letters {
        twice |= once & domains[letter];
        once |= domains[letter];
    }
    let digits = Digits::count_ones(once) as usize;
    if digits == letters.len() {
        for &letter in letters {
            match domains[letter] & !twice {
                0 => {}
                own if is_open(own) => return false,
                own => domains[letter] = own,
            }
        }
    }
    digits >= letters.len()
}
