// Reads and changes the page's address. A parameter's name may be typed in any case, with spaces around it.

/** @param {string} key */
export const parameterName = (key) => key.trim().toLowerCase();

/** @param {string} name */
export function parameter(name) {
  const entries = [...new URLSearchParams(location.search)];
  return entries.find(([key]) => parameterName(key) === parameterName(name))?.[1];
}

/**
 * @param {URL} url
 * @param {string} name
 * @param {string | undefined} value Undefined removes it.
 */
export function setParameter({ searchParams }, name, value) {
  const keys = [...searchParams.keys()].filter((key) => parameterName(key) === parameterName(name));
  for (const key of keys) searchParams.delete(key);
  if (value !== undefined) searchParams.set(name, value);
}

/** @type {string | undefined} */
let written;

/** The address as the page last left it. It is undefined if the page has never touched it. */
export const latestAddress = () => written;

/** Changes the address without adding to the browser's history. @param {(url: URL) => void} change */
export function rewriteAddress(change) {
  const url = new URL(location.href);
  change(url);
  written = url.href;
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
