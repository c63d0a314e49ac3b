// The site fetches the wasm as plain bytes, so the type that a server gives it does not matter.

import address from "../../build/pong.wasm";

export async function wasmBytes() {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) {
    const why = response ? `the server answered ${response.status}` : "there was no answer";
    throw new Error(`Its .wasm file could not be fetched: ${why}.`);
  }
  return response.arrayBuffer();
}
