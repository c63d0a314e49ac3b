// One bot in QuickJS, a JavaScript engine compiled to WebAssembly. A runtime has its own engine and
// memory, and the bot is given nothing but `state` and a way to log.

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Side } from "../../../types/core.js" */
/** @import { SandboxedBot } from "../../core/bots.js" */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { createReaders } from "../../../build/readers.js";
import { readInput } from "../../core/input.js";
import { readThinking } from "../../core/thoughts.js";
import { messageOf } from "../../shared/util/text.js";
import { Budget, MAX_STEPS } from "./budget.js";
import { diagnose } from "./diagnosis.js";
import { BotFault, describeThrown, ENDLESS, NO_DEFAULT_EXPORT, overBudget, STUCK } from "./faults.js";
import { harness } from "./harness.js";
import { inspect } from "./inspect.js";

/** 32 MB. QuickJS's own memory limit does not hold in this build, and a memory that cannot grow does. */
const MEMORY_PAGES = 512;
const MAX_STACK_BYTES = 256 * 1024;
const MAX_THINKING_LENGTH = 10_000;
/** QuickJS does not say where it has put an array, so the shared one starts with a number that is found nowhere else. */
const MARKER = -1.2345678987654321e123;
/**
 * The host and the bot share a small array of numbers, because making and reading values through QuickJS's interface
 * costs many times more than the bot's own work. It has the answer, and then the state's row.
 */
const SLOTS = { amount: 0, isTarget: 1, sprint: 2, use: 3, state: 4 };
const SLOT_COUNT = 512;
const MAX_LOG_LINES = 201;
/**
 * The engine traps when its fuel runs out. It is given more than a call may use, so that QuickJS
 * can first stop the bot's own code in an orderly way, which gives the line.
 */
const FUEL = 2 * MAX_STEPS;

/**
 * @typedef {object} Terms
 * @property {Side} side
 * @property {number} seed
 * @property {boolean} hasForesight Whether it is given `landing` and `predictions`.
 * @property {boolean} isWatched Whether anyone will see its thinking.
 * @property {(line: string) => void} print
 */

export const newMemory = () => new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });

export class BotRuntime {
  budget = new Budget();
  #context;
  #fuel;
  #terms;
  /** The harness's function that takes a bot. @type {QuickJSHandle} */
  #seat;
  /** The numbers that are shared with the harness. @type {Float64Array} */
  #numbers;
  #hasBadThinking = false;

  /**
   * Starts a new engine, since one that has run another bot would count its steps a little differently.
   * @param {WebAssembly.Module} quickjs
   * @param {WebAssembly.Memory} memory It is wiped, so the runtime that had it before is of no more use.
   * @param {Terms} terms
   */
  static async start(quickjs, memory, terms) {
    new Uint8Array(memory.buffer).fill(0);
    /** @type {any} */
    let exports;
    const emscriptenModule = {
      printErr() {},
      /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
      instantiateWasm(imports, done) {
        const instance = new WebAssembly.Instance(quickjs, imports);
        exports = instance.exports;
        done(instance);
      },
    };
    const options = /** @type {any} */ ({ wasmMemory: memory, emscriptenModule });
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
    const context = engine.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    return new BotRuntime(context, exports.fuel, memory, terms);
  }

  /**
   * @param {QuickJSContext} context
   * @param {WebAssembly.Global} fuel
   * @param {WebAssembly.Memory} memory
   * @param {Terms} terms
   */
  constructor(context, fuel, memory, terms) {
    this.#terms = terms;
    this.#context = context;
    this.#fuel = fuel;
    context.runtime.setMaxStackSize(MAX_STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.#stepsTaken > MAX_STEPS);
    fuel.value = FUEL;

    const buffer = context.newArrayBuffer(new Float64Array(SLOT_COUNT).fill(MARKER, 0, 1).buffer);
    const everything = new Float64Array(memory.buffer);
    const start = everything.indexOf(MARKER);
    this.#numbers = everything.subarray(start, start + SLOT_COUNT);

    const { side, seed, print } = terms;
    const settings = {
      randomSeed: 2 * seed + Number(side === "right"),
      side,
      maxLines: MAX_LOG_LINES,
      slots: SLOTS,
    };
    const tools = `{ readState: (${createReaders})().state, readInput: ${readInput}, inspect: ${inspect} }`;
    const source = `(buffer, print) => (${harness})(${JSON.stringify(settings)}, ${tools}, buffer, print)`;
    const printer = context.newFunction("print", (line) => {
      print(context.getString(line));
    });
    const setUp = context.evalCode(source, "harness").unwrap();
    this.#seat = context.callFunction(setUp, context.undefined, buffer, printer).unwrap();
  }

  /** In the call that is under way, or the last. */
  get #stepsTaken() {
    return FUEL - this.#fuel.value;
  }

  /**
   * Runs a bot's module, and returns the way to call it. Both throw only a `BotFault`.
   * @param {string} source
   * @returns {SandboxedBot}
   */
  load(source) {
    const explain = (/** @type {unknown} */ fault) =>
      diagnose(/** @type {BotFault} */ (fault), source, this.#terms.hasForesight);
    try {
      const seated = this.#runMetered(() => this.#evaluate(source));
      /** @type {SandboxedBot["call"]} */
      const call = (row) => {
        try {
          return this.#call(seated, row);
        } catch (fault) {
          throw explain(fault);
        }
      };
      return { hasForesight: this.#terms.hasForesight, call };
    } catch (fault) {
      throw explain(fault);
    }
  }

  /** @param {string} source */
  #evaluate(source) {
    const context = this.#context;
    const exports = this.#unwrap(context.evalCode(source, "bot.js", { type: "module" }));
    const bot = context.getProp(exports, "default");
    if (context.typeof(bot) !== "function") {
      const isWaiting = context.getPromiseState(exports).type === "pending";
      throw new BotFault(isWaiting ? "A bot cannot use await." : NO_DEFAULT_EXPORT);
    }
    const seated = this.#unwrap(context.callFunction(this.#seat, context.undefined, bot));
    return { call: context.getProp(seated, "call"), thinking: context.getProp(seated, "thinking") };
  }

  /** @type {(seated: Record<"call" | "thinking", QuickJSHandle>, row: Float64Array) => ReturnType<SandboxedBot["call"]>} */
  #call(seated, row) {
    const context = this.#context;
    const numbers = this.#numbers;
    numbers.set(row, SLOTS.state);
    this.#runMetered(() => this.#unwrap(context.callFunction(seated.call, context.undefined)).dispose());
    const steps = this.#stepsTaken;
    if (!this.budget.pay(steps)) throw new BotFault(overBudget(steps));

    const input = {
      amount: numbers[SLOTS.amount],
      isTarget: numbers[SLOTS.isTarget] === 1,
      sprint: numbers[SLOTS.sprint] === 1,
      slot: numbers[SLOTS.use] < 0 ? undefined : numbers[SLOTS.use],
    };
    return { input, thought: this.#terms.isWatched ? this.#readThinking(seated.thinking) : undefined };
  }

  /** Bad thinking is logged, and is no forfeit, since nobody asks for it in a match that is not watched. @param {QuickJSHandle} getter */
  #readThinking(getter) {
    const context = this.#context;
    try {
      const handle = this.#runMetered(() => this.#unwrap(context.callFunction(getter, context.undefined)));
      const text = context.typeof(handle) === "string" ? context.getString(handle) : "null";
      handle.dispose();
      if (text.length > MAX_THINKING_LENGTH) throw new Error("it is over 10,000 characters long");
      const thinking = JSON.parse(text);
      return thinking ? readThinking(thinking) : undefined;
    } catch (error) {
      if (!this.#hasBadThinking) this.#terms.print(`Its thinking cannot be shown: ${messageOf(error)}.`);
      this.#hasBadThinking = true;
    }
  }

  /**
   * Runs some of the bot's code on a full tank of fuel.
   * @template Result
   * @param {() => Result} work
   */
  #runMetered(work) {
    this.#fuel.value = FUEL;
    try {
      return work();
    } catch (error) {
      if (error instanceof BotFault) throw error;
      // The engine has failed as a whole: it is out of fuel, or the browser's own stack has run out.
      throw new BotFault(this.#fuel.value < 0 ? STUCK : describeThrown(error));
    }
  }

  /** A result's value. If the bot threw instead, this throws its fault. @param {ReturnType<QuickJSContext["evalCode"]>} result */
  #unwrap(result) {
    if (!result.error) return result.value;
    const context = this.#context;
    const wasInterrupted = this.#stepsTaken > MAX_STEPS;
    // Describing what was thrown can run more of the bot's code.
    this.#fuel.value = FUEL;
    const thrown = context.dump(result.error);
    const line = Number(/bot\.js:(\d+)/.exec(thrown?.stack)?.[1]) || undefined;
    throw new BotFault(wasInterrupted ? ENDLESS : describeThrown(thrown), line);
  }
}
