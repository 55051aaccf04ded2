//! Usage: `tokeru-bindgen INPUT.wasm FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm`.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: tokeru-bindgen INPUT.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
