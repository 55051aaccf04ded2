//! The ids of Simon Tatham's puzzles: `PARAMS:DESCRIPTION`, alone, after `GAME:` or `KIND:`, or
//! after the `#` of a link to the game's page.

use crate::board::Board;
use crate::code::{Flaw, Reader};
use crate::genre::Declaration;
use tokeru_core::{malformed, unsupported};
use tokeru_text::quoted;

/// The parameters of an id, which start with a digit.
fn params(id: &str) -> Option<&str> {
    let params = &id[..id.find([':', '#'])?];
    let is_plain = params.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_plain && params.starts_with(|c: char| c.is_ascii_digit())).then_some(params)
}

/// Where the id starts in a word that names the genre, or names its game and has its parameters.
pub(super) fn named_start(genre: &Declaration, word: &str) -> Option<usize> {
    let form = genre.tatham.as_ref()?;
    let (name, id) = match word.split_once(".html#") {
        Some((page, id)) => (page.rsplit('/').next()?, id),
        None => word.split_once(':')?,
    };
    let params = params(id)?;
    let is_game = form
        .games
        .iter()
        .any(|game| game.eq_ignore_ascii_case(name));
    let is_own = is_game && (form.claims)(params) || genre.kind.eq_ignore_ascii_case(name);
    is_own.then(|| word.len() - id.len())
}

/// Whether a word starts with parameters that only this genre has.
pub(super) fn is_distinctive(genre: &Declaration, word: &str) -> bool {
    let form_and_params = genre.tatham.zip(params(word));
    form_and_params.is_some_and(|(form, own)| (form.is_distinctive)(own) && (form.claims)(own))
}

/// Where the id starts in a word that is known to be meant for the genre.
pub(super) fn start(genre: &Declaration, word: &str) -> Option<usize> {
    let is_bare = genre.tatham.is_some() && params(word).is_some_and(|_| word.contains(':'));
    let is_seed = || {
        let seed = word.split_once('#').map_or("", |(_, seed)| seed);
        // A packed row may have walls, but no `x`.
        let has_letter = params(word).is_some_and(|params| params.contains(char::is_alphabetic));
        genre.tatham.is_some() && has_letter && seed.starts_with(char::is_alphanumeric)
    };
    named_start(genre, word).or_else(|| (is_bare || is_seed()).then_some(0))
}

/// The board of an id, not yet validated, and the offset of its description.
pub(super) fn read(genre: &Declaration, word: &str) -> Option<Result<(Board, usize), Flaw>> {
    let form = genre.tatham.as_ref()?;
    let start = start(genre, word)?;
    let params = params(&word[start..])?;
    let end = start + params.len();
    if word[end..].starts_with('#') {
        return Some(Err(Flaw::At(end, unsupported!("tatham-seed"))));
    } else if !(form.claims)(params) {
        let params = quoted(params);
        let error = malformed!("tatham-other-genre", params, kind = genre.kind);
        return Some(Err(Flaw::At(start, error)));
    }
    let reader = |text, at| Reader::new(text, at, genre.fields, genre.sizes);
    let mut description = reader(&word[end + 1..], end + 1);
    let board = (form.read)(&mut reader(params, start), &mut description);
    Some(board.and_then(|board| description.finish().map(|()| (board, end + 1))))
}
