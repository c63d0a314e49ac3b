import quickjsAddress from "../../../build/quickjs.wasm?url";
import { compileCore } from "../../core/load.js";
import { download } from "../../shared/util/download.js";
import { retrying } from "../../shared/util/retrying.js";
import { messageOf } from "../../shared/util/text.js";

/** Downloads and compiles what the sandbox needs. A failure is the page's, and says so. */
export const loadSandbox = retrying(async () => {
  try {
    const [core, quickjs] = await Promise.all([compileCore(), download(quickjsAddress).then(WebAssembly.compile)]);
    return { core, quickjs };
  } catch (error) {
    throw new Error(`The sandbox could not be loaded, so no bot has been run. Try again. (${messageOf(error)})`);
  }
});
