// The embed and the package carry the wasm inside, so that nothing needs configuring.

import base64 from "../../build/pong.wasm";
import { fromBase64 } from "./base64.js";

export const wasmBytes = async () => fromBase64(base64);
