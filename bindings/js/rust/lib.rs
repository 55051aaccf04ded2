//! The WebAssembly modules of the JavaScript package. A feature chooses which one is built.

#[cfg(all(feature = "module", any(feature = "full", not(feature = "unpack"))))]
mod budgets;
#[cfg(all(feature = "module", any(feature = "full", not(feature = "unpack"))))]
pub mod service;

/// Decodes LZMA. The module with all kinds travels in that form, which is a third smaller than
/// gzip, and which a host that compresses nothing serves as well as any.
#[cfg(feature = "unpack")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    use std::io::Read;

    let mut reader = lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?;
    let mut module = Vec::new();
    reader.read_to_end(&mut module).ok()?;
    Some(module)
}
