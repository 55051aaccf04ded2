//! webpbn's XML: a `puzzleset` of `puzzle`s, each with `color`s, two `clues`, and perhaps a
//! `solution`.

use super::inks::{self, Inks};
use super::non::escaped;
use super::{Read, clues, marks};
use crate::puzzle::check_size;
use crate::{Nonogram, Run, Solution, rules};
use roxmltree::{Document, Node, ParsingOptions};
use std::fmt::Write;
use std::ops::Range;
use tokeru_core::{Entry, InputError, malformed, message, unsupported};
use tokeru_text::quoted;
use tokeru_text::xml::Source;

pub(super) fn is_one(head: &str) -> bool {
    clues::content(head)
        .find(|line| !line.is_blank())
        .is_some_and(|line| line.text.trim_start().starts_with('<'))
        && (head.contains("<puzzleset") || head.contains("<puzzle") && head.contains("<clues"))
}

pub(super) fn read(text: &str) -> Vec<Read> {
    // webpbn's DTD, which is never fetched, defines this entity. Its number takes as many bytes.
    let text = &text
        .trim_start_matches('\u{feff}')
        .replace("&copy;", "&#169;");
    let source = Source::new(text);
    let read = |range: Range<usize>| {
        let options = ParsingOptions {
            allow_dtd: true,
            ..ParsingOptions::default()
        };
        match Document::parse_with_options(&text[range.clone()], options) {
            Ok(document) => {
                let reader = Reader {
                    source: &source,
                    start: range.start,
                };
                let puzzles = document
                    .descendants()
                    .filter(|node| node.has_tag_name("puzzle"));
                puzzles.map(|node| reader.puzzle(node)).collect()
            }
            Err(error) => {
                let at = error.pos();
                let (line, column) = source.position(range.start);
                let cause = error.to_string().replace(&format!(" at {at}"), "");
                let column = at.col as usize + if at.row == 1 { column - 1 } else { 0 };
                let error = malformed!("not-xml", cause);
                vec![Err(error.at(line + at.row as usize - 1, column))]
            }
        }
    };
    source.documents().map_or_else(
        |error| vec![Err(error)],
        |ranges| ranges.into_iter().flat_map(read).collect(),
    )
}

fn children<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

fn content(node: Node) -> String {
    String::from_iter(
        node.descendants()
            .filter(Node::is_text)
            .filter_map(|node| node.text()),
    )
    .trim()
    .to_owned()
}

/// A text, and where the current document starts in it.
struct Reader<'a> {
    source: &'a Source<'a>,
    start: usize,
}

impl Reader<'_> {
    fn at(&self, node: Node, error: InputError) -> InputError {
        self.source.place(error, self.start + node.range().start)
    }

    /// Reads each child of a node, all of which must be elements called `name`.
    fn each<T>(
        &self,
        node: Node,
        name: &str,
        read: impl Fn(Node) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let parts = node
            .children()
            .filter(|&child| child.is_element() || !content(child).is_empty());
        let read_part = |child: Node| {
            if !child.has_tag_name(name) {
                return Err(self.at(child, malformed!("expected-element", name)));
            }
            read(child).map_err(|error| self.at(child, error))
        };
        parts.map(read_part).collect()
    }

    fn puzzle(&self, node: Node) -> Read {
        if let Some(kind) = node.attribute("type").filter(|&kind| kind != "grid") {
            return Err(self.at(node, unsupported!("other-type", found = quoted(kind))));
        }
        let mut inks = Inks::new(node.attribute("backgroundcolor").unwrap_or("white"));
        for colour in children(node, "color") {
            let sign = colour.attribute("char").and_then(|sign| sign.parse().ok());
            let declared = inks.declare(
                colour.attribute("name").unwrap_or(""),
                &content(colour),
                sign,
            );
            declared.map_err(|error| self.at(colour, error))?;
        }
        let run = |count: Node| {
            let name = count
                .attribute("color")
                .or(node.attribute("defaultcolor"))
                .unwrap_or("black");
            match clues::length(&content(count))? {
                0 => Err(unsupported!("blotted-clue")),
                length => Ok(Run {
                    length,
                    colour: inks.of_run(name)?,
                }),
            }
        };
        let clue = |line: Node| {
            if content(line) == "0" {
                Ok(Vec::new())
            } else {
                self.each(line, "count", run)
            }
        };
        let mut sides = [None, None];
        for clues in children(node, "clues") {
            let side = ["rows", "columns"]
                .iter()
                .position(|&side| clues.attribute("type") == Some(side));
            let Some(side) = side.filter(|&side| sides[side].is_none()) else {
                return Err(self.at(clues, malformed!("expected-sides")));
            };
            sides[side] = Some(self.each(clues, "line", clue)?);
        }
        let goal = children(node, "solution")
            .find(|goal| goal.attribute("type").is_none_or(|kind| kind == "goal"));
        let image = goal
            .and_then(|goal| children(goal, "image").next())
            .map(content);
        let row = |row: &str| Vec::from_iter(row.chars().map(|sign| inks.signed(sign)));
        let image = image.map(|image| Vec::from_iter(image.split('|').skip(1).step_by(2).map(row)));
        let (rows, columns) = match (sides, &image) {
            ([Some(rows), Some(columns)], _) => Ok((rows, columns)),
            ([None, None], Some(image)) => picture(image).map(|picture| rules::clues_of(&picture)),
            _ => Err(malformed!("no-clues")),
        }
        .map_err(|error| self.at(node, error))?;
        let mut entry = inks
            .finish(rows, columns, image.map(|image| image.concat()))
            .map_err(|e| self.at(node, e))?;
        if children(node, "solution").any(|saved| saved.attribute("type") == Some("saved")) {
            entry.label.warn(message!("saved-game"));
        }
        for key in ["title", "author", "id"] {
            let inherited = node
                .parent()
                .filter(|_| key == "author")
                .and_then(|set| children(set, key).next());
            let value = children(node, key).next().or(inherited).map(content);
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                entry.label.set(key, value);
            }
        }
        Ok(entry)
    }
}

fn picture(image: &[Vec<Option<u8>>]) -> Result<Solution, InputError> {
    let width = image.first().map_or(0, Vec::len);
    check_size(width, image.len())?;
    let cells =
        Option::from_iter(image.concat()).filter(|_| image.iter().all(|row| row.len() == width));
    let cells = cells.ok_or_else(|| malformed!("ragged-goal"))?;
    Ok(Solution { width, cells })
}

pub(super) fn write(entry: &Entry<Nonogram>) -> String {
    let Entry { puzzle, label, .. } = entry;
    let default = inks::name(&puzzle.palette[1]);
    let mut text = format!(
        "<?xml version=\"1.0\"?>\n<puzzleset>\n<puzzle type=\"grid\" defaultcolor=\"{default}\">\n"
    );
    for (key, value) in [
        ("id", label.id().as_deref()),
        ("title", label.title()),
        ("author", label.author()),
    ] {
        if let Some(value) = value {
            let _ = writeln!(text, "<{key}>{}</{key}>", escaped(value));
        }
    }
    for colour in &puzzle.palette {
        let name = if colour.sign == '.' {
            "white".to_owned()
        } else {
            inks::name(colour)
        };
        let _ = writeln!(
            text,
            "<color name=\"{name}\" char=\"{}\">{}</color>",
            colour.sign,
            colour.hex()
        );
    }
    let count = |run: &Run| match usize::from(run.colour) {
        1 => format!("<count>{}</count>", run.length),
        colour => format!(
            "<count color=\"{}\">{}</count>",
            inks::name(&puzzle.palette[colour]),
            run.length
        ),
    };
    for (side, clues) in [("columns", &puzzle.columns), ("rows", &puzzle.rows)] {
        let lines = clues.iter().map(|clue| {
            format!(
                "<line>{}</line>\n",
                String::from_iter(clue.iter().map(count))
            )
        });
        let _ = writeln!(
            text,
            "<clues type=\"{side}\">\n{}</clues>",
            String::from_iter(lines)
        );
    }
    if let Some(goal) = marks::stated_solution(puzzle, label.get("solution")) {
        let rows = puzzle.signs(&goal).join("|\n|");
        let _ = writeln!(
            text,
            "<solution type=\"goal\">\n<image>\n|{rows}|\n</image>\n</solution>"
        );
    }
    text + "</puzzle>\n</puzzleset>\n"
}
