/**
 * Gets a report from the wasm, which fills in an object instead of returning one. src/web/mod.rs says why.
 * @template Report
 * @param {(target: Report) => void} fill
 */
export function report(fill) {
  const target = /** @type {Report} */ ({});
  fill(target);
  return target;
}
