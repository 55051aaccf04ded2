//! The JSON Schema of a genre's own keys.

use super::progress;
use crate::field::{Field, Site, Tokens};
use crate::genre::Declaration;
use schemars::Schema;
use serde_json::{Value, json};
use tokeru_core::json::Record;

fn list_of(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

fn clue(field: &Field) -> Value {
    match field.tokens {
        Tokens::Digits => json!({"type": "integer", "minimum": 0}),
        Tokens::Numbers { least, most, blank } => {
            let number = json!({"type": ["integer", "null"], "minimum": least, "maximum": most});
            match blank {
                Some(sign) => json!({"anyOf": [number, {"const": sign}]}),
                None => number,
            }
        }
        Tokens::Signs(_) | Tokens::Words { .. } => json!({"type": ["string", "null"]}),
    }
}

fn field(field: &Field) -> Value {
    let index = json!({"type": "integer", "minimum": 0});
    let label = json!({"type": ["integer", "null"], "minimum": 0});
    let (mut schema, description) = match field.site {
        Site::Cells if matches!(field.tokens, Tokens::Digits) => (
            list_of(list_of(index)),
            "Rows of digits, with 0 for an empty cell.",
        ),
        Site::Cells => (
            list_of(json!({"type": "string"})),
            "Rows of clues between spaces, with a dot for none.",
        ),
        Site::Regions => (list_of(list_of(label)), "Rows of the numbers of regions."),
        Site::Cages => (
            list_of(list_of(label)),
            "Rows of the numbers of cages, with null outside them.",
        ),
        Site::Rows => (list_of(clue(field)), "A clue for each row."),
        Site::Columns => (list_of(clue(field)), "A clue for each column."),
        Site::Rooms(_) => (
            list_of(clue(field)),
            "A clue for each region, by its number.",
        ),
        Site::Pairs | Site::Paths => (
            list_of(list_of(index)),
            "For each, the rows and columns of its cells in turn, from 0.",
        ),
        Site::Whole(1) => (clue(field), "A value for the whole puzzle."),
        Site::Whole(_) => (list_of(clue(field)), "Values for the whole puzzle."),
        Site::Switch => (json!({"type": "boolean"}), "Whether this rule holds."),
    };
    schema["description"] = description.into();
    schema
}

fn work(genre: &Declaration) -> Value {
    let mut parts = Record::new();
    for key in progress::keys(genre) {
        let mut rows = list_of(json!({"type": "string"}));
        rows["description"] = json!(match key {
            "cells" => "Rows of the marks in cells.",
            "across" => "Rows of the marks between left and right neighbours.",
            "down" => "Rows of the marks between upper and lower neighbours.",
            _ => "Rows of pencil marks, with commas between those of one cell.",
        });
        parts.insert(key.to_owned(), rows);
    }
    json!({
        "description": "A player's work: rows of numbers between spaces, with a dot for an \
            undecided place and 0 for one that is ruled out. An unfinished answer in the shape of \
            a solution is read as well.",
        "anyOf": [
            {"type": "object", "properties": parts, "additionalProperties": false},
            {"type": ["array", "string"]},
        ],
    })
}

pub(crate) fn of(genre: &Declaration) -> Schema {
    let side = json!({"type": "integer", "minimum": 1, "maximum": genre.sizes.most()});
    let pair = json!({"type": "array", "items": side, "minItems": 2, "maxItems": 2});
    let size = json!({
        "description": "The side of a square board, or [width, height].",
        "anyOf": [side, pair],
    });
    let mut properties = Record::from_iter([("size".to_owned(), size)]);
    for own in genre.fields {
        properties.insert(own.key.to_owned(), field(own));
    }
    let url = json!({"type": "string", "description": "The whole puzzle as a link."});
    properties.insert("url".to_owned(), url);
    properties.insert(progress::KEY.to_owned(), work(genre));
    schemars::json_schema!({"type": "object", "properties": properties})
}
