//! Usage: `tokeru-bindgen INPUT.wasm FOLDER [--pack]`
//!
//! It writes `tokeru.js` and `tokeru_bg.wasm`, and with `--pack` also `tokeru_bg.wasm.lzma`.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

fn pack(module: &[u8]) -> io::Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(7);
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    // Instructions have no alignment, and each byte says much about the next.
    options.pb = 0;
    options.lc = 4;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    writer.finish()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [input, folder, flags @ ..] = arguments.as_slice() else {
        return Err("usage: tokeru-bindgen INPUT.wasm FOLDER [--pack]".into());
    };
    let folder = Path::new(folder);
    Bindgen::new()
        .input_path(input)
        .out_name("tokeru")
        .web(true)?
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if flags == ["--pack"] {
        let module = fs::read(folder.join("tokeru_bg.wasm"))?;
        fs::write(folder.join("tokeru_bg.wasm.lzma"), pack(&module)?)?;
    }
    Ok(())
}
