/** The animation loop. It asks for no frame while it is stopped. */
export class Loop {
  #request = 0;
  #onFrame;

  /** @param {(gap: number) => void} onFrame Gets the milliseconds since the frame before. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  /** The first frame has a gap of 0, so that no time passes while it is stopped. */
  start() {
    /** @type {number | undefined} */
    let before;
    /** @param {number} now */
    const frame = (now) => {
      const gap = Math.max(0, now - (before ?? now));
      before = now;
      this.#request = requestAnimationFrame(frame);
      this.#onFrame(gap);
    };
    this.#request = requestAnimationFrame(frame);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }
}
