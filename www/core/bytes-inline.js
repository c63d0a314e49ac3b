// The embed and the package carry the wasm inside, so that nothing needs configuring. It is
// gzipped first, because a server's compression does poorly on base64.

import dataUrl from "../../build/pong.wasm.gz?url&inline";
import { fromBase64 } from "../shared/util/base64.js";

export function wasmBytes() {
  // A host page's content security policy may forbid fetching a data: URL.
  const [, base64] = dataUrl.split(",");
  const gzipped = new Blob([fromBase64(base64)]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
