/**
 * A value as a browser's console would show it. This runs inside QuickJS. It gets there as text, so
 * it can use nothing from outside its own body.
 * @param {unknown} subject
 */
export function inspect(subject) {
  const MAX_DEPTH = 4;
  const MAX_ITEMS = 50;

  /** @type {(value: any, ancestors: unknown[]) => string} */
  const show = (value, ancestors) => {
    if (typeof value === "string") return ancestors.length === 0 ? value : JSON.stringify(value);
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Error || value instanceof RegExp) return `${value}`;
    if (ancestors.includes(value)) return "[circular]";
    if (ancestors.length === MAX_DEPTH) return "…";

    const showPart = (/** @type {unknown} */ part) => show(part, [...ancestors, value]);
    /** @type {(items: Iterable<any>, showItem: (item: any) => string) => string} */
    const list = (items, showItem) => {
      const shown = [];
      for (const item of items) {
        if (shown.length === MAX_ITEMS) return `${shown.join(", ")}, …`;
        shown.push(showItem(item));
      }
      return shown.join(", ");
    };
    if (value instanceof Map) return `Map { ${list(value, ([key, part]) => `${showPart(key)} => ${showPart(part)}`)} }`;
    if (value instanceof Set) return `Set { ${list(value, showPart)} }`;
    if (Symbol.iterator in value) return `[${list(value, showPart)}]`;
    const fields = list(Object.entries(value), ([key, part]) => `${key}: ${showPart(part)}`);
    return fields ? `{ ${fields} }` : "{}";
  };
  return show(subject, []);
}
