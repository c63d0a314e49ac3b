// The page's side of the sandbox. The workers' script is inside this one, and their modules are
// downloaded once, so a page that has loaded can start a worker with no network, and after a deploy.

/** @import { Remote } from "comlink" */
/** @import { Job, Outcome } from "./referee.js" */
/** @import { Sandbox } from "./worker.js" */

import { wrap } from "comlink";
import { loadSandbox } from "./modules.js";
import InlineWorker from "./worker.js?worker&inline";

const MAX_WORKERS = 16;

class SandboxWorker {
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
 * Shares tasks out among a worker for each core.
 * @template Result
 * @param {((sandbox: Remote<Sandbox>) => Promise<Result>)[]} tasks
 * @param {AbortSignal} signal
 * @param {(result: Result, index: number) => void} [onResult] It is told of each as it ends, in any order.
 */
export async function runAll(tasks, signal, onResult) {
  const count = Math.min(tasks.length, navigator.hardwareConcurrency, MAX_WORKERS);
  const workers = Array.from({ length: count }, () => new SandboxWorker(signal));
  /** @type {Result[]} */
  const results = [];
  // The workers share this iterator, so each task is taken once.
  const queue = tasks.entries();
  /** @param {SandboxWorker} worker */
  async function work(worker) {
    for (const [index, task] of queue) {
      results[index] = await worker.ask(task);
      onResult?.(results[index], index);
    }
  }
  try {
    await Promise.all(workers.map(work));
    return results;
  } finally {
    for (const worker of workers) worker.end();
  }
}

/** @type {(jobs: Job[], signal: AbortSignal, onOutcome?: (outcome: Outcome, index: number) => void) => Promise<Outcome[]>} */
export function playAll(jobs, signal, onOutcome) {
  const tasks = jobs.map((job) => (/** @type {Remote<Sandbox>} */ sandbox) => sandbox.play(job));
  return runAll(tasks, signal, onOutcome);
}
