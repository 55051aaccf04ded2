//! SLC: a collection in XML. A DTD that it names is not loaded.

use super::sok;
use crate::{Sokoban, Square};
use roxmltree::{Document, Node, ParsingOptions};
use tokeru_core::{Entry, InputError, malformed};
use tokeru_text::xml::Source;

pub(super) fn is_slc(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', ' ', '\n', '\r', '\t'])
        .starts_with('<')
        && (text.contains("<SokobanLevels") || text.contains("<Level") && text.contains("<L>"))
}

fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

/// Reads a `<Level>` of a document that starts at the byte `start` of the source.
fn read_level(level: Node, source: &Source, start: usize) -> Result<Entry<Sokoban>, InputError> {
    let nodes: Vec<Node> = level.children().filter(|row| is_named(row, "L")).collect();
    let locate = |(row, column): Square, error: InputError| {
        let node = nodes.get(row).unwrap_or(&level);
        let (line, indent) = source.position(start + node.range().start);
        error.at(line, indent + "<L>".len() + column)
    };
    let rows: Vec<&str> = nodes.iter().map(|row| row.text().unwrap_or("")).collect();
    let mut entry = Entry::new(Sokoban::located(&rows, locate)?);
    if let Some(title) = level.attribute("Id") {
        entry.label.set("title", title);
    }
    let mut owners = level
        .ancestors()
        .filter_map(|node| node.attribute("Copyright"));
    if let Some(author) = owners.find(|name| !name.is_empty()) {
        entry.label.set("author", author);
    }
    Ok(entry)
}

/// What a collection says of itself, as SOK's keys.
fn file_notes(root: Node) -> String {
    let keys = [
        ("Title", "Collection"),
        ("Email", "Email"),
        ("Url", "Url"),
        ("Description", "Description"),
    ];
    let note = |(element, key): (&str, &str)| {
        let text = root
            .children()
            .find(|node| is_named(node, element))?
            .text()?
            .trim();
        (!text.is_empty()).then(|| format!("{key}: {text}\n"))
    };
    keys.into_iter().filter_map(note).collect()
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    let source = Source::new(text);
    let body = text.trim_start_matches('\u{feff}').trim_start();
    let start = text.len() - body.len();
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let ill_formed = |error: roxmltree::Error| {
        let (first_line, _) = source.position(start);
        let line = first_line - 1 + error.pos().row as usize;
        malformed!("not-xml", words = error.to_string()).at(line, error.pos().col as usize)
    };
    let parse = |_| Document::parse_with_options(body, options).map_err(ill_formed);
    let document = match source.documents().and_then(parse) {
        Ok(document) => document,
        Err(error) => return vec![Err(error)],
    };
    let mut levels: Vec<_> = document
        .descendants()
        .filter(|node| is_named(node, "Level"))
        .map(|level| read_level(level, &source, start))
        .collect();
    if levels.is_empty() {
        return vec![Err(malformed!("no-level-element").at(1, 1))];
    }
    if let Some(first) = levels.iter_mut().flatten().next() {
        sok::keep_file_notes(&mut first.label, &file_notes(document.root_element()));
    }
    levels
}
