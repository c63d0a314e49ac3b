//! Takes out of a module what a player has no use for. wasm-opt then drops all that hung on it.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// Parts of the names of functions that run only in a panic.
const PANICKING: [&str; 5] =
    ["::panicking::panic", "::panic_already", "_fail", "::fmt::Debug", "_panic_hook::hook"];
/// js-sys keeps these in the function table, though the game passes no closure and awaits nothing.
const UNUSED: [&str; 2] = ["wasm_bindgen::convert::closures", "js_sys::futures"];
const SETS_THE_HOOK: &str = "report_panics";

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
        let never_runs = PANICKING.iter().chain(&UNUSED).any(|part| name.contains(part));
        if (never_runs || name == SETS_THE_HOOK)
            && let walrus::FunctionKind::Local(function) = &mut function.kind
        {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            if never_runs {
                body.unreachable();
            }
        }
    }
}

/// Blanks each source file's path, and each record of a place in one: an address and a length,
/// then a line and a column. Only the panic handler read them.
pub fn drop_panic_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for segment in segments {
        let walrus::Data { kind, value: bytes, .. } = module.data.get_mut(segment);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = *kind else {
            continue;
        };
        let original = bytes.clone();
        for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
            let word = |at: usize| i32::from_le_bytes(original[at..].as_chunks().0[0]);
            let start = word(at).wrapping_sub(base) as usize;
            let path = start..start.saturating_add(word(at + 4) as usize);
            if original.get(path.clone()).is_some_and(is_source_path) {
                bytes[path].fill(0);
                bytes[at..at + 16].fill(0);
            }
        }
    }
}

fn is_source_path(text: &[u8]) -> bool {
    text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic)
}
