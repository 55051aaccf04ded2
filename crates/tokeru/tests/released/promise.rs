//! What a released record promises. It may gain keys. Sentences and measurements promise only their
//! type. All else is exact.

use serde_json::Value;

const SENTENCES: [&str; 6] = ["message", "text", "reason", "error", "help", "label"];
/// The nodes of each engine are held exactly by `nodes.txt`.
const MEASUREMENTS: [&str; 3] = ["seconds", "memory", "nodes"];

/// Where a call's answer departs from the usual promise.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    /// A cryptarithm's `steps` are sentences.
    pub steps_are_sentences: bool,
    /// The `text` of an export is a puzzle, and no sentence.
    pub text_is_exact: bool,
    /// Lists of kinds, engines and formats may gain members.
    pub lists_may_grow: bool,
    /// The `id` of a generated puzzle is only promised to be a text.
    pub is_generated: bool,
    /// Seeded output holds only within a version. A puzzle that is not the release's keeps its
    /// kind and its seed.
    pub is_drawn_anew: bool,
    /// The level was ordered, and so is kept even by a puzzle that is drawn anew.
    pub level_is_ordered: bool,
    /// Of the many solutions that would do, a shorter one is now chosen.
    pub solution_is_shorter: bool,
    /// How a board looks and is dragged is for the page alone, so a view keeps only its form there.
    pub look_is_free: bool,
}

impl Promise {
    fn is_free(self, key: &str) -> bool {
        match key {
            "id" => self.is_generated,
            "kind" | "seed" | "record" | "status" => false,
            "level" if self.level_is_ordered => false,
            "solution" if self.solution_is_shorter => true,
            "drag" if self.look_is_free => true,
            _ if self.is_drawn_anew => true,
            "steps" => self.steps_are_sentences,
            "text" => !self.text_is_exact,
            // A picture's bytes belong to the libraries that encode it.
            "file" => true,
            // This is the version of the program that wrote the record.
            "tokeru" => true,
            _ => SENTENCES.contains(&key) || MEASUREMENTS.contains(&key),
        }
    }

    /// Blanks what promises only its type, so that a recording is small and the same each time.
    pub fn blank(self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.blank(item)),
            Value::Object(record) => {
                for (key, value) in record {
                    if self.look_is_free && key == "shapes" {
                        value.as_array_mut().unwrap().clear();
                    } else if self.is_drawn_anew && key == "goal" && value.is_object() {
                        // Which keys a goal has depends on what it asks for.
                        value.as_object_mut().unwrap().clear();
                    } else if self.is_free(key) {
                        blank_leaves(value);
                    } else {
                        self.blank(value);
                    }
                }
            }
            _ => {}
        }
    }

    /// How `now` breaks the promise of `released`. Both are already blanked.
    pub fn breaches(self, released: &Value, now: &Value, place: &str) -> Vec<String> {
        let mut breaches = Vec::new();
        match (released, now) {
            (Value::Object(released), Value::Object(now)) => {
                for (key, released) in released {
                    let place = format!("{place}.{key}");
                    match now.get(key) {
                        Some(now) => breaches.extend(self.breaches(released, now, &place)),
                        None => breaches.push(format!("{place} is gone")),
                    }
                }
            }
            (Value::Array(released), Value::Array(now)) if self.lists_may_grow => {
                for (index, released) in released.iter().enumerate() {
                    let keeps = |item| self.breaches(released, item, "").is_empty();
                    if !now.iter().any(keeps) {
                        breaches.push(format!("{place}[{index}] is gone: {}", brief(released)));
                    }
                }
            }
            (Value::Array(released), Value::Array(now)) if released.len() == now.len() => {
                for (index, (released, now)) in released.iter().zip(now).enumerate() {
                    breaches.extend(self.breaches(released, now, &format!("{place}[{index}]")));
                }
            }
            _ if released == now => {}
            (Value::Number(released), Value::Number(now))
                if self.solution_is_shorter
                    && place.ends_with(".length")
                    && now.as_u64() < released.as_u64() => {}
            _ => breaches.push(format!(
                "{place} was {}, is {}",
                brief(released),
                brief(now)
            )),
        }
        breaches
    }
}

/// Keeps only the type of a value. A list keeps the type of its first item.
fn blank_leaves(value: &mut Value) {
    match value {
        Value::String(text) => text.clear(),
        Value::Number(number) => *number = 0.into(),
        Value::Array(items) => {
            items.truncate(1);
            items.iter_mut().for_each(blank_leaves);
        }
        Value::Object(record) => record.values_mut().for_each(blank_leaves),
        Value::Null | Value::Bool(_) => {}
    }
}

fn brief(value: &Value) -> String {
    value.to_string().chars().take(160).collect()
}

#[test]
fn only_a_broken_promise_is_a_breach() {
    let breaches = |now: &str| {
        let released = r#"{"cells": [1, {"row": 2}], "text": "Two", "other": null}"#;
        let promise = Promise::default();
        let mut both = [released, now].map(|text| serde_json::from_str(text).unwrap());
        both.iter_mut().for_each(|record| promise.blank(record));
        promise.breaches(&both[0], &both[1], "").len()
    };
    let grown = r#"{"cells": [1, {"row": 2, "new": 0}], "text": "二", "other": null}"#;
    assert_eq!(breaches(grown), 0);
    assert_eq!(breaches(r#"{"cells": [1, {"row": 3}], "text": 2}"#), 3);
    assert_eq!(breaches(r#"{"cells": [1], "text": "", "other": 0}"#), 2);
}
