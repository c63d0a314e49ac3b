// The page's side of the sandbox. The workers' script is inside this one, and their modules are
// downloaded once, so a page that has loaded can start a worker with no network, and after a deploy.

/** @import { Remote } from "comlink" */
/** @import { Job, Outcome } from "./referee.js" */
/** @import { Sandbox } from "./worker.js" */

import { wrap } from "comlink";
import quickjsAddress from "../../build/quickjs.wasm?url";
import { compileCore } from "../core/load.js";
import { download } from "../util/download.js";
import { retrying } from "../util/retrying.js";
import { messageOf } from "../util/text.js";
import InlineWorker from "./worker.js?worker&inline";

const MAX_WORKERS = 16;

/** Downloads and compiles what a worker needs. A failure is the page's, and says so. */
export const loadSandbox = retrying(async () => {
  try {
    const [core, quickjs] = await Promise.all([compileCore(), download(quickjsAddress).then(WebAssembly.compile)]);
    return { core, quickjs };
  } catch (error) {
    throw new Error(`The sandbox could not be loaded, so no bot has been run. Try again. (${messageOf(error)})`);
  }
});

export class SandboxWorker {
  #worker = new InlineWorker();
  /** @type {Remote<Sandbox>} */
  #sandbox = wrap(this.#worker);
  #opened = loadSandbox().then((modules) => this.#sandbox.open(modules));
  /** Aborts, with the reason, when the worker has ended. */
  #lifetime = new AbortController();

  /** @param {AbortSignal} signal It ends the worker, and rejects whatever has been asked. */
  constructor(signal) {
    // `ask` reports a failure to open.
    this.#opened.catch(() => {});
    if (signal.aborted) this.end(signal.reason);
    signal.addEventListener("abort", () => this.end(signal.reason), { signal: this.#lifetime.signal });
    this.#worker.addEventListener("error", () => this.end(new Error("The browser stopped the sandbox. Try again.")));
  }

  /** @param {unknown} [reason] */
  end(reason) {
    this.#worker.terminate();
    this.#lifetime.abort(reason);
  }

  /**
   * @template Answer
   * @param {(sandbox: Remote<Sandbox>) => Promise<Answer>} request
   * @returns {Promise<Answer>}
   */
  ask(request) {
    const { signal } = this.#lifetime;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = () => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      this.#opened
        .then(() => request(this.#sandbox))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
    });
  }
}

/**
 * Plays the jobs on every core.
 * @param {Job[]} jobs
 * @param {AbortSignal} signal
 * @param {(outcome: Outcome, index: number) => void} [onOutcome] It is told of each as it ends, in any order.
 */
export async function playAll(jobs, signal, onOutcome) {
  const count = Math.min(jobs.length, navigator.hardwareConcurrency, MAX_WORKERS);
  const workers = Array.from({ length: count }, () => new SandboxWorker(signal));
  /** @type {Outcome[]} */
  const outcomes = [];
  // The workers share this iterator, so each job is taken once.
  const queue = jobs.entries();
  /** @param {SandboxWorker} worker */
  async function work(worker) {
    for (const [index, job] of queue) {
      outcomes[index] = await worker.ask((sandbox) => sandbox.play(job));
      onOutcome?.(outcomes[index], index);
    }
  }
  try {
    await Promise.all(workers.map(work));
    return outcomes;
  } finally {
    for (const worker of workers) worker.end();
  }
}
