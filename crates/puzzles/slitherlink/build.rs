//! Discovers the local rules and writes them out as tables, so that start-up costs nothing.

#[path = "src/local/discover.rs"]
mod discover;
#[path = "src/local/rule.rs"]
mod rule;

use discover::{covers, discover, orientations};
use rule::{KEYS, Rule, WINDOWS, key};
use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/local/discover.rs");
    println!("cargo::rerun-if-changed=src/local/rule.rs");
    let rules = discover();
    let oriented: Vec<Rule> = rules.iter().flat_map(|&rule| orientations(rule)).collect();

    let mut lists = vec![Vec::new(); KEYS];
    for code in 0..6u32.pow(4) {
        let clues = std::array::from_fn(|cell| (code / 6u32.pow(cell as u32) % 6) as u8);
        for (window, size) in WINDOWS.into_iter().enumerate() {
            let fitting = (0u16..)
                .zip(&oriented)
                .filter(|(_, rule)| rule.window == size && covers(clues, rule.clues));
            lists[key(window, clues)] = fitting
                .map(|(index, rule)| (rule.given, rule.then, index))
                .collect();
        }
    }
    let ends = lists.iter().scan(0, |end, list| {
        *end += list.len();
        Some(*end)
    });
    let starts: Vec<usize> = std::iter::once(0).chain(ends).collect();
    let listed = lists.concat();
    let given: Vec<_> = listed.iter().map(|entry| entry.0).collect();
    let then: Vec<_> = listed.iter().map(|entry| entry.1).collect();
    let source: Vec<_> = listed.iter().map(|entry| entry.2).collect();

    let table = format!(
        "static RULES: &[Rule] = &{rules:?};
         static ORIENTED: &[Rule] = &{oriented:?};
         static STARTS: [u16; rule::KEYS + 1] = {starts:?};
         static GIVEN: &[Facts] = &{given:?};
         static THEN: &[Facts] = &{then:?};
         static SOURCE: &[u16] = &{source:?};"
    );
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    std::fs::write(folder.join("rules.rs"), table)
}
