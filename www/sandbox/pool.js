// The page's side of the sandbox: workers, each under a watchdog.

/** @import { Remote } from "comlink" */
/** @import { Call, Job, Outcome } from "./referee.js" */
/** @import { Arena } from "./worker.js" */

import { wrap } from "comlink";
import address from "./worker.js?worker";

/** QuickJS cannot interrupt a built-in function, so a worker that is silent this long is ended. */
const MAX_SILENCE = 2000;
const MAX_WORKERS = 16;
export const STALLED = "It got stuck in one long operation, for over 2 s.";

export class Warden {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<{ arena: Remote<Arena> }> | undefined} */
  #opening;
  #signal;

  /** @param {AbortSignal} signal It ends the worker, and rejects whatever has been asked. */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.dismiss());
  }

  dismiss() {
    this.#worker?.terminate();
    this.#worker = this.#opening = undefined;
  }

  async #open() {
    const worker = new Worker(address, { type: "module" });
    this.#worker = worker;
    /** @type {Remote<Arena>} */
    const arena = wrap(worker);
    await new Promise((resolve, reject) => {
      worker.addEventListener("error", () =>
        reject(new Error("The sandbox could not be fetched. Check your connection, and reload.")),
      );
      arena.open().then(resolve, reject);
    });
    return { arena };
  }

  /**
   * If the worker falls silent, this gives the call that it last announced instead.
   * @template Answer
   * @param {(arena: Remote<Arena>) => Promise<Answer>} request
   * @param {boolean} hasBots Built-in opponents announce nothing, and are given all the time that they need.
   * @returns {Promise<{ answer: Answer } | { stalled: Call }>}
   */
  ask(request, hasBots = true) {
    const done = new AbortController();
    const asking = new Promise((resolve, reject) => {
      this.#signal.throwIfAborted();
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), { signal: done.signal });
      this.#opening ??= this.#open();
      this.#opening.then(({ arena }) => {
        let [timer, stalled] = [0, { side: "left" }];
        const giveUp = () => {
          this.dismiss();
          resolve({ stalled });
        };
        const wait = () => {
          clearTimeout(timer);
          if (hasBots) timer = window.setTimeout(giveUp, MAX_SILENCE);
        };
        const hear = (/** @type {MessageEvent} */ { data }) => {
          stalled = data.running ?? stalled;
          wait();
        };
        this.#worker?.addEventListener("message", hear, { signal: done.signal });
        done.signal.addEventListener("abort", () => clearTimeout(timer));
        wait();
        request(arena).then((answer) => resolve({ answer }), reject);
      }, reject);
    });
    return asking.finally(() => done.abort());
  }
}

/**
 * Plays the jobs on every core. `onOutcome` is told of each as it ends, in any order.
 * @type {(jobs: Job[], signal: AbortSignal, onOutcome?: (outcome: Outcome, index: number) => void) => Promise<Outcome[]>}
 */
export async function playAll(jobs, signal, onOutcome) {
  /** @type {Outcome[]} */
  const outcomes = [];
  /** The sources that have stalled once. @type {Set<string | undefined>} */
  const suspects = new Set();

  /** A match that stalls is played again with care, to find whose fault it is. @type {(warden: Warden, job: Job, isCareful: boolean) => Promise<Outcome>} */
  async function play(warden, job, isCareful) {
    const result = await warden.ask((arena) => arena.play(job, isCareful), Object.keys(job.bots).length > 0);
    if ("answer" in result) return result.answer;
    if (!isCareful) return play(warden, job, true);
    const { side, tick } = result.stalled;
    suspects.add(job.bots[side]?.source);
    // The footage went with the worker, so the match is played once more, up to that call.
    const before = job.isWatched && tick ? await play(warden, { ...job, maxTicks: tick }, false) : undefined;
    return {
      score: { left: 0, right: 0 },
      winner: side === "left" ? "right" : "left",
      forfeits: [{ side, tick, reason: STALLED }],
      footage: before?.footage,
    };
  }

  const queue = jobs.entries();
  async function work() {
    const warden = new Warden(signal);
    try {
      for (const [index, job] of queue) {
        outcomes[index] = await play(
          warden,
          job,
          Object.values(job.bots).some(({ source }) => suspects.has(source)),
        );
        onOutcome?.(outcomes[index], index);
      }
    } finally {
      warden.dismiss();
    }
  }
  await Promise.all(Array.from({ length: Math.min(jobs.length, navigator.hardwareConcurrency, MAX_WORKERS) }, work));
  return outcomes;
}
