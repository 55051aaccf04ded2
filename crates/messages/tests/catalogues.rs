//! Holds the two catalogues of every crate in the workspace to each other and to the crate's
//! source.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const MACROS: [&str; 4] = ["message!(", "malformed!(", "too_large!(", "unsupported!("];

/// What a message needs: its arguments, and the words on which it selects.
#[derive(Debug, Default)]
struct Needs {
    arguments: BTreeSet<String>,
    cases: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Needs {
    fn of_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.of_expression(expression);
            }
        }
    }

    fn of_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.of_inline(inline),
            Expression::Select { selector, variants } => {
                self.of_inline(selector);
                for variant in variants {
                    self.of_pattern(&variant.value);
                    // Japanese has no plural.
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "other"].contains(&name)
                    {
                        self.cases.insert(name.to_owned());
                    }
                }
            }
        }
    }

    fn of_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.of_expression(expression),
            _ => {}
        }
    }
}

fn read_catalogue(path: &Path, faults: &mut Vec<String>) -> BTreeMap<String, Needs> {
    let text = fs::read_to_string(path).unwrap();
    let resource =
        fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(partial, errors)| {
            for error in errors {
                let line = text[..error.pos.start].lines().count();
                faults.push(format!("{}:{line}: {error}", path.display()));
            }
            partial
        });
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let mut needs = Needs::default();
        needs.of_pattern(message.value.as_ref().unwrap());
        for attribute in &message.attributes {
            needs.of_pattern(&attribute.value);
        }
        if messages.insert(message.id.name.to_owned(), needs).is_some() {
            faults.push(format!("{}: {} twice", path.display(), message.id.name));
        }
    }
    messages
}

/// The arguments of a message, with those of the messages that it refers to.
fn arguments(catalogue: &BTreeMap<String, Needs>, id: &str) -> BTreeSet<String> {
    let needs = &catalogue[id];
    let inner = needs.references.iter();
    let inner = inner.flat_map(|other| arguments(catalogue, other));
    inner.chain(needs.arguments.iter().cloned()).collect()
}

fn paths_below(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("target") {
            paths.extend(paths_below(&path));
        }
        paths.push(path);
    }
    paths
}

/// The parts between the commas of a call, from just after its opening bracket.
fn call_parts(source: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_in_string = false;
    let bytes = source.as_bytes();
    let mut at = 0;
    loop {
        match bytes[at] {
            b'\\' => at += 1,
            b'\'' if !is_in_string && bytes[at + 2] == b'\'' => at += 2,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'(' | b'[' | b'{' => depth += 1,
            b',' | b')' if depth == 0 => {
                parts.push(source[start..at].trim());
                start = at + 1;
                if bytes[at] == b')' {
                    return parts;
                }
            }
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// Each use of a message in a crate: the id, and the names of the arguments.
fn uses(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    for path in paths_below(&folder.join("src")) {
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let openings = MACROS.iter().flat_map(|name| source.match_indices(name));
        for (at, opening) in openings {
            let parts = call_parts(&source[at + opening.len()..]);
            let names = parts[1..].iter().filter(|part| !part.is_empty());
            let names = names.map(|part| part.split('=').next().unwrap().trim().to_owned());
            found.push((parts[0].trim_matches('"').to_owned(), names.collect()));
        }
    }
    found
}

fn faults_of(folder: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    let english = read_catalogue(&folder.join("messages/en.ftl"), &mut faults);
    let japanese = read_catalogue(&folder.join("messages/ja.ftl"), &mut faults);
    let mut unused = BTreeSet::from_iter(english.keys().chain(japanese.keys()));
    for (id, needs) in &english {
        unused.retain(|other| !needs.references.contains(*other));
        match japanese.get(id) {
            None => faults.push(format!("{id} has no Japanese")),
            Some(other) if other.cases != needs.cases => {
                faults.push(format!("{id} has other cases in Japanese"));
            }
            Some(_) => {}
        }
    }
    for (id, given) in uses(folder) {
        unused.remove(&id);
        if !english.contains_key(&id) || !japanese.contains_key(&id) {
            faults.push(format!("{id} is used, but a catalogue lacks it"));
            continue;
        }
        let mut needed = &arguments(&english, &id) | &arguments(&japanese, &id);
        // Every message has this one.
        needed.remove("device");
        if needed != given {
            faults.push(format!("{id} needs {needed:?}, and is given {given:?}"));
        }
    }
    faults.extend(unused.iter().map(|id| format!("{id} is never used")));
    let name = folder.file_name().unwrap().display();
    Vec::from_iter(faults.iter().map(|fault| format!("{name}: {fault}")))
}

#[test]
fn every_message_is_in_both_languages_with_the_arguments_that_it_is_given() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut folders = paths_below(crates);
    folders.push(crates.join("../bindings/python"));
    folders.retain(|folder| folder.join("messages/en.ftl").exists());
    assert!(!folders.is_empty());
    let faults = Vec::from_iter(folders.iter().flat_map(|folder| faults_of(folder)));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Whether a wording has something like `--size`.
fn names_a_flag(pattern: &Pattern<&str>) -> bool {
    let text = format!("{pattern:?}");
    let mut after_dashes = text.split("--").skip(1);
    after_dashes.any(|rest| rest.starts_with(|sign: char| sign.is_ascii_lowercase()))
}

#[test]
fn a_message_that_a_route_may_give_can_be_worded_without_flags() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let shells = ["cli", "jobs", "studio", "tokeru"].map(|name| crates.join(name));
    let mut paths = paths_below(crates);
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.retain(|path| !shells.iter().any(|shell| path.starts_with(shell)));
    assert!(!paths.is_empty());
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let flagless = message.attributes.first().map(|found| &found.value);
            let wording = flagless.or(message.value.as_ref()).unwrap();
            assert!(
                !names_a_flag(wording),
                "{}: {}",
                path.display(),
                message.id.name
            );
        }
    }
}
