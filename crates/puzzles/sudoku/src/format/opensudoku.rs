//! OpenSudoku's XML: `<game data="…"/>`, below an optional `<name>` and `<author>`.

use super::{Entries, read_word};
use roxmltree::{Document, Node};
use tokeru_core::{Entry, InputError};
use tokeru_text::xml::Source;

pub(super) fn recognise(head: &str) -> bool {
    head.trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with('<')
        && head.to_ascii_lowercase().contains("<opensudoku")
}

pub(super) fn read(text: &str) -> Entries {
    let body = text.trim_start_matches('\u{feff}').trim_start();
    let (source, start) = (Source::new(text), text.len() - body.len());
    let parse = |_| {
        Document::parse(body).map_err(|error| {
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
    let is = |node: &Node, name: &str| node.tag_name().name().eq_ignore_ascii_case(name);
    let field = |name: &str| {
        let text = document
            .root_element()
            .children()
            .find(|node| is(node, name))?
            .text()?
            .trim();
        (!text.is_empty()).then_some(text)
    };
    let (name, author) = (field("name"), field("author"));
    let entry = |(game, number): (Node, usize)| {
        let misread = |offset: usize, message: String| {
            source.place(InputError::malformed(message), start + offset)
        };
        let data = game
            .attributes()
            .find(|each| each.name().eq_ignore_ascii_case("data"));
        let data =
            data.ok_or_else(|| misread(game.range().start, "this game has no data".to_owned()))?;
        let puzzle = read_word(data.value().trim(), None);
        let mut entry =
            Entry::new(puzzle.map_err(|(_, message)| misread(data.range().start, message))?);
        name.iter()
            .for_each(|name| entry.label.set("title", format!("{name} {number}")));
        author
            .iter()
            .for_each(|&author| entry.label.set("author", author));
        Ok(entry)
    };
    document
        .descendants()
        .filter(|node| is(node, "game"))
        .zip(1..)
        .map(entry)
        .collect()
}
