// What is kept in the browser, in versioned records. docs/playing.md gives their formats.

/** @type {(key: string, version: number, sections: string[]) => { load: (section: string) => Record<string, any>, save: (section: string, name: string, value: unknown) => boolean }} */
export function record(key, version, sections) {
  /** Stands in for storage that is blocked, full, or a newer version's. @type {Record<string, object>} */
  let unsaved = {};

  function read() {
    try {
      return Object(JSON.parse(localStorage.getItem(key) ?? ""));
    } catch {
      return {};
    }
  }

  /** @param {string} section */
  function load(section) {
    const stored = read();
    const values = stored.version === version && stored[section];
    return { ...(values?.constructor === Object && values), ...unsaved[section] };
  }

  return {
    load,
    /** Changes one value, and leaves whatever other games and tabs have stored. Returns whether it will last. */
    save(section, name, value) {
      unsaved = { ...unsaved, [section]: { ...unsaved[section], [name]: value } };
      if (read().version > version) return false;
      try {
        localStorage.setItem(
          key,
          JSON.stringify({ version, ...Object.fromEntries(sections.map((it) => [it, load(it)])) }),
        );
        unsaved = {};
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const { load, save } = record("pong-wasm", 1, ["settings", "best"]);
/** A record of its own, so that an older game on the same site cannot drop it when it saves a setting. */
export const progress = record("pong-wasm-progress", 1, ["learned", "stars", "challenges"]);
