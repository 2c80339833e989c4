//! Writes the JavaScript bindings for a wasm file: `bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! The generator must have the library's exact version; sharing `Cargo.lock` ensures that.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUTPUT_DIR");
    };
    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(output)
}
