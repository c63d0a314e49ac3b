/**
 * Makes a function that starts `load` once, and gives every caller that one promise. After a
 * failure, the next call starts it again.
 * @template Result
 * @param {() => Promise<Result>} load
 */
export function retrying(load) {
  /** @type {Promise<Result> | undefined} */
  let attempt;
  return () => {
    attempt ??= load().catch((error) => {
      attempt = undefined;
      throw error;
    });
    return attempt;
  };
}
