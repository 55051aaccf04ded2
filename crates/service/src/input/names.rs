//! The items of a text that name their kind: links, ids, pzprv3 files and records among other text.

use super::source::{BadPuzzle, Item, Passage, ReadOptions};
use super::{records, shapes};
use crate::Kind;
use crate::present::Names;
use serde_json::Value;
use std::ops::Range;
use tokeru_core::{InputError, json, message, too_large, unsupported};
use tokeru_text::link::{self, Link};
use tokeru_text::{pzpr, quoted};

/// One id may stand for a range of puzzles. This many are allowed beyond one a line.
const MOST_FROM_IDS: usize = 100_000;

/// Some lines of a passage, counted from 0, and the puzzles in them.
pub(super) struct Named {
    pub(super) lines: Range<usize>,
    pub(super) items: Vec<Item>,
    /// The kind of the id on the last of the lines, if that is one.
    pub(super) id_of: Option<Kind>,
}

fn kind_in_pzpr(name: &str, options: &ReadOptions) -> Result<Kind, InputError> {
    let found = options.find_kind(|kind| pzpr::is_named(name, kind.signs().pzpr_names));
    found.ok_or_else(|| unsupported!("unknown-genre", name = quoted(name)))
}

/// The kind of a link's puzzle. `None` if it is no link to a puzzle.
fn kind_of_link(link: &str, options: &ReadOptions) -> Option<Result<Kind, InputError>> {
    match pzpr::name_in_link(link) {
        Some(name) => Some(kind_in_pzpr(&name, options)),
        None => kind_of_other_link(link, options).map(Ok),
    }
}

/// One site may serve several kinds, as Solo has Sudoku and its variants. The first that reads the
/// link has it. If none does, the last names the fault, since it claims the fewest.
fn kind_of_other_link(link: &str, options: &ReadOptions) -> Option<Kind> {
    let claims = |kind: &Kind| (kind.signs().link)(link);
    if let Some(chosen) = options.kind.filter(claims) {
        return Some(chosen);
    }
    let kinds = Vec::from_iter(Kind::all().iter().copied().filter(claims));
    let (&last, earlier) = kinds.split_last()?;
    let reads = |kind: &Kind| kind.read(link, &options.values).iter().all(Result::is_ok);
    Some(earlier.iter().copied().find(reads).unwrap_or(last))
}

/// The puzzles of a link, with errors placed in the link itself.
fn read_link(
    link: &str,
    kind: Kind,
    options: &ReadOptions,
) -> Vec<Result<crate::AnyPuzzle, InputError>> {
    let Some(file) = pzpr::file_in_link(link) else {
        return kind.read(link, &options.values);
    };
    let puzzles = kind.read(&file, &options.values).into_iter();
    puzzles
        .map(|puzzle| puzzle.map_err(InputError::unplaced))
        .collect()
}

/// Whether the line below a link cannot be the rest of it. Mail wraps no link under `shortest`.
pub(super) fn is_whole_link(link: &str, shortest: usize, options: &ReadOptions) -> bool {
    let Some(Ok(kind)) = kind_of_link(link, options) else {
        return false;
    };
    let may_go_on = link.len() >= shortest && (kind.signs().may_go_on)(link);
    !may_go_on && read_link(link, kind, options).iter().all(Result::is_ok)
}

/// The links to puzzles. Those in comments are left out, since a grid often cites its source.
pub(super) fn links(text: &str, options: &ReadOptions) -> Vec<Link> {
    if !text.contains(['?', '/', '%']) {
        return Vec::new();
    }
    let is_link = |word: &str| kind_of_link(word, options).is_some();
    let shortest = link::shortest_wrapped(text);
    link::links(&link::without_citations(text), is_link, |link| {
        is_whole_link(link, shortest, options)
    })
}

fn of_link(link: &Link, lines: &[&str], first_line: usize, options: &ReadOptions) -> Vec<Item> {
    let kind = kind_of_link(&link.text, options);
    let kind =
        kind.unwrap_or_else(|| Err(unsupported!("unknown-genre", name = quoted(&link.text))));
    let puzzles = match &kind {
        Ok(kind) => read_link(&link.text, *kind, options),
        Err(error) => vec![Err(error.clone())],
    };
    let bad = |error: InputError| {
        let offset = error.place().map_or(0, |place| place.column - 1);
        let error = link.place(offset, error.unplaced());
        let line = error.place().map_or(1, |place| place.line);
        let mut bad = BadPuzzle::new(
            error.below(first_line - 1),
            lines[line - 1],
            first_line + line - 1,
        );
        let kind = kind.as_ref().map_or(Value::Null, |kind| kind.name().into());
        bad.names = Names {
            id: Value::Null,
            kind,
        };
        bad
    };
    let may_go_on = kind
        .as_ref()
        .is_ok_and(|kind| (kind.signs().may_go_on)(&link.text));
    let below = lines.get(link.lines().end).map_or("", |line| line.trim());
    let label = |puzzle: crate::AnyPuzzle| {
        let mut label = puzzle.label().clone();
        if let Some(title) = link.title.as_deref().filter(|_| label.title().is_none()) {
            label.set("title", title);
        }
        if link.is_joined() && may_go_on {
            label.warn(message!("link-is-joined"));
        }
        if below.len() == 1 && below.as_bytes()[0].is_ascii_digit() && link.text.ends_with('_') {
            label.warn(message!("link-is-not-joined"));
        }
        puzzle.with_label(label)
    };
    puzzles
        .into_iter()
        .map(|puzzle| puzzle.map(label).map_err(bad))
        .collect()
}

/// The kind of which a line is an id.
pub(super) fn kind_of_id(line: &str, options: &ReadOptions) -> Option<Kind> {
    let chosen = options.kind.filter(|kind| (kind.signs().bare_id)(line));
    chosen.or_else(|| options.find_kind(|kind| (kind.signs().id)(line)))
}

/// The puzzles of the id that ends some lines, if its kind takes the first of them as a title.
fn of_titled_id(
    lines: &[&str],
    first_line: usize,
    kind: Kind,
    options: &ReadOptions,
) -> Option<Vec<Item>> {
    let title = lines[0];
    let is_prose = title.contains(char::is_alphabetic)
        && shapes::kind_of_line(title, options).is_none()
        && links(title, options).is_empty();
    if !is_prose {
        return None;
    }
    let text = &lines.join("\n");
    let items = Passage { text, first_line }.read_as(kind, options);
    let is_one_puzzle = matches!(items[..], [Ok(_)]);
    is_one_puzzle.then_some(items)
}

/// The pzprv3 files in a text. Each goes on until the next, or to the end.
fn pzpr_files(lines: &[&str], first_line: usize, options: &ReadOptions) -> Vec<Named> {
    let mut starts = Vec::from_iter((0..lines.len()).filter(|&at| pzpr::starts_file(lines[at])));
    starts.push(lines.len());
    let file = |ends: &[usize]| {
        let text = lines[ends[0]..ends[1]].join("\n") + "\n";
        let passage = Passage {
            text: &text,
            first_line: first_line + ends[0],
        };
        let items = match kind_in_pzpr(pzpr::name_in_file(&text), options) {
            Ok(kind) => passage.read_as(kind, options),
            Err(error) => vec![passage.refuse(error)],
        };
        Named {
            lines: ends[0]..ends[1],
            items,
            id_of: None,
        }
    };
    starts.windows(2).map(file).collect()
}

/// All that names its kind in a passage, in its order.
pub(super) fn find(
    passage: Passage,
    lines: &[&str],
    options: &ReadOptions,
) -> Result<Vec<Named>, InputError> {
    let first_line = passage.first_line;
    let files = pzpr_files(lines, first_line, options);
    let lines = &lines[..files.first().map_or(lines.len(), |file| file.lines.start)];
    let mut found = Vec::new();
    let mut room = MOST_FROM_IDS + lines.len();
    // A record or an id may hold what looks like a link.
    let mut others = String::with_capacity(passage.text.len());
    // The last line with text, unless it names a kind.
    let mut above = None;
    for (index, &text) in lines.iter().enumerate() {
        options.poll()?;
        let line = Passage {
            text,
            first_line: first_line + index,
        };
        let id_of = kind_of_id(text, options);
        let items = match id_of {
            Some(kind) => above
                .and_then(|top| of_titled_id(&lines[top..=index], first_line + top, kind, options))
                .unwrap_or_else(|| line.read_as(kind, options)),
            None if json::is_record_line(text) && text.contains("\"kind\"") => {
                records::read(line, options)
            }
            None => {
                others.extend([text, "\n"]);
                if !text.trim().is_empty() {
                    above = Some(index);
                }
                continue;
            }
        };
        others.push('\n');
        above = None;
        room = room.checked_sub(items.len()).ok_or_else(|| {
            too_large!("too-many-ids", most = MOST_FROM_IDS).at(line.first_line, 1)
        })?;
        found.push(Named {
            lines: index..index + 1,
            items,
            id_of,
        });
    }
    for link in links(&others, options) {
        options.poll()?;
        found.push(Named {
            lines: link.lines(),
            items: of_link(&link, lines, first_line, options),
            id_of: None,
        });
    }
    found.sort_by_key(|named| named.lines.start);
    found.extend(files);
    Ok(found)
}
