//! Typing and cycling the clues in cells, in rooms and beside the grid.

use super::desk::Desk;
use crate::board::Board;
use crate::field::{Field, Site, Tokens};
use crate::keypad;
use tokeru_core::play::{Gesture, Reply};
use tokeru_core::{Message, message};

fn is_digit(key: &str) -> bool {
    key.bytes().all(|byte| byte.is_ascii_digit())
}

fn own_keys(field: &Field, side: usize) -> Vec<String> {
    match field.tokens {
        Tokens::Digits => keypad::digits(1, side as u32),
        Tokens::Numbers { least, most, blank } => {
            let digits = keypad::digits(least, most).into_iter();
            digits.chain(blank.map(str::to_owned)).collect()
        }
        Tokens::Signs(signs) => signs.iter().map(|&sign| sign.to_owned()).collect(),
        Tokens::Words { examples, .. } => {
            let signs = examples.chars().filter(|sign| !sign.is_whitespace());
            let digits = keypad::digits(0, u32::MAX).into_iter();
            digits.chain(signs.map(String::from)).collect()
        }
    }
}

/// The keys that the clues of some fields are typed with, the digits first.
pub(super) fn keys(board: &Board, fields: &[Field]) -> Vec<String> {
    let mut keys = Vec::new();
    for field in fields {
        for key in own_keys(field, board.side()) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    keys.sort_by_key(|key| !is_digit(key));
    keys
}

fn targets(board: &Board, field: &Field) -> usize {
    match field.site {
        Site::Rooms(_) => board.grid().cells(),
        _ => board.places(field),
    }
}

/// The field and the place of a target. The targets of the fields follow one another.
fn place<'a>(
    board: &Board,
    fields: &'a [Field],
    mut target: usize,
) -> Result<(&'a Field, usize), Message> {
    for field in fields {
        match (target.checked_sub(targets(board, field)), field.site) {
            (Some(further), _) => target = further,
            (None, Site::Rooms(rooms)) => {
                let room = board.rooms(rooms).of(target);
                return Ok((field, room.ok_or_else(|| message!("draw-a-cage-first"))?));
            }
            (None, _) => return Ok((field, target)),
        }
    }
    Err(message!("choose-a-place"))
}

/// The text after a key. The key goes on from the text so far if that can still make a clue, or
/// else replaces the sign at its end, or else starts anew.
fn typed(field: &Field, side: usize, so_far: &str, key: &str) -> Option<String> {
    let is_clue = |text: &str| field.read(text, side).is_ok_and(|clue| clue.is_some());
    let keys = own_keys(field, side);
    let is_word = matches!(field.tokens, Tokens::Words { .. });
    let is_start = |text: &str| is_word && keys.iter().any(|key| is_clue(&format!("{text}{key}")));
    let mut texts = vec![format!("{so_far}{key}")];
    if !is_digit(key) {
        let number = so_far.trim_end_matches(|sign: char| !sign.is_ascii_digit());
        texts.push(format!("{number}{key}"));
    }
    texts.push(key.to_owned());
    texts
        .into_iter()
        .find(|text| is_clue(text) || is_start(text))
}

pub(super) fn edit(
    board: &mut Board,
    fields: &[Field],
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let side = board.side();
    let is_key = |id: &&str| keys(board, fields).iter().any(|key| key == id);
    let key = gesture.pressed().filter(is_key);
    if key.is_none() && !gesture.is_tap() && !gesture.erases() {
        return Ok(());
    }
    let target = gesture.cell(usize::MAX)?;
    let mut so_far = desk.typing.at(target).to_owned();
    desk.typing.end();
    let (field, place) = place(board, fields, target)?;
    let clue = &mut board.clues_mut(field)[place];
    if let Some(key) = key {
        // A sign alone changes that of the clue that is there.
        if so_far.is_empty() && !is_digit(key) {
            so_far = clue.map(|clue| field.word(clue)).unwrap_or_default();
        }
        let text = typed(field, side, &so_far, key);
        let text = text.ok_or_else(|| message!("place-takes", expected = field.expected(side)))?;
        match field.read(&text, side) {
            Ok(read) => *clue = read,
            Err(_) => desk.said = message!("typed-so-far", text = text.as_str()),
        }
        desk.typing.keep(target, text);
    } else if gesture.erases() {
        *clue = None;
    } else if let Tokens::Signs(signs) = field.tokens {
        let next = clue.map_or(0, |sign| sign + 1);
        *clue = Some(next).filter(|&next| (next as usize) < signs.len());
    }
    Ok(())
}
