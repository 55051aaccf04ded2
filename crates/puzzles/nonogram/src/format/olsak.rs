//! Mirek and Petr Olšák's `.g`: free text, perhaps colours under `#d`, and then the rows and the
//! columns, each under a line that starts with `:`. A third such line ends the puzzle.
//!
//! A colour is declared as `a:X #ff8800 name` and used as `2a`. `0` is the background, and `1` the
//! colour of bare numbers.

use super::inks::Inks;
use super::{Read, clues, non};
use tokeru_core::{InputError, malformed, message, unsupported};
use tokeru_text::Line;

/// What follows the colon of a heading, in lower case.
fn heading(line: &Line) -> Option<String> {
    Some(line.text.strip_prefix(':')?.trim().to_lowercase())
}

pub(super) fn is_one(head: &str) -> bool {
    let headings = Vec::from_iter(clues::content(head).filter_map(|line| heading(&line)));
    ["rows", "columns"]
        .iter()
        .all(|name| headings.iter().any(|found| found == name))
}

fn declare(inks: &mut Inks, line: &Line) -> Result<(), InputError> {
    let mut signs = line.text.trim_start().chars();
    let (Some(letter), Some(':'), Some(_)) = (signs.next(), signs.next(), signs.next()) else {
        return Err(malformed!("expected-olsak-colour"));
    };
    let colour = signs.as_str().split_whitespace().next().unwrap_or("");
    match letter {
        '1' => inks.declare("black", colour, None),
        _ => inks.declare(&letter.to_string(), colour, Some(letter)),
    }
}

fn inks(preamble: &[Line]) -> Result<Inks, InputError> {
    let mut inks = Inks::new("0");
    let mut is_in_colours = false;
    for line in preamble.iter().filter(|line| !line.is_blank()) {
        match line.text.trim_end() {
            "#d" | "#D" => is_in_colours = true,
            "#t" | "#T" => return Err(unsupported!("triddler").at(line.number, 1)),
            _ if is_in_colours && !clues::is_comment(line) => {
                declare(&mut inks, line).map_err(|error| error.at(line.number, 1))?;
            }
            _ => {}
        }
    }
    Ok(inks)
}

pub(super) fn read(text: &str) -> Read {
    let lines = Vec::from_iter(clues::unmarked(text));
    let start = lines.iter().position(|line| heading(line).is_some());
    let (preamble, rest) = lines.split_at(start.unwrap_or(lines.len()));
    let inks = inks(preamble)?;
    let rest = Vec::from_iter(rest.iter().copied().filter(|line| !clues::is_comment(line)));
    let sections = Vec::from_iter(rest.chunk_by(|_, next| heading(next).is_none()));
    let (mut rows, mut columns) = match sections[..] {
        [rows, columns] | [rows, columns, _] => (rows, columns),
        [_, _, _, extra, ..] => return Err(extra[0].error(1, message!("expected-two-colons"))),
        _ => return Err(malformed!("expected-two-colons").at(1, 1)),
    };
    if heading(&rows[0]).is_some_and(|name| name.starts_with("col")) {
        std::mem::swap(&mut rows, &mut columns);
    }
    // Every line is a clue, but for the blank ones that end the file.
    let side = |section: &[Line]| {
        let is_last = section.last() == rest.last();
        let blanks = section
            .iter()
            .rev()
            .take_while(|line| is_last && line.is_blank());
        let lines = &section[1..section.len() - blanks.count()];
        lines
            .iter()
            .map(|line| non::clue(line, &inks))
            .collect::<Result<_, _>>()
    };
    let entry = inks.finish(side(rows)?, side(columns)?, None);
    entry.map_err(|error| error.at(rest[0].number, 1))
}
