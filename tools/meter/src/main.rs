//! Makes a WebAssembly module count its own work: `meter INPUT.wasm OUTPUT.wasm`.
//!
//! The output exports a global called `fuel`. Each turn of a loop takes one from it, as does every
//! 16 bytes that are copied or filled, and the module traps when it falls below zero. Bots run in a
//! QuickJS that has been through this, so they are judged by their work and never by a clock.

use walrus::ir::{BinaryOp, Instr, InstrSeqId, Loop, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, GlobalId, InstrSeqBuilder, LocalFunction, LocalId, Module, ValType};

const BYTES_PER_UNIT: i32 = 16;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        anyhow::bail!("usage: meter INPUT.wasm OUTPUT.wasm");
    };
    let mut module = Module::from_file(input)?;
    let full_tank = ConstExpr::Value(Value::I32(i32::MAX));
    let fuel = module.globals.add_local(ValType::I32, true, false, full_tank);
    module.exports.add("fuel", fuel);
    for (_, function) in module.funcs.iter_local_mut() {
        let length = module.locals.add(ValType::I32);
        meter(function, fuel, length);
    }
    module.emit_wasm_file(output)
}

/// The places in a function that can take any length of time.
#[derive(Default)]
struct Places {
    loops: Vec<InstrSeqId>,
    /// Each instruction that copies or fills memory: its block, and its position there.
    bulk_operations: Vec<(InstrSeqId, usize)>,
}

impl<'a> Visitor<'a> for Places {
    fn start_instr_seq(&mut self, block: &'a walrus::ir::InstrSeq) {
        for (position, (instruction, _)) in block.instrs.iter().enumerate() {
            match instruction {
                Instr::Loop(Loop { seq }) => self.loops.push(*seq),
                Instr::MemoryCopy(_) | Instr::MemoryFill(_) => {
                    self.bulk_operations.push((block.id(), position));
                }
                _ => {}
            }
        }
    }
}

/// `length` is a spare local variable.
fn meter(function: &mut LocalFunction, fuel: GlobalId, length: LocalId) {
    let mut places = Places::default();
    dfs_in_order(&mut places, function, function.entry_block());

    // An insertion moves all that follows it, so the later positions go first.
    for (block, position) in places.bulk_operations.into_iter().rev() {
        insert(function, block, position, |code| {
            // The operation's length is on top of the stack.
            code.local_tee(length);
            code.global_get(fuel);
            code.local_get(length).i32_const(BYTES_PER_UNIT).binop(BinaryOp::I32DivU);
            subtract_and_check(code, fuel);
        });
    }
    for block in places.loops {
        insert(function, block, 0, |code| {
            code.global_get(fuel);
            code.i32_const(1);
            subtract_and_check(code, fuel);
        });
    }
}

/// Expects the fuel and a cost on the stack. Stores what is left, and traps if that is below zero.
fn subtract_and_check(code: &mut InstrSeqBuilder, fuel: GlobalId) {
    code.binop(BinaryOp::I32Sub).global_set(fuel);
    code.global_get(fuel).i32_const(0).binop(BinaryOp::I32LtS);
    let trap = |code: &mut InstrSeqBuilder| {
        code.unreachable();
    };
    code.if_else(None, trap, |_| {});
}

/// Puts the instructions that `write` adds at a position in a block.
fn insert(
    function: &mut LocalFunction,
    block: InstrSeqId,
    position: usize,
    write: impl FnOnce(&mut InstrSeqBuilder),
) {
    let mut code = function.builder_mut().instr_seq(block);
    let rest = code.instrs_mut().split_off(position);
    write(&mut code);
    code.instrs_mut().extend(rest);
}
