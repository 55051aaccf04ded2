//! Reading and writing the puzzles of every genre. All that is read here has been validated.

pub(crate) mod answer;
pub(crate) mod attempt;
pub(crate) mod blocks;
mod print;
mod progress;
mod puzzlink;
pub(crate) mod record;
mod rows;
pub(crate) mod schema;
mod tatham;
mod text;

use crate::board::Board;
use crate::code::Flaw;
use crate::field::Site;
use crate::genre::Declaration;
use crate::validate::{self, Defect, validate};
use tokeru_core::json::{self, Record};
use tokeru_core::{Entry, InputError, Label, Message, malformed, message, unsupported};
use tokeru_text::link::{links, pzpr_query, without_citations};
use tokeru_text::pzpr;

/// Whether a link, other than one to puzz.link, is to a puzzle of the genre.
pub(crate) fn is_own_link(genre: &Declaration, link: &str) -> bool {
    let is_foreign = genre.foreign.is_some_and(|foreign| (foreign.is_link)(link));
    is_foreign || link.contains(".html#") && tatham::named_start(genre, link).is_some()
}

/// Whether a line is one of Tatham's ids that names the genre or its game, or can be no other's.
pub(crate) fn is_id(genre: &Declaration, line: &str) -> bool {
    let word = line.trim();
    let is_known =
        tatham::named_start(genre, word).is_some() || tatham::is_distinctive(genre, word);
    is_known && is_bare_id(genre, line)
}

/// Whether a line is one of Tatham's ids, with or without a name.
pub(crate) fn is_bare_id(genre: &Declaration, line: &str) -> bool {
    let word = line.trim();
    tatham::start(genre, word).is_some()
        && !word.contains(char::is_whitespace)
        && !word.contains(".html#")
}

/// Whether a text has the rows of a board.
pub(crate) fn has_rows(genre: &Declaration, text: &str) -> bool {
    let blocks = blocks::blocks(genre, text);
    blocks.iter().any(|block| block.has_clues(genre))
}

fn is_link(genre: &Declaration, word: &str) -> bool {
    pzpr_query(word).is_some() || is_own_link(genre, word)
}

/// Reads a link or an id.
fn read_link(genre: &Declaration, link: &str) -> Result<Entry<Board>, Flaw> {
    let kind = genre.kind;
    let unlabelled = |(board, at)| (Entry::new(board), at);
    let (entry, at) = if let Some(foreign) = genre.foreign.filter(|form| (form.is_link)(link)) {
        ((foreign.read_link)(link)?, 0)
    } else if let Some(read) = tatham::read(genre, link) {
        unlabelled(read?)
    } else if pzpr::file_in_link(link).is_some() {
        return Err(Flaw::At(0, unsupported!("pzprv3-file", kind)));
    } else if let Some(form) = genre.link.filter(|_| pzpr_query(link).is_some()) {
        unlabelled(puzzlink::read(genre, &form, link)?)
    } else {
        return Err(Flaw::At(0, unsupported!("unknown-link", kind)));
    };
    validate(genre, &entry.puzzle).map_err(|defect| Flaw::At(at, defect.error))?;
    Ok(entry)
}

/// The offset at which a link is wrong, and the error.
fn offset_and_error(link: &str, flaw: Flaw) -> (usize, InputError) {
    match flaw {
        Flaw::Cut(error) => (link.len(), error),
        Flaw::At(offset, error) => (offset, error),
    }
}

fn read_block(genre: &Declaration, block: &blocks::Block) -> Result<Entry<Board>, InputError> {
    let mut entry = block.read(genre)?;
    let marks = progress::of_block(genre, &entry.puzzle, block)?;
    entry.puzzle.set_progress(marks);
    Ok(entry)
}

/// Reads the links, the ids and the blocks of the text form in a text, in their order.
pub(crate) fn read_text(genre: &Declaration, text: &str) -> Vec<Result<Entry<Board>, InputError>> {
    let mut lines = Vec::from_iter(tokeru_text::lines(text).map(|line| line.text));
    if let Some(index) = lines.iter().position(|line| pzpr::starts_file(line)) {
        let error = unsupported!("pzprv3-file", kind = genre.kind);
        return vec![Err(error.at(index + 1, 1))];
    }
    let mut found = Vec::new();
    for (index, line) in lines.iter_mut().enumerate() {
        if is_bare_id(genre, line) {
            let word = line.trim();
            let indent = line.chars().take_while(|c| c.is_whitespace()).count();
            let read = read_link(genre, word).map_err(|flaw| {
                let (offset, error) = offset_and_error(word, flaw);
                error.at(index + 1, indent + offset + 1)
            });
            found.push((index, read));
            *line = "";
        }
    }
    // A title may hold a link, which is then not the puzzle.
    let is_name = |line: &str| {
        let label = line.split(':').next().unwrap_or("").trim();
        blocks::NAMES
            .iter()
            .any(|name| blocks::is_label_of(label, name))
    };
    let unnamed = lines
        .iter()
        .map(|&line| if is_name(line) { "" } else { line });
    let unnamed = without_citations(&Vec::from_iter(unnamed).join("\n"));
    let is_whole = |link: &str| !matches!(read_link(genre, link), Err(Flaw::Cut(_)));
    if unnamed.contains(['?', '/', '%']) {
        for link in links(&unnamed, |word| is_link(genre, word), is_whole) {
            found.push((
                link.lines().start,
                link.finish(read_link(genre, &link.text)),
            ));
            lines[link.lines()].fill("");
        }
    }
    let has_links = !found.is_empty();
    for block in blocks::blocks(genre, &lines.join("\n")) {
        // Links stand among prose, and below titles such as the genre's name.
        if !has_links || block.has_clues(genre) {
            found.push((block.line - 1, read_block(genre, &block)));
        }
    }
    found.sort_by_key(|(index, _)| *index);
    found.into_iter().map(|(_, read)| read).collect()
}

fn at_its_key(defect: Defect) -> InputError {
    match defect.key {
        Some(key) => record::at_key(key, defect.error),
        None => defect.error,
    }
}

/// Reads a record's `url`, and holds any other keys to it. They may add what no link holds.
fn read_url(genre: &Declaration, record: &Record, url: &str) -> Result<Board, InputError> {
    let linked = read_link(genre, url).map_err(|flaw| {
        let (offset, error) = offset_and_error(url, flaw);
        error.within(url, offset)
    })?;
    let mut board = linked.puzzle;
    let differs = |key| record::at_key(key, malformed!("differs-from-url", key));
    let grid = board.grid();
    if record::stated_size(record)?.is_some_and(|size| size != (grid.width, grid.height)) {
        return Err(differs("size"));
    }
    let mut is_extended = false;
    for field in genre.fields {
        if record::stated(record, field.key).is_none() {
            continue;
        }
        let mut stated = board.clone();
        record::read_field(&mut stated, field, record)?;
        if stated.agrees(&board, field) {
            continue;
        }
        let is_free = genre
            .link
            .is_some_and(|form| !puzzlink::holds(&form, field));
        if !is_free || !board.is_empty(field) {
            return Err(differs(field.key));
        }
        board = stated;
        is_extended = true;
    }
    if is_extended {
        validate(genre, &board).map_err(at_its_key)?;
    }
    Ok(board)
}

/// Reads the puzzle's own keys.
pub(crate) fn read_record(genre: &Declaration, record: &Record) -> Result<Board, InputError> {
    let mut board = read_clues(genre, record)?;
    if let Some(value) = record::stated(record, progress::KEY) {
        let marks = attempt::unfinished(genre, &board, value);
        board.set_progress(marks.map_err(|error| record::at_key(progress::KEY, error))?);
    }
    Ok(board)
}

/// Reads a board that can be drawn, but need not be a puzzle. It has no progress.
pub(crate) fn read_draft(genre: &Declaration, record: &Record) -> Result<Board, InputError> {
    if record::stated(record, "url").is_some() {
        return read_clues(genre, record);
    }
    let board = record::read(genre, record)?;
    for field in genre.fields {
        if matches!(field.site, Site::Pairs | Site::Paths) {
            validate::paths(&board, field).map_err(at_its_key)?;
        }
    }
    Ok(board)
}

fn read_clues(genre: &Declaration, record: &Record) -> Result<Board, InputError> {
    if let Some(url) = json::text(record, "url")? {
        return read_url(genre, record, url.trim());
    }
    let board = record::read(genre, record)?;
    validate(genre, &board).map_err(at_its_key)?;
    Ok(board)
}

/// Whether a JSON object is another program's.
pub(crate) fn is_foreign(genre: &Declaration, record: &Record) -> bool {
    genre.foreign.is_some_and(|form| (form.is_record)(record))
}

/// Reads another program's JSON, if the object is that.
pub(crate) fn read_foreign(
    genre: &Declaration,
    record: &Record,
) -> Option<Result<Entry<Board>, InputError>> {
    let form = genre.foreign.filter(|form| (form.is_record)(record))?;
    Some((form.read_record)(record).and_then(|entry| {
        validate(genre, &entry.puzzle).map_err(|defect| defect.error)?;
        Ok(entry)
    }))
}

/// Writes a board, if its genre has the format.
pub(crate) fn write(
    genre: &Declaration,
    board: &Board,
    label: &Label,
    format: &str,
) -> Option<Result<String, InputError>> {
    match (format, &genre.link) {
        ("text", _) => Some(Ok(print::write(genre, board, label))),
        ("puzzlink", Some(form)) => Some(puzzlink::write(genre, form, board)),
        _ => None,
    }
}

/// What a format cannot hold of a board.
pub(crate) fn left_out(genre: &Declaration, board: &Board, format: &str) -> Vec<Message> {
    match (format, &genre.link) {
        ("puzzlink", Some(form)) => {
            let mut parts = puzzlink::left_out(form, board);
            if board.has_progress() {
                parts.push(message!("the-progress"));
            }
            parts
        }
        _ => Vec::new(),
    }
}
