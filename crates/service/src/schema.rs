//! The JSON Schema of the records, put together from the schemas of their types.

use crate::Kind;
use crate::present::{CountKeys, Engines, Explanation, ListKeys, Names, SolveKeys};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::common::{Grade, Hint, Judgement};
use tokeru_core::json::Record;
use tokeru_core::report::{Obstacle, Refusal, Stopped};
use tokeru_core::{Answer, Integer, Level};

/// The keys that a puzzle record of any kind may have.
#[derive(Serialize, JsonSchema)]
struct LabelKeys {
    /// The version of the record's format. Without it, that is 1.
    version: u8,
    /// Any value, which results repeat.
    id: Value,
    /// The title.
    title: String,
    /// The author.
    author: String,
    /// The level.
    level: Level,
    /// The score of its grade.
    score: f64,
    /// The seed from which it was generated.
    seed: Integer,
}

#[derive(Serialize, JsonSchema)]
struct SolutionKey {
    /// A solution.
    solution: Answer,
}

#[derive(Serialize, JsonSchema)]
struct SourceKey {
    /// The file or the argument that the input came from.
    source: String,
}

#[derive(Serialize, JsonSchema)]
struct PartialKeys {
    /// Whether a long job's count lacks some of its units.
    partial: bool,
    /// The limit that ran out, if one did.
    limit: Option<tokeru_core::Limit>,
}

type Keys = fn(&mut SchemaGenerator) -> Schema;

/// A result record: its name, its statuses beside `unsolvable` and `unknown`, the types of the keys
/// that all kinds share, and the parts of a kind's own keys that stand beside those.
type ResultRecord = (
    &'static str,
    &'static [&'static str],
    &'static [Keys],
    &'static [&'static str],
);

const RESULTS: &[ResultRecord] = &[
    (
        "solve",
        &["solved"],
        &[
            SolutionKey::json_schema,
            SolveKeys::json_schema,
            ListKeys::json_schema,
            Explanation::json_schema,
        ],
        &["list"],
    ),
    (
        "count",
        &["counted"],
        &[CountKeys::json_schema, PartialKeys::json_schema],
        &[],
    ),
    (
        "check",
        &["correct", "wrong"],
        &[Judgement::json_schema],
        &["check"],
    ),
    (
        "hint",
        &["hint", "mistake", "solved", "ambiguous", "stuck"],
        &[Hint::json_schema],
        &["hint", "step"],
    ),
    (
        "grade",
        &["graded", "ambiguous"],
        &[Grade::json_schema],
        &["grade"],
    ),
    ("compare", &["solved"], &[Engines::json_schema], &[]),
    #[cfg(feature = "certificates")]
    (
        "certify",
        &["solved"],
        &[
            SolutionKey::json_schema,
            SolveKeys::json_schema,
            crate::present::CertifyKeys::json_schema,
        ],
        &[],
    ),
    #[cfg(feature = "certificates")]
    (
        "verify",
        &["verified", "rejected"],
        &[
            crate::present::VerifiedKeys::json_schema,
            crate::present::RejectedKeys::json_schema,
        ],
        &[],
    ),
];

/// The parts of the records above. Any other part that a kind declares is a command of its own.
const PARTS: [&str; 7] = ["puzzle", "list", "check", "fault", "hint", "step", "grade"];

struct Builder(SchemaGenerator);

impl Builder {
    /// The keys of some structs together. A record has only those that apply, so none is required.
    fn properties(&mut self, structs: impl IntoIterator<Item = Keys>) -> Record {
        let mut all = Record::new();
        for keys in structs {
            let schema = keys(&mut self.0);
            // An enum has the keys of all its variants.
            let variants = ["oneOf", "anyOf"].map(|key| schema.get(key).and_then(Value::as_array));
            let variants = variants.into_iter().flatten().flatten();
            for variant in variants.chain([schema.as_value()]) {
                let own = variant.get("properties").and_then(Value::as_object);
                for (key, value) in own.into_iter().flatten() {
                    let merged = match all.get(key) {
                        Some(earlier) if earlier != value => {
                            json_schema!({"anyOf": [earlier, value]}).into()
                        }
                        _ => value.clone(),
                    };
                    all.insert(key.clone(), merged);
                }
            }
        }
        all
    }

    fn own(&mut self, kind: Kind, parts: &[&str]) -> Record {
        let own = kind
            .schemas()
            .iter()
            .filter(|(part, _)| parts.contains(part));
        self.properties(own.map(|(_, keys)| *keys))
    }

    fn puzzle(&mut self, kind: Kind) -> Schema {
        let mut properties = self.properties([LabelKeys::json_schema, SolutionKey::json_schema]);
        properties.extend(self.own(kind, &["puzzle"]));
        properties.insert("kind".into(), json_schema!({"const": kind.name()}).into());
        json_schema!({"type": "object", "required": ["kind"], "properties": properties})
    }

    fn result(&mut self, (name, statuses, shared, parts): ResultRecord) -> Schema {
        let always: [Keys; 3] = [
            Names::json_schema,
            Stopped::json_schema,
            Obstacle::json_schema,
        ];
        let mut properties = self.properties(always.iter().chain(shared).copied());
        let statuses = [statuses, &["unsolvable", "unknown"]].concat();
        properties.insert("status".into(), json_schema!({"enum": statuses}).into());
        let lists = match name {
            "solve" => Some(("steps", "step")),
            "check" | "hint" => Some(("faults", "fault")),
            _ => None,
        };
        let mut by_kind = Vec::new();
        for &kind in Kind::all() {
            let mut own = self.own(kind, parts);
            if let Some((key, part)) = lists {
                let items = json_schema!({"items": {"properties": self.own(kind, &[part])}});
                own.insert(key.into(), items.into());
            }
            by_kind.push(json_schema!({
                "if": {"properties": {"kind": {"const": kind.name()}}},
                "then": {"properties": own},
            }));
        }
        json_schema!({
            "type": "object",
            "required": ["status"],
            "properties": properties,
            "allOf": by_kind,
        })
    }

    fn error(&mut self) -> Schema {
        let mut properties = self.properties([
            Names::json_schema,
            Refusal::json_schema,
            SourceKey::json_schema,
        ]);
        properties.insert("status".into(), json_schema!({"const": "error"}).into());
        json_schema!({"type": "object", "required": ["status", "error"], "properties": properties})
    }

    #[cfg(all(feature = "pictures", feature = "routes"))]
    fn book(&mut self) -> Schema {
        use crate::book::{BookFiles, BookKeys};
        let mut properties = self.properties([BookFiles::json_schema, BookKeys::json_schema]);
        properties.insert("status".into(), json_schema!({"const": "written"}).into());
        json_schema!({"type": "object", "required": ["status", "pages"], "properties": properties})
    }

    fn command(&mut self, kind: Kind, name: &str) -> Schema {
        let mut properties = self.properties([
            Names::json_schema,
            Stopped::json_schema,
            Obstacle::json_schema,
            SolutionKey::json_schema,
        ]);
        properties.extend(self.own(kind, &[name]));
        properties.insert("kind".into(), json_schema!({"const": kind.name()}).into());
        properties.insert("status".into(), json_schema!({"type": "string"}).into());
        json_schema!({"type": "object", "required": ["kind"], "properties": properties})
    }
}

/// The JSON Schema (draft 2020-12) of the records, as text.
///
/// Its `$defs` are `puzzle`, `error`, and one for the result of each verb, such as `solve`. The
/// schema itself accepts a record that any of those does.
pub fn schema() -> String {
    let mut settings = SchemaSettings::draft2020_12().for_serialize();
    settings.inline_subschemas = true;
    let dialect = settings.meta_schema.clone();
    let mut builder = Builder(settings.into_generator());
    let puzzles = Vec::from_iter(Kind::all().iter().map(|&kind| builder.puzzle(kind)));
    let mut definitions = Record::new();
    definitions.insert("puzzle".into(), json_schema!({"oneOf": puzzles}).into());
    for &result in RESULTS {
        definitions.insert(result.0.into(), builder.result(result).into());
    }
    #[cfg(all(feature = "pictures", feature = "routes"))]
    definitions.insert("book".into(), builder.book().into());
    definitions.insert("error".into(), builder.error().into());
    for &kind in Kind::all() {
        for (part, _) in kind
            .schemas()
            .iter()
            .filter(|(part, _)| !PARTS.contains(part))
        {
            let command = part.trim_start_matches(kind.name()).trim();
            definitions.insert(
                format!("{}-{command}", kind.name()),
                builder.command(kind, part).into(),
            );
        }
    }
    let reference = |name: &String| json_schema!({"$ref": format!("#/$defs/{name}")});
    let schema = json_schema!({
        "$schema": dialect,
        "title": "Tokeru's records",
        "anyOf": Vec::from_iter(definitions.keys().map(reference)),
        "$defs": definitions,
    });
    format!("{:#}\n", schema.as_value())
}
