//! Writes the JavaScript bindings for a compiled module: `bindgen MODULE.wasm FOLDER`.
//!
//! `FOLDER/package` gets all of it. `FOLDER/site` gets it without what only a programmer needs:
//! the `Vision` class, and the wording of panics, which there just trap.

mod trim;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen MODULE.wasm FOLDER");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.generate(format!("{folder}/package"))?;

    let mut output = bindgen.generate_output()?;
    trim::drop_vision_class(output.wasm_mut());
    trim::drop_panic_messages(output.wasm_mut());
    trim::drop_panic_locations(output.wasm_mut());
    output.emit(format!("{folder}/site"))
}
