//! The gallery is what the catalog declares. With `TOKERU_WRITE_GALLERY` set, this test writes it.

use crate::ROOT;
use std::fs;
use std::path::Path;
use tokeru::Budget;
use tokeru::common::Language;
use tokeru::service::{FileType, Kind};

const INTRODUCTION: &str = "\
# The gallery

These are all the kinds of puzzle, each with its rules and an example. `tokeru generate KIND` makes
one, and [the commands](commands.md#verbs-and-puzzles) say what else can be done with it. This page
is [made from the catalog](../CONTRIBUTING.md#the-manual).
";

fn names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

/// A row for each flag of a kind's own.
fn options(kind: Kind) -> String {
    let reading = kind.read_options();
    let generating = kind.generate_options().unwrap_or_default();
    let is_read = |key| reading.iter().any(|option| option.key == key);
    let only_generating = generating.iter().filter(|option| !is_read(option.key));
    let mut rows = String::new();
    for option in reading.iter().chain(only_generating) {
        let is_generated = generating.iter().any(|other| other.key == option.key);
        let uses = match [is_read(option.key), is_generated] {
            [true, true] => "Reading and generating",
            [true, false] => "Reading",
            _ => "Generating",
        };
        let help = option.help().to_string().replace('\n', " ");
        rows += &format!("| `--{}` | {uses} | {help} |\n", option.flag());
    }
    if rows.is_empty() {
        return rows;
    }
    format!("\n| Option | For | Meaning |\n|---|---|---|\n{rows}")
}

fn section(kind: Kind) -> String {
    let (name, title, rules) = (kind.name(), kind.title(), kind.rules());
    let formats = names(kind.formats().iter().copied().chain(["jsonl"]));
    let engines = names(kind.engines());
    format!(
        "\n## {title}\n\n<img src=\"gallery/{name}.svg\" alt=\"An example of {title}\" \
         height=\"180\">\n\n{rules}\n\n- Kind: `{name}`\n- Formats that it writes: {formats}\n\
         - Engines: {engines}\n{}",
        options(kind)
    )
}

#[test]
fn the_gallery_is_the_catalog() {
    let docs = Path::new(ROOT).join("docs");
    let is_puzzle = |kind: &Kind| kind.generate_options().is_some();
    let kinds = Vec::from_iter(Kind::all().iter().copied().filter(is_puzzle));
    let mut files = Vec::new();
    let mut page = INTRODUCTION.to_owned();
    for kind in kinds {
        page += &section(kind);
        let example = &kind.examples(Language::English)[0];
        let picture = example.picture(FileType::Svg, &Budget::unlimited());
        files.push((format!("gallery/{}.svg", kind.name()), picture.unwrap()));
    }
    files.push(("gallery.md".to_owned(), page.into_bytes()));
    for (name, bytes) in files {
        if std::env::var_os("TOKERU_WRITE_GALLERY").is_some() {
            fs::write(docs.join(&name), &bytes).unwrap();
        }
        let is_current = fs::read(docs.join(&name)).is_ok_and(|stored| stored == bytes);
        assert!(is_current, "docs/{name} is stale: see CONTRIBUTING.md");
    }
}
