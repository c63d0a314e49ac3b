//! Writes the JavaScript bindings for a compiled module: `bindgen MODULE.wasm FOLDER NAME`.

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen MODULE.wasm FOLDER NAME");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.out_name(name).generate(folder)
}
