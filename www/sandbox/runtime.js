// One bot in QuickJS, a JavaScript engine compiled to WebAssembly. A runtime has its own engine and
// memory, and the bot is given nothing but `state` and a way to log.

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Side, State } from "../../types/core.js" */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { Budget, MAX_STEPS } from "./budget.js";
import { BotFault, describeThrown, ENDLESS, NO_DEFAULT_EXPORT, overBudget, STUCK } from "./faults.js";
import { harness } from "./harness.js";

/** 32 MB. QuickJS's own memory limit does not hold in this build, and a memory that cannot grow does. */
const MEMORY_PAGES = 512;
const MAX_STACK_BYTES = 256 * 1024;
const MAX_ANSWER_LENGTH = 10_000;
const MAX_LOG_LINES = 201;
/**
 * The engine traps when its fuel runs out. It is given more than a call may use, so that QuickJS
 * can first stop the bot's own code in an orderly way, which gives the line.
 */
const FUEL = 2 * MAX_STEPS;

/** @typedef {{ side: Side, seed: number, hasForesight: boolean, print: (line: string) => void }} Terms */

export const newMemory = () => new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });

export class BotRuntime {
  budget = new Budget();
  #context;
  #fuel;
  /** The harness's function that calls the bot. @type {QuickJSHandle | undefined} */
  #entryPoint;
  #hasForesight = false;

  /**
   * Starts a new engine, since one that has run another bot would count its steps a little differently.
   * @param {WebAssembly.Module} quickjs
   * @param {WebAssembly.Memory} memory It is wiped, so the runtime that had it before is of no more use.
   */
  static async start(quickjs, memory) {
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
    return new BotRuntime(context, exports.fuel);
  }

  /**
   * @param {QuickJSContext} context
   * @param {WebAssembly.Global} fuel
   */
  constructor(context, fuel) {
    this.#context = context;
    this.#fuel = fuel;
    context.runtime.setMaxStackSize(MAX_STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.#stepsTaken > MAX_STEPS);
  }

  /** In the call that is under way, or the last. */
  get #stepsTaken() {
    return FUEL - this.#fuel.value;
  }

  /**
   * Runs a bot's module. It throws only a `BotFault`.
   * @param {string} source
   * @param {Terms} terms
   */
  load(source, { side, seed, hasForesight, print }) {
    const context = this.#context;
    this.#hasForesight = hasForesight;
    this.#entryPoint = this.#runMetered(() => {
      const randomSeed = 2 * seed + Number(side === "right");
      const numbers = [randomSeed, seed, MAX_LOG_LINES].map((number) => context.newNumber(number));
      const printer = context.newFunction("print", (line) => {
        print(context.getString(line));
      });
      const setUp = this.#unwrap(context.evalCode(`(${harness})`, "harness"));
      const wrap = this.#unwrap(context.callFunction(setUp, context.undefined, ...numbers, printer));
      const exports = this.#unwrap(context.evalCode(source, "bot.js", { type: "module" }));
      const bot = context.getProp(exports, "default");
      if (context.typeof(bot) !== "function") {
        const isWaiting = context.getPromiseState(exports).type === "pending";
        throw new BotFault(isWaiting ? "A bot cannot use await." : NO_DEFAULT_EXPORT);
      }
      return this.#unwrap(context.callFunction(wrap, context.undefined, bot, context.newString(side)));
    });
  }

  /** The loaded bot's answer to a state. It throws only a `BotFault`. @param {State} state */
  call(state) {
    const context = this.#context;
    const entryPoint = /** @type {QuickJSHandle} */ (this.#entryPoint);
    const text = this.#runMetered(() => {
      const extras = extrasOf(state, this.#hasForesight);
      const given = [context.newArrayBuffer(numbersOf(state)), extras ? context.newString(extras) : context.undefined];
      const answer = this.#unwrap(context.callFunction(entryPoint, context.undefined, given));
      const text = context.getString(answer);
      for (const handle of [...given, answer]) handle.dispose();
      return text;
    });
    if (!this.budget.pay(this.#stepsTaken)) throw new BotFault(overBudget(this.#stepsTaken));
    if (text.length > MAX_ANSWER_LENGTH) throw new BotFault("Its answer is over 10,000 characters long.");
    return JSON.parse(text);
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

/** What every call needs crosses as numbers, in the harness's order. JSON takes three times as long. @param {State} state */
function numbersOf({ tick, phase, score, ball, paddles: { left, right } }) {
  const paddles = [left.y, left.height, right?.y ?? 0, right?.height ?? 0];
  const isRally = Number(phase === "rally");
  return Float64Array.of(tick, isRally, score.left, score.right, ball.x, ball.y, ball.dx, ball.dy, ...paddles).buffer;
}

/**
 * The fields that the numbers leave out, as JSON.
 * @param {State} state
 * @param {boolean} hasForesight
 */
function extrasOf({ paddles, pickups, hazards, landing, predictions }, hasForesight) {
  const hasMore = pickups || !paddles.right;
  if (!hasMore && !hasForesight) return undefined;
  return JSON.stringify({
    ...(hasMore && { paddles, pickups, hazards }),
    ...(hasForesight && { landing, predictions }),
  });
}
