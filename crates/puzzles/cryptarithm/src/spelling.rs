//! The different ways to write one letter.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One spelling for the composed, decomposed, full-width and half-width forms of a letter.
pub(crate) fn normal(letter: &str) -> String {
    if letter.is_ascii() {
        return letter.to_owned();
    }
    let plain = || {
        letter
            .chars()
            .filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
    };
    let compatible: String = plain().nfkc().collect();
    if compatible.graphemes(true).count() == 1 {
        compatible
    } else {
        plain().nfc().collect()
    }
}

/// What two spellings of one letter have in common.
pub(crate) fn folded(letter: &str) -> String {
    normal(letter).to_lowercase().replace('ς', "σ")
}

/// The ordinary form of a superscript digit, letter, sign or bracket.
pub(crate) fn lowered(c: char) -> Option<char> {
    let is_superscript = matches!(
        c,
        '¹' | '²' | '³' | '⁰' | 'ⁱ' | '⁴'..='⁻' | '⁽'..='ⁿ' | 'ʰ'..='ʸ' | 'ˠ'..='ˤ' | 'ᴬ'..='ᵡ'
            | 'ᶛ'..='ᶿ' | 'ⱽ' | '\u{a7f2}'..='\u{a7f4}'
    );
    is_superscript.then(|| c.nfkc().next().unwrap_or(c))
}
