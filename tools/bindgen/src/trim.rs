//! Takes out of a module what a player has no use for. wasm-opt then drops all that hung on it.

use walrus::Module;

/// Parts of the names of functions that run only in a panic.
const PANICKING: [&str; 5] =
    ["::panicking::panic", "::panic_already", "_fail", "::fmt::Debug", "_panic_hook::hook"];
/// js-sys keeps these in the function table, though the game passes no closure and awaits nothing.
const UNUSED: [&str; 2] = ["wasm_bindgen::convert::closures", "js_sys::futures"];

/// Only the package offers the `Vision` class. The opponent stays.
pub fn drop_vision_class(module: &mut Module) {
    let exports = module.exports.iter().filter(|export| export.name.contains("rawvision"));
    for export in exports.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
}

/// Every check stays, and a panic still stops the module, but as a bare trap.
pub fn drop_panic_messages(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICKING.iter().chain(&UNUSED).any(|part| name.contains(part))
            && let walrus::FunctionKind::Local(function) = &mut function.kind
        {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
