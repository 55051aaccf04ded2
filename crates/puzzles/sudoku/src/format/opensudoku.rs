//! OpenSudoku's XML: `<game data="…"/>`, below an optional `<name>` and `<author>`.

use super::word::{Entries, read_word};
use roxmltree::{Document, Node};
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::xml::Source;

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start()
}

pub(super) fn recognise(head: &str) -> bool {
    trimmed(head).starts_with('<') && head.to_ascii_lowercase().contains("<opensudoku")
}

fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

/// The text of an element just below the root, unless it is blank.
fn field<'a>(document: &'a Document, name: &str) -> Option<&'a str> {
    let mut children = document.root_element().children();
    let text = children.find(|node| is_named(node, name))?.text()?.trim();
    (!text.is_empty()).then_some(text)
}

pub(super) fn read(text: &str) -> Entries {
    let source = Source::new(text);
    let body = trimmed(text);
    let start = text.len() - body.len();
    if let Err(error) = source.documents() {
        return vec![Err(error)];
    }
    let document = match Document::parse(body) {
        Ok(document) => document,
        Err(error) => {
            let (first_line, _) = source.position(start);
            let line = first_line - 1 + error.pos().row as usize;
            let refusal = malformed!("not-xml", cause = error.to_string());
            return vec![Err(refusal.at(line, error.pos().col as usize))];
        }
    };
    let name = field(&document, "name");
    let author = field(&document, "author");
    let error_at = |offset, problem| source.place(InputError::malformed(problem), start + offset);
    let entry = |(game, number): (Node, usize)| {
        let data = game
            .attributes()
            .find(|each| each.name().eq_ignore_ascii_case("data"))
            .ok_or_else(|| error_at(game.range().start, message!("game-without-data")))?;
        let puzzle = read_word(data.value().trim(), None)
            .map_err(|misread| error_at(data.range().start, misread.problem))?;
        let mut entry = Entry::new(puzzle);
        if let Some(name) = name {
            entry.label.set("title", format!("{name} {number}"));
        }
        if let Some(author) = author {
            entry.label.set("author", author);
        }
        Ok(entry)
    };
    let games = document.descendants().filter(|node| is_named(node, "game"));
    games.zip(1..).map(entry).collect()
}
