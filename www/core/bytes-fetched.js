// The site downloads the wasm as a file of its own.

import address from "../../build/pong.wasm?url";
import { download } from "../shared/util/download.js";

export const wasmBytes = () => download(address);
