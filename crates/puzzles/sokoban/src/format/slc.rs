//! SLC: a collection in XML. A DTD that it names is not loaded.

use super::credit;
use crate::Sokoban;
use roxmltree::{Document, Node, ParsingOptions};
use tokeru_core::{Entry, InputError};
use tokeru_text::xml::Source;

pub(super) fn is_slc(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', ' ', '\n', '\r', '\t'])
        .starts_with('<')
        && (text.contains("<SokobanLevels") || text.contains("<Level"))
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    let (source, body) = (
        Source::new(text),
        text.trim_start_matches('\u{feff}').trim_start(),
    );
    let start = text.len() - body.len();
    let parse = |_| {
        Document::parse_with_options(
            body,
            ParsingOptions {
                allow_dtd: true,
                ..ParsingOptions::default()
            },
        )
        .map_err(|error| {
            InputError::malformed(format!("this is not well-formed XML: {error}")).at(
                source.position(start).0 - 1 + error.pos().row as usize,
                error.pos().col as usize,
            )
        })
    };
    let document = match source.documents().and_then(parse) {
        Ok(document) => document,
        Err(error) => return vec![Err(error)],
    };
    let is_named = |node: &Node, name: &str| node.tag_name().name().eq_ignore_ascii_case(name);
    let entry = |level: Node| {
        let rows: Vec<Node> = level.children().filter(|row| is_named(row, "L")).collect();
        let locate = |(row, column): (usize, usize), error: InputError| {
            let place = source.position(start + rows.get(row).unwrap_or(&level).range().start);
            error.at(place.0, place.1 + "<L>".len() + column)
        };
        let mut entry = Entry::new(Sokoban::located(
            &rows
                .iter()
                .map(|row| row.text().unwrap_or(""))
                .collect::<Vec<_>>(),
            locate,
        )?);
        credit(
            &mut entry,
            level.attribute("Id"),
            level
                .ancestors()
                .find_map(|node| node.attribute("Copyright").filter(|name| !name.is_empty())),
        );
        Ok(entry)
    };
    let levels: Vec<_> = document
        .descendants()
        .filter(|node| is_named(node, "Level"))
        .map(entry)
        .collect();
    if levels.is_empty() {
        vec![Err(
            InputError::malformed("this collection has no <Level>").at(1, 1)
        )]
    } else {
        levels
    }
}
