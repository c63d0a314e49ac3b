/**
 * Calls its listeners at once, in the order in which they subscribed.
 * @template {Record<string, unknown[]>} Topics The arguments of each topic.
 */
export class Emitter {
  /** @type {Set<{ topic: keyof Topics, listener: Function }>} */
  #subscriptions = new Set();

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {(...details: Topics[Topic]) => unknown} listener
   * @param {AbortSignal} [signal] The subscription ends when this aborts.
   */
  on(topic, listener, signal) {
    if (signal?.aborted) return;
    const subscription = { topic, listener };
    this.#subscriptions.add(subscription);
    signal?.addEventListener("abort", () => this.#subscriptions.delete(subscription));
  }

  /** @type {<Topic extends keyof Topics>(topic: Topic, ...details: Topics[Topic]) => void} */
  emit(topic, ...details) {
    for (const subscription of this.#subscriptions) {
      if (subscription.topic === topic) subscription.listener(...details);
    }
  }

  /** Ends every subscription. */
  clear() {
    this.#subscriptions.clear();
  }
}
