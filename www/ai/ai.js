// "My AI": a seat with a bot's source, or with a network.

/** @typedef {import("../core/seat.js").Seat} Ai */

export const MAX_SOURCE_BYTES = 64 * 1024;
export const MAX_NAME_LENGTH = 24;
/** The workshop puts this line at the top of a file that it saves. */
const NAME_LINE = /^\/\/ Name: (.*)\n/;

/** @param {Ai} ai */
export const fileOf = ({ source, network }) => network ?? new TextEncoder().encode(source);

/** A bot's source with its author's name in the first line. @type {(source: string, author: string) => string} */
export function signed(source, author) {
  const unsigned = source.replace(NAME_LINE, "");
  const name = author.replace(/\s+/g, " ").trim();
  return name ? `// Name: ${name}\n${unsigned}` : unsigned;
}

/** @param {string} source */
export const authorOf = (source) => NAME_LINE.exec(source)?.[1].trim();

/** A network has no first line, so its file's name says whose it is, as in `Ann-run-2`. @param {string} name */
export const authorOfNetwork = (name) => /^(.+)-run-\d+(-lesson-\d+)?( ?\(\d+\))?$/.exec(name)?.[1].trim();
