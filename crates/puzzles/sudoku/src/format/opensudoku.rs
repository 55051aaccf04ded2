//! OpenSudoku's XML: `<game data="…"/>`, below an optional `<name>` and `<author>`.

use super::{Entries, read_word};
use roxmltree::{Document, Node};
use tokeru_core::{Entry, InputError};

pub(super) fn recognise(head: &str) -> bool {
    head.trim_start_matches('\u{feff}').trim_start().starts_with('<')
        && head.to_ascii_lowercase().contains("<opensudoku")
}

pub(super) fn read(text: &str) -> Entries {
    let body = text.trim_start_matches('\u{feff}').trim_start();
    let skipped = text[..text.len() - body.len()].matches('\n').count();
    let error = |message: String, at: roxmltree::TextPos| {
        InputError::malformed(message).at(skipped + at.row as usize, at.col as usize)
    };
    let document = match Document::parse(body) {
        Ok(document) => document,
        Err(fault) => return vec![Err(error(format!("this is not well-formed XML: {fault}"), fault.pos()))],
    };
    let is = |node: &Node, name: &str| node.tag_name().name().eq_ignore_ascii_case(name);
    let field = |name: &str| {
        let text = document.root_element().children().find(|node| is(node, name))?.text()?.trim();
        (!text.is_empty()).then_some(text)
    };
    let (name, author) = (field("name"), field("author"));
    let entry = |(game, number): (Node, usize)| {
        let misread = |offset: usize, message: String| error(message, document.text_pos_at(offset));
        let data = game.attributes().find(|each| each.name().eq_ignore_ascii_case("data"));
        let data = data.ok_or_else(|| misread(game.range().start, "this game has no data".to_owned()))?;
        let puzzle = read_word(data.value().trim(), None);
        let mut entry = Entry::new(puzzle.map_err(|(_, message)| misread(data.range().start, message))?);
        name.iter().for_each(|name| entry.label.set("title", format!("{name} {number}")));
        author.iter().for_each(|&author| entry.label.set("author", author));
        Ok(entry)
    };
    document.descendants().filter(|node| is(node, "game")).zip(1..).map(entry).collect()
}
