//! puzz.link and pzv.jp links: `p?NAME/[FLAGS/]WIDTH/HEIGHT/BODY`.

use crate::board::Board;
use crate::code::{Flaw, Link, Reader};
use crate::field::Field;
use crate::genre::Declaration;
use tokeru_core::{InputError, Message, message, unsupported};
use tokeru_text::link::pzpr_query;
use tokeru_text::pzpr::Parts;
use tokeru_text::quoted;

/// The board of a link, not yet validated, and the offset of the link's body.
pub(super) fn read(genre: &Declaration, form: &Link, link: &str) -> Result<(Board, usize), Flaw> {
    let judge = |flags: &str| {
        if flags.starts_with("v:") {
            Err(unsupported!("link-is-variant"))
        } else if flags.chars().all(|flag| form.harmless_flags.contains(flag)) {
            Ok(None)
        } else {
            Err(unsupported!("link-has-flags", flags = quoted(flags)))
        }
    };
    let parts = Parts::judging_flags(link, form.names, judge)?;
    let grid = genre.sizes.grid(parts.size.0, parts.size.1);
    let grid = grid.map_err(|error| Flaw::At(parts.size_at, error))?;
    let end = pzpr_query(link).map_or(0, |(start, query)| start + query.len());
    let body = link.get(parts.body_at..end).unwrap_or("");
    let mut reader = Reader::new(body, parts.body_at, genre.fields, genre.sizes);
    let mut board = Board::new(genre.fields, grid);
    for (code, fields) in form.parts {
        (code.read)(&mut reader, &mut board, fields)?;
    }
    reader.finish()?;
    Ok((board, parts.body_at))
}

/// Whether a link has a place for a field.
pub(super) fn holds(form: &Link, field: &Field) -> bool {
    let mut fields = form.parts.iter().flat_map(|(_, fields)| *fields);
    fields.any(|held| held.key == field.key)
}

/// The fields of a board for which a link has no place.
pub(super) fn left_out(form: &Link, board: &Board) -> Vec<Message> {
    let fields = board.fields().iter();
    let lost = fields.filter(|field| !holds(form, field) && !board.is_empty(field));
    lost.map(|field| message!("the-field", key = field.key))
        .collect()
}

pub(super) fn write(genre: &Declaration, form: &Link, board: &Board) -> Result<String, InputError> {
    let grid = board.grid();
    let name = form.names[0];
    let mut link = format!("https://puzz.link/p?{name}/{}/{}/", grid.width, grid.height);
    for (code, fields) in form.parts {
        (code.write)(&mut link, board, fields);
    }
    // Mail and chat would take a last dot for the end of a sentence.
    if !link.ends_with(|sign: char| sign.is_ascii_alphanumeric() || sign == '/') {
        link.push('/');
    }
    let is_same = |back: &Board| {
        let mut held = genre.fields.iter().filter(|field| holds(form, field));
        held.all(|field| back.agrees(board, field))
    };
    match read(genre, form, &link) {
        Ok((back, _)) if is_same(&back) => Ok(link + "\n"),
        _ => Err(unsupported!("link-cannot-hold")),
    }
}
