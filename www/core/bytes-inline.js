// The embed and the package carry the wasm inside, so that nothing needs configuring. It is
// gzipped first, because a server's compression does poorly on base64.

import base64 from "../../build/pong.wasm.gz";
import { fromBase64 } from "./base64.js";

export function wasmBytes() {
  const gzipped = new Blob([fromBase64(base64)]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
