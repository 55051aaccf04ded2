//! Lists the page's files, so that the program holds each of them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut names = Vec::new();
    for entry in fs::read_dir("page")? {
        names.extend(entry?.file_name().into_string());
    }
    names.retain(|name| !name.starts_with('.') && name != "types.js");
    names.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder");
    fs::write(
        Path::new(&folder).join("page.rs"),
        format!("page!{names:?}"),
    )
}
